//! The public API, checked against answers that the solvers had no part in.

mod automatic;
mod factorisations;
mod hard_inputs;
mod interface;
mod meshes;
mod multigrid;
mod pairs;
mod properties;
mod ranks;
mod sharing;
mod support;

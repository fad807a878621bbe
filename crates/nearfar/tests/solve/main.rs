//! The public API, checked against answers that the solvers had no part in.

mod hard_inputs;
mod interface;
mod pairs;
mod properties;
mod support;

//! The FMM against direct sums of the kernels' formulas.

mod accuracy;
mod clouds;
mod hard_inputs;
mod interface;
mod reference;

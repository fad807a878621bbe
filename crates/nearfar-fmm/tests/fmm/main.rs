//! The FMM against direct sums of the kernels' formulas.

mod accuracy;
mod clouds;
#[cfg(feature = "emulator")]
mod devices;
mod hard_inputs;
mod interface;
mod machines;
mod policies;
mod ranks;
mod reference;

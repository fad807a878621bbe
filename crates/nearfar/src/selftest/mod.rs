//! Checks and timings of a device, for a machine on which the test suite cannot run.

mod checks;
mod fmm;
mod timings;

pub use checks::{Check, checks};
pub use fmm::FmmTiming;
pub use timings::{Clock, MethodTiming, ProductTiming};

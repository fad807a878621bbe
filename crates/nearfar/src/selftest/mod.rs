//! Checks and timings of a device, for a machine on which the test suite cannot run.

mod checks;
mod timings;

pub use checks::{Check, checks};
pub use timings::{Clock, MethodTiming, ProductTiming};

//! The fast multipole method. Two kernels serve all its phases, with a warp for each item.

#[allow(dead_code, reason = "the host uses the rest")]
#[path = "../../../src/fmm/abi.rs"]
mod abi;
mod batch;
pub mod laws;
pub mod pairs;
pub mod translate;

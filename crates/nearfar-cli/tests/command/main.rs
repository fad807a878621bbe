//! Runs the `nearfar` binary as a user would, and checks it against answers found by other means.

mod capacitance;
mod devices;
#[cfg(target_os = "linux")]
mod driver;
mod files;
mod fmm;
mod inspect;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod plots;
#[cfg(feature = "mpi")]
mod ranks;
mod reservoir;
mod solve;
mod support;

//! Runs the `nearfar` binary as a user would, and checks it against answers found by other means.

mod devices;
mod files;
mod inspect;
mod plots;
mod solve;
mod support;

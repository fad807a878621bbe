//! `nearfar._native`, the half of the Python package that holds Rust values.
//!
//! The Python half in `python/nearfar` converts what users give to contiguous arrays of one type,
//! and names the results. This half borrows those arrays and runs the library without the GIL.

mod arrays;
mod capacitance;
mod devices;
mod errors;
mod files;
mod fmm;
mod interpreter;
mod matrix;
mod options;
mod preconditioner;
mod product;
mod ranks;
mod reservoir;
mod solver;
mod sparse;
mod tune;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        capacitance::capacitance,
        devices::add_nvrtc_folders,
        files::{read_system, read_vectors, write_matrix, write_vectors},
        fmm::Fmm,
        matrix::Storage,
        preconditioner::Preconditioner,
        product::Product,
        ranks::{Comm, SharedRows},
        reservoir::simulate,
        solver::{Solver, solve},
        tune::{measure_bandwidth, time_formats},
    };

    #[cfg(feature = "emulator")]
    #[pymodule_export]
    use crate::devices::EmulatedMemory;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

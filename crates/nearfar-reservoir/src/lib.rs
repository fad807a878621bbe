//! Single-phase flow to wells in fractured rock, by Barenblatt's dual-porosity model.
//!
//! ```no_run
//! use nearfar_reservoir::{Case, Options, simulate};
//!
//! let case = Case::read("well-test.toml")?;
//! let results = simulate(&case, &Options { output: Some("results".into()), ..Options::default() })?;
//! println!("{:?}", results.wells[0].pressure.last());
//! # Ok::<(), nearfar_reservoir::Error>(())
//! ```
//!
//! `case` reads the file, `grid` and `rock` give the cells and their properties, `wells` ties wells to
//! them, and `equations` assembles and solves. `run` takes the steps that `clock` chooses, and
//! `output` records them. `docs/reservoir.md` describes the case file and the method.

#![forbid(unsafe_code)]

mod case;
mod clock;
mod equations;
mod error;
mod geometry;
mod grid;
mod output;
mod parallel;
mod results;
mod rock;
mod run;
mod sampling;
mod wells;

use std::ops::ControlFlow;
use std::path::PathBuf;

pub use case::{Case, SolverSettings, Units};
pub use error::{Error, Result};
use nearfar::{Comm, Device, Threads};
pub use results::{Balance, Observation, Results, Statistics, WellHistory};
pub use run::simulate;

/// Where a case runs, and where its results go.
#[derive(Clone, Default)]
pub struct Options<'a> {
    /// The folder for the tables, fields and plots. It is made if need be.
    pub output: Option<PathBuf>,
    /// A file for the matrix of the last solve, whose extension gives the type. The right-hand side
    /// goes beside it, with `_b` added to the name.
    pub export_system: Option<PathBuf>,
    /// The ranks that share the run. Each gives the same case and gets the same results, and the first
    /// writes the files.
    pub comm: Comm,
    /// The most threads; by default this rank's share of the processors.
    pub threads: Option<Threads>,
    /// Where the linear solves run.
    pub device: Device,
    /// Keeps the solver's vectors on the host, and only the matrix on the GPU.
    pub offload: bool,
    /// Called before each step and during its solves. `Break` cancels the run.
    pub progress: Option<&'a dyn Fn(Progress) -> ControlFlow<()>>,
}

impl Options<'_> {
    fn threads(&self) -> Threads {
        self.threads.unwrap_or_else(|| self.comm.threads())
    }
}

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The time that has been reached.
    pub time: f64,
    /// The time at which the run ends.
    pub end: f64,
    /// The steps that are finished.
    pub steps: usize,
}

/// The manual's example is compiled as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/reservoir.md")]
struct Manual;

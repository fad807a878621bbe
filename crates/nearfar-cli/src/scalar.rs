//! The one place where a number type is picked at run time.

use anyhow::Result;
use clap::ValueEnum;
use nearfar::{Complex32, Complex64, Scalar};

use crate::report::Report;

#[derive(Clone, Copy, ValueEnum)]
pub enum Precision {
    F64,
    F32,
}

/// The part of a subcommand that is generic over the number type.
pub trait Job {
    /// Whether any input is complex.
    fn is_complex(&self) -> bool;

    fn run<T: Scalar>(self) -> Result<Report>;
}

impl Precision {
    pub fn run(self, job: impl Job) -> Result<Report> {
        match (self, job.is_complex()) {
            (Self::F64, false) => job.run::<f64>(),
            (Self::F32, false) => job.run::<f32>(),
            (Self::F64, true) => job.run::<Complex64>(),
            (Self::F32, true) => job.run::<Complex32>(),
        }
    }
}

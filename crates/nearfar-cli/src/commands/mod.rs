//! The subcommands, one in each module.

mod capacitance;
mod convert;
mod fmm;
mod generate;
mod info;
mod reservoir;
mod selftest;
mod solve;
mod spmv;
mod tune;

use anyhow::Result;
use clap::Subcommand;

use crate::report::Report;

#[derive(Subcommand)]
pub enum Command {
    /// Solve A x = b, and check the answer
    Solve(solve::Solve),
    /// Show a matrix's size, symmetry and row lengths, and how it would be stored
    Info(info::Info),
    /// Compute y = A x, and time it
    Spmv(spmv::Spmv),
    /// Time the product in every storage format
    Tune(tune::Tune),
    /// Sum the potential of charged points, by the fast multipole method
    Fmm(fmm::Sum),
    /// Simulate flow to wells in fractured rock
    Reservoir(reservoir::Reservoir),
    /// Find a conductor's capacitance, by boundary elements
    Capacitance(capacitance::Capacitance),
    /// Write a model problem to a file
    Generate(generate::Generate),
    /// Copy a matrix or vectors to another type of file
    Convert(convert::Convert),
    /// Check every kernel and method of a device, and time them
    Selftest(selftest::Selftest),
}

impl Command {
    /// Whether mpirun's ranks share the work. If not, the first does it alone.
    pub fn is_shared_by_ranks(&self) -> bool {
        matches!(
            self,
            Self::Solve(_) | Self::Spmv(_) | Self::Tune(_) | Self::Fmm(_) | Self::Reservoir(_)
        )
    }

    pub fn run(&self) -> Result<Report> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Info(command) => command.run(),
            Self::Spmv(command) => command.run(),
            Self::Tune(command) => command.run(),
            Self::Fmm(command) => command.run(),
            Self::Reservoir(command) => command.run(),
            Self::Capacitance(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Selftest(command) => command.run(),
        }
    }
}

//! `nearfar generate`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use nearfar::io;
use nearfar::models::Model;

use super::convert::WriteMatrix;
use crate::arguments::{Compute, OneOf};
use crate::input::MatrixInput;
use crate::report::Report;

#[derive(Args)]
pub struct Generate {
    /// The model problem
    #[arg(value_parser = OneOf(Model::ALL))]
    kind: Model,

    /// The grid points along one side
    #[arg(long, value_name = "N")]
    size: usize,

    /// The file to write; its extension gives the type
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    compute: Compute,
}

impl Generate {
    pub fn run(&self) -> Result<Report> {
        io::check_matrix_path(&self.output)?;
        let matrix = MatrixInput::model(self.kind, self.size, self.compute.threads());
        self.compute.precision.run(WriteMatrix { matrix, output: &self.output })
    }
}

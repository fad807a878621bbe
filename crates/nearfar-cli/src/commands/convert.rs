//! `nearfar convert`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use nearfar::{Scalar, io};
use serde_json::json;

use crate::arguments::Compute;
use crate::input::{MatrixArgument, MatrixInput, VectorsInput};
use crate::report::Report;
use crate::scalar::Job;
use crate::units::{count, counted};

#[derive(Args)]
#[command(mut_arg("matrix", |argument| argument.value_name("IN").index(1)))]
pub struct Convert {
    #[command(flatten)]
    input: MatrixArgument,

    /// The file to write; its extension gives the type
    #[arg(value_name = "OUT", index = 2)]
    output: PathBuf,

    /// IN holds dense vectors, not a sparse matrix
    #[arg(long)]
    vectors: bool,

    #[command(flatten)]
    compute: Compute,
}

impl Convert {
    pub fn run(&self) -> Result<Report> {
        let (output, threads) = (&self.output, self.compute.threads());
        if self.vectors {
            io::check_vectors_path(output)?;
            let vectors = VectorsInput::read(&self.input.path, threads)?;
            return self.compute.precision.run(WriteVectors { vectors, output });
        }
        io::check_matrix_path(output)?;
        self.compute.precision.run(WriteMatrix { matrix: self.input.read(threads)?, output })
    }
}

pub struct WriteMatrix<'a> {
    pub matrix: MatrixInput,
    pub output: &'a Path,
}

impl Job for WriteMatrix<'_> {
    fn is_complex(&self) -> bool {
        self.matrix.is_complex()
    }

    fn run<T: Scalar>(self) -> Result<Report> {
        let has_rhs = self.matrix.rhs.is_some();
        let (matrix, mut report) = self.matrix.into_scalar::<T>()?;
        report.write_matrix(self.output, &matrix)?;
        if has_rhs {
            report.fact("note", "the file's right-hand sides were not copied");
        }
        Ok(report)
    }
}

struct WriteVectors<'a> {
    vectors: VectorsInput,
    output: &'a Path,
}

impl Job for WriteVectors<'_> {
    fn is_complex(&self) -> bool {
        self.vectors.is_complex()
    }

    fn run<T: Scalar>(self) -> Result<Report> {
        let mut report = Report::default();
        report.fact("vectors", &self.vectors.name);
        let vectors = self.vectors.into_scalar::<T>()?;
        let number = counted(vectors.cols, "vector", "vectors");
        report.line("size", format!("{number} of length {}, {}", count(vectors.rows), T::NAME));
        report.keys(json!({ "rows": vectors.rows, "cols": vectors.cols, "scalar": T::NAME }));
        report.write_vectors(self.output, &vectors)?;
        Ok(report)
    }
}

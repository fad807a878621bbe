//! Output files: checked before the long work, written after it, and noted in the report.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, ensure};
use nearfar::io::{self, Cause, Dense, FileError};
use nearfar::{Csr, Scalar};

use crate::input::MatrixArgument;
use crate::progress::Bar;
use crate::ranks;
use crate::report::Report;

/// Whether a pipe was closed by its reader, as `head` does. That is no error.
pub fn reader_has_left(error: &std::io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

/// Refuses an output that is the file `input`, which holds `what`.
pub fn check_spares(output: &Path, input: &Path, what: &str) -> Result<()> {
    let file = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file());
    ensure!(
        file(output).is_none_or(|output| Some(output) != file(input)),
        "{}: the result would replace {what}; choose another name",
        output.display()
    );
    Ok(())
}

pub fn check_vectors_path(path: Option<&Path>, matrix: &MatrixArgument) -> Result<()> {
    let Some(path) = path.filter(|_| ranks::is_first()) else { return Ok(()) };
    check_spares(path, &matrix.path, "the matrix")?;
    Ok(io::check_vectors_path(path)?)
}

pub fn check_plot_path(path: Option<&Path>) -> Result<()> {
    let Some(path) = path.filter(|_| ranks::is_first()) else { return Ok(()) };
    io::check_output_path(path)?;
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    let is_stream = io::is_standard_output(path) || (path.exists() && !path.is_file());
    ensure!(is_svg || is_stream, "{}: plots are SVG, so the name must end in .svg", path.display());
    Ok(())
}

impl Report {
    pub fn write_matrix<T: Scalar>(&mut self, path: &Path, matrix: &Csr<T>) -> Result<()> {
        self.write("output", path, || io::write_matrix(path, matrix))
    }

    pub fn write_vectors<T: Scalar>(&mut self, path: &Path, vectors: &Dense<T>) -> Result<()> {
        self.write("output", path, || io::write_vectors(path, vectors))
    }

    pub fn write_plot(&mut self, path: &Path, svg: &str) -> Result<()> {
        self.write("plot", path, || io::write_atomically(path, |to| to.write_all(svg.as_bytes())))
    }

    pub fn write(
        &mut self,
        key: &'static str,
        path: &Path,
        write: impl FnOnce() -> Result<(), FileError>,
    ) -> Result<()> {
        if !ranks::is_first() {
            return Ok(());
        }
        let name = path.display().to_string();
        let is_standard_output = io::is_standard_output(path);
        // A bar would be drawn over data that goes to the same terminal.
        let _bar = (!is_standard_output).then(|| Bar::new(format!("writing {name}")));
        match write() {
            Err(FileError { cause: Cause::Os(error), .. }) if reader_has_left(&error) => {}
            other => other?,
        }
        self.yields_standard_output |= is_standard_output;
        self.fact(key, name);
        Ok(())
    }
}

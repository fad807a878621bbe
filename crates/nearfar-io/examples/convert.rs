//! Reads a file, writes it in another format if asked, and prints how long each took.
//!
//! `cargo run --release -p nearfar-io --example convert -- [--vectors] INPUT [OUTPUT]`

use std::process::ExitCode;
use std::time::Instant;

use nearfar_io::{AnyCsr, AnyDense, FileError, ReadOptions};
use nearfar_io::{read_any_vectors, read_system, write_matrix, write_vectors};

fn timed<T>(what: &str, work: impl FnOnce() -> Result<T, FileError>) -> Result<T, FileError> {
    let start = Instant::now();
    work().inspect(|_| eprintln!("{what} took {:.3} s", start.elapsed().as_secs_f64()))
}

fn convert_matrix(input: &str, output: Option<&str>) -> Result<(), FileError> {
    let system = timed("reading", || read_system(input, &ReadOptions::default()))?;
    let Some(output) = output else { return Ok(()) };
    timed("writing", || match &system.matrix {
        AnyCsr::Real(matrix) => write_matrix(output, matrix),
        AnyCsr::Complex(matrix) => write_matrix(output, matrix),
    })
}

fn convert_vectors(input: &str, output: Option<&str>) -> Result<(), FileError> {
    let vectors = timed("reading", || read_any_vectors(input, &ReadOptions::default()))?;
    let Some(output) = output else { return Ok(()) };
    timed("writing", || match &vectors {
        AnyDense::Real(vectors) => write_vectors(output, vectors),
        AnyDense::Complex(vectors) => write_vectors(output, vectors),
    })
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--vectors", input, ref output @ ..] => convert_vectors(input, output.first().copied()),
        [input, ref output @ ..] => convert_matrix(input, output.first().copied()),
        [] => {
            eprintln!("usage: convert [--vectors] INPUT [OUTPUT]");
            return ExitCode::from(2);
        }
    };
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}

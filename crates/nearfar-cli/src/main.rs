//! The `nearfar` command: a shell over the library, with no numerics of its own.
//!
//! Each file in `commands` checks its output paths, reads its `input`, has `scalar` pick the number
//! type, and returns a `Report`. Only this file prints results and sets the exit status.

#![forbid(unsafe_code)]

mod arguments;
mod commands;
mod input;
mod output;
mod plots;
mod progress;
mod report;
mod scalar;
mod units;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use crate::commands::Command;

const NOT_CONVERGED: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Solve, inspect, multiply and tune sparse matrices
#[derive(Parser)]
#[command(name = "nearfar", version, max_term_width = 100)]
#[command(after_help = "Try: nearfar solve poisson3d:100\n\
    Exit status: 0 done, 1 not converged or a check failed, 2 bad input or usage")]
struct CommandLine {
    #[command(subcommand)]
    command: Command,

    /// Print one JSON object in place of the text
    #[arg(long, global = true, display_order = usize::MAX)]
    json: bool,
}

fn main() -> ExitCode {
    let (status, complaint) = match run(CommandLine::parse()) {
        Ok(None) => return ExitCode::SUCCESS,
        Ok(Some(failure)) => (NOT_CONVERGED, failure),
        Err(error) => (BAD_INPUT, format!("{error:#}")),
    };
    // If standard error is closed too, the status is all that is left to say it with.
    _ = writeln!(io::stderr(), "error: {complaint}");
    ExitCode::from(status)
}

/// Prints the report, and returns why the job missed its goal if it did.
fn run(line: CommandLine) -> Result<Option<String>> {
    let report = line.command.run()?;
    let text = if line.json { report.to_json() } else { report.to_text() };
    let printed = if report.yields_standard_output {
        io::stderr().write_all(text.as_bytes())
    } else {
        io::stdout().write_all(text.as_bytes())
    };
    match printed {
        Err(error) if output::reader_has_left(&error) => {}
        other => other.context("standard output")?,
    }
    Ok(report.failure)
}

//! The `nearfar` command: a shell over the library, with no numerics of its own.
//!
//! Each module in `commands` checks its output paths, reads its `input`, has `scalar` pick the number
//! type, and returns a `Report`. Only this file prints results and sets the exit status.

#![forbid(unsafe_code)]

mod arguments;
mod commands;
mod input;
mod output;
mod plots;
mod progress;
mod ranks;
mod report;
mod scalar;
mod units;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser};
use nearfar::{Comm, Error};
use nearfar_core::memory::ExitOnRefusal;
use nearfar_mpi::{Launch, World};

use crate::commands::Command;
use crate::report::Report;

const NOT_CONVERGED: u8 = 1;
const BAD_INPUT: u8 = 2;

#[global_allocator]
static ALLOCATOR: ExitOnRefusal = ExitOnRefusal(BAD_INPUT);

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
    let world = World::start();
    let comm = match &world {
        Ok(world) => world.comm(),
        // The first copy speaks for all, and mpirun must not end it before it has.
        Err(_) if Launch::from_environment().is_some_and(|launch| launch.rank > 0) => {
            return ExitCode::SUCCESS;
        }
        Err(error) => return complain(BAD_INPUT, error),
    };
    ranks::share_among(comm.clone());
    let status = comm.together(|| {
        let fail = |error: anyhow::Error| Error::Invalid(format!("{error:#}"));
        run(comm).map_err(fail)
    });
    ranks::share_among(Comm::solo());
    match status {
        Ok(status) => status,
        Err(error) if comm.rank() == 0 => complain(BAD_INPUT, error),
        Err(_) => ExitCode::from(BAD_INPUT),
    }
}

fn complain(status: u8, complaint: impl Display) -> ExitCode {
    // If standard error is closed too, the status is all that is left to say it with.
    _ = writeln!(io::stderr(), "error: {complaint}");
    ExitCode::from(status)
}

fn run(comm: &Comm) -> Result<ExitCode> {
    let mut definition = CommandLine::command();
    let parsed = definition.try_get_matches_from_mut(std::env::args_os());
    let stopped = comm.all_gather(u8::from(parsed.is_err()))?.iter().position(|&stops| stops == 1);
    let matches = match parsed {
        Ok(matches) if stopped.is_none() => matches,
        Ok(_) => return Ok(ExitCode::from(BAD_INPUT)),
        Err(usage) => {
            if stopped == Some(comm.rank()) {
                _ = usage.print();
            }
            return Ok(ExitCode::from(usage.exit_code() as u8));
        }
    };
    ranks::check_command_lines(&definition, &matches)?;
    let line = CommandLine::from_arg_matches(&matches)?;
    if !line.command.is_shared_by_ranks() {
        ranks::share_among(Comm::solo());
        if comm.rank() > 0 {
            return Ok(ExitCode::SUCCESS);
        }
    }
    let report = line.command.run()?;
    if comm.rank() > 0 {
        return Ok(ExitCode::from(if report.failure.is_some() { NOT_CONVERGED } else { 0 }));
    }
    print(&report, line.json)?;
    Ok(report.failure.map_or(ExitCode::SUCCESS, |failure| complain(NOT_CONVERGED, failure)))
}

fn print(report: &Report, as_json: bool) -> Result<()> {
    let text = if as_json { report.to_json() } else { report.to_text() };
    let printed = if report.yields_standard_output {
        io::stderr().write_all(text.as_bytes())
    } else {
        io::stdout().write_all(text.as_bytes())
    };
    match printed {
        Err(error) if output::reader_has_left(&error) => {}
        other => other.context("standard output")?,
    }
    Ok(())
}

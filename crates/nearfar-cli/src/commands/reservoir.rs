//! `nearfar reservoir`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use nearfar::{Method, PreconditionerKind};
use nearfar_reservoir::{
    Case, Error, Options, Progress, Results, Statistics, WellHistory, simulate,
};
use serde_json::json;

use crate::arguments::{OneOf, ThreadLimit, VectorPlacement};
use crate::progress::Bar;
use crate::ranks;
use crate::report::Report;
use crate::units::{count, counted, seconds, short};

#[derive(Args)]
pub struct Reservoir {
    /// The case file
    #[arg(value_name = "CASE.toml")]
    case: PathBuf,

    /// The folder for wells.csv, the other tables, the fields and the plots
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,

    /// Write the matrix of the last solve, and beside it the right-hand side as NAME_b
    #[arg(long, value_name = "FILE")]
    export_system: Option<PathBuf>,

    /// The method [default: that of the case, else auto]
    #[arg(long, value_parser = OneOf(Method::ALL))]
    method: Option<Method>,

    /// The preconditioner [default: that of the case, else auto]
    #[arg(long, value_name = "KIND", value_parser = OneOf(PreconditionerKind::ALL))]
    preconditioner: Option<PreconditionerKind>,

    /// A polynomial preconditioner's degree [default: that of the case, else 3]
    #[arg(long, value_name = "K")]
    degree: Option<usize>,

    /// The tolerance of each linear solve [default: that of the case, else 1e-8]
    #[arg(long, allow_hyphen_values = true)]
    rtol: Option<f64>,

    #[command(flatten)]
    placement: VectorPlacement,

    #[command(flatten)]
    threads: ThreadLimit,
}

impl Reservoir {
    pub fn run(&self) -> Result<Report> {
        let mut case = Case::read(&self.case)?;
        let solver = &mut case.solver;
        solver.method = self.method.unwrap_or(solver.method);
        solver.preconditioner = self.preconditioner.unwrap_or(solver.preconditioner);
        solver.degree = self.degree.or(solver.degree);
        solver.rtol = self.rtol.unwrap_or(solver.rtol);

        let bar = Bar::new("simulating");
        let progress = |Progress { time, end, steps, .. }| {
            let detail =
                format!("step {steps}, {} of {} {}", short(time), short(end), case.units().time);
            bar.show_fraction(time / end, detail);
            ControlFlow::Continue(())
        };
        let options = Options {
            output: self.output.clone(),
            export_system: self.export_system.clone(),
            comm: ranks::comm(),
            threads: Some(self.threads.get()),
            device: self.placement.device(),
            offload: self.placement.offload,
            progress: if bar.is_hidden() { None } else { Some(&progress) },
        };
        let mut report = Report::default();
        match simulate(&case, &options) {
            Ok(results) => describe(&case, &results, &mut report),
            Err(failure @ Error::NotConverged { .. }) => {
                report.keys(json!({ "converged": false }));
                report.failure = Some(failure.to_string());
            }
            Err(error) => return Err(error.into()),
        }
        self.placement.describe(&mut report)?;
        match &self.output {
            Some(folder) => report.fact("output", folder.display().to_string()),
            None => report.line("output", "none; name a folder with -o to keep the results"),
        }
        if let Some(path) = self.export_system.as_ref().filter(|_| report.failure.is_none()) {
            report.fact("system", path.display().to_string());
        }
        Ok(report)
    }
}

fn describe(case: &Case, results: &Results, report: &mut Report) {
    let (units, Results { times, points, tetrahedra, statistics, .. }) = (case.units(), results);
    let &Statistics { unknowns, nonzeros, solves, iterations, method, preconditioner, .. } =
        statistics;
    let last = |values: &[f64]| values.last().copied().unwrap_or(f64::NAN);
    report.line(
        "mesh",
        format!("{} nodes, {} tetrahedra", count(points.len()), count(tetrahedra.len())),
    );
    report.line("equations", format!("{} unknowns, {} nonzeros", count(unknowns), count(nonzeros)));
    report.ranks(&statistics.rows_per_rank, "unknowns");
    let (first, end) = (short(times[0]), short(last(times)));
    report.line("steps", format!("{}, from {first} to {end} {}", count(times.len()), units.time));
    let (solves, iterations) =
        (counted(solves, "solve", "solves"), counted(iterations, "iteration", "iterations"));
    report.line(
        "solver",
        format!(
            "{solves}, {iterations}; at the end {method} with the preconditioner {preconditioner}"
        ),
    );
    report.line("mass balance", format!("{:.1e} of the volume moved", results.balance_error()));
    let [all, setup, solve] =
        [statistics.seconds, statistics.setup_seconds, statistics.solve_seconds].map(seconds);
    report.line(
        "time",
        format!("{all}, of which the solver's set-up took {setup} and its solves {solve}"),
    );
    results.warnings.iter().for_each(|warning| report.prose("warning", warning));
    if !results.wells.is_empty() {
        let header = [
            format!("pressure ({})", units.pressure),
            format!("rate ({})", units.rate),
            "well, at the end".into(),
        ];
        let row = |well: &WellHistory| {
            [
                short(last(&well.pressure)),
                short(last(&well.rate)),
                well.name.escape_debug().to_string(),
            ]
        };
        report.table(&Vec::from_iter([header].into_iter().chain(results.wells.iter().map(row))), 2);
    }
    let well = |well: &WellHistory| json!({ "name": well.name, "pressure": last(&well.pressure), "rate": last(&well.rate) });
    report.keys(json!({
        "converged": true,
        "nodes": points.len(),
        "tetrahedra": tetrahedra.len(),
        "unknowns": unknowns,
        "nonzeros": nonzeros,
        "rows_per_rank": statistics.rows_per_rank,
        "steps": times.len(),
        "end_time": last(times),
        "solves": statistics.solves,
        "iterations": statistics.iterations,
        "method": method,
        "preconditioner": preconditioner,
        "mass_balance_error": results.balance_error(),
        "wells": Vec::from_iter(results.wells.iter().map(well)),
        "warnings": results.warnings,
        "setup_seconds": statistics.setup_seconds,
        "solve_seconds": statistics.solve_seconds,
        "total_seconds": statistics.seconds,
    }));
}

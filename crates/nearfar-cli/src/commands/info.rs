//! `nearfar info`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use nearfar::{CsrRef, Matrix, Scalar, Threads};
use serde_json::json;

use crate::arguments::{Compute, Storage};
use crate::input::{self, MatrixArgument, MatrixInput};
use crate::plots::{self, Titles};
use crate::progress::Bar;
use crate::report::{Report, plan_object};
use crate::scalar::Job;
use crate::units::{self, count, rounded};

#[derive(Args)]
pub struct Info {
    #[command(flatten)]
    matrix: MatrixArgument,

    /// Draw where the entries are
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,

    #[command(flatten)]
    storage: Storage,

    #[command(flatten)]
    compute: Compute,
}

impl Info {
    pub fn run(&self) -> Result<Report> {
        crate::output::check_plot_path(self.plot.as_deref())?;
        let matrix = self.matrix.read(self.compute.threads())?;
        self.compute.precision.run(Describe { options: self, matrix })
    }
}

struct Describe<'a> {
    options: &'a Info,
    matrix: MatrixInput,
}

impl Job for Describe<'_> {
    fn is_complex(&self) -> bool {
        self.matrix.is_complex()
    }

    fn run<T: Scalar>(self) -> Result<Report> {
        let Self { options, matrix } = self;
        let (header, has_rhs) = (matrix.header.clone(), matrix.rhs.is_some());
        let (a, mut report) = matrix.into_scalar::<T>()?;
        if let Some(header) = &header {
            let rhs = if has_rhs { ", with a right-hand side" } else { "" };
            report.line("file", format!("{header}{rhs}"));
        }
        report.keys(json!({ "file": header, "has_rhs": has_rhs }));

        let (threads, bar) = (options.compute.threads(), Bar::new("planning"));
        describe_entries(&mut report, a.view(), threads);
        let planned = Matrix::with_options(&a, &options.storage.plan_options(threads))?;
        drop(bar);

        let plan = planned.plan();
        report.line("memory", units::bytes(plan.bytes as f64));
        report.line("plan", plan.summary());
        plan.reasons.iter().for_each(|reason| report.prose("", reason));
        report.keys(json!({ "plan": plan_object(plan) }));
        if let Some(path) = &options.plot {
            let titles = Titles { main: options.matrix.short_name(), detail: input::size(&a)? };
            report.write_plot(path, &plots::pattern(a.view(), titles, threads)?)?;
        }
        Ok(report)
    }
}

fn describe_entries<T: Scalar>(report: &mut Report, a: CsrRef<'_, T>, threads: Threads) {
    let found = a.structure(threads);
    let mean_row = a.nnz() as f64 / a.rows().max(1) as f64;
    let not_finite = a.values().iter().filter(|value| !value.is_finite()).count();
    report.fact("symmetry", a.symmetry(threads).name());
    let (shortest, longest) = (count(found.shortest_row), count(found.longest_row));
    report.line("row lengths", format!("{shortest} to {longest}, mean {}", rounded(mean_row)));
    let (lower, upper) = (count(found.lower_bandwidth), count(found.upper_bandwidth));
    report.line("bandwidth", format!("{lower} below the diagonal, {upper} above"));
    for (label, key, number) in [
        ("empty rows", "empty_rows", found.empty_rows),
        ("zero diagonals", "zero_diagonals", found.zero_diagonals),
        ("stored zeros", "stored_zeros", found.stored_zeros),
        ("NaN or inf", "not_finite", not_finite),
    ] {
        report.line(label, count(number));
        report.keys(json!({ key: number }));
    }
    report.keys(json!({
        "shortest_row": found.shortest_row,
        "longest_row": found.longest_row,
        "mean_row": mean_row,
        "lower_bandwidth": found.lower_bandwidth,
        "upper_bandwidth": found.upper_bandwidth,
    }));
}

//! `nearfar tune`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use nearfar::tune::{self, Trial, TuneOptions};
use nearfar::{Device, Format, Scalar};
use serde_json::{Value, json};

use crate::arguments::{Compute, Placement};
use crate::input::{self, MatrixArgument, MatrixInput};
use crate::plots::{self, Titles};
use crate::progress::Bar;
use crate::report::{Report, plan_object};
use crate::scalar::Job;
use crate::units::{bytes, rounded, seconds};

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    matrix: MatrixArgument,

    /// Draw the speeds as bars
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,

    /// About how long each candidate runs [default: 0.1]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_each: Option<Duration>,

    #[command(flatten)]
    placement: Placement,

    #[command(flatten)]
    compute: Compute,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

impl Tune {
    pub fn run(&self) -> Result<Report> {
        // This stops compiling when a device is added, so that none is silently ignored.
        let Device::Cpu = self.placement.device;
        crate::output::check_plot_path(self.plot.as_deref())?;
        let matrix = self.matrix.read(self.compute.threads())?;
        self.compute.precision.run(TimeCandidates { options: self, matrix })
    }
}

struct TimeCandidates<'a> {
    options: &'a Tune,
    matrix: MatrixInput,
}

impl Job for TimeCandidates<'_> {
    fn is_complex(&self) -> bool {
        self.matrix.is_complex()
    }

    fn run<T: Scalar>(self) -> Result<Report> {
        let options = self.options;
        let (a, mut report) = self.matrix.into_scalar::<T>()?;
        let time_each = options.time_each.unwrap_or(TuneOptions::default().time_each);
        let tune_options = TuneOptions { threads: options.compute.threads(), time_each };
        let (bar, mut timed) = (Bar::new("tuning"), 0);
        bar.show_detail("measuring the memory bandwidth".into());
        let tuned = tune::tune(a.view(), &tune_options, |trial| {
            timed += 1;
            let speed = rounded(trial.gflops);
            bar.show_detail(format!("trial {timed}: {speed} GFLOP/s, {}", trial.plan.summary()));
            ControlFlow::Continue(())
        })?;
        drop(bar);

        let fastest = tuned.trials.iter().position(|trial| std::ptr::eq(trial, tuned.fastest()));
        let fastest = fastest.unwrap_or(0);
        let bandwidth = format!("{}/s", bytes(tuned.bandwidth));
        report.line("bandwidth", format!("{bandwidth} from memory; a cached matrix can exceed it"));
        report.table(&table(&tuned.trials, fastest), 4);
        for (format, cause) in &tuned.refused {
            report.prose(&format!("no {format}"), cause);
        }
        let refusal =
            |(format, why): &(Format, _)| json!({ "format": format.name(), "reason": why });
        report.keys(json!({
            "bandwidth": tuned.bandwidth,
            "planned": 0,
            "fastest": fastest,
            "trials": Vec::from_iter(tuned.trials.iter().map(trial_object)),
            "refused": Vec::from_iter(tuned.refused.iter().map(refusal)),
        }));
        if let Some(path) = &options.plot {
            let detail = format!("{}, {}; memory bandwidth {bandwidth}", input::size(&a), T::NAME);
            let titles = Titles { main: options.matrix.short_name(), detail };
            let mark = |index| mark(index, fastest);
            report.write_plot(path, &plots::trials(&tuned.trials, mark, titles)?)?;
        }
        Ok(report)
    }
}

/// The planner's own choice is always the first trial.
fn mark(index: usize, fastest: usize) -> &'static str {
    match (index == 0, index == fastest) {
        (true, true) => "planned, fastest",
        (true, false) => "planned",
        (false, true) => "fastest",
        (false, false) => "",
    }
}

fn table(trials: &[Trial], fastest: usize) -> Vec<[String; 9]> {
    let header =
        ["GFLOP/s", "bandwidth", "product", "threads", "schedule", "pinning", "SIMD", "layout", ""];
    let rows = trials.iter().enumerate().map(|(index, trial)| {
        [
            rounded(trial.gflops),
            format!("{:.0}%", 100.0 * trial.bandwidth_share),
            seconds(trial.seconds),
            trial.plan.threads.count().to_string(),
            trial.plan.threads.schedule().to_string(),
            trial.pinning.to_string(),
            trial.plan.isa.to_string(),
            trial.plan.layout(),
            mark(index, fastest).to_owned(),
        ]
    });
    [header.map(String::from)].into_iter().chain(rows).collect()
}

fn trial_object(trial: &Trial) -> Value {
    json!({
        "plan": plan_object(&trial.plan),
        "pinning": trial.pinning.name(),
        "plan_seconds": trial.plan_seconds,
        "seconds": trial.seconds,
        "gflops": trial.gflops,
        "bandwidth_share": trial.bandwidth_share,
    })
}

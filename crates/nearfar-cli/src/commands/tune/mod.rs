//! `nearfar tune`.

mod partitions;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use nearfar::threads::Pinning;
use nearfar::tune::{self, Trial, TuneOptions};
use nearfar::{CsrRef, Error, Format, PlanOptions, Scalar, Sharing, gpu};
use serde_json::{Value, json};

use crate::arguments::{Compute, Placement};
use crate::input::{self, MatrixArgument, MatrixInput};
use crate::plots::{self, Speed, Titles};
use crate::progress::Bar;
use crate::ranks::{self, Partitioning};
use crate::report::{Report, gpu_plan_object, plan_object};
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
        self.placement.device.open_all()?;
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
        let (device, bar) = (options.placement.device, Bar::new("tuning"));
        if ranks::are_several(device) {
            let threads = tune_options.threads;
            let (a, _) =
                Partitioning { partition: Default::default() }.spread(a, None, device, threads)?;
            let plan = PlanOptions { threads, ..Default::default() };
            let sharing = Sharing { device, plan, ..Sharing::among(&ranks::comm()) };
            let speeds = partitions::tune(&mut report, &a, sharing, time_each.as_secs_f64())?;
            let titles = Titles { main: options.matrix.short_name(), detail: input::size(&a)? };
            if let Some(path) = &options.plot {
                let mark = |index| if index == 0 { "default" } else { "" };
                report.write_plot(path, &plots::trials(&speeds, mark, titles)?)?;
            }
            return Ok(report);
        }
        bar.show_detail("measuring the memory bandwidth".into());
        let tuned = match options.placement.device.open()? {
            Some(device) => tune_gpu(&device, a.view(), &tune_options, &bar)?,
            None => tune_cpu(a.view(), &tune_options, &bar)?,
        };
        drop(bar);

        let quickest =
            |&i: &usize, &j: &usize| tuned.rows[i].seconds.total_cmp(&tuned.rows[j].seconds);
        let fastest = (0..tuned.rows.len()).min_by(quickest).unwrap_or(0);
        let bandwidth = format!("{}/s", bytes(tuned.bandwidth));
        report.line("bandwidth", format!("{bandwidth} from memory; a cached matrix can exceed it"));
        report.table(&table(&tuned, fastest), tuned.numbers);
        for (format, cause) in &tuned.refused {
            report.prose(&format!("no {format}"), cause);
        }
        let refusal =
            |(format, why): &(Format, _)| json!({ "format": format.name(), "reason": why });
        report.keys(json!({
            "device": options.placement.device.to_string(),
            "bandwidth": tuned.bandwidth,
            "planned": 0,
            "fastest": fastest,
            "trials": Vec::from_iter(tuned.rows.iter().map(trial_object)),
            "refused": Vec::from_iter(tuned.refused.iter().map(refusal)),
        }));
        if let Some(path) = &options.plot {
            let detail = format!("{}, {}; memory bandwidth {bandwidth}", input::size(&a)?, T::NAME);
            let titles = Titles { main: options.matrix.short_name(), detail };
            let mark = |index| mark(index, fastest);
            let speeds = Vec::from_iter(tuned.rows.into_iter().map(|row| row.speed));
            report.write_plot(path, &plots::trials(&speeds, mark, titles)?)?;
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

/// The trials on any device.
struct Tuned {
    bandwidth: f64,
    /// The headings of each row's settings.
    headings: &'static [&'static str],
    /// How many columns of the table hold numbers.
    numbers: usize,
    rows: Vec<Row>,
    refused: Vec<(Format, String)>,
}

struct Row {
    speed: Speed,
    seconds: f64,
    settings: Vec<String>,
    /// What the JSON says of the trial, besides its speed.
    details: Value,
}

fn tune_cpu<T: Scalar>(a: CsrRef<'_, T>, options: &TuneOptions, bar: &Bar) -> Result<Tuned> {
    let mut rows = Vec::new();
    let tune::Report { bandwidth, refused, .. } = tune::tune(a, options, |trial| {
        push_row(&mut rows, cpu_row(trial), bar);
        ControlFlow::Continue(())
    })?;
    let headings = &["threads", "schedule", "pinning", "SIMD", "layout"];
    Ok(Tuned { bandwidth, headings, numbers: 4, rows, refused })
}

fn cpu_row(trial: &Trial) -> Row {
    let &Trial { ref plan, pinning, plan_seconds, seconds, gflops, bandwidth_share, .. } = trial;
    let name = match pinning {
        Pinning::Free => plan.summary(),
        pinning => format!("{}, {pinning}", plan.summary()),
    };
    Row {
        speed: Speed { name, gflops, bandwidth_share: Some(bandwidth_share) },
        seconds,
        settings: vec![
            plan.threads.count().to_string(),
            plan.threads.schedule().to_string(),
            pinning.to_string(),
            plan.isa.to_string(),
            plan.layout(),
        ],
        details: json!({
            "plan": plan_object(plan),
            "pinning": pinning.name(),
            "plan_seconds": plan_seconds,
        }),
    }
}

fn tune_gpu<T: Scalar>(
    device: &gpu::Device,
    a: CsrRef<'_, T>,
    &TuneOptions { threads, time_each }: &TuneOptions,
    bar: &Bar,
) -> Result<Tuned> {
    let bandwidth = gpu::tune::measure_bandwidth(device)?;
    let (mut rows, mut refused) = (Vec::new(), Vec::new());
    for format in gpu::tune::FORMATS {
        let options = PlanOptions { format, threads, ..PlanOptions::default() };
        let trial = match gpu::tune::Trial::run(device, a, &options, time_each) {
            Err(error @ (Error::Invalid(_) | Error::TooLarge(_))) if format != Format::Auto => {
                refused.push((format, error.to_string()));
                continue;
            }
            outcome => outcome?,
        };
        let (plan, bandwidth_share) = (&trial.plan, Some(trial.bandwidth_share(bandwidth)));
        let row = Row {
            speed: Speed { name: plan.summary(), gflops: trial.gflops, bandwidth_share },
            seconds: trial.seconds,
            settings: vec![plan.format.to_string()],
            details: json!({ "plan": gpu_plan_object(plan), "plan_seconds": trial.plan_seconds }),
        };
        push_row(&mut rows, row, bar);
    }
    Ok(Tuned { bandwidth, headings: &["layout"], numbers: 3, rows, refused })
}

fn push_row(rows: &mut Vec<Row>, row: Row, bar: &Bar) {
    let (number, speed) = (rows.len() + 1, rounded(row.speed.gflops));
    bar.show_detail(format!("trial {number}: {speed} GFLOP/s, {}", row.speed.name));
    rows.push(row);
}

fn table(tuned: &Tuned, fastest: usize) -> Vec<Vec<String>> {
    let header = [&["GFLOP/s", "bandwidth", "product"], tuned.headings, &[""]].concat();
    let rows = tuned.rows.iter().enumerate().map(|(index, row)| {
        let share = format!("{:.0}%", 100.0 * row.speed.bandwidth_share.unwrap_or(0.0));
        let figures = [rounded(row.speed.gflops), share, seconds(row.seconds)];
        [&figures, &row.settings[..], &[mark(index, fastest).to_owned()]].concat()
    });
    [header.into_iter().map(String::from).collect()].into_iter().chain(rows).collect()
}

fn trial_object(row: &Row) -> Value {
    let mut object = row.details.clone();
    object["seconds"] = json!(row.seconds);
    object["gflops"] = json!(row.speed.gflops);
    object["bandwidth_share"] = json!(row.speed.bandwidth_share);
    object
}

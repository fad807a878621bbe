//! `nearfar selftest`.

use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use nearfar::models::Model;
use nearfar::selftest::{Check, Clock, FmmTiming, checks};
use nearfar::{Device, Format, Isa, Method, Scalar, Threads, gpu};
use serde_json::{Value, json};

use super::fmm::add_summary;
use crate::arguments::{Placement, ThreadLimit};
use crate::progress::Bar;
use crate::report::Report;
use crate::units::{bytes, count, rounded, seconds};

const TIMED_MODELS: [Model; 3] = [Model::Poisson3d, Model::Convection3d, Model::Stencil27];
const TIMED_FORMATS: [Format; 5] =
    [Format::Auto, Format::Csr, Format::Msr, Format::Ell, Format::Sell];
const TIMED_METHODS: [Method; 7] = {
    use Method::*;
    [Cg, Cgs, Bicgstab, Gmres, Tfqmr, Richardson, Chebyshev]
};

#[derive(Args)]
pub struct Selftest {
    /// The side of the timed model problems [default: 100 on the CPU, 160 on a GPU]
    #[arg(long, value_name = "N")]
    size: Option<NonZeroUsize>,

    /// The points of the timed FMM [default: the cube of that side, or 10 million on a GPU]
    #[arg(long, value_name = "N")]
    points: Option<NonZeroUsize>,

    #[command(flatten)]
    placement: Placement,

    #[command(flatten)]
    threads: ThreadLimit,
}

/// The rows of a table, and the same for the JSON.
struct Table<const N: usize> {
    rows: Vec<[String; N]>,
    objects: Vec<Value>,
}

impl<const N: usize> Table<N> {
    fn new(header: [&str; N]) -> Self {
        Self { rows: vec![header.map(String::from)], objects: Vec::new() }
    }

    fn push(&mut self, row: [String; N], object: Value) {
        self.rows.push(row);
        self.objects.push(object);
    }

    fn add_to(self, report: &mut Report, key: &str, numbers: usize) {
        report.table(&self.rows, numbers);
        report.keys(json!({ key: self.objects }));
    }
}

impl Selftest {
    pub fn run(&self) -> Result<Report> {
        let (device, threads) = (self.placement.device, self.threads.get());
        let mut report = Report::default();
        let members = device.members();
        let names = members.iter().map(|member| match member.open()? {
            Some(gpu) => Ok(gpu.properties().name.clone()),
            None => Ok(format!("{member} ({})", Isa::best())),
        });
        report.fact("device", names.collect::<Result<Vec<_>>>()?.join(", "));
        let mut all = checks::<f64>(device, threads)?;
        all.extend(checks::<f32>(device, threads)?);
        let failed = run_checks(&all, &mut report);
        if failed == 0 {
            // Of a team, the last GPU stands for all in the timings of products and methods.
            let last = members[members.len() - 1];
            let (clock, bar) = (Clock::new(last, threads)?, Bar::new("timing"));
            report.line("bandwidth", format!("{}/s", bytes(clock.bandwidth)));
            let mut timings = Timings {
                side: self.size.map_or(clock.large_side(), usize::from),
                products: Table::new(["product", "bandwidth", "matrix", "scalar", "format"]),
                methods: Table::new(["step", "vector reads", "matrix", "scalar", "method"]),
                clock,
                threads,
            };
            timings.add::<f64>(&bar)?;
            timings.add::<f32>(&bar)?;
            report.keys(json!({ "bandwidth": timings.clock.bandwidth }));
            timings.products.add_to(&mut report, "products", 2);
            timings.methods.add_to(&mut report, "methods", 2);
            let points = match (self.size, last) {
                (None, Device::Cuda(_)) => 10_000_000,
                _ => timings.side.saturating_pow(3),
            };
            bar.show_detail("the FMM".to_string());
            time_fmm(self.points.map_or(points, usize::from), device, threads, &mut report)?;
        } else {
            report.failure = Some(format!("{failed} of {} checks failed", all.len()));
        }
        let passed = format!("{} of {} checks passed", all.len() - failed, all.len());
        report.line("result", passed);
        report.keys(json!({
            "passed": failed == 0,
            "kernel_launches": gpu::device::kernel_launches(),
        }));
        Ok(report)
    }
}

fn time_fmm(points: usize, device: Device, threads: Threads, report: &mut Report) -> Result<()> {
    let timing = FmmTiming::new(points, device, threads)?;
    let [first, again] = [timing.first_seconds, timing.seconds].map(seconds);
    report
        .line("fmm", format!("{} points at 1e-6: {again}, or {first} with set-up", count(points)));
    let phases = add_summary(&timing.trace, device, true, report);
    report.keys(json!({ "fmm": {
        "points": points,
        "first_seconds": timing.first_seconds,
        "seconds": timing.seconds,
        "phases": phases,
    }}));
    Ok(())
}

/// Returns the number that failed.
fn run_checks(all: &[Check], report: &mut Report) -> usize {
    let (bar, mut table, mut failed) = (Bar::new("checking"), Table::new(["time", "check", ""]), 0);
    for (index, check) in all.iter().enumerate() {
        bar.show_fraction(index as f64 / all.len() as f64, check.name.clone());
        let started = Instant::now();
        let error = check.run().err().map(|error| error.to_string());
        let elapsed = started.elapsed().as_secs_f64();
        failed += usize::from(error.is_some());
        let outcome = error.as_ref().map_or("ok".into(), |error| format!("FAILED: {error}"));
        table.push(
            [seconds(elapsed), check.name.clone(), outcome],
            json!({ "name": check.name, "error": error, "seconds": elapsed }),
        );
    }
    table.add_to(report, "checks", 1);
    failed
}

struct Timings {
    clock: Clock,
    side: usize,
    threads: Threads,
    products: Table<5>,
    methods: Table<5>,
}

impl Timings {
    fn add<T: Scalar>(&mut self, bar: &Bar) -> Result<()> {
        for model in TIMED_MODELS {
            let (name, scalar) = (format!("{model}:{}", self.side), T::NAME);
            bar.show_detail(format!("{name} in {scalar}"));
            let a = model.generate::<T>(self.side, self.threads)?;
            for asked in TIMED_FORMATS {
                let timing = self.clock.product(&a, asked)?;
                let share = format!("{:.0}%", 100.0 * timing.bandwidth_share);
                let planned = if asked == Format::Auto { " (planned)" } else { "" };
                let format = format!("{}{planned}", timing.format);
                self.products.push(
                    [seconds(timing.seconds), share, name.clone(), scalar.into(), format],
                    json!({
                        "matrix": name,
                        "scalar": scalar,
                        "format": timing.format.name(),
                        "planned": asked == Format::Auto,
                        "seconds": timing.seconds,
                        "bandwidth_share": timing.bandwidth_share,
                    }),
                );
            }
            for method in TIMED_METHODS.into_iter().filter(|_| model == Model::Poisson3d) {
                let Some(timing) = self.clock.method(&a, method)? else { continue };
                let (step, reads) = (seconds(timing.seconds), rounded(timing.vector_reads));
                self.methods.push(
                    [step, reads, name.clone(), scalar.into(), method.to_string()],
                    json!({
                        "matrix": name,
                        "scalar": scalar,
                        "method": method.name(),
                        "seconds": timing.seconds,
                        "vector_reads": timing.vector_reads,
                    }),
                );
            }
        }
        Ok(())
    }
}

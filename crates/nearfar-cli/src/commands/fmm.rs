//! `nearfar fmm`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Args;
use nearfar::fmm::{Form, KernelName, Policy, Request, Trace};
use nearfar::io::{self, AnyDense, Dense, Particles};
use nearfar::{Device, Fmm, Scalar, gpu};
use serde_json::{Value, json};

use crate::arguments::{Compute, OneOf, Placement};
use crate::input::read_file;
use crate::output::check_spares;
use crate::progress::Bar;
use crate::ranks;
use crate::report::Report;
use crate::scalar::Job;
use crate::units::{bytes, count, counted, preview, seconds};

#[derive(Args)]
pub struct Sum {
    /// The sources: a table of x, y, z and charge in text or .npy, or a PQR file
    points: PathBuf,

    /// Other points at which to sum [default: the sources]
    #[arg(long, value_name = "FILE")]
    targets: Option<PathBuf>,

    /// Write the result as .csv, .tsv, .txt or .npy
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The kernel; stokes takes three columns of forces
    #[arg(long, default_value = "laplace", value_parser = OneOf(KernelName::ALL))]
    kernel: KernelName,

    /// The k of yukawa and helmholtz
    #[arg(short, long, allow_negative_numbers = true)]
    k: Option<f64>,

    /// The potential's relative 2-norm error
    #[arg(long, default_value = "1e-6", allow_negative_numbers = true)]
    tol: f64,

    /// Compute the gradient too
    #[arg(long)]
    gradient: bool,

    /// Write a timeline of the tasks and transfers, for Perfetto, and show the time in each phase
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    /// How workers share the tasks [default: eager on the CPU, earliest-finish with GPUs]
    #[arg(long, value_parser = OneOf(Policy::ALL))]
    policy: Option<Policy>,

    #[command(flatten)]
    placement: Placement,

    #[command(flatten)]
    compute: Compute,
}

impl Sum {
    pub fn run(&self) -> Result<Report> {
        let (device, kernel) = (self.placement.device, self.kernel.with(self.k)?);
        // An absent GPU shows before a long read.
        device.open_all()?;
        if ranks::is_first() {
            self.output.iter().try_for_each(io::check_table_path)?;
            self.trace.iter().try_for_each(io::check_output_path)?;
        }
        for output in self.output.iter().chain(&self.trace) {
            let mut inputs = self.targets.iter().chain([&self.points]);
            inputs.try_for_each(|input| check_spares(output, input, "the points"))?;
        }

        let Particles { points, charges } = self.read(&self.points)?;
        let (found, name) = (charges.shape().1, self.points.display());
        let (needed, names) =
            if kernel.form() == Form::Tensor { (3, "fx, fy and fz") } else { (1, "q") };
        ensure!(
            found == needed,
            "{name}: {} needs the columns x, y, z, {names}, but there are {}",
            self.kernel,
            3 + found
        );
        let targets = self.targets.as_deref().map(|path| self.read(path)).transpose()?;
        let (started, bar) = (Instant::now(), Bar::new("building the tree"));
        let mut builder = Fmm::builder()
            .kernel(kernel)
            .tol(self.tol)
            .expected_evaluations(1)
            .device(device)
            .comm(ranks::comm())
            .threads(self.compute.threads());
        if let Some(policy) = self.policy {
            builder = builder.policy(policy);
        }
        let fmm = builder.build(&points, targets.as_ref().map(|targets| &targets.points[..]))?;
        let setup_seconds = started.elapsed().as_secs_f64();
        drop((points, targets, bar));
        self.compute.precision.run(Evaluation { options: self, fmm, charges, setup_seconds })
    }

    fn read(&self, path: &Path) -> Result<Particles> {
        read_file(path, self.compute.threads(), |options| {
            io::read_some_particles(&ranks::comm(), path, options)
        })
    }
}

struct Evaluation<'a> {
    options: &'a Sum,
    fmm: Fmm,
    charges: AnyDense,
    setup_seconds: f64,
}

impl Job for Evaluation<'_> {
    fn is_complex(&self) -> bool {
        self.fmm.form() == Form::Complex
    }

    fn run<T: Scalar>(self) -> Result<Report> {
        let Self { options, fmm, charges, setup_seconds } = self;
        let ((targets, sources), each) = (fmm.shape(), fmm.values_per_point());
        let charges =
            charges.into_scalar::<T>().with_context(|| options.points.display().to_string())?;
        let charges =
            Vec::from_iter((0..each * sources).map(|at| charges.column(at % each)[at / each]));
        let (bar, mut trace, started) = (Bar::new("summing"), Trace::default(), Instant::now());
        let progress = |done| {
            bar.show_fraction(done, String::new());
            ControlFlow::Continue(())
        };
        let request = Request {
            dipoles: None,
            gradient: options.gradient,
            progress: Some(&progress),
            trace: Some(&mut trace),
        };
        let field = fmm.evaluate(&charges, request)?;
        let evaluation_seconds = started.elapsed().as_secs_f64();
        drop(bar);

        let (names, table) =
            columns(&field.potential, field.gradient.as_flattened(), each, options.gradient);
        let (comm, table) = (ranks::comm(), ranks::gather(table, options.output.is_some())?);
        let (mut report, (levels, boxes)) = (Report::default(), fmm.tree_size());
        let (sources, targets) = (comm.total(sources)?, comm.total(targets)?);
        report.line(
            "points",
            format!(
                "{}, {}",
                counted(sources, "source", "sources"),
                counted(targets, "target", "targets")
            ),
        );
        report.ranks(&fmm.sources_per_rank(), "sources");
        report.fact("kernel", options.kernel.name());
        report.line("potential", preview(&table));
        let terms = charges.iter().zip(&field.potential).map(|(q, u)| 0.5 * q.real() * u.real());
        let mut energy = [terms.sum::<f64>()];
        comm.sum(&mut energy)?;
        let energy = (options.targets.is_none() && !T::IS_COMPLEX).then_some(energy[0]);
        if let Some(energy) = energy {
            report.line("energy", format!("{energy:e} (½ Σ q·u)"));
        }
        report.line(
            "method",
            match field.accuracy {
                Some(_) => format!(
                    "FMM on {} boxes in {levels} levels; sampled error {:.1e}",
                    count(boxes),
                    field.sampled_error
                ),
                None => "direct sum".into(),
            },
        );
        report.line(
            "time",
            format!("{} to set up, {} to sum", seconds(setup_seconds), seconds(evaluation_seconds)),
        );
        let (device, launches) =
            (options.placement.device, comm.total(gpu::device::kernel_launches() as usize)?);
        if device != Device::Cpu {
            let launches = counted(launches, "kernel launch", "kernel launches");
            report.line("device", format!("{device}; {launches}"));
        }
        let is_shown = device != Device::Cpu || options.trace.is_some();
        let phases = add_summary(&trace, device, is_shown, &mut report);
        // Each GPU's worker takes one of the threads, and at least one is left for the CPU.
        let gpus = device.members().len() - usize::from(device.has_cpu());
        report.keys(json!({
            "sources": sources,
            "targets": targets,
            "tol": options.tol,
            "energy": energy,
            "sampled_error": field.sampled_error,
            "levels": levels,
            "boxes": boxes,
            "setup_seconds": setup_seconds,
            "evaluation_seconds": evaluation_seconds,
            "busy_share": trace.busy_share(options.compute.threads().count().max(gpus + 1)),
            "rows_per_rank": fmm.sources_per_rank(),
            "device": device.to_string(),
            "kernel_launches": launches,
            "phases": phases,
        }));
        if let Some(path) = &options.output {
            report.write("output", path, || io::write_table(path, &names, &table))?;
        }
        if let Some(path) = &options.trace {
            report
                .write("trace", path, || io::write_atomically(path, |to| trace.write_json(to)))?;
        }
        Ok(report)
    }
}

/// Returns the time by processor and phase for the JSON, and may add it to the text as a table.
pub fn add_summary(trace: &Trace, device: Device, is_shown: bool, report: &mut Report) -> Value {
    let gpus = Vec::from_iter(device.members().into_iter().filter(|&member| member != Device::Cpu));
    let mut rows = vec![["time", "count", "moved", "processor", "phase"].map(String::from)];
    let objects = trace.summary().into_iter().map(|total| {
        let processor = total.device.map_or(Device::Cpu, |place| gpus[place]).to_string();
        let time = total.time.as_secs_f64();
        let moved = if total.bytes > 0 { bytes(total.bytes as f64) } else { String::new() };
        rows.push([seconds(time), count(total.count), moved, processor.clone(), total.name.into()]);
        json!({
            "processor": processor,
            "phase": total.name,
            "seconds": time,
            "count": total.count,
            "bytes": total.bytes,
        })
    });
    let objects = objects.collect();
    if is_shown {
        report.table(&rows, 3);
    }
    objects
}

/// The result as named columns. Each point has `each` values of the potential.
fn columns<T: Scalar>(
    potential: &[T],
    gradient: &[T],
    each: usize,
    has_gradient: bool,
) -> (Vec<String>, Dense<T>) {
    const AXES: [&str; 3] = ["_x", "_y", "_z"];
    let (mut names, mut values) = (Vec::new(), Vec::new());
    let components: &[&str] = if each == 1 { &[""] } else { &AXES };
    for (at, component) in components.iter().enumerate() {
        names.push(format!("potential{component}"));
        values.extend(potential.iter().skip(at).step_by(each));
    }
    for at in 0..if has_gradient { 3 * each } else { 0 } {
        names.push(format!("gradient{}{}", components[at / 3], AXES[at % 3]));
        values.extend(gradient.iter().skip(at).step_by(3 * each));
    }
    let table = Dense { rows: potential.len() / each, cols: names.len(), values };
    (names, table)
}

//! `nearfar spmv`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use nearfar::gpu::{Gpu, GpuMatrix, Offload};
use nearfar::io::Dense;
use nearfar::{Backend, DistributedMatrix, Layout, Matrix, Scalar, Sharing, Threads, dist};
use serde_json::json;

use crate::arguments::{Compute, Storage, VectorPlacement};
use crate::input::{MatrixArgument, MatrixInput, VectorsInput, filled};
use crate::progress::Bar;
use crate::ranks::{self, Partitioning};
use crate::report::{Report, gpu_plan_object, plan_object, profile_object};
use crate::scalar::Job;
use crate::units::{counted, gflops, preview, rounded, seconds};

/// The entries that the timed products pass over together, unless `--repeat` says otherwise.
const TIMED_ENTRIES: usize = 30_000_000;

#[derive(Args)]
pub struct Spmv {
    #[command(flatten)]
    matrix: MatrixArgument,

    /// One or more vectors, as columns [default: ones]
    #[arg(value_name = "x")]
    x: Option<PathBuf>,

    /// Write y; the extension gives the type
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Multiply by the transpose, not conjugated
    #[arg(long)]
    transpose: bool,

    /// The number of timed products [default: from 3 to 1000, by size]
    #[arg(long, value_name = "N")]
    repeat: Option<NonZeroUsize>,

    #[command(flatten)]
    storage: Storage,

    #[command(flatten)]
    placement: VectorPlacement,

    #[command(flatten)]
    partitioning: Partitioning,

    #[command(flatten)]
    compute: Compute,
}

impl Spmv {
    pub fn run(&self) -> Result<Report> {
        self.placement.open()?;
        crate::output::check_vectors_path(self.output.as_deref(), &self.matrix)?;
        let x = VectorsInput::read_optional(self.x.as_ref(), self.compute.threads())?;
        let matrix = self.matrix.read(self.compute.threads())?;
        self.compute.precision.run(Multiply { options: self, matrix, x })
    }
}

struct Multiply<'a> {
    options: &'a Spmv,
    matrix: MatrixInput,
    x: Option<VectorsInput>,
}

impl Job for Multiply<'_> {
    fn is_complex(&self) -> bool {
        self.matrix.is_complex() || self.x.iter().any(VectorsInput::is_complex)
    }

    fn run<T: Scalar>(self) -> Result<Report> {
        let (options, threads) = (self.options, self.options.compute.threads());
        let (mut a, mut report) = self.matrix.into_scalar::<T>()?;
        let (comm, device, bar) =
            (ranks::comm(), options.placement.device(), Bar::new("multiplying"));
        if options.transpose {
            a = dist::transpose(&comm, a.view(), threads)?;
        }
        let (a, partition) = options.partitioning.spread(a, None, device, threads)?;
        let (rows, all_rows, all_cols) = (a.shape().0, comm.total(a.shape().0)?, a.shape().1);
        let cols = DistributedMatrix::columns_for(&comm, a.view())?.len();
        report.fact("x", self.x.as_ref().map_or("ones", |x| &x.name));
        let x = match self.x {
            Some(x) => x.with_length("x", cols)?,
            None => filled(T::one(), cols, 1)?,
        };
        let mut y = filled(T::zero(), rows, x.cols)?;

        let (nnz, plan_options) = (comm.total(a.nnz())?, options.storage.plan_options(threads));
        let entries = (nnz + all_rows.max(all_cols)).max(1).saturating_mul(x.cols);
        let repeat = options.repeat.map_or((TIMED_ENTRIES / entries).clamp(3, 1000), usize::from);

        let (started, mut plan_seconds) = (Instant::now(), 0.0);
        let mut planned = |a| {
            plan_seconds = started.elapsed().as_secs_f64();
            drop(a);
        };
        let (summary, plan, each) = if ranks::are_several(device) {
            let (offload, plan) = (options.placement.offload, plan_options);
            let mut matrix =
                DistributedMatrix::new(&a, &Sharing { comm, device, offload, partition, plan })?;
            planned(a);
            let multiply = |x: &[T], y: &mut [T]| matrix.multiply(x, y);
            Layout::ColumnMajor.one_at_a_time(
                (rows, cols),
                &x.values,
                &mut y.values,
                x.cols,
                multiply,
            )?;
            let profile = matrix.profile(x.column(0), repeat)?;
            report.ranks(&profile.rows_per_rank, "rows");
            report.keys(profile_object::<T>(&profile));
            let summary = matrix.summary().to_owned();
            (summary.clone(), json!({ "summary": summary }), profile.seconds * x.cols as f64)
        } else if let Some(device) = device.open()? {
            let matrix = GpuMatrix::new(&device, &a, &plan_options)?;
            planned(a);
            let time = if options.placement.offload { time_offloaded } else { time_resident };
            let each = time(&matrix, &x, &mut y, repeat, threads)?;
            (matrix.plan().summary(), gpu_plan_object(matrix.plan()), each)
        } else {
            let matrix = Matrix::with_options(&a, &plan_options)?;
            planned(a);
            let product =
                || matrix.multiply_many(&x.values, &mut y.values, x.cols, Layout::ColumnMajor);
            let each = mean_seconds(repeat, product, || Ok(()))?;
            (matrix.plan().summary(), plan_object(matrix.plan()), each)
        };
        drop(bar);
        let y = ranks::gather(y, options.output.is_some())?;

        let gflops = gflops::<T>(nnz * x.cols, each);
        report.line(if options.transpose { "y = Aᵀx" } else { "y = Ax" }, preview(&y));
        report.line("plan", format!("{}, in {}", summary, seconds(plan_seconds)));
        let products = counted(repeat, "product", "products");
        report.line("time", format!("{}, the mean of {products}", seconds(each)));
        report.line("speed", format!("{} GFLOP/s", rounded(gflops)));
        report.keys(json!({
            "transpose": options.transpose,
            "vectors": x.cols,
            "plan": plan,
            "plan_seconds": plan_seconds,
            "repeat": repeat,
            "seconds": each,
            "gflops": gflops,
        }));
        options.placement.describe(&mut report)?;
        if let Some(path) = &options.output {
            report.write_vectors(path, &y)?;
        }
        Ok(report)
    }
}

fn time_offloaded<T: Scalar>(
    matrix: &GpuMatrix<T>,
    x: &Dense<T>,
    y: &mut Dense<T>,
    repeat: usize,
    threads: Threads,
) -> Result<f64> {
    let (offload, layout) = (Offload::new(matrix.clone(), threads)?, Layout::ColumnMajor);
    let product =
        || offload.multiply_add_many(T::one(), &x.values, T::zero(), &mut y.values, x.cols, layout);
    mean_seconds(repeat, product, || Ok(()))
}

/// The vectors go to the device before the timed products, and come back after them.
fn time_resident<T: Scalar>(
    matrix: &GpuMatrix<T>,
    x: &Dense<T>,
    y: &mut Dense<T>,
    repeat: usize,
    threads: Threads,
) -> Result<f64> {
    let gpu = Gpu::new(matrix.device(), y.rows, threads)?;
    let (of_columns, mut pairs) = (gpu.sibling(x.rows)?, Vec::new());
    for column in 0..x.cols {
        pairs.push((of_columns.vector()?, gpu.vector()?));
        of_columns.upload(x.column(column), &pairs[column].0);
    }
    let product = || {
        pairs.iter().for_each(|(x, y)| matrix.multiply(&gpu, x, y));
        Ok(())
    };
    let each = mean_seconds(repeat, product, || gpu.synchronize())?;
    for ((_, result), column) in pairs.iter().zip(y.values.chunks_mut(y.rows.max(1))) {
        gpu.download(result, column)?;
    }
    Ok(each)
}

/// The first product is not timed: it wakes the threads and maps y, or compiles the kernel.
fn mean_seconds(
    repeat: usize,
    mut product: impl FnMut() -> nearfar::Result<()>,
    wait: impl Fn() -> nearfar::Result<()>,
) -> Result<f64> {
    product().and_then(|()| wait())?;
    let started = Instant::now();
    (0..repeat).try_for_each(|_| product()).and_then(|()| wait())?;
    Ok(started.elapsed().as_secs_f64() / repeat as f64)
}

//! `nearfar spmv`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use nearfar::io::Dense;
use nearfar::{Device, Layout, Matrix, Scalar};
use serde_json::json;

use crate::arguments::{Compute, Placement, Storage};
use crate::input::{MatrixArgument, MatrixInput, VectorsInput, filled};
use crate::progress::Bar;
use crate::report::{Report, plan_object};
use crate::scalar::Job;
use crate::units::{counted, preview, rounded, seconds};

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
    placement: Placement,

    #[command(flatten)]
    compute: Compute,
}

impl Spmv {
    pub fn run(&self) -> Result<Report> {
        // This stops compiling when a device is added, so that none is silently ignored.
        let Device::Cpu = self.placement.device;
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
        let bar = Bar::new("multiplying");
        if options.transpose {
            a = a.view().transpose(threads)?;
        }
        let (rows, cols) = a.shape();
        report.fact("x", self.x.as_ref().map_or("ones", |x| &x.name));
        let x = match self.x {
            Some(x) => x.with_length("x", cols)?,
            None => filled(T::one(), cols, 1)?,
        };
        let mut y = filled(T::zero(), rows, x.cols)?;

        let started = Instant::now();
        let matrix = Matrix::with_options(&a, &options.storage.plan_options(threads))?;
        let plan_seconds = started.elapsed().as_secs_f64();
        drop(a);
        let entries = (matrix.nnz() + rows).max(1).saturating_mul(x.cols);
        let repeat = options.repeat.map_or((TIMED_ENTRIES / entries).clamp(3, 1000), usize::from);
        let each = time_products(&matrix, &x, &mut y, repeat)?;
        drop(bar);

        let operations = (matrix.nnz() * x.cols) as f64 * if T::IS_COMPLEX { 8.0 } else { 2.0 };
        let gflops = operations / each / 1e9;
        report.line(if options.transpose { "y = Aᵀx" } else { "y = Ax" }, preview(&y));
        report.line("plan", format!("{}, in {}", matrix.plan().summary(), seconds(plan_seconds)));
        let products = counted(repeat, "product", "products");
        report.line("time", format!("{}, the mean of {products}", seconds(each)));
        report.line("speed", format!("{} GFLOP/s", rounded(gflops)));
        report.keys(json!({
            "transpose": options.transpose,
            "vectors": x.cols,
            "plan": plan_object(matrix.plan()),
            "plan_seconds": plan_seconds,
            "repeat": repeat,
            "seconds": each,
            "gflops": gflops,
        }));
        if let Some(path) = &options.output {
            report.write_vectors(path, &y)?;
        }
        Ok(report)
    }
}

/// The mean seconds of a product. The first is not timed: it wakes the threads and maps y.
fn time_products<T: Scalar>(
    matrix: &Matrix<T>,
    x: &Dense<T>,
    y: &mut Dense<T>,
    repeat: usize,
) -> Result<f64> {
    let mut product =
        || matrix.multiply_many(&x.values, &mut y.values, x.cols, Layout::ColumnMajor);
    product()?;
    let started = Instant::now();
    (0..repeat).try_for_each(|_| product())?;
    Ok(started.elapsed().as_secs_f64() / repeat as f64)
}

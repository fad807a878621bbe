//! The speed of products and methods, against that of the device's memory.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use nearfar_core::{Result, Scalar, Threads};
use nearfar_sparse::{Csr, Format, Matrix, PlanOptions, tune};

use super::checks::random_values;
use crate::{Device, Method, PreconditionerKind, SolveError, SolveOptions, Solver, Step};

const TIME_EACH: Duration = Duration::from_millis(100);
/// A device reports its steps in groups of eight, so both counts are multiples of that.
const UNTIMED_STEPS: usize = 8;
const TIMED_STEPS: usize = 16;

/// Times work on one device.
pub struct Clock {
    device: Device,
    threads: Threads,
    /// The bytes a second that a copy within a GPU moves, or that the threads read from memory.
    pub bandwidth: f64,
}

/// The speed of y = A x.
#[non_exhaustive]
pub struct ProductTiming {
    /// The format that was used.
    pub format: Format,
    /// The time of one product.
    pub seconds: f64,
    /// The bytes that it must move each second, over the bandwidth.
    pub bandwidth_share: f64,
}

/// The speed of a method without a preconditioner.
#[non_exhaustive]
pub struct MethodTiming {
    /// The mean time of a step.
    pub seconds: f64,
    /// How many vectors the device could read in that time.
    pub vector_reads: f64,
}

impl Clock {
    /// Measures the device's bandwidth.
    pub fn new(device: Device, threads: Threads) -> Result<Self> {
        let bandwidth = match device.open()? {
            Some(gpu) => nearfar_cuda::tune::measure_bandwidth(&gpu)?,
            None => tune::measure_bandwidth(threads)?,
        };
        Ok(Self { device, threads, bandwidth })
    }

    /// The side of a cubic grid whose vectors overflow the device's caches.
    pub fn large_side(&self) -> usize {
        match self.device {
            Device::Cpu => 100,
            Device::Cuda(_) | Device::Team(_) => 160,
            #[cfg(feature = "emulator")]
            Device::Emulator(_) => 12,
        }
    }

    /// Times the product in a format, with x and y on the device.
    pub fn product<T: Scalar>(&self, a: &Csr<T>, format: Format) -> Result<ProductTiming> {
        let options = PlanOptions { format, threads: self.threads, ..PlanOptions::default() };
        let (format, bytes, seconds) = if let Some(gpu) = self.device.open()? {
            let trial = nearfar_cuda::tune::Trial::run(&gpu, a.view(), &options, TIME_EACH)?;
            (trial.plan.format, trial.plan.bytes_per_product, trial.seconds)
        } else {
            let (matrix, (rows, cols)) = (Matrix::with_options(a, &options)?, a.shape());
            let (x, mut y) = (random_values::<T>(cols), vec![T::zero(); rows]);
            let seconds = tune::seconds_per_call(TIME_EACH, || matrix.multiply(&x, &mut y))?;
            (matrix.plan().format, matrix.plan().bytes_per_product, seconds)
        };
        Ok(ProductTiming {
            format,
            seconds,
            bandwidth_share: bytes as f64 / seconds / self.bandwidth,
        })
    }

    /// Times steps in the middle of a solve, which leaves out its transfers and its compiling. It
    /// is `None` if the solve ends before them.
    pub fn method<T: Scalar>(&self, a: &Csr<T>, method: Method) -> Result<Option<MethodTiming>> {
        let (mut started, mut elapsed) = (Instant::now(), None);
        let last = UNTIMED_STEPS + TIMED_STEPS;
        let options = SolveOptions::default().rtol(0.0).max_iterations(last).callback(
            |Step { iteration, .. }| {
                if iteration == UNTIMED_STEPS {
                    started = Instant::now();
                } else if iteration == last {
                    elapsed = Some(started.elapsed());
                }
                ControlFlow::Continue(())
            },
        );
        let builder = Solver::builder().method(method).preconditioner(PreconditionerKind::None);
        let mut solver = builder.device(self.device).threads(self.threads).build(a)?;
        if let Err(SolveError::Input(error)) =
            solver.solve_with(&random_values(a.shape().0), options)
        {
            return Err(error);
        }
        Ok(elapsed.map(|elapsed| {
            let seconds = elapsed.as_secs_f64() / TIMED_STEPS as f64;
            let vector_reads = seconds * self.bandwidth / (a.shape().0 * size_of::<T>()) as f64;
            MethodTiming { seconds, vector_reads }
        }))
    }
}

//! Timing products against the device's copy bandwidth.

use std::time::{Duration, Instant};

use nearfar_core::{Backend, Result, Scalar, Threads};
use nearfar_sparse::tune::seconds_per_call_in_batches;
use nearfar_sparse::{CsrRef, Format, PlanOptions};

use crate::device::{Buffer, Stream};
use crate::{Device, Gpu, GpuMatrix, GpuPlan};

/// The formats that run on a GPU, with the planner's own choice first.
pub const FORMATS: [Format; 7] = {
    use Format::*;
    [Auto, Csr, Msr, Ell, Sell, BlockSell, Dia]
};

/// A copy of this size is several times a GPU's cache, which grows with its multiprocessors.
const COPY_BYTES_PER_MULTIPROCESSOR: usize = 4 << 20;

/// The bytes read and written in a second by a long copy within the device.
pub fn measure_bandwidth(device: &Device) -> Result<f64> {
    let properties = device.properties();
    let bytes =
        (COPY_BYTES_PER_MULTIPROCESSOR * properties.multiprocessors).min(properties.bytes / 8);
    let stream = Stream::new(device, Threads::ONE)?;
    let (from, to) = (stream.zeros(bytes)?, Buffer::new(device, bytes)?);
    let copy = |calls| {
        (0..calls).try_for_each(|_| stream.copy(&from, &to))?;
        stream.synchronize()
    };
    Ok(2.0 * bytes as f64 / seconds_per_call_in_batches(Duration::from_millis(200), copy)?)
}

/// One plan, timed with x and y on the device.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// Its layout.
    pub plan: GpuPlan,
    /// The time to plan the matrix and copy it to the device.
    pub plan_seconds: f64,
    /// The time of one product, in the fastest batch.
    pub seconds: f64,
    /// 10⁹ operations a second, at 2 for each entry.
    pub gflops: f64,
}

impl Trial {
    /// Plans `a`, and runs its product for about `budget`.
    pub fn run<T: Scalar>(
        device: &Device,
        a: CsrRef<'_, T>,
        options: &PlanOptions,
        budget: Duration,
    ) -> Result<Self> {
        let started = Instant::now();
        let matrix = GpuMatrix::new(device, a, options)?;
        let plan_seconds = started.elapsed().as_secs_f64();
        let gpu = Gpu::new(device, a.rows(), options.threads)?;
        let of_columns = gpu.sibling(a.cols())?;
        let (x, y) = (of_columns.vector()?, gpu.vector()?);
        of_columns.fill_random(&x, 0);
        let multiply = |calls| {
            (0..calls).for_each(|_| matrix.multiply(&gpu, &x, &y));
            gpu.synchronize()
        };
        // The first launch compiles the kernel.
        multiply(1)?;
        let seconds = seconds_per_call_in_batches(budget, multiply)?;
        let gflops = 2.0 * a.nnz() as f64 / seconds / 1e9;
        Ok(Self { plan: matrix.plan().clone(), plan_seconds, seconds, gflops })
    }

    /// [`GpuPlan::bytes_per_product`] a second, over [the bandwidth](measure_bandwidth). A matrix
    /// that stays in cache can exceed 1.
    pub fn bandwidth_share(&self, bandwidth: f64) -> f64 {
        self.plan.bytes_per_product as f64 / self.seconds / bandwidth
    }
}

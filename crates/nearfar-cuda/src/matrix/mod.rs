//! Matrices on a device.
//!
//! A matrix is a sum of layers: whole diagonals; the other entries as compressed rows or as slices;
//! and, for skewed matrices, the few long rows cut into pieces of equal length. `plan` picks them,
//! and each has a file that lays it out.

mod diagonals;
mod long_rows;
mod plan;
mod rows;
mod slices;

use std::marker::PhantomData;
use std::sync::Arc;

use bytemuck::Pod;
use nearfar_core::backend::{Number, ONE, Op, Term};
use nearfar_core::{Operator, Result, Scalar, Threads};
use nearfar_sparse::{CsrRef, PlanOptions};
pub use plan::GpuPlan;

use crate::abi::header;
use crate::backend::{Array, Layers, Product};
use crate::device::{Device, Properties, Stream};
use crate::kernels::Kernels;
use crate::{Gpu, GpuVector};

/// A sparse matrix of any shape on a GPU. Clones share its memory.
///
/// A product is queued on a backend of the same device whose length is the number of rows. Its x
/// comes from that backend or a [sibling](Gpu::sibling), and must not be y. A product panics if a
/// length or a device is wrong, and does nothing while the stop flag is up.
#[derive(Clone)]
pub struct GpuMatrix<T> {
    device: Device,
    layers: Arc<Layers>,
    /// The pieces of long rows, as the rows of a second matrix.
    pieces: Option<Arc<Layers>>,
    plan: GpuPlan,
    entries: PhantomData<T>,
}

impl<T: Scalar> GpuMatrix<T> {
    /// Plans `a` and copies it to the device. Of the options, it heeds the format, the threads and
    /// half storage.
    pub fn new<'a>(
        device: &Device,
        a: impl Into<CsrRef<'a, T>>,
        options: &PlanOptions,
    ) -> Result<Self> {
        let (kernels, threads) = (Kernels::of::<T>()?, options.threads);
        let mut stream = Stream::new(device, threads)?;
        let (layers, pieces, plan) = plan::lay_out(a.into(), options, kernels, &mut stream)?;
        // Products run on other streams.
        stream.synchronize()?;
        let (layers, pieces) = (Arc::new(layers), pieces.map(Arc::new));
        Ok(Self { device: device.clone(), layers, pieces, plan, entries: PhantomData })
    }

    /// The numbers of rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.layers.rows(), self.layers.cols())
    }

    /// What the planner chose, and why.
    pub fn plan(&self) -> &GpuPlan {
        &self.plan
    }

    /// Where it is.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// y = A x.
    pub fn multiply(&self, gpu: &Gpu<T>, x: &GpuVector<T>, y: &GpuVector<T>) {
        self.product_then(gpu, ONE * x, None, y, &[]);
    }

    /// y += A x.
    pub fn multiply_add(&self, gpu: &Gpu<T>, x: &GpuVector<T>, y: &GpuVector<T>) {
        self.product_then(gpu, ONE * x, Some(ONE * y), y, &[]);
    }

    /// y = b − A x, where b may be y.
    pub fn residual(&self, gpu: &Gpu<T>, b: &GpuVector<T>, x: &GpuVector<T>, y: &GpuVector<T>) {
        self.product_then(gpu, -ONE * x, Some(ONE * b), y, &[]);
    }

    /// y = A `x` + `addend`, and then the pass `after`, which must not write x, in one sweep.
    pub fn product_then(
        &self,
        gpu: &Gpu<T>,
        x: Term<'_, GpuVector<T>>,
        addend: Option<Term<'_, GpuVector<T>>>,
        y: &GpuVector<T>,
        after: &[Op<'_, GpuVector<T>>],
    ) {
        assert!(*gpu.device() == self.device, "the matrix is on another device");
        let (alpha, x): (Number, _) = (x.coefficient, x.vector);
        let product = Product { layers: &self.layers, alpha, x, addend, y };
        gpu.product_then(self.pieces.as_ref(), product, after);
    }
}

impl<T: Scalar> Operator<Gpu<T>> for GpuMatrix<T> {
    fn dimension(&self) -> usize {
        self.layers.rows()
    }

    fn apply(&self, gpu: &Gpu<T>, x: &GpuVector<T>, y: &GpuVector<T>) {
        self.multiply(gpu, x, y);
    }

    fn apply_then(
        &self,
        gpu: &Gpu<T>,
        x: &GpuVector<T>,
        y: &GpuVector<T>,
        after: &[Op<'_, GpuVector<T>>],
    ) {
        self.product_then(gpu, ONE * x, None, y, after);
    }
}

/// Layers on their way to the device.
struct Builder<'a> {
    layers: Layers,
    kernels: &'static Kernels,
    stream: &'a mut Stream,
    threads: Threads,
}

impl<'a> Builder<'a> {
    /// A matrix of zeros.
    fn new(
        shape: (usize, usize),
        kernels: &'static Kernels,
        stream: &'a mut Stream,
        threads: Threads,
    ) -> Self {
        let layers =
            Layers { kernel: &kernels.diagonals, header: [0; _], arrays: Default::default() };
        let mut builder = Self { layers, kernels, stream, threads };
        builder.set(header::ROWS, shape.0);
        builder.set(header::COLS, shape.1);
        builder.cut_tiles(crate::abi::BLOCK as usize);
        builder
    }

    fn device(&self) -> &Properties {
        self.stream.device().properties()
    }

    fn set(&mut self, word: usize, value: usize) {
        self.layers.header[word] = value as u64;
    }

    /// Sets the rows of a tile to a multiple of `step`, and returns them.
    fn cut_tiles(&mut self, step: usize) -> usize {
        let tile_rows = crate::backend::tile_rows(self.layers.rows(), step, self.device());
        self.set(header::TILE_ROWS, tile_rows);
        tile_rows
    }

    fn upload(&mut self, array: Array, values: &[impl Pod]) -> Result<()> {
        self.layers.arrays[array as usize] = Some(self.stream.buffer_of(values)?);
        Ok(())
    }
}

/// The mark of a stored place that holds no entry: −0.
fn hole<T: Scalar>() -> T {
    -T::zero()
}

/// An entry as it is stored among holes. The sum turns −0 into 0.
fn stored<T: Scalar>(value: T) -> T {
    value + T::zero()
}

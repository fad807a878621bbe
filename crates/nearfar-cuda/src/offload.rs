//! A matrix on a device for vectors on the host.

use std::sync::Mutex;

use nearfar_core::backend::{Limits, Number};
use nearfar_core::{Backend, Cpu, Error, HostVector, Operator, Result, Scalar, Threads};
use nearfar_sparse::Layout;

use crate::device::lock;
use crate::{Gpu, GpuMatrix, GpuVector};

/// A [`GpuMatrix`] with a stream of its own, whose products are done when they return. For host
/// vectors, x goes in and y comes out through pinned memory on each call.
pub struct Offload<T> {
    matrix: GpuMatrix<T>,
    /// Calls from several threads take turns.
    workspace: Mutex<Workspace<T>>,
}

struct Workspace<T> {
    gpu: Gpu<T>,
    x: GpuVector<T>,
    y: GpuVector<T>,
}

impl<T: Scalar> Offload<T> {
    /// Allocates x and y on the matrix's device. `threads` share the host's side of transfers.
    pub fn new(matrix: GpuMatrix<T>, threads: Threads) -> Result<Self> {
        let (rows, cols) = matrix.shape();
        let gpu = Gpu::new(matrix.device(), rows, threads)?;
        let (x, y) = (gpu.sibling(cols)?.vector()?, gpu.vector()?);
        Ok(Self { matrix, workspace: Mutex::new(Workspace { gpu, x, y }) })
    }

    /// The matrix.
    pub fn matrix(&self) -> &GpuMatrix<T> {
        &self.matrix
    }

    /// y = A x.
    pub fn multiply(&self, x: &[T], y: &mut [T]) -> Result<()> {
        self.multiply_add(T::one(), x, T::zero(), y)
    }

    /// y = αAx + βy. If β is 0, y is not read.
    pub fn multiply_add(&self, alpha: T, x: &[T], beta: T, y: &mut [T]) -> Result<()> {
        self.check_lengths(x.len(), y.len())?;
        let workspace = lock(&self.workspace);
        workspace.gpu.upload(x, &workspace.x);
        if !beta.is_zero() {
            workspace.gpu.upload(y, &workspace.y);
        }
        self.queue(&workspace.gpu, alpha, &workspace.x, beta, &workspace.y);
        recovering(&workspace.gpu, workspace.gpu.download(&workspace.y, y))
    }

    /// Y = αAX + βY for `count` vectors, one at a time. If β is 0, Y is not read.
    pub fn multiply_add_many(
        &self,
        alpha: T,
        x: &[T],
        beta: T,
        y: &mut [T],
        count: usize,
        layout: Layout,
    ) -> Result<()> {
        let multiply = |x: &[T], y: &mut [T]| self.multiply_add(alpha, x, beta, y);
        layout.one_at_a_time(self.matrix.shape(), x, y, count, multiply)
    }

    /// y = αAx + βy for vectors on the device, with no copy. Other streams must be done with them.
    pub fn multiply_add_on_device(
        &self,
        alpha: T,
        x: &GpuVector<T>,
        beta: T,
        y: &GpuVector<T>,
    ) -> Result<()> {
        self.check_lengths(x.dimension(), y.dimension())?;
        if [x, y].iter().any(|vector| vector.buffer().device() != self.matrix.device()) {
            return Err(Error::Invalid("x and y must be on the matrix's device".into()));
        }
        if x.buffer().overlaps(y.buffer()) {
            return Err(Error::Invalid("x and y must not share memory".into()));
        }
        let gpu = &lock(&self.workspace).gpu;
        self.queue(gpu, alpha, x, beta, y);
        recovering(gpu, gpu.synchronize())
    }

    fn check_lengths(&self, x: usize, y: usize) -> Result<()> {
        let (rows, cols) = self.matrix.shape();
        Error::check_length("x", cols, x).and(Error::check_length("y", rows, y))
    }

    fn queue(&self, gpu: &Gpu<T>, alpha: T, x: &GpuVector<T>, beta: T, y: &GpuVector<T>) {
        let [alpha, beta] = [alpha, beta].map(|factor| Number::constant(factor.real()));
        self.matrix.product_then(gpu, alpha * x, Some(beta * y), y, &[]);
    }
}

/// Lowers the stop flag after a failure, or the next product would silently do nothing.
fn recovering<T: Scalar>(gpu: &Gpu<T>, outcome: Result<()>) -> Result<()> {
    outcome.inspect_err(|_| gpu.watch(Limits::NONE))
}

impl<T: Scalar> Operator<Cpu<T>> for Offload<T> {
    fn dimension(&self) -> usize {
        self.matrix.shape().0
    }

    fn apply(&self, cpu: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        if let Err(error) = self.multiply(&x.read(), &mut y.write()) {
            cpu.fail(error);
        }
    }
}

//! One device's part in a product over ranks.

use std::sync::Arc;
use std::time::Instant;

use nearfar_core::{Backend, Comm, Operator, Result, Scalar, memory};
use nearfar_cuda::{Gpu, GpuMatrix, GpuVector, JoinedOnGpu, Offload};
use nearfar_dist::{Border, Cuts, HostCrossing, Routes};
use nearfar_sparse::{CsrRef, Matrix, PlanOptions};

use crate::Device;

pub(super) struct Piece<T> {
    local: Local<T>,
    pub crossing: Arc<HostCrossing<T>>,
    pub routes: Routes,
    pub rows: usize,
    pub nnz: usize,
    /// The plan of the local part, in one line.
    pub summary: String,
}

enum Local<T> {
    Host(Box<Matrix<T>>),
    /// With a resident copy of the vectors, unless it is offloaded.
    Gpu(Box<Offload<T>>, Option<Box<Resident<T>>>),
}

struct Resident<T> {
    gpu: Gpu<T>,
    a: JoinedOnGpu<T, GpuMatrix<T>>,
    x: GpuVector<T>,
    y: GpuVector<T>,
}

impl<T: Scalar> Piece<T> {
    /// This rank has these `rows`, and `columns` entries of x.
    pub fn new(
        comm: &Comm,
        rows: CsrRef<'_, T>,
        columns: usize,
        device: Device,
        offload: bool,
        plan: &PlanOptions,
    ) -> Result<Self> {
        let (local, border) = Border::split(comm, &Cuts::of(comm, columns)?, rows, plan.threads)?;
        let crossing = border.crossing(None, &|value| value)?;
        let (summary, local) = match device.open()? {
            None => {
                let matrix = Matrix::with_options(&local, plan)?;
                (matrix.plan().summary(), Local::Host(matrix.into()))
            }
            Some(device) => {
                let matrix = GpuMatrix::new(&device, &local, plan)?;
                let resident = || -> Result<_> {
                    let gpu = Gpu::among(comm, &device, rows.rows(), plan.threads)?;
                    let a = JoinedOnGpu::new(&gpu, matrix.clone(), &crossing, plan.threads)?;
                    let (x, y) = (gpu.sibling(columns)?.vector()?, gpu.vector()?);
                    Ok(Box::new(Resident { gpu, a, x, y }))
                };
                let resident = (!offload).then(resident).transpose()?;
                let summary = matrix.plan().summary();
                (summary, Local::Gpu(Offload::new(matrix, plan.threads)?.into(), resident))
            }
        };
        let (routes, crossing) = (crossing.routes.clone(), crossing.on_host(plan)?);
        Ok(Self { local, crossing, routes, rows: rows.rows(), nnz: rows.nnz(), summary })
    }

    pub fn multiply(&self, x: &[T], y: &mut [T]) -> Result<()> {
        match &self.local {
            Local::Host(matrix) => self.crossing.multiply(x, y, |x, y| matrix.multiply(x, y)),
            Local::Gpu(matrix, None) => self.crossing.multiply(x, y, |x, y| matrix.multiply(x, y)),
            Local::Gpu(_, Some(resident)) => {
                resident.gpu.upload(x, &resident.x);
                resident.a.apply(&resident.gpu, &resident.x, &resident.y);
                resident.gpu.download(&resident.y, y)
            }
        }
    }

    /// The mean seconds of a product, with the vectors where a solve would keep them.
    pub fn time(&self, x: &[T], repeat: usize) -> Result<f64> {
        let mut y = memory::zeroed(self.rows)?;
        // The first product wakes the threads and maps y, or compiles the kernel.
        self.multiply(x, &mut y)?;
        self.routes.comm().total(0)?;
        let started = Instant::now();
        if let Local::Gpu(_, Some(resident)) = &self.local {
            (0..repeat).for_each(|_| resident.a.apply(&resident.gpu, &resident.x, &resident.y));
            resident.gpu.synchronize()?;
        } else {
            (0..repeat).try_for_each(|_| self.multiply(x, &mut y))?;
        }
        Ok(started.elapsed().as_secs_f64() / repeat as f64)
    }

    /// The mean seconds of the local product alone.
    pub fn time_local(&self, x: &[T], repeat: usize) -> Result<f64> {
        let (mut y, started) = (memory::zeroed(self.rows)?, Instant::now());
        match &self.local {
            Local::Host(matrix) => (0..repeat).try_for_each(|_| matrix.multiply(x, &mut y))?,
            Local::Gpu(matrix, None) => (0..repeat).try_for_each(|_| matrix.multiply(x, &mut y))?,
            Local::Gpu(matrix, Some(resident)) => {
                let Resident { gpu, x, y, .. } = &**resident;
                (0..repeat).for_each(|_| matrix.matrix().multiply(gpu, x, y));
                gpu.synchronize()?;
            }
        }
        Ok(started.elapsed().as_secs_f64() / repeat as f64)
    }
}

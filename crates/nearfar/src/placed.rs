//! A planned matrix whose device is known only at run time, as in the Python and C interfaces.

use std::sync::Arc;

use nearfar_core::{Result, Scalar};
use nearfar_cuda::Offload;
use nearfar_sparse::{CsrRef, Layout, Matrix, PlanOptions};

use crate::{Device, DeviceMatrix, Operand, TeamMatrix};

/// A matrix, planned for its device.
pub enum Planned<T> {
    /// On the CPU.
    Host(Arc<Matrix<T>>),
    /// On one GPU.
    Device(Box<DeviceMatrix<T>>),
    /// On several devices.
    Team(Box<TeamMatrix<T>>),
}

/// What multiplies by a matrix or by its transpose.
pub enum Oriented<'a, T> {
    /// On the CPU.
    Host(&'a Matrix<T>),
    /// On one GPU.
    Device(&'a Offload<T>),
    /// On several devices.
    Team(&'a TeamMatrix<T>),
}

impl<T: Scalar> Planned<T> {
    /// Plans `a` for `device`.
    pub fn new(a: CsrRef<'_, T>, device: Device, options: &PlanOptions) -> Result<Self> {
        Ok(match device {
            Device::Cpu => Self::Host(Matrix::with_options(a, options)?.into()),
            Device::Team(_) => Self::Team(TeamMatrix::new(a, device, options)?.into()),
            gpu => Self::Device(DeviceMatrix::new(a, gpu, options)?.into()),
        })
    }

    /// A matrix with this plan and the values of `a`, which must have the same pattern.
    pub fn with_values(&self, a: CsrRef<'_, T>) -> Result<Self> {
        Ok(match self {
            Self::Host(old) => Self::Host(old.with_values(a)?.into()),
            Self::Device(old) => Self::Device(old.with_values(a)?.into()),
            Self::Team(old) => Self::Team(old.with_values(a)?.into()),
        })
    }

    /// The matrix on the host.
    pub fn host(&self) -> &Matrix<T> {
        match self {
            Self::Host(matrix) => matrix,
            Self::Device(matrix) => matrix.host(),
            Self::Team(matrix) => matrix.host(),
        }
    }

    /// The matrix as a solver takes it.
    pub fn operand(&self) -> Operand<'_, T> {
        match self {
            Self::Host(matrix) => matrix.into(),
            Self::Device(matrix) => Operand::OnDevice(matrix),
            Self::Team(matrix) => matrix.host().into(),
        }
    }

    /// The transpose is planned at its first use.
    pub fn oriented(&self, transposed: bool) -> Result<Oriented<'_, T>> {
        Ok(match (self, transposed) {
            (Self::Host(matrix), false) => Oriented::Host(matrix),
            (Self::Host(matrix), true) => Oriented::Host(matrix.transpose()?),
            (Self::Device(matrix), false) => Oriented::Device(matrix.products()),
            (Self::Device(matrix), true) => Oriented::Device(matrix.transposed_products()?),
            (Self::Team(matrix), false) => Oriented::Team(matrix),
            (Self::Team(matrix), true) => Oriented::Team(matrix.transpose()?),
        })
    }
}

impl<T: Scalar> Oriented<'_, T> {
    /// Y = αAX + βY for `count` vectors on the host. If β is 0, Y is not read.
    pub fn multiply_add_many(
        &self,
        alpha: T,
        x: &[T],
        beta: T,
        y: &mut [T],
        count: usize,
        layout: Layout,
    ) -> Result<()> {
        match self {
            Self::Host(a) => a.multiply_add_many(alpha, x, beta, y, count, layout),
            Self::Device(a) => a.multiply_add_many(alpha, x, beta, y, count, layout),
            Self::Team(a) => a.multiply_add_many(alpha, x, beta, y, count, layout),
        }
    }
}

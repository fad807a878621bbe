//! A GPU as the home of the matrices that preconditioners build, and of multigrid's levels.

use nearfar_core::backend::{Number, ONE, Op};
use nearfar_core::{Backend, Result, Scalar};
use nearfar_dist::Crossing;
use nearfar_solvers::amg::LevelBackend;
use nearfar_solvers::{MatrixBackend, Stored};
use nearfar_sparse::{CsrRef, PlanOptions};

use crate::{Gpu, GpuMatrix, GpuVector, JoinedOnGpu};

impl<T: Scalar> MatrixBackend for Gpu<T> {
    fn load(&self, a: CsrRef<'_, T>, options: &PlanOptions) -> Result<Stored<Self>> {
        // A device takes many more products in the time of planning than the host does.
        let options = PlanOptions { expected_products: None, ..*options };
        Ok(Box::new(GpuMatrix::new(self.device(), a, &options)?))
    }

    fn join(
        &self,
        local: Stored<Self>,
        crossing: &Crossing<T>,
        options: &PlanOptions,
    ) -> Result<Stored<Self>> {
        Ok(match crossing.is_empty() {
            true => local,
            false => Box::new(JoinedOnGpu::new(self, local, crossing, options.threads)?),
        })
    }
}

impl<T: Scalar, U: Scalar> LevelBackend<Gpu<T>> for Gpu<U> {
    fn beside(outer: &Gpu<T>, dimension: usize) -> Result<Self> {
        outer.sibling(dimension)
    }

    fn copy_in(
        &self,
        outer: &Gpu<T>,
        from: &GpuVector<T>,
        into: &GpuVector<U>,
        after: &[Op<'_, GpuVector<U>>],
    ) {
        outer.convert(ONE, from, into);
        self.pass(after);
    }

    fn copy_out(
        &self,
        outer: &Gpu<T>,
        factor: f64,
        from: &GpuVector<U>,
        into: &GpuVector<T>,
        after: &[Op<'_, GpuVector<T>>],
    ) {
        self.convert(Number::constant(factor), from, into);
        outer.pass(after);
    }
}

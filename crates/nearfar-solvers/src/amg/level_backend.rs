//! What a multigrid cycle needs of the hardware, beyond storing matrices.

use nearfar_core::backend::Op;
use nearfar_core::{Backend, Cpu, HostVector, Result, Scalar};

use crate::MatrixBackend;

/// The fewest rows of a level that repay a thread. Restriction sums several entries into each.
const ROWS_PER_THREAD: usize = 1024;

/// A backend for one level under a solve on `Outer`. Its scalars may be less precise.
pub trait LevelBackend<Outer: Backend>: MatrixBackend {
    /// A backend on the same hardware as `outer`, whose work runs in order with that of `outer`.
    fn beside(outer: &Outer, dimension: usize) -> Result<Self>;

    /// `into` = `from`, and then the pass `after`.
    fn copy_in(
        &self,
        outer: &Outer,
        from: &Outer::Vector,
        into: &Self::Vector,
        after: &[Op<'_, Self::Vector>],
    );

    /// `into` = `factor` · `from`, and then the pass `after` on `outer`.
    fn copy_out(
        &self,
        outer: &Outer,
        factor: f64,
        from: &Self::Vector,
        into: &Outer::Vector,
        after: &[Op<'_, Outer::Vector>],
    );
}

impl<T: Scalar, U: Scalar> LevelBackend<Cpu<T>> for Cpu<U> {
    fn beside(outer: &Cpu<T>, dimension: usize) -> Result<Self> {
        Ok(Self::among(
            outer.comm(),
            dimension,
            outer.threads().at_most(dimension / ROWS_PER_THREAD),
            outer.isa(),
        ))
    }

    fn copy_in(
        &self,
        _: &Cpu<T>,
        from: &HostVector<T>,
        into: &HostVector<U>,
        after: &[Op<'_, HostVector<U>>],
    ) {
        convert(self, 1.0, from, into, after);
    }

    fn copy_out(
        &self,
        outer: &Cpu<T>,
        factor: f64,
        from: &HostVector<U>,
        into: &HostVector<T>,
        after: &[Op<'_, HostVector<T>>],
    ) {
        convert(outer, factor, from, into, after);
    }
}

fn convert<T: Scalar, U: Scalar>(
    cpu: &Cpu<U>,
    factor: f64,
    from: &HostVector<T>,
    into: &HostVector<U>,
    after: &[Op<'_, HostVector<U>>],
) {
    let (from, isa) = (&*from.read(), cpu.isa());
    let fill = |start: usize, into: &mut [U]| {
        nearfar_core::with_simd!(isa, simd => for (into, from) in into.iter_mut().zip(&from[start..]) {
            *into = U::from_complex(from.to_complex().scale(factor));
        });
    };
    cpu.fill_then(into, &fill, after);
}

//! Backends that can hold matrices which a preconditioner has built.

use std::any::Any;
use std::sync::Arc;

use nearfar_core::backend::Op;
use nearfar_core::{Backend, Cpu, HostVector, Operator, Result, Scalar};
use nearfar_dist::Crossing;
use nearfar_sparse::{Csr, CsrRef, Matrix, PlanOptions};

use crate::Joined;
use crate::amg::Merging;

/// A matrix on a backend, with a row for each entry of that backend's vectors.
///
/// Unlike other operators it may be rectangular: x then belongs to a backend of another length.
pub type Stored<B> = Box<dyn StoredOperator<B>>;

/// An operator whose type its backend can recover.
pub trait StoredOperator<B: Backend>: Operator<B> + Any + Send {}

impl<B: Backend, A: Operator<B> + Any + Send> StoredOperator<B> for A {}

/// A backend that can store matrices.
pub trait MatrixBackend: Backend + Sized {
    /// Stores a matrix, in the same numbering.
    fn load(&self, a: CsrRef<'_, Self::Scalar>, options: &PlanOptions) -> Result<Stored<Self>>;

    /// [`load`](Self::load), for new values on the pattern that `old` was loaded from.
    fn reload(
        &self,
        old: Stored<Self>,
        a: CsrRef<'_, Self::Scalar>,
        options: &PlanOptions,
    ) -> Result<Stored<Self>> {
        drop(old);
        self.load(a, options)
    }

    /// The sum of a `local` matrix and the terms that cross between ranks.
    fn join(
        &self,
        local: Stored<Self>,
        crossing: &Crossing<Self::Scalar>,
        options: &PlanOptions,
    ) -> Result<Stored<Self>>;

    /// Stores the map that sums the unknowns of each aggregate, and its transpose, within this rank.
    fn load_merging(
        &self,
        merging: &Arc<Merging>,
        options: &PlanOptions,
    ) -> Result<[Stored<Self>; 2]> {
        let sum: Csr<Self::Scalar> = merging.own_members(options.threads)?;
        let spread = sum.view().transpose(options.threads)?;
        Ok([self.load(sum.view(), options)?, self.load(spread.view(), options)?])
    }
}

impl<T: Scalar> MatrixBackend for Cpu<T> {
    fn load(&self, a: CsrRef<'_, T>, options: &PlanOptions) -> Result<Stored<Self>> {
        let options = PlanOptions { reorder: Some(false), isa: self.isa(), ..*options };
        Ok(Box::new(Matrix::with_options(a, &options)?))
    }

    fn reload(
        &self,
        old: Stored<Self>,
        a: CsrRef<'_, T>,
        options: &PlanOptions,
    ) -> Result<Stored<Self>> {
        let joined = (old as Box<dyn Any>).downcast::<Joined<T, Stored<Self>>>();
        match joined.map_or_else(|local| local, |joined| joined.local).downcast::<Matrix<T>>() {
            Ok(old) => Ok(Box::new(old.with_values(a)?)),
            Err(_) => self.load(a, options),
        }
    }

    fn join(
        &self,
        local: Stored<Self>,
        crossing: &Crossing<T>,
        options: &PlanOptions,
    ) -> Result<Stored<Self>> {
        Ok(match crossing.is_empty() {
            true => local,
            false => Box::new(Joined { local, crossing: crossing.on_host(options)? }),
        })
    }

    /// On the host these need no values, and no copy of the indices.
    fn load_merging(&self, merging: &Arc<Merging>, _: &PlanOptions) -> Result<[Stored<Self>; 2]> {
        let (to_sum, to_spread) = (Arc::clone(merging), Arc::clone(merging));
        let sum = move |start: usize, x: &[T], y: &mut [T]| {
            for (y, aggregate) in y.iter_mut().zip(to_sum.coarse.start + start..) {
                let members = to_sum.members.view().row(aggregate).0;
                *y = members.iter().map(|&member| own_entry(x, to_sum.fine.start, member)).sum();
            }
        };
        let spread = move |start: usize, x: &[T], y: &mut [T]| {
            for (y, &target) in y.iter_mut().zip(&to_spread.targets[to_spread.fine.start + start..])
            {
                *y = own_entry(x, to_spread.coarse.start, target);
            }
        };
        let (coarse, fine) = (merging.coarse.len(), merging.fine.len());
        Ok([Box::new(ByParts(coarse, sum)), Box::new(ByParts(fine, spread))])
    }
}

/// The entry at a place, where x starts at the place `first`; 0 for a ghost or for none.
#[inline(always)]
fn own_entry<T: Scalar>(x: &[T], first: usize, place: u32) -> T {
    x.get((place as usize).wrapping_sub(first)).copied().unwrap_or(T::zero())
}

/// An operator with so many rows, given by a rule `(start, x, part of y)`.
struct ByParts<F>(usize, F);

impl<T: Scalar, F: Fn(usize, &[T], &mut [T]) + Sync> Operator<Cpu<T>> for ByParts<F> {
    fn dimension(&self) -> usize {
        self.0
    }

    fn apply(&self, cpu: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        self.apply_then(cpu, x, y, &[]);
    }

    fn apply_then(
        &self,
        cpu: &Cpu<T>,
        x: &HostVector<T>,
        y: &HostVector<T>,
        after: &[Op<'_, HostVector<T>>],
    ) {
        let x = &*x.read();
        cpu.fill_then(y, &|start, y| self.1(start, x, y), after);
    }
}

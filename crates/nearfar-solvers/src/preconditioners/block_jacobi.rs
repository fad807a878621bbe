//! Block Jacobi: the inverse of small dense blocks on the diagonal, stored as a matrix so that it
//! runs on any backend.

use nearfar_core::backend::Op;
use nearfar_core::threads::ranges;
use nearfar_core::{Backend, Error, Operator, Preconditioner, Result, Scalar, Threads, memory};
use nearfar_sparse::{Csr, CsrRef, Permutation, PlanOptions};

use crate::{MatrixBackend, Stored};

/// Blocks in one task.
const TASK: usize = 512;

/// The inverse of the block diagonal of A.
pub struct BlockJacobi<B: Backend>(Stored<B>);

impl<B: MatrixBackend> BlockJacobi<B> {
    /// Inverts the blocks of `block` consecutive unknowns, of which the last may be smaller. It
    /// then works in the numbering that `ordering` gives.
    pub fn new(
        backend: &B,
        a: CsrRef<'_, B::Scalar>,
        block: usize,
        ordering: Option<&Permutation>,
        threads: Threads,
    ) -> Result<Self> {
        let mut inverse = inverse_blocks(a, block, threads)?;
        if let Some(ordering) = ordering {
            inverse = ordering.apply_to(inverse.view(), threads)?;
        }
        backend.load(inverse.view(), &PlanOptions { threads, ..Default::default() }).map(Self)
    }
}

fn inverse_blocks<T: Scalar>(a: CsrRef<'_, T>, block: usize, threads: Threads) -> Result<Csr<T>> {
    let span = |row: usize| row / block * block..a.rows().min((row / block + 1) * block);
    let mut inverses = memory::zeroed::<T>(a.rows() * block)?;
    let tasks = inverses.chunks_mut(TASK * block * block).zip(ranges(a.rows(), TASK * block));
    let outcomes = threads.map(tasks, |(inverses, rows)| {
        let mut dense = vec![T::zero(); block * block];
        for (inverse, first) in inverses.chunks_mut(block * block).zip(rows.step_by(block)) {
            dense.fill(T::zero());
            for (dense, row) in dense.chunks_mut(block).zip(span(first)) {
                let inside = a.entries(row).filter(|(column, _)| span(first).contains(column));
                inside.for_each(|(column, value)| dense[column - first] = value);
            }
            if !invert(&mut dense, inverse, block) {
                let (start, last) = (first, span(first).end - 1);
                return Err(Error::Singular(format!(
                    "the diagonal block of rows {start} to {last} (counting from 0) is singular; use \
                     another block_size or another preconditioner"
                )));
            }
        }
        Ok(())
    });
    outcomes.into_iter().collect::<Result<()>>()?;
    let fill = |row: usize, columns: &mut [u32], values: &mut [T]| {
        columns.iter_mut().zip(span(row)).for_each(|(slot, column)| *slot = column as u32);
        values.copy_from_slice(&inverses[row * block..][..values.len()]);
    };
    Csr::from_rows(a.shape(), threads, |row| span(row).len(), fill)
}

/// Gauss–Jordan elimination with row pivoting, on as many rows of length `stride` as `inverse` has.
/// It starts as zeros. Returns whether the inverse is finite.
fn invert<T: Scalar>(a: &mut [T], inverse: &mut [T], stride: usize) -> bool {
    let size = inverse.len() / stride;
    (0..size).for_each(|i| inverse[i * stride + i] = T::one());
    for k in 0..size {
        let entry = |i: &usize| a[i * stride + k].modulus();
        let best = (k..size).max_by(|i, j| entry(i).total_cmp(&entry(j))).unwrap_or(k);
        let scale = a[best * stride + k].reciprocal();
        for matrix in [&mut *a, &mut *inverse] {
            (0..size).for_each(|j| matrix.swap(k * stride + j, best * stride + j));
            matrix[k * stride..][..size].iter_mut().for_each(|value| *value *= scale);
        }
        for i in (0..size).filter(|&i| i != k) {
            let factor = a[i * stride + k];
            for matrix in [&mut *a, &mut *inverse] {
                (0..size).for_each(|j| matrix[i * stride + j] -= factor * matrix[k * stride + j]);
            }
        }
    }
    inverse.iter().all(|value| value.is_finite())
}

impl<B: Backend> Operator<B> for BlockJacobi<B> {
    fn dimension(&self) -> usize {
        self.0.dimension()
    }

    fn apply(&self, backend: &B, r: &B::Vector, z: &B::Vector) {
        self.0.apply(backend, r, z);
    }

    fn apply_then(&self, backend: &B, r: &B::Vector, z: &B::Vector, after: &[Op<'_, B::Vector>]) {
        self.0.apply_then(backend, r, z, after);
    }
}

impl<B: Backend> Preconditioner<B> for BlockJacobi<B> {
    fn has_inverse_scale(&self) -> bool {
        true
    }
}

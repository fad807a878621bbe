//! The triple product Pᴴ A P.

use std::ops::Range;

use nearfar_core::simd::{prefetch, prefetch_far};
use nearfar_core::{Error, Result, Scalar, Threads};

use super::{Accumulator, Csr, CsrRef, RowWriter};

/// The rows of an aggregate are scattered, so each is asked for this many rows ahead.
const ROWS_AHEAD: usize = 16;

impl<T: Scalar> CsrRef<'_, T> {
    /// Pᴴ A P for this matrix A, given P and its [`transpose`](Self::transpose).
    ///
    /// The entries of P come in whole groups of `group` adjacent columns, which are worked on as
    /// one. A group of rows of PᴴA is made and used at once, so that product is never stored.
    pub fn galerkin(
        self,
        p: Self,
        transposed: Self,
        group: usize,
        threads: Threads,
    ) -> Result<Csr<T>> {
        let (fine, coarse) = p.shape();
        let fits = self.shape() == (fine, fine) && transposed.shape() == (coarse, fine);
        if !fits || !coarse.is_multiple_of(group) {
            return Err(Error::Invalid("the shapes in a Galerkin product do not match".into()));
        }
        let product = Product { a: self, p, transposed, group };
        let groups = |rows: Range<usize>| rows.start / group..rows.end / group;
        let tasks = transposed.tasks().into_iter().map(groups).collect();
        Csr::from_tasks(coarse, tasks, threads, |task, writer| match group {
            1 => product.write::<1, 1>(task, writer),
            2 => product.write::<2, 4>(task, writer),
            3 => product.write::<3, 9>(task, writer),
            6 => product.write::<6, 36>(task, writer),
            _ => product.write::<0, 0>(task, writer),
        })
    }

    /// Pᵀ A P for a P of zeros and ones, which sums rows and columns. Row i of `members` has the
    /// rows that are summed into i, and `targets` gives that i for each, or `u32::MAX` for none.
    pub fn merge(
        self,
        members: CsrRef<'_, f32>,
        targets: &[u32],
        threads: Threads,
    ) -> Result<Csr<T>> {
        let count = members.rows();
        Csr::from_tasks(count, members.tasks(), threads, |task, writer| {
            let mut sums = Accumulator::<T>::new(1);
            for merged in task {
                let (rows, later) =
                    (members.row(merged).0, &members.columns[members.offsets[merged]..]);
                sums.sum_row(self.entries_in(rows), |sums| {
                    for (at, &row) in rows.iter().enumerate() {
                        self.prefetch_listed(&later[at..]);
                        for (column, value) in self.entries(row as usize) {
                            sums.at::<1>(targets[column].min(count as u32))[0] += value;
                        }
                    }
                });
                let kept = sums.sorted().filter(|&(column, _)| column < count);
                kept.for_each(|(column, sum)| writer.push(column, sum[0]));
                writer.end_row();
            }
        })
    }

    /// Asks the cache for what a walk over these rows will soon need.
    #[inline(always)]
    fn prefetch_listed(self, rows: &[u32]) {
        if let Some(&far) = rows.get(2 * ROWS_AHEAD) {
            prefetch(&self.offsets[far as usize]);
            let (columns, values) = self.row(rows[ROWS_AHEAD] as usize);
            columns
                .iter()
                .step_by(16)
                .take(8)
                .chain(columns.last())
                .for_each(|line| prefetch_far(line));
            values
                .iter()
                .step_by(64 / size_of::<T>())
                .take(16)
                .chain(values.last())
                .for_each(|line| prefetch_far(line));
        }
    }

    fn entries_in(self, rows: &[u32]) -> usize {
        rows.iter().map(|&row| self.offsets[row as usize + 1] - self.offsets[row as usize]).sum()
    }
}

struct Product<'a, T> {
    a: CsrRef<'a, T>,
    p: CsrRef<'a, T>,
    transposed: CsrRef<'a, T>,
    group: usize,
}

impl<T: Scalar> Product<'_, T> {
    /// `K` is the group's size and `KK` its square, or both are 0 for any size.
    fn write<const K: usize, const KK: usize>(
        &self,
        groups: Range<usize>,
        writer: &mut RowWriter<T>,
    ) {
        let Self { a, p, transposed, .. } = *self;
        let k = if K == 0 { self.group } else { K };
        let (mut left, mut whole) = (Accumulator::<T>::new(k), Accumulator::<T>::new(k * k));
        let mut weights = vec![T::zero(); k];
        let weights = &mut weights[..k];
        for group in groups {
            let rows = transposed.row(group * k).0;
            let group_values = &transposed.values[transposed.offsets[group * k]..];
            // The last row of a group is followed by the rows of the next group.
            let later = &transposed.columns[transposed.offsets[group * k + k - 1]..];
            left.sum_row(a.entries_in(rows).min(a.cols), |left| {
                for (at, &row) in rows.iter().enumerate() {
                    a.prefetch_listed(&later[at..]);
                    for (i, weight) in weights.iter_mut().enumerate() {
                        *weight = group_values[i * rows.len() + at].conjugate();
                    }
                    let (columns, values) = a.row(row as usize);
                    for (&column, &value) in columns.iter().zip(values) {
                        add_multiple(left.at::<K>(column), value, weights);
                    }
                }
            });

            whole.sum_row(p.entries_in(left.columns()).min(p.cols) / k, |whole| {
                for (&row, factors) in left.columns().iter().zip(left.sums().chunks_exact(k)) {
                    let (columns, values) = p.row(row as usize);
                    for (columns, values) in columns.chunks_exact(k).zip(values.chunks_exact(k)) {
                        let block = whole.at::<KK>(columns[0] / k as u32);
                        for (sums, &factor) in block.chunks_exact_mut(k).zip(factors) {
                            add_multiple(sums, factor, values);
                        }
                    }
                }
            });

            let blocks = whole.sorted();
            for i in 0..k {
                for (column, sums) in blocks.clone() {
                    (0..k).for_each(|j| writer.push(column * k + j, sums[i * k + j]));
                }
                writer.end_row();
            }
        }
    }
}

#[inline(always)]
fn add_multiple<T: Scalar>(sums: &mut [T], factor: T, values: &[T]) {
    sums.iter_mut().zip(values).for_each(|(sum, &value)| *sum += factor * value);
}

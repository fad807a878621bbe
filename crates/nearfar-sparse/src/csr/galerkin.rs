//! The triple product Pᴴ A P.

use std::ops::Range;

use nearfar_core::simd::{prefetch, prefetch_far};
use nearfar_core::{Error, Isa, Result, Scalar, Threads, with_simd};

use super::{Accumulator, Csr, CsrRef, RowWriter, for_rows};

/// The rows of an aggregate are scattered, so each is asked for this many rows ahead.
const ROWS_AHEAD: usize = 16;
/// The size of a table that guesses a column's place in a row from its low bits.
const PLACES: usize = 2048;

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
        // Each entry of P meets a row of A in each of the two halves of the product.
        let tasks = transposed.tasks_of_cost(2 * self.mean_row_len().div_ceil(group));
        let tasks = tasks.into_iter().map(groups).collect();
        Csr::from_tasks(coarse, tasks, threads, |task, writer| {
            with_simd!(Isa::best(), simd => match group {
                1 => product.write::<1, 1>(task, writer),
                2 => product.write::<2, 4>(task, writer),
                6 => product.write::<6, 36>(task, writer),
                _ => product.write::<0, 0>(task, writer),
            });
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
        Csr::from_tasks(
            count,
            members.tasks_of_cost(self.mean_row_len()),
            threads,
            |task, writer| {
                let mut sums = Accumulator::<T>::new(1);
                with_simd!(Isa::best(), simd => for merged in task {
                    sums.sum_row(self.entries_in(members.row(merged).0), #[inline(always)] |sums| {
                        self.for_merged(members, merged, #[inline(always)] |column, value| {
                            sums.at::<1>(targets[column].min(count as u32))[0] += value;
                        });
                    });
                    for (column, sum) in sums.sorted().filter(|&(column, _)| column < count) {
                        writer.push(column, sum[0]);
                    }
                    writer.end_row();
                });
            },
        )
    }

    /// [`merge`](Self::merge) into what it gave for other values on the same pattern.
    pub fn merge_into(
        self,
        members: CsrRef<'_, f32>,
        targets: &[u32],
        merged: &mut Csr<T>,
        threads: Threads,
    ) {
        let Csr { offsets, columns, values, .. } = merged;
        for_rows(threads, offsets, columns, values, |rows, mut columns, mut values| {
            let mut places = [0; PLACES];
            for row in rows {
                let len = offsets[row + 1] - offsets[row];
                let columns = &*columns.split_off_mut(..len).expect("the row's own");
                let values = values.split_off_mut(..len).expect("the row's own");
                values.fill(T::zero());
                columns
                    .iter()
                    .zip(0u32..)
                    .for_each(|(&column, at)| places[column as usize % PLACES] = at);
                self.for_merged(members, row, |column, value| {
                    let target = targets[column];
                    let guess = places[target as usize % PLACES] as usize;
                    if columns.get(guess) == Some(&target) {
                        values[guess] += value;
                    } else if let Ok(at) = columns.binary_search(&target) {
                        values[at] += value;
                    }
                });
            }
        });
    }

    /// Calls `emit(column, value)` for the entries of the rows that are summed into row `merged`.
    #[inline(always)]
    fn for_merged(self, members: CsrRef<'_, f32>, merged: usize, mut emit: impl FnMut(usize, T)) {
        for at in members.offsets[merged]..members.offsets[merged + 1] {
            self.prefetch_listed(&members.columns[at..]);
            for (column, value) in self.entries(members.columns[at] as usize) {
                emit(column, value);
            }
        }
    }

    /// Asks the cache for what a walk over these rows will soon need.
    #[inline(always)]
    fn prefetch_listed(self, rows: &[u32]) {
        if let Some(&far) = rows.get(2 * ROWS_AHEAD) {
            prefetch(&self.offsets[far as usize]);
            // The processor follows a longer row by itself.
            let start = self.offsets[rows[ROWS_AHEAD] as usize];
            let (columns, values) = (self.columns[start..].as_ptr(), self.values[start..].as_ptr());
            (0..2).for_each(|line| prefetch_far(columns.wrapping_byte_add(64 * line)));
            (0..3).for_each(|line| prefetch_far(values.wrapping_byte_add(64 * line)));
        }
    }

    fn mean_row_len(self) -> usize {
        self.nnz() / self.rows().max(1) + 1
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
    #[inline(always)]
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
            left.sum_row(
                a.entries_in(rows).min(a.cols),
                #[inline(always)]
                |left| {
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
                },
            );

            whole.sum_row(
                p.entries_in(left.columns()).min(p.cols) / k,
                #[inline(always)]
                |whole| {
                    for (&row, factors) in left.columns().iter().zip(left.sums().chunks_exact(k)) {
                        let (columns, values) = p.row(row as usize);
                        for (columns, values) in columns.chunks_exact(k).zip(values.chunks_exact(k))
                        {
                            let block = whole.at::<KK>(columns[0] / k as u32);
                            for (sums, &factor) in block.chunks_exact_mut(k).zip(factors) {
                                add_multiple(sums, factor, values);
                            }
                        }
                    }
                },
            );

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

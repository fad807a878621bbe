//! Products with slices in the user's numbering.

use nearfar_core::threads::Disjoint;
use nearfar_core::{Error, Result, Scalar, memory};

use super::Matrix;
use crate::ordering::COPY_TASK;
use crate::storage::scratch;

/// The most vectors that are copied into columns at once: a cache line of each row.
const GROUP: usize = 8;

/// How several vectors lie in one array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One vector after another, as in Fortran.
    ColumnMajor,
    /// The first entry of every vector, then the second, as in C and NumPy.
    RowMajor,
}

impl Layout {
    /// Calls `multiply(x, y)` for each of `count` vectors, for a matrix of this shape that takes only
    /// one at a time.
    pub fn one_at_a_time<T: Scalar>(
        self,
        (rows, cols): (usize, usize),
        x: &[T],
        y: &mut [T],
        count: usize,
        mut multiply: impl FnMut(&[T], &mut [T]) -> Result<()>,
    ) -> Result<()> {
        Error::check_length("x", cols.saturating_mul(count), x.len())?;
        Error::check_length("y", rows.saturating_mul(count), y.len())?;
        if self == Self::ColumnMajor || count == 1 {
            return (0..count)
                .try_for_each(|k| multiply(&x[k * cols..][..cols], &mut y[k * rows..][..rows]));
        }
        let (mut one_x, mut one_y) = (memory::zeroed(cols)?, memory::zeroed(rows)?);
        for k in 0..count {
            one_x.iter_mut().zip(x.chunks(count)).for_each(|(one, row)| *one = row[k]);
            one_y.iter_mut().zip(y.chunks(count)).for_each(|(one, row)| *one = row[k]);
            multiply(&one_x, &mut one_y)?;
            y.chunks_mut(count).zip(&one_y).for_each(|(row, &one)| row[k] = one);
        }
        Ok(())
    }
}

/// α and β of y = αAx + βy.
#[derive(Clone, Copy)]
pub struct Scaling<T>(pub T, pub T);

impl<T: Scalar> Scaling<T> {
    fn none() -> Self {
        Self(T::one(), T::zero())
    }

    fn is_none(self) -> bool {
        self.0.is_one() && self.1.is_zero()
    }

    /// Takes an entry of Ax into y. A factor of 1 or 0 is not applied, so it makes no NaN of an infinity.
    #[inline(always)]
    pub fn apply(self, product: T, y: &mut T) {
        let scaled = if self.0.is_one() { product } else { self.0 * product };
        *y = if self.1.is_zero() { scaled } else { scaled + self.1 * *y };
    }
}

impl<T: Scalar> Matrix<T> {
    /// y = A x. After the first, it allocates nothing.
    pub fn multiply(&self, x: &[T], y: &mut [T]) -> Result<()> {
        self.multiply_add(T::one(), x, T::zero(), y)
    }

    /// y = αAx + βy. If β is 0, y is not read.
    pub fn multiply_add(&self, alpha: T, x: &[T], beta: T, y: &mut [T]) -> Result<()> {
        self.multiply_add_many(alpha, x, beta, y, 1, Layout::ColumnMajor)
    }

    /// y = Aᵀx, not conjugated. See [`transpose`](Self::transpose) for what it costs.
    pub fn multiply_transposed(&self, x: &[T], y: &mut [T]) -> Result<()> {
        self.transpose()?.multiply(x, y)
    }

    /// Y = A X for `count` vectors, which read each part of A from memory once.
    pub fn multiply_many(&self, x: &[T], y: &mut [T], count: usize, layout: Layout) -> Result<()> {
        self.multiply_add_many(T::one(), x, T::zero(), y, count, layout)
    }

    /// Y = αAX + βY for `count` vectors. If β is 0, Y is not read.
    pub fn multiply_add_many(
        &self,
        alpha: T,
        x: &[T],
        beta: T,
        y: &mut [T],
        count: usize,
        layout: Layout,
    ) -> Result<()> {
        let ((rows, cols), scaling) = (self.shape(), Scaling(alpha, beta));
        Error::check_length("x", cols.saturating_mul(count), x.len())?;
        Error::check_length("y", rows.saturating_mul(count), y.len())?;
        if y.is_empty() {
            return Ok(());
        }
        if layout == Layout::RowMajor && count > 1 {
            return self.multiply_staged(x, y, count, scaling);
        }
        let Some(ordering) = &self.ordering else {
            return self.multiply_stored(x, y, count, scaling);
        };
        for (x, y) in x.chunks(cols).zip(y.chunks_mut(rows)) {
            if !scaling.is_none() {
                self.multiply_staged(x, y, 1, scaling)?;
                continue;
            }
            self.workspace.with(cols + rows, true, |staged| {
                let (staged_x, staged_y) = staged.split_at_mut(cols);
                ordering.gather(x, staged_x, self.plan.threads);
                self.multiply_stored(staged_x, staged_y, 1, scaling)?;
                ordering.scatter(staged_y, y, self.plan.threads);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// For row-major vectors in the user's numbering: copies them to what the kernels take, and back.
    fn multiply_staged(
        &self,
        x: &[T],
        y: &mut [T],
        count: usize,
        scaling: Scaling<T>,
    ) -> Result<()> {
        let ((rows, cols), threads, ordering) = (self.shape(), self.plan.threads, self.ordering());
        let len = (cols + rows) * count.min(GROUP);
        self.workspace.with(len, count == 1, |staged| {
            for first in (0..count).step_by(GROUP) {
                let width = GROUP.min(count - first);
                let (staged_x, staged_y) =
                    staged[..(cols + rows) * width].split_at_mut(cols * width);
                let shared_x = Disjoint::new(staged_x);
                let task_len = COPY_TASK / width;
                threads.run(cols.div_ceil(task_len), |task| {
                    let (start, end) = (task * task_len, cols.min((task + 1) * task_len));
                    for vector in 0..width {
                        // SAFETY: tasks have their own rows, in each vector.
                        let into =
                            unsafe { shared_x.part(vector * cols + start..vector * cols + end) };
                        for (slot, new) in into.iter_mut().zip(start..) {
                            let old = ordering.map_or(new, |ordering| ordering.old_index(new));
                            *slot = x[old * count + first + vector];
                        }
                    }
                });
                self.multiply_stored(staged_x, staged_y, width, Scaling::none())?;
                let staged_y = &*staged_y;
                threads.for_chunks(y, task_len * count, |start, chunk| {
                    for (vector, products) in staged_y.chunks(rows).enumerate() {
                        for (y, old) in chunk.chunks_exact_mut(count).zip(start / count..) {
                            let new = ordering.map_or(old, |ordering| ordering.new_index(old));
                            scaling.apply(products[new], &mut y[first + vector]);
                        }
                    }
                });
            }
            Ok(())
        })
    }

    /// For column-major vectors in the stored numbering.
    fn multiply_stored(
        &self,
        x: &[T],
        y: &mut [T],
        count: usize,
        scaling: Scaling<T>,
    ) -> Result<()> {
        let ((rows, cols), storage) = (self.shape(), &self.storage);
        let (threads, isa, pieces) = (self.plan.threads, self.plan.isa, storage.pieces());
        let x = |vector: usize| &x[vector * cols..][..cols];
        self.workspace.with(pieces * count, count == 1, |sums| {
            for (vector, sums) in sums.chunks_mut(pieces.max(1)).enumerate() {
                storage.sum_pieces(threads, isa, x(vector), sums);
            }
            let (sums, y) = (&*sums, Disjoint::new(y));
            let multiply = |panel: usize, vector: usize, y: &mut [T]| {
                storage.multiply_panel(
                    isa,
                    panel,
                    x(vector),
                    &sums[vector * pieces..][..pieces],
                    y,
                );
                storage.repair(isa, panel, x(vector), y);
            };
            threads.sweep(storage.panels(), |panel| {
                let span = storage.rows(panel);
                for vector in 0..count {
                    // SAFETY: panels have their own rows, in each vector.
                    let y = unsafe { y.part(vector * rows + span.start..vector * rows + span.end) };
                    if scaling.is_none() {
                        multiply(panel, vector, y);
                        continue;
                    }
                    scratch::with(y.len(), |product| {
                        multiply(panel, vector, product);
                        product.iter().zip(y).for_each(|(&product, y)| scaling.apply(product, y));
                    });
                }
            });
            Ok(())
        })
    }
}

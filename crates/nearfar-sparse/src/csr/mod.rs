//! Compressed sparse rows: the form in which matrices enter and leave nearfar.

mod accumulator;
mod assemble;
mod equilibration;
mod galerkin;
mod row_builder;
mod structure;
mod validate;
mod window;

use std::ops::Range;

pub use accumulator::{Accumulator, OpenRow};
pub use assemble::{Entries, Triplets};
use nearfar_core::simd::prefetch;
use nearfar_core::threads::split;
use nearfar_core::{Error, Result, Scalar, Threads, memory};
pub use row_builder::RowWriter;
pub use structure::{Structure, Symmetry};
pub use validate::{Index, MAX_DIMENSION};

/// Rows and entries in one task of set-up work.
const TASK_WORK: usize = 1 << 14;
/// Enough tasks for any machine, and few enough that a table over tasks stays small.
const MAX_TASKS: usize = 512;

/// A sparse matrix in compressed rows.
///
/// Every constructor checks its input. Columns rise strictly within each row. Stored zeros are
/// kept, and so are NaN and infinity, which only solvers refuse.
#[derive(Clone, Debug, PartialEq)]
pub struct Csr<T> {
    cols: usize,
    offsets: Vec<usize>,
    columns: Vec<u32>,
    values: Vec<T>,
}

/// A [`Csr`] matrix in borrowed arrays.
#[derive(Debug)]
pub struct CsrRef<'a, T> {
    cols: usize,
    offsets: &'a [usize],
    columns: &'a [u32],
    values: &'a [T],
}

impl<T> Clone for CsrRef<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for CsrRef<'_, T> {}

impl<'a, T: Scalar> From<&'a Csr<T>> for CsrRef<'a, T> {
    fn from(matrix: &'a Csr<T>) -> Self {
        matrix.view()
    }
}

impl<T: Scalar> Csr<T> {
    /// A matrix with no rows, as a rank may hold.
    pub fn without_rows(cols: usize) -> Self {
        let cols = cols.min(MAX_DIMENSION);
        Self { cols, offsets: vec![0], columns: Vec::new(), values: Vec::new() }
    }

    /// The matrix as borrowed arrays, which is where most queries are.
    pub fn view(&self) -> CsrRef<'_, T> {
        let Self { cols, offsets, columns, values } = self;
        CsrRef { cols: *cols, offsets, columns, values }
    }

    /// The numbers of rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        self.view().shape()
    }

    /// The number of stored entries.
    pub fn nnz(&self) -> usize {
        self.values.len()
    }

    /// The values, row after row, to be changed in place.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The row offsets, the columns and the values.
    pub fn into_parts(self) -> (Vec<usize>, Vec<u32>, Vec<T>) {
        (self.offsets, self.columns, self.values)
    }

    /// Builds a matrix row by row, in parallel. `fill(row, columns, values)` writes the
    /// `length(row)` entries of a row in any order; entries in the same column are summed.
    pub fn from_rows(
        shape: (usize, usize),
        threads: Threads,
        length: impl Fn(usize) -> usize + Sync,
        fill: impl Fn(usize, &mut [u32], &mut [T]) + Sync,
    ) -> Result<Self> {
        validate::check_shape(shape)?;
        let mut offsets = memory::zeroed(shape.0 + 1)?;
        threads.for_chunks(&mut offsets[1..], TASK_WORK, |start, lengths| {
            lengths.iter_mut().zip(start..).for_each(|(slot, row)| *slot = length(row));
        });
        let nnz = accumulate(&mut offsets);
        let (mut columns, mut values) = Self::allocate(nnz)?;
        for_rows(threads, &offsets, &mut columns, &mut values, |rows, columns, values| {
            let first = offsets[rows.start];
            for row in rows {
                let span = offsets[row] - first..offsets[row + 1] - first;
                fill(row, &mut columns[span.clone()], &mut values[span]);
            }
        });
        Self::from_parts(shape, offsets, columns, values, threads)
    }

    pub(crate) fn allocate(nnz: usize) -> Result<(Vec<u32>, Vec<T>)> {
        let bytes = nnz as f64 * (size_of::<u32>() + size_of::<T>()) as f64;
        memory::check_available(&format!("a matrix of {nnz} entries"), bytes)?;
        Ok((memory::zeroed(nnz)?, memory::zeroed(nnz)?))
    }
}

impl<'a, T: Scalar> CsrRef<'a, T> {
    /// The number of rows.
    pub fn rows(self) -> usize {
        self.offsets.len() - 1
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The numbers of rows and columns.
    pub fn shape(self) -> (usize, usize) {
        (self.rows(), self.cols)
    }

    /// The number of stored entries.
    pub fn nnz(self) -> usize {
        self.values.len()
    }

    /// Where each row starts in [`columns`](Self::columns), and then the number of entries.
    pub fn offsets(self) -> &'a [usize] {
        self.offsets
    }

    /// The column of each entry.
    pub fn columns(self) -> &'a [u32] {
        self.columns
    }

    /// The value of each entry.
    pub fn values(self) -> &'a [T] {
        self.values
    }

    /// The columns and values of one row.
    #[inline]
    pub fn row(self, row: usize) -> (&'a [u32], &'a [T]) {
        let span = self.offsets[row]..self.offsets[row + 1];
        (&self.columns[span.clone()], &self.values[span])
    }

    /// Asks the cache for the start of a row.
    #[inline]
    pub(crate) fn prefetch_row(self, row: usize) {
        let start = self.offsets[row];
        prefetch(self.columns.as_ptr().wrapping_add(start));
        prefetch(self.values.as_ptr().wrapping_add(start));
    }

    /// The `(column, value)` pairs of one row.
    #[inline]
    pub fn entries(self, row: usize) -> impl Iterator<Item = (usize, T)> + 'a {
        let (columns, values) = self.row(row);
        columns.iter().zip(values).map(|(&column, &value)| (column as usize, value))
    }

    /// The entry at a position, if one is stored.
    #[inline]
    pub fn get(self, row: usize, column: usize) -> Option<T> {
        let (columns, values) = self.row(row);
        columns.binary_search(&u32::try_from(column).ok()?).ok().map(|index| values[index])
    }

    /// The main diagonal, with 0 for absent entries.
    pub fn diagonal(self, threads: Threads) -> Result<Vec<T>> {
        let mut diagonal = memory::zeroed(self.rows().min(self.cols))?;
        threads.for_chunks(&mut diagonal, TASK_WORK / 4, |start, chunk| {
            for (value, row) in chunk.iter_mut().zip(start..) {
                *value = self.get(row, row).unwrap_or(T::zero());
            }
        });
        Ok(diagonal)
    }

    /// A x by a plain loop on one thread: the reference for the tuned products.
    pub fn multiply(self, x: &[T]) -> Result<Vec<T>> {
        Error::check_length("x", self.cols, x.len())?;
        let product = |row| self.entries(row).map(|(column, value)| value * x[column]).sum();
        Ok((0..self.rows()).map(product).collect())
    }

    /// A copy with `convert` applied to every value.
    pub fn map<U: Scalar>(self, convert: impl Fn(T) -> U) -> Csr<U> {
        Csr {
            cols: self.cols,
            offsets: self.offsets.to_vec(),
            columns: self.columns.to_vec(),
            values: self.values.iter().copied().map(convert).collect(),
        }
    }

    /// This pattern with other values.
    ///
    /// # Panics
    /// Unless there is one value for each entry.
    pub fn with_values<U>(self, values: &'a [U]) -> CsrRef<'a, U> {
        assert_eq!(values.len(), self.nnz());
        CsrRef { cols: self.cols, offsets: self.offsets, columns: self.columns, values }
    }

    /// New values for this pattern, in parallel: `fill(row, values)` writes those of a row.
    pub fn map_rows<U: Scalar>(
        self,
        threads: Threads,
        fill: impl Fn(usize, &mut [U]) + Sync,
    ) -> Result<Vec<U>> {
        let (mut values, tasks) = (memory::zeroed(self.nnz())?, self.tasks());
        let lengths = tasks.iter().map(|rows| self.offsets[rows.end] - self.offsets[rows.start]);
        threads.map(tasks.iter().zip(split(&mut values, lengths)), |(rows, mut values)| {
            for row in rows.clone() {
                let len = self.offsets[row + 1] - self.offsets[row];
                fill(row, values.split_off_mut(..len).expect("the rows' own values"));
            }
        });
        Ok(values)
    }

    /// The transpose, not conjugated. Its arrays are this matrix's compressed columns.
    pub fn transpose(self, threads: Threads) -> Result<Csr<T>> {
        struct Transposed<'a, T>(CsrRef<'a, T>, Vec<Range<usize>>);

        impl<T: Scalar> Entries<T> for Transposed<'_, T> {
            fn batches(&self) -> usize {
                self.1.len()
            }

            fn visit(&self, batch: usize, mut emit: impl FnMut(u32, u32, T)) {
                for row in self.1[batch].clone() {
                    self.0
                        .entries(row)
                        .for_each(|(col, value)| emit(col as u32, row as u32, value));
                }
            }
        }
        Csr::assemble((self.cols, self.rows()), &Transposed(self, self.tasks()), threads)
    }

    /// Consecutive ranges of rows with about equal work, for parallel set-up.
    pub fn tasks(self) -> Vec<Range<usize>> {
        self.tasks_of_cost(1)
    }

    /// The same for work that is `cost` times as long as a pass over the entries.
    pub fn tasks_of_cost(self, cost: usize) -> Vec<Range<usize>> {
        row_tasks(self.offsets, cost)
    }
}

/// Turns lengths into running totals, and returns the last.
pub(crate) fn accumulate(lengths: &mut [usize]) -> usize {
    lengths.iter_mut().fold(0, |total, slot| {
        *slot += total;
        *slot
    })
}

/// The first rows of `parts` parts with about equal entries plus rows, and then the row count.
/// Cuts fall on multiples of `step`, and empty parts are left out.
pub(crate) fn balanced_cuts(offsets: &[usize], parts: usize, step: usize) -> Vec<usize> {
    let rows = offsets.len() - 1;
    let work_before = |row: usize| (offsets[row] + row) as u128;
    let mut cuts = vec![0];
    for part in 1..parts {
        let share = work_before(rows) * part as u128 / parts as u128;
        let (mut low, mut high) = (0, rows);
        while low < high {
            let middle = low.midpoint(high);
            if work_before(middle) < share { low = middle + 1 } else { high = middle }
        }
        cuts.push(((low + step / 2) / step * step).min(rows));
    }
    cuts.push(rows);
    cuts.dedup();
    cuts
}

/// The ranges between consecutive cuts.
pub(crate) fn between(cuts: &[usize]) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
    cuts.windows(2).map(|pair| pair[0]..pair[1])
}

/// There is a power of two of them, so that even a few share out evenly.
fn row_tasks(offsets: &[usize], cost: usize) -> Vec<Range<usize>> {
    let work = (offsets.len() + offsets[offsets.len() - 1]).saturating_mul(cost);
    let parts = (work / TASK_WORK).min(MAX_TASKS).next_power_of_two();
    between(&balanced_cuts(offsets, parts, 1)).collect()
}

/// Runs `task` in parallel on ranges of rows, each with its own part of the two arrays.
fn for_rows<T: Send, R: Send>(
    threads: Threads,
    offsets: &[usize],
    columns: &mut [u32],
    values: &mut [T],
    task: impl Fn(Range<usize>, &mut [u32], &mut [T]) -> R + Sync,
) -> Vec<R> {
    let tasks = row_tasks(offsets, 1);
    let lengths = || tasks.iter().map(|rows| offsets[rows.end] - offsets[rows.start]);
    let parts = split(columns, lengths()).into_iter().zip(split(values, lengths()));
    let parts = tasks.iter().cloned().zip(parts);
    threads.map(parts, |(rows, (columns, values))| task(rows, columns, values))
}

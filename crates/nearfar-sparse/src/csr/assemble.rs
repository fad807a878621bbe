//! From entries in any order (COO) to compressed rows, in parallel.
//!
//! A counting sort in two levels: every batch deals its entries out to buckets of rows, and then
//! every bucket sorts its own in cache. Both levels are stable, so repeated entries are summed in
//! the order given.

use std::borrow::Cow;
use std::ops::Range;

use nearfar_core::threads::{ranges, spans, split};
use nearfar_core::{Error, Result, Scalar, Threads, memory};

use super::validate::{check_shape, narrow};
use super::{Csr, Index, MAX_TASKS, TASK_WORK};

/// Few enough buckets that a batch can write to all of them at once through the cache.
const MAX_BUCKETS: usize = 256;
const MIN_BUCKET_ROWS: usize = 1024;
/// A row within its bucket takes 16 bits. Fresh memory is a large part of the cost.
const MAX_BUCKET_ROWS: usize = 1 << u16::BITS;

/// Entries in any order, in batches that can be visited in parallel.
pub trait Entries<T>: Sync {
    /// The number of batches.
    fn batches(&self) -> usize;

    /// Calls `emit(row, column, value)` for each entry of a batch, the same way every time.
    fn visit(&self, batch: usize, emit: impl FnMut(u32, u32, T));
}

/// One batch of entries, as three arrays of the same length.
#[derive(Clone, Copy, Debug)]
pub struct Triplets<'a, T> {
    /// The row of each entry.
    pub rows: &'a [u32],
    /// The column of each entry.
    pub columns: &'a [u32],
    /// The value of each entry.
    pub values: &'a [T],
}

impl<T: Scalar> Entries<T> for Vec<Triplets<'_, T>> {
    fn batches(&self) -> usize {
        self.len()
    }

    fn visit(&self, batch: usize, mut emit: impl FnMut(u32, u32, T)) {
        let Triplets { rows, columns, values } = self[batch];
        for ((&row, &column), &value) in rows.iter().zip(columns).zip(values) {
            emit(row, column, value);
        }
    }
}

impl<T: Scalar> Csr<T> {
    /// Copies coordinate (COO) arrays, in any order. Repeated entries are summed.
    ///
    /// ```
    /// # use nearfar_sparse::Csr;
    /// let a = Csr::from_triplets((2, 2), &[1, 0, 1], &[1, 0, 1], &[1.0, 4.0, 2.0])?;
    /// assert_eq!(a.view().get(1, 1), Some(3.0));
    /// # Ok::<(), nearfar_core::Error>(())
    /// ```
    pub fn from_triplets(
        shape: (usize, usize),
        rows: &[impl Index],
        columns: &[impl Index],
        values: &[T],
    ) -> Result<Self> {
        check_shape(shape)?;
        let threads = Threads::default();
        let rows = narrow("row", rows, shape.0, threads)?;
        let columns = narrow("column", columns, shape.1, threads)?;
        Self::from_narrow_triplets(shape, &rows, columns, Cow::Borrowed(values), threads)
    }

    /// Takes over coordinate (COO) arrays, in any order. Repeated entries are summed. If the rows
    /// are in order already, the columns and values are not copied.
    pub fn from_triplet_parts(
        shape: (usize, usize),
        rows: Vec<u32>,
        columns: Vec<u32>,
        values: Vec<T>,
        threads: Threads,
    ) -> Result<Self> {
        Self::from_narrow_triplets(shape, &rows, columns, Cow::Owned(values), threads)
    }

    fn from_narrow_triplets(
        shape: (usize, usize),
        rows: &[u32],
        columns: Vec<u32>,
        values: Cow<'_, [T]>,
        threads: Threads,
    ) -> Result<Self> {
        check_shape(shape)?;
        Error::check_length("the array of rows", values.len(), rows.len())?;
        Error::check_length("the array of columns", values.len(), columns.len())?;
        let batches = || ranges(rows.len(), rows.len().div_ceil(MAX_TASKS).max(TASK_WORK));
        let in_order =
            |span: Range<usize>| rows[span.start.saturating_sub(1)..span.end].is_sorted();
        if rows.last().is_some_and(|&last| (last as usize) < shape.0)
            && !threads.map(batches(), in_order).contains(&false)
        {
            let offsets = offsets_of_sorted(rows, shape.0, threads)?;
            return Self::from_parts(shape, offsets, columns, values.into_owned(), threads);
        }
        let batches = batches().map(|span| Triplets {
            rows: &rows[span.clone()],
            columns: &columns[span.clone()],
            values: &values[span],
        });
        Self::assemble(shape, &batches.collect::<Vec<_>>(), threads)
    }

    /// Collects entries that come in any order. Repeated entries are summed.
    pub fn assemble(
        shape: (usize, usize),
        entries: &impl Entries<T>,
        threads: Threads,
    ) -> Result<Self> {
        check_shape(shape)?;
        let bucket_rows = shape.0.div_ceil(MAX_BUCKETS).next_power_of_two();
        let bucket_rows = bucket_rows.clamp(MIN_BUCKET_ROWS, MAX_BUCKET_ROWS);
        let (buckets, shift) = (shape.0.div_ceil(bucket_rows), bucket_rows.ilog2());

        let count = |batch| {
            let (mut counts, mut stray) = (vec![0; buckets], None);
            entries.visit(batch, |row, _, _| match (row as usize) < shape.0 {
                true => counts[(row >> shift) as usize] += 1,
                false => stray = Some(row),
            });
            stray.map_or(Ok(counts), |row| {
                let rows = shape.0;
                Err(Error::Invalid(format!("an entry is in row {row} of a matrix of {rows} rows")))
            })
        };
        let counts = threads.map(0..entries.batches(), count);
        let counts = counts.into_iter().collect::<Result<Vec<Vec<usize>>>>()?;
        let shares = |bucket: usize| counts.iter().map(move |counts| counts[bucket]);
        let sizes: Vec<usize> = (0..buckets).map(|bucket| shares(bucket).sum()).collect();

        let nnz = sizes.iter().sum();
        let (mut columns, mut values) = Self::allocate(nnz)?;
        let mut rows = memory::zeroed::<u16>(nnz)?;
        let mut outputs: Vec<Vec<Piece<'_, T>>> = counts.iter().map(|_| Vec::new()).collect();
        let lengths = || (0..buckets).flat_map(shares);
        for (index, piece) in pieces(&mut rows, &mut columns, &mut values, lengths).enumerate() {
            outputs[index % counts.len()].push(piece);
        }
        threads.map(outputs.into_iter().enumerate(), |(batch, mut outputs)| {
            entries.visit(batch, |row, column, value| {
                outputs[(row >> shift) as usize].push(row, column, value);
            });
        });

        let mut offsets = memory::zeroed(shape.0 + 1)?;
        let starts = spans(sizes.iter().copied()).map(|span| span.start);
        let buckets = pieces(&mut rows, &mut columns, &mut values, || sizes.iter().copied());
        let buckets = buckets.zip(offsets[1..].chunks_mut(bucket_rows)).zip(starts);
        threads.map(buckets, |((bucket, ends), start)| {
            bucket.sort_by_row(bucket_rows - 1, ends);
            ends.iter_mut().for_each(|end| *end += start);
        });
        drop(rows);
        Self::from_parts(shape, offsets, columns, values, threads)
    }
}

/// The row offsets for entries whose rows are in order and below `count`.
fn offsets_of_sorted(rows: &[u32], count: usize, threads: Threads) -> Result<Vec<usize>> {
    let mut offsets = memory::zeroed(count + 1)?;
    threads.for_chunks(&mut offsets[1..], TASK_WORK, |first, ends| {
        let start_of = |row: usize| rows.partition_point(|&other| (other as usize) < row);
        let span = start_of(first)..start_of(first + ends.len());
        // A row's last entry writes its end last, so no branch depends on the row's length.
        for (entry, &row) in span.clone().zip(&rows[span.clone()]) {
            ends[row as usize - first] = entry + 1;
        }
        // An empty row ends where the one before it does.
        ends.iter_mut().fold(span.start, |previous, end| {
            *end = previous.max(*end);
            *end
        });
    });
    Ok(offsets)
}

/// The same span of the three arrays. Rows keep only their low bits.
struct Piece<'a, T> {
    rows: &'a mut [u16],
    columns: &'a mut [u32],
    values: &'a mut [T],
    filled: usize,
}

fn pieces<'a, T, L: Iterator<Item = usize>>(
    rows: &'a mut [u16],
    columns: &'a mut [u32],
    values: &'a mut [T],
    lengths: impl Fn() -> L,
) -> impl Iterator<Item = Piece<'a, T>> {
    let indices = split(rows, lengths()).into_iter().zip(split(columns, lengths()));
    let all = indices.zip(split(values, lengths()));
    all.map(|((rows, columns), values)| Piece { rows, columns, values, filled: 0 })
}

impl<T: Scalar> Piece<'_, T> {
    #[inline]
    fn push(&mut self, row: u32, column: u32, value: T) {
        let at = self.filled;
        (self.rows[at], self.columns[at], self.values[at]) = (row as u16, column, value);
        self.filled += 1;
    }

    /// Sorts a bucket, whose local rows are `row & mask`, and writes where each row ends.
    fn sort_by_row(self, mask: usize, ends: &mut [usize]) {
        for &row in &*self.rows {
            ends[row as usize & mask] += 1;
        }
        if self.rows.is_sorted() {
            super::accumulate(ends);
            return;
        }
        // Each row's start is a cursor, and ends up at the row's end.
        ends.iter_mut().fold(0, |start, slot| start + std::mem::replace(slot, start));
        let (columns, values) = (self.columns.to_vec(), self.values.to_vec());
        for ((&row, column), value) in self.rows.iter().zip(columns).zip(values) {
            let cursor = &mut ends[row as usize & mask];
            (self.columns[*cursor], self.values[*cursor]) = (column, value);
            *cursor += 1;
        }
    }
}

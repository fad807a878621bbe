//! The boundary: checks on users' arrays, and putting their rows in order.

use std::fmt::Display;
use std::ops::Range;

use nearfar_core::memory::{self, copied};
use nearfar_core::{Error, Result, Scalar, Threads};

use super::{Csr, CsrRef, for_rows, row_tasks};

/// The most rows or columns: column indices take 32 bits. The number of entries is not limited.
pub const MAX_DIMENSION: usize = i32::MAX as usize;

/// An integer type that users may give indices in.
pub trait Index: Copy + Display + Sync + TryInto<usize> {}

impl<I: Copy + Display + Sync + TryInto<usize>> Index for I {}

pub(super) fn check_shape((rows, cols): (usize, usize)) -> Result<()> {
    if rows.max(cols) > MAX_DIMENSION {
        return Err(Error::TooLarge(format!(
            "the matrix is {rows} × {cols}, but the limit is {MAX_DIMENSION} rows or columns"
        )));
    }
    let bytes = (rows as f64 + 1.0) * size_of::<usize>() as f64;
    memory::check_available(&format!("a matrix of {rows} rows"), bytes)
}

/// Narrows the `what` indices of a matrix's entries to 32 bits. Each must be below `limit`.
pub(super) fn narrow<I: Index>(
    what: &str,
    indices: &[I],
    limit: usize,
    threads: Threads,
) -> Result<Vec<u32>> {
    const OUT_OF_RANGE: u32 = u32::MAX;
    const CHUNK: usize = 1 << 16;
    let mut narrowed = memory::zeroed(indices.len())?;
    let chunks = narrowed.chunks_mut(CHUNK).zip(indices.chunks(CHUNK));
    let faults = threads.map(chunks, |(narrowed, indices)| {
        for (slot, &index) in narrowed.iter_mut().zip(indices) {
            let index = index.try_into().ok().filter(|&index| index < limit);
            *slot = index.map_or(OUT_OF_RANGE, |index| index as u32);
        }
        narrowed.contains(&OUT_OF_RANGE)
    });
    let fault = faults.contains(&true).then(|| narrowed.iter().position(|&i| i == OUT_OF_RANGE));
    match fault.flatten() {
        Some(entry) => Err(out_of_range(what, entry, indices[entry], limit)),
        None => Ok(narrowed),
    }
}

pub(super) fn out_of_range(what: &str, entry: usize, index: impl Display, limit: usize) -> Error {
    Error::Invalid(format!(
        "entry {entry} is in {what} {index} (counting from 0), but the matrix has {limit} {what}s"
    ))
}

/// Converts row offsets to `usize`.
fn widen<I: Index>(offsets: &[I]) -> Result<Vec<usize>> {
    let convert = |(position, &offset): (usize, &I)| {
        let refuse =
            |_| Error::Invalid(format!("offset {position} is {offset}, which is negative"));
        offset.try_into().map_err(refuse)
    };
    offsets.iter().enumerate().map(convert).collect()
}

/// Checks everything but the columns' range and order.
fn check_layout(
    shape: (usize, usize),
    offsets: &[usize],
    indices: usize,
    values: usize,
) -> Result<()> {
    check_shape(shape)?;
    Error::check_length("the array of offsets", shape.0 + 1, offsets.len())?;
    Error::check_length("the array of indices", values, indices)?;
    let (first, last) = (offsets[0], offsets[shape.0]);
    if (first, last) != (0, values) {
        return Err(Error::Invalid(format!(
            "the offsets run from {first} to {last}, but must run from 0 to the number of \
             entries, {values}"
        )));
    }
    match offsets.windows(2).position(|pair| pair[0] > pair[1]) {
        Some(at) => Err(Error::Invalid(format!(
            "the offsets must not fall, but offset {at} is {} and the next is {}",
            offsets[at],
            offsets[at + 1]
        ))),
        None => Ok(()),
    }
}

/// Checks that the columns are in range, and returns whether they rise within every row.
fn check_columns(
    cols: usize,
    offsets: &[usize],
    columns: &[u32],
    threads: Threads,
) -> Result<bool> {
    let check = |rows: Range<usize>| {
        let (first, end) = (offsets[rows.start], offsets[rows.end]);
        let all = &columns[first..end];
        if all.iter().fold(0, |largest, &column| column.max(largest)) as usize >= cols
            && let Some(at) = all.iter().position(|&column| column as usize >= cols)
        {
            return Err(out_of_range("column", first + at, all[at] as i32, cols));
        }
        // Counting every fall, and then those at the starts of rows, avoids a branch for each row.
        let falls = all.windows(2).filter(|pair| pair[0] >= pair[1]).count();
        let starts = offsets[rows.start..=rows.end].windows(2);
        let inner_starts = starts.filter(|pair| first < pair[0] && pair[0] < pair[1]);
        Ok(falls == inner_starts.filter(|pair| columns[pair[0] - 1] >= columns[pair[0]]).count())
    };
    let mut results = threads.map(row_tasks(offsets, 1), check).into_iter();
    results.try_fold(true, |sorted, result| Ok(result? && sorted))
}

impl<'a, T: Scalar> CsrRef<'a, T> {
    /// Borrows CSR arrays without copying them, after checking them.
    ///
    /// Gives `None` if they are valid but some row is unsorted or repeats a column;
    /// [`Csr::from_arrays`] takes those.
    pub fn try_new(
        shape: (usize, usize),
        offsets: &'a [usize],
        columns: &'a [u32],
        values: &'a [T],
        threads: Threads,
    ) -> Result<Option<Self>> {
        check_layout(shape, offsets, columns.len(), values.len())?;
        let sorted = check_columns(shape.1, offsets, columns, threads)?;
        Ok(sorted.then_some(Self { cols: shape.1, offsets, columns, values }))
    }
}

impl<T: Scalar> Csr<T> {
    /// Copies CSR arrays with indices of any width. Rows are sorted, and repeated entries summed.
    ///
    /// ```
    /// # use nearfar_sparse::Csr;
    /// let a = Csr::from_arrays((2, 2), &[0, 2, 3], &[1, 0, 1], &[1.0, 4.0, 3.0])?;
    /// assert_eq!(a.view().multiply(&[1.0, 2.0])?, [6.0, 6.0]);
    /// # Ok::<(), nearfar_core::Error>(())
    /// ```
    pub fn from_arrays(
        shape: (usize, usize),
        offsets: &[impl Index],
        columns: &[impl Index],
        values: &[T],
    ) -> Result<Self> {
        check_shape(shape)?;
        let threads = Threads::default();
        let columns = narrow("column", columns, shape.1, threads)?;
        Self::from_parts(shape, widen(offsets)?, columns, copied(values)?, threads)
    }

    /// Copies compressed columns (CSC), where `rows` holds the row of each entry.
    pub fn from_csc_arrays(
        shape: (usize, usize),
        offsets: &[impl Index],
        rows: &[impl Index],
        values: &[T],
    ) -> Result<Self> {
        check_shape(shape)?;
        let threads = Threads::default();
        let rows = narrow("row", rows, shape.0, threads)?;
        Self::from_parts((shape.1, shape.0), widen(offsets)?, rows, copied(values)?, threads)?
            .view()
            .transpose(threads)
    }

    /// Takes over CSR arrays. Rows are sorted, and repeated entries summed in the order given.
    pub fn from_parts(
        shape: (usize, usize),
        offsets: Vec<usize>,
        columns: Vec<u32>,
        values: Vec<T>,
        threads: Threads,
    ) -> Result<Self> {
        check_layout(shape, &offsets, columns.len(), values.len())?;
        let sorted = check_columns(shape.1, &offsets, &columns, threads)?;
        let mut matrix = Self { cols: shape.1, offsets, columns, values };
        if sorted || !matrix.sort_rows(threads) {
            return Ok(matrix);
        }
        matrix.sum_repeats(threads)
    }

    /// Sorts each row stably, and returns whether any repeats a column.
    fn sort_rows(&mut self, threads: Threads) -> bool {
        let offsets = &self.offsets;
        let sort = |rows: Range<usize>, columns: &mut [u32], values: &mut [T]| {
            let (mut pairs, mut repeats) = (Vec::new(), false);
            let first = offsets[rows.start];
            for row in rows {
                let span = offsets[row] - first..offsets[row + 1] - first;
                let (columns, values) = (&mut columns[span.clone()], &mut values[span]);
                if !columns.is_sorted() {
                    pairs.clear();
                    pairs.extend(columns.iter().copied().zip(values.iter().copied()));
                    pairs.sort_by_key(|&(column, _)| column);
                    for (index, &pair) in pairs.iter().enumerate() {
                        (columns[index], values[index]) = pair;
                    }
                }
                repeats |= columns.windows(2).any(|pair| pair[0] == pair[1]);
            }
            repeats
        };
        for_rows(threads, offsets, &mut self.columns, &mut self.values, sort).contains(&true)
    }

    /// Merges neighbours in the same column.
    fn sum_repeats(&self, threads: Threads) -> Result<Self> {
        let runs = |row| self.view().row(row).0.chunk_by(u32::eq);
        let fill = |row, columns: &mut [u32], values: &mut [T]| {
            let mut repeated = self.view().row(row).1.iter().copied();
            for (index, run) in runs(row).enumerate() {
                columns[index] = run[0];
                values[index] = repeated.by_ref().take(run.len()).sum();
            }
        };
        Self::from_rows(self.shape(), threads, |row| runs(row).count(), fill)
    }
}

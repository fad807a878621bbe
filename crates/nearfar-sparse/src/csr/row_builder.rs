//! Building a matrix whose row lengths are known only once the rows are, as in a sparse product.

use std::ops::Range;

use nearfar_core::threads::{spans, split};
use nearfar_core::{Result, Scalar, Threads, memory};

use super::Csr;

/// More than the rows of a task usually take.
const TASK_BYTES: f64 = 8e6;

/// The rows that one task has made.
pub struct RowWriter<T> {
    ends: Vec<usize>,
    columns: Vec<u32>,
    values: Vec<T>,
}

impl<T: Scalar> RowWriter<T> {
    /// Adds an entry to the current row.
    #[inline]
    pub fn push(&mut self, column: usize, value: T) {
        self.columns.push(column as u32);
        self.values.push(value);
    }

    /// Ends the current row.
    #[inline]
    pub fn end_row(&mut self) {
        self.ends.push(self.columns.len());
    }
}

impl<T: Scalar> Csr<T> {
    /// Builds a matrix in parallel: `write(task, writer)` makes the next rows. Rising columns save
    /// a sort.
    pub fn from_tasks(
        cols: usize,
        tasks: Vec<Range<usize>>,
        threads: Threads,
        write: impl Fn(Range<usize>, &mut RowWriter<T>) + Sync,
    ) -> Result<Self> {
        let parts = threads.map(tasks, |task| {
            // A writer grows by allocations that cannot report a refusal.
            memory::check_available("building a matrix", TASK_BYTES)?;
            let mut writer =
                RowWriter { ends: Vec::new(), columns: Vec::new(), values: Vec::new() };
            write(task, &mut writer);
            Ok(writer)
        });
        let parts = parts.into_iter().collect::<Result<Vec<_>>>()?;
        let (rows, sizes) = (
            || parts.iter().map(|part| part.ends.len()),
            || parts.iter().map(|part| part.columns.len()),
        );
        let shape = (rows().sum(), cols);
        let mut offsets = memory::zeroed(shape.0 + 1)?;
        let (mut columns, mut values) = Self::allocate(sizes().sum())?;
        let starts = Vec::from_iter(spans(sizes()).map(|span| span.start));
        let arrays = split(&mut columns, sizes()).into_iter().zip(split(&mut values, sizes()));
        let targets = split(&mut offsets[1..], rows()).into_iter().zip(starts).zip(arrays);
        threads.map(
            parts.into_iter().zip(targets),
            |(part, ((ends, start), (columns, values)))| {
                ends.iter_mut().zip(part.ends).for_each(|(slot, end)| *slot = start + end);
                columns.copy_from_slice(&part.columns);
                values.copy_from_slice(&part.values);
            },
        );
        Self::from_parts(shape, offsets, columns, values, threads)
    }
}

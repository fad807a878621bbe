//! Whole diagonals, which need no indices.

use nearfar_core::{Result, Scalar, Threads, memory};
use nearfar_sparse::{Csr, CsrRef};

use super::{Builder, hole, stored};
use crate::abi::{WARP, header};
use crate::backend::Array;

/// The rows of a diagonal that one task fills.
const TASK_ROWS: usize = 4096;

/// The diagonals to store whole.
#[derive(Default)]
pub(super) struct Diagonals {
    /// Column minus row, rising.
    pub offsets: Vec<isize>,
    /// Whether those below the main one are read from their mirror images.
    pub is_mirrored: bool,
}

impl Diagonals {
    /// Those that take memory.
    pub fn stored(&self) -> &[isize] {
        let mirrored = self.offsets.partition_point(|&offset| self.is_mirrored && offset < 0);
        &self.offsets[mirrored..]
    }

    /// The entries of `a` that lie on none of them.
    pub fn remainder<T: Scalar>(&self, a: CsrRef<'_, T>, threads: Threads) -> Result<Csr<T>> {
        let entries = |row: usize| {
            let offset = move |column: usize| column as isize - row as isize;
            a.entries(row)
                .filter(move |&(column, _)| self.offsets.binary_search(&offset(column)).is_err())
        };
        Csr::from_rows(
            a.shape(),
            threads,
            |row| entries(row).count(),
            |row, columns, values| {
                for (index, (column, value)) in entries(row).take(columns.len()).enumerate() {
                    (columns[index], values[index]) = (column as u32, value);
                }
            },
        )
    }

    pub fn store<T: Scalar>(&self, a: CsrRef<'_, T>, builder: &mut Builder<'_>) -> Result<()> {
        let (kept, stride) = (self.stored(), a.rows().next_multiple_of(WARP as usize));
        let mut values = memory::zeroed(kept.len() * stride)?;
        // A task fills the same rows of every diagonal, so that it reads each row once.
        let mut tasks: Vec<Vec<&mut [T]>> = Vec::new();
        tasks.resize_with(stride.div_ceil(TASK_ROWS), Vec::new);
        for diagonal in values.chunks_mut(stride.max(1)) {
            tasks
                .iter_mut()
                .zip(diagonal.chunks_mut(TASK_ROWS))
                .for_each(|(task, part)| task.push(part));
        }
        builder.threads.map(tasks.into_iter().enumerate(), |(task, mut parts)| {
            parts.iter_mut().for_each(|part| part.fill(hole()));
            let first = task * TASK_ROWS;
            for row in first..a.rows().min(first + TASK_ROWS) {
                for (column, value) in a.entries(row) {
                    if let Ok(diagonal) = kept.binary_search(&(column as isize - row as isize)) {
                        parts[diagonal][row - first] = stored(value);
                    }
                }
            }
        });

        let record = |&offset: &isize| {
            // A[i, i − d] is A[i − d, i], which is d rows earlier on diagonal d.
            let (source, shift) =
                if self.is_mirrored { (offset.abs(), offset.min(0)) } else { (offset, 0) };
            let diagonal = kept.binary_search(&source).expect("each has its mirror image");
            [offset as i64, (diagonal * stride) as i64 + shift as i64]
        };
        let table: Vec<_> = self.offsets.iter().map(record).collect();
        builder.set(header::DIAGONALS, table.len());
        builder.upload(Array::DiagonalTable, &table)?;
        builder.upload(Array::DiagonalValues, &values)
    }
}

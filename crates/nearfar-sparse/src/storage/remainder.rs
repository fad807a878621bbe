//! The entries of a matrix that the diagonals, and perhaps the long rows, have not taken.

use std::ops::Range;

use nearfar_core::Scalar;

use super::{LONG_ROW, padding, stored};
use crate::CsrRef;

/// Whether each offset from the lowest on is in `diagonals`. A table of several ends with false.
pub(super) fn diagonal_table(diagonals: &[isize]) -> Vec<bool> {
    let [lowest, .., highest] = *diagonals else { return vec![true; diagonals.len()] };
    let mut table = vec![false; highest.abs_diff(lowest) + 2];
    diagonals.iter().for_each(|offset| table[offset.abs_diff(lowest)] = true);
    table
}

#[derive(Clone, Copy)]
pub(super) struct Remainder<'a, T> {
    pub matrix: CsrRef<'a, T>,
    /// The lowest offset of a diagonal, and whether each offset from that on is one.
    lowest: isize,
    is_diagonal: &'a [bool],
    /// Rows with more entries than this, those on diagonals included, are left out.
    longest_row: usize,
}

impl<'a, T: Scalar> Remainder<'a, T> {
    /// `table` is the [`diagonal_table`] of `diagonals`.
    pub fn new(matrix: CsrRef<'a, T>, diagonals: &[isize], table: &'a [bool]) -> Self {
        let lowest = diagonals.first().copied().unwrap_or(0);
        Self { matrix, lowest, is_diagonal: table, longest_row: usize::MAX }
    }

    pub fn without_long_rows(self) -> Self {
        Self { longest_row: LONG_ROW, ..self }
    }

    #[inline(always)]
    fn row(self, row: usize) -> (&'a [u32], &'a [T]) {
        let entries = self.matrix.row(row);
        if entries.0.len() > self.longest_row { (&[], &[]) } else { entries }
    }

    /// Calls `emit(column, value, is_left)` for the entries of a row, in order, where `is_left` is
    /// false for those that a diagonal took. Counting from that needs no branch.
    #[inline(always)]
    fn for_all(self, row: usize, mut emit: impl FnMut(usize, T, bool)) {
        let (columns, values) = self.row(row);
        let entries = columns.iter().zip(values).map(|(&column, &value)| (column as usize, value));
        if self.is_diagonal.len() <= 1 {
            let taken = self.is_diagonal.first().map(|_| row.wrapping_add_signed(self.lowest));
            let taken = taken.unwrap_or(usize::MAX);
            return entries.for_each(|(column, value)| emit(column, value, column != taken));
        }
        let first = row.wrapping_add_signed(self.lowest);
        let last = self.is_diagonal.len() - 1;
        for (column, value) in entries {
            emit(column, value, !self.is_diagonal[column.wrapping_sub(first).min(last)]);
        }
    }

    /// Calls `emit(column, value)` for the entries of a row, in order.
    #[inline(always)]
    pub fn for_row(self, row: usize, mut emit: impl FnMut(usize, T)) {
        self.for_all(row, |column, value, is_left| {
            if is_left {
                emit(column, stored(value));
            }
        });
    }

    pub fn row_len(self, row: usize) -> usize {
        let mut len = 0;
        self.for_all(row, |_, _, is_left| len += usize::from(is_left));
        len
    }

    /// Fills arrays of length [`row_len`](Self::row_len).
    pub fn copy_row(self, row: usize, columns: &mut [u32], values: &mut [T]) {
        let mut at = 0;
        self.for_row(row, |column, value| {
            (columns[at], values[at]) = (column as u32, value);
            at += 1;
        });
    }

    /// A range that holds every block column of these block rows.
    pub fn block_span<const B: usize>(self, block_rows: Range<usize>) -> Range<usize> {
        let (mut first, mut end) = (usize::MAX, 0);
        for row in block_rows.start * B..block_rows.end * B {
            let columns = self.row(row).0;
            if let (Some(&low), Some(&high)) = (columns.first(), columns.last()) {
                (first, end) = (first.min(low as usize / B), end.max(high as usize / B + 1));
            }
        }
        first.min(end)..end
    }

    /// The columns of each block of a block row, if no block has a gap.
    #[inline(always)]
    fn full_blocks<const B: usize>(self, block_row: usize) -> Option<&'a [[u32; B]]> {
        let columns = |row| self.matrix.row(block_row * B + row).0;
        let (blocks, []) = columns(0).as_chunks::<B>() else { return None };
        let is_whole =
            |block: &[u32; B]| block[B - 1] == block[0] / B as u32 * B as u32 + (B as u32 - 1);
        let are_whole = blocks.iter().fold(true, |all, block| all & is_whole(block));
        (are_whole && (1..B).all(|row| columns(row) == columns(0))).then_some(blocks)
    }

    /// Calls `emit(block column, is_left)` like [`for_blocks`](Self::for_blocks), but also, with
    /// false, for entries that a diagonal took.
    #[inline(always)]
    pub fn for_block_columns<const B: usize>(
        self,
        block_row: usize,
        mut emit: impl FnMut(usize, bool),
    ) {
        match B {
            1 => self.for_all(block_row, |column, _, is_left| emit(column, is_left)),
            _ => self.for_blocks::<B>(block_row, |column, _| emit(column, true)),
        }
    }

    /// Calls `emit(block column, block)` for the B × B blocks of a block row, in order. Absent
    /// entries of a block are padding. Blocks larger than 1 do not go with diagonals.
    #[inline(always)]
    pub fn for_blocks<const B: usize>(
        self,
        block_row: usize,
        mut emit: impl FnMut(usize, [[T; B]; B]),
    ) {
        if B == 1 {
            return self.for_row(block_row, |column, value| emit(column, [[value; B]; B]));
        }
        debug_assert!(self.is_diagonal.is_empty());
        let mut rows: [_; B] = std::array::from_fn(|row| self.matrix.row(block_row * B + row));
        if let Some(columns) = self.full_blocks::<B>(block_row) {
            let values = rows.map(|(_, values)| &values.as_chunks::<B>().0[..columns.len()]);
            for (at, columns) in columns.iter().enumerate() {
                emit(columns[0] as usize / B, values.map(|values| values[at].map(stored)));
            }
            return;
        }
        while let Some(&first) = rows.iter().filter_map(|(columns, _)| columns.first()).min() {
            let start = first as usize / B * B;
            let mut block = [[padding(); B]; B];
            for ((columns, values), block_row) in rows.iter_mut().zip(&mut block) {
                let mut count = B;
                if columns.get(B - 1).is_some_and(|&last| last as usize == start + B - 1) {
                    *block_row = std::array::from_fn(|at| stored(values[at]));
                } else {
                    count = columns.iter().take_while(|&&c| (c as usize) < start + B).count();
                    for (&column, &value) in columns[..count].iter().zip(*values) {
                        block_row[column as usize - start] = stored(value);
                    }
                }
                (*columns, *values) = (&columns[count..], &values[count..]);
            }
            emit(start / B, block);
        }
    }
}

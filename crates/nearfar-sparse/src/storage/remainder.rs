//! The entries of a matrix that the diagonals, and perhaps the long rows, have not taken.

use nearfar_core::Scalar;

use super::{LONG_ROW, padding, stored};
use crate::CsrRef;

#[derive(Clone, Copy)]
pub(super) struct Remainder<'a, T> {
    pub matrix: CsrRef<'a, T>,
    diagonals: &'a [isize],
    /// Rows with more entries than this, those on diagonals included, are left out.
    longest_row: usize,
}

impl<'a, T: Scalar> Remainder<'a, T> {
    pub fn new(matrix: CsrRef<'a, T>, diagonals: &'a [isize]) -> Self {
        Self { matrix, diagonals, longest_row: usize::MAX }
    }

    pub fn without_long_rows(self) -> Self {
        Self { longest_row: LONG_ROW, ..self }
    }

    /// Calls `emit(column, value)` for the entries of a row, in order.
    #[inline(always)]
    pub fn for_row(self, row: usize, mut emit: impl FnMut(usize, T)) {
        if self.matrix.row(row).0.len() > self.longest_row {
            return;
        }
        let mut next = 0;
        for (column, value) in self.matrix.entries(row) {
            let offset = column as isize - row as isize;
            let is_taken = match *self.diagonals {
                [] => false,
                [only] => only == offset,
                _ => {
                    next += self.diagonals[next..].iter().take_while(|&&d| d < offset).count();
                    self.diagonals.get(next) == Some(&offset)
                }
            };
            if !is_taken {
                emit(column, stored(value));
            }
        }
    }

    pub fn row_len(self, row: usize) -> usize {
        if self.diagonals.is_empty() && self.longest_row == usize::MAX {
            return self.matrix.row(row).0.len();
        }
        let mut len = 0;
        self.for_row(row, |_, _| len += 1);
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
        debug_assert!(self.diagonals.is_empty());
        let mut rows: [_; B] = std::array::from_fn(|row| self.matrix.row(block_row * B + row));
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

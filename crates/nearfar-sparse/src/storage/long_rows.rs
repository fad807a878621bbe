//! Rows too long for one thread, cut into pieces that are summed before the panels run.

use std::ops::Range;

use nearfar_core::threads::{Disjoint, ranges};
use nearfar_core::{Isa, Result, Scalar, Threads};

use super::{Emit, Layer, Remainder, Rounding, Rows};

/// A row with more entries than this is long.
pub(crate) const LONG_ROW: usize = 4096;
const PIECE_LEN: usize = 1024;
const PIECES_PER_TASK: usize = 8;

pub(super) struct LongRows<T> {
    /// In order of first column, so that pieces which run together read the same part of x.
    pieces: Rows<T>,
    /// The row and the position of each piece, in order of row.
    owners: Vec<(u32, u32)>,
}

impl<T: Scalar> LongRows<T> {
    /// `None` if no row is long.
    pub fn build(source: Remainder<'_, T>, threads: Threads) -> Result<Option<Self>> {
        let copy_long_rows = |rows: Range<usize>| {
            let long = rows.filter(|&row| source.matrix.row(row).0.len() > LONG_ROW);
            let copy = |row| {
                let len = source.row_len(row);
                let (mut columns, mut values) = (vec![0; len], vec![T::zero(); len]);
                source.copy_row(row, &mut columns, &mut values);
                (row as u32, columns, values)
            };
            long.map(copy).collect::<Vec<_>>()
        };
        let rows = threads.map(source.matrix.tasks(), copy_long_rows);
        let mut pieces = Vec::new();
        for (row, columns, values) in rows.iter().flatten() {
            let chunks = columns.chunks(PIECE_LEN).zip(values.chunks(PIECE_LEN));
            pieces.extend(chunks.map(|(columns, values)| (*row, columns, values)));
        }
        if pieces.is_empty() {
            return Ok(None);
        }
        pieces.sort_by_key(|(_, columns, _)| columns[0]);
        let mut owners: Vec<_> = pieces.iter().zip(0..).map(|(piece, at)| (piece.0, at)).collect();
        owners.sort_unstable();
        let tasks = ranges(pieces.len(), PIECES_PER_TASK).map(|task| task.end);
        let cuts: Vec<usize> = std::iter::once(0).chain(tasks).collect();
        let copy = |piece: usize, columns: &mut [u32], values: &mut [T]| {
            columns.copy_from_slice(pieces[piece].1);
            values.copy_from_slice(pieces[piece].2);
        };
        let pieces = Rows::build(&cuts, threads, |piece| pieces[piece].1.len(), copy)?;
        Ok(Some(Self { pieces, owners }))
    }

    pub fn to_single(&self, rounding: Rounding) -> Result<LongRows<T::Single>> {
        Ok(LongRows { pieces: self.pieces.rounded(rounding)?, owners: self.owners.clone() })
    }

    pub fn rows(&self) -> usize {
        self.owners.chunk_by(|a, b| a.0 == b.0).count()
    }

    pub fn pieces(&self) -> usize {
        self.owners.len()
    }

    pub fn bytes(&self) -> usize {
        self.pieces.bytes() + size_of_val(&*self.owners)
    }

    fn task(&self, task: usize) -> Range<usize> {
        task * PIECES_PER_TASK..self.owners.len().min((task + 1) * PIECES_PER_TASK)
    }

    pub fn sum_pieces(&self, threads: Threads, isa: Isa, x: &[T], sums: &mut [T]) {
        let sums = Disjoint::new(sums);
        threads.run(self.owners.len().div_ceil(PIECES_PER_TASK), |task| {
            // SAFETY: tasks do not overlap.
            let sums = unsafe { sums.part(self.task(task)) };
            sums.fill(T::zero());
            self.pieces.add_product(isa, task, self.task(task).start, x, sums);
        });
    }

    /// The row and the position of each piece of these rows.
    fn pieces_of(&self, rows: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        let first = self.owners.partition_point(|&(row, _)| (row as usize) < rows.start);
        let owners = self.owners[first..].iter().map(|&(row, at)| (row as usize, at as usize));
        owners.take_while(move |&(row, _)| row < rows.end)
    }

    pub fn add_sums(&self, rows: Range<usize>, sums: &[T], y: &mut [T]) {
        self.pieces_of(rows.clone()).for_each(|(row, piece)| y[row - rows.start] += sums[piece]);
    }

    pub fn visit(&self, rows: Range<usize>, emit: Emit<'_, T>) {
        for (row, piece) in self.pieces_of(rows) {
            let task = piece / PIECES_PER_TASK;
            let mut pieces = self.pieces.rows(task, self.task(task));
            let (columns, values) = pieces.nth(piece % PIECES_PER_TASK).expect("in its task");
            columns.iter().zip(values).for_each(|(&c, &value)| emit(row, c as usize, value));
        }
    }
}

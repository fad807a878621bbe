//! The long rows of a skewed matrix. One launch sums their pieces, all of about one length, and the
//! main launch adds those sums to their rows.

use nearfar_core::{Result, Scalar, Threads};
use nearfar_sparse::{Csr, CsrRef};

use super::{Builder, rows};
use crate::abi::header;
use crate::backend::{Array, Layers};

/// A row is long if it has this many times the mean length, within these bounds.
const TIMES_THE_MEAN: usize = 8;
const SHORTEST_LONG_ROW: usize = 64;
const LONGEST_SHORT_ROW: usize = 2048;
/// The most entries of a piece, which one warp sums.
const PIECE: usize = 512;

/// Row numbers, rising.
pub(super) struct LongRows(pub Vec<usize>);

impl LongRows {
    pub fn of<T: Scalar>(a: CsrRef<'_, T>) -> Self {
        let limit = TIMES_THE_MEAN * a.nnz() / a.rows().max(1);
        let limit = limit.clamp(SHORTEST_LONG_ROW, LONGEST_SHORT_ROW);
        Self((0..a.rows()).filter(|&row| a.row(row).0.len() > limit).collect())
    }

    /// `a` with these rows empty.
    pub fn remainder<T: Scalar>(&self, a: CsrRef<'_, T>, threads: Threads) -> Result<Csr<T>> {
        let length = |row| if self.0.binary_search(&row).is_ok() { 0 } else { a.row(row).0.len() };
        Csr::from_rows(a.shape(), threads, length, |row, columns, values| {
            columns.copy_from_slice(&a.row(row).0[..columns.len()]);
            values.copy_from_slice(&a.row(row).1[..values.len()]);
        })
    }

    /// Tells `main`, whose tiles are settled, where the sums go. Returns the matrix of pieces.
    pub fn store<T: Scalar>(&self, a: CsrRef<'_, T>, main: &mut Builder<'_>) -> Result<Layers> {
        let (mut offsets, mut columns, mut values) = (vec![0], Vec::new(), Vec::new());
        let mut table = Vec::new();
        for &row in &self.0 {
            table.extend([offsets.len() as u32 - 1, row as u32]);
            let (start, length) = (columns.len(), a.row(row).0.len());
            let pieces = length.div_ceil(PIECE);
            offsets.extend((1..=pieces).map(|piece| start + piece * length / pieces));
            columns.extend_from_slice(a.row(row).0);
            values.extend_from_slice(a.row(row).1);
        }
        let pieces = offsets.len() - 1;
        table.push(pieces as u32);

        let tile_rows = main.layers.header[header::TILE_ROWS] as usize;
        let start_of = |tile: usize| self.0.partition_point(|&row| row < tile * tile_rows) as u32;
        let starts: Vec<_> = (0..=a.rows().div_ceil(tile_rows)).map(start_of).collect();
        main.set(header::HAS_LONG_ROWS, 1);
        main.upload(Array::LongRowStarts, &starts)?;
        main.upload(Array::LongRows, &table)?;

        let mut builder = Builder::new((pieces, a.cols()), main.kernels, main.stream, main.threads);
        rows::store(&offsets, &columns, &values, &mut builder)?;
        Ok(builder.layers)
    }
}

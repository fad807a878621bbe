//! From row lengths to tiles: cutting long rows into pieces, and sorting the pieces by length.

use std::ops::Range;

use nearfar_core::simd::LANES;

use super::Tile;

/// The longest piece of a row. It bounds the padding that one long row can cause.
const MAX_PIECE: usize = 128;
/// σ, the number of pieces that are sorted together. More would pad less, but would scatter a
/// tile's reads of x beyond the first-level cache.
const SORT_SCOPE: usize = 2048;

/// Consecutive entries of one row, which fill one lane of a tile.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    row: u16,
    pub len: u16,
    /// Its first slice times `LANES`, plus its lane.
    pub slot: u32,
}

/// Where the entries of a slab go.
pub(super) struct SlabLayout {
    /// Counted from the panel's first row.
    pub rows: Range<usize>,
    pub tiles: Vec<Tile>,
    /// In order of row, and then of column.
    pub pieces: Vec<Piece>,
    pub slices: usize,
}

impl SlabLayout {
    /// Lays out `rows`. `lengths` has the entries of each of the panel's rows in each of `bands`
    /// ranges of columns. With a `uniform_width`, rows stay whole and in order.
    pub fn new(
        rows: Range<usize>,
        lengths: &[u16],
        bands: usize,
        uniform_width: Option<u16>,
    ) -> Self {
        let max_piece = if uniform_width.is_some() { u16::MAX } else { MAX_PIECE as u16 };
        let mut pieces = Vec::with_capacity(rows.len() * bands);
        let mut by_band = vec![Vec::with_capacity(rows.len()); bands];
        for (row, lengths) in rows.clone().zip(lengths[rows.start * bands..].chunks_exact(bands)) {
            for (band, mut left) in by_band.iter_mut().zip(lengths.iter().copied()) {
                while left > 0 {
                    band.push(pieces.len() as u32);
                    pieces.push(Piece { row: row as u16, len: left.min(max_piece), slot: 0 });
                    left = left.saturating_sub(max_piece);
                }
            }
        }
        let mut order = by_band.concat();
        if uniform_width.is_none() {
            sort_by_length(&mut order, &pieces);
        }
        let mut slices = 0;
        let make_tile = |lanes: &[u32]| {
            let mut tile = Tile { rows: [0; LANES], width: uniform_width.unwrap_or(0) };
            for (lane, &piece) in lanes.iter().enumerate() {
                let piece = &mut pieces[piece as usize];
                (tile.rows[lane], tile.width) = (piece.row, tile.width.max(piece.len));
                piece.slot = (slices * LANES + lane) as u32;
            }
            slices += usize::from(tile.width);
            tile
        };
        let tiles = order.chunks(LANES).map(make_tile).collect();
        Self { rows, tiles, pieces, slices }
    }
}

/// A stable counting sort of each scope. Scopes rise and fall in turn, so that a tile which
/// straddles two holds similar lengths.
fn sort_by_length(order: &mut [u32], pieces: &[Piece]) {
    let mut unsorted = Vec::new();
    for (scope, order) in order.chunks_mut(SORT_SCOPE).enumerate() {
        let key = |piece: u32| {
            let len = usize::from(pieces[piece as usize].len);
            if scope % 2 == 0 { MAX_PIECE - len } else { len }
        };
        let mut starts = [0; MAX_PIECE + 2];
        order.iter().for_each(|&piece| starts[key(piece) + 1] += 1);
        crate::csr::accumulate(&mut starts);
        order.clone_into(&mut unsorted);
        for &piece in &unsorted {
            order[starts[key(piece)]] = piece;
            starts[key(piece)] += 1;
        }
    }
}

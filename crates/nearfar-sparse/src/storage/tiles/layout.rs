//! From row lengths to tiles: cutting long rows into pieces, and sorting the pieces by length.

use std::ops::Range;

use nearfar_core::simd::LANES;

use super::Tile;

/// The longest piece of a row. It bounds the padding that one long row can cause.
const MAX_PIECE: usize = 128;
/// σ, the number of pieces that are sorted together. More would pad less, but would scatter a
/// tile's reads of x beyond the first-level cache.
const SORT_SCOPE: usize = 2048;

/// Where the entries of a slab go.
pub(super) struct SlabLayout {
    /// Counted from the panel's first row.
    pub rows: Range<usize>,
    pub tiles: Vec<Tile>,
    /// The length of every piece but a row's last.
    pub piece_len: usize,
    /// For each piece, in order of row, its first slice times `LANES` plus its lane.
    pub slots: Vec<u32>,
    pub slices: usize,
}

impl SlabLayout {
    /// Lays out `rows`, given the lengths of all the panel's rows. With a `uniform_width`, rows
    /// stay whole and in order.
    pub fn new(rows: Range<usize>, lengths: &[u16], uniform_width: Option<u16>) -> Self {
        let piece_len = if uniform_width.is_some() { usize::MAX } else { MAX_PIECE };
        let mut pieces: Vec<(u16, u16)> = Vec::with_capacity(rows.len());
        for row in rows.clone() {
            let mut left = usize::from(lengths[row]);
            while left > 0 {
                pieces.push((row as u16, left.min(piece_len) as u16));
                left = left.saturating_sub(piece_len);
            }
        }
        let order = match uniform_width {
            Some(_) => (0..pieces.len() as u32).collect(),
            None => sort_by_length(&pieces),
        };
        let (mut slots, mut slices) = (vec![0; pieces.len()], 0);
        let make_tile = |lanes: &[u32]| {
            let mut tile = Tile { rows: [0; LANES], width: uniform_width.unwrap_or(0) };
            for (lane, &piece) in lanes.iter().enumerate() {
                let (row, len) = pieces[piece as usize];
                (tile.rows[lane], tile.width) = (row, tile.width.max(len));
                slots[piece as usize] = (slices * LANES + lane) as u32;
            }
            slices += usize::from(tile.width);
            tile
        };
        let tiles = order.chunks(LANES).map(make_tile).collect();
        Self { rows, tiles, piece_len, slots, slices }
    }
}

/// A stable counting sort of each scope. Scopes rise and fall in turn, so that a tile which
/// straddles two holds similar lengths.
fn sort_by_length(pieces: &[(u16, u16)]) -> Vec<u32> {
    let mut order = vec![0; pieces.len()];
    let scopes = pieces.chunks(SORT_SCOPE).zip(order.chunks_mut(SORT_SCOPE));
    for (scope, (pieces, order)) in scopes.enumerate() {
        let key = |len: u16| if scope % 2 == 0 { MAX_PIECE - usize::from(len) } else { len.into() };
        let mut starts = [0; MAX_PIECE + 2];
        pieces.iter().for_each(|&(_, len)| starts[key(len) + 1] += 1);
        crate::csr::accumulate(&mut starts);
        for (piece, &(_, len)) in (scope * SORT_SCOPE..).zip(pieces) {
            order[starts[key(len)]] = piece as u32;
            starts[key(len)] += 1;
        }
    }
    order
}

//! SELL and ELL: rows of dense blocks, 32 to a slice, stored step by step so that a warp's loads are
//! contiguous. A slice whose columns span under 2¹⁶ keeps them in 16 bits.

use std::cmp::Reverse;
use std::ops::Range;

use bytemuck::Pod;
use nearfar_core::threads::{ranges, spans};
use nearfar_core::{Error, Result, Scalar, Threads};
use nearfar_sparse::CsrRef;

use super::{Builder, hole, stored};
use crate::abi::{BLOCK, TILE, WARP, header, slice};
use crate::backend::Array;
use crate::device::Buffer;

const LANES: usize = WARP as usize;

/// How rows are put into slices.
#[derive(Clone, Copy)]
pub(super) struct Slicing {
    /// The side of the blocks, which divides both dimensions.
    pub side: usize,
    /// Whether the rows of each tile go longest first.
    pub is_sorted: bool,
    /// The fewest steps of a slice. ELL makes it the longest row.
    pub min_steps: usize,
}

/// The slices of one tile. Records count from the tile's own start.
struct Tile<T> {
    records: Vec<[u32; slice::LEN]>,
    order: Vec<u16>,
    columns: Vec<u16>,
    values: Vec<T>,
}

/// About how many places slices of single entries take, without and with sorting.
pub(super) fn places<T: Scalar>(a: CsrRef<'_, T>, threads: Threads) -> [usize; 2] {
    let padded = |lengths: &[usize]| -> usize {
        lengths.chunks(LANES).map(|slice| LANES * slice.iter().max().unwrap_or(&0)).sum()
    };
    let tiles = threads.map(ranges(a.rows(), TILE as usize), |rows| {
        let mut lengths = Vec::from_iter(rows.map(|row| a.row(row).0.len()));
        let unsorted = padded(&lengths);
        lengths.sort_unstable_by_key(|&length| Reverse(length));
        [unsorted, padded(&lengths)]
    });
    [0, 1].map(|which| tiles.iter().map(|tile| tile[which]).sum())
}

impl Slicing {
    /// Stores `a`, and returns the share of its slices that have 16-bit columns.
    pub fn store<T: Scalar>(self, a: CsrRef<'_, T>, builder: &mut Builder<'_>) -> Result<f64> {
        builder.layers.kernel = &builder.kernels.slices[self.side - 1];
        builder.set(header::IS_SORTED, self.is_sorted.into());
        let tile_rows = builder.cut_tiles(BLOCK as usize * self.side);
        let block_rows = ranges(a.rows() / self.side, tile_rows / self.side);
        let tiles = builder.threads.map(block_rows, |block_rows| self.tile(a, block_rows));

        let (mut records, mut steps, mut groups) = (Vec::new(), 0, 0);
        for tile in &tiles {
            records.extend(tile.records.iter().copied().map(|mut record| {
                record[slice::VALUES] = record[slice::VALUES].wrapping_add(steps as u32);
                record[slice::COLUMNS] = record[slice::COLUMNS].wrapping_add(groups as u32);
                record
            }));
            steps += tile.values.len() / (LANES * self.side * self.side);
            groups += tile.columns.len() / LANES;
        }
        if groups > u32::MAX as usize {
            return Err(Error::TooLarge(
                "the slices need too much padding; use the format csr".into(),
            ));
        }
        builder.upload(Array::Index, &records)?;
        if self.is_sorted {
            upload(builder, Array::SliceOrder, tiles.iter().map(|tile| &tile.order[..]).collect())?;
        }
        upload(builder, Array::SliceColumns, tiles.iter().map(|tile| &tile.columns[..]).collect())?;
        upload(builder, Array::Values, tiles.iter().map(|tile| &tile.values[..]).collect())?;
        let narrow = records.iter().filter(|record| record[slice::BASE] != slice::WIDE).count();
        Ok(narrow as f64 / records.len().max(1) as f64)
    }

    fn tile<T: Scalar>(self, a: CsrRef<'_, T>, block_rows: Range<usize>) -> Tile<T> {
        let (side, first) = (self.side, block_rows.start);
        let rows_of = |place: usize| (first + place) * side..(first + place + 1) * side;
        let (mut all_blocks, mut starts, mut merged) = (Vec::new(), vec![0], Vec::new());
        for place in 0..block_rows.len() {
            merged.clear();
            merged.extend(
                rows_of(place).flat_map(|row| a.row(row).0).map(|column| column / side as u32),
            );
            merged.sort();
            merged.dedup();
            all_blocks.extend_from_slice(&merged);
            starts.push(all_blocks.len());
        }
        let blocks_of =
            |place: u16| &all_blocks[starts[place as usize]..starts[place as usize + 1]];
        let mut order: Vec<u16> = (0..block_rows.len() as u16).collect();
        if self.is_sorted {
            order.sort_by_key(|&place| Reverse(blocks_of(place).len()));
        }

        let (mut records, mut columns, mut values) = (Vec::new(), Vec::new(), Vec::new());
        let step_len = LANES * side * side;
        for places in order.chunks(LANES) {
            let lanes: Vec<&[u32]> = places.iter().map(|&place| blocks_of(place)).collect();
            let steps = lanes.iter().map(|blocks| blocks.len()).fold(self.min_steps, usize::max);
            let mut record = [0; slice::LEN];
            record[slice::VALUES] = (values.len() / step_len) as u32;
            record[slice::COLUMNS] = (columns.len() / LANES) as u32;
            record[slice::STEPS] = steps as u32;
            record[slice::BASE] = push_columns(&lanes, steps, &mut columns);
            records.push(record);

            let start = values.len();
            values.resize(start + steps * step_len, hole());
            for (lane, (&place, blocks)) in places.iter().zip(lanes).enumerate() {
                for (i, row) in rows_of(place.into()).enumerate() {
                    let mut step = 0;
                    for (column, value) in a.entries(row) {
                        while blocks[step] as usize != column / side {
                            step += 1;
                        }
                        let within = (i * side + column % side) * LANES + lane;
                        values[start + step * step_len + within] = stored(value);
                    }
                }
            }
        }
        Tile { records, order, columns, values }
    }
}

/// Appends the columns of a slice, and returns what they count from. Padding repeats the slice's
/// lowest column, so that it reads a part of x that exists and is in cache.
fn push_columns(lanes: &[&[u32]], steps: usize, columns: &mut Vec<u16>) -> u32 {
    let lowest = lanes.iter().filter_map(|blocks| blocks.first()).min().copied().unwrap_or(0);
    let highest = lanes.iter().filter_map(|blocks| blocks.last()).max().copied().unwrap_or(0);
    let is_narrow = highest - lowest <= u16::MAX.into();
    for step in 0..steps {
        let column =
            |lane: usize| *lanes.get(lane).and_then(|blocks| blocks.get(step)).unwrap_or(&lowest);
        let group = (0..LANES).map(column);
        if is_narrow {
            columns.extend(group.map(|column| (column - lowest) as u16));
        } else {
            columns.extend(group.clone().map(|column| column as u16));
            columns.extend(group.map(|column| (column >> 16) as u16));
        }
    }
    if is_narrow { lowest } else { slice::WIDE }
}

/// Uploads the tiles' parts of an array, end to end.
fn upload<U: Pod + Send + Sync>(
    builder: &mut Builder<'_>,
    array: Array,
    parts: Vec<&[U]>,
) -> Result<()> {
    let places = Vec::from_iter(spans(parts.iter().map(|part| size_of_val(*part))));
    let buffer = Buffer::new(builder.stream.device(), places.last().map_or(0, |last| last.end))?;
    builder.stream.upload_ranges(&buffer, &places, |number, to| {
        to.copy_from_slice(bytemuck::cast_slice(parts[number]));
    })?;
    builder.layers.arrays[array as usize] = Some(buffer);
    Ok(())
}

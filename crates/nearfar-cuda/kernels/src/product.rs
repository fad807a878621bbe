//! The layers of a matrix, each multiplied for one tile of rows.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use crate::abi::{BLOCK, WARP, WARPS, header, slice};
use crate::common::{Real, group_sum, sum_by_warp, term};
use crate::pass::{ITEMS, row_of};

/// Adds whole diagonals to the accumulator.
///
/// `table` has two words for each: column minus row, and where row 0 would be in `values`. Both
/// wrap around. A mirror image is just another record that points into the same values.
#[cube]
pub fn add_diagonals<F: Real>(
    accumulator: &mut Array<F>,
    table: &[u64],
    values: &[F],
    x: &[F],
    first: u32,
    end: u32,
    program: &[u64],
) {
    let cols = program[header::COLS] as u32;
    for diagonal in 0..program[header::DIAGONALS] as usize {
        let offset = table[2 * diagonal] as u32;
        let start = table[2 * diagonal + 1] as usize;
        #[unroll]
        for item in 0..ITEMS {
            let row = row_of(first, item);
            let column = row + offset;
            // Places outside the matrix read entry 0, so that no branch holds the loads back.
            let is_inside = row < end && column < cols;
            let value = values[select(is_inside, start + row as usize, 0usize)];
            let product = term::<F>(value, x[select(is_inside, column, 0u32) as usize]);
            accumulator[item] += select(is_inside, product, F::from_int(0));
        }
    }
}

/// Sets `sums` to the tile's compressed rows times x, with a group of threads for each row.
#[cube]
pub fn multiply_rows<F: Real>(
    sums: &mut [F],
    offsets: &[u32],
    columns: &[u32],
    values: &[F],
    x: &[F],
    first: u32,
    end: u32,
    program: &[u64],
) {
    let lane_bits = program[header::LANE_BITS] as u32;
    let lanes = 1u32 << lane_bits;
    let lane = UNIT_POS & (lanes - 1);
    for round in range_stepped(first, end, BLOCK >> lane_bits) {
        let row = round + (UNIT_POS >> lane_bits);
        let mut sum = F::from_int(0);
        if row < end {
            let start = offsets[row as usize] + lane;
            for entry in range_stepped(start, offsets[row as usize + 1], lanes) {
                sum += values[entry as usize] * x[columns[entry as usize] as usize];
            }
        }
        sum = group_sum::<F>(sum, lanes);
        if row < end && lane == 0 {
            sums[(row - first) as usize] = sum;
        }
    }
}

/// Sets `sums` to the tile's slices times x, with a thread for each row of `side` × `side` blocks.
#[cube]
pub fn multiply_slices<F: Real>(
    sums: &mut [F],
    records: &[u32],
    order: &[u16],
    columns: &[u16],
    values: &[F],
    x: &[F],
    first: u32,
    end: u32,
    program: &[u64],
    #[comptime] side: u32,
) {
    let first_block_row = first / side;
    let block_rows = (end - first) / side;
    for place in range_stepped(UNIT_POS, block_rows, BLOCK) {
        let record = ((first_block_row + place) / WARP) as usize * slice::LEN;
        let mut sum = Array::<F>::new(comptime![side as usize]);
        #[unroll]
        for i in 0..side {
            sum[i as usize] = F::from_int(0);
        }
        if records[record + slice::BASE] == slice::WIDE {
            add_slice::<F>(&mut sum, records, record, columns, values, x, side, true);
        } else {
            add_slice::<F>(&mut sum, records, record, columns, values, x, side, false);
        }
        let mut block_row = place;
        if program[header::IS_SORTED] != 0 {
            block_row = order[(first_block_row + place) as usize] as u32;
        }
        #[unroll]
        for i in 0..side {
            sums[(block_row * side + i) as usize] = sum[i as usize];
        }
    }
}

#[cube]
fn add_slice<F: Real>(
    sum: &mut Array<F>,
    records: &[u32],
    record: usize,
    columns: &[u16],
    values: &[F],
    x: &[F],
    #[comptime] side: u32,
    #[comptime] is_wide: bool,
) {
    let group = comptime![WARP as usize];
    let side = comptime![side as usize];
    let lane = (UNIT_POS % WARP) as usize;
    let base = records[record + slice::BASE];
    let mut value_at = records[record + slice::VALUES] as usize * side * side * group + lane;
    let mut column_at = records[record + slice::COLUMNS] as usize * group + lane;
    for _ in 0..records[record + slice::STEPS] {
        let mut column = columns[column_at] as u32;
        column_at += group;
        if is_wide {
            column |= (columns[column_at] as u32) << 16;
            column_at += group;
        } else {
            column += base;
        }
        #[unroll]
        for j in 0..side {
            let factor = x[column as usize * side + j];
            #[unroll]
            for i in 0..side {
                sum[i] += term::<F>(values[value_at + (i * side + j) * group], factor);
            }
        }
        value_at += side * side * group;
    }
}

/// Adds to `sums` the pieces of the tile's long rows, a warp for each row.
///
/// `starts` has each tile's first long row. `long_rows` has pairs: a row's first piece, and the row.
#[cube]
pub fn add_long_rows<F: Real>(
    sums: &mut [F],
    starts: &[u32],
    long_rows: &[u32],
    piece_sums: &[F],
    tile: usize,
    first: u32,
) {
    for long_row in range_stepped(starts[tile] + UNIT_POS / WARP, starts[tile + 1], WARPS) {
        let at = 2 * long_row as usize;
        let sum = sum_by_warp::<F>(piece_sums, long_rows[at], long_rows[at + 2]);
        if UNIT_POS % WARP == 0 {
            sums[(long_rows[at + 1] - first) as usize] += sum;
        }
    }
}

//! The kernel that does nearly everything: a product, a pass over its result, and the scalar
//! instructions that follow, in one launch.
//!
//! Blocks take tiles of rows in turn. The last block to finish adds up the dot products, in an order
//! that does not depend on which block it is, and then runs the scalar instructions. Nothing writes
//! a register or the stop flag before then, so all blocks see the same ones.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use crate::abi::{BLOCK, MAX_OPS, TILE, WARPS, header, status};
use crate::common::Real;
use crate::pass::{ITEMS, collect_dots, publish_dots, row_of, run_ops};
use crate::product::{add_diagonals, add_long_rows, multiply_rows, multiply_slices};
use crate::scalars::run_scalars;

/// What a sweep multiplies by before its pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Product {
    None,
    /// Whole diagonals alone. The other products have them too.
    Diagonals,
    Rows,
    /// Slices of dense blocks with this side.
    Slices(u32),
}

impl Product {
    fn is_gathered(self) -> bool {
        matches!(self, Self::Rows | Self::Slices(_))
    }

    fn side(self) -> u32 {
        if let Self::Slices(side) = self { side } else { 1 }
    }
}

/// `memory` is any address from which the program's vectors are counted. `index` holds the offsets
/// of compressed rows, or the records of slices. Arrays that `product` has no use for may be null.
#[cube(launch_unchecked)]
pub fn sweep<F: Real>(
    memory: &mut [F],
    registers: &mut [f64],
    state: &mut [f64],
    block_sums: &mut [f64],
    finished_blocks: &mut [Atomic<u32>],
    x: &[F],
    piece_sums: &[F],
    diagonal_table: &[u64],
    diagonal_values: &[F],
    index: &[u32],
    values: &[F],
    row_columns: &[u32],
    slice_columns: &[u16],
    slice_order: &[u16],
    long_row_starts: &[u32],
    long_rows: &[u32],
    program: &[u64],
    #[comptime] product: Product,
) {
    let mut warp_sums = Shared::<[f64]>::new_slice(comptime![(MAX_OPS * WARPS) as usize]);
    let mut sums =
        Shared::<[F]>::new_slice(comptime![if product.is_gathered() { TILE as usize } else { 1 }]);
    let mut finished_before = Shared::<[u32]>::new_slice(1usize);
    if state[status::STOP] != 0.0 {
        terminate!();
    }
    let is_wanted = registers[program[header::CONDITION] as usize] != 0.0;
    let has_dots = is_wanted && program[header::DOTS] != 0;
    if has_dots {
        for slot in range_stepped(UNIT_POS, program[header::OPS] as u32 * WARPS, BLOCK) {
            warp_sums[slot as usize] = 0.0;
        }
        sync_cube();
    }

    let rows = select(is_wanted, program[header::ROWS] as u32, 0u32);
    let tile_rows = program[header::TILE_ROWS] as u32;
    for first in range_stepped(CUBE_POS_X * tile_rows, rows, CUBE_COUNT_X * tile_rows) {
        let end = min(first + tile_rows, rows);
        let mut accumulator = Array::<F>::new(ITEMS);
        #[unroll]
        for item in 0..ITEMS {
            accumulator[item] = F::from_int(0);
        }
        if comptime![product.is_gathered()] {
            if comptime![product == Product::Rows] {
                multiply_rows::<F>(&mut sums, index, row_columns, values, x, first, end, program);
            } else {
                multiply_slices::<F>(
                    &mut sums,
                    index,
                    slice_order,
                    slice_columns,
                    values,
                    x,
                    first,
                    end,
                    program,
                    comptime![product.side()],
                );
            }
            sync_cube();
            if program[header::HAS_LONG_ROWS] != 0 {
                let tile = (first / tile_rows) as usize;
                add_long_rows::<F>(&mut sums, long_row_starts, long_rows, piece_sums, tile, first);
                sync_cube();
            }
            #[unroll]
            for item in 0..ITEMS {
                let row = row_of(first, item);
                if row < end {
                    accumulator[item] = sums[(row - first) as usize];
                }
            }
            // The next tile overwrites the sums.
            sync_cube();
        }
        if comptime![product != Product::None] {
            add_diagonals::<F>(
                &mut accumulator,
                diagonal_table,
                diagonal_values,
                x,
                first,
                end,
                program,
            );
        }
        run_ops::<F>(memory, &*registers, &mut warp_sums, &mut accumulator, first, end, program);
    }

    if has_dots || program[header::SCALARS] != 0 {
        if has_dots {
            sync_cube();
            publish_dots(&warp_sums, block_sums, program);
        }
        // The first fence releases this block's shares, and the second acquires all the others.
        sync_storage();
        if UNIT_POS == 0 {
            finished_before[0] = finished_blocks[0].fetch_add(1u32);
        }
        sync_storage();
        if finished_before[0] == CUBE_COUNT_X - 1 {
            if has_dots {
                collect_dots(&*block_sums, registers, program);
                sync_cube();
            }
            if UNIT_POS == 0 {
                // The count wraps back to 0 for the next launch.
                finished_blocks[0].fetch_add(0u32 - CUBE_COUNT_X);
                run_scalars(registers, state, program);
            }
        }
    }
}

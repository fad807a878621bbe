//! The interpreter of vector operations, and the end of their dot products.
//!
//! Every branch depends on the program alone, so a warp never diverges. Thread t has rows t,
//! t + BLOCK, … of the tile in every operation, so operations need no barrier between them.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use crate::abi::{BLOCK, ROWS_PER_THREAD, WARP, WARPS, header, op};
use crate::common::{code_of, group_sum, register_of, sum_by_warp};

/// The length of a thread's arrays.
pub const ITEMS: usize = ROWS_PER_THREAD as usize;

/// This thread's row number `item` of the tile that starts at `first`.
#[cube]
pub fn row_of(first: u32, item: usize) -> u32 {
    first + UNIT_POS + item as u32 * BLOCK
}

#[cube]
fn start_of(index: u32) -> usize {
    header::LEN + index as usize * op::LEN
}

/// Runs the operations on rows `first..end`, and adds each warp's dot products to `warp_sums`.
#[cube]
pub fn run_ops<F: Float>(
    memory: &mut [F],
    registers: &[f64],
    warp_sums: &mut [f64],
    accumulator: &mut Array<F>,
    first: u32,
    end: u32,
    program: &[u64],
) {
    for index in 0..program[header::OPS] as u32 {
        let at = start_of(index);
        let code = code_of(program[at]);
        let kind = code & op::KIND;
        let mut a = Array::<F>::new(ITEMS);
        let mut b = Array::<F>::new(ITEMS);
        let alpha =
            fetch::<F>(&mut a, &*memory, registers, &*accumulator, first, end, program, at, 0usize);
        let beta =
            fetch::<F>(&mut b, &*memory, registers, &*accumulator, first, end, program, at, 1usize);

        if kind == op::DOT {
            let mut sum = F::from_int(0);
            #[unroll]
            for item in 0..ITEMS {
                sum += a[item] * b[item];
            }
            sum = group_sum::<F>(sum, WARP);
            if UNIT_POS % WARP == 0 {
                warp_sums[(index * WARPS + UNIT_POS / WARP) as usize] += f64::cast_from(sum);
            }
        } else {
            let out = program[at + op::OUT] as usize;
            #[unroll]
            for item in 0..ITEMS {
                let kept = select(kind == op::ADD, accumulator[item], F::from_int(0));
                let sum = kept + alpha * a[item] + beta * b[item];
                let result = select(kind == op::MULTIPLY, a[item] * b[item], sum);
                accumulator[item] = result;
                let row = row_of(first, item);
                if (code & op::STORES) != 0 && row < end {
                    memory[out + row as usize] = result;
                }
            }
        }
    }
}

/// Loads operand `which` of the operation at `at`, and returns its coefficient. Rows past the end
/// give 0, and so does an operand whose coefficient is 0, which is not read.
#[cube]
fn fetch<F: Float>(
    into: &mut Array<F>,
    memory: &[F],
    registers: &[f64],
    accumulator: &Array<F>,
    first: u32,
    end: u32,
    program: &[u64],
    at: usize,
    #[comptime] which: usize,
) -> F {
    let factor = f64::reinterpret(program[at + op::FACTORS + which]);
    let coefficient = F::cast_from(registers[register_of(program[at], which)] * factor);
    let is_accumulator = (code_of(program[at]) & comptime![op::FROM_ACCUMULATOR << which]) != 0;
    let vector = program[at + op::VECTORS + which] as usize;
    #[unroll]
    for item in 0..ITEMS {
        let row = row_of(first, item);
        let is_needed = coefficient != F::from_int(0) && row < end;
        let mut value = select(is_needed, accumulator[item], F::from_int(0));
        if is_needed && !is_accumulator {
            value = memory[vector + row as usize];
        }
        into[item] = value;
    }
    coefficient
}

/// Writes this block's share of each dot product to `block_sums`.
#[cube]
pub fn publish_dots(warp_sums: &[f64], block_sums: &mut [f64], program: &[u64]) {
    if UNIT_POS < program[header::OPS] as u32 {
        let mut sum = 0.0f64;
        for warp in 0..WARPS {
            sum += warp_sums[(UNIT_POS * WARPS + warp) as usize];
        }
        block_sums[(UNIT_POS * CUBE_COUNT_X + CUBE_POS_X) as usize] = sum;
    }
}

/// Adds up the shares of all blocks into the registers, a warp for each dot product.
#[cube]
pub fn collect_dots(block_sums: &[f64], registers: &mut [f64], program: &[u64]) {
    for index in range_stepped(UNIT_POS / WARP, program[header::OPS] as u32, WARPS) {
        let at = start_of(index);
        if (code_of(program[at]) & op::KIND) == op::DOT {
            let start = index * CUBE_COUNT_X;
            let sum = sum_by_warp::<f64>(block_sums, start, start + CUBE_COUNT_X);
            if UNIT_POS % WARP == 0 {
                registers[program[at + op::OUT] as usize] = sum;
            }
        }
    }
}

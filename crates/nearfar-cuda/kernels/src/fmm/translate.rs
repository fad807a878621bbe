//! Products of rows with the operators' matrices: every translation, and the way between
//! coefficients and surfaces.
//!
//! A warp owns one row of the result, with a column in each lane. The moves of a step share their
//! matrices, so each entry that is loaded, in whole cache lines, serves four rows. Those wait in
//! shared memory. Sums run from the last term to the first, as on the CPU.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use super::abi::step::{ABSENT, MOVES, ROW_SHIFT, SLOT_SHIFT};
use super::abi::{lists, program as word, route, row, step, table as record};
use super::batch::{find_task, item_in, locate, slot_start, warp};
use crate::abi::{BLOCK, WARP};

/// The first four arrays are one buffer. No launch reads a row that it writes.
#[cube(launch_unchecked)]
pub fn translate<F: Float>(
    words: &[u32],
    longs: &[u64],
    numbers: &[F],
    out: &mut [F],
    table: &[u64],
    program: &[u64],
    #[comptime] bytes: usize,
) {
    let mut staged = Shared::<[F]>::new_aligned_slice(comptime![BLOCK as usize * MOVES], 16usize);
    if warp() < program[word::ITEMS] as u32 {
        let lane = UNIT_POS % WARP;
        let task = find_task(table, program, record::ROWS_END);
        let header = table[task + record::LISTS] as usize / 4;
        let item = item_in(table, task, record::ROWS_END);
        let own = header + words[header + lists::ROWS] as usize + item * row::LEN;
        let to = locate(words, own + row::NUMBERS, table, task, bytes);
        let routes = slot_start(table, task, words[header + lists::OPERATORS], 8usize);
        let operators = routes * comptime![8 / bytes];

        for index in words[own + row::STEPS]..words[own + row::STEPS + 1] {
            let at = header + words[header + lists::STEPS] as usize + index as usize * step::LEN;
            let way = routes + words[at + step::ROUTE] as usize * route::LEN;
            let first = operators + longs[way + route::FIRST] as usize;
            let inputs = longs[way + route::FIRST + 1] as u32;
            let rank = longs[way + route::FIRST + 2] as u32;
            let first_stride = longs[way + route::FIRST + 3] as u32;
            let second = operators + longs[way + route::SECOND] as usize;
            let outputs = longs[way + route::SECOND + 2] as u32;
            let second_stride = longs[way + route::SECOND + 3] as u32;
            let signs_in = operators + longs[way + route::SIGNS] as usize;
            let signs_out = operators + longs[way + route::SIGNS + 1] as usize;
            let gain = F::cast_from(f64::reinterpret(longs[way + route::GAIN]));

            let mut moves = Array::<u32>::new(MOVES);
            let mut rows = Array::<usize>::new(MOVES);
            #[unroll]
            for which in 0..MOVES {
                let code = words[at + 1 + which];
                moves[which] = code;
                let slot = select(code == ABSENT, 0u32, code >> SLOT_SHIFT);
                let number = (code & comptime![(1u32 << SLOT_SHIFT) - 1]) >> ROW_SHIFT;
                rows[which] = slot_start(table, task, slot, bytes)
                    + number as usize * longs[way + route::INPUT_STRIDE] as usize;
            }

            for from_last in range_stepped(0u32, rank, WARP) {
                let low = (rank - 1 - from_last) / WARP * WARP;
                let mut middle = zeros::<F>();
                for inputs_done in range_stepped(0u32, inputs, WARP) {
                    let start = (inputs - 1 - inputs_done) / WARP * WARP;
                    let input = start + lane;
                    #[unroll]
                    for which in 0..MOVES {
                        let mut value = F::from_int(0);
                        if input < inputs && moves[which] != ABSENT {
                            value = numbers[rows[which] + input as usize]
                                * sign::<F>(numbers, signs_in, input, moves[which]);
                        }
                        staged[UNIT_POS as usize * MOVES + which] = value;
                    }
                    sync_plane();
                    if low + lane < rank {
                        let top = first + (start * first_stride + low + lane) as usize;
                        let terms = min(inputs - start, WARP);
                        multiply::<F>(&mut middle, &staged, numbers, top, first_stride, terms);
                    }
                    sync_plane();
                }

                if outputs == 0 {
                    if low + lane < rank {
                        let sum = signed_sum::<F>(&middle, &moves, numbers, signs_out, low + lane);
                        out[to + (low + lane) as usize] += gain * sum;
                    }
                } else {
                    #[unroll]
                    for which in 0..MOVES {
                        staged[UNIT_POS as usize * MOVES + which] = middle[which];
                    }
                    sync_plane();
                    for column in range_stepped(lane, outputs, WARP) {
                        let mut results = zeros::<F>();
                        let top = second + (low * second_stride + column) as usize;
                        let terms = min(rank - low, WARP);
                        multiply::<F>(&mut results, &staged, numbers, top, second_stride, terms);
                        let sum = signed_sum::<F>(&results, &moves, numbers, signs_out, column);
                        out[to + column as usize] += gain * sum;
                    }
                    sync_plane();
                }
            }
        }
    }
}

#[cube]
fn zeros<F: Float>() -> Array<F> {
    let mut values = Array::<F>::new(MOVES);
    #[unroll]
    for which in 0..MOVES {
        values[which] = F::from_int(0);
    }
    values
}

/// Adds the products of the warp's staged rows with the column that starts at `top`.
#[cube]
fn multiply<F: Float>(
    sums: &mut Array<F>,
    staged: &[F],
    numbers: &[F],
    top: usize,
    stride: u32,
    terms: u32,
) {
    for done in 0..terms {
        let term = terms - 1 - done;
        let entry = numbers[top + (term * stride) as usize];
        let from = (UNIT_POS / WARP * WARP + term) as usize * MOVES;
        #[unroll]
        for which in 0..MOVES {
            sums[which] += staged[from + which] * entry;
        }
    }
}

/// What a move's reflection multiplies a coefficient by. A surface has no signs, and no reflection.
#[cube]
fn sign<F: Float>(numbers: &[F], signs: usize, coefficient: u32, code: u32) -> F {
    let mut value = F::from_int(1);
    if (code & 7) != 0 && code != ABSENT {
        value = numbers[signs + (8 * coefficient + (code & 7)) as usize];
    }
    value
}

#[cube]
fn signed_sum<F: Float>(
    values: &Array<F>,
    moves: &Array<u32>,
    numbers: &[F],
    signs: usize,
    column: u32,
) -> F {
    let mut sum = F::from_int(0);
    #[unroll]
    for which in 0..MOVES {
        sum += values[which] * sign::<F>(numbers, signs, column, moves[which]);
    }
    sum
}

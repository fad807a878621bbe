//! Small kernels outside the steps of a solve. The first word of each program is a length.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use crate::abi::{BLOCK, WARP, status};
use crate::common::magnitude_bits;

#[cube]
fn thread() -> usize {
    (CUBE_POS_X * BLOCK + UNIT_POS) as usize
}

#[cube]
fn threads() -> usize {
    (CUBE_COUNT_X * BLOCK) as usize
}

/// Copies the rest of the program to `out`, which is quicker than a transfer.
#[cube(launch_unchecked)]
pub fn store_words(out: &mut [u64], program: &[u64]) {
    for index in range_stepped(thread(), program[0] as usize, threads()) {
        out[index] = program[1 + index];
    }
}

/// `nearfar_core::random::uniform`, bit for bit. The second word is the mixed seed.
#[cube(launch_unchecked)]
pub fn fill_random<F: Float>(out: &mut [F], program: &[u64]) {
    for index in range_stepped(thread(), program[0] as usize, threads()) {
        let mut z = program[1] + index as u64 + 0x9e37_79b9_7f4a_7c15u64;
        z = (z ^ (z >> 30)) * 0xbf58_476d_1ce4_e5b9u64;
        z = (z ^ (z >> 27)) * 0x94d0_49bb_1331_11ebu64;
        let bits = (z ^ (z >> 31)) >> 11;
        out[index] = F::cast_from(f64::cast_from(bits) / 4_503_599_627_370_496.0f64 - 1.0f64);
    }
}

/// Writes, for each warp, the bits of the largest absolute value that it saw.
#[cube(launch_unchecked)]
pub fn largest<F: Float>(values: &[F], out: &mut [u64], program: &[u64]) {
    let mut bits = 0u64;
    for index in range_stepped(thread(), program[0] as usize, threads()) {
        bits = max(bits, magnitude_bits(f64::cast_from(values[index])));
    }
    #[unroll]
    for step in 0..comptime![WARP.ilog2()] {
        bits = max(bits, plane_shuffle_xor(bits, 1u32 << step));
    }
    if UNIT_POS % WARP == 0 {
        out[thread() / WARP as usize] = bits;
    }
}

/// `out` = `values` times a register times a factor, which are the next two words, unless the stop
/// flag is up. It scales in `f64`, so only the result need be in range.
#[cube(launch_unchecked)]
pub fn convert<F: Float, G: Float>(
    values: &[F],
    out: &mut [G],
    registers: &[f64],
    state: &[f64],
    program: &[u64],
) {
    if state[status::STOP] == 0.0 {
        let scale = registers[program[1] as usize] * f64::reinterpret(program[2]);
        for index in range_stepped(thread(), program[0] as usize, threads()) {
            out[index] = G::cast_from(scale * f64::cast_from(values[index]));
        }
    }
}

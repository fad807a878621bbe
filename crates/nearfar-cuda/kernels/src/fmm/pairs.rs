//! Sums over pairs: the near field, and the ends of the far field.
//!
//! Each lane keeps one target in registers. The warp brings 32 sources at a time into shared memory,
//! already in the frame and the precision of the work, and all lanes then read the same one.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use super::abi::{frame, lists, mode, points, program as word, run, table as record, tile};
use super::batch::{find_task, item_in, locate, warp};
use super::laws::{Shape, add_field};
use crate::abi::{BLOCK, WARP};

/// The sources in one round of the inner loop.
const UNROLLED: u32 = 8;

/// The first five arrays are one buffer. No launch reads through one what it writes through another.
#[cube(launch_unchecked)]
pub fn pairs<F: Float>(
    words: &[u32],
    doubles: &[f64],
    numbers: &[F],
    totals: &mut [f64],
    fields: &mut [F],
    table: &[u64],
    program: &[u64],
    #[comptime] shape: Shape,
    #[comptime] bytes: usize,
) {
    // A whole number of 16-byte loads fetches a source.
    let width = comptime![(3 + shape.charges()).next_multiple_of(4)];
    let mut staged = Shared::<[F]>::new_aligned_slice(comptime![BLOCK as usize * width], 16usize);
    if warp() < program[word::ITEMS] as u32 {
        let lane = (UNIT_POS % WARP) as usize;
        let own_stage = (UNIT_POS / WARP * WARP) as usize * width;
        let how = program[word::MODE] as u32;
        let k = F::cast_from(f64::reinterpret(program[word::K]));
        let task = find_task(table, program, record::TILES_END);
        let header = table[task + record::LISTS] as usize / 4;
        let item = item_in(table, task, record::TILES_END);
        let own = header + words[header + lists::TILES] as usize + item * tile::LEN;
        let own_stride = words[own + points::STRIDE] as usize;
        let is_active = lane < words[own + points::COUNT] as usize;

        let place = locate(words, own + points::COORDINATES, table, task, 8usize);
        let mut target = Array::<f64>::new(3usize);
        #[unroll]
        for axis in 0..3usize {
            target[axis] = doubles[place + axis * own_stride + select(is_active, lane, 0usize)];
        }
        let mut total = Array::<f64>::new(comptime![shape.sums()]);
        #[unroll]
        for part in 0..comptime![shape.sums()] {
            total[part] = 0.0f64;
        }

        for index in words[own + tile::RUNS]..words[own + tile::RUNS + 1] {
            let at = header + words[header + lists::RUNS] as usize + index as usize * run::LEN;
            let view = (header + lists::LEN) / 2 + words[at + run::FRAME] as usize * frame::LEN;
            let scale = doubles[view + frame::SCALE];
            let gain = select(how == mode::COLLECT, 1.0f64, doubles[view + frame::GAIN]);
            let close = F::cast_from(doubles[view + frame::CLOSE_SQUARED]);
            let sources = locate(words, at + points::COORDINATES, table, task, 8usize);
            let charges = locate(words, at + points::VALUES, table, task, bytes);
            let stride = words[at + points::STRIDE] as usize;
            let count = words[at + points::COUNT] as usize;
            let mut x = Array::<F>::new(3usize);
            #[unroll]
            for axis in 0..3usize {
                x[axis] =
                    framed::<F>(target[axis], doubles[view + axis], scale, how == mode::COLLECT);
            }

            for first in range_stepped(0usize, count, WARP as usize) {
                let held = min(count - first, WARP as usize) as u32;
                // Lanes past the end repeat the last source, with no charge.
                let (source, to) = (min(first + lane, count - 1), own_stage + lane * width);
                #[unroll]
                for axis in 0..3usize {
                    let y = doubles[sources + axis * stride + source];
                    staged[to + axis] =
                        framed::<F>(y, doubles[view + axis], scale, how == mode::EMIT);
                }
                #[unroll]
                for part in 0..comptime![shape.charges()] {
                    let mut charge = numbers[charges + part * stride + source];
                    // A dipole is a charge times a length.
                    if part >= comptime![shape.components()] {
                        let unit = f64::reinterpret(program[word::DIPOLE_UNIT]);
                        charge = F::cast_from(f64::cast_from(charge) * (unit * scale));
                    }
                    staged[to + 3 + part] = select((lane as u32) < held, charge, F::from_int(0));
                }
                sync_plane();
                if is_active {
                    let mut sums = Array::<F>::new(comptime![shape.sums()]);
                    let mut d = Array::<F>::new(3usize);
                    let mut q = Array::<F>::new(comptime![shape.charges()]);
                    clear::<F>(&mut sums, comptime![shape.sums()]);
                    // Close pairs are rare, so the first loop has no branch, and only notes them.
                    let mut nearest = close;
                    for group in 0..(held - 1) / UNROLLED + 1 {
                        #[unroll]
                        for source in 0..UNROLLED {
                            let from = own_stage + (group * UNROLLED + source) as usize * width;
                            let squared = meet::<F>(&mut d, &mut q, &x, &staged, from, shape);
                            nearest = min(nearest, squared);
                            add_field::<F>(&mut sums, &d, squared, &q, k, shape);
                        }
                    }
                    if nearest < close {
                        clear::<F>(&mut sums, comptime![shape.sums()]);
                        for source in 0..held as usize {
                            let from = own_stage + source * width;
                            let mut squared = meet::<F>(&mut d, &mut q, &x, &staged, from, shape);
                            if squared < close {
                                #[unroll]
                                for axis in 0..3usize {
                                    let y = doubles[sources + axis * stride + first + source];
                                    d[axis] = F::cast_from((target[axis] - y) * scale);
                                }
                                squared = d[0] * d[0] + d[1] * d[1] + d[2] * d[2];
                                let zero = F::from_int(0);
                                if d[0] == zero && d[1] == zero && d[2] == zero {
                                    squared = F::from_int(1);
                                    clear::<F>(&mut q, comptime![shape.charges()]);
                                }
                            }
                            add_field::<F>(&mut sums, &d, squared, &q, k, shape);
                        }
                    }
                    // Short sums in `F`, added up in `f64`, keep long runs accurate.
                    #[unroll]
                    for part in 0..comptime![shape.sums()] {
                        let is_potential = part < comptime![shape.components()];
                        total[part] +=
                            select(is_potential, gain, gain * scale) * f64::cast_from(sums[part]);
                    }
                }
                sync_plane();
            }
        }

        if is_active {
            if how == mode::COLLECT {
                let to = locate(words, own + points::VALUES, table, task, bytes) + lane;
                #[unroll]
                for part in 0..comptime![shape.components()] {
                    fields[to + part * own_stride] = F::cast_from(total[part]);
                }
            } else {
                let to = locate(words, own + points::VALUES, table, task, 8usize) + lane;
                #[unroll]
                for part in 0..comptime![shape.sums()] {
                    totals[to + part * own_stride] += total[part];
                }
            }
        }
    }
}

/// Sets the offset `d` of the target `x` from a staged source, and that source's charges `q`.
/// Returns the squared distance.
#[cube]
fn meet<F: Float>(
    d: &mut Array<F>,
    q: &mut Array<F>,
    x: &Array<F>,
    staged: &[F],
    from: usize,
    #[comptime] shape: Shape,
) -> F {
    #[unroll]
    for axis in 0..3usize {
        d[axis] = x[axis] - staged[from + axis];
    }
    #[unroll]
    for part in 0..comptime![shape.charges()] {
        q[part] = staged[from + 3 + part];
    }
    d[0] * d[0] + d[1] * d[1] + d[2] * d[2]
}

#[cube]
fn clear<F: Float>(values: &mut Array<F>, #[comptime] len: usize) {
    #[unroll]
    for index in 0..len {
        values[index] = F::from_int(0);
    }
}

/// A coordinate in a frame. That of a surface is in it already.
#[cube]
fn framed<F: Float>(x: f64, origin: f64, scale: f64, is_surface: bool) -> F {
    F::cast_from(select(is_surface, x, (x - origin) * scale))
}

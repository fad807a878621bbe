//! Small pieces that several kernels use.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use crate::abi::{REGISTER_BITS, REGISTER_SHIFT, WARP};

/// `f32` or `f64`.
#[cube]
pub trait Real: Float {
    /// Whether a stored value is −0, which marks a place that holds no entry.
    fn is_hole(value: Self) -> bool;
}

#[cube]
impl Real for f32 {
    fn is_hole(value: f32) -> bool {
        u32::reinterpret(value) == 0x8000_0000u32
    }
}

#[cube]
impl Real for f64 {
    fn is_hole(value: f64) -> bool {
        u64::reinterpret(value) == 0x8000_0000_0000_0000u64
    }
}

/// `value` times `x`. A hole gives 0 even if x is NaN, so padding never shows in a product.
#[cube]
pub fn term<F: Real>(value: F, x: F) -> F {
    value * select(F::is_hole(value), F::from_int(0), x)
}

/// The sum over each aligned group of `lanes` threads, in all of them. The whole warp must call it.
#[cube]
pub fn group_sum<F: Float>(value: F, lanes: u32) -> F {
    let mut sum = value;
    let mut distance = lanes / 2;
    while distance > 0 {
        sum += plane_shuffle_xor(sum, distance);
        distance /= 2;
    }
    sum
}

/// The sum of `values[start..end]`, in an order that never varies. The whole warp must call it.
#[cube]
pub fn sum_by_warp<F: Float>(values: &[F], start: u32, end: u32) -> F {
    let mut sum = F::from_int(0);
    for index in range_stepped(start + UNIT_POS % WARP, end, WARP) {
        sum += values[index as usize];
    }
    group_sum::<F>(sum, WARP)
}

/// The code in the first word of an instruction.
#[cube]
pub fn code_of(word: u64) -> u32 {
    (word as u32) & 0xff
}

/// Register 0 or 1 in the first word of an instruction.
#[cube]
pub fn register_of(word: u64, #[comptime] which: usize) -> usize {
    let shifted = word >> comptime![REGISTER_SHIFT + which as u64 * REGISTER_BITS];
    (shifted & comptime![(1u64 << REGISTER_BITS) - 1]) as usize
}

/// The bits of |value|. They sort as the values do, with NaN above infinity.
#[cube]
pub fn magnitude_bits(value: f64) -> u64 {
    u64::reinterpret(value) & 0x7fff_ffff_ffff_ffffu64
}

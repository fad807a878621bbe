//! Arithmetic on rows, which must be whole SIMD vectors.

use fearless_simd::{Simd, SimdBase};
use nearfar_core::{Isa, with_simd};

use crate::lanes::Lanes;

pub fn dot(isa: Isa, x: &[f64], y: &[f64]) -> f64 {
    with_simd!(isa, simd => dot_in(simd, x, y))
}

#[inline(always)]
pub fn dot_in<S: Simd>(simd: S, x: &[f64], y: &[f64]) -> f64 {
    let (lanes, mut sums) = (Lanes::<S, f64>::LEN, [Lanes::<S, f64>::splat(simd, 0.0); 2]);
    for (x, y) in x.chunks_exact(lanes).zip(y.chunks_exact(lanes)) {
        sums = [sums[1], sums[0].plus_product(Lanes::load(simd, x), Lanes::load(simd, y))];
    }
    (sums[0] + sums[1]).0.reduce_sum()
}

/// row += factor · other. Returns the row's new squared norm.
pub fn add_multiple(isa: Isa, row: &mut [f64], factor: f64, other: &[f64]) -> f64 {
    #[inline(always)]
    fn add<S: Simd>(simd: S, row: &mut [f64], factor: f64, other: &[f64]) -> f64 {
        let (lanes, mut sums) = (Lanes::<S, f64>::LEN, [Lanes::<S, f64>::splat(simd, 0.0); 2]);
        let factor = Lanes::splat(simd, factor);
        for (row, other) in row.chunks_exact_mut(lanes).zip(other.chunks_exact(lanes)) {
            let sum = Lanes::load(simd, row).plus_product(Lanes::load(simd, other), factor);
            sum.store(row);
            sums = [sums[1], sums[0].plus_product(sum, sum)];
        }
        (sums[0] + sums[1]).0.reduce_sum()
    }
    with_simd!(isa, simd => add(simd, row, factor, other))
}

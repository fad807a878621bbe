//! SIMD vectors of the processor's own width, in either precision, and their elementary functions.

use std::f64::consts::{FRAC_1_PI, LN_2, LOG2_E, PI};
use std::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Simd, SimdFloatElement};
use nearfar_core::Scalar;

use crate::kernel::{AnyKernel, Real};
use crate::pairs::{Interaction, Points};

/// The most lanes that any vector has. Arrays that are read in whole vectors have this much spare.
pub const MAX_LANES: usize = 16;

/// `f32` or `f64`, as the precision of the arithmetic.
pub trait Float: Scalar + SimdFloatElement {
    type Vector<S: Simd>: SimdFloat<S, Element = Self>;

    const IS_SINGLE: bool = size_of::<Self>() == 4;
    const FRACTION_BITS: u32 = if Self::IS_SINGLE { 23 } else { 52 };
    /// The numbers in a cache line, which is a whole number of vectors.
    const LINE: usize = 64 / size_of::<Self>();

    /// Rounds the one or two wide vectors that have as many lanes as this one.
    fn narrow<S: Simd>(low: S::f64s, high: S::f64s) -> Self::Vector<S>;

    fn interact(
        kernel: &AnyKernel,
        tile: &mut Points<Self>,
        stream: &mut Points<Self>,
        how: &Interaction,
    );
}

impl Float for f32 {
    type Vector<S: Simd> = S::f32s;

    #[inline(always)]
    fn narrow<S: Simd>(low: S::f64s, high: S::f64s) -> S::f32s {
        low.narrow(high)
    }

    fn interact(
        kernel: &AnyKernel,
        tile: &mut Points<f32>,
        stream: &mut Points<f32>,
        how: &Interaction,
    ) {
        kernel.loops.in_f32(tile, stream, how);
    }
}

impl Float for f64 {
    type Vector<S: Simd> = S::f64s;

    #[inline(always)]
    fn narrow<S: Simd>(low: S::f64s, _: S::f64s) -> S::f64s {
        low
    }

    fn interact(
        kernel: &AnyKernel,
        tile: &mut Points<f64>,
        stream: &mut Points<f64>,
        how: &Interaction,
    ) {
        kernel.loops.in_f64(tile, stream, how);
    }
}

#[derive(Clone, Copy)]
pub struct Lanes<S: Simd, F: Float>(pub F::Vector<S>);

impl<S: Simd, F: Float> Lanes<S, F> {
    pub const LEN: usize = <F::Vector<S>>::LEN;

    #[inline(always)]
    pub fn splat(simd: S, value: F) -> Self {
        Self(SimdBase::splat(simd, value))
    }

    #[inline(always)]
    pub fn constant(self, value: f64) -> Self {
        Self::splat(self.0.token(), F::from_real(value))
    }

    /// The first values of a slice.
    #[inline(always)]
    pub fn load(simd: S, values: &[F]) -> Self {
        Self(SimdBase::from_slice(simd, &values[..Self::LEN]))
    }

    #[inline(always)]
    pub fn store(self, values: &mut [F]) {
        self.0.store_slice(&mut values[..Self::LEN]);
    }

    /// # Safety
    /// `LEN` values must be readable.
    #[inline(always)]
    pub unsafe fn read(_: S, from: *const F) -> Self {
        // SAFETY: a vector is its lanes and an empty token, of which the caller has shown one.
        unsafe { from.cast::<Self>().read_unaligned() }
    }

    /// # Safety
    /// `LEN` values must be writable.
    #[inline(always)]
    pub unsafe fn write(self, to: *mut F) {
        const { assert!(size_of::<Self>() == Self::LEN * size_of::<F>()) };
        // SAFETY: a vector is as large as its lanes.
        unsafe { to.cast::<Self>().write_unaligned(self) }
    }

    /// (value − origin) · scale for the first values of a slice, rounded only at the end.
    #[inline(always)]
    pub fn from_wide(simd: S, values: &[f64], origin: f64, scale: f64) -> Self {
        let low = (Lanes::<S, f64>::load(simd, values).0 - origin) * scale;
        let rest = &values[Self::LEN - Lanes::<S, f64>::LEN..];
        Self(F::narrow::<S>(low, (Lanes::<S, f64>::load(simd, rest).0 - origin) * scale))
    }

    /// self + a · b.
    #[inline(always)]
    pub fn plus_product(self, a: Self, b: Self) -> Self {
        Self(a.0.mul_add(b.0, self.0))
    }

    /// 1/√x for a normal x. Refined, it is good to the last bits; if not, to 6e-5 in `f32` and 6e-13
    /// in `f64`.
    #[inline(always)]
    pub fn inverse_root(self, refined: bool) -> Self {
        /// The series of 1/√(1 − e), after its first term.
        const SERIES: [f64; 4] = [1.0 / 2.0, 3.0 / 8.0, 5.0 / 16.0, 35.0 / 128.0];
        let Some(y) = self.estimate_inverse_root() else { return self.sqrt().recip() };
        let is_avx512 = size_of::<Self>() == 64;
        if F::IS_SINGLE && is_avx512 && !refined {
            return y;
        }
        let e = self.constant(1.0).plus_product(-(self * y), y);
        let mut term = if F::IS_SINGLE { 0 } else { 2 - usize::from(is_avx512) };
        let mut series = self.constant(SERIES[term]);
        if !F::IS_SINGLE && refined {
            series = series.plus_product(e, self.constant(SERIES[term + 1]));
        }
        while term > 0 {
            term -= 1;
            series = self.constant(SERIES[term]).plus_product(e, series);
        }
        y.plus_product(y * e, series)
    }

    /// The processor's estimate: 14 bits with AVX-512, and 12 with AVX2.
    #[inline(always)]
    fn estimate_inverse_root(self) -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: only AVX-512 has native vectors of 64 bytes and only AVX2 of 32, the vector
        // proves its instruction set, and each cast is between vectors of the same size.
        unsafe {
            use std::arch::x86_64::{_mm256_rsqrt_ps, _mm512_rsqrt14_pd, _mm512_rsqrt14_ps};
            use std::mem::transmute_copy as cast;
            if const { size_of::<Self>() == 64 && F::IS_SINGLE } {
                return Some(cast(&_mm512_rsqrt14_ps(cast(&self))));
            } else if const { size_of::<Self>() == 64 } {
                return Some(cast(&_mm512_rsqrt14_pd(cast(&self))));
            } else if const { size_of::<Self>() == 32 && F::IS_SINGLE } {
                return Some(cast(&_mm256_rsqrt_ps(cast(&self))));
            } else if const { size_of::<Self>() == 32 } {
                // AVX2 has it only in `f32`, whose range is too short. So x is split into 4ᵏ and an
                // `f32` from ½ to 2, which keeps the exponent's lowest bit.
                let bits: S::u64s = cast(&self);
                let narrow = ((bits >> 29) & 0x00ff_ffff) | 0x3f00_0000;
                let root: S::u64s = cast(&_mm256_rsqrt_ps(cast(&narrow)));
                let biases = (1023 - 127 + 511) << 52;
                return Some(cast(&((root << 29) + biases - ((bits >> 53) << 52))));
            }
        }
        None
    }

    /// Splits x into n · period + rest. The whole number n is in the low bits of the first result.
    /// `period` is a head with few bits, whose multiples are exact, and a tail.
    #[inline(always)]
    fn reduce(self, inverse_period: f64, period: [f64; 2]) -> (Self, Self) {
        let rounder = self.constant(1.5 * (1u64 << F::FRACTION_BITS) as f64);
        let shifted = rounder.plus_product(self, self.constant(inverse_period));
        let n = shifted - rounder;
        let rest = self.plus_product(n, self.constant(-period[0]));
        (shifted, rest.plus_product(n, self.constant(-period[1])))
    }

    /// Σ xⁱ/(first + step · i)! over i < terms.
    #[inline(always)]
    fn taylor(self, first: usize, step: usize, terms: usize) -> Self {
        let mut term = terms - 1;
        let mut sum = self.constant(INVERSE_FACTORIALS[first + step * term]);
        while term > 0 {
            term -= 1;
            sum = self.constant(INVERSE_FACTORIALS[first + step * term]).plus_product(sum, self);
        }
        sum
    }
}

const INVERSE_FACTORIALS: [f64; 24] = {
    let (mut table, mut n) = ([1.0; 24], 1);
    while n < table.len() {
        table[n] = table[n - 1] / n as f64;
        n += 1;
    }
    table
};

/// Heads of nine bits, and tails that also hold what the `f64` constants lack.
const LN_2_PARTS: [f64; 2] = [0.693359375, (LN_2 - 0.693359375) + 2.3190468138462996e-17];
const PI_PARTS: [f64; 2] = [3.140625, (PI - 3.140625) + 1.2246467991473532e-16];

impl<S: Simd, F: Float> Real for Lanes<S, F> {
    #[inline(always)]
    fn recip(self) -> Self {
        self.constant(1.0) / self
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    #[inline(always)]
    fn exp(self) -> Self {
        let limit = self.constant(f64::from(F::MAX_EXPONENT - 1) * LN_2);
        let (n, rest) = Self(self.0.min(limit.0)).reduce(LOG2_E, LN_2_PARTS);
        let value = rest.taylor(0, 1, if F::IS_SINGLE { 8 } else { 14 });
        let scaled = value.0.to_bits() + (n.0.to_bits() << F::FRACTION_BITS);
        Self(self.0.simd_lt(-limit.0).select(self.constant(0.0).0, SimdFloat::from_bits(scaled)))
    }

    #[inline(always)]
    fn ln(mut self) -> Self {
        self.0.as_mut_slice().iter_mut().for_each(|x| *x = F::from_real(x.real().ln()));
        self
    }

    #[inline(always)]
    fn sin_cos(self) -> (Self, Self) {
        let (n, rest) = self.reduce(FRAC_1_PI, PI_PARTS);
        let (square, terms) = (-(rest * rest), if F::IS_SINGLE { 7 } else { 11 });
        let (sin, cos) = (rest * square.taylor(1, 2, terms), square.taylor(0, 2, terms));
        let sign = n.0.to_bits() << (8 * size_of::<F>() as u32 - 1);
        let (sin, cos) = (sin.0.to_bits() ^ sign, cos.0.to_bits() ^ sign);
        (Self(SimdFloat::from_bits(sin)), Self(SimdFloat::from_bits(cos)))
    }
}

macro_rules! lanewise {
    ($trait:ident::$method:ident $(, $constant:ty)?) => {
        impl<S: Simd, F: Float> $trait for Lanes<S, F> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
        $(impl<S: Simd, F: Float> $trait<$constant> for Lanes<S, F> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: $constant) -> Self {
                self.$method(self.constant(other))
            }
        })?
    };
}

lanewise!(Add::add, f64);
lanewise!(Mul::mul, f64);
lanewise!(Sub::sub);
lanewise!(Div::div);

impl<S: Simd, F: Float> Neg for Lanes<S, F> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

#[cfg(test)]
mod tests {
    use nearfar_core::{Isa, with_simd};

    use super::*;

    #[inline(always)]
    fn functions<S: Simd, F: Float>(simd: S, x: F) -> [f64; 5] {
        let x = Lanes::<S, F>::splat(simd, x);
        let (sin, cos) = x.sin_cos();
        [x.inverse_root(true), (-x).exp(), (x * -1e9).exp(), sin, cos].map(|y| y.0[0].real())
    }

    fn assert_accurate<F: Float>() {
        for isa in Isa::available() {
            for x in (1..2000).map(|step| F::from_real(0.0307 * f64::from(step))) {
                let (found, x) = (with_simd!(isa, simd => functions(simd, x)), x.real());
                let exact = [x.sqrt().recip(), (-x).exp(), 0.0, x.sin(), x.cos()];
                let scales = [exact[0], exact[1], 0.0, 1.0, 1.0];
                for ((found, exact), scale) in found.into_iter().zip(exact).zip(scales) {
                    let allowed = 3.0 * <F as Scalar>::EPSILON * scale;
                    assert!((found - exact).abs() <= allowed, "{isa} at {x}: {found} for {exact}");
                }
            }
        }
    }

    #[test]
    fn inverse_roots_hold_over_the_whole_range() {
        for isa in Isa::available() {
            for x in (-70_000..70_000).map(|step| (0.0101 * f64::from(step)).exp()) {
                for (refined, allowed) in [(true, 3.0 * f64::EPSILON), (false, 6e-13)] {
                    let found = with_simd!(isa, simd => {
                        Lanes::<_, f64>::splat(simd, x).inverse_root(refined).0[1]
                    });
                    assert!((found * x.sqrt() - 1.0).abs() <= allowed, "{isa} at {x}: {found}");
                }
            }
        }
    }

    #[test]
    fn elementary_functions_are_accurate_on_every_instruction_set() {
        assert_accurate::<f32>();
        assert_accurate::<f64>();
    }
}

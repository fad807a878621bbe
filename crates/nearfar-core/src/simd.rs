//! Run-time choice of instruction set, and eight-lane arithmetic on every [`Scalar`].
//!
//! A kernel is one `#[inline(always)]` function, generic over [`Simd`] and written in [`Pack`]s.
//! [`with_simd!`](crate::with_simd) compiles it for each instruction set and runs one.

use std::fmt;

pub use fearless_simd::Simd;
use fearless_simd::{Fallback, Level, SimdBase, SimdFloat, f32x8, f64x8};
use num_complex::Complex;

#[cfg(doc)]
use crate::Scalar;

/// The number of scalars in a [`Pack`], whatever the width of the registers.
pub const LANES: usize = 8;

/// An instruction set that this processor has. Each variant holds the proof.
#[derive(Clone, Copy, Debug)]
pub enum Isa {
    /// AVX-512, as on Ice Lake, Zen 4 and later.
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    /// AVX2 with fused multiply-add.
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    /// NEON on 64-bit Arm.
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    /// Plain Rust, for any processor.
    Portable(Fallback),
}

impl Isa {
    /// The instruction sets of this processor, fastest first. The last is the portable one.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            Level::new().as_neon().map(Self::Neon),
            Some(Self::portable()),
        ]
        .into_iter()
        .flatten()
    }

    /// The fastest instruction set of this processor.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::portable())
    }

    /// Plain Rust, with no SIMD beyond what the compiler finds for the baseline processor.
    pub const fn portable() -> Self {
        Self::Portable(Fallback::new())
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub const fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
            Self::Portable(_) => "portable",
        }
    }
}

impl PartialEq for Isa {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// `with_simd!(isa, simd => kernel(simd, …))` runs a kernel with the instructions of an [`Isa`].
#[macro_export]
macro_rules! with_simd {
    ($isa:expr, $simd:ident => $kernel:expr) => {
        match $isa {
            #[cfg(target_arch = "x86_64")]
            $crate::Isa::Avx512($simd) => $crate::with_simd!(@run $simd, $kernel),
            #[cfg(target_arch = "x86_64")]
            $crate::Isa::Avx2($simd) => $crate::with_simd!(@run $simd, $kernel),
            #[cfg(target_arch = "aarch64")]
            $crate::Isa::Neon($simd) => $crate::with_simd!(@run $simd, $kernel),
            $crate::Isa::Portable($simd) => $crate::with_simd!(@run $simd, $kernel),
        }
    };
    (@run $simd:ident, $kernel:expr) => {
        $crate::simd::Simd::vectorize($simd, #[inline(always)] || $kernel)
    };
}

/// [`LANES`] scalars of type `T` in the registers of the instruction set `S`.
pub trait Pack<S: Simd, T>: Copy {
    /// The same value in every lane.
    fn splat(simd: S, value: T) -> Self;
    /// Adjacent values.
    fn load(simd: S, values: &[T; LANES]) -> Self;
    /// The lanes, in order.
    fn unpack(self) -> [T; LANES];
    /// self + other.
    fn plus(self, other: Self) -> Self;
    /// self · other.
    fn times(self, other: Self) -> Self;
    /// self + a · b.
    fn plus_product(self, a: Self, b: Self) -> Self;
    /// The complex conjugate.
    fn conjugate(self) -> Self;

    /// The sum of the lanes, in a fixed order.
    #[inline(always)]
    fn total(self) -> T
    where
        T: std::ops::Add<Output = T>,
    {
        let [a, b, c, d, e, f, g, h] = self.unpack();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

/// Complex lanes, with the parts in separate registers so that products need no shuffles.
#[derive(Clone, Copy)]
pub struct ComplexPack<P> {
    re: P,
    im: P,
}

macro_rules! packs {
    ($real:ty, $pack:ident) => {
        impl<S: Simd> Pack<S, $real> for $pack<S> {
            #[inline(always)]
            fn splat(simd: S, value: $real) -> Self {
                SimdBase::splat(simd, value)
            }
            #[inline(always)]
            fn load(simd: S, values: &[$real; LANES]) -> Self {
                Self::load_array_ref(simd, values)
            }
            #[inline(always)]
            fn unpack(self) -> [$real; LANES] {
                self.to_array()
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }
            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self * other
            }
            #[inline(always)]
            fn plus_product(self, a: Self, b: Self) -> Self {
                a.mul_add(b, self)
            }
            #[inline(always)]
            fn conjugate(self) -> Self {
                self
            }
        }

        impl<S: Simd> Pack<S, Complex<$real>> for ComplexPack<$pack<S>> {
            #[inline(always)]
            fn splat(simd: S, value: Complex<$real>) -> Self {
                Self { re: Pack::splat(simd, value.re), im: Pack::splat(simd, value.im) }
            }
            #[inline(always)]
            fn load(simd: S, values: &[Complex<$real>; LANES]) -> Self {
                let [low, high]: &[[$real; LANES]; 2] = bytemuck::cast_ref(values);
                let (re, im) = $pack::load(simd, low).deinterleave($pack::load(simd, high));
                Self { re, im }
            }
            #[inline(always)]
            fn unpack(self) -> [Complex<$real>; LANES] {
                let (low, high) = self.re.interleave(self.im);
                bytemuck::cast([low.unpack(), high.unpack()])
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                Self { re: self.re + other.re, im: self.im + other.im }
            }
            #[inline(always)]
            fn times(self, other: Self) -> Self {
                Self {
                    re: self.re.mul_sub(other.re, self.im * other.im),
                    im: self.re.mul_add(other.im, self.im * other.re),
                }
            }
            #[inline(always)]
            fn plus_product(self, a: Self, b: Self) -> Self {
                Self {
                    re: a.re.mul_add(b.re, (-a.im).mul_add(b.im, self.re)),
                    im: a.re.mul_add(b.im, a.im.mul_add(b.re, self.im)),
                }
            }
            #[inline(always)]
            fn conjugate(self) -> Self {
                Self { re: self.re, im: -self.im }
            }
        }
    };
}

packs!(f32, f32x8);
packs!(f64, f64x8);

/// Asks for the cache line at `address`, which need not be valid. A no-op except on x86-64.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch cannot fault, and SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    let _ = address;
}

/// Like [`prefetch`], but only into the second-level cache, which can wait for many more lines at
/// once. It is for data that comes from memory.
#[inline(always)]
pub fn prefetch_far<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch cannot fault, and SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address.cast());
    }
    let _ = address;
}

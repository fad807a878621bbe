//! The four number types that matrices and vectors hold.

use std::fmt::{Debug, Display, LowerExp};
use std::iter::Sum;
use std::ops::Neg;

use bytemuck::Pod;
use fearless_simd::{Simd, f32x8, f64x8};
use num_complex::{Complex, Complex64};
use num_traits::NumAssign;

use crate::simd::{ComplexPack, Pack};

/// `f32`, `f64`, [`Complex32`](crate::Complex32) or [`Complex64`].
///
/// Norms, tolerances and other real quantities are `f64` for all four.
pub trait Scalar:
    Pod + NumAssign + Neg<Output = Self> + Sum + Debug + Display + LowerExp + Send + Sync
{
    /// Eight of these in SIMD registers.
    type Pack<S: Simd>: Pack<S, Self>;

    /// The same kind of number in single precision.
    type Single: Scalar;

    /// `f32`, `f64`, `complex f32` or `complex f64`.
    const NAME: &'static str;
    /// Whether there is an imaginary part.
    const IS_COMPLEX: bool;
    /// The distance from 1 to the next larger number.
    const EPSILON: f64;
    /// Every power of two from 2^−MAX_EXPONENT to 2^MAX_EXPONENT is a normal number.
    const MAX_EXPONENT: i32;

    /// Rounds to this precision. A real type drops the imaginary part.
    fn from_complex(value: Complex64) -> Self;

    /// Widens exactly.
    fn to_complex(self) -> Complex64;

    /// Rounds to this precision.
    #[inline(always)]
    fn from_real(value: f64) -> Self {
        Self::from_complex(Complex64::new(value, 0.0))
    }

    /// Rounds to another precision. A real type drops the imaginary part.
    #[inline(always)]
    fn convert<U: Scalar>(self) -> U {
        U::from_complex(self.to_complex())
    }

    /// self times a real number.
    #[inline(always)]
    fn scaled(self, factor: f64) -> Self {
        Self::from_complex(self.to_complex().scale(factor))
    }

    /// The real part.
    #[inline(always)]
    fn real(self) -> f64 {
        self.to_complex().re
    }

    /// The complex conjugate.
    #[inline(always)]
    fn conjugate(self) -> Self {
        Self::from_complex(self.to_complex().conj())
    }

    /// The absolute value, with no overflow on the way.
    #[inline(always)]
    fn modulus(self) -> f64 {
        if Self::IS_COMPLEX { self.to_complex().norm() } else { self.real().abs() }
    }

    /// Whether no part is NaN or infinite.
    #[inline(always)]
    fn is_finite(self) -> bool {
        self.to_complex().is_finite()
    }

    /// 1 / self, with no overflow on the way.
    #[inline(always)]
    fn reciprocal(self) -> Self {
        if Self::IS_COMPLEX {
            Self::from_complex(divide(Complex64::ONE, self.to_complex()))
        } else {
            Self::one() / self
        }
    }
}

/// Smith's complex division. It never squares the divisor, and it is exact on real operands.
pub(crate) fn divide(a: Complex64, b: Complex64) -> Complex64 {
    if b.im == 0.0 {
        a.unscale(b.re)
    } else if b.re.abs() >= b.im.abs() {
        let ratio = b.im / b.re;
        Complex64::new(a.re + a.im * ratio, a.im - a.re * ratio).unscale(b.re + b.im * ratio)
    } else {
        let ratio = b.re / b.im;
        Complex64::new(a.re * ratio + a.im, a.im * ratio - a.re).unscale(b.re * ratio + b.im)
    }
}

macro_rules! real_and_complex {
    ($real:ident, $pack:ident) => {
        impl Scalar for $real {
            type Pack<S: Simd> = $pack<S>;
            type Single = f32;

            const NAME: &'static str = stringify!($real);
            const IS_COMPLEX: bool = false;
            const EPSILON: f64 = $real::EPSILON as f64;
            const MAX_EXPONENT: i32 = $real::MAX_EXP - 2;

            #[inline(always)]
            fn from_complex(value: Complex64) -> Self {
                value.re as $real
            }

            #[inline(always)]
            fn to_complex(self) -> Complex64 {
                Complex64::new(self.into(), 0.0)
            }
        }

        impl Scalar for Complex<$real> {
            type Pack<S: Simd> = ComplexPack<$pack<S>>;
            type Single = Complex<f32>;

            const NAME: &'static str = concat!("complex ", stringify!($real));
            const IS_COMPLEX: bool = true;
            const EPSILON: f64 = <$real as Scalar>::EPSILON;
            const MAX_EXPONENT: i32 = <$real as Scalar>::MAX_EXPONENT;

            #[inline(always)]
            fn from_complex(value: Complex64) -> Self {
                Self::new(value.re as $real, value.im as $real)
            }

            #[inline(always)]
            fn to_complex(self) -> Complex64 {
                Complex64::new(self.re.into(), self.im.into())
            }
        }
    };
}

real_and_complex!(f32, f32x8);
real_and_complex!(f64, f64x8);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn complex_reciprocals_survive_extreme_scales() {
        for scale in [1e-300, 1.0, 1e300] {
            for z in [Complex64::new(3.0, -4.0), Complex64::new(4.0, 3.0)] {
                let product = (z * scale).reciprocal() * (z * scale);
                assert!((product - 1.0).norm() < 1e-15, "{z} × {scale}: {product}");
            }
        }
    }
}

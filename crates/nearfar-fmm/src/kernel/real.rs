//! The numbers that a kernel's formula is written in.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// Stands for a real number in a formula. It may be a SIMD vector, and may carry derivatives.
///
/// Constants are `f64`, and go on the right: `x * 2.0 + 1.0`.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + Add<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    /// 1/x.
    fn recip(self) -> Self;
    /// √x.
    fn sqrt(self) -> Self;
    /// eˣ.
    fn exp(self) -> Self;
    /// The natural logarithm. It takes one lane at a time, so it is the slow one.
    fn ln(self) -> Self;
    /// The sine and the cosine.
    fn sin_cos(self) -> (Self, Self);
}

impl Real for f64 {
    fn recip(self) -> Self {
        self.recip()
    }
    fn sqrt(self) -> Self {
        self.sqrt()
    }
    fn exp(self) -> Self {
        self.exp()
    }
    fn ln(self) -> Self {
        self.ln()
    }
    fn sin_cos(self) -> (Self, Self) {
        self.sin_cos()
    }
}

/// A value and its derivative. A dual of duals has the second derivative too.
#[derive(Clone, Copy)]
pub struct Dual<R>(pub R, pub R);

macro_rules! rule {
    ($trait:ident<$other:ty>::$method:ident, |$a:ident, $b:ident| $value:expr, $slope:expr) => {
        impl<R: Real> $trait<$other> for Dual<R> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $other) -> Self {
                let $a = self;
                Self($value, $slope)
            }
        }
    };
}

rule!(Add<Self>::add, |a, b| a.0 + b.0, a.1 + b.1);
rule!(Sub<Self>::sub, |a, b| a.0 - b.0, a.1 - b.1);
rule!(Mul<Self>::mul, |a, b| a.0 * b.0, a.1 * b.0 + a.0 * b.1);
rule!(Div<Self>::div, |a, b| a.0 / b.0, (a.1 - a.0 / b.0 * b.1) / b.0);
rule!(Add<f64>::add, |a, b| a.0 + b, a.1);
rule!(Mul<f64>::mul, |a, b| a.0 * b, a.1 * b);

impl<R: Real> Neg for Dual<R> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl<R: Real> Real for Dual<R> {
    #[inline(always)]
    fn recip(self) -> Self {
        let value = self.0.recip();
        Self(value, -(self.1 * value * value))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        let value = self.0.sqrt();
        Self(value, self.1 * 0.5 / value)
    }

    #[inline(always)]
    fn exp(self) -> Self {
        let value = self.0.exp();
        Self(value, self.1 * value)
    }

    #[inline(always)]
    fn ln(self) -> Self {
        Self(self.0.ln(), self.1 / self.0)
    }

    #[inline(always)]
    fn sin_cos(self) -> (Self, Self) {
        let (sin, cos) = self.0.sin_cos();
        (Self(sin, self.1 * cos), Self(cos, -(self.1 * sin)))
    }
}

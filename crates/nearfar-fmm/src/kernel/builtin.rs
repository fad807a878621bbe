//! The kernels that come with the library.

use std::f64::consts::PI;

use nearfar_core::{Error, Result, named_options};

use super::{AnyKernel, Distance, Form, Kernel, Real, Value};

/// 1/(4πr).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laplace;

impl Kernel for Laplace {
    const DEGREE: Option<i32> = Some(-1);
    const FACTOR: f64 = 0.25 / PI;

    #[inline(always)]
    fn formula<R: Real>(&self, r: Distance<R>) -> Value<R> {
        Value::real(r.inverse)
    }
}

/// e^(−kr)/(4πr).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yukawa {
    /// The inverse of the screening length.
    pub k: f64,
}

impl Kernel for Yukawa {
    const FACTOR: f64 = 0.25 / PI;

    #[inline(always)]
    fn formula<R: Real>(&self, r: Distance<R>) -> Value<R> {
        Value::real((r.length * -self.k).exp() * r.inverse)
    }
}

/// e^(ikr)/(4πr).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Helmholtz {
    /// The wavenumber.
    pub k: f64,
}

impl Kernel for Helmholtz {
    const FORM: Form = Form::Complex;
    const FACTOR: f64 = 0.25 / PI;

    #[inline(always)]
    fn formula<R: Real>(&self, r: Distance<R>) -> Value<R> {
        let (sin, cos) = (r.length * self.k).sin_cos();
        Value::complex(cos * r.inverse, sin * r.inverse)
    }

    fn wavenumber(&self) -> f64 {
        self.k
    }
}

/// (I/r + **r** ⊗ **r**/r³)/(8π), the velocity that a point force causes at unit viscosity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stokes;

impl Kernel for Stokes {
    const FORM: Form = Form::Tensor;
    const DEGREE: Option<i32> = Some(-1);
    const FACTOR: f64 = 0.125 / PI;

    #[inline(always)]
    fn formula<R: Real>(&self, r: Distance<R>) -> Value<R> {
        Value::tensor(r.inverse, r.inverse * r.inverse * r.inverse)
    }
}

macro_rules! compiled_here {
    ($($kernel:ty),+) => {$(
        impl From<$kernel> for AnyKernel {
            // Inlined, it would compile the loops again in every crate that calls it.
            #[inline(never)]
            fn from(kernel: $kernel) -> Self {
                Self::new(kernel)
            }
        }
    )+};
}

compiled_here!(Laplace, Yukawa, Helmholtz, Stokes);

named_options! {
    /// The built-in kernels by name.
    pub enum KernelName as "kernel" {
        /// [`Laplace`].
        Laplace = "laplace",
        /// [`Yukawa`].
        Yukawa = "yukawa",
        /// [`Helmholtz`].
        Helmholtz = "helmholtz",
        /// [`Stokes`].
        Stokes = "stokes",
    }
}

impl KernelName {
    /// The kernel. Yukawa and Helmholtz need `k`, and the others refuse it.
    pub fn with(self, k: Option<f64>) -> Result<AnyKernel> {
        let invalid = |message| Err(Error::Invalid(message));
        match (self, k) {
            (Self::Laplace, None) => Ok(Laplace.into()),
            (Self::Stokes, None) => Ok(Stokes.into()),
            (Self::Laplace | Self::Stokes, _) => invalid(format!("the kernel {self} takes no k")),
            (_, None) => invalid(format!("the kernel {self} needs k")),
            (_, Some(k)) if !(0.0..f64::INFINITY).contains(&k) => {
                invalid(format!("k must be finite and not negative, but it is {k}"))
            }
            (Self::Yukawa, Some(k)) => Ok(Yukawa { k }.into()),
            (Self::Helmholtz, Some(k)) => Ok(Helmholtz { k }.into()),
        }
    }
}

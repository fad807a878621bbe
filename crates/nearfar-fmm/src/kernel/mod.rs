//! Kernels: what one source adds at one target.

mod builtin;
mod real;

use std::any::Any;
use std::fmt;
use std::sync::Arc;

pub use builtin::{Helmholtz, KernelName, Laplace, Stokes, Yukawa};
use nearfar_core::{Error, Result};
use nearfar_cuda::fmm::Law;
pub(crate) use real::Dual;
pub use real::Real;

use crate::pairs::{self, Interaction, Points};

/// A function of the distance between two points, smooth except at distance zero.
///
/// Only [`formula`](Self::formula) is needed. The SIMD loops, the gradients and all the far-field
/// operators are derived from it. Equal kernels share their operators.
pub trait Kernel: PartialEq + Send + Sync + 'static {
    /// The kind of [`Value`] that the formula returns.
    const FORM: Form = Form::Real;

    /// d, if G(s·r) = sᵈ G(r) for every s. One set of operators then serves every size of box.
    const DEGREE: Option<i32> = None;

    /// A constant that multiplies the formula, kept out of the inner loops.
    const FACTOR: f64 = 1.0;

    /// The kernel at one distance. Mark it `#[inline(always)]`, or it loses its SIMD instructions.
    fn formula<R: Real>(&self, r: Distance<R>) -> Value<R>;

    /// The radians of phase in a unit of length, if the kernel oscillates.
    fn wavenumber(&self) -> f64 {
        0.0
    }
}

/// The distance r from a source to a target, never zero. The fields that go unused cost nothing.
#[derive(Clone, Copy, Debug)]
pub struct Distance<R> {
    /// r.
    pub length: R,
    /// 1/r.
    pub inverse: R,
    /// r².
    pub squared: R,
}

/// What a kernel's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Real numbers, for real charges.
    Real,
    /// Complex numbers, for complex charges.
    Complex,
    /// Real 3 × 3 matrices, for charges and potentials that are vectors.
    Tensor,
}

impl Form {
    /// The real numbers in one charge.
    pub const fn components(self) -> usize {
        match self {
            Self::Real => 1,
            Self::Complex => 2,
            Self::Tensor => 3,
        }
    }
}

/// A kernel's value at one distance.
#[derive(Clone, Copy, Debug)]
pub struct Value<R> {
    pub(crate) form: Form,
    pub(crate) parts: [R; 2],
}

impl<R: Real> Value<R> {
    /// A value of [`Form::Real`].
    #[inline(always)]
    pub fn real(value: R) -> Self {
        Self { form: Form::Real, parts: [value; 2] }
    }

    /// A value of [`Form::Complex`].
    #[inline(always)]
    pub fn complex(re: R, im: R) -> Self {
        Self { form: Form::Complex, parts: [re, im] }
    }

    /// a I + b **r** ⊗ **r**, a value of [`Form::Tensor`].
    #[inline(always)]
    pub fn tensor(a: R, b: R) -> Self {
        Self { form: Form::Tensor, parts: [a, b] }
    }
}

/// A [`Kernel`] compiled into its loops over pairs of points. Nothing else depends on its type.
#[derive(Clone)]
pub struct AnyKernel {
    pub(crate) loops: Arc<dyn Loops>,
    pub(crate) form: Form,
    pub(crate) degree: Option<i32>,
    pub(crate) factor: f64,
    pub(crate) wavenumber: f64,
    formula_form: Form,
}

impl AnyKernel {
    /// Compiles your own kernel. The built-in ones come compiled, through `into`.
    pub fn new<K: Kernel>(kernel: K) -> Self {
        let unit = Distance { length: 1.0, inverse: 1.0, squared: 1.0 };
        Self {
            form: K::FORM,
            degree: K::DEGREE,
            factor: K::FACTOR,
            wavenumber: kernel.wavenumber().abs(),
            formula_form: kernel.formula(unit).form,
            loops: Arc::new(kernel),
        }
    }

    /// What its values are.
    pub fn form(&self) -> Form {
        self.form
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.form == self.formula_form {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "the kernel's FORM is {:?}, but its formula returns a {:?} value",
            self.form, self.formula_form
        )))
    }

    /// Its GPU kernels, which only the built-in ones have.
    pub(crate) fn law(&self) -> Result<Law> {
        let kernel: &dyn Any = &*self.loops;
        let law = (kernel.downcast_ref().map(|Laplace| Law::Laplace))
            .or(kernel.downcast_ref().map(|&Yukawa { k }| Law::Yukawa(k)))
            .or(kernel.downcast_ref().map(|&Helmholtz { k }| Law::Helmholtz(k)))
            .or(kernel.downcast_ref().map(|Stokes| Law::Stokes));
        law.ok_or_else(|| {
            let message = "a GPU runs only the kernels laplace, yukawa, helmholtz and stokes; use \
                the device cpu for your own";
            Error::Invalid(message.into())
        })
    }

    /// The k of a built-in kernel, or else the wavenumber.
    pub(crate) fn k(&self) -> f64 {
        if let Ok(Law::Yukawa(k)) = self.law() { k } else { self.wavenumber }
    }

    /// The unit of length for work at the scale `length`, and the factor that takes values back
    /// from it. A kernel with a scale of its own has to see true lengths.
    pub(crate) fn unit_and_gain(&self, length: f64) -> (f64, f64) {
        self.degree.map_or((1.0, 1.0), |degree| (length, length.powi(degree)))
    }
}

impl PartialEq for AnyKernel {
    fn eq(&self, other: &Self) -> bool {
        self.loops.equals(&*other.loops)
    }
}

impl fmt::Debug for AnyKernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyKernel").field("form", &self.form).finish_non_exhaustive()
    }
}

pub(crate) trait Loops: Any + Send + Sync {
    fn in_f32(&self, tile: &mut Points<f32>, stream: &mut Points<f32>, how: &Interaction);
    fn in_f64(&self, tile: &mut Points<f64>, stream: &mut Points<f64>, how: &Interaction);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<K: Kernel> Loops for K {
    fn in_f32(&self, tile: &mut Points<f32>, stream: &mut Points<f32>, how: &Interaction) {
        pairs::interact(self, tile, stream, how);
    }

    fn in_f64(&self, tile: &mut Points<f64>, stream: &mut Points<f64>, how: &Interaction) {
        pairs::interact(self, tile, stream, how);
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

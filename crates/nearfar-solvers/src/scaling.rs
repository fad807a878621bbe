//! Scaling by powers of two, which keeps dot products in range and changes no rounding.

use nearfar_core::backend::{Number, dot, set};
use nearfar_core::{Backend, Error, Operator, Preconditioner, Result, Scalar};

use crate::system::vectors;

/// The exponents of the powers of two by which a [`System`](crate::System) multiplies A and M.
/// Both are 0 unless a gain is extreme, since scaling costs a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scaling {
    pub(crate) a: i32,
    pub(crate) m: i32,
}

impl Scaling {
    /// Finds the scaling for `a` and `m`. Knowing the largest entry of A saves a product.
    pub fn measure<B: Backend>(
        backend: &B,
        a: &dyn Operator<B>,
        largest_entry: Option<f64>,
        m: Option<&dyn Preconditioner<B>>,
    ) -> Result<Self> {
        // Undoes a gain whose exponent is past this share of the range.
        let undo = |gain: f64, share: i32| {
            let exponent = exponent_of::<B::Scalar>(gain);
            if exponent.abs() > B::Scalar::MAX_EXPONENT / share { -exponent } else { 0 }
        };
        let a_gain = largest_entry.map_or_else(|| gain(backend, a, "the operator"), Ok)?;
        let Some(m) = m else { return Ok(Self { a: undo(a_gain, 8), m: 0 }) };
        let m_gain = || gain(backend, m, "the preconditioner");
        if !m.has_inverse_scale() {
            return Ok(Self { a: undo(a_gain, 8), m: undo(m_gain()?, 8) });
        }
        // A M is near 1, so no dot product squares the gain. M decides, because a few huge rows of
        // A, such as penalties on a boundary, do no harm.
        let m = if undo(a_gain, 3) == 0 { 0 } else { undo(m_gain()?, 3) };
        Ok(Self { a: -m, m })
    }
}

/// The largest entry of the product with a random vector.
fn gain<B: Backend>(backend: &B, operator: &dyn Operator<B>, name: &str) -> Result<f64> {
    let [x, y] = vectors(backend)?;
    backend.fill_random(&x, 0);
    operator.apply(backend, &x, &y);
    let gain = backend.largest_part(&y)?;
    if gain.is_finite() {
        return Ok(gain);
    }
    Err(Error::Invalid(format!("{name} turned a finite vector into one that holds {gain}")))
}

/// ⌊log₂ value⌋, held to the normal range of `T`; 0 for 0.
fn exponent_of<T: Scalar>(value: f64) -> i32 {
    let biased = (value.abs().to_bits() >> 52) as i32;
    if value == 0.0 { 0 } else { (biased - 1023).clamp(-T::MAX_EXPONENT, T::MAX_EXPONENT) }
}

/// 2^exponent, for an exponent in the normal range.
pub(crate) fn power_of_two(exponent: i32) -> Number {
    debug_assert!(exponent.abs() <= f64::MAX_EXPONENT);
    Number::constant(f64::from_bits(((exponent + 1023) as u64) << 52))
}

/// value · 2^exponent, for up to twice the normal range.
pub(crate) fn shifted(value: f64, exponent: i32) -> f64 {
    value * power_of_two(exponent / 2).factor * power_of_two(exponent - exponent / 2).factor
}

/// A 2-norm as `scaled` · 2^`exponent`, which neither overflows nor underflows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Norm {
    pub(crate) scaled: f64,
    pub(crate) exponent: i32,
}

impl Norm {
    /// The norm of `vector`. It leaves `vector` / 2^`exponent` in `out`, and uses `register`.
    pub(crate) fn normalise<B: Backend>(
        backend: &B,
        vector: &B::Vector,
        out: &B::Vector,
        register: Number,
    ) -> Result<Self> {
        let exponent = exponent_of::<B::Scalar>(backend.largest_part(vector)?);
        backend.pass(&[set(out, &[power_of_two(-exponent) * vector]), dot(register, out, out)]);
        Ok(Self { scaled: backend.read(register)?.re.sqrt(), exponent })
    }

    /// self / other, with infinity for NaN so that it compares as the worst.
    pub(crate) fn relative_to(self, other: Self) -> f64 {
        let ratio = shifted(self.scaled / other.scaled, self.exponent - other.exponent);
        if ratio.is_nan() { f64::INFINITY } else { ratio }
    }
}

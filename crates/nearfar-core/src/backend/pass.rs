//! The operations that one sweep over vectors can hold.

use std::ops::Mul;

use super::{Number, Registers};

/// A vector times a scalar, written `alpha * vector`.
pub struct Term<'a, V> {
    /// The scalar.
    pub coefficient: Number,
    /// The vector.
    pub vector: &'a V,
}

impl<'a, V> Mul<&'a V> for Number {
    type Output = Term<'a, V>;

    fn mul(self, vector: &'a V) -> Term<'a, V> {
        Term { coefficient: self, vector }
    }
}

/// One operation of a pass over vectors of type `V`.
///
/// An operation sees the vectors that earlier ones of its pass wrote. Registers are read before
/// the pass and written after it. A term whose coefficient is 0 is not read, so it may hold NaN.
pub enum Op<'a, V> {
    /// `out` = the sum of at most four terms, which may include `out` itself.
    Set {
        /// The result.
        out: &'a V,
        /// The terms.
        terms: &'a [Term<'a, V>],
    },
    /// `out` += the sum of at most three terms.
    Add {
        /// The result.
        out: &'a V,
        /// The terms.
        terms: &'a [Term<'a, V>],
    },
    /// `out` += `factor` · Σ `coefficients`ᵢ · `basis`ᵢ, where the basis does not include `out`.
    AddBasis {
        /// The result.
        out: &'a V,
        /// The factor of the whole sum.
        factor: f64,
        /// One register for each vector of the basis.
        coefficients: Registers,
        /// The vectors.
        basis: &'a [V],
    },
    /// `out`ᵢ = `x`ᵢ · `y`ᵢ.
    Multiply {
        /// The result.
        out: &'a V,
        /// One factor.
        x: &'a V,
        /// The other factor.
        y: &'a V,
    },
    /// `out` = Σ conj(`x`ᵢ) · `y`ᵢ.
    Dot {
        /// The result.
        out: Number,
        /// The conjugated vector.
        x: &'a V,
        /// The other vector.
        y: &'a V,
    },
    /// `out`ᵢ = the dot product of `basis`ᵢ, conjugated, with `y`.
    DotBasis {
        /// One register for each vector of the basis.
        out: Registers,
        /// The conjugated vectors.
        basis: &'a [V],
        /// The other vector.
        y: &'a V,
    },
    /// Skips the rest of the pass if this is 0, which leaves its results as they were. No
    /// [`EndStep`](Self::EndStep) may follow it.
    OnlyIf(Number),
    /// After the pass, counts a step with this squared residual norm; see [`Monitor::end_step`].
    ///
    /// [`Monitor::end_step`]: super::Monitor::end_step
    EndStep(Number),
}

impl<'a, V> Op<'a, V> {
    /// The scalars that it reads before the pass.
    pub fn inputs(&self) -> impl Iterator<Item = Number> + use<'a, V> {
        let (terms, registers, count, single): (&[Term<'a, V>], _, _, _) = match *self {
            Self::Set { terms, .. } | Self::Add { terms, .. } => (terms, None, 0, None),
            Self::AddBasis { coefficients, basis, .. } => {
                (&[], Some(coefficients), basis.len(), None)
            }
            Self::OnlyIf(condition) => (&[], None, 0, Some(condition)),
            _ => (&[], None, 0, None),
        };
        terms.iter().map(|term| term.coefficient).chain(first_of(registers, count)).chain(single)
    }

    /// The registers that it writes.
    pub fn outputs(&self) -> impl Iterator<Item = Number> + use<V> {
        match *self {
            Self::Dot { out, .. } => first_of(None, 0).chain(Some(out)),
            Self::DotBasis { out, basis, .. } => first_of(Some(out), basis.len()).chain(None),
            _ => first_of(None, 0).chain(None),
        }
    }
}

fn first_of(registers: Option<Registers>, count: usize) -> impl Iterator<Item = Number> {
    (0..count).filter_map(move |index| Some(registers?.at(index)))
}

/// [`Op::Set`].
pub fn set<'a, V>(out: &'a V, terms: &'a [Term<'a, V>]) -> Op<'a, V> {
    Op::Set { out, terms }
}

/// [`Op::Add`].
pub fn add<'a, V>(out: &'a V, terms: &'a [Term<'a, V>]) -> Op<'a, V> {
    Op::Add { out, terms }
}

/// [`Op::Multiply`].
pub fn multiply<'a, V>(out: &'a V, x: &'a V, y: &'a V) -> Op<'a, V> {
    Op::Multiply { out, x, y }
}

/// [`Op::Dot`].
pub fn dot<'a, V>(out: Number, x: &'a V, y: &'a V) -> Op<'a, V> {
    Op::Dot { out, x, y }
}

/// [`Op::EndStep`].
pub fn end_step<'a, V>(squared_norm: Number) -> Op<'a, V> {
    Op::EndStep(squared_norm)
}

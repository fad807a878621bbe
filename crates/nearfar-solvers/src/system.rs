//! An operator and its preconditioner, as a method applies them.

use nearfar_core::backend::{Op, dot, multiply, set};
use nearfar_core::{Backend, Operator, Preconditioner, Result, Scalar};

use crate::Scaling;
use crate::scaling::power_of_two;

/// The operator A and the preconditioner M ≈ A⁻¹ on a backend.
///
/// It applies the [`Scaling`], folds a diagonal M into the passes around it, and calls neither
/// operator once the stop flag is known to be up.
pub struct System<'a, B: Backend> {
    /// Where the vectors live.
    pub backend: &'a B,
    /// The operator.
    pub a: &'a dyn Operator<B>,
    /// The preconditioner, or `None` for the identity.
    pub m: Option<&'a dyn Preconditioner<B>>,
    /// What [`Scaling::measure`] gave for these two.
    pub scaling: Scaling,
}

type Ops<'a, B> = &'a [Op<'a, <B as Backend>::Vector>];

impl<B: Backend> System<'_, B> {
    /// y = A x, and then the pass `after`, which must not write `x`.
    pub fn multiply(&self, x: &B::Vector, y: &B::Vector, after: Ops<'_, B>) {
        self.apply(self.a, self.scaling.a, x, y, after);
    }

    /// Where [`precondition`](Self::precondition) leaves M r: in `spare`, or in `r` if M = I.
    pub fn image<'v>(&self, r: &'v B::Vector, spare: &'v B::Vector) -> &'v B::Vector {
        if self.m.is_some() { spare } else { r }
    }

    /// The pass `before`, then M r into its [`image`](Self::image), then the pass `after`, which
    /// must not write `r`. All three are one sweep if M is diagonal.
    pub fn precondition(
        &self,
        before: Ops<'_, B>,
        r: &B::Vector,
        spare: &B::Vector,
        after: Ops<'_, B>,
    ) {
        match (self.m, self.diagonal()) {
            (None, _) => self.backend.fused_pass(&[before, after]),
            (_, Some(d)) => self.backend.fused_pass(&[before, &[multiply(spare, d, r)], after]),
            (Some(m), None) => {
                self.backend.pass(before);
                self.apply(m, self.scaling.m, r, spare, after);
            }
        }
    }

    /// The diagonal of M, if M is folded into passes.
    pub fn diagonal(&self) -> Option<&B::Vector> {
        self.m.filter(|_| self.scaling.m == 0)?.as_diagonal()
    }

    /// Whether A and M both act as Hermitian operators on a pair of random vectors.
    pub fn seems_hermitian(&self) -> Result<bool> {
        let backend = self.backend;
        let [u, v, product] = &vectors(backend)?;
        let [one_way, other_way, size] = backend.registers(3).named();
        backend.fill_random(u, 1);
        backend.fill_random(v, 2);
        let m = self.m.map(|m| (m as &dyn Operator<B>, self.scaling.m));
        for (operator, exponent) in [(self.a, self.scaling.a)].into_iter().chain(m) {
            let first = [dot(one_way, v, product), dot(size, product, product)];
            self.apply(operator, exponent, u, product, &first);
            self.apply(operator, exponent, v, product, &[dot(other_way, product, u)]);
            // The gap is about ‖A − Aᴴ‖ and the size about ‖A‖², in the Frobenius norm.
            let gap = (backend.read(one_way)? - backend.read(other_way)?).norm();
            if gap > (B::Scalar::EPSILON * backend.read(size)?.re).sqrt() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn apply(
        &self,
        operator: &dyn Operator<B>,
        exponent: i32,
        x: &B::Vector,
        y: &B::Vector,
        after: Ops<'_, B>,
    ) {
        if self.backend.is_known_stopped() {
            return;
        }
        if exponent == 0 {
            return operator.apply_then(self.backend, x, y, after);
        }
        operator.apply_then(self.backend, x, y, &[set(y, &[power_of_two(exponent) * y])]);
        self.backend.pass(after);
    }
}

/// `N` new vectors of zeros.
pub(crate) fn vectors<B: Backend, const N: usize>(backend: &B) -> Result<[B::Vector; N]> {
    let all = (0..N).map(|_| backend.vector()).collect::<Result<Vec<_>>>()?;
    Ok(all.try_into().unwrap_or_else(|_| unreachable!("there are N")))
}

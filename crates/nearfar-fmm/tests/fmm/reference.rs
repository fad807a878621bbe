//! Direct sums in plain arithmetic, with derivatives worked by hand.

use std::f64::consts::PI;

use nearfar_core::{Complex64, Scalar};
use nearfar_fmm::{Field, Fmm, FmmBuilder, Request};

pub type Point = [f64; 3];
const SAMPLES: usize = 150;

/// The relative 2-norm error at a sample of the targets. `term(offset, source)` gives what one
/// source adds to the `N` values of a target.
pub fn error<T: Scalar, const N: usize>(
    found: &[T],
    sources: &[Point],
    targets: &[Point],
    term: impl Fn(Point, usize) -> [T; N],
) -> f64 {
    assert_eq!(found.len(), N * targets.len());
    let (mut error, mut size) = (0.0, 0.0);
    for (index, target) in targets.iter().enumerate().step_by((targets.len() / SAMPLES) | 1) {
        let mut exact = [T::zero(); N];
        for (source, point) in sources.iter().enumerate().filter(|(_, point)| *point != target) {
            let offset = [target[0] - point[0], target[1] - point[1], target[2] - point[2]];
            exact.iter_mut().zip(term(offset, source)).for_each(|(sum, term)| *sum += term);
        }
        for (&found, exact) in found[N * index..].iter().zip(exact) {
            error = f64::hypot(error, (found - exact).modulus());
            size = f64::hypot(size, exact.modulus());
        }
    }
    if error == 0.0 { 0.0 } else { error / size }
}

pub fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn laplace(d: Point) -> f64 {
    0.25 / PI / dot(d, d).sqrt()
}

/// e^(zr)/(4πr), and its gradient over the offset.
pub fn screened(z: Complex64, d: Point) -> (Complex64, Complex64) {
    let r = dot(d, d).sqrt();
    let value = (z * r).exp() * laplace(d);
    (value, value * (z * r - 1.0) / (r * r))
}

/// It uses the far field from the first evaluation on, however dear its operators are.
pub fn far() -> FmmBuilder {
    Fmm::builder().expected_evaluations(usize::MAX)
}

#[track_caller]
pub fn assert_laplace(
    sources: &[Point],
    targets: Option<&[Point]>,
    q: &[f64],
    tol: f64,
) -> Field<f64> {
    let fmm = far().tol(tol).build(sources, targets).unwrap();
    let field = fmm.evaluate(q, Request::default()).unwrap();
    let error =
        error(&field.potential, sources, targets.unwrap_or(sources), |d, j| [q[j] * laplace(d)]);
    assert!(error <= tol, "{error:e} > {tol:e}, at accuracy {:?}", field.accuracy);
    field
}

//! The circle or ellipse around the Ritz values on which Richardson or Chebyshev converges fastest.

use nearfar_core::{Backend, Complex64, Result, Scalar};

use super::{Effort, ritz_values};
use crate::System;

/// Ritz values lie inside the spectrum, and an eigenvalue far outside the enclosure diverges, so
/// the enclosure reaches this much further out.
const MARGIN: f64 = 0.05;
/// The factor on the margin after each divergence.
const WIDENING: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Circle,
    Ellipse,
}

/// A family of ellipses with foci at `centre` ± √`focus_squared`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ellipse {
    pub(crate) centre: f64,
    pub(crate) focus_squared: f64,
}

impl Ellipse {
    /// The factor by which a step shrinks the worst of the modes with these eigenvalues.
    fn convergence(self, points: &[Complex64]) -> f64 {
        let radius = |point: Complex64| {
            let offset = self.centre - point;
            let root = (offset * offset - self.focus_squared).sqrt();
            (offset + root).norm().max((offset - root).norm())
        };
        points.iter().copied().map(radius).fold(0.0, f64::max) / radius(Complex64::ZERO)
    }

    /// The best ellipse for `points`, which have positive real parts.
    fn fit(points: &[Complex64], shape: Shape) -> Self {
        let low = points.iter().map(|point| point.re).fold(f64::INFINITY, f64::min);
        let high = points.iter().map(|point| point.norm()).fold(0.0, f64::max);
        if points.iter().all(|point| point.im == 0.0) {
            let focus = if shape == Shape::Circle { 0.0 } else { (high - low) / 2.0 };
            return Self { centre: low.midpoint(high), focus_squared: focus * focus };
        }
        // The search is over logarithms, since the near focus may lie very close to 0.
        let around = |log_centre: f64| {
            let centre = log_centre.exp();
            let with = |t: f64| Self { centre, focus_squared: -centre * centre * t.exp_m1() };
            match shape {
                Shape::Circle => with(0.0),
                Shape::Ellipse => with(minimise(-20.0, 10.0, |t| with(t).convergence(points))),
            }
        };
        let furthest = high * high / low;
        around(minimise(low.ln(), furthest.ln(), |log| around(log).convergence(points)))
    }
}

/// Where a function with one valley is least, by golden sections.
fn minimise(mut low: f64, mut high: f64, function: impl Fn(f64) -> f64) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    let mut best = low + GOLDEN * (high - low);
    let mut least = function(best);
    for _ in 0..24 {
        let trial = low + high - best;
        let value = function(trial);
        let worse = if value < least { std::mem::replace(&mut best, trial) } else { trial };
        least = least.min(value);
        if worse < best { low = worse } else { high = worse }
    }
    best
}

/// An ellipse around the spectrum of `turn` · A M, which can be widened.
pub(crate) struct Enclosure {
    /// The factor of modulus 1 that turns the spectrum toward the positive real axis.
    pub(crate) turn: Complex64,
    points: Vec<Complex64>,
    shape: Shape,
    /// The first fit, and one for each widening.
    fits: Vec<Ellipse>,
}

impl Enclosure {
    pub(crate) fn estimate<B: Backend>(system: &System<'_, B>, shape: Shape) -> Result<Self> {
        let mut points = ritz_values(system, Effort::BOTH_ENDS)?;
        let sum: Complex64 = points.iter().map(|point| point / point.norm()).sum();
        let turn = match B::Scalar::IS_COMPLEX {
            true if sum.norm() > 1e-6 => sum.conj() / sum.norm(),
            _ => sum.re.signum().into(),
        };
        // No ellipse helps with the other half plane. If eigenvalues are there, and not just stray
        // Ritz values, the solve reports divergence.
        let largest = points.iter().map(|point| point.norm()).reduce(f64::max).unwrap_or(1.0);
        points.iter_mut().for_each(|point| *point *= turn);
        points.retain(|point| point.re > 1e-14 * largest);
        if points.is_empty() {
            points.push(largest.into());
        }
        let mut enclosure = Self { turn, points, shape, fits: Vec::new() };
        enclosure.widen();
        Ok(enclosure)
    }

    pub(crate) fn ellipse(&self) -> Ellipse {
        self.fits[self.fits.len() - 1]
    }

    /// Fits again with a larger margin. False once that has long stopped making sense.
    pub(crate) fn widen(&mut self) -> bool {
        const MAX_FITS: usize = 5;
        if self.fits.len() == MAX_FITS {
            return false;
        }
        let margin = MARGIN * WIDENING.powi(self.fits.len() as i32);
        let lift = (margin - MARGIN) / 2.0;
        let outer = self.points.iter().map(|point| {
            Complex64::new(point.re, point.im.abs() + lift * point.re) * (1.0 + margin)
        });
        let points: Vec<_> = outer.chain(self.points.iter().copied()).collect();
        self.fits.push(Ellipse::fit(&points, self.shape));
        true
    }

    pub(crate) fn reset(&mut self) {
        self.fits.truncate(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fits_match_the_known_optima() {
        // For one conjugate pair, the best circle has centre |λ|² / Re λ, and the best ellipse is
        // the segment between the two.
        let pair = [Complex64::new(2.0, 1.0)];
        assert!((Ellipse::fit(&pair, Shape::Circle).centre - 2.5).abs() < 1e-3);
        let best = Ellipse { centre: 2.0, focus_squared: -1.0 }.convergence(&pair);
        assert!(Ellipse::fit(&pair, Shape::Ellipse).convergence(&pair) < 1.05 * best);

        let nearly_real = [Complex64::new(1.0, 1e-9), Complex64::new(100.0, 0.0)];
        let factor = Ellipse::fit(&nearly_real, Shape::Ellipse).convergence(&nearly_real);
        assert!((factor - 9.0 / 11.0).abs() < 0.01, "{factor}");
    }
}

//! The FMM on a device: every kernel against direct sums on the CPU, and its speed.

use std::time::Instant;

use nearfar_core::{Complex64, Error, Result, Scalar, Threads, random};
use nearfar_fmm::{Fmm, Form, KernelName, Request, Trace};

use super::checks::random_values;
use crate::Device;

/// The targets at which results are compared.
const COMPARED: usize = 64;
const TIMED_TOL: f64 = 1e-6;

/// Points that crowd towards a corner, so that the tree has all four lists.
fn points(count: usize, power: i32) -> Vec<[f64; 3]> {
    let coordinate = |index: usize| random::uniform(2, index).abs().powi(power);
    (0..count).map(|point| [0, 1, 2].map(|axis| coordinate(3 * point + axis))).collect()
}

/// Checks a kernel's sums over pairs in one precision, and the far field along with them.
pub(super) fn check(
    name: KernelName,
    is_single: bool,
    device: Device,
    threads: Threads,
) -> Result<()> {
    // Only the far field runs in `f32`. In `f64` Laplace checks it for all, as its code is the same.
    let (count, tol) = match (is_single, name) {
        (true, _) => (2500, 1e-2),
        (false, KernelName::Laplace) => (4200, 9e-7),
        (false, _) => (300, 1e-12),
    };
    let has_k = matches!(name, KernelName::Yukawa | KernelName::Helmholtz);
    let builder = Fmm::builder().kernel(name.with(has_k.then_some(3.0))?).threads(threads);
    let points = points(count, 3);
    let fmm = builder.clone().device(device).tol(tol).expected_evaluations(usize::MAX);
    let fmm = fmm.build(&points, None)?;
    let direct = builder.tol(1e-13).build(&points, Some(&points[..COMPARED]))?;
    match fmm.form() {
        Form::Complex => compare::<Complex64>([&fmm, &direct], tol),
        _ => compare::<f64>([&fmm, &direct], tol),
    }
}

fn compare<T: Scalar>(both @ [fmm, _]: [&Fmm; 2], tol: f64) -> Result<()> {
    let (count, values) = (fmm.shape().1, random_values::<T>(3 * fmm.shape().1));
    let charges = &values[..count * fmm.values_per_point()];
    let dipoles = (fmm.form() == Form::Real).then_some(values.as_chunks().0);
    for dipoles in [None].into_iter().chain(dipoles.map(Some)) {
        for gradient in [false, true] {
            let request = || Request { dipoles, gradient, progress: None, trace: None };
            let [found, exact] = both.map(|fmm| fmm.evaluate(charges, request()));
            let (found, exact) = (found?, exact?);
            let fault = |what: String| {
                let (dipoles, gradient) = (dipoles.is_some(), gradient);
                Err(Error::Device(format!("{what} (dipoles: {dipoles}, gradient: {gradient})")))
            };
            // Finer operators or a direct sum would hide a wrong far field.
            if fmm.tree_size().0 > 0 && found.accuracy < Some(tol / 20.0) {
                return fault("the far field misses its accuracy".into());
            }
            for (name, found, exact, allowed) in [
                ("potential", &found.potential[..], &exact.potential[..], 3.0 * tol),
                (
                    "gradient",
                    found.gradient.as_flattened(),
                    exact.gradient.as_flattened(),
                    10.0 * tol,
                ),
            ] {
                let gaps =
                    found.iter().zip(exact).map(|(&found, &exact)| (found - exact).modulus());
                let size = exact.iter().map(|value| value.modulus()).fold(0.0, f64::hypot);
                let error = gaps.fold(0.0, f64::hypot);
                if error.is_nan() || error > allowed * size {
                    return fault(format!("the {name} is off by {:.1e}", error / size));
                }
            }
        }
    }
    Ok(())
}

/// The speed of the Laplace FMM at 1e-6, on points that fill a cube.
#[non_exhaustive]
pub struct FmmTiming {
    /// The time of the tree and the first evaluation, which compiles and uploads.
    pub first_seconds: f64,
    /// The time of the next evaluation.
    pub seconds: f64,
    /// Its tasks and transfers.
    pub trace: Trace,
}

impl FmmTiming {
    /// Times it on this many points.
    pub fn new(count: usize, device: Device, threads: Threads) -> Result<Self> {
        let (points, charges, started) =
            (points(count, 1), random_values::<f64>(count), Instant::now());
        let builder = Fmm::builder().tol(TIMED_TOL).device(device).threads(threads);
        let fmm = builder.build(&points, None)?;
        fmm.potential(&charges)?;
        let (first_seconds, mut trace) = (started.elapsed().as_secs_f64(), Trace::default());
        fmm.evaluate(&charges, Request { trace: Some(&mut trace), ..Request::default() })?;
        Ok(Self { first_seconds, seconds: started.elapsed().as_secs_f64() - first_seconds, trace })
    }
}

use nearfar_core::{Complex64, Isa, Scalar};
use nearfar_fmm::{AnyKernel, Field, Helmholtz, Request, Stokes, Yukawa};

use crate::clouds::{NAMES, charges, cloud};
use crate::reference::{Point, assert_laplace, dot, error, far, laplace, screened};

#[test]
fn every_distribution_meets_every_tolerance() {
    for (tol, count) in [(1e-2, 4000), (1e-4, 5000), (1e-6, 8000), (1e-9, 9000), (1e-12, 13_000)] {
        for (name, seed) in NAMES.into_iter().zip(0..) {
            let field = assert_laplace(&cloud(name, count, seed), None, &charges(count, seed), tol);
            assert!(field.accuracy >= Some(tol / 4.0), "{name}: {:?}", field.accuracy);
        }
    }
}

#[test]
fn separate_and_distant_targets() {
    for (name, seed) in NAMES.into_iter().zip(0..) {
        for (distance, tol) in [(0.0, 1e-6), (3.0, 1e-4), (1e4, 1e-6)] {
            let targets = cloud(NAMES[(seed + 2) as usize % 5], 4500, 9 + seed);
            let targets = Vec::from_iter(targets.iter().map(|p| p.map(|x| x + distance)));
            let field =
                assert_laplace(&cloud(name, 5000, seed), Some(&targets), &charges(5000, seed), tol);
            assert!(field.accuracy.is_some(), "{name} at {distance}");
        }
    }
}

/// With gradients. 4,500 points use the far field, and 300 are summed directly.
fn evaluate<T: Scalar>(
    kernel: impl Into<AnyKernel>,
    points: &[Point],
    tol: f64,
    q: &[T],
    dipoles: Option<&[[T; 3]]>,
) -> Field<T> {
    let fmm = far().kernel(kernel).tol(tol).build(points, None).unwrap();
    let field =
        fmm.evaluate(q, Request { dipoles, gradient: true, progress: None, trace: None }).unwrap();
    assert_eq!(field.accuracy.is_some_and(|accuracy| accuracy > tol / 100.0), points.len() > 300);
    let plain =
        fmm.evaluate(q, Request { dipoles, gradient: false, progress: None, trace: None }).unwrap();
    let norm = |values: &mut dyn Iterator<Item = T>| values.map(T::modulus).fold(0.0, f64::hypot);
    let difference = norm(&mut plain.potential.iter().zip(&field.potential).map(|(&a, &b)| a - b));
    assert!(difference <= 2.0 * tol * norm(&mut plain.potential.into_iter()));
    field
}

const CASES: [(usize, f64); 2] = [(300, 1e-12), (4500, 1e-4)];

#[test]
fn laplace_with_dipoles() {
    for (count, tol) in CASES.into_iter().chain([(8000, 1e-9)]) {
        let (points, q, p) =
            (cloud("plummer", count, 1), charges(count, 1), cloud("cube", count, 2));
        let field = evaluate(nearfar_fmm::Laplace, &points, tol, &q, Some(&p));
        let potential = |d, j: usize| [laplace(d) * (q[j] + dot(p[j], d) / dot(d, d))];
        let gradient = |d: Point, j: usize| {
            let radial = q[j] + 3.0 * dot(p[j], d) / dot(d, d);
            [0, 1, 2].map(|axis| laplace(d) / dot(d, d) * (p[j][axis] - radial * d[axis]))
        };
        assert!(error(&field.potential, &points, &points, potential) <= tol);
        assert!(error(field.gradient.as_flattened(), &points, &points, gradient) <= 10.0 * tol);
    }
}

#[test]
fn yukawa_from_weak_to_strong_screening() {
    for ((count, tol), k) in CASES.into_iter().flat_map(|case| [0.5, 150.0].map(|k| (case, k))) {
        let (points, q) = (cloud("sphere", count, 3), charges(count, 3));
        let field = evaluate(Yukawa { k }, &points, tol, &q, None);
        let kernel = |d| screened((-k).into(), d);
        assert!(error(&field.potential, &points, &points, |d, j| [q[j] * kernel(d).0.re]) <= tol);
        let gradient = |d: Point, j: usize| d.map(|x| x * q[j] * kernel(d).1.re);
        assert!(error(field.gradient.as_flattened(), &points, &points, gradient) <= 10.0 * tol);
    }
}

#[test]
fn helmholtz_at_the_end_of_its_range() {
    for (count, tol) in CASES {
        let (points, k) = (cloud("cube", count, 4), 15.7);
        let q = Vec::from_iter(cloud("cube", count, 5).iter().map(|p| Complex64::new(p[0], p[1])));
        let field = evaluate(Helmholtz { k }, &points, tol, &q, None);
        let kernel = |d| screened(Complex64::new(0.0, k), d);
        assert!(error(&field.potential, &points, &points, |d, j| [q[j] * kernel(d).0]) <= tol);
        let gradient = |d: Point, j: usize| d.map(|x| x * q[j] * kernel(d).1);
        assert!(error(field.gradient.as_flattened(), &points, &points, gradient) <= 10.0 * tol);
    }
}

#[test]
fn stokes() {
    for (count, tol) in CASES {
        let (points, f) = (cloud("plummer", count, 6), cloud("cube", count, 7));
        let field = evaluate(Stokes, &points, tol, f.as_flattened(), None);
        let velocity = |d: Point, j: usize| {
            [0, 1, 2].map(|a| laplace(d) / 2.0 * (f[j][a] + d[a] * dot(d, f[j]) / dot(d, d)))
        };
        let gradient = |d: Point, j: usize| -> [f64; 9] {
            let (f, along, square) = (f[j], dot(d, f[j]), dot(d, d));
            std::array::from_fn(|at| {
                let (a, b) = (at / 3, at % 3);
                let stretch = along * (f64::from(u8::from(a == b)) - 3.0 * d[a] * d[b] / square);
                laplace(d) / 2.0 / square * (d[a] * f[b] - f[a] * d[b] + stretch)
            })
        };
        assert!(error(&field.potential, &points, &points, velocity) <= tol);
        assert!(error(field.gradient.as_flattened(), &points, &points, gradient) <= 10.0 * tol);
    }
}

#[test]
fn every_instruction_set_in_both_precisions() {
    let (points, q) = (cloud("plummer", 5000, 8), charges(5000, 8));
    for (isa, tol) in Isa::available().flat_map(|isa| [1e-3, 9e-7].map(|tol| (isa, tol))) {
        let fmm = far().isa(isa).tol(tol).build(&points, None).unwrap();
        let field = fmm.evaluate(&q, Request::default()).unwrap();
        assert_eq!(field.accuracy, Some(tol), "{isa}");
        assert!(
            error(&field.potential, &points, &points, |d, j| [q[j] * laplace(d)]) <= tol,
            "{isa}"
        );
    }
}

#[test]
fn random_sizes_and_shapes() {
    for seed in 0..40 {
        let pick =
            |what: u64, limit: usize| nearfar_core::random::mix(8 * seed + what) as usize % limit;
        let (count, squeeze) = (1 + pick(0, 5000), 0.1f64.powi(pick(1, 4) as i32));
        let mut sources = cloud(NAMES[pick(2, 5)], count, seed);
        sources.iter_mut().for_each(|point| point[pick(3, 3)] *= squeeze);
        let targets = (seed % 2 == 0).then(|| cloud(NAMES[pick(4, 5)], pick(5, 4000), seed + 1));
        assert_laplace(&sources, targets.as_deref(), &charges(count, seed), 1e-2);
    }
}

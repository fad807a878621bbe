//! Every method with every preconditioner, in every precision, on matrices that suit them.

use nearfar::models::Model;
use nearfar::{
    Complex32, Complex64, Csr, FnOperator, Method, PreconditionerKind as Kind, Scalar,
    SolveOptions, Threads,
};

use crate::support::*;

/// Diffusion on a 9 × 9 grid with an uneven diagonal. It is Hermitian and positive definite unless
/// there is a `wind`, and complex if `T` is.
fn grid<T: Scalar>(wind: f64, factor: Complex64) -> Csr<T> {
    let twist = if T::IS_COMPLEX { Complex64::cis(0.3) } else { Complex64::ONE };
    from_fn(81, |i, j| {
        let entry = match (i / 9).abs_diff(j / 9) + (i % 9).abs_diff(j % 9) {
            0 => (4.0 + 2.0 * wind + (i % 4) as f64 / 3.0).into(),
            1 if j < i => -twist * (1.0 + wind),
            1 => -twist.conj(),
            _ => Complex64::ZERO,
        };
        T::from_complex(factor * entry)
    })
}

/// A known solution and its right-hand side.
fn known<T: Scalar>(a: &Csr<T>) -> (Vec<T>, Vec<T>) {
    let entry = |i| T::from_complex(Complex64::cis(i as f64) + 0.5);
    let x: Vec<_> = (0..a.shape().0).map(entry).collect();
    let b = a.view().multiply(&x).unwrap();
    (x, b)
}

fn check_all_pairs<T: Scalar>() {
    let rtol = SolveOptions::<T>::DEFAULT_RTOL;
    let turned = if T::IS_COMPLEX { Complex64::cis(2.0) } else { -Complex64::ONE };
    for (wind, factor) in
        [(0.0, 1.0.into()), (0.0, (-1.0).into()), (1.0, 1.0.into()), (1.0, turned)]
    {
        let a = grid::<T>(wind, factor);
        let (x, b) = known(&a);
        for (method, kind) in all_pairs().filter(|&pair| wind == 0.0 || !needs_symmetry(pair)) {
            for degree in [1, 4] {
                let case = format!("{method}, {kind}, degree {degree}, wind {wind}, × {factor}");
                let outcome =
                    using(method, kind).degree(degree).solve(&a, &b, SolveOptions::default());
                let solution = outcome.unwrap_or_else(|error| panic!("{case}: {error}"));
                assert!(residual(&a, &solution.x, &b) < 1.05 * rtol, "{case}");
                assert!(distance(&solution.x, &x) < 30.0 * rtol, "{case}");
                assert!(!solution.explanation.contains("Moved on"), "{case}");
                // The driver's restarts would hide a wrong recurrence, but not its cost.
                let limit = if method == Method::Richardson { 170 } else { 70 };
                assert!(solution.iterations <= limit, "{case}: {} steps", solution.iterations);
            }
        }
    }
}

#[test]
fn all_pairs_in_f64() {
    check_all_pairs::<f64>();
}

#[test]
fn all_pairs_in_f32() {
    check_all_pairs::<f32>();
}

#[test]
fn all_pairs_in_complex_f64() {
    check_all_pairs::<Complex64>();
}

#[test]
fn all_pairs_in_complex_f32() {
    check_all_pairs::<Complex32>();
}

#[test]
fn krylov_methods_end_after_as_many_steps_as_there_are_eigenvalues() {
    let a = from_fn(60, |i, j| if i == j { [1.0, 2.0, 5.0, 7.0][i % 4] } else { 0.0 });
    let (x, b) = known(&a);
    for method in [
        Method::Cg,
        Method::Cgs,
        Method::Bicgstab,
        Method::Gmres,
        Method::Fgmres,
        Method::Tfqmr,
        Method::Minres,
    ] {
        let solution = assert_solves(using(method, Kind::None).solve(&a, &b, tight()), &x);
        assert_eq!(solution.iterations, 4, "{method}");
    }
}

#[test]
fn stationary_methods_come_close_to_their_rates_on_the_exact_spectrum() {
    let a = Model::Poisson2d.generate::<f64>(30, Threads::default()).unwrap();
    let root_of_condition = 1.0 / (std::f64::consts::PI / 62.0).tan();
    let rates =
        [(Method::Chebyshev, root_of_condition), (Method::Richardson, root_of_condition.powi(2))];
    for (method, steps_per_e_squared) in rates {
        let solution = using(method, Kind::None).solve(&a, &[1.0; 900], tight()).unwrap();
        let ideal = steps_per_e_squared * 2e10f64.ln() / 2.0;
        assert!((solution.iterations as f64) < 1.25 * ideal, "{method}: {}", solution.iterations);
    }
}

#[test]
fn polynomials_stay_definite_where_plain_jacobi_diverges() {
    // The eigenvalues of D⁻¹A reach far beyond 2.
    let a = from_fn(40, |i, j| 0.95f64.powi(i.abs_diff(j) as i32) * ((1 + i) * (1 + j)) as f64);
    let (_, b) = known(&a);
    for kind in [Kind::Jacobi, Kind::Neumann, Kind::LeastSquares, Kind::Chebyshev] {
        for degree in 1..8 {
            let solution = using(Method::Cg, kind).degree(degree).solve(&a, &b, tight()).unwrap();
            assert!(residual(&a, &solution.x, &b) < 1.01e-10);
        }
    }
}

#[test]
fn every_method_takes_a_matrix_free_operator_and_a_custom_preconditioner() {
    for (wind, scale) in [(0.0, 1.0), (0.0, -1e200), (1.0, 1e-200)] {
        let a = grid::<f64>(wind, scale.into());
        let (x, b) = known(&a);
        let operator = || {
            let a = a.clone();
            FnOperator::new(81, move |x: &[f64], y: &mut [f64]| {
                y.copy_from_slice(&a.view().multiply(x).unwrap());
            })
        };
        // Its scale has nothing to do with that of A.
        let custom = || {
            FnOperator::new(81, |r: &[f64], z: &mut [f64]| {
                (0..81).for_each(|i| z[i] = 1e100 * r[i] / (12 + i % 4) as f64);
            })
        };
        let suits = |pair| !needs_entries(pair) && (wind == 0.0 || !needs_symmetry(pair));
        for &method in Method::ALL.iter().filter(|&&method| suits((method, Kind::Auto))) {
            for &kind in Kind::ALL.iter().filter(|&&kind| suits((method, kind))) {
                assert_solves(using(method, kind).solve(operator(), &b, tight()), &x);
            }
            let builder = || using(method, Kind::Auto).custom_preconditioner(custom());
            assert_solves(builder().solve(&a, &b, tight()), &x);
            let solution = assert_solves(builder().solve(operator(), &b, tight()), &x);
            assert_eq!(solution.preconditioner, "custom");
            assert!(method != Method::Auto || (solution.method == Method::Cg) == (wind == 0.0));
        }
    }
}

#[test]
fn minres_has_the_residuals_of_full_gmres_on_an_indefinite_matrix() {
    let a = from_fn(40, |i, j| match i.abs_diff(j) {
        0 => {
            if i % 3 == 0 {
                -2.0 - i as f64 / 9.0
            } else {
                3.0
            }
        }
        1 => 1.0,
        _ => 0.0,
    });
    let (x, b) = known(&a);
    let [minres, gmres] = [Method::Minres, Method::Gmres]
        .map(|method| using(method, Kind::None).restart(40).solve(&a, &b, tight()).unwrap());
    assert!(distance(&minres.history[..15], &gmres.history[..15]) < 1e-10);
    assert_solves(using(Method::Minres, Kind::Jacobi).solve(&a, &b, tight()), &x);
}

#[test]
fn fgmres_takes_a_preconditioner_that_changes() {
    let a = grid::<f64>(1.0, Complex64::ONE);
    let ((x, b), inner) = (known(&a), a.clone());
    let three_steps = FnOperator::new(81, move |r: &[f64], z: &mut [f64]| {
        let rough = using(Method::Gmres, Kind::None).solve(&inner, r, tight().max_iterations(3));
        z.copy_from_slice(&rough.unwrap_or_else(|error| failure(Err(error)).solution).x);
    });
    let solver = using(Method::Fgmres, Kind::Auto).custom_preconditioner(three_steps);
    assert!(assert_solves(solver.solve(&a, &b, tight()), &x).iterations <= 16);
}

#[test]
fn long_cycles_of_gmres_keep_their_basis_orthogonal() {
    let a = from_fn(100, |i, j| match j.wrapping_sub(i) {
        0 => 1.2f64.powi(i as i32),
        1 => 0.5,
        _ => 0.0,
    });
    let solver = using(Method::Gmres, Kind::None).restart(usize::MAX);
    let solution = solver.solve(&a, &[1.0; 100], SolveOptions::default().rtol(1e-7)).unwrap();
    assert!(solution.iterations <= 100, "{}", solution.iterations);
}

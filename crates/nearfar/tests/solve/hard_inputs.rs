//! Small inputs of the kinds that have broken other solvers.

use nearfar::Method::{self, Bicgstab, Cg, Cgs, Gmres, Tfqmr};
use nearfar::PreconditionerKind::{self as Kind, Ilu, Jacobi};
use nearfar::{Breakdown, Csr, Error, Reason, SolveOptions, Solver, solve};

use crate::support::*;

const T_RHS: [f64; 4] = [0.0, 0.0, 0.0, 5.0];
const RAMP: [f64; 4] = [1.0, 2.0, 3.0, 4.0];

fn t() -> Csr<f64> {
    tridiagonal(4, [-1.0, 2.0, -1.0])
}

/// T with free ends, which is singular.
fn neumann() -> Csr<f64> {
    let mut a = t();
    (a.values_mut()[0], a.values_mut()[9]) = (1.0, 1.0);
    a
}

#[test]
fn the_preconditioned_residual_does_not_decide() {
    let a = from_rows([[1.0, 0.0, 0.0], [0.0, 2e12, -1e12], [0.0, -1e12, 2e12]]);
    let x = using(Gmres, Jacobi).solve(&a, &[1.0, 1.0, 0.0], tight()).unwrap().x;
    assert!(distance(&[x[0], 3e12 * x[1], 3e12 * x[2]], &[1.0, 2.0, 1.0]) < 1e-9);
}

#[test]
fn a_recurrence_that_drifts_is_restarted() {
    let a = from_rows([[2.0, -1.0], [-1.0, 2.0]]);
    for (method, kind) in all_pairs() {
        assert_solves(using(method, kind).solve(&a, &[1.0; 2], tight().x0(&[1e17; 2])), &[1.0; 2]);
    }
    // The residual of this guess overflows.
    let options = tight().x0(&[1.7e308, -1.7e308]);
    assert_solves(Solver::builder().solve(&a, &[1.0; 2], options), &[1.0; 2]);
}

#[test]
fn stagnation_is_not_success() {
    let shift = from_fn(5, |i, j| f64::from(i == (j + 1) % 5));
    let b = [1.0, 0.0, 0.0, 0.0, 0.0];
    let gmres =
        |cap| using(Gmres, Kind::None).restart(2).solve(&shift, &b, tight().max_iterations(cap));
    assert!(failure(gmres(3)).solution.iterations <= 3);
    assert_eq!(failure(gmres(1000)).reason, Reason::Stagnation);
    assert_solves(solve(&shift, &b), &[0.0, 0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn an_exact_half_step_does_not_divide_by_zero() {
    let a = tridiagonal(3, [0.0, 4.0, 0.0]);
    for (method, kind) in all_pairs() {
        assert_solves(using(method, kind).solve(&a, &[4.0, 8.0, 12.0], tight()), &RAMP[..3]);
    }
}

#[test]
fn a_true_breakdown_restarts_and_is_named_only_if_that_fails() {
    let (a, b) = (from_rows([[0.0, 2.0], [-2.0, 0.0]]), [2.0, 4.0]);
    for method in [Cgs, Tfqmr] {
        assert_solves(using(method, Kind::None).solve(&a, &b, tight()), &[-2.0, 1.0]);
    }
    // No shadow residual helps BiCGSTAB here, since (A s, s) is always 0.
    let failed = failure(using(Bicgstab, Kind::None).solve(&a, &b, tight()));
    assert!(matches!(failed.reason, Reason::Breakdown(_)), "{failed}");
    assert_solves(solve(&a, &b), &[-2.0, 1.0]);
}

#[test]
fn a_zero_right_hand_side_takes_no_steps() {
    for ((method, kind), x0) in all_pairs().zip([[0.0; 4], [7.0; 4]].iter().cycle()) {
        let solution = using(method, kind).solve(&t(), &[0.0; 4], tight().x0(x0)).unwrap();
        assert_eq!((solution.x, solution.iterations, solution.residual), (vec![0.0; 4], 0, 0.0));
    }
}

#[test]
fn values_that_are_not_finite_are_named() {
    for bad in [f64::NAN, f64::INFINITY] {
        let named = |a: &Csr<f64>, b: &[f64], options| match refusal(
            Solver::builder().solve(a, b, options),
        ) {
            Error::NotFinite { entry, .. } => entry,
            other => panic!("{other}"),
        };
        let vector = [1.0, bad, 0.0, 0.0];
        assert_eq!(named(&t(), &T_RHS, tight().x0(&vector)), "x0[1]");
        assert_eq!(named(&t(), &vector, tight()), "b[1]");
        assert_eq!(named(&t(), &[T_RHS, T_RHS, vector].concat(), tight().columns(3)), "b[1, 2]");
        for (index, entry) in [(3, "A[1, 1]"), (4, "A[1, 2]")] {
            let mut a = t();
            a.values_mut()[index] = bad;
            assert_eq!(named(&a, &T_RHS, tight()), entry);
        }
    }
}

#[test]
fn cg_refuses_a_nonsymmetric_matrix_but_not_rounding() {
    let (a, b) = (from_rows([[1.0, 3.0], [0.0, 1.0]]), [7.0, 2.0]);
    let cg = |a: &Csr<f64>| using(Cg, Kind::Auto).solve(a, &b, tight());
    assert!(matches!(refusal(cg(&a)), Error::NotSymmetric(_)));
    assert_solves(solve(&a, &b), &[1.0, 2.0]);

    let message = refusal(cg(&from_rows([[4.0, 3.0], [1.0, 4.0]]))).to_string();
    assert!(message.contains("A[1, 0] is 1 and A[0, 1] is 3"), "{message}");
    assert_solves(cg(&from_rows([[9.0, -1.0 - 4e-16], [-1.0, 1.5]])), &[1.0, 2.0]);
}

#[test]
fn one_triangle_is_solved_as_written_and_cg_says_so() {
    let (a, b) = (from_rows([[2.0, 0.0], [-1.0, 2.0]]), [2.0, 5.0]);
    assert_solves(solve(&a, &b), &[1.0, 3.0]);
    let message = refusal(using(Cg, Kind::Auto).solve(&a, &b, tight())).to_string();
    assert!(message.contains("only one triangle"), "{message}");
}

#[test]
fn a_tiny_or_huge_b_takes_the_same_steps() {
    for (method, kind) in all_pairs() {
        let mut solver = using(method, kind).build(&t()).unwrap();
        let plain = assert_solves(solver.solve_with(&T_RHS, tight()), &RAMP);
        for c in [2f64.powi(-600), 2f64.powi(600)] {
            let scaled = solver.solve_with(&T_RHS.map(|b| c * b), tight()).unwrap();
            assert_eq!(scaled.history, plain.history);
            assert!(scaled.x.iter().zip(&plain.x).all(|(&scaled, &plain)| scaled == c * plain));
        }
    }
}

#[test]
fn a_tiny_or_huge_matrix_is_solved() {
    let a = from_fn(4, |i, j| {
        t().view().get(i, j).unwrap_or(0.0) + if i == j { i as f64 } else { 0.0 }
    });
    let b = a.view().multiply(&RAMP).unwrap();
    for (method, kind) in all_pairs() {
        for (c, d) in
            [(1e-290, 1.0), (1e290, 1.0), (1e-150, 1e150), (1e290, 1e290), (1e-290, 1e-290)]
        {
            let b: Vec<_> = b.iter().map(|b| d * b).collect();
            let outcome = using(method, kind).solve(&a.view().map(|a| c * a), &b, tight());
            assert_solves(outcome, &RAMP.map(|x| x * (d / c)));
        }
        for c in [1e-30, 1e-10, 1e10, 1e30] {
            let (a, b) = (a.view().map(|a| (c * a) as f32), [1f32; 4]);
            let solution = using(method, kind).solve(&a, &b, SolveOptions::default()).unwrap();
            assert!(residual(&a, &solution.x, &b) < 2e-5, "{method}, {kind}, {c}");
        }
    }
}

#[test]
fn a_singular_system_is_solved_if_it_is_consistent() {
    for (method, kind) in all_pairs() {
        let outcome = using(method, kind).solve(&neumann(), &[1.0, 0.0, 0.0, -1.0], tight());
        let x = outcome.unwrap().x;
        let centred: Vec<_> = x.iter().map(|value| value - x.iter().sum::<f64>() / 4.0).collect();
        assert!(distance(&centred, &[1.5, 0.5, -0.5, -1.5]) < 1e-8, "{method}, {kind}: {x:?}");
    }
}

#[test]
fn an_inconsistent_system_fails_with_its_best_iterate() {
    let (a, b) = (neumann(), [1.0, 0.0, 0.0, 0.0]);
    for (method, kind) in all_pairs() {
        let solution = failure(using(method, kind).solve(&a, &b, tight())).solution;
        for found in [solution.residual, residual(&a, &solution.x, &b)] {
            assert!(
                (0.499..=1.0).contains(&found),
                "{method}, {kind}: {found} at {:?}",
                solution.x
            );
        }
    }
    let reason = failure(using(Gmres, Kind::None).solve(&a, &b, tight())).reason;
    assert_eq!(reason, Reason::Breakdown(Breakdown::Singular));
}

#[test]
fn a_zero_diagonal_is_named_by_jacobi_and_avoided_by_auto() {
    let (a, b) = (from_rows([[2.0, 0.0, 1.0], [0.0, 2.0, 1.0], [1.0, 1.0, 0.0]]), [5.0, 7.0, 3.0]);
    let error = refusal(using(Method::Auto, Jacobi).solve(&a, &b, tight()));
    assert!(matches!(error, Error::ZeroDiagonal { row: 2 }));
    assert_solves(solve(&a, &b), &RAMP[..3]);
}

#[test]
fn ilu_takes_unsorted_columns() {
    let a = Csr::from_arrays((2, 2), &[0, 2, 4], &[1, 0, 1, 0], &[1.0, 4.0, 3.0, 2.0]).unwrap();
    let solution = assert_solves(using(Gmres, Ilu).solve(&a, &[6.0, 8.0], tight()), &RAMP[..2]);
    assert_eq!(solution.iterations, 1);
}

#[test]
fn an_update_leaves_no_stale_values() {
    let (shifted, b) = (tridiagonal(4, [-1.0, 3.0, -1.0]), [1.0, 2.0, 3.0, 9.0]);
    for (method, kind) in all_pairs() {
        let mut solver = using(method, kind).build(&t()).unwrap();
        solver.update(&shifted).unwrap();
        let fresh = using(method, kind).solve(&shifted, &b, tight()).unwrap();
        assert_eq!(
            assert_solves(solver.solve_with(&b, tight()), &RAMP).iterations,
            fresh.iterations
        );

        let error = solver.update(&tridiagonal(4, [0.0, 1.0, 0.0])).unwrap_err();
        assert!(matches!(error, Error::PatternChanged(_)));
        assert_solves(solver.solve_with(&b, tight()), &RAMP);
    }
}

#[test]
fn empty_and_zero_matrices_end_quickly() {
    for (method, kind) in all_pairs() {
        assert!(using(method, kind).solve(&from_rows([]), &[], tight()).unwrap().x.is_empty());
        assert_solves(using(method, kind).solve(&from_rows([[-4.0]]), &[2.0], tight()), &[-0.5]);
        assert!(using(method, kind).solve(&from_rows([[0.0; 2]; 2]), &[1.0; 2], tight()).is_err());
    }
}

#[test]
fn ilu_stays_definite_where_incomplete_cholesky_fails() {
    // Kershaw's matrix.
    let a = from_rows([
        [3.0, -2.0, 0.0, 2.0],
        [-2.0, 3.0, -2.0, 0.0],
        [0.0, -2.0, 3.0, -2.0],
        [2.0, 0.0, -2.0, 3.0],
    ]);
    let b = a.view().multiply(&RAMP).unwrap();
    let solution = assert_solves(using(Cg, Ilu).solve(&a, &b, tight()), &RAMP);
    assert!(solution.explanation.contains("enlarged the diagonal"));
}

#[test]
fn an_indefinite_matrix_is_named_by_the_methods_that_it_defeats() {
    let (a, b) = (tridiagonal(30, [-1.0, 0.7, -1.0]), [1.0; 30]);
    let reason = |method| failure(using(method, Jacobi).solve(&a, &b, tight())).reason;
    assert_eq!(reason(Cg), Reason::Breakdown(Breakdown::Indefinite));
    assert_eq!(reason(Method::Chebyshev), Reason::Divergence);
    assert_eq!(reason(Method::Richardson), Reason::Divergence);

    let solution = solve(&a, &b).unwrap();
    assert!(residual(&a, &solution.x, &b) <= 1e-8);
    let solution = using(Method::Auto, Jacobi).solve(&a, &b, tight()).unwrap();
    assert!(solution.explanation.contains("not definite"), "{}", solution.explanation);
}

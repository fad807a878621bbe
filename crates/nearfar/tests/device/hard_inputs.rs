//! The hard inputs whose outcome rests on the backend: its scalars, its stop flag and its scaling.

use nearfar::Method::{self, Bicgstab, Cg, Cgs, Gmres, Tfqmr};
use nearfar::PreconditionerKind::{self as Kind, Jacobi};
use nearfar::{Breakdown, Csr, Error, Reason, SolveOptions};

use crate::on_gpu;
use crate::support::*;

const T_RHS: [f64; 4] = [0.0, 0.0, 0.0, 5.0];
const RAMP: [f64; 4] = [1.0, 2.0, 3.0, 4.0];

fn t() -> Csr<f64> {
    tridiagonal(4, [-1.0, 2.0, -1.0])
}

fn auto(a: &Csr<f64>, b: &[f64]) -> Outcome<f64> {
    on_gpu(Method::Auto, Kind::Auto).solve(a, b, tight())
}

#[test]
fn only_the_true_residual_decides() {
    let a = from_rows([[1.0, 0.0, 0.0], [0.0, 2e12, -1e12], [0.0, -1e12, 2e12]]);
    let x = on_gpu(Gmres, Jacobi).solve(&a, &[1.0, 1.0, 0.0], tight()).unwrap().x;
    assert!(distance(&[x[0], 3e12 * x[1], 3e12 * x[2]], &[1.0, 2.0, 1.0]) < 1e-9);

    let a = from_rows([[2.0, -1.0], [-1.0, 2.0]]);
    for x0 in [[1e17; 2], [1.7e308, -1.7e308]] {
        assert_solves(on_gpu(Cg, Kind::None).solve(&a, &[1.0; 2], tight().x0(&x0)), &[1.0; 2]);
    }
}

#[test]
fn steps_that_are_queued_ahead_do_not_pass_the_cap() {
    let shift = from_fn(5, |i, j| f64::from(i == (j + 1) % 5));
    let b = [1.0, 0.0, 0.0, 0.0, 0.0];
    let gmres = on_gpu(Gmres, Kind::None).restart(2).solve(&shift, &b, tight().max_iterations(3));
    assert!(failure(gmres).solution.iterations <= 3);
    assert_solves(auto(&shift, &b), &[0.0, 0.0, 0.0, 0.0, 1.0]);

    let cg = on_gpu(Cg, Kind::None).solve(&t(), &T_RHS, tight().max_iterations(3));
    assert_eq!(failure(cg).solution.iterations, 3);
}

#[test]
fn trivial_systems_divide_by_no_zero() {
    for &method in Method::ALL.iter().filter(|&&method| method != Method::Direct) {
        let solve = |a, b: &[f64], options| on_gpu(method, Kind::None).solve(&a, b, options);
        assert_solves(
            solve(tridiagonal(3, [0.0, 4.0, 0.0]), &[4.0, 8.0, 12.0], tight()),
            &RAMP[..3],
        );
        let zero = solve(t(), &[0.0; 4], tight().x0(&[7.0; 4])).unwrap();
        assert_eq!((zero.x, zero.iterations), (vec![0.0; 4], 0));
        assert!(solve(from_rows([]), &[], tight()).unwrap().x.is_empty());
        assert!(solve(from_rows([[0.0; 2]; 2]), &[1.0; 2], tight()).is_err());
    }
}

#[test]
fn breakdowns_restart_and_are_named_only_if_that_fails() {
    let (a, b) = (from_rows([[0.0, 2.0], [-2.0, 0.0]]), [2.0, 4.0]);
    for method in [Cgs, Tfqmr] {
        assert_solves(on_gpu(method, Kind::None).solve(&a, &b, tight()), &[-2.0, 1.0]);
    }
    let failed = failure(on_gpu(Bicgstab, Kind::None).solve(&a, &b, tight()));
    assert!(matches!(failed.reason, Reason::Breakdown(_)), "{failed}");
    assert_solves(auto(&a, &b), &[-2.0, 1.0]);

    let indefinite = tridiagonal(30, [-1.0, 0.7, -1.0]);
    let failed = failure(on_gpu(Cg, Jacobi).solve(&indefinite, &[1.0; 30], tight()));
    assert_eq!(failed.reason, Reason::Breakdown(Breakdown::Indefinite));
    assert!(residual(&indefinite, &auto(&indefinite, &[1.0; 30]).unwrap().x, &[1.0; 30]) < 1e-9);
}

#[test]
fn tiny_and_huge_values_take_the_same_steps() {
    for &method in Method::ALL.iter().filter(|&&method| method != Method::Direct) {
        let mut solver = on_gpu(method, Kind::None).build(&t()).unwrap();
        let plain = assert_solves(solver.solve_with(&T_RHS, tight()), &RAMP);
        for c in [2f64.powi(-600), 2f64.powi(600)] {
            let scaled = solver.solve_with(&T_RHS.map(|b| c * b), tight()).unwrap();
            assert_eq!(scaled.history, plain.history);
            assert!(scaled.x.iter().zip(&plain.x).all(|(&scaled, &plain)| scaled == c * plain));
        }
        for c in [1e-30, 1e30] {
            let (a, b) = (t().view().map(|a| (c * a) as f32), [1f32; 4]);
            let solution = on_gpu(method, Kind::None).solve(&a, &b, SolveOptions::default());
            assert!(residual(&a, &solution.unwrap().x, &b) < 2e-5, "{method}, {c}");
        }
    }
}

#[test]
fn a_singular_system_is_solved_only_if_it_is_consistent() {
    let mut a = t();
    (a.values_mut()[0], a.values_mut()[9]) = (1.0, 1.0);
    let x = on_gpu(Cg, Jacobi).solve(&a, &[1.0, 0.0, 0.0, -1.0], tight()).unwrap().x;
    assert!(distance(&[1, 2, 3].map(|i| x[0] - x[i]), &RAMP[..3]) < 1e-8, "{x:?}");

    let b = [1.0, 0.0, 0.0, 0.0];
    let x = failure(on_gpu(Gmres, Kind::None).solve(&a, &b, tight())).solution.x;
    assert!((0.499..=1.0).contains(&residual(&a, &x, &b)));
}

#[test]
fn a_zero_diagonal_is_named_by_jacobi_and_avoided_by_auto() {
    let (a, b) = (from_rows([[2.0, 0.0, 1.0], [0.0, 2.0, 1.0], [1.0, 1.0, 0.0]]), [5.0, 7.0, 3.0]);
    let error = refusal(on_gpu(Method::Auto, Jacobi).solve(&a, &b, tight()));
    assert!(matches!(error, Error::ZeroDiagonal { row: 2 }));
    assert_solves(auto(&a, &b), &RAMP[..3]);
}

#[test]
fn an_update_reaches_the_device() {
    let (shifted, b) = (tridiagonal(4, [-1.0, 3.0, -1.0]), [1.0, 2.0, 3.0, 9.0]);
    for offload in [false, true] {
        let mut solver = on_gpu(Cg, Kind::Neumann).offload(offload).build(&t()).unwrap();
        solver.update(&shifted).unwrap();
        let error = solver.update(&tridiagonal(4, [0.0, 1.0, 0.0])).unwrap_err();
        assert!(matches!(error, Error::PatternChanged(_)));
        assert_solves(solver.solve_with(&b, tight()), &RAMP);
    }
}

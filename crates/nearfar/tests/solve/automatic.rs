//! What `auto` picks, and how it recovers.

use std::path::PathBuf;

use nearfar::models::Model;
use nearfar::{Complex64, Csr, Method, PreconditionerKind as Kind, Reason, Solver, Threads, io};

use crate::meshes::*;
use crate::support::*;

fn poisson(size: usize) -> Csr<f64> {
    Model::Poisson3d.generate(size, Threads::default()).unwrap()
}

fn shifted(size: usize, shift: f64) -> Csr<f64> {
    changed(&poisson(size), |i, j, value| if i == j { value + shift } else { value })
}

#[test]
fn the_choice_follows_the_matrix() {
    let convection = Model::Convection3d.generate(30, Threads::default()).unwrap();
    let band = Model::Poisson1d.generate(5000, Threads::default()).unwrap();
    let cases = [
        (poisson(8), Method::Direct, "none", "small"),
        (band, Method::Direct, "none", "narrow"),
        (poisson(20), Method::Cg, "amg", "one sign"),
        (convection, Method::Bicgstab, "amg", "not symmetric"),
        (shifted(20, 2.0), Method::Cg, "jacobi", "dominates"),
    ];
    for (a, method, preconditioner, grounds) in cases {
        let solution = checked(Solver::builder(), &a);
        assert_eq!((solution.method, solution.preconditioner), (method, preconditioner));
        assert!(solution.explanation.contains(grounds), "{}", solution.explanation);
    }
}

#[test]
fn a_large_dominant_matrix_is_refined_from_single_precision() {
    let a = shifted(53, 2.0);
    for (skew, scale) in [(1.0, 1.0), (0.5, -1e200), (1.0, 1e-200)] {
        let entry = |i, j, value| {
            scale
                * value
                * if i == j {
                    1.2 + noise(i) / 5.0
                } else if i < j {
                    skew
                } else {
                    1.0
                }
        };
        let a = changed(&a, entry);
        let mixed = checked(Solver::builder(), &a);
        assert!(mixed.explanation.ends_with("in f32, refined in f64."), "{}", mixed.explanation);
        let plain = checked(using(mixed.method, Kind::Jacobi), &a);
        assert!(mixed.iterations <= plain.iterations + 3 && !plain.explanation.contains("f32"));
    }
}

#[test]
fn a_stall_moves_on_early_and_later_solves_stay_there() {
    // Helmholtz: the diagonal is positive, but the matrix is not definite.
    let a = shifted(16, -1.0);
    let (mut solver, b) = (Solver::builder().build(&a).unwrap(), consistent(&a));
    let first = solver.solve(&b).unwrap();
    assert!(first.method == Method::Direct && first.iterations < 30, "{}", first.explanation);
    assert!(first.explanation.contains("Moved on"));
    solver.update(&shifted(16, -1.1)).unwrap();
    let second = solver.solve(&b).unwrap();
    assert!(second.iterations <= 2 && residual(&shifted(16, -1.1), &second.x, &b) < 1e-8);
}

#[test]
fn a_penalty_on_the_boundary_does_not_hide_the_inside() {
    // u = 1 on the first row of cells, and so everywhere. The penalty may also tie those together.
    let (side, free) = (60, diffusion(60, 0.0, |_, _| 1.0));
    for (penalty, tie) in [(1e6, 0.0), (1e12, 0.0), (1e30, 0.0), (1e30, 0.25), (1e200, 0.0)] {
        let on_wall = |i: usize, j: usize| {
            f64::from(i < side && j < side) * if i == j { penalty } else { tie * penalty }
        };
        let a = changed(&free, |i, j, value| value + on_wall(i, j));
        let b = changed(&free, |i, j, _| on_wall(i, j)).view().multiply(&[1.0; 3600]).unwrap();
        for builder in
            [Solver::builder(), using(Method::Cg, Kind::Jacobi), using(Method::Gmres, Kind::Amg)]
        {
            let solution = builder.solve(&a, &b, Default::default()).unwrap();
            assert!(
                distance(&solution.x, &[1.0; 3600]) < 1e-4,
                "{penalty}: {}",
                solution.explanation
            );
            assert!(
                residual(&a, &solution.x, &b) <= 1e-8
                    && solution.history.len() == solution.iterations + 1
            );
        }
    }
}

#[test]
fn rows_with_no_couplings_do_not_rule_multigrid_out() {
    let a = diffusion(70, 1.0, |_, _| 1.0);
    for diagonal in [0.0, -1.0] {
        let cut_off = |i: usize, j: usize, value| match (i % 500 == 7 || j % 500 == 7, i == j) {
            (true, true) => diagonal,
            (true, false) => 0.0,
            _ => value,
        };
        let solution = checked(Solver::builder().method(Method::Gmres), &changed(&a, cut_off));
        assert_eq!(solution.preconditioner, "amg", "{}", solution.explanation);
    }
    assert_eq!(
        checked(Solver::builder(), &changed(&a, |_, _, value| Complex64::I * value)).preconditioner,
        "amg"
    );
}

#[test]
fn an_inconsistent_system_is_named_without_a_long_search() {
    let failed = failure(nearfar::solve(
        &diffusion(50, 0.0, |_, _| 1.0),
        &Vec::from_iter((0..2500).map(|i| 1.0 + noise(i))),
    ));
    assert_eq!(
        failed.reason,
        Reason::Breakdown(nearfar::Breakdown::Singular),
        "{}",
        failed.solution.explanation
    );
    assert!(failed.solution.iterations < 3000, "{}", failed.solution.explanation);
}

#[test]
fn one_huge_link_does_not_hide_asymmetry() {
    let a = Model::Convection3d.generate::<f64>(6, Threads::default()).unwrap();
    let stiff =
        changed(&a, |i, j, value| if i < 2 && j < 2 { value.signum() * 1e13 } else { value });
    refusal(Solver::builder().method(Method::Cg).solve(&stiff, &[1.0; 216], tight()));
}

#[test]
fn a_named_method_is_never_swapped() {
    let a = shifted(12, -1.0);
    let cg = Solver::builder().method(Method::Cg).solve(&a, &consistent(&a), tight());
    assert_eq!(failure(cg).solution.method, Method::Cg);
    assert_eq!(checked(Solver::builder().method(Method::Minres), &a).method, Method::Minres);
}

#[test]
fn a_tolerance_below_rounding_ends_the_search() {
    let a = poisson(20);
    let failed = failure(Solver::builder().solve(&a, &[1.0; 8000], tight().rtol(1e-30)));
    assert_eq!((failed.reason, failed.solution.preconditioner), (Reason::Rounding, "amg"));
    assert!(!failed.solution.explanation.contains("Moved on") && failed.solution.residual < 1e-13);
}

/// It runs where the collection is at hand.
#[test]
fn every_regular_public_matrix_is_solved() {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let folder = std::env::var_os("NEARFAR_SHARED_DATA").map_or_else(beside, PathBuf::from);
    for file in std::fs::read_dir(folder.join("matrices")).into_iter().flatten() {
        let path = file.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        // These are right-hand sides, and a pattern that is singular.
        if name.contains("_b.") || name.starts_with("rajat01") {
            continue;
        }
        println!("{name}");
        match io::read_matrix::<f64>(&path) {
            Ok(a) => _ = checked(Solver::builder(), &a),
            Err(_) => _ = checked(Solver::builder(), &io::read_matrix::<Complex64>(&path).unwrap()),
        }
    }
}

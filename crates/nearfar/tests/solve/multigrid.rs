//! Multigrid on the kinds of problem that it is for. A wrong level still converges in the end, so
//! these count steps.

use nearfar::models::Model;
use nearfar::{
    Complex64, Csr, Matrix, Method, PlanOptions, PreconditionerKind as Kind, Scalar, Solution,
    Solver, SolverBuilder, Threads,
};

use crate::meshes::*;
use crate::support::*;

fn amg<T: Scalar>() -> SolverBuilder<T> {
    using(Method::Auto, Kind::Amg)
}

#[track_caller]
fn assert_quick<T>(solution: &Solution<T>, steps: usize) {
    let Solution { iterations, explanation, .. } = solution;
    assert!(
        *iterations <= steps && !explanation.contains("Moved on"),
        "{iterations}: {explanation}"
    );
}

fn laplacian(side: usize) -> Csr<f64> {
    diffusion(side, 1.0, |_, _| 1.0)
}

#[test]
fn steps_hardly_grow_with_the_mesh() {
    for (model, sizes) in [
        (Model::Poisson1d, [500, 100_000]),
        (Model::Poisson2d, [20, 300]),
        (Model::Poisson3d, [10, 50]),
        (Model::Stencil27, [10, 30]),
        (Model::Convection3d, [10, 40]),
    ] {
        for size in sizes {
            assert_quick(
                &checked(amg(), &model.generate::<f64>(size, Threads::default()).unwrap()),
                22,
            );
        }
    }
}

#[test]
fn contrast_and_anisotropy_do_not_slow_it() {
    let patch = |cell: usize| 1e4f64.powf(noise(cell / 1000 * 100 + cell % 100 / 10));
    assert_quick(&checked(amg(), &diffusion(100, 1.0, |cell, _| patch(cell))), 25);
    for weak in 0..2 {
        let a = diffusion(100, 1.0, |_, axis| if axis == weak { 1e-4 } else { 1.0 });
        assert_quick(&checked(amg(), &a), 22);
    }
}

#[test]
fn strong_convection_converges_on_many_levels() {
    for wind in [3.0, 10.0, 100.0] {
        let upwind = |i: usize, j: usize, value| {
            if j < i {
                (1.0 + wind) * value
            } else if j == i {
                4.0 + 2.0 * wind
            } else {
                value
            }
        };
        let a = changed(&laplacian(300), upwind);
        assert_quick(&amg().solve(&a, &[1.0; 90_000], Default::default()).unwrap(), 50);
    }
}

#[test]
fn it_works_in_every_precision_and_at_any_scale_or_sign() {
    let a = laplacian(80);
    for factor in [1.0, -1.0, 1e-250, -1e250] {
        let solution = checked(amg(), &a.view().map(|value| factor * value));
        assert_quick(&solution, 20);
        assert!(solution.explanation.contains("in f32"));
    }
    assert_quick(&checked(amg(), &a.view().map(|value| value as f32)), 12);
    let damped = |i, j, value| Complex64::new(value, if i == j { 0.01 } else { 0.0 });
    assert_quick(&checked(amg(), &changed(&a, damped)), 14);
    assert_quick(
        &checked(amg(), &changed(&a, damped).view().map(Scalar::convert::<nearfar::Complex32>)),
        9,
    );
}

#[test]
fn levels_are_in_double_precision_where_single_is_not_enough() {
    let penalty = checked(amg(), &diffusion(80, 1e30, |_, _| 1.0));
    assert!(penalty.explanation.contains("in f64"), "{}", penalty.explanation);

    // The constant is so nearly a null vector that its rounding in f32 drowns the rest.
    let (a, b) = (diffusion(80, 1e-11, |_, _| 1.0), vec![1.0; 6400]);
    let solution = using(Method::Cg, Kind::Amg).solve(&a, &b, tight().rtol(1e-1)).unwrap();
    assert!(residual(&a, &solution.x, &b) < 0.2, "{}", solution.explanation);
}

#[test]
fn a_floating_domain_is_solved_up_to_a_constant() {
    for side in [5, 40, 150] {
        let a = diffusion(side, 0.0, |cell, _| 2.0 + noise(cell));
        let solution = checked(using(Method::Cg, Kind::Amg), &a);
        assert_quick(&solution, 22);
        let shift = solution.x[0] - noise(0);
        assert!(solution.x.iter().enumerate().all(|(i, x)| (x - noise(i) - shift).abs() < 1e-4));
    }
}

#[test]
fn nodes_are_found_and_rigid_body_modes_help() {
    let (a, modes) = truss(300, 12);
    let load: Vec<f64> = (0..7200).map(|row| (row % 2) as f64).collect();
    let solve = |builder: SolverBuilder<f64>, a: &Csr<f64>| {
        builder.solve(a, &load, tight().rtol(1e-6)).unwrap()
    };
    let (without, with) = (solve(amg(), &a), solve(amg().near_nullspace(&modes[..], 3), &a));
    assert!(without.explanation.contains("2 to a node"), "{}", without.explanation);
    assert!(
        2 * with.iterations < without.iterations,
        "{} and {}",
        with.iterations,
        without.iterations
    );
    assert_quick(&with, 45);

    // The modes follow a new numbering, and neither their scale nor a repeated one matters.
    let options = PlanOptions { reorder: Some(true), ..Default::default() };
    let reordered = Matrix::with_options(&a, &options).unwrap();
    let extra: Vec<f64> = modes.iter().chain(&modes[..7200]).map(|value| value * 1e200).collect();
    assert_quick(
        &amg().near_nullspace(extra, 4).solve(&reordered, &load, tight().rtol(1e-6)).unwrap(),
        50,
    );
}

#[test]
fn one_given_mode_undoes_a_scaling_of_the_unknowns() {
    let scale = |index| 10f64.powf(noise(index)).copysign(noise(index + 1));
    let a = changed(&laplacian(60), |i, j, value| scale(i) * scale(j) * value);
    let mode: Vec<f64> = (0..3600).map(|index| scale(index).recip()).collect();
    assert_quick(&checked(amg().near_nullspace(mode, 1), &a), 35);
}

#[test]
fn bad_hints_are_refused() {
    let (a, b) = (laplacian(3), [1.0; 9]);
    let message = |builder: SolverBuilder<f64>| refusal(builder.solve(&a, &b, tight())).to_string();
    let mut with_nan = [1.0; 18];
    with_nan[11] = f64::NAN;
    assert!(message(amg().near_nullspace(with_nan, 2)).contains("near_nullspace[2, 1]"));
    assert!(message(amg().near_nullspace([1.0; 8], 1)).contains("8 entries"));
    assert!(message(amg().near_nullspace([0.0; 9], 1)).contains("is zero"));
    assert!(message(amg().near_nullspace([1.0; 153], 17)).contains("from 1 to 16"));
    assert!(message(amg().block_size(2)).contains("does not divide"));
    assert!(message(amg().block_size(0)).contains("from 1 to 16"));
}

#[test]
fn an_update_keeps_the_aggregates_while_they_serve() {
    let (smooth, b) = (diffusion(100, 1.0, |cell, _| 3.0 + noise(cell)), vec![1.0; 10_000]);
    let mut solver = Solver::builder().build(&laplacian(100)).unwrap();
    let first = solver.solve(&b).unwrap();
    let mut solve = |a: &Csr<f64>| {
        solver.update(a).unwrap();
        let solution = solver.solve(&b).unwrap();
        assert!(residual(a, &solution.x, &b) < 1.1e-8);
        solution
    };
    assert_eq!(solve(&laplacian(100)).x, first.x);
    let reused = solve(&smooth.view().map(|value| 1e30 * value));
    assert!(reused.explanation.contains("earlier values"), "{}", reused.explanation);
    assert_quick(&reused, first.iterations + 5);

    let layered =
        solve(&diffusion(100, 1.0, |_, axis| [1e-4, 1.0][axis] * (1.0 + noise(axis) / 2.0)));
    assert_quick(&layered, 120);
    // Values that are no longer symmetric get another method.
    let skewed = changed(&smooth, |i, j, value| if j == i + 1 { 0.999 * value } else { value });
    assert_eq!(solve(&skewed).method, Method::Bicgstab);
}

#[test]
fn the_bits_are_the_same_in_every_run_and_on_any_threads() {
    let a = diffusion(300, 1.0, |cell, axis| 100f64.powf(noise(2 * cell + axis)));
    let solve_on = |threads| checked(amg().threads(threads), &a).x;
    let expected = solve_on(Threads::ONE);
    (0..2).for_each(|_| assert!(solve_on(Threads::default()) == expected));
}

//! Options, callbacks, errors, and the forms that A can take.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nearfar::models::Model;
use nearfar::{
    Csr, Device, FnOperator, Format, Matrix, Method, PlanOptions, PreconditionerKind as Kind,
    Reason, SolveOptions, Solver, Threads, solve,
};

use crate::support::*;

fn poisson(size: usize) -> Csr<f64> {
    Model::Poisson2d.generate(size, Threads::default()).unwrap()
}

fn wave(len: usize) -> Vec<f64> {
    (0..len).map(|i| (i as f64).sin() + 0.3).collect()
}

#[test]
fn a_solver_outlives_its_input_and_moves_between_threads() {
    let (a, b) = (poisson(10), wave(100));
    let expected = solve(&a, &b).unwrap().x;
    let matrix = Arc::new(Matrix::new(&a).unwrap());
    let mut solvers = vec![
        Solver::builder().build(poisson(10).view()).unwrap(),
        Solver::builder().build(&*matrix).unwrap(),
        Solver::builder().build(&matrix).unwrap(),
    ];
    solvers.extend(
        Format::ALL.iter().map(|&format| Solver::builder().format(format).build(&a).unwrap()),
    );
    for mut solver in solvers {
        let b = b.clone();
        assert_solves(std::thread::spawn(move || solver.solve(&b)).join().unwrap(), &expected);
    }

    Solver::builder().build(&matrix).unwrap().update(&a.view().map(|a| 2.0 * a)).unwrap();
    assert_eq!(matrix.to_csr().unwrap(), a);
}

#[test]
fn the_callback_hears_every_step_of_every_column() {
    let (a, mut b) = (poisson(10), wave(300));
    b[100..200].fill(0.0);
    let mut steps = Vec::new();
    let options = tight().columns(3).callback(|step| {
        steps.push((step.column, step.iteration));
        ControlFlow::Continue(())
    });
    let solution = Solver::builder().solve(&a, &b, options).unwrap();

    let mut expected = Vec::new();
    for (index, column) in solution.columns.iter().enumerate() {
        expected.extend((1..=column.iterations).map(|iteration| (index, iteration)));
        let span = 100 * index..100 * (index + 1);
        let alone = Solver::builder().solve(&a, &b[span.clone()], tight()).unwrap();
        assert_eq!((&solution.x[span], &column.history), (&alone.x[..], &alone.history));
        assert_eq!(column.history[column.iterations], column.residual);
    }
    assert_eq!(steps, expected);
}

#[test]
fn a_cancelled_solve_stops_at_once_and_leaves_the_solver_usable() {
    let (a, b) = (poisson(20), wave(800));
    for &method in Method::ALL.iter().filter(|&&method| method != Method::Direct) {
        let mut solver = using(method, Kind::Jacobi).build(&a).unwrap();
        let options = tight().columns(2).callback(|step| match step.iteration {
            ..5 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        let failed = failure(solver.solve_with(&b, options));
        assert_eq!((failed.reason, failed.solution.iterations), (Reason::Cancelled, 5));
        assert_eq!(failed.solution.columns[1].iterations, 0);
        solver.solve(&b[..400]).unwrap();
    }
}

#[test]
fn a_failed_solve_returns_its_best_step() {
    let (a, b) = (poisson(20), wave(400));
    let is_exact =
        |(method, kind)| matches!((method, kind), (Method::Auto | Method::Direct, Kind::Auto));
    for (method, kind) in all_pairs().filter(|&pair| !is_exact(pair)) {
        let mut solver = using(method, kind).drop_tolerance(0.1).restart(5).build(&a).unwrap();
        for cap in [0, 1, 4, 7] {
            let failed = failure(solver.solve_with(&b, tight().max_iterations(cap)));
            let solution = failed.solution;
            assert_eq!((failed.reason, solution.iterations), (Reason::MaxIterations, cap));
            let best = solution.history.iter().copied().fold(f64::INFINITY, f64::min);
            let found = residual(&a, &solution.x, &b);
            assert!((found / best - 1.0).abs() < 1e-5, "{method}, {kind}, {cap}: {found}, {best}");
        }
    }
}

#[test]
fn tolerances_are_met_and_no_more() {
    let (a, b) = (poisson(40), [100.0; 1600]);
    let mut solver = Solver::builder().build(&a).unwrap();
    let absolute = solver.solve_with(&b, tight().rtol(0.0).atol(4.0)).unwrap();
    let relative = solver.solve_with(&b, tight().rtol(1e-3)).unwrap();
    assert_eq!(absolute.x, relative.x);
    assert!(relative.history[relative.iterations - 1] > 1e-3);
    assert_eq!(solver.solve_with(&b, tight().rtol(1e-3).x0(&relative.x)).unwrap().iterations, 0);

    let failed = failure(solver.solve_with(&wave(1600), tight().rtol(1e-30)));
    assert!(failed.reason == Reason::Rounding && failed.solution.residual < 1e-14, "{failed}");
    assert_eq!(solver.solve(&b).unwrap().method, Method::Cg);
}

#[test]
fn bad_options_are_refused() {
    let (a, b) = (poisson(2), [1.0; 4]);
    let options = [
        tight().rtol(-1.0),
        tight().rtol(f64::NAN),
        tight().atol(f64::INFINITY),
        tight().columns(0),
        tight().columns(usize::MAX),
        tight().x0(&[0.0; 3]),
    ];
    options.into_iter().for_each(|options| _ = refusal(Solver::builder().solve(&a, &b, options)));
    let copy = || FnOperator::new(3, |x: &[f64], y: &mut [f64]| y.copy_from_slice(x));
    let builders = [
        Solver::builder().restart(0),
        Solver::builder().drop_tolerance(f64::NAN),
        Solver::builder().degree(0),
        Solver::builder().degree(usize::MAX),
        Solver::builder().custom_preconditioner(copy()),
    ];
    builders.into_iter().for_each(|builder| _ = refusal(builder.solve(&a, &b, tight())));
    refusal(using(Method::Auto, Kind::Ilu).solve(copy(), &b[..3], tight()));
    refusal(using(Method::Direct, Kind::Auto).solve(copy(), &b[..3], tight()));
    refusal(using(Method::Auto, Kind::Amg).solve(copy(), &b[..3], tight()));
    refusal(solve(&a, &b[..3]));
    refusal(solve(&Csr::from_triplets((4, 5), &[0], &[0], &[1.0]).unwrap(), &b));
    assert!("abacus".parse::<Device>().unwrap_err().to_string().contains("choose from cpu"));
}

#[test]
fn a_failing_operator_ends_the_solve_and_is_not_called_again() {
    let b = wave(25);
    for (method, kind) in all_pairs().filter(|&pair| !needs_entries(pair)) {
        for failing_call in (0..60).step_by(7) {
            let (a, calls) = (poisson(5), Arc::new(AtomicUsize::new(0)));
            let counter = Arc::clone(&calls);
            let operator = FnOperator::new(25, move |x: &[f64], y: &mut [f64]| {
                y.copy_from_slice(&a.view().multiply(x).unwrap());
                if counter.fetch_add(1, Relaxed) == failing_call {
                    Err("no licence")
                } else {
                    Ok(())
                }
            });
            let outcome = using(method, kind).solve(operator, &b, tight());
            if calls.load(Relaxed) > failing_call {
                assert_eq!(refusal(outcome).to_string(), "no licence");
                assert_eq!(calls.load(Relaxed), failing_call + 1, "{method}, {kind}");
            }
        }
    }
}

#[test]
fn a_reordered_matrix_is_solved_in_the_users_numbering() {
    // A chain whose links are numbered out of order.
    const N: usize = 3001;
    let row_of = |link: usize| (link * 1237 + 5) % N;
    let a = {
        let pairs = (0..N).flat_map(|i| (i.max(1) - 1..N.min(i + 2)).map(move |j| (i, j)));
        let value = |(i, j)| if i == j { 3.0 + (i % 5) as f64 } else { -1.0 };
        let (rows, columns): (Vec<_>, Vec<_>) =
            pairs.clone().map(|(i, j)| (row_of(i), row_of(j))).unzip();
        Csr::from_triplets((N, N), &rows, &columns, &pairs.map(value).collect::<Vec<_>>()).unwrap()
    };
    let reordered = |a: &Csr<f64>| {
        let options =
            PlanOptions { format: Format::Sell, reorder: Some(true), ..Default::default() };
        let matrix = Matrix::with_options(a, &options).unwrap();
        assert!((0..N).any(|row| matrix.ordering().unwrap().old_index(row) != row));
        Arc::new(matrix)
    };
    let x = wave(N);
    let (matrix, b) = (reordered(&a), a.view().multiply(&x).unwrap());
    for (method, kind) in all_pairs() {
        let mut solver = using(method, kind).build(&matrix).unwrap();
        assert_solves(solver.solve_with(&b, tight()), &x);
        assert_eq!(solver.solve_with(&b, tight().x0(&x)).unwrap().iterations, 0);
    }

    let diagonal = a.view().diagonal(Threads::ONE).unwrap();
    let jacobi = FnOperator::new(N, move |r: &[f64], z: &mut [f64]| {
        (0..N).for_each(|i| z[i] = r[i] / diagonal[i]);
    });
    let custom =
        Solver::builder().custom_preconditioner(jacobi).solve(&matrix, &b, tight()).unwrap();
    let built_in = using(Method::Cg, Kind::Jacobi).solve(&matrix, &b, tight()).unwrap();
    assert!(distance(&custom.history, &built_in.history) < 1e-12);

    // One row of zeros.
    let (mut singular, row) = (a.clone(), 1234);
    singular.values_mut()[a.view().offsets()[row]..a.view().offsets()[row + 1]].fill(0.0);
    for kind in [Kind::Ilu, Kind::Jacobi] {
        let error = refusal(using(Method::Gmres, kind).solve(reordered(&singular), &b, tight()));
        assert!(error.to_string().contains("row 1234 "), "{error}");
    }
}

#[test]
fn the_bits_are_the_same_on_one_thread_and_on_all() {
    let a = Model::Convection3d.generate::<f64>(32, Threads::default()).unwrap();
    let solve_on = |threads| {
        let builder = using(Method::Bicgstab, Kind::Neumann).threads(threads);
        builder.solve(&a, &wave(32768), SolveOptions::default()).unwrap().x
    };
    assert!(solve_on(Threads::ONE) == solve_on(Threads::default()));
}

#[test]
fn each_iterate_has_the_residual_of_its_step() {
    let a = from_fn(30, |i, j| if i == j { 3.0 + i as f64 } else { 1.0 / (1 + i + j) as f64 });
    let b = wave(30);
    for &method in Method::ALL.iter().filter(|&&method| method != Method::Direct) {
        let mut residuals = Vec::new();
        let options = tight().iterate_callback(|x| {
            residuals.push(residual(&a, x, &b));
            Ok(())
        });
        let solution = using(method, Kind::Jacobi).restart(1).solve(&a, &b, options).unwrap();
        assert!(distance(&residuals, &solution.history[1..]) < 1e-9, "{method}");
        assert!(residuals.last().is_some_and(|&last| last <= 1e-10), "{method}");
    }
}

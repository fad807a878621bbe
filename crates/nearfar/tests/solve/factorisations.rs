//! Complete and incomplete factorisations.

use nearfar::models::Model;
use nearfar::{
    Complex64, Csr, Error, Method, PreconditionerKind as Kind, Scalar, Solver, SolverBuilder,
    Threads,
};

use crate::meshes::*;
use crate::support::*;

fn direct<T: Scalar>() -> SolverBuilder<T> {
    Solver::builder().method(Method::Direct)
}

/// [K Bᵀ; B 0], with a constraint on every third pair of unknowns and one on their sum.
fn saddle_point(side: usize) -> Csr<f64> {
    let (k, n, mut a) = (diffusion(side, 1.0, |_, _| 1.0), side * side, Assembly::default());
    (0..n).for_each(|row| {
        k.view().entries(row).for_each(|(column, value)| a.add(row, column, value))
    });
    let pairs = (0..n / 3).flat_map(|at| [(n + at, 3 * at, 1.0), (n + at, 3 * at + 1, -2.0)]);
    for (row, column, value) in pairs.chain((0..n).map(|column| (n + n / 3, column, 1.0))) {
        a.add(row, column, value);
        a.add(column, row, value);
    }
    a.finish(n + n / 3 + 1)
}

#[test]
fn a_factorisation_solves_in_one_step() {
    let a = Model::Poisson3d.generate::<f64>(12, Threads::default()).unwrap();
    // Its band is too wide, so these are the sparse factorisations.
    let twisted = |i: usize, j: usize, value| value * Complex64::cis(0.3 * i.cmp(&j) as i32 as f64);
    let hermitian = checked(direct(), &changed(&a, twisted));
    let general =
        checked(direct(), &changed(&a, |i, j, value| twisted(i, j, value) * (2.0 + noise(i))));
    assert!(hermitian.explanation.contains("Cholesky") && general.explanation.contains("LU"));
    assert_eq!((hermitian.iterations, general.iterations), (1, 1));

    let rescaled = changed(&a, |i, j, value| value * 1e40f64.powf(noise(i)) * (2.0 + noise(j)));
    assert_eq!(checked(direct(), &rescaled).iterations, 1);
    assert_eq!(checked(direct(), &a.view().map(|value| -value as f32)).iterations, 1);
}

#[test]
fn bands_of_any_shape_are_solved_in_one_step() {
    for (seed, (n, lower, upper)) in [
        (1, 0, 0),
        (7, 0, 0),
        (9, 0, 3),
        (9, 2, 0),
        (30, 1, 1),
        (40, 7, 2),
        (40, 2, 7),
        (25, 24, 24),
    ]
    .into_iter()
    .enumerate()
    {
        let random = |i: usize, j: usize, part| noise(((seed * 50 + i) * 50 + j) * 2 + part);
        let entry = |i: usize, j: usize| match j + lower >= i && j <= i + upper {
            // The gaps make rows of many lengths. The diagonal is no larger, so rows are exchanged.
            true if i.abs_diff(j) <= 1 || random(j, i, 0) > 0.0 => {
                Complex64::new(random(i, j, 0), random(i, j, 1))
            }
            _ => Complex64::ZERO,
        };
        let hermitian = |i, j| entry(i, j) + entry(j, i).conj() + f64::from(i == j) * 99.0;
        assert_eq!(checked(direct(), &from_fn(n, entry)).iterations, 1);
        assert_eq!(checked(direct(), &from_fn(n, |i, j| entry(i, j).im)).iterations, 1);
        assert_eq!(checked(direct(), &from_fn(n, hermitian)).iterations, 1);
    }
}

#[test]
fn a_saddle_point_is_solved_by_auto_and_by_minres() {
    let solution = checked(Solver::builder(), &saddle_point(60));
    assert!(solution.method == Method::Direct && solution.iterations <= 3, "{solution:?}");
    assert_eq!(
        checked(Solver::builder().method(Method::Minres), &saddle_point(12)).method,
        Method::Minres
    );
}

#[test]
fn a_singular_matrix_is_named_by_direct() {
    let (no_pivot, dependent) =
        (from_rows([[1.0, 0.0], [2.0, 0.0]]), from_rows([[1.0, 2.0], [4.0, 8.0]]));
    for a in [no_pivot, dependent] {
        assert!(matches!(refusal(direct().solve(&a, &[1.0; 2], tight())), Error::Singular(_)));
    }
}

#[test]
fn incomplete_factors_in_parallel_parts_are_as_good_and_repeat() {
    for (model, method) in [(Model::Poisson3d, Method::Cg), (Model::Convection3d, Method::Gmres)] {
        let a = model.generate::<f64>(30, Threads::default()).unwrap();
        let solve = |kind, threads| checked(using(method, kind).threads(threads), &a);
        let [jacobi, ilu, ilut] =
            [Kind::Jacobi, Kind::Ilu, Kind::Ilut].map(|kind| solve(kind, Threads::default()));
        let steps = [&jacobi, &ilu, &ilut].map(|solution| solution.iterations);
        assert!(2 * steps[1] < steps[0] && 3 * steps[2] < 2 * steps[1], "{steps:?}");
        assert!(
            solve(Kind::Ilu, Threads::ONE).x == ilu.x
                && solve(Kind::Ilut, Threads::ONE).x == ilut.x
        );
    }
}

#[test]
fn incomplete_factors_are_exact_where_nothing_is_dropped() {
    let band = Model::Poisson1d.generate::<f64>(100_000, Threads::default()).unwrap();
    assert_eq!(checked(using(Method::Cg, Kind::Ic), &band).iterations, 1);

    let grid = changed(&diffusion(5, 1.0, |_, _| 1.0), |i, _, value| value * (2.0 + noise(i)));
    assert_eq!(checked(using(Method::Gmres, Kind::Ilut).drop_tolerance(0.0), &grid).iterations, 1);

    // An arrow fills completely unless its dense row goes last.
    let mut arrow = Assembly::default();
    for i in 1..50_000 {
        [(i, i, 3.0), (0, i, noise(i)), (i, 0, 1.0), (0, 0, 1.0)]
            .into_iter()
            .for_each(|(i, j, value)| arrow.add(i, j, value));
    }
    for kind in [Kind::Ilu, Kind::Ilut] {
        assert_eq!(
            checked(using(Method::Gmres, kind).drop_tolerance(0.0), &arrow.finish(50_000))
                .iterations,
            1
        );
    }
}

#[test]
fn block_jacobi_inverts_its_blocks() {
    // Each block needs a pivot, and the last is smaller.
    let entry =
        |i: usize, j: usize| if i / 3 == j / 3 && i != j { 2.0 + noise(20 * i + j) } else { 0.0 };
    let blocks = |size| using(Method::Gmres, Kind::BlockJacobi).block_size(size);
    assert_eq!(checked(blocks(3), &from_fn(20, entry)).iterations, 1);
    let error = refusal(blocks(3).solve(&from_fn(19, entry), &[1.0; 19], tight()));
    assert!(error.to_string().contains("rows 18 to 18"), "{error}");
}

//! Every layout against a plain CSR loop, on patterns chosen to reach each path of the kernels.

use std::ops::ControlFlow;
use std::time::Duration;

use nearfar_core::random::{mix, uniform};
use nearfar_core::{Complex32, Complex64, Error, Isa, Scalar, Threads};
use nearfar_sparse::models::Model;
use nearfar_sparse::tune::{TuneOptions, tune};
use nearfar_sparse::{Csr, Format, Layout, Matrix, PlanOptions, Symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn value<T: Scalar>(seed: u64, index: usize) -> T {
    T::from_complex(Complex64::new(uniform(seed, 2 * index), uniform(seed, 2 * index + 1)))
}

fn vector<T: Scalar>(seed: u64, len: usize) -> Vec<T> {
    (0..len).map(|index| value(seed, index)).collect()
}

/// Random values at `places`, and at their mirror images unless the symmetry is general.
fn matrix<T: Scalar>(
    shape: (usize, usize),
    symmetry: Symmetry,
    places: impl IntoIterator<Item = (usize, usize)>,
) -> Csr<T> {
    let mut places: Vec<_> = places.into_iter().collect();
    if symmetry != Symmetry::General {
        places.extend(places.clone().iter().map(|&(row, column)| (column, row)));
    }
    places.sort_unstable();
    places.dedup();
    let at = |&(row, column): &(usize, usize)| match symmetry {
        Symmetry::General => value(row as u64, column),
        _ if row == column => T::from_real(uniform(1, row)),
        _ if row < column => value(row as u64, column),
        _ => symmetry.mirror(value(column as u64, row)),
    };
    let values: Vec<T> = places.iter().map(at).collect();
    let (rows, columns): (Vec<_>, Vec<_>) = places.into_iter().unzip();
    Csr::from_triplets(shape, &rows, &columns, &values).unwrap()
}

fn pick(seed: usize, below: usize) -> usize {
    mix(seed as u64) as usize % below
}

/// `per_row` entries in each row, of which every `far_every`th is anywhere and the others near.
fn scattered(n: usize, per_row: usize, far_every: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n * per_row).map(move |k| {
        let row = k / per_row;
        (row, if k % far_every == 0 { pick(k, n) } else { (row + pick(k, 300)) % n })
    })
}

fn blocks(
    size: usize,
    places: impl Iterator<Item = (usize, usize)>,
) -> impl Iterator<Item = (usize, usize)> {
    let block =
        move |(i, j)| (0..size * size).map(move |k| (i * size + k / size, j * size + k % size));
    places.flat_map(block).filter(|&(row, column)| pick(row + column, 50) != 0)
}

/// A grid numbered at random.
fn shuffled_grid(side: usize) -> Csr<f64> {
    let n = side.pow(3);
    let mut names: Vec<usize> = (0..n).collect();
    names.sort_by_key(|&node| mix(node as u64));
    let steps = [0, 1, side, side + 1, side * side, side * side + 1];
    let pairs = (0..n).flat_map(|node| steps.map(|step| (node, node + step)));
    matrix(
        (n, n),
        Symmetry::Symmetric,
        pairs.filter(|p| p.1 < n).map(|(i, j)| (names[i], names[j])),
    )
}

#[track_caller]
fn assert_product<T: Scalar>(a: &Csr<T>, x: &[T], y: &[T], context: &dyn std::fmt::Debug) {
    let a = a.view();
    for (row, (expected, &found)) in a.multiply(x).unwrap().into_iter().zip(y).enumerate() {
        let size: f64 = a.entries(row).map(|(column, value)| (value * x[column]).modulus()).sum();
        let bound = 8.0 * T::EPSILON * size * (a.row(row).0.len() as f64).sqrt();
        assert!(
            (found - expected).modulus() <= bound,
            "row {row}: {found} ≠ {expected}, {context:?}"
        );
    }
}

#[track_caller]
fn check<T: Scalar>(a: &Csr<T>, options: &PlanOptions) -> Matrix<T> {
    let mut matrix = Matrix::with_options(a, options).unwrap();
    let (x, threads) = (vector(7, a.shape().1), matrix.plan().threads);
    for isa in Isa::available() {
        matrix.run_on(threads, isa);
        let mut y = vec![T::from_real(f64::NAN); a.shape().0];
        matrix.multiply(&x, &mut y).unwrap();
        assert_product(a, &x, &y, &matrix);
    }
    assert!(matrix.to_csr().unwrap() == *a, "{matrix:?}");
    // The squares keep any symmetry.
    let squares = a.view().map(|value| value * value);
    assert!(matrix.with_values(squares.view()).unwrap().to_csr().unwrap() == squares, "{matrix:?}");
    let rounded = a.view().map(|value| value.scaled(0.5).convert());
    assert!(matrix.to_single(0.5).unwrap().to_csr().unwrap() == rounded, "{matrix:?}");
    matrix
}

fn check_every_layout<T: Scalar>(a: &Csr<T>) {
    for &format in Format::ALL {
        let can_halve = matches!(format, Format::Sell | Format::BlockSell | Format::Dia);
        for (half, reorder) in [(None, None), (Some(true), None), (Some(true), Some(true))] {
            let threads = Threads::new(3).unwrap();
            let options =
                PlanOptions { format, threads, half_storage: half, reorder, ..Default::default() };
            let may_refuse = matches!(format, Format::Ell | Format::BlockSell);
            if (can_halve || half.is_none())
                && !(may_refuse && Matrix::with_options(a, &options).is_err())
            {
                check(a, &options);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn small_matrices_of_every_shape_and_scalar(
        (rows, cols) in (0..100usize, 0..100usize),
        symmetry in prop::sample::select(&Symmetry::ALL[..3]),
        diagonals in prop::collection::vec(-70..70isize, 0..6),
        strays in prop::collection::vec((0..100usize, 0..100usize), 0..300),
    ) {
        let shape = if symmetry == Symmetry::General { (rows, cols) } else { (rows, rows) };
        let band = (0..rows).flat_map(|row| diagonals.iter().map(move |&d| (row, row.wrapping_add_signed(d))));
        let places = band.chain(strays).filter(|&(row, column)| row < shape.0 && column < shape.1);
        check_every_layout(&matrix::<f64>(shape, symmetry, places.clone()));
        check_every_layout(&matrix::<f32>(shape, symmetry, places.clone()));
        check_every_layout(&matrix::<Complex64>(shape, symmetry, places.clone()));
        check_every_layout(&matrix::<Complex32>(shape, symmetry, places));
    }
}

#[test]
fn matrices_wider_than_a_window() {
    let n = 72_000;
    check_every_layout(&matrix::<f64>((n, n), Symmetry::Symmetric, scattered(n, 4, 2)));
    let wide = (0..200_000).map(|k| (k % 600, pick(k, 6_000_000)));
    check_every_layout(&matrix::<f32>((600, 6_000_000), Symmetry::General, wide));
    let tall = (0..200_000).map(|row| (row, pick(row, 70_000)));
    check(&matrix::<f32>((200_000, 70_000), Symmetry::General, tall), &PlanOptions::default());
}

#[test]
fn the_planner_finds_blocks_with_gaps() {
    for (size, symmetry) in [(2, Symmetry::Hermitian), (3, Symmetry::Symmetric)] {
        let nodes = 70_000;
        let a = matrix::<Complex32>(
            (nodes * size, nodes * size),
            symmetry,
            blocks(size, scattered(nodes, 2, 8)),
        );
        let options = PlanOptions { half_storage: Some(true), ..Default::default() };
        let plan = check(&a, &options).plan().clone();
        assert_eq!((plan.format, plan.block, plan.symmetry), (Format::BlockSell, size, symmetry));
    }
}

#[test]
fn the_planner_finds_diagonals_and_halves_them() {
    let threads = Threads::default();
    for (model, symmetry) in
        [(Model::Stencil27, Symmetry::Symmetric), (Model::Convection3d, Symmetry::General)]
    {
        let plan = check(&model.generate::<f64>(23, threads).unwrap(), &PlanOptions::default())
            .plan()
            .clone();
        assert_eq!((plan.format, plan.symmetry), (Format::Dia, symmetry), "{plan}");
    }
}

#[test]
fn a_shuffled_mesh_is_reordered_the_same_way_on_any_threads() {
    let a = shuffled_grid(48);
    let (x, mut results) = (vector(1, 48 * 48 * 48), Vec::new());
    for threads in [Threads::ONE, Threads::default()] {
        let (matrix, mut y) =
            (check(&a, &PlanOptions { threads, ..Default::default() }), x.clone());
        matrix.multiply(&x, &mut y).unwrap();
        results.push((matrix.ordering().expect("reordered").clone(), y));
    }
    assert!(results[0] == results[1]);
}

#[test]
fn random_reads_of_a_middling_x_go_in_bands() {
    let n = 10_000;
    let places = scattered(n, 20, 1).filter(|&(row, _)| row % 100 != 7);
    let plan = check(&matrix::<f64>((n, n), Symmetry::General, places), &PlanOptions::default())
        .plan()
        .clone();
    assert!(plan.to_string().contains("3 bands"), "{plan}");
}

#[test]
fn long_rows_are_split_and_refused_by_ell() {
    let n = 30_000;
    let hubs = [(5, 1), (17_000, 3), (17_001, 40)].into_iter();
    let hubs = hubs.flat_map(|(row, step)| (0..n).step_by(step).map(move |column| (row, column)));
    let a = matrix::<f64>((n, n), Symmetry::Symmetric, scattered(n, 2, 100).chain(hubs));
    check_every_layout(&a);
    assert!(Matrix::new(&a).unwrap().plan().to_string().contains("2 very long rows"));
    let ell = Matrix::with_options(&a, &PlanOptions { format: Format::Ell, ..Default::default() });
    assert!(matches!(ell, Err(Error::TooLarge(message)) if message.contains("30000 entries")));
}

#[test]
fn automatic_plans_stay_within_their_memory() {
    let n = 100_000;
    let one_each = (0..n).map(|row| (row, pick(row, n)));
    let half_diagonals = (0..n - 9).flat_map(|row| (0..9).map(move |step| (row, row + step)));
    let half_diagonals = half_diagonals.filter(|&(row, column)| pick(row * 7 + column, 100) < 58);
    let patterns: [Vec<_>; 3] =
        [one_each.collect(), half_diagonals.collect(), scattered(n, 7, 1).collect()];
    for places in patterns {
        let a = matrix::<f64>((n, n), Symmetry::General, places);
        let bytes = check(&a, &PlanOptions::default()).plan().bytes;
        assert!(bytes as f64 <= 1.2 * (12 * a.nnz() + 4 * n) as f64 + 4096.0);
    }
}

#[test]
fn an_infinity_in_x_reaches_only_the_rows_that_use_it() {
    let a = Model::Poisson2d.generate::<f64>(30, Threads::default()).unwrap();
    let mut x = vec![1.0; 900];
    (x[0], x[60], x[899]) = (f64::INFINITY, f64::NEG_INFINITY, f64::NAN);
    let expected = format!("{:?}", a.view().multiply(&x).unwrap());
    for &format in Format::ALL {
        let mut y = vec![0.0; 900];
        let matrix =
            Matrix::with_options(&a, &PlanOptions { format, ..Default::default() }).unwrap();
        matrix.multiply(&x, &mut y).unwrap();
        assert_eq!(format!("{y:?}"), expected, "{format}");
    }
}

#[test]
fn stored_zeros_survive_every_format() {
    let mut a = Model::Poisson2d.generate::<f64>(12, Threads::default()).unwrap();
    a.values_mut().iter_mut().step_by(3).for_each(|value| *value *= 0.0);
    check_every_layout(&a);
}

#[test]
fn scaled_transposed_and_several_products() {
    type T = Complex64;
    let long_row = (0..5000).map(|column| (3, column));
    for (shape, reorder) in [((5000, 5000), Some(true)), ((5000, 5100), None)] {
        let a =
            matrix::<T>(shape, Symmetry::General, scattered(5000, 3, 5).chain(long_row.clone()));
        let (matrix, (rows, cols)) =
            (check(&a, &PlanOptions { reorder, ..Default::default() }), shape);
        let (alpha, beta) = (T::new(2.0, -1.0), T::new(0.5, 3.0));
        for (count, layout) in
            [(1, Layout::RowMajor), (3, Layout::ColumnMajor), (11, Layout::RowMajor)]
        {
            let (x, before) = (vector::<T>(1, cols * count), vector::<T>(2, rows * count));
            let (mut plain, mut scaled) = (before.clone(), before.clone());
            matrix.multiply_many(&x, &mut plain, count, layout).unwrap();
            matrix.multiply_add_many(alpha, &x, beta, &mut scaled, count, layout).unwrap();
            let column = |all: &[T], k: usize| -> Vec<T> {
                match layout {
                    Layout::RowMajor => all.iter().copied().skip(k).step_by(count).collect(),
                    Layout::ColumnMajor => all.chunks(all.len() / count).nth(k).unwrap().to_vec(),
                }
            };
            (0..count)
                .for_each(|k| assert_product(&a, &column(&x, k), &column(&plain, k), &layout));
            assert!((0..rows * count).all(|i| scaled[i] == alpha * plain[i] + beta * before[i]));
        }
        let (x, mut y) = (vector(3, rows), vector(4, cols));
        matrix.multiply_transposed(&x, &mut y).unwrap();
        assert_product(&a.view().transpose(Threads::ONE).unwrap(), &x, &y, &"transposed");
        assert!(matches!(matrix.multiply(&x[1..], &mut y), Err(Error::Length { .. })));
    }
}

#[test]
fn updates_keep_the_plan_and_refuse_another_pattern() {
    let grid = Model::Poisson3d.generate::<f64>(12, Threads::default()).unwrap();
    for (mut a, reorder) in [(grid, None), (shuffled_grid(12), Some(true))] {
        let mut matrix =
            check(&a, &PlanOptions { reorder, half_storage: Some(true), ..Default::default() });
        let (format, x, mut y) = (matrix.plan().format, vector(1, 1728), vec![0.0; 1728]);
        for (round, symmetry) in
            [Symmetry::Symmetric, Symmetry::General, Symmetry::General].into_iter().enumerate()
        {
            a.values_mut().iter_mut().for_each(|value| *value *= 2.0);
            a.values_mut()[1] += round as f64;
            matrix.update(&a).unwrap();
            assert_eq!((matrix.plan().format, matrix.plan().symmetry), (format, symmetry));
            matrix.multiply(&x, &mut y).unwrap();
            assert_product(&a, &x, &y, &matrix);
            matrix.multiply_transposed(&x, &mut y).unwrap();
            assert_product(&a.view().transpose(Threads::ONE).unwrap(), &x, &y, &matrix);
        }
        let (offsets, mut columns, values) = a.clone().into_parts();
        columns[offsets[1] - 1] += 1;
        let moved = Csr::from_parts((1728, 1728), offsets, columns, values, Threads::ONE).unwrap();
        assert!(matches!(matrix.update(&moved), Err(Error::PatternChanged(_))));
        assert!(matrix.convert(Format::Msc).unwrap().to_csr().unwrap() == a);
    }
}

#[test]
fn tuning_tries_every_format_and_can_be_stopped() {
    let a = Model::Poisson2d.generate::<f64>(35, Threads::default()).unwrap();
    let options = TuneOptions { threads: Threads::ONE, time_each: Duration::ZERO };
    let report = tune(a.view(), &options, |_| ControlFlow::Continue(())).unwrap();
    for &format in &Format::ALL[1..] {
        let ran = report.trials.iter().any(|trial| trial.plan.format == format);
        assert_eq!(ran, format != Format::BlockSell, "{format}");
    }
    assert_eq!(report.refused.len(), 1);
    assert!(report.trials.iter().any(|trial| trial.plan.isa == Isa::portable()));
    let fastest = report.fastest();
    assert_eq!(check(&a, &fastest.options()).plan().layout(), fastest.plan.layout());
    assert_eq!(tune(a.view(), &options, |_| ControlFlow::Break(())).unwrap().trials.len(), 1);
}

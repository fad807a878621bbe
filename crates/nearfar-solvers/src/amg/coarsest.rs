//! The inverse of the coarsest matrix, as two triangular factors that any backend can multiply by.
//!
//! A product of factors stays definite when it is rounded, which an explicit inverse does not.

use nearfar_core::{Result, Scalar, Threads};
use nearfar_sparse::Csr;

use super::Grid;
use super::diagonal::NOISE;

/// `[first, second]` such that second · first inverts the grid's matrix on its range.
///
/// Elimination with full pivoting gives E A F = D. A pivot that is only the rounding noise of the
/// terms behind it marks a null vector, and is left out.
pub(super) fn inverse_factors<T: Scalar>(grid: &Grid<'_, T>) -> Result<[Csr<T>; 2]> {
    let (a, n) = (grid.a, grid.a.rows());
    // Pivots are chosen in the matrix scaled to a unit diagonal.
    let scales: Vec<f64> = grid.diagonal.inverse.iter().map(|d| d.modulus().sqrt()).collect();
    let origins: Vec<f64> =
        (0..n).map(|i| grid.diagonal.origin(i) * scales[i] * scales[i]).collect();
    let identity =
        || (0..n).map(|i| (0..n).map(|j| T::from_real(f64::from(i == j))).collect()).collect();
    let (mut e, mut f_transposed): (Vec<Vec<T>>, Vec<Vec<T>>) = (identity(), identity());
    let mut rest = vec![vec![T::zero(); n]; n];
    for (i, row) in rest.iter_mut().enumerate() {
        a.entries(i).for_each(|(j, value)| row[j] = value.scaled(scales[i]).scaled(scales[j]));
    }
    let (mut rows, mut columns): (Vec<usize>, Vec<usize>) = ((0..n).collect(), (0..n).collect());
    let (mut first, mut second) = (Vec::new(), Vec::new());
    while let Some((at_row, at_column)) = largest(&rest, &rows, &columns) {
        let (row, column) = (rows.remove(at_row), columns.remove(at_column));
        let (pivot_row, left, right) =
            (rest[row].clone(), e[row].clone(), f_transposed[column].clone());
        let pivot = pivot_row[column];
        let origin: f64 = (0..n).map(|i| left[i].modulus() * right[i].modulus() * origins[i]).sum();
        if pivot.modulus() <= NOISE * T::EPSILON * origin || !pivot.reciprocal().is_finite() {
            continue;
        }
        for &i in &rows {
            let factor = rest[i][column] / pivot;
            subtract(&mut rest[i], factor, &pivot_row);
            subtract(&mut e[i], factor, &left);
        }
        columns.iter().for_each(|&j| subtract(&mut f_transposed[j], pivot_row[j] / pivot, &right));
        let root = pivot.modulus().sqrt();
        let inverse = pivot.reciprocal().scaled(root);
        first.extend(
            left.iter().zip(&scales).map(|(&value, &scale)| (value * inverse).scaled(scale)),
        );
        second.extend(right.iter().zip(&scales).map(|(value, scale)| value.scaled(scale / root)));
    }
    let dense = |at: &(dyn Fn(usize, usize) -> Option<T> + Sync)| {
        Csr::from_tasks(n, vec![0..n; 1], Threads::ONE, |rows, writer| {
            for i in rows {
                let values =
                    (0..n).filter_map(|j| Some((j, at(i, j).filter(|value| !value.is_zero())?)));
                values.for_each(|(j, value)| writer.push(j, value));
                writer.end_row();
            }
        })
    };
    Ok([
        dense(&|i, j| first.get(i * n + j).copied())?,
        dense(&|i, j| second.get(j * n + i).copied())?,
    ])
}

/// The places in `rows` and `columns` of the largest entry that is left. The diagonal is preferred,
/// so that the factors of a definite matrix are each other's adjoints.
fn largest<T: Scalar>(a: &[Vec<T>], rows: &[usize], columns: &[usize]) -> Option<(usize, usize)> {
    let mut best = (0.0, None);
    for (at_row, &i) in rows.iter().enumerate() {
        for (at_column, &j) in columns.iter().enumerate() {
            let size = a[i][j].to_complex().l1_norm() * if i == j { 2.0 } else { 1.0 };
            if size > best.0 {
                best = (size, Some((at_row, at_column)));
            }
        }
    }
    best.1
}

fn subtract<T: Scalar>(from: &mut [T], factor: T, values: &[T]) {
    if !factor.is_zero() {
        from.iter_mut().zip(values).for_each(|(slot, &value)| *slot -= factor * value);
    }
}

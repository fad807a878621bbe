//! The truncated singular value decomposition.
//!
//! The matrices here have ranks far below their sizes, so a full decomposition would mostly compute
//! what is thrown away. Pivoted Gram-Schmidt stops at the rank, and Jacobi rotations finish the job.

use fearless_simd::{Simd, SimdBase};
use nearfar_core::{Isa, with_simd};

use super::Matrix;
use crate::lanes::Lanes;

const MAX_SWEEPS: usize = 30;
/// The cosine between two rows that counts as a right angle.
const ORTHOGONAL: f64 = 1e-14;

/// What is left of a matrix's rows after some directions have been projected out.
pub struct Residual {
    rows: Matrix<f64>,
    /// The squared norm of each row.
    pub squares: Vec<f64>,
    directions: Vec<Vec<f64>>,
    isa: Isa,
}

impl Residual {
    pub fn new(rows: Matrix<f64>, isa: Isa) -> Self {
        let squares = (0..rows.rows).map(|row| dot(isa, &rows[row], &rows[row])).collect();
        Self { rows, squares, directions: Vec::new(), isa }
    }

    /// Projects out the direction of one row, and returns how much of it each row held. Returns
    /// nothing if only rounding errors were left of that row.
    pub fn remove(&mut self, pivot: usize) -> Option<Vec<f64>> {
        let (isa, mut direction) = (self.isa, self.rows[pivot].to_vec());
        // Rounding has left a little of the earlier directions in it.
        let mut square = self.squares[pivot];
        for earlier in &self.directions {
            square = project_out(isa, &mut direction, earlier).1;
        }
        if square <= 0.25 * self.squares[pivot] || !square.is_normal() {
            self.rows[pivot].fill(0.0);
            self.squares[pivot] = 0.0;
            return None;
        }
        direction.iter_mut().for_each(|value| *value /= square.sqrt());
        let mut amounts = vec![0.0; self.rows.rows.next_multiple_of(8)];
        for (row, square) in self.squares.iter_mut().enumerate() {
            (amounts[row], *square) = project_out(isa, &mut self.rows[row], &direction);
        }
        self.directions.push(direction);
        Some(amounts)
    }
}

/// A ≈ Σ valuesᵢ · leftᵢᵀ rightᵢ, with the values in falling order.
pub struct Svd {
    pub left: Matrix<f64>,
    pub values: Vec<f64>,
    pub right: Matrix<f64>,
}

impl Svd {
    /// Decomposes `a` to within `tolerance` in the Frobenius norm.
    pub fn new(a: Matrix<f64>, tolerance: f64, isa: Isa) -> Self {
        let (rows, cols) = (a.rows, a.cols);
        let (mut residual, mut left) = (Residual::new(a, isa), Vec::new());
        while residual.squares.iter().sum::<f64>() > tolerance * tolerance
            && left.len() < rows.min(cols)
        {
            let squares = &residual.squares;
            let pivot = (0..rows).max_by(|&a, &b| squares[a].total_cmp(&squares[b])).unwrap_or(0);
            left.extend(residual.remove(pivot));
        }
        let mut right = residual.directions;
        let squares = orthogonalise(&mut left, &mut right, isa);
        let mut order = Vec::from_iter((0..left.len()).filter(|&i| squares[i].is_normal()));
        order.sort_by(|&a, &b| squares[b].total_cmp(&squares[a]));
        let values = Vec::from_iter(order.iter().map(|&i| squares[i].sqrt()));
        Self {
            left: Matrix::from_fn(order.len(), rows, |i, row| left[order[i]][row] / values[i]),
            right: Matrix::from_fn(order.len(), cols, |i, col| right[order[i]][col]),
            values,
        }
    }

    /// The pseudo-inverse of the decomposed matrix, with Tikhonov's `damping`.
    pub fn inverse(&self, damping: f64, isa: Isa) -> Matrix<f64> {
        let damped = |value: f64| value + damping * damping / value;
        let entry = |row: usize, i: usize| self.right[i][row] / damped(self.values[i]);
        Matrix::from_fn(self.right.cols, self.values.len(), entry).times(&self.left, isa)
    }

    /// How many of some falling `values` are needed for the rest to have a norm within `tolerance`.
    pub fn rank(values: &[f64], tolerance: f64) -> usize {
        let mut tail = 0.0;
        let is_needed = |value: &f64| {
            tail += value * value;
            tail > tolerance * tolerance
        };
        values.iter().rposition(is_needed).map_or(0, |last| last + 1)
    }
}

/// Rotates pairs of rows of both until those of `left` are orthogonal. Returns their squared norms.
fn orthogonalise(left: &mut [Vec<f64>], right: &mut [Vec<f64>], isa: Isa) -> Vec<f64> {
    let mut squares = Vec::from_iter(left.iter().map(|row| dot(isa, row, row)));
    let count = left.len();
    for _ in 0..MAX_SWEEPS {
        let mut has_turned = false;
        for (i, j) in (0..count).flat_map(|i| (i + 1..count).map(move |j| (i, j))) {
            let overlap = dot(isa, &left[i], &left[j]);
            if overlap.abs() <= ORTHOGONAL * squares[i].sqrt() * squares[j].sqrt() {
                continue;
            }
            let cotangent = (squares[j] - squares[i]) / (2.0 * overlap);
            let tangent = cotangent.signum() / (cotangent.abs() + cotangent.hypot(1.0));
            let cos = tangent.hypot(1.0).recip();
            for rows in [&mut *left, &mut *right] {
                let (head, tail) = rows.split_at_mut(j);
                with_simd!(isa, simd => rotate(simd, &mut head[i], &mut tail[0], cos, cos * tangent));
            }
            (squares[i], squares[j]) = (dot(isa, &left[i], &left[i]), dot(isa, &left[j], &left[j]));
            has_turned = true;
        }
        if !has_turned {
            break;
        }
    }
    squares
}

#[inline(always)]
fn rotate<S: Simd>(simd: S, x: &mut [f64], y: &mut [f64], cos: f64, sin: f64) {
    let lanes = Lanes::<S, f64>::LEN;
    for (x, y) in x.chunks_exact_mut(lanes).zip(y.chunks_exact_mut(lanes)) {
        let (a, b) = (Lanes::<S, f64>::load(simd, x), Lanes::<S, f64>::load(simd, y));
        (a * cos).plus_product(b, b.constant(-sin)).store(x);
        (b * cos).plus_product(a, a.constant(sin)).store(y);
    }
}

fn dot(isa: Isa, x: &[f64], y: &[f64]) -> f64 {
    #[inline(always)]
    fn in_lanes<S: Simd>(simd: S, x: &[f64], y: &[f64]) -> f64 {
        let (lanes, mut sums) = (Lanes::<S, f64>::LEN, [Lanes::<S, f64>::splat(simd, 0.0); 2]);
        for (x, y) in x.chunks_exact(lanes).zip(y.chunks_exact(lanes)) {
            sums = [sums[1], sums[0].plus_product(Lanes::load(simd, x), Lanes::load(simd, y))];
        }
        (sums[0] + sums[1]).0.reduce_sum()
    }
    with_simd!(isa, simd => in_lanes(simd, x, y))
}

/// Takes a unit vector's share from `row`. Returns that share, and the squared norm of the rest.
fn project_out(isa: Isa, row: &mut [f64], unit: &[f64]) -> (f64, f64) {
    #[inline(always)]
    fn subtract<S: Simd>(simd: S, row: &mut [f64], unit: &[f64], amount: f64) -> f64 {
        let (lanes, mut sums) = (Lanes::<S, f64>::LEN, [Lanes::<S, f64>::splat(simd, 0.0); 2]);
        let factor = Lanes::splat(simd, -amount);
        for (row, unit) in row.chunks_exact_mut(lanes).zip(unit.chunks_exact(lanes)) {
            let rest = Lanes::load(simd, row).plus_product(Lanes::load(simd, unit), factor);
            rest.store(row);
            sums = [sums[1], sums[0].plus_product(rest, rest)];
        }
        (sums[0] + sums[1]).0.reduce_sum()
    }
    let amount = dot(isa, row, unit);
    (amount, with_simd!(isa, simd => subtract(simd, row, unit, amount)))
}

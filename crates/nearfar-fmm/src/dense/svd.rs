//! The truncated singular value decomposition.
//!
//! The matrices here have ranks far below their sizes, so a full decomposition would mostly compute
//! what is thrown away. Gram-Schmidt on each side leaves a core as small as the rank, and Jacobi
//! rotations finish the job on that.

use fearless_simd::Simd;
use nearfar_core::{Isa, with_simd};

use super::Matrix;
use super::residual::Factors;
use super::rows::dot_in;
use crate::lanes::Lanes;

const MAX_SWEEPS: usize = 30;
/// The cosine between two rows that counts as a right angle.
const ORTHOGONAL: f64 = 2e-15;

/// A ≈ Σ valuesᵢ · leftᵢᵀ rightᵢ, with the values in falling order.
pub struct Svd {
    pub left: Matrix<f64>,
    pub values: Vec<f64>,
    pub right: Matrix<f64>,
}

impl Svd {
    /// Decomposes `a` to within `tolerance` in the Frobenius norm.
    pub fn new(a: Matrix<f64>, tolerance: f64, isa: Isa) -> Self {
        // The two errors are at right angles, so their squares add up.
        let Factors { amounts, directions: across } = Factors::by_blocks(a, 0.8 * tolerance, isa);
        let Factors { amounts: core, directions: down } =
            Factors::by_pivots(amounts, 0.6 * tolerance, isa);

        // A ≈ downᵀ · core · across. An identity beside the core records the rotations.
        let (count, len) = (core.rows, core.stride);
        let mut rows = Matrix::from_fn(count, len + count, |row, col| match col.checked_sub(len) {
            None => core[row][col],
            Some(col) => f64::from(u8::from(col == row)),
        });
        let squares = with_simd!(isa, simd => orthogonalise(simd, &mut rows, len));
        let mut order = Vec::from_iter((0..count).filter(|&i| squares[i].is_normal()));
        order.sort_by(|&a, &b| squares[b].total_cmp(&squares[a]));
        let values = Vec::from_iter(order.iter().map(|&i| squares[i].sqrt()));
        let left = Matrix::from_fn(order.len(), count, |i, col| rows[order[i]][len + col]);
        let right = Matrix::from_fn(order.len(), len, |i, col| rows[order[i]][col] / values[i]);
        Self { left: left.times(&down, isa), values, right: right.times(&across, isa) }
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

/// Rotates pairs of rows until their first `len` entries are orthogonal. Returns the squared norms
/// of those.
#[inline(always)]
fn orthogonalise<S: Simd>(simd: S, rows: &mut Matrix<f64>, len: usize) -> Vec<f64> {
    let (count, stride, mut squares) = (rows.rows, rows.stride, Vec::new());
    for row in 0..count {
        squares.push(dot_in(simd, &rows[row][..len], &rows[row]));
    }
    for _ in 0..MAX_SWEEPS {
        let mut has_turned = false;
        for i in 0..count {
            let (x, later) = rows.values_mut()[i * stride..].split_at_mut(stride);
            for (j, y) in (i + 1..).zip(later.chunks_exact_mut(stride)) {
                let overlap = dot_in(simd, &x[..len], y);
                if overlap.abs() > ORTHOGONAL * squares[i].sqrt() * squares[j].sqrt() {
                    let cot = (squares[j] - squares[i]) / (2.0 * overlap);
                    let tan = cot.signum() / (cot.abs() + (cot * cot + 1.0).sqrt());
                    let cos = (tan * tan + 1.0).sqrt().recip();
                    rotate(simd, x, y, cos, cos * tan);
                    squares[i] = dot_in(simd, &x[..len], x);
                    squares[j] = dot_in(simd, &y[..len], y);
                    has_turned = true;
                }
            }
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

#[cfg(test)]
mod tests {
    use nearfar_core::random::uniform;

    use super::*;

    #[test]
    fn factors_are_orthonormal_and_give_the_matrix_back() {
        let shapes = [(0, 5, 1.0), (70, 53, 1.0), (9, 90, 0.1), (99, 120, 0.6)];
        for (isa, (rows, cols, decay)) in
            Isa::available().flat_map(|isa| shapes.map(|it| (isa, it)))
        {
            let factor = |seed, i: usize, j: usize| uniform(seed, 200 * i + j);
            let a = Matrix::<f64>::from_fn(rows, cols, |i, j| {
                (0..99)
                    .map(|k| factor(1, i, k) * f64::powi(decay, k as i32) * factor(2, j, k))
                    .sum()
            });
            for share in [1e-4, 1e-15] {
                let Svd { left, values, right } = Svd::new(a.clone(), share * a.norm(), isa);
                let rank = values.len();
                let error = Matrix::<f64>::from_fn(rows, cols, |i, j| {
                    a[i][j] - (0..rank).map(|k| left[k][i] * values[k] * right[k][j]).sum::<f64>()
                });
                assert!(error.norm() <= share.max(3e-14) * a.norm(), "{rows} × {cols} at {share}");
                for vectors in [left, right] {
                    let gram = vectors.times(&vectors.transposed(), isa);
                    let gap = |i: usize, j: usize| gram[i][j] - f64::from(u8::from(i == j));
                    assert!(Matrix::<f64>::from_fn(rank, rank, gap).norm() < 1e-12);
                }
            }
        }
    }
}

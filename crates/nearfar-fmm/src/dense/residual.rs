//! Factorisations that stop at a matrix's rank: Gram-Schmidt, a row or a block at a time.

use nearfar_core::threads::ranges;
use nearfar_core::{Isa, random};

use super::Matrix;
use super::rows::{add_multiple, dot};

/// The directions that one pass over a matrix takes out.
const BLOCK: usize = 24;
/// The rows that lose those directions together.
const PANEL: usize = 16;

/// A ≈ amountsᵀ · directions, where the directions are orthonormal rows.
pub struct Factors {
    pub amounts: Matrix<f64>,
    pub directions: Matrix<f64>,
}

impl Factors {
    /// To within `tolerance` in the Frobenius norm. Each direction is that of the largest row left.
    pub fn by_pivots(a: Matrix<f64>, tolerance: f64, isa: Isa) -> Self {
        let (rows, cols, mut residual) = (a.rows, a.cols, Residual::new(a, isa));
        let amounts = Matrix::from_rows(&residual.exhaust(tolerance), rows);
        Self { amounts, directions: Matrix::from_rows(&residual.directions, cols) }
    }

    /// The same by matrix products, for a matrix that does not fit the cache. The directions come
    /// from random sums of the rows that are left, and there may be a few too many.
    pub fn by_blocks(mut a: Matrix<f64>, tolerance: f64, isa: Isa) -> Self {
        let mut rest = (0..a.rows).map(|row| dot(isa, &a[row], &a[row])).sum::<f64>();
        let (mut amounts, mut directions, mut part) = (Vec::new(), Vec::new(), Matrix::default());
        while rest > tolerance * tolerance && directions.len() < a.rows.min(a.cols) {
            let (known, mut sums) = (directions.len(), Matrix::zeros(BLOCK, a.cols));
            for row in 0..a.rows {
                // A weight near zero could hide a row.
                let weight = random::uniform(known as u64, row);
                add_multiple(isa, &mut sums[row % BLOCK], weight + weight.signum(), &a[row]);
            }
            let mut sums = Residual { directions, ..Residual::new(sums, isa) };
            sums.exhaust(0.1 * tolerance);
            directions = sums.directions;
            if directions.len() == known {
                break;
            }

            let block = Matrix::from_rows(&directions[known..], a.cols);
            let held = a.times(&block.transposed(), isa);
            rest = 0.0;
            for rows in ranges(a.rows, PANEL) {
                let panel =
                    Matrix::from_fn(rows.len(), held.cols, |at, i| held[rows.start + at][i]);
                part.set_product(&panel, &block, isa);
                for (at, row) in rows.enumerate() {
                    rest += add_multiple(isa, &mut a[row], -1.0, &part[at]);
                }
            }
            amounts.extend((0..held.cols).map(|i| (0..a.rows).map(|row| held[row][i]).collect()));
        }
        let directions = Matrix::from_rows(&directions, a.cols);
        Self { amounts: Matrix::from_rows(&amounts, a.rows), directions }
    }
}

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
        let is_rounding = square <= 0.25 * self.squares[pivot] || !square.is_normal();
        let amounts = (!is_rounding).then(|| {
            direction.iter_mut().for_each(|value| *value /= square.sqrt());
            let mut amounts = vec![0.0; self.rows.rows];
            for (row, square) in self.squares.iter_mut().enumerate().filter(|row| *row.1 > 0.0) {
                (amounts[row], *square) = project_out(isa, &mut self.rows[row], &direction);
            }
            self.directions.push(direction);
            amounts
        });
        self.rows[pivot].fill(0.0);
        self.squares[pivot] = 0.0;
        amounts
    }

    /// Removes the largest row until the rest is within `tolerance`, and returns the amounts.
    fn exhaust(&mut self, tolerance: f64) -> Vec<Vec<f64>> {
        let mut amounts = Vec::new();
        while self.squares.iter().sum::<f64>() > tolerance * tolerance {
            let by_size = |&a: &usize, &b: &usize| self.squares[a].total_cmp(&self.squares[b]);
            let pivot = (0..self.rows.rows).max_by(by_size).unwrap_or(0);
            amounts.extend(self.remove(pivot));
        }
        amounts
    }
}

/// Takes a unit vector's share from `row`. Returns that share, and the squared norm of the rest.
fn project_out(isa: Isa, row: &mut [f64], unit: &[f64]) -> (f64, f64) {
    let amount = dot(isa, row, unit);
    (amount, add_multiple(isa, row, -amount, unit))
}

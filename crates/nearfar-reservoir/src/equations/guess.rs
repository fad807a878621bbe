//! First guesses from earlier solutions.
//!
//! Diffusion soon leaves only a few modes, so the best combination of the last solutions, in the
//! energy of the current matrix, has most of the digits of the next (Fischer, 1998).

use std::collections::VecDeque;

use nearfar::threads::ranges;
use nearfar::{CsrRef, Threads};

use super::Layout;
use crate::error::Result;
use crate::parallel::tabulate;

const KEPT: usize = 8;
/// A solution adds nothing if the newer ones have all but this share of its energy.
const REDUNDANT: f64 = 1e-13;
/// Entries in one task, which stay in cache while they meet every solution.
const BLOCK: usize = 8192;

#[derive(Default)]
pub struct Guesses {
    /// Whole vectors, newest first.
    solutions: VecDeque<Vec<f64>>,
    /// Row i has xᵢᵀ A xⱼ for j ≥ i. The newest rows may be missing.
    energies: VecDeque<Vec<f64>>,
}

impl Guesses {
    pub fn remember(&mut self, solution: Vec<f64>) {
        if self.solutions.len() == KEPT {
            self.solutions.pop_back();
            self.energies.pop_back();
        }
        self.solutions.push_front(solution);
    }

    pub fn matrix_changed(&mut self) {
        self.energies.clear();
    }

    /// This rank's entries of the guess for A x = b.
    pub fn best(
        &mut self,
        a: CsrRef<'_, f64>,
        b: &[f64],
        layout: &Layout,
        threads: Threads,
    ) -> Result<Vec<f64>> {
        let count = self.solutions.len();
        for index in (0..count - self.energies.len()).rev() {
            let x = &self.solutions[index];
            let row = |row: usize| a.entries(row).map(|(column, value)| value * x[column]).sum();
            let products =
                self.products(index, &tabulate(b.len(), threads, row), layout, threads)?;
            self.energies.push_front(products);
        }
        // Gaussian elimination, from the newest solution to the oldest.
        let energy = |i: usize, j: usize| self.energies[i.min(j)][i.abs_diff(j)];
        let mut rows =
            Vec::from_iter((0..count).map(|i| Vec::from_iter((0..count).map(|j| energy(i, j)))));
        let (mut weights, mut used) = (self.products(0, b, layout, threads)?, Vec::new());
        for i in 0..count {
            if rows[i][i] > REDUNDANT * energy(i, i).abs() {
                used.push(i);
                for below in i + 1..count {
                    let factor = rows[below][i] / rows[i][i];
                    (i..count).for_each(|j| rows[below][j] -= factor * rows[i][j]);
                    weights[below] -= factor * weights[i];
                }
            }
        }
        let mut terms = Vec::<(usize, f64)>::new();
        for &i in used.iter().rev() {
            let known: f64 = terms.iter().map(|&(j, weight)| rows[i][j] * weight).sum();
            terms.push((i, (weights[i] - known) / rows[i][i]));
        }
        terms.retain(|(_, weight)| weight.is_finite());
        let mut guess = vec![0.0; b.len()];
        threads.for_chunks(&mut guess, BLOCK, |start, block| {
            for &(index, weight) in &terms {
                let values = &self.solutions[index][layout.own.start + start..];
                block.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
            }
        });
        Ok(guess)
    }

    /// The dot products of this rank's entries of a vector with the solutions from `first` on.
    fn products(
        &self,
        first: usize,
        own: &[f64],
        layout: &Layout,
        threads: Threads,
    ) -> Result<Vec<f64>> {
        let parts = threads.map(ranges(own.len(), BLOCK), |block| {
            let product = |x: &Vec<f64>| -> f64 {
                own[block.clone()]
                    .iter()
                    .zip(&x[layout.own.start + block.start..])
                    .map(|(a, b)| a * b)
                    .sum()
            };
            Vec::from_iter(self.solutions.range(first..).map(product))
        });
        let sum = |index: usize| parts.iter().map(|part| part[index]).sum();
        layout.sum((0..self.solutions.len() - first).map(sum).collect())
    }
}

//! Problems that are large enough to have levels.

use nearfar::{Csr, Scalar};

use crate::support::*;

/// A repeatable number in [−1, 1).
pub fn noise(index: usize) -> f64 {
    nearfar_core::random::uniform(7, index)
}

/// Collects entries, and sums those that repeat.
#[derive(Default)]
pub struct Assembly {
    rows: Vec<usize>,
    columns: Vec<usize>,
    values: Vec<f64>,
}

impl Assembly {
    pub fn add(&mut self, row: usize, column: usize, value: f64) {
        self.rows.push(row);
        self.columns.push(column);
        self.values.push(value);
    }

    pub fn finish(&self, n: usize) -> Csr<f64> {
        Csr::from_triplets((n, n), &self.rows, &self.columns, &self.values).unwrap()
    }
}

/// Diffusion on a square grid. `face(cell, axis)` ties a cell to the next along an axis, and the
/// first row of cells is tied to 0 by `wall` times its faces.
pub fn diffusion(side: usize, wall: f64, face: impl Fn(usize, usize) -> f64) -> Csr<f64> {
    let mut a = Assembly::default();
    for cell in 0..side * side {
        for (axis, step) in [1, side].into_iter().enumerate() {
            if cell / step % side + 1 < side {
                let (next, weight) = (cell + step, face(cell, axis));
                [(cell, next), (next, cell)].into_iter().for_each(|(i, j)| {
                    a.add(i, i, weight);
                    a.add(i, j, -weight);
                });
            }
        }
        if cell < side {
            a.add(cell, cell, wall * face(cell, 1));
        }
    }
    a.finish(side * side)
}

/// A long plane truss that is held at one end, and its three rigid-body modes.
pub fn truss(length: usize, height: usize) -> (Csr<f64>, Vec<f64>) {
    let (mut a, nodes) = (Assembly::default(), length * height);
    let place = |node: usize| [(node / height) as f64, (node % height) as f64];
    for node in 0..nodes {
        let near = |other: &usize| (0..2).all(|k| (place(*other)[k] - place(node)[k]).abs() < 1.5);
        for other in (node + 1..nodes.min(node + height + 2)).filter(near) {
            let along = [0, 1].map(|k| place(other)[k] - place(node)[k]);
            for (p, q) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                for (i, j) in [(node, other), (other, node)] {
                    a.add(2 * i + p, 2 * i + q, along[p] * along[q]);
                    a.add(2 * i + p, 2 * j + q, -along[p] * along[q]);
                }
            }
        }
    }
    (0..2 * height).for_each(|row| a.add(row, row, 10.0));
    let mode = |mode: usize, row: usize| match (mode, row % 2) {
        (2, 0) => -place(row / 2)[1],
        (2, _) => place(row / 2)[0],
        (mode, axis) => f64::from(mode == axis),
    };
    let modes = (0..6 * nodes).map(|k| mode(k / (2 * nodes), k % (2 * nodes)));
    (a.finish(2 * nodes), modes.collect())
}

/// `a` with `change(row, column, value)` in place of each stored value.
pub fn changed<T: Scalar>(a: &Csr<f64>, change: impl Fn(usize, usize, f64) -> T + Sync) -> Csr<T> {
    let a = a.view();
    let fill = |row, values: &mut [T]| {
        values.iter_mut().zip(a.entries(row)).for_each(|(slot, (j, v))| *slot = change(row, j, v));
    };
    a.with_values(&a.map_rows(Default::default(), fill).unwrap()).map(|value| value)
}

/// A x for a random x.
pub fn consistent<T: Scalar>(a: &Csr<T>) -> Vec<T> {
    let x: Vec<T> = (0..a.shape().0).map(|index| T::from_real(noise(index))).collect();
    a.view().multiply(&x).unwrap()
}

/// Solves for a random x, and checks the residual with the plain product.
#[track_caller]
pub fn checked<T: Scalar>(builder: nearfar::SolverBuilder<T>, a: &Csr<T>) -> nearfar::Solution<T> {
    let b = consistent(a);
    let solution = builder.solve(a, &b, Default::default()).unwrap();
    assert!(residual(a, &solution.x, &b) < 1.05 * nearfar::SolveOptions::<T>::DEFAULT_RTOL);
    solution
}

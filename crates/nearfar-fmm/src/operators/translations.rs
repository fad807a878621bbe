//! The translations of the V list, from multipole to local coefficients, each of low rank.
//!
//! Reflections leave 56 of the 316 offsets to be stored, and exchanges of axes 16 to be computed.

use nearfar_core::Isa;

use super::Recipe;
use super::basis::{Basis, NOISE};
use super::symmetry::families;
use crate::dense::{Matrix, Svd};
use crate::kernel::Form;
use crate::lanes::Float;

/// The shares of the accuracy for dropping ranks, and for dropping the last coefficients.
const RANK_SHARE: f64 = 0.17;
const LENGTH_SHARE: f64 = 0.1;

/// The offsets from 0 to 3 boxes along each axis, adjacent ones included.
pub const OFFSETS: usize = 64;

/// The place among the translations, and the reflection, for a target `offset` boxes from its
/// source. Adjacent boxes have none.
pub fn classify(offset: [i32; 3]) -> Option<(u8, u8)> {
    let (mut place, mut reflection) = (0, 0);
    for (axis, boxes) in offset.into_iter().enumerate() {
        place |= (boxes.unsigned_abs() as u8) << (2 * axis);
        reflection |= u8::from(boxes < 0) << axis;
    }
    offset.iter().any(|boxes| boxes.abs() > 1).then_some((place, reflection))
}

fn offset_at(place: usize) -> [usize; 3] {
    [place & 3, place >> 2 & 3, place >> 4]
}

/// local = multipole · compress · expand. Distant offsets use only the first coefficients.
#[derive(Default)]
pub struct Translation<F> {
    pub compress: Matrix<F>,
    pub expand: Matrix<F>,
}

pub fn translations<F: Float>(recipe: &Recipe, basis: &Basis) -> Vec<Translation<F>> {
    const ORDERS: [[usize; 3]; 5] = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (isa, allowed) = (recipe.isa, recipe.accuracy * basis.kernel_size);
    let tolerance = RANK_SHARE * allowed;
    let sorted_offsets = (0..OFFSETS).map(offset_at).filter(|&[x, y, z]| x > 1 && x >= y && y >= z);
    let sorted = recipe.threads.map(sorted_offsets, |offset| {
        let shift = offset.map(|boxes| 2.0 * basis.half_width * boxes as f64);
        let place = |point: [f64; 3]| [0, 1, 2].map(|axis| point[axis] - shift[axis]);
        let matrix = basis.coupling(recipe, &basis.inner, place, |part| part);
        let finer = (0.2 * tolerance).max(NOISE * matrix.norm());
        (offset, Svd::new(matrix, finer, isa))
    });
    let exchanges = recipe.threads.map(ORDERS, |axes| Exchange::new(recipe, basis, axes));

    recipe.threads.map(0..OFFSETS, |place| {
        let (offset, mut axes) = (offset_at(place), [0, 1, 2]);
        axes.sort_by_key(|&axis| std::cmp::Reverse(offset[axis]));
        let Some((_, svd)) =
            sorted.iter().find(|(known, _)| *known == axes.map(|axis| offset[axis]))
        else {
            return Translation::default();
        };
        let exchange = ORDERS.iter().position(|&order| order == axes).map(|at| &exchanges[at]);
        let rank = Svd::rank(&svd.values, tolerance);
        // A coupling has a column for each multipole coefficient, so those are on the right.
        let [from, to] = [&svd.right, &svd.left].map(|vectors| {
            let vectors = Matrix::from_fn(rank, vectors.cols(), |i, col| vectors[i][col]);
            match exchange {
                Some(exchange) => exchange.apply(&vectors, isa),
                None => vectors,
            }
        });
        let weight = |col: usize| {
            let square =
                |i: usize| (from[i][col].powi(2) + to[i][col].powi(2)) * svd.values[i].powi(2);
            (0..rank).map(square).sum::<f64>().sqrt()
        };
        let weights = Vec::from_iter((0..from.cols()).map(weight));
        let length =
            Svd::rank(&weights, LENGTH_SHARE * allowed).next_multiple_of(F::LINE).min(from.cols());
        Translation {
            compress: Matrix::from_fn(length, rank, |row, i| from[i][row]),
            expand: Matrix::from_fn(rank, length, |i, col| svd.values[i] * to[i][col]),
        }
    })
}

/// What an exchange of axes does to coefficients. It takes each family of parities to one other, so
/// it is eight blocks, each with the coefficients that it reads and those that it writes.
struct Exchange([(Vec<usize>, Matrix<f64>, Vec<usize>); 8]);

impl Exchange {
    fn new(recipe: &Recipe, basis: &Basis, axes: [usize; 3]) -> Self {
        let turn = |part| match recipe.kernel.form {
            Form::Tensor => axes.iter().position(|&axis| axis == part).unwrap_or(part),
            _ => part,
        };
        let whole =
            basis.coupling(recipe, &basis.outer, |point| axes.map(|axis| point[axis]), turn);
        let families = families(basis.parities.iter().copied());
        Self(std::array::from_fn(|parity| {
            let exchanged: usize = (0..3).map(|axis| (parity >> axes[axis] & 1) << axis).sum();
            let (from, to) = (&families[exchanged], &families[parity]);
            let block = Matrix::from_fn(from.len(), to.len(), |row, col| whole[from[row]][to[col]]);
            (from.clone(), block, to.clone())
        }))
    }

    fn apply(&self, rows: &Matrix<f64>, isa: Isa) -> Matrix<f64> {
        let mut exchanged = Matrix::zeros(rows.rows(), rows.cols());
        for (from, block, to) in &self.0 {
            let part = rows.columns(from).times(block, isa);
            for row in 0..rows.rows() {
                to.iter().zip(&part[row]).for_each(|(&col, &value)| exchanged[row][col] = value);
            }
        }
        exchanged
    }
}

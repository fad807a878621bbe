//! The functions in which a box holds both the field that leaves it and the field that enters it.
//!
//! They are the leading singular functions of the kernel between the box and everything that is at
//! least one box away. Being orthonormal, they keep coefficients well scaled, which is what lets the
//! far field run in `f32`. Two small sets of points, picked by pivoting, take the places of the
//! check and equivalent surfaces of Ying, Biros and Zorin.
//!
//! Each function is even or odd along each axis. So the decomposition falls into eight small ones,
//! on one octant each, and a reflection only changes the signs of coefficients.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use super::Recipe;
use super::sampler::Sampler;
use super::skeleton::Skeleton;
use super::symmetry::{component_parity, images, sign};
use crate::dense::{Matrix, Svd};
use crate::lanes::MAX_LANES;
use crate::pairs::Cloud;

/// The shares of the accuracy that each approximation may use up.
const TRUNCATION_SHARE: f64 = 0.15;
const SKELETON_SHARE: f64 = 0.04;
const DECOMPOSITION_SHARE: f64 = 0.015;
/// Below this share of a matrix's norm there are only rounding errors.
pub const NOISE: f64 = 1e-15;

/// Cubes around the box that sample what is far from it: their half-widths in its own, their shares
/// of the far points that matter, and how finely they are sampled.
const SHELLS: [(f64, f64, f64); 6] = [
    (3.0, 0.05, 1.0),
    (3.7, 0.2, 0.8),
    (5.0, 0.5, 0.6),
    (8.0, 0.15, 0.45),
    (25.0, 0.05, 0.3),
    (1000.0, 0.05, 0.2),
];

pub struct Basis {
    pub half_width: f64,
    /// For each function, a bit for each axis along which it is odd.
    pub parities: Vec<usize>,
    /// Far points. The field of the box's sources there gives their multipole coefficients.
    pub outer: Skeleton,
    /// Points in the box. The field of far sources there gives its local coefficients.
    pub inner: Skeleton,
    /// The root mean square of the kernel between the box and the far points.
    pub kernel_size: f64,
}

/// Points of the first octant, each with the root of its weight in a quadrature over all eight.
pub struct Octant {
    pub points: Vec<[f64; 3]>,
    pub roots: Vec<f64>,
}

/// One function of the basis: its parities, and its place among those that share them.
pub type Member = (usize, usize);

impl Basis {
    pub fn new(recipe: &Recipe, half_width: f64) -> Self {
        let side = (recipe.degree(half_width) / 2.0).ceil() as usize;
        let (inside, outside) =
            (Octant::inside(side, half_width), Octant::outside(recipe, side, half_width));
        let matrices = recipe
            .threads
            .map(0..8, |parity| symmetrised_kernel(recipe, &outside, &inside, parity));
        let norm = matrices.iter().map(Matrix::norm).fold(0.0, f64::hypot);
        let tolerance = (DECOMPOSITION_SHARE * recipe.accuracy).max(NOISE) * norm / 8f64.sqrt();
        let parts = recipe.threads.map(matrices, |matrix| Svd::new(matrix, tolerance, recipe.isa));

        let value = |&(parity, index): &Member| parts[parity].values[index];
        let places =
            |parity: usize| (0..parts[parity].values.len()).map(move |index| (parity, index));
        let mut members = Vec::from_iter((0..8).flat_map(places));
        members.sort_by(|a, b| value(b).total_cmp(&value(a)));
        let values = Vec::from_iter(members.iter().map(value));
        let kernel_size = values.iter().map(|value| value * value).sum::<f64>().sqrt();
        let allowed = recipe.accuracy * kernel_size;
        let rank = Svd::rank(&values, TRUNCATION_SHARE * allowed);
        members.truncate(rank.next_multiple_of(MAX_LANES));

        let mut skeletons =
            recipe.threads.map([(&outside, false), (&inside, true)], |(octant, is_inner)| {
                Skeleton::new(recipe, octant, &parts, is_inner, &members, SKELETON_SHARE * allowed)
            });
        let (inner, outer) = (skeletons.remove(1), skeletons.remove(0));
        let parities = members.iter().map(|&(parity, _)| parity).collect();
        Self { half_width, parities, outer, inner, kernel_size }
    }

    /// A column for each multipole coefficient, with the coefficients that the skeleton `to` gives
    /// once the sources have been moved by `place` and their components exchanged by `turn`.
    pub fn coupling(
        &self,
        recipe: &Recipe,
        to: &Skeleton,
        place: impl Fn([f64; 3]) -> [f64; 3],
        turn: impl Fn(usize) -> usize,
    ) -> Matrix<f64> {
        let (sources, mut sampler) =
            (&self.inner.points, Sampler::new(&recipe.kernel, &to.points, recipe.isa));
        let fields = self.inner.coefficients(recipe, to.weights.cols(), &mut |row, field| {
            let source = Cloud::new(&[place(sources[row % sources.len()])]);
            sampler.field(&source, turn(row / sources.len()), &[1.0], field);
        });
        let count = fields.rows();
        to.coefficients(recipe, count, &mut |col, values| {
            (0..count).for_each(|row| values[row] = fields[row][col]);
        })
    }
}

impl Octant {
    /// Chebyshev points. Their weights lean towards the faces, where the errors are largest.
    fn inside(side: usize, half_width: f64) -> Self {
        let angle = |index: usize| FRAC_PI_2 * (index as f64 + 0.5) / side as f64;
        let angles =
            (0..side.pow(3)).map(|at| [at % side, at / side % side, at / side / side].map(angle));
        Self::new(angles.map(|angles| {
            let weight = angles.map(f64::sin).iter().product::<f64>().sqrt();
            (angles.map(|angle| half_width * angle.cos()), weight)
        }))
    }

    fn outside(recipe: &Recipe, side: usize, half_width: f64) -> Self {
        let sizes =
            SHELLS.map(|shell| Sampler::size(&recipe.kernel, shell.0 * half_width, recipe.isa));
        let mut samples = Vec::new();
        for ((radius, share, fineness), size) in SHELLS.into_iter().zip(sizes) {
            // Where a kernel grows with distance, the farthest shell must not drown the others.
            let damping = if size > sizes[1] { (sizes[1] / size).powi(2).max(1e-30) } else { 1.0 };
            let share = if radius > SHELLS[1].0 { share * damping } else { share };
            let side = (fineness * side as f64).ceil() as usize;
            let slope = |index: usize| (FRAC_PI_4 * (index as f64 + 0.5) / side as f64).tan();
            for at in 0..3 * side * side {
                let mut point = [1.0, slope(at % side), slope(at / side % side)];
                point.rotate_right(at / side / side);
                samples
                    .push((point.map(|x| x * radius * half_width), share / (side * side) as f64));
            }
        }
        Self::new(samples.into_iter())
    }

    fn new(samples: impl Iterator<Item = ([f64; 3], f64)>) -> Self {
        let (points, weights): (Vec<_>, Vec<f64>) = samples.unzip();
        let total = 8.0 * weights.iter().sum::<f64>();
        Self { points, roots: weights.iter().map(|weight| (weight / total).sqrt()).collect() }
    }
}

/// The weighted kernel from far points to those inside, for fields of the given parities.
fn symmetrised_kernel(
    recipe: &Recipe,
    outside: &Octant,
    inside: &Octant,
    parity: usize,
) -> Matrix<f64> {
    let (form, far, near) = (recipe.kernel.form, outside.points.len(), inside.points.len());
    let mut sampler = Sampler::new(&recipe.kernel, &inside.points, recipe.isa);
    let mut matrix = Matrix::zeros(form.components() * far, form.components() * near);
    for (index, (&point, root)) in outside.points.iter().zip(&outside.roots).enumerate() {
        let sources = Cloud::new(&images(point));
        for part in 0..form.components() {
            let parity = component_parity(form, parity, part);
            let charges: [f64; 8] = std::array::from_fn(|image| root * sign(parity, image));
            let row = &mut matrix[part * far + index];
            sampler.field(&sources, part, &charges, row);
            row.iter_mut()
                .zip(inside.roots.iter().cycle())
                .for_each(|(value, root)| *value *= root);
        }
    }
    matrix
}

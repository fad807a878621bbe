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
use crate::dense::{Matrix, Residual, Svd};
use crate::kernel::Form;
use crate::lanes::MAX_LANES;
use crate::pairs::Cloud;

/// The shares of the accuracy that each approximation may use up.
const TRUNCATION_SHARE: f64 = 0.15;
const SKELETON_SHARE: f64 = 0.04;
const DECOMPOSITION_SHARE: f64 = 0.015;
/// The share of a skeleton's tolerance by which its fit is damped, lest it amplify rounding errors.
const DAMPING: f64 = 0.07;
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

pub struct Skeleton {
    pub points: Vec<[f64; 3]>,
    /// A row for each function. It turns a field at the points into coefficients, and its
    /// transpose turns the other kind of coefficients into equivalent charges there.
    pub weights: Matrix<f64>,
}

/// Points of the first octant, each with the root of its weight in a quadrature over all eight.
struct Octant {
    points: Vec<[f64; 3]>,
    roots: Vec<f64>,
}

/// One function of the basis: its parities, and its place among those that share them.
type Member = (usize, usize);

impl Basis {
    pub fn new(recipe: &Recipe, half_width: f64) -> Self {
        // Polynomials converge by a factor 3 + √8 a degree to a field whose sources are a box away.
        let degree =
            -recipe.accuracy.ln() / 1.76 + 2.5 + 0.7 * recipe.kernel.wavenumber * half_width;
        let side = (degree / 2.0).ceil() as usize;
        let (inside, outside) =
            (Octant::inside(side, half_width), Octant::outside(recipe, side, half_width));
        let parts = recipe.threads.map(0..8, |parity| {
            let matrix = symmetrised_kernel(recipe, &outside, &inside, parity);
            let tolerance = (DECOMPOSITION_SHARE * recipe.accuracy).max(NOISE) * matrix.norm();
            Svd::new(matrix, tolerance, recipe.isa)
        });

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

    /// The matrix that takes multipole coefficients to those that the skeleton `to` gives, once
    /// the sources have been moved by `place` and their components exchanged by `turn`.
    pub fn coupling(
        &self,
        recipe: &Recipe,
        to: &Skeleton,
        place: impl Fn([f64; 3]) -> [f64; 3],
        turn: impl Fn(usize) -> usize,
    ) -> Matrix<f64> {
        let sources = Vec::from_iter(self.inner.points.iter().copied().map(place));
        let kernel = Sampler::new(&recipe.kernel, &to.points, recipe.isa).matrix(&sources, turn);
        self.inner.weights.times(&kernel, recipe.isa).times(&to.weights.transposed(), recipe.isa)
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

/// The factor of a function with these parities under a reflection, which has a bit for each axis.
pub fn sign(parity: usize, reflection: usize) -> f64 {
    if (parity & reflection).count_ones().is_multiple_of(2) { 1.0 } else { -1.0 }
}

/// The parities of one component of a field. A vector's component turns over with its own axis.
fn component_parity(form: Form, parity: usize, component: usize) -> usize {
    if form == Form::Tensor { parity ^ (1 << component) } else { parity }
}

fn images(point: [f64; 3]) -> [[f64; 3]; 8] {
    std::array::from_fn(|reflection| {
        [0, 1, 2].map(|axis| point[axis] * sign(1 << axis, reflection))
    })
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

impl Skeleton {
    /// Picks points of the octant whose values predict all others within `tolerance`, and fits the
    /// coefficients to those values by least squares.
    fn new(
        recipe: &Recipe,
        octant: &Octant,
        parts: &[Svd],
        is_inner: bool,
        members: &[Member],
        tolerance: f64,
    ) -> Self {
        let (form, count) = (recipe.kernel.form, octant.points.len());
        let fields = Vec::from_iter(parts.iter().map(|part| {
            let vectors = if is_inner { &part.right } else { &part.left };
            Matrix::<f64>::from_fn(vectors.cols(), vectors.rows(), |row, i| {
                vectors[i][row] * part.values[i]
            })
        }));
        let chosen = choose_points(recipe, &fields, count, tolerance);
        let fits = Vec::from_iter(fields.iter().map(|field| {
            let at_chosen = |row: usize, i: usize| {
                field[row / chosen.len() * count + chosen[row % chosen.len()]][i]
            };
            let sampled =
                Matrix::<f64>::from_fn(form.components() * chosen.len(), field.cols(), at_chosen);
            let noise = NOISE * sampled.norm();
            Svd::new(sampled, noise, recipe.isa).inverse(DAMPING * tolerance, recipe.isa)
        }));

        let points = Vec::from_iter(chosen.iter().flat_map(|&index| images(octant.points[index])));
        let weights =
            Matrix::from_fn(members.len(), form.components() * points.len(), |member, col| {
                let (parity, index) = members[member];
                let (part, orbit, image) = (col / points.len(), col % points.len() / 8, col % 8);
                let scale = if is_inner { parts[parity].values[index] } else { 1.0 };
                let weight =
                    sign(component_parity(form, parity, part), image) * octant.roots[chosen[orbit]];
                fits[parity][index][part * chosen.len() + orbit] * scale * weight / 8f64.sqrt()
            });
        Self { points, weights }
    }
}

/// Greedy pivoting on all eight parities at once, since each point brings its eight images.
fn choose_points(
    recipe: &Recipe,
    fields: &[Matrix<f64>],
    count: usize,
    tolerance: f64,
) -> Vec<usize> {
    let mut residuals =
        Vec::from_iter(fields.iter().map(|field| Residual::new(field.clone(), recipe.isa)));
    let mut chosen = Vec::new();
    loop {
        let mut scores = vec![0.0; count];
        for squares in residuals.iter().flat_map(|residual| residual.squares.chunks(count)) {
            scores.iter_mut().zip(squares).for_each(|(score, square)| *score += square);
        }
        // Two points with their images fill a vector.
        let fills_vectors = !chosen.is_empty() && chosen.len().is_multiple_of(MAX_LANES / 8);
        let is_enough = fills_vectors && scores.iter().sum::<f64>() <= tolerance * tolerance;
        let unused = (0..count).filter(|point| !chosen.contains(point));
        let best = unused.max_by(|&a, &b| f64::total_cmp(&scores[a], &scores[b]));
        let Some(best) = best.filter(|_| !is_enough) else { return chosen };
        for residual in &mut residuals {
            (best..residual.squares.len()).step_by(count).for_each(|row| _ = residual.remove(row));
        }
        chosen.push(best);
    }
}

//! A few points whose values determine a field's coefficients.

use super::Recipe;
use super::basis::{Member, NOISE, Octant};
use super::symmetry::{component_parity, families, images, sign};
use crate::dense::{Matrix, Residual, Svd, add_multiple};
use crate::lanes::MAX_LANES;

/// The share of a skeleton's tolerance by which its fit is damped, lest it amplify rounding errors.
const DAMPING: f64 = 0.07;

pub struct Skeleton {
    /// The eight images of each follow one another.
    pub points: Vec<[f64; 3]>,
    /// A row for each function. It turns a field at the points into coefficients, and its
    /// transpose turns the other kind of coefficients into equivalent charges there.
    pub weights: Matrix<f64>,
    families: [Vec<usize>; 8],
}

impl Skeleton {
    /// Picks points of the octant whose values predict all others within `tolerance`, and fits the
    /// coefficients to those values by least squares.
    pub fn new(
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
        Self { points, weights, families: families(members.iter().map(|member| member.0)) }
    }

    /// The weights times a matrix of `cols` columns, whose rows `write` gives one at a time.
    ///
    /// A point's eight images have one weight but for its sign, so their rows are added up first.
    pub fn coefficients(
        &self,
        recipe: &Recipe,
        cols: usize,
        write: &mut dyn FnMut(usize, &mut [f64]),
    ) -> Matrix<f64> {
        let (orbits, mut rows) = (self.weights.cols() / 8, Matrix::zeros(8, cols));
        let mut folded: [_; 8] = std::array::from_fn(|_| Matrix::zeros(orbits, cols));
        for orbit in 0..orbits {
            (0..8).for_each(|image| write(8 * orbit + image, &mut rows[image]));
            let part = 8 * orbit / self.points.len();
            for (parity, folded) in folded.iter_mut().enumerate() {
                let parity = component_parity(recipe.kernel.form, parity, part);
                for image in 0..8 {
                    add_multiple(recipe.isa, &mut folded[orbit], sign(parity, image), &rows[image]);
                }
            }
        }
        let mut product = Matrix::zeros(self.weights.rows(), cols);
        for (family, folded) in self.families.iter().zip(&folded) {
            let weight = |at: usize, orbit: usize| self.weights[family[at]][8 * orbit];
            rows.set_product(&Matrix::from_fn(family.len(), orbits, weight), folded, recipe.isa);
            for (at, &member) in family.iter().enumerate() {
                product[member].copy_from_slice(&rows[at]);
            }
        }
        product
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

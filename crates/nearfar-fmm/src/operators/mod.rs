//! The matrices of the far field, made from the kernel's values alone.
//!
//! Coefficients are rows, so a matrix acts from the right, on many boxes at once.

mod basis;
mod cache;
mod sampler;
mod skeleton;
mod symmetry;
mod translations;

use std::ops::Range;
use std::sync::Arc;

use nearfar_core::{Isa, Result, Threads};
pub use translations::{OFFSETS, classify};

use self::basis::Basis;
use self::cache::cached;
use self::sampler::Sampler;
use self::skeleton::Skeleton;
use self::symmetry::sign;
use self::translations::Translation;
use crate::FmmBuilder;
use crate::dense::Matrix;
use crate::kernel::AnyKernel;
use crate::lanes::Float;
use crate::pairs::{Cloud, Frame};
use crate::tree::{FIRST_FAR_LEVEL, Tree};

/// What operators are made from.
#[derive(Clone)]
pub struct Recipe {
    pub kernel: AnyKernel,
    pub accuracy: f64,
    pub isa: Isa,
    pub threads: Threads,
}

impl Recipe {
    pub fn new(options: &FmmBuilder, accuracy: f64) -> Self {
        Self {
            kernel: options.kernel.clone(),
            accuracy,
            isa: options.isa,
            threads: options.threads,
        }
    }

    /// The degree of the polynomials that would hold a far field in a box of this size.
    pub fn degree(&self, half_width: f64) -> f64 {
        // They converge by a factor 3 + √8 a degree to a field whose sources are a box away.
        -self.accuracy.ln() / 1.76 + 2.5 + 0.7 * self.kernel.wavenumber * half_width
    }

    /// The levels of a tree that have a far field.
    pub fn far_levels(&self, tree: &Tree) -> Range<usize> {
        let depth = tree.levels.len();
        let is_alive = |&level: &usize| !self.has_died_out(tree.half_width(level));
        (FIRST_FAR_LEVEL..depth).find(is_alive).unwrap_or(depth)..depth
    }

    /// Whether a screened kernel has nothing left at the distances of this level's far field.
    fn has_died_out(&self, half_width: f64) -> bool {
        let strength = |step: i32| {
            let distance = half_width * 2f64.powi(step);
            distance * Sampler::size(&self.kernel, distance, self.isa)
        };
        let largest = |steps: Range<i32>| steps.map(strength).fold(0.0, f64::max);
        self.kernel.degree.is_none() && largest(1..5) <= 1e-18 * largest(-40..1)
    }
}

/// Points around a box's centre, at which fields become coefficients and coefficients charges.
pub struct Surface<F> {
    pub points: Cloud,
    pub to_coefficients: Matrix<F>,
    pub to_charges: Matrix<F>,
}

/// The operators for boxes of one size.
pub struct Operators<F> {
    basis: Basis,
    /// Takes sources to multipoles, and locals to targets.
    pub outer: Surface<F>,
    /// Takes sources to locals (the X list), and multipoles to targets (the W list).
    pub inner: Surface<F>,
    /// What each of the eight reflections multiplies the coefficients by.
    pub signs: Matrix<F>,
    pub translations: Vec<Translation<F>>,
}

/// Between a box and its child in the last octant. Reflections give the other children.
pub struct Transfer<F> {
    pub up: Matrix<F>,
    pub down: Matrix<F>,
}

/// One level of a tree, with its operators.
pub struct Level<F> {
    pub operators: Arc<Operators<F>>,
    /// Absent on the first level that has coefficients.
    pub to_parent: Option<Arc<Transfer<F>>>,
    unit: f64,
    pub gain: f64,
}

/// The levels of a tree, in either precision.
pub enum Levels {
    Single(Vec<Option<Level<f32>>>),
    Double(Vec<Option<Level<f64>>>),
}

impl<F: Float> Level<F> {
    /// The levels of a tree, with `None` where there is no far field. `proceed` may cancel.
    pub fn all(
        recipe: &Recipe,
        tree: &Tree,
        proceed: &dyn Fn() -> Result<()>,
    ) -> Result<Vec<Option<Self>>> {
        let far = recipe.far_levels(tree);
        let mut levels: Vec<Option<Self>> = (0..far.start).map(|_| None).collect();
        for level in far {
            let (half_width, parent) =
                (tree.half_width(level), levels.last().and_then(Option::as_ref));
            proceed()?;
            let (unit, gain) = recipe.kernel.unit_and_gain(half_width);
            let half_width = half_width / unit;
            let operators = cached(recipe, half_width, || Operators::new(recipe, half_width));
            let to_parent = parent.map(|parent| {
                cached(recipe, half_width, || {
                    Transfer::new(recipe, &operators.basis, &parent.operators.basis)
                })
            });
            levels.push(Some(Self { operators, to_parent, unit, gain }));
        }
        Ok(levels)
    }

    /// The length of a row that holds the coefficients of any level.
    pub fn width(levels: &[Option<Self>]) -> usize {
        levels.iter().flatten().map(|level| level.operators.signs.stride()).max().unwrap_or(0)
    }

    /// The coordinates of the surfaces of the box at `centre`.
    pub fn frame(&self, centre: [f64; 3]) -> Frame {
        Frame { origin: centre, scale: self.unit.recip(), gain: self.gain }
    }
}

impl<F: Float> Operators<F> {
    fn new(recipe: &Recipe, half_width: f64) -> (Self, usize) {
        let basis = Basis::new(recipe, half_width);
        let surface = |skeleton: &Skeleton| Surface {
            points: Cloud::new(&skeleton.points),
            to_coefficients: skeleton.weights.transposed(),
            to_charges: skeleton.weights.rounded(),
        };
        let parities = &basis.parities;
        let signs =
            Matrix::from_fn(8, parities.len(), |reflection, i| sign(parities[i], reflection));
        let translations = translations::translations::<F>(recipe, &basis);
        let bytes = 3 * (basis.outer.weights.bytes() + basis.inner.weights.bytes())
            + translations.iter().map(|t| t.compress.bytes() + t.expand.bytes()).sum::<usize>();
        (
            Self {
                outer: surface(&basis.outer),
                inner: surface(&basis.inner),
                signs,
                translations,
                basis,
            },
            bytes,
        )
    }
}

impl<F: Float> Transfer<F> {
    fn new(recipe: &Recipe, child: &Basis, parent: &Basis) -> (Self, usize) {
        let place =
            |point: [f64; 3]| point.map(|x| (x / child.half_width + 1.0) * parent.half_width / 2.0);
        let down = child.coupling(recipe, &parent.outer, place, |part| part);
        (Self { up: down.transposed(), down: down.rounded() }, 2 * down.bytes())
    }
}

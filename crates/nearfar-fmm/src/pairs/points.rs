//! Points as the loop over pairs wants them: an array for each coordinate, charge and sum.

use std::ops::Range;

use fearless_simd::Simd;
use nearfar_core::{Isa, Result, Threads, memory, with_simd};

use super::Shape;
use crate::dense::Matrix;
use crate::kernel::Form;
use crate::lanes::{Float, Lanes, MAX_LANES};

/// The points in one parallel piece of a pass over a whole cloud.
pub const CHUNK: usize = 1 << 14;

/// A set of points in `f64`, with room to read whole vectors past its end.
#[derive(Default)]
pub struct Cloud {
    axes: [Vec<f64>; 3],
    len: usize,
}

impl Cloud {
    pub fn new(points: &[[f64; 3]]) -> Self {
        let axis = |axis: usize| points.iter().map(|p| p[axis]).chain([0.0; MAX_LANES]).collect();
        Self { axes: [0, 1, 2].map(axis), len: points.len() }
    }

    /// The points in the given order.
    pub fn ordered(points: &[[f64; 3]], order: &[u32], threads: Threads) -> Result<Self> {
        let axis = || memory::zeroed(order.len() + MAX_LANES);
        let mut axes = [axis()?, axis()?, axis()?];
        let [x, y, z] = axes.each_mut().map(|axis| axis.chunks_mut(CHUNK));
        threads.map(order.chunks(CHUNK).zip(x.zip(y).zip(z)), |(order, ((x, y), z))| {
            for (place, &index) in order.iter().enumerate() {
                [x[place], y[place], z[place]] = points[index as usize];
            }
        });
        Ok(Self { axes, len: order.len() })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The length of an array with a number for each point, and the spare room.
    pub fn stride(&self) -> usize {
        self.len + MAX_LANES
    }

    pub fn axis(&self, axis: usize) -> &[f64] {
        &self.axes[axis][..self.len]
    }

    pub fn point(&self, index: usize) -> [f64; 3] {
        self.axes.each_ref().map(|axis| axis[index])
    }
}

/// The coordinates in which some work is done.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: [f64; 3],
    /// The inverse of the unit of length.
    pub scale: f64,
    /// What turns a potential in these units into a true one.
    pub gain: f64,
}

impl Frame {
    pub const IDENTITY: Self = Self { origin: [0.0; 3], scale: 1.0, gain: 1.0 };
}

/// Scratch for one side of an interaction.
pub struct Points<F> {
    /// The rows are x, y and z, then the charges, then the sums.
    pub(super) planes: Matrix<F>,
    /// x, y and z as they were given, for close pairs in `f32`.
    pub(super) exact: Matrix<f64>,
    pub(super) scale: f64,
    pub(super) shape: Shape,
    pub(super) len: usize,
}

impl<F: Float> Default for Points<F> {
    fn default() -> Self {
        let shape = Shape::plain(Form::Real);
        Self { planes: Matrix::default(), exact: Matrix::default(), scale: 1.0, shape, len: 0 }
    }
}

impl<F: Float> Points<F> {
    /// Empties it, and makes room for `capacity` points.
    pub fn reset(&mut self, shape: Shape, capacity: usize) {
        // An odd number of cache lines keeps the rows out of each other's cache sets.
        let width = (capacity + 2 * MAX_LANES).next_multiple_of(2 * F::LINE) + F::LINE;
        self.planes.reshape(3 + shape.charges() + shape.sums(), width);
        self.exact.reshape(if F::IS_SINGLE { 3 } else { 0 }, width);
        (self.shape, self.len) = (shape, 0);
    }

    /// Holds the whole of `cloud`, with no charges and no sums.
    pub fn set(&mut self, shape: Shape, cloud: &Cloud, isa: Isa) {
        self.reset(shape, cloud.len());
        self.push(cloud, None, 0..cloud.len(), &Frame::IDENTITY, isa);
        self.close();
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Appends some points of a cloud. `charges` has an array of the cloud's stride for each number.
    pub fn push(
        &mut self,
        cloud: &Cloud,
        charges: Option<&[f64]>,
        range: Range<usize>,
        frame: &Frame,
        isa: Isa,
    ) {
        with_simd!(isa, simd => self.copy_in(simd, cloud, charges, range.clone(), frame));
        self.scale = frame.scale;
        self.len += range.len();
    }

    /// Copies whole vectors. What spills past the end is overwritten by the next range.
    #[inline(always)]
    fn copy_in<S: Simd>(
        &mut self,
        simd: S,
        cloud: &Cloud,
        charges: Option<&[f64]>,
        range: Range<usize>,
        frame: &Frame,
    ) {
        let (lanes, start) = (Lanes::<S, F>::LEN, self.len);
        let len = range.len().next_multiple_of(lanes);
        for axis in 0..3 {
            let from = &cloud.axes[axis][range.start..][..len];
            convert(
                simd,
                from,
                &mut self.planes[axis][start..][..len],
                frame.origin[axis],
                frame.scale,
            );
            if F::IS_SINGLE {
                self.exact[axis][start..][..len].copy_from_slice(from);
            }
        }
        for part in 0..self.shape.charges() {
            let to = &mut self.planes[3 + part][start..][..len];
            let Some(charges) = charges else {
                to.fill(F::zero());
                continue;
            };
            // A dipole is a charge times a length.
            let scale = if part < self.shape.form.components() { 1.0 } else { frame.scale };
            convert(simd, &charges[part * cloud.stride() + range.start..][..len], to, 0.0, scale);
        }
    }

    /// Fills the last vector with uncharged copies of the last point, and clears the sums.
    pub fn close(&mut self) {
        let len = self.len;
        for axis in 0..3 {
            let last = self.planes[axis][len.saturating_sub(1)];
            self.planes[axis][len..][..F::LINE].fill(last);
            if F::IS_SINGLE {
                let last = self.exact[axis][len.saturating_sub(1)];
                self.exact[axis][len..][..F::LINE].fill(last);
            }
        }
        for part in 0..self.shape.charges() {
            self.planes[3 + part][len..][..F::LINE].fill(F::zero());
        }
        self.clear_sums();
    }

    pub fn clear_sums(&mut self) {
        let (first, padded) = (3 + self.shape.charges(), self.len.next_multiple_of(F::LINE));
        (first..self.planes.rows()).for_each(|plane| self.planes[plane][..padded].fill(F::zero()));
    }

    pub fn charges_mut(&mut self, part: usize) -> &mut [F] {
        &mut self.planes[3 + part][..self.len]
    }

    pub fn sums(&self, part: usize) -> &[F] {
        &self.planes[3 + self.shape.charges() + part][..self.len]
    }

    /// Writes the potentials as one row: all their first components, then the rest.
    pub fn copy_potentials(&self, row: &mut [F]) {
        for part in 0..self.shape.form.components() {
            row[part * self.len..][..self.len].copy_from_slice(self.sums(part));
        }
    }

    /// Adds one part of the sums, from the point `first` on, to `totals` in true units.
    pub fn add_sums(&self, part: usize, first: usize, totals: &mut [f64], frame: &Frame, isa: Isa) {
        let is_gradient = part >= self.shape.form.components();
        let gain = if is_gradient { frame.gain * frame.scale } else { frame.gain };
        let sums = &self.sums(part)[first..][..totals.len()];
        with_simd!(isa, _simd => for (total, sum) in totals.iter_mut().zip(sums) {
            *total += gain * sum.real();
        });
    }
}

#[inline(always)]
fn convert<S: Simd, F: Float>(simd: S, from: &[f64], to: &mut [F], origin: f64, scale: f64) {
    let lanes = Lanes::<S, F>::LEN;
    for (from, to) in from.chunks_exact(lanes).zip(to.chunks_exact_mut(lanes)) {
        Lanes::<S, F>::from_wide(simd, from, origin, scale).store(to);
    }
}

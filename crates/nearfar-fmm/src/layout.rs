//! The points in the tree's order, and the way of numbers into that order and back.

use std::ops::Range;

use nearfar_core::random::mix;
use nearfar_core::threads::{Disjoint, ranges};
use nearfar_core::{Comm, Error, Result, Scalar, Threads, memory};
use nearfar_dist::Cuts;

use crate::kernel::Form;
use crate::pairs::{CHUNK, Cloud, Shape};
use crate::tree::Span;

/// The targets at which every result is compared with a direct sum.
const SAMPLES: usize = 32;

/// The real numbers in a caller's array.
#[derive(Clone, Copy)]
pub enum Numbers<'a> {
    Single(&'a [f32]),
    Double(&'a [f64]),
}

impl<'a> Numbers<'a> {
    pub fn new<T: Scalar>(values: &'a [T]) -> Self {
        match T::EPSILON > f64::EPSILON {
            true => Self::Single(bytemuck::cast_slice(values)),
            false => Self::Double(bytemuck::cast_slice(values)),
        }
    }

    #[inline]
    pub fn at(self, index: usize) -> f64 {
        match self {
            Self::Single(values) => values[index].into(),
            Self::Double(values) => values[index],
        }
    }

    /// The largest magnitude among the `each` numbers of these sources, which must all be finite.
    pub fn largest(
        self,
        name: &str,
        Range { start: first, end }: Range<usize>,
        each: usize,
        threads: Threads,
    ) -> Result<f64> {
        let points = end - first;
        // Magnitudes sort as their bits do, with NaN last.
        let parts = threads.map(ranges(points * each, CHUNK), |range| {
            range.map(|index| self.at(index).abs().to_bits()).max()
        });
        let largest = f64::from_bits(parts.into_iter().flatten().max().unwrap_or(0));
        if largest.is_finite() {
            return Ok(largest);
        }
        let index = (0..points * each).find(|&index| !self.at(index).is_finite()).unwrap_or(0);
        let (source, value) = (first + index / each, self.at(index));
        Err(Error::Invalid(format!(
            "the {name} of source {source} (counting from 0) is {value}; it must be finite"
        )))
    }
}

pub struct Layout {
    /// The sources, then any other targets, with the caller's index of each point.
    sides: Vec<(Cloud, Vec<u32>)>,
    pub samples: Cloud,
    /// The place of each sample, unless another rank has it.
    sample_places: Vec<Option<usize>>,
    /// The targets on all ranks.
    all_targets: usize,
    comm: Comm,
    pub extent: f64,
    threads: Threads,
}

impl Layout {
    /// The samples are drawn from the `own` runs of targets, on all ranks.
    pub fn new(
        comm: &Comm,
        clouds: &[&[[f64; 3]]],
        orders: Vec<Vec<u32>>,
        own: &[Span],
        extent: f64,
        threads: Threads,
    ) -> Result<Self> {
        let sides = clouds
            .iter()
            .zip(orders)
            .map(|(points, order)| Ok((Cloud::ordered(points, &order, threads)?, order)));
        let sides = sides.collect::<Result<Vec<_>>>()?;
        let targets = &sides[sides.len() - 1].0;
        let cuts = Cuts::of(comm, own.iter().map(|span| span.targets.len()).sum())?;
        let (all_targets, first) = (cuts.total(), cuts.range(comm.rank()).start);
        let place = |sample: usize| {
            let stratum = (all_targets / SAMPLES).max(1);
            let number = sample * all_targets / SAMPLES + mix(sample as u64) as usize % stratum;
            own.iter().flat_map(|span| span.targets.clone()).nth(number.checked_sub(first)?)
        };
        let sample_places =
            Vec::from_iter((0..if all_targets > 0 { SAMPLES } else { 0 }).map(place));
        let samples = Vec::from_iter(sample_places.iter().flatten().map(|&at| targets.point(at)));
        let (samples, comm) =
            (Cloud::new(&comm.all_gather_lists(&samples)?.concat()), comm.clone());
        Ok(Self { sides, samples, sample_places, all_targets, comm, extent, threads })
    }

    /// The sources, or any other targets, in the order in which they were given.
    pub fn unsorted(&self, side: usize) -> Vec<[f64; 3]> {
        let (cloud, order) = &self.sides[side];
        let mut points = vec![[0.0; 3]; order.len()];
        order.iter().enumerate().for_each(|(at, &index)| points[index as usize] = cloud.point(at));
        points
    }

    pub fn sources(&self) -> &Cloud {
        &self.sides[0].0
    }

    pub fn targets(&self) -> &Cloud {
        &self.sides[self.sides.len() - 1].0
    }

    /// Sorts the charges into `planes`, divided by the power of two that it returns, so that any
    /// size of charge fits `f32`.
    pub fn load(
        &self,
        shape: Shape,
        charges: Numbers,
        dipoles: Option<Numbers>,
        planes: &mut Vec<f64>,
    ) -> Result<f64> {
        let ((cloud, order), components) = (&self.sides[0], shape.form.components());
        let mut largest = charges.largest("charge", 0..cloud.len(), components, self.threads)?;
        if let Some(dipoles) = dipoles {
            let length = if self.extent > 0.0 { self.extent } else { 1.0 };
            largest =
                largest.max(dipoles.largest("dipole", 0..cloud.len(), 3, self.threads)? / length);
        }
        let scale = self.comm.largest(largest)?.log2().floor().clamp(-1000.0, 1000.0).exp2();
        fit(planes, shape.charges() * cloud.stride())?;
        for (part, plane) in planes.chunks_mut(cloud.stride()).enumerate() {
            let (numbers, each, offset) = match dipoles {
                Some(dipoles) if part >= components => (dipoles, 3, part - components),
                _ => (charges, components, part),
            };
            // The loops take the conjugates of complex charges.
            let factor = if shape.form == Form::Complex && part == 1 { -1.0 } else { 1.0 } / scale;
            self.threads.for_chunks(&mut plane[..cloud.len()], CHUNK, |start, chunk| {
                for (slot, &index) in chunk.iter_mut().zip(&order[start..]) {
                    *slot = factor * numbers.at(index as usize * each + offset);
                }
            });
        }
        Ok(scale)
    }

    /// Writes some planes of sums, times `factor`, in the caller's order with a point's together.
    /// Returns whether all are finite.
    pub fn unload<F: Scalar>(&self, planes: &[f64], factor: f64, result: &mut [F]) -> bool {
        let order = &self.sides[self.sides.len() - 1].1;
        let (each, result) = (planes.len() / order.len().max(1), Disjoint::new(result));
        let parts = self.threads.map(ranges(order.len(), CHUNK), |places| {
            let mut is_finite = true;
            for place in places {
                let first = order[place] as usize * each;
                // SAFETY: the order names each target once.
                let slots = unsafe { result.part(first..first + each) };
                for (part, slot) in slots.iter_mut().enumerate() {
                    *slot = F::from_real(factor * planes[part * order.len() + place]);
                    is_finite &= slot.is_finite();
                }
            }
            is_finite
        });
        parts.into_iter().all(|is_finite| is_finite)
    }

    /// The root mean squares of the error at the samples, and of the sums at all the targets.
    /// `exact` is this rank's share of the direct sums at the samples.
    pub fn error_and_size(&self, planes: &[f64], exact: &[f64]) -> Result<(f64, f64)> {
        let (targets, samples) = (self.targets().len(), self.sample_places.len());
        let found = (0..exact.len()).map(|at| {
            self.sample_places[at % samples]
                .map_or(0.0, |place| planes[at / samples * targets + place])
        });
        let mut both = Vec::from_iter(found.chain(exact.iter().copied()));
        self.comm.sum(&mut both)?;
        let (found, exact) = both.split_at(exact.len());
        let error = found
            .iter()
            .zip(exact)
            .fold(0.0, |norm: f64, (found, exact)| norm.hypot(found - exact));
        // Squares are taken in the unit of the samples, so that they neither overflow nor vanish.
        let unit = exact.iter().fold(error, |norm, &value| norm.hypot(value)).max(1e-300).recip();
        let squares = self.threads.map(planes.chunks(CHUNK), |chunk| {
            chunk.iter().map(|value| (value * unit).powi(2)).sum::<f64>()
        });
        let mut total = [squares.iter().sum::<f64>()];
        self.comm.sum(&mut total)?;
        let size = (total[0] / self.all_targets as f64).sqrt() / unit;
        let has_overflowed =
            !size.is_finite() && self.comm.any(planes.iter().any(|value| !value.is_finite()))?;
        Ok(if has_overflowed {
            (f64::INFINITY, 0.0)
        } else {
            (error / (SAMPLES as f64).sqrt(), size)
        })
    }
}

/// Gives `values` this length, keeping its memory if it has it already.
pub fn fit(values: &mut Vec<f64>, len: usize) -> Result<()> {
    if values.len() != len {
        *values = Vec::new();
        *values = memory::zeroed(len)?;
    }
    Ok(())
}

//! Direct sums on the CPU.

use std::ops::Range;

use nearfar_core::Isa;
use nearfar_tasks::Shared;

use crate::accuracy::Arithmetic;
use crate::kernel::AnyKernel;
use crate::lanes::Float;
use crate::pairs::{Cloud, Flow, Frame, Interaction, Points, Shape};
use crate::plan::Job;

/// The most points of a stream, which should stay in the first-level cache. A tile is no longer.
const STREAM: usize = 1024;

/// The points, what they carry, and how to sum over them.
#[derive(Clone, Copy)]
pub struct Particles<'a> {
    pub kernel: &'a AnyKernel,
    pub shape: Shape,
    pub isa: Isa,
    pub arithmetic: Arithmetic,
    pub sources: &'a Cloud,
    /// The same reference as `sources` if the sources are the targets.
    pub targets: &'a Cloud,
    pub charges: &'a [f64],
    /// An array for each number of a target.
    pub sums: &'a Shared<'a, f64>,
}

#[derive(Default)]
pub struct Sides<F: Float> {
    pub tile: Points<F>,
    pub stream: Points<F>,
    /// Which points the stream holds.
    held: Vec<Range<usize>>,
}

impl Particles<'_> {
    /// Sums the pairs of one leaf. The task must have declared the sums that the job adds to.
    pub fn sum_job<F: Float>(&self, job: &Job, sides: &mut Sides<F>) {
        let (frame, close_squared) = self.arithmetic.near_frame(self.kernel, job);
        let how = |flow| Interaction {
            close_squared,
            ..Interaction::apart(self.isa, flow, self.arithmetic.refined)
        };
        let sources = || job.partners.iter().map(|span| span.sources.clone());
        let inner =
            |first: usize| job.has_inner_pairs.then_some(first..job.own.sources.end).into_iter();
        if job.is_mutual && std::ptr::eq(self.sources, self.targets) {
            let how = Interaction { starts_with_tile: job.has_inner_pairs, ..how(Flow::Both) };
            for tile in tiles(&job.own.sources) {
                self.sweep(
                    sides,
                    &frame,
                    how,
                    tile.clone(),
                    &mut inner(tile.start).chain(sources()),
                );
            }
            return;
        }
        for tile in tiles(&job.own.targets) {
            self.sweep(sides, &frame, how(Flow::ToTile), tile, &mut job.sources());
        }
        for tile in tiles(&job.own.sources).filter(|_| job.is_mutual) {
            let mut targets = job.partners.iter().map(|span| span.targets.clone());
            self.sweep(sides, &frame, how(Flow::ToStream), tile, &mut targets);
        }
    }

    /// Packs the ranges into streams, so that small leaves still fill the vectors.
    fn sweep<F: Float>(
        &self,
        sides: &mut Sides<F>,
        frame: &Frame,
        mut how: Interaction,
        tile: Range<usize>,
        ranges: &mut dyn Iterator<Item = Range<usize>>,
    ) {
        let mut ranges = ranges.filter(|range| !range.is_empty());
        let Some(mut rest) = ranges.next() else { return };
        self.load(&mut sides.tile, tile.clone(), how.flow != Flow::ToTile, frame);
        let (cloud, charges) = self.side(how.flow != Flow::ToStream);
        while !rest.is_empty() {
            sides.stream.reset(self.shape, STREAM);
            sides.held.clear();
            while !rest.is_empty() && sides.stream.len() < STREAM {
                let piece = rest.start..rest.end.min(rest.start + STREAM - sides.stream.len());
                rest = if piece.end < rest.end {
                    piece.end..rest.end
                } else {
                    ranges.next().unwrap_or_default()
                };
                sides.stream.push(cloud, charges, piece.clone(), frame, self.isa);
                sides.held.push(piece);
            }
            sides.stream.close();
            F::interact(self.kernel, &mut sides.tile, &mut sides.stream, &how);
            how.starts_with_tile = false;
            if how.flow != Flow::ToTile {
                self.unload(&sides.stream, &sides.held, frame);
            }
        }
        if how.flow != Flow::ToStream {
            self.unload(&sides.tile, &[tile], frame);
        }
    }

    fn side(&self, as_sources: bool) -> (&Cloud, Option<&[f64]>) {
        if as_sources { (self.sources, Some(self.charges)) } else { (self.targets, None) }
    }

    pub fn load<F: Float>(
        &self,
        points: &mut Points<F>,
        range: Range<usize>,
        as_sources: bool,
        frame: &Frame,
    ) {
        let (cloud, charges) = self.side(as_sources);
        points.reset(self.shape, range.len());
        points.push(cloud, charges, range, frame, self.isa);
        points.close();
    }

    /// Adds the sums of `points` to the targets that they stand for.
    pub fn unload<F: Float>(&self, points: &Points<F>, targets: &[Range<usize>], frame: &Frame) {
        for part in 0..self.shape.sums() {
            let (plane, mut first) = (part * self.targets.len(), 0);
            for range in targets {
                // SAFETY: the plan declares the sums of every target that a task reaches.
                let totals = unsafe { self.sums.write(plane + range.start..plane + range.end) };
                points.add_sums(part, first, totals, frame, self.isa);
                first += range.len();
            }
        }
    }
}

/// A range in pieces that are short enough for a tile.
pub fn tiles(range: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
    let end = range.end;
    range.clone().step_by(STREAM).map(move |start| start..end.min(start + STREAM))
}

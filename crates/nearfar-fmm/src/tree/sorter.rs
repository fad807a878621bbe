//! Sorts the points of many boxes into their octants, in parallel.
//!
//! Points are compared with the centres themselves. Morton keys would limit the depth, and round.

use std::ops::Range;

use nearfar_core::threads::{Disjoint, ranges};
use nearfar_core::{Result, Threads, memory};

use super::Span;
use crate::pairs::CHUNK;

/// One for the sources, and one for any other targets.
pub struct Sorters<'a>(Vec<Sorter<'a>>);

/// What [`Sorters::count`] found.
pub struct Tallies(Vec<Tally>);

impl<'a> Sorters<'a> {
    pub fn new(clouds: &[&'a [[f64; 3]]], threads: Threads) -> Result<Self> {
        clouds.iter().map(|points| Sorter::new(points, threads)).collect::<Result<_>>().map(Self)
    }

    /// All the points.
    pub fn span(&self) -> Span {
        let [sources, targets] = [0, self.0.len() - 1].map(|side| 0..self.0[side].order.len());
        Span { sources, targets }
    }

    /// The sources of a span, and then any other targets.
    pub fn points_in(&self, span: &Span) -> impl Iterator<Item = [f64; 3]> {
        self.0.iter().zip(span.sides()).flat_map(|(sorter, range)| {
            sorter.order[range].iter().map(|&index| sorter.points[index as usize])
        })
    }

    /// Counts the points in the octants of boxes, which must come in order, with their centres.
    pub fn count<'b>(
        &mut self,
        boxes: impl Iterator<Item = (&'b Span, [f64; 3])> + Clone,
    ) -> Tallies {
        let count = |(side, sorter): (usize, &mut Sorter)| {
            sorter.count(boxes.clone().map(|(span, centre)| (span.sides()[side].clone(), centre)))
        };
        Tallies(self.0.iter_mut().enumerate().map(count).collect())
    }

    /// Sorts those of the boxes last counted that are split. Points keep their order in an octant.
    pub fn sort(&mut self, tallies: Tallies, is_split: &[bool]) {
        self.0.iter_mut().zip(tallies.0).for_each(|(sorter, tally)| sorter.sort(tally, is_split));
    }

    /// The order of each cloud.
    pub fn into_orders(self) -> Vec<Vec<u32>> {
        self.0.into_iter().map(|sorter| sorter.order).collect()
    }
}

impl Tallies {
    /// The sources and the targets in each octant of a box, by its place among those counted.
    pub fn of(&self, place: usize) -> [[usize; 8]; 2] {
        [0, self.0.len() - 1].map(|side| self.0[side].totals[place])
    }
}

struct Sorter<'a> {
    points: &'a [[f64; 3]],
    order: Vec<u32>,
    spare: Vec<u32>,
    octants: Vec<u8>,
    threads: Threads,
}

/// How many points each octant of each box has.
struct Tally {
    totals: Vec<[usize; 8]>,
    starts: Vec<usize>,
    pieces: Vec<Piece>,
}

/// Part of one box's points.
struct Piece {
    owner: usize,
    range: Range<usize>,
    counts: [usize; 8],
}

impl<'a> Sorter<'a> {
    fn new(points: &'a [[f64; 3]], threads: Threads) -> Result<Self> {
        let mut order = memory::zeroed(points.len())?;
        threads.for_chunks(&mut order, CHUNK, |start, chunk| {
            chunk.iter_mut().zip(start..).for_each(|(slot, index)| *slot = index as u32);
        });
        let (spare, octants) = (memory::zeroed(points.len())?, memory::zeroed(points.len())?);
        Ok(Self { points, order, spare, octants, threads })
    }

    fn count(&mut self, boxes: impl Iterator<Item = (Range<usize>, [f64; 3])>) -> Tally {
        let (mut starts, mut work, mut rest, mut done) =
            (Vec::new(), Vec::new(), &mut self.octants[..], 0);
        for (owner, (whole, centre)) in boxes.enumerate() {
            starts.push(whole.start);
            for part in ranges(whole.len(), CHUNK) {
                let range = whole.start + part.start..whole.start + part.end;
                let (taken, left) = rest.split_at_mut(range.end - done);
                work.push((owner, range.clone(), centre, &mut taken[range.start - done..]));
                (rest, done) = (left, range.end);
            }
        }
        let pieces = self.threads.map(work, |(owner, range, [cx, cy, cz], octants)| {
            for (octant, &index) in octants.iter_mut().zip(&self.order[range.clone()]) {
                let [x, y, z] = self.points[index as usize];
                *octant = u8::from(x >= cx) | u8::from(y >= cy) << 1 | u8::from(z >= cz) << 2;
            }
            let mut counts = [0; 8];
            octants.iter().for_each(|&octant| counts[usize::from(octant & 7)] += 1);
            Piece { owner, range, counts }
        });
        let mut totals = vec![[0; 8]; starts.len()];
        for piece in &pieces {
            totals[piece.owner]
                .iter_mut()
                .zip(piece.counts)
                .for_each(|(total, count)| *total += count);
        }
        Tally { totals, starts, pieces }
    }

    fn sort(&mut self, tally: Tally, is_split: &[bool]) {
        let mut next =
            Vec::from_iter(tally.totals.iter().zip(tally.starts).map(|(totals, mut end)| {
                totals.map(|total| {
                    end += total;
                    end - total
                })
            }));
        let pieces = tally.pieces.iter().filter(|piece| is_split[piece.owner]);
        let work = Vec::from_iter(pieces.map(|piece| {
            let places = next[piece.owner];
            next[piece.owner] = std::array::from_fn(|octant| places[octant] + piece.counts[octant]);
            (piece.range.clone(), places)
        }));
        let spare = Disjoint::new(&mut self.spare);
        self.threads.run(work.len(), |piece| {
            let (range, mut places) = work[piece].clone();
            for (&index, &octant) in self.order[range.clone()].iter().zip(&self.octants[range]) {
                let place = &mut places[usize::from(octant & 7)];
                // SAFETY: the counts give each point a place of its own.
                unsafe { spare.part(*place..*place + 1)[0] = index };
                *place += 1;
            }
        });
        let order = Disjoint::new(&mut self.order);
        self.threads.run(work.len(), |piece| {
            let range = &work[piece].0;
            // SAFETY: the pieces do not overlap.
            unsafe { order.part(range.clone()) }.copy_from_slice(&self.spare[range.clone()]);
        });
    }
}

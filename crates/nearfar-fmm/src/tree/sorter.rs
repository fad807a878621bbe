//! Sorts the points of many boxes into their octants, in parallel.
//!
//! Points are compared with the centres themselves. Morton keys would limit the depth, and round.

use std::ops::Range;

use nearfar_core::threads::{Disjoint, ranges};
use nearfar_core::{Result, Threads, memory};

use crate::pairs::CHUNK;

pub struct Sorter<'a> {
    points: &'a [[f64; 3]],
    pub order: Vec<u32>,
    spare: Vec<u32>,
    octants: Vec<u8>,
    threads: Threads,
}

/// How many points each octant of each box has.
pub struct Tally {
    pub totals: Vec<[usize; 8]>,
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
    pub fn new(points: &'a [[f64; 3]], threads: Threads) -> Result<Self> {
        let mut order = memory::zeroed(points.len())?;
        threads.for_chunks(&mut order, CHUNK, |start, chunk| {
            chunk.iter_mut().zip(start..).for_each(|(slot, index)| *slot = index as u32);
        });
        let (spare, octants) = (memory::zeroed(points.len())?, memory::zeroed(points.len())?);
        Ok(Self { points, order, spare, octants, threads })
    }

    pub fn points_in(&self, range: Range<usize>) -> impl Iterator<Item = [f64; 3]> {
        self.order[range].iter().map(|&index| self.points[index as usize])
    }

    /// Counts the boxes, each a range of points and a centre. They must come in order.
    pub fn count(&mut self, boxes: impl Iterator<Item = (Range<usize>, [f64; 3])>) -> Tally {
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

    /// Sorts those of the boxes last counted that are split. Points keep their order in an octant.
    pub fn sort(&mut self, tally: Tally, is_split: &[bool]) {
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

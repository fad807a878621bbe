//! Row-by-row elimination of one node of the dissection. Rows and columns are in its order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use nearfar_core::{Error, Result, Scalar};
use nearfar_sparse::CsrRef;

use super::{Part, Triangle};

/// A pivot within this many roundings of its diagonal entry is taken for 0.
const PIVOT_ROUNDINGS: f64 = 16.0;
/// With a threshold, a smaller pivot of the equilibrated matrix is raised to this.
const LEAST_PIVOT: f64 = 1e-6;
/// With a threshold, each half of a row may gain this many times the mean length of a row.
const FILL: usize = 2;

/// What all nodes share.
pub(super) struct Factoriser<'a, T> {
    /// The matrix, in its own numbering.
    pub a: CsrRef<'a, T>,
    pub order: &'a [u32],
    /// The inverse of `order`.
    pub places: &'a [u32],
    /// The threshold, and the equilibration that entries are compared with it under.
    pub threshold: Option<(f64, [Vec<f64>; 2])>,
    pub keep_definite: bool,
    /// The share by which the diagonal is enlarged.
    pub shift: f64,
}

/// The row that is being eliminated.
struct Row<T> {
    /// The diagonal entry is first.
    entries: Vec<(u32, T)>,
    /// For each column, its place in `entries` plus 1, or 0. Only the pages in use take memory.
    slots: Vec<u32>,
    /// Columns left of the diagonal that are still to be eliminated.
    pending: BinaryHeap<Reverse<u32>>,
}

impl<T: Scalar> Row<T> {
    #[inline]
    fn push(&mut self, column: u32, value: T) {
        self.entries.push((column, value));
        self.slots[column as usize] = self.entries.len() as u32;
        if column < self.entries[0].0 {
            self.pending.push(Reverse(column));
        }
    }

    /// Subtracts `factor` times a row of U, with or without fill.
    #[inline]
    fn subtract(&mut self, factor: T, (columns, values): (&[u32], &[T]), may_fill: bool) {
        for (&column, &value) in columns.iter().zip(values) {
            match self.slots[column as usize] {
                0 if may_fill => self.push(column, -factor * value),
                0 => {}
                slot => self.entries[slot as usize - 1].1 -= factor * value,
            }
        }
    }
}

impl<T: Scalar> Factoriser<'_, T> {
    /// Factorises `rows`, given the parts of all earlier stages.
    pub fn part(&self, rows: Range<usize>, done: &[Part<T>]) -> Result<Part<T>> {
        let entries = self.order[rows.clone()].iter().map(|&row| self.a.row(row as usize).0.len());
        let mut part = Part::with_room(rows.clone(), entries.sum::<usize>() / 2);
        let slots = vec![0; self.a.rows()];
        let mut row = Row { entries: Vec::new(), slots, pending: BinaryHeap::new() };
        let (mut lower, mut upper) = (Vec::new(), Vec::new());
        for index in rows.clone() {
            let diagonal = self.load(index, &mut row);
            while let Some(Reverse(column)) = row.pending.pop() {
                let (column, value) = row.entries[row.slots[column as usize] as usize - 1];
                if self.is_kept(index, (column, value)) {
                    let source = match column as usize {
                        own if own >= rows.start => &part,
                        earlier => &done[done.partition_point(|part| part.rows.end <= earlier)],
                    };
                    let at = column as usize - source.rows.start;
                    lower.push((column, value * source.inverse_pivots[at]));
                    row.subtract(value, source.upper.row(at), self.threshold.is_some());
                }
            }
            row.entries.iter().for_each(|&(column, _)| row.slots[column as usize] = 0);

            let broken = || Error::ZeroPivot { row: self.order[index] as usize };
            let inverse =
                self.pivot(index, row.entries[0].1, diagonal).ok_or_else(broken)?.reciprocal();
            let kept = row
                .entries
                .iter()
                .filter(|&&entry| entry.0 as usize > index && self.is_kept(index, entry));
            upper.extend(kept.map(|&(column, value)| (column, value * inverse)));
            if !inverse.is_finite() || lower.iter().chain(&upper).any(|entry| !entry.1.is_finite())
            {
                return Err(broken());
            }
            self.store(index, &mut lower, 0, &mut part.lower);
            self.store(index, &mut upper, 1, &mut part.upper);
            part.inverse_pivots.push(inverse);
        }
        Ok(part)
    }

    /// Starts on a row, and returns its diagonal entry.
    fn load(&self, index: usize, row: &mut Row<T>) -> T {
        row.entries.clear();
        row.push(index as u32, T::zero());
        for (column, value) in self.a.entries(self.order[index] as usize) {
            match self.places[column] {
                own if own as usize == index => row.entries[0].1 = value.scaled(1.0 + self.shift),
                column => row.push(column, value),
            }
        }
        row.entries[0].1
    }

    /// The factor that equilibrates a row (`side` 0) or a column (`side` 1).
    #[inline]
    fn scale(&self, side: usize, index: usize) -> f64 {
        self.threshold.as_ref().map_or(1.0, |(_, scales)| scales[side][index])
    }

    #[inline]
    fn is_kept(&self, row: usize, (column, value): (u32, T)) -> bool {
        self.threshold.as_ref().is_none_or(|&(threshold, _)| {
            let size = value.modulus() * self.scale(0, row) * self.scale(1, column as usize);
            size > threshold || size.is_nan()
        })
    }

    /// The pivot to divide by, unless the factorisation has broken down.
    fn pivot(&self, index: usize, pivot: T, diagonal: T) -> Option<T> {
        let noise = PIVOT_ROUNDINGS * T::EPSILON * diagonal.modulus();
        if self.keep_definite && !diagonal.is_zero() {
            return (pivot.real() * diagonal.real().signum() > noise).then_some(pivot);
        }
        if self.threshold.is_none() {
            return (pivot.modulus() > noise).then_some(pivot);
        }
        let least = LEAST_PIVOT / self.scale(0, index) / self.scale(1, index);
        Some(if pivot.modulus() < least {
            T::from_real(least.copysign(pivot.real()))
        } else {
            pivot
        })
    }

    /// Moves a row of L (`side` 0) or of U (`side` 1) into its triangle, without its smallest
    /// entries if it has too many.
    fn store(
        &self,
        index: usize,
        entries: &mut Vec<(u32, T)>,
        side: usize,
        into: &mut Triangle<T>,
    ) {
        let own = self.a.row(self.order[index] as usize).0.len();
        if self.threshold.is_some() && entries.len() > own {
            let most = own + FILL * self.a.nnz().div_ceil(self.a.rows());
            let size = |&(column, value): &(u32, T)| match side {
                0 => value.modulus() / self.scale(0, column as usize),
                _ => value.modulus() * self.scale(1, column as usize),
            };
            if entries.len() > most {
                entries.select_nth_unstable_by(most, |a, b| size(b).total_cmp(&size(a)));
                entries.truncate(most);
            }
        }
        into.push_row(entries.drain(..));
    }
}

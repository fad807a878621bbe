//! Which rank owns which indices.

use std::ops::Range;

use nearfar_core::{Comm, Result};

/// Consecutive ranges of indices, one for each rank. Any may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cuts(Vec<usize>);

impl Cuts {
    /// The ranges, when this rank owns `len` indices.
    pub fn of(comm: &Comm, len: usize) -> Result<Self> {
        comm.all_gather(len).map(Self::from_lengths)
    }

    /// Ranges of these lengths.
    pub fn from_lengths(lengths: impl IntoIterator<Item = usize>) -> Self {
        let ends =
            lengths.into_iter().scan(0, |end, len| Some(*end + len).inspect(|&to| *end = to));
        Self([0].into_iter().chain(ends).collect())
    }

    /// About equal ranges, which start on multiples of `step`.
    pub fn even(total: usize, ranks: usize, step: usize) -> Self {
        let start = |rank: usize| (total / step * rank).div_ceil(ranks) * step;
        Self((0..ranks).map(start).chain([total]).collect())
    }

    /// The number of indices.
    pub fn total(&self) -> usize {
        self.0[self.0.len() - 1]
    }

    /// The indices of a rank.
    pub fn range(&self, rank: usize) -> Range<usize> {
        self.0[rank]..self.0[rank + 1]
    }

    /// The number of indices of each rank.
    pub fn lengths(&self) -> impl ExactSizeIterator<Item = usize> {
        self.0.windows(2).map(|pair| pair[1] - pair[0])
    }

    /// The rank that owns an index.
    #[inline]
    pub fn owner(&self, index: usize) -> usize {
        self.0.partition_point(|&start| start <= index) - 1
    }

    /// The ranges of `factor` indices for each of these.
    pub fn times(&self, factor: usize) -> Self {
        Self(self.0.iter().map(|cut| cut * factor).collect())
    }

    /// The ranges of whole nodes of `block` indices, on which they must start.
    pub fn in_nodes(&self, block: usize) -> Self {
        Self(self.0.iter().map(|cut| cut / block).collect())
    }

    /// Hands the indices of neighbouring ranks to the first of them, until the ranks that have any
    /// have `least` on average, or one has all.
    pub fn gathered(&self, least: usize) -> Self {
        let ranks = self.0.len() - 1;
        let group = ranks.div_ceil((self.total() / least).max(1)).next_power_of_two();
        Self((0..=ranks).map(|rank| self.0[rank.next_multiple_of(group).min(ranks)]).collect())
    }
}

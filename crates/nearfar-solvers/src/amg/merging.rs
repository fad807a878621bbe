//! The simplest coarsening: each coarse unknown is the sum of some fine ones.

use std::ops::Range;

use nearfar_core::{Result, Scalar, Threads};
use nearfar_sparse::{Csr, Entries};

use super::aggregates::NONE;

/// Unknowns in one batch of the sort by target.
const BATCH: usize = 1 << 15;

/// A prolongator of zeros and ones, with at most one entry in a row.
pub struct Merging {
    /// The coarse unknown of each fine one, or `u32::MAX` for none.
    pub(crate) targets: Vec<u32>,
    /// The transpose: the fine unknowns of each coarse one.
    pub(crate) members: Csr<f32>,
    /// The unknowns of each level that this rank owns. The others are ghosts.
    pub(crate) fine: Range<usize>,
    pub(crate) coarse: Range<usize>,
}

struct Targets<'a>(&'a [u32]);

impl Entries<f32> for Targets<'_> {
    fn batches(&self) -> usize {
        self.0.len().div_ceil(BATCH)
    }

    fn visit(&self, batch: usize, mut emit: impl FnMut(u32, u32, f32)) {
        let all = self.0[batch * BATCH..].iter().take(BATCH).zip((batch * BATCH) as u32..);
        all.filter(|(target, _)| **target != NONE)
            .for_each(|(&target, fine)| emit(target, fine, 1.0));
    }
}

/// The items that have each of `count` targets.
pub(super) fn members(targets: &[u32], count: usize, threads: Threads) -> Result<Csr<f32>> {
    Csr::assemble((count, targets.len()), &Targets(targets), threads)
}

impl Merging {
    /// The own fine unknowns of each own coarse one.
    pub(crate) fn own_members<T: Scalar>(&self, threads: Threads) -> Result<Csr<T>> {
        let own = |row: usize| {
            let members = self.members.view().row(self.coarse.start + row).0.iter();
            members.filter(|&&member| self.fine.contains(&(member as usize)))
        };
        let fill = |row, columns: &mut [u32], values: &mut [T]| {
            let first = self.fine.start as u32;
            columns.iter_mut().zip(own(row)).for_each(|(slot, member)| *slot = member - first);
            values.fill(T::one());
        };
        Csr::from_rows((self.coarse.len(), self.fine.len()), threads, |row| own(row).count(), fill)
    }
}

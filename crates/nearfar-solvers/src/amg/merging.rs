//! The simplest coarsening: each coarse unknown is the sum of some fine ones.

use nearfar_core::{Result, Threads};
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

impl Merging {
    pub(super) fn new(targets: Vec<u32>, count: usize, threads: Threads) -> Result<Self> {
        let members = Csr::assemble((count, targets.len()), &Targets(&targets), threads)?;
        Ok(Self { targets, members })
    }
}

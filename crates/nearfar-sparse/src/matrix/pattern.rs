//! Telling whether new values come on the same pattern, without keeping the old one.

use nearfar_core::{Error, Result, Scalar, Threads, random};

use crate::CsrRef;

/// The shape, and a hash of where the entries are.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pattern {
    pub shape: (usize, usize),
    pub nnz: usize,
    hash: u64,
}

impl Pattern {
    pub fn of<T: Scalar>(a: CsrRef<'_, T>, threads: Threads) -> Self {
        // A sum of scrambled (position, value) pairs, which tasks can share in any order.
        let scramble = |position: usize, word: u64| {
            random::mix(word ^ (position as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
        };
        let hash_rows = |rows: std::ops::Range<usize>| {
            let (first, end) = (a.offsets()[rows.start], a.offsets()[rows.end]);
            let (pairs, last) = a.columns()[first..end].as_chunks::<2>();
            let pairs = pairs.iter().map(|&[low, high]| u64::from(high) << 32 | u64::from(low));
            let words = pairs.chain(last.iter().map(|&column| column.into()));
            let columns = words.zip(first..).map(|(word, position)| scramble(position, word));
            let offsets = rows.map(|row| scramble(!row, a.offsets()[row] as u64));
            columns.chain(offsets).fold(0, u64::wrapping_add)
        };
        let hash = threads.map(a.tasks(), hash_rows).into_iter().fold(0, u64::wrapping_add);
        Self { shape: a.shape(), nnz: a.nnz(), hash }
    }

    pub fn check_same(self, new: Self) -> Result<()> {
        let difference = if new.shape != self.shape {
            let ((rows, cols), (old_rows, old_cols)) = (new.shape, self.shape);
            format!("it is {rows} × {cols}, not {old_rows} × {old_cols}")
        } else if new.nnz != self.nnz {
            format!("it has {} entries, not {}", new.nnz, self.nnz)
        } else if new.hash != self.hash {
            "it has as many entries, but in other places".to_owned()
        } else {
            return Ok(());
        };
        Err(Error::PatternChanged(difference))
    }
}

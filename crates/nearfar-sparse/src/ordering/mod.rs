//! New numberings of a square matrix's unknowns.

mod cells;

pub(crate) use cells::order_by_cells;
use nearfar_core::simd::prefetch;
use nearfar_core::{Error, Result, Scalar, Threads, memory};

use crate::{Csr, CsrRef};

/// Entries in one task of a permuted copy.
pub(crate) const COPY_TASK: usize = 4096;

/// A renumbering, from the user's numbers (old) to those of a plan (new).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Permutation {
    old: Vec<u32>,
    new: Vec<u32>,
}

impl Permutation {
    /// `old` lists every old number once, in the new order.
    pub(crate) fn from_order(old: Vec<u32>) -> Result<Self> {
        let mut new = memory::zeroed(old.len())?;
        old.iter().zip(0..).for_each(|(&old, position)| new[old as usize] = position);
        Ok(Self { old, new })
    }

    /// The user's number for the unknown that is now number `new`.
    #[inline]
    pub fn old_index(&self, new: usize) -> usize {
        self.old[new] as usize
    }

    /// The new number of the user's unknown `old`.
    #[inline]
    pub fn new_index(&self, old: usize) -> usize {
        self.new[old] as usize
    }

    /// Copies a vector from the user's numbering to the new one.
    ///
    /// # Panics
    /// If a length is not the permutation's.
    pub fn gather<T: Scalar>(&self, user: &[T], reordered: &mut [T], threads: Threads) {
        copy_by(&self.old, user, reordered, threads);
    }

    /// Copies a vector from the new numbering to the user's.
    ///
    /// # Panics
    /// If a length is not the permutation's.
    pub fn scatter<T: Scalar>(&self, reordered: &[T], user: &mut [T], threads: Threads) {
        copy_by(&self.new, reordered, user, threads);
    }

    /// P A Pᵀ: the matrix in the new numbering.
    pub fn apply_to<T: Scalar>(&self, a: CsrRef<'_, T>, threads: Threads) -> Result<Csr<T>> {
        Error::check_length("a column of the matrix", self.old.len(), a.rows())?;
        Error::check_length("a row of the matrix", self.old.len(), a.cols())?;
        let fill = |row, columns: &mut [u32], values: &mut [T]| {
            // Rows come in no order, so each is asked for well before it is needed.
            if let Some(&ahead) = self.old.get(row + 8) {
                a.prefetch_row(ahead as usize);
            }
            let (old_columns, old_values) = a.row(self.old_index(row));
            columns
                .iter_mut()
                .zip(old_columns)
                .for_each(|(new, &old)| *new = self.new[old as usize]);
            values.copy_from_slice(old_values);
        };
        Csr::from_rows(a.shape(), threads, |row| a.row(self.old_index(row)).0.len(), fill)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.old) + size_of_val(&*self.new)
    }
}

/// Reads at random and writes in order, so that threads share no cache line that they write.
fn copy_by<T: Scalar>(sources: &[u32], from: &[T], into: &mut [T], threads: Threads) {
    assert!(from.len() == sources.len() && into.len() == sources.len());
    threads.for_chunks(into, COPY_TASK, |start, chunk| {
        for (slot, at) in chunk.iter_mut().zip(start..) {
            if let Some(&ahead) = sources.get(at + 64) {
                prefetch(from.as_ptr().wrapping_add(ahead as usize));
            }
            *slot = from[sources[at] as usize];
        }
    });
}

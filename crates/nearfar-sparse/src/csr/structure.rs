//! Facts about a matrix that the planner, the solvers and users ask for.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use nearfar_core::{Scalar, Threads, named_options};

use super::CsrRef;

named_options! {
    /// How a matrix relates to its transpose, entry for entry and stored zeros included.
    pub enum Symmetry as "symmetry" {
        /// In none of the ways below.
        General = "general",
        /// A = Aᵀ.
        Symmetric = "symmetric",
        /// A = Aᴴ, with some entry that is not real.
        Hermitian = "hermitian",
        /// A = −Aᵀ.
        SkewSymmetric = "skew-symmetric",
    }
}

impl Symmetry {
    /// The value across the diagonal from `value`.
    #[inline]
    pub fn mirror<T: Scalar>(self, value: T) -> T {
        match self {
            Self::General | Self::Symmetric => value,
            Self::Hermitian => value.conjugate(),
            Self::SkewSymmetric => -value,
        }
    }
}

/// A summary of where a matrix's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Structure {
    /// The fewest entries in a row.
    pub shortest_row: usize,
    /// The most entries in a row.
    pub longest_row: usize,
    /// Rows with no entries.
    pub empty_rows: usize,
    /// How far below the diagonal entries reach.
    pub lower_bandwidth: usize,
    /// How far above the diagonal entries reach.
    pub upper_bandwidth: usize,
    /// Diagonal entries that are zero or absent.
    pub zero_diagonals: usize,
    /// Stored entries that are zero.
    pub stored_zeros: usize,
}

impl Structure {
    const NO_ROWS: Self = Self {
        shortest_row: usize::MAX,
        longest_row: 0,
        empty_rows: 0,
        lower_bandwidth: 0,
        upper_bandwidth: 0,
        zero_diagonals: 0,
        stored_zeros: 0,
    };

    fn join(self, other: Self) -> Self {
        Self {
            shortest_row: self.shortest_row.min(other.shortest_row),
            longest_row: self.longest_row.max(other.longest_row),
            empty_rows: self.empty_rows + other.empty_rows,
            lower_bandwidth: self.lower_bandwidth.max(other.lower_bandwidth),
            upper_bandwidth: self.upper_bandwidth.max(other.upper_bandwidth),
            zero_diagonals: self.zero_diagonals + other.zero_diagonals,
            stored_zeros: self.stored_zeros + other.stored_zeros,
        }
    }
}

impl<T: Scalar> CsrRef<'_, T> {
    /// Row lengths, bandwidths and zeros.
    pub fn structure(self, threads: Threads) -> Structure {
        let of_row = |row: usize| {
            let (columns, values) = self.row(row);
            let no_diagonal = row < self.cols && self.get(row, row).is_none_or(|v| v.is_zero());
            Structure {
                shortest_row: columns.len(),
                longest_row: columns.len(),
                empty_rows: columns.is_empty().into(),
                lower_bandwidth: columns.first().map_or(0, |&c| row.saturating_sub(c as usize)),
                upper_bandwidth: columns.last().map_or(0, |&c| (c as usize).saturating_sub(row)),
                zero_diagonals: no_diagonal.into(),
                stored_zeros: values.iter().filter(|value| value.is_zero()).count(),
            }
        };
        let of_rows =
            |rows: Range<usize>| rows.map(of_row).fold(Structure::NO_ROWS, Structure::join);
        let all = threads.map(self.tasks(), of_rows).into_iter();
        let all = all.fold(Structure::NO_ROWS, Structure::join);
        Structure { shortest_row: all.shortest_row.min(all.longest_row), ..all }
    }

    /// The first of symmetric, Hermitian and skew-symmetric that holds exactly, if any does.
    pub fn symmetry(self, threads: Threads) -> Symmetry {
        let mut kinds = Symmetry::ALL[1..].iter().copied();
        kinds.find(|&kind| self.has_symmetry(kind, threads)).unwrap_or(Symmetry::General)
    }

    /// Whether every entry has its exact mirror image stored. It ends at the first that has not.
    pub fn has_symmetry(self, kind: Symmetry, threads: Threads) -> bool {
        if kind == Symmetry::General || self.rows() != self.cols {
            return kind == Symmetry::General;
        }
        let failed = AtomicBool::new(false);
        // If each entry on or below the diagonal has a mirror image, and as many lie above it as
        // below, then those above are all mirror images.
        let lower_entries = |rows: Range<usize>| {
            let mut count = 0;
            for row in rows.take_while(|_| !failed.load(Relaxed)) {
                let lower = self.entries(row).take_while(|&(column, _)| column <= row);
                for (place, (column, value)) in lower.enumerate() {
                    // In a stencil, the image is as far from the end of its row as this entry is
                    // from the start.
                    let (columns, values) = self.row(column);
                    let guess = columns.len().wrapping_sub(place + 1);
                    let image = match columns.get(guess) {
                        Some(&found) if found as usize == row => Some(values[guess]),
                        _ => self.get(column, row),
                    };
                    if image != Some(kind.mirror(value)) {
                        failed.store(true, Relaxed);
                    }
                    count += if column == row { 1 } else { 2 };
                }
            }
            count
        };
        let mirrored: usize = threads.map(self.tasks(), lower_entries).iter().sum();
        !failed.into_inner() && mirrored == self.nnz()
    }
}

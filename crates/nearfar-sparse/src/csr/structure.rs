//! Facts about a matrix that the planner, the solvers and users ask for.

use std::hint::select_unpredictable;
use std::ops::Range;

use nearfar_core::{Complex64, Scalar, Threads, named_options, random};

use super::CsrRef;

/// Rows in which mirror images are looked up, before all are checked.
const SAMPLED_ROWS: usize = 64;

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

    /// Whether every entry has its exact mirror image stored.
    ///
    /// Looking each image up would read the matrix at random. Instead, the 64-bit hashes of the
    /// entries must sum to those of their images, which another matrix does by a chance of 2⁻⁶⁴.
    pub fn has_symmetry(self, kind: Symmetry, threads: Threads) -> bool {
        if kind == Symmetry::General || self.rows() != self.cols {
            return kind == Symmetry::General;
        }
        // Most other matrices give themselves away in a few entries.
        let mut sample = (0..self.rows()).step_by(self.rows() / SAMPLED_ROWS + 1);
        let has_image = |row, (column, value)| self.get(column, row) == Some(kind.mirror(value));
        if !sample.all(|row| self.entries(row).take(2).all(|entry| has_image(row, entry))) {
            return false;
        }
        let hash = |low: usize, high: usize, value: T| {
            let Complex64 { re, im } = (value + T::zero()).to_complex();
            let place = ((low as u64) << 32 | high as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let hash = random::mix(place ^ re.to_bits());
            if T::IS_COMPLEX { random::mix(hash ^ im.to_bits()) } else { hash }
        };
        let balance = |rows: Range<usize>| {
            let mut sum = 0u64;
            for row in rows {
                for (column, value) in self.entries(row) {
                    let is_lower = column < row;
                    let upper_value = select_unpredictable(is_lower, kind.mirror(value), value);
                    let hash = hash(row.min(column), row.max(column), upper_value);
                    // A diagonal entry counts only if it is not its own image.
                    let hash = if column == row && kind.mirror(value) == value { 0 } else { hash };
                    sum =
                        sum.wrapping_add(select_unpredictable(is_lower, hash.wrapping_neg(), hash));
                }
            }
            sum
        };
        threads.map(self.tasks(), balance).into_iter().fold(0, u64::wrapping_add) == 0
    }
}

//! Elimination within a band, in the matrix's own order.
//!
//! It needs no ordering and no indices, so on a small or narrow matrix it is done before a sparse
//! factorisation has found its structure.

use faer::sparse::SymbolicSparseColMatRef;
use nearfar_core::simd::{LANES, Pack, Simd};
use nearfar_core::{Isa, Result, Scalar, memory, with_simd};

use crate::Factorisation;
use crate::factors::{REPLACEMENT_PIVOT, Solve, TINY_PIVOT, singular};

/// The band's operations that take about as long as a sparse factorisation spends on an entry of the
/// matrix, at the least: for Cholesky, and for LU.
const OPERATIONS_PER_ENTRY: [f64; 2] = [1000.0, 6000.0];
/// A band is also held to this many places for each entry, unless it fits in cache.
const PLACES_PER_ENTRY: f64 = 8.0;
const CACHED_PLACES: f64 = 5e5;

/// The shape of a band. Entry (i, j) is stored at `i * stride + j`.
#[derive(Clone, Copy)]
pub(crate) struct Band {
    pub kind: Factorisation,
    dimension: usize,
    lower: usize,
    upper: usize,
    stride: usize,
}

impl Band {
    /// The band around these sorted rows, if it is the quicker way to factorise them.
    pub fn if_quicker(offsets: &[usize], columns: &[u32], kind: Factorisation) -> Option<Self> {
        let (dimension, mut lower, mut upper) = (offsets.len() - 1, 0, 0);
        for (row, span) in offsets.windows(2).enumerate().filter(|(_, span)| span[0] < span[1]) {
            lower = lower.max(row.saturating_sub(columns[span[0]] as usize));
            upper = upper.max((columns[span[1] - 1] as usize).saturating_sub(row));
        }
        // Cholesky keeps only the upper half. Row exchanges widen that of LU.
        let (lower, stride, budget) = match kind {
            Factorisation::Cholesky => (upper, upper, OPERATIONS_PER_ENTRY[0]),
            Factorisation::Lu => {
                (lower, (2 * lower + upper).min(dimension), OPERATIONS_PER_ENTRY[1])
            }
        };
        let (band, entries) =
            (Self { kind, dimension, lower, upper, stride }, columns.len() as f64);
        let is_quicker = band.operations() <= budget * entries
            && band.places() <= CACHED_PLACES.max(PLACES_PER_ENTRY * entries);
        is_quicker.then_some(band)
    }

    pub fn places(self) -> f64 {
        self.dimension as f64 * (self.stride + 1) as f64
    }

    /// The multiplications and additions, if no rows are exchanged.
    pub fn operations(self) -> f64 {
        let [n, lower, upper] = [self.dimension, self.lower, self.upper].map(|it| it as f64);
        // The last steps have less to update, down to a third for a full matrix.
        let updates = lower * upper * (n - 2.0 / 3.0 * lower.max(upper));
        if self.kind == Factorisation::Lu { 2.0 * updates } else { updates }
    }

    /// Factorises the matrix whose rows are the columns of `pattern`.
    pub fn factorise<T: Scalar>(
        self,
        pattern: SymbolicSparseColMatRef<'_, u32>,
        values: &[T],
    ) -> Result<Solve> {
        let mut factors = Factors {
            band: self,
            values: memory::zeroed(self.places() as usize)?,
            ends: memory::zeroed(self.dimension)?,
            exchanges: memory::zeroed(self.dimension)?,
        };
        for row in 0..self.dimension {
            let entries = pattern.row_idx_of_col(row).zip(&values[pattern.col_range(row)]);
            factors.ends[row] = row + 1;
            for (column, &value) in entries.filter(|entry| self.is_lu() || entry.0 >= row) {
                factors.values[row * self.stride + column] = value;
                factors.ends[row] = row.max(column) + 1;
            }
        }
        with_simd!(Isa::best(), simd => factors.eliminate(simd))?;
        Ok(Box::new(move |x| factors.solve(bytemuck::cast_slice_mut(x))))
    }

    fn is_lu(self) -> bool {
        self.kind == Factorisation::Lu
    }
}

/// U, with the reciprocals of its diagonal. For LU, each multiplier stands where it made a zero.
struct Factors<T> {
    band: Band,
    values: Vec<T>,
    /// The column from which each row is zero.
    ends: Vec<usize>,
    /// For LU, the row that each step took its pivot from.
    exchanges: Vec<usize>,
}

impl<T: Scalar> Factors<T> {
    /// The row from which column `k` is zero, at step `k`.
    #[inline(always)]
    fn column_end(&self, k: usize) -> usize {
        let Band { dimension, lower, .. } = self.band;
        if self.band.is_lu() { dimension.min(k + lower + 1) } else { self.ends[k] }
    }

    #[inline(always)]
    fn eliminate<S: Simd>(&mut self, simd: S) -> Result<()> {
        let (stride, is_lu) = (self.band.stride, self.band.is_lu());
        for k in 0..self.band.dimension {
            let pivot = if is_lu { self.largest_pivot(k)? } else { self.regular_pivot(k) };
            let (inverse, end) = (pivot.reciprocal(), self.ends[k]);
            self.values[k * stride + k] = inverse;
            for i in k + 1..self.column_end(k) {
                let factor = match is_lu {
                    true => self.values[i * stride + k] * inverse,
                    false => self.values[k * stride + i].conjugate() * inverse,
                };
                if factor.is_zero() {
                    continue;
                }
                if is_lu {
                    self.values[i * stride + k] = factor;
                }
                let first = if is_lu { k + 1 } else { i };
                let (above, row) = self.values.split_at_mut(i * stride + first);
                add_multiple(
                    simd,
                    &mut row[..end - first],
                    -factor,
                    &above[k * stride..][first..end],
                );
                self.ends[i] = self.ends[i].max(end);
            }
        }
        Ok(())
    }

    /// Brings the largest entry of column `k` to the diagonal.
    #[inline(always)]
    fn largest_pivot(&mut self, k: usize) -> Result<T> {
        let (stride, mut best, mut largest) = (self.band.stride, k, 0.0);
        for i in k..self.column_end(k) {
            let size = self.values[i * stride + k].to_complex().l1_norm();
            if size > largest {
                (best, largest) = (i, size);
            }
        }
        if largest == 0.0 {
            return Err(singular());
        }
        self.exchanges[k] = best;
        if best != k {
            let (own, other) = (self.ends[k], self.ends[best]);
            (k..own.max(other)).for_each(|j| self.values.swap(k * stride + j, best * stride + j));
            (self.ends[k], self.ends[best]) = (other, own.max(best + 1));
        }
        Ok(self.values[k * stride + k])
    }

    #[inline(always)]
    fn regular_pivot(&self, k: usize) -> T {
        let pivot = self.values[k * self.band.stride + k].real();
        T::from_real(if pivot.abs() <= TINY_PIVOT {
            REPLACEMENT_PIVOT.copysign(pivot)
        } else {
            pivot
        })
    }

    fn solve(&self, x: &mut [T]) {
        let (stride, values) = (self.band.stride, &self.values);
        let right_of = |k: usize| &values[k * stride..][k + 1..self.ends[k]];
        for k in 0..x.len() {
            if self.band.is_lu() {
                x.swap(k, self.exchanges[k]);
                let known = x[k];
                (k + 1..self.column_end(k)).for_each(|i| x[i] -= values[i * stride + k] * known);
            } else {
                let known = x[k] * values[k * stride + k];
                let terms = x[k + 1..].iter_mut().zip(right_of(k));
                terms.for_each(|(x, value)| *x -= value.conjugate() * known);
            }
        }
        for k in (0..x.len()).rev() {
            let sum: T = right_of(k).iter().zip(&x[k + 1..]).map(|(&value, &x)| value * x).sum();
            x[k] = (x[k] - sum) * values[k * stride + k];
        }
    }
}

#[inline(always)]
fn add_multiple<S: Simd, T: Scalar>(simd: S, row: &mut [T], factor: T, source: &[T]) {
    let ((packs, rest), (source_packs, source_rest)) =
        (row.as_chunks_mut::<LANES>(), source.as_chunks());
    for (pack, source) in packs.iter_mut().zip(source_packs) {
        let (old, source) = (T::Pack::<S>::load(simd, pack), Pack::load(simd, source));
        *pack = old.plus_product(Pack::splat(simd, factor), source).unpack();
    }
    rest.iter_mut().zip(source_rest).for_each(|(entry, &source)| *entry += factor * source);
}

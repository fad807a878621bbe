//! Compressed rows (CSR), with a length for each row in place of an offset.

use std::ops::Range;

use nearfar_core::simd::{LANES, Pack, Simd};
use nearfar_core::threads::split;
use nearfar_core::{Isa, Result, Scalar, Threads, memory, with_simd};

use super::{Emit, Layer, Rounding};
use crate::csr::{accumulate, between};

pub(super) struct Rows<T> {
    /// The first entry of each panel, and then the number of entries.
    starts: Vec<usize>,
    lengths: Vec<u32>,
    /// Each is below the length of x.
    columns: Vec<u32>,
    values: Vec<T>,
}

impl<T: Scalar> Rows<T> {
    /// `copy(row, columns, values)` writes the `length(row)` entries of a row of a valid matrix.
    pub fn build(
        cuts: &[usize],
        threads: Threads,
        length: impl Fn(usize) -> usize + Sync,
        copy: impl Fn(usize, &mut [u32], &mut [T]) + Sync,
    ) -> Result<Self> {
        let mut lengths = memory::zeroed::<u32>(cuts[cuts.len() - 1])?;
        let panels = between(cuts).zip(split(&mut lengths, between(cuts).map(|rows| rows.len())));
        let sizes = threads.map(panels, |(rows, lengths)| {
            lengths.iter_mut().zip(rows).for_each(|(slot, row)| *slot = length(row) as u32);
            lengths.iter().map(|&len| len as usize).sum::<usize>()
        });
        let mut starts = [&[0], &sizes[..]].concat();
        let nnz = accumulate(&mut starts);
        let (mut columns, mut values) = crate::Csr::<T>::allocate(nnz)?;
        let arrays = split(&mut columns, sizes.clone()).into_iter().zip(split(&mut values, sizes));
        threads.map(between(cuts).zip(arrays), |(rows, (columns, values))| {
            let mut at = 0;
            for row in rows {
                let span = at..at + lengths[row] as usize;
                at = span.end;
                copy(row, &mut columns[span.clone()], &mut values[span]);
            }
        });
        Ok(Self { starts, lengths, columns, values })
    }

    pub fn rounded(&self, rounding: Rounding) -> Result<Rows<T::Single>> {
        Ok(Rows {
            starts: self.starts.clone(),
            lengths: self.lengths.clone(),
            columns: self.columns.clone(),
            values: rounding.vec(&self.values)?,
        })
    }

    /// The columns and values of each row of a panel.
    #[inline(always)]
    pub fn rows(&self, panel: usize, rows: Range<usize>) -> impl Iterator<Item = (&[u32], &[T])> {
        let mut at = self.starts[panel];
        self.lengths[rows].iter().map(move |&len| {
            let span = at..at + len as usize;
            at = span.end;
            (&self.columns[span.clone()], &self.values[span])
        })
    }
}

impl<T: Scalar> Layer<T> for Rows<T> {
    fn add_product(&self, isa: Isa, panel: usize, first_row: usize, x: &[T], y: &mut [T]) {
        let rows = self.rows(panel, first_row..first_row + y.len());
        with_simd!(isa, simd => for (y, (columns, values)) in y.iter_mut().zip(rows) {
            // SAFETY: the matrix was valid, and `Storage` checked the length of x.
            *y += unsafe { row_product(simd, columns, values, x) };
        });
    }

    fn visit(&self, panel: usize, rows: Range<usize>, emit: Emit<'_, T>) {
        for (row, (columns, values)) in rows.clone().zip(self.rows(panel, rows)) {
            columns.iter().zip(values).for_each(|(&c, &value)| emit(row, c as usize, value));
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.starts)
            + size_of_val(&*self.lengths)
            + size_of_val(&*self.columns)
            + size_of_val(&*self.values)
    }

    fn to_single(&self, rounding: Rounding) -> Result<Box<dyn Layer<T::Single>>> {
        Ok(Box::new(self.rounded(rounding)?))
    }
}

/// # Safety
/// Every column must be within `x`.
#[inline(always)]
unsafe fn row_product<S: Simd, T: Scalar>(simd: S, columns: &[u32], values: &[T], x: &[T]) -> T {
    // SAFETY: see above.
    let at = |column: u32| unsafe { *x.get_unchecked(column as usize) };
    let mut sum = T::zero();
    let (mut columns, mut values) = (columns, values);
    // Summing the lanes repays itself only on a row of several packs.
    if columns.len() >= 2 * LANES {
        let (column_packs, value_packs);
        ((column_packs, columns), (value_packs, values)) =
            (columns.as_chunks::<LANES>(), values.as_chunks());
        let mut sums = T::Pack::<S>::splat(simd, T::zero());
        for (columns, values) in column_packs.iter().zip(value_packs) {
            let x = super::tiles::gather(simd, |lane| at(columns[lane]));
            sums = sums.plus_product(Pack::load(simd, values), x);
        }
        sum = sums.total();
    }
    columns.iter().zip(values).fold(sum, |sum, (&column, &value)| sum + value * at(column))
}

//! A matrix as a sum of layers, A = D + R + L, each with its own layout and kernel.
//!
//! - D holds whole [diagonals](diagonals), which need no indices.
//! - L holds [very long rows](long_rows), in pieces that threads can share.
//! - R holds the [remainder](remainder): by [rows], by [columns] or in SIMD [tiles].
//!
//! Rows are cut into panels. A panel's part of y is written by one thread, from start to finish,
//! so products need no atomics and repeat bit for bit.
//!
//! Padding is stored as −0, and a stored −0 as +0. That is how `visit` tells them apart.

mod columns;
mod diagonals;
mod long_rows;
mod remainder;
mod rounding;
mod rows;
pub(crate) mod scratch;
mod tiles;

use std::ops::Range;

use columns::Columns;
use diagonals::Diagonals;
pub(crate) use long_rows::LONG_ROW;
use long_rows::LongRows;
use nearfar_core::simd::{LANES, Pack, Simd};
use nearfar_core::threads::cores;
use nearfar_core::{Complex64, Isa, Result, Scalar, Threads, with_simd};
use remainder::Remainder;
pub(crate) use rounding::Rounding;
use rows::Rows;
pub(crate) use tiles::MAX_PANEL_ROWS;
use tiles::Tiles;

use crate::{CsrRef, Symmetry};

/// Panels start on multiples of this: whole blocks of any size, and whole cache lines of y.
pub(crate) const PANEL_STEP: usize = 24;

/// Everything that decides a layout. It holds for any values on the same pattern, as long as
/// they keep the symmetry that it names.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    /// The panels' first rows, and then the number of rows.
    pub cuts: Vec<usize>,
    /// Column minus row of each diagonal in D, rising.
    pub diagonals: Vec<isize>,
    /// Unless `General`, D stores only its upper half.
    pub diagonal_symmetry: Symmetry,
    pub remainder: RemainderLayout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RemainderLayout {
    Rows,
    Columns,
    Tiles(TileShape),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TileShape {
    /// The side of the dense blocks: 1, 2 or 3.
    pub block: usize,
    /// Unless `General`, a pair of entries within one panel is stored once.
    pub symmetry: Symmetry,
    /// Whether rows keep their order and are padded to one width (ELL), or are sorted (SELL).
    pub uniform: bool,
    /// Equal ranges of columns that are multiplied one after another, each from the first-level cache.
    pub bands: usize,
}

impl TileShape {
    pub const SELL: Self = Self { block: 1, symmetry: Symmetry::General, uniform: false, bands: 1 };
}

impl Recipe {
    /// The symmetry that the layout relies on.
    pub fn symmetry(&self) -> Symmetry {
        match self.remainder {
            RemainderLayout::Tiles(shape) if shape.symmetry != Symmetry::General => shape.symmetry,
            _ => self.diagonal_symmetry,
        }
    }

    /// The same layout with both halves stored.
    pub fn without_symmetry(mut self) -> Self {
        self.diagonal_symmetry = Symmetry::General;
        if let RemainderLayout::Tiles(shape) = &mut self.remainder {
            shape.symmetry = Symmetry::General;
        }
        self
    }
}

/// Receives `(row, column, value)`.
type Emit<'a, T> = &'a mut dyn FnMut(usize, usize, T);

/// A layout for the remainder.
trait Layer<T>: Send + Sync {
    /// Adds the product of a panel, which starts at `first_row`, to `y`.
    fn add_product(&self, isa: Isa, panel: usize, first_row: usize, x: &[T], y: &mut [T]);

    /// Emits the entries of a panel, padding included.
    fn visit(&self, panel: usize, rows: Range<usize>, emit: Emit<'_, T>);

    fn bytes(&self) -> usize;

    /// The same layout with the values of `a`, if that is quicker to get than a new one.
    fn refilled(
        &self,
        _a: CsrRef<'_, T>,
        _cuts: &[usize],
        _: Threads,
    ) -> Result<Option<Box<dyn Layer<T>>>> {
        Ok(None)
    }

    fn to_single(&self, rounding: Rounding) -> Result<Box<dyn Layer<T::Single>>>
    where
        T: Scalar;
}

/// The layers of one matrix.
pub(crate) struct Storage<T> {
    cuts: Vec<usize>,
    cols: usize,
    diagonals: Diagonals<T>,
    remainder: Option<Box<dyn Layer<T>>>,
    long_rows: Option<LongRows<T>>,
}

impl<T: Scalar> Storage<T> {
    /// Lays `a` out. Each panel is written first by the thread that will multiply by it.
    /// `like` is the storage of other values by the same recipe, if there is one.
    pub fn build(
        a: CsrRef<'_, T>,
        recipe: &Recipe,
        like: Option<&Self>,
        threads: Threads,
    ) -> Result<Self> {
        let (cuts, offsets) = (&recipe.cuts, &recipe.diagonals);
        let is_balanced = offsets.iter().zip(offsets.iter().rev()).all(|(a, b)| *a == -b);
        assert!(is_balanced || recipe.symmetry() == Symmetry::General);
        let (diagonals, entries_left) = Diagonals::build(a, recipe, threads)?;
        let mut storage = Self {
            cuts: cuts.clone(),
            cols: a.cols(),
            diagonals,
            remainder: None,
            long_rows: None,
        };
        if entries_left == 0 {
            return Ok(storage);
        }
        let table = remainder::diagonal_table(offsets);
        let all = Remainder::new(a, offsets, &table);
        storage.remainder = Some(match recipe.remainder {
            RemainderLayout::Rows => {
                let length = |row| all.row_len(row);
                let copy = |row, columns: &mut [u32], values: &mut [T]| {
                    all.copy_row(row, columns, values);
                };
                Box::new(Rows::build(cuts, threads, length, copy)?)
            }
            RemainderLayout::Columns => Box::new(Columns::build(all, cuts, threads)),
            RemainderLayout::Tiles(shape) => {
                storage.long_rows = LongRows::build(all, threads)?;
                // The planner pairs long rows with neither blocks nor mirror images.
                let is_plain = shape.block == 1 && shape.symmetry == Symmetry::General;
                assert!(is_plain || storage.long_rows.is_none());
                let short = all.without_long_rows();
                let old = like.and_then(|old| old.remainder.as_ref());
                match shape.block {
                    _ if let Some(old) = old
                        && let Some(new) = old.refilled(a, cuts, threads)? =>
                    {
                        new
                    }
                    1 => Box::new(Tiles::<T, 1>::build(short, cuts, shape, threads)?),
                    2 => Box::new(Tiles::<T, 2>::build(short, cuts, shape, threads)?),
                    _ => Box::new(Tiles::<T, 3>::build(short, cuts, shape, threads)?),
                }
            }
        });
        Ok(storage)
    }

    pub fn to_single(&self, rounding: Rounding) -> Result<Storage<T::Single>> {
        Ok(Storage {
            cuts: self.cuts.clone(),
            cols: self.cols,
            diagonals: self.diagonals.to_single(rounding)?,
            remainder: self
                .remainder
                .as_ref()
                .map(|layer| layer.to_single(rounding))
                .transpose()?,
            long_rows: self.long_rows.as_ref().map(|rows| rows.to_single(rounding)).transpose()?,
        })
    }

    pub fn cuts(&self) -> &[usize] {
        &self.cuts
    }

    pub fn panels(&self) -> usize {
        self.cuts.len() - 1
    }

    pub fn rows(&self, panel: usize) -> Range<usize> {
        self.cuts[panel]..self.cuts[panel + 1]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.cuts)
            + self.diagonals.bytes()
            + self.remainder.as_ref().map_or(0, |layer| layer.bytes())
            + self.long_rows.as_ref().map_or(0, LongRows::bytes)
    }

    pub fn long_rows(&self) -> usize {
        self.long_rows.as_ref().map_or(0, LongRows::rows)
    }

    /// The number of pieces that the long rows were cut into.
    pub fn pieces(&self) -> usize {
        self.long_rows.as_ref().map_or(0, LongRows::pieces)
    }

    /// The first phase of a product: one sum for each piece of a long row.
    pub fn sum_pieces(&self, threads: Threads, isa: Isa, x: &[T], sums: &mut [T]) {
        assert_eq!(x.len(), self.cols);
        if let Some(long_rows) = &self.long_rows {
            long_rows.sum_pieces(threads, isa, x, sums);
        }
    }

    /// The second phase: overwrites a panel of y. An infinity or NaN in x may spread through
    /// padding to other rows; [`repair`](Self::repair) undoes that.
    pub fn multiply_panel(&self, isa: Isa, panel: usize, x: &[T], sums: &[T], y: &mut [T]) {
        let rows = self.rows(panel);
        // The kernels' unchecked accesses rest on these lengths.
        assert!(x.len() == self.cols && y.len() == rows.len());
        self.diagonals.multiply(isa, rows.start, x, y);
        if let Some(layer) = &self.remainder {
            layer.add_product(isa, panel, rows.start, x, y);
        }
        if let Some(long_rows) = &self.long_rows {
            long_rows.add_sums(rows, sums, y);
        }
    }

    /// If a panel of y is not finite, computes it again from the true entries alone.
    pub fn repair(&self, isa: Isa, panel: usize, x: &[T], y: &mut [T]) {
        if !with_simd!(isa, simd => all_finite(simd, y)) {
            let first_row = self.cuts[panel];
            y.fill(T::zero());
            self.visit(panel, |row, column, value| y[row - first_row] += value * x[column]);
        }
    }

    /// Calls `emit(row, column, value)` for each entry of a panel, in no particular order.
    pub fn visit(&self, panel: usize, mut emit: impl FnMut(usize, usize, T)) {
        let mut unless_padding = |row, column, value| {
            if !is_padding(value) {
                emit(row, column, value);
            }
        };
        self.diagonals.visit(self.rows(panel), self.cols, &mut unless_padding);
        if let Some(layer) = &self.remainder {
            layer.visit(panel, self.rows(panel), &mut unless_padding);
        }
        if let Some(long_rows) = &self.long_rows {
            long_rows.visit(self.rows(panel), &mut unless_padding);
        }
    }
}

/// Whether so many bytes come from beyond the cores' own caches, and so are worth asking for ahead.
fn is_beyond_cache(bytes: usize) -> bool {
    const CACHE_OF_A_CORE: usize = 1 << 20;
    bytes > CACHE_OF_A_CORE * cores()
}

#[inline(always)]
fn padding<T: Scalar>() -> T {
    T::from_complex(Complex64::new(-0.0, 0.0))
}

#[inline(always)]
fn is_padding<T: Scalar>(value: T) -> bool {
    value.is_zero() && value.real().is_sign_negative()
}

/// The value as a layer stores it: never like padding.
#[inline(always)]
fn stored<T: Scalar>(value: T) -> T {
    value + T::zero()
}

/// The mirror images of stored values, for a symmetric or Hermitian matrix.
#[inline(always)]
fn mirror_pack<S: Simd, T: Scalar>(symmetry: Symmetry, values: T::Pack<S>) -> T::Pack<S> {
    if T::IS_COMPLEX && symmetry == Symmetry::Hermitian { values.conjugate() } else { values }
}

/// A sum that overflows gives a false alarm, which only costs time.
#[inline(always)]
fn all_finite<S: Simd, T: Scalar>(simd: S, values: &[T]) -> bool {
    let (groups, tail) = values.as_chunks::<{ 4 * LANES }>();
    let mut sums = [T::Pack::<S>::splat(simd, T::zero()); 4];
    for group in groups {
        for (sum, pack) in sums.iter_mut().zip(group.as_chunks().0) {
            *sum = sum.plus(Pack::load(simd, pack));
        }
    }
    let total = sums[0].plus(sums[1]).plus(sums[2].plus(sums[3])).total();
    (total + tail.iter().copied().sum()).is_finite()
}

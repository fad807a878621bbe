//! Whole diagonals (DIA): no indices, and no gathers.
//!
//! A symmetric matrix keeps only its upper diagonals. A row then reads its lower entries from the
//! rows above it, which have just passed through the cache, so nothing is scattered.

use std::ops::Range;

use nearfar_core::memory::{self, Aligned};
use nearfar_core::simd::{LANES, Pack, Simd, prefetch_far};
use nearfar_core::threads::{Disjoint, ranges};
use nearfar_core::{Isa, Result, Scalar, Threads, with_simd};

use super::{Emit, Recipe, Rounding, is_beyond_cache, mirror_pack, padding, stored};
use crate::csr::between;
use crate::{CsrRef, Symmetry};

/// Packs of y that stay in registers while every diagonal is added to them.
const PACKS: usize = 4;
/// The rows of one step. Each array has this many spare values at both ends.
const STEP: usize = PACKS * LANES;
/// The most diagonals that are read side by side. Memory serves few streams faster than many.
const GROUP: usize = 9;
/// How far ahead each array is asked for. A processor follows only so many streams by itself.
const PREFETCH_BYTES: usize = 1024;

#[derive(Clone, Copy)]
struct Diagonal {
    /// Column minus row.
    offset: isize,
    /// Row r's value is at `start + r`, modulo 2⁶⁴.
    start: usize,
}

pub(super) struct Diagonals<T> {
    /// In rising order of offset.
    diagonals: Vec<Diagonal>,
    /// How many of them, from the first, are mirror images of later ones.
    mirrored: usize,
    symmetry: Symmetry,
    values: Aligned<T>,
}

impl<T: Scalar> Diagonals<T> {
    /// Takes the recipe's diagonals from `a`, and counts the entries that are on none of them.
    pub fn build(a: CsrRef<'_, T>, recipe: &Recipe, threads: Threads) -> Result<(Self, usize)> {
        let (offsets, symmetry) = (&recipe.diagonals[..], recipe.diagonal_symmetry);
        let is_mirrored = |offset: isize| offset < 0 && symmetry != Symmetry::General;
        let mirrored = offsets.partition_point(|&offset| is_mirrored(offset));
        // An odd number of steps keeps the arrays from falling on the same cache sets.
        let stride = ((a.rows().div_ceil(STEP) + 2) | 1) * STEP;
        let locate = |&offset: &isize| {
            let (source, shift) = if is_mirrored(offset) { (-offset, offset) } else { (offset, 0) };
            let array = offsets[mirrored..].binary_search(&source).expect("a stored mirror image");
            Diagonal { offset, start: (array * stride + STEP).wrapping_add_signed(shift) }
        };
        let diagonals: Vec<Diagonal> = offsets.iter().map(locate).collect();
        let len = (offsets.len() - mirrored) * stride;
        memory::check_available("the diagonals", len as f64 * size_of::<T>() as f64)?;
        let mut values = Aligned::zeroed(len)?;

        let shared = Disjoint::new(&mut values);
        let fill = |rows: Range<usize>| {
            let part = |diagonal: &Diagonal| {
                // SAFETY: panels do not overlap, and neither do the stored diagonals.
                unsafe { shared.part(diagonal.start + rows.start..diagonal.start + rows.end) }
            };
            let mut arrays: Vec<&mut [T]> = diagonals[mirrored..].iter().map(part).collect();
            let take = |(at, row)| take_row(a, row, offsets, &mut arrays, at);
            rows.clone().enumerate().map(take).sum::<usize>()
        };
        let taken: usize = match offsets {
            [] => 0,
            _ => threads.map(between(&recipe.cuts), fill).iter().sum(),
        };
        Ok((Self { diagonals, mirrored, symmetry, values }, a.nnz() - taken))
    }

    pub fn to_single(&self, rounding: Rounding) -> Result<Diagonals<T::Single>> {
        let (diagonals, values) = (self.diagonals.clone(), rounding.aligned(&self.values)?);
        Ok(Diagonals { diagonals, mirrored: self.mirrored, symmetry: self.symmetry, values })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.values) + size_of_val(&*self.diagonals)
    }

    /// Overwrites `y`, the rows from `first_row` on, with their product.
    pub fn multiply(&self, isa: Isa, first_row: usize, x: &[T], y: &mut [T]) {
        if self.diagonals.is_empty() {
            return y.fill(T::zero());
        }
        if let [Diagonal { offset: 0, start }] = self.diagonals[..]
            && let Some(x) = x.get(first_row..first_row + y.len())
        {
            let values = &self.values[start + first_row..];
            return with_simd!(isa, simd => for (y, (&value, &x)) in y.iter_mut().zip(values.iter().zip(x)) {
                *y = value * x + T::zero();
            });
        }
        match is_beyond_cache(size_of_val(&*self.values)) {
            true => with_simd!(isa, simd => self.multiply_with::<_, true>(simd, first_row, x, y)),
            false => with_simd!(isa, simd => self.multiply_with::<_, false>(simd, first_row, x, y)),
        }
    }

    #[inline(always)]
    fn multiply_with<S: Simd, const LARGE: bool>(
        &self,
        simd: S,
        first_row: usize,
        x: &[T],
        y: &mut [T],
    ) {
        let (steps, tail) = y.as_chunks_mut::<STEP>();
        let (count, zeros) = (self.diagonals.len(), [T::zero(); STEP]);
        let mut groups =
            ranges(count, if LARGE { count.div_ceil(count.div_ceil(GROUP)) } else { count });
        let first = groups.next().expect("there are diagonals");
        for (step, row) in steps.iter_mut().zip((first_row..).step_by(STEP)) {
            *step = self.step::<S, LARGE>(simd, first.clone(), row, x, &zeros);
        }
        for group in groups {
            for (step, row) in steps.iter_mut().zip((first_row..).step_by(STEP)) {
                *step = self.step::<S, LARGE>(simd, group.clone(), row, x, step);
            }
        }
        if !tail.is_empty() {
            let row = first_row + steps.len() * STEP;
            tail.copy_from_slice(
                &self.step::<S, LARGE>(simd, 0..count, row, x, &zeros)[..tail.len()],
            );
        }
    }

    /// `start` plus the product of a group of diagonals, in the rows from `row` on.
    #[inline(always)]
    fn step<S: Simd, const LARGE: bool>(
        &self,
        simd: S,
        group: Range<usize>,
        row: usize,
        x: &[T],
        start: &[T; STEP],
    ) -> [T; STEP] {
        let start = start.as_chunks().0;
        let mut sums = [T::Pack::<S>::splat(simd, T::zero()); PACKS];
        for (sum, start) in sums.iter_mut().zip(start) {
            *sum = Pack::load(simd, start);
        }
        let mirrored = self.mirrored.clamp(group.start, group.end) - group.start;
        let (lower, upper) = self.diagonals[group].split_at(mirrored);
        for &diagonal in lower {
            self.add_diagonal::<S, true, false>(simd, diagonal, row, x, &mut sums);
        }
        for &diagonal in upper {
            self.add_diagonal::<S, false, LARGE>(simd, diagonal, row, x, &mut sums);
        }
        let mut y = [T::zero(); STEP];
        for (y, sum) in y.as_chunks_mut().0.iter_mut().zip(sums) {
            *y = sum.unpack();
        }
        y
    }

    #[inline(always)]
    fn add_diagonal<S: Simd, const MIRRORED: bool, const PREFETCH: bool>(
        &self,
        simd: S,
        diagonal: Diagonal,
        row: usize,
        x: &[T],
        sums: &mut [T::Pack<S>; PACKS],
    ) {
        let column = row as isize + diagonal.offset;
        let clipped;
        let x: &[T; STEP] = match x.get(column as usize..).and_then(<[T]>::first_chunk) {
            Some(inside) => inside,
            None if column <= -(STEP as isize) || column >= x.len() as isize => return,
            None => {
                clipped = clip(x, column);
                &clipped
            }
        };
        let values = self.values.as_ptr().wrapping_add(diagonal.start.wrapping_add(row));
        for (pack, (sum, x)) in sums.iter_mut().zip(x.as_chunks().0).enumerate() {
            let values = values.wrapping_add(pack * LANES);
            if PREFETCH && (pack * LANES * size_of::<T>()).is_multiple_of(64) {
                prefetch_far(values.wrapping_byte_add(PREFETCH_BYTES));
            }
            // SAFETY: `row` is a row of the matrix and `column` is above −STEP, so the step lies
            // within its array and the spare values around it.
            let values = T::Pack::<S>::load(simd, unsafe { &*values.cast() });
            let values = if MIRRORED { mirror_pack::<S, T>(self.symmetry, values) } else { values };
            *sum = sum.plus_product(values, Pack::load(simd, x));
        }
    }

    pub fn visit(&self, rows: Range<usize>, cols: usize, emit: Emit<'_, T>) {
        for row in rows {
            for (index, diagonal) in self.diagonals.iter().enumerate() {
                let column = row.wrapping_add_signed(diagonal.offset);
                if column < cols {
                    let value = self.values[diagonal.start.wrapping_add(row)];
                    let is_mirrored = index < self.mirrored;
                    emit(
                        row,
                        column,
                        if is_mirrored { self.symmetry.mirror(value) } else { value },
                    );
                }
            }
        }
    }
}

/// Writes place `at` of each array from a row of `a`, and counts the row's entries on `offsets`.
/// The arrays are those of the last offsets.
#[inline(always)]
fn take_row<T: Scalar>(
    a: CsrRef<'_, T>,
    row: usize,
    offsets: &[isize],
    arrays: &mut [&mut [T]],
    at: usize,
) -> usize {
    let (columns, values) = a.row(row);
    let mirrored = offsets.len() - arrays.len();
    let (mut next, mut taken) = (0, 0);
    for (index, offset) in offsets.iter().enumerate() {
        let wanted = row as isize + offset;
        while columns.get(next).is_some_and(|&column| (column as isize) < wanted) {
            next += 1;
        }
        let mut value = padding();
        if columns.get(next).is_some_and(|&column| column as isize == wanted) {
            value = stored(values[next]);
            (next, taken) = (next + 1, taken + 1);
        }
        if index >= mirrored {
            arrays[index - mirrored][at] = value;
        }
    }
    taken
}

/// A step of x that hangs over an end, with zeros there.
#[cold]
fn clip<T: Scalar>(x: &[T], first: isize) -> [T; STEP] {
    std::array::from_fn(|at| x.get(at.wrapping_add_signed(first)).copied().unwrap_or(T::zero()))
}

//! Sliced ELL (SELL-C-σ, after Kreutzer et al., 2014) on dense B × B blocks.
//!
//! A *tile* is eight rows of about equal length, one in each SIMD lane. A *slice* is the next
//! block of each of them. Rows and columns here count blocks.
//!
//! Column indices take 16 bits whatever the size of the matrix, because they point into a
//! *window* of x: a contiguous span, followed by a [`Halo`] of scattered entries that are gathered
//! first. The window fits the second-level cache. A panel whose halo would overflow it is cut into
//! *slabs*, each with a halo of its own.
//!
//! In a symmetric matrix, a pair of entries that lies within one panel is stored once, in a
//! mirrored slab. Pairs that cross panels are stored twice, so that no thread writes another's rows.

mod build;
mod halo;
mod kernel;
mod layout;
mod refill;

use std::ops::Range;
use std::sync::Arc;

use halo::Halo;
pub(super) use kernel::gather;
use nearfar_core::memory::Aligned;
use nearfar_core::simd::LANES;
use nearfar_core::{Isa, Result, Scalar, Threads, with_simd};

use super::{Emit, Layer, Rounding, is_beyond_cache, scratch};
use crate::{CsrRef, Symmetry};

/// The most block columns in a window.
const WINDOW: usize = 1 << u16::BITS;
/// A panel's own part of x takes at most half a window.
pub(crate) const MAX_PANEL_ROWS: usize = WINDOW / 2;

/// The values of a slice: for each position in a block, those of the eight lanes.
type Slice<T, const B: usize> = [[[T; LANES]; B]; B];

#[derive(Clone, Copy)]
struct Tile {
    /// Counted from the panel's first row. A row that was cut into pieces appears once for each.
    rows: [u16; LANES],
    /// The number of slices.
    width: u16,
}

struct Slab {
    /// Whether each entry also stands for its mirror image. The window is then the panel's rows.
    is_mirrored: bool,
    halo: Halo,
    tiles: Vec<Tile>,
    slices: Range<usize>,
}

struct Panel {
    /// The contiguous part of every unmirrored slab's window.
    span: Range<usize>,
    slabs: Vec<Slab>,
}

pub(super) struct Tiles<T, const B: usize> {
    panels: Arc<[Panel]>,
    /// Each is within its slab's window. A copy in single precision shares them.
    columns: Arc<Aligned<[u16; LANES]>>,
    values: Aligned<T>,
    symmetry: Symmetry,
}

impl<T: Scalar, const B: usize> Tiles<T, B> {
    fn slices(&self, slab: &Slab) -> (&[[u16; LANES]], &[Slice<T, B>]) {
        let values: &[Slice<T, B>] = self.values.as_chunks().0.as_chunks().0.as_chunks().0;
        (&self.columns[slab.slices.clone()], &values[slab.slices.clone()])
    }

    /// # Safety
    /// `window` must be the slab's window, and `y` its panel's rows.
    unsafe fn add_slab(&self, isa: Isa, slab: &Slab, window: &[[T; B]], y: &mut [[T; B]]) {
        let (columns, values) = self.slices(slab);
        let is_large = is_beyond_cache(size_of_val(&*self.values));
        let slab_data = kernel::SlabData { tiles: &slab.tiles, columns, values, is_large };
        // SAFETY: the builder kept columns within the window, and rows within the panel.
        unsafe {
            if slab.is_mirrored {
                with_simd!(isa, simd => slab_data.add::<_, true>(simd, self.symmetry, window, y));
            } else {
                with_simd!(isa, simd => slab_data.add::<_, false>(simd, self.symmetry, window, y));
            }
        }
    }
}

impl<T: Scalar, const B: usize> Layer<T> for Tiles<T, B> {
    fn add_product(&self, isa: Isa, panel: usize, first_row: usize, x: &[T], y: &mut [T]) {
        let Panel { span, slabs } = &self.panels[panel];
        let (x, y) = (x.as_chunks::<B>().0, y.as_chunks_mut::<B>().0);
        for slab in slabs.iter().filter(|slab| slab.halo.is_empty()) {
            let window = match slab.is_mirrored {
                true => &x[first_row / B..][..y.len()],
                false => &x[span.clone()],
            };
            // SAFETY: without a halo, that is the whole window.
            unsafe { self.add_slab(isa, slab, window, y) };
        }
        let Some(largest_halo @ 1..) = slabs.iter().map(|slab| slab.halo.len()).max() else {
            return;
        };
        scratch::with((span.len() + largest_halo) * B, |window: &mut [T]| {
            let window = window.as_chunks_mut::<B>().0;
            window[..span.len()].copy_from_slice(&x[span.clone()]);
            for slab in slabs.iter().filter(|slab| !slab.halo.is_empty()) {
                slab.halo.gather(x, &mut window[span.len()..]);
                // SAFETY: the window now holds the span and the halo.
                unsafe { self.add_slab(isa, slab, window, y) };
            }
        });
    }

    fn visit(&self, panel: usize, rows: Range<usize>, emit: Emit<'_, T>) {
        let Panel { span, slabs } = &self.panels[panel];
        let rows = rows.start / B..rows.end / B;
        for slab in slabs {
            let span = if slab.is_mirrored { &rows } else { span };
            let window: Vec<usize> = span.clone().chain(slab.halo.columns()).collect();
            let (columns, values) = self.slices(slab);
            let tiles = slab.tiles.iter().flat_map(|t| std::iter::repeat_n(t, t.width.into()));
            for ((tile, columns), values) in tiles.zip(columns).zip(values) {
                for (lane, (&row, &column)) in tile.rows.iter().zip(columns).enumerate() {
                    let corner = (rows.start + usize::from(row), window[usize::from(column)]);
                    for (i, j) in (0..B * B).map(|at| (at / B, at % B)) {
                        let (row, column) = (corner.0 * B + i, corner.1 * B + j);
                        emit(row, column, values[i][j][lane]);
                        if slab.is_mirrored {
                            emit(column, row, self.symmetry.mirror(values[i][j][lane]));
                        }
                    }
                }
            }
        }
    }

    fn bytes(&self) -> usize {
        let slabs = self.panels.iter().flat_map(|panel| &panel.slabs);
        let bytes = |slab: &Slab| size_of::<Slab>() + size_of_val(&*slab.tiles) + slab.halo.bytes();
        slabs.map(bytes).sum::<usize>() + size_of_val(&**self.columns) + size_of_val(&*self.values)
    }

    fn refilled(
        &self,
        a: CsrRef<'_, T>,
        cuts: &[usize],
        threads: Threads,
    ) -> Result<Option<Box<dyn Layer<T>>>> {
        Ok(Some(Box::new(self.refill(a, cuts, threads)?)))
    }

    fn to_single(&self, rounding: Rounding) -> Result<Box<dyn Layer<T::Single>>> {
        Ok(Box::new(Tiles::<_, B> {
            panels: Arc::clone(&self.panels),
            columns: Arc::clone(&self.columns),
            values: rounding.aligned(&self.values)?,
            symmetry: self.symmetry,
        }))
    }
}

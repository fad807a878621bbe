//! Making tiles in two passes: each panel is measured, and then fills its part of two arrays.

use std::ops::Range;

use nearfar_core::memory::{self, Aligned};
use nearfar_core::simd::LANES;
use nearfar_core::threads::{spans, split};
use nearfar_core::{Result, Scalar, Threads};

use super::layout::SlabLayout;
use super::{Halo, MAX_PANEL_ROWS, Panel, Slab, Slice, Tiles, WINDOW};
use crate::Symmetry;
use crate::csr::between;
use crate::storage::{LONG_ROW, Remainder, TileShape, padding};

/// A slab ends before it has this many entries outside the span. With the longest row and the
/// largest span, that still fits a window.
const MAX_HALO: usize = WINDOW - MAX_PANEL_ROWS - LONG_ROW;

/// The entries of one panel.
#[derive(Clone)]
struct Source<'a, T, const B: usize> {
    remainder: Remainder<'a, T>,
    rows: Range<usize>,
    is_symmetric: bool,
}

struct PanelLayout {
    span: Range<usize>,
    /// Whether each slab is mirrored, and its layout.
    slabs: Vec<(bool, SlabLayout)>,
}

impl PanelLayout {
    fn slices(&self) -> usize {
        self.slabs.iter().map(|(_, slab)| slab.slices).sum()
    }
}

impl<T: Scalar, const B: usize> Tiles<T, B> {
    pub(in crate::storage) fn build(
        remainder: Remainder<'_, T>,
        cuts: &[usize],
        shape: TileShape,
        threads: Threads,
    ) -> Result<Self> {
        let matrix = remainder.matrix;
        // The kernel's unchecked accesses rest on these.
        assert!(cuts.iter().chain([&matrix.cols()]).all(|cut| cut % B == 0));
        assert!(between(cuts).all(|rows| rows.len() <= MAX_PANEL_ROWS));
        let is_symmetric = shape.symmetry != Symmetry::General;
        assert!(shape.bands == 1 || !is_symmetric && matrix.cols() <= WINDOW);
        let source = |rows: Range<usize>| Source::<T, B> {
            remainder,
            rows: rows.start / B..rows.end / B,
            is_symmetric,
        };
        let uniform_width = shape.uniform.then(|| {
            let lengths = between(matrix.offsets()).map(|row| row.len());
            lengths.filter(|&len| len <= LONG_ROW).max().unwrap_or(0) as u16
        });
        let layouts =
            threads.map(between(cuts), |rows| source(rows).measure(shape.bands, uniform_width));

        let sizes: Vec<usize> = layouts.iter().map(PanelLayout::slices).collect();
        let slices: usize = sizes.iter().sum();
        memory::check_available("the tiles", slices as f64 * size_of::<Slice<T, B>>() as f64)?;
        let mut columns = Aligned::zeroed(slices)?;
        let mut values = Aligned::<T>::zeroed(slices * LANES * B * B)?;
        let value_slices = values.as_chunks_mut().0.as_chunks_mut().0.as_chunks_mut().0;
        let arrays = split(&mut columns, sizes.clone()).into_iter();
        let arrays = arrays.zip(split(value_slices, sizes.clone()));
        let starts = spans(sizes).map(|span| span.start);
        let jobs = between(cuts).zip(layouts).zip(arrays).zip(starts);
        let panels = threads.map(jobs, |(((rows, layout), (columns, values)), start)| {
            source(rows).fill(layout, start, columns, values)
        });
        Ok(Self {
            panels: panels.into(),
            columns: columns.into(),
            values,
            symmetry: shape.symmetry,
        })
    }
}

impl<T: Scalar, const B: usize> Source<'_, T, B> {
    /// Whether a block and its mirror image are stored as one: the one above the diagonal.
    #[inline(always)]
    fn is_paired(&self, row: usize, column: usize) -> bool {
        self.is_symmetric & self.is_own(column) & (column != row)
    }

    #[inline(always)]
    fn is_own(&self, column: usize) -> bool {
        column.wrapping_sub(self.rows.start) < self.rows.len()
    }

    /// The blocks of a row that are (above the diagonal and paired, not paired, not in the panel).
    #[inline(always)]
    fn count(&self, row: usize) -> (u16, u16, u16) {
        let mut counts = (0, 0, 0);
        self.remainder.for_block_columns::<B>(row, |column, is_left| {
            let is_paired = self.is_paired(row, column);
            counts.0 += u16::from(is_left & is_paired & (column > row));
            counts.1 += u16::from(is_left & !is_paired);
            counts.2 += u16::from(is_left & !self.is_own(column));
        });
        counts
    }

    fn measure(&self, bands: usize, uniform_width: Option<u16>) -> PanelLayout {
        let (count, cols) = (self.rows.len(), self.remainder.matrix.cols() / B);
        let mut span = self.remainder.block_span::<B>(self.rows.clone());
        if bands > 1 && !span.is_empty() {
            let (mut lengths, width) = (vec![0; count * bands], cols.div_ceil(bands) as u32);
            for (row, lengths) in self.rows.clone().zip(lengths.chunks_exact_mut(bands)) {
                self.remainder.for_block_columns::<B>(row, |column, is_left| {
                    lengths[(column as u32 / width) as usize] += u16::from(is_left);
                });
            }
            let slabs = vec![(false, SlabLayout::new(0..count, &lengths, bands, None))];
            return PanelLayout { span, slabs };
        }

        let (mirrored, plain, outside): (Vec<_>, Vec<_>, Vec<_>) =
            self.rows.clone().map(|row| self.count(row)).collect();
        let plain_slab = |rows| (false, SlabLayout::new(rows, &plain, 1, uniform_width));
        let (mut slabs, mut start) = (Vec::new(), 0);
        if self.is_symmetric {
            slabs.push((true, SlabLayout::new(0..count, &mirrored, 1, None)));
        }
        if span.len() > WINDOW {
            let own = self.rows.start.min(cols)..self.rows.end.min(cols);
            span = if plain == outside { 0..0 } else { own };
            let mut halo = 0;
            for (at, &len) in outside.iter().enumerate() {
                if halo >= MAX_HALO {
                    slabs.push(plain_slab(start..at));
                    (start, halo) = (at, 0);
                }
                halo += usize::from(len);
            }
        }
        slabs.push(plain_slab(start..count));
        slabs.retain(|(_, slab)| slab.slices > 0);
        PanelLayout { span, slabs }
    }

    /// Writes the panel's slices, of which the first is number `start` of the matrix.
    fn fill(
        &self,
        PanelLayout { span, slabs }: PanelLayout,
        mut start: usize,
        mut columns: &mut [[u16; LANES]],
        mut values: &mut [Slice<T, B>],
    ) -> Panel {
        let fill_slab = |(is_mirrored, layout): (bool, SlabLayout)| {
            let columns = columns.split_off_mut(..layout.slices).expect("measured");
            let values = values.split_off_mut(..layout.slices).expect("measured");
            values.fill([[[padding(); LANES]; B]; B]);
            let halo = match is_mirrored {
                true => self.fill_slab::<true>(&layout, &self.rows, columns, values),
                false => self.fill_slab::<false>(&layout, &span, columns, values),
            };
            start += layout.slices;
            Slab { is_mirrored, halo, tiles: layout.tiles, slices: start - layout.slices..start }
        };
        let slabs = slabs.into_iter().map(fill_slab).collect();
        Panel { span, slabs }
    }

    /// Padding keeps column 0, which every window has.
    fn fill_slab<const MIRRORED: bool>(
        &self,
        layout: &SlabLayout,
        span: &Range<usize>,
        columns: &mut [[u16; LANES]],
        values: &mut [Slice<T, B>],
    ) -> Halo {
        let columns = columns.as_flattened_mut();
        let (mut pieces, mut halo_uses) = (layout.pieces.iter(), Vec::new());
        for row in layout.rows.clone().map(|at| self.rows.start + at) {
            let (mut slot, mut room) = (0, 0);
            self.remainder.for_blocks::<B>(row, |column, block| {
                let is_paired = self.is_paired(row, column);
                if if MIRRORED { !is_paired || column < row } else { is_paired } {
                    return;
                }
                if room == 0 {
                    let piece = pieces.next().expect("measured");
                    (slot, room) = (piece.slot as usize, piece.len);
                }
                if span.contains(&column) {
                    columns[slot] = (column - span.start) as u16;
                } else {
                    halo_uses.push((column as u64) << 32 | slot as u64);
                }
                let lanes = values[slot / LANES].as_flattened_mut();
                for (lanes, &value) in lanes.iter_mut().zip(block.as_flattened()) {
                    lanes[slot % LANES] = value;
                }
                (slot, room) = (slot + LANES, room - 1);
            });
        }
        Halo::build(&mut halo_uses, |slot, at| {
            columns[slot] = u16::try_from(span.len() + at).expect("the halo fits the window");
        })
    }
}

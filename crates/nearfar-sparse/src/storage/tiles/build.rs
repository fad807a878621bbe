//! Making tiles in two passes: each panel is measured, and then fills its part of two arrays.

use std::ops::Range;

use nearfar_core::memory::{self, Aligned};
use nearfar_core::simd::LANES;
use nearfar_core::threads::split;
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
        let source = |rows: Range<usize>| Source::<T, B> {
            remainder,
            rows: rows.start / B..rows.end / B,
            is_symmetric,
        };
        let uniform_width = shape.uniform.then(|| {
            let lengths = between(matrix.offsets()).map(|row| row.len());
            lengths.filter(|&len| len <= LONG_ROW).max().unwrap_or(0) as u16
        });
        let layouts = threads.map(between(cuts), |rows| source(rows).measure(uniform_width));

        let sizes: Vec<usize> = layouts.iter().map(PanelLayout::slices).collect();
        let slices: usize = sizes.iter().sum();
        memory::check_available("the tiles", slices as f64 * size_of::<Slice<T, B>>() as f64)?;
        let mut columns = Aligned::zeroed(slices)?;
        let mut values = Aligned::<T>::zeroed(slices * LANES * B * B)?;
        let value_slices = values.as_chunks_mut().0.as_chunks_mut().0.as_chunks_mut().0;
        let arrays = split(&mut columns, sizes.clone()).into_iter();
        let arrays = arrays.zip(split(value_slices, sizes.clone()));
        let starts = sizes.iter().scan(0, |end, size| Some(std::mem::replace(end, *end + size)));
        let jobs = between(cuts).zip(layouts).zip(arrays).zip(starts);
        let panels = threads.map(jobs, |(((rows, layout), (columns, values)), start)| {
            source(rows).fill(layout, start, columns, values)
        });
        Ok(Self { panels, columns, values, symmetry: shape.symmetry })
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

    fn measure(&self, uniform_width: Option<u16>) -> PanelLayout {
        let count = self.rows.len();
        let [mut mirrored, mut plain, mut outside] = [(); 3].map(|()| vec![0u16; count]);
        let (mut first, mut end) = (usize::MAX, 0);
        for (at, row) in self.rows.clone().enumerate() {
            let mut lengths = (0, 0, 0);
            self.remainder.for_blocks::<B>(row, |column, _| {
                let is_paired = self.is_paired(row, column);
                lengths.0 += u16::from(is_paired & (column > row));
                lengths.1 += u16::from(!is_paired);
                lengths.2 += u16::from(!self.is_own(column));
                (first, end) = (first.min(column), end.max(column + 1));
            });
            (mirrored[at], plain[at], outside[at]) = lengths;
        }

        let mut slabs = vec![(true, SlabLayout::new(0..count, &mirrored, None))];
        let (mut span, mut start) = (first.min(end)..end, 0);
        if span.len() > WINDOW {
            let cols = self.remainder.matrix.cols() / B;
            let own = self.rows.start.min(cols)..self.rows.end.min(cols);
            span = if plain == outside { 0..0 } else { own };
            let mut halo = 0;
            for (at, &len) in outside.iter().enumerate() {
                if halo >= MAX_HALO {
                    slabs.push((false, SlabLayout::new(start..at, &plain, uniform_width)));
                    (start, halo) = (at, 0);
                }
                halo += usize::from(len);
            }
        }
        slabs.push((false, SlabLayout::new(start..count, &plain, uniform_width)));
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
        let (mut slots, mut halo_uses) = (layout.slots.iter(), Vec::new());
        for row in layout.rows.clone().map(|at| self.rows.start + at) {
            let (mut slot, mut room) = (0, 0);
            self.remainder.for_blocks::<B>(row, |column, block| {
                let is_paired = self.is_paired(row, column);
                if if MIRRORED { !is_paired || column < row } else { is_paired } {
                    return;
                }
                if room == 0 {
                    (slot, room) = (*slots.next().expect("measured") as usize, layout.piece_len);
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

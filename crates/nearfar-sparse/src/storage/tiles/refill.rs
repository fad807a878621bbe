//! New values in the places of the old, which skips measuring, sorting and the halos.

use std::ops::Range;
use std::sync::Arc;

use nearfar_core::memory::Aligned;
use nearfar_core::simd::LANES;
use nearfar_core::threads::split;
use nearfar_core::{Result, Scalar, Threads};

use super::{Slice, Tiles};
use crate::CsrRef;
use crate::csr::between;
use crate::storage::{is_padding, padding, stored};

impl<T: Scalar, const B: usize> Tiles<T, B> {
    /// These tiles with the values of `a`, which has the pattern that they were built from.
    pub(super) fn refill(
        &self,
        a: CsrRef<'_, T>,
        cuts: &[usize],
        threads: Threads,
    ) -> Result<Self> {
        let mut values = Aligned::<T>::zeroed(self.values.len())?;
        let slices = values.as_chunks_mut().0.as_chunks_mut().0.as_chunks_mut().0;
        let sizes =
            self.panels.iter().map(|panel| panel.slabs.iter().map(|slab| slab.slices.len()).sum());
        threads.map(
            between(cuts).zip(split(slices, sizes)).enumerate(),
            |(panel, (rows, slices))| {
                self.refill_panel(a, panel, rows.start / B..rows.end / B, slices);
            },
        );
        let (panels, columns) = (Arc::clone(&self.panels), Arc::clone(&self.columns));
        Ok(Self { panels, columns, values, symmetry: self.symmetry })
    }

    fn refill_panel(
        &self,
        a: CsrRef<'_, T>,
        panel: usize,
        rows: Range<usize>,
        mut into: &mut [Slice<T, B>],
    ) {
        let panel = &self.panels[panel];
        for slab in &panel.slabs {
            let span = if slab.is_mirrored { &rows } else { &panel.span };
            let halo: Vec<usize> = slab.halo.columns().collect();
            let block_column =
                |at: usize| if at < span.len() { span.start + at } else { halo[at - span.len()] };
            let (mut columns, mut old) = self.slices(slab);
            for tile in &slab.tiles {
                let width = usize::from(tile.width);
                let (columns, old) = columns
                    .split_off(..width)
                    .zip(old.split_off(..width))
                    .expect("the slab's slices");
                let new = into.split_off_mut(..width).expect("the panel's slices");
                for (lane, i) in (0..LANES * B).map(|at| (at / B, at % B)) {
                    // A lane holds some of its row's entries, in their order.
                    let (row_columns, row_values) =
                        a.row((rows.start + usize::from(tile.rows[lane])) * B + i);
                    let mut next = 0;
                    for ((columns, old), new) in columns.iter().zip(old).zip(&mut *new) {
                        let first = block_column(columns[lane].into()) * B;
                        for j in 0..B {
                            new[i][j][lane] = padding();
                            if !is_padding(old[i][j][lane]) {
                                next = find(row_columns, next, (first + j) as u32);
                                new[i][j][lane] = stored(row_values[next]);
                                next += 1;
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The place of `column`, which is at `from` or later.
#[inline(always)]
fn find(columns: &[u32], from: usize, column: u32) -> usize {
    if columns[from] == column {
        from
    } else {
        from + columns[from..].partition_point(|&other| other < column)
    }
}

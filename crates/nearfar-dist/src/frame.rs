//! A rank's rows as serial code wants them.

use nearfar_core::{Comm, Error, Result, Scalar, Threads, memory};
use nearfar_sparse::CsrRef;

use crate::{Cuts, Halo};

/// The pattern of a rank's rows over the places of their halo. Places keep the order of the global
/// indices, so the values need no copy.
pub struct Frame {
    /// The halo of the columns.
    pub halo: Halo,
    /// The offsets and the columns, unless the rank has no ghosts and starts at 0.
    pattern: Option<(Vec<usize>, Vec<u32>)>,
}

impl Frame {
    /// The frame of a square matrix, in which each ghost has an empty row. Ghosts come in whole nodes
    /// of `block` unknowns.
    pub fn square<T: Scalar>(
        comm: &Comm,
        rows: CsrRef<'_, T>,
        block: usize,
        threads: Threads,
    ) -> Result<Self> {
        Self::new(comm, &Cuts::of(comm, rows.rows())?, rows, block, true, threads)
    }

    /// The frame of any rows, whose columns are owned as `cuts` says. It adds no rows.
    pub fn of_columns<T: Scalar>(
        comm: &Comm,
        cuts: &Cuts,
        rows: CsrRef<'_, T>,
        block: usize,
        threads: Threads,
    ) -> Result<Self> {
        Self::new(comm, cuts, rows, block, false, threads)
    }

    fn new<T: Scalar>(
        comm: &Comm,
        cuts: &Cuts,
        rows: CsrRef<'_, T>,
        block: usize,
        has_ghost_rows: bool,
        threads: Threads,
    ) -> Result<Self> {
        let (global, own) = (rows.columns(), cuts.range(comm.rank()));
        let outside = rows.entries_outside(&own, threads);
        let halo = Halo::new(comm, cuts, outside.iter().map(|&entry| global[entry]), block)?;
        if own.len() == rows.cols() {
            return Ok(Self { halo, pattern: None });
        }
        let padding = [halo.own().start, halo.places() - halo.own().end];
        let [before, after] = if has_ghost_rows { padding } else { [0, 0] };
        let offsets = [&vec![0; before], rows.offsets(), &vec![rows.nnz(); after]].concat();
        let mut columns = memory::zeroed::<u32>(rows.nnz())?;
        let shift = (own.start - halo.own().start) as u32;
        threads.for_chunks(&mut columns, 1 << 14, |start, places| {
            for (place, column) in places.iter_mut().zip(&global[start..]) {
                *place = column.wrapping_sub(shift);
            }
            let ghosts = &outside[outside.partition_point(|&entry| entry < start)..];
            let end = start + places.len();
            for &entry in ghosts.iter().take_while(|&&entry| entry < end) {
                places[entry - start] = halo.place(global[entry]) as u32;
            }
        });
        Ok(Self { halo, pattern: Some((offsets, columns)) })
    }

    /// The rows that it was made for, or others of that pattern, over the places.
    pub fn around<'a, T: Scalar>(
        &'a self,
        rows: CsrRef<'a, T>,
        threads: Threads,
    ) -> Result<CsrRef<'a, T>> {
        let Some((offsets, columns)) = &self.pattern else { return Ok(rows) };
        let shape = (offsets.len() - 1, self.halo.places());
        let framed = CsrRef::try_new(shape, offsets, columns, rows.values(), threads)?;
        framed.ok_or_else(|| Error::Invalid("the places are out of order".into()))
    }
}

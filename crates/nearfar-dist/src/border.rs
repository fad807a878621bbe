//! The entries of a rank's rows whose columns other ranks own.

use std::ops::Range;

use nearfar_core::{Comm, Result, Scalar, Threads};
use nearfar_sparse::{Csr, CsrRef, Permutation};

use crate::crossing::{Entry, FewRows};
use crate::{Crossing, Cuts, Halo};

/// The remote part of a rank's rows, with the plan that fetches the entries of x that it needs.
pub struct Border<T> {
    halo: Halo,
    /// With a column for each ghost.
    remote: FewRows<T>,
}

impl<T: Scalar> Border<T> {
    /// Splits rows, whose columns are owned as `cuts` says, into their local part and the border.
    pub fn split(
        comm: &Comm,
        cuts: &Cuts,
        rows: CsrRef<'_, T>,
        threads: Threads,
    ) -> Result<(Csr<T>, Self)> {
        Self::split_as(comm, cuts, rows, |value| value, threads)
    }

    /// The same, with `convert` applied to each value of the local part.
    pub fn split_as<U: Scalar>(
        comm: &Comm,
        cuts: &Cuts,
        rows: CsrRef<'_, T>,
        convert: impl Fn(T) -> U + Sync,
        threads: Threads,
    ) -> Result<(Csr<U>, Self)> {
        let (local, outer) = rows.split_window(&cuts.range(comm.rank()), convert, threads)?;
        Ok((local, Self::new(comm, cuts, rows.rows(), outer)?))
    }

    /// The border of `len` rows, from its entries as (row, global column, value).
    pub fn new(comm: &Comm, cuts: &Cuts, len: usize, mut entries: Vec<Entry<T>>) -> Result<Self> {
        let halo = Halo::new(comm, cuts, entries.iter().map(|entry| entry.1), 1)?;
        entries.iter_mut().for_each(|entry| entry.1 = halo.ghost_number(entry.1) as u32);
        Ok(Self { remote: FewRows::new((len, halo.ghosts().len()), entries)?, halo })
    }

    /// The halo of the columns.
    pub fn halo(&self) -> &Halo {
        &self.halo
    }

    /// Whether `other` has its entries in the same places.
    pub fn has_pattern_of(&self, other: &Self) -> bool {
        let place = |(row, column, _): Entry<T>| (row, column);
        self.halo.ghosts() == other.halo.ghosts()
            && self.remote.entries().map(place).eq(other.remote.entries().map(place))
    }

    /// The rows again, from their `local` part. Each rank's own indices take its `ordering`.
    pub fn join(
        &self,
        local: CsrRef<'_, T>,
        ordering: Option<&Permutation>,
        threads: Threads,
    ) -> Result<Csr<T>> {
        let (Range { start, end }, remote) = (self.halo.own_indices(), self.remote.expanded()?);
        let new = |own: usize| (start + ordering.map_or(own, |order| order.new_index(own))) as u32;
        let wanted = Vec::from_iter(self.halo.wanted().iter().map(|&own| new(own as usize)));
        let (ghosts, remote) = (self.halo.routes().carry(&wanted, 1)?, remote.view());
        let old = |row: usize| ordering.map_or(row, |order| order.old_index(row));
        let length = |row| local.row(old(row)).0.len() + remote.row(old(row)).0.len();
        let fill = |row, columns: &mut [u32], values: &mut [T]| {
            let outer = || remote.entries(old(row)).map(|(ghost, value)| (ghosts[ghost], value));
            let entries = (outer().filter(|entry| (entry.0 as usize) < start))
                .chain(local.entries(old(row)).map(|(own, value)| (new(own), value)))
                .chain(outer().filter(|entry| entry.0 as usize >= end));
            entries.enumerate().for_each(|(at, entry)| (columns[at], values[at]) = entry);
        };
        Csr::from_rows((local.rows(), self.halo.cuts().total()), threads, length, fill)
    }

    /// Its share of a product, with `convert` applied to each value. The rank's pieces of x and y
    /// are in the numbering that `ordering` gives. It asks no other rank.
    pub fn crossing<U: Scalar>(
        &self,
        ordering: Option<&Permutation>,
        convert: &dyn Fn(T) -> U,
    ) -> Result<Crossing<U>> {
        let new = |own: u32| ordering.map_or(own, |order| order.new_index(own as usize) as u32);
        let (wanted, own) = (self.halo.wanted(), self.halo.own().len());
        let picks = wanted.iter().zip(0..).map(|(&own, item)| (item, new(own), U::one()));
        let entries = self.remote.entries().map(|(row, ghost, v)| (new(row), ghost, convert(v)));
        Ok(Crossing {
            routes: self.halo.routes().clone(),
            pack: FewRows::new((wanted.len(), own), picks.collect())?,
            unpack: FewRows::new(self.remote.shape(), entries.collect())?,
        })
    }
}

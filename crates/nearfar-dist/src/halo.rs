//! The indices that a rank uses but does not own, and the plan that fetches their values.

use std::ops::{Add, Range};

use bytemuck::Pod;
use nearfar_core::{Comm, Result, Scalar, Threads};
use nearfar_sparse::{Csr, CsrRef};

use crate::{Cuts, Routes};

/// A rank's own indices with its ghosts around them, in their global order. Counted from 0, these
/// are its *places*, and an array with a value for each is *extended*.
pub struct Halo {
    /// From the owners of ghosts to the ranks that use them.
    routes: Routes,
    cuts: Cuts,
    own: Range<usize>,
    /// Rising.
    ghosts: Vec<u32>,
    /// How many of them lie below the own indices.
    below: usize,
    /// The own indices, from 0, that the routes carry.
    wanted: Vec<u32>,
    /// Where the ghosts of each run of 2^`shift` indices start, which shortens the search for one.
    buckets: Vec<u32>,
    shift: u32,
}

impl Halo {
    /// The halo of the indices that this rank has `used`, in any order and with repeats. Ghosts come
    /// in whole nodes of `block` indices.
    pub fn new(
        comm: &Comm,
        cuts: &Cuts,
        used: impl Iterator<Item = u32>,
        block: usize,
    ) -> Result<Self> {
        let own = cuts.range(comm.rank());
        let nodes =
            used.filter(|&index| !own.contains(&(index as usize))).map(|i| i / block as u32);
        Self::of_nodes(comm, cuts, nodes.collect(), block as u32)
    }

    fn of_nodes(comm: &Comm, cuts: &Cuts, mut nodes: Vec<u32>, block: u32) -> Result<Self> {
        nodes.sort_unstable();
        nodes.dedup();
        let ghosts = Vec::from_iter(nodes.iter().flat_map(|node| node * block..(node + 1) * block));
        let own = cuts.range(comm.rank());
        let before = |index: usize| ghosts.partition_point(|&ghost| (ghost as usize) < index);
        let count = |rank| before(cuts.range(rank).end) - before(cuts.range(rank).start);
        let requests = Routes::sending(comm, &Vec::from_iter((0..comm.size()).map(count)))?;
        let mut wanted = requests.carry(&ghosts, 1)?;
        wanted.iter_mut().for_each(|index| *index -= own.start as u32);

        let shift = (cuts.total() / ghosts.len().max(1)).max(1).ilog2() + 2;
        let starts = (0..=(cuts.total() >> shift) + 1).map(|bucket| before(bucket << shift) as u32);
        let (buckets, below, cuts) = (starts.collect(), before(own.start), cuts.clone());
        Ok(Self { routes: requests.reversed(), cuts, own, ghosts, below, wanted, buckets, shift })
    }

    /// The ranks.
    pub fn comm(&self) -> &Comm {
        self.routes.comm()
    }

    /// Who owns which indices.
    pub fn cuts(&self) -> &Cuts {
        &self.cuts
    }

    /// The messages that bring the ghosts' values.
    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// The number of places.
    pub fn places(&self) -> usize {
        self.own.len() + self.ghosts.len()
    }

    /// The places of the own indices.
    pub fn own(&self) -> Range<usize> {
        self.below..self.below + self.own.len()
    }

    pub(crate) fn own_indices(&self) -> Range<usize> {
        self.own.clone()
    }

    /// The own indices, from 0, that other ranks use. One that several use is repeated.
    pub fn wanted(&self) -> &[u32] {
        &self.wanted
    }

    pub(crate) fn ghosts(&self) -> &[u32] {
        &self.ghosts
    }

    /// The number of a ghost among the ghosts.
    #[inline]
    pub(crate) fn ghost_number(&self, index: u32) -> usize {
        let bucket = index as usize >> self.shift;
        let (start, end) = (self.buckets[bucket] as usize, self.buckets[bucket + 1] as usize);
        start + self.ghosts[start..end].partition_point(|&ghost| ghost < index)
    }

    /// The place of an own index or a ghost.
    #[inline]
    pub fn place(&self, index: u32) -> usize {
        match index as usize {
            own if self.own.contains(&own) => self.below + own - self.own.start,
            lower if lower < self.own.start => self.ghost_number(index),
            _ => self.own.len() + self.ghost_number(index),
        }
    }

    /// The index at a place.
    #[inline]
    pub fn index(&self, place: usize) -> u32 {
        match place.checked_sub(self.below) {
            None => self.ghosts[place],
            Some(own) if own < self.own.len() => (self.own.start + own) as u32,
            Some(_) => self.ghosts[place - self.own.len()],
        }
    }

    /// The same halo in nodes of `block` indices, which it was made with.
    pub fn in_nodes(&self, block: usize) -> Result<Self> {
        let nodes = self.ghosts.iter().step_by(block).map(|ghost| ghost / block as u32);
        Self::of_nodes(self.comm(), &self.cuts.in_nodes(block), nodes.collect(), 1)
    }

    /// Copies the owners' values to the ghosts of an extended array, `width` for each place.
    pub fn fill<T: Pod>(&self, extended: &mut [T], width: usize) -> Result<()> {
        let (lower, rest) = extended.split_at_mut(self.below * width);
        let (own, upper) = rest.split_at_mut(self.own.len() * width);
        let ghosts = self.routes.carry_listed(own, &self.wanted, width)?;
        lower.copy_from_slice(&ghosts[..lower.len()]);
        upper.copy_from_slice(&ghosts[lower.len()..]);
        Ok(())
    }

    /// The extended array of the own indices' values.
    pub fn extend<T: Pod>(&self, mut values: Vec<T>, width: usize) -> Result<Vec<T>> {
        values.splice(..0, std::iter::repeat_n(T::zeroed(), self.below * width));
        values.resize(self.places() * width, T::zeroed());
        self.fill(&mut values, width).map(|()| values)
    }

    /// The own indices' values in an extended array.
    pub fn restrict<T>(&self, mut extended: Vec<T>, width: usize) -> Vec<T> {
        extended.truncate(self.own().end * width);
        extended.drain(..self.below * width);
        extended
    }

    /// Lets `join` bring each ghost's value in an extended array to its owner's.
    pub fn join_at_owners<T: Pod>(
        &self,
        extended: &mut [T],
        join: impl Fn(T, T) -> T,
    ) -> Result<()> {
        let ghosts = [&extended[..self.below], &extended[self.own().end..]].concat();
        let (own, shares) = (&mut extended[self.own()], self.routes.reversed().carry(&ghosts, 1)?);
        for (&index, share) in self.wanted.iter().zip(shares) {
            own[index as usize] = join(own[index as usize], share);
        }
        Ok(())
    }

    /// The own indices' sums over the extended arrays of all ranks.
    pub fn sum_at_owners<T: Pod + Add<Output = T>>(&self, mut extended: Vec<T>) -> Result<Vec<T>> {
        self.join_at_owners(&mut extended, T::add).map(|()| self.restrict(extended, 1))
    }

    /// Some `rows` of a matrix with a column for each place, with global columns.
    pub fn with_global_columns<T: Scalar>(
        &self,
        a: CsrRef<'_, T>,
        rows: Range<usize>,
        threads: Threads,
    ) -> Result<Csr<T>> {
        let fill = |row, columns: &mut [u32], values: &mut [T]| {
            for (at, (place, value)) in a.entries(rows.start + row).enumerate() {
                (columns[at], values[at]) = (self.index(place), value);
            }
        };
        let length = |row| a.row(rows.start + row).0.len();
        Csr::from_rows((rows.len(), self.cuts.total()), threads, length, fill)
    }

    /// The owners' row for each ghost, from a row for each own index.
    pub fn ghost_rows<T: Scalar>(&self, a: CsrRef<'_, T>, threads: Threads) -> Result<Csr<T>> {
        self.routes.carry_rows(a, &self.wanted, a.cols(), &|column| column, threads)
    }

    /// A row for each place, from a row for each own index.
    pub fn extend_rows<T: Scalar>(&self, a: CsrRef<'_, T>, threads: Threads) -> Result<Csr<T>> {
        let ghosts = self.ghost_rows(a, threads)?;
        let row = |place: usize| match place.checked_sub(self.below) {
            None => ghosts.view().row(place),
            Some(own) if own < a.rows() => a.row(own),
            Some(_) => ghosts.view().row(place - a.rows()),
        };
        let fill = |place, columns: &mut [u32], values: &mut [T]| {
            columns.copy_from_slice(row(place).0);
            values.copy_from_slice(row(place).1);
        };
        Csr::from_rows((self.places(), a.cols()), threads, |place| row(place).0.len(), fill)
    }

    /// This rank's rows of the sum of all ranks' matrices, each over its own places.
    pub fn assemble<T: Scalar>(&self, share: Csr<T>, threads: Threads) -> Result<Csr<T>> {
        if self.comm().is_solo() {
            return Ok(share);
        }
        let (a, total) = (share.view(), self.cuts.total());
        let ghosts = (0..self.below).chain(self.own().end..self.places());
        let ghosts = Vec::from_iter(ghosts.map(|place| place as u32));
        let index = |place: u32| self.index(place as usize);
        let others = self.routes.reversed().carry_rows(a, &ghosts, total, &index, threads)?;
        let mut arrivals = Vec::from_iter(self.wanted.iter().map(|&row| row as usize).zip(0..));
        arrivals.sort_unstable();

        // The few rows that other ranks add to are summed apart, so that the rest are only copied.
        let shared = Vec::from_iter(arrivals.chunk_by(|one, other| one.0 == other.0));
        let own = |row: usize| a.entries(self.below + row).map(|(at, v)| (self.index(at), v));
        let terms = |run: usize| {
            let arrived = shared[run].iter().flat_map(|&(_, at)| others.view().entries(at));
            own(shared[run][0].0).chain(arrived.map(|(column, value)| (column as u32, value)))
        };
        let fill = |run, columns: &mut [u32], values: &mut [T]| {
            terms(run).enumerate().for_each(|(at, entry)| (columns[at], values[at]) = entry);
        };
        let sums = Csr::from_rows((shared.len(), total), threads, |run| terms(run).count(), fill)?;
        let mut sum_of = vec![None; self.own.len()];
        shared.iter().zip(0u32..).for_each(|(run, at)| sum_of[run[0].0] = Some(at));

        let row = |row: usize| match sum_of[row] {
            Some(at) => sums.view().row(at as usize),
            None => a.row(self.below + row),
        };
        let fill = |at, columns: &mut [u32], values: &mut [T]| {
            values.copy_from_slice(row(at).1);
            for (column, &old) in columns.iter_mut().zip(row(at).0) {
                *column = if sum_of[at].is_some() { old } else { index(old) };
            }
        };
        Csr::from_rows((self.own.len(), total), threads, |at| row(at).0.len(), fill)
    }
}

//! Moving items to new owners, and their values there and back.

use bytemuck::Pod;
use nearfar_core::{Comm, Result, Scalar, Threads, memory};
use nearfar_sparse::{Csr, CsrRef};

use crate::{Cuts, Halo, Routes};

/// A move of each rank's items. On a new owner they keep their global order.
pub struct Migration {
    routes: Routes,
    /// This rank's items, in order of their new owners.
    order: Vec<u32>,
    keeps_numbers: bool,
}

impl Migration {
    /// Item i of this rank goes to rank `owners[i]`.
    pub fn new(comm: &Comm, owners: &[u32]) -> Result<Self> {
        let mut counts = vec![0; comm.size()];
        owners.iter().for_each(|&owner| counts[owner as usize] += 1);
        let cuts = Cuts::from_lengths(counts.iter().copied());
        let mut next = Vec::from_iter((0..comm.size()).map(|rank| cuts.range(rank).start));
        let mut order = memory::zeroed(owners.len())?;
        for (&owner, item) in owners.iter().zip(0..) {
            order[next[owner as usize]] = item;
            next[owner as usize] += 1;
        }
        let ends = Vec::from_iter(owners.first().into_iter().chain(owners.last()).copied());
        let ends = comm.all_gather_lists(&ends)?.concat();
        let keeps_numbers = !comm.any(!owners.is_sorted())? && ends.is_sorted();
        Ok(Self { routes: Routes::sending(comm, &counts)?, order, keeps_numbers })
    }

    /// Whether every item keeps its global number.
    pub fn keeps_numbers(&self) -> bool {
        self.keeps_numbers
    }

    /// The numbers of items that this rank has before and after.
    pub fn lengths(&self) -> [usize; 2] {
        [self.order.len(), self.routes.received()]
    }

    /// Moves `width` values of each item.
    pub fn forward<T: Pod>(&self, values: &[T], width: usize) -> Result<Vec<T>> {
        match self.keeps_numbers {
            true => self.routes.carry(values, width),
            false => self.routes.carry_listed(values, &self.order, width),
        }
    }

    /// Returns `width` values of each item to where it was.
    pub fn back<T: Pod>(&self, values: &[T], width: usize) -> Result<Vec<T>> {
        let returned = self.routes.reversed().carry(values, width)?;
        if self.keeps_numbers {
            return Ok(returned);
        }
        let mut values = memory::zeroed(returned.len())?;
        for (&item, returned) in self.order.iter().zip(returned.chunks(width)) {
            values[item as usize * width..][..width].copy_from_slice(returned);
        }
        Ok(values)
    }

    /// Moves rows. The columns of a square matrix follow them.
    pub fn rows<T: Scalar>(&self, rows: CsrRef<'_, T>, threads: Threads) -> Result<Csr<T>> {
        let (comm, [before, after]) = (self.routes.comm(), self.lengths());
        let carry = |renumber: &dyn Fn(u32) -> u32| {
            self.routes.carry_rows(rows, &self.order, rows.cols(), renumber, threads)
        };
        let cuts = Cuts::of(comm, before)?;
        if self.keeps_numbers || cuts.total() != rows.cols() {
            return carry(&|column| column);
        }
        let numbers = Cuts::of(comm, after)?.range(comm.rank()).map(|number| number as u32);
        let halo = Halo::new(comm, &cuts, rows.columns().iter().copied(), 1)?;
        let numbers = halo.extend(self.back(&Vec::from_iter(numbers), 1)?, 1)?;
        carry(&|column| numbers[halo.place(column)])
    }

    /// The global number that an item had before the move. Every rank must ask for the same one.
    pub fn old_number(&self, new: usize) -> Result<usize> {
        let (comm, [before, after]) = (self.routes.comm(), self.lengths());
        let numbers =
            self.forward(&Vec::from_iter(Cuts::of(comm, before)?.range(comm.rank())), 1)?;
        let at = new.checked_sub(Cuts::of(comm, after)?.range(comm.rank()).start);
        comm.total(at.and_then(|at| numbers.get(at).copied()).unwrap_or(0))
    }
}

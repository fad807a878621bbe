//! This rank's devices as ranks of their own, and the rows that each of them gets.

use std::borrow::Cow;
use std::thread;

use nearfar_core::{Comm, Result, Scalar, Threads};
use nearfar_dist::{Migration, Partition, alignment, owners_by_work};
use nearfar_sparse::models::Model;
use nearfar_sparse::{Csr, CsrRef, PlanOptions};

use super::Sharing;
use super::piece::Piece;
use crate::Device;

/// No device gets less than this share of what the fastest gets, so one slow timing does no harm.
const LEAST_SHARE: f64 = 0.02;
const TIMED_PRODUCTS: usize = 5;

/// One device, and its thread's handle to all the others.
pub(super) struct Seat {
    pub comm: Comm,
    pub device: Device,
    pub threads: Threads,
    /// Whether it is the one that the caller's rows and vectors come through.
    pub is_first: bool,
    migration: Option<Migration>,
}

pub(super) struct Crew {
    pub comm: Comm,
    pub seats: Vec<Seat>,
}

impl Crew {
    /// Seats the devices, and shares out the `rows`. Nodes of `block` rows stay whole.
    pub fn new<T: Scalar>(
        sharing: &Sharing,
        rows: CsrRef<'_, T>,
        block: Option<usize>,
    ) -> Result<Self> {
        let (devices, all) = (sharing.device.members(), sharing.plan.threads);
        sharing.device.open_all()?;
        let seat = |(index, (comm, &device)): (usize, (Comm, &Device))| {
            // A GPU's thread needs a processor to itself, and others only for set-up.
            let threads = match device {
                Device::Cpu => all.at_most(all.count().saturating_sub(devices.len() - 1)),
                _ => all.at_most(all.count() / devices.len()),
            };
            Seat { comm, device, threads, is_first: index == 0, migration: None }
        };
        let seats = sharing.comm.seats(devices.len())?.into_iter().zip(&devices).enumerate();
        let mut crew = Self { comm: sharing.comm.clone(), seats: seats.map(seat).collect() };

        let is_mixed = devices.len() > 1 && sharing.device.has_cpu();
        let is_timed = sharing.comm.any(is_mixed || sharing.partition == Partition::Speed)?;
        let (first_seat, no_rows) = (crew.seats[0].comm.rank(), Csr::without_rows(rows.cols()));
        let migrations = crew.run(&mut vec![(); devices.len()], |seat, ()| {
            let (comm, own) = (&seat.comm, if seat.is_first { rows } else { no_rows.view() });
            let shares = match is_timed {
                true => seat.speeds::<T>(own.nnz(), sharing.offload)?,
                false => vec![1.0; comm.size()],
            };
            if sharing.partition != Partition::Given || comm.size() == sharing.comm.size() {
                return sharing.partition.migration(comm, own, &shares, block, seat.threads);
            }
            // The rows stay in this process.
            let step = alignment(own.rows(), devices.len(), block);
            let shares = &shares[first_seat..][..devices.len()];
            let mut owners = owners_by_work(&Comm::solo(), own.offsets(), shares, step)?;
            owners.iter_mut().for_each(|owner| *owner += first_seat as u32);
            Migration::new(comm, &owners).map(Some)
        })?;
        crew.seats.iter_mut().zip(migrations).for_each(|(seat, new)| seat.migration = new);
        Ok(crew)
    }

    /// Runs `work` on each seat's thread, with that seat's item.
    pub fn run<I: Send, R: Send>(
        &self,
        items: &mut [I],
        work: impl Fn(&Seat, &mut I) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        self.lead(items, &mut |seat, item| work(seat, item), &work)
    }

    /// The same with other work for the first seat, which is on the calling thread.
    pub fn lead<I: Send, R: Send>(
        &self,
        items: &mut [I],
        first: &mut dyn FnMut(&Seat, &mut I) -> Result<R>,
        others: &(dyn Fn(&Seat, &mut I) -> Result<R> + Sync),
    ) -> Result<Vec<R>> {
        let mut pairs = self.seats.iter().zip(items);
        let (seat, item) = pairs.next().expect("there is a seat");
        // The ranks meet first, so that none starts its seats while another has failed.
        self.comm.together(|| {
            thread::scope(|scope| {
                let threads = Vec::from_iter(pairs.map(|(seat, item)| {
                    scope.spawn(move || seat.comm.together(|| others(seat, item)))
                }));
                let own = seat.comm.together(|| first(seat, item));
                let others = threads.into_iter().map(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                });
                [own].into_iter().chain(others).collect()
            })
        })
    }

    /// Whether any rank's rows move.
    pub fn moves_rows(&self) -> bool {
        self.seats[0].migration.is_some()
    }

    /// Whether they get new numbers.
    pub fn renumbers(&self) -> bool {
        self.seats[0].migration.as_ref().is_some_and(|migration| !migration.keeps_numbers())
    }
}

impl Seat {
    /// Each seat's speed at a product of about its share of the entries, over the fastest's.
    fn speeds<T: Scalar>(&self, entries: usize, offload: bool) -> Result<Vec<f64>> {
        let side = (self.comm.total(entries)? as f64 / (7 * self.comm.size()) as f64).cbrt();
        let a = Model::Poisson3d.generate::<T>((side as usize).clamp(4, 100), self.threads)?;
        let plan = PlanOptions { threads: self.threads, ..Default::default() };
        let (a, x) = (a.view(), vec![T::one(); a.shape().0]);
        let piece = Piece::new(&Comm::solo(), a, a.cols(), self.device, offload, &plan)?;
        let seconds = self.comm.all_gather(piece.time(&x, TIMED_PRODUCTS)?.max(1e-9))?;
        let least = seconds.iter().copied().fold(f64::INFINITY, f64::min);
        Ok(seconds.iter().map(|seconds| (least / seconds).max(LEAST_SHARE)).collect())
    }

    /// Lends `work` this seat's share of the caller's rows.
    pub fn with_rows<T: Scalar, R>(
        &self,
        rows: CsrRef<'_, T>,
        work: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
    ) -> Result<R> {
        let Some(migration) = &self.migration else { return work(rows) };
        let no_rows = Csr::without_rows(rows.cols());
        work(
            migration.rows(if self.is_first { rows } else { no_rows.view() }, self.threads)?.view(),
        )
    }

    /// This seat's share of the caller's `count` vectors, which lie one after another.
    pub fn take<'v, T: Scalar>(&self, vectors: &'v [T], count: usize) -> Result<Cow<'v, [T]>> {
        let Some(migration) = &self.migration else { return Ok(vectors.into()) };
        let len = migration.lengths()[0];
        let moved = (0..count).map(|k| migration.forward(&vectors[k * len..][..len], 1));
        concatenated(moved).map(Cow::Owned)
    }

    /// The reverse. Only the first seat gets any entries.
    pub fn give_back<T: Scalar>(&self, vectors: Vec<T>, count: usize) -> Result<Vec<T>> {
        let Some(migration) = &self.migration else { return Ok(vectors) };
        let len = migration.lengths()[1];
        concatenated((0..count).map(|k| migration.back(&vectors[k * len..][..len], 1)))
    }

    /// The caller's number for a row.
    pub fn old_row(&self, row: usize) -> Result<usize> {
        self.migration.as_ref().map_or(Ok(row), |migration| migration.old_number(row))
    }
}

fn concatenated<T>(mut parts: impl Iterator<Item = Result<Vec<T>>>) -> Result<Vec<T>> {
    let mut all = parts.next().transpose()?.unwrap_or_default();
    parts.try_for_each(|part| part.map(|part| all.extend(part))).map(|()| all)
}

//! The diagonal that a level's smoother divides by.

use nearfar_core::{Result, Scalar, Threads, memory};
use nearfar_dist::Halo;
use nearfar_sparse::CsrRef;

use super::{TASK, tabulate};

/// A quantity counts as rounding noise below this many epsilons of the terms that it came from.
pub(super) const NOISE: f64 = 4.0;

/// Rows that are enlarged by more than this may only be badly scaled. The first figure is for the
/// finest level, where a second look costs most.
const SUSPICIOUS_GROWTH: [f64; 2] = [8.0, 2.0];

/// D: the diagonal of A, enlarged to half of its row's absolute sum where it is less. The sums may
/// be weighted. Either way, Gershgorin's theorem keeps the spectrum of D⁻¹A within 2.
pub(super) struct Diagonal<T> {
    /// D⁻¹, and 0 for a *dead* unknown, which stands for a null vector or for nothing.
    pub inverse: Vec<T>,
    /// The reciprocal of the largest entry.
    pub unit: f64,
    /// See [`origin`](Self::origin). Empty on the finest level.
    origins: Vec<f64>,
}

/// The largest entry, and the most and the sum by which entries were enlarged.
#[derive(Clone, Copy, Default)]
struct Tally {
    largest: f64,
    most_growth: f64,
    total_growth: f64,
}

impl Tally {
    fn join(self, other: Self) -> Self {
        Self {
            largest: self.largest.max(other.largest),
            most_growth: self.most_growth.max(other.most_growth),
            total_growth: self.total_growth + other.total_growth,
        }
    }
}

impl<T: Scalar> Diagonal<T> {
    /// `a` is over the places of the halo. The `origins` are for the own rows of a coarse level.
    pub fn new(
        a: CsrRef<'_, T>,
        halo: &Halo,
        origins: Option<Vec<f64>>,
        threads: Threads,
    ) -> Result<Self> {
        let (comm, suspicious) = (halo.comm(), SUSPICIOUS_GROWTH[usize::from(origins.is_some())]);
        let origins = origins.map(|own| halo.extend(own, 1)).transpose()?.unwrap_or_default();
        let (mut inverse, tally) = Self::weighted(a, &origins, |_| 1.0, threads)?;
        if comm.largest(tally.most_growth)? > suspicious {
            // These weights undo any scaling of the unknowns.
            let mut weights = tabulate(a.rows(), threads, |row| match inverse[row].is_zero() {
                true => 0.0,
                false => a.get(row, row).map_or(0.0, |entry| entry.modulus().sqrt().recip()),
            })?;
            halo.fill(&mut weights, 1)?;
            let (other, other_tally) = Self::weighted(a, &origins, |row| weights[row], threads)?;
            let mut totals = [other_tally.total_growth, tally.total_growth];
            comm.sum(&mut totals)?;
            if totals[0] < totals[1] {
                inverse = other;
            }
        }
        halo.fill(&mut inverse, 1)?;
        Ok(Self { inverse, unit: comm.largest(tally.largest)?.recip(), origins })
    }

    fn weighted(
        a: CsrRef<'_, T>,
        origins: &[f64],
        weight: impl Fn(usize) -> f64 + Sync,
        threads: Threads,
    ) -> Result<(Vec<T>, Tally)> {
        let mut inverse = memory::zeroed::<T>(a.rows())?;
        let parts = inverse.chunks_mut(TASK).zip((0..).step_by(TASK));
        let tallies = threads.map(parts, |(inverse, start)| {
            let mut tally = Tally::default();
            for (inverse, row) in inverse.iter_mut().zip(start..) {
                let (mut entry, mut sum) = (T::zero(), 0.0);
                for (column, value) in a.entries(row) {
                    entry = if column == row { value } else { entry };
                    sum += value.modulus() * weight(column);
                }
                let size = entry.modulus();
                if size > origins.get(row).map_or(0.0, |origin| NOISE * T::EPSILON * origin) {
                    let growth = (0.5 * sum / (size * weight(row))).max(1.0);
                    *inverse = entry.scaled(growth).reciprocal();
                    tally = tally.join(Tally {
                        largest: size,
                        most_growth: growth,
                        total_growth: growth,
                    });
                }
            }
            tally
        });
        Ok((inverse, tallies.into_iter().fold(Tally::default(), Tally::join)))
    }

    /// The size of the finest level's terms that were summed into a diagonal entry.
    #[inline]
    pub fn origin(&self, row: usize) -> f64 {
        match self.origins.get(row) {
            Some(&origin) => origin,
            None if self.is_live(row) => self.inverse[row].modulus().recip(),
            None => 0.0,
        }
    }

    #[inline]
    pub fn is_live(&self, row: usize) -> bool {
        !self.inverse[row].is_zero()
    }

    /// The factor of modulus 1 that makes a live diagonal entry positive.
    #[inline]
    pub fn unphase(&self, row: usize) -> T {
        let inverse = self.inverse[row];
        match T::IS_COMPLEX && self.is_live(row) {
            true => inverse.scaled(inverse.modulus().recip()),
            false => T::from_real(1f64.copysign(inverse.real())),
        }
    }
}

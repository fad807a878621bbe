//! Choosing the rank that is to own each row.

mod coarsening;
mod metis;

use nearfar_core::{Comm, Error, Result, Scalar, Threads, named_options};
use nearfar_sparse::CsrRef;

pub use self::metis::metis_parts;
use crate::{Cuts, Migration};

/// Rows that are within this factor of an even share of the entries are not worth moving.
const EVEN_ENOUGH: f64 = 1.02;

named_options! {
    /// How the rows of a matrix are shared among ranks.
    #[derive(Default)]
    pub enum Partition as "partition" {
        /// As the ranks supplied them.
        Given = "given",
        /// Consecutive rows, equally many for each rank.
        Rows = "rows",
        /// Consecutive rows, with equally many entries for each rank.
        #[default]
        Nonzeros = "nonzeros",
        /// Equally many entries, with as few between ranks as METIS finds.
        Metis = "metis",
        /// Consecutive rows, with entries in proportion to each rank's measured speed.
        Speed = "speed",
    }
}

impl Partition {
    /// The move of `rows` that gives each rank work in proportion to its entry of `shares`, or `None`
    /// if they can stay. Nodes of `block` rows stay whole; without one, so do nodes of the usual sizes.
    pub fn migration<T: Scalar>(
        self,
        comm: &Comm,
        rows: CsrRef<'_, T>,
        shares: &[f64],
        block: Option<usize>,
        threads: Threads,
    ) -> Result<Option<Migration>> {
        let cuts = Cuts::of(comm, rows.rows())?;
        let step = alignment(cuts.total(), comm.size(), block);
        let owners = match self {
            _ if comm.is_solo() => return Ok(None),
            Self::Given => return Ok(None),
            Self::Rows => {
                let even = Cuts::even(cuts.total(), comm.size(), step);
                cuts.range(comm.rank()).map(|row| even.owner(row) as u32).collect()
            }
            Self::Nonzeros | Self::Speed => {
                let entries = comm.all_gather(rows.nnz())?;
                let unit = entries.iter().sum::<usize>() as f64 / shares.iter().sum::<f64>();
                let is_fine = |rank: usize| {
                    entries[rank] as f64 <= EVEN_ENOUGH * unit * shares[rank]
                        && (cuts.range(rank).start.is_multiple_of(step))
                };
                if (0..comm.size()).all(is_fine) {
                    return Ok(None);
                }
                owners_by_work(comm, rows.offsets(), shares, step)?
            }
            Self::Metis if cuts.total() != rows.cols() => {
                return Err(Error::Invalid(format!(
                    "the partition metis needs a square matrix, but this one is {} × {}",
                    cuts.total(),
                    rows.cols()
                )));
            }
            Self::Metis => {
                let block = block.map_or_else(|| agreed_block_size(comm, rows), Ok)?;
                coarsening::owners(comm, rows, shares, block, threads)?
            }
        };
        let moves = owners.iter().any(|&owner| owner as usize != comm.rank());
        comm.any(moves)?.then(|| Migration::new(comm, &owners)).transpose()
    }
}

/// The multiple of rows on which a rank's should start. Unless a node's `block` is known, it suits
/// all the usual sizes where that upsets the balance by at most a few percent.
pub fn alignment(rows: usize, ranks: usize, block: Option<usize>) -> usize {
    block.or([60, 6].into_iter().find(|step| 20 * step <= rows / ranks)).unwrap_or(1).max(1)
}

/// The size of the nodes that every rank with rows finds in its pattern, or 1.
pub fn agreed_block_size<T: Scalar>(comm: &Comm, rows: CsrRef<'_, T>) -> Result<usize> {
    let found = Vec::from_iter((rows.rows() > 0).then(|| rows.block_size()));
    let all = comm.all_gather_lists(&found)?.concat();
    // A rank with few rows may take several nodes for one.
    let least = all.iter().copied().min().unwrap_or(1);
    Ok(if all.iter().all(|size| size.is_multiple_of(least)) { least } else { 1 })
}

/// Consecutive parts of all ranks' rows, with entries in proportion to `shares`. Each starts on a
/// multiple of `step`. Returns the part of each of this rank's rows, which have these `offsets`.
pub fn owners_by_work(
    comm: &Comm,
    offsets: &[usize],
    shares: &[f64],
    step: usize,
) -> Result<Vec<u32>> {
    let len = offsets.len() - 1;
    let (rows, work) = (Cuts::of(comm, len)?, Cuts::of(comm, offsets[len])?);
    let (own, before) = (rows.range(comm.rank()), work.range(comm.rank()).start);
    // Each rank counts its rows that lie mostly before each cut.
    let (unit, mut wanted) = (work.total() as f64 / shares.iter().sum::<f64>(), 0.0);
    let middle = |row: usize| before as f64 + (offsets[row] + offsets[row + 1]) as f64 / 2.0;
    let (mut ends, mut row) = (Vec::new(), 0);
    for share in &shares[..shares.len() - 1] {
        wanted += share * unit;
        row += (row..len).take_while(|&row| middle(row) < wanted).count();
        ends.push(row as f64);
    }
    comm.sum(&mut ends)?;
    let ends = Vec::from_iter(ends.iter().map(|end| (end / step as f64).round() as usize * step));
    Ok(own.map(|row| ends.partition_point(|&end| end <= row) as u32).collect())
}

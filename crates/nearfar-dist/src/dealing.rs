//! From entries that lie on any rank to each rank's rows.

use nearfar_core::{Comm, Result, Scalar, Threads};
use nearfar_sparse::{Csr, CsrRef, Triplets};

use crate::Cuts;

/// Entries, sorted by the rank that owns their row.
pub struct Dealer<'a, T> {
    cuts: &'a Cuts,
    rows: Vec<Vec<u32>>,
    columns: Vec<Vec<u32>>,
    values: Vec<Vec<T>>,
}

impl<'a, T: Scalar> Dealer<'a, T> {
    /// No entries yet, for rows that are owned as `cuts` says.
    pub fn new(cuts: &'a Cuts) -> Self {
        let ranks = cuts.lengths().len();
        let (rows, columns) = (vec![Vec::new(); ranks], vec![Vec::new(); ranks]);
        Self { cuts, rows, columns, values: vec![Vec::new(); ranks] }
    }

    /// Adds an entry of any row.
    #[inline]
    pub fn push(&mut self, row: u32, column: u32, value: T) {
        let owner = self.cuts.owner(row as usize);
        self.rows[owner].push(row - self.cuts.range(owner).start as u32);
        self.columns[owner].push(column);
        self.values[owner].push(value);
    }

    /// This rank's rows, from the entries of all ranks. Repeated entries are summed.
    pub fn deal(self, comm: &Comm, cols: usize, threads: Threads) -> Result<Csr<T>> {
        const BATCH: usize = 1 << 16;
        let (rows, columns) = (comm.exchange(self.rows)?, comm.exchange(self.columns)?);
        let (values, mut batches) = (comm.exchange(self.values)?, Vec::new());
        for ((rows, columns), values) in rows.iter().zip(&columns).zip(&values) {
            let parts = rows.chunks(BATCH).zip(columns.chunks(BATCH)).zip(values.chunks(BATCH));
            batches.extend(parts.map(|((rows, columns), values)| Triplets {
                rows,
                columns,
                values,
            }));
        }
        Csr::assemble((self.cuts.range(comm.rank()).len(), cols), &batches, threads)
    }
}

/// This rank's rows of the transpose, of which every rank gets about as many.
pub fn transpose<T: Scalar>(comm: &Comm, rows: CsrRef<'_, T>, threads: Threads) -> Result<Csr<T>> {
    if comm.is_solo() {
        return rows.transpose(threads);
    }
    let (old, new) = (Cuts::of(comm, rows.rows())?, Cuts::even(rows.cols(), comm.size(), 1));
    let mut dealer = Dealer::new(&new);
    for (row, global) in old.range(comm.rank()).enumerate() {
        rows.entries(row).for_each(|(column, v)| dealer.push(column as u32, global as u32, v));
    }
    dealer.deal(comm, old.total(), threads)
}

//! The part of a product that crosses between ranks.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use nearfar_core::cpu::LateTerms;
use nearfar_core::{Result, Scalar, Threads, memory};
use nearfar_sparse::{Csr, Format, Matrix, PlanOptions};

use crate::Routes;

/// A row, a column and a value.
pub type Entry<T> = (u32, u32, T);

/// A matrix in which most rows are empty, and cost nothing.
pub struct FewRows<T> {
    len: usize,
    /// The rows with entries, rising, and those entries.
    rows: Vec<u32>,
    compact: Csr<T>,
}

impl<T: Scalar> FewRows<T> {
    pub(crate) fn new((len, cols): (usize, usize), mut entries: Vec<Entry<T>>) -> Result<Self> {
        entries.sort_by_key(|entry| entry.0);
        let (mut rows, mut offsets) = (Vec::new(), vec![0]);
        for row in entries.chunk_by(|one, other| one.0 == other.0) {
            offsets.push(offsets[rows.len()] + row.len());
            rows.push(row[0].0);
        }
        let (columns, values) = entries.into_iter().map(|entry| (entry.1, entry.2)).unzip();
        let compact = Csr::from_parts((rows.len(), cols), offsets, columns, values, Threads::ONE)?;
        Ok(Self { len, rows, compact })
    }

    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.len, self.compact.shape().1)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<T>> {
        self.rows.iter().enumerate().flat_map(|(at, &row)| {
            self.compact.view().entries(at).map(move |(column, value)| (row, column as u32, value))
        })
    }

    fn adjoint(&self) -> Result<Self> {
        let entries = self.entries().map(|(row, column, value)| (column, row, value.conjugate()));
        Self::new((self.shape().1, self.len), entries.collect())
    }

    /// The matrix with all its rows.
    pub fn expanded(&self) -> Result<Csr<T>> {
        let (rows, columns, values) = self.entries().collect();
        Csr::from_triplet_parts(self.shape(), rows, columns, values, Threads::ONE)
    }
}

/// y += `unpack` · (what the routes bring), where each rank sends `pack` · x.
pub struct Crossing<T> {
    /// The messages.
    pub routes: Routes,
    /// A row for each value that is sent.
    pub pack: FewRows<T>,
    /// A column for each value that is received.
    pub unpack: FewRows<T>,
}

impl<T: Scalar> Crossing<T> {
    /// The same for the product with the conjugate transpose.
    pub fn adjoint(&self) -> Result<Self> {
        let (pack, unpack) = (self.unpack.adjoint()?, self.pack.adjoint()?);
        Ok(Self { routes: self.routes.reversed(), pack, unpack })
    }

    /// Whether this rank sends and receives nothing.
    pub fn is_empty(&self) -> bool {
        self.routes.sent() + self.routes.received() == 0
    }

    /// Plans it for vectors on the host. The remote part takes the format of the options, if it can.
    pub fn on_host(&self, options: &PlanOptions) -> Result<Arc<HostCrossing<T>>> {
        let plan = |a: &Csr<T>, format| {
            let (reorder, half_storage) = (Some(false), Some(false));
            let options = PlanOptions { format, reorder, half_storage, symmetry: None, ..*options };
            Matrix::with_options(a, &options)
        };
        let FewRows { rows, compact, .. } = &self.unpack;
        let lengths = [self.routes.sent(), self.routes.received(), rows.len()];
        let [outgoing, incoming, terms] = lengths.map(memory::zeroed);
        Ok(Arc::new(HostCrossing {
            routes: self.routes.clone(),
            pack: plan(&self.pack.expanded()?, Format::Auto)?,
            remote: plan(compact, options.format).or_else(|_| plan(compact, Format::Auto))?,
            rows: rows.clone(),
            buffers: Mutex::new([outgoing?, incoming?, terms?]),
        }))
    }
}

/// A [`Crossing`] for vectors on the host. As [`LateTerms`], it ends what `start` began.
pub struct HostCrossing<T> {
    routes: Routes,
    pack: Matrix<T>,
    /// The rows that have a remote entry, and those entries.
    rows: Vec<u32>,
    remote: Matrix<T>,
    /// What is sent, what is received, and the product of that.
    buffers: Mutex<[Vec<T>; 3]>,
}

impl<T: Scalar> HostCrossing<T> {
    /// Packs and sends the entries of x that other ranks need.
    pub fn start(&self, x: &[T]) -> Result<()> {
        let [outgoing, ..] = &mut *self.buffers();
        self.pack.multiply(x, outgoing)?;
        self.routes.start(outgoing, 1)
    }

    /// The whole product. `local` writes y while the messages travel.
    pub fn multiply(
        &self,
        x: &[T],
        y: &mut [T],
        local: impl FnOnce(&[T], &mut [T]) -> Result<()>,
    ) -> Result<()> {
        self.start(x)?;
        local(x, y)?;
        self.wait(&mut |terms| {
            self.rows.iter().zip(terms).for_each(|(&row, &term)| y[row as usize] += term);
        })
    }

    /// The seconds that it takes to pack, to exchange, and to multiply, with no other work between.
    pub fn time(&self, x: &[T]) -> Result<[f64; 3]> {
        let [outgoing, incoming, terms] = &mut *self.buffers();
        let started = Instant::now();
        self.pack.multiply(x, outgoing)?;
        let packed = started.elapsed();
        self.routes.start(outgoing, 1).and_then(|()| self.routes.finish(incoming, 1))?;
        let exchanged = started.elapsed();
        self.remote.multiply(incoming, terms)?;
        Ok([packed, exchanged - packed, started.elapsed() - exchanged].map(|t| t.as_secs_f64()))
    }

    fn buffers(&self) -> MutexGuard<'_, [Vec<T>; 3]> {
        self.buffers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Scalar> LateTerms<T> for HostCrossing<T> {
    fn rows(&self) -> &[u32] {
        &self.rows
    }

    fn wait(&self, add: &mut dyn FnMut(&[T])) -> Result<()> {
        let [_, incoming, terms] = &mut *self.buffers();
        self.routes.finish(incoming, 1)?;
        self.remote.multiply(incoming, terms).map(|()| add(terms))
    }
}

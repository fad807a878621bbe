//! Products with a matrix whose rows are shared by ranks and devices.

use std::borrow::Cow;
use std::ops::Range;

use nearfar_core::{Comm, Error, Result, Scalar, memory};
use nearfar_dist::{Cuts, Partition, check_alike};
use nearfar_sparse::{CsrRef, PlanOptions};

use super::crew::{Crew, Seat};
use super::piece::Piece;
use crate::Device;

/// Who shares the rows of a matrix, and how.
#[derive(Clone, Debug)]
pub struct Sharing {
    /// The ranks.
    pub comm: Comm,
    /// This rank's device or devices.
    pub device: Device,
    /// Whether a GPU's vectors stay on the host.
    pub offload: bool,
    /// Where the rows are to go. Callers keep their own pieces of x and y whatever it is.
    pub partition: Partition,
    /// The options of each device's plan.
    pub plan: PlanOptions,
}

impl Sharing {
    /// Each rank keeps its rows, on its share of the processors.
    pub fn among(comm: &Comm) -> Self {
        let plan = PlanOptions { threads: comm.threads(), ..Default::default() };
        let (device, partition) = (Device::Cpu, Partition::Given);
        Self { comm: comm.clone(), device, offload: false, partition, plan }
    }
}

/// A matrix of which each rank supplies a block of consecutive rows, planned for fast products.
///
/// ```
/// # use nearfar::{Comm, DistributedMatrix, Sharing, dist::Cuts, models::Model};
/// let pieces = Comm::run_on_threads(2, |comm| {
///     let own = Cuts::even(4, comm.size(), 1).range(comm.rank());
///     let rows = Model::Poisson1d.generate_rows::<f64>(4, own, comm.threads())?;
///     let mut y = [0.0; 2];
///     DistributedMatrix::new(&rows, &Sharing::among(&comm))?.multiply(&[1.0; 2], &mut y)?;
///     Ok::<_, nearfar::Error>(y)
/// });
/// assert_eq!(pieces.into_iter().collect::<Result<Vec<_>, _>>()?, [[1.0, 0.0], [0.0, 1.0]]);
/// # Ok::<(), nearfar::Error>(())
/// ```
pub struct DistributedMatrix<T> {
    crew: Crew,
    pieces: Vec<Piece<T>>,
    shape: (usize, usize),
    rows: Range<usize>,
    columns: Range<usize>,
}

/// Where the time of a product goes. Each time is the mean over products, on the slowest rank.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProductProfile {
    /// A whole product, in which the exchange overlaps the local part.
    pub seconds: f64,
    /// Packing the entries of x that other ranks need.
    pub pack_seconds: f64,
    /// Exchanging them, with nothing to overlap.
    pub exchange_seconds: f64,
    /// The local and the remote product.
    pub compute_seconds: f64,
    /// The rows of each rank, where each device counts as one.
    pub rows_per_rank: Vec<usize>,
    /// The most entries on a rank, over the mean.
    pub imbalance: f64,
    /// The entries of x that all ranks together send.
    pub halo_entries: usize,
    /// The most messages that one rank sends.
    pub most_messages: usize,
}

impl<T: Scalar> DistributedMatrix<T> {
    /// Plans this rank's `rows`, which have the whole matrix's column numbers.
    pub fn new<'a>(rows: impl Into<CsrRef<'a, T>>, sharing: &Sharing) -> Result<Self> {
        let (rows, comm) = (rows.into(), &sharing.comm);
        comm.together(|| {
            sharing.device.check_offload(sharing.offload)?;
            let alike =
                [("the number of columns", rows.cols()), ("the number type", size_of::<T>())];
            check_alike(comm, &alike)?;
            check_alike(comm, &[("partition", sharing.partition as usize)])?;
            let cuts = Cuts::of(comm, rows.rows())?;
            let (shape, own) = ((cuts.total(), rows.cols()), cuts.range(comm.rank()));
            let columns = Self::columns_for(comm, rows)?;
            let crew = Crew::new(sharing, rows, None)?;
            let pieces = crew.run(&mut vec![(); crew.seats.len()], |seat, ()| {
                let plan = PlanOptions { threads: seat.threads, ..sharing.plan };
                seat.with_rows(rows, |rows| {
                    let given = if seat.is_first { columns.len() } else { 0 };
                    let len = if shape.0 == shape.1 { rows.rows() } else { given };
                    Piece::new(&seat.comm, rows, len, seat.device, sharing.offload, &plan)
                })
            })?;
            Ok(Self { crew, pieces, shape, rows: own, columns })
        })
    }

    /// What [`columns`](Self::columns) will be for these rows.
    pub fn columns_for(comm: &Comm, rows: CsrRef<'_, T>) -> Result<Range<usize>> {
        let cuts = Some(Cuts::of(comm, rows.rows())?).filter(|cuts| cuts.total() == rows.cols());
        Ok(cuts.unwrap_or_else(|| Cuts::even(rows.cols(), comm.size(), 1)).range(comm.rank()))
    }

    /// The numbers of rows and columns of the whole matrix.
    pub fn shape(&self) -> (usize, usize) {
        self.shape
    }

    /// The entries of y that this rank gets: those of the rows that it supplied.
    pub fn rows(&self) -> Range<usize> {
        self.rows.clone()
    }

    /// The entries of x that this rank supplies. In a square matrix they are those of its rows.
    pub fn columns(&self) -> Range<usize> {
        self.columns.clone()
    }

    /// The plan of this rank's first device, in one line.
    pub fn summary(&self) -> &str {
        &self.pieces[0].summary
    }

    /// This rank's entries of y = A x.
    pub fn multiply(&mut self, x: &[T], y: &mut [T]) -> Result<()> {
        let (comm, is_square) = (self.crew.comm.clone(), self.shape.0 == self.shape.1);
        comm.guard(|| {
            Error::check_length("x", self.columns.len(), x.len())?;
            Error::check_length("y", self.rows.len(), y.len())?;
            if !self.crew.moves_rows() {
                return self.pieces[0].multiply(x, y);
            }
            let products = self.crew.run(&mut self.pieces, |seat, piece| {
                let mut y = memory::zeroed(piece.rows)?;
                piece.multiply(&share_of(seat, x, is_square)?, &mut y)?;
                seat.give_back(y, 1)
            })?;
            y.copy_from_slice(&products[0]);
            Ok(())
        })
    }

    /// Times `repeat` products with x, without moving it to its ranks or y back each time.
    pub fn profile(&mut self, x: &[T], repeat: usize) -> Result<ProductProfile> {
        let (repeat, is_square) = (repeat.max(1), self.shape.0 == self.shape.1);
        self.crew.comm.together(|| Error::check_length("x", self.columns.len(), x.len()))?;
        let mut profiles = self.crew.run(&mut self.pieces, |seat, piece| {
            let (comm, x) = (&seat.comm, &*share_of(seat, x, is_square)?);
            let (seconds, mut parts) = (piece.time(x, repeat)?, [0.0; 3]);
            let fewer = repeat.div_ceil(4);
            for _ in 0..fewer {
                let times = piece.crossing.time(x)?;
                (0..3).for_each(|part| parts[part] += times[part] / fewer as f64);
            }
            let mean = comm.total(piece.nnz)?.max(1) as f64 / comm.size() as f64;
            Ok(ProductProfile {
                seconds: comm.largest(seconds)?,
                pack_seconds: comm.largest(parts[0])?,
                exchange_seconds: comm.largest(parts[1])?,
                compute_seconds: comm.largest(parts[2] + piece.time_local(x, fewer)?)?,
                rows_per_rank: comm.all_gather(piece.rows)?,
                imbalance: (comm.largest(piece.nnz as f64)? / mean).max(1.0),
                halo_entries: comm.total(piece.routes.sent())?,
                most_messages: comm.largest(piece.routes.neighbours() as f64)? as usize,
            })
        })?;
        Ok(profiles.swap_remove(0))
    }
}

/// x follows the rows of a square matrix, and otherwise stays on the first seat.
fn share_of<'x, T: Scalar>(seat: &Seat, x: &'x [T], is_square: bool) -> Result<Cow<'x, [T]>> {
    match is_square {
        true => seat.take(x, 1),
        false => Ok(Cow::Borrowed(if seat.is_first { x } else { &[] })),
    }
}

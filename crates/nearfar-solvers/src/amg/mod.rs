//! Algebraic multigrid by aggregation.
//!
//! Set-up runs on the host in the precision of A. For each level, `couplings` weighs the ties
//! between nodes, `aggregates` groups the nodes, and `coarsening` makes the prolongator and the next
//! matrix. The levels are then stored on a [`LevelBackend`], usually in single precision, where
//! `cycle` runs.
//!
//! Large levels use plain aggregation, whose set-up is one pass and whose coarse matrix is sparse.
//! Small ones use smoothed aggregation, which keeps the number of steps from growing with depth.
//!
//! Across ranks, each works on its rows in a [`Frame`], where other ranks' unknowns are ghosts with
//! empty rows. Aggregates may span ranks, and small levels are gathered on fewer and fewer of them.

mod aggregates;
mod coarsening;
mod coarsest;
mod couplings;
mod cycle;
mod diagonal;
mod level_backend;
mod loading;
mod merging;
mod near_nullspace;
mod prolongator;
mod smoother;
mod tentative;

use std::marker::PhantomData;

use coarsening::Coarsening;
use cycle::{Level, Treatment, Workspace};
use diagonal::Diagonal;
pub use level_backend::LevelBackend;
use loading::{load_local, load_rows};
pub use merging::Merging;
pub use near_nullspace::NearNullspace;
use nearfar_core::backend::Op;
use nearfar_core::{Backend, Comm, Operator, Preconditioner, Result, Scalar, Threads, memory};
use nearfar_dist::{Frame, Halo, agreed_block_size};
use nearfar_sparse::{Csr, CsrRef, Permutation, PlanOptions, Symmetry};
use smoother::Smoother;
use tentative::{Modes, Nodes};

use crate::{MatrixBackend, Stored};

/// The most vectors in a near-null space, and the most unknowns in a node.
pub const MAX_MODES: usize = 16;
/// Rows in one task.
const TASK: usize = 4096;
/// A level with at most this many unknowns is inverted.
const COARSEST: usize = 100;
/// A level with at most this share of the finest level's entries gets a smoothed prolongator.
const SMOOTHED_SHARE: f64 = 0.3;

/// What a hierarchy is built from.
pub struct Input<'a, T> {
    /// This rank's rows of the matrix, with no zero on its diagonal except in rows of zeros.
    pub a: CsrRef<'a, T>,
    /// Whether it is Hermitian.
    pub is_hermitian: bool,
    /// The unknowns in a node, if they are known. It divides the dimension.
    pub block_size: Option<usize>,
    /// The near-null space, in the user's numbering; by default the constants.
    pub near_nullspace: Option<&'a NearNullspace<T>>,
    /// How `a` was renumbered.
    pub ordering: Option<&'a Permutation>,
    /// Levels hold this power of two times their matrices, to stay within their range.
    pub factor: f64,
    /// Whether to keep the prolongators on the host, so that a later set-up can reuse them.
    pub is_reusable: bool,
    /// The threads of the set-up and of the levels' products.
    pub threads: Threads,
}

/// One V-cycle as a preconditioner on `B`, with its levels on `L`.
pub struct Amg<B: Backend, L: Backend> {
    levels: Vec<Level<L>>,
    /// The unknowns on each level, over all ranks.
    sizes: Vec<usize>,
    /// `None` unless the hierarchy is reusable.
    kept: Option<Kept<B::Scalar>>,
    factor: f64,
    block_size: usize,
    outer: PhantomData<fn(B)>,
}

/// For each level but the last, its coarsening and the matrix that this gave.
type Kept<T> = (Vec<Coarsening<T>>, Vec<Csr<T>>);

/// A level during set-up.
struct Grid<'a, T> {
    /// The rank's rows, with global columns.
    rows: CsrRef<'a, T>,
    /// The same over the places of the halo.
    a: CsrRef<'a, T>,
    halo: &'a Halo,
    /// The entries on all ranks.
    nnz: usize,
    diagonal: Diagonal<T>,
    is_hermitian: bool,
    threads: Threads,
}

impl<T: Scalar, B: Backend<Scalar = T>, L: LevelBackend<B>> Amg<B, L> {
    /// Builds the hierarchy. `finest` is `factor` times A, if it is at hand on `L`.
    ///
    /// A `previous` hierarchy for the same pattern lends its prolongators, layouts and vectors.
    pub fn new(
        outer: &B,
        input: &Input<'_, T>,
        mut finest: Option<Stored<L>>,
        previous: Option<Self>,
    ) -> Result<Self> {
        let &Input { is_hermitian, factor, threads, .. } = input;
        let (old_levels, (old_coarsenings, old_matrices), mut nodes, block_size) = match previous {
            Some(Self { levels, kept: Some(kept), block_size, .. }) => {
                (levels, kept, None, block_size)
            }
            _ => {
                let nodes = finest_nodes(outer.comm(), input)?;
                let block_size = nodes.block;
                (Vec::new(), Default::default(), Some(nodes), block_size)
            }
        };
        let (mut old_levels, mut old_matrices) = (old_levels.into_iter(), old_matrices.into_iter());
        let mut old_coarsenings = old_coarsenings.into_iter();

        let (mut levels, mut coarsenings, mut matrices) = (Vec::new(), Vec::new(), Vec::new());
        let (comm, mut sizes, mut origins, mut block) =
            (outer.comm(), Vec::new(), None, block_size);
        let finest_nnz = comm.total(input.a.nnz())?;
        loop {
            let rows = matrices.last().map_or(input.a, Csr::view);
            let frame = Frame::square(comm, rows, block, threads)?;
            let (a, halo, nnz) =
                (frame.around(rows, threads)?, &frame.halo, comm.total(rows.nnz())?);
            let diagonal = Diagonal::new(a, halo, origins, threads)?;
            let grid = Grid { rows, a, halo, nnz, diagonal, is_hermitian, threads };
            sizes.push(halo.cuts().total());
            let (workspace, old_treatment, mut transfer) = match old_levels.next() {
                Some(Level { workspace, treatment, transfer }) => {
                    (workspace, Some(treatment), transfer)
                }
                None => (Workspace::new(L::beside(outer, rows.rows())?)?, None, None),
            };
            let treatment =
                grid.treatment(&workspace.backend, factor, finest.take(), old_treatment)?;

            let mut coarsening = old_coarsenings.next();
            if let (Treatment::Smoothed(smoother), Some(own_nodes)) = (&treatment, nodes.take()) {
                let is_small = nnz as f64 <= SMOOTHED_SHARE * finest_nnz as f64;
                (coarsening, nodes) =
                    Coarsening::new(&grid, own_nodes, is_small.then_some(smoother.bound))?.unzip();
                transfer = coarsening
                    .as_ref()
                    .map(|new| new.load(&workspace.backend, &grid))
                    .transpose()?;
            }
            levels.push(Level { workspace, treatment, transfer });
            let Some(coarsening) = coarsening else { break };

            let (next, next_origins) = coarsening.apply(&grid, old_matrices.next())?;
            (origins, block) = (Some(next_origins), coarsening.width);
            match input.is_reusable {
                true => coarsenings.push(coarsening),
                false => matrices.clear(),
            }
            matrices.push(next);
        }
        let kept = input.is_reusable.then_some((coarsenings, matrices));
        Ok(Self { levels, sizes, kept, factor, block_size, outer: PhantomData })
    }

    /// The number of unknowns on each level.
    pub fn level_sizes(&self) -> impl ExactSizeIterator<Item = usize> {
        self.sizes.iter().copied()
    }

    /// The unknowns in a node of the finest level.
    pub fn block_size(&self) -> usize {
        self.block_size
    }
}

fn finest_nodes<T: Scalar>(comm: &Comm, input: &Input<'_, T>) -> Result<Nodes<T>> {
    let found = || agreed_block_size(comm, input.a);
    let Some(given) = input.near_nullspace else {
        let block = input.block_size.map_or_else(found, Ok)?;
        return Ok(Nodes { block, width: block, modes: Modes::Constant });
    };
    let (width, modes) = (given.count(), given.by_rows(input.ordering, input.threads)?);
    let block = input.block_size.or(near_nullspace::block_size_of(comm, &modes, width)?);
    Ok(Nodes { block: block.map_or_else(found, Ok)?, width, modes: Modes::Given(modes) })
}

impl<T: Scalar> Grid<'_, T> {
    /// The inverse of a small level, and otherwise its smoother. `stored` is the level's matrix, if
    /// it is at hand, and `old` is for earlier values.
    fn treatment<L: MatrixBackend>(
        &self,
        backend: &L,
        factor: f64,
        stored: Option<Stored<L>>,
        old: Option<Treatment<L>>,
    ) -> Result<Treatment<L>> {
        let options = |symmetry| PlanOptions {
            threads: self.threads,
            symmetry: Some(symmetry),
            ..Default::default()
        };
        let cuts = self.halo.cuts();
        if cuts.total() <= COARSEST && cuts.lengths().any(|len| len == cuts.total()) {
            let (options, root) = (options(Symmetry::General), factor.sqrt().recip());
            let load = |part: Csr<T>| {
                load_local(backend, part.view(), |value| value.scaled(root), None, &options)
            };
            let [first, second] = coarsest::inverse_factors(self)?.map(load);
            return Ok(Treatment::Inverted([first?, second?]));
        }
        // Rounding in the triple product must not cost a Hermitian level its half storage.
        let options =
            options(if self.is_hermitian { Symmetry::Hermitian } else { Symmetry::General });
        let (old_matrix, old_bound) = match old {
            Some(Treatment::Smoothed(smoother)) => (Some(smoother.a), Some(smoother.bound)),
            _ => (None, None),
        };
        // Ranks load together, so one that has no matrix at hand makes all load theirs.
        let must_load = backend.comm().any(stored.is_none())?;
        let a = match stored.filter(|_| !must_load) {
            Some(stored) => stored,
            None => load_rows(backend, cuts, self.rows, factor, old_matrix, &options)?,
        };
        Smoother::new(backend, a, self, factor, old_bound).map(Treatment::Smoothed)
    }
}

impl<B: Backend, L: LevelBackend<B>> Operator<B> for Amg<B, L> {
    fn dimension(&self) -> usize {
        self.levels[0].workspace.backend.dimension()
    }

    fn apply(&self, outer: &B, r: &B::Vector, z: &B::Vector) {
        self.apply_then(outer, r, z, &[]);
    }

    fn apply_then(&self, outer: &B, r: &B::Vector, z: &B::Vector, after: &[Op<'_, B::Vector>]) {
        let x = cycle::run(&self.levels, &|backend, b, after| backend.copy_in(outer, r, b, after));
        self.levels[0].workspace.backend.copy_out(outer, self.factor, x, z, after);
    }
}

impl<B: Backend, L: LevelBackend<B>> Preconditioner<B> for Amg<B, L> {
    fn has_inverse_scale(&self) -> bool {
        true
    }
}

/// `[at(0), at(1), …]`, in parallel.
pub(crate) fn tabulate<U: bytemuck::Pod + Send>(
    len: usize,
    threads: Threads,
    at: impl Fn(usize) -> U + Sync,
) -> Result<Vec<U>> {
    let mut values = memory::zeroed(len)?;
    threads.for_chunks(&mut values, TASK, |start, chunk| {
        chunk.iter_mut().zip(start..).for_each(|(slot, index)| *slot = at(index));
    });
    Ok(values)
}

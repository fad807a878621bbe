//! Algebraic multigrid by aggregation.
//!
//! Set-up runs on the host in the precision of A. For each level, `couplings` weighs the ties
//! between nodes, `aggregates` groups the nodes, and `coarsening` makes the prolongator and the next
//! matrix. The levels are then stored on a [`LevelBackend`], usually in single precision, where
//! `cycle` runs.
//!
//! Large levels use plain aggregation, whose set-up is one pass and whose coarse matrix is sparse.
//! Small ones use smoothed aggregation, which keeps the number of steps from growing with depth.

mod aggregates;
mod coarsening;
mod coarsest;
mod couplings;
mod cycle;
mod diagonal;
mod level_backend;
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
pub use merging::Merging;
pub use near_nullspace::NearNullspace;
use nearfar_core::backend::Op;
use nearfar_core::{Backend, Operator, Preconditioner, Result, Scalar, Threads, memory};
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
    /// The matrix, with no zero on its diagonal.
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
    /// `None` unless it is reusable.
    coarsenings: Option<Vec<Coarsening<B::Scalar>>>,
    factor: f64,
    block_size: usize,
    outer: PhantomData<fn(B)>,
}

/// A level during set-up.
struct Grid<'a, T> {
    a: CsrRef<'a, T>,
    diagonal: Diagonal<T>,
    is_hermitian: bool,
    threads: Threads,
}

impl<T: Scalar, B: Backend<Scalar = T>, L: LevelBackend<B>> Amg<B, L> {
    /// Builds the hierarchy. `finest` is `factor` times A, if it is at hand on `L`.
    ///
    /// A `previous` hierarchy for the same pattern lends its aggregates, prolongators and vectors.
    pub fn new(
        outer: &B,
        input: &Input<'_, T>,
        mut finest: Option<Stored<L>>,
        previous: Option<Self>,
    ) -> Result<Self> {
        let &Input { is_hermitian, factor, threads, .. } = input;
        let (mut lent, mut nodes) = (Vec::new(), None);
        let block_size = match previous {
            Some(Self { levels, coarsenings: Some(coarsenings), block_size, .. }) => {
                let mut coarsenings = coarsenings.into_iter();
                lent.extend(
                    levels
                        .into_iter()
                        .map(|level| (level.workspace, coarsenings.next().zip(level.transfer))),
                );
                block_size
            }
            _ => nodes.insert(finest_nodes(input)?).block,
        };

        let (mut levels, mut coarsenings, mut lent) = (Vec::new(), Vec::new(), lent.into_iter());
        let (mut coarse, mut origins) = (None, Vec::new());
        loop {
            let a = coarse.as_ref().map_or(input.a, Csr::view);
            let grid =
                Grid { a, diagonal: Diagonal::new(a, origins, threads)?, is_hermitian, threads };
            let (workspace, mut link) = match lent.next() {
                Some(lent) => lent,
                None => (Workspace::new(L::beside(outer, a.rows())?)?, None),
            };
            let backend = &workspace.backend;
            let (treatment, bound) = grid.treatment(backend, factor, finest.take())?;
            if let (Some(bound), Some(own_nodes)) = (bound, nodes.take()) {
                let is_small = a.nnz() as f64 <= SMOOTHED_SHARE * input.a.nnz() as f64;
                if let Some((coarsening, next)) =
                    Coarsening::new(&grid, &own_nodes, is_small.then_some(bound))?
                {
                    let transfer = coarsening.load(backend, threads)?;
                    (link, nodes) = (Some((coarsening, transfer)), Some(next));
                }
            }
            let (coarsening, transfer) = link.unzip();
            levels.push(Level { workspace, treatment, transfer });
            let Some(coarsening) = coarsening else { break };
            let (next, next_origins) = coarsening.apply(&grid)?;
            (coarse, origins) = (Some(next), next_origins);
            coarsenings.extend(input.is_reusable.then_some(coarsening));
        }
        let coarsenings = input.is_reusable.then_some(coarsenings);
        Ok(Self { levels, coarsenings, factor, block_size, outer: PhantomData })
    }

    /// The number of unknowns on each level.
    pub fn level_sizes(&self) -> impl ExactSizeIterator<Item = usize> {
        self.levels.iter().map(|level| level.workspace.backend.dimension())
    }

    /// The unknowns in a node of the finest level.
    pub fn block_size(&self) -> usize {
        self.block_size
    }
}

fn finest_nodes<T: Scalar>(input: &Input<'_, T>) -> Result<Nodes<T>> {
    let found = || input.a.block_size();
    let Some(given) = input.near_nullspace else {
        let block = input.block_size.unwrap_or_else(found);
        return Ok(Nodes { block, width: block, modes: Modes::Constant });
    };
    let (width, modes) = (given.count(), given.by_rows(input.ordering, input.threads)?);
    let block = input.block_size.or_else(|| near_nullspace::block_size_of(&modes, width));
    Ok(Nodes { block: block.unwrap_or_else(found), width, modes: Modes::Given(modes) })
}

impl<T: Scalar> Grid<'_, T> {
    /// The inverse of a small level. Otherwise its smoother, and a bound on the spectrum of D⁻¹A.
    fn treatment<L: MatrixBackend>(
        &self,
        backend: &L,
        factor: f64,
        stored: Option<Stored<L>>,
    ) -> Result<(Treatment<L>, Option<f64>)> {
        let options = |symmetry| PlanOptions {
            threads: self.threads,
            symmetry: Some(symmetry),
            ..Default::default()
        };
        if self.a.rows() <= COARSEST {
            let (options, root) = (options(Symmetry::General), factor.sqrt().recip());
            let load = |part: Csr<T>| {
                load_rounded(backend, part.view(), |value| value.scaled(root), &options)
            };
            let [first, second] = coarsest::inverse_factors(self)?.map(load);
            return Ok((Treatment::Inverted([first?, second?]), None));
        }
        // Rounding in the triple product must not cost a Hermitian level its half storage.
        let options =
            options(if self.is_hermitian { Symmetry::Hermitian } else { Symmetry::General });
        let load = || load_rounded(backend, self.a, |value| value.scaled(factor), &options);
        let (smoother, bound) =
            Smoother::new(backend, stored.map_or_else(load, Ok)?, self, factor)?;
        Ok((Treatment::Smoothed(smoother), Some(bound)))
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

/// Stores a matrix in the precision of a level, with `change` applied to each value first.
fn load_rounded<T: Scalar, L: MatrixBackend>(
    backend: &L,
    a: CsrRef<'_, T>,
    change: impl Fn(T) -> T + Sync,
    options: &PlanOptions,
) -> Result<Stored<L>> {
    let values = tabulate(a.nnz(), options.threads, |entry| change(a.values()[entry]).convert())?;
    backend.load(a.with_values(&values), options)
}

/// `[at(0), at(1), …]`, in parallel.
fn tabulate<U: bytemuck::Pod + Send>(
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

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
    /// The matrix, with no zero on its diagonal except in rows of zeros.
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
    a: CsrRef<'a, T>,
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
                let nodes = finest_nodes(input)?;
                let block_size = nodes.block;
                (Vec::new(), Default::default(), Some(nodes), block_size)
            }
        };
        let (mut old_levels, mut old_matrices) = (old_levels.into_iter(), old_matrices.into_iter());
        let mut old_coarsenings = old_coarsenings.into_iter();

        let (mut levels, mut coarsenings, mut matrices) = (Vec::new(), Vec::new(), Vec::new());
        let mut origins = Vec::new();
        loop {
            let a = matrices.last().map_or(input.a, Csr::view);
            let grid =
                Grid { a, diagonal: Diagonal::new(a, origins, threads)?, is_hermitian, threads };
            let (workspace, old_treatment, mut transfer) = match old_levels.next() {
                Some(Level { workspace, treatment, transfer }) => {
                    (workspace, Some(treatment), transfer)
                }
                None => (Workspace::new(L::beside(outer, a.rows())?)?, None, None),
            };
            let treatment =
                grid.treatment(&workspace.backend, factor, finest.take(), old_treatment)?;

            let mut coarsening = old_coarsenings.next();
            if let (Treatment::Smoothed(smoother), Some(own_nodes)) = (&treatment, nodes.take()) {
                let is_small = a.nnz() as f64 <= SMOOTHED_SHARE * input.a.nnz() as f64;
                (coarsening, nodes) =
                    Coarsening::new(&grid, &own_nodes, is_small.then_some(smoother.bound))?.unzip();
                transfer = coarsening
                    .as_ref()
                    .map(|new| new.load(&workspace.backend, threads))
                    .transpose()?;
            }
            levels.push(Level { workspace, treatment, transfer });
            let Some(coarsening) = coarsening else { break };

            let next;
            (next, origins) = coarsening.apply(&grid, old_matrices.next())?;
            match input.is_reusable {
                true => coarsenings.push(coarsening),
                false => matrices.clear(),
            }
            matrices.push(next);
        }
        let kept = input.is_reusable.then_some((coarsenings, matrices));
        Ok(Self { levels, kept, factor, block_size, outer: PhantomData })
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
        if self.a.rows() <= COARSEST {
            let (options, root) = (options(Symmetry::General), factor.sqrt().recip());
            let load = |part: Csr<T>| {
                load_rounded(backend, part.view(), |value| value.scaled(root), None, &options)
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
        let load =
            || load_rounded(backend, self.a, |value| value.scaled(factor), old_matrix, &options);
        let a = stored.map_or_else(load, Ok)?;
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

/// Stores a matrix in the precision of a level, with `change` applied to each value first.
fn load_rounded<T: Scalar, L: MatrixBackend>(
    backend: &L,
    a: CsrRef<'_, T>,
    change: impl Fn(T) -> T + Sync,
    old: Option<Stored<L>>,
    options: &PlanOptions,
) -> Result<Stored<L>> {
    let values = tabulate(a.nnz(), options.threads, |entry| change(a.values()[entry]).convert())?;
    match old {
        Some(old) => backend.reload(old, a.with_values(&values), options),
        None => backend.load(a.with_values(&values), options),
    }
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

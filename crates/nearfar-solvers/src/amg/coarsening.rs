//! From one level to the next: the choice of prolongator, and the coarse matrix that it gives.

use std::sync::Arc;

use nearfar_core::{Result, Scalar, Threads};
use nearfar_sparse::{Csr, CsrRef, PlanOptions};

use super::aggregates::Aggregates;
use super::cycle::Transfer;
use super::merging::Merging;
use super::tentative::{Modes, Nodes, Tentative};
use super::{Grid, load_rounded, tabulate};
use crate::MatrixBackend;

/// A coupling is strong from this share of a node's strongest on. Under convection, a higher share
/// makes aggregates follow the flow.
const STRONG: f32 = 0.25;
const STRONG_IF_NONSYMMETRIC: f32 = 0.35;
const EXPECTED_CYCLES: usize = 30;
/// Coarsening ends where it would keep more than this share of the unknowns.
const MAX_COARSE_SHARE: f64 = 0.8;
/// The step of prolongator smoothing, times the largest eigenvalue of D⁻¹A. From about 1.5 on,
/// high contrast doubles the number of steps.
const SMOOTHING_STEP: f64 = 1.25;
/// Constant pieces have more energy than the errors that they stand for, so their correction
/// comes out too small. So, a little, does that of truncated ones.
const PLAIN_BOOST: f64 = 1.4;
const SMOOTHED_BOOST: f64 = 1.1;
/// They carry convection well, so it needs this much less.
const CONVECTIVE_DISCOUNT: f64 = 0.2;
/// From here on, smoothing would turn upwind differences into central ones, on which sweeps diverge.
const MAX_SMOOTHED_SKEWNESS: f64 = 0.5;

/// A prolongator P on the host.
pub(super) enum Coarsening<T> {
    Merged {
        merging: Arc<Merging>,
        boost: f64,
    },
    Interpolated {
        p: Csr<T>,
        transposed: Csr<T>,
        /// The unknowns in a coarse node.
        width: usize,
        boost: f64,
    },
}

impl<T: Scalar> Coarsening<T> {
    /// Coarsens a grid, unless that gains too little, and gives the nodes of the next. With a
    /// `bound` on the spectrum of D⁻¹A, the prolongator is smoothed.
    pub fn new(
        grid: &Grid<'_, T>,
        nodes: &Nodes<T>,
        bound: Option<f64>,
    ) -> Result<Option<(Self, Nodes<T>)>> {
        let threads = grid.threads;
        let share = if grid.is_hermitian { STRONG } else { STRONG_IF_NONSYMMETRIC };
        let by_entries = |mode| {
            Aggregates::new(&grid.a.with_values(&grid.entry_couplings(mode)?), share, threads)
        };
        let aggregates = match &nodes.modes {
            _ if nodes.block > 1 => {
                Aggregates::new(&grid.block_couplings(nodes.block)?.view(), share, threads)?
            }
            Modes::Given(modes) => by_entries(Some((modes, nodes.width)))?,
            _ if grid.is_hermitian => Aggregates::new(grid, share, threads)?,
            _ => by_entries(None)?,
        };
        let count = aggregates.count * nodes.width;
        if count == 0 || count as f64 > MAX_COARSE_SHARE * grid.a.rows() as f64 {
            return Ok(None);
        }

        let tentative = Tentative::new(aggregates, nodes, threads)?;
        let skewness = grid.skewness();
        let plain_boost = PLAIN_BOOST - CONVECTIVE_DISCOUNT * skewness;
        let coarsening = match (bound.filter(|_| skewness < MAX_SMOOTHED_SKEWNESS), &nodes.modes) {
            (Some(bound), _) => {
                let p = tentative.smoothed(grid, SMOOTHING_STEP / bound)?;
                Self::interpolated(p, nodes.width, SMOOTHED_BOOST, threads)?
            }
            (None, Modes::Constant) => {
                let merging = Merging::new(tentative.targets(threads)?, count, threads)?;
                Self::Merged { merging: Arc::new(merging), boost: plain_boost }
            }
            (None, Modes::Given(_)) => {
                Self::interpolated(tentative.plain(threads)?, nodes.width, plain_boost, threads)?
            }
        };
        Ok(Some((coarsening, tentative.coarse)))
    }

    fn interpolated(p: Csr<T>, width: usize, boost: f64, threads: Threads) -> Result<Self> {
        Ok(Self::Interpolated { transposed: p.view().transpose(threads)?, p, width, boost })
    }

    /// Pᴴ A P, and the [origin](super::diagonal::Diagonal::origin) of each of its diagonal entries.
    /// `old` is the same product for earlier values.
    pub fn apply(&self, grid: &Grid<'_, T>, old: Option<Csr<T>>) -> Result<(Csr<T>, Vec<f64>)> {
        let (a, threads) = (grid.a, grid.threads);
        Ok(match self {
            Self::Merged { merging, .. } => {
                let members = merging.members.view();
                let merged = match old {
                    Some(mut merged) => {
                        a.merge_into(members, &merging.targets, &mut merged, threads);
                        merged
                    }
                    None => a.merge(members, &merging.targets, threads)?,
                };
                (merged, origins(grid, members)?)
            }
            Self::Interpolated { p, transposed, width, .. } => {
                let transposed = transposed.view();
                (a.galerkin(p.view(), transposed, *width, threads)?, origins(grid, transposed)?)
            }
        })
    }

    pub fn load<L: MatrixBackend>(&self, backend: &L, threads: Threads) -> Result<Transfer<L>> {
        let options =
            PlanOptions { threads, expected_products: Some(EXPECTED_CYCLES), ..Default::default() };
        match self {
            Self::Merged { merging, boost } => {
                let [restrict, prolong] = backend.load_merging(merging, &options)?;
                Ok(Transfer { restrict, prolong, boost: *boost })
            }
            Self::Interpolated { p, transposed, boost, .. } => Ok(Transfer {
                restrict: load_rounded(backend, transposed.view(), T::conjugate, None, &options)?,
                prolong: load_rounded(backend, p.view(), |value| value, None, &options)?,
                boost: *boost,
            }),
        }
    }
}

fn origins<T: Scalar, U: Scalar>(
    grid: &Grid<'_, T>,
    transposed: CsrRef<'_, U>,
) -> Result<Vec<f64>> {
    let term =
        |(fine, value): (usize, U)| value.to_complex().norm_sqr() * grid.diagonal.origin(fine);
    tabulate(transposed.rows(), grid.threads, |row| transposed.entries(row).map(term).sum())
}

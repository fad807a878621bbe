//! From one level to the next: the choice of prolongator, and the coarse matrix that it gives.

use std::sync::Arc;

use nearfar_core::{Result, Scalar};
use nearfar_dist::{Border, Frame, Halo};
use nearfar_sparse::{Csr, CsrRef, PlanOptions};

use super::aggregates::{Aggregates, NONE};
use super::cycle::Transfer;
use super::loading::load_local;
use super::merging::{Merging, members};
use super::tentative::{Modes, Nodes, Tentative};
use super::{Grid, tabulate};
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

/// A prolongator P on the host, from the places of the coarse halo to those of the fine one.
pub(super) struct Coarsening<T> {
    prolongator: Prolongator<T>,
    halo: Halo,
    /// The unknowns in a coarse node.
    pub width: usize,
    boost: f64,
}

enum Prolongator<T> {
    Merged(Arc<Merging>),
    Interpolated { p: Csr<T>, transposed: Csr<T> },
}

impl<T: Scalar> Coarsening<T> {
    /// Coarsens a grid, unless that gains too little, and gives the nodes of the next. With a
    /// `bound` on the spectrum of D⁻¹A, the prolongator is smoothed.
    pub fn new(
        grid: &Grid<'_, T>,
        nodes: Nodes<T>,
        bound: Option<f64>,
    ) -> Result<Option<(Self, Nodes<T>)>> {
        let (threads, fine, width) = (grid.threads, grid.halo, nodes.width);
        let nodes = nodes.with_modes(|own| fine.extend(own, width))?;
        let aggregates = aggregate(grid, &nodes)?;
        let count = aggregates.halo.cuts().total();
        if count == 0 || count as f64 > MAX_COARSE_SHARE * fine.cuts().total() as f64 {
            return Ok(None);
        }

        let tentative = Tentative::new(aggregates, &nodes, fine, threads)?;
        let skewness = grid.skewness()?;
        let plain_boost = PLAIN_BOOST - CONVECTIVE_DISCOUNT * skewness;
        let (p, boost) = match (bound.filter(|_| skewness < MAX_SMOOTHED_SKEWNESS), &nodes.modes) {
            (Some(bound), _) => (tentative.smoothed(grid, SMOOTHING_STEP / bound)?, SMOOTHED_BOOST),
            (None, Modes::Given(_)) => (tentative.plain(threads)?, plain_boost),
            (None, Modes::Constant) => {
                let (targets, halo) = (tentative.targets(threads)?, tentative.aggregates.halo);
                let members = members(&targets, halo.places(), threads)?;
                let merging = Merging { targets, members, fine: fine.own(), coarse: halo.own() };
                let (prolongator, boost) = (Prolongator::Merged(Arc::new(merging)), plain_boost);
                return Ok(Some((Self { prolongator, halo, width, boost }, tentative.coarse)));
            }
        };
        let halo = tentative.aggregates.halo;
        let next = tentative.coarse.with_modes(|all| Ok(halo.restrict(all, width)))?;
        let (p, halo) = with_ghost_rows(grid, p, halo, width)?;
        let prolongator = Prolongator::Interpolated { transposed: p.view().transpose(threads)?, p };
        Ok(Some((Self { prolongator, halo, width, boost }, next)))
    }

    /// This rank's rows of Pᴴ A P, and the [origin](super::diagonal::Diagonal::origin) of each of
    /// their diagonal entries. `old` is the same product for earlier values.
    pub fn apply(&self, grid: &Grid<'_, T>, old: Option<Csr<T>>) -> Result<(Csr<T>, Vec<f64>)> {
        let (a, threads) = (grid.a, grid.threads);
        let (share, origins) = match &self.prolongator {
            Prolongator::Merged(merging) => {
                let members = merging.members.view();
                let merged = match old.filter(|_| self.halo.comm().is_solo()) {
                    Some(mut merged) => {
                        a.merge_into(members, &merging.targets, &mut merged, threads);
                        merged
                    }
                    None => a.merge(members, &merging.targets, threads)?,
                };
                (merged, origins(grid, members)?)
            }
            Prolongator::Interpolated { p, transposed } => {
                let transposed = transposed.view();
                (a.galerkin(p.view(), transposed, self.width, threads)?, origins(grid, transposed)?)
            }
        };
        Ok((self.halo.assemble(share, threads)?, self.halo.sum_at_owners(origins)?))
    }

    pub fn load<L: MatrixBackend>(&self, backend: &L, grid: &Grid<'_, T>) -> Result<Transfer<L>> {
        let (comm, cuts, threads) = (self.halo.comm(), self.halo.cuts(), grid.threads);
        let options =
            PlanOptions { threads, expected_products: Some(EXPECTED_CYCLES), ..Default::default() };
        let load = |p: &Csr<T>, transposed: &Csr<T>| -> Result<_> {
            Ok([
                load_local(backend, transposed.view(), T::conjugate, None, &options)?,
                load_local(backend, p.view(), |value| value, None, &options)?,
            ])
        };
        let ([restrict, prolong], border) = match &self.prolongator {
            Prolongator::Merged(merging) => {
                let (targets, own) = (&merging.targets[grid.halo.own()], self.halo.own());
                let rows = targets.iter().zip(0..if comm.is_solo() { 0 } else { u32::MAX });
                let outer = rows.filter(|&(&to, _)| to != NONE && !own.contains(&(to as usize)));
                let entries = outer.map(|(&to, row)| (row, self.halo.index(to as usize), T::one()));
                let border = Border::new(comm, cuts, targets.len(), entries.collect())?;
                (backend.load_merging(merging, &options)?, Some(border))
            }
            Prolongator::Interpolated { p, transposed } if comm.is_solo() => {
                (load(p, transposed)?, None)
            }
            Prolongator::Interpolated { p, .. } => {
                let rows = self.halo.with_global_columns(p.view(), grid.halo.own(), threads)?;
                let (local, border) = Border::split(comm, cuts, rows.view(), threads)?;
                (load(&local, &local.view().transpose(threads)?)?, Some(border))
            }
        };
        let Some(border) = border else {
            return Ok(Transfer { restrict, prolong, boost: self.boost });
        };
        let crossing = border.crossing(None, &Scalar::convert)?;
        Ok(Transfer {
            restrict: backend.join(restrict, &crossing.adjoint()?, &options)?,
            prolong: backend.join(prolong, &crossing, &options)?,
            boost: self.boost,
        })
    }
}

fn aggregate<T: Scalar>(grid: &Grid<'_, T>, nodes: &Nodes<T>) -> Result<Aggregates> {
    let (halo, width, threads) = (grid.halo, nodes.width, grid.threads);
    let share = if grid.is_hermitian { STRONG } else { STRONG_IF_NONSYMMETRIC };
    let by_entries = |mode| {
        let weights = grid.entry_couplings(mode)?;
        Aggregates::new(&grid.a.with_values(&weights), halo, share, width, threads)
    };
    match &nodes.modes {
        _ if nodes.block > 1 => {
            let (graph, halo) = (grid.block_couplings(nodes.block)?, halo.in_nodes(nodes.block)?);
            Aggregates::new(&graph.view(), &halo, share, width, threads)
        }
        Modes::Given(modes) => by_entries(Some((modes, width))),
        _ if grid.is_hermitian => Aggregates::new(grid, halo, share, width, threads),
        _ => by_entries(None),
    }
}

/// Replaces the rows of ghosts in P by their owners', which may reach past the coarse `halo`.
fn with_ghost_rows<T: Scalar>(
    grid: &Grid<'_, T>,
    p: Csr<T>,
    halo: Halo,
    width: usize,
) -> Result<(Csr<T>, Halo)> {
    let (comm, threads) = (halo.comm(), grid.threads);
    if comm.is_solo() {
        return Ok((p, halo));
    }
    let own = halo.with_global_columns(p.view(), grid.halo.own(), threads)?;
    let all = grid.halo.extend_rows(own.view(), threads)?;
    let frame = Frame::of_columns(comm, halo.cuts(), all.view(), width, threads)?;
    Ok((frame.around(all.view(), threads)?.map(|value| value), frame.halo))
}

fn origins<T: Scalar, U: Scalar>(
    grid: &Grid<'_, T>,
    transposed: CsrRef<'_, U>,
) -> Result<Vec<f64>> {
    let term =
        |(fine, value): (usize, U)| value.to_complex().norm_sqr() * grid.diagonal.origin(fine);
    tabulate(transposed.rows(), grid.threads, |row| transposed.entries(row).map(term).sum())
}

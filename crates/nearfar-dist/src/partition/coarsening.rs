//! Partitioning a graph that no rank could hold.
//!
//! All ranks merge neighbouring vertices until the graph is small. One rank has METIS cut that, and
//! the cut is smoothed on each level on the way back. Entries count the matrix's entries that they
//! stand for, so a row's sum is its work.

use nearfar_core::{Comm, Result, Scalar, Threads, random};
use nearfar_sparse::{Csr, CsrRef};

use super::metis_parts;
use crate::{Cuts, Frame, Halo, Migration};

/// METIS gets at most so many edges, or else this many vertices for each part.
const MAX_EDGES: usize = 300_000;
const VERTICES_PER_PART: usize = 100;
/// Merging ends where it would keep more than this share of the vertices.
const MAX_KEPT_SHARE: f64 = 0.9;
/// A vertex with this many times the mean work takes no others in.
const HEAVY: f32 = 2.0;
const SMOOTHING_SWEEPS: usize = 6;
/// The most work that smoothing leaves in a part, over its share.
const IMBALANCE: f64 = 1.03;

/// The new owner of each of this rank's rows, which is the same within a node of `block` rows.
pub(super) fn owners<T: Scalar>(
    comm: &Comm,
    rows: CsrRef<'_, T>,
    shares: &[f64],
    block: usize,
    threads: Threads,
) -> Result<Vec<u32>> {
    let ones = vec![1.0; rows.nnz()];
    let frame = Frame::square(comm, rows, 1, threads)?;
    let level = Level::new(&frame, rows.with_values(&ones), shares, threads)?;
    if block == 1 {
        return level.cut();
    }
    let first_of_node = |place| frame.halo.index(place) / block as u32 * block as u32;
    level.cut_merged(&Vec::from_iter(frame.halo.own().map(first_of_node)), false)
}

struct Level<'a> {
    halo: &'a Halo,
    rows: CsrRef<'a, f32>,
    /// The rows over the halo's places.
    graph: CsrRef<'a, f32>,
    shares: &'a [f64],
    threads: Threads,
}

impl<'a> Level<'a> {
    fn new(
        frame: &'a Frame,
        rows: CsrRef<'a, f32>,
        shares: &'a [f64],
        threads: Threads,
    ) -> Result<Self> {
        Ok(Self { halo: &frame.halo, rows, graph: frame.around(rows, threads)?, shares, threads })
    }

    fn work(&self, place: usize) -> f32 {
        self.graph.row(place).1.iter().sum()
    }

    /// The part of each own vertex.
    fn cut(&self) -> Result<Vec<u32>> {
        let (comm, vertices) = (self.halo.comm(), self.halo.cuts().total());
        if comm.total(self.rows.nnz())? <= MAX_EDGES
            || vertices <= VERTICES_PER_PART * self.shares.len()
        {
            return self.cut_on_one_rank();
        }
        let parts = self.cut_merged(&self.leaders()?, true)?;
        self.smoothed(parts)
    }

    fn cut_on_one_rank(&self) -> Result<Vec<u32>> {
        let comm = self.halo.comm();
        let to_first = Migration::new(comm, &vec![0; self.rows.rows()])?;
        let whole = to_first.rows(self.rows, self.threads)?;
        let parts = (comm.rank() == 0).then(|| metis_parts(whole.view(), self.shares));
        to_first.back(&parts.transpose()?.unwrap_or_default(), 1)
    }

    /// Each own vertex follows the first, in a random order, of itself and its strong neighbours.
    fn leaders(&self) -> Result<Vec<u32>> {
        let (halo, graph) = (self.halo, self.graph);
        let mut total = [graph.values().iter().copied().map(f64::from).sum()];
        halo.comm().sum(&mut total)?;
        let heavy = HEAVY * (total[0] / halo.cuts().total() as f64) as f32;
        let work = halo.extend(halo.own().map(|place| self.work(place)).collect(), 1)?;
        let leader = |place: usize| {
            let edges = || graph.entries(place).filter(|edge| edge.0 != place);
            let strong = 0.5 * edges().fold(0.0, |most, edge| edge.1.max(most));
            let is_open = |other: usize| work[other].max(work[place]) <= heavy;
            let others = edges().filter(|edge| edge.1 >= strong && is_open(edge.0));
            let candidates = others.map(|edge| edge.0).chain([place]).map(|at| halo.index(at));
            candidates.min_by_key(|&index| random::mix(index.into())).expect("there is itself")
        };
        Ok(halo.own().map(leader).collect())
    }

    /// Cuts the graph in which the vertices with the same leader are one. If it `must_shrink` and
    /// does not, this graph is cut in its place.
    fn cut_merged(&self, leaders: &[u32], must_shrink: bool) -> Result<Vec<u32>> {
        let (comm, threads) = (self.halo.comm(), self.threads);
        let of_leaders = Halo::new(comm, self.halo.cuts(), leaders.iter().copied(), 1)?;
        let mut followers = vec![0u32; of_leaders.places()];
        leaders.iter().for_each(|&leader| followers[of_leaders.place(leader)] += 1);
        let followers = of_leaders.sum_at_owners(followers)?;
        let cuts = Cuts::of(comm, followers.iter().filter(|&&count| count > 0).count())?;
        if must_shrink && cuts.total() as f64 > MAX_KEPT_SHARE * self.halo.cuts().total() as f64 {
            return self.cut_on_one_rank();
        }
        let numbers =
            followers.iter().scan(cuts.range(comm.rank()).start as u32, |next, &count| {
                Some(std::mem::replace(next, *next + u32::from(count > 0)))
            });
        let numbers = of_leaders.extend(numbers.collect(), 1)?;
        let merged_into = leaders.iter().map(|&leader| numbers[of_leaders.place(leader)]).collect();
        let merged_into: Vec<u32> = self.halo.extend(merged_into, 1)?;

        let coarse = Halo::new(comm, &cuts, merged_into.iter().copied(), 1)?;
        let targets = Vec::from_iter(merged_into.iter().map(|&index| coarse.place(index) as u32));
        let (shape, places) = ((coarse.places(), targets.len()), 0..targets.len() as u32);
        let ones = vec![1.0; targets.len()];
        let members =
            Csr::from_triplet_parts(shape, targets.clone(), places.collect(), ones, threads)?;
        let rows =
            coarse.assemble(self.graph.merge(members.view(), &targets, threads)?, threads)?;
        let frame = Frame::square(comm, rows.view(), 1, threads)?;
        let parts =
            coarse.extend(Level::new(&frame, rows.view(), self.shares, threads)?.cut()?, 1)?;
        Ok(self.halo.own().map(|place| parts[targets[place] as usize]).collect())
    }

    /// Moves vertices to the part that most of their edges lead to, while it has room.
    fn smoothed(&self, parts: Vec<u32>) -> Result<Vec<u32>> {
        let (halo, mut parts) = (self.halo, self.halo.extend(parts, 1)?);
        for sweep in 0..SMOOTHING_SWEEPS {
            let mut loads = vec![0.0; self.shares.len()];
            halo.own()
                .for_each(|place| loads[parts[place] as usize] += f64::from(self.work(place)));
            halo.comm().sum(&mut loads)?;
            let unit = IMBALANCE * loads.iter().sum::<f64>() / self.shares.iter().sum::<f64>();

            // Moves go one way in a sweep, so that neighbours on two ranks do not swap.
            let is_allowed = |from: u32, to: u32| (to > from) == sweep.is_multiple_of(2);
            let (mut moves, mut inflow) = (Vec::new(), vec![0.0; loads.len()]);
            for place in halo.own() {
                if let Some(to) = self.best_part(place, &parts, is_allowed) {
                    inflow[to as usize] += f64::from(self.work(place));
                    moves.push((place, to));
                }
            }
            halo.comm().sum(&mut inflow)?;
            for (place, to) in moves {
                let room = unit * self.shares[to as usize] - loads[to as usize];
                let chance = random::uniform(sweep as u64, halo.index(place) as usize).abs();
                if chance * inflow[to as usize] < room {
                    parts[place] = to;
                }
            }
            halo.fill(&mut parts, 1)?;
        }
        Ok(halo.restrict(parts, 1))
    }

    /// The allowed part that a vertex has more edges to than to its own, if there is one.
    fn best_part(
        &self,
        place: usize,
        parts: &[u32],
        is_allowed: impl Fn(u32, u32) -> bool,
    ) -> Option<u32> {
        let (own, edges) = (parts[place], || self.graph.entries(place).filter(|e| e.0 != place));
        let strongest = edges()
            .filter(|edge| parts[edge.0] != own && is_allowed(own, parts[edge.0]))
            .max_by(|one, other| one.1.total_cmp(&other.1))?;
        let pull = |part| edges().filter(|edge| parts[edge.0] == part).map(|e| e.1).sum::<f32>();
        Some(parts[strongest.0]).filter(|&other| pull(other) > pull(own))
    }
}

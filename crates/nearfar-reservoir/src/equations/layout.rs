//! The numbering of the unknowns, and their sharing among ranks.
//!
//! There are two for each node, part by part, and then one for each well. A rank assembles and solves
//! for the rows of its part, and the last has the wells too. Every rank holds the whole mesh and all
//! the pressures, so they all take the same steps with no further agreement.

use std::ops::Range;

use nearfar::dist::metis_parts;
use nearfar::threads::ranges;
use nearfar::{Comm, Csr, Threads};

use crate::error::Result;
use crate::grid::Grid;
use crate::parallel::{TASK, from_first_rank};

pub struct Layout {
    pub comm: Comm,
    place_of_node: Vec<u32>,
    node_at_place: Vec<u32>,
    /// This rank's rows.
    pub own: Range<usize>,
    pub unknowns: usize,
    /// The parts of the mesh that share no node.
    pub pieces: usize,
}

impl Layout {
    pub fn new(grid: &Grid, wells: usize, comm: &Comm, threads: Threads) -> Result<Self> {
        let (nodes, unknowns) = (grid.points.len(), 2 * grid.points.len() + wells);
        let (mut node_at_place, pieces) = match grid.lattice {
            Some(_) => ((0..nodes as u32).collect(), 1),
            None => breadth_first(grid),
        };
        let mut own = 0..unknowns;
        if !comm.is_solo() {
            let parts = from_first_rank(comm, || partition(grid, comm.size(), threads))?;
            node_at_place.sort_by_key(|&node| parts[node as usize]);
            let start = |rank: usize| match rank < comm.size() {
                true => 2 * parts.iter().filter(|&&part| (part as usize) < rank).count(),
                false => unknowns,
            };
            own = start(comm.rank())..start(comm.rank() + 1);
        }
        let mut place_of_node = vec![0; nodes];
        (0..).zip(&node_at_place).for_each(|(place, &node)| place_of_node[node as usize] = place);
        Ok(Self { comm: comm.clone(), place_of_node, node_at_place, own, unknowns, pieces })
    }

    /// A whole vector from each rank's entries.
    pub fn whole(&self, own: Vec<f64>) -> Result<Vec<f64>> {
        Ok(if self.comm.is_solo() { own } else { self.comm.all_gather_lists(&own)?.concat() })
    }

    /// Each value's sum over the ranks.
    pub fn sum<V: AsMut<[f64]>>(&self, mut values: V) -> Result<V> {
        self.comm.sum(values.as_mut())?;
        Ok(values)
    }

    #[inline]
    pub fn unknown(&self, node: u32, continuum: usize) -> usize {
        2 * self.place_of_node[node as usize] as usize + continuum
    }

    pub fn well_unknown(&self, well: usize) -> usize {
        2 * self.node_at_place.len() + well
    }

    /// The node of an unknown, unless it is a well's.
    #[inline]
    pub fn node(&self, unknown: usize) -> Option<u32> {
        self.node_at_place.get(unknown / 2).copied()
    }

    /// Where an unknown is among this rank's rows, if it is.
    #[inline]
    pub fn own_row(&self, unknown: usize) -> Option<usize> {
        self.own.contains(&unknown).then(|| unknown - self.own.start)
    }
}

/// The part of each node.
fn partition(grid: &Grid, parts: usize, threads: Threads) -> Result<Vec<u32>> {
    let nodes = grid.points.len();
    let graph = Csr::from_tasks(nodes, ranges(nodes, TASK).collect(), threads, |nodes, writer| {
        for node in nodes {
            let mut neighbours = Vec::from_iter(grid.neighbours(node as u32));
            neighbours.sort_unstable();
            neighbours.dedup();
            neighbours.into_iter().for_each(|other| writer.push(other as usize, 1f32));
            writer.end_row();
        }
    })?;
    Ok(metis_parts(graph.view(), &vec![1.0; parts])?)
}

/// The nodes in an order that keeps neighbours close, and the number of separate pieces.
fn breadth_first(grid: &Grid) -> (Vec<u32>, usize) {
    let mut is_seen = vec![false; grid.points.len()];
    let mut is_new = |&node: &u32| !std::mem::replace(&mut is_seen[node as usize], true);
    let (mut order, mut pieces) = (Vec::with_capacity(grid.points.len()), 0);
    for start in 0..grid.points.len() as u32 {
        let mut next = order.len();
        if is_new(&start) {
            order.push(start);
            pieces += 1;
        }
        while let Some(&node) = order.get(next) {
            order.extend(grid.neighbours(node).filter(&mut is_new));
            next += 1;
        }
    }
    (order, pieces)
}

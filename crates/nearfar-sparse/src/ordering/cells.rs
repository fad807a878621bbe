//! An ordering that gathers neighbours: the graph's Voronoi cells, one after another.
//!
//! Cuthill–McKee makes thin shells, and most entries of a panel then point outside it. Compact
//! cells keep them inside, where they can be mirrored. Growing all cells at once also gives few,
//! wide levels, which threads can share.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use nearfar_core::{Result, Scalar, Threads, random};

use super::Permutation;
use crate::CsrRef;
use crate::csr::accumulate;

/// The mean number of unknowns in a cell.
const CELL: usize = 4096;
/// Frontier nodes in one task.
const TASK: usize = 512;
const UNCLAIMED: u32 = u32::MAX;

/// A breadth-first search from many seeds, over nodes of `block` consecutive rows.
struct Search<'a, T> {
    a: CsrRef<'a, T>,
    block: usize,
    /// For each node, the position in `found` of the first node that reached it.
    parents: Vec<AtomicU32>,
    /// Nodes in the order found, each with its cell.
    found: Vec<(u32, u32)>,
    cells: u32,
}

/// Orders a square matrix. Each `block` consecutive unknowns stay together.
pub(crate) fn order_by_cells<T: Scalar>(
    a: CsrRef<'_, T>,
    block: usize,
    threads: Threads,
) -> Result<Permutation> {
    let nodes = a.rows() / block;
    let parents = (0..nodes).map(|_| AtomicU32::new(UNCLAIMED)).collect();
    let mut search = Search { a, block, parents, found: Vec::with_capacity(nodes), cells: 0 };
    let seeds = (0..(a.rows() / CELL) as u64).map(|seed| random::mix(seed) as usize % nodes);
    seeds.for_each(|seed| search.plant(seed));
    search.grow(0, threads);
    // Whatever the seeds did not reach lies in small components.
    for node in 0..nodes {
        let start = search.found.len();
        search.plant(node);
        search.grow(start, threads);
    }

    let mut starts = vec![0; search.cells as usize + 1];
    search.found.iter().for_each(|&(_, cell)| starts[cell as usize + 1] += block);
    let mut order = vec![0; accumulate(&mut starts)];
    for &(node, cell) in &search.found {
        for row in node as usize * block..(node as usize + 1) * block {
            order[starts[cell as usize]] = row as u32;
            starts[cell as usize] += 1;
        }
    }
    Permutation::from_order(order)
}

impl<T: Scalar> Search<'_, T> {
    /// Starts a cell at `node`, unless it has one.
    fn plant(&mut self, node: usize) {
        if self.parents[node].load(Relaxed) == UNCLAIMED {
            self.parents[node].store(0, Relaxed);
            self.found.push((node as u32, self.cells));
            self.cells += 1;
        }
    }

    /// Adds level after level, starting from the nodes found from position `start` on.
    fn grow(&mut self, mut start: usize, threads: Threads) {
        while start < self.found.len() {
            let end = self.found.len();
            let tasks = (start..end).step_by(TASK).map(|first| first..end.min(first + TASK));
            let mut claims = threads.map(tasks, |task| {
                let mut claims = Vec::new();
                task.for_each(|position| self.claim_neighbours(position, &mut claims));
                claims
            });
            // The earliest parent wins whatever the timing was, so the order is repeatable.
            threads.map(&mut claims, |claims| {
                claims
                    .retain(|&(node, parent)| self.parents[node as usize].load(Relaxed) == parent);
                claims.iter_mut().for_each(|claim| claim.1 = self.found[claim.1 as usize - 1].1);
            });
            claims.iter().for_each(|claims| self.found.extend(claims));
            start = end;
        }
    }

    /// Claims are numbered from 1, since seeds have 0.
    fn claim_neighbours(&self, position: usize, claims: &mut Vec<(u32, u32)>) {
        if let Some(&(ahead, _)) = self.found.get(position + 8) {
            self.a.prefetch_row(ahead as usize * self.block);
        }
        let claim = position as u32 + 1;
        for &column in self.a.row(self.found[position].0 as usize * self.block).0 {
            let node = if self.block == 1 { column } else { column / self.block as u32 };
            let parent = &self.parents[node as usize];
            if parent.load(Relaxed) > claim && parent.fetch_min(claim, Relaxed) > claim {
                claims.push((node, claim));
            }
        }
    }
}

//! An order of elimination that threads can share: nested dissection by halving the numbering.
//!
//! The rows are cut into equal chunks, the leaves of a binary tree. A row that is tied to an earlier
//! chunk is lifted to the two chunks' common ancestor. Nodes at one depth are then independent,
//! whatever the fill, and each keeps its rows in their own order. It needs a numbering with some
//! locality; without that, all rows stay in one node.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use nearfar_core::threads::cores;
use nearfar_core::{Scalar, Threads};
use nearfar_sparse::CsrRef;

/// The fewest entries of the factors that repay a leaf.
const LEAF_ENTRIES: usize = 1 << 16;
/// Separators weaken the factors and run on fewer threads, so they get at most this share of rows.
const MAX_LIFTED_SHARE: f64 = 0.25;
/// A thinner separator means a narrow band, whose factors are nearly exact if it is left whole.
const MIN_SEPARATOR: usize = 32;

pub(super) struct Dissection {
    /// The rows, in order of elimination.
    pub order: Vec<u32>,
    /// For each depth from the leaves up, its nodes' ranges of `order`.
    pub stages: Vec<Vec<Range<usize>>>,
}

impl Dissection {
    /// For factors of about so many `entries`.
    pub fn new<T: Scalar>(a: CsrRef<'_, T>, entries: usize, threads: Threads) -> Self {
        let leaves = cores().next_power_of_two().min(entries / LEAF_ENTRIES).max(1);
        let height = leaves.ilog2() as u8;
        let chunk_len = a.rows().div_ceil(1 << height).max(1) as u32;
        let chunk = |row: usize| row as u32 / chunk_len;
        // A dense row would tie every chunk together, and fill every later row. It goes last.
        let dense_len = 10 * a.rows().isqrt().max(10);
        let is_dense = |row: usize| a.row(row).0.len() > dense_len;

        // Depth 0 is for dense rows, and the root has depth 1.
        let depth_of = |row| AtomicU8::new(if is_dense(row) { 0 } else { height + 1 });
        let depths: Vec<AtomicU8> = (0..a.rows()).map(depth_of).collect();
        threads.map(a.tasks(), |rows| {
            for row in rows.filter(|&row| height > 0 && !is_dense(row)) {
                let own = chunk(row) * chunk_len..(chunk(row) + 1) * chunk_len;
                let outside = a.row(row).0.iter().filter(|column| !own.contains(column));
                for column in
                    outside.map(|&column| column as usize).filter(|&column| !is_dense(column))
                {
                    let climb = (chunk(row) ^ chunk(column)).ilog2() as u8;
                    depths[row.max(column)].fetch_min(height - climb, Relaxed);
                }
            }
        });
        let depths: Vec<u8> = depths.into_iter().map(AtomicU8::into_inner).collect();

        let mut at_depth = vec![0; height as usize + 2];
        depths.iter().for_each(|&depth| at_depth[depth as usize] += 1);
        let suits = |&deepest: &usize| {
            let lifted: usize = at_depth[1..deepest].iter().sum();
            lifted as f64 <= MAX_LIFTED_SHARE * a.rows() as f64
                && !(1..MIN_SEPARATOR).contains(&at_depth[1])
        };
        let deepest = (2..at_depth.len()).rfind(suits).unwrap_or(1);

        // Nodes are numbered as in a heap: dense rows 0, the root 1, its children 2 and 3.
        let mut nodes = vec![Vec::new(); 1 << deepest];
        for (row, &depth) in depths.iter().enumerate() {
            let levels_up = height as usize + 1 - deepest.min(depth.into());
            nodes[((1 << height) + chunk(row) as usize) >> levels_up].push(row as u32);
        }
        let mut order = Vec::with_capacity(a.rows());
        let mut stage = |depth: usize| {
            let filled = nodes[(1 << depth) / 2..1 << depth].iter().filter(|rows| !rows.is_empty());
            let append = |rows: &Vec<u32>| {
                order.extend(rows);
                order.len() - rows.len()..order.len()
            };
            filled.map(append).collect()
        };
        let stages = (0..=deepest).rev().map(&mut stage).collect();
        Self { order, stages }
    }
}

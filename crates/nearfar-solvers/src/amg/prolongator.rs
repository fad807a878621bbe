//! The smoothed prolongator: one Jacobi step lowers the energy of the tentative one.
//!
//! It is truncated. Its small entries are folded into the row's own aggregate, in a way that keeps
//! the modes exact.

use std::ops::Range;

use nearfar_core::{Result, Scalar};
use nearfar_sparse::{Accumulator, Csr, RowWriter};

use super::aggregates::NONE;
use super::tentative::{Modes, Tentative};
use super::{Grid, MAX_MODES};

/// The most aggregates that a node interpolates from.
const MAX_SOURCES: usize = 4;
/// An aggregate is dropped below this share of the weight of the node's own.
const DROP: f64 = 0.1;
/// Smoothing takes about as long as this many passes over the matrix.
const COST: usize = 4;

impl<T: Scalar> Tentative<T> {
    /// (I − `step` D⁻¹A) times the tentative prolongator, truncated.
    pub fn smoothed(&self, grid: &Grid<'_, T>, step: f64) -> Result<Csr<T>> {
        let nodes = |rows: Range<usize>| rows.start / self.block..rows.end / self.block;
        let tasks = grid.a.tasks_of_cost(COST).into_iter().map(nodes).collect();
        Csr::from_tasks(self.shape().1, tasks, grid.threads, |nodes, writer| {
            match (self.block, self.coarse.width) {
                (1, 1) => self.write_smoothed::<1, 1>(grid, step, nodes, writer),
                (2, 2) => self.write_smoothed::<2, 2>(grid, step, nodes, writer),
                (6, 6) => self.write_smoothed::<6, 6>(grid, step, nodes, writer),
                _ => self.write_smoothed::<0, 0>(grid, step, nodes, writer),
            }
        })
    }

    /// `BLOCK` and `WIDTH` are those of `self`, or 0 for any.
    fn write_smoothed<const BLOCK: usize, const WIDTH: usize>(
        &self,
        grid: &Grid<'_, T>,
        step: f64,
        nodes: Range<usize>,
        writer: &mut RowWriter<T>,
    ) {
        let (block, width) =
            if BLOCK == 0 { (self.block, self.coarse.width) } else { (BLOCK, WIDTH) };
        let (a, of_node, node_len) = (grid.a, &self.aggregates.of_node, block * width);
        let mut blocks = Accumulator::<T>::new(node_len);
        let (mut sources, mut own_block) = (Vec::new(), vec![T::zero(); node_len]);
        for node in nodes {
            let (rows, own) = (node * block..(node + 1) * block, of_node[node]);
            if own == NONE {
                rows.for_each(|_| writer.end_row());
                continue;
            }
            blocks.sum_row(1 + a.offsets()[rows.end] - a.offsets()[rows.start], |blocks| {
                for (part, row) in rows.enumerate() {
                    let (factor, group) = (
                        grid.diagonal.inverse[row].scaled(-step),
                        part * width..(part + 1) * width,
                    );
                    self.add_group(&mut blocks.at::<0>(own)[group.clone()], T::one(), row, part);
                    for (column, value) in a.entries(row) {
                        let sums = &mut blocks.at::<0>(of_node[column / block])[group.clone()];
                        self.add_group(sums, factor * value, column, column % block);
                    }
                }
            });
            self.truncate(&blocks, &mut own_block, &mut sources);
            for part in 0..block {
                for source in &sources {
                    let values = if source.at == 0 {
                        &own_block
                    } else {
                        &blocks.sums()[source.at * node_len..]
                    };
                    let entries = values[part * width..][..width]
                        .iter()
                        .zip(source.aggregate as usize * width..);
                    entries.for_each(|(&value, column)| writer.push(column, value));
                }
                writer.end_row();
            }
        }
    }

    /// Picks the `sources` of a node in rising order, and folds the rest into `own_block`. The
    /// node's own aggregate is the first of `blocks`.
    #[inline(always)]
    fn truncate(&self, blocks: &Accumulator<T>, own_block: &mut [T], sources: &mut Vec<Source>) {
        let node_len = own_block.len();
        let block = |at: usize| &blocks.sums()[at * node_len..][..node_len];
        let source = |(at, &aggregate)| {
            let size = block(at).iter().map(|value| value.to_complex().norm_sqr()).sum();
            Source { aggregate, at, size }
        };
        sources.clear();
        sources.extend(
            blocks
                .columns()
                .iter()
                .enumerate()
                .filter(|(_, aggregate)| **aggregate != NONE)
                .map(source),
        );
        if sources.len() > MAX_SOURCES {
            sources[1..].select_nth_unstable_by(MAX_SOURCES - 1, |a, b| b.size.total_cmp(&a.size));
        }
        own_block.copy_from_slice(block(0));
        let (own, mut rank) = (sources[0], 0);
        sources.retain(|source| {
            rank += 1;
            let keep =
                source.at == 0 || rank <= MAX_SOURCES && source.size > DROP * DROP * own.size;
            if !keep {
                self.fold(block(source.at), source.aggregate, own_block, own.aggregate);
            }
            keep
        });
        sources.sort_unstable_by_key(|source| source.aggregate);
    }

    /// Adds to `own_block`, of aggregate `own`, what gives the modes as `block` did.
    #[inline(always)]
    fn fold(&self, block: &[T], aggregate: u32, own_block: &mut [T], own: u32) {
        let (width, Modes::Given(triangles)) = (self.coarse.width, &self.coarse.modes) else {
            return own_block.iter_mut().zip(block).for_each(|(own, &value)| *own += value);
        };
        let triangle = |aggregate: u32| &triangles[aggregate as usize * width * width..];
        let (from, into) = (triangle(aggregate), triangle(own));
        for (group, own_group) in block.chunks(width).zip(own_block.chunks_mut(width)) {
            // u · R(own) = group · R(aggregate), by substitution.
            let mut u = [T::zero(); MAX_MODES];
            for j in (0..width).filter(|j| !into[j * width + j].is_zero()) {
                let term = |i: usize| group[i] * from[i * width + j] - u[i] * into[i * width + j];
                u[j] = (0..=j).map(term).sum::<T>() / into[j * width + j];
                own_group[j] += u[j];
            }
        }
    }
}

/// An aggregate that a node may interpolate from.
#[derive(Clone, Copy)]
struct Source {
    aggregate: u32,
    /// Its place in the accumulator.
    at: usize,
    /// The squared norm of its block.
    size: f64,
}

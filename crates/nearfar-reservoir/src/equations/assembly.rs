//! Linear elements, assembled row by row so that no two threads or ranks write one entry.
//!
//! Storage and exchange are lumped at the nodes. That keeps a short step from overshooting, and
//! halves the matrix, since the continua then meet only at the same node.

use std::sync::atomic::{AtomicU64, Ordering};

use nearfar::threads::ranges;
use nearfar::{Csr, Threads};

use super::Layout;
use crate::error::Result;
use crate::geometry::{Shape, signed_volume};
use crate::grid::Grid;
use crate::parallel::TASK;
use crate::rock::Rock;
use crate::wells::{Connection, Wells};

/// A node's continua are level once its exchange is this many times its stiffness, and
const LEVEL_IN_SPACE: f64 = 1e4;
/// evens them out this many times within the run. More would only drown the other terms in rounding.
const LEVEL_IN_TIME: f64 = 1e6;

/// Calls `visit` with the row, the column, the two continua and the weight of each entry that a
/// connection adds to the matrix. The well's own unknown is `well`.
pub fn connection_entries(
    layout: &Layout,
    connection: &Connection,
    well: usize,
    mut visit: impl FnMut(usize, usize, [usize; 2], f64),
) {
    let terms = |continuum| {
        let term = move |&(node, weight)| (layout.unknown(node, continuum), weight);
        connection.nodes.iter().map(term).chain([(well, -1.0)])
    };
    // Only rungs mix the continua.
    let pairs = [[0, 0], [1, 1], [0, 1], [1, 0]];
    for &pair in &pairs[..if connection.rungs.is_empty() { 2 } else { 4 }] {
        for (row, left) in terms(pair[0]).filter(|(row, _)| layout.own.contains(row)) {
            terms(pair[1]).for_each(|(column, right)| visit(row, column, pair, left * right));
        }
    }
}

/// This rank's rows of the flow between nodes and between continua. Each row sums to 0, and has
/// a stored zero wherever a well will add to it.
///
/// Given the rows' storage and the run's length as a `ceiling`, no exchange is more than keeps the
/// continua level. Also returns the largest factor by which one was cut.
pub fn flow_matrix(
    grid: &Grid,
    rock: &Rock,
    wells: &Wells,
    layout: &Layout,
    ceiling: Option<(&[f64], f64)>,
    threads: Threads,
) -> Result<(Csr<f64>, f64)> {
    let mut reserved = Vec::new();
    for (index, well) in wells.all.iter().enumerate() {
        for connection in &well.connections {
            let reserve = |row, column, _, _| reserved.push((row, column));
            connection_entries(layout, connection, layout.well_unknown(index), reserve);
        }
    }
    reserved.sort_unstable();
    reserved.dedup();

    // The bits of positive numbers sort as the numbers do.
    let (first, excess) = (layout.own.start, AtomicU64::new(1f64.to_bits()));
    let limited = |exchange: f64, row: usize, neighbours: &[(u32, [f64; 2])]| {
        let Some((storage, duration)) = ceiling else { return exchange };
        let stiffness: f64 = neighbours.iter().map(|(_, both)| both[0].abs() + both[1].abs()).sum();
        let storage = storage[row - first] + storage[row - first + 1];
        let most = LEVEL_IN_SPACE * stiffness + LEVEL_IN_TIME * storage / duration;
        if exchange > most && most > 0.0 {
            excess.fetch_max((exchange / most).to_bits(), Ordering::Relaxed);
        }
        exchange.min(most)
    };
    let tasks = ranges(layout.own.len(), TASK).map(|rows| first + rows.start..first + rows.end);
    let matrix = Csr::from_tasks(layout.unknowns, tasks.collect(), threads, |rows, writer| {
        let (mut neighbours, mut exchange, mut entries) = (Vec::new(), 0.0, Vec::new());
        for row in rows {
            entries.clear();
            if let Some(node) = layout.node(row) {
                // A task starts on a node's first row.
                let continuum = row % 2;
                if continuum == 0 {
                    exchange =
                        limited(couplings(grid, rock, node, &mut neighbours), row, &neighbours);
                }
                let entry = |&(other, both): &(u32, [f64; 2])| {
                    (layout.unknown(other, continuum), both[continuum])
                };
                let all = neighbours.iter().map(entry).chain([(row ^ 1, -exchange)]);
                entries.extend(all.filter(|&(_, value)| value != 0.0));
            }
            entries.push((row, -entries.iter().map(|&(_, value)| value).sum::<f64>()));
            let after = &reserved[reserved.partition_point(|&(other, _)| other < row)..];
            entries.extend(after.iter().take_while(|at| at.0 == row).map(|at| (at.1, 0.0)));
            entries.sort_unstable_by_key(|&(column, _)| column);
            for same in entries.chunk_by(|a, b| a.0 == b.0) {
                writer.push(same[0].0, same.iter().map(|&(_, value)| value).sum());
            }
            writer.end_row();
        }
    })?;
    Ok((matrix, f64::from_bits(excess.into_inner())))
}

/// Lists a node's neighbours with the stiffness of both continua, and returns its exchange.
fn couplings(grid: &Grid, rock: &Rock, node: u32, neighbours: &mut Vec<(u32, [f64; 2])>) -> f64 {
    neighbours.clear();
    let mut exchange = 0.0;
    for cell in grid.cells_around(node) {
        let (nodes, medium) = (grid.cells[cell], rock.medium(cell));
        let Shape { volume, gradients } = Shape::of(&grid.corners(cell));
        let own = gradients[nodes.iter().position(|&corner| corner == node).unwrap_or(0)];
        exchange += medium.exchange * volume / 4.0;
        for (other, gradient) in
            nodes.into_iter().zip(gradients).filter(|&(other, _)| other != node)
        {
            let at = neighbours.iter().position(|known| known.0 == other).unwrap_or_else(|| {
                neighbours.push((other, [0.0; 2]));
                neighbours.len() - 1
            });
            for (sum, mobility) in neighbours[at].1.iter_mut().zip(medium.mobility) {
                *sum += volume * mobility.between(own, gradient);
            }
        }
    }
    exchange
}

/// The volume that each of this rank's unknowns takes up for a unit of pressure.
pub fn storage(
    grid: &Grid,
    rock: &Rock,
    wells: &Wells,
    layout: &Layout,
    threads: Threads,
) -> Vec<f64> {
    let solid = |cell| signed_volume(&grid.corners(cell)) * wells.hollow.solid_share(cell);
    let mut storage = vec![0.0; layout.own.len()];
    threads.for_chunks(&mut storage, TASK, |start, chunk| {
        for (pair, row) in chunk.chunks_mut(2).zip((layout.own.start + start..).step_by(2)) {
            for cell in layout.node(row).into_iter().flat_map(|node| grid.cells_around(node)) {
                let share = solid(cell) / 4.0;
                pair.iter_mut()
                    .zip(rock.medium(cell).storage)
                    .for_each(|(sum, each)| *sum += share * each);
            }
        }
    });
    for (index, well) in wells.all.iter().enumerate() {
        if let Some(row) = layout.own_row(layout.well_unknown(index)) {
            storage[row] = well.storage;
        }
    }
    storage
}

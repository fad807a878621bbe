//! The call of METIS, which is serial.

use std::sync::{Mutex, PoisonError};

use nearfar_core::{Error, Result, Threads};
use nearfar_sparse::{Csr, CsrRef, Triplets};

/// METIS counts in 32 bits, so weights are scaled to sum to at most this.
const TOTAL_WEIGHT: f64 = 5e8;

/// The part of each vertex of a whole graph, with work in proportion to `shares` and few edges
/// between parts. Entries are weights of edges, in either direction or both, and a vertex's work is
/// the sum of its row. It asks no other rank, and gives the same parts on each.
pub fn metis_parts(graph: CsrRef<'_, f32>, shares: &[f64]) -> Result<Vec<u32>> {
    let vertices = graph.rows();
    Error::check_length("a row of the graph", vertices, graph.cols())?;
    // METIS prints complaints when a part might come out empty.
    if shares.len() <= 1 || vertices < 8 * shares.len() {
        return super::owners_by_work(&Default::default(), graph.offsets(), shares, 1);
    }
    if i32::try_from(2 * graph.nnz()).is_err() {
        return Err(Error::TooLarge("METIS takes at most 2³⁰ edges".into()));
    }
    let total: f64 = graph.values().iter().map(|&weight| f64::from(weight.abs())).sum();
    let whole = |weight: f32| (f64::from(weight) * (TOTAL_WEIGHT / total).min(1.0)).max(1.0) as i32;
    let work = Vec::from_iter((0..vertices).map(|row| whole(graph.row(row).1.iter().sum())));
    let (offsets, neighbours, weights) = both_ways(graph)?.into_parts();
    let offsets = Vec::from_iter(offsets.into_iter().map(|offset| offset as i32));
    let weights = Vec::from_iter(weights.into_iter().map(whole));
    let sum: f64 = shares.iter().sum();
    let targets = Vec::from_iter(shares.iter().map(|share| (share / sum) as f32));

    // Its random numbers come from one generator for the whole process.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let failed = |error: &dyn std::fmt::Display| Error::Invalid(format!("METIS failed: {error}"));
    let mut parts = vec![0; vertices];
    metis::Graph::new(1, shares.len() as i32, &offsets, bytemuck::cast_slice(&neighbours))
        .map_err(|error| failed(&error))?
        .set_vwgt(&work)
        .set_adjwgt(&weights)
        .set_tpwgts(&targets)
        .part_kway(&mut parts)
        .map_err(|error| failed(&error))?;
    Ok(bytemuck::cast_vec(parts))
}

/// G + Gᵀ without its diagonal.
fn both_ways(graph: CsrRef<'_, f32>) -> Result<Csr<f32>> {
    let (mut from, mut to, mut weights) = (Vec::new(), Vec::new(), Vec::new());
    for row in 0..graph.rows() {
        for (column, weight) in graph.entries(row).filter(|entry| entry.0 != row) {
            from.push(row as u32);
            to.push(column as u32);
            weights.push(weight);
        }
    }
    let directions = [(&from, &to), (&to, &from)];
    let batches = directions.map(|(rows, columns)| Triplets { rows, columns, values: &weights });
    Csr::assemble(graph.shape(), &batches.to_vec(), Threads::ONE)
}

//! Work that threads or ranks share.

use nearfar::{Comm, Threads};

use crate::error::Result;

/// Cells or nodes in one parallel task.
pub const TASK: usize = 4096;

/// `[at(0), at(1), …]`, in parallel.
pub fn tabulate(len: usize, threads: Threads, at: impl Fn(usize) -> f64 + Sync) -> Vec<f64> {
    let mut values = vec![0.0; len];
    threads.for_chunks(&mut values, 4 * TASK, |start, chunk| {
        chunk.iter_mut().zip(start..).for_each(|(slot, index)| *slot = at(index));
    });
    values
}

/// What the first rank computes, on every rank. It is for results whose bits may depend on the machine.
pub fn from_first_rank<T: bytemuck::Pod>(
    comm: &Comm,
    compute: impl FnOnce() -> Result<Vec<T>>,
) -> Result<Vec<T>> {
    let values = if comm.rank() == 0 { compute()? } else { Vec::new() };
    Ok(if comm.is_solo() { values } else { comm.all_gather_lists(&values)?.swap_remove(0) })
}

//! Running a whole problem on ranks that are threads.

use std::ops::Range;

use nearfar::{Comm, Csr, Scalar, Solution, SolveOptions, SolverBuilder, Threads};

use crate::meshes::consistent;
use crate::support::residual;

pub fn rows_of<T: Scalar>(a: &Csr<T>, rows: Range<usize>) -> Csr<T> {
    let row = |row| a.view().row(rows.start + row);
    let fill = |own, columns: &mut [u32], values: &mut [T]| {
        columns.copy_from_slice(row(own).0);
        values.copy_from_slice(row(own).1);
    };
    Csr::from_rows((rows.len(), a.shape().1), Threads::ONE, |own| row(own).0.len(), fill).unwrap()
}

/// Runs `work` with each rank's range of `0..len`. The ranges are in proportion to `weights`, and
/// start on even numbers.
pub fn on_ranks<R: Send>(
    len: usize,
    weights: &[usize],
    work: impl Fn(Comm, Range<usize>) -> R + Sync,
) -> Vec<R> {
    let cut = |rank: usize| match (weights[..rank].iter().sum::<usize>(), weights.iter().sum()) {
        (before, all) if before == all => len,
        (before, all) => len * before / all / 2 * 2,
    };
    Comm::run_on_threads(weights.len(), |comm| {
        let own = cut(comm.rank())..cut(comm.rank() + 1);
        work(comm, own)
    })
}

/// Solves for a random x with the builder for each rank's rows, and checks the whole residual.
#[track_caller]
pub fn checked_on_ranks<T: Scalar>(
    a: &Csr<T>,
    weights: &[usize],
    builder: impl Fn(usize, Range<usize>) -> SolverBuilder<T> + Sync,
) -> Solution<T> {
    let b = consistent(a);
    let mut pieces = on_ranks(b.len(), weights, |comm, own| {
        let builder = builder(comm.rank(), own.clone()).comm(comm);
        builder.solve(&rows_of(a, own.clone()), &b[own], Default::default()).unwrap()
    });
    assert!(pieces.iter().all(|piece| piece.history == pieces[0].history));
    pieces[0].x = pieces.iter().flat_map(|piece| piece.x.clone()).collect();
    assert!(residual(a, &pieces[0].x, &b) < 1.05 * SolveOptions::<T>::DEFAULT_RTOL);
    assert_eq!(pieces[0].rows_per_rank.iter().sum::<usize>(), b.len());
    pieces.swap_remove(0)
}

//! Storing a level's matrices on its backend, in its precision.

use nearfar_core::{Result, Scalar};
use nearfar_dist::{Border, Cuts};
use nearfar_sparse::{CsrRef, PlanOptions};

use super::tabulate;
use crate::{MatrixBackend, Stored};

/// Stores a matrix that is all on this rank, with `change` applied to each value first. `old` is
/// the same for earlier values.
pub(super) fn load_local<T: Scalar, L: MatrixBackend>(
    backend: &L,
    a: CsrRef<'_, T>,
    change: impl Fn(T) -> T + Sync,
    old: Option<Stored<L>>,
    options: &PlanOptions,
) -> Result<Stored<L>> {
    let values = tabulate(a.nnz(), options.threads, |entry| change(a.values()[entry]).convert())?;
    match old {
        Some(old) => backend.reload(old, a.with_values(&values), options),
        None => backend.load(a.with_values(&values), options),
    }
}

/// The same for `factor` times this rank's rows of a square matrix.
pub(super) fn load_rows<T: Scalar, L: MatrixBackend>(
    backend: &L,
    cuts: &Cuts,
    rows: CsrRef<'_, T>,
    factor: f64,
    old: Option<Stored<L>>,
    options: &PlanOptions,
) -> Result<Stored<L>> {
    let comm = backend.comm();
    let split = (!comm.is_solo()).then(|| Border::split(comm, cuts, rows, options.threads));
    let split = split.transpose()?;
    let local = split.as_ref().map_or(rows, |(local, _)| local.view());
    let local = load_local(backend, local, |value| value.scaled(factor), old, options)?;
    let Some((_, border)) = split else { return Ok(local) };
    backend.join(local, &border.crossing(None, &|value| value.scaled(factor).convert())?, options)
}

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
    store(backend, a.with_values(&values), old, options)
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
    let (comm, scaled) = (backend.comm(), |value: T| value.scaled(factor));
    if comm.is_solo() {
        return load_local(backend, rows, scaled, old, options);
    }
    let convert = |value| scaled(value).convert();
    let (local, border) = Border::split_as(comm, cuts, rows, convert, options.threads)?;
    let local = store(backend, local.view(), old, options)?;
    backend.join(local, &border.crossing(None, &convert)?, options)
}

fn store<L: MatrixBackend>(
    backend: &L,
    a: CsrRef<'_, L::Scalar>,
    old: Option<Stored<L>>,
    options: &PlanOptions,
) -> Result<Stored<L>> {
    match old {
        Some(old) => backend.reload(old, a, options),
        None => backend.load(a, options),
    }
}

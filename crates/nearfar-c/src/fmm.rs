//! The fast multipole method.

use std::ffi::{c_char, c_int, c_void};
use std::sync::{PoisonError, RwLock};

use nearfar::Device;
use nearfar::fmm::{FmmBuilder, KernelName, Request};

use crate::numbers::with_number;
use crate::options::Options;
use crate::pointers::{Output, create, free, input, optional, reference, size};
use crate::status::{Result, Status, guard};

type Points<'a> = &'a [[f64; 3]];

/// The sums u[i] = sum over j of G(targets[i] - sources[j]) q[j], without the pairs at distance zero.
/// Calls from several threads take turns.
pub struct Fmm {
    fmm: RwLock<nearfar::Fmm>,
}

fn builder(options: &mut Options) -> Result<FmmBuilder> {
    let kernel = options.get("kernel")?.unwrap_or(KernelName::Laplace).with(options.get("k")?)?;
    let device: Device = options.get("device")?.unwrap_or_default();
    let mut builder =
        nearfar::Fmm::builder().kernel(kernel).device(device).threads(options.threads()?);
    if let Some(tol) = options.get("tol")? {
        builder = builder.tol(tol);
    }
    if let Some(count) = options.get("expected_evaluations")? {
        builder = builder.expected_evaluations(count);
    }
    if let Some(policy) = options.get("policy")? {
        builder = builder.policy(policy);
    }
    Ok(builder)
}

unsafe fn clouds<'a>(
    (source_count, sources): (i64, *const f64),
    (target_count, targets): (i64, *const f64),
) -> Result<(Points<'a>, Option<Points<'a>>)> {
    let (n, m) = (size("source_count", source_count)?, size("target_count", target_count)?);
    // SAFETY: the caller promises so many points.
    let (sources, others) =
        unsafe { (input("sources", sources.cast(), n)?, input("targets", targets.cast(), m)?) };
    Ok((sources, (!targets.is_null()).then_some(others)))
}

/// Builds the tree. Each point is three doubles in a row, and they are copied. With a null `targets`
/// and a `target_count` of 0, the sources serve. Options: `kernel`, `k`, `tol`, `device`, `policy`,
/// `threads`, `expected_evaluations`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_fmm_create(
    source_count: i64,
    sources: *const f64,
    target_count: i64,
    targets: *const f64,
    options: *const c_char,
    fmm: *mut *mut Fmm,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    unsafe {
        create(fmm, || {
            let (sources, targets) = clouds((source_count, sources), (target_count, targets))?;
            Ok(Fmm { fmm: Options::read(options, builder)?.build(sources, targets)?.into() })
        })
    }
}

/// Sums the potential at the targets. The arrays have the type `number`, which is complex only for
/// helmholtz. A charge or potential is one number, or three in a row for stokes. `dipoles` has three
/// for each source, and `gradient` three for each number of the potential; either may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_fmm_evaluate(
    fmm: *const Fmm,
    number: c_int,
    charges: *const c_void,
    dipoles: *const c_void,
    potential: *mut c_void,
    gradient: *mut c_void,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe {
        let fmm = reference("fmm", fmm)?.fmm.read().unwrap_or_else(PoisonError::into_inner);
        let ((targets, sources), each) = (fmm.shape(), fmm.values_per_point());
        let wants_gradient = !gradient.is_null();
        with_number!(number, T => {
            let potential = Output::<T>::new("potential", potential, each * targets)?;
            let slopes = if wants_gradient { each * targets } else { 0 };
            let gradient = Output::new("gradient", gradient, slopes)?;
            let dipoles = optional("dipoles", dipoles, sources)?;
            let request = Request { dipoles, gradient: wants_gradient, ..Default::default() };
            let field = fmm.evaluate::<T>(input("charges", charges, each * sources)?, request)?;
            potential.borrow().copy_from_slice(&field.potential);
            gradient.borrow().copy_from_slice(&field.gradient);
            Ok(())
        })
    })
}

/// Takes new points, as `nearfar_fmm_create` does. It keeps the options, operators and buffers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_fmm_update(
    fmm: *mut Fmm,
    source_count: i64,
    sources: *const f64,
    target_count: i64,
    targets: *const f64,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe {
        let (sources, targets) = clouds((source_count, sources), (target_count, targets))?;
        let mut fmm = reference("fmm", fmm)?.fmm.write().unwrap_or_else(PoisonError::into_inner);
        Ok(fmm.update(sources, targets)?)
    })
}

/// Frees an FMM, unless it is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_fmm_free(fmm: *mut Fmm) {
    // SAFETY: the crate's rule for pointers.
    unsafe { free(fmm) }
}

//! The caller's own products, and the other things that a solver may be given besides A.

use std::ffi::{c_int, c_void};

use nearfar::{Cpu, FnOperator, Preconditioner, Scalar, SolverBuilder};
use nearfar_core::memory::copied;

use crate::pointers::{input, optional, size};
use crate::status::Result;

/// Overwrites y with its product with x, and returns 0. Any other value ends the solve. It runs on
/// the thread that called nearfar.
pub type Product =
    Option<unsafe extern "C" fn(context: *mut c_void, x: *const c_void, y: *mut c_void) -> c_int>;

/// What a solver may be given besides A. Zeros mean none.
#[repr(C)]
pub struct Hints {
    /// Your own approximation of the inverse of A.
    pub preconditioner: Product,
    /// What that function is given. It must outlive the solver.
    pub context: *mut c_void,
    /// Vectors that A nearly annihilates, one after another, for multigrid. They are copied.
    pub near_nullspace: *const c_void,
    /// Their number, up to 16.
    pub near_nullspace_count: i64,
}

impl Hints {
    /// Gives `builder` the hints, if there are any.
    pub unsafe fn apply<T: Scalar>(
        hints: *const Self,
        mut builder: SolverBuilder<T>,
        dimension: usize,
    ) -> Result<SolverBuilder<T>> {
        // SAFETY: the caller promises a struct that is as it describes itself.
        unsafe {
            let Some([hints]) = optional::<Self>("hints", hints.cast(), 1)? else {
                return Ok(builder);
            };
            if let Some(m) =
                operator("the preconditioner", hints.preconditioner, hints.context, dimension)
            {
                builder = builder.custom_preconditioner(m);
            }
            let count = size("near_nullspace_count", hints.near_nullspace_count)?;
            if count > 0 {
                let len = dimension.saturating_mul(count);
                let vectors = input::<T>("near_nullspace", hints.near_nullspace, len)?;
                builder = builder.near_nullspace(copied(vectors)?, count);
            }
        }
        Ok(builder)
    }
}

/// `None` for a null function. It must take vectors of `dimension` entries of `T`.
pub unsafe fn operator<T: Scalar>(
    name: &'static str,
    product: Product,
    context: *mut c_void,
    dimension: usize,
) -> Option<impl Preconditioner<Cpu<T>> + Send + use<T>> {
    // As a number it may go with the solver to another thread, which is the caller's choice.
    let (product, context) = (product?, context.expose_provenance());
    Some(FnOperator::new(dimension, move |x: &[T], y: &mut [T]| {
        let context = std::ptr::with_exposed_provenance_mut(context);
        // SAFETY: the caller's promise.
        match unsafe { product(context, x.as_ptr().cast(), y.as_mut_ptr().cast()) } {
            0 => Ok(()),
            code => Err(format!("{name} returned {code}")),
        }
    }))
}

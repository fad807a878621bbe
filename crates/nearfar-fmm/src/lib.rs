//! N-body sums in O(N), by the kernel-independent fast multipole method of Ying, Biros and Zorin.
//!
//! Give points, charges and a tolerance. The order, the precision and the size of leaves follow.
//!
//! ```
//! use nearfar_fmm::{Fmm, Yukawa};
//!
//! let points = [[0.0, 0.0, 0.0], [0.0, 3.0, 4.0]];
//! let fmm = Fmm::builder().kernel(Yukawa { k: 0.2 }).tol(1e-9).build(&points, None)?;
//! let u = fmm.potential(&[1.0, 0.0])?;
//! assert!((u[1] - (-1f64).exp() / (20.0 * std::f64::consts::PI)).abs() < 1e-15);
//! # Ok::<(), nearfar_core::Error>(())
//! ```

mod accuracy;
mod arrangement;
mod budget;
mod builder;
mod checked;
mod dense;
mod executor;
mod fmm;
mod gpu;
mod kernel;
mod lanes;
mod layout;
mod operators;
mod pairs;
mod passes;
mod placement;
mod plan;
mod ranks;
mod tree;

pub use arrangement::MAX_WAVELENGTHS;
pub use builder::FmmBuilder;
pub use fmm::{Field, Fmm, Request};
pub use kernel::{
    AnyKernel, Distance, Form, Helmholtz, Kernel, KernelName, Laplace, Real, Stokes, Value, Yukawa,
};
pub use nearfar_tasks::{Cancelled, Policy, Progress, Trace};
pub use placement::{Placement, Processors};

//! The kernels of the fast multipole method. `nearfar-fmm` writes their lists and launches them.

pub mod abi;

use crate::kernels::{Kernel, kernel};

/// The items that a block takes, one in each warp.
pub const ITEMS_PER_BLOCK: usize = crate::abi::WARPS as usize;

/// A function of the distance that has GPU kernels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    /// 1/r.
    Laplace,
    /// e^(−kr)/r, with its k.
    Yukawa(f64),
    /// e^(ikr)/r, with its k. It acts on the conjugates of its charges.
    Helmholtz(f64),
    /// I/r + **r** ⊗ **r**/r³.
    Stokes,
}

/// The FMM's kernels in one precision.
pub struct FmmKernels {
    /// Adds products with matrices to rows. It takes the buffer four times, and then the table.
    pub translate: Kernel,
    /// Plain, with the gradient, with dipoles, and with both.
    laplace: [Kernel; 4],
    yukawa: [Kernel; 4],
    helmholtz: [Kernel; 2],
    stokes: [Kernel; 2],
}

macro_rules! variants {
    ($law:literal, $precision:literal, $($suffix:literal),+) => {
        [$(kernel!("fmm_", $law, $suffix, "_", $precision)),+]
    };
}

macro_rules! kernels {
    ($precision:literal) => {
        FmmKernels {
            translate: kernel!("fmm_translate_", $precision),
            laplace: variants!("laplace", $precision, "", "_g", "_d", "_dg"),
            yukawa: variants!("yukawa", $precision, "", "_g", "_d", "_dg"),
            helmholtz: variants!("helmholtz", $precision, "", "_g"),
            stokes: variants!("stokes", $precision, "", "_g"),
        }
    };
}

static SINGLE: FmmKernels = kernels!("f32");
static DOUBLE: FmmKernels = kernels!("f64");

impl FmmKernels {
    /// Those for `f32`, or else for `f64`.
    pub fn new(is_single: bool) -> &'static Self {
        if is_single { &SINGLE } else { &DOUBLE }
    }

    /// The sum over pairs. It takes the buffer five times, and then the table. Only Laplace and
    /// Yukawa have dipoles.
    pub fn pairs(&self, law: Law, dipoles: bool, gradient: bool) -> &Kernel {
        let variants: &[Kernel] = match law {
            Law::Laplace => &self.laplace,
            Law::Yukawa(_) => &self.yukawa,
            Law::Helmholtz(_) => &self.helmholtz,
            Law::Stokes => &self.stokes,
        };
        &variants[2 * usize::from(dipoles) + usize::from(gradient)]
    }

    /// Every one.
    pub fn all(&self) -> impl Iterator<Item = &Kernel> {
        let Self { translate, laplace, yukawa, helmholtz, stokes } = self;
        laplace.iter().chain(yukawa).chain(helmholtz).chain(stokes).chain([translate])
    }
}

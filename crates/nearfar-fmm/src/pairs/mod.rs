//! Sums over pairs of points. The near field, the ends of the far field, the check of the error and
//! the making of the operators all go through this one loop.
//!
//! A few points of the **tile** stay in registers while the **stream** passes by in SIMD vectors.

mod points;
mod sum;

use nearfar_core::Isa;
pub use points::{CHUNK, Cloud, Frame, Points};
pub use sum::interact;

use crate::kernel::Form;

/// Which side's sums grow.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    ToTile,
    ToStream,
    /// Each pair is evaluated once, and serves both of its points.
    Both,
}

/// The numbers that each point carries.
#[derive(Clone, Copy)]
pub struct Shape {
    pub form: Form,
    /// Whether a dipole follows the charge. For real kernels only.
    pub dipoles: bool,
    /// Whether the gradient of each component follows the potential.
    pub gradient: bool,
}

impl Shape {
    pub const fn plain(form: Form) -> Self {
        Self { form, dipoles: false, gradient: false }
    }

    pub const fn charges(self) -> usize {
        self.form.components() + if self.dipoles { 3 } else { 0 }
    }

    pub const fn sums(self) -> usize {
        self.form.components() * if self.gradient { 4 } else { 1 }
    }
}

#[derive(Clone, Copy)]
pub struct Interaction {
    pub isa: Isa,
    pub flow: Flow,
    /// Whether 1/r is needed to the last bits.
    pub refined: bool,
    /// Pairs with a smaller squared distance take their differences in `f64`, and are left out if
    /// those are zero. With 0 here, no two points may coincide.
    pub close_squared: f64,
    /// Whether the stream starts with the tile's own points, whose pairs then count once.
    pub starts_with_tile: bool,
}

impl Interaction {
    /// Between two sets that are well apart.
    pub fn apart(isa: Isa, flow: Flow, refined: bool) -> Self {
        Self { isa, flow, refined, close_squared: 0.0, starts_with_tile: false }
    }
}

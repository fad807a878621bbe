//! What one source adds at one target, for each built-in kernel.

use cubecl::prelude::*;
use cubecl_core as cubecl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Law {
    Laplace,
    Yukawa,
    Helmholtz,
    Stokes,
}

/// A law, and the numbers that its points carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub law: Law,
    pub dipoles: bool,
    pub gradient: bool,
}

impl Shape {
    pub fn components(self) -> usize {
        match self.law {
            Law::Laplace | Law::Yukawa => 1,
            Law::Helmholtz => 2,
            Law::Stokes => 3,
        }
    }

    pub fn charges(self) -> usize {
        self.components() + if self.dipoles { 3 } else { 0 }
    }

    pub fn sums(self) -> usize {
        self.components() * if self.gradient { 4 } else { 1 }
    }
}

/// Adds the field of the charges `q` at the offset `d` from them. The potentials come first in
/// `sums`, and then the gradient of each. A slope is a derivative by r²/2.
#[cube]
pub fn add_field<F: Float>(
    sums: &mut Array<F>,
    d: &Array<F>,
    squared: F,
    q: &Array<F>,
    k: F,
    #[comptime] shape: Shape,
) {
    let inverse = squared.inverse_sqrt();
    if comptime![shape.law == Law::Stokes] {
        add_stokes::<F>(sums, d, inverse, q, shape);
    } else if comptime![shape.law == Law::Helmholtz] {
        add_helmholtz::<F>(sums, d, inverse, k * squared * inverse, q, shape);
    } else {
        let (one, three) = (F::from_int(1), F::from_int(3));
        let falloff = inverse * inverse;
        let mut value = inverse;
        let mut slope = -(inverse * falloff);
        let mut bend = three * inverse * falloff * falloff;
        if comptime![shape.law == Law::Yukawa] {
            let kr = k * squared * inverse;
            value *= (-kr).exp();
            slope = -((one + kr) * value * falloff);
            bend = (three + kr * (three + kr)) * value * falloff * falloff;
        }
        sums[0] += value * q[0];
        let mut radial = slope * q[0];
        if comptime![shape.dipoles] {
            let along = q[1] * d[0] + q[2] * d[1] + q[3] * d[2];
            sums[0] -= slope * along;
            radial -= bend * along;
        }
        if comptime![shape.gradient] {
            #[unroll]
            for axis in 0..3usize {
                sums[1 + axis] += radial * d[axis];
                if comptime![shape.dipoles] {
                    sums[1 + axis] -= slope * q[1 + axis];
                }
            }
        }
    }
}

/// As on the CPU, the kernel acts on the conjugate of its charge.
#[cube]
fn add_helmholtz<F: Float>(
    sums: &mut Array<F>,
    d: &Array<F>,
    inverse: F,
    kr: F,
    q: &Array<F>,
    #[comptime] shape: Shape,
) {
    let (cos, sin) = (kr.cos() * inverse, kr.sin() * inverse);
    let (re, im) = (cos * q[0] + sin * q[1], sin * q[0] - cos * q[1]);
    sums[0] += re;
    sums[1] += im;
    if comptime![shape.gradient] {
        let falloff = inverse * inverse;
        #[unroll]
        for axis in 0..3usize {
            sums[2 + axis] -= (re + kr * im) * falloff * d[axis];
            sums[5 + axis] += (kr * re - im) * falloff * d[axis];
        }
    }
}

#[cube]
fn add_stokes<F: Float>(
    sums: &mut Array<F>,
    d: &Array<F>,
    inverse: F,
    q: &Array<F>,
    #[comptime] shape: Shape,
) {
    let cube = inverse * inverse * inverse;
    let along = cube * (q[0] * d[0] + q[1] * d[1] + q[2] * d[2]);
    #[unroll]
    for part in 0..3usize {
        sums[part] += inverse * q[part] + along * d[part];
        if comptime![shape.gradient] {
            let radial = cube * q[part] + F::from_int(3) * inverse * inverse * along * d[part];
            sums[3 + 4 * part] += along;
            #[unroll]
            for axis in 0..3usize {
                sums[3 + 3 * part + axis] += cube * d[part] * q[axis] - radial * d[axis];
            }
        }
    }
}

//! The loop over pairs.
//!
//! Nothing in it may be a closure or a call, which could be compiled without the SIMD instructions.

#![allow(clippy::needless_range_loop, reason = "constant ranges unroll into registers")]

use fearless_simd::prelude::*;
use nearfar_core::with_simd;

use super::{Flow, Interaction, Points, Shape};
use crate::kernel::{Distance, Dual, Form, Kernel, Real};
use crate::lanes::{Float, Lanes, MAX_LANES};

const MAX_ROWS: usize = 4;
const MAX_CHARGES: usize = 4;
const MAX_SUMS: usize = 12;

/// A loop over rows whose body is too long for the compiler to unroll. Left rolled, it would force
/// the arrays that it indexes out of the registers, on the fast path too.
macro_rules! unrolled {
    (for $row:ident in 0..$rows:expr => $body:block) => {
        unrolled!($row, $rows, $body, 0 1 2 3)
    };
    ($row:ident, $rows:expr, $body:block, $($index:literal)+) => {$(
        if const { $index < $rows } {
            let $row: usize = $index;
            $body
        }
    )+};
}

/// Adds what each side causes to the sums of the other. Both must be closed, and of one shape.
pub fn interact<K: Kernel, F: Float>(
    kernel: &K,
    tile: &mut Points<F>,
    stream: &mut Points<F>,
    how: &Interaction,
) {
    let Shape { dipoles, gradient, .. } = tile.shape;
    macro_rules! run {
        ($gradient:literal, $dipoles:literal) => {
            with_simd!(how.isa, simd => Loop::<K, $gradient, $dipoles>(kernel).run(simd, tile, stream, how))
        };
    }
    if const { matches!(K::FORM, Form::Real) } && dipoles {
        if gradient { run!(true, true) } else { run!(false, true) }
    } else if gradient {
        run!(true, false)
    } else {
        run!(false, false)
    }
}

struct Loop<'a, K, const GRADIENT: bool, const DIPOLES: bool>(&'a K);

/// The two parts of a kernel's value, and their first two derivatives by r²/2.
type Jet<V> = [[V; 2]; 3];

impl<K: Kernel, const GRADIENT: bool, const DIPOLES: bool> Loop<'_, K, GRADIENT, DIPOLES> {
    const SHAPE: Shape = Shape { form: K::FORM, dipoles: DIPOLES, gradient: GRADIENT };
    const CHARGES: usize = Self::SHAPE.charges();
    const SUMS: usize = Self::SHAPE.sums();
    const DERIVATIVES: usize = GRADIENT as usize + DIPOLES as usize;
    /// The tile's points that fit in registers together.
    const ROWS: usize = match Self::CHARGES + Self::SUMS {
        ..=2 => MAX_ROWS,
        3..=6 if !DIPOLES => 2,
        _ => 1,
    };

    #[inline(always)]
    fn run<S: Simd, F: Float>(
        &self,
        simd: S,
        tile: &mut Points<F>,
        stream: &mut Points<F>,
        how: &Interaction,
    ) {
        let (lanes, zero) = (Lanes::<S, F>::LEN, Lanes::<S, F>::splat(simd, F::zero()));
        let (close, refined) = (zero.constant(how.close_squared), how.refined);
        let (to_tile, to_stream) = (how.flow != Flow::ToStream, how.flow != Flow::ToTile);
        let (stride, len) = (stream.planes.stride(), stream.len);
        assert!(
            len + MAX_LANES <= stride && stream.planes.rows() == 3 + Self::CHARGES + Self::SUMS
        );
        let planes = stream.planes.values_mut().as_mut_ptr();

        for first in (0..tile.len).step_by(Self::ROWS) {
            let mut own = [([zero; 3], [zero; MAX_CHARGES]); MAX_ROWS];
            for row in 0..Self::ROWS {
                for axis in 0..3 {
                    own[row].0[axis] = Lanes::splat(simd, tile.planes[axis][first + row]);
                }
                for part in 0..Self::CHARGES {
                    own[row].1[part] = Lanes::splat(simd, tile.planes[3 + part][first + row]);
                }
            }
            let mut own_sums = [[zero; MAX_SUMS]; MAX_ROWS];
            let (mut at, diagonal_end) = match how.starts_with_tile {
                true => (first / lanes * lanes, first + Self::ROWS),
                false => (0, 0),
            };
            while at < len {
                // SAFETY: every plane has a whole vector at `at`, by the assertion above.
                let (position, charges) = unsafe {
                    (
                        read::<S, F, 3>(simd, planes.add(at), stride, 3),
                        read::<S, F, MAX_CHARGES>(
                            simd,
                            planes.add(3 * stride + at),
                            stride,
                            Self::CHARGES,
                        ),
                    )
                };
                let (mut offsets, mut squares) = ([[zero; 3]; MAX_ROWS], [zero; MAX_ROWS]);
                for row in 0..Self::ROWS {
                    for axis in 0..3 {
                        offsets[row][axis] = own[row].0[axis] - position[axis];
                    }
                    squares[row] = dot(offsets[row], offsets[row]);
                }
                let mut least = squares[0].0;
                for row in 1..Self::ROWS {
                    least = least.min(squares[row].0);
                }

                let mut jets = [[[zero; 2]; 3]; MAX_ROWS];
                if at < diagonal_end || least.simd_lt(close.0).any_true() {
                    std::hint::cold_path();
                    unrolled!(for row in 0..Self::ROWS => {
                        if F::IS_SINGLE {
                            offsets[row] = exact_offset(simd, tile, first + row, stream, at);
                        }
                        let skipped = (first + row + 1).min(diagonal_end).saturating_sub(at);
                        jets[row] = self.guarded_jet(simd, offsets[row], skipped);
                    });
                } else {
                    unrolled!(for row in 0..Self::ROWS => {
                        jets[row] = self.jet(squares[row], squares[row].inverse_root(refined));
                    });
                }

                if to_tile {
                    for row in 0..Self::ROWS {
                        Self::add(&mut own_sums[row], &jets[row], offsets[row], charges);
                    }
                }
                if to_stream {
                    // SAFETY: as above.
                    unsafe {
                        let place = planes.add((3 + Self::CHARGES) * stride + at);
                        let mut sums = read::<S, F, MAX_SUMS>(simd, place, stride, Self::SUMS);
                        for row in 0..Self::ROWS {
                            let [x, y, z] = offsets[row];
                            Self::add(&mut sums, &jets[row], [-x, -y, -z], own[row].1);
                        }
                        for part in 0..Self::SUMS {
                            sums[part].write(place.add(part * stride));
                        }
                    }
                }
                at += lanes;
            }
            if to_tile {
                for part in 0..Self::SUMS {
                    let totals = &mut tile.planes[3 + Self::CHARGES + part][first..][..Self::ROWS];
                    for row in 0..Self::ROWS {
                        totals[row] += own_sums[row][part].0.reduce_sum();
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn jet<S: Simd, F: Float>(
        &self,
        squared: Lanes<S, F>,
        inverse: Lanes<S, F>,
    ) -> Jet<Lanes<S, F>> {
        let (length, slope) = (squared * inverse, -(inverse * inverse * inverse));
        let (zero, two) = (squared.constant(0.0), squared.constant(2.0));
        let once = Distance {
            length: Dual(length, inverse),
            inverse: Dual(inverse, slope),
            squared: Dual(squared, two),
        };
        if const { Self::DERIVATIVES == 0 } {
            [self.0.formula(Distance { length, inverse, squared }).parts, [zero; 2], [zero; 2]]
        } else if const { Self::DERIVATIVES == 1 } {
            let [a, b] = self.0.formula(once).parts;
            [[a.0, b.0], [a.1, b.1], [zero; 2]]
        } else {
            let twice = Distance {
                length: Dual(once.length, once.inverse),
                inverse: Dual(once.inverse, Dual(slope, slope * inverse * inverse * -3.0)),
                squared: Dual(once.squared, Dual(two, zero)),
            };
            let [a, b] = self.0.formula(twice).parts;
            [[a.0.0, b.0.0], [a.0.1, b.0.1], [a.1.1, b.1.1]]
        }
    }

    /// The jet, but zero in the first `skipped` lanes and wherever the offset is zero.
    #[inline(always)]
    fn guarded_jet<S: Simd, F: Float>(
        &self,
        simd: S,
        offset: [Lanes<S, F>; 3],
        skipped: usize,
    ) -> Jet<Lanes<S, F>> {
        const PLACES: [f64; MAX_LANES] =
            [0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.];
        let (zero, one) = (offset[0].constant(0.0).0, offset[0].constant(1.0).0);
        let size = offset[0].0.abs() + offset[1].0.abs() + offset[2].0.abs();
        let places = Lanes::<S, F>::from_wide(simd, &PLACES, 0.0, 1.0);
        let counts = size.simd_gt(zero) & places.0.simd_ge(places.constant(skipped as f64).0);
        let squared = Lanes::<S, F>(counts.select(dot(offset, offset).0, one));
        // In `f64` the close pairs are those whose squared distance is subnormal.
        let inverse =
            if F::IS_SINGLE { squared.inverse_root(true) } else { squared.sqrt().recip() };
        let mut jet = self.jet(squared, inverse);
        for order in 0..Self::DERIVATIVES + 1 {
            let [a, b] = jet[order];
            jet[order] = [Lanes(counts.select(a.0, zero)), Lanes(counts.select(b.0, zero))];
        }
        jet
    }

    /// Adds the field of the charges `q` at the offset `d` from them.
    ///
    /// A complex kernel acts on the conjugate of its charge. That makes it a real symmetric matrix,
    /// like the other forms, so the rest of the method needs no complex numbers.
    #[inline(always)]
    fn add<S: Simd, F: Float>(
        sums: &mut [Lanes<S, F>; MAX_SUMS],
        jet: &Jet<Lanes<S, F>>,
        d: [Lanes<S, F>; 3],
        q: [Lanes<S, F>; MAX_CHARGES],
    ) {
        let [[a, b], [da, db], [dda, _]] = *jet;
        // The gradient of component c is radial[c] · d, plus what the form adds itself.
        let mut radial = [a; 3];
        if const { matches!(K::FORM, Form::Real) } {
            sums[0] = sums[0].plus_product(a, q[0]);
            radial[0] = da * q[0];
            if DIPOLES {
                let along = -dot([q[1], q[2], q[3]], d);
                sums[0] = sums[0].plus_product(da, along);
                radial[0] = radial[0].plus_product(dda, along);
                for axis in 0..if GRADIENT { 3 } else { 0 } {
                    sums[1 + axis] = sums[1 + axis].plus_product(-da, q[1 + axis]);
                }
            }
        } else if const { matches!(K::FORM, Form::Complex) } {
            sums[0] = sums[0].plus_product(a, q[0]).plus_product(b, q[1]);
            sums[1] = sums[1].plus_product(b, q[0]).plus_product(-a, q[1]);
            radial[0] = (da * q[0]).plus_product(db, q[1]);
            radial[1] = (db * q[0]).plus_product(-da, q[1]);
        } else {
            let along = dot([q[0], q[1], q[2]], d);
            for c in 0..3 {
                sums[c] = sums[c].plus_product(a, q[c]).plus_product(b * along, d[c]);
                if GRADIENT {
                    radial[c] = (da * q[c]).plus_product(db * along, d[c]);
                    sums[3 + 4 * c] = sums[3 + 4 * c].plus_product(b, along);
                    for axis in 0..3 {
                        sums[3 + 3 * c + axis] =
                            sums[3 + 3 * c + axis].plus_product(b * d[c], q[axis]);
                    }
                }
            }
        }
        if GRADIENT {
            let components = const { K::FORM.components() };
            for c in 0..components {
                for axis in 0..3 {
                    let part = components + 3 * c + axis;
                    sums[part] = sums[part].plus_product(radial[c], d[axis]);
                }
            }
        }
    }
}

/// From a vector of the stream's points to one of the tile's, subtracted before it is rounded.
#[inline(always)]
fn exact_offset<S: Simd, F: Float>(
    simd: S,
    tile: &Points<F>,
    own: usize,
    stream: &Points<F>,
    at: usize,
) -> [Lanes<S, F>; 3] {
    let (from, to, scale) = (&stream.exact, &tile.exact, -stream.scale);
    [
        Lanes::from_wide(simd, &from[0][at..], to[0][own], scale),
        Lanes::from_wide(simd, &from[1][at..], to[1][own], scale),
        Lanes::from_wide(simd, &from[2][at..], to[2][own], scale),
    ]
}

#[inline(always)]
fn dot<S: Simd, F: Float>(a: [Lanes<S, F>; 3], b: [Lanes<S, F>; 3]) -> Lanes<S, F> {
    (a[0] * b[0]).plus_product(a[1], b[1]).plus_product(a[2], b[2])
}

/// A vector from each of `count` planes.
///
/// # Safety
/// Those vectors must be readable.
#[inline(always)]
unsafe fn read<S: Simd, F: Float, const N: usize>(
    simd: S,
    first: *const F,
    stride: usize,
    count: usize,
) -> [Lanes<S, F>; N] {
    let mut vectors = [Lanes::splat(simd, F::zero()); N];
    for plane in 0..count {
        // SAFETY: the caller vouches for it.
        vectors[plane] = unsafe { Lanes::read(simd, first.add(plane * stride)) };
    }
    vectors
}

//! The product of one slab.

use nearfar_core::Scalar;
use nearfar_core::simd::{LANES, Pack, Simd, prefetch_far};

use super::{Slice, Tile};
use crate::Symmetry;
use crate::storage::mirror_pack;

/// How far ahead the values and the columns are asked for.
const VALUES_AHEAD: usize = 8192;
const COLUMNS_AHEAD: usize = 2048;

/// A pack from separate loads. They are faster than gather instructions on most processors.
#[inline(always)]
pub(in crate::storage) fn gather<S: Simd, T: Scalar>(
    simd: S,
    at: impl Fn(usize) -> T,
) -> T::Pack<S> {
    Pack::load(simd, &[at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)])
}

/// Widens indices from two loads, which leaves the load units to the entries of x.
#[inline(always)]
fn widen(indices: &[u16; LANES]) -> [usize; LANES] {
    // SAFETY: the reads cover the array exactly.
    let words =
        unsafe { [0, 1].map(|half| indices.as_ptr().cast::<u64>().add(half).read_unaligned()) };
    let mut wide = [0; LANES];
    for (lane, slot) in wide.iter_mut().enumerate() {
        let place = if cfg!(target_endian = "little") { lane % 4 } else { 3 - lane % 4 };
        *slot = usize::from((words[lane / 4] >> (16 * place)) as u16);
    }
    wide
}

/// # Safety
/// Every index must be within `x`.
#[inline(always)]
unsafe fn load_blocks<S: Simd, T: Scalar, const B: usize>(
    simd: S,
    x: &[[T; B]],
    indices: &[usize; LANES],
) -> [T::Pack<S>; B] {
    let mut packs = [Pack::splat(simd, T::zero()); B];
    for (part, pack) in packs.iter_mut().enumerate() {
        // SAFETY: see above.
        *pack = gather(simd, |lane| unsafe { x.get_unchecked(indices[lane])[part] });
    }
    packs
}

/// Adds lane after lane, so indices may repeat.
///
/// # Safety
/// Every index must be within `y`.
#[inline(always)]
unsafe fn add_blocks<S: Simd, T: Scalar, const B: usize>(
    y: &mut [[T; B]],
    indices: &[usize; LANES],
    packs: [T::Pack<S>; B],
) {
    let mut parts = [[T::zero(); LANES]; B];
    for (part, pack) in parts.iter_mut().zip(packs) {
        *part = pack.unpack();
    }
    for (lane, &index) in indices.iter().enumerate() {
        // SAFETY: see above.
        for (y, part) in unsafe { y.get_unchecked_mut(index) }.iter_mut().zip(&parts) {
            *y += part[lane];
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct SlabData<'a, T, const B: usize> {
    pub tiles: &'a [Tile],
    pub columns: &'a [[u16; LANES]],
    pub values: &'a [Slice<T, B>],
    /// Whether the matrix comes from beyond the cores' own caches, and so is worth asking for ahead.
    pub is_large: bool,
}

impl<T: Scalar, const B: usize> SlabData<'_, T, B> {
    /// y += A x, where A includes the mirror images if `MIRRORED`.
    ///
    /// # Safety
    /// The columns must be within `x`, and the rows within `y`. If `MIRRORED`, both must be
    /// within both. The tiles' widths must add up to the number of slices.
    #[inline(always)]
    pub unsafe fn add<S: Simd, const MIRRORED: bool>(
        self,
        simd: S,
        symmetry: Symmetry,
        x: &[[T; B]],
        y: &mut [[T; B]],
    ) {
        let zeros = [T::Pack::<S>::splat(simd, T::zero()); B];
        let (mut columns, mut values) = (self.columns, self.values);
        for tile in self.tiles {
            let mut sums = zeros;
            // SAFETY: see above.
            unsafe {
                let own_x = if MIRRORED { load_blocks(simd, x, &widen(&tile.rows)) } else { zeros };
                let (tile_columns, tile_values);
                (tile_columns, columns) = columns.split_at_unchecked(tile.width.into());
                (tile_values, values) = values.split_at_unchecked(tile.width.into());
                for (columns, values) in tile_columns.iter().zip(tile_values) {
                    if self.is_large {
                        prefetch_far(columns.as_ptr().wrapping_byte_add(COLUMNS_AHEAD));
                    }
                    let columns = widen(columns);
                    let other_x = load_blocks(simd, x, &columns);
                    let mut mirror_sums = zeros;
                    for i in 0..B {
                        for j in 0..B {
                            if self.is_large {
                                prefetch_far(values[i][j].as_ptr().wrapping_byte_add(VALUES_AHEAD));
                            }
                            let values = Pack::load(simd, &values[i][j]);
                            sums[i] = sums[i].plus_product(values, other_x[j]);
                            if MIRRORED {
                                let values = mirror_pack::<S, T>(symmetry, values);
                                mirror_sums[j] = mirror_sums[j].plus_product(values, own_x[i]);
                            }
                        }
                    }
                    if MIRRORED {
                        add_blocks::<S, T, B>(y, &columns, mirror_sums);
                    }
                }
                add_blocks::<S, T, B>(y, &widen(&tile.rows), sums);
            }
        }
    }
}

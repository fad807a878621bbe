//! The matrix product. Every far-field translation is one, with a row for each box.

use fearless_simd::Simd;
use nearfar_core::{Isa, with_simd};

use super::{Matrix, ROW_BLOCK};
use crate::lanes::{Float, Lanes};

impl<F: Float> Matrix<F> {
    pub fn times(&self, b: &Self, isa: Isa) -> Self {
        let mut product = Self::default();
        product.set_product(self, b, isa);
        product
    }

    /// self = a · b.
    ///
    /// Each sum runs from its last term to its first. Coefficients shrink along a row, so the
    /// small terms are not rounded one by one against the large.
    #[inline(never)]
    pub fn set_product(&mut self, a: &Self, b: &Self, isa: Isa) {
        assert!(b.rows <= a.stride);
        self.reshape(a.rows, b.cols);
        with_simd!(isa, simd => multiply(simd, a, b, self));
    }
}

#[inline(always)]
fn multiply<S: Simd, F: Float>(simd: S, a: &Matrix<F>, b: &Matrix<F>, product: &mut Matrix<F>) {
    let (lanes, rows) = (Lanes::<S, F>::LEN, a.rows.next_multiple_of(ROW_BLOCK));
    let mut col = 0;
    while col < b.stride {
        let vectors = match (b.stride - col) / lanes {
            1 => 1,
            2 | 4 => 2,
            _ => 3,
        };
        let mut row = 0;
        while row < rows {
            // SAFETY: the block lies inside the padded shape, which `set_product` has checked.
            row += unsafe {
                match vectors {
                    1 if row + 8 <= rows => block::<S, F, 8, 1>(simd, a, b, product, row, col),
                    1 => block::<S, F, ROW_BLOCK, 1>(simd, a, b, product, row, col),
                    2 => block::<S, F, ROW_BLOCK, 2>(simd, a, b, product, row, col),
                    _ => block::<S, F, ROW_BLOCK, 3>(simd, a, b, product, row, col),
                }
            };
        }
        col += vectors * lanes;
    }
}

/// Computes `ROWS` rows of `VECTORS` vectors in registers, and returns `ROWS`.
///
/// # Safety
/// The block must lie inside the padded product, and `a` must have a column for each row of `b`.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "constant ranges unroll into registers")]
unsafe fn block<S: Simd, F: Float, const ROWS: usize, const VECTORS: usize>(
    simd: S,
    a: &Matrix<F>,
    b: &Matrix<F>,
    product: &mut Matrix<F>,
    row: usize,
    col: usize,
) -> usize {
    let (lanes, zero) = (Lanes::<S, F>::LEN, Lanes::<S, F>::splat(simd, F::zero()));
    let mut sums = [[zero; VECTORS]; ROWS];
    // SAFETY: the caller vouches for the bounds.
    unsafe {
        let left = a.lines.as_ptr().cast::<F>().add(row * a.stride);
        let right = b.lines.as_ptr().cast::<F>();
        let mut term = b.rows;
        while term > 0 {
            term -= 1;
            let mut factors = [zero; VECTORS];
            for v in 0..VECTORS {
                factors[v] = Lanes::read(simd, right.add(term * b.stride + col + v * lanes));
            }
            for r in 0..ROWS {
                let entry = Lanes::splat(simd, *left.add(r * a.stride + term));
                for v in 0..VECTORS {
                    sums[r][v] = sums[r][v].plus_product(entry, factors[v]);
                }
            }
        }
        let out = product.lines.as_mut_ptr().cast::<F>().add(row * b.stride + col);
        for r in 0..ROWS {
            for v in 0..VECTORS {
                sums[r][v].write(out.add(r * b.stride + v * lanes));
            }
        }
    }
    ROWS
}

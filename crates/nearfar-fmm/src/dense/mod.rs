//! Small dense matrices, whose rows are whole SIMD vectors.

mod product;
mod residual;
mod rows;
mod svd;

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable};
pub use residual::Residual;
pub use rows::add_multiple;
pub use svd::Svd;

use crate::lanes::Float;

/// Rows are stored in multiples of this, so that a product has no odd rows.
const ROW_BLOCK: usize = 4;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

// SAFETY: it is 64 bytes with no padding.
unsafe impl Zeroable for CacheLine {}
// SAFETY: as above.
unsafe impl Pod for CacheLine {}

/// A matrix stored by rows. `matrix[i]` is row i, with its padding to whole cache lines.
#[derive(Clone, Default)]
pub struct Matrix<F> {
    lines: Vec<CacheLine>,
    rows: usize,
    cols: usize,
    stride: usize,
    numbers: PhantomData<F>,
}

impl<F: Float> Matrix<F> {
    pub fn zeros(rows: usize, cols: usize) -> Self {
        let mut matrix = Self::default();
        matrix.reshape(rows, cols);
        matrix
    }

    pub fn from_fn(rows: usize, cols: usize, entry: impl Fn(usize, usize) -> f64) -> Self {
        let mut matrix = Self::zeros(rows, cols);
        for row in 0..rows {
            for (col, value) in matrix[row][..cols].iter_mut().enumerate() {
                *value = F::from_real(entry(row, col));
            }
        }
        matrix
    }

    /// Changes the shape, for use as scratch. The entries are then arbitrary.
    #[inline]
    pub fn reshape(&mut self, rows: usize, cols: usize) {
        let stride = cols.next_multiple_of(F::LINE);
        let lines = rows.next_multiple_of(ROW_BLOCK) * stride / F::LINE;
        if self.lines.len() < lines {
            self.lines.resize(lines, CacheLine::zeroed());
        }
        (self.rows, self.cols, self.stride) = (rows, cols, stride);
    }

    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The distance from one row to the next.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// All rows, one after another.
    #[inline(always)]
    pub fn values(&self) -> &[F] {
        // SAFETY: `reshape` made room for this many numbers, and any bits are a number.
        unsafe { std::slice::from_raw_parts(self.lines.as_ptr().cast(), self.rows * self.stride) }
    }

    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [F] {
        // SAFETY: as in `values`.
        unsafe {
            std::slice::from_raw_parts_mut(self.lines.as_mut_ptr().cast(), self.rows * self.stride)
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.lines[..])
    }
}

impl Matrix<f64> {
    /// The first `cols` entries of each row.
    fn from_rows(rows: &[Vec<f64>], cols: usize) -> Self {
        let mut matrix = Self::zeros(rows.len(), cols);
        for (at, row) in rows.iter().enumerate() {
            matrix[at][..cols].copy_from_slice(&row[..cols]);
        }
        matrix
    }

    pub fn columns(&self, which: &[usize]) -> Self {
        Self::from_fn(self.rows, which.len(), |row, col| self[row][which[col]])
    }

    pub fn rounded<F: Float>(&self) -> Matrix<F> {
        Matrix::from_fn(self.rows, self.cols, |row, col| self[row][col])
    }

    pub fn transposed<F: Float>(&self) -> Matrix<F> {
        Matrix::from_fn(self.cols, self.rows, |row, col| self[col][row])
    }

    /// The Frobenius norm.
    pub fn norm(&self) -> f64 {
        self.values().iter().map(|value| value * value).sum::<f64>().sqrt()
    }
}

impl<F: Float> Index<usize> for Matrix<F> {
    type Output = [F];

    #[inline(always)]
    fn index(&self, row: usize) -> &[F] {
        &self.values()[row * self.stride..][..self.stride]
    }
}

impl<F: Float> IndexMut<usize> for Matrix<F> {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut [F] {
        let stride = self.stride;
        &mut self.values_mut()[row * stride..][..stride]
    }
}

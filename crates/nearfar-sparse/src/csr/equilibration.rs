//! Scaling rows and columns so that the largest entry of each is near 1 (Ruiz's iteration).

use nearfar_core::Scalar;

use super::CsrRef;

/// Each round takes the square root of the imbalance.
const MAX_ROUNDS: usize = 10;
const BALANCED: std::ops::RangeInclusive<f64> = 0.25..=4.0;

impl<T: Scalar> CsrRef<'_, T> {
    /// The factors of the rows and of the columns. They are equal for a Hermitian matrix.
    pub fn equilibration(self) -> [Vec<f64>; 2] {
        let mut scales = [vec![1.0; self.rows()], vec![1.0; self.cols]];
        for _ in 0..MAX_ROUNDS {
            let mut largest = [vec![0f64; self.rows()], vec![0f64; self.cols]];
            for row in 0..self.rows() {
                for (column, value) in self.entries(row) {
                    let size = value.modulus() * (scales[0][row] * scales[1][column]);
                    largest[0][row] = largest[0][row].max(size);
                    largest[1][column] = largest[1][column].max(size);
                }
            }
            let mut is_balanced = true;
            let pairs = scales.iter_mut().flatten().zip(largest.iter().flatten());
            for (scale, largest) in pairs.filter(|(_, largest)| largest.is_normal()) {
                *scale /= largest.sqrt();
                is_balanced &= BALANCED.contains(largest);
            }
            if is_balanced {
                break;
            }
        }
        scales
    }
}

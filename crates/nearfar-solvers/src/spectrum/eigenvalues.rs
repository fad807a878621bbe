//! Eigenvalues of the small matrices that Lanczos and Arnoldi leave on the host.

use nearfar_core::Complex64;

/// A real symmetric tridiagonal matrix.
#[derive(Default)]
pub(super) struct Tridiagonal {
    /// Each diagonal entry, and the square of the entry to its right. The last square is unused.
    rows: Vec<(f64, f64)>,
}

impl Tridiagonal {
    pub(super) fn push(&mut self, diagonal: f64, squared_coupling: f64) {
        self.rows.push((diagonal, squared_coupling));
    }

    /// The lowest and highest eigenvalues of a definite matrix, by bisection.
    pub(super) fn extremes(&self) -> [f64; 2] {
        // In a definite matrix, no entry is larger than the largest on the diagonal.
        let bound = 3.0 * self.rows.iter().map(|row| row.0.abs()).fold(0.0, f64::max);
        [1, self.rows.len()].map(|rank| {
            let (mut low, mut high) = (-bound, bound);
            for _ in 0..64 {
                let middle = low.midpoint(high);
                if self.count_below(middle) >= rank { high = middle } else { low = middle }
            }
            high
        })
    }

    /// Sturm's count: as many eigenvalues lie below `shift` as T − shift·I has negative pivots.
    fn count_below(&self, shift: f64) -> usize {
        let mut carried = 0.0;
        let negative = self.rows.iter().filter(|(diagonal, squared_coupling)| {
            let pivot = diagonal - shift - carried;
            carried = squared_coupling / if pivot == 0.0 { f64::MIN_POSITIVE } else { pivot };
            pivot < 0.0
        });
        negative.count()
    }
}

/// The eigenvalues of a Hessenberg matrix, given by its columns, by the shifted QR algorithm.
pub(super) fn of_hessenberg(mut h: Vec<Vec<Complex64>>) -> Vec<Complex64> {
    const MAX_SWEEPS: usize = 60;
    let size = h.len();
    h.iter_mut().for_each(|column| column.resize(size, Complex64::ZERO));
    let negligible = 1e-14 * h.iter().flatten().map(|entry| entry.norm()).fold(0.0, f64::max);
    for last in (1..size).rev() {
        for sweep in 1..=MAX_SWEEPS {
            let below = h[last - 1][last];
            if below.norm() <= negligible {
                break;
            }
            // Wilkinson's shift, pushed aside now and then to break cycles.
            let (corner, product) = (h[last][last], below * h[last][last - 1]);
            let half_gap = (h[last - 1][last - 1] - corner) / 2.0;
            let root = (half_gap * half_gap + product).sqrt();
            let root = if (half_gap.conj() * root).re < 0.0 { -root } else { root };
            let push = if sweep % 10 == 0 { Complex64::new(0.7, 0.4) * below } else { 0.0.into() };
            qr_sweep(&mut h[..=last], corner + half_gap - root + push);
        }
    }
    h.iter().enumerate().map(|(j, column)| column[j]).collect()
}

/// H = R Q + shift·I, where Q R = H − shift·I, on the leading block that has these columns.
fn qr_sweep(h: &mut [Vec<Complex64>], shift: Complex64) {
    let rotate =
        |(c, s): (Complex64, Complex64), a, b| (c.conj() * a + s.conj() * b, c * b - s * a);
    h.iter_mut().enumerate().for_each(|(j, column)| column[j] -= shift);
    let mut rotations = Vec::new();
    for j in 0..h.len() - 1 {
        let (a, b) = (h[j][j], h[j][j + 1]);
        let length = a.norm().hypot(b.norm());
        let rotation = if length == 0.0 { (Complex64::ONE, b) } else { (a / length, b / length) };
        for column in &mut h[j..] {
            (column[j], column[j + 1]) = rotate(rotation, column[j], column[j + 1]);
        }
        rotations.push(rotation);
    }
    for (j, (c, s)) in rotations.into_iter().enumerate() {
        let (left, right) = h.split_at_mut(j + 1);
        for (a, b) in left[j].iter_mut().zip(&mut right[0]).take(j + 2) {
            (*a, *b) = rotate((c.conj(), s.conj()), *a, *b);
        }
    }
    h.iter_mut().enumerate().for_each(|(j, column)| column[j] += shift);
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;

    #[test]
    fn bisection_finds_the_ends_of_a_laplacian_of_either_sign() {
        for sign in [1.0, -1.0] {
            let matrix = Tridiagonal { rows: vec![(2.0 * sign, 1.0); 50] };
            let spread = 2.0 * (PI / 51.0).cos();
            let [low, high] = matrix.extremes();
            assert!((low - (2.0 * sign - spread)).abs() < 1e-13, "{low}");
            assert!((high - (2.0 * sign + spread)).abs() < 1e-13, "{high}");
        }
    }

    #[test]
    fn the_eigenvalues_of_a_cyclic_shift_are_the_roots_of_unity() {
        let size = 7;
        let column = |j| (0..size).map(|i| f64::from(i == (j + 1) % size).into()).collect();
        let values = of_hessenberg((0..size).map(column).collect());
        for k in 0..size {
            let root = Complex64::cis(2.0 * PI * f64::from(k) / f64::from(size));
            assert!(values.iter().any(|value| (value - root).norm() < 1e-12), "{values:?}");
        }
    }
}

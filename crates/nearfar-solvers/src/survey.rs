//! What the solvers need to know about a stored matrix, found in one sweep over it.

use std::ops::Range;

use nearfar_core::threads::split;
use nearfar_core::{Complex64, Error, Result, Scalar, Threads, memory, random};
use nearfar_sparse::CsrRef;

const POSITIVE: u8 = 1;
const NEGATIVE: u8 = 2;
/// Rows in which entries are compared with their mirror images.
const SAMPLED_ROWS: usize = 100;

/// Facts about a square matrix with finite entries.
pub struct Survey<T> {
    /// The reciprocal of each diagonal entry.
    pub inverse_diagonal: Vec<T>,
    /// The first row whose diagonal entry cannot be divided by.
    pub zero_diagonal: Option<usize>,
    /// The same among the rows that have couplings, which are nonzero entries off the diagonal.
    pub zero_coupled_diagonal: Option<usize>,
    /// Whether the diagonal entries have one sign, or lie in one half plane. Rows of zeros are left out.
    pub one_signed_diagonal: bool,
    /// The same among the rows that have couplings.
    pub one_signed_where_coupled: bool,
    /// Whether the diagonal entries are all the same.
    pub uniform_diagonal: bool,
    /// Whether A = Aᴴ, up to rounding in its largest entries.
    pub hermitian: bool,
    /// The largest modulus of an entry.
    pub largest_entry: f64,
    /// The smallest modulus of a diagonal entry, outside the rows of zeros.
    pub smallest_diagonal: f64,
    /// The number of entries.
    pub nnz: usize,
    /// The farthest that an entry lies from the diagonal.
    pub bandwidth: usize,
    /// The mean, over the rows that have couplings, of their absolute sum over the diagonal entry.
    pub mean_coupling: f64,
    /// Gershgorin's bound on the spectrum of D⁻¹A. It is below 2 if the diagonal dominates.
    pub gershgorin: f64,
}

/// The survey of some rows.
#[derive(Default)]
struct Tally {
    zero_diagonal: Option<usize>,
    zero_coupled_diagonal: Option<usize>,
    /// The signs that were met: in rows with no couplings, and in those with some.
    signs: [u8; 2],
    varied_diagonal: bool,
    largest_diagonal: f64,
    largest_inverse: f64,
    bandwidth: usize,
    coupled_rows: usize,
    coupling_sum: f64,
    largest_coupling: f64,
    gershgorin: f64,
    /// A sum of the entries with random weights, in which mirror images cancel. It measures
    /// A − Aᴴ without looking up a single entry, and it is not finite if an entry is not.
    asymmetry: Complex64,
}

impl Tally {
    fn of_rows<T: Scalar>(a: CsrRef<'_, T>, rows: Range<usize>, inverses: &mut [T]) -> Self {
        let mut tally = Self::default();
        let first_diagonal = a.get(0, 0);
        // Signs are judged beside an entry from the middle, away from any boundary rows.
        let middle = (a.rows() > 0).then(|| a.get(a.rows() / 2, a.rows() / 2)).flatten();
        let unphase = middle.map(|entry| entry.conjugate().scaled(entry.modulus().recip()));
        let unphase = unphase.filter(|unphase| unphase.is_finite()).unwrap_or(T::one());
        for (row, inverse) in rows.zip(inverses) {
            let (mut diagonal, mut couplings, mut asymmetry) = (T::zero(), 0.0, Complex64::ZERO);
            for (column, value) in a.entries(row) {
                if column == row {
                    diagonal = value;
                    continue;
                }
                let size = value.modulus();
                couplings += size;
                if size > tally.largest_coupling {
                    tally.largest_coupling = size;
                }
                let signed = if column < row { value } else { -value.conjugate() };
                asymmetry += signed.to_complex() * weight(row, column);
            }
            tally.asymmetry +=
                asymmetry + (diagonal - diagonal.conjugate()).to_complex() * weight(row, row);
            *inverse = diagonal.reciprocal();
            tally.varied_diagonal |= Some(diagonal) != first_diagonal;
            if !inverse.is_finite() {
                tally.zero_diagonal.get_or_insert(row);
                if couplings == 0.0 {
                    continue;
                }
                tally.zero_coupled_diagonal.get_or_insert(row);
            }
            tally.signs[usize::from(couplings > 0.0)] |= match (diagonal * unphase).real() {
                along if along > 0.0 => POSITIVE,
                along if along < 0.0 => NEGATIVE,
                _ => POSITIVE | NEGATIVE,
            };
            tally.largest_diagonal = tally.largest_diagonal.max(diagonal.modulus());
            tally.largest_inverse = tally.largest_inverse.max(inverse.modulus());
            let share = couplings * inverse.modulus();
            tally.gershgorin = tally.gershgorin.max(1.0 + share);
            tally.coupled_rows += usize::from(couplings > 0.0);
            tally.coupling_sum += share;
            if let [first, .., last] | [first @ last] = *a.row(row).0 {
                let reach = row.abs_diff(first as usize).max(row.abs_diff(last as usize));
                tally.bandwidth = tally.bandwidth.max(reach);
            }
        }
        tally
    }

    fn join(self, later: Self) -> Self {
        Self {
            zero_diagonal: self.zero_diagonal.or(later.zero_diagonal),
            zero_coupled_diagonal: self.zero_coupled_diagonal.or(later.zero_coupled_diagonal),
            signs: [0, 1].map(|kind| self.signs[kind] | later.signs[kind]),
            varied_diagonal: self.varied_diagonal || later.varied_diagonal,
            largest_diagonal: self.largest_diagonal.max(later.largest_diagonal),
            largest_inverse: self.largest_inverse.max(later.largest_inverse),
            bandwidth: self.bandwidth.max(later.bandwidth),
            coupled_rows: self.coupled_rows + later.coupled_rows,
            coupling_sum: self.coupling_sum + later.coupling_sum,
            largest_coupling: self.largest_coupling.max(later.largest_coupling),
            gershgorin: self.gershgorin.max(later.gershgorin),
            asymmetry: self.asymmetry + later.asymmetry,
        }
    }
}

/// A random number in [½, 1) of either sign, the same for a position and its mirror image.
#[inline]
fn weight(row: usize, column: usize) -> f64 {
    const SIGN_AND_FRACTION: u64 = 1 << 63 | ((1 << 52) - 1);
    let bits = random::mix((row.min(column) as u64) << 32 | row.max(column) as u64);
    f64::from_bits(bits & SIGN_AND_FRACTION | 0.5f64.to_bits())
}

impl<T: Scalar> Survey<T> {
    /// Surveys `a`, and refuses it unless it is square and finite.
    pub fn new(a: CsrRef<'_, T>, threads: Threads) -> Result<Self> {
        let (rows, cols) = a.shape();
        if rows != cols {
            let message = format!("a solve needs a square matrix, but this one is {rows} × {cols}");
            return Err(Error::Invalid(message));
        }
        let mut inverse_diagonal = memory::zeroed(rows)?;
        let tasks = a.tasks();
        let parts = split(&mut inverse_diagonal, tasks.iter().map(Range::len));
        let tallies =
            threads.map(tasks.into_iter().zip(parts), |(rows, part)| Tally::of_rows(a, rows, part));
        let tally = tallies.into_iter().fold(Tally::default(), Tally::join);
        if !tally.asymmetry.is_finite()
            && let Some((row, column, value)) = entries(a).find(|entry| !entry.2.is_finite())
        {
            let entry = format!("A[{row}, {column}]");
            return Err(Error::NotFinite { entry, value: value.to_string() });
        }
        let rounding = (8.0 * T::EPSILON * (a.nnz() as f64).sqrt()).max(1e-9);
        Ok(Self {
            inverse_diagonal,
            zero_diagonal: tally.zero_diagonal,
            zero_coupled_diagonal: tally.zero_coupled_diagonal,
            one_signed_diagonal: tally.signs[0] | tally.signs[1] != POSITIVE | NEGATIVE,
            one_signed_where_coupled: tally.signs[1] != POSITIVE | NEGATIVE,
            uniform_diagonal: !tally.varied_diagonal,
            hermitian: tally.asymmetry.norm() <= rounding * tally.largest_coupling
                && !is_plainly_asymmetric(a),
            largest_entry: tally.largest_diagonal.max(tally.largest_coupling),
            smallest_diagonal: tally.largest_inverse.recip(),
            nnz: a.nnz(),
            bandwidth: tally.bandwidth,
            mean_coupling: tally.coupling_sum / tally.coupled_rows.max(1) as f64,
            gershgorin: tally.gershgorin,
        })
    }

    /// The number of rows.
    pub fn dimension(&self) -> usize {
        self.inverse_diagonal.len()
    }

    /// The power of two that centres the range of the entries on 1, for a copy in single precision.
    pub fn centring_factor(&self) -> f64 {
        let middle = self.largest_entry.log2().midpoint(self.smallest_diagonal.log2());
        (-middle.round()).exp2()
    }

    /// Whether the matrix passes the cheap tests for being positive or negative definite.
    pub fn may_be_definite(&self) -> bool {
        self.hermitian && self.one_signed_diagonal
    }

    /// Refuses the surveyed matrix `a`, on behalf of `method`, unless it is Hermitian. The error
    /// suggests what to use `instead`.
    pub fn require_hermitian(&self, a: CsrRef<'_, T>, method: &str, instead: &str) -> Result<()> {
        if self.hermitian {
            return Ok(());
        }
        let mirror = |row, column| a.get(column, row).unwrap_or(T::zero());
        let gap = |&(i, j, value): &(usize, usize, T)| (value - mirror(i, j).conjugate()).modulus();
        let worst = entries(a).max_by(|one, other| gap(one).total_cmp(&gap(other)));
        let Some((row, column, value)) = worst.filter(|entry| gap(entry) > 0.0) else {
            return Ok(());
        };
        let has = |side| entries(a).any(|(i, j, value)| i.cmp(&j) == side && !value.is_zero());
        let fault = if has(std::cmp::Ordering::Less) != has(std::cmp::Ordering::Greater) {
            "only one triangle of this one is there; store both, or mark its file as symmetric"
                .to_owned()
        } else {
            format!(
                "A[{row}, {column}] is {value} and A[{column}, {row}] is {} (counting from 0); use \
                 {instead}",
                mirror(row, column)
            )
        };
        let kind = if T::IS_COMPLEX { "Hermitian" } else { "symmetric" };
        Err(Error::NotSymmetric(format!("{method} needs a {kind} matrix, but {fault}")))
    }
}

/// Whether a sample shows asymmetry on the scale of its own rows, which a huge entry elsewhere would
/// hide from the sum.
fn is_plainly_asymmetric<T: Scalar>(a: CsrRef<'_, T>) -> bool {
    let entry = |row, column| a.get(row, column).unwrap_or(T::zero());
    let size = |row| a.row(row).1.iter().map(|value| value.modulus()).sum::<f64>();
    (0..a.rows()).step_by(a.rows() / SAMPLED_ROWS + 1).any(|row| {
        a.entries(row).take(2).any(|(column, value)| {
            let gap = (value - entry(column, row).conjugate()).modulus();
            gap > 0.0 && gap > T::EPSILON.cbrt() * size(row).max(size(column))
        })
    })
}

fn entries<T: Scalar>(a: CsrRef<'_, T>) -> impl Iterator<Item = (usize, usize, T)> {
    (0..a.rows())
        .flat_map(move |row| a.entries(row).map(move |(column, value)| (row, column, value)))
}

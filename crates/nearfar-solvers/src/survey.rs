//! What the solvers need to know about a stored matrix, found in one sweep over it.

use std::ops::Range;

use nearfar_core::threads::split;
use nearfar_core::{Complex64, Error, Result, Scalar, Threads, memory, random};
use nearfar_sparse::CsrRef;

/// Facts about a square matrix with finite entries.
pub struct Survey<T> {
    /// The reciprocal of each diagonal entry.
    pub inverse_diagonal: Vec<T>,
    /// The first row whose diagonal entry cannot be divided by.
    pub zero_diagonal: Option<usize>,
    /// Whether the diagonal entries are all positive or all negative.
    pub one_signed_diagonal: bool,
    /// Whether the diagonal entries are all the same.
    pub uniform_diagonal: bool,
    /// Whether A = Aᴴ, up to rounding in its largest entries.
    pub hermitian: bool,
    /// The largest modulus of an entry.
    pub largest_entry: f64,
    /// Gershgorin's bound on the spectrum of D⁻¹A. It is below 2 if the diagonal dominates.
    pub gershgorin: f64,
}

/// The survey of some rows.
#[derive(Default)]
struct Tally {
    zero_diagonal: Option<usize>,
    positive: usize,
    negative: usize,
    varied_diagonal: bool,
    largest_diagonal: f64,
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
            if !inverse.is_finite() {
                tally.zero_diagonal.get_or_insert(row);
            }
            tally.positive += usize::from(diagonal.real() > 0.0);
            tally.negative += usize::from(diagonal.real() < 0.0);
            tally.varied_diagonal |= Some(diagonal) != first_diagonal;
            tally.largest_diagonal = tally.largest_diagonal.max(diagonal.modulus());
            tally.gershgorin = tally.gershgorin.max(1.0 + couplings * inverse.modulus());
        }
        tally
    }

    fn join(self, later: Self) -> Self {
        Self {
            zero_diagonal: self.zero_diagonal.or(later.zero_diagonal),
            positive: self.positive + later.positive,
            negative: self.negative + later.negative,
            varied_diagonal: self.varied_diagonal || later.varied_diagonal,
            largest_diagonal: self.largest_diagonal.max(later.largest_diagonal),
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
            one_signed_diagonal: tally.positive.max(tally.negative) == rows,
            uniform_diagonal: !tally.varied_diagonal,
            hermitian: tally.asymmetry.norm() <= rounding * tally.largest_coupling,
            largest_entry: tally.largest_diagonal.max(tally.largest_coupling),
            gershgorin: tally.gershgorin,
        })
    }

    /// Whether the matrix passes the cheap tests for being positive or negative definite.
    pub fn may_be_definite(&self) -> bool {
        self.hermitian && self.one_signed_diagonal
    }

    /// Refuses the surveyed matrix `a`, on behalf of `method`, unless it is Hermitian.
    pub fn require_hermitian(&self, a: CsrRef<'_, T>, method: &str) -> Result<()> {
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
                 the method auto, bicgstab or gmres",
                mirror(row, column)
            )
        };
        let kind = if T::IS_COMPLEX { "Hermitian" } else { "symmetric" };
        Err(Error::NotSymmetric(format!("{method} needs a {kind} matrix, but {fault}")))
    }
}

fn entries<T: Scalar>(a: CsrRef<'_, T>) -> impl Iterator<Item = (usize, usize, T)> {
    (0..a.rows())
        .flat_map(move |row| a.entries(row).map(move |(column, value)| (row, column, value)))
}

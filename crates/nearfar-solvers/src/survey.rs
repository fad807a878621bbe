//! What the solvers need to know about a stored matrix, found in one sweep over it.

use std::ops::Range;

use nearfar_core::threads::split;
use nearfar_core::{Comm, Complex64, Error, Result, Scalar, Threads, memory, random};
use nearfar_dist::Cuts;
use nearfar_sparse::CsrRef;

const POSITIVE: u8 = 1;
const NEGATIVE: u8 = 2;
/// Rows in which entries are compared with their mirror images.
const SAMPLED_ROWS: usize = 100;

/// Facts about a square matrix with finite entries. All but the diagonal are the same on every rank.
pub struct Survey<T> {
    /// The rows of each rank.
    pub cuts: Cuts,
    /// The reciprocal of each diagonal entry of this rank's rows.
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

/// A rank's rows, with global row numbers.
#[derive(Clone, Copy)]
struct Rows<'a, T> {
    a: CsrRef<'a, T>,
    first: usize,
}

impl<'a, T: Scalar> Rows<'a, T> {
    fn numbers(self) -> Range<usize> {
        self.first..self.first + self.a.rows()
    }

    /// An entry, unless another rank has its row.
    fn get(self, row: usize, column: usize) -> Option<T> {
        let entry = || self.a.get(row - self.first, column).unwrap_or(T::zero());
        self.numbers().contains(&row).then(entry)
    }

    fn entries(self) -> impl Iterator<Item = (usize, usize, T)> + 'a {
        self.numbers().flat_map(move |row| {
            self.a.entries(row - self.first).map(move |(column, value)| (row, column, value))
        })
    }
}

impl Tally {
    /// Diagonal entries are compared with `typical`, which is one of them.
    fn of_rows<T: Scalar>(
        Rows { a, first }: Rows<'_, T>,
        rows: Range<usize>,
        typical: T,
        inverses: &mut [T],
    ) -> Self {
        let mut tally = Self::default();
        let unphase = Some(typical.conjugate().scaled(typical.modulus().recip()));
        let unphase = unphase.filter(|unphase| unphase.is_finite()).unwrap_or(T::one());
        for (own, inverse) in rows.zip(inverses) {
            let row = first + own;
            let (mut diagonal, mut couplings, mut asymmetry) = (T::zero(), 0.0, Complex64::ZERO);
            for (column, value) in a.entries(own) {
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
            tally.varied_diagonal |= diagonal != typical;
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
            if let [first, .., last] | [first @ last] = *a.row(own).0 {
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

    /// The tally of all ranks' rows.
    fn over_ranks(self, comm: &Comm) -> Result<Self> {
        let rows = [self.zero_diagonal, self.zero_coupled_diagonal].map(|row| row.unwrap_or(!0));
        let [signs, varied] = [self.signs.map(usize::from), [self.varied_diagonal.into(), 0]];
        let counts = [rows, signs, varied, [self.bandwidth, self.coupled_rows]];
        let sizes = [
            [self.largest_diagonal, self.largest_inverse],
            [self.coupling_sum, self.largest_coupling],
            [self.asymmetry.re, self.asymmetry.im],
            [self.gershgorin, 0.0],
        ];
        let all = comm.all_gather(counts)?.into_iter().zip(comm.all_gather(sizes)?);
        let tallies = all.map(|(counts, sizes)| {
            let [rows, signs, [varied, _], [bandwidth, coupled_rows]] = counts;
            let [zero_diagonal, zero_coupled_diagonal] = rows.map(|row| (row != !0).then_some(row));
            let [diagonal, [coupling_sum, largest_coupling], [re, im], [gershgorin, _]] = sizes;
            Self {
                zero_diagonal,
                zero_coupled_diagonal,
                signs: signs.map(|signs| signs as u8),
                varied_diagonal: varied != 0,
                largest_diagonal: diagonal[0],
                largest_inverse: diagonal[1],
                bandwidth,
                coupled_rows,
                coupling_sum,
                largest_coupling,
                gershgorin,
                asymmetry: Complex64::new(re, im),
            }
        });
        Ok(tallies.fold(Self::default(), Self::join))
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
    /// Surveys the matrix of which `a` has this rank's rows, and refuses it unless it is square and
    /// finite.
    pub fn new(comm: &Comm, a: CsrRef<'_, T>, threads: Threads) -> Result<Self> {
        let cuts = Cuts::of(comm, a.rows())?;
        let (rows, cols) = (cuts.total(), a.cols());
        if rows != cols {
            let message = format!("a solve needs a square matrix, but this one is {rows} × {cols}");
            return Err(Error::Invalid(message));
        }
        let own = Rows { a, first: cuts.range(comm.rank()).start };
        // It is from the middle, away from any boundary rows.
        let typical = comm.all_gather_lists(own.get(rows / 2, rows / 2).as_slice())?.concat();
        let typical = typical.first().copied().unwrap_or(T::one());
        let mut inverse_diagonal = memory::zeroed(a.rows())?;
        let tasks = a.tasks();
        let parts = split(&mut inverse_diagonal, tasks.iter().map(Range::len));
        let tallies = threads.map(tasks.into_iter().zip(parts), |(rows, part)| {
            Tally::of_rows(own, rows, typical, part)
        });
        let tally = tallies.into_iter().fold(Tally::default(), Tally::join);
        if !tally.asymmetry.is_finite()
            && let Some((row, column, value)) = own.entries().find(|entry| !entry.2.is_finite())
        {
            let entry = format!("A[{row}, {column}]");
            return Err(Error::NotFinite { entry, value: value.to_string() });
        }
        let (tally, nnz) = (tally.over_ranks(comm)?, comm.total(a.nnz())?);
        let rounding = (8.0 * T::EPSILON * (nnz as f64).sqrt()).max(1e-9);
        Ok(Self {
            cuts,
            inverse_diagonal,
            zero_diagonal: tally.zero_diagonal,
            zero_coupled_diagonal: tally.zero_coupled_diagonal,
            one_signed_diagonal: tally.signs[0] | tally.signs[1] != POSITIVE | NEGATIVE,
            one_signed_where_coupled: tally.signs[1] != POSITIVE | NEGATIVE,
            uniform_diagonal: !tally.varied_diagonal,
            hermitian: tally.asymmetry.norm() <= rounding * tally.largest_coupling
                && !comm.any(is_plainly_asymmetric(own))?,
            largest_entry: tally.largest_diagonal.max(tally.largest_coupling),
            smallest_diagonal: tally.largest_inverse.recip(),
            nnz,
            bandwidth: tally.bandwidth,
            mean_coupling: tally.coupling_sum / tally.coupled_rows.max(1) as f64,
            gershgorin: tally.gershgorin,
        })
    }

    /// The number of rows on all ranks together.
    pub fn dimension(&self) -> usize {
        self.cuts.total()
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
    pub fn require_hermitian(
        &self,
        comm: &Comm,
        a: CsrRef<'_, T>,
        method: &str,
        instead: &str,
    ) -> Result<()> {
        if self.hermitian {
            return Ok(());
        }
        let own = Rows { a, first: self.cuts.range(comm.rank()).start };
        let gap = |&(i, j, value): &(usize, usize, T)| {
            own.get(j, i).map_or(0.0, |mirror| (value - mirror.conjugate()).modulus())
        };
        let worst = own.entries().max_by(|one, other| gap(one).total_cmp(&gap(other)));
        let (own_gap, has) = (worst.as_ref().map_or(0.0, gap), |side| {
            comm.any(own.entries().any(|(i, j, value)| i.cmp(&j) == side && !value.is_zero()))
        });
        let is_triangle = has(std::cmp::Ordering::Less)? != has(std::cmp::Ordering::Greater)?;
        let fault = match (worst, comm.largest(own_gap)?) {
            _ if is_triangle => {
                "only one triangle of this one is there; store both, or mark its file as symmetric"
                    .to_owned()
            }
            (_, 0.0) if comm.is_solo() => return Ok(()),
            (_, 0.0) => format!("its entries between ranks are not; use {instead}"),
            (Some((row, column, value)), largest) if largest == own_gap => format!(
                "A[{row}, {column}] is {value} and A[{column}, {row}] is {} (counting from 0); use \
                 {instead}",
                own.get(column, row).unwrap_or(T::zero())
            ),
            // The rank with the worst pair speaks for all.
            _ => return Ok(()),
        };
        let kind = if T::IS_COMPLEX { "Hermitian" } else { "symmetric" };
        Err(Error::NotSymmetric(format!("{method} needs a {kind} matrix, but {fault}")))
    }
}

/// Whether a sample shows asymmetry on the scale of its own rows, which a huge entry elsewhere would
/// hide from the sum.
fn is_plainly_asymmetric<T: Scalar>(own: Rows<'_, T>) -> bool {
    let Rows { a, first } = own;
    let size = |row: usize| a.row(row - first).1.iter().map(|value| value.modulus()).sum::<f64>();
    own.numbers().step_by(a.rows() / SAMPLED_ROWS + 1).any(|row| {
        a.entries(row - first).take(2).any(|(column, value)| {
            let gap =
                own.get(column, row).map_or(0.0, |image| (value - image.conjugate()).modulus());
            gap > 0.0 && gap > T::EPSILON.cbrt() * size(row).max(size(column))
        })
    })
}

//! The user's hint at the errors that smoothing cannot reduce.

use nearfar_core::{Comm, Error, Result, Scalar, Threads};
use nearfar_dist::Cuts;
use nearfar_sparse::Permutation;

use super::{MAX_MODES, tabulate};

/// Rows that are looked at to tell a translation.
const SAMPLE: usize = 600;

/// Vectors that A nearly annihilates, such as the rigid-body modes of elasticity.
#[derive(Clone)]
pub struct NearNullspace<T> {
    /// One vector after another.
    values: Vec<T>,
    count: usize,
    /// The reciprocal of each vector's largest entry.
    scales: Vec<f64>,
}

impl<T: Scalar> NearNullspace<T> {
    /// Checks `count` vectors with `dimension` entries on this rank, which lie one after another in
    /// `values`.
    pub fn new(comm: &Comm, values: Vec<T>, count: usize, dimension: usize) -> Result<Self> {
        if !(1..=MAX_MODES).contains(&count) {
            let message =
                format!("near_nullspace must have from 1 to {MAX_MODES} columns, not {count}");
            return Err(Error::Invalid(message));
        }
        Error::check_length("near_nullspace", dimension * count, values.len())?;
        let first = Cuts::of(comm, dimension)?.range(comm.rank()).start;
        let scale = |column: usize| {
            let vector = &values[column * dimension..][..dimension];
            if let Some(row) = vector.iter().position(|value| !value.is_finite()) {
                let entry = format!("near_nullspace[{}, {column}]", first + row);
                return Err(Error::NotFinite { entry, value: vector[row].to_string() });
            }
            let larger =
                |most: f64, value: &T| if value.modulus() > most { value.modulus() } else { most };
            match comm.largest(vector.iter().fold(0.0, larger))?.recip() {
                scale if scale.is_finite() => Ok(scale),
                _ => Err(Error::Invalid(format!(
                    "column {column} of near_nullspace (counting from 0) is zero"
                ))),
            }
        };
        let scales = (0..count).map(scale).collect::<Result<_>>()?;
        Ok(Self { values, count, scales })
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// `count` values for each row of the new numbering, none above 1.
    pub(super) fn by_rows(
        &self,
        ordering: Option<&Permutation>,
        threads: Threads,
    ) -> Result<Vec<T>> {
        let dimension = self.values.len() / self.count;
        tabulate(self.values.len(), threads, |index| {
            let (row, column) = (index / self.count, index % self.count);
            let row = ordering.map_or(row, |ordering| ordering.old_index(row));
            self.values[column * dimension + row].scaled(self.scales[column])
        })
    }
}

/// The size of a node, if one of the `width` modes moves only the first unknown of each. It helps
/// where a matrix's zeros were dropped, which hides the nodes from its pattern.
pub(super) fn block_size_of<T: Scalar>(
    comm: &Comm,
    by_rows: &[T],
    width: usize,
) -> Result<Option<usize>> {
    let rows = || by_rows.chunks(width).take(SAMPLE).enumerate();
    let translates = |block: usize, mode: usize| {
        rows().all(|(row, modes)| modes[mode].is_zero() != row.is_multiple_of(block))
    };
    let divides = |block: usize| (by_rows.len() / width).is_multiple_of(block);
    for block in 2..=width {
        if !comm.any(!(divides(block) && (0..width).any(|mode| translates(block, mode))))? {
            return Ok(Some(block));
        }
    }
    Ok(None)
}

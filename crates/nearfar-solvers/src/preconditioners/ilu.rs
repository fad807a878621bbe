//! The incomplete factorisation A ≈ L D U on the pattern of A and its diagonal, on one thread.

use nearfar_core::{Cpu, Error, HostVector, Operator, Preconditioner, Result, Scalar, memory};
use nearfar_sparse::CsrRef;

/// A pivot within this many roundings of its diagonal entry is taken for 0.
const PIVOT_ROUNDINGS: f64 = 16.0;
/// The first relative shift of the diagonal. Each further one is four times larger.
const FIRST_SHIFT: f64 = 1e-3;
const MAX_SHIFTS: i32 = 16;

/// ILU(0). For a Hermitian matrix it is the incomplete Cholesky factorisation.
pub struct Ilu<T> {
    lower: Triangle<T>,
    upper: Triangle<T>,
    inverse_pivots: Vec<T>,
    shift: f64,
}

/// The rows of a unit triangular factor, without the diagonal.
struct Triangle<T> {
    offsets: Vec<usize>,
    columns: Vec<u32>,
    values: Vec<T>,
}

impl<T: Scalar> Triangle<T> {
    fn with_room(rows: usize, entries: usize) -> Result<Self> {
        let offsets = memory::zeroed(rows + 1)?;
        Ok(Self { offsets, columns: memory::zeroed(entries)?, values: memory::zeroed(entries)? })
    }

    #[inline]
    fn row(&self, row: usize) -> (&[u32], &[T]) {
        let span = self.offsets[row]..self.offsets[row + 1];
        (&self.columns[span.clone()], &self.values[span])
    }

    /// Stores the row that follows those stored so far.
    fn set_row(&mut self, row: usize, columns: &[u32], values: impl Iterator<Item = T>) {
        let start = self.offsets[row];
        self.offsets[row + 1] = start + columns.len();
        for (slot, (&column, value)) in (start..).zip(columns.iter().zip(values)) {
            (self.columns[slot], self.values[slot]) = (column, value);
        }
    }
}

impl<T: Scalar> Ilu<T> {
    /// Factorises a square matrix. With `keep_definite`, for a Hermitian matrix whose diagonal has
    /// one sign, the diagonal is enlarged until every pivot has that sign too (Manteuffel's shift).
    pub fn new(a: CsrRef<'_, T>, keep_definite: bool) -> Result<Self> {
        let rows = a.rows();
        Error::check_length("a row of the matrix", rows, a.cols())?;
        let (mut below, mut above) = (0, 0);
        for row in 0..rows {
            for &column in a.row(row).0 {
                below += usize::from((column as usize) < row);
                above += usize::from(column as usize > row);
            }
        }
        let bytes = (a.nnz() + 3 * rows) as f64 * (4 + size_of::<T>()) as f64;
        memory::check_available("ILU(0)", bytes)?;
        let mut ilu = Self {
            lower: Triangle::with_room(rows, below)?,
            upper: Triangle::with_room(rows, above)?,
            inverse_pivots: memory::zeroed(rows)?,
            shift: 0.0,
        };
        let mut outcome = ilu.factorise(a, keep_definite);
        for attempt in 0..MAX_SHIFTS {
            if !keep_definite || !matches!(outcome, Err(Error::ZeroPivot { .. })) {
                break;
            }
            ilu.shift = FIRST_SHIFT * 4f64.powi(attempt);
            outcome = ilu.factorise(a, keep_definite);
        }
        outcome.map(|()| ilu)
    }

    /// The share by which the diagonal was enlarged.
    pub fn shift(&self) -> f64 {
        self.shift
    }

    fn factorise(&mut self, a: CsrRef<'_, T>, keep_definite: bool) -> Result<()> {
        // For each column, its place in the current row plus 1, or 0.
        let mut places: Vec<u32> = memory::zeroed(a.rows())?;
        let (mut columns, mut values) = (Vec::new(), Vec::new());
        for row in 0..a.rows() {
            a.row(row).0.clone_into(&mut columns);
            a.row(row).1.clone_into(&mut values);
            let middle = columns.binary_search(&(row as u32)).unwrap_or_else(|place| {
                columns.insert(place, row as u32);
                values.insert(place, T::zero());
                place
            });
            values[middle] *= T::from_real(1.0 + self.shift);
            let diagonal = values[middle];

            columns.iter().zip(1..).for_each(|(&column, place)| places[column as usize] = place);
            (0..middle).for_each(|place| self.eliminate(place, &columns, &mut values, &places));
            columns.iter().for_each(|&column| places[column as usize] = 0);

            let (pivot, inverse) = (values[middle], values[middle].reciprocal());
            let size = match keep_definite {
                true => pivot.real() * diagonal.real().signum(),
                false => pivot.modulus(),
            };
            values[middle + 1..].iter_mut().for_each(|value| *value *= inverse);
            let finite = inverse.is_finite() && values.iter().all(|value| value.is_finite());
            if !finite || size <= PIVOT_ROUNDINGS * T::EPSILON * diagonal.modulus() {
                return Err(Error::ZeroPivot { row });
            }
            self.inverse_pivots[row] = inverse;
            self.lower.set_row(row, &columns[..middle], values.iter().copied());
            self.upper.set_row(row, &columns[middle + 1..], values[middle + 1..].iter().copied());
        }
        Ok(())
    }

    /// Eliminates the entry at `place` of a row, and leaves the entry of L there.
    #[inline]
    fn eliminate(&self, place: usize, columns: &[u32], values: &mut [T], places: &[u32]) {
        let (pivot_row, factor) = (columns[place] as usize, values[place]);
        let (pivot_columns, pivot_values) = self.upper.row(pivot_row);
        // Walking a dense pivot row for every short row would take quadratic time.
        if pivot_columns.len() > 16 * columns.len() {
            for (column, value) in columns.iter().zip(values.iter_mut()).skip(place + 1) {
                if let Ok(found) = pivot_columns.binary_search(column) {
                    *value -= factor * pivot_values[found];
                }
            }
        } else {
            for (&column, &value) in pivot_columns.iter().zip(pivot_values) {
                if let Some(target) = places[column as usize].checked_sub(1) {
                    values[target as usize] -= factor * value;
                }
            }
        }
        values[place] = factor * self.inverse_pivots[pivot_row];
    }
}

impl<T: Scalar> Operator<Cpu<T>> for Ilu<T> {
    fn dimension(&self) -> usize {
        self.inverse_pivots.len()
    }

    fn apply(&self, _: &Cpu<T>, r: &HostVector<T>, z: &HostVector<T>) {
        let (r, z) = (&*r.read(), &mut *z.write());
        let subtract =
            |z: &[T], sum, (&column, &value): (&u32, &T)| sum - value * z[column as usize];
        // Each sum takes the entry nearest the diagonal last, since it waits for the row before.
        for (row, &start) in r.iter().enumerate() {
            let (columns, values) = self.lower.row(row);
            z[row] = columns.iter().zip(values).fold(start, |sum, entry| subtract(z, sum, entry));
        }
        for (row, &inverse) in self.inverse_pivots.iter().enumerate().rev() {
            let ((columns, values), start) = (self.upper.row(row), z[row] * inverse);
            z[row] = columns.iter().zip(values).rfold(start, |sum, entry| subtract(z, sum, entry));
        }
    }
}

impl<T: Scalar> Preconditioner<Cpu<T>> for Ilu<T> {
    fn has_inverse_scale(&self) -> bool {
        true
    }
}

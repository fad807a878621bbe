//! A file's content in the layout that the file had, and from there to a matrix or to vectors.
//!
//! Values are real numbers here, two for each complex value, so no reader is generic.

use std::ops::Range;

use nearfar_core::threads::ranges;
use nearfar_core::{Scalar, Threads, memory};
use nearfar_sparse::Layout::RowMajor;
use nearfar_sparse::{Csr, Entries, Symmetry};

use crate::error::{Result, invalid};
use crate::{AnyCsr, AnyDense, Dense, Field, StoredVectors, limits};

/// A matrix as a file stores it.
pub struct Stored {
    pub shape: (usize, usize),
    pub field: Field,
    /// Unless this is general, only one of each pair of mirrored entries is stored.
    pub symmetry: Symmetry,
    pub layout: Layout,
    pub numbers: Vec<f64>,
}

/// Where the values belong. Readers have checked that coordinates are in range.
pub enum Layout {
    Coordinates {
        rows: Vec<u32>,
        columns: Vec<u32>,
    },
    /// Never with a symmetry.
    CompressedRows {
        offsets: Vec<usize>,
        columns: Vec<u32>,
    },
    /// Dense. With a symmetry it is the lower triangle, less a skew-symmetric one's diagonal.
    ByColumns,
    /// Dense, and never with a symmetry.
    ByRows,
}

impl Stored {
    pub fn general(shape: (usize, usize), field: Field, layout: Layout, numbers: Vec<f64>) -> Self {
        Self { shape, field, symmetry: Symmetry::General, layout, numbers }
    }

    pub fn into_matrix(self, threads: Threads) -> Result<AnyCsr> {
        match self.field {
            Field::Complex => self.into_csr(threads).map(AnyCsr::Complex),
            _ => self.into_csr(threads).map(AnyCsr::Real),
        }
    }

    pub fn into_vectors(self, threads: Threads) -> Result<AnyDense> {
        match self.field {
            Field::Complex => self.into_dense(threads).map(AnyDense::Complex),
            _ => self.into_dense(threads).map(AnyDense::Real),
        }
    }

    /// The same, but a table stays row after row.
    pub fn into_stored_vectors(self, threads: Threads) -> Result<StoredVectors> {
        let Layout::ByRows = self.layout else { return self.into_vectors(threads).map(Into::into) };
        let vectors = Self { layout: Layout::ByColumns, ..self }.into_vectors(threads)?;
        Ok(StoredVectors { vectors, layout: RowMajor })
    }

    fn into_csr<T: Scalar>(self, threads: Threads) -> Result<Csr<T>> {
        let Self { shape, symmetry, .. } = self;
        limits::check_empty_rows(shape.0, self.numbers.len() / self.field.parts())?;
        Ok(match self.layout {
            Layout::Coordinates { rows, columns } if symmetry == Symmetry::General => {
                Csr::from_triplet_parts(shape, rows, columns, values(self.numbers), threads)?
            }
            Layout::Coordinates { rows, columns } => {
                let values = bytemuck::cast_slice(&self.numbers);
                Mirrored::new(symmetry, &rows, &columns, values).assemble(shape, threads)?
            }
            Layout::CompressedRows { offsets, columns } => {
                Csr::from_parts(shape, offsets, columns, values(self.numbers), threads)?
            }
            Layout::ByColumns | Layout::ByRows => {
                let dense = self.into_dense::<T>(threads)?;
                let fill = |row, columns: &mut [u32], values: &mut [T]| {
                    for (column, (index, value)) in columns.iter_mut().zip(values).enumerate() {
                        (*index, *value) = (column as u32, dense.column(column)[row]);
                    }
                };
                Csr::from_rows(shape, threads, |_| shape.1, fill)?
            }
        })
    }

    fn into_dense<T: Scalar>(self, threads: Threads) -> Result<Dense<T>> {
        let Self { shape: (rows, cols), symmetry, .. } = self;
        limits::check_empty_vectors(self.shape)?;
        let is_general = symmetry == Symmetry::General;
        let is_in_order = match self.layout {
            Layout::ByColumns => is_general,
            Layout::ByRows => rows <= 1 || cols <= 1,
            _ => false,
        };
        if is_in_order {
            return Ok(Dense { rows, cols, values: values(self.numbers) });
        }
        let given: &[T] = bytemuck::cast_slice(&self.numbers);
        limits::check_implied_zeros(self.shape, given.len())?;
        let bytes = rows as f64 * cols as f64 * size_of::<T>() as f64;
        memory::check_available(&format!("a dense array of {rows} × {cols}"), bytes)?;
        let mut values = memory::zeroed::<T>(rows * cols)?;
        match &self.layout {
            Layout::ByRows => rows_to_columns(given, &mut values, rows, threads),
            Layout::ByColumns => {
                let skip = usize::from(symmetry == Symmetry::SkewSymmetric);
                let lower = (0..cols).flat_map(|j| (j + skip..rows).map(move |i| (i, j)));
                for ((i, j), &value) in lower.zip(given) {
                    values[i * rows + j] = symmetry.mirror(value);
                    values[j * rows + i] = value;
                }
            }
            Layout::Coordinates { rows: is, columns: js } if is_general => {
                for ((&i, &j), &value) in is.iter().zip(js).zip(given) {
                    values[j as usize * rows + i as usize] += value;
                }
            }
            _ => {
                let matrix = self.into_csr::<T>(threads)?;
                for i in 0..rows {
                    matrix.view().entries(i).for_each(|(j, value)| values[j * rows + i] = value);
                }
            }
        }
        Ok(Dense { rows, cols, values })
    }
}

/// Checks that a shape can have the symmetry that its file declares.
pub fn check_square((rows, cols): (usize, usize), symmetry: Symmetry) -> Result<()> {
    if symmetry != Symmetry::General && rows != cols {
        return Err(invalid!("a {symmetry} matrix must be square, but this is {rows} × {cols}"));
    }
    Ok(())
}

/// The row (or column) of each entry of compressed rows (or columns), from checked offsets.
pub fn expand_offsets(offsets: &[usize]) -> Result<Vec<u32>> {
    let mut indices = memory::zeroed(offsets.last().copied().unwrap_or(0))?;
    for (index, span) in offsets.windows(2).enumerate() {
        indices[span[0]..span[1]].fill(index as u32);
    }
    Ok(indices)
}

/// Transposes a table that is not empty. Each task takes a band of rows, which stays in the cache.
fn rows_to_columns<T: Scalar>(table: &[T], columns: &mut [T], rows: usize, threads: Threads) {
    let cols = table.len() / rows;
    let height = ((1 << 15) / cols).max(64);
    let mut bands = Vec::from_iter(table.chunks(height * cols).map(|band| (band, Vec::new())));
    for column in columns.chunks_mut(rows) {
        bands
            .iter_mut()
            .zip(column.chunks_mut(height))
            .for_each(|(band, piece)| band.1.push(piece));
    }
    threads.map(bands, |(band, pieces)| {
        for (column, piece) in pieces.into_iter().enumerate() {
            piece
                .iter_mut()
                .zip(band.chunks_exact(cols))
                .for_each(|(slot, row)| *slot = row[column]);
        }
    });
}

/// Takes real numbers as `f64` or `Complex64` values, in place unless the capacity is odd.
fn values<T: Scalar>(numbers: Vec<f64>) -> Vec<T> {
    bytemuck::try_cast_vec(numbers).unwrap_or_else(|(_, all)| bytemuck::cast_slice(&all).to_vec())
}

/// Entries that each stand for their mirror image too.
struct Mirrored<'a, T> {
    symmetry: Symmetry,
    rows: &'a [u32],
    columns: &'a [u32],
    values: &'a [T],
    batches: Vec<Range<usize>>,
}

impl<T: Scalar> Entries<T> for Mirrored<'_, T> {
    fn batches(&self) -> usize {
        self.batches.len()
    }

    fn visit(&self, batch: usize, mut emit: impl FnMut(u32, u32, T)) {
        for (row, column, value) in self.stored(self.batches[batch].clone()) {
            emit(row, column, value);
            if row != column {
                emit(column, row, self.symmetry.mirror(value));
            }
        }
    }
}

impl<'a, T: Scalar> Mirrored<'a, T> {
    fn new(symmetry: Symmetry, rows: &'a [u32], columns: &'a [u32], values: &'a [T]) -> Self {
        let batches = ranges(rows.len(), rows.len().div_ceil(512).max(1 << 14)).collect();
        Self { symmetry, rows, columns, values, batches }
    }

    fn stored(&self, span: Range<usize>) -> impl Iterator<Item = (u32, u32, T)> {
        let positions = self.rows[span.clone()].iter().zip(&self.columns[span.clone()]);
        positions.zip(&self.values[span]).map(|((&row, &column), &value)| (row, column, value))
    }

    /// The first stored entry that passes `test`.
    fn find(
        &self,
        threads: Threads,
        test: impl Fn(u32, u32, T) -> bool + Sync,
    ) -> Option<(usize, usize)> {
        let search =
            |span| self.stored(span).find(|&(row, column, value)| test(row, column, value));
        let found = threads.map(self.batches.iter().cloned(), search).into_iter().flatten().next();
        found.map(|(row, column, _)| (row as usize + 1, column as usize + 1))
    }

    fn assemble(&self, shape: (usize, usize), threads: Threads) -> Result<Csr<T>> {
        let symmetry = self.symmetry;
        if symmetry == Symmetry::SkewSymmetric
            && let Some((i, _)) = self.find(threads, |i, j, value| i == j && !value.is_zero())
        {
            return Err(invalid!(
                "the matrix is declared skew-symmetric, but its diagonal entry ({i}, {i}) is not 0"
            ));
        }
        // Either triangle will do, or a mixture, so long as no entry would be counted twice.
        if self.find(threads, |i, j, _| i < j).is_some()
            && self.find(threads, |i, j, _| i > j).is_some()
        {
            let (rows, columns) = (self.rows.to_vec(), self.columns.to_vec());
            let written =
                Csr::from_triplet_parts(shape, rows, columns, self.values.to_vec(), threads)?;
            let twice = |i, j, _| i != j && written.view().get(j as usize, i as usize).is_some();
            if let Some((i, j)) = self.find(threads, twice) {
                return Err(invalid!(
                    "a {symmetry} file holds one triangle, but this has both ({i}, {j}) and \
                     ({j}, {i}); declare it general, or remove one triangle"
                ));
            }
        }
        Ok(Csr::assemble(shape, self, threads)?)
    }
}

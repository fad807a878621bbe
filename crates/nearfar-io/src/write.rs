//! Writing, in the format that the extension names.

use std::io;
use std::path::Path;

use nearfar_core::Scalar;
use nearfar_sparse::CsrRef;

use crate::destination::Destination;
use crate::error::invalid;
use crate::formats::{matrix_market, npy, npz, petsc, plain};
use crate::output::{Output, push_name};
use crate::{Dense, DenseRef, FileError, check_output_path, write_atomically};

type WriteMatrix<T> = fn(&mut Output, CsrRef<'_, T>) -> io::Result<()>;
type WriteVectors<T> = fn(&mut Output, DenseRef<'_, T>) -> io::Result<()>;

/// The separator of each kind of table, or none for NumPy's.
const TABLES: [(&str, Option<u8>); 4] =
    [(".csv", Some(b',')), (".tsv", Some(b'\t')), (".txt", Some(b' ')), (".npy", None)];

fn matrix_writers<T: Scalar>() -> [(&'static str, WriteMatrix<T>); 6] {
    [
        (".mtx", matrix_market::write_matrix),
        (".mm", matrix_market::write_matrix),
        (".npz", npz::write),
        (".petsc", petsc::write_matrix),
        (".bin", petsc::write_matrix),
        (".dat", petsc::write_matrix),
    ]
}

fn vector_writers<T: Scalar>() -> [(&'static str, WriteVectors<T>); 8] {
    [
        (".mtx", matrix_market::write_vectors),
        (".mm", matrix_market::write_vectors),
        (".npy", npy::write_vectors),
        (".txt", |output, vectors| plain::write(output, vectors, b' ')),
        (".csv", |output, vectors| plain::write(output, vectors, b',')),
        (".tsv", |output, vectors| plain::write(output, vectors, b'\t')),
        (".petsc", petsc::write_vectors),
        (".bin", petsc::write_vectors),
    ]
}

/// Writes a matrix as Matrix Market (`.mtx`, `.mm`), for SciPy (`.npz`) or for PETSc (`.petsc`,
/// `.bin`, `.dat`). A further `.gz` packs any but `.npz`.
///
/// Values read back exactly, and the file appears whole or not at all.
pub fn write_matrix<'a, T: Scalar>(
    path: impl AsRef<Path>,
    matrix: impl Into<CsrRef<'a, T>>,
) -> Result<(), FileError> {
    let (write, gzip) = choose(path.as_ref(), &matrix_writers())?;
    write_atomically(path, |writer| write(&mut Output { writer, gzip }, matrix.into()))
}

/// Writes vectors as Matrix Market (`.mtx`, `.mm`), for NumPy (`.npy`), as columns of text
/// (`.txt`, `.csv`, `.tsv`) or for PETSc (`.petsc`, `.bin`). A further `.gz` packs any of them.
///
/// Values read back exactly, and the file appears whole or not at all.
pub fn write_vectors<T: Scalar>(
    path: impl AsRef<Path>,
    vectors: &Dense<T>,
) -> Result<(), FileError> {
    write_borrowed_vectors(path, vectors.into())
}

/// The same for vectors in the caller's own array, in either order.
pub fn write_borrowed_vectors<T: Scalar>(
    path: impl AsRef<Path>,
    vectors: DenseRef<'_, T>,
) -> Result<(), FileError> {
    check_size(path.as_ref(), vectors)?;
    let (write, gzip) = choose(path.as_ref(), &vector_writers())?;
    write_atomically(path, |writer| write(&mut Output { writer, gzip }, vectors))
}

/// Writes columns under a header (`.csv`, `.tsv`, `.txt`), or without it for NumPy (`.npy`). A
/// further `.gz` packs any of them. The file appears whole or not at all.
pub fn write_table<T: Scalar>(
    path: impl AsRef<Path>,
    names: &[String],
    table: &Dense<T>,
) -> Result<(), FileError> {
    let (path, table) = (path.as_ref(), DenseRef::from(table));
    check_size(path, table)?;
    if names.len() != table.cols {
        return Err(invalid!("{} columns have {} names", table.cols, names.len()).in_file(path));
    }
    let (separator, gzip) = choose(path, &TABLES)?;
    write_atomically(path, |writer| {
        let output = &mut Output { writer, gzip };
        let Some(separator) = separator else { return npy::write_vectors(output, table) };
        let mut header = Vec::new();
        for (column, name) in names.iter().enumerate() {
            push_name(&mut header, name, separator);
            header.push(if column + 1 < table.cols { separator } else { b'\n' });
        }
        output.write(&header)?;
        plain::write(output, table, separator)
    })
}

fn check_size<T>(path: &Path, vectors: DenseRef<'_, T>) -> Result<(), FileError> {
    let (rows, cols, len) = (vectors.rows, vectors.cols, vectors.values.len());
    if rows.checked_mul(cols) != Some(len) {
        return Err(invalid!("{len} values do not make {cols} vectors of {rows}").in_file(path));
    }
    Ok(())
}

/// Checks the extension and the folder for [`write_matrix`], before a long computation.
pub fn check_matrix_path(path: impl AsRef<Path>) -> Result<(), FileError> {
    choose(path.as_ref(), &matrix_writers::<f64>()).and_then(|_| check_output_path(path))
}

/// Checks the extension and the folder for [`write_vectors`], before a long computation.
pub fn check_vectors_path(path: impl AsRef<Path>) -> Result<(), FileError> {
    choose(path.as_ref(), &vector_writers::<f64>()).and_then(|_| check_output_path(path))
}

/// Checks the extension and the folder for [`write_table`], before a long computation.
pub fn check_table_path(path: impl AsRef<Path>) -> Result<(), FileError> {
    choose(path.as_ref(), &TABLES).and_then(|_| check_output_path(path))
}

/// The writer for a path, and whether to gzip. A stream with no known extension gets the first.
fn choose<W: Copy>(path: &Path, writers: &[(&str, W)]) -> Result<(W, bool), FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (name, gzip) = name.strip_suffix(".gz").map_or((&*name, false), |name| (name, true));
    let fault = match writers.iter().find(|(extension, _)| name.ends_with(extension)) {
        Some((".npz", _)) if gzip => invalid!("SciPy cannot read a gzipped .npz; drop the .gz"),
        Some(&(_, writer)) => return Ok((writer, gzip)),
        None => match Destination::of(path).map_err(|error| FileError::os(path, error))? {
            Destination::File(_) => {
                let known: Vec<_> = writers.iter().map(|&(extension, _)| extension).collect();
                invalid!("the name must end in one of {}, or in {}.gz", known.join(", "), known[0])
            }
            _ => return Ok((writers[0].1, gzip)),
        },
    };
    Err(fault.in_file(path))
}

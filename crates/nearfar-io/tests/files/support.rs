//! Files made from bytes, and results in a form that is easy to compare.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use nearfar_core::Scalar;
use nearfar_io::{Cause, Dense, FileError, ReadOptions, SystemFile, read_system, read_vectors};
use nearfar_sparse::Csr;
use tempfile::NamedTempFile;
use zip::write::SimpleFileOptions;

pub fn file(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    file
}

pub fn system(bytes: impl AsRef<[u8]>) -> Result<SystemFile, FileError> {
    read_system(file(bytes), &ReadOptions::default())
}

pub fn vectors<T: Scalar>(bytes: impl AsRef<[u8]>) -> Result<Dense<T>, FileError> {
    read_vectors(file(bytes))
}

pub fn rows_of<T: Scalar>(matrix: &Csr<T>) -> Vec<Vec<T>> {
    let row = |i| (0..matrix.shape().1).map(move |j| matrix.view().get(i, j).unwrap_or(T::zero()));
    (0..matrix.shape().0).map(|i| row(i).collect()).collect()
}

/// The matrix of a file, row by row.
#[track_caller]
pub fn rows<T: Scalar>(bytes: impl AsRef<[u8]>) -> Vec<Vec<T>> {
    rows_of(&system(bytes).unwrap().matrix.into_scalar().unwrap())
}

/// A Matrix Market file, from what follows `matrix` in its banner.
pub fn market(rest: &str) -> String {
    format!("%%MatrixMarket matrix {rest}")
}

#[track_caller]
pub fn assert_refused<T>(outcome: Result<T, FileError>, line: Option<u64>, words: &str) {
    let error = outcome.err().expect("the file should be refused");
    assert!(matches!(error.cause, Cause::Content(_) | Cause::TooLarge(_)), "{error:?}");
    assert!(error.line == line && error.to_string().contains(words), "{error}");
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// A `.npy` file. `shape` is the inside of Python's tuple.
pub fn npy(descr: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let text =
        format!("{{'descr': '{descr}', 'fortran_order': {fortran_order}, 'shape': ({shape}), }}\n");
    [b"\x93NUMPY\x01\x00", &(text.len() as u16).to_le_bytes()[..], text.as_bytes(), data].concat()
}

/// An `.npz` file of 32-bit integer members, each given by its name, shape and values.
pub fn npz(format: &str, members: &[(&str, &str, &[i32])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, bytes: Vec<u8>| {
        zip.start_file(format!("{name}.npy"), SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    };
    add("format", npy("|S3", "False", "", format.as_bytes()));
    for (name, shape, values) in members {
        let bytes: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        add(name, npy("<i4", "False", shape, &bytes));
    }
    zip.finish().unwrap().into_inner()
}

pub const PETSC_MATRIX: i32 = 1_211_216;
pub const PETSC_VECTOR: i32 = 1_211_214;

/// One object of a PETSc file.
pub fn petsc(integers: &[i32], values: &[f64]) -> Vec<u8> {
    let values = values.iter().flat_map(|value| value.to_be_bytes());
    integers.iter().flat_map(|integer| integer.to_be_bytes()).chain(values).collect()
}

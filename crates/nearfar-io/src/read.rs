//! Reading, in the format that the content shows.

use std::ops::ControlFlow;
use std::path::Path;

use nearfar_core::{Scalar, Threads};
use nearfar_sparse::Csr;

use crate::error::{Fault, Result, invalid, quoted};
use crate::formats::{harwell_boeing, matrix_market, npy, npz, petsc, plain};
use crate::input::{Input, Job};
use crate::stored::Stored;
use crate::text::lines::{Lines, lines_of, split_line};
use crate::{AnyDense, Dense, FileError, FileFormat, StoredVectors, SystemFile};

/// Told the bytes read so far and the file's size, which is 0 for a pipe. It runs on the calling
/// thread every 32 MiB or so, and cancels the reading by returning `Break`.
pub type Progress<'a> = &'a dyn Fn(u64, u64) -> ControlFlow<()>;

/// How to read a file.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    /// The threads that parse and assemble. The result does not depend on them.
    pub threads: Threads,
    /// A callback that follows the reading and can cancel it.
    pub progress: Option<Progress<'a>>,
}

/// Reads a sparse matrix from a file in any supported format.
///
/// A stored triangle is mirrored and repeated entries are summed. Stored zeros, NaN and infinity
/// are kept. It is an error if `T` is real and the file complex, or if a finite value overflows `T`.
pub fn read_matrix<T: Scalar>(path: impl AsRef<Path>) -> Result<Csr<T>, FileError> {
    let matrix = read_system(&path, &ReadOptions::default())?.matrix;
    matrix.into_scalar().map_err(|error| Fault::from(error).in_file(path.as_ref()))
}

/// Reads a matrix in the file's own kind of numbers, with any right-hand sides that it carries.
pub fn read_system(path: impl AsRef<Path>, options: &ReadOptions) -> Result<SystemFile, FileError> {
    let (path, threads) = (path.as_ref(), options.threads);
    let system = read(path, Wanted::Matrix, options).and_then(|(format, matrix, rhs)| {
        let (field, symmetry) = (matrix.field, matrix.symmetry);
        let rhs = rhs.map(|rhs| rhs.into_vectors(threads)).transpose()?;
        Ok(SystemFile { format, field, symmetry, matrix: matrix.into_matrix(threads)?, rhs })
    });
    system.map_err(|fault| fault.in_file(path))
}

/// Reads one or more vectors: the columns of a table of text, or of a matrix in any format.
pub fn read_vectors<T: Scalar>(path: impl AsRef<Path>) -> Result<Dense<T>, FileError> {
    let vectors = read_any_vectors(&path, &ReadOptions::default())?;
    vectors.into_scalar().map_err(|error| Fault::from(error).in_file(path.as_ref()))
}

/// Reads vectors in the file's own kind of numbers.
pub fn read_any_vectors(
    path: impl AsRef<Path>,
    options: &ReadOptions,
) -> Result<AnyDense, FileError> {
    read(path.as_ref(), Wanted::Vectors, options)
        .and_then(|(_, vectors, _)| vectors.into_vectors(options.threads))
        .map_err(|fault| fault.in_file(path.as_ref()))
}

/// The same, but it spares the copy that puts the rows of a table in the order of columns.
pub fn read_stored_vectors(
    path: impl AsRef<Path>,
    options: &ReadOptions,
) -> Result<StoredVectors, FileError> {
    read(path.as_ref(), Wanted::Vectors, options)
        .and_then(|(_, vectors, _)| vectors.into_stored_vectors(options.threads))
        .map_err(|fault| fault.in_file(path.as_ref()))
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Matrix,
    Vectors,
}

/// A file's format, its matrix and its right-hand sides.
pub(crate) type Content = (FileFormat, Stored, Option<Stored>);

fn read(path: &Path, wanted: Wanted, options: &ReadOptions) -> Result<Content> {
    let (mut job, mut input) = Job::open(path, options)?;
    let head = input.peek(512)?;
    let content = if head.is_empty() {
        return Err(invalid!("the file is empty"));
    } else if let Some((kind, advice)) = foreign_format(head) {
        return Err(invalid!("this is {kind}; {advice}"));
    } else if head.starts_with(npz::MAGIC) {
        (FileFormat::Npz, npz::read(path, &mut job)?, None)
    } else if head.starts_with(npy::MAGIC) {
        (FileFormat::Npy, npy::read(input, &job)?, None)
    } else if petsc::is_matrix(head) {
        petsc::read_system(input, &job)?
    } else if petsc::is_vector(head) {
        (FileFormat::Petsc, petsc::read_vectors(input, &job)?, None)
    } else {
        read_text(input, wanted, &job)?
    };
    job.report_end()?;
    Ok(content)
}

fn read_text(input: Input, wanted: Wanted, job: &Job) -> Result<Content> {
    let mut lines = Lines::new(input);
    let head = lines.head()?;
    if lines_of(head).any(matrix_market::is_banner) {
        Ok((FileFormat::MatrixMarket, matrix_market::read(lines, job)?, None))
    } else if let Some(titles) = harwell_boeing::title_lines(head) {
        harwell_boeing::read(lines, titles, job)
    } else if head.contains(&0) {
        Err(invalid!("this is binary data, but not in the .npz, .npy or PETSc format"))
    } else if wanted == Wanted::Vectors {
        Ok((FileFormat::Text, plain::read_vectors(lines, job)?, None))
    } else {
        let fault = invalid!(
            "{} is no banner such as {:?}, and this is not a Harwell-Boeing, \
             Rutherford-Boeing, .npz, .npy or PETSc file either",
            quoted(split_line(head).0),
            matrix_market::EXAMPLE_BANNER
        );
        Err(fault.on_line(1))
    }
}

/// Files that people bring by mistake, and what to do about each.
fn foreign_format(head: &[u8]) -> Option<(&'static str, &'static str)> {
    const UNPACK: &str = "unpack it first";
    const CONVERT: &str = "save the data as Matrix Market or .npz";
    let signatures: [(usize, &[u8], _, _); 7] = [
        (257, b"ustar", "a tar archive", UNPACK),
        (4, b"1AY&SY", "a bzip2 file", UNPACK),
        (0, b"\xfd7zXZ", "an xz file", UNPACK),
        (0, b"\x28\xb5\x2f\xfd", "a Zstandard file", UNPACK),
        (0, b"\x89HDF", "an HDF5 file", CONVERT),
        (6, b" 5.0 MAT-file", "a MATLAB file", CONVERT),
        (6, b" 7.3 MAT-file", "a MATLAB file", CONVERT),
    ];
    let found = |at: usize, magic| head.get(at..).is_some_and(|rest| rest.starts_with(magic));
    signatures
        .into_iter()
        .find_map(|(at, magic, kind, advice)| found(at, magic).then_some((kind, advice)))
}

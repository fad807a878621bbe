//! PETSc's binary format: a series of big-endian objects, each opened by the number of its class.
//!
//! A matrix has its rows, columns and entries, each row's length, the columns and the values. A
//! vector has its length and the values. The widths of integers and values are those that PETSc
//! was built with, and the file does not state them.

use std::io;

use nearfar_core::{Scalar, memory};
use nearfar_sparse::CsrRef;

use crate::binary::{Array, Encoding, Kind, check_offsets};
use crate::error::{Result, invalid};
use crate::input::{Input, Job};
use crate::output::Output;
use crate::read::Content;
use crate::stored::{Layout, Stored};
use crate::{DenseRef, Field, FileFormat, limits};

const MATRIX: u64 = 1_211_216;
const VECTOR: u64 = 1_211_214;
/// The classes of all that PETSc saves: also index sets, bags, meshes and solvers.
const CLASSES: std::ops::Range<u64> = 1_211_210..1_211_230;
/// In place of the number of entries, this marks a dense matrix, stored by rows.
const DENSE: i64 = -1;

/// The field, and the bytes of each real number, for each build that can be told from the others.
const VALUE_TYPES: [(Field, usize); 3] = [(Field::Real, 4), (Field::Real, 8), (Field::Complex, 8)];

/// The class of the object that starts `bytes`, and the width of its integers.
fn class_of(bytes: &[u8]) -> Option<(u64, usize)> {
    [4, 8].into_iter().find_map(|width| {
        let class = bytes.get(..width)?.iter().fold(0, |class, &byte| class << 8 | u64::from(byte));
        CLASSES.contains(&class).then_some((class, width))
    })
}

pub fn is_matrix(head: &[u8]) -> bool {
    matches!(class_of(head), Some((MATRIX, _)))
}

pub fn is_vector(head: &[u8]) -> bool {
    matches!(class_of(head), Some((VECTOR, _)))
}

struct Reader<'a> {
    input: Input,
    job: &'a Job<'a>,
    integer_width: usize,
    value_type: Option<(Field, usize)>,
}

impl<'a> Reader<'a> {
    fn new(mut input: Input, job: &'a Job<'a>) -> Result<Self> {
        let integer_width = class_of(input.peek(8)?).map_or(4, |(_, width)| width);
        Ok(Self { input, job, integer_width, value_type: None })
    }

    fn array<'b>(&'b mut self, name: &'b str, kind: Kind, size: usize, len: u64) -> Array<'b> {
        let encoding = Encoding { kind, size, big_endian: true };
        Array { name, reader: &mut self.input, encoding, len, job: self.job }
    }

    fn integers<'b>(&'b mut self, name: &'b str, len: u64) -> Array<'b> {
        self.array(name, Kind::Signed, self.integer_width, len)
    }

    fn values(&mut self, name: &str, count: u64) -> Result<(Field, Vec<f64>)> {
        if self.value_type.is_none() && count > 0 {
            self.value_type = Some(self.find_value_type(name, count)?);
        }
        let (field, size) = self.value_type.unwrap_or((Field::Real, 8));
        let len = count.saturating_mul(field.parts() as u64);
        Ok((field, self.array(name, Kind::Float, size, len).reals()?))
    }

    /// The type whose `count` values end where the file does, or where another object starts.
    fn find_value_type(&mut self, name: &str, count: u64) -> Result<(Field, usize)> {
        self.job.check_room(name, count, 4)?;
        for (field, size) in VALUE_TYPES {
            let bytes = count as f64 * (size * field.parts()) as f64;
            memory::check_available(&format!("reading {name}"), bytes)?;
            let len = bytes as usize;
            let width = self.integer_width;
            match self.input.peek(len.saturating_add(width))?.get(len..) {
                Some(next)
                    if next.is_empty()
                        || class_of(next).is_some_and(|(_, found)| found == width) =>
                {
                    return Ok((field, size));
                }
                Some(_) => self.job.report()?,
                None => break,
            }
        }
        Err(invalid!(
            "{name}: what follows is not {count} values of 4, 8 or 16 bytes, so the file is cut \
             off or damaged"
        ))
    }

    fn matrix(&mut self) -> Result<Stored> {
        let header = self.integers("the matrix's header", 4).integers()?;
        let [_, rows @ (0..), cols @ (0..), nnz @ (DENSE..)] = header[..] else {
            return Err(invalid!("the matrix's header has a negative size: {:?}", &header[1..]));
        };
        let shape = limits::shape(rows as u64, cols as u64)?;
        let (layout, count) = if nnz == DENSE {
            (Layout::ByRows, (rows * cols) as u64)
        } else {
            limits::check_empty_rows(shape.0, nnz as usize)?;
            let lengths = self.integers("the row lengths", rows as u64).counts()?;
            let mut offsets = memory::zeroed::<usize>(shape.0 + 1)?;
            for (row, length) in lengths.into_iter().enumerate() {
                offsets[row + 1] = offsets[row].saturating_add(length);
            }
            check_offsets("the row lengths", &offsets, nnz as u64)?;
            let columns = self.integers("the columns", nnz as u64).indices(shape.1)?;
            (Layout::CompressedRows { offsets, columns }, nnz as u64)
        };
        let (field, numbers) = self.values("the matrix's values", count)?;
        Ok(Stored::general(shape, field, layout, numbers))
    }

    /// The next object, if it is a vector.
    fn vector(&mut self) -> Result<Option<Stored>> {
        let next = self.input.peek(8)?;
        if !next.is_empty() && class_of(next).is_none() {
            return Err(invalid!("an object is followed by bytes that do not start another"));
        } else if !is_vector(next) {
            return Ok(None);
        }
        let len = self.integers("a vector's header", 2).counts()?[1] as u64;
        let shape = limits::shape(len, 1)?;
        let (field, numbers) = self.values("a vector's values", len)?;
        Ok(Some(Stored::general(shape, field, Layout::ByColumns, numbers)))
    }
}

/// Reads the first matrix. A vector right after it, of the right length, is its right-hand side.
pub fn read_system(input: Input, job: &Job) -> Result<Content> {
    let mut reader = Reader::new(input, job)?;
    let matrix = reader.matrix()?;
    let rhs = reader.vector()?.filter(|rhs| rhs.shape.0 == matrix.shape.0);
    reader.input.verify(job)?;
    Ok((FileFormat::Petsc, matrix, rhs))
}

/// Reads the vectors at the start of a file, which must be equally long.
pub fn read_vectors(input: Input, job: &Job) -> Result<Stored> {
    let mut reader = Reader::new(input, job)?;
    let mut all = reader.vector()?.ok_or_else(|| invalid!("the file holds no vector"))?;
    while let Some(next) = reader.vector()? {
        let (rows, other) = (all.shape.0, next.shape.0);
        if other != rows {
            return Err(invalid!(
                "the file holds vectors of different lengths, {rows} and {other}"
            ));
        }
        all.shape.1 += 1;
        all.numbers.extend(next.numbers);
    }
    reader.input.verify(job)?;
    Ok(all)
}

/// Writes for PETSc's usual builds: double precision, and 32-bit integers if they suffice.
pub fn write_matrix<T: Scalar>(output: &mut Output, matrix: CsrRef<'_, T>) -> io::Result<()> {
    let (rows, nnz, offsets) = (matrix.rows(), matrix.nnz(), matrix.offsets());
    let header = [MATRIX as usize, rows, matrix.cols(), nnz];
    write_integers(output, nnz, header.len(), |at| header[at])?;
    write_integers(output, nnz, rows, |row| offsets[row + 1] - offsets[row])?;
    write_integers(output, nnz, nnz, |entry| matrix.columns()[entry] as usize)?;
    write_values(output, nnz, |entry| matrix.values()[entry])
}

pub fn write_vectors<T: Scalar>(output: &mut Output, vectors: DenseRef<'_, T>) -> io::Result<()> {
    (0..vectors.cols).try_for_each(|column| {
        write_integers(output, vectors.rows, 2, |at| [VECTOR as usize, vectors.rows][at])?;
        write_values(output, vectors.rows, |row| vectors.get(row, column))
    })
}

/// Writes `count` integers in a width that holds `largest`.
fn write_integers(
    output: &mut Output,
    largest: usize,
    count: usize,
    integer: impl Fn(usize) -> usize + Sync,
) -> io::Result<()> {
    output.write_items(count, 1, &|span, bytes| match i32::try_from(largest) {
        Ok(_) => bytes.extend(span.flat_map(|at| (integer(at) as i32).to_be_bytes())),
        Err(_) => bytes.extend(span.flat_map(|at| (integer(at) as i64).to_be_bytes())),
    })
}

fn write_values<T: Scalar>(
    output: &mut Output,
    count: usize,
    value: impl Fn(usize) -> T + Sync,
) -> io::Result<()> {
    output.write_items(count, 1, &|span, bytes| {
        for value in span.map(|at| value(at).to_complex()) {
            bytes.extend(value.re.to_be_bytes());
            if T::IS_COMPLEX {
                bytes.extend(value.im.to_be_bytes());
            }
        }
    })
}

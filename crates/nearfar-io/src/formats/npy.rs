//! NumPy's `.npy`: a Python dictionary that gives the type and shape, and then the raw array.
//!
//! The dictionary has three fixed keys, so they are looked up here. The `npyz` crate would bring a
//! Python parser and a C build for that, and it allocates whatever length a header claims.

use std::io::{self, Read, Seek, SeekFrom};

use nearfar_core::{Scalar, memory};
use nearfar_sparse::Layout::ColumnMajor;

use crate::binary::{Array, Encoding, Kind};
use crate::error::{Result, invalid, quoted};
use crate::input::{Input, Job, fill};
use crate::output::Output;
use crate::stored::{Layout, Stored};
use crate::stretch::Stretch;
use crate::{DenseRef, Field, limits};

pub const MAGIC: &[u8] = b"\x93NUMPY";

pub struct Header {
    /// NumPy's name for the type, such as `<f8`.
    pub descr: String,
    pub fortran_order: bool,
    pub shape: Vec<u64>,
}

impl Header {
    pub fn read(reader: &mut dyn Read) -> Result<Self> {
        let mut take = |len: usize| {
            let mut bytes = vec![0; len];
            match fill(reader, &mut bytes)? == len {
                true => Ok(bytes),
                false => Err(invalid!("the file ends inside its .npy header")),
            }
        };
        let len_bytes = match take(8)?.strip_prefix(MAGIC) {
            Some([1, _]) => 2,
            Some([2 | 3, _]) => 4,
            _ => return Err(invalid!("this is not a .npy array of version 1, 2 or 3")),
        };
        let len = take(len_bytes)?.iter().rfold(0, |len, &byte| len << 8 | usize::from(byte));
        if len > u16::MAX.into() {
            return Err(invalid!(
                "a .npy header of {len} bytes is not that of an array of numbers"
            ));
        }
        let text = take(len)?;
        Self::parse(&String::from_utf8_lossy(&text)).ok_or_else(|| {
            invalid!("the .npy header {} is not that of an array of numbers", quoted(&text))
        })
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.replace('"', "'").replace(' ', "");
        let after = |key| Some(text.split_once(key)?.1);
        let sizes = after("'shape':(")?.split_once(')')?.0.split_terminator(',');
        // Python 2 put an L after long integers.
        let shape = sizes.map(|size| size.trim_end_matches('L').parse().ok());
        Some(Self {
            descr: after("'descr':'")?.split_once('\'')?.0.to_owned(),
            fortran_order: match after("'fortran_order':")?.split([',', '}']).next()? {
                "True" => true,
                "False" => false,
                _ => return None,
            },
            shape: shape.collect::<Option<_>>()?,
        })
    }

    /// The number of values.
    pub fn len(&self) -> u64 {
        self.shape.iter().fold(1, |len, &size| len.saturating_mul(size))
    }

    pub fn number_type(&self) -> Result<(Field, Encoding)> {
        let (field, kind, size) =
            match *self.descr.trim_start_matches(['<', '>', '|', '=']).as_bytes() {
                [b'i', size @ (b'1' | b'2' | b'4' | b'8')] => (Field::Integer, Kind::Signed, size),
                [b'u' | b'b', size @ (b'1' | b'2' | b'4' | b'8')] => {
                    (Field::Integer, Kind::Unsigned, size)
                }
                [b'f', size @ (b'4' | b'8')] => (Field::Real, Kind::Float, size),
                [b'c', b'8'] => (Field::Complex, Kind::Float, b'4'),
                [b'c', b'1', b'6'] => (Field::Complex, Kind::Float, b'8'),
                _ => {
                    return Err(invalid!(
                        "the NumPy type {} is not supported; save the array as float64, float32, \
                     complex128, complex64 or integers",
                        quoted(self.descr.as_bytes())
                    ));
                }
            };
        let big_endian = self.descr.starts_with('>');
        Ok((field, Encoding { kind, size: usize::from(size - b'0'), big_endian }))
    }

    /// The array that follows this header in `reader`.
    pub fn array<'a>(
        &self,
        name: &'a str,
        reader: &'a mut dyn Read,
        job: &'a Job,
    ) -> Result<Array<'a>> {
        let (field, encoding) = self.number_type()?;
        let len = self.len().saturating_mul(field.parts() as u64);
        Ok(Array { name, reader, encoding, len, job })
    }

    /// The array's numbers, with the last index running fastest.
    pub fn in_c_order(&self, numbers: Vec<f64>) -> Result<Vec<f64>> {
        if !self.fortran_order || self.shape.len() < 2 {
            return Ok(numbers);
        }
        let (parts, mut ordered) = (self.number_type()?.0.parts(), memory::zeroed(numbers.len())?);
        let peel = |(rest, at): (u64, u64), len: &u64| (rest / len, at * len + rest % len);
        for (index, value) in (0..).zip(ordered.chunks_mut(parts)) {
            let at = self.shape.iter().rfold((index, 0), peel).1 as usize;
            value.copy_from_slice(&numbers[at * parts..][..parts]);
        }
        Ok(ordered)
    }

    fn layout(&self) -> Layout {
        if self.fortran_order { Layout::ByColumns } else { Layout::ByRows }
    }
}

pub fn read(mut input: Input, job: &Job) -> Result<Stored> {
    let stored = read_dense(&mut input, job)?;
    input.verify(job)?;
    Ok(stored)
}

pub fn read_dense(reader: &mut dyn Read, job: &Job) -> Result<Stored> {
    let header = Header::read(reader)?;
    let (field, _) = header.number_type()?;
    let shape = match header.shape[..] {
        [rows] => limits::shape(rows, 1)?,
        [rows, cols] => limits::shape(rows, cols)?,
        ref other => return Err(invalid!("the array has {} dimensions, not 1 or 2", other.len())),
    };
    let numbers = header.array("the array", reader, job)?.reals()?;
    Ok(Stored::general(shape, field, header.layout(), numbers))
}

/// One rank's rows of a table.
pub fn read_stretch(stretch: &Stretch, job: &Job) -> Result<Stored> {
    let mut file = stretch.open()?;
    let mut header = Header::read(&mut file)?;
    let ((field, encoding), first) = (header.number_type()?, file.stream_position()?);
    let [rows @ 1..=u64::MAX, cols] = header.shape[..] else {
        return Err(invalid!("the array is not a table with rows"));
    };
    job.check_room("the array", header.len(), encoding.size)?;
    let (own, mut numbers) = (stretch.among(rows), Vec::new());
    let (runs, width) = if header.fortran_order { (cols, 1) } else { (1, cols) };
    header.shape = vec![own.end - own.start, width];
    for run in 0..runs {
        let before = (run * rows + own.start * width) * (encoding.size * field.parts()) as u64;
        file.seek(SeekFrom::Start(first + before))?;
        numbers.extend(header.array("the array", &mut file, job)?.reals()?);
    }
    Ok(Stored::general(limits::shape(own.end - own.start, cols)?, field, header.layout(), numbers))
}

/// NumPy's code for a scalar type, such as `f8`.
pub fn type_code<T: Scalar>() -> String {
    format!("{}{}", if T::IS_COMPLEX { 'c' } else { 'f' }, size_of::<T>())
}

/// Writes what comes before the values, which must follow in this machine's byte order.
pub fn write_header(
    output: &mut Output,
    type_code: &str,
    shape: &[usize],
    fortran_order: bool,
) -> io::Result<()> {
    const PREAMBLE: usize = 10;
    let order = if cfg!(target_endian = "big") { '>' } else { '<' };
    let fortran = if fortran_order { "True" } else { "False" };
    let sizes: String = shape.iter().map(|size| format!("{size},")).collect();
    let text = format!(
        "{{'descr': '{order}{type_code}', 'fortran_order': {fortran}, 'shape': ({sizes})}}"
    );
    let len = (PREAMBLE + text.len() + 1).next_multiple_of(64) - PREAMBLE;
    let text = format!("{text:width$}\n", width = len - 1);
    output.write(&[MAGIC, &[1, 0], &(len as u16).to_le_bytes(), text.as_bytes()].concat())
}

/// Writes one vector with the shape (n,), and several with the shape (n, k), as they lie in memory.
pub fn write_vectors<T: Scalar>(output: &mut Output, vectors: DenseRef<'_, T>) -> io::Result<()> {
    let DenseRef { rows, cols, layout, values } = vectors;
    let shape: &[usize] = if cols == 1 { &[rows] } else { &[rows, cols] };
    write_header(output, &type_code::<T>(), shape, cols != 1 && layout == ColumnMajor)?;
    output.write(bytemuck::cast_slice(values))
}

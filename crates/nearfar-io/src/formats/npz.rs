//! SciPy's `save_npz`: a zip archive of `.npy` arrays, named after the matrix's attributes.

use std::io::{self, BufReader, Read};
use std::path::Path;

use bytemuck::cast_slice;
use nearfar_core::{Scalar, memory};
use nearfar_sparse::CsrRef;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::npy::{self, Header};
use crate::binary::{Array, check_offsets};
use crate::error::{Fault, Result, invalid, quoted};
use crate::input::{CountedFile, Job};
use crate::output::Output;
use crate::stored::{Layout, Stored, expand_offsets};
use crate::{Field, limits};

pub const MAGIC: &[u8] = b"PK\x03\x04";

impl From<ZipError> for Fault {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            other => invalid!("the zip archive is damaged, cut off or of another kind ({other})"),
        }
    }
}

struct Archive<'a> {
    zip: ZipArchive<BufReader<CountedFile>>,
    job: &'a Job<'a>,
}

/// The `data` array, and where its values belong.
type Data = (Layout, Vec<f64>);

pub fn read(path: &Path, job: &mut Job) -> Result<Stored> {
    // A zip archive has its table of contents at the end.
    if job.packed || job.size.is_none() {
        return Err(invalid!("an .npz file cannot be read through gzip or a pipe"));
    }
    job.packed = true;
    let zip = ZipArchive::new(BufReader::new(job.open_counted(path)?))?;
    let mut archive = Archive { zip, job };
    if !archive.has("format") {
        return archive.read_lone_array();
    }
    let shape = match archive.read("shape", 2, |array| array.counts())?[..] {
        [rows, cols] => limits::shape(rows as u64, cols as u64)?,
        _ => return Err(invalid!("shape.npy must hold two integers")),
    };
    let data = Header::read(&mut archive.open("data")?)?;
    let (field, _) = data.number_type()?;
    let (layout, numbers) = match (&archive.format_name()?[..], &data.shape[..]) {
        (b"csr", &[nnz]) => {
            let (offsets, columns) = archive.compressed(shape, nnz)?;
            (Layout::CompressedRows { offsets, columns }, archive.data(&data)?)
        }
        (b"csc", &[nnz]) => {
            let (offsets, rows) = archive.compressed((shape.1, shape.0), nnz)?;
            let columns = expand_offsets(&offsets)?;
            (Layout::Coordinates { rows, columns }, archive.data(&data)?)
        }
        (b"coo", &[nnz]) => (archive.coordinates(shape, nnz)?, archive.data(&data)?),
        (b"bsr", &[_, (1..), (1..)]) => archive.blocks(shape, &data)?,
        (b"dia", &[_, _]) => archive.diagonals(shape, &data, field)?,
        (format, sizes) => {
            return Err(invalid!(
                "the format {} with data of {} dimensions is not csr, csc, coo, bsr or dia",
                quoted(format),
                sizes.len()
            ));
        }
    };
    Ok(Stored::general(shape, field, layout, numbers))
}

impl Archive<'_> {
    fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(&format!("{name}.npy")).is_some()
    }

    fn open(&mut self, name: &str) -> Result<impl Read> {
        match self.zip.by_name(&format!("{name}.npy")) {
            Err(ZipError::FileNotFound) => Err(invalid!("the archive has no {name}.npy")),
            member => Ok(member?),
        }
    }

    /// Reads a member that must hold `len` values.
    fn read<T>(
        &mut self,
        name: &str,
        len: u64,
        decode: impl for<'a> FnOnce(Array<'a>) -> Result<T>,
    ) -> Result<T> {
        let (job, label) = (self.job, format!("{name}.npy"));
        let mut member = self.open(name)?;
        let header = Header::read(&mut member).map_err(|fault| fault.within(&label))?;
        if header.len() != len {
            return Err(invalid!("{label} has {} values, but {len} are needed", header.len()));
        }
        let array = decode(header.array(&label, &mut member, job)?)?;
        check_end(member, &label)?;
        Ok(array)
    }

    /// The dense array of a file from NumPy's `savez`.
    fn read_lone_array(&mut self) -> Result<Stored> {
        let is_lone = self.zip.len() == 1;
        let mut member = self.zip.by_index(0)?;
        if !is_lone || !member.name_raw().ends_with(b".npy") {
            return Err(invalid!(
                "this zip archive holds neither a matrix from scipy.sparse.save_npz nor a single \
                 NumPy array; unpack it first, or save a spreadsheet as CSV"
            ));
        }
        let stored = npy::read_dense(&mut member, self.job)?;
        check_end(member, "the array")?;
        Ok(stored)
    }

    fn format_name(&mut self) -> Result<Vec<u8>> {
        let (mut member, mut name) = (self.open("format")?, Vec::new());
        Header::read(&mut member)?;
        member.take(64).read_to_end(&mut name)?;
        // Old versions of SciPy stored four bytes for each letter.
        name.retain(|&byte| byte != 0);
        Ok(name)
    }

    /// The values, with the last index running fastest.
    fn data(&mut self, header: &Header) -> Result<Vec<f64>> {
        header.in_c_order(self.read("data", header.len(), |array| array.reals())?)
    }

    fn compressed(
        &mut self,
        (outer, inner): (usize, usize),
        nnz: u64,
    ) -> Result<(Vec<usize>, Vec<u32>)> {
        limits::check_empty_rows(outer, nnz.try_into().unwrap_or(usize::MAX))?;
        let offsets = self.read("indptr", outer as u64 + 1, |array| array.counts())?;
        check_offsets("the offsets in indptr.npy", &offsets, nnz)?;
        Ok((offsets, self.read("indices", nnz, |array| array.indices(inner))?))
    }

    fn coordinates(&mut self, shape: (usize, usize), nnz: u64) -> Result<Layout> {
        if !self.has("coords") {
            let rows = self.read("row", nnz, |array| array.indices(shape.0))?;
            let columns = self.read("col", nnz, |array| array.indices(shape.1))?;
            return Ok(Layout::Coordinates { rows, columns });
        }
        let (rows, columns) = self.read("coords", nnz.saturating_mul(2), |both| {
            let rows = Array { len: nnz, reader: &mut *both.reader, ..both }.indices(shape.0)?;
            Ok((rows, Array { len: nnz, ..both }.indices(shape.1)?))
        })?;
        Ok(Layout::Coordinates { rows, columns })
    }

    fn blocks(&mut self, shape: (usize, usize), data: &Header) -> Result<Data> {
        let (height, width) = limits::shape(data.shape[1], data.shape[2])?;
        if !shape.0.is_multiple_of(height) || !shape.1.is_multiple_of(width) {
            return Err(invalid!("blocks of {height} × {width} do not tile a matrix of {shape:?}"));
        }
        let (offsets, block_columns) =
            self.compressed((shape.0 / height, shape.1 / width), data.shape[0])?;
        let numbers = self.data(data)?;
        let nnz = data.len() as usize;
        memory::check_available("the indices of the blocks' entries", 8.0 * nnz as f64)?;
        let (mut rows, mut columns) = (Vec::with_capacity(nnz), Vec::with_capacity(nnz));
        let (height, width) = (height as u32, width as u32);
        for (i, j) in expand_offsets(&offsets)?.into_iter().zip(block_columns) {
            for row in i * height..(i + 1) * height {
                rows.extend(std::iter::repeat_n(row, width as usize));
                columns.extend(j * width..(j + 1) * width);
            }
        }
        Ok((Layout::Coordinates { rows, columns }, numbers))
    }

    /// Zeros only pad a diagonal, so they are left out, as SciPy's `tocsr` does.
    fn diagonals(&mut self, shape: (usize, usize), data: &Header, field: Field) -> Result<Data> {
        let (count, len) = limits::shape(data.shape[0], data.shape[1])?;
        let offsets = self.read("offsets", count as u64, |array| array.integers())?;
        let padded = self.data(data)?;
        memory::check_available("the diagonals' entries", 16.0 * padded.len() as f64)?;
        let (mut rows, mut columns, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for (at, value) in padded.chunks(field.parts()).enumerate() {
            let column = at % len;
            let row = (column as i64).saturating_sub(offsets[at / len]);
            let is_inside = column < shape.1 && (0..shape.0 as i64).contains(&row);
            if is_inside && value.iter().any(|&part| part != 0.0) {
                rows.push(row as u32);
                columns.push(column as u32);
                numbers.extend_from_slice(value);
            }
        }
        Ok((Layout::Coordinates { rows, columns }, numbers))
    }
}

/// Reaching the end of a member is what tests its checksum.
fn check_end(mut member: impl Read, name: &str) -> Result<()> {
    match member.read(&mut [0])? {
        0 => Ok(()),
        _ => Err(invalid!("{name} is longer than its header declares")),
    }
}

/// Writes a `csr_array`, uncompressed, with 32-bit indices if they suffice.
pub fn write<T: Scalar>(output: &mut Output, matrix: CsrRef<'_, T>) -> io::Result<()> {
    let (offsets, nnz) = (matrix.offsets(), matrix.nnz());
    let mut zip = ZipWriter::new_stream(&mut *output.writer);
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut add = |name: &str, type_code: &str, shape: &[usize], bytes: &[u8]| {
        zip.start_file(format!("{name}.npy"), options.large_file(true))?;
        let member = &mut Output { writer: &mut zip, gzip: false };
        npy::write_header(member, type_code, shape, false)?;
        // Each piece is still in the cache when its checksum is taken.
        bytes.chunks(256 << 10).try_for_each(|piece| member.write(piece))
    };
    add("format", "S3", &[], b"csr")?;
    add("_is_array", "b1", &[], &[1])?;
    add("shape", "i8", &[2], cast_slice(&[matrix.rows() as i64, matrix.cols() as i64]))?;
    if i32::try_from(nnz).is_ok() {
        let mut narrow = memory::zeroed::<i32>(offsets.len()).map_err(io::Error::other)?;
        narrow.iter_mut().zip(offsets).for_each(|(slot, &offset)| *slot = offset as i32);
        add("indptr", "i4", &[offsets.len()], cast_slice(&narrow))?;
    } else {
        // So many entries fit only where `usize` has 64 bits.
        add("indptr", "i8", &[offsets.len()], cast_slice(offsets))?;
    }
    add("indices", "i4", &[nnz], cast_slice(matrix.columns()))?;
    add("data", &npy::type_code::<T>(), &[nnz], cast_slice(matrix.values()))?;
    Ok(zip.finish().map(drop)?)
}

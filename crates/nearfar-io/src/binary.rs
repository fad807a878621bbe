//! Arrays of fixed-size numbers, which the NumPy and PETSc formats share.

use std::io::Read;

use bytemuck::Pod;
use nearfar_core::memory;

use crate::error::{Result, invalid};
use crate::input::{Job, fill};

/// What is read at once: into a buffer that stays in the cache, and straight into the result.
const BUFFERED_BYTES: usize = 256 << 10;
const DIRECT_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Signed,
    Unsigned,
    Float,
}

/// How one real number is stored. Integers take 1, 2, 4 or 8 bytes, and floats 4 or 8.
#[derive(Clone, Copy)]
pub struct Encoding {
    pub kind: Kind,
    pub size: usize,
    pub big_endian: bool,
}

/// An array that is about to be read.
pub struct Array<'a> {
    /// For messages, such as `the row lengths`.
    pub name: &'a str,
    pub reader: &'a mut dyn Read,
    pub encoding: Encoding,
    pub len: u64,
    pub job: &'a Job<'a>,
}

impl Array<'_> {
    pub fn reals(self) -> Result<Vec<f64>> {
        let Encoding { kind, size, .. } = self.encoding;
        match kind {
            Kind::Float if size == 4 => {
                self.decode(false, |bits| f32::from_bits(bits as u32).into())
            }
            Kind::Float => self.decode(true, f64::from_bits),
            Kind::Signed => self.decode(false, |bits| bits as i64 as f64),
            Kind::Unsigned => self.decode(false, |bits| bits as f64),
        }
    }

    pub fn integers(self) -> Result<Vec<i64>> {
        self.check_integral()?;
        self.decode(true, |bits| bits as i64)
    }

    /// Counts or offsets, which must not be negative.
    pub fn counts(self) -> Result<Vec<usize>> {
        let name = self.name;
        let integers = self.integers()?.into_iter().enumerate();
        let count = |(at, value): (usize, i64)| {
            usize::try_from(value).map_err(|_| invalid!("{name}: number {at} is {value}"))
        };
        integers.map(count).collect()
    }

    /// Indices that count from 0 and must be below `limit`, which fits in 31 bits.
    pub fn indices(self, limit: usize) -> Result<Vec<u32>> {
        self.check_integral()?;
        let name = self.name;
        // A negative index is past the limit, whether or not it keeps its bits.
        let indices = self.decode(true, |bits| bits.min(u32::MAX.into()) as u32)?;
        match indices.iter().position(|&index| index as usize >= limit) {
            Some(at) => Err(invalid!(
                "{name}: number {at} (counting from 0) is out of range; it must be at least 0 and \
                 below {limit}"
            )),
            None => Ok(indices),
        }
    }

    fn check_integral(&self) -> Result<()> {
        match self.encoding.kind {
            Kind::Float => Err(invalid!("{} must be integers", self.name)),
            _ => Ok(()),
        }
    }

    /// Reads every number, widens it to 64 bits, and applies `convert` to those. If that `keeps_bits`
    /// of a number as wide as `T`, such numbers are taken as they are.
    fn decode<T: Pod>(self, keeps_bits: bool, convert: impl Fn(u64) -> T) -> Result<Vec<T>> {
        let Self { name, reader, encoding, len, job } = self;
        job.check_room(name, len, encoding.size)?;
        memory::check_available(&format!("reading {name}"), len as f64 * size_of::<T>() as f64)?;
        let mut array = memory::zeroed(usize::try_from(len).unwrap_or(usize::MAX))?;
        let is_native = encoding.big_endian == cfg!(target_endian = "big");
        let is_direct = keeps_bits && is_native && encoding.size == size_of::<T>();
        let per_chunk = if is_direct { DIRECT_BYTES } else { BUFFERED_BYTES } / encoding.size;
        let mut buffer = Vec::new();
        for (index, chunk) in array.chunks_mut(per_chunk).enumerate() {
            let bytes = if is_direct {
                bytemuck::cast_slice_mut(chunk)
            } else {
                buffer.resize(chunk.len() * encoding.size, 0);
                &mut buffer[..]
            };
            let filled = fill(reader, bytes)?;
            if filled < bytes.len() {
                let found = index * per_chunk + filled / encoding.size;
                return Err(invalid!(
                    "{name}: {len} numbers are declared, but only {found} follow"
                ));
            }
            match encoding.size {
                _ if is_direct => {}
                1 => widen::<1, T>(&buffer, encoding, chunk, &convert),
                2 => widen::<2, T>(&buffer, encoding, chunk, &convert),
                4 => widen::<4, T>(&buffer, encoding, chunk, &convert),
                _ => widen::<8, T>(&buffer, encoding, chunk, &convert),
            }
            job.report()?;
        }
        Ok(array)
    }
}

fn widen<const SIZE: usize, T>(
    bytes: &[u8],
    encoding: Encoding,
    output: &mut [T],
    convert: impl Fn(u64) -> T,
) {
    let spare_bits = 64 - 8 * SIZE;
    for (slot, number) in output.iter_mut().zip(bytes.as_chunks::<SIZE>().0) {
        let mut padded = [0; 8];
        padded[..SIZE].copy_from_slice(number);
        let at_top = match encoding.big_endian {
            true => u64::from_be_bytes(padded),
            false => u64::from_le_bytes(padded) << spare_bits,
        };
        *slot = convert(match encoding.kind {
            Kind::Signed => (at_top as i64 >> spare_bits) as u64,
            _ => at_top >> spare_bits,
        });
    }
}

/// Checks that offsets rise from 0 to `entries`.
pub fn check_offsets(name: &str, offsets: &[usize], entries: u64) -> Result<()> {
    let (first, last) = (offsets[0], offsets[offsets.len() - 1]);
    if !offsets.is_sorted() {
        return Err(invalid!("{name} must not fall"));
    }
    if (first, last as u64) != (0, entries) {
        return Err(invalid!("{name} cover entries {first} to {last}, but there are {entries}"));
    }
    Ok(())
}

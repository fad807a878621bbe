//! A matrix in the caller's arrays.

use std::ffi::{c_int, c_void};

use bytemuck::Pod;
use nearfar::{Csr, CsrRef, Error, MAX_DIMENSION, Scalar, Threads};
use nearfar_core::memory::{self, copied};

use crate::pointers::{input, size};
use crate::status::{Result, invalid};

/// Compressed rows: `row_indices` holds `rows` + 1 offsets.
pub const NEARFAR_CSR: c_int = 0;
/// Compressed columns: `column_indices` holds `columns` + 1 offsets.
pub const NEARFAR_CSC: c_int = 1;
/// A row and a column for each entry.
pub const NEARFAR_COO: c_int = 2;

/// A sparse matrix in your arrays, which are never changed or kept. Entries may come in any order,
/// and repeated ones are summed. A symmetric matrix needs both of its triangles.
#[repr(C)]
pub struct Entries {
    /// `NEARFAR_CSR`, `NEARFAR_CSC` or `NEARFAR_COO`.
    pub layout: c_int,
    /// The type of the values, such as `NEARFAR_F64`. Vectors have the same.
    pub number: c_int,
    /// The size of an index and of an offset: 4 or 8.
    pub index_bytes: c_int,
    /// What indices and offsets count from: 0 or 1.
    pub index_base: c_int,
    /// The number of rows.
    pub rows: i64,
    /// The number of columns.
    pub columns: i64,
    /// The number of entries.
    pub count: i64,
    /// The row of each entry, or the offsets of compressed rows.
    pub row_indices: *const c_void,
    /// The column of each entry, or the offsets of compressed columns.
    pub column_indices: *const c_void,
    /// The value of each entry.
    pub values: *const c_void,
}

impl Entries {
    /// Checks the arrays and lends them as CSR. Sorted CSR with 32-bit indices from 0 is not copied.
    pub unsafe fn with_csr<T: Scalar, R>(
        &self,
        threads: Threads,
        work: impl FnOnce(CsrRef<'_, T>) -> nearfar::Result<R>,
    ) -> Result<R> {
        let (shape, count) = (
            (size("rows", self.rows)?, size("columns", self.columns)?),
            size("count", self.count)?,
        );
        self.check(shape)?;
        // SAFETY: the caller promises that the arrays are as this struct describes them.
        let copy = unsafe {
            let values = input::<T>("values", self.values, count)?;
            let rows =
                Axis { of: self, name: "row_indices", array: self.row_indices, len: shape.0 };
            let columns =
                Axis { of: self, name: "column_indices", array: self.column_indices, len: shape.1 };
            let (major, minor) =
                if self.layout == NEARFAR_CSC { (columns, rows) } else { (rows, columns) };
            if self.layout == NEARFAR_COO {
                let (rows, columns) =
                    (major.indices(count, threads)?, minor.indices(count, threads)?);
                Csr::from_triplet_parts(shape, rows, columns, copied(values)?, threads)?
            } else {
                let offsets = major.offsets(count, threads)?;
                if (self.layout, self.index_bytes, self.index_base) == (NEARFAR_CSR, 4, 0) {
                    // If this finds a fault, the copy names it in the caller's terms.
                    let columns = input(minor.name, minor.array, count)?;
                    if let Ok(Some(a)) = CsrRef::try_new(shape, &offsets, columns, values, threads)
                    {
                        return Ok(work(a)?);
                    }
                }
                let indices = minor.indices(count, threads)?;
                Csr::from_parts((major.len, minor.len), offsets, indices, copied(values)?, threads)?
            }
        };
        let copy = if self.layout == NEARFAR_CSC { copy.view().transpose(threads)? } else { copy };
        Ok(work(copy.view())?)
    }

    /// Refuses new values for a handle of another number type.
    pub fn check_number(&self, number: c_int) -> Result {
        match self.number {
            new if new == number => Ok(()),
            new => {
                Err(invalid(format!("the entries' number is {new}, but the handle's is {number}")))
            }
        }
    }

    fn check(&self, (rows, columns): (usize, usize)) -> Result {
        let Self { layout, index_bytes, index_base, .. } = *self;
        if rows.max(columns) > MAX_DIMENSION {
            let message = format!(
                "the matrix is {rows} × {columns}, but the limit is {MAX_DIMENSION} rows or columns"
            );
            return Err(Error::TooLarge(message).into());
        }
        Err(invalid(match (layout, index_bytes, index_base) {
            (NEARFAR_CSR..=NEARFAR_COO, 4 | 8, 0 | 1) => return Ok(()),
            (_, 4 | 8, 0 | 1) => {
                format!(
                    "unknown layout {layout}; choose from NEARFAR_CSR, NEARFAR_CSC, NEARFAR_COO"
                )
            }
            (_, 4 | 8, _) => format!("index_base must be 0 or 1, not {index_base}"),
            _ => format!("index_bytes must be 4 or 8, not {index_bytes}"),
        }))
    }
}

/// The `len` rows or columns, and the array for them.
struct Axis<'a> {
    of: &'a Entries,
    name: &'static str,
    array: *const c_void,
    len: usize,
}

impl Axis<'_> {
    unsafe fn indices(&self, count: usize, threads: Threads) -> Result<Vec<u32>> {
        // SAFETY: the caller's promise.
        unsafe { self.rebased(count, self.len, |index| index as u32, threads) }
    }

    unsafe fn offsets(&self, count: usize, threads: Threads) -> Result<Vec<usize>> {
        // SAFETY: the caller's promise.
        let offsets = unsafe { self.rebased(self.len + 1, count + 1, |at| at as usize, threads) }?;
        let (name, base) = (self.name, self.of.index_base as usize);
        if (offsets[0], offsets[self.len]) == (0, count) {
            return Ok(offsets);
        }
        let [first, last, end] = [offsets[0], offsets[self.len], count].map(|at| at + base);
        Err(invalid(format!(
            "the offsets in {name} run from {first} to {last}, but with index_base {base} and \
             count {count} they must run from {base} to {end}"
        )))
    }

    /// The array's `count` integers less the base. Each must then be below `limit`.
    unsafe fn rebased<O: Pod + Send>(
        &self,
        count: usize,
        limit: usize,
        narrow: impl Fn(u64) -> O + Sync,
        threads: Threads,
    ) -> Result<Vec<O>> {
        // SAFETY: the caller promises so many integers of this width.
        unsafe {
            match self.of.index_bytes {
                4 => self.convert(
                    input::<i32>(self.name, self.array, count)?,
                    limit,
                    narrow,
                    threads,
                ),
                _ => self.convert(
                    input::<i64>(self.name, self.array, count)?,
                    limit,
                    narrow,
                    threads,
                ),
            }
        }
    }

    fn convert<I: Copy + Into<i64> + Sync, O: Pod + Send>(
        &self,
        given: &[I],
        limit: usize,
        narrow: impl Fn(u64) -> O + Sync,
        threads: Threads,
    ) -> Result<Vec<O>> {
        const CHUNK: usize = 1 << 16;
        let base = i64::from(self.of.index_base);
        // One below the base wraps round to a huge one.
        let rebase = |&index: &I| index.into().wrapping_sub(base) as u64;
        let mut result = memory::zeroed(given.len())?;
        let largest =
            threads.map(result.chunks_mut(CHUNK).zip(given.chunks(CHUNK)), |(to, from)| {
                to.iter_mut().zip(from).for_each(|(slot, index)| *slot = narrow(rebase(index)));
                from.iter().map(rebase).fold(0, u64::max)
            });
        if largest.iter().all(|&index| index < limit as u64) {
            return Ok(result);
        }
        let at = given.iter().take_while(|index| rebase(index) < limit as u64).count();
        let place = if base == 0 { format!("[{at}]") } else { format!("({})", at + 1) };
        Err(invalid(format!(
            "{}{place} is {}, but must be from {base} to {}",
            self.name,
            given[at].into(),
            limit as i64 - 1 + base
        )))
    }
}

//! The limits that keep a small file from claiming much memory or time. `docs/files.md` lists them.

use nearfar_sparse::MAX_DIMENSION;

use crate::Cause;
use crate::error::Result;

/// The longest line of a text file, and the most bytes of comments and blank lines.
pub const MAX_IDLE_TEXT: u64 = 64 << 20;
/// The bytes of text that each number may bring, besides [`MAX_IDLE_TEXT`].
const TEXT_PER_NUMBER: u64 = 256;

/// Compressed data may unpack to this many bytes, plus [`MAX_INFLATION`] times its own size.
/// The allowance is for constant vectors, which shrink a thousandfold; real matrices shrink by
/// less than 50.
const INFLATION_ALLOWANCE: u64 = 512 << 20;
const MAX_INFLATION: u64 = 100;

/// Rows of a matrix cost memory even when empty. It may have this many, plus [`SLOTS_PER_ENTRY`]
/// for each entry.
const MAX_EMPTY_ROWS: u64 = 20_000_000;
/// The same for the zeros that a sparse file of vectors leaves out. It is higher because one point
/// source in a large system is ordinary, and untouched zeros cost nothing.
const MAX_IMPLIED_ZEROS: u64 = 250_000_000;
const SLOTS_PER_ENTRY: u64 = 100;

pub fn too_large<T>(message: String) -> Result<T> {
    Err(Cause::TooLarge(message).into())
}

/// Checks a declared shape, so that every index fits in 32 bits.
pub fn shape(rows: u64, cols: u64) -> Result<(usize, usize)> {
    if rows.max(cols) > MAX_DIMENSION as u64 {
        return too_large(format!(
            "the size is {rows} × {cols}, but the limit is {MAX_DIMENSION} rows or columns"
        ));
    }
    Ok((rows as usize, cols as usize))
}

/// The most bytes that `packed` bytes of compressed data may unpack to.
pub fn most_unpacked(packed: u64) -> u64 {
    // The deflate format itself cannot do better.
    const BEST_RATIO: u64 = 1032;
    let allowed = packed.saturating_mul(MAX_INFLATION).saturating_add(INFLATION_ALLOWANCE);
    allowed.min(packed.saturating_mul(BEST_RATIO))
}

pub fn inflation_message() -> String {
    format!(
        "the data unpacks to more than the limit of {} MiB plus {MAX_INFLATION} times its packed \
         size; store it uncompressed",
        INFLATION_ALLOWANCE >> 20
    )
}

/// Refuses `bytes` of text that held only `numbers` numbers.
pub fn check_idle_text(bytes: u64, numbers: usize) -> Result<()> {
    if bytes > MAX_IDLE_TEXT + TEXT_PER_NUMBER * numbers as u64 {
        let limit = MAX_IDLE_TEXT >> 20;
        return too_large(format!("comments and blank space pass the limit of {limit} MiB"));
    }
    Ok(())
}

pub fn check_empty_rows(rows: usize, entries: usize) -> Result<()> {
    check_slots("rows", rows as u64, entries, MAX_EMPTY_ROWS)
}

/// An array with no rows or no columns has no values, however large its other size.
pub fn check_empty_vectors((rows, cols): (usize, usize)) -> Result<()> {
    let empty = if rows.min(cols) == 0 { rows.max(cols) } else { 0 };
    check_slots("rows or columns", empty as u64, 0, MAX_EMPTY_ROWS)
}

pub fn check_implied_zeros((rows, cols): (usize, usize), entries: usize) -> Result<()> {
    check_slots("values as dense vectors", rows as u64 * cols as u64, entries, MAX_IMPLIED_ZEROS)
}

/// An element of a pattern file makes the square of its variables in entries, from no more text.
pub fn check_element_pattern(positions: u64, variables: usize) -> Result<()> {
    check_slots("positions in its elements", positions, variables, MAX_EMPTY_ROWS)
}

fn check_slots(what: &str, slots: u64, entries: usize, allowance: u64) -> Result<()> {
    if slots.saturating_sub(allowance) > SLOTS_PER_ENTRY.saturating_mul(entries as u64) {
        return too_large(format!(
            "the file declares {slots} {what} but only {entries} entries; the limit is \
             {allowance}, plus {SLOTS_PER_ENTRY} for each entry"
        ));
    }
    Ok(())
}

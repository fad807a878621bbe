//! Parses one block of lines that all hold the same kind of record.
//!
//! A quick parser takes lines of plain numbers between blanks. It hands every other line to a
//! careful one, which knows the other spellings and words the errors.

use super::fields::{self, fields};
use super::lines::split_line;
use crate::error::{Fault, Result, invalid, quoted};

/// What each line holds.
#[derive(Clone, Copy)]
pub struct Record {
    /// The shape of the matrix, if a line starts with a row and a column.
    pub positions: Option<(usize, usize)>,
    /// The number of fields after those.
    pub values: usize,
    /// Whether each of these is a whole complex number, such as `1+2j`.
    pub complex_fields: bool,
    /// A bit for each of those that may hold anything, and counts as 0 if it is not a plain number.
    pub unused: u64,
    /// The part of the file that settled this, for messages.
    pub source: &'static str,
}

/// Records as columns. Rows and columns count from 0.
#[derive(Default)]
pub struct Records {
    pub count: usize,
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    pub numbers: Vec<f64>,
}

/// How parsing a block ended.
#[derive(Default)]
pub struct Outcome {
    /// The lines taken, including one with a fault.
    pub lines: u64,
    pub fault: Option<Fault>,
    /// Whether the last of them had no line break.
    pub unterminated: bool,
}

impl Record {
    /// The real numbers in a record, not counting its row and column.
    pub fn numbers(self) -> usize {
        self.values << usize::from(self.complex_fields)
    }

    pub fn fields(self) -> usize {
        self.values + if self.positions.is_some() { 2 } else { 0 }
    }

    /// Replaces `records` with those of `text`, stopping after `most`.
    pub fn parse_block(self, mut text: &[u8], most: usize, records: &mut Records) -> Outcome {
        let mut outcome = Outcome::default();
        records.count = 0;
        records.rows.clear();
        records.columns.clear();
        records.numbers.clear();
        while !text.is_empty() && records.count < most && outcome.fault.is_none() {
            outcome.lines += 1;
            if let Some(rest) = self.parse_quickly(text, records) {
                text = rest;
                continue;
            }
            records.numbers.truncate(records.count * self.numbers());
            let (line, rest) = split_line(text);
            outcome.unterminated = line.len() == text.len();
            outcome.fault = self.parse_carefully(line, records).err();
            text = rest;
        }
        outcome
    }

    /// Takes one plain line and returns the text after it. It may leave stray numbers otherwise.
    #[inline(always)]
    fn parse_quickly<'a>(self, mut text: &'a [u8], records: &mut Records) -> Option<&'a [u8]> {
        if self.complex_fields {
            return None;
        }
        let mut position = None;
        if let Some((rows, cols)) = self.positions {
            position = Some((take_index(&mut text, rows)?, take_index(&mut text, cols)?));
        }
        for _ in 0..self.values {
            records.numbers.push(take_real(&mut text)?);
        }
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = skip_blanks(text) else {
            return None;
        };
        if let Some((row, column)) = position {
            records.rows.push(row);
            records.columns.push(column);
        }
        records.count += 1;
        Some(rest)
    }

    fn parse_carefully(self, line: &[u8], records: &mut Records) -> Result<()> {
        if fields::is_idle(line) {
            return Ok(());
        }
        let mut fields = fields(line);
        let (found, expected) = (fields.clone().count(), self.fields());
        if found != expected {
            // Good numbers with points between commas need no advice about commas.
            let is_plain = line.contains(&b'.') && fields.all(|field| fields::real(field).is_ok());
            let advice = if is_plain { "" } else { fields::advice(line) };
            let (source, line) = (self.source, quoted(line));
            let plural = if expected == 1 { "" } else { "s" };
            return Err(invalid!(
                "{source} calls for {expected} field{plural}, but {line} has {found}{advice}"
            ));
        }
        if self.unused & 1 == 1 && fields.clone().next().is_some_and(is_summary_label) {
            return Err(invalid!(
                "{} looks like a summary of the rows; remove it, or start it with \"# \"",
                quoted(line)
            ));
        }
        if let Some((rows, cols)) = self.positions {
            let mut next = || fields.next().unwrap_or_default();
            records.rows.push(fields::index(next(), "row", rows)?);
            records.columns.push(fields::index(next(), "column", cols)?);
        }
        for field in fields::or_zero(fields, self.unused) {
            match self.complex_fields {
                true => records.numbers.extend(fields::complex(field)?),
                false => records.numbers.push(fields::real(field)?),
            }
        }
        records.count += 1;
        Ok(())
    }
}

fn is_summary_label(field: &[u8]) -> bool {
    const LABELS: [&[u8]; 6] = [b"total", b"totals", b"grand total", b"sum", b"mean", b"average"];
    let label = field.strip_suffix(b":").unwrap_or(field);
    LABELS.iter().any(|known| label.eq_ignore_ascii_case(known))
}

#[inline(always)]
fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text
}

/// Passes over a field of `len` bytes, if it really ends there.
#[inline(always)]
fn end_field<'a>(text: &mut &'a [u8], field: &'a [u8], len: usize) -> Option<()> {
    *text = field.get(len..)?;
    (*text.first()? <= b' ').then_some(())
}

#[inline(always)]
fn take_real(text: &mut &[u8]) -> Option<f64> {
    let field = skip_blanks(text);
    let (value, len) = fast_float2::parse_partial::<f64, _>(field).ok()?;
    end_field(text, field, len)?;
    value.is_finite().then_some(value)
}

#[inline(always)]
fn take_index(text: &mut &[u8], limit: usize) -> Option<u32> {
    const MAX_DIGITS: usize = 10;
    let field = skip_blanks(text);
    let (mut value, mut len) = leading_digits(*field.first_chunk()?)?;
    while (8..MAX_DIGITS).contains(&len)
        && let Some(digit @ b'0'..=b'9') = field.get(len)
    {
        value = 10 * value + u64::from(digit - b'0');
        len += 1;
    }
    end_field(text, field, len)?;
    let index = value.wrapping_sub(1);
    (index < limit as u64).then_some(index as u32)
}

/// The value and the number of the digits that start eight bytes, found in one register, since a
/// loop would mispredict whenever the length changes.
#[inline(always)]
fn leading_digits(bytes: [u8; 8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let above_nine = (digits | digits.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    let len = above_nine.trailing_zeros() / 8;
    // Shifting drops what follows the digits and gives them leading zeros. Then neighbours merge.
    let digits = digits.checked_shl(64 - 8 * len)?;
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some(((fours & 0xffff) * 10_000 + (fours >> 32), len as usize))
}

//! Parses one block of lines that all hold the same kind of record.
//!
//! A quick parser takes lines of plain numbers. It hands every other line to a
//! careful one, which knows the other spellings and words the errors.

use super::fields::{self, fields};
use super::lines::split_line;
use super::selection::Selection;
use crate::error::{Fault, Result, invalid, quoted};

/// What each line holds.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The shape of the matrix, if a line starts with a row and a column.
    pub positions: Option<(usize, usize)>,
    /// The number of fields that are read after those.
    pub values: usize,
    /// Whether each of these is a whole complex number, such as `1+2j`.
    pub complex_fields: bool,
    /// What the quick parser expects between the fields of a table, unless it is blanks.
    pub separator: Option<u8>,
    /// Which of a table's columns the values are, unless they are all.
    pub selection: Option<&'a Selection>,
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

impl Record<'_> {
    /// The real numbers in a record, not counting its row and column.
    pub fn numbers(self) -> usize {
        self.values << usize::from(self.complex_fields)
    }

    pub fn fields(self) -> usize {
        self.values + if self.positions.is_some() { 2 } else { 0 }
    }

    /// Replaces `records` with those of `text`, stopping after `most`.
    pub fn parse_block(self, mut text: &[u8], most: usize, records: &mut Records) -> Outcome {
        let (mut outcome, mut row) = (Outcome::default(), Vec::new());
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
            outcome.fault = self.parse_carefully(line, &mut row, records).err();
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
        if self.separator.is_none() && self.selection.is_none() {
            for _ in 0..self.values {
                records.numbers.push(take_real(&mut text, b' ')?);
            }
        } else {
            text = self.take_row(text, &mut records.numbers)?;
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

    /// Takes the numbers of a table's line, and keeps those that are wanted.
    fn take_row<'a>(self, mut text: &'a [u8], numbers: &mut Vec<f64>) -> Option<&'a [u8]> {
        let (start, width) = (numbers.len(), self.selection.map_or(self.values, |it| it.width));
        for column in 0..width {
            if let (Some(separator), 1..) = (self.separator, column) {
                text = text.strip_prefix(&[separator])?;
            }
            numbers.push(take_real(&mut text, self.separator.unwrap_or(b' '))?);
        }
        if let Some(selection) = self.selection {
            for column in &selection.wanted.columns {
                numbers.push(numbers[start + column]);
            }
            numbers.drain(start..start + width);
        }
        Some(text)
    }

    /// `row` is room for the line's fields.
    fn parse_carefully<'a>(
        self,
        line: &'a [u8],
        row: &mut Vec<&'a [u8]>,
        records: &mut Records,
    ) -> Result<()> {
        if fields::is_idle(line) {
            return Ok(());
        }
        let mut push = |field| -> Result<()> {
            match self.complex_fields {
                true => records.numbers.extend(fields::complex(field)?),
                false => records.numbers.push(fields::real(field)?),
            }
            Ok(())
        };
        if let Some(selection) = self.selection {
            if !selection.split(line, row) {
                return Err(wrong_count("the header", selection.width, line, row.len()));
            }
            check_not_a_summary(line, row)?;
            selection.pick(row).try_for_each(push)?;
        } else {
            let mut fields = fields(line);
            let found = fields.clone().count();
            if found != self.fields() {
                return Err(wrong_count(self.source, self.fields(), line, found));
            }
            if let Some((rows, cols)) = self.positions {
                let mut next = || fields.next().unwrap_or_default();
                records.rows.push(fields::index(next(), "row", rows)?);
                records.columns.push(fields::index(next(), "column", cols)?);
            }
            fields.try_for_each(&mut push)?;
        }
        records.count += 1;
        Ok(())
    }
}

fn wrong_count(source: &str, expected: usize, line: &[u8], found: usize) -> Fault {
    // Good numbers with points between commas need no advice about commas.
    let is_plain = line.contains(&b'.') && fields(line).all(|field| fields::real(field).is_ok());
    let advice = if is_plain { "" } else { fields::advice(line) };
    let (line, plural) = (quoted(line), if expected == 1 { "" } else { "s" });
    invalid!("{source} calls for {expected} field{plural}, but {line} has {found}{advice}")
}

fn check_not_a_summary(line: &[u8], row: &[&[u8]]) -> Result<()> {
    const LABELS: [&[u8]; 6] = [b"total", b"totals", b"grand total", b"sum", b"mean", b"average"];
    let first = row.iter().copied().find(|cell| !cell.is_empty()).unwrap_or_default();
    let label = first.strip_suffix(b":").unwrap_or(first);
    if LABELS.iter().any(|known| label.eq_ignore_ascii_case(known)) {
        return Err(invalid!(
            "{} looks like a summary of the rows; remove it, or start it with \"# \"",
            quoted(line)
        ));
    }
    Ok(())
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
fn end_field<'a>(text: &mut &'a [u8], field: &'a [u8], len: usize, separator: u8) -> Option<()> {
    *text = field.get(len..)?;
    text.first().filter(|&&next| next <= b' ' || next == separator).map(drop)
}

#[inline(always)]
fn take_real(text: &mut &[u8], separator: u8) -> Option<f64> {
    let field = skip_blanks(text);
    let (value, len) = fast_float2::parse_partial::<f64, _>(field).ok()?;
    end_field(text, field, len, separator)?;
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
    end_field(text, field, len, b' ')?;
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

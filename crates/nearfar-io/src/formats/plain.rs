//! Vectors as columns of text, under an optional title and header.

use std::io;

use nearfar_core::Scalar;

use crate::error::{Result, invalid, quoted};
use crate::input::Job;
use crate::output::{Output, push_real};
use crate::stored::{Layout, Stored};
use crate::text::fields::{self, fields, is_idle};
use crate::text::lines::{Lines, lines_of};
use crate::text::records::Record;
use crate::text::table;
use crate::{Dense, Field, limits};

/// More lines of words than this are not a title: the file is something else.
const MAX_HEADINGS: usize = 100;

pub fn read(lines: Lines, job: &Job) -> Result<Stored> {
    let (_, mut table) = read_with_header(lines, job, |_| None)?;
    // As in NumPy's `loadtxt`, a single row is one vector.
    if let (1, cols) = table.shape {
        table.shape = (cols, 1);
    }
    Ok(table)
}

/// The header and the numbers. If a line names the columns that the caller needs, `unused_by` gives
/// a bit for each other one, which may then hold text. That line is the header, even above units or
/// a rule; without one, the last line of words is.
pub fn read_with_header(
    mut lines: Lines,
    job: &Job,
    unused_by: fn(&[u8]) -> Option<u64>,
) -> Result<(Vec<u8>, Stored)> {
    let Headings { names, unused, last, last_line } = take_headings(&mut lines, unused_by)?;
    let first = lines.peek()?.filter(|line| starts_with_number(line, unused));
    let first = first.ok_or_else(|| invalid!("no line near the top starts with a number"))?;
    let cols = fields(first).count();
    check_not_a_row(&last, cols).map_err(|fault| fault.on_line(last_line))?;
    let (header, unused) = if fields(&names).count() == cols { (names, unused) } else { (last, 0) };
    // People who type a complex vector write its real entries plainly, the first included.
    let rows_near_top = |head| lines_of(head).filter(|line| !is_idle(line));
    let has_complex = |line: &[u8]| fields::or_zero(fields(line), unused).any(fields::is_complex);
    let is_complex = has_complex(first) || rows_near_top(lines.head()?).any(has_complex);
    check_row_labels(&header, cols).map_err(|fault| fault.on_line(last_line))?;
    if cols == 2 && !(fields(&header).count() == 2 && header.contains(&b',')) {
        check_decimal_commas(lines.head()?).map_err(|fault| fault.on_line(lines.number + 1))?;
    }

    let record = Record {
        positions: None,
        values: cols,
        complex_fields: is_complex,
        unused,
        source: "the first row",
    };
    if let Some(stretch) = &job.stretch {
        lines = stretch.of_lines(&lines)?;
    }
    let table = table::read(&mut lines, record, None, job)?;
    let shape = limits::shape(table.count as u64, cols as u64)?;
    let field = if is_complex { Field::Complex } else { Field::Real };
    Ok((header, Stored::general(shape, field, Layout::ByRows, table.numbers)))
}

/// Turns "x (nm)" into "x(nm)", which is one name also where tabs or blanks separate them.
fn with_units_joined(line: &[u8]) -> Vec<u8> {
    let is_before_unit = |at: usize| match line[at..] {
        [b' ', b'(' | b'[', first, ..] => first.is_ascii_alphabetic() || !first.is_ascii(),
        _ => false,
    };
    (0..line.len()).filter(|&at| !is_before_unit(at)).map(|at| line[at]).collect()
}

/// The lines of words above the numbers.
#[derive(Default)]
struct Headings {
    /// The last line that names the needed columns, and a bit for each other column.
    names: Vec<u8>,
    unused: u64,
    last: Vec<u8>,
    last_line: u64,
}

fn take_headings(lines: &mut Lines, unused_by: fn(&[u8]) -> Option<u64>) -> Result<Headings> {
    let mut found = Headings::default();
    for _ in 0..MAX_HEADINGS {
        match lines.skip_while(is_idle)? {
            Some(line) if !starts_with_number(line, found.unused) => {
                found.last = with_units_joined(line)
            }
            _ => break,
        }
        if let Some(unused) = unused_by(&found.last) {
            (found.names, found.unused) = (found.last.clone(), unused);
        }
        lines.take()?;
        found.last_line = lines.number;
        limits::check_idle_text(lines.bytes, 0)?;
    }
    Ok(found)
}

/// Whether the first field is a number, or else the first that is in use.
fn starts_with_number(line: &[u8], unused: u64) -> bool {
    let is_number = |at: u32| fields(line).nth(at as usize).is_some_and(is_meant_as_number);
    is_number(0) || is_number(unused.trailing_ones())
}

/// Mistyped numbers count too, so that they give errors and are not passed over as words.
fn is_meant_as_number(field: &[u8]) -> bool {
    let first = String::from_utf8_lossy(field).chars().find(|letter| letter.is_alphanumeric());
    first.is_some_and(char::is_numeric) || fields::complex(field).is_ok()
}

/// Refuses a header that may be a damaged first row.
fn check_not_a_row(header: &[u8], cols: usize) -> Result<()> {
    const MISSING: [&[u8]; 8] = [b"", b"-", b"?", b"na", b"n/a", b"null", b"none", b"missing"];
    let names = fields(header).count();
    let is_value = |name: &[u8]| {
        let is_missing =
            name.starts_with(b"#") || MISSING.iter().any(|word| name.eq_ignore_ascii_case(word));
        is_meant_as_number(name) && (names == cols || name.contains(&b'.'))
            || is_missing && names == cols
    };
    if fields(header).any(is_value) {
        return Err(invalid!(
            "{} could be a header or a row with a bad value; correct it, or start it with \"# \"",
            quoted(header)
        ));
    }
    Ok(())
}

fn check_row_labels(header: &[u8], cols: usize) -> Result<()> {
    if fields(header).count() + 1 == cols && matches!(header, [b',' | b';' | b'\t', ..]) {
        return Err(invalid!(
            "the first column has no name, so it looks like row labels; save the values alone"
        ));
    }
    Ok(())
}

/// Refuses two columns that are just as likely one column with decimal commas.
fn check_decimal_commas(head: &[u8]) -> Result<()> {
    let could_be_one = |line: &[u8]| match line.iter().position(|&byte| byte == b',') {
        Some(at) => {
            let with_point = [&line[..at], b".", &line[at + 1..]].concat();
            fields::real(with_point.trim_ascii()).is_ok()
        }
        None => true,
    };
    let mut rows = lines_of(head).filter(|line| !is_idle(line));
    let first = rows.next().unwrap_or_default();
    if first.contains(&b',') && could_be_one(first) && rows.all(could_be_one) {
        return Err(invalid!(
            "{} could be two numbers or one with a decimal comma; write decimal points, or \
             separate the columns with blanks",
            quoted(first)
        ));
    }
    Ok(())
}

/// Writes a line for each row. Complex values look like `1.5-2j`, as NumPy reads them.
pub fn write<T: Scalar>(output: &mut Output, vectors: &Dense<T>, separator: u8) -> io::Result<()> {
    // Without this an empty table would not be a gzip file at all.
    output.write(b"")?;
    output.write_items(vectors.rows, vectors.cols, &|rows, text| {
        for row in rows {
            for column in 0..vectors.cols {
                let value = vectors.column(column)[row].to_complex();
                push_real(text, value.re);
                if T::IS_COMPLEX {
                    text.push(if value.im.is_sign_negative() { b'-' } else { b'+' });
                    push_real(text, value.im.abs());
                    text.push(b'j');
                }
                text.push(if column + 1 < vectors.cols { separator } else { b'\n' });
            }
        }
    })
}

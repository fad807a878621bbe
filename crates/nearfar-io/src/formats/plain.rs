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

pub fn read(mut lines: Lines, job: &Job) -> Result<Stored> {
    let (mut headings, mut header) = (0, Vec::new());
    let first = lines.skip_while(|line| {
        is_idle(line) || {
            let skip = headings < MAX_HEADINGS && is_heading(line);
            if skip {
                (headings, header) = (headings + 1, line.to_vec());
            }
            skip
        }
    })?;
    let first = first.ok_or_else(|| invalid!("no line of the file starts with a number"))?;
    let (cols, is_complex) = (fields(first).count(), fields(first).any(fields::is_complex));
    check_unambiguous(&header, cols, lines.head()?)
        .map_err(|fault| fault.on_line(lines.number + 1))?;

    let record = Record { positions: None, values: cols, complex_fields: is_complex };
    let table = table::read(&mut lines, record, None, job)?;
    let (rows, cols) = limits::shape(table.count as u64, cols as u64)?;
    // As in NumPy's `loadtxt`, a single row is one vector.
    let shape = if rows == 1 { (cols, 1) } else { (rows, cols) };
    let field = if is_complex { Field::Complex } else { Field::Real };
    Ok(Stored::general(shape, field, Layout::ByRows, table.numbers))
}

/// Whether a line is words. A mistyped or missing first value is not, or it would vanish.
fn is_heading(line: &[u8]) -> bool {
    let first = fields(line).next().unwrap_or_default();
    let missing: [&[u8]; 8] = [b"", b"-", b"?", b"na", b"n/a", b"null", b"none", b"missing"];
    let sign_or_symbol = |byte: &&u8| !byte.is_ascii_alphanumeric() || **byte == b'.';
    let starts_with_digit =
        first.iter().find(|byte| !sign_or_symbol(byte)).is_some_and(u8::is_ascii_digit);
    let is_missing =
        first.starts_with(b"#") || missing.iter().any(|word| first.eq_ignore_ascii_case(word));
    !(starts_with_digit || is_missing || fields::complex(first).is_ok())
}

/// Refuses tables that have a second, equally likely reading.
fn check_unambiguous(header: &[u8], cols: usize, head: &[u8]) -> Result<()> {
    let names = fields(header).count();
    if names + 1 == cols && (header.starts_with(b",") || header.starts_with(b";")) {
        return Err(invalid!(
            "the first column has no name, so it looks like row labels; save the values alone"
        ));
    }
    let could_be_decimal = |line: &[u8]| match line.iter().position(|&byte| byte == b',') {
        Some(at @ 1..) => {
            let is_whole =
                line[..at].iter().all(|byte| byte.is_ascii_digit() || b" +-".contains(byte));
            is_whole && !line.contains(&b'.') && line.get(at + 1).is_some_and(u8::is_ascii_digit)
        }
        _ => true,
    };
    let mut rows = lines_of(head).filter(|line| !is_idle(line));
    let first = rows.next().unwrap_or_default();
    let is_named_pair = names == 2 && header.contains(&b',');
    if cols == 2
        && !is_named_pair
        && first.contains(&b',')
        && could_be_decimal(first)
        && rows.all(could_be_decimal)
    {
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

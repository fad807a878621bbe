//! Vectors as columns of text, under an optional title and header.

use std::io;

use nearfar_core::Scalar;

use super::matrix_market;
use crate::error::{Result, invalid, quoted};
use crate::input::Job;
use crate::output::{Output, push_real};
use crate::stored::{Layout, Stored};
use crate::text::fields::{self, fields, is_idle};
use crate::text::headings::Headings;
use crate::text::lines::{Lines, lines_of};
use crate::text::records::Record;
use crate::text::selection::Choose;
use crate::text::table;
use crate::{DenseRef, Field, limits};

/// Whether a file that starts so may be a table, and is not binary data or Matrix Market.
pub fn may_be_table(head: &[u8]) -> bool {
    !head.contains(&0) && !lines_of(head).any(matrix_market::is_banner)
}

pub fn read_vectors(lines: Lines, job: &Job) -> Result<Stored> {
    let mut table = read(lines, job, |_| None)?;
    // As in NumPy's `loadtxt`, a single row is one vector.
    if let (1, cols) = table.shape {
        table.shape = (cols, 1);
    }
    Ok(table)
}

/// The columns that `choose` picks by the header's names, or else all of them.
pub fn read(mut lines: Lines, job: &Job, choose: Choose) -> Result<Stored> {
    let Headings { selection, names_a_pair } = Headings::take(&mut lines, choose)?;
    let (selection, first) = (selection.as_ref(), lines.peek()?.unwrap_or_default());
    let cols = selection.map_or(fields(first).count(), |it| it.wanted.columns.len());
    let separator = selection.and_then(|it| it.separator).or(fields::mark_of(first));
    let has_complex = |line: &[u8]| {
        let mut row = Vec::new();
        memchr::memchr2(b'i', b'j', line).is_some()
            && match selection {
                Some(it) => it.split(line, &mut row) && it.pick(&row).any(fields::is_complex),
                None => fields(line).any(fields::is_complex),
            }
    };
    // People who type a complex vector write its real entries plainly, the first included.
    let is_complex = has_complex(first) || lines_of(lines.head()?).any(has_complex);
    if cols == 2 && !names_a_pair {
        check_decimal_commas(lines.head()?).map_err(|fault| fault.on_line(lines.number + 1))?;
    }

    let record = Record {
        positions: None,
        values: cols,
        complex_fields: is_complex,
        separator,
        selection,
        source: "the first row",
    };
    if let Some(stretch) = &job.stretch {
        lines = stretch.of_lines(&lines)?;
    }
    let table = table::read(&mut lines, record, None, job)?;
    let shape = limits::shape(table.count as u64, cols as u64)?;
    let field = if is_complex { Field::Complex } else { Field::Real };
    Ok(Stored::general(shape, field, Layout::ByRows, table.numbers))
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
pub fn write<T: Scalar>(
    output: &mut Output,
    vectors: DenseRef<'_, T>,
    separator: u8,
) -> io::Result<()> {
    // Without this an empty table would not be a gzip file at all.
    output.write(b"")?;
    output.write_items(vectors.rows, vectors.cols, &|rows, text| {
        for row in rows {
            for column in 0..vectors.cols {
                let value = vectors.get(row, column).to_complex();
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

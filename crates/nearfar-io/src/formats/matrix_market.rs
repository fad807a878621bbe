//! Matrix Market: a banner, comments, a line of sizes, and then one entry on each line.

use std::io;

use nearfar_core::Scalar;
use nearfar_sparse::{CsrRef, Symmetry};

use crate::error::{Result, invalid, quoted};
use crate::input::Job;
use crate::output::{Output, push_integer, push_real};
use crate::stored::{Layout, Stored, check_square};
use crate::text::fields::{self, fields, is_idle};
use crate::text::lines::Lines;
use crate::text::records::{Record, Records};
use crate::text::table;
use crate::{DenseRef, Field, limits};

pub const EXAMPLE_BANNER: &str = "%%MatrixMarket matrix coordinate real general";

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let separates = |byte: &u8| byte.is_ascii_whitespace() || b",;|\"".contains(byte);
    line.split(separates).filter(|word| !word.is_empty())
}

pub fn is_banner(line: &[u8]) -> bool {
    let spellings: [&[u8]; 2] = [b"%%MatrixMarket", b"%MatrixMarket"];
    let first = words(line).next().unwrap_or_default();
    spellings.iter().any(|spelling| first.eq_ignore_ascii_case(spelling))
}

struct Banner {
    is_array: bool,
    field: Field,
    symmetry: Symmetry,
}

fn parse_banner(line: &[u8]) -> Result<Banner> {
    let [_, object, layout, field, symmetry, ..] = words(line).take(5).collect::<Vec<_>>()[..]
    else {
        return Err(invalid!("the banner is incomplete; a whole one is {EXAMPLE_BANNER:?}"));
    };
    let name = |word: &[u8]| String::from_utf8_lossy(&word[..word.len().min(40)]).to_lowercase();
    if name(object) != "matrix" {
        return Err(invalid!("the banner's object is {}, but must be matrix", quoted(object)));
    }
    let is_array = match &*name(layout) {
        "array" => true,
        "coordinate" => false,
        other => return Err(invalid!("unknown format {other:?}; choose from coordinate, array")),
    };
    let field = match &*name(field) {
        "double" => Field::Real,
        // SciPy writes this for unsigned types.
        "unsigned-integer" => Field::Integer,
        other => other.parse()?,
    };
    if is_array && field == Field::Pattern {
        return Err(invalid!("an array has values, so its field cannot be pattern"));
    }
    Ok(Banner { is_array, field, symmetry: name(symmetry).parse()? })
}

/// The shape, and the number of entries that follow.
fn parse_sizes(line: &[u8], banner: &Banner) -> Result<((usize, usize), u64)> {
    let sizes: Option<Vec<u64>> = fields(line).take(4).map(fields::whole).collect();
    let (shape, entries) = match (sizes.as_deref(), banner.is_array) {
        (Some(&[rows, cols, entries]), false) => (limits::shape(rows, cols)?, entries),
        (Some(&[rows, cols]), true) => {
            let shape = limits::shape(rows, cols)?;
            let entries = match banner.symmetry {
                Symmetry::General => rows * cols,
                Symmetry::SkewSymmetric => rows * rows.saturating_sub(1) / 2,
                Symmetry::Symmetric | Symmetry::Hermitian => rows * (rows + 1) / 2,
            };
            (shape, entries)
        }
        (_, is_array) => {
            let sizes = if is_array { "rows and columns" } else { "rows, columns and entries" };
            return Err(invalid!("expected the numbers of {sizes}, found {}", quoted(line)));
        }
    };
    check_square(shape, banner.symmetry)?;
    Ok((shape, entries))
}

/// What the lines before the entries say.
pub struct Header {
    pub shape: (usize, usize),
    pub entries: u64,
    pub field: Field,
    pub symmetry: Symmetry,
    /// An array's has no positions.
    pub record: Record<'static>,
}

pub fn read_header(lines: &mut Lines) -> Result<Header> {
    lines.skip_while(|line| !is_banner(line))?;
    let banner = parse_banner(lines.take()?.unwrap_or_default());
    let banner = banner.map_err(|fault| lines.place(fault))?;
    lines.skip_while(is_idle)?;
    let sizes = match lines.take()? {
        Some(line) => parse_sizes(line, &banner),
        None => Err(invalid!("the file ends before the line that gives the matrix's size")),
    };
    let (shape, entries) = sizes.map_err(|fault| lines.place(fault))?;

    let Banner { is_array, field, symmetry } = banner;
    let values = if field == Field::Pattern { 0 } else { field.parts() };
    let positions = (!is_array).then_some(shape);
    let record = Record {
        positions,
        values,
        complex_fields: false,
        separator: None,
        selection: None,
        source: "the banner",
    };
    Ok(Header { shape, entries, field, symmetry, record })
}

pub fn read(mut lines: Lines, job: &Job) -> Result<Stored> {
    let Header { shape, entries, field, symmetry, record } = read_header(&mut lines)?;
    let is_array = record.positions.is_none();
    let Records { count, rows, columns, numbers } =
        table::read(&mut lines, record, Some(entries), job)?;
    let numbers = if field == Field::Pattern { vec![1.0; count] } else { numbers };
    let layout = if is_array { Layout::ByColumns } else { Layout::Coordinates { rows, columns } };
    Ok(Stored { shape, field, symmetry, layout, numbers })
}

pub fn write_matrix<T: Scalar>(output: &mut Output, matrix: CsrRef<'_, T>) -> io::Result<()> {
    let (field, (rows, cols), nnz) = (Field::of::<T>(), matrix.shape(), matrix.nnz());
    let header = format!("%%MatrixMarket matrix coordinate {field} general\n{rows} {cols} {nnz}\n");
    output.write(header.as_bytes())?;
    let offsets = matrix.offsets();
    output.write_items(nnz, 1, &|entries, text| {
        let mut row = offsets.partition_point(|&start| start <= entries.start) - 1;
        for entry in entries {
            while offsets[row + 1] <= entry {
                row += 1;
            }
            for index in [row, matrix.columns()[entry] as usize] {
                push_integer(text, index + 1);
                text.push(b' ');
            }
            end_line_with(text, matrix.values()[entry]);
        }
    })
}

pub fn write_vectors<T: Scalar>(output: &mut Output, vectors: DenseRef<'_, T>) -> io::Result<()> {
    let (field, DenseRef { rows, cols, values, .. }) = (Field::of::<T>(), vectors);
    let header = format!("%%MatrixMarket matrix array {field} general\n{rows} {cols}\n");
    output.write(header.as_bytes())?;
    output.write_items(values.len(), 1, &|span, text| {
        span.for_each(|at| end_line_with(text, vectors.get(at % rows, at / rows)));
    })
}

fn end_line_with<T: Scalar>(text: &mut Vec<u8>, value: T) {
    push_real(text, value.real());
    if T::IS_COMPLEX {
        text.push(b' ');
        push_real(text, value.to_complex().im);
    }
    text.push(b'\n');
}

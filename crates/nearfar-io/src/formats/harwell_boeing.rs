//! Harwell-Boeing, and its successor Rutherford-Boeing: compressed columns in Fortran's formats.
//!
//! The header has a title; the numbers of lines in each section; the type and sizes; the formats;
//! and, in Harwell-Boeing files with right-hand sides, a line that describes those.

use nearfar_core::{Complex64, memory};
use nearfar_sparse::Symmetry;

use super::fortran::{self, Format};
use crate::binary::check_offsets;
use crate::error::{Result, invalid, quoted};
use crate::input::Job;
use crate::read::Content;
use crate::stored::{Layout, Stored, check_square, expand_offsets};
use crate::text::fields::{self, fields};
use crate::text::lines::{Lines, lines_of};
use crate::{Field, FileFormat, limits};

/// The three letters, such as `RUA`, that start the header's third line.
#[derive(Clone, Copy)]
struct MatrixType {
    field: Field,
    symmetry: Symmetry,
    is_elemental: bool,
    is_rectangular: bool,
}

impl MatrixType {
    fn parse(line: &[u8]) -> Option<Self> {
        let [field, symmetry, storage] = *fields(line).next()?.to_ascii_uppercase() else {
            return None;
        };
        Some(Self {
            field: match field {
                b'R' => Field::Real,
                b'C' => Field::Complex,
                b'I' => Field::Integer,
                b'P' | b'Q' => Field::Pattern,
                _ => return None,
            },
            symmetry: match symmetry {
                b'U' | b'R' => Symmetry::General,
                b'S' => Symmetry::Symmetric,
                b'H' => Symmetry::Hermitian,
                b'Z' => Symmetry::SkewSymmetric,
                _ => return None,
            },
            is_elemental: b"AE".contains(&storage).then_some(storage == b'E')?,
            is_rectangular: symmetry == b'R',
        })
    }
}

fn is_blank(line: &[u8]) -> bool {
    line.trim_ascii().is_empty()
}

/// If `head` starts such a file, the number of lines before the one that counts lines.
pub fn title_lines(head: &[u8]) -> Option<usize> {
    let lines: Vec<_> = lines_of(head).enumerate().filter(|(_, line)| !is_blank(line)).collect();
    lines.windows(2).find_map(|pair| {
        let [(titles, counts), (_, sizes)] = *pair else { return None };
        let are_counts = integers(fields(counts)).is_some_and(|counts| counts.len() >= 3);
        (are_counts && MatrixType::parse(sizes).is_some()).then_some(titles)
    })
}

fn integers<'a>(fields: impl Iterator<Item = &'a [u8]>) -> Option<Vec<u64>> {
    fields.map(fields::whole).collect()
}

struct Reader<'a> {
    lines: Lines,
    job: &'a Job<'a>,
    /// For pointers, indices, values and right-hand sides, as far as they are given.
    formats: Vec<Vec<u8>>,
    formats_line: u64,
}

/// The places in [`Reader::formats`].
const POINTERS: usize = 0;
const INDICES: usize = 1;
const VALUES: usize = 2;

/// The header's line about right-hand sides.
struct RightHandSides {
    is_sparse: bool,
    count: u64,
    entries: u64,
}

pub fn read(mut lines: Lines, titles: usize, job: &Job) -> Result<Content> {
    for _ in 0..titles {
        lines.take()?;
    }
    let mut reader = Reader { lines, job, formats: Vec::new(), formats_line: 0 };
    let line_counts = reader.header_line("numbers of lines", |line| integers(fields(line)))?;
    let (kind, [rows, cols, entries]) = reader.header_line("type and sizes", |line| {
        Some((MatrixType::parse(line)?, *integers(fields(line).skip(1).take(3))?.first_chunk()?))
    })?;
    let MatrixType { field, symmetry, is_elemental, .. } = kind;
    let (rows, cols) = limits::shape(rows, cols).map_err(|fault| reader.lines.place(fault))?;
    // An elemental file counts elements where an assembled one counts columns.
    let shape = (rows, if is_elemental { rows } else { cols });
    check_square(shape, symmetry).map_err(|fault| reader.lines.place(fault))?;
    reader.formats = reader.header_line("Fortran formats", |line| {
        Some(fortran::groups(line).into_iter().take(4).map(<[u8]>::to_vec).collect())
    })?;
    reader.formats_line = reader.lines.number;
    let rhs = match line_counts.get(4) {
        Some(1..) => Some(reader.header_line("right-hand sides' type and number", parse_rhs_line)?),
        _ => None,
    };
    if is_elemental && (kind.is_rectangular || rhs.as_ref().is_some_and(|rhs| rhs.is_sparse)) {
        return Err(invalid!(
            "rectangular elements and elemental right-hand sides are not supported"
        ));
    }

    let (offsets, indices) = reader.compressed_columns((rows, cols), entries)?;
    let (mut rows, mut columns) = match is_elemental {
        true => element_positions(&offsets, &indices, kind, job)?,
        false => (indices, expand_offsets(&offsets)?),
    };
    let mut numbers = match field {
        Field::Pattern => vec![1.0; rows.len()],
        _ => reader.values("the values", VALUES, rows.len() as u64, field)?,
    };
    if is_elemental {
        settle_elements(&mut rows, &mut columns, &mut numbers, kind);
    }
    let matrix =
        Stored { shape, field, symmetry, layout: Layout::Coordinates { rows, columns }, numbers };
    let rhs = rhs.filter(|rhs| rhs.count > 0).map(|rhs| reader.right_hand_sides(&rhs, &matrix));
    let rhs = rhs.transpose()?;
    reader.lines.into_input().verify(job)?;
    let format = if line_counts.len() > 4 {
        FileFormat::HarwellBoeing
    } else {
        FileFormat::RutherfordBoeing
    };
    Ok((format, matrix, rhs))
}

fn parse_rhs_line(line: &[u8]) -> Option<RightHandSides> {
    let (kind, sizes) = line.split_at_checked(3)?;
    let sizes = integers(fields(sizes))?;
    let kind = kind.trim_ascii().first()?.to_ascii_uppercase();
    Some(RightHandSides {
        is_sparse: b"FM".contains(&kind).then_some(kind == b'M')?,
        count: *sizes.first()?,
        entries: sizes.get(1).copied().unwrap_or(0),
    })
}

impl Reader<'_> {
    fn header_line<T>(&mut self, what: &str, parse: impl Fn(&[u8]) -> Option<T>) -> Result<T> {
        self.lines.skip_while(is_blank)?;
        let parsed = match self.lines.take()? {
            Some(line) => {
                parse(line).ok_or_else(|| invalid!("expected the {what}, found {}", quoted(line)))
            }
            None => Err(invalid!("the file ends before the header's {what}")),
        };
        parsed.map_err(|fault| self.lines.place(fault))
    }

    fn format(&self, place: usize, name: &str) -> Result<Format> {
        let text = self.formats.get(place).ok_or_else(|| invalid!("there is no format for {name}"));
        text.and_then(|text| Format::parse(text)).map_err(|fault| fault.on_line(self.formats_line))
    }

    fn compressed_columns(
        &mut self,
        (rows, cols): (usize, usize),
        entries: u64,
    ) -> Result<(Vec<usize>, Vec<u32>)> {
        let name = "the column pointers";
        let pointer = |field: &[u8]| match fields::whole(field) {
            Some(pointer @ 1..) => Ok(pointer as usize - 1),
            _ => Err(invalid!("{} is not a position that counts from 1", quoted(field))),
        };
        let format = self.format(POINTERS, name)?;
        let offsets = format.read(name, cols as u64 + 1, &mut self.lines, self.job, pointer)?;
        check_offsets(name, &offsets, entries).map_err(|fault| self.lines.place(fault))?;
        let (name, row) = ("the row indices", |field: &[u8]| fields::index(field, "row", rows));
        let format = self.format(INDICES, name)?;
        Ok((offsets, format.read(name, entries, &mut self.lines, self.job, row)?))
    }

    fn values(&mut self, name: &str, place: usize, count: u64, field: Field) -> Result<Vec<f64>> {
        let (format, count) = (self.format(place, name)?, count * field.parts() as u64);
        format.read(name, count, &mut self.lines, self.job, |text| format.real(text))
    }

    /// Starting guesses and exact solutions may follow these; they are not read.
    fn right_hand_sides(&mut self, rhs: &RightHandSides, matrix: &Stored) -> Result<Stored> {
        let shape = limits::shape(matrix.shape.0 as u64, rhs.count)?;
        let (layout, count) = if rhs.is_sparse {
            let (offsets, rows) = self.compressed_columns(shape, rhs.entries)?;
            (Layout::Coordinates { rows, columns: expand_offsets(&offsets)? }, rhs.entries)
        } else {
            (Layout::ByColumns, shape.0 as u64 * rhs.count)
        };
        // It is the last format, since a pattern file may leave out the one for values.
        let place = self.formats.len().saturating_sub(1).max(VALUES);
        let numbers = self.values("the right-hand sides", place, count, matrix.field)?;
        Ok(Stored::general(shape, matrix.field, layout, numbers))
    }
}

/// The row and column of each value of each element, in the file's order: a small dense matrix by
/// columns, or its lower triangle.
fn element_positions(
    offsets: &[usize],
    variables: &[u32],
    kind: MatrixType,
    job: &Job,
) -> Result<(Vec<u32>, Vec<u32>)> {
    let elements = || offsets.windows(2).map(|span| &variables[span[0]..span[1]]);
    let squares: f64 = elements().map(|element| (element.len() as f64).powi(2)).sum();
    let triangles = (squares - variables.len() as f64) / 2.0;
    if kind.field == Field::Pattern {
        limits::check_element_pattern(squares as u64, variables.len())?;
    } else if job.most_bytes().is_some_and(|most| triangles > most as f64) {
        return Err(invalid!("the file is too short for the values of its elements"));
    }
    memory::check_available("assembling the elements", 16.0 * squares)?;

    let mut positions = Vec::new();
    for element in elements() {
        for (at, &column) in element.iter().enumerate() {
            let first = match kind.symmetry {
                Symmetry::General => 0,
                Symmetry::SkewSymmetric => at + 1,
                Symmetry::Symmetric | Symmetry::Hermitian => at,
            };
            positions.extend(element[first..].iter().map(|&row| (row, column)));
        }
    }
    Ok(positions.into_iter().unzip())
}

/// Moves the elements' entries into one triangle, since each element orders its variables in its
/// own way. A pattern keeps each position once, so that its values stay 1.
fn settle_elements(
    rows: &mut Vec<u32>,
    columns: &mut Vec<u32>,
    numbers: &mut Vec<f64>,
    kind: MatrixType,
) {
    let values = numbers.chunks_mut(kind.field.parts());
    for ((row, column), value) in rows.iter_mut().zip(&mut *columns).zip(values) {
        if kind.symmetry != Symmetry::General && row < column {
            std::mem::swap(row, column);
            let mirrored = kind.symmetry.mirror(Complex64::new(value[0], value[value.len() - 1]));
            value.copy_from_slice(&[mirrored.re, mirrored.im][..kind.field.parts()]);
        }
    }
    if kind.field == Field::Pattern {
        let mut positions: Vec<_> = rows.iter().copied().zip(columns.iter().copied()).collect();
        positions.sort_unstable();
        positions.dedup();
        *numbers = vec![1.0; positions.len()];
        (*rows, *columns) = positions.into_iter().unzip();
    }
}

//! Charged points, and tables of results at points.

use std::path::Path;

use nearfar_core::{Comm, Error, Scalar};

use crate::error::{Result, invalid};
use crate::formats::{npy, plain, pqr};
use crate::input::Job;
use crate::output::Output;
use crate::stretch::Stretch;
use crate::text::fields::fields;
use crate::text::lines::{Lines, lines_of};
use crate::write::choose;
use crate::{AnyDense, Dense, FileError, ReadOptions, check_output_path, write_atomically};

/// The separator of each kind of table, or none for NumPy's.
const TABLES: [(&str, Option<u8>); 4] =
    [(".csv", Some(b',')), (".tsv", Some(b'\t')), (".txt", Some(b' ')), (".npy", None)];

/// Points and what they carry.
#[derive(Clone, Debug)]
pub struct Particles {
    /// x, y and z.
    pub points: Vec<[f64; 3]>,
    /// A row for each point: no columns for bare points, one for charges, and three for forces.
    pub charges: AnyDense,
}

/// Reads points from a PQR file, or from a table in text or `.npy`, gzipped or not.
///
/// A table's columns are x, y, z and then the charges, unless its header names them otherwise.
/// If it names them all, other columns are ignored, and may hold text.
pub fn read_particles(
    path: impl AsRef<Path>,
    options: &ReadOptions,
) -> Result<Particles, FileError> {
    read(&Comm::solo(), path.as_ref(), options).map_err(|fault| fault.in_file(path.as_ref()))
}

/// The same for a rank, which gets some consecutive points. The first gets all of a gzipped or PQR
/// file.
pub fn read_some_particles(
    comm: &Comm,
    path: impl AsRef<Path>,
    options: &ReadOptions,
) -> nearfar_core::Result<Particles> {
    let path = path.as_ref();
    comm.together(|| {
        let is_shared = !comm.is_solo() && path.is_file();
        let share = is_shared.then(|| read(comm, path, options).ok()).flatten();
        if let (false, Some(share)) = (comm.any(share.is_none())?, share) {
            return Ok(share);
        }
        // This also gives a fault its usual message, with its line.
        let whole = (comm.rank() == 0).then(|| read_particles(path, options)).transpose();
        let whole = whole.map_err(|error| Error::Invalid(error.to_string()))?;
        let cols = comm.total(whole.as_ref().map_or(0, |whole| whole.charges.shape().1))?;
        let charges = AnyDense::Real(Dense { rows: 0, cols, values: Vec::new() });
        Ok(whole.unwrap_or(Particles { points: Vec::new(), charges }))
    })
}

fn read(comm: &Comm, path: &Path, options: &ReadOptions) -> Result<Particles> {
    let (mut job, mut input) = Job::open(path, options)?;
    let unshared = || invalid!("ranks cannot share this file");
    if !comm.is_solo() {
        job.stretch = Some(Stretch::of(comm, path, &mut input, &job)?.ok_or_else(unshared)?);
    }
    let (header, table) = if input.peek(1)?.is_empty() {
        return Err(invalid!("the file is empty"));
    } else if input.peek(npy::MAGIC.len())? == npy::MAGIC {
        match &job.stretch {
            Some(stretch) => (Vec::new(), npy::read_stretch(stretch, &job)?),
            None => (Vec::new(), npy::read(input, &job)?),
        }
    } else {
        let mut lines = Lines::new(input);
        let head = lines.head()?;
        if head.contains(&0) || head.starts_with(b"%%MatrixMarket") {
            return Err(invalid!("this is not a table of text, a .npy array or a PQR file"));
        } else if lines_of(head).any(|line| pqr::is_atom(line) || line.starts_with(b"REMARK ")) {
            if job.stretch.is_some() {
                return Err(unshared());
            }
            (Vec::new(), pqr::read(lines, &job)?)
        } else {
            plain::read_with_header(lines, &job, unused_columns)?
        }
    };
    let (axes, rest) = columns(&header, table.shape.1)?;
    let (points, charges) = match table.into_vectors(job.threads())? {
        AnyDense::Real(table) => (points(&table, axes)?, AnyDense::Real(select(&table, &rest))),
        AnyDense::Complex(table) => {
            (points(&table, axes)?, AnyDense::Complex(select(&table, &rest)))
        }
    };
    job.report_end()?;
    Ok(Particles { points, charges })
}

/// The columns that a header names as x, y and z, and those that it names as charges.
fn named_columns(header: &[u8]) -> [Option<Vec<usize>>; 2] {
    // Less any unit, as in "x (nm)".
    let word = |name: &[u8]| {
        name.split(|byte| b" ([".contains(byte)).next().unwrap_or_default().to_ascii_lowercase()
    };
    let names = Vec::from_iter(fields(header).map(word));
    let find = |name: &str| names.iter().position(|known| known == name.as_bytes());
    let named = |wanted: &[&str]| wanted.iter().map(|name| find(name)).collect::<Option<Vec<_>>>();
    let charges = [&["q"][..], &["charge"], &["fx", "fy", "fz"]].into_iter().find_map(named);
    [named(&["x", "y", "z"]), charges]
}

/// For a line that names the coordinates: a bit for each column that is left over, if it names the
/// charges too.
fn unused_columns(header: &[u8]) -> Option<u64> {
    let [axes, charges] = named_columns(header);
    let axes = axes?;
    let Some(charges) = charges else { return Some(0) };
    let columns = 0..fields(header).count().min(u64::BITS as usize);
    Some(columns.filter(|at| !axes.contains(at) && !charges.contains(at)).map(|at| 1 << at).sum())
}

/// Which columns hold the coordinates, and which the charges.
fn columns(header: &[u8], count: usize) -> Result<([usize; 3], Vec<usize>)> {
    let is_header = fields(header).count() == count;
    let named = named_columns(header);
    if let (false, [Some(axes), Some(charges)]) = (is_header, &named)
        && charges[0] < axes[0]
    {
        return Err(invalid!(
            "the header names the charges before x, but its words do not match the {count} columns; \
             give each column a name of one word"
        ));
    }
    let [axes, charges] = named.map(|named| named.filter(|_| is_header));
    let axes = axes.unwrap_or_else(|| {
        (0..count)
            .filter(|column| !charges.iter().flatten().any(|charge| charge == column))
            .collect()
    });
    let Some(&axes) = axes.first_chunk() else {
        return Err(invalid!("the table has {count} columns, but x, y and z take three"));
    };
    Ok((
        axes,
        charges.unwrap_or_else(|| (0..count).filter(|column| !axes.contains(column)).collect()),
    ))
}

fn points<T: Scalar>(table: &Dense<T>, axes: [usize; 3]) -> Result<Vec<[f64; 3]>> {
    let point = |row: usize| match axes.map(|axis| table.column(axis)[row].to_complex()) {
        point if point.iter().all(|x| x.im == 0.0) => Ok(point.map(|x| x.re)),
        _ => Err(invalid!("point {row} (counting from 0) has a complex coordinate")),
    };
    (0..table.rows).map(point).collect()
}

fn select<T: Scalar>(table: &Dense<T>, columns: &[usize]) -> Dense<T> {
    let values = columns.iter().flat_map(|&column| table.column(column)).copied().collect();
    Dense { rows: table.rows, cols: columns.len(), values }
}

/// Writes columns under a header (`.csv`, `.tsv`, `.txt`), or without it for NumPy (`.npy`). A
/// further `.gz` packs any of them. The file appears whole or not at all.
pub fn write_table<T: Scalar>(
    path: impl AsRef<Path>,
    names: &[String],
    table: &Dense<T>,
) -> Result<(), FileError> {
    if names.len() != table.cols || table.rows.checked_mul(table.cols) != Some(table.values.len()) {
        let fault = invalid!(
            "{} values do not make {} columns of {}",
            table.values.len(),
            names.len(),
            table.rows
        );
        return Err(fault.in_file(path.as_ref()));
    }
    let (separator, gzip) = choose(path.as_ref(), &TABLES)?;
    write_atomically(path, |writer| {
        let output = &mut Output { writer, gzip };
        let Some(separator) = separator else { return npy::write_vectors(output, table) };
        output.write((names.join(&char::from(separator).to_string()) + "\n").as_bytes())?;
        plain::write(output, table, separator)
    })
}

/// Checks the extension and the folder for [`write_table`], before a long computation.
pub fn check_table_path(path: impl AsRef<Path>) -> Result<(), FileError> {
    choose(path.as_ref(), &TABLES).and_then(|_| check_output_path(path))
}

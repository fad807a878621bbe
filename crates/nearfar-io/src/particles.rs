//! Charged points.

use std::path::Path;

use nearfar_core::{Comm, Error, Scalar, memory};
use nearfar_sparse::Layout;

use crate::error::{Result, invalid};
use crate::formats::{npy, plain, pqr};
use crate::input::Job;
use crate::stretch::Stretch;
use crate::text::lines::{Lines, lines_of};
use crate::text::selection::Wanted;
use crate::{AnyDense, Dense, DenseRef, FileError, ReadOptions, StoredVectors};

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
/// If it names them all, other columns are ignored, and may hold text or nothing. So is an unnamed
/// first column, as pandas writes its index.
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
    let table = if input.peek(1)?.is_empty() {
        return Err(invalid!("the file is empty"));
    } else if input.peek(npy::MAGIC.len())? == npy::MAGIC {
        match &job.stretch {
            Some(stretch) => npy::read_stretch(stretch, &job)?,
            None => npy::read(input, &job)?,
        }
    } else {
        let mut lines = Lines::new(input);
        let head = lines.head()?;
        if !plain::may_be_table(head) {
            return Err(invalid!("this is not a table of text, a .npy array or a PQR file"));
        } else if lines_of(head).any(|line| pqr::is_atom(line) || line.starts_with(b"REMARK ")) {
            if job.stretch.is_some() {
                return Err(unshared());
            }
            pqr::read(lines, &job)?
        } else {
            plain::read(lines, &job, wanted_columns)?
        }
    };
    let StoredVectors { vectors, layout } = table.into_stored_vectors(job.threads())?;
    let particles = match vectors {
        AnyDense::Real(table) => from_table(&table, layout, AnyDense::Real),
        AnyDense::Complex(table) => from_table(&table, layout, AnyDense::Complex),
    }?;
    job.report_end()?;
    Ok(particles)
}

/// The columns of x, y, z and the charges, if the names say anything about them.
fn wanted_columns(names: &[&[u8]]) -> Option<Wanted> {
    let is_named = |name: &[u8], wanted: &str| {
        // Less any unit, as in "x (nm)".
        let word = name.split(|byte| b" ([".contains(byte)).next().unwrap_or_default();
        word.eq_ignore_ascii_case(wanted.as_bytes())
    };
    let find = |wanted: &&str| names.iter().position(|name| is_named(name, wanted));
    let named = |wanted: &[&str]| wanted.iter().map(find).collect::<Option<Vec<_>>>();
    let axes = named(&["x", "y", "z"]);
    let charges = [&["q"][..], &["charge"], &["fx", "fy", "fz"]].into_iter().find_map(named);
    let is_certain = axes.is_some();
    let unnamed = names.iter().take_while(|name| name.is_empty()).count();
    let others = |taken: &[usize]| {
        Vec::from_iter((unnamed..names.len()).filter(|column| !taken.contains(column)))
    };
    let columns = match (axes, charges) {
        (Some(axes), Some(charges)) => [axes, charges].concat(),
        (Some(axes), None) => [&axes[..], &others(&axes)].concat(),
        (None, Some(charges)) => [others(&charges).get(..3)?, &charges].concat(),
        (None, None) if unnamed == 1 && names.len() > 3 => others(&[]),
        (None, None) => return None,
    };
    Some(Wanted { columns, is_certain })
}

/// Takes x, y and z from the first three columns, and the charges from the others.
fn from_table<T: Scalar>(
    table: &Dense<T>,
    layout: Layout,
    any: fn(Dense<T>) -> AnyDense,
) -> Result<Particles> {
    let table = DenseRef { layout, ..table.into() };
    let (rows, Some(cols)) = (table.rows, table.cols.checked_sub(3)) else {
        return Err(invalid!("the table has {} columns, but x, y and z take three", table.cols));
    };
    let (mut points, mut values) = (memory::zeroed(rows)?, memory::zeroed(rows * cols)?);
    for (row, point) in points.iter_mut().enumerate() {
        let place = [0, 1, 2].map(|axis| table.get(row, axis).to_complex());
        if place.iter().any(|x| x.im != 0.0) {
            return Err(invalid!("point {row} (counting from 0) has a complex coordinate"));
        }
        *point = place.map(|x| x.re);
        (0..cols).for_each(|column| values[column * rows + row] = table.get(row, 3 + column));
    }
    Ok(Particles { points, charges: any(Dense { rows, cols, values }) })
}

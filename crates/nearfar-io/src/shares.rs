//! Reading a matrix so that each rank gets a block of its rows.
//!
//! Each rank parses a share of the lines of a Matrix Market file, and sends the entries to their
//! owners. Any other file is read whole by the first rank, and so is one with a fault, which then
//! gets the usual message with its line.

use std::io::{self, Cursor, Read};
use std::path::Path;

use nearfar_core::{Comm, Complex64, Error, Scalar, Threads};
use nearfar_dist::{Cuts, Dealer, alignment};
use nearfar_sparse::{Csr, Symmetry};

use crate::error::Result;
use crate::formats::matrix_market::{self, Header};
use crate::input::{Input, Job};
use crate::stretch::Stretch;
use crate::text::lines::{Lines, lines_of};
use crate::text::records::Records;
use crate::text::table;
use crate::{AnyCsr, Field, FileFormat, ReadOptions, SystemFile, limits, read_system};

/// Like [`read_system`], but the matrix has only this rank's rows: about equally many of a Matrix
/// Market file, and otherwise all on the first rank. Only that rank gets any right-hand sides.
pub fn read_rows(
    comm: &Comm,
    path: impl AsRef<Path>,
    options: &ReadOptions,
) -> nearfar_core::Result<SystemFile> {
    let path = path.as_ref();
    comm.together(|| {
        let is_shared = !comm.is_solo() && path.is_file();
        let share = is_shared.then(|| read_share(comm, path, options).ok()?).flatten();
        match share {
            _ if comm.any(share.is_none())? => {}
            Some((header, records)) if is_sound(comm, &header, &records)? => {
                return deal(comm, &header, records, options.threads);
            }
            _ => {}
        }
        let whole = (comm.rank() == 0).then(|| read_system(path, options)).transpose();
        from_first_rank(comm, whole.map_err(|error| Error::Invalid(error.to_string()))?)
    })
}

/// This rank's entries, unless the file is of another kind.
fn read_share(
    comm: &Comm,
    path: &Path,
    options: &ReadOptions,
) -> Result<Option<(Header, Records)>> {
    let (job, mut input) = Job::open(path, options)?;
    let stretch = Stretch::of(comm, path, &mut input, &job)?;
    let mut lines = Lines::new(input);
    if !lines_of(lines.head()?).any(matrix_market::is_banner) {
        return Ok(None);
    }
    let header = matrix_market::read_header(&mut lines)?;
    if header.record.positions.is_none() {
        return Ok(None);
    }
    let mut share = match stretch {
        Some(stretch) => stretch.of_lines(&lines)?,
        // Packed or recoded text has no place to seek to.
        None => {
            let (skip, ranks) = (comm.rank(), comm.size());
            Lines::new(Input::new(Turns { lines, block: Cursor::default(), skip, ranks }))
        }
    };
    let records = table::read(&mut share, header.record, None, &job)?;
    Ok(Some((header, records)))
}

/// One rank's blocks of lines, when the ranks take them in turn.
struct Turns {
    lines: Lines,
    block: Cursor<Vec<u8>>,
    /// The blocks of other ranks before this one's next.
    skip: usize,
    ranks: usize,
}

impl Read for Turns {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.block.position() == self.block.get_ref().len() as u64 {
            for _ in 0..=std::mem::replace(&mut self.skip, self.ranks - 1) {
                let taken = self.lines.take_block(self.block.get_mut());
                taken.map_err(|_| io::Error::from(io::ErrorKind::InvalidData))?;
            }
            self.block.set_position(0);
        }
        self.block.read(buffer)
    }
}

/// Whether the shares together pass the checks that need the whole file.
fn is_sound(comm: &Comm, header: &Header, records: &Records) -> nearfar_core::Result<bool> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let positions = || records.rows.iter().zip(&records.columns);
    let has = |side| comm.any(positions().any(|(row, column)| row.cmp(column) == side));
    let count = comm.total(records.count)?;
    let is_one_triangle = match header.symmetry {
        Symmetry::General => true,
        Symmetry::SkewSymmetric if has(Equal)? => false,
        _ => !(has(Less)? && has(Greater)?),
    };
    let fits = limits::check_empty_rows(header.shape.0, count).is_ok();
    Ok(count as u64 == header.entries && is_one_triangle && fits)
}

fn deal(
    comm: &Comm,
    header: &Header,
    records: Records,
    threads: Threads,
) -> nearfar_core::Result<SystemFile> {
    fn rows<T: Scalar>(
        comm: &Comm,
        &Header { shape, symmetry, .. }: &Header,
        records: Records,
        threads: Threads,
    ) -> nearfar_core::Result<Csr<T>> {
        let cuts = Cuts::even(shape.0, comm.size(), alignment(shape.0, comm.size(), None));
        let (mut dealer, values) = (Dealer::new(&cuts), bytemuck::cast_slice(&records.numbers));
        for (at, (&row, &column)) in records.rows.iter().zip(&records.columns).enumerate() {
            let value = values.get(at).copied().unwrap_or(T::one());
            dealer.push(row, column, value);
            if symmetry != Symmetry::General && row != column {
                dealer.push(column, row, symmetry.mirror(value));
            }
        }
        drop(records);
        dealer.deal(comm, shape.1, threads)
    }
    let &Header { field, symmetry, .. } = header;
    let matrix = match field {
        Field::Complex => AnyCsr::Complex(rows(comm, header, records, threads)?),
        _ => AnyCsr::Real(rows(comm, header, records, threads)?),
    };
    Ok(SystemFile { format: FileFormat::MatrixMarket, field, symmetry, matrix, rhs: None })
}

/// Gives the other ranks the description of the first's file, and no rows.
fn from_first_rank(comm: &Comm, whole: Option<SystemFile>) -> nearfar_core::Result<SystemFile> {
    let describe = |file: &SystemFile| {
        [file.format as usize, file.field as usize, file.symmetry as usize, file.matrix.shape().1]
    };
    let [format, field, symmetry, cols] =
        comm.all_gather(whole.as_ref().map_or([0; 4], describe))?[0];
    let (format, field, symmetry) =
        (FileFormat::ALL[format], Field::ALL[field], Symmetry::ALL[symmetry]);
    let matrix = match field {
        Field::Complex => AnyCsr::Complex(Csr::<Complex64>::without_rows(cols)),
        _ => AnyCsr::Real(Csr::without_rows(cols)),
    };
    Ok(whole.unwrap_or(SystemFile { format, field, symmetry, matrix, rhs: None }))
}

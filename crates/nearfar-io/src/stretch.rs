//! One rank's stretch of a file, which it reads while the others read theirs.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use nearfar_core::Comm;

use crate::error::Result;
use crate::input::{Input, Job};
use crate::text::lines::Lines;

pub struct Stretch {
    path: PathBuf,
    size: u64,
    /// The bytes of a byte-order mark.
    mark: u64,
    rank: usize,
    ranks: usize,
}

impl Stretch {
    /// `None` for a file with no places to seek to: a pipe, or packed or recoded data.
    pub fn of(comm: &Comm, path: &Path, input: &mut Input, job: &Job) -> Result<Option<Self>> {
        let mark = match input.peek(3)? {
            b"\xef\xbb\xbf" => 3,
            [0xfe | 0xff, ..] => return Ok(None),
            _ => 0,
        };
        let (path, rank, ranks) = (path.to_owned(), comm.rank(), comm.size());
        Ok(job.size.filter(|_| !job.packed).map(|size| Self { path, size, mark, rank, ranks }))
    }

    /// This rank's part of so many things.
    pub fn among(&self, count: u64) -> Range<u64> {
        let cut = |rank: usize| (u128::from(count) * rank as u128 / self.ranks as u128) as u64;
        cut(self.rank)..cut(self.rank + 1)
    }

    /// The file, opened anew.
    pub fn open(&self) -> io::Result<File> {
        File::open(&self.path)
    }

    /// This rank's part of the lines that are left.
    pub fn of_lines(&self, lines: &Lines) -> Result<Lines> {
        let (mut file, first) = (self.open()?, self.mark + lines.bytes);
        let own = self.among(self.size.saturating_sub(first));
        // The first line may follow a byte-order mark, and so no line break.
        let mut cut = |at| if at == 0 { Ok(first) } else { line_from(&mut file, first + at) };
        let (start, end) = (cut(own.start)?, cut(own.end)?);
        file.seek(SeekFrom::Start(start))?;
        Ok(Lines::new(Input::new(file.take(end - start))))
    }
}

/// The start of the first line at or after a positive `offset`, or the end of the file.
fn line_from(file: &mut File, offset: u64) -> io::Result<u64> {
    let mut end = file.seek(SeekFrom::Start(offset - 1))?;
    for byte in io::BufReader::new(file).bytes() {
        end += 1;
        if matches!(byte?, b'\n' | b'\r') {
            break;
        }
    }
    Ok(end)
}

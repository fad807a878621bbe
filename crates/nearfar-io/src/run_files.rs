//! The plain files of a long run: the text that describes it, its folder, and tables that grow.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::input::Job;
use crate::limits::{self, MAX_IDLE_TEXT};
use crate::output::{push_name, push_real};
use crate::text::lines::{Lines, lines_of};
use crate::{FileError, ReadOptions};

/// Reads a text file of up to 64 MiB, without any byte-order mark and with LF after each line.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, FileError> {
    let read = || -> Result<String> {
        let (options, mut bytes) = (ReadOptions::default(), Vec::new());
        let (_, input) = Job::open(path.as_ref(), &options)?;
        Lines::new(input).into_input().take(MAX_IDLE_TEXT + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_IDLE_TEXT {
            let limit = MAX_IDLE_TEXT >> 20;
            return limits::too_large(format!("the text is longer than the limit of {limit} MiB"));
        }
        Ok(lines_of(&bytes).map(|line| String::from_utf8_lossy(line).into_owned() + "\n").collect())
    };
    read().map_err(|fault| fault.in_file(path.as_ref()))
}

/// Makes a folder and those above it, unless they exist.
pub fn create_folder(path: impl AsRef<Path>) -> Result<(), FileError> {
    fs::create_dir_all(&path).map_err(|error| FileError::os(path.as_ref(), error))
}

/// A CSV file that grows by whole rows, so that it can be read at any time.
pub struct GrowingTable {
    path: PathBuf,
    file: File,
    /// The bytes of the whole rows in the file.
    len: u64,
    pending: Vec<u8>,
}

impl GrowingTable {
    /// Starts the file anew, with this first line.
    pub fn create(path: impl Into<PathBuf>, header: &str) -> Result<Self, FileError> {
        let path = path.into();
        let file = File::create(&path).map_err(|error| FileError::os(&path, error))?;
        let mut table = Self { path, file, len: 0, pending: format!("{header}\n").into_bytes() };
        table.flush().map(|()| table)
    }

    /// Queues a row of a number, perhaps a name, and more numbers. A name that a spreadsheet would
    /// run as a formula gets an apostrophe in front.
    pub fn push(&mut self, first: f64, name: Option<&str>, rest: &[f64]) {
        push_real(&mut self.pending, first);
        if let Some(name) = name {
            self.pending.push(b',');
            push_name(&mut self.pending, name, b',');
        }
        for &value in rest {
            self.pending.push(b',');
            push_real(&mut self.pending, value);
        }
        self.pending.push(b'\n');
    }

    /// Writes the queued rows at once. If the disk takes only a part, that part is removed, since a
    /// number that is cut short would read as another.
    pub fn flush(&mut self) -> Result<(), FileError> {
        let written = self.file.write_all(&self.pending);
        match written {
            Ok(()) => self.len += self.pending.len() as u64,
            Err(_) => {
                _ = self.file.set_len(self.len).and_then(|()| self.file.seek(SeekFrom::End(0)))
            }
        }
        self.pending.clear();
        written.map_err(|error| FileError::os(&self.path, error))
    }
}

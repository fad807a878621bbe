//! The bytes of a file: counted for progress, unpacked if gzipped, and open to looking ahead.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use flate2::read::MultiGzDecoder;
use nearfar_core::Threads;

use crate::error::{Result, invalid};
use crate::stretch::Stretch;
use crate::{Cause, ReadOptions, limits};

/// What every reader needs to know besides the bytes. It stays on the calling thread.
pub struct Job<'a> {
    options: &'a ReadOptions<'a>,
    done: Arc<AtomicU64>,
    /// The size of the file, unless it is a pipe or a device.
    pub size: Option<u64>,
    /// Whether the data is compressed.
    pub packed: bool,
    /// The part of a table to read, if it is not the whole.
    pub stretch: Option<Stretch>,
}

impl<'a> Job<'a> {
    pub fn open(path: &Path, options: &'a ReadOptions<'a>) -> Result<(Self, Input)> {
        let mut job =
            Self { options, done: Arc::default(), size: None, packed: false, stretch: None };
        let file = job.open_counted(path)?;
        let metadata = file.file.metadata()?;
        job.size = metadata.is_file().then_some(metadata.len());
        job.report()?;
        let mut input = Input::new(file);
        job.packed = input.peek(2)? == b"\x1f\x8b";
        if job.packed {
            let decoder = MultiGzDecoder::new(input);
            input = Input::new(Unpacked { decoder, unpacked: 0, packed: job.done.clone() });
        }
        Ok((job, input))
    }

    pub fn open_counted(&self, path: &Path) -> Result<CountedFile> {
        Ok(CountedFile { file: File::open(path).map_err(Cause::Os)?, done: self.done.clone() })
    }

    pub fn threads(&self) -> Threads {
        self.options.threads
    }

    /// The most bytes that the input can yield, for checking what its header declares.
    pub fn most_bytes(&self) -> Option<u64> {
        self.size.map(|size| if self.packed { limits::most_unpacked(size) } else { size })
    }

    /// Refuses `count` items of `size` bytes that cannot be in the file, before memory is claimed.
    pub fn check_room(&self, name: &str, count: u64, size: usize) -> Result<()> {
        if self.most_bytes().is_none_or(|most| count.saturating_mul(size as u64) <= most) {
            return Ok(());
        }
        let or_limit = if self.packed {
            format!(", or {}", limits::inflation_message())
        } else {
            String::new()
        };
        Err(invalid!("{name}: {count} are declared, but the file is too short{or_limit}"))
    }

    /// Tells the caller how far reading has come, and stops if they ask.
    pub fn report(&self) -> Result<()> {
        let done = self.done.load(Relaxed).min(self.size.unwrap_or(u64::MAX));
        match self.options.progress.map(|progress| progress(done, self.size.unwrap_or(0))) {
            Some(answer) if answer.is_break() => Err(Cause::Cancelled.into()),
            _ => Ok(()),
        }
    }

    /// Reports the whole file as done, although parts of it may not have been needed.
    pub fn report_end(&self) -> Result<()> {
        self.done.fetch_max(self.size.unwrap_or(0), Relaxed);
        self.report()
    }
}

pub struct CountedFile {
    file: File,
    done: Arc<AtomicU64>,
}

impl Read for CountedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&count| _ = self.done.fetch_add(count as u64, Relaxed))
    }
}

impl Seek for CountedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

struct Unpacked {
    decoder: MultiGzDecoder<Input>,
    unpacked: u64,
    packed: Arc<AtomicU64>,
}

impl Read for Unpacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.decoder.read(buffer)?;
        self.unpacked += count as u64;
        if self.unpacked > limits::most_unpacked(self.packed.load(Relaxed)) {
            return Err(io::Error::new(ErrorKind::FileTooLarge, limits::inflation_message()));
        }
        Ok(count)
    }
}

/// A stream of bytes that can look any distance ahead, so pipes work as files do.
pub struct Input {
    reader: Box<dyn Read + Send>,
    ahead: Vec<u8>,
    start: usize,
}

impl Input {
    pub fn new(reader: impl Read + Send + 'static) -> Self {
        Self { reader: Box::new(reader), ahead: Vec::new(), start: 0 }
    }

    /// The next `len` bytes, or fewer at the end.
    #[inline]
    pub fn peek(&mut self, len: usize) -> io::Result<&[u8]> {
        if self.ahead.len() - self.start < len {
            self.refill(len)?;
        }
        let ahead = &self.ahead[self.start..];
        Ok(&ahead[..len.min(ahead.len())])
    }

    fn refill(&mut self, len: usize) -> io::Result<usize> {
        const READ_AHEAD: u64 = 8 << 10;
        self.ahead.drain(..std::mem::take(&mut self.start));
        let missing = ((len - self.ahead.len()) as u64).max(READ_AHEAD);
        self.reader.by_ref().take(missing).read_to_end(&mut self.ahead)
    }

    /// Passes over `len` bytes that [`peek`](Self::peek) has shown, and returns them.
    pub fn advance(&mut self, len: usize) -> &[u8] {
        self.start += len;
        &self.ahead[self.start - len..self.start]
    }

    /// Reads on to the end, where gzip keeps its checksum.
    pub fn verify(mut self, job: &Job) -> Result<()> {
        while job.packed && io::copy(&mut self.by_ref().take(1 << 24), &mut io::sink())? > 0 {
            job.report()?;
        }
        Ok(())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.ahead.len() - self.start);
        if count == 0 {
            return self.reader.read(buffer);
        }
        buffer[..count].copy_from_slice(self.advance(count));
        Ok(count)
    }
}

/// Fills `buffer` unless the input ends first, and returns how much it filled.
pub fn fill(reader: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    while filled < buffer.len() {
        match reader.read(&mut buffer[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(filled)
}

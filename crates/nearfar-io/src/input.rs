//! The bytes of a file: counted for progress, unpacked if gzipped, and open to looking ahead.

use std::fs::{File, Metadata};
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
        job.size = file.size;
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
        let file = File::open(path).map_err(Cause::Os)?;
        let size = Some(file.metadata()?).filter(Metadata::is_file).map(|found| found.len());
        Ok(CountedFile { file, size, threads: self.threads(), done: self.done.clone() })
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
    size: Option<u64>,
    #[cfg_attr(not(unix), expect(dead_code))]
    threads: Threads,
    done: Arc<AtomicU64>,
}

impl CountedFile {
    /// Threads share a long read, since one alone cannot copy from the system's cache at the
    /// memory's speed.
    fn read_shared(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const PIECE_BYTES: usize = 512 << 10;
        #[cfg(unix)]
        if buffer.len() >= 2 * PIECE_BYTES && self.size.is_some() && self.threads.count() > 1 {
            use std::os::unix::fs::FileExt;
            let (start, file) = (self.file.stream_position()?, &self.file);
            let pieces = buffer.chunks_mut(PIECE_BYTES).zip((start..).step_by(PIECE_BYTES));
            let mut filled = 0;
            for count in self.threads.map(pieces, |(piece, at)| file.read_at(piece, at)) {
                let count = count?;
                filled += count;
                if count < PIECE_BYTES {
                    break;
                }
            }
            return self.file.seek(SeekFrom::Start(start + filled as u64)).map(|_| filled);
        }
        self.file.read(buffer)
    }
}

impl Read for CountedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.read_shared(buffer).inspect(|&count| _ = self.done.fetch_add(count as u64, Relaxed))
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
    /// Whether `reader` is known to have no more.
    ended: bool,
}

impl Input {
    pub fn new(reader: impl Read + Send + 'static) -> Self {
        Self { reader: Box::new(reader), ahead: Vec::new(), start: 0, ended: false }
    }

    /// The next `len` bytes, or fewer at the end.
    #[inline]
    pub fn peek(&mut self, len: usize) -> io::Result<&[u8]> {
        if self.ahead.len() - self.start < len && !self.ended {
            self.refill(len)?;
        }
        let ahead = &self.ahead[self.start..];
        Ok(&ahead[..len.min(ahead.len())])
    }

    fn refill(&mut self, len: usize) -> io::Result<()> {
        const READ_AHEAD: usize = 8 << 10;
        self.ahead.drain(..std::mem::take(&mut self.start));
        let missing = (len - self.ahead.len()).max(READ_AHEAD);
        self.ahead.reserve(missing.min(2 * READ_AHEAD));
        self.ended =
            self.reader.by_ref().take(missing as u64).read_to_end(&mut self.ahead)? < missing;
        Ok(())
    }

    /// The number of bytes that are left, once the end has been seen.
    pub fn bytes_left(&self) -> Option<usize> {
        self.ended.then_some(self.ahead.len() - self.start)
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
        if count == 0 && !self.ended && !buffer.is_empty() {
            return self.reader.read(buffer).inspect(|&count| self.ended = count == 0);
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

//! A text file as lines, or as blocks of whole lines. LF, CRLF and CR all end a line.

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Fault, Result};
use crate::input::{Input, fill};
use crate::limits::{self, MAX_IDLE_TEXT};

/// Small enough to stay in a core's cache between reading and parsing.
pub const BLOCK_BYTES: usize = 256 << 10;

pub struct Lines {
    input: Input,
    /// The number of the last line taken, counting from 1.
    pub number: u64,
    /// Whether that line had its line break.
    pub terminated: bool,
    /// The bytes taken so far.
    pub bytes: u64,
}

/// Cuts `text` into its first line, without the line break, and what follows the break.
#[inline]
pub fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
    (line, rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or(rest))
}

/// The lines of `text`.
pub fn lines_of(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let line;
        (line, text) = (!text.is_empty()).then(|| split_line(text))?;
        Some(line)
    })
}

impl Lines {
    pub fn new(input: Input) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input: Input::new(decoded), number: 0, terminated: true, bytes: 0 }
    }

    /// The start of the text, for telling its format.
    pub fn head(&mut self) -> Result<&[u8]> {
        Ok(self.input.peek(16 << 10)?)
    }

    /// The length of the next line, without and with its line break.
    fn measure(&mut self) -> Result<(usize, usize)> {
        let mut window = 256;
        loop {
            let ahead = self.input.peek(window)?;
            let (line, rest) = split_line(ahead);
            if line.len() as u64 > MAX_IDLE_TEXT {
                let limit = MAX_IDLE_TEXT >> 20;
                return limits::too_large(format!(
                    "a line is longer than the limit of {limit} MiB"
                ));
            }
            // A CR at the window's edge may be half of a CRLF.
            if !rest.is_empty() || ahead.len() < window {
                return Ok((line.len(), ahead.len() - rest.len()));
            }
            window = (2 * window).min(MAX_IDLE_TEXT as usize + 3);
        }
    }

    /// The next line, which stays next.
    pub fn peek(&mut self) -> Result<Option<&[u8]>> {
        let (len, whole) = self.measure().map_err(|fault| fault.on_line(self.number + 1))?;
        Ok((whole > 0).then_some(self.input.peek(len)?))
    }

    /// Takes the next line.
    pub fn take(&mut self) -> Result<Option<&[u8]>> {
        let (len, whole) = self.measure().map_err(|fault| fault.on_line(self.number + 1))?;
        if whole == 0 {
            return Ok(None);
        }
        self.number += 1;
        self.bytes += whole as u64;
        self.terminated = whole > len;
        Ok(Some(&self.input.advance(whole)[..len]))
    }

    /// Passes over the lines for which `skip` holds, and peeks at the one after them.
    pub fn skip_while(&mut self, mut skip: impl FnMut(&[u8]) -> bool) -> Result<Option<&[u8]>> {
        let start = self.bytes;
        while self.peek()?.is_some_and(&mut skip) {
            self.take()?;
            limits::check_idle_text(self.bytes - start, 0).map_err(|fault| self.place(fault))?;
        }
        self.peek()
    }

    /// Replaces `block` with the next run of whole lines, which is empty at the end. The caller
    /// counts the lines.
    pub fn take_block(&mut self, block: &mut Vec<u8>) -> Result<()> {
        block.resize(self.input.bytes_left().unwrap_or(usize::MAX).min(BLOCK_BYTES), 0);
        let filled = fill(&mut self.input, block)?;
        block.truncate(filled);
        let (_, rest_of_line) = self.measure()?;
        block.extend_from_slice(self.input.advance(rest_of_line));
        self.bytes += block.len() as u64;
        Ok(())
    }

    /// Places a fault on the last line taken.
    pub fn place(&self, fault: Fault) -> Fault {
        fault.on_line(self.number.max(1))
    }

    pub fn into_input(self) -> Input {
        self.input
    }
}

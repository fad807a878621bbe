//! The bytes of an output file: formatted, and gzipped if need be, in parallel.

use std::io::{self, Write};
use std::ops::Range;

use flate2::Compression;
use flate2::write::GzEncoder;
use nearfar_core::Threads;
use nearfar_core::threads::ranges;

const NUMBERS_PER_PIECE: usize = 1 << 15;
const PIECES_PER_THREAD: usize = 4;

/// Appends the bytes of a range of items.
type Encode<'a> = &'a (dyn Fn(Range<usize>, &mut Vec<u8>) + Sync);

pub struct Output<'a> {
    pub writer: &'a mut dyn Write,
    pub gzip: bool,
}

impl Output<'_> {
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.gzip {
            return self.writer.write_all(bytes);
        }
        // No bytes at all still make a member.
        self.write_items(bytes.len().div_ceil(8).max(1), 1, &|words, piece| {
            piece.extend_from_slice(&bytes[8 * words.start..bytes.len().min(8 * words.end)]);
        })
    }

    /// Writes `count` items of about `numbers` numbers each.
    pub fn write_items(&mut self, count: usize, numbers: usize, encode: Encode) -> io::Result<()> {
        let (threads, gzip) = (Threads::default(), self.gzip);
        let mut spans = ranges(count, NUMBERS_PER_PIECE.div_ceil(numbers.max(1))).peekable();
        let mut pieces = vec![Vec::new(); PIECES_PER_THREAD * threads.count()];
        while spans.peek().is_some() {
            let round = threads.map(pieces.iter_mut().zip(&mut spans), |(slot, span)| {
                // Neighbouring slots share a cache line, so the piece grows elsewhere.
                let mut piece = std::mem::take(slot);
                piece.clear();
                encode(span, &mut piece);
                *slot = if gzip { gzip_member(&piece)? } else { piece };
                io::Result::Ok(&*slot)
            });
            round.into_iter().try_for_each(|piece| self.writer.write_all(piece?))?;
        }
        Ok(())
    }
}

/// A gzip file may be any series of members, so each piece is packed on its own.
fn gzip_member(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// Appends a name as one cell. One that a spreadsheet would run as a formula gets an apostrophe in
/// front.
pub fn push_name(text: &mut Vec<u8>, name: &str, separator: u8) {
    let guard = if name.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    let quote = if name.contains([separator.into(), '"', '\n', '\r']) { "\"" } else { "" };
    text.extend(format!("{quote}{guard}{}{quote}", name.replace('"', "\"\"")).bytes());
}

#[inline]
pub fn push_integer(text: &mut Vec<u8>, value: usize) {
    text.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

/// Appends the shortest text that reads back as `value`.
///
/// Callers widen `f32` first: its own shortest text can change when read by way of `f64`.
#[inline]
pub fn push_real(text: &mut Vec<u8>, value: f64) {
    text.extend_from_slice(zmij::Buffer::new().format(value).as_bytes());
}

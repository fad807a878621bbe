//! A text file as words between blanks, for formats in which line breaks mean little.

use crate::error::{Fault, Result, invalid, quoted};
use crate::input::{Input, Job};
use crate::limits;
use crate::text::fields;
use crate::text::lines::{Lines, split_line};

/// A longer run without blanks is no number or keyword, and comes in pieces.
const LONGEST_WORD: usize = 512;
const WORDS_BETWEEN_REPORTS: u64 = 1 << 18;

pub struct Words<'a> {
    /// Binary parts of a file are read from here.
    pub input: Input,
    pub job: &'a Job<'a>,
    /// The line of the last word, counting from 1.
    line: u64,
    taken: u64,
}

impl<'a> Words<'a> {
    pub fn new(lines: Lines, job: &'a Job<'a>) -> Self {
        Self { line: lines.number + 1, input: lines.into_input(), job, taken: 0 }
    }

    /// The next word, which is empty at the end of the file.
    pub fn take(&mut self) -> Result<&[u8]> {
        self.count_item()?;
        let mut blanks = 0;
        loop {
            let len = match self.input.peek(2)? {
                [b'\r', b'\n'] => 2,
                [b'\n' | b'\r', ..] => 1,
                [b' ' | b'\t' | 0x0b | 0x0c | 0x1a, ..] => 0,
                _ => break,
            };
            self.line += u64::from(len > 0);
            self.input.advance(len.max(1));
            blanks += 1;
            limits::check_idle_text(blanks, 0)?;
        }
        let ahead = self.input.peek(LONGEST_WORD)?;
        let len = ahead.iter().position(u8::is_ascii_whitespace).unwrap_or(ahead.len());
        Ok(self.input.advance(len))
    }

    /// Lets the caller hear of progress now and then.
    pub fn count_item(&mut self) -> Result<()> {
        self.taken += 1;
        if self.taken.is_multiple_of(WORDS_BETWEEN_REPORTS) { self.job.report() } else { Ok(()) }
    }

    /// What is left of the line, which may hold blanks. The line break stays.
    pub fn rest_of_line(&mut self) -> Result<&[u8]> {
        let len = split_line(self.input.peek(8 * LONGEST_WORD)?).0.len();
        Ok(self.input.advance(len))
    }

    /// The next word, which must be there. `what` says what it should be.
    pub fn required(&mut self, what: &str) -> Result<&[u8]> {
        match self.take()? {
            [] => Err(invalid!("the file ends where {what} should be")),
            word => Ok(word),
        }
    }

    /// Takes a keyword, in any letter case.
    pub fn expect(&mut self, keyword: &str) -> Result<()> {
        match self.required(keyword)? {
            word if word.eq_ignore_ascii_case(keyword.as_bytes()) => Ok(()),
            word => Err(invalid!("found {} where {keyword} should be", quoted(word))),
        }
    }

    pub fn real(&mut self, what: &str) -> Result<f64> {
        fields::real(self.required(what)?).map_err(|fault| fault.within(what))
    }

    pub fn integer(&mut self, what: &str) -> Result<i64> {
        let word = self.required(what)?;
        let value = str::from_utf8(word).ok().and_then(|text| text.parse().ok());
        value.ok_or_else(|| invalid!("found {} where {what} should be", quoted(word)))
    }

    /// Places a fault on the line of the last word.
    pub fn place(&self, fault: Fault) -> Fault {
        fault.on_line(self.line)
    }
}

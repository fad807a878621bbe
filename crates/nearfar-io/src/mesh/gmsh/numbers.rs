//! The numbers of a section, whether they are text or binary.

use crate::error::{Fault, Result, invalid};
use crate::text::words::Words;

pub struct Numbers<'a> {
    pub words: Words<'a>,
    /// The bytes of a count or a tag; `None` in a text file.
    size_bytes: Option<usize>,
    is_big_endian: bool,
}

impl<'a> Numbers<'a> {
    pub fn text(words: Words<'a>) -> Self {
        Self { words, size_bytes: None, is_big_endian: false }
    }

    pub fn is_binary(&self) -> bool {
        self.size_bytes.is_some()
    }

    /// Reads the 1 that shows the byte order.
    pub fn switch_to_binary(&mut self, size_bytes: usize) -> Result<()> {
        self.size_bytes = Some(size_bytes);
        self.start_data()?;
        self.is_big_endian = match self.bits::<4>("the byte order")? {
            1 => false,
            0x0100_0000 => true,
            _ => return Err(invalid!("the binary data does not start with the number 1")),
        };
        Ok(())
    }

    /// Passes over the line break before binary data.
    pub fn start_data(&mut self) -> Result<()> {
        if self.is_binary() {
            self.words.rest_of_line()?;
            let ahead = self.words.input.peek(2)?;
            let len = if ahead == b"\r\n" { 2 } else { ahead.len().min(1) };
            self.words.input.advance(len);
        }
        Ok(())
    }

    fn bits<const BYTES: usize>(&mut self, what: &str) -> Result<u64> {
        self.words.count_item()?;
        if self.words.input.peek(BYTES)?.len() < BYTES {
            return Err(invalid!("the file ends where {what} should be"));
        }
        let bytes = self.words.input.advance(BYTES).iter();
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        Ok(if self.is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    }

    pub fn int(&mut self, what: &str) -> Result<i64> {
        match self.is_binary() {
            true => Ok(i64::from(self.bits::<4>(what)? as i32)),
            false => self.words.integer(what),
        }
    }

    pub fn ints(&mut self, count: u64, what: &str) -> Result<Vec<i64>> {
        (0..count).map(|_| self.int(what)).collect()
    }

    /// A count, and then that many integers.
    pub fn list(&mut self, what: &str) -> Result<Vec<i64>> {
        let count = self.size("the length of a list")?;
        self.ints(count, what)
    }

    /// A count, or the tag of a node or an element.
    pub fn size(&mut self, what: &str) -> Result<u64> {
        match self.size_bytes {
            Some(4) => self.bits::<4>(what),
            Some(_) => self.bits::<8>(what),
            None => {
                let value = self.words.integer(what)?;
                value.try_into().map_err(|_| invalid!("found {value} where {what} should be"))
            }
        }
    }

    pub fn real(&mut self, what: &str) -> Result<f64> {
        match self.is_binary() {
            true => self.bits::<8>(what).map(f64::from_bits),
            false => self.words.real(what),
        }
    }

    pub fn point(&mut self) -> Result<[f64; 3]> {
        let mut coordinate = || self.real("a coordinate");
        Ok([coordinate()?, coordinate()?, coordinate()?])
    }

    /// Places a fault on its line, unless binary data has made lines meaningless.
    pub fn place(&self, fault: Fault) -> Fault {
        if self.is_binary() { fault } else { self.words.place(fault) }
    }
}

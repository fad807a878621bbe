//! The free ranges of one device's buffer.

use std::collections::BTreeMap;

/// Hands out each range after the last one, so that what is placed together can move in one copy.
pub struct Space {
    /// The end of each free range, by its start. No two touch.
    free: BTreeMap<usize, usize>,
    cursor: usize,
}

impl Space {
    pub fn new(capacity: usize) -> Self {
        Self { free: BTreeMap::from([(0, capacity)]), cursor: 0 }
    }

    /// An address for each size, or nothing if one of them finds no room.
    pub fn take_all(&mut self, sizes: &[usize]) -> Option<Vec<usize>> {
        let addresses = Vec::from_iter(sizes.iter().map_while(|&bytes| self.take(bytes)));
        if addresses.len() == sizes.len() {
            return Some(addresses);
        }
        addresses.iter().zip(sizes).for_each(|(&address, &bytes)| self.give_back(address, bytes));
        None
    }

    fn take(&mut self, bytes: usize) -> Option<usize> {
        if bytes == 0 {
            return Some(0);
        }
        let mut ranges = self.free.range(self.cursor..).chain(self.free.range(..self.cursor));
        let (&start, &end) = ranges.find(|&(start, end)| end - start >= bytes)?;
        self.free.remove(&start);
        self.cursor = start + bytes;
        if self.cursor < end {
            self.free.insert(self.cursor, end);
        }
        Some(start)
    }

    pub fn give_back(&mut self, address: usize, bytes: usize) {
        if bytes > 0 {
            let end = self.free.remove(&(address + bytes)).unwrap_or(address + bytes);
            match self.free.range_mut(..address).next_back() {
                Some((_, before)) if *before == address => *before = end,
                _ => _ = self.free.insert(address, end),
            }
        }
    }
}

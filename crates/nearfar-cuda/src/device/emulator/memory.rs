//! One memory of an emulated machine.

use std::collections::BTreeMap;

use nearfar_core::{Result, memory};

use crate::device::driver::device_full;

/// Allocations on the heap, each of its exact size so that the sanitizer sees any overrun.
pub(super) struct Memory {
    pub name: String,
    capacity: usize,
    used: usize,
    allocations: BTreeMap<u64, Vec<u8>>,
}

impl Memory {
    pub fn new(name: String, capacity: usize) -> Self {
        Self { name, capacity, used: 0, allocations: BTreeMap::new() }
    }

    pub fn allocate(&mut self, bytes: usize) -> Result<u64> {
        let free = self.capacity - self.used;
        if bytes > free {
            return Err(device_full(&self.name, bytes, free, self.capacity));
        }
        let mut allocation = memory::zeroed::<u8>(bytes)?;
        // NaN as a number, and far out of range as an index.
        allocation.fill(0xff);
        let address = allocation.as_mut_ptr() as u64;
        assert!(bytes < 8 || address.is_multiple_of(8), "the allocator aligns as malloc does");
        self.allocations.insert(address, allocation);
        self.used += bytes;
        Ok(address)
    }

    pub fn free(&mut self, address: u64) {
        self.used -= self.allocations.remove(&address).expect("an allocation").len();
    }

    /// Checks that a range is within one allocation.
    pub fn check(&self, address: u64, bytes: usize) -> Result<(), String> {
        match self.allocations.range(..=address).next_back() {
            Some((start, held)) if (address - start) as usize + bytes <= held.len() => Ok(()),
            _ => {
                Err(format!("{bytes} bytes at {address:#x} are not in the memory of {}", self.name))
            }
        }
    }
}

//! Data that moves between the host and devices.

mod copies;
mod space;

pub(crate) use copies::{Copies, Room};

use self::space::Space;
use crate::Data;

/// Every address on a device is a multiple of this, which is a GPU's cache line.
const ALIGNMENT: usize = 128;

/// Where a piece of data starts a run, and where it has to end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is on the host and never written. Devices keep their copies from run to run.
    Constant,
    /// It is on the host, and new in each run.
    Input,
    /// It starts as zeros, which are never copied, and is dropped after its last use.
    Scratch,
    /// It starts as zeros, and is brought to the host once it is complete.
    Output,
}

/// What a [`Data`] handle stands for in a run.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Its size in a device's layout.
    pub bytes: usize,
    /// Its life.
    pub role: Role,
}

impl Part {
    /// The bytes that it takes up on a device.
    pub fn footprint(&self) -> usize {
        self.bytes.next_multiple_of(ALIGNMENT)
    }
}

/// A piece of data in a device's buffer.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    /// Which one.
    pub data: Data,
    /// Where it starts, in bytes.
    pub address: usize,
    /// Its [footprint](Part::footprint).
    pub bytes: usize,
}

impl Placed {
    pub(crate) fn total(parts: &[Self]) -> usize {
        parts.iter().map(|part| part.bytes).sum()
    }
}

/// The valid copies in one device's buffer.
pub(crate) struct Memory {
    pub capacity: usize,
    space: Space,
    /// By handle.
    held: Vec<Option<Held>>,
    batches: u64,
}

#[derive(Clone, Copy)]
struct Held {
    placed: Placed,
    /// The uses by tasks that have started and not ended.
    pins: usize,
    last_batch: u64,
}

impl Memory {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, space: Space::new(capacity), held: Vec::new(), batches: 0 }
    }

    /// Drops every copy but those of the handles that `keeps`.
    pub fn retain(&mut self, keeps: impl Fn(Data) -> bool) {
        for data in (0..self.held.len()).map(Data).filter(|&data| !keeps(data)) {
            self.drop_copy(data);
        }
    }

    fn drop_copy(&mut self, data: Data) {
        if let Some(Held { placed, .. }) = self.held[data.0].take() {
            self.space.give_back(placed.address, placed.bytes);
        }
    }

    fn holds(&self, data: Data) -> bool {
        self.held[data.0].is_some()
    }

    fn held_mut(&mut self, data: Data) -> &mut Held {
        self.held[data.0].as_mut().expect("the data was placed on this device")
    }
}

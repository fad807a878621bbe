//! All that CUDA and the emulator each have to provide.

use std::ffi::c_void;

use nearfar_core::{Error, Result};

use super::{Event, Kernel};
use crate::abi::PROGRAM_WORDS;

/// The last argument of every kernel, passed by value.
pub type Program = [u64; PROGRAM_WORDS];

/// The most addresses that a kernel takes.
const MAX_ADDRESSES: usize = 31;

/// What a device is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Properties {
    /// Such as `cuda:0 (NVIDIA H100)`.
    pub name: String,
    /// Its streaming multiprocessors.
    pub multiprocessors: usize,
    /// Its memory.
    pub bytes: usize,
    /// A long transfer goes in parts of this size.
    pub transfer_bytes: usize,
}

/// Work for a stream. An address on the host must be in [`Pinned`](super::Pinned) memory.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Command<'a> {
    /// A copy from the host.
    ToDevice { from: u64, to: u64, bytes: usize },
    /// A copy to the host.
    ToHost { from: u64, to: u64, bytes: usize },
    /// A copy within the device, between ranges that do not overlap.
    Copy { from: u64, to: u64, bytes: usize },
    /// Fills device memory with zeros.
    Zero { to: u64, bytes: usize },
    /// Runs at least one block of a kernel.
    Launch { kernel: &'static Kernel, blocks: u32, addresses: &'a [u64], program: &'a Program },
    /// Holds back later work until an event, which may be another device's.
    After(&'a Event),
}

/// Something that the host can wait for.
#[derive(Clone, Copy)]
pub(super) enum Wait {
    Event(u64),
    Stream(u64),
    Device,
}

/// Something that a driver handed out, by its address or handle.
#[derive(Clone, Copy)]
pub(super) enum Resource {
    Memory(u64),
    Pinned(u64),
    Stream(u64),
    Event(u64),
}

/// Handles passed in are ones that the same driver returned, and has not released.
pub(super) trait Driver: Send + Sync {
    /// The address of at least one byte of device memory, with any contents.
    fn allocate(&self, bytes: usize) -> Result<u64>;

    /// The same for page-locked host memory, which every device can use.
    fn allocate_pinned(&self, bytes: usize) -> Result<u64>;

    /// Whether both ends of a range that is not empty are in this device's memory.
    fn holds(&self, address: u64, bytes: usize) -> bool;

    /// A stream that is ordered with no other.
    fn stream(&self) -> Result<u64>;

    /// An event that happens when the work now in the stream is done. Timing it costs a little.
    fn record(&self, stream: u64, is_timed: bool) -> Result<u64>;

    /// Whether an event has happened. It does not wait.
    fn has_happened(&self, event: u64) -> Result<bool>;

    /// The time from one timed event to another. Both must have happened.
    fn seconds_between(&self, events: [u64; 2]) -> Result<f64>;

    /// # Safety
    /// See [`Stream::submit`](super::Stream::submit).
    unsafe fn submit(&self, stream: u64, command: Command<'_>) -> Result<()>;

    fn wait(&self, what: Wait) -> Result<()>;

    fn resident_blocks(&self, kernel: &'static Kernel) -> Result<usize>;

    /// # Safety
    /// Nothing may use the resource again, queued work included. Only an event may still be queued.
    unsafe fn release(&self, resource: Resource);
}

/// Calls `launch` with a pointer to each argument of a kernel.
pub(super) fn with_arguments<R>(
    addresses: &[u64],
    program: &Program,
    launch: impl FnOnce(&mut [*mut c_void]) -> R,
) -> R {
    let mut arguments = [program.as_ptr().cast_mut().cast(); MAX_ADDRESSES + 1];
    for (argument, address) in arguments.iter_mut().zip(addresses) {
        *argument = std::ptr::from_ref(address).cast_mut().cast();
    }
    launch(&mut arguments[..=addresses.len()])
}

pub(super) fn device_full(name: &str, wanted: usize, free: usize, total: usize) -> Error {
    let [wanted, free, total] = [wanted, free, total].map(|bytes| bytes as f64 / 1e6);
    Error::TooLarge(format!(
        "{name} is full: {wanted:.1} MB more are needed, and {free:.1} of its {total:.1} MB are \
         free; stop other programs on it, or use offload, f32, a shorter restart or the device cpu"
    ))
}

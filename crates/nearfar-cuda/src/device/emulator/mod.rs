//! Emulated GPUs, for tests. They run the kernels' real CUDA text, compiled for the host.
//!
//! They are as unhelpful as CUDA allows. New memory holds NaN, no work runs until the host waits or
//! polls, and streams then take turns at random. A missing wait gives a wrong answer.

mod machine;
mod memory;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex};

use machine::Machine;
use nearfar_core::{Error, Result};

use super::driver::{Driver, Resource, Wait};
use super::{Command, Device, Kernel, Properties, lock};

/// Few enough that small tests give a block several tiles.
const BLOCKS_PER_MULTIPROCESSOR: usize = 3;
/// Small enough that small tests transfer in several parts.
const TRANSFER_BYTES: usize = 16 << 10;
/// The devices that [`Device::emulated`] has, and the memory of each.
const SHARED_DEVICES: usize = 4;
const SHARED_DEVICE_BYTES: usize = 4_000_000_000;

/// A machine with emulated GPUs, each with its own memory.
#[derive(Clone)]
pub struct Emulator(Arc<Mutex<Machine>>);

impl Emulator {
    /// A machine with no devices yet. `seed` decides the order of its streams, blocks and warps.
    pub fn new(seed: u64) -> Self {
        Self(Arc::new(Mutex::new(Machine::new(seed))))
    }

    /// Adds a device with this much memory.
    pub fn device(&self, bytes: usize, multiprocessors: usize) -> Device {
        let (ordinal, name) = lock(&self.0).add_device(bytes);
        let multiprocessors = multiprocessors.max(1);
        let driver = Emulated { machine: self.clone(), ordinal, multiprocessors };
        let transfer_bytes = TRANSFER_BYTES;
        Device::new(driver, Properties { name, multiprocessors, bytes, transfer_bytes })
    }

    /// Makes a kernel fail after this many more have run. As with CUDA, its device is then lost.
    pub fn fail_after(&self, launches: usize) {
        lock(&self.0).launches_before_failure = Some(launches);
    }

    /// The names of the kernels that have run.
    pub fn kernels_run(&self) -> BTreeSet<&'static str> {
        lock(&self.0).kernels_run.clone()
    }
}

impl Device {
    /// The number of emulated devices.
    pub const EMULATED_COUNT: usize = SHARED_DEVICES;

    /// One of the emulated devices that the whole process shares.
    pub fn emulated(ordinal: usize) -> Result<Self> {
        static DEVICES: LazyLock<[Device; SHARED_DEVICES]> = LazyLock::new(|| {
            let machine = Emulator::new(0);
            std::array::from_fn(|_| machine.device(SHARED_DEVICE_BYTES, 1))
        });
        DEVICES.get(ordinal).cloned().ok_or_else(|| {
            Error::Device(format!(
                "there is no emulator:{ordinal}: they count from 0, and there are {SHARED_DEVICES}"
            ))
        })
    }
}

struct Emulated {
    machine: Emulator,
    ordinal: usize,
    multiprocessors: usize,
}

impl Emulated {
    fn machine(&self) -> std::sync::MutexGuard<'_, Machine> {
        lock(&self.machine.0)
    }
}

impl Driver for Emulated {
    fn allocate(&self, bytes: usize) -> Result<u64> {
        self.machine().devices[self.ordinal].memory.allocate(bytes)
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<u64> {
        self.machine().pinned.allocate(bytes)
    }

    fn holds(&self, address: u64, bytes: usize) -> bool {
        self.machine().devices[self.ordinal].memory.check(address, bytes).is_ok()
    }

    fn stream(&self) -> Result<u64> {
        Ok(self.machine().add_stream(self.ordinal))
    }

    fn record(&self, stream: u64, is_timed: bool) -> Result<u64> {
        Ok(self.machine().record(stream, is_timed))
    }

    fn has_happened(&self, event: u64) -> Result<bool> {
        self.machine().has_happened(self.ordinal, event)
    }

    fn seconds_between(&self, events: [u64; 2]) -> Result<f64> {
        self.machine().seconds_between(events)
    }

    unsafe fn submit(&self, stream: u64, command: Command<'_>) -> Result<()> {
        self.machine().submit(stream, command);
        Ok(())
    }

    fn wait(&self, what: Wait) -> Result<()> {
        self.machine().wait(self.ordinal, what)
    }

    fn resident_blocks(&self, _: &'static Kernel) -> Result<usize> {
        Ok(BLOCKS_PER_MULTIPROCESSOR * self.multiprocessors)
    }

    unsafe fn release(&self, resource: Resource) {
        self.machine().release(self.ordinal, resource);
    }
}

//! The thin layer over a GPU: memory, streams, events and launches.
//!
//! Everything above it is the same for CUDA and for the emulator, so tests on the emulator cover
//! all host logic but the calls in `cuda.rs`.

mod cuda;
mod driver;
#[cfg(feature = "emulator")]
mod emulator;
mod memory;
pub mod nvrtc;
mod stream;

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use driver::{Command, Program, Properties};
use driver::{Driver, Wait};
#[cfg(feature = "emulator")]
pub use emulator::Emulator;
pub use memory::{Buffer, Pinned};
use nearfar_core::Result;
pub use stream::{Event, Stream};

pub use crate::kernels::Kernel;

static LAUNCHES: AtomicU64 = AtomicU64::new(0);

/// The kernels that this process has launched, on all devices together.
pub fn kernel_launches() -> u64 {
    LAUNCHES.load(Ordering::Relaxed)
}

/// What the host has asked of a device since it was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Kernels launched.
    pub launches: u64,
    /// Bytes copied to the device.
    pub bytes_in: u64,
    /// Bytes copied to the host.
    pub bytes_out: u64,
    /// Times that the host waited for the device.
    pub waits: u64,
}

/// A handle to a GPU. Clones are the same device.
#[derive(Clone)]
pub struct Device(Arc<Shared>);

struct Shared {
    driver: Box<dyn Driver>,
    properties: Properties,
    counts: Mutex<Counts>,
    /// The addresses and sizes of [`Pinned`] memory that waits for another use, the oldest first.
    kept_pinned: Mutex<Vec<(u64, usize)>>,
}

impl Device {
    fn new(driver: impl Driver + 'static, properties: Properties) -> Self {
        let (counts, kept_pinned) = Default::default();
        Self(Arc::new(Shared { driver: Box::new(driver), properties, counts, kept_pinned }))
    }

    /// The GPU with this number among those that CUDA shows. It stays open, with its compiled
    /// kernels, until the process ends.
    pub fn cuda(ordinal: usize) -> Result<Self> {
        static OPEN: Mutex<BTreeMap<usize, Device>> = Mutex::new(BTreeMap::new());
        match lock(&OPEN).entry(ordinal) {
            Entry::Occupied(open) => Ok(open.get().clone()),
            Entry::Vacant(slot) => Ok(slot.insert(cuda::open(ordinal)?).clone()),
        }
    }

    /// The number of GPUs that CUDA shows, or 0 if it cannot start.
    pub fn cuda_count() -> usize {
        cuda::count()
    }

    /// Its name and size.
    pub fn properties(&self) -> &Properties {
        &self.0.properties
    }

    /// What it has been asked to do so far.
    pub fn counts(&self) -> Counts {
        *lock(&self.0.counts)
    }

    /// How many blocks of a kernel it can run at once. The first call compiles the kernel.
    pub fn resident_blocks(&self, kernel: &'static Kernel) -> Result<usize> {
        self.driver().resident_blocks(kernel)
    }

    /// Waits for all work on the device, that of other libraries included.
    pub fn synchronize(&self) -> Result<()> {
        self.wait(Wait::Device)
    }

    /// Waits for another library's stream, numbered as in `__cuda_array_interface__`.
    ///
    /// # Safety
    /// `stream` must be 1 (the legacy default stream), 2 (the thread's default stream), or the
    /// handle of a stream that exists.
    pub unsafe fn synchronize_foreign(&self, stream: u64) -> Result<()> {
        self.wait(Wait::Stream(stream))
    }

    fn wait(&self, what: Wait) -> Result<()> {
        lock(&self.0.counts).waits += 1;
        self.driver().wait(what)
    }

    fn driver(&self) -> &dyn Driver {
        &*self.0.driver
    }

    fn count(&self, command: &Command<'_>) {
        let mut counts = lock(&self.0.counts);
        match *command {
            Command::ToDevice { bytes, .. } => counts.bytes_in += bytes as u64,
            Command::ToHost { bytes, .. } => counts.bytes_out += bytes as u64,
            Command::Launch { .. } => {
                counts.launches += 1;
                LAUNCHES.fetch_add(1, Ordering::Relaxed);
            }
            _ => {}
        }
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A panic on another thread is that thread's to report, and drops must still get in.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

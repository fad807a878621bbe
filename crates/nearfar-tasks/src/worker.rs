//! The two kinds of worker.

use std::ops::Range;
use std::time::Instant;

use nearfar_core::Result;

use crate::Placed;

/// The most batches that a device has started and not ended. One's uploads overlap the other's work.
pub const MAX_BATCHES: usize = 2;

/// Runs tasks on one thread of the host, and owns the scratch memory that this takes.
pub trait Worker<T>: Send {
    /// Runs a task to its end. An error stops the whole run.
    fn execute(&mut self, task: &T) -> Result<()>;
}

/// Drives a device that has a buffer of its own. The scheduler decides what lies where in it, and
/// the worker converts between the host's layout and the device's. An error stops the whole run.
pub trait DeviceWorker: Send {
    /// The bytes of its buffer.
    fn capacity(&self) -> usize;

    /// Queues a batch, after the earlier ones. It reads the host's data before it returns.
    fn start(&mut self, batch: &Batch) -> Result<()>;

    /// The times of the oldest batch, if it has ended. It should not wait.
    fn poll(&mut self) -> Result<Option<BatchTimes>>;

    /// Copies data to the host. No batch in progress writes it.
    fn fetch(&mut self, parts: &[Placed]) -> Result<()>;
}

/// Tasks of one name that do not depend on each other, and what has to be in place before them.
#[derive(Debug, Default)]
pub struct Batch {
    /// Their places in the graph.
    pub tasks: Vec<usize>,
    /// The address of each of the [`uses`](crate::Graph::uses) of each task in turn.
    pub addresses: Vec<usize>,
    /// What to copy from the host.
    pub uploads: Vec<Placed>,
    /// What to fill with zeros.
    pub blanks: Vec<Placed>,
}

/// When a batch took place.
#[derive(Clone, Debug)]
pub struct BatchTimes {
    /// Its uploads.
    pub upload: Range<Instant>,
    /// Its tasks.
    pub work: Range<Instant>,
}

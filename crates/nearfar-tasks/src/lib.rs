//! A task scheduler in the manner of StarPU. It knows no numerics.
//!
//! Tasks are added to a [`Graph`] in an order in which they could run one by one, and each says
//! which [`Data`] it reads and writes. A run may overlap and reorder them in any way that cannot
//! change the result. A task is a plain value. A [`Worker`] holds the code that runs it on the CPU,
//! and a [`DeviceWorker`] that for a GPU. A [`Scheduler`] shares tasks between them under a
//! [`Policy`], and moves their data.
//!
//! ```
//! use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
//! use nearfar_tasks::{Graph, RunOptions, Task, Worker};
//!
//! struct Append(u32);
//! impl Task for Append {
//!     fn name(&self) -> &'static str { "append" }
//! }
//!
//! struct Writer<'a>(&'a AtomicU32);
//! impl Worker<Append> for Writer<'_> {
//!     fn execute(&mut self, task: &Append) -> nearfar_core::Result<()> {
//!         self.0.store(10 * self.0.load(Relaxed) + task.0, Relaxed);
//!         Ok(())
//!     }
//! }
//!
//! let (mut graph, number) = (Graph::default(), AtomicU32::new(0));
//! let digits = graph.new_data();
//! (1..=3).for_each(|digit| graph.add(Append(digit), 1.0, [], [digits]));
//! graph.run(&mut [Writer(&number), Writer(&number)], RunOptions::default())?;
//! assert_eq!(number.into_inner(), 123);
//! # Ok::<(), nearfar_core::Error>(())
//! ```

mod colouring;
mod dispatch;
mod graph;
mod memory;
mod model;
mod run;
mod scheduler;
mod shared;
mod simulate;
mod trace;
mod worker;

pub use colouring::colour_order;
pub use dispatch::Policy;
pub use graph::{Data, Graph, Processor, Task};
pub use memory::{Part, Placed, Role};
pub use run::{Cancelled, Progress, RunOptions};
pub use scheduler::Scheduler;
pub use shared::Shared;
pub use simulate::Machine;
pub use trace::{Event, Total, Trace, Transfer};
pub use worker::{Batch, BatchTimes, DeviceWorker, MAX_BATCHES, Worker};

//! A task scheduler in the manner of StarPU. It knows no numerics.
//!
//! Tasks are added to a [`Graph`] in an order in which they could run one by one, and each says
//! which [`Data`] it reads and writes. A run may overlap and reorder them in any way that cannot
//! change the result. A task is a plain value; a [`Worker`] holds the code that runs it on one kind
//! of [`Processor`].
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
mod graph;
mod ready;
mod run;
mod shared;
mod trace;

pub use colouring::colour_order;
pub use graph::{Data, Graph, Processor, Task};
pub use run::{Cancelled, Progress, RunOptions, Worker};
pub use shared::Shared;
pub use trace::{Event, Trace};

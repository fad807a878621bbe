//! The timeline of a run.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::Processor;

/// One task's time on a CPU worker, or one batch's on a device.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// The task's [name](crate::Task::name).
    pub name: &'static str,
    /// The task's place in its graph. For a batch, it is that of the first.
    pub task: usize,
    /// The tasks that ran together.
    pub tasks: usize,
    /// The worker's place among those of its kind.
    pub worker: usize,
    /// The worker's kind.
    pub processor: Processor,
    /// When the task started.
    pub start: Instant,
    /// When it ended.
    pub end: Instant,
}

/// Some pieces of data on their way between the host and a device, with their change of layout.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    /// `upload` or `download`.
    pub name: &'static str,
    /// The device's place among those of the run.
    pub device: usize,
    /// The pieces.
    pub parts: usize,
    /// Their size.
    pub bytes: usize,
    /// When it started.
    pub start: Instant,
    /// When it ended.
    pub end: Instant,
}

/// The events of one or more runs.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// In the order in which their ends were seen.
    pub events: Vec<Event>,
    /// The same for transfers.
    pub transfers: Vec<Transfer>,
}

/// The time in one kind of task or transfer, on the CPU's workers together or on one device.
#[derive(Clone, Debug, Default)]
pub struct Total {
    /// The name of the tasks or transfers.
    pub name: &'static str,
    /// The device's place, or `None` for the CPU.
    pub device: Option<usize>,
    /// The tasks, or the pieces of data.
    pub count: usize,
    /// What the transfers moved.
    pub bytes: usize,
    /// The sum of their times.
    pub time: Duration,
}

impl Trace {
    /// The time in each kind of task, summed over the workers.
    pub fn totals(&self) -> BTreeMap<&'static str, Duration> {
        let mut totals = BTreeMap::new();
        for event in &self.events {
            *totals.entry(event.name).or_default() += event.end - event.start;
        }
        totals
    }

    /// The time by processor and name, with each device's transfers after its tasks.
    pub fn summary(&self) -> Vec<Total> {
        let tasks = self.events.iter().map(|event| {
            let device = (event.processor == Processor::Gpu).then_some(event.worker);
            ((device, false, event.name), event.tasks, 0, event.end - event.start)
        });
        let transfers = self.transfers.iter().map(|copy| {
            ((Some(copy.device), true, copy.name), copy.parts, copy.bytes, copy.end - copy.start)
        });
        let mut totals = BTreeMap::new();
        for (key @ (device, _, name), count, bytes, time) in tasks.chain(transfers) {
            let total = totals.entry(key).or_insert(Total { name, device, ..Total::default() });
            total.count += count;
            total.bytes += bytes;
            total.time += time;
        }
        totals.into_values().collect()
    }

    /// The share of the time from the first start to the last end that `workers` spent in tasks.
    pub fn busy_share(&self, workers: usize) -> Option<f64> {
        let span = self.events.iter().map(|event| event.end).max()? - self.start()?;
        Some(self.totals().values().sum::<Duration>().div_duration_f64(span) / workers as f64)
    }

    fn start(&self) -> Option<Instant> {
        let transfers = self.transfers.iter().map(|transfer| transfer.start);
        self.events.iter().map(|event| event.start).chain(transfers).min()
    }

    /// Writes the Trace Event JSON that Perfetto opens. It has a track for each worker, and for each
    /// way of each device's link.
    pub fn write_json(&self, to: &mut dyn Write) -> io::Result<()> {
        let origin = self.start().unwrap_or_else(Instant::now);
        let microseconds = |time: Duration| time.as_secs_f64() * 1e6;
        let tasks = self.events.iter().map(|event @ Event { task, tasks, .. }| {
            let facts = format!(r#""task":{task},"tasks":{tasks}"#);
            ((event.processor.name(), event.worker, ""), event.name, event.start..event.end, facts)
        });
        let transfers = self.transfers.iter().map(|copy @ Transfer { parts, bytes, .. }| {
            let facts = format!(r#""parts":{parts},"bytes":{bytes}"#);
            (
                (Processor::Gpu.name(), copy.device, copy.name),
                copy.name,
                copy.start..copy.end,
                facts,
            )
        });
        let slices = Vec::from_iter(tasks.chain(transfers));
        let mut tracks = BTreeMap::from_iter(slices.iter().map(|slice| (slice.0, 0)));
        let mut records = Vec::new();
        for (((processor, worker, way), track), number) in tracks.iter_mut().zip(1..) {
            *track = number;
            let name = format!("{processor} {worker} {way}");
            let name = format!(r#""name":"thread_name","args":{{"name":{:?}}}"#, name.trim_end());
            records.push(format!(r#"{{"ph":"M","pid":1,"tid":{number},{name}}}"#));
        }
        records.extend(slices.iter().map(|(track, name, span, facts)| {
            let [time, length] = [span.start - origin, span.end - span.start].map(microseconds);
            let span = format!(r#""tid":{},"ts":{time:.3},"dur":{length:.3}"#, tracks[track]);
            format!(r#"{{"ph":"X","pid":1,{span},"name":{name:?},"args":{{{facts}}}}}"#)
        }));
        writeln!(to, "{{\"traceEvents\":[\n{}\n]}}", records.join(",\n"))
    }
}

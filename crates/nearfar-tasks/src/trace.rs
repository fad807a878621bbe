//! The timeline of a run.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::Processor;

/// One task's time on a worker.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// The task's [name](crate::Task::name).
    pub name: &'static str,
    /// The task's place in its graph.
    pub task: usize,
    /// The worker's place among those of the run.
    pub worker: usize,
    /// The worker's kind.
    pub processor: Processor,
    /// When the task started.
    pub start: Instant,
    /// When it ended.
    pub end: Instant,
}

/// The events of one or more runs.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// In the order in which they ended.
    pub events: Vec<Event>,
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

    /// The share of the time from the first start to the last end that `workers` spent in tasks.
    pub fn busy_share(&self, workers: usize) -> Option<f64> {
        let span = self.events.iter().map(|event| event.end).max()? - self.start()?;
        Some(self.totals().values().sum::<Duration>().div_duration_f64(span) / workers as f64)
    }

    fn start(&self) -> Option<Instant> {
        self.events.iter().map(|event| event.start).min()
    }

    /// Writes the Trace Event JSON that Perfetto opens, with a track for each worker.
    pub fn write_json(&self, to: &mut dyn Write) -> io::Result<()> {
        let origin = self.start().unwrap_or_else(Instant::now);
        let microseconds = |time: Duration| time.as_secs_f64() * 1e6;
        let workers = BTreeMap::from_iter(self.events.iter().map(|e| (e.worker, e.processor)));
        let tracks = workers.into_iter().map(|(worker, processor)| {
            let name = format!(r#""args":{{"name":"{processor} {worker}"}}"#);
            format!(r#"{{"ph":"M","pid":1,"tid":{},"name":"thread_name",{name}}}"#, worker + 1)
        });
        let slices = self.events.iter().map(|Event { name, task, worker, start, end, .. }| {
            let (time, length) = (microseconds(*start - origin), microseconds(*end - *start));
            let span = format!(r#""tid":{},"ts":{time:.3},"dur":{length:.3}"#, worker + 1);
            format!(r#"{{"ph":"X","pid":1,{span},"name":{name:?},"args":{{"task":{task}}}}}"#)
        });
        let records = Vec::from_iter(tracks.chain(slices));
        writeln!(to, "{{\"traceEvents\":[\n{}\n]}}", records.join(",\n"))
    }
}

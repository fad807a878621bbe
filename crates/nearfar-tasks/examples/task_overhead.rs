//! Times the scheduler on tasks that do nothing: each reads three pieces of data and writes one.

use std::time::Instant;

use nearfar_core::{Result, random::mix, threads};
use nearfar_tasks::{Graph, RunOptions, Task, Worker};

const TASKS: u64 = 200_000;

#[derive(Clone)]
struct Idle;

impl Task for Idle {
    fn name(&self) -> &'static str {
        "idle"
    }
}

impl Worker<Idle> for Idle {
    fn execute(&mut self, _: &Idle) -> Result<()> {
        Ok(())
    }
}

fn main() -> Result<()> {
    let each = |since: Instant| since.elapsed().as_secs_f64() * 1e6 / TASKS as f64;
    let started = Instant::now();
    let mut graph = Graph::default();
    let data = Vec::from_iter((0..1000).map(|_| graph.new_data()));
    for task in 0..TASKS {
        let pick = |which: u64| data[mix(4 * task + which) as usize % data.len()];
        graph.add(Idle, 1.0, [0, 1, 2].map(pick), [pick(3)]);
    }
    println!("adding: {:.2} µs a task", each(started));
    for workers in [1, threads::cores()] {
        let started = Instant::now();
        graph.run(&mut vec![Idle; workers], RunOptions::default())?;
        println!("running on {workers}: {:.2} µs a task", each(started));
    }
    Ok(())
}

//! Compares the scheduler's policies on the FMM's task graphs: `fmm_policies plummer:1000000`.
//!
//! It simulates machines with GPUs, and then times two real threads of unequal speed.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/fmm/clouds.rs"]
mod clouds;
#[path = "../tests/fmm/machines.rs"]
mod machines;

use std::time::Instant;

use machines::{GPUS, SHAPES, Study};
use nearfar_core::{Result, random::mix};
use nearfar_fmm::{Fmm, Policy};
use nearfar_tasks::{Graph, RunOptions, Scheduler, Task, Worker};

/// The rounds of hashing in a whole graph, which take some tens of milliseconds.
const ROUNDS: f64 = 1e7;
const REPEATS: usize = 15;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for case in std::env::args().skip(1) {
        let (name, count) = case.split_once(':').ok_or("a case is NAME:POINTS")?;
        let points = clouds::cloud(name, count.parse()?, 1);
        let (graph, parts) = &Fmm::builder().task_graph(&points)?;
        println!(
            "{case}, {} tasks; first and third evaluation over the bound",
            graph.tasks().len()
        );
        for (gpu, shape) in GPUS.iter().flat_map(|gpu| SHAPES.map(|shape| (gpu, shape))) {
            let study = Study { graph, parts, shape, gpu };
            let bound = study.lower_bound();
            print!(
                "  {:2} CPUs + {} {:6}: bound {:6.2} ms",
                shape.0,
                shape.1,
                gpu.name,
                1e3 * bound
            );
            for &policy in Policy::ALL {
                print!(", {policy} {:.3?}", study.seconds(policy, None).map(|time| time / bound));
            }
            println!(", best fixed {:.3}", study.best_fixed() / bound);
        }
        for (slow_at, slowness) in [("everything", [8.0; 2]), ("U", [8.0, 1.0])] {
            let [eager, learned] = unequal_threads(graph, slowness)?.map(|time| 1e3 * time);
            println!(
                "  one thread slow at {slow_at}: eager {eager:.1} ms, learned {learned:.1} ms"
            );
        }
    }
    Ok(())
}

/// Does real work in proportion to a task's cost.
struct Hasher<'a, T> {
    graph: &'a Graph<T>,
    /// For U, and for the other phases.
    rounds_per_cost: [f64; 2],
}

impl<T: Task> Worker<T> for Hasher<'_, T> {
    fn execute(&mut self, task: &T) -> Result<()> {
        let place = self.graph.tasks().position(|known| std::ptr::eq(known, task)).unwrap_or(0);
        let rounds =
            (self.rounds_per_cost[usize::from(task.name() != "U")] * self.graph.cost(place)) as u64;
        std::hint::black_box((0..rounds).fold(0, |state, _| mix(state)));
        Ok(())
    }
}

/// The median seconds of the eager policy and of earliest finish, which take turns.
fn unequal_threads<T: Task>(graph: &Graph<T>, slowness: [f64; 2]) -> Result<[f64; 2]> {
    let cost = (0..graph.tasks().len()).map(|place| graph.cost(place)).sum::<f64>();
    let mut workers = [[1.0; 2], slowness]
        .map(|by| Hasher { graph, rounds_per_cost: by.map(|by| by * ROUNDS / cost) });
    let mut trials =
        [Policy::Eager, Policy::EarliestFinish].map(|p| (Scheduler::new(p), Vec::new()));
    for _ in 0..REPEATS {
        for (scheduler, times) in &mut trials {
            let started = Instant::now();
            scheduler.run(graph, &[], &mut workers, &mut [], RunOptions::default())?;
            times.push(started.elapsed().as_secs_f64());
        }
    }
    Ok(trials.map(|(_, mut times)| *times.select_nth_unstable_by(REPEATS / 2, f64::total_cmp).1))
}

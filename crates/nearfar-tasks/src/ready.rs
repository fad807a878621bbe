//! The scheduling policy: which ready task a free worker gets. It knows no threads and no clock.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Graph, Processor, Task};

/// Hands out ready tasks eagerly, the one on the critical path first.
pub struct Ready<'a, T> {
    graph: &'a Graph<T>,
    chain_costs: Vec<f64>,
    waiting_for: Vec<usize>,
    /// One for each kind of processor. A task stands in the queue of every kind that can run it.
    queues: Vec<BinaryHeap<(u64, Reverse<usize>)>>,
    is_taken: Vec<bool>,
}

impl<'a, T: Task> Ready<'a, T> {
    pub fn new(graph: &'a Graph<T>) -> Self {
        let mut ready = Self {
            graph,
            chain_costs: graph.chain_costs(),
            waiting_for: graph.nodes.iter().map(|node| node.predecessors).collect(),
            queues: vec![BinaryHeap::new(); Processor::ALL.len()],
            is_taken: vec![false; graph.nodes.len()],
        };
        for (task, node) in graph.nodes.iter().enumerate() {
            if node.predecessors == 0 {
                ready.push(task);
            }
        }
        ready
    }

    fn push(&mut self, task: usize) {
        for &processor in Processor::ALL {
            if self.graph.nodes[task].task.runs_on(processor) {
                // Floats that are not negative sort as their bits do.
                let priority = self.chain_costs[task].to_bits();
                self.queues[processor as usize].push((priority, Reverse(task)));
            }
        }
    }

    pub fn take(&mut self, processor: Processor) -> Option<usize> {
        loop {
            let (_, Reverse(task)) = self.queues[processor as usize].pop()?;
            if !std::mem::replace(&mut self.is_taken[task], true) {
                return Some(task);
            }
        }
    }

    /// Releases the tasks that waited only for this one.
    pub fn finish(&mut self, task: usize) {
        for &later in &self.graph.nodes[task].successors {
            self.waiting_for[later] -= 1;
            if self.waiting_for[later] == 0 {
                self.push(later);
            }
        }
    }
}

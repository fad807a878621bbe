//! The tasks that wait for nothing, in a queue for each owner and kind.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// One queue. What an owner is depends on the policy.
#[derive(Clone, Copy)]
pub struct Queue {
    pub owner: usize,
    pub kind: usize,
}

/// Sorts the most pressing last: by priority, and among equals the task that was added first.
pub type Rank = (u64, Reverse<usize>);

pub struct Ready {
    heaps: Vec<BinaryHeap<Rank>>,
    /// The ready tasks of each kind.
    pub counts: Vec<usize>,
    pub owners: usize,
}

impl Ready {
    pub fn new(owners: usize, kinds: usize) -> Self {
        Self { heaps: vec![BinaryHeap::new(); owners * kinds], counts: vec![0; kinds], owners }
    }

    pub fn push(&mut self, Queue { owner, kind }: Queue, task: usize, priority: f64) {
        // Floats that are not negative sort as their bits do.
        self.heaps[kind * self.owners + owner].push((priority.to_bits(), Reverse(task)));
        self.counts[kind] += 1;
    }

    pub fn head(&self, Queue { owner, kind }: Queue) -> Option<Rank> {
        self.heaps[kind * self.owners + owner].peek().copied()
    }

    pub fn pop(&mut self, Queue { owner, kind }: Queue) -> Option<usize> {
        let (_, Reverse(task)) = self.heaps[kind * self.owners + owner].pop()?;
        self.counts[kind] -= 1;
        Some(task)
    }

    /// The queues that are not empty, each with its first task.
    pub fn heads(&self) -> impl Iterator<Item = (Queue, Rank)> {
        let kinds = (0..self.counts.len()).filter(|&kind| self.counts[kind] > 0);
        let queues =
            kinds.flat_map(|kind| (0..self.owners).map(move |owner| Queue { owner, kind }));
        queues.filter_map(|queue| Some((queue, self.head(queue)?)))
    }
}

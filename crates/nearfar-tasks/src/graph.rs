//! Tasks, and the dependencies that follow from the data they use.

use nearfar_core::named_options;

named_options! {
    /// A kind of processor. A task may have an implementation for each.
    pub enum Processor as "processor" {
        /// One thread of the host.
        Cpu = "cpu",
        /// A device, driven by one thread of the host.
        Gpu = "gpu",
    }
}

/// A description of some work. [`Worker`](crate::Worker)s hold its implementations.
pub trait Task: Sync {
    /// The kind of work, for traces.
    fn name(&self) -> &'static str;

    /// Whether workers of this kind implement it.
    fn runs_on(&self, processor: Processor) -> bool {
        processor == Processor::Cpu
    }
}

/// Stands for a piece of data in one [`Graph`]. The graph never sees the data itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Data(pub(crate) usize);

/// Tasks and their dependencies. It is built once, and can be run any number of times.
pub struct Graph<T> {
    pub(crate) nodes: Vec<Node<T>>,
    users: Vec<Users>,
}

pub(crate) struct Node<T> {
    pub task: T,
    pub cost: f64,
    pub predecessors: usize,
    pub successors: Vec<usize>,
}

/// The tasks that the next user of some data may have to wait for.
#[derive(Default)]
struct Users {
    writer: Option<usize>,
    readers_since: Vec<usize>,
}

impl<T> Default for Graph<T> {
    fn default() -> Self {
        Self { nodes: Vec::new(), users: Vec::new() }
    }
}

impl<T> Graph<T> {
    /// A handle that no task has used yet.
    pub fn new_data(&mut self) -> Data {
        self.users.push(Users::default());
        Data(self.users.len() - 1)
    }

    /// Adds a task. It will run after every earlier task that writes what it uses, or that uses
    /// what it writes. Writing includes reading.
    ///
    /// `cost` estimates its time, in any one unit. Of the tasks that are ready, the one at the head
    /// of the costliest chain goes first.
    pub fn add(
        &mut self,
        task: T,
        cost: f64,
        reads: impl IntoIterator<Item = Data>,
        writes: impl IntoIterator<Item = Data>,
    ) {
        let index = self.nodes.len();
        let mut predecessors = 0;
        let mut follow = |earlier: usize| {
            // The task itself is not among the nodes yet, so it cannot wait for itself.
            if let Some(node) = self.nodes.get_mut(earlier)
                && node.successors.last() != Some(&index)
            {
                node.successors.push(index);
                predecessors += 1;
            }
        };
        for data in reads {
            let users = &mut self.users[data.0];
            users.writer.into_iter().for_each(&mut follow);
            if users.readers_since.last() != Some(&index) {
                users.readers_since.push(index);
            }
        }
        for data in writes {
            let users = &mut self.users[data.0];
            let earlier = users.writer.replace(index).into_iter();
            earlier.chain(users.readers_since.drain(..)).for_each(&mut follow);
        }
        self.nodes.push(Node { task, cost: cost.max(0.0), predecessors, successors: Vec::new() });
    }

    /// The tasks, in the order in which they were added.
    pub fn tasks(&self) -> impl ExactSizeIterator<Item = &T> {
        self.nodes.iter().map(|node| &node.task)
    }

    /// The total cost over that of the costliest chain: the most workers that it can keep busy.
    pub fn parallelism(&self) -> f64 {
        let critical_path = self.chain_costs().into_iter().fold(f64::MIN_POSITIVE, f64::max);
        self.nodes.iter().map(|node| node.cost).sum::<f64>() / critical_path
    }

    /// For each task, the cost of the costliest chain that starts with it.
    pub(crate) fn chain_costs(&self) -> Vec<f64> {
        let mut costs = vec![0.0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let rest = node.successors.iter().map(|&later| costs[later]).fold(0.0, f64::max);
            costs[index] = node.cost + rest;
        }
        costs
    }
}

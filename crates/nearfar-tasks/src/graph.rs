//! Tasks, and the dependencies that follow from the data they use.

use std::ops::Range;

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
    /// The kind of work. Times are learned, and tasks batched, by this name.
    fn name(&self) -> &'static str;

    /// Whether workers of this kind implement it.
    fn runs_on(&self, processor: Processor) -> bool {
        processor == Processor::Cpu
    }
}

/// Stands for a piece of data in one [`Graph`]. The graph never sees the data itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Data(pub(crate) usize);

impl Data {
    /// Its place among the graph's handles, which count from 0 in the order in which they were made.
    pub fn index(self) -> usize {
        self.0
    }
}

/// Tasks and their dependencies. It is built once, and can be run any number of times.
pub struct Graph<T> {
    pub(crate) nodes: Vec<Node<T>>,
    users: Vec<Users>,
    /// Those of all the tasks in turn.
    uses: Vec<Data>,
}

pub(crate) struct Node<T> {
    pub task: T,
    pub cost: f64,
    pub predecessors: usize,
    pub successors: Vec<usize>,
    uses: Range<usize>,
    writes_end: usize,
}

/// The tasks that the next user of some data may have to wait for.
#[derive(Default)]
struct Users {
    writer: Option<usize>,
    readers_since: Vec<usize>,
}

impl<T> Default for Graph<T> {
    fn default() -> Self {
        Self { nodes: Vec::new(), users: Vec::new(), uses: Vec::new() }
    }
}

impl<T> Graph<T> {
    /// A handle that no task has used yet.
    pub fn new_data(&mut self) -> Data {
        self.users.push(Users::default());
        Data(self.users.len() - 1)
    }

    /// Handles for the parts of an array. Each orders tasks, and moves between memories, alone.
    pub fn new_parts(&mut self, count: usize) -> Vec<Data> {
        (0..count).map(|_| self.new_data()).collect()
    }

    /// The number of handles.
    pub fn handles(&self) -> usize {
        self.users.len()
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
            let node = &mut self.nodes[earlier];
            if node.successors.last() != Some(&index) {
                node.successors.push(index);
                predecessors += 1;
            }
        };
        let first_use = self.uses.len();
        for data in writes {
            let users = &mut self.users[data.0];
            if users.writer != Some(index) {
                let earlier = users.writer.replace(index).into_iter();
                earlier.chain(users.readers_since.drain(..)).for_each(&mut follow);
                self.uses.push(data);
            }
        }
        let writes_end = self.uses.len();
        for data in reads {
            let users = &mut self.users[data.0];
            if users.writer != Some(index) && users.readers_since.last() != Some(&index) {
                users.writer.into_iter().for_each(&mut follow);
                users.readers_since.push(index);
                self.uses.push(data);
            }
        }
        let (cost, uses) = (cost.max(0.0), first_use..self.uses.len());
        self.nodes.push(Node {
            task,
            cost,
            predecessors,
            successors: Vec::new(),
            uses,
            writes_end,
        });
    }

    /// The tasks, in the order in which they were added.
    pub fn tasks(&self) -> impl ExactSizeIterator<Item = &T> {
        self.nodes.iter().map(|node| &node.task)
    }

    /// The task at a place in that order.
    pub fn task(&self, task: usize) -> &T {
        &self.nodes[task].task
    }

    /// Its cost.
    pub fn cost(&self, task: usize) -> f64 {
        self.nodes[task].cost
    }

    /// What it writes and then what it only reads, each once.
    pub fn uses(&self, task: usize) -> &[Data] {
        &self.uses[self.nodes[task].uses.clone()]
    }

    pub(crate) fn writes(&self, task: usize) -> &[Data] {
        &self.uses[self.nodes[task].uses.start..self.nodes[task].writes_end]
    }

    /// The total cost over that of the costliest chain: the most workers that it can keep busy.
    pub fn parallelism(&self) -> f64 {
        let critical_path = self.critical_path(|task| self.cost(task)).max(f64::MIN_POSITIVE);
        self.nodes.iter().map(|node| node.cost).sum::<f64>() / critical_path
    }

    /// The length of the longest chain, given that of the task at each place.
    pub fn critical_path(&self, length: impl Fn(usize) -> f64) -> f64 {
        let tails = self.tails(&length).into_iter().enumerate();
        tails.map(|(task, tail)| length(task) + tail).fold(0.0, f64::max)
    }

    /// For each task, the length of the longest chain after it.
    pub(crate) fn tails(&self, length: impl Fn(usize) -> f64) -> Vec<f64> {
        let (mut tails, mut chains) = (vec![0.0; self.nodes.len()], vec![0.0; self.nodes.len()]);
        for (task, node) in self.nodes.iter().enumerate().rev() {
            tails[task] = node.successors.iter().map(|&later| chains[later]).fold(0.0, f64::max);
            chains[task] = length(task) + tails[task];
        }
        tails
    }
}

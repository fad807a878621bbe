//! Where each piece of data is valid during a run, and what has to move for a task to start.
//!
//! Data goes from one device to another by way of the host. The graph keeps a writer apart from all
//! other users of its data, so a copy cannot go stale while it is in transit or in use.

use super::{Held, Memory, Part, Placed, Role};
use crate::{Batch, Data, Graph};

/// An eviction frees at least this part of a device, so that it need not be repeated at once.
const EVICTED_PART: usize = 8;

/// Which side has the newest value. Any copy that a device holds is valid too.
#[derive(Clone, Copy, PartialEq)]
enum Newest {
    /// Nothing has written it, so zeros will do anywhere.
    Blank,
    Host,
    Device(usize),
}

struct State {
    newest: Newest,
    uses_left: usize,
    writes_left: usize,
}

/// The answer to a request for room on a device.
pub enum Room {
    Made(Batch),
    /// These have to go to the host before they can be evicted.
    AfterFetching(Vec<Placed>),
    /// The batches in progress take up too much.
    Later,
}

/// A `site` is a device's number, or `None` for the host.
pub struct Copies<'a, T> {
    graph: &'a Graph<T>,
    parts: &'a [Part],
    memories: &'a mut [Memory],
    /// Empty if there is no device.
    states: Vec<State>,
    /// What each device has been asked to bring to the host.
    wanted: Vec<Vec<Data>>,
    /// The bytes of all the parts together.
    pub total_bytes: usize,
}

impl<'a, T> Copies<'a, T> {
    pub fn new(graph: &'a Graph<T>, parts: &'a [Part], memories: &'a mut [Memory]) -> Self {
        let mut states = Vec::new();
        if !memories.is_empty() {
            assert_eq!(parts.len(), graph.handles(), "each handle needs a part");
            states.extend(parts.iter().map(|part| {
                let is_blank = matches!(part.role, Role::Scratch | Role::Output);
                let newest = if is_blank { Newest::Blank } else { Newest::Host };
                State { newest, uses_left: 0, writes_left: 0 }
            }));
            for task in 0..graph.nodes.len() {
                graph.uses(task).iter().for_each(|data| states[data.0].uses_left += 1);
                graph.writes(task).iter().for_each(|data| states[data.0].writes_left += 1);
            }
        }
        for memory in memories.iter_mut() {
            memory.retain(|data| parts.get(data.0).is_some_and(|part| part.role == Role::Constant));
            memory.held.resize(parts.len(), None);
        }
        let total_bytes = parts.iter().map(Part::footprint).sum();
        let wanted = vec![Vec::new(); memories.len()];
        Self { graph, parts, memories, states, wanted, total_bytes }
    }

    pub fn capacity(&self, device: usize) -> usize {
        self.memories[device].capacity
    }

    pub fn footprint(&self, data: Data) -> usize {
        self.parts[data.0].footprint()
    }

    /// The device that has the only valid copy, if that is not `site`.
    fn keeper(&self, data: Data, site: Option<usize>) -> Option<usize> {
        match self.states.get(data.0)?.newest {
            Newest::Device(device) if site != Some(device) => Some(device),
            _ => None,
        }
    }

    /// A task's share of the time that its data takes to reach a site, given the seconds for a
    /// byte from and to each device. One transfer serves all the uses that are left.
    pub fn transfer_seconds(&self, task: usize, site: Option<usize>, rates: &[[f64; 2]]) -> f64 {
        let seconds = |&data: &Data| {
            let State { newest, uses_left, .. } = self.states[data.0];
            let lacking = site.filter(|&site| !self.memories[site].holds(data));
            let rate = self.keeper(data, site).map_or(0.0, |device| rates[device][0])
                + lacking.filter(|_| newest != Newest::Blank).map_or(0.0, |site| rates[site][1]);
            rate * self.parts[data.0].bytes as f64 / uses_left as f64
        };
        self.graph.uses(task).iter().map(seconds).sum()
    }

    /// Whether some of a task's data is valid only on a device other than `site`.
    pub fn is_held_up(&self, task: usize, site: Option<usize>) -> bool {
        !self.states.is_empty()
            && self.graph.uses(task).iter().any(|&data| self.keeper(data, site).is_some())
    }

    /// Asks the devices that hold a task up to bring its data to the host.
    pub fn prefetch(&mut self, task: usize, site: Option<usize>) {
        for &data in self.graph.uses(task) {
            if let Some(device) = self.keeper(data, site) {
                self.wanted[device].push(data);
            }
        }
    }

    /// If a device was asked for data, what it still has to bring to the host, by address.
    pub fn take_wanted(&mut self, device: usize) -> Option<Vec<Placed>> {
        let wanted = std::mem::take(&mut self.wanted[device]);
        (!wanted.is_empty()).then(|| self.only_on(device, wanted))
    }

    fn only_on(&mut self, device: usize, mut handles: Vec<Data>) -> Vec<Placed> {
        handles.retain(|data| self.states[data.0].newest == Newest::Device(device));
        handles.sort_unstable();
        handles.dedup();
        let memory = &mut self.memories[device];
        let mut parts = Vec::from_iter(handles.iter().map(|&data| memory.held_mut(data).placed));
        parts.sort_unstable_by_key(|part| part.address);
        parts
    }

    pub fn fetched(&mut self, parts: &[Placed]) {
        for part in parts {
            self.states[part.data.0].newest = Newest::Host;
            self.drop_if_spent(part.data);
        }
    }

    pub fn has_wanted(&self) -> bool {
        self.wanted.iter().any(|wanted| !wanted.is_empty())
    }

    /// Starts tasks on a device, evicting what was used longest ago if need be. None of them may
    /// be held up, and together they must fit the device.
    pub fn place(&mut self, tasks: &[usize], device: usize) -> Room {
        let graph = self.graph;
        let uses = || tasks.iter().flat_map(|&task| graph.uses(task)).copied();
        let memory = &mut self.memories[device];
        memory.batches += 1;
        let last_batch = memory.batches;
        for data in uses() {
            memory.held[data.0].iter_mut().for_each(|held| held.last_batch = last_batch);
        }
        let mut batch = Batch { tasks: tasks.to_vec(), ..Batch::default() };
        let placed = loop {
            let mut missing = Vec::from_iter(uses().filter(|&d| !self.memories[device].holds(d)));
            missing
                .sort_unstable_by_key(|&data| (self.states[data.0].newest == Newest::Blank, data));
            missing.dedup();
            let sizes = Vec::from_iter(missing.iter().map(|&data| self.footprint(data)));
            if let Some(addresses) = self.memories[device].space.take_all(&sizes) {
                break missing.into_iter().zip(addresses).zip(sizes);
            }
            if let Some(obstacle) = self.evict(device, sizes.iter().sum()) {
                return obstacle;
            }
        };
        let memory = &mut self.memories[device];
        for ((data, address), bytes) in placed {
            let placed = Placed { data, address, bytes };
            memory.held[data.0] = Some(Held { placed, pins: 0, last_batch });
            let is_blank = self.states[data.0].newest == Newest::Blank;
            if bytes > 0 {
                if is_blank { &mut batch.blanks } else { &mut batch.uploads }.push(placed);
            }
        }
        for data in uses() {
            let held = memory.held_mut(data);
            held.pins += 1;
            batch.addresses.push(held.placed.address);
        }
        tasks.iter().for_each(|&task| self.start(task, Some(device)));
        Room::Made(batch)
    }

    /// Drops some copies, or says why it cannot.
    fn evict(&mut self, device: usize, needed: usize) -> Option<Room> {
        let memory = &self.memories[device];
        let all = || memory.held.iter().flatten();
        let mut idle =
            Vec::from_iter(all().filter(|held| held.pins == 0 && held.last_batch < memory.batches));
        let mut quota = needed.max(memory.capacity / EVICTED_PART);
        if idle.is_empty() {
            if all().any(|held| held.pins > 0) {
                return Some(Room::Later);
            }
            // Only the batch's own data is left, and it splits the free space.
            (idle, quota) = (all().collect(), usize::MAX);
        }
        idle.sort_by_key(|held| held.last_batch);
        let victims = Vec::from_iter(idle.iter().map_while(|held| {
            let is_needed = quota > 0;
            quota = quota.saturating_sub(held.placed.bytes);
            is_needed.then_some(held.placed.data)
        }));
        let unsaved = self.only_on(device, victims.clone());
        if !unsaved.is_empty() {
            return Some(Room::AfterFetching(unsaved));
        }
        victims.into_iter().for_each(|data| self.memories[device].drop_copy(data));
        None
    }

    /// What a task writes is from now on valid at its site alone.
    pub fn start(&mut self, task: usize, site: Option<usize>) {
        if self.states.is_empty() {
            return;
        }
        for &data in self.graph.writes(task).iter().filter(|data| self.parts[data.0].bytes > 0) {
            self.states[data.0].newest = site.map_or(Newest::Host, Newest::Device);
            let others = self.memories.iter_mut().zip(0..).filter(|other| Some(other.1) != site);
            others.for_each(|(memory, _)| memory.drop_copy(data));
        }
    }

    pub fn finish(&mut self, task: usize, site: Option<usize>) {
        if self.states.is_empty() {
            return;
        }
        for &data in self.graph.writes(task) {
            self.states[data.0].writes_left -= 1;
            let is_complete = self.states[data.0].writes_left == 0;
            if let Some(device) = site.filter(|_| is_complete)
                && self.parts[data.0].role == Role::Output
            {
                self.wanted[device].push(data);
            }
        }
        for &data in self.graph.uses(task) {
            site.into_iter().for_each(|device| self.memories[device].held_mut(data).pins -= 1);
            self.states[data.0].uses_left -= 1;
            self.drop_if_spent(data);
        }
    }

    fn drop_if_spent(&mut self, data: Data) {
        let state = &mut self.states[data.0];
        let is_spent = match self.parts[data.0].role {
            Role::Constant => false,
            Role::Input | Role::Scratch => state.uses_left == 0,
            Role::Output => state.uses_left == 0 && !matches!(state.newest, Newest::Device(_)),
        };
        if is_spent {
            state.newest = Newest::Host;
            self.memories.iter_mut().for_each(|memory| memory.drop_copy(data));
        }
    }
}

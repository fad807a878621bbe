//! The tasks of a run, sorted by their names and by where they may run.

use nearfar_core::{Error, Result};

use crate::memory::Copies;
use crate::model::Model;
use crate::{Graph, Processor, Task};

/// The most devices in a run.
pub const MAX_DEVICES: usize = 64;

pub struct Kind {
    name: &'static str,
    /// A bit for the host, and then one for each device.
    sites: u128,
    /// Its number in the model.
    pub timed_as: usize,
    /// The cost of its tasks that no worker has taken.
    pub cost_left: f64,
}

/// Who may run what.
pub struct Rules<'a, T> {
    pub cpus: usize,
    pub devices: usize,
    pub is_offloading: bool,
    pub runs_on: &'a dyn Fn(&T, Processor) -> bool,
}

impl Kind {
    pub fn runs_at(&self, site: Option<usize>) -> bool {
        self.sites >> site.map_or(0, |device| device + 1) & 1 == 1
    }

    /// The kinds in a graph, and that of each task. It is an error if a task can run nowhere.
    pub fn sort<T: Task>(
        graph: &Graph<T>,
        rules: &Rules<T>,
        copies: &Copies<T>,
        model: &mut Model,
    ) -> Result<(Vec<Self>, Vec<usize>)> {
        if rules.devices > MAX_DEVICES {
            return Err(Error::TooLarge(format!("a run takes at most {MAX_DEVICES} devices")));
        }
        let (mut kinds, mut numbers) = (Vec::<Self>::new(), Vec::with_capacity(graph.nodes.len()));
        for (index, node) in graph.nodes.iter().enumerate() {
            let name = node.task.name();
            let suits_devices = rules.devices > 0 && (rules.runs_on)(&node.task, Processor::Gpu);
            let suits_host = rules.cpus > 0 && (rules.runs_on)(&node.task, Processor::Cpu);
            let mut sites = u128::from(suits_host && !(suits_devices && rules.is_offloading));
            if suits_devices {
                let bytes: usize = graph.uses(index).iter().map(|&d| copies.footprint(d)).sum();
                let roomy = (0..rules.devices).filter(|&device| bytes <= copies.capacity(device));
                sites |= roomy.map(|device| 2 << device).sum::<u128>();
                if sites == 0 {
                    let most = (0..rules.devices).map(|device| copies.capacity(device)).max();
                    return Err(Error::TooLarge(format!(
                        "the GPU is too small: one task {name:?} needs {:.1} MB, and it has room \
                         for {:.1} MB; stop other programs on it, or let the CPU take part",
                        bytes as f64 / 1e6,
                        most.unwrap_or(0) as f64 / 1e6
                    )));
                }
            } else if sites == 0 {
                return Err(Error::Invalid(format!("no worker can run the task {name:?}")));
            }
            let known = kinds.iter().rposition(|kind| (kind.sites, kind.name) == (sites, name));
            let number = known.unwrap_or_else(|| {
                kinds.push(Self { name, sites, timed_as: model.number(name), cost_left: 0.0 });
                kinds.len() - 1
            });
            kinds[number].cost_left += node.cost;
            numbers.push(number);
        }
        Ok((kinds, numbers))
    }
}

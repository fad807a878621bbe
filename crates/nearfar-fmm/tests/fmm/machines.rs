//! Simulated machines for the FMM's task graphs, and the best that any schedule could do on them.

use nearfar_tasks::{Graph, Machine, Part, Policy, Processor, Scheduler, Task};

/// The CPUs and GPUs of the machines.
pub const SHAPES: [(usize, usize); 2] = [(12, 3), (4, 1)];

/// Each phase that a GPU can run, and its nanoseconds for a unit of cost on one Zen 4 core.
const PHASES: [(&str, f64); 7] = [
    ("U", 0.09),
    ("V", 0.15),
    ("W", 0.16),
    ("X", 0.16),
    ("upward", 0.23),
    ("downward", 0.19),
    ("evaluate", 0.24),
];
const CHECK_NANOSECONDS: f64 = 0.14;

/// A GPU. Its figures are assumed, not measured.
pub struct Gpu {
    pub name: &'static str,
    /// How many cores it equals in each of the phases.
    speed_ups: [f64; 7],
    launch_seconds: f64,
    bandwidth: f64,
}

/// One that the CPU can help a great deal, and one that it can hardly help.
pub const GPUS: [Gpu; 2] = [
    Gpu {
        name: "modest",
        speed_ups: [30.0, 6.0, 15.0, 15.0, 8.0, 4.0, 12.0],
        launch_seconds: 30e-6,
        bandwidth: 12e9,
    },
    Gpu {
        name: "fast",
        speed_ups: [150.0, 80.0, 80.0, 80.0, 60.0, 40.0, 80.0],
        launch_seconds: 30e-6,
        bandwidth: 25e9,
    },
];

pub struct Study<'a, T> {
    pub graph: &'a Graph<T>,
    pub parts: &'a [Part],
    pub shape: (usize, usize),
    pub gpu: &'a Gpu,
}

impl<T: Task> Study<'_, T> {
    fn rate(&self, task: &T, on: Processor) -> Option<f64> {
        let nanoseconds = match (phase(task), on) {
            (Some(phase), Processor::Cpu) => PHASES[phase].1,
            (Some(phase), Processor::Gpu) => PHASES[phase].1 / self.gpu.speed_ups[phase],
            (None, Processor::Cpu) => CHECK_NANOSECONDS,
            (None, Processor::Gpu) => return None,
        };
        Some(1e-9 * nanoseconds)
    }

    /// The seconds of a first evaluation, which starts with an empty model and empty devices, and
    /// of a third. `on_gpus` may fix where each phase runs, with a bit for each.
    pub fn seconds(&self, policy: Policy, on_gpus: Option<usize>) -> [f64; 2] {
        let rate = |task: &T, on| {
            let fixed = on_gpus.zip(phase(task)).map(|(bits, phase)| bits >> phase & 1 == 1);
            self.rate(task, on).filter(|_| fixed.is_none_or(|gpu| gpu == (on == Processor::Gpu)))
        };
        let machine = Machine {
            cpus: self.shape.0,
            gpus: self.shape.1,
            rate: &rate,
            launch_seconds: self.gpu.launch_seconds,
            latency: 10e-6,
            bandwidth: self.gpu.bandwidth,
            memory: 16 << 30,
        };
        let mut scheduler = Scheduler::new(policy);
        let [first, _, third] =
            [(); 3].map(|()| scheduler.simulate(self.graph, self.parts, &machine).unwrap());
        [first, third]
    }

    /// The time of each phase on all CPUs and on all GPUs, and that of the checks.
    fn loads(&self) -> ([[f64; 2]; 7], f64) {
        let (mut loads, mut checks) = ([[0.0; 2]; 7], 0.0);
        for (place, task) in self.graph.tasks().enumerate() {
            let cost = self.graph.cost(place);
            let time = |on, count: usize| cost * self.rate(task, on).unwrap() / count as f64;
            let on_cpus = time(Processor::Cpu, self.shape.0);
            let Some(phase) = phase(task) else {
                checks += on_cpus;
                continue;
            };
            loads[phase][0] += on_cpus;
            loads[phase][1] += time(Processor::Gpu, self.shape.1);
        }
        (loads, checks)
    }

    /// The larger of the critical path and the best split of work that could be divided at will.
    /// Neither counts launches or transfers.
    pub fn lower_bound(&self) -> f64 {
        let path = self.graph.critical_path(|place| {
            let rates =
                Processor::ALL.iter().filter_map(|&on| self.rate(self.graph.task(place), on));
            self.graph.cost(place) * rates.fold(f64::INFINITY, f64::min)
        });
        let (loads, mut on_cpus) = self.loads();
        let mut loads = Vec::from_iter(loads.into_iter().filter(|load| load[0] > 0.0));
        loads.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        // The CPUs take over the phases that gain least from a GPU, until both sides end together.
        let mut on_gpus = loads.iter().map(|load| load[1]).sum::<f64>();
        for [cpu, gpu] in loads {
            let share = ((on_gpus - on_cpus) / (cpu + gpu)).clamp(0.0, 1.0);
            (on_cpus, on_gpus) = (on_cpus + share * cpu, on_gpus - share * gpu);
        }
        path.max(on_cpus).max(on_gpus)
    }

    /// The best third evaluation with each phase wholly on one side, under any policy.
    pub fn best_fixed(&self) -> f64 {
        let (loads, checks) = self.loads();
        let mut assignments = Vec::from_iter((0..1 << PHASES.len()).map(|on_gpus: usize| {
            let mut sides = [checks, 0.0];
            for (phase, load) in loads.iter().enumerate() {
                sides[on_gpus >> phase & 1] += load[on_gpus >> phase & 1];
            }
            (sides[0].max(sides[1]), on_gpus)
        }));
        assignments.sort_by(|a, b| a.0.total_cmp(&b.0));
        // An assignment whose load alone is too much need not be run.
        assignments.into_iter().fold(f64::INFINITY, |best, (load, on_gpus)| {
            let policies = Policy::ALL.iter().filter(|_| load < best);
            policies.map(|&policy| self.seconds(policy, Some(on_gpus))[1]).fold(best, f64::min)
        })
    }
}

fn phase(task: &impl Task) -> Option<usize> {
    PHASES.iter().position(|phase| phase.0 == task.name())
}

//! A plan's tasks, and the data that each of them uses. Costs are counted in pairs of points.

use nearfar_core::Threads;
use nearfar_tasks::{Data, Graph, Processor, Task, colour_order};

use super::{Job, Plan, PointGroup};
use crate::tree::{FIRST_FAR_LEVEL, Span, Swap};

/// One phase on one group.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// Multipoles of a box group, from sources and from children.
    Upward(usize),
    /// Multipoles of boxes with sources on other ranks, from those ranks.
    Swap,
    /// Locals of a box group, from the multipoles of its V lists.
    V(usize),
    /// Locals of a box group, from the sources of larger leaves.
    X(usize),
    /// Locals of a box group, from its parents'.
    Downward(usize),
    /// Direct sums between a point group and its neighbours.
    U(usize),
    /// Sums of a point group, from the multipoles of smaller boxes.
    W(usize),
    /// Sums of a point group, from the locals of its leaves.
    Evaluate(usize),
    /// Direct sums at the sampled targets, from one chunk of the sources.
    Check(usize),
}

impl Task for Step {
    fn name(&self) -> &'static str {
        match self {
            Self::Upward(_) => "upward",
            Self::Swap => "swap",
            Self::V(_) => "V",
            Self::X(_) => "X",
            Self::Downward(_) => "downward",
            Self::U(_) => "U",
            Self::W(_) => "W",
            Self::Evaluate(_) => "evaluate",
            Self::Check(_) => "check",
        }
    }

    /// The check stays on the CPU, so that it owes nothing to the device that it checks.
    fn runs_on(&self, processor: Processor) -> bool {
        processor == Processor::Cpu || !matches!(self, Self::Check(_) | Self::Swap)
    }
}

/// What a handle stands for: the points of a piece, the coefficients of a box group, or what a
/// device needs to run the task at some place in the graph.
#[derive(Clone, Copy)]
pub enum Content {
    Sources(usize),
    Charges(usize),
    Targets(usize),
    Sums(usize),
    Multipoles(usize),
    Locals(usize),
    Operators,
    Lists(usize),
    Scratch(usize),
}

/// The graph, and the handles of its arrays. Only a plan for devices declares what is only read.
#[derive(Default)]
pub struct Tasks {
    pub graph: Graph<Step>,
    /// By handle.
    pub contents: Vec<Content>,
    pub sources: Vec<Data>,
    pub charges: Vec<Data>,
    /// Those of `sources` if the sources are the targets.
    pub targets: Vec<Data>,
    pub sums: Vec<Data>,
    pub multipoles: Vec<Data>,
    pub locals: Vec<Data>,
    operators: Vec<Data>,
}

impl Tasks {
    /// The tasks of the near field.
    pub(super) fn new(plan: &Plan) -> Self {
        let (mut tasks, pieces, groups) =
            (Self::default(), plan.pieces.len(), plan.box_groups.len());
        tasks.sums = tasks.split(pieces, Content::Sums);
        tasks.multipoles = tasks.split(groups, Content::Multipoles);
        tasks.locals = tasks.split(groups, Content::Locals);
        if plan.purpose.is_for_devices {
            tasks.sources = tasks.split(pieces, Content::Sources);
            tasks.charges = tasks.split(pieces, Content::Charges);
            tasks.targets = match plan.purpose.has_own_targets {
                true => tasks.split(pieces, Content::Targets),
                false => tasks.sources.clone(),
            };
            tasks.operators = tasks.split(1, |_| Content::Operators);
            tasks.add_one_sided(plan);
        } else {
            tasks.add_mutual(plan);
        }
        tasks
    }

    fn split(&mut self, parts: usize, content: impl Fn(usize) -> Content) -> Vec<Data> {
        self.contents.extend((0..parts).map(content));
        self.graph.new_parts(parts)
    }

    /// `points` names the spans whose sources and whose targets the task reads.
    fn add(
        &mut self,
        plan: &Plan,
        (step, cost): (Step, f64),
        points: [&mut dyn Iterator<Item = &Span>; 2],
        mut reads: Vec<Data>,
        mut writes: Vec<Data>,
    ) {
        if plan.purpose.is_for_devices {
            let ([sources, targets], task) = (points, self.graph.tasks().len());
            for piece in sources.flat_map(|span| plan.source_pieces(&span.sources)) {
                reads.extend([self.sources[piece], self.charges[piece]]);
            }
            let targets = targets.flat_map(|span| plan.target_pieces(&span.targets));
            reads.extend(targets.map(|piece| self.targets[piece]));
            reads.extend(&self.operators);
            reads.extend(self.split(1, |_| Content::Lists(task)));
            writes.extend(self.split(1, |_| Content::Scratch(task)));
        }
        self.graph.add(step, cost, reads, writes);
    }

    fn sums_of<'a>(&self, plan: &Plan, spans: impl Iterator<Item = &'a Span>) -> Vec<Data> {
        let pieces = spans.flat_map(|span| plan.target_pieces(&span.targets));
        let mut written = Vec::from_iter(pieces.map(|piece| self.sums[piece]));
        written.sort_unstable();
        written.dedup();
        written
    }

    fn add_mutual(&mut self, plan: &Plan) {
        let writes = Vec::from_iter(plan.point_groups.iter().map(|g| self.sums_of(plan, spans(g))));
        for group in colour_order(&writes) {
            let pairs = |job: &Job| {
                job.own.size()
                    * (job.own.size() / 2 + job.partners.iter().map(Span::size).sum::<usize>())
            };
            let cost = plan.point_groups[group].jobs.iter().map(pairs).sum::<usize>();
            self.graph.add(Step::U(group), cost as f64, [], writes[group].iter().copied());
        }
    }

    fn add_one_sided(&mut self, plan: &Plan) {
        for (index, group) in plan.point_groups.iter().enumerate() {
            let pairs = |job: &Job| {
                job.own.targets.len() * job.sources().map(|range| range.len()).sum::<usize>()
            };
            let step = (Step::U(index), group.jobs.iter().map(pairs).sum::<usize>() as f64);
            let own = || group.jobs.iter().map(|job| &job.own);
            let writes = self.sums_of(plan, own());
            self.add(plan, step, [&mut spans(group), &mut own()], Vec::new(), writes);
        }
    }

    /// `leaf_size` is the best size of a leaf in a volume.
    pub(super) fn add_far_field(&mut self, plan: &Plan, leaf_size: f64, threads: Threads) {
        // At the best leaf size, a box's 189 translations cost as much as its direct sums.
        let (translation, surface) = (13.5 * leaf_size * leaf_size / 189.0, 2.0 * leaf_size);
        let (nodes, none) = (&plan.tree.nodes, std::iter::empty);
        let is_leaf = |node: &usize| nodes[*node].children.is_empty();
        let span = |node: usize| &nodes[node].span;
        let leaf_cost = |leaf: usize| surface * span(leaf).size() as f64;
        let first_child = |node: usize| nodes[node].children.clone().next();

        for (index, group) in plan.box_groups.iter().enumerate().rev() {
            let leaves = group.boxes.clone().filter(|&node| nodes[node].is_own_leaf());
            let cost = 4.0 * translation * group.boxes.len() as f64
                + leaves.clone().map(leaf_cost).sum::<f64>();
            let children =
                handles(plan, &self.multipoles, group.boxes.clone().filter_map(first_child));
            let (step, own) = ((Step::Upward(index), cost), vec![self.multipoles[index]]);
            self.add(plan, step, [&mut leaves.map(span), &mut none()], children, own);
        }
        if let Some(Swap { sent, received, .. }) = &plan.swap {
            let [reads, writes] = [sent, received].map(|boxes| {
                handles(plan, &self.multipoles, boxes.iter().map(|&node| node as usize))
            });
            self.graph.add(Step::Swap, surface * received.len() as f64, reads, writes);
        }
        let v_reads = threads.map(&plan.box_groups, |group| {
            let parents = group.parents.clone().filter(|parent| !is_leaf(parent));
            let uncles = parents.flat_map(|parent| plan.colleagues.of(parent));
            handles(plan, &self.multipoles, uncles.filter_map(|(_, uncle)| first_child(uncle)))
        });
        for ((index, group), reads) in plan.box_groups.iter().enumerate().zip(v_reads) {
            let own = vec![self.locals[index]];
            let step = (Step::V(index), translation * group.v_pairs as f64);
            self.add(plan, step, [&mut none(), &mut none()], reads, own.clone());
            if !group.x_pairs.is_empty() {
                let leaves = group.x_pairs.iter().map(|pair| pair.1);
                let step = (Step::X(index), leaves.clone().map(leaf_cost).sum());
                self.add(plan, step, [&mut leaves.map(span), &mut none()], Vec::new(), own.clone());
            }
            let parents = handles(plan, &self.locals, group.parents.clone());
            let step = (Step::Downward(index), 4.0 * translation * group.boxes.len() as f64);
            self.add(plan, step, [&mut none(), &mut none()], parents, own);
        }
        for (index, group) in plan.point_groups.iter().enumerate() {
            let (piece, own) = (&plan.pieces[index..=index], vec![self.sums[index]]);
            if !group.w_pairs.is_empty() {
                let boxes =
                    handles(plan, &self.multipoles, group.w_pairs.iter().map(|pair| pair.0));
                let step =
                    (Step::W(index), group.w_pairs.iter().map(|pair| leaf_cost(pair.1)).sum());
                self.add(plan, step, [&mut none(), &mut piece.iter()], boxes, own.clone());
            }
            let leaves = group.leaves.iter().copied();
            let step = (Step::Evaluate(index), leaves.clone().map(leaf_cost).sum());
            let boxes = handles(plan, &self.locals, leaves);
            self.add(plan, step, [&mut none(), &mut piece.iter()], boxes, own);
        }
        for (index, chunk) in plan.checks.iter().enumerate() {
            self.graph.add(Step::Check(index), leaf_size * chunk.len() as f64, [], []);
        }
    }
}

fn spans(group: &PointGroup) -> impl Iterator<Item = &Span> {
    group.jobs.iter().flat_map(|job| job.partners.iter().chain([&job.own]))
}

/// The handles of the groups of some boxes, leaving out those too near the root to have one.
fn handles(plan: &Plan, data: &[Data], boxes: impl Iterator<Item = usize>) -> Vec<Data> {
    let grouped = boxes.filter(|&node| plan.tree.nodes[node].level >= FIRST_FAR_LEVEL);
    grouped.map(|node| data[plan.group_of(node)]).collect()
}

//! The work of an evaluation, in groups of boxes, as a graph of tasks.
//!
//! A plan depends on the points alone. It holds no operators and no results, so it serves every
//! accuracy and every kind of processor.

mod lists;

use std::ops::Range;

use nearfar_core::Threads;
use nearfar_core::threads::ranges;
use nearfar_tasks::{Data, Graph, Task, colour_order};

use self::lists::Colleagues;
use crate::pairs::CHUNK;
use crate::tree::{FIRST_FAR_LEVEL, Span, Tree};

/// A group of boxes ends at this many V pairs, which give each translation a long batch.
const GROUP_PAIRS: usize = 16_000;
const GROUP_BOXES: usize = 256;

/// One phase on one group.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// Multipoles of a box group, from sources and from children.
    Upward(usize),
    /// Locals of a box group, from the multipoles of its V lists.
    V(usize),
    /// Locals of a box group, from the sources of larger leaves.
    X(usize),
    /// Locals of a box group, from its parents'.
    Downward(usize),
    /// Direct sums between a point group and its neighbours, for both.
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
            Self::V(_) => "V",
            Self::X(_) => "X",
            Self::Downward(_) => "downward",
            Self::U(_) => "U",
            Self::W(_) => "W",
            Self::Evaluate(_) => "evaluate",
            Self::Check(_) => "check",
        }
    }
}

/// The direct sums between one leaf and its partners.
pub struct Job {
    pub centre: [f64; 3],
    pub half_width: f64,
    pub own: Span,
    pub has_inner_pairs: bool,
    pub partners: Vec<Span>,
}

/// Leaves whose points are consecutive.
#[derive(Default)]
pub struct PointGroup {
    pub leaves: Vec<usize>,
    pub jobs: Vec<Job>,
    /// (box, leaf), by box.
    pub w_pairs: Vec<(usize, usize)>,
}

/// Consecutive boxes of one level: all the children of some parents.
pub struct BoxGroup {
    pub boxes: Range<usize>,
    pub parents: Range<usize>,
    /// (box, leaf), by box.
    pub x_pairs: Vec<(usize, usize)>,
    v_pairs: usize,
}

#[derive(Default)]
pub struct Plan {
    /// Empty if everything is summed directly.
    pub tree: Tree,
    pub colleagues: Colleagues,
    pub point_groups: Vec<PointGroup>,
    pub box_groups: Vec<BoxGroup>,
    /// The chunks of sources for the check of the error.
    pub checks: Vec<Range<usize>>,
    pub graph: Graph<Step>,
}

impl Plan {
    /// Every pair directly, in blocks. The points may be in any order.
    pub fn direct(sources: usize, targets: usize, extent: f64) -> Self {
        let blocks = ((sources as f64 * targets as f64).sqrt() as usize / 200).clamp(1, 64);
        let share =
            |count: usize, block: usize| count * block / blocks..count * (block + 1) / blocks;
        let span = |block| Span { sources: share(sources, block), targets: share(targets, block) };
        let half_width = if extent > 0.0 { extent } else { 1.0 };
        let mut plan = Self::default();
        for (own, other) in (0..blocks).flat_map(|own| (own..blocks).map(move |other| (own, other)))
        {
            let partners = Vec::from_iter((other > own).then(|| span(other)));
            let job = Job {
                centre: [0.0; 3],
                half_width,
                own: span(own),
                has_inner_pairs: other == own,
                partners,
            };
            plan.point_groups.push(PointGroup { jobs: vec![job], ..PointGroup::default() });
        }
        plan.add_near_field(&Vec::from_iter((0..blocks).map(|block| span(block).targets.end)));
        plan
    }

    /// `leaf_size` is the best size of a leaf in a volume. Costs are counted in pairs of points.
    pub fn new(tree: Tree, leaf_size: f64, threads: Threads) -> Self {
        let (colleagues, all) = (Colleagues::new(&tree, threads), tree.nodes[0].span.clone());
        let mut leaves = Vec::from_iter(
            (0..tree.nodes.len()).filter(|&node| tree.nodes[node].children.is_empty()),
        );
        leaves.sort_unstable_by_key(|&leaf| tree.nodes[leaf].span.order());
        let group_size = (all.size() / 256).clamp(512, 4096);
        let slot = |leaf: &usize| tree.nodes[*leaf].span.order() / (2 * group_size);
        let lists = threads.map(leaves.chunk_by(|a, b| slot(a) == slot(b)), |leaves| {
            colleagues.of_leaves(&tree, leaves, (3.0 * leaf_size) as usize)
        });
        let (point_groups, x_pairs): (Vec<_>, Vec<_>) = lists.into_iter().unzip();

        let box_groups = box_groups(&tree, &colleagues);
        let checks = ranges(all.sources.len(), CHUNK).collect();
        let mut plan =
            Self { tree, colleagues, point_groups, box_groups, checks, graph: Graph::default() };
        let mut x_pairs = x_pairs.concat();
        x_pairs.sort_unstable();
        for pair in x_pairs {
            let group = plan.group_of(pair.0);
            plan.box_groups[group].x_pairs.push(pair);
        }
        let end = |group: &PointGroup| group.jobs.last().map_or(0, |job| job.own.targets.end);
        let sums = plan.add_near_field(&Vec::from_iter(plan.point_groups.iter().map(end)));
        plan.add_far_field(&sums, leaf_size, threads);
        for (index, chunk) in plan.checks.iter().enumerate() {
            plan.graph.add(Step::Check(index), leaf_size * chunk.len() as f64, [], []);
        }
        plan
    }

    fn group_of(&self, node: usize) -> usize {
        self.box_groups.partition_point(|group| group.boxes.end <= node)
    }

    /// The handles of the groups of some boxes, leaving out those too near the root to have one.
    fn handles(&self, data: &[Data], boxes: impl IntoIterator<Item = usize>) -> Vec<Data> {
        let grouped =
            boxes.into_iter().filter(|&node| self.tree.nodes[node].level >= FIRST_FAR_LEVEL);
        grouped.map(|node| data[self.group_of(node)]).collect()
    }

    /// Returns the handles of the sums, which are cut after the targets `ends`.
    fn add_near_field(&mut self, ends: &[usize]) -> Vec<Data> {
        let sums = Vec::from_iter(ends.iter().map(|_| self.graph.new_data()));
        let piece = |target: usize| ends.partition_point(|&end| end <= target);
        let writes = Vec::from_iter(self.point_groups.iter().map(|group| {
            let spans = group.jobs.iter().flat_map(|job| job.partners.iter().chain([&job.own]));
            let targets = spans.map(|span| &span.targets).filter(|targets| !targets.is_empty());
            let mut written = Vec::from_iter(
                targets.flat_map(|t| &sums[piece(t.start)..=piece(t.end - 1)]).copied(),
            );
            written.sort_unstable();
            written.dedup();
            written
        }));
        for group in colour_order(&writes) {
            let pairs = |job: &Job| {
                job.own.size()
                    * (job.own.size() / 2 + job.partners.iter().map(Span::size).sum::<usize>())
            };
            let cost = self.point_groups[group].jobs.iter().map(pairs).sum::<usize>();
            self.graph.add(Step::U(group), cost as f64, [], writes[group].iter().copied());
        }
        sums
    }

    fn add_far_field(&mut self, sums: &[Data], leaf_size: f64, threads: Threads) {
        // At the best leaf size, a box's 189 translations cost as much as its direct sums.
        let (translation, surface) = (13.5 * leaf_size * leaf_size / 189.0, 2.0 * leaf_size);
        let mut graph = std::mem::take(&mut self.graph);
        let [multipoles, locals] =
            [(); 2].map(|()| Vec::from_iter(self.box_groups.iter().map(|_| graph.new_data())));
        let nodes = &self.tree.nodes;
        let leaf_cost = |leaf: usize| {
            if nodes[leaf].children.is_empty() {
                surface * nodes[leaf].span.size() as f64
            } else {
                0.0
            }
        };
        let first_child = |node: usize| nodes[node].children.clone().next();

        for (index, group) in self.box_groups.iter().enumerate().rev() {
            let cost = group.boxes.clone().map(|node| 4.0 * translation + leaf_cost(node)).sum();
            let children = self.handles(&multipoles, group.boxes.clone().filter_map(first_child));
            graph.add(Step::Upward(index), cost, children, [multipoles[index]]);
        }
        let v_reads = threads.map(&self.box_groups, |group| {
            let parents =
                group.parents.clone().filter(|&parent| !nodes[parent].children.is_empty());
            let uncles = parents.flat_map(|parent| self.colleagues.of(parent));
            self.handles(&multipoles, uncles.filter_map(|(_, uncle)| first_child(uncle)))
        });
        for ((index, group), reads) in self.box_groups.iter().enumerate().zip(v_reads) {
            let own = [locals[index]];
            graph.add(Step::V(index), translation * group.v_pairs as f64, reads, own);
            if !group.x_pairs.is_empty() {
                graph.add(
                    Step::X(index),
                    group.x_pairs.iter().map(|pair| leaf_cost(pair.1)).sum(),
                    [],
                    own,
                );
            }
            let parents = self.handles(&locals, group.parents.clone());
            graph.add(
                Step::Downward(index),
                4.0 * translation * group.boxes.len() as f64,
                parents,
                own,
            );
        }
        for (index, group) in self.point_groups.iter().enumerate() {
            if !group.w_pairs.is_empty() {
                let boxes = self.handles(&multipoles, group.w_pairs.iter().map(|pair| pair.0));
                graph.add(
                    Step::W(index),
                    group.w_pairs.iter().map(|pair| leaf_cost(pair.1)).sum(),
                    boxes,
                    [sums[index]],
                );
            }
            let leaves = || group.leaves.iter().copied();
            graph.add(
                Step::Evaluate(index),
                leaves().map(leaf_cost).sum(),
                self.handles(&locals, leaves()),
                [sums[index]],
            );
        }
        self.graph = graph;
    }
}

fn box_groups(tree: &Tree, colleagues: &Colleagues) -> Vec<BoxGroup> {
    let mut groups: Vec<BoxGroup> = Vec::new();
    for parents in tree.levels.iter().skip(FIRST_FAR_LEVEL - 1) {
        let mut is_open = false;
        for parent in parents.clone().filter(|&parent| !tree.nodes[parent].children.is_empty()) {
            let boxes = tree.nodes[parent].children.clone();
            let cousins = colleagues.of(parent).map(|(_, uncle)| tree.nodes[uncle].children.len());
            if !is_open {
                groups.push(BoxGroup {
                    boxes: boxes.clone(),
                    parents: parent..parent,
                    x_pairs: Vec::new(),
                    v_pairs: 0,
                });
            }
            let last = groups.len() - 1;
            let group = &mut groups[last];
            (group.boxes.end, group.parents.end) = (boxes.end, parent + 1);
            group.v_pairs += boxes.len() * cousins.sum::<usize>();
            is_open = group.v_pairs < GROUP_PAIRS && group.boxes.len() < GROUP_BOXES;
        }
    }
    groups
}

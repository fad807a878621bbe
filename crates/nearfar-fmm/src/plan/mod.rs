//! The work of an evaluation, in groups of boxes, as a graph of tasks.
//!
//! A plan depends on the points alone. It holds no operators and no results, so it serves every
//! accuracy, and it does not say where a task runs.

mod lists;
mod tasks;

use std::ops::Range;

use nearfar_core::Threads;
use nearfar_core::threads::ranges;
pub use tasks::{Content, Step};

use self::lists::Colleagues;
use self::tasks::Tasks;
use crate::pairs::CHUNK;
use crate::tree::{FIRST_FAR_LEVEL, Node, Span, Swap, Tree};

/// A group of boxes ends at this many V pairs, which give each translation a long batch.
const GROUP_PAIRS: usize = 16_000;
const GROUP_BOXES: usize = 256;

/// What a plan is for.
#[derive(Clone, Copy, Default)]
pub struct Purpose {
    /// Whether tasks may run in other memories than the host's. On the host alone, one evaluation of
    /// a near pair serves both its points. With devices each group sums for itself, so that no sums
    /// travel with the near field.
    pub is_for_devices: bool,
    pub has_own_targets: bool,
}

/// The direct sums between one leaf and its partners.
pub struct Job {
    pub centre: [f64; 3],
    pub half_width: f64,
    pub own: Span,
    pub has_inner_pairs: bool,
    /// Whether the partners' sums grow too.
    pub is_mutual: bool,
    pub partners: Vec<Span>,
}

impl Job {
    /// All that its own targets meet.
    pub fn sources(&self) -> impl Iterator<Item = Range<usize>> {
        let spans = self.has_inner_pairs.then_some(&self.own).into_iter().chain(&self.partners);
        spans.map(|span| span.sources.clone())
    }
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
    /// The runs of points that are this rank's own, in a tree.
    pub own: Vec<Span>,
    /// The chunks of its own sources, for the check of the error.
    pub checks: Vec<Range<usize>>,
    /// The parts into which the arrays of points are split. With a tree, they are its point groups.
    pub pieces: Vec<Span>,
    /// A length as large as the cloud, and never 0.
    pub extent: f64,
    pub purpose: Purpose,
    /// The multipoles that go between ranks.
    pub swap: Option<Swap>,
    pub tasks: Tasks,
}

impl Plan {
    /// Every pair directly, in blocks. The points may be in any order.
    pub fn direct(sources: usize, targets: usize, extent: f64, purpose: Purpose) -> Self {
        let (is_mutual, extent) =
            (!purpose.is_for_devices, if extent > 0.0 { extent } else { 1.0 });
        let side = if is_mutual { 200 } else { 1000 };
        let blocks = ((sources as f64 * targets as f64).sqrt() as usize / side).clamp(1, 64);
        let share =
            |count: usize, block: usize| count * block / blocks..count * (block + 1) / blocks;
        let span = |block| Span { sources: share(sources, block), targets: share(targets, block) };
        let pieces = (0..blocks).map(span).collect();
        let mut plan = Self { pieces, extent, purpose, ..Self::default() };
        for own in 0..blocks {
            for other in if is_mutual { own } else { 0 }..blocks {
                let job = Job {
                    centre: [0.0; 3],
                    half_width: extent,
                    own: span(own),
                    has_inner_pairs: other == own,
                    is_mutual,
                    partners: Vec::from_iter((other != own).then(|| span(other))),
                };
                plan.point_groups.push(PointGroup { jobs: vec![job], ..PointGroup::default() });
            }
        }
        plan.tasks = Tasks::new(&plan);
        plan
    }

    /// `leaf_size` is the best size of a leaf in a volume.
    pub fn new(
        tree: Tree,
        swap: Option<Swap>,
        leaf_size: f64,
        purpose: Purpose,
        threads: Threads,
    ) -> Self {
        let (colleagues, all) = (Colleagues::new(&tree, threads), tree.nodes[0].span.clone());
        let has_points = |node: &Node| node.children.is_empty() && node.span.size() > 0;
        let mut leaves =
            Vec::from_iter((0..tree.nodes.len()).filter(|&at| has_points(&tree.nodes[at])));
        leaves.sort_unstable_by_key(|&leaf| tree.nodes[leaf].span.order());
        let group_size = (all.size() / 256).clamp(512, 4096);
        let slot = |leaf: &usize| tree.nodes[*leaf].span.order() / (2 * group_size);
        let groups = || leaves.chunk_by(|a, b| slot(a) == slot(b));
        let lists = threads.map(groups(), |leaves| {
            colleagues.of_leaves(&tree, leaves, (3.0 * leaf_size) as usize)
        });
        let (mut point_groups, x_pairs): (Vec<_>, Vec<_>) = lists.into_iter().unzip();
        if purpose.is_for_devices {
            lists::make_one_sided(&tree, &mut point_groups, threads);
        }
        let span = |leaf: usize| &tree.nodes[leaf].span;
        let pieces = groups().map(|leaves| span(leaves[0]).through(span(leaves[leaves.len() - 1])));

        let is_own = |leaf: &usize| !tree.nodes[*leaf].is_foreign;
        let own = leaves.chunk_by(|a, b| is_own(a) == is_own(b)).filter(|run| is_own(&run[0]));
        let own = Vec::from_iter(own.map(|run| span(run[0]).through(span(run[run.len() - 1]))));

        let mut plan = Self {
            pieces: pieces.collect(),
            box_groups: box_groups(&tree, &colleagues),
            checks: checks(&own),
            own,
            swap,
            extent: tree.half_width(0),
            tasks: Tasks::default(),
            tree,
            colleagues,
            point_groups,
            purpose,
        };
        let mut x_pairs = x_pairs.concat();
        x_pairs.sort_unstable();
        for pair in x_pairs {
            let group = plan.group_of(pair.0);
            plan.box_groups[group].x_pairs.push(pair);
        }
        let mut tasks = Tasks::new(&plan);
        tasks.add_far_field(&plan, leaf_size, threads);
        Self { tasks, ..plan }
    }

    pub fn group_of(&self, node: usize) -> usize {
        self.box_groups.partition_point(|group| group.boxes.end <= node)
    }

    /// The pieces that hold some sources.
    pub fn source_pieces(&self, sources: &Range<usize>) -> Range<usize> {
        self.pieces_of(sources, |piece| piece.sources.end)
    }

    /// The pieces that hold some targets.
    pub fn target_pieces(&self, targets: &Range<usize>) -> Range<usize> {
        self.pieces_of(targets, |piece| piece.targets.end)
    }

    fn pieces_of(&self, points: &Range<usize>, end: impl Fn(&Span) -> usize) -> Range<usize> {
        let piece = |point: usize| self.pieces.partition_point(|piece| end(piece) <= point);
        if points.is_empty() { 0..0 } else { piece(points.start)..piece(points.end - 1) + 1 }
    }

    /// (leaf, leaf), sorted, for the leaves of a point group that have targets.
    pub fn own_pairs(&self, group: usize) -> Vec<(usize, usize)> {
        let leaves = self.point_groups[group].leaves.iter().copied();
        let leaves = leaves.filter(|&leaf| self.tree.nodes[leaf].has_targets());
        let mut pairs = Vec::from_iter(leaves.map(|leaf| (leaf, leaf)));
        pairs.sort_unstable();
        pairs
    }
}

/// There is always one, and so a worker on the CPU.
fn checks(own: &[Span]) -> Vec<Range<usize>> {
    let chunks = own.iter().flat_map(|Span { sources, .. }| {
        ranges(sources.len(), CHUNK)
            .map(|part| sources.start + part.start..sources.start + part.end)
    });
    let mut chunks = Vec::from_iter(chunks);
    chunks.resize(chunks.len().max(1), 0..0);
    chunks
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

//! The adaptive octree over sources and targets together.

mod essential;
mod root;
mod sorter;
mod top;

use std::ops::Range;

pub use essential::{Essential, Swap};
use nearfar_core::{Result, Threads};
pub use root::Bounds;
pub use top::Top;

use self::root::{Cluster, Root};
use self::sorter::Sorters;

/// All boxes of the levels above touch each other.
pub const FIRST_FAR_LEVEL: usize = 2;
const MAX_LEVEL: usize = 200;
/// Below this share of its coordinates, a half-width would give children inexact centres.
const FINEST_SHARE: f64 = 1.0 / (1u64 << 44) as f64;
/// A large pile of equal points sinks this many levels, to get clear of other piles.
const PILE_DEPTH: u8 = 3;

/// Consecutive sources and consecutive targets, in the tree's order.
#[derive(Clone, Default)]
pub struct Span {
    pub sources: Range<usize>,
    pub targets: Range<usize>,
}

impl Span {
    pub fn size(&self) -> usize {
        self.sources.len().max(self.targets.len())
    }

    /// From its start to the end of a later one.
    pub fn through(&self, last: &Self) -> Self {
        let sources = self.sources.start..last.sources.end;
        Self { sources, targets: self.targets.start..last.targets.end }
    }

    fn sides(&self) -> [Range<usize>; 2] {
        [self.sources.clone(), self.targets.clone()]
    }

    /// Cuts so many sources and targets from its front.
    fn take(&mut self, [sources, targets]: [usize; 2]) -> Self {
        let take = |range: &mut Range<usize>, count: usize| {
            range.start += count;
            range.start - count..range.start
        };
        Self {
            sources: take(&mut self.sources, sources),
            targets: take(&mut self.targets, targets),
        }
    }

    /// Sorts spans that do not overlap.
    pub fn order(&self) -> usize {
        self.sources.start + self.targets.start
    }
}

#[derive(Default)]
pub struct Node {
    pub centre: [f64; 3],
    pub level: usize,
    pub parent: usize,
    pub children: Range<usize>,
    pub span: Span,
    /// A bit for each axis along which it is the upper half of its parent.
    pub octant: u8,
    /// For how many levels all its points have been known to be equal.
    pub piled: u8,
    /// Among ranks: whether none of its points is this rank's, and whether some of its sources are
    /// here only as multipoles.
    pub is_foreign: bool,
    pub lacks_sources: bool,
}

impl Node {
    pub fn has_sources(&self) -> bool {
        !self.span.sources.is_empty() || self.lacks_sources
    }

    /// Whether it has targets whose sums are wanted.
    pub fn has_targets(&self) -> bool {
        !self.span.targets.is_empty() && !self.is_foreign
    }

    /// Whether it is a leaf whose multipoles this rank makes.
    pub fn is_own_leaf(&self) -> bool {
        self.children.is_empty() && !self.is_foreign
    }
}

/// Boxes level by level, each level in Morton order. Empty boxes are left out.
#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub levels: Vec<Range<usize>>,
    root_half_width: f64,
}

impl Tree {
    /// The tree, and the order of each of one or two `clouds`: the sources, then any other targets.
    ///
    /// A box is split if its points would then lie, on average, in children larger than
    /// `least_leaf`. That one rule gives the right leaves for volumes, surfaces and curves alike.
    pub fn new(
        clouds: &[&[[f64; 3]]],
        bounds: &Bounds,
        least_leaf: f64,
        may_enlarge: bool,
        threads: Threads,
    ) -> Result<(Self, Vec<Vec<u32>>)> {
        let mut sorters = Sorters::new(clouds, threads)?;
        let grow = |root| Ok(Self::grow(&mut sorters, root, least_leaf, None));
        let tree = bounds.grow_in_best_root(least_leaf, may_enlarge, grow, Self::clusters)?;
        Ok((tree, sorters.into_orders()))
    }

    /// The same for the points of one rank's cells.
    pub fn below(
        top: &Top,
        clouds: &[&[[f64; 3]]],
        least_leaf: f64,
        threads: Threads,
    ) -> Result<(Self, Vec<Vec<u32>>)> {
        let mut sorters = Sorters::new(clouds, threads)?;
        let root = (top.boxes[0].centre, top.root_half_width);
        let tree = Self::grow(&mut sorters, root, least_leaf, Some(top));
        Ok((tree, sorters.into_orders()))
    }

    pub fn half_width(&self, level: usize) -> f64 {
        self.root_half_width * 0.5f64.powi(level as i32)
    }

    /// The leaves, by their parents.
    fn clusters(&self) -> Vec<Cluster> {
        let clusters = self.nodes.iter().filter_map(|node| {
            let children = &self.nodes[node.children.clone()];
            let leaves = children.iter().filter(|child| child.children.is_empty());
            let points = leaves.map(|leaf| leaf.span.size()).sum::<usize>() as f64;
            let size = mean_size(children.iter().map(|child| child.span.size()));
            let log_growth = (node.span.size() as f64 / size).ln();
            (points > 0.0 && log_growth > 0.1).then_some(Cluster { points, size, log_growth })
        });
        clusters.collect()
    }

    fn grow(
        sorters: &mut Sorters,
        (centre, root_half_width): Root,
        least_leaf: f64,
        top: Option<&Top>,
    ) -> Self {
        let nodes = vec![Node { centre, span: sorters.span(), ..Node::default() }];
        let mut tree = Self { nodes, levels: Vec::new(), root_half_width };
        let mut boxes = 0..1;
        while !boxes.is_empty() {
            let (level, half_width) = (tree.levels.len(), tree.half_width(tree.levels.len()));
            tree.levels.push(boxes.clone());
            let must_split = |node: &Node| top.is_some_and(|top| top.splits(level, node.centre));
            let may_split = |&index: &usize| {
                let node @ Node { span, centre, piled, .. } = &tree.nodes[index];
                span.size() as f64 > least_leaf
                    && may_halve(level, *centre, half_width)
                    && *piled < PILE_DEPTH
                    || must_split(node)
            };
            let candidates = Vec::from_iter(boxes.clone().filter(may_split));
            let counted = candidates.iter().map(|&index| &tree.nodes[index]);
            let tallies = sorters.count(counted.map(|node| (&node.span, node.centre)));

            let mut is_split = vec![false; candidates.len()];
            for (place, &parent) in candidates.iter().enumerate() {
                let [sources, targets] = tallies.of(place);
                let sizes: [usize; 8] =
                    std::array::from_fn(|octant| sources[octant].max(targets[octant]));
                if mean_size(sizes.into_iter()) <= least_leaf && !must_split(&tree.nodes[parent]) {
                    continue;
                }
                is_split[place] = true;
                let (first, node) = (tree.nodes.len(), &tree.nodes[parent]);
                let (centre, mut span) = (node.centre, node.span.clone());
                let is_pile = sizes.iter().filter(|&&size| size > 0).count() == 1 && {
                    let mut points = sorters.points_in(&span);
                    let first = points.next();
                    points.all(|point| Some(point) == first)
                };
                let piled = if is_pile { node.piled + 1 } else { 0 };
                for octant in (0..8).filter(|&octant| sizes[octant] > 0) {
                    tree.nodes.push(Node {
                        centre: child_centre(centre, half_width, octant),
                        level: level + 1,
                        parent,
                        span: span.take([sources[octant], targets[octant]]),
                        octant: octant as u8,
                        piled,
                        ..Node::default()
                    });
                }
                tree.nodes[parent].children = first..tree.nodes.len();
            }
            sorters.sort(tallies, &is_split);
            boxes = boxes.end..tree.nodes.len();
        }
        tree
    }
}

/// Whether a box's children would have exact centres.
fn may_halve(level: usize, centre: [f64; 3], half_width: f64) -> bool {
    level < MAX_LEVEL && centre.iter().all(|x| half_width > FINEST_SHARE * x.abs())
}

fn child_centre(centre: [f64; 3], half_width: f64, octant: usize) -> [f64; 3] {
    [0, 1, 2].map(|axis| centre[axis] + half_width * ((octant >> axis & 1) as f64 - 0.5))
}

/// The size of the box that an average point lies in.
fn mean_size(sizes: impl Iterator<Item = usize> + Clone) -> f64 {
    sizes.clone().map(|size| (size as f64).powi(2)).sum::<f64>() / sizes.sum::<usize>() as f64
}

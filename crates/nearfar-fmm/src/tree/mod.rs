//! The adaptive octree over sources and targets together.

mod root;
mod sorter;

use std::ops::Range;

use nearfar_core::{Result, Threads};
pub use root::Bounds;

use self::sorter::Sorter;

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
        let sorters = clouds.iter().map(|points| Sorter::new(points, threads));
        let mut sorters = sorters.collect::<Result<Vec<_>>>()?;
        let mut tree = Self::grow(&mut sorters, bounds.root(1.0), least_leaf);
        let enlargement = root::best_enlargement(&tree, least_leaf);
        if may_enlarge && enlargement > 1.0 {
            tree = Self::grow(&mut sorters, bounds.root(enlargement), least_leaf);
        }
        Ok((tree, sorters.into_iter().map(|sorter| sorter.order).collect()))
    }

    pub fn half_width(&self, level: usize) -> f64 {
        self.root_half_width * 0.5f64.powi(level as i32)
    }

    fn grow(
        sorters: &mut [Sorter],
        (centre, root_half_width): ([f64; 3], f64),
        least_leaf: f64,
    ) -> Self {
        let last = sorters.len() - 1;
        let span =
            Span { sources: 0..sorters[0].order.len(), targets: 0..sorters[last].order.len() };
        let nodes = vec![Node { centre, span, ..Node::default() }];
        let mut tree = Self { nodes, levels: Vec::new(), root_half_width };
        let mut boxes = 0..1;
        while !boxes.is_empty() {
            let (level, half_width) = (tree.levels.len(), tree.half_width(tree.levels.len()));
            tree.levels.push(boxes.clone());
            let may_split = |&index: &usize| {
                let Node { span, centre, piled, .. } = &tree.nodes[index];
                let is_exact = centre.iter().all(|x| half_width > FINEST_SHARE * x.abs());
                span.size() as f64 > least_leaf
                    && is_exact
                    && level < MAX_LEVEL
                    && *piled < PILE_DEPTH
            };
            let candidates = Vec::from_iter(boxes.clone().filter(may_split));
            let tallies = Vec::from_iter(sorters.iter_mut().enumerate().map(|(side, sorter)| {
                let boxes = candidates.iter().map(|&index| &tree.nodes[index]);
                sorter.count(boxes.map(|node| {
                    ([&node.span.sources, &node.span.targets][side].clone(), node.centre)
                }))
            }));

            let mut is_split = vec![false; candidates.len()];
            for (place, &parent) in candidates.iter().enumerate() {
                let (sources, targets) = (tallies[0].totals[place], tallies[last].totals[place]);
                let sizes: [usize; 8] =
                    std::array::from_fn(|octant| sources[octant].max(targets[octant]));
                if mean_size(sizes.into_iter()) <= least_leaf {
                    continue;
                }
                is_split[place] = true;
                let (first, node) = (tree.nodes.len(), &tree.nodes[parent]);
                let (centre, mut span) = (node.centre, node.span.clone());
                let is_pile = sizes.iter().filter(|&&size| size > 0).count() == 1 && {
                    let others = sorters[last].points_in(span.targets.clone());
                    let mut points = sorters[0].points_in(span.sources.clone()).chain(others);
                    let first = points.next();
                    points.all(|point| Some(point) == first)
                };
                let piled = if is_pile { node.piled + 1 } else { 0 };
                for octant in (0..8).filter(|&octant| sizes[octant] > 0) {
                    let take = |range: &mut Range<usize>, count: usize| {
                        range.start += count;
                        range.start - count..range.start
                    };
                    let shift = |axis: usize| half_width * ((octant >> axis & 1) as f64 - 0.5);
                    tree.nodes.push(Node {
                        centre: [0, 1, 2].map(|axis| centre[axis] + shift(axis)),
                        level: level + 1,
                        parent,
                        children: 0..0,
                        span: Span {
                            sources: take(&mut span.sources, sources[octant]),
                            targets: take(&mut span.targets, targets[octant]),
                        },
                        octant: octant as u8,
                        piled,
                    });
                }
                tree.nodes[parent].children = first..tree.nodes.len();
            }
            sorters
                .iter_mut()
                .zip(tallies)
                .for_each(|(sorter, tally)| sorter.sort(tally, &is_split));
            boxes = boxes.end..tree.nodes.len();
        }
        tree
    }
}

/// The size of the box that an average point lies in.
fn mean_size(sizes: impl Iterator<Item = usize> + Clone) -> f64 {
    sizes.clone().map(|size| (size as f64).powi(2)).sum::<f64>() / sizes.sum::<usize>() as f64
}

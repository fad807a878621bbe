//! Which boxes interact: the U, V, W and X lists of an adaptive tree.

use std::sync::LazyLock;

use nearfar_core::Threads;
use nearfar_core::threads::split;

use super::{Job, PointGroup};
use crate::operators::classify;
use crate::tree::{Span, Tree};

const ABSENT: u32 = u32::MAX;
const ITSELF: usize = 13;

/// For each box, the boxes of its size that touch it, by direction.
///
/// The V list follows from this table, and is never stored.
#[derive(Default)]
pub struct Colleagues(Vec<[u32; 27]>);

fn steps(direction: usize) -> [i32; 3] {
    [direction % 3, direction / 3 % 3, direction / 9].map(|step| step as i32 - 1)
}

/// From the child `source` of the colleague in `direction`, to a box's own child `target`.
fn offset(direction: usize, source: u8, target: u8) -> [i32; 3] {
    let (steps, bit) = (steps(direction), |octant: u8, axis| i32::from(octant >> axis & 1));
    [0, 1, 2].map(|axis| bit(target, axis) - bit(source, axis) - 2 * steps[axis])
}

/// What [`classify`] says, by direction, source octant and target octant.
static CLASSES: LazyLock<Vec<Option<(u8, u8)>>> = LazyLock::new(|| {
    (0..27 * 64).map(|at| classify(offset(at / 64, (at / 8 % 8) as u8, (at % 8) as u8))).collect()
});

impl Colleagues {
    pub fn new(tree: &Tree, threads: Threads) -> Self {
        let mut table = Self(vec![[ABSENT; 27]; tree.nodes.len()]);
        table.0[0][ITSELF] = 0;
        for level in &tree.levels[1..] {
            let (above, rest) = table.0.split_at_mut(level.start);
            threads.for_chunks(&mut rest[..level.len()], 128, |start, rows| {
                for (row, node) in rows.iter_mut().zip(&tree.nodes[level.start + start..]) {
                    for (direction, uncle) in present(&above[node.parent]) {
                        let is_within_reach = offset(direction, 0, node.octant)
                            .iter()
                            .all(|step| (-1..=2).contains(step));
                        for cousin in tree.nodes[uncle].children.clone().filter(|_| is_within_reach)
                        {
                            let [x, y, z] =
                                offset(direction, tree.nodes[cousin].octant, node.octant);
                            if x.abs().max(y.abs()).max(z.abs()) <= 1 {
                                row[(ITSELF as i32 - x - 3 * y - 9 * z) as usize] = cousin as u32;
                            }
                        }
                    }
                }
            });
        }
        table
    }

    /// The directions and the boxes, the box itself included.
    pub fn of(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        present(&self.0[node])
    }

    /// Calls `visit(source, target, translation, reflection)` for the V lists of a box's children.
    pub fn for_v_pairs(
        &self,
        tree: &Tree,
        parent: usize,
        mut visit: impl FnMut(usize, usize, u8, u8),
    ) {
        let (classes, targets) = (&*CLASSES, tree.nodes[parent].children.clone());
        for (direction, uncle) in self.of(parent) {
            for source in tree.nodes[uncle].children.clone() {
                let from = &tree.nodes[source];
                if !from.has_sources() {
                    continue;
                }
                let classes = &classes[64 * direction + 8 * usize::from(from.octant)..][..8];
                for (target, to) in targets.clone().zip(&tree.nodes[targets.clone()]) {
                    if let Some((translation, reflection)) = classes[usize::from(to.octant & 7)]
                        && to.has_targets()
                    {
                        visit(source, target, translation, reflection);
                    }
                }
            }
        }
    }

    /// The U and W lists of some leaves, and their pairs (box, leaf) in X lists.
    ///
    /// A pair of neighbours belongs to the larger, or of equals to the earlier. A box of the W list
    /// with fewer than `least_far` points is cheaper to sum directly, and joins the U list.
    pub fn of_leaves(
        &self,
        tree: &Tree,
        leaves: &[usize],
        least_far: usize,
    ) -> (PointGroup, Vec<(usize, usize)>) {
        let (mut group, mut x_pairs) =
            (PointGroup { leaves: leaves.to_vec(), ..PointGroup::default() }, Vec::new());
        let (mut near, mut pending) = (Vec::<Span>::new(), Vec::new());
        for &leaf in leaves {
            let own = &tree.nodes[leaf];
            for (direction, colleague) in self.of(leaf) {
                let is_ours = colleague > leaf || !tree.nodes[colleague].children.is_empty();
                pending.extend(is_ours.then_some((colleague, true)));
                while let Some((index, touches)) = pending.pop() {
                    let other = &tree.nodes[index];
                    let is_small = other.span.size() < least_far && !other.lacks_sources;
                    if own.is_foreign && other.is_foreign {
                        continue;
                    } else if is_small || touches && other.children.is_empty() {
                        near.push(other.span.clone());
                    } else if touches {
                        let faces_us = |child: usize| {
                            let side = |axis: usize| {
                                2 * i32::from(tree.nodes[child].octant >> axis & 1) - 1
                            };
                            (0..3).all(|axis| steps(direction)[axis] != side(axis))
                        };
                        pending
                            .extend(other.children.clone().map(|child| (child, faces_us(child))));
                    } else {
                        if own.has_targets() && other.has_sources() {
                            group.w_pairs.push((index, leaf));
                        }
                        if own.has_sources() && other.has_targets() {
                            x_pairs.push((index, leaf));
                        }
                    }
                }
            }
            join(&mut near);
            group.jobs.push(Job {
                centre: own.centre,
                half_width: tree.half_width(own.level),
                own: own.span.clone(),
                has_inner_pairs: own.piled == 0 && !own.is_foreign,
                is_mutual: true,
                partners: near.clone(),
            });
            near.clear();
        }
        group.w_pairs.sort_unstable();
        (group, x_pairs)
    }
}

/// Gives each leaf all its neighbours, where [`Colleagues::of_leaves`] gave a pair to one of the two.
pub fn make_one_sided(tree: &Tree, groups: &mut [PointGroup], threads: Threads) {
    let jobs = || groups.iter().flat_map(|group| &group.jobs);
    let orders = Vec::from_iter(jobs().map(|job| job.own.order()));
    let mut added = vec![Vec::new(); orders.len()];
    for job in jobs() {
        for partner in &job.partners {
            let leaves = [partner.order(), partner.sources.end + partner.targets.end]
                .map(|order| orders.partition_point(|&other| other < order));
            added[leaves[0]..leaves[1]].iter_mut().for_each(|spans| spans.push(job.own.clone()));
        }
    }
    let added = split(&mut added, groups.iter().map(|group| group.jobs.len()));
    threads.map(groups.iter_mut().zip(added), |(group, added)| {
        for ((job, added), &leaf) in group.jobs.iter_mut().zip(added).zip(&group.leaves) {
            job.partners.extend(std::mem::take(added));
            if tree.nodes[leaf].is_foreign {
                job.partners.clear();
            }
            join(&mut job.partners);
            job.is_mutual = false;
        }
    });
}

/// Sorts spans, and makes one of those that follow each other.
fn join(spans: &mut Vec<Span>) {
    spans.retain(|span| span.size() > 0);
    spans.sort_unstable_by_key(Span::order);
    spans.dedup_by(|next, run| {
        let joins = (run.sources.end, run.targets.end) == (next.sources.start, next.targets.start);
        if joins {
            *run = run.through(next);
        }
        joins
    });
}

fn present(row: &[u32; 27]) -> impl Iterator<Item = (usize, usize)> {
    let boxes = row.iter().enumerate().filter(|&(_, &node)| node != ABSENT);
    boxes.map(|(direction, &node)| (direction, node as usize))
}

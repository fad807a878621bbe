//! Grouping nodes into aggregates, each of which becomes one node of the next level.
//!
//! A node *depends* on a neighbour whose coupling is a fair share of its own strongest. An
//! aggregate starts from a root and the neighbours that depend on it and it on them. Every other
//! node joins one that it depends on. So no aggregate is held together by a link much weaker than
//! its members' others, whatever the contrast or the anisotropy.

use std::ops::Range;

use nearfar_core::threads::cores;
use nearfar_core::{Result, Threads, memory};

use super::couplings::Couplings;
use super::tabulate;

/// How many links away from its first members an aggregate may grow.
const JOINS: usize = 2;
/// Roots are picked in order within stretches of consecutive nodes, which run in parallel. Their
/// ends cut aggregates, so they are as long as the machine's cores allow, within these lengths.
const MIN_STRETCH: usize = 1 << 15;
const MAX_STRETCH: usize = 1 << 17;
/// The aggregate of a node that is in none.
pub(super) const NONE: u32 = u32::MAX;

pub(super) struct Aggregates {
    pub of_node: Vec<u32>,
    pub count: usize,
}

struct Strength<'a, G> {
    graph: &'a G,
    /// The weakest coupling that each node depends on; infinite if it has none.
    floors: Vec<f32>,
    stretch: usize,
}

impl Aggregates {
    /// A node depends on couplings of at least `share` times its strongest.
    pub fn new(graph: &impl Couplings, share: f32, threads: Threads) -> Result<Self> {
        let floors = tabulate(graph.nodes(), threads, |node| match graph.strongest(node) {
            strongest if strongest > f32::MIN_POSITIVE => share * strongest,
            _ => f32::INFINITY,
        })?;
        let stretch = (graph.nodes() / (4 * cores())).clamp(MIN_STRETCH, MAX_STRETCH);
        let strength = Strength { graph, floors, stretch };

        let mut of_node = memory::zeroed(graph.nodes())?;
        let stretches = of_node.chunks_mut(stretch).zip((0..).step_by(stretch));
        let counts = threads.map(stretches, |(of_node, start)| {
            of_node.fill(NONE);
            strength.plant_roots(start..start + of_node.len(), of_node)
        });
        let firsts = counts.iter().scan(0, |end, count| Some(std::mem::replace(end, *end + count)));
        threads.map(of_node.chunks_mut(stretch).zip(firsts), |(of_node, first)| {
            of_node.iter_mut().for_each(|aggregate| *aggregate = aggregate.saturating_add(first));
        });
        let mut aggregates = Self { of_node, count: counts.iter().sum::<u32>() as usize };

        let mut free = threads.map(
            aggregates.of_node.chunks(stretch).zip((0..).step_by(stretch)),
            |(of_node, start)| {
                let is_free = |&node: &usize| {
                    of_node[node - start] == NONE && strength.floors[node].is_finite()
                };
                (start..start + of_node.len())
                    .filter(is_free)
                    .map(|node| node as u32)
                    .collect::<Vec<_>>()
            },
        );
        for _ in 0..JOINS {
            aggregates.join(&strength, &mut free, threads);
        }
        // The few that are left form aggregates of their own.
        for &node in free.iter().flatten() {
            aggregates.gather_around(&strength, node as usize);
        }
        Ok(aggregates)
    }

    /// Lets each free node join the aggregate that it depends on most, if there is one.
    fn join(
        &mut self,
        strength: &Strength<'_, impl Couplings>,
        free: &mut [Vec<u32>],
        threads: Threads,
    ) {
        let stretch = strength.stretch;
        let choices = threads.map(&*free, |free| {
            let choose = |&node: &u32| strength.best_aggregate(node as usize, &self.of_node);
            free.iter().map(choose).collect::<Vec<_>>()
        });
        let stretches = self.of_node.chunks_mut(stretch).zip(free.iter_mut().zip(choices));
        threads.map(stretches, |(of_node, (free, choices))| {
            free.iter()
                .zip(choices)
                .for_each(|(&node, choice)| of_node[node as usize % stretch] = choice);
            free.retain(|&node| of_node[node as usize % stretch] == NONE);
        });
    }

    fn gather_around(&mut self, strength: &Strength<'_, impl Couplings>, node: usize) {
        if self.of_node[node] != NONE {
            return;
        }
        let mut is_alone = true;
        for (neighbour, weight) in strength.graph.of(node) {
            if self.of_node[neighbour] == NONE && weight >= strength.floors[neighbour] {
                (self.of_node[neighbour], is_alone) = (self.count as u32, false);
            }
        }
        let best = if is_alone { strength.best_aggregate(node, &self.of_node) } else { NONE };
        self.of_node[node] = best.min(self.count as u32);
        self.count += usize::from(best == NONE);
    }
}

impl<G: Couplings> Strength<'_, G> {
    /// Makes an aggregate of each node whose mutual neighbours in `nodes` are all still free, and
    /// returns how many. They are numbered from 0.
    fn plant_roots(&self, nodes: Range<usize>, of_node: &mut [u32]) -> u32 {
        let mut count = 0;
        for root in nodes.clone() {
            if of_node[root - nodes.start] != NONE {
                continue;
            }
            let floor = self.floors[root];
            let mutual = || {
                let entries = self.graph.of(root);
                let strong = entries
                    .filter(|&(node, weight)| weight >= floor && weight >= self.floors[node]);
                strong.map(|(node, _)| node.wrapping_sub(nodes.start))
            };
            let (mut inside, mut outside) = (0, 0);
            let are_free = mutual().all(|at| {
                *(if at < nodes.len() { &mut inside } else { &mut outside }) += 1;
                of_node.get(at).is_none_or(|&aggregate| aggregate == NONE)
            });
            if are_free && inside > 0 && inside >= outside {
                mutual().filter(|&at| at < nodes.len()).for_each(|at| of_node[at] = count);
                of_node[root - nodes.start] = count;
                count += 1;
            }
        }
        count
    }

    /// Of the aggregates that a node depends on, the one with the largest sum of couplings.
    fn best_aggregate(&self, node: usize, of_node: &[u32]) -> u32 {
        const MOST: usize = 8;
        let (mut sums, mut len) = ([(NONE, 0.0); MOST], 0);
        for (neighbour, weight) in self.graph.of(node) {
            let aggregate = of_node[neighbour];
            if weight >= self.floors[node] && aggregate != NONE {
                let at = sums[..len].iter().position(|sum| sum.0 == aggregate).unwrap_or(len);
                if at < MOST {
                    (sums[at], len) = ((aggregate, sums[at].1 + weight), len.max(at + 1));
                }
            }
        }
        sums[..len].iter().fold((NONE, 0.0), |best, &sum| if sum.1 > best.1 { sum } else { best }).0
    }
}

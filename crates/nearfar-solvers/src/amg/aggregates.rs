//! Grouping nodes into aggregates, each of which becomes one node of the next level.
//!
//! A node *depends* on a neighbour whose coupling is a fair share of its own strongest. An
//! aggregate starts from a root and the neighbours that depend on it and it on them. Every other
//! node joins one that it depends on. So no aggregate is held together by a link much weaker than
//! its members' others, whatever the contrast or the anisotropy.
//!
//! Across ranks, the graph is over the places of a halo, and an aggregate may have nodes on several.

use std::ops::Range;

use nearfar_core::threads::cores;
use nearfar_core::{Result, Threads, memory, random};
use nearfar_dist::{Cuts, Halo};

use super::couplings::Couplings;
use super::tabulate;

/// How many links away from its first members an aggregate may grow.
const JOINS: usize = 2;
/// Roots are picked in order within stretches of consecutive nodes, which run in parallel. Their
/// ends cut aggregates, so they are as long as the machine's cores allow, within these lengths.
const MIN_STRETCH: usize = 1 << 15;
const MAX_STRETCH: usize = 1 << 17;
/// Rounds in which ranks pick roots whose neighbours lie on other ranks.
const SHARED_ROUNDS: u64 = 6;
/// A level with fewer unknowns than this for each rank is gathered on fewer ranks.
const LEAST_PER_RANK: usize = 500;
/// The aggregate of a node that is in none.
pub(super) const NONE: u32 = u32::MAX;

/// The aggregates that this rank's nodes and ghosts are in.
pub(super) struct Aggregates {
    /// Each node's aggregate, by its place.
    pub of_node: Vec<u32>,
    /// The halo of their unknowns, of which each has as many.
    pub halo: Halo,
}

/// Aggregates while they are made. A rank numbers its own from the number of its first node.
struct Growth {
    of_node: Vec<u32>,
    next: u32,
}

struct Strength<'a, G> {
    graph: &'a G,
    halo: &'a Halo,
    /// The weakest coupling that each node depends on; infinite if it has none.
    floors: Vec<f32>,
    stretch: usize,
}

impl Aggregates {
    /// A node depends on couplings of at least `share` times its strongest. `halo` is that of the
    /// nodes, and an aggregate gets `width` unknowns.
    pub fn new(
        graph: &impl Couplings,
        halo: &Halo,
        share: f32,
        width: usize,
        threads: Threads,
    ) -> Result<Self> {
        let mut floors = tabulate(graph.nodes(), threads, |node| match graph.strongest(node) {
            strongest if strongest > f32::MIN_POSITIVE => share * strongest,
            _ => f32::INFINITY,
        })?;
        halo.fill(&mut floors, 1)?;
        let (own, cores) = (halo.own(), cores().div_ceil(halo.comm().place().node_size));
        let stretch = (own.len() / (4 * cores)).clamp(MIN_STRETCH, MAX_STRETCH);
        let strength = Strength { graph, halo, floors, stretch };
        let starts = || own.clone().step_by(stretch);

        let mut of_node = memory::zeroed(graph.nodes())?;
        let stretches = of_node[own.clone()].chunks_mut(stretch).zip(starts());
        let counts = threads.map(stretches, |(of_node, start)| {
            of_node.fill(NONE);
            strength.plant_roots(start..start + of_node.len(), of_node)
        });
        let first = halo.cuts().range(halo.comm().rank()).start as u32;
        let firsts =
            counts.iter().scan(first, |end, count| Some(std::mem::replace(end, *end + count)));
        threads.map(of_node[own.clone()].chunks_mut(stretch).zip(firsts), |(of_node, first)| {
            of_node.iter_mut().for_each(|aggregate| *aggregate = aggregate.saturating_add(first));
        });
        let mut growth = Growth { of_node, next: first + counts.iter().sum::<u32>() };
        growth.plant_shared_roots(&strength)?;

        let mut free = threads.map(starts(), |start| {
            let is_free =
                |&node: &usize| growth.of_node[node] == NONE && strength.floors[node].is_finite();
            let nodes = start..own.end.min(start + stretch);
            nodes.filter(is_free).map(|node| node as u32).collect::<Vec<_>>()
        });
        for _ in 0..JOINS {
            growth.join(&strength, &mut free, threads);
            halo.fill(&mut growth.of_node, 1)?;
        }
        // The few that are left form aggregates of their own.
        for &node in free.iter().flatten() {
            growth.gather_around(&strength, node as usize);
        }
        halo.fill(&mut growth.of_node, 1)?;
        Self::numbered(growth.of_node, (growth.next - first) as usize, halo, width, threads)
    }

    /// Closes the gaps between the ranks' numbers, and gives each aggregate its owner and its place.
    fn numbered(
        mut of_node: Vec<u32>,
        count: usize,
        nodes: &Halo,
        width: usize,
        threads: Threads,
    ) -> Result<Self> {
        let (comm, made) = (nodes.comm(), Cuts::of(nodes.comm(), count)?);
        let cuts = made.gathered(LEAST_PER_RANK / width).times(width);
        if comm.is_solo() {
            return Ok(Self { of_node, halo: Halo::new(comm, &cuts, std::iter::empty(), width)? });
        }
        let change = |of_node: &mut [u32], change: &(dyn Fn(u32) -> u32 + Sync)| {
            threads.for_chunks(of_node, MIN_STRETCH, |_, of_node| {
                of_node.iter_mut().filter(|it| **it != NONE).for_each(|it| *it = change(*it));
            });
        };
        change(&mut of_node, &|number| {
            let maker = nodes.cuts().owner(number as usize);
            let among_own = number as usize - nodes.cuts().range(maker).start;
            ((made.range(maker).start + among_own) * width) as u32
        });
        let halo = Halo::new(comm, &cuts, of_node.iter().copied().filter(|&it| it != NONE), width)?;
        change(&mut of_node, &|first_unknown| halo.place(first_unknown) as u32 / width as u32);
        Ok(Self { of_node, halo })
    }
}

impl Growth {
    /// Picks more roots on the borders. Each claims its mutual neighbours with a random key, and
    /// wins if no other's is higher on any of them.
    fn plant_shared_roots(&mut self, strength: &Strength<'_, impl Couplings>) -> Result<()> {
        let halo = strength.halo;
        if halo.comm().is_solo() {
            return Ok(());
        }
        let mut roots =
            Vec::from_iter(halo.wanted().iter().map(|&own| halo.own().start + own as usize));
        roots.sort_unstable();
        roots.dedup();
        roots.retain(|&root| strength.mutual(root).next().is_some());
        let members = |root| strength.mutual(root).chain([root]);
        let mut claims = memory::zeroed::<u64>(halo.places())?;
        for round in 0..SHARED_ROUNDS {
            halo.fill(&mut self.of_node, 1)?;
            roots.retain(|&root| members(root).all(|node| self.of_node[node] == NONE));
            if !halo.comm().any(!roots.is_empty())? {
                break;
            }
            // A later round's keys beat all earlier ones, so the claims need no clearing.
            let key = |root| {
                let index = u64::from(halo.index(root));
                round << 60 | random::mix(index << 8 | round) >> 36 << 32 | index
            };
            for &root in &roots {
                members(root).for_each(|node| claims[node] = claims[node].max(key(root)));
            }
            halo.join_at_owners(&mut claims, u64::max)?;
            halo.fill(&mut claims, 1)?;
            for &root in roots.iter().filter(|&&root| members(root).all(|n| claims[n] == key(root)))
            {
                members(root).for_each(|node| self.of_node[node] = self.next);
                self.next += 1;
            }
            halo.join_at_owners(&mut self.of_node, u32::min)?;
        }
        halo.fill(&mut self.of_node, 1)
    }

    /// Lets each free node join the aggregate that it depends on most, if there is one.
    fn join(
        &mut self,
        strength: &Strength<'_, impl Couplings>,
        free: &mut [Vec<u32>],
        threads: Threads,
    ) {
        let (stretch, own) = (strength.stretch, strength.halo.own());
        let at = |node: u32| (node as usize - own.start) % stretch;
        let choices = threads.map(&*free, |free| {
            let choose = |&node: &u32| strength.best_aggregate(node as usize, &self.of_node);
            free.iter().map(choose).collect::<Vec<_>>()
        });
        let stretches =
            self.of_node[own.clone()].chunks_mut(stretch).zip(free.iter_mut().zip(choices));
        threads.map(stretches, |(of_node, (free, choices))| {
            free.iter().zip(choices).for_each(|(&node, choice)| of_node[at(node)] = choice);
            free.retain(|&node| of_node[at(node)] == NONE);
        });
    }

    fn gather_around(&mut self, strength: &Strength<'_, impl Couplings>, node: usize) {
        if self.of_node[node] != NONE {
            return;
        }
        let mut is_alone = true;
        for (neighbour, weight) in strength.graph.of(node) {
            let is_free =
                self.of_node[neighbour] == NONE && strength.halo.own().contains(&neighbour);
            if is_free && weight >= strength.floors[neighbour] {
                (self.of_node[neighbour], is_alone) = (self.next, false);
            }
        }
        let best = if is_alone { strength.best_aggregate(node, &self.of_node) } else { NONE };
        self.of_node[node] = if best == NONE { self.next } else { best };
        self.next += u32::from(best == NONE);
    }
}

impl<G: Couplings> Strength<'_, G> {
    /// The neighbours that a node depends on, and that depend on it.
    #[inline]
    fn mutual(&self, root: usize) -> impl Iterator<Item = usize> {
        let floor = self.floors[root];
        let is_strong =
            move |&(node, weight): &(usize, f32)| weight >= floor && weight >= self.floors[node];
        self.graph.of(root).filter(is_strong).map(|(node, _)| node)
    }

    /// Makes an aggregate of each node whose mutual neighbours in `nodes` are all still free, and
    /// returns how many. They are numbered from 0.
    fn plant_roots(&self, nodes: Range<usize>, of_node: &mut [u32]) -> u32 {
        let mut count = 0;
        for root in nodes.clone() {
            if of_node[root - nodes.start] != NONE {
                continue;
            }
            let mutual = || self.mutual(root).map(|node| node.wrapping_sub(nodes.start));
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

//! The part of the whole tree that one rank needs (Warren and Salmon's locally essential tree).
//!
//! A rank *opens* a box for each rank whose cells it touches, since only then can its children or its
//! points be in that rank's lists. Of a box that stays closed, the multipoles are enough.

use std::ops::Range;

use nearfar_core::{Comm, Result};
use nearfar_dist::Routes;

use super::top::Top;
use super::{FIRST_FAR_LEVEL, Node, Span, Tree, child_centre};

const NO_PARENT: u32 = u32::MAX;

/// A box as it travels: its parent's place in the same list, its octant, its [`Sent`], its `piled`,
/// and for a leaf its sources.
type Record = [u32; 5];

#[derive(Clone, Copy)]
enum Sent {
    Multipoles,
    Children,
    Points,
}

/// The boxes whose multipoles a rank sends, and those to which it adds what comes. A box above the
/// cells gets a share from several ranks.
pub struct Swap {
    pub routes: Routes,
    pub sent: Vec<u32>,
    pub received: Vec<u32>,
}

/// Its points are the rank's own, followed by those that it fetches.
pub struct Essential {
    pub tree: Tree,
    /// The order of each cloud.
    pub orders: Vec<Vec<u32>>,
    pub swap: Swap,
    /// The own sources that each rank fetches.
    pub lent: Vec<Vec<u32>>,
}

/// A box while the ranks' lists are merged.
#[derive(Default)]
struct Twig {
    /// By octant; 0 for none.
    children: [usize; 8],
    /// Its box in the rank's own tree.
    own: Option<usize>,
    /// The fetched sources of a leaf.
    fetched: Range<usize>,
    lacks_sources: bool,
    piled: u8,
}

impl Essential {
    /// From the tree of this rank's cells, and the order of its own points in that.
    pub fn new(comm: &Comm, top: &Top, own: &Tree, orders: &[Vec<u32>]) -> Result<Self> {
        let (mut records, mut sent, mut lent) = exports(comm, top, own, &orders[0]);
        let own_records = std::mem::take(&mut records[comm.rank()]);
        sent[comm.rank()].clear();
        lent[comm.rank()].clear();

        let mut twigs = vec![Twig::default()];
        let own_twigs = graft(&mut twigs, &own_records);
        own_twigs.iter().zip(0..).for_each(|(&twig, node)| twigs[twig].own = Some(node));
        let (mut received, mut next_source) = (Vec::new(), orders[0].len());
        for records in comm.exchange(records)? {
            for (twig, [.., how, piled, sources]) in
                graft(&mut twigs, &records).into_iter().zip(records)
            {
                let it = &mut twigs[twig];
                it.lacks_sources |= how == Sent::Multipoles as u32;
                if how == Sent::Points as u32 {
                    (it.fetched, it.piled) =
                        (next_source..next_source + sources as usize, piled as u8);
                    next_source = it.fetched.end;
                }
                received.push(twig);
            }
        }

        let (mut tree, of_nodes) = number(&twigs, top, own);
        let orders =
            lay_out(&mut tree, &Vec::from_iter(of_nodes.iter().map(|&at| &twigs[at])), own, orders);
        // All ranks then make the same operators.
        let depth = comm.largest(tree.levels.len() as f64)? as usize;
        tree.levels.resize(depth, tree.nodes.len()..tree.nodes.len());

        let mut of_twigs = vec![0; twigs.len()];
        of_nodes.iter().zip(0..).for_each(|(&twig, node)| of_twigs[twig] = node);
        let has_multipoles = |&node: &u32| tree.nodes[node as usize].level >= FIRST_FAR_LEVEL;
        for nodes in &mut sent {
            nodes.iter_mut().for_each(|node| *node = of_twigs[own_twigs[*node as usize]]);
            nodes.retain(has_multipoles);
        }
        let routes = Routes::sending(comm, &Vec::from_iter(sent.iter().map(Vec::len)))?;
        let received =
            received.into_iter().map(|twig| of_twigs[twig]).filter(has_multipoles).collect();
        Ok(Self { tree, orders, swap: Swap { routes, sent: sent.concat(), received }, lent })
    }
}

type ByRank<T> = Vec<Vec<T>>;

/// For each rank: the records of the own boxes that it needs, those boxes, and the sources that it
/// needs. This rank needs all its boxes.
fn exports(
    comm: &Comm,
    top: &Top,
    own: &Tree,
    order: &[u32],
) -> (ByRank<Record>, ByRank<u32>, ByRank<u32>) {
    let (here, ranks) = (comm.rank(), comm.size());
    let (mut records, mut boxes, mut sources) =
        (vec![Vec::new(); ranks], vec![Vec::new(); ranks], vec![Vec::new(); ranks]);
    // For each box: the top's boxes that it touches and that have other ranks' targets, and each rank
    // that it is open for, with its place in that rank's list.
    let (mut touched, mut open_for) = (Vec::<Vec<usize>>::new(), Vec::<Vec<(usize, u32)>>::new());
    let everyone = Vec::from_iter((0..ranks).map(|rank| (rank, NO_PARENT)));
    for (index, node) in own.nodes.iter().enumerate() {
        let is_root = index == 0;
        let around = touched.get(node.parent).filter(|_| !is_root).into_iter().flatten();
        let around = around.flat_map(|&near| match top.boxes[near].children.clone() {
            children if children.is_empty() => near..near + 1,
            children => children,
        });
        let touches = |&near: &usize| {
            let it = &top.boxes[near];
            let reach = (own.half_width(it.level) + own.half_width(node.level)) * (1.0 + 1e-12);
            let is_close = (0..3).all(|axis| (it.centre[axis] - node.centre[axis]).abs() <= reach);
            is_close && it.sizes[1] > 0 && it.ranks != (here..here + 1)
        };
        let near = Vec::from_iter(around.chain(is_root.then_some(0)).filter(touches));

        let mut opened = Vec::new();
        for &(rank, parent) in if is_root { &everyone } else { &open_for[node.parent] } {
            if rank != here && node.span.sources.is_empty() {
                continue;
            }
            let is_open =
                rank == here || near.iter().any(|&it| top.boxes[it].ranks.contains(&rank));
            let how = match (is_open, node.children.is_empty()) {
                (false, _) => Sent::Multipoles,
                (true, false) => Sent::Children,
                (true, true) => Sent::Points,
            };
            match how {
                Sent::Children => opened.push((rank, records[rank].len() as u32)),
                Sent::Points if rank != here => {
                    sources[rank].extend(&order[node.span.sources.clone()])
                }
                _ => {}
            }
            let count = node.span.sources.len() as u32;
            records[rank].push([parent, node.octant.into(), how as u32, node.piled.into(), count]);
            boxes[rank].push(index as u32);
        }
        touched.push(near);
        open_for.push(opened);
    }
    (records, boxes, sources)
}

/// Adds one rank's boxes, and returns the twig of each.
fn graft(twigs: &mut Vec<Twig>, records: &[Record]) -> Vec<usize> {
    let mut places: Vec<usize> = Vec::with_capacity(records.len());
    for &[parent, octant, ..] in records {
        let Some(&parent) = places.get(parent as usize) else {
            places.push(0);
            continue;
        };
        if twigs[parent].children[octant as usize] == 0 {
            twigs[parent].children[octant as usize] = twigs.len();
            twigs.push(Twig::default());
        }
        places.push(twigs[parent].children[octant as usize]);
    }
    places
}

/// The twigs as a tree with no points yet, and the twig of each of its boxes.
fn number(twigs: &[Twig], top: &Top, own: &Tree) -> (Tree, Vec<usize>) {
    let nodes = vec![Node { centre: top.boxes[0].centre, ..Node::default() }];
    let mut tree = Tree { nodes, levels: Vec::new(), root_half_width: top.root_half_width };
    let (mut of_nodes, mut row) = (vec![0], 0..1);
    while !row.is_empty() {
        let (level, half_width) = (tree.levels.len() + 1, tree.half_width(tree.levels.len()));
        tree.levels.push(row.clone());
        for parent in row.clone() {
            let (first, twig) = (tree.nodes.len(), &twigs[of_nodes[parent]]);
            for octant in (0..8).filter(|&octant| twig.children[octant] != 0) {
                let centre = child_centre(tree.nodes[parent].centre, half_width, octant);
                tree.nodes.push(Node {
                    centre,
                    level,
                    parent,
                    octant: octant as u8,
                    ..Node::default()
                });
                of_nodes.push(twig.children[octant]);
            }
            let (end, node) = (tree.nodes.len(), &mut tree.nodes[parent]);
            (node.children, node.is_foreign) = (first..end, twig.own.is_none());
            node.piled = twig.own.map_or(twig.piled, |node| own.nodes[node].piled);
            node.lacks_sources = twig.lacks_sources;
        }
        row = row.end..tree.nodes.len();
    }
    for index in (1..tree.nodes.len()).rev() {
        let Node { parent, lacks_sources, .. } = tree.nodes[index];
        tree.nodes[parent].lacks_sources |= lacks_sources;
    }
    (tree, of_nodes)
}

/// Gives the boxes their points, and returns the order of each cloud. Where the sources are the
/// targets, so are the fetched ones, so that a near pair is still evaluated once.
fn lay_out(tree: &mut Tree, twigs: &[&Twig], own: &Tree, own_orders: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let (mut orders, last) = (vec![Vec::new(); own_orders.len()], own_orders.len() - 1);
    let mut pending = vec![0];
    while let Some(index) = pending.pop() {
        let (node, twig) = (&mut tree.nodes[index], twigs[index]);
        let [sources, targets] = [0, last].map(|side| orders[side].len());
        if let Some(leaf) = twig.own.map(|at| &own.nodes[at]).filter(|it| it.children.is_empty()) {
            let spans = [&leaf.span.sources, &leaf.span.targets];
            for ((order, own), span) in orders.iter_mut().zip(own_orders).zip(spans) {
                order.extend(&own[span.clone()]);
            }
        }
        orders[0].extend(twig.fetched.clone().map(|source| source as u32));
        node.span =
            Span { sources: sources..orders[0].len(), targets: targets..orders[last].len() };
        pending.extend(node.children.clone().rev());
    }
    for index in (0..tree.nodes.len()).rev() {
        if let Some(last) = tree.nodes[index].children.clone().last() {
            tree.nodes[index].span = tree.nodes[index].span.through(&tree.nodes[last].span);
        }
    }
    orders
}

//! The top of the tree over all ranks' points, which every rank holds.
//!
//! Its leaves are *cells*. Taken along the Morton curve, they are shared out by their work, and each
//! rank then grows the tree below its own.

use std::collections::HashSet;
use std::ops::Range;

use nearfar_core::{Comm, Result, Threads};

use super::root::{self, Cluster};
use super::sorter::Sorter;
use super::{Bounds, Span, child_centre, may_halve, mean_size};

/// Cells are small enough that the ranks' shares come out within a few percent.
const CELLS_PER_RANK: usize = 16;
const LEAST_CELLS: usize = 256;

pub(super) struct TopBox {
    pub centre: [f64; 3],
    pub level: usize,
    pub children: Range<usize>,
    /// The sources and the targets in it, on all ranks.
    pub sizes: [usize; 2],
    /// The ranks that own its cells.
    pub ranks: Range<usize>,
    /// This rank's points in it, before they move.
    span: Span,
    /// The logarithm of its size over that of its children.
    log_growth: f64,
}

pub struct Top {
    pub(super) boxes: Vec<TopBox>,
    pub(super) root_half_width: f64,
    /// The levels and the centres of the boxes that have children.
    split: HashSet<(usize, [u64; 3])>,
}

impl Top {
    /// The top, and the rank that is to own each point of each of this rank's `clouds`.
    pub fn new(
        comm: &Comm,
        clouds: &[&[[f64; 3]]],
        bounds: &Bounds,
        least_leaf: f64,
        may_enlarge: bool,
        threads: Threads,
    ) -> Result<(Self, Vec<Vec<u32>>)> {
        let sorters = clouds.iter().map(|points| Sorter::new(points, threads));
        let mut sorters = sorters.collect::<Result<Vec<_>>>()?;
        let mut top = Self::grow(comm, &mut sorters, bounds.root(1.0), least_leaf)?;
        let clusters = top.cells().into_iter().map(|cell| top.boxes[cell].cluster());
        let enlargement = root::best_for(clusters, least_leaf);
        if may_enlarge && enlargement > 1.0 {
            top = Self::grow(comm, &mut sorters, bounds.root(enlargement), least_leaf)?;
        }
        top.share_out(comm.size(), least_leaf);

        let mut owners = Vec::from_iter(clouds.iter().map(|points| vec![0; points.len()]));
        for TopBox { span, ranks, .. } in top.boxes.iter().filter(|it| it.children.is_empty()) {
            for ((owners, sorter), points) in
                owners.iter_mut().zip(&sorters).zip([&span.sources, &span.targets])
            {
                let points = &sorter.order[points.clone()];
                points.iter().for_each(|&point| owners[point as usize] = ranks.start as u32);
            }
        }
        Ok((top, owners))
    }

    /// Whether a box lies above the cells.
    pub(super) fn splits(&self, level: usize, centre: [f64; 3]) -> bool {
        self.split.contains(&(level, centre.map(f64::to_bits)))
    }

    fn grow(
        comm: &Comm,
        sorters: &mut [Sorter],
        (centre, root_half_width): ([f64; 3], f64),
        least_leaf: f64,
    ) -> Result<Self> {
        let last = sorters.len() - 1;
        let [sources, targets] = [0, last].map(|side| 0..sorters[side].order.len());
        let sizes = [comm.total(sources.end)?, comm.total(targets.end)?];
        let cell_size = sizes[0].max(sizes[1]) / LEAST_CELLS.max(CELLS_PER_RANK * comm.size());
        let boxes = vec![TopBox::new(centre, 0, sizes, Span { sources, targets })];
        let (mut top, mut row) = (Self { boxes, root_half_width, split: HashSet::new() }, 0..1);
        while !row.is_empty() {
            let level = top.boxes[row.start].level;
            let half_width = root_half_width * 0.5f64.powi(level as i32);
            let tallies = Vec::from_iter(sorters.iter_mut().enumerate().map(|(side, sorter)| {
                let boxes = top.boxes[row.clone()].iter();
                sorter.count(
                    boxes.map(|it| ([&it.span.sources, &it.span.targets][side].clone(), it.centre)),
                )
            }));
            let own = |place: usize| [tallies[0].totals[place], tallies[last].totals[place]];
            let counts = (0..row.len()).flat_map(own).flatten().map(|count| count as f64);
            let mut counts = Vec::from_iter(counts);
            comm.sum(&mut counts)?;

            let mut is_split = vec![false; row.len()];
            for ((place, parent), counts) in row.clone().enumerate().zip(counts.chunks(16)) {
                let sizes = |octant: usize| [counts[octant] as usize, counts[8 + octant] as usize];
                let size = |octant: usize| sizes(octant)[0].max(sizes(octant)[1]);
                let (first, it) = (top.boxes.len(), &mut top.boxes[parent]);
                let mean = mean_size((0..8).map(size));
                it.log_growth = (it.size() as f64 / mean).ln();
                let (centre, mut span) = (it.centre, it.span.clone());
                is_split[place] = it.size() > cell_size
                    && mean > least_leaf
                    && may_halve(level, centre, half_width)
                    && !(mean == it.size() as f64 && is_pile(comm, sorters, &span)?);
                if is_split[place] {
                    for octant in (0..8).filter(|&octant| size(octant) > 0) {
                        let span = span.take(own(place).map(|counts| counts[octant]));
                        let centre = child_centre(centre, half_width, octant);
                        top.boxes.push(TopBox::new(centre, level + 1, sizes(octant), span));
                    }
                    top.boxes[parent].children = first..top.boxes.len();
                    top.split.insert((level, centre.map(f64::to_bits)));
                }
            }
            sorters
                .iter_mut()
                .zip(tallies)
                .for_each(|(sorter, tally)| sorter.sort(tally, &is_split));
            row = row.end..top.boxes.len();
        }
        Ok(top)
    }

    /// Along the curve.
    fn cells(&self) -> Vec<usize> {
        let (mut cells, mut pending) = (Vec::new(), vec![0]);
        while let Some(index) = pending.pop() {
            let children = self.boxes[index].children.clone();
            cells.extend(children.is_empty().then_some(index));
            pending.extend(children.rev());
        }
        cells
    }

    fn share_out(&mut self, ranks: usize, least_leaf: f64) {
        let cells = self.cells();
        let work = Vec::from_iter(
            cells.iter().map(|&cell| self.boxes[cell].cluster().cost(least_leaf, 0.0)),
        );
        let (total, mut before) = (work.iter().sum::<f64>(), 0.0);
        for (cell, work) in cells.into_iter().zip(work) {
            let rank = (((before + work / 2.0) / total * ranks as f64) as usize).min(ranks - 1);
            (self.boxes[cell].ranks, before) = (rank..rank + 1, before + work);
        }
        for index in (0..self.boxes.len()).rev() {
            if let Range { start, end } = self.boxes[index].children
                && start < end
            {
                self.boxes[index].ranks =
                    self.boxes[start].ranks.start..self.boxes[end - 1].ranks.end;
            }
        }
    }
}

impl TopBox {
    fn new(centre: [f64; 3], level: usize, sizes: [usize; 2], span: Span) -> Self {
        Self { centre, level, children: 0..0, sizes, ranks: 0..0, span, log_growth: 0.0 }
    }

    fn size(&self) -> usize {
        self.sizes[0].max(self.sizes[1])
    }

    /// Its points are taken to thin out below it as they do in its children.
    fn cluster(&self) -> Cluster {
        let points = self.sizes[0].midpoint(self.sizes[1]) as f64;
        Cluster { points, size: self.size() as f64, log_growth: self.log_growth }
    }
}

/// Whether all ranks' points in a box are equal.
fn is_pile(comm: &Comm, sorters: &[Sorter], span: &Span) -> Result<bool> {
    let targets = sorters[sorters.len() - 1].points_in(span.targets.clone());
    let mut points = sorters[0].points_in(span.sources.clone()).chain(targets);
    let first = points.next();
    let other = points.find(|&point| Some(point) != first);
    let all = comm.all_gather_lists(&Vec::from_iter(first.into_iter().chain(other)))?.concat();
    Ok(all.iter().all(|point| *point == all[0]))
}

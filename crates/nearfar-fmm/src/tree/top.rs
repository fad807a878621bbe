//! The top of the tree over all ranks' points, which every rank holds.
//!
//! Its leaves are *cells*. Taken along the Morton curve, they are shared out by their work, and each
//! rank then grows the tree below its own.

use std::collections::HashSet;
use std::ops::Range;

use nearfar_core::{Comm, Result, Threads};

use super::root::{Cluster, Root};
use super::sorter::Sorters;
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
        let mut sorters = Sorters::new(clouds, threads)?;
        let grow = |root| Self::grow(comm, &mut sorters, root, least_leaf);
        let mut top = bounds.grow_in_best_root(least_leaf, may_enlarge, grow, Self::clusters)?;
        top.share_out(comm.size(), least_leaf);

        let orders = sorters.into_orders();
        let mut owners = Vec::from_iter(clouds.iter().map(|points| vec![0; points.len()]));
        for TopBox { span, ranks, .. } in top.boxes.iter().filter(|it| it.children.is_empty()) {
            for ((owners, order), points) in owners.iter_mut().zip(&orders).zip(span.sides()) {
                order[points].iter().for_each(|&point| owners[point as usize] = ranks.start as u32);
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
        sorters: &mut Sorters,
        (centre, root_half_width): Root,
        least_leaf: f64,
    ) -> Result<Self> {
        let span = sorters.span();
        let sizes = [comm.total(span.sources.len())?, comm.total(span.targets.len())?];
        let cell_size = sizes[0].max(sizes[1]) / LEAST_CELLS.max(CELLS_PER_RANK * comm.size());
        let boxes = vec![TopBox::new(centre, 0, sizes, span)];
        let (mut top, mut row) = (Self { boxes, root_half_width, split: HashSet::new() }, 0..1);
        while !row.is_empty() {
            let level = top.boxes[row.start].level;
            let half_width = root_half_width * 0.5f64.powi(level as i32);
            let tallies =
                sorters.count(top.boxes[row.clone()].iter().map(|it| (&it.span, it.centre)));
            let own = |place: usize| tallies.of(place);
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
            sorters.sort(tallies, &is_split);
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

    /// By cell.
    fn clusters(&self) -> Vec<Cluster> {
        self.cells().into_iter().map(|cell| self.boxes[cell].cluster()).collect()
    }

    fn share_out(&mut self, ranks: usize, least_leaf: f64) {
        let work = Vec::from_iter(self.clusters().iter().map(|it| it.cost(least_leaf, 0.0)));
        let (total, mut before) = (work.iter().sum::<f64>(), 0.0);
        for (cell, work) in self.cells().into_iter().zip(work) {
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
fn is_pile(comm: &Comm, sorters: &Sorters, span: &Span) -> Result<bool> {
    let mut points = sorters.points_in(span);
    let first = points.next();
    let other = points.find(|&point| Some(point) != first);
    let all = comm.all_gather_lists(&Vec::from_iter(first.into_iter().chain(other)))?.concat();
    Ok(all.iter().all(|point| *point == all[0]))
}

//! The tentative prolongator (Vaněk, Mandel and Brezina).
//!
//! The *modes* are the errors that smoothing cannot reduce. The tentative prolongator reproduces
//! them exactly on each aggregate.

use nearfar_core::threads::split;
use nearfar_core::{Result, Scalar, Threads, memory};
use nearfar_dist::{Halo, Migration};
use nearfar_sparse::Csr;

use super::aggregates::{Aggregates, NONE};
use super::merging::members;
use super::{TASK, tabulate};

/// How the unknowns of a level are grouped, and its near-null space.
pub(super) struct Nodes<T> {
    /// The consecutive unknowns in a node.
    pub block: usize,
    /// The number of modes, which is the number of unknowns in a coarse node.
    pub width: usize,
    pub modes: Modes<T>,
}

pub(super) enum Modes<T> {
    /// For each unknown of a node, the vector that is 1 on that unknown of every node.
    Constant,
    /// `width` values for each row.
    Given(Vec<T>),
}

impl<T> Nodes<T> {
    /// Replaces the given modes, if there are any.
    pub fn with_modes(self, change: impl FnOnce(Vec<T>) -> Result<Vec<T>>) -> Result<Self> {
        let Modes::Given(modes) = self.modes else { return Ok(self) };
        Ok(Self { modes: Modes::Given(change(modes)?), ..self })
    }
}

/// A prolongator with one group of `width` columns in each row: those of the row's aggregate.
pub(super) struct Tentative<T> {
    pub aggregates: Aggregates,
    pub block: usize,
    /// For given modes, the group of each row: the Q of each aggregate's QR factors.
    groups: Vec<T>,
    /// Its given modes are the R of each aggregate.
    pub coarse: Nodes<T>,
}

impl<T: Scalar> Tentative<T> {
    /// The `nodes` are over the places of the halo `fine`.
    pub fn new(
        aggregates: Aggregates,
        nodes: &Nodes<T>,
        fine: &Halo,
        threads: Threads,
    ) -> Result<Self> {
        let (block, width) = (nodes.block, nodes.width);
        let coarse = |modes| Nodes { block: width, width, modes };
        let Modes::Given(modes) = &nodes.modes else {
            return Ok(Self {
                aggregates,
                block,
                groups: Vec::new(),
                coarse: coarse(Modes::Constant),
            });
        };
        let (of_node, halo) = (&aggregates.of_node, &aggregates.halo);
        let (groups, triangles) = if halo.comm().is_solo() {
            factorise(of_node, halo.places() / width, modes, [block, width], threads)?
        } else {
            // The nodes of an aggregate meet on its owner.
            let own = &of_node[fine.own().start / block..fine.own().end / block];
            let index =
                |place: u32| (place != NONE).then(|| halo.index(place as usize * width) as usize);
            let owner = |&place| index(place).map_or(halo.comm().rank(), |i| halo.cuts().owner(i));
            let owners = Vec::from_iter(own.iter().map(|place| owner(place) as u32));
            let there = own.iter().map(|place| {
                let first = halo.cuts().range(owner(place)).start;
                index(*place).map_or(NONE, |index| ((index - first) / width) as u32)
            });
            let meeting = Migration::new(halo.comm(), &owners)?;
            let of_node = meeting.forward(&Vec::from_iter(there), 1)?;
            let modes = &modes[fine.own().start * width..fine.own().end * width];
            let (modes, count) = (meeting.forward(modes, block * width)?, halo.own().len() / width);
            let (groups, triangles) = factorise(&of_node, count, &modes, [block, width], threads)?;
            let groups = fine.extend(meeting.back(&groups, block * width)?, width)?;
            (groups, halo.extend(triangles, width)?)
        };
        Ok(Self { aggregates, block, groups, coarse: coarse(Modes::Given(triangles)) })
    }

    /// The numbers of fine and coarse unknowns.
    pub fn shape(&self) -> (usize, usize) {
        (self.aggregates.of_node.len() * self.block, self.aggregates.halo.places())
    }

    /// `sums` += `factor` · the group of `row`, which is unknown number `part` of its node.
    #[inline(always)]
    pub fn add_group(&self, sums: &mut [T], factor: T, row: usize, part: usize) {
        if self.groups.is_empty() {
            return sums[part] += factor;
        }
        let group = &self.groups[row * sums.len()..][..sums.len()];
        sums.iter_mut().zip(group).for_each(|(sum, &value)| *sum += factor * value);
    }

    /// For constant modes, the coarse unknown that each unknown is a part of.
    pub fn targets(&self, threads: Threads) -> Result<Vec<u32>> {
        let block = self.block as u32;
        tabulate(self.shape().0, threads, |row| {
            let (node, part) =
                if block == 1 { (row as u32, 0) } else { (row as u32 / block, row as u32 % block) };
            self.aggregates.of_node[node as usize].saturating_mul(block).saturating_add(part)
        })
    }

    /// The prolongator as a matrix.
    pub fn plain(&self, threads: Threads) -> Result<Csr<T>> {
        let width = self.coarse.width;
        let aggregate = |row: usize| self.aggregates.of_node[row / self.block];
        let fill = |row, columns: &mut [u32], values: &mut [T]| {
            if !columns.is_empty() {
                let first = aggregate(row) * width as u32;
                columns.iter_mut().zip(first..).for_each(|(slot, column)| *slot = column);
                self.add_group(values, T::one(), row, row % self.block);
            }
        };
        let length = |row| if aggregate(row) == NONE { 0 } else { width };
        Csr::from_rows(self.shape(), threads, length, fill)
    }
}

/// The QR factors of the modes on each of `count` aggregates: Q by rows, and each R.
fn factorise<T: Scalar>(
    of_node: &[u32],
    count: usize,
    modes: &[T],
    [block, width]: [usize; 2],
    threads: Threads,
) -> Result<(Vec<T>, Vec<T>)> {
    let node_len = block * width;
    let members = members(of_node, count, threads)?;
    let members = members.view();

    // The factors are made aggregate by aggregate, and then put in order of row.
    let mut by_aggregate = memory::zeroed::<T>(members.nnz() * node_len)?;
    let mut triangles = memory::zeroed::<T>(count * width * width)?;
    let lengths = members.offsets().windows(2).map(|pair| (pair[1] - pair[0]) * node_len);
    let factors = split(&mut by_aggregate, lengths).into_iter();
    let mut factors: Vec<_> = factors.zip(triangles.chunks_mut(width * width)).collect();
    threads.for_chunks(&mut factors, 256, |start, factors| {
        for ((q, r), aggregate) in factors.iter_mut().zip(start..) {
            for (q, &node) in q.chunks_mut(node_len).zip(members.row(aggregate).0) {
                q.copy_from_slice(&modes[node as usize * node_len..][..node_len]);
            }
            orthonormalise(q, r, width);
        }
    });
    let mut groups = memory::zeroed(modes.len())?;
    threads.for_chunks(&mut groups, TASK * node_len, |start, groups| {
        for (groups, node) in groups.chunks_mut(node_len).zip(start / node_len..) {
            let aggregate = of_node[node];
            if aggregate != NONE {
                let fellows = members.row(aggregate as usize).0;
                let place = members.offsets()[aggregate as usize]
                    + fellows.partition_point(|&other| (other as usize) < node);
                groups.copy_from_slice(&by_aggregate[place * node_len..][..node_len]);
            }
        }
    });
    Ok((groups, triangles))
}

/// Modified Gram–Schmidt on the `width` columns of the row-major `q`. A column that depends on
/// the earlier ones becomes 0, and so does its row of `r`.
fn orthonormalise<T: Scalar>(q: &mut [T], r: &mut [T], width: usize) {
    let dot = |q: &[T], i: usize, j: usize| {
        q.chunks_exact(width).map(|row| row[i].conjugate() * row[j]).sum::<T>()
    };
    let least_share = T::EPSILON.powf(0.7);
    for j in 0..width {
        let before = dot(q, j, j).real().sqrt();
        for i in 0..j {
            let share = dot(q, i, j);
            q.chunks_exact_mut(width).for_each(|row| row[j] -= share * row[i]);
            r[i * width + j] = share;
        }
        let norm = dot(q, j, j).real().sqrt();
        let (norm, inverse) =
            if norm > least_share * before { (norm, norm.recip()) } else { (0.0, 0.0) };
        q.chunks_exact_mut(width).for_each(|row| row[j] = row[j].scaled(inverse));
        r[j * width + j] = T::from_real(norm);
    }
}

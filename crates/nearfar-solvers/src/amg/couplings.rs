//! How strongly each node is tied to its neighbours. A node is `block` consecutive unknowns.

use nearfar_core::threads::ranges;
use nearfar_core::{Result, Scalar, memory, random};
use nearfar_sparse::{Accumulator, Csr, CsrRef};

use super::{Grid, TASK};

/// A node whose couplings sum to less than this share of its diagonal needs no coarse grid.
const DOMINANT: f64 = 0.2;
/// The weight of a coupling as large as the largest diagonal entry. It leaves `f32` room for
/// couplings 60 orders of magnitude weaker.
const FULL_WEIGHT: f64 = 1e25;

/// A graph on the nodes. Only positive weights tie nodes, and none ties a node to itself.
pub(super) trait Couplings: Sync {
    fn nodes(&self) -> usize;

    /// Each neighbour of a node, with its weight.
    fn of(&self, node: usize) -> impl Iterator<Item = (usize, f32)>;

    /// The largest weight of a node, or 0 if it needs no coarse grid.
    fn strongest(&self, node: usize) -> f32 {
        self.of(node).fold(0.0, |most, (_, weight)| if weight > most { weight } else { most })
    }
}

impl Couplings for CsrRef<'_, f32> {
    fn nodes(&self) -> usize {
        self.rows()
    }

    #[inline]
    fn of(&self, node: usize) -> impl Iterator<Item = (usize, f32)> {
        self.entries(node)
    }
}

/// For nodes of one unknown, whose smooth errors are constant. Only an entry that opposes the
/// diagonal's sign makes two values alike. The weights are not stored.
impl<T: Scalar> Couplings for Grid<'_, T> {
    fn nodes(&self) -> usize {
        self.a.rows()
    }

    #[inline]
    fn of(&self, row: usize) -> impl Iterator<Item = (usize, f32)> {
        let (unphase, unit) = (self.diagonal.unphase(row), self.diagonal.unit);
        self.a.entries(row).map(move |(column, value)| (column, pull(value * unphase, unit)))
    }

    fn strongest(&self, row: usize) -> f32 {
        let (unphase, mut total, mut least) = (self.diagonal.unphase(row), 0.0, 0.0);
        for &value in self.a.row(row).1 {
            let real = (value * unphase).real();
            (total, least) = (total + value.modulus(), if real < least { real } else { least });
        }
        let is_dominant = total * self.diagonal.inverse[row].modulus() < 1.0 + DOMINANT;
        if is_dominant { 0.0 } else { pull(least, self.diagonal.unit) }
    }
}

#[inline(always)]
fn pull<T: Scalar>(value: T, unit: f64) -> f32 {
    (value.real() * unit * -FULL_WEIGHT) as f32
}

impl<T: Scalar> Grid<'_, T> {
    /// ‖A − Aᴴ‖ over ‖A + Aᴴ‖ off the diagonal, in the mean over some rows: 0 for diffusion, and 1 for
    /// pure upwind convection.
    pub(super) fn skewness(&self) -> Result<f64> {
        const SAMPLED_ROWS: usize = 500;
        let (a, own) = (self.a, self.halo.own());
        let of_row = |sample: u64| {
            let row = own.start + random::mix(sample) as usize % own.len();
            let (mut skew, mut whole) = (0.0, 0.0);
            let has_image = |entry: &(usize, T)| entry.0 != row && own.contains(&entry.0);
            for (column, value) in a.entries(row).take(100).filter(has_image) {
                let image = a.get(column, row).map_or(0.0, T::modulus);
                (skew, whole) =
                    (skew + (value.modulus() - image).abs(), whole + value.modulus() + image);
            }
            (whole > 0.0).then(|| skew / whole)
        };
        let samples = if self.is_hermitian { 0 } else { SAMPLED_ROWS.min(own.len()) };
        let shares = (0..samples as u64).filter_map(of_row);
        let mut sums = shares.fold([0.0; 2], |[sum, count], share| [sum + share, count + 1.0]);
        self.halo.comm().sum(&mut sums)?;
        Ok(sums[0] / sums[1].max(1.0))
    }

    /// A weight for each entry, for nodes of one unknown whose smooth errors look like the `modes`,
    /// of which each row has so many values. It is the same in both directions.
    pub(super) fn entry_couplings(&self, modes: Option<(&[T], usize)>) -> Result<Vec<f32>> {
        let (a, diagonal) = (self.a, &self.diagonal);
        let likeness = |i: usize, j: usize| {
            modes.map_or(T::one(), |(modes, width)| {
                (0..width).map(|k| modes[i * width + k].conjugate() * modes[j * width + k]).sum()
            })
        };
        let one_way = |row: usize, column: usize, value: T| {
            let value = value * likeness(row, column);
            pull(value * diagonal.unphase(row), diagonal.unit)
        };
        let ghosts = (!self.is_hermitian).then(|| self.halo.ghost_rows(self.rows, self.threads));
        let (ghosts, own) = (ghosts.transpose()?, self.halo.own());
        let image = |row: usize, column: usize| {
            if own.contains(&column) {
                return a.get(column, row);
            }
            let ghost = if column < own.start { column } else { column - own.len() };
            ghosts.as_ref()?.view().get(ghost, self.halo.index(row) as usize)
        };
        a.map_rows(self.threads, |row, weights: &mut [f32]| {
            let size = |index: usize| modes.map_or(1.0, |_| likeness(index, index).real().sqrt());
            let total: f64 =
                a.entries(row).map(|(column, value)| value.modulus() * size(column)).sum();
            if total * diagonal.inverse[row].modulus() < (1.0 + DOMINANT) * size(row) {
                return;
            }
            for (weight, (column, value)) in weights.iter_mut().zip(a.entries(row)) {
                *weight = one_way(row, column, value);
                if !self.is_hermitian && column != row {
                    let image = image(row, column).map_or(0.0, |image| one_way(column, row, image));
                    *weight = 0.5 * (*weight + image);
                }
            }
        })
    }

    /// For larger nodes: the norm of each block, with a node's unknowns brought to one scale.
    pub(super) fn block_couplings(&self, block: usize) -> Result<Csr<f32>> {
        let (a, diagonal, threads) = (self.a, &self.diagonal, self.threads);
        let mut scales = memory::zeroed::<f64>(a.rows())?;
        threads.for_chunks(&mut scales, TASK * block, |start, scales| {
            let inverses = diagonal.inverse[start..].chunks(block);
            for (scales, inverses) in scales.chunks_mut(block).zip(inverses) {
                let sizes = || inverses.iter().map(|inverse| inverse.modulus());
                let least = sizes().filter(|&size| size > 0.0).fold(f64::INFINITY, f64::min);
                for (scale, size) in scales.iter_mut().zip(sizes()) {
                    *scale = (size / least).sqrt() * diagonal.unit.sqrt();
                }
            }
        });

        let nodes = a.rows() / block;
        let tasks = ranges(nodes, TASK / block).collect();
        Csr::from_tasks(nodes, tasks, threads, |task, writer| {
            let mut squares = Accumulator::<f64>::new(1);
            for node in task {
                let rows = node * block..(node + 1) * block;
                squares.sum_row(a.offsets()[rows.end] - a.offsets()[rows.start], |squares| {
                    for row in rows {
                        // One lookup serves the entries of a row that are in the same block.
                        let (mut end, mut sum) = (0, &mut 0.0);
                        for (column, value) in a.entries(row) {
                            if column >= end {
                                let neighbour = column as u32 / block as u32;
                                end = (neighbour as usize + 1) * block;
                                sum = &mut squares.at::<1>(neighbour)[0];
                            }
                            *sum += (value.to_complex() * scales[row] * scales[column]).norm_sqr();
                        }
                    }
                });
                for (neighbour, square) in squares.sorted().filter(|sum| sum.0 != node) {
                    writer.push(neighbour, (square[0].sqrt() * FULL_WEIGHT) as f32);
                }
                writer.end_row();
            }
        })
    }
}

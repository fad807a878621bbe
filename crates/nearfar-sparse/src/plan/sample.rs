//! Estimates of a matrix's structure from a fixed sample of its rows.

use nearfar_core::{Scalar, random};

use crate::{CsrRef, Permutation};

/// More diagonals than this are more streams than a processor keeps up with.
const MAX_DIAGONALS: usize = 128;
/// Sampled rows that are longer than this count only their first entries.
const MAX_SAMPLED_ROW: usize = 512;
/// The most unknowns in a node that is found from the pattern, and how well its rows must agree.
const MAX_NODE_SIZE: usize = 7;
const MIN_NODE_AGREEMENT: f64 = 0.95;

impl<T: Scalar> CsrRef<'_, T> {
    /// The number of consecutive unknowns that make up each node of a mesh, such as 3 for
    /// elasticity in space. It is found from a sample of the pattern, and is 1 if there is none.
    pub fn block_size(self) -> usize {
        let fits = |&block: &usize| Sample::new(self).node_agreement(block) >= MIN_NODE_AGREEMENT;
        (2..=MAX_NODE_SIZE).rfind(fits).unwrap_or(1)
    }
}

/// Estimates of a matrix's structure from a fixed sample of its rows.
#[derive(Clone, Copy)]
pub struct Sample<'a, T> {
    a: CsrRef<'a, T>,
}

/// Diagonals that are worth storing whole.
#[derive(Default)]
pub struct DiagonalSet {
    /// Column minus row, rising.
    pub offsets: Vec<isize>,
    /// The estimated number of entries on them.
    pub entries: f64,
    /// Whether each comes with its mirror image.
    pub is_balanced: bool,
}

impl DiagonalSet {
    pub(super) fn keep_only_main(&mut self, rows: usize) {
        self.offsets.retain(|&offset| offset == 0);
        self.entries = self.entries.min((self.offsets.len() * rows) as f64);
    }
}

impl<'a, T: Scalar> Sample<'a, T> {
    /// It reads nothing until it is asked.
    pub fn new(a: CsrRef<'a, T>) -> Self {
        Self { a }
    }

    /// One number from each of some equal parts of `0..len`, placed at random so that it cannot
    /// fall in step with a grid.
    fn places(len: usize) -> impl ExactSizeIterator<Item = usize> {
        let count = (len / 16).clamp(64, 512).min(len);
        (0..count).map(move |part| {
            let (start, end) = (part * len / count, (part + 1) * len / count);
            start + random::mix(part as u64) as usize % (end - start)
        })
    }

    fn columns(self, row: usize) -> impl Iterator<Item = usize> {
        self.a.row(row).0.iter().take(MAX_SAMPLED_ROW).map(|&column| column as usize)
    }

    /// The diagonals that have an entry in at least `min_fill` of the rows. If `balanced`, each
    /// comes with its mirror image.
    pub fn diagonals(self, min_fill: f64, balanced: bool) -> DiagonalSet {
        let rows = Self::places(self.a.rows());
        let samples = rows.len() as f64;
        let offsets =
            rows.flat_map(|row| self.columns(row).map(move |c| c as isize - row as isize));
        let mut offsets: Vec<isize> = offsets.map(|d| if balanced { d.abs() } else { d }).collect();
        offsets.sort_unstable();
        let copies = |offset: isize| if balanced && offset != 0 { 2 } else { 1 };
        let fill = |run: &[isize]| (run[0], run.len() as f64 / samples / copies(run[0]) as f64);
        let mut full: Vec<_> = offsets.chunk_by(isize::eq).map(fill).collect();
        full.retain(|&(_, fill)| fill >= min_fill);
        full.sort_by(|a, b| b.1.total_cmp(&a.1));

        let mut set = DiagonalSet { is_balanced: balanced, ..DiagonalSet::default() };
        for (offset, fill) in full {
            if set.offsets.len() + copies(offset) <= MAX_DIAGONALS {
                set.offsets.extend(&[offset, -offset][..copies(offset)]);
                set.entries += fill * (copies(offset) * self.a.rows()) as f64;
            }
        }
        set.offsets.sort_unstable();
        set.entries = set.entries.min(self.a.nnz() as f64);
        set
    }

    /// The share of the places in `block` × `block` blocks that hold entries; 0 if such blocks do
    /// not divide the matrix.
    pub fn block_fill(self, block: usize) -> f64 {
        if !self.a.rows().is_multiple_of(block) || !self.a.cols().is_multiple_of(block) {
            return 0.0;
        }
        let (mut entries, mut blocks, mut columns) = (0, 0, Vec::new());
        for block_row in Self::places(self.a.rows() / block).step_by(block) {
            columns.clear();
            let rows = block_row * block..(block_row + 1) * block;
            columns.extend(rows.flat_map(|row| self.columns(row)).map(|column| column / block));
            entries += columns.len();
            columns.sort();
            columns.dedup();
            blocks += columns.len();
        }
        if blocks == 0 { 1.0 } else { entries as f64 / (blocks * block * block) as f64 }
    }

    /// How far the rows of a node of `block` unknowns agree on the nodes that they are tied to: 1
    /// if they always do, and 0 if such nodes do not divide the matrix.
    fn node_agreement(self, block: usize) -> f64 {
        if !self.a.rows().is_multiple_of(block) {
            return 0.0;
        }
        let (mut by_rows, mut by_nodes, mut neighbours) = (0, 0, Vec::new());
        for node in Self::places(self.a.rows() / block).step_by(block) {
            neighbours.clear();
            for row in node * block..(node + 1) * block {
                let mut own: Vec<_> = self.columns(row).map(|column| column / block).collect();
                own.dedup();
                // A row that only fixes its unknown says nothing about the nodes.
                if own.len() > 1 {
                    neighbours.push(own);
                }
            }
            let mut all = neighbours.concat();
            by_rows += all.len();
            all.sort_unstable();
            all.dedup();
            by_nodes += all.len() * neighbours.len();
        }
        by_rows as f64 / by_nodes.max(1) as f64
    }

    /// The share of reads of x that miss a small cache, over some rows from the middle.
    pub fn miss_share(self, cache_bytes: usize) -> f64 {
        const LINE: usize = 64;
        let mut lines = vec![usize::MAX; (cache_bytes / LINE).next_power_of_two()];
        let (mask, reads) = (lines.len() - 1, 8 * lines.len());
        let columns = self.a.columns()[self.a.nnz() / 2..].iter().take(reads);
        let is_miss = |&&column: &&u32| {
            let line = column as usize * size_of::<T>() / LINE;
            std::mem::replace(&mut lines[line & mask], line) != line
        };
        columns.filter(is_miss).count() as f64 / reads as f64
    }

    /// The share of the entries that lie within `reach` of the diagonal, after `ordering`.
    pub fn near_share(self, reach: usize, ordering: Option<&Permutation>) -> f64 {
        let place = |index| ordering.map_or(index, |ordering| ordering.new_index(index));
        let (mut near, mut all) = (0, 0);
        for row in Self::places(self.a.rows()) {
            let distances = self.columns(row).map(|column| place(column).abs_diff(place(row)));
            distances.for_each(|distance| {
                (near, all) = (near + usize::from(distance <= reach), all + 1)
            });
        }
        if all == 0 { 1.0 } else { near as f64 / all as f64 }
    }
}

//! Summing one row of a sparse product.

use std::hint::{black_box, select_unpredictable};

use nearfar_core::Scalar;

/// The longest row that is sorted by counting.
const RANKED: usize = 64;

/// Sums for one sparse row, `width` values to a column, in a hash table that stays in cache.
///
/// It needs no array as long as a row of the matrix, and it has no branch on whether a column is
/// new, which a processor could not predict.
pub struct Accumulator<T> {
    width: usize,
    table: Vec<Slot>,
    /// The stamp of the row's first column. Lower stamps are left from earlier rows.
    base: u32,
    len: usize,
    columns: Vec<u32>,
    /// Those past `len` are 0.
    sums: Vec<T>,
    order: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    column: u32,
    /// The base of its row, plus the column's position in that row.
    stamp: u32,
}

/// An [`Accumulator`] while it sums a row. It is apart so that its fields stay in registers.
pub struct OpenRow<'a, T> {
    width: usize,
    table: &'a mut [Slot],
    base: u32,
    len: u32,
    columns: &'a mut [u32],
    sums: &'a mut [T],
}

impl<T: Scalar> OpenRow<'_, T> {
    /// The sums of a column, to be added to. `WIDTH` is the width, or 0 if that is not a constant.
    #[inline(always)]
    pub fn at<const WIDTH: usize>(&mut self, column: u32) -> &mut [T] {
        let shift = self.table.len().leading_zeros() + 1;
        let mut index = (column as usize).wrapping_mul(0x9e37_79b9_7f4a_7c15_u64 as usize) >> shift;
        let position = loop {
            let slot = &mut self.table[index];
            let known = slot.stamp.wrapping_sub(self.base);
            let is_new = known >= self.len;
            // One branch, and that a rare one. The compiler would split it into two that are not.
            if black_box(select_unpredictable(is_new, column, slot.column)) == column {
                let position = known.min(self.len);
                *slot = Slot { column, stamp: self.base + position };
                self.len += u32::from(is_new);
                break position as usize;
            }
            index = (index + 1) & (self.table.len() - 1);
        };
        self.columns[position] = column;
        let width = if WIDTH == 0 { self.width } else { WIDTH };
        &mut self.sums[position * width..][..width]
    }
}

impl<T: Scalar> Accumulator<T> {
    /// An empty row.
    pub fn new(width: usize) -> Self {
        let (table, columns, sums, order) = Default::default();
        Self { width, table, base: 1, len: 0, columns, sums, order }
    }

    /// Replaces the row by the one that `add` sums, which has at most `most` columns.
    #[inline(always)]
    pub fn sum_row(&mut self, most: usize, add: impl FnOnce(&mut OpenRow<'_, T>)) {
        self.sums[..self.len * self.width].fill(T::zero());
        self.base += self.len as u32;
        if most >= self.columns.len() || self.base > u32::MAX / 2 {
            self.grow(most);
        }
        let Self { width, table, base, columns, sums, .. } = self;
        let mut row = OpenRow { width: *width, table, base: *base, len: 0, columns, sums };
        add(&mut row);
        self.len = row.len as usize;
    }

    #[cold]
    fn grow(&mut self, most: usize) {
        let room = self.columns.len().max((most + 1).next_power_of_two());
        self.columns.resize(room, 0);
        self.sums.resize(room * self.width, T::zero());
        (self.table, self.base) = (vec![Slot::default(); (2 * room).max(1024)], 1);
    }

    /// The columns, in the order in which they came.
    pub fn columns(&self) -> &[u32] {
        &self.columns[..self.len]
    }

    /// The sums, `width` for each of the columns.
    pub fn sums(&self) -> &[T] {
        &self.sums[..self.len * self.width]
    }

    /// Each column and its sums, in rising order of column.
    #[inline(always)]
    pub fn sorted(&mut self) -> impl Iterator<Item = (usize, &[T])> + Clone {
        let columns = &self.columns[..self.len];
        self.order.clear();
        let keys = columns.iter().zip(0..).map(|(&column, at)| u64::from(column) << 32 | at);
        if columns.len() <= RANKED {
            // Counting the smaller columns takes no branch, and the compiler does it in SIMD.
            let mut padded = [i32::MAX; RANKED];
            padded.iter_mut().zip(columns).for_each(|(slot, &column)| *slot = column as i32);
            let padded = &padded.as_chunks::<16>().0[..columns.len().div_ceil(16)];
            self.order.resize(columns.len(), 0);
            for key in keys {
                let below = |chunk: &[i32; 16]| {
                    chunk.iter().map(|&other| u32::from(other < (key >> 32) as i32)).sum::<u32>()
                };
                self.order[padded.iter().map(below).sum::<u32>() as usize] = key;
            }
        } else {
            self.order.extend(keys);
            self.order.sort_unstable();
        }
        let (sums, width) = (&self.sums, self.width);
        self.order
            .iter()
            .map(move |&key| ((key >> 32) as usize, &sums[key as u32 as usize * width..][..width]))
    }
}

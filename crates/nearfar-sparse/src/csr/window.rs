//! Separating the entries in a range of columns from the rest, which are usually few.

use std::ops::Range;

use nearfar_core::{Result, Scalar, Threads, memory};

use super::{Csr, CsrRef, TASK_WORK, for_rows};

/// Columns that one vectorised test covers.
const RUN: usize = 64;

impl<T: Scalar> CsrRef<'_, T> {
    /// The entries whose columns are not in `window`, as rising indices into
    /// [`columns`](Self::columns).
    pub fn entries_outside(self, window: &Range<usize>, threads: Threads) -> Vec<usize> {
        if window.start == 0 && window.end >= self.cols {
            return Vec::new();
        }
        let (start, len) = (window.start as u32, window.len() as u32);
        let is_outside = |column: u32| column.wrapping_sub(start) >= len;
        let found = threads.map(self.tasks(), |rows| {
            let (span, mut found) = (self.offsets[rows.start]..self.offsets[rows.end], Vec::new());
            for (run, first) in self.columns[span.clone()].chunks(RUN).zip(span.step_by(RUN)) {
                if run.iter().fold(false, |any, &column| any | is_outside(column)) {
                    let entries = run.iter().zip(first..);
                    found.extend(entries.filter(|entry| is_outside(*entry.0)).map(|entry| entry.1));
                }
            }
            found
        });
        found.concat()
    }

    /// The columns in `window` as a matrix, with `convert` applied to each value, and the other
    /// entries as (row, column, value).
    #[expect(clippy::type_complexity, reason = "a pair, of which one half is a list of triplets")]
    pub fn split_window<U: Scalar>(
        self,
        window: &Range<usize>,
        convert: impl Fn(T) -> U + Sync,
        threads: Threads,
    ) -> Result<(Csr<U>, Vec<(u32, u32, T)>)> {
        let outside = self.entries_outside(window, threads);
        let outside_before = |entry: usize| outside.partition_point(|&other| other < entry);
        let mut offsets = memory::zeroed::<usize>(self.offsets.len())?;
        threads.for_chunks(&mut offsets, TASK_WORK, |first, chunk| {
            let mut gone = outside_before(self.offsets[first]);
            for (new, &old) in chunk.iter_mut().zip(&self.offsets[first..]) {
                gone += outside[gone..].iter().take_while(|&&entry| entry < old).count();
                *new = old - gone;
            }
        });

        let (mut columns, mut values) = Csr::<U>::allocate(self.nnz() - outside.len())?;
        let rest =
            for_rows(threads, &offsets, &mut columns, &mut values, |rows, columns, values| {
                let (mut from, end) = (self.offsets[rows.start], self.offsets[rows.end]);
                let gaps = &outside[outside_before(from)..outside_before(end)];
                let mut to = 0;
                for &gap in gaps.iter().chain([&end]) {
                    let (new_columns, new_values) = (&mut columns[to..], &mut values[to..]);
                    for (new, old) in new_columns.iter_mut().zip(&self.columns[from..gap]) {
                        *new = old.wrapping_sub(window.start as u32);
                    }
                    for (new, &old) in new_values.iter_mut().zip(&self.values[from..gap]) {
                        *new = convert(old);
                    }
                    (to, from) = (to + gap - from, gap + 1);
                }
                let mut row = rows.start;
                Vec::from_iter(gaps.iter().map(|&gap| {
                    row += self.offsets[row + 1..].iter().take_while(|&&next| next <= gap).count();
                    (row as u32, self.columns[gap], self.values[gap])
                }))
            });
        Ok((Csr { cols: window.len(), offsets, columns, values }, rest.concat()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_and_the_rest_hold_each_entry_once() {
        let (n, threads) = (9000, Threads::default());
        let fill = |row: usize, columns: &mut [u32], values: &mut [f64]| {
            for (at, (column, value)) in columns.iter_mut().zip(values).enumerate() {
                (*column, *value) = (((row + at * at * 37) % n) as u32, (row + at) as f64);
            }
        };
        let a = Csr::from_rows((n, n), threads, |row| row % 11, fill).unwrap();
        let triplets = |a: CsrRef<'_, f64>, shift: usize| {
            let row = |row| a.entries(row).map(move |(at, v)| (row as u32, (at + shift) as u32, v));
            Vec::from_iter((0..n).flat_map(row))
        };
        for window in [0..n, 0..0, 0..4000, 3000..7000, 8999..n, n..n] {
            let (inside, rest) = a.view().split_window(&window, |value| value, threads).unwrap();
            let expected: (Vec<_>, Vec<_>) = (triplets(a.view(), 0).into_iter())
                .partition(|entry| window.contains(&(entry.1 as usize)));
            assert_eq!(inside.shape(), (n, window.len()));
            assert_eq!((triplets(inside.view(), window.start), rest), expected);
        }
    }
}

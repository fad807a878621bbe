//! Compressed columns (CSC), panel by panel, so that threads never add to the same row.

use std::ops::Range;

use nearfar_core::{Isa, Result, Scalar, Threads};

use super::{Emit, Layer, Remainder, Rounding};
use crate::csr::between;

pub(super) struct Columns<T>(Vec<Panel<T>>);

struct Panel<T> {
    /// Each column that has entries in the panel, and how many.
    columns: Vec<(u32, u32)>,
    /// Counted from the panel's first row.
    rows: Vec<u16>,
    values: Vec<T>,
}

impl<T: Scalar> Columns<T> {
    pub fn build(source: Remainder<'_, T>, cuts: &[usize], threads: Threads) -> Self {
        Self(threads.map(between(cuts), |rows| {
            let mut entries = Vec::new();
            for (local, row) in rows.enumerate() {
                let local = u16::try_from(local).expect("a panel's rows fit 16 bits");
                source.for_row(row, |column, value| entries.push((column as u32, local, value)));
            }
            entries.sort_unstable_by_key(|&(column, row, _)| (column, row));
            let runs = entries.chunk_by(|a, b| a.0 == b.0);
            let mut columns: Vec<_> = runs.map(|run| (run[0].0, run.len() as u32)).collect();
            columns.shrink_to_fit();
            let (rows, values) = entries.iter().map(|&(_, row, value)| (row, value)).unzip();
            Panel { columns, rows, values }
        }))
    }
}

impl<T: Scalar> Panel<T> {
    /// Each column, with its rows and values.
    fn columns(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = (usize, T)>)> {
        let mut at = 0;
        self.columns.iter().map(move |&(column, len)| {
            let span = at..at + len as usize;
            at = span.end;
            let entries = self.rows[span.clone()].iter().zip(&self.values[span]);
            (column as usize, entries.map(|(&row, &value)| (row.into(), value)))
        })
    }
}

impl<T: Scalar> Layer<T> for Columns<T> {
    fn add_product(&self, _: Isa, panel: usize, _: usize, x: &[T], y: &mut [T]) {
        for (column, entries) in self.0[panel].columns() {
            let x = x[column];
            entries.for_each(|(row, value)| y[row] += value * x);
        }
    }

    fn visit(&self, panel: usize, rows: Range<usize>, emit: Emit<'_, T>) {
        for (column, entries) in self.0[panel].columns() {
            entries.for_each(|(row, value)| emit(rows.start + row, column, value));
        }
    }

    fn bytes(&self) -> usize {
        let bytes = |panel: &Panel<T>| {
            size_of_val(&*panel.columns) + size_of_val(&*panel.rows) + size_of_val(&*panel.values)
        };
        self.0.iter().map(bytes).sum()
    }

    fn to_single(&self, rounding: Rounding) -> Result<Box<dyn Layer<T::Single>>> {
        Ok(Box::new(Columns(rounding.threads.map(&self.0, |panel| Panel {
            columns: panel.columns.clone(),
            rows: panel.rows.clone(),
            values: panel.values.iter().map(|&value| rounding.one(value)).collect(),
        }))))
    }
}

//! Incomplete factorisations A ≈ L D U, on the host.
//!
//! `dissection` orders the rows into stages of independent parts, and `factorise` eliminates a part.
//! Both the factorisation and its two substitutions run the parts of a stage in parallel.

mod dissection;
mod factorise;

use std::cell::RefCell;
use std::ops::Range;

use dissection::Dissection;
use factorise::Factoriser;
use nearfar_core::threads::{Disjoint, spans};
use nearfar_core::{
    Cpu, Error, HostVector, Operator, Preconditioner, Result, Scalar, Threads, memory,
};
use nearfar_sparse::{Csr, CsrRef, Entries};

/// The first relative shift of the diagonal. Each further one is four times larger.
const FIRST_SHIFT: f64 = 1e-3;
const MAX_SHIFTS: i32 = 16;
/// The most entries that factors with a threshold can have, as a multiple of the matrix's.
const MAX_GROWTH: f64 = 7.0;

/// Which entries the factors keep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    /// Those in the pattern of A and its diagonal: ILU(0).
    None,
    /// Those above this size once A is equilibrated, up to a limit in each row: ILUT.
    Above(f64),
}

/// An incomplete LU factorisation. Kept definite, it is an incomplete Cholesky factorisation.
pub struct Ilu<T> {
    order: Vec<u32>,
    /// In order of their rows.
    parts: Vec<Part<T>>,
    /// The parts of each stage.
    stages: Vec<Range<usize>>,
    shift: f64,
    threads: Threads,
    /// A vector in the order of elimination.
    work: RefCell<Vec<T>>,
}

/// Consecutive rows of the factors. They use only each other and the rows of other stages.
struct Part<T> {
    rows: Range<usize>,
    lower: Triangle<T>,
    upper: Triangle<T>,
    inverse_pivots: Vec<T>,
}

/// Rows of a unit triangular factor, without the diagonal.
struct Triangle<T> {
    offsets: Vec<usize>,
    columns: Vec<u32>,
    values: Vec<T>,
}

impl<T: Scalar> Part<T> {
    fn with_room(rows: Range<usize>, entries: usize) -> Self {
        let [lower, upper] = [(); 2].map(|()| Triangle::with_room(rows.len(), entries));
        Self { lower, upper, inverse_pivots: Vec::with_capacity(rows.len()), rows }
    }
}

impl<T: Scalar> Triangle<T> {
    fn with_room(rows: usize, entries: usize) -> Self {
        let mut offsets = Vec::with_capacity(rows + 1);
        offsets.push(0);
        Self { offsets, columns: Vec::with_capacity(entries), values: Vec::with_capacity(entries) }
    }

    #[inline]
    fn row(&self, at: usize) -> (&[u32], &[T]) {
        let span = self.offsets[at]..self.offsets[at + 1];
        (&self.columns[span.clone()], &self.values[span])
    }

    fn push_row(&mut self, entries: impl Iterator<Item = (u32, T)>) {
        for (column, value) in entries {
            self.columns.push(column);
            self.values.push(value);
        }
        self.offsets.push(self.columns.len());
    }
}

impl<T: Scalar> Ilu<T> {
    /// Factorises a square matrix. With `keep_definite`, for a Hermitian matrix whose diagonal has
    /// one sign, the diagonal is enlarged until every pivot has that sign too (Manteuffel's shift).
    pub fn new(
        a: CsrRef<'_, T>,
        fill: Fill,
        keep_definite: bool,
        threads: Threads,
    ) -> Result<Self> {
        Error::check_length("a row of the matrix", a.rows(), a.cols())?;
        let entries = a.nnz() as f64 * if fill == Fill::None { 1.0 } else { MAX_GROWTH };
        let bytes = (entries + 5.0 * a.rows() as f64) * (4 + size_of::<T>()) as f64;
        memory::check_available("the incomplete factorisation", bytes)?;

        let Dissection { order, stages } = Dissection::new(a, entries as usize, threads);
        let mut places = memory::zeroed(a.rows())?;
        order.iter().zip(0..).for_each(|(&row, place)| places[row as usize] = place);
        let in_order = |scales: Vec<f64>| order.iter().map(|&row| scales[row as usize]).collect();
        let threshold = match fill {
            Fill::None => None,
            Fill::Above(threshold) => Some((threshold, a.equilibration().map(in_order))),
        };
        let mut factoriser =
            Factoriser { a, order: &order, places: &places, threshold, keep_definite, shift: 0.0 };

        let mut outcome = factorise(&factoriser, &stages, threads);
        for attempt in 0..MAX_SHIFTS {
            if !keep_definite || outcome.is_ok() {
                break;
            }
            factoriser.shift = FIRST_SHIFT * 4f64.powi(attempt);
            outcome = factorise(&factoriser, &stages, threads);
        }
        let (mut parts, shift) = (outcome?, factoriser.shift);
        if keep_definite && fill != Fill::None {
            mirror_upper(&mut parts, a.rows(), threads)?;
        }
        let stages = spans(stages.iter().map(Vec::len));
        let work = RefCell::new(memory::zeroed(a.rows())?);
        Ok(Self { order, parts, stages: stages.collect(), shift, threads, work })
    }

    /// The share by which the diagonal was enlarged.
    pub fn shift(&self) -> f64 {
        self.shift
    }
}

fn factorise<T: Scalar>(
    factoriser: &Factoriser<'_, T>,
    stages: &[Vec<Range<usize>>],
    threads: Threads,
) -> Result<Vec<Part<T>>> {
    let mut parts = Vec::new();
    for stage in stages {
        for part in threads.map(stage, |rows| factoriser.part(rows.clone(), &parts)) {
            parts.push(part?);
        }
    }
    Ok(parts)
}

/// Replaces L by Uᴴ. Dropping treats the two differently, and CG needs them to match.
fn mirror_upper<T: Scalar>(
    parts: &mut [Part<T>],
    dimension: usize,
    threads: Threads,
) -> Result<()> {
    struct Adjoint<'a, T>(&'a [Part<T>]);

    impl<T: Scalar> Entries<T> for Adjoint<'_, T> {
        fn batches(&self) -> usize {
            self.0.len()
        }

        fn visit(&self, batch: usize, mut emit: impl FnMut(u32, u32, T)) {
            for (at, row) in self.0[batch].rows.clone().enumerate() {
                let (columns, values) = self.0[batch].upper.row(at);
                columns
                    .iter()
                    .zip(values)
                    .for_each(|(&column, value)| emit(column, row as u32, value.conjugate()));
            }
        }
    }
    parts.iter_mut().for_each(|part| part.lower = Triangle::with_room(part.rows.len(), 0));
    let adjoint = Csr::assemble((dimension, dimension), &Adjoint(parts), threads)?;
    threads.map(parts, |part| {
        for (columns, values) in part.rows.clone().map(|row| adjoint.view().row(row)) {
            part.lower.push_row(columns.iter().copied().zip(values.iter().copied()));
        }
    });
    Ok(())
}

impl<T: Scalar> Operator<Cpu<T>> for Ilu<T> {
    fn dimension(&self) -> usize {
        self.order.len()
    }

    fn apply(&self, _: &Cpu<T>, r: &HostVector<T>, z: &HostVector<T>) {
        let (r, mut z, mut work) = (&*r.read(), z.write(), self.work.borrow_mut());
        let (z, work, order) = (Disjoint::new(&mut z), Disjoint::new(&mut work), &self.order);
        let subtract = |sum: T, (&column, &value): (&u32, &T)| {
            // SAFETY: a row reads its own part, and parts of other stages, which nothing writes now.
            sum - value * unsafe { work.get(column as usize) }
        };
        // Each sum takes the entry nearest the diagonal last, since it waits for the row before.
        for stage in self.stages.iter().map(|stage| &self.parts[stage.clone()]) {
            self.threads.run(stage.len(), |part| {
                for (at, row) in stage[part].rows.clone().enumerate() {
                    let (columns, values) = stage[part].lower.row(at);
                    let sum = columns.iter().zip(values).fold(r[order[row] as usize], subtract);
                    // SAFETY: the row is this part's own.
                    unsafe { work.set(row, sum) };
                }
            });
        }
        for stage in self.stages.iter().rev().map(|stage| &self.parts[stage.clone()]) {
            self.threads.run(stage.len(), |part| {
                let Part { rows, upper, inverse_pivots, .. } = &stage[part];
                for (at, row) in rows.clone().enumerate().rev() {
                    let (columns, values) = upper.row(at);
                    // SAFETY: the row is this part's own, and `order` is a permutation.
                    unsafe {
                        let start = work.get(row) * inverse_pivots[at];
                        let sum = columns.iter().zip(values).rfold(start, subtract);
                        work.set(row, sum);
                        z.set(order[row] as usize, sum);
                    }
                }
            });
        }
    }
}

impl<T: Scalar> Preconditioner<Cpu<T>> for Ilu<T> {
    fn has_inverse_scale(&self) -> bool {
        true
    }
}

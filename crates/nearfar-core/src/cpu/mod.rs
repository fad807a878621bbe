//! The backend for host memory.

mod sweep;
#[cfg(test)]
mod tests;
mod vector;

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use sweep::{Address, Sweep, address_of};
pub use vector::HostVector;

use crate::backend::{
    Backend, Breakdown, Formula, Limits, Number, Op, Registers, Requirement, Scalars, Stop,
};
use crate::memory::Aligned;
use crate::threads::{Schedule, ranges};
use crate::{Comm, Complex64, Error, Isa, Result, Scalar, Threads, random};

/// A vector is cut into at most this many tasks, which bounds the serial sum of their dot products.
const MAX_TASKS: usize = 256;
/// The fewest entries that repay a task.
const MIN_TASK_LEN: usize = 1024;

/// Vectors in host memory, worked on by SIMD kernels on a team of threads.
pub struct Cpu<T> {
    dimension: usize,
    threads: Threads,
    isa: Isa,
    comm: Comm,
    scalars: RefCell<Scalars>,
    sweep: RefCell<Sweep<T>>,
    /// For the next sweep.
    late: RefCell<Option<Late<T>>>,
}

/// A vector, and what is still to be added to it.
type Late<T> = (Address<T>, Arc<dyn LateTerms<T>>);

/// The terms of a product that come from other ranks.
pub trait LateTerms<T>: Send + Sync {
    /// The rows that have one, rising.
    fn rows(&self) -> &[u32];

    /// Waits for them, and lends `add` one for each of those rows.
    fn wait(&self, add: &mut dyn FnMut(&[T])) -> Result<()>;
}

/// A product whose rows come in panels that can be computed independently.
pub trait PanelProduct<T>: Sync {
    /// The panels' first rows, rising from 0, and then the number of rows.
    fn cuts(&self) -> &[usize];

    /// The threads to use.
    fn threads(&self) -> Threads;

    /// Overwrites `y`, the rows of this panel, with their product with `x`.
    fn multiply_panel(&self, panel: usize, x: &[T], y: &mut [T]);
}

impl<T: Scalar> Cpu<T> {
    /// A backend for vectors of length `dimension`.
    pub fn new(dimension: usize, threads: Threads, isa: Isa) -> Self {
        Self::among(&Comm::solo(), dimension, threads, isa)
    }

    /// A backend for this rank's `dimension` entries of each vector. It asks no other rank.
    pub fn among(comm: &Comm, dimension: usize, threads: Threads, isa: Isa) -> Self {
        let (threads, comm) = (threads.with_schedule(Schedule::Static), comm.clone());
        let (scalars, (sweep, late)) = (Scalars::new(comm.clone()).into(), Default::default());
        Self { dimension, threads, isa, comm, scalars, sweep, late }
    }

    /// The threads of a pass.
    pub fn threads(&self) -> Threads {
        self.threads
    }

    /// The instruction set.
    pub fn isa(&self) -> Isa {
        self.isa
    }

    /// y = A x and then the pass `after`, which runs on each panel while it is still in cache.
    pub fn product_then(
        &self,
        product: &dyn PanelProduct<T>,
        x: &HostVector<T>,
        y: &HostVector<T>,
        after: &[Op<'_, HostVector<T>>],
    ) {
        let cuts = product.cuts();
        assert!(cuts.is_sorted() && cuts.first() == Some(&0));
        assert_eq!(cuts.last(), Some(&self.dimension));
        let (y, x) = (address_of(y, self.dimension), x.read());
        assert!(!y.is(&x), "a product cannot overwrite its input");
        let (x, rows) = (&*x, |panel: usize| cuts[panel]..cuts[panel + 1]);
        // SAFETY: the panels are disjoint and within y, which nothing borrows. The pass leaves x
        // alone, since it refuses to write a vector that is borrowed.
        let prepare = |panel| product.multiply_panel(panel, x, unsafe { y.part(rows(panel)) });
        // SAFETY: the panels are disjoint and within every vector.
        unsafe { self.run(&[after], product.threads(), cuts.len() - 1, &rows, Some(&prepare)) };
    }

    /// Lets `fill(start, part)` overwrite each part of `y`, and runs the pass `after` on it.
    pub fn fill_then(
        &self,
        y: &HostVector<T>,
        fill: &(dyn Fn(usize, &mut [T]) + Sync),
        after: &[Op<'_, HostVector<T>>],
    ) {
        let (y, (tasks, rows)) = (address_of(y, self.dimension), self.tasks());
        // SAFETY: the tasks' rows are disjoint and within y, which nothing borrows.
        let prepare = |task| fill(rows(task).start, unsafe { y.part(rows(task)) });
        // SAFETY: the tasks' rows are disjoint and within every vector.
        unsafe { self.run(&[after], self.threads, tasks, &rows, Some(&prepare)) };
    }

    /// Runs `product`, which writes `y` and has one pass after that. The `terms` are added to `y`
    /// between the two. All of the product, and the pass on the other rows, run before the wait.
    pub fn with_late_terms(
        &self,
        y: &HostVector<T>,
        terms: Arc<dyn LateTerms<T>>,
        product: impl FnOnce(),
    ) {
        /// Keeps the address from outliving the borrow of `y`, even in a panic.
        struct Forget<'a, T>(&'a Cpu<T>);
        impl<T> Drop for Forget<'_, T> {
            fn drop(&mut self) {
                self.0.late.take();
            }
        }
        assert!(terms.rows().last().is_none_or(|&row| (row as usize) < self.dimension));
        self.late.replace(Some((address_of(y, self.dimension), terms)));
        let _forget = Forget(self);
        product();
    }

    /// Unless the flag is up, calls `prepare` for each task and then runs the pass on its `rows`.
    ///
    /// # Safety
    /// The tasks' rows must be disjoint and within the vectors.
    unsafe fn run(
        &self,
        groups: &[&[Op<'_, HostVector<T>>]],
        threads: Threads,
        tasks: usize,
        rows: &(dyn Fn(usize) -> Range<usize> + Sync),
        prepare: Option<&(dyn Fn(usize) + Sync)>,
    ) {
        let (mut scalars, mut sweep) = (self.scalars.borrow_mut(), self.sweep.borrow_mut());
        let Some(registers) = scalars.begin_pass(groups) else { return };
        sweep.compile(groups.iter().copied().flatten(), registers, self.dimension);
        let late = self.late.take();
        let tasks = if sweep.is_empty() && prepare.is_none() && late.is_none() { 0 } else { tasks };
        let late_rows = late.as_ref().map_or(&[][..], |(_, terms)| terms.rows());
        let late_span = |task| {
            let Range { start, end } = rows(task);
            let before = |limit| late_rows.partition_point(|&row| (row as usize) < limit);
            before(start)..before(end)
        };
        let is_ready = |task| {
            prepare.inspect(|prepare| prepare(task));
            late_rows.is_empty() || late_span(task).is_empty()
        };
        // SAFETY: as above.
        unsafe { sweep.run(threads, self.isa, tasks, rows, &is_ready) };
        if let Some((y, terms)) = &late {
            let waited = terms.wait(&mut |terms| {
                let add = |task| {
                    // SAFETY: the rows are this task's own, and `with_late_terms` still borrows y.
                    let (first, part) = (rows(task).start, unsafe { y.part(rows(task)) });
                    late_span(task)
                        .for_each(|at| part[late_rows[at] as usize - first] += terms[at]);
                    !late_span(task).is_empty()
                };
                // SAFETY: as above.
                unsafe { sweep.run(threads, self.isa, tasks, rows, &add) };
            });
            if let Err(error) = waited {
                return scalars.fail(error);
            }
        }
        scalars.end_pass(groups, sweep.dots());
    }

    /// The length of a task. There is a power of two of them, so that they share out evenly.
    fn task_len(&self) -> usize {
        let tasks = 1 << (self.dimension / MIN_TASK_LEN).clamp(1, MAX_TASKS).ilog2();
        self.dimension.div_ceil(tasks).next_multiple_of(16).max(1)
    }

    /// The number of tasks in a pass, and the rows of each.
    fn tasks(&self) -> (usize, impl Fn(usize) -> Range<usize> + Sync + use<T>) {
        let (dimension, len) = (self.dimension, self.task_len());
        (dimension.div_ceil(len), move |task| task * len..dimension.min((task + 1) * len))
    }

    fn copy(&self, from: &[T], into: &mut [T]) {
        assert_eq!(from.len(), into.len());
        self.threads.for_chunks(into, self.task_len(), |start, chunk| {
            chunk.copy_from_slice(&from[start..][..chunk.len()]);
        });
    }

    fn take_failure(&self) -> Result<()> {
        self.scalars.borrow_mut().take_failure()
    }
}

impl<T: Scalar> Backend for Cpu<T> {
    type Scalar = T;
    type Vector = HostVector<T>;

    fn dimension(&self) -> usize {
        self.dimension
    }

    fn comm(&self) -> &Comm {
        &self.comm
    }

    fn vector(&self) -> Result<HostVector<T>> {
        Ok(HostVector(RefCell::new(Aligned::zeroed(self.dimension)?)))
    }

    fn upload(&self, values: &[T], into: &HostVector<T>) {
        self.copy(values, &mut into.write());
    }

    fn download(&self, vector: &HostVector<T>, into: &mut [T]) -> Result<()> {
        self.copy(&vector.read(), into);
        self.take_failure()
    }

    fn fill_random(&self, vector: &HostVector<T>, seed: u64) {
        let seed = random::for_rank(seed, self.comm.rank());
        self.threads.for_chunks(&mut vector.write(), self.task_len(), |start, chunk| {
            for (value, index) in chunk.iter_mut().zip(start..) {
                *value = T::from_real(random::uniform(seed, index));
            }
        });
    }

    fn largest_part(&self, vector: &HostVector<T>) -> Result<f64> {
        // The bits of absolute values sort as the values do, with NaN above infinity.
        let bits = |value: &T| {
            let value = value.to_complex();
            value.re.abs().to_bits().max(value.im.abs().to_bits())
        };
        let (values, isa) = (&*vector.read(), self.isa);
        let largest = self.threads.map(ranges(values.len(), self.task_len()), |range| {
            crate::with_simd!(isa, simd => values[range].iter().map(bits).fold(0, u64::max))
        });
        self.take_failure()?;
        self.comm.largest(f64::from_bits(largest.into_iter().fold(0, u64::max)))
    }

    fn fused_pass(&self, groups: &[&[Op<'_, HostVector<T>>]]) {
        let (tasks, rows) = self.tasks();
        // SAFETY: the tasks' rows are disjoint and within every vector.
        unsafe { self.run(groups, self.threads, tasks, &rows, None) };
    }

    fn registers(&self, count: usize) -> Registers {
        self.scalars.borrow_mut().registers(count)
    }

    fn assign(&self, register: Number, value: &Formula) {
        self.scalars.borrow_mut().assign(register, value);
    }

    fn read(&self, number: Number) -> Result<Complex64> {
        self.scalars.borrow_mut().read(number)
    }

    fn require(&self, value: &Formula, requirement: Requirement, otherwise: Breakdown) {
        self.scalars.borrow_mut().require(value, requirement, otherwise);
    }

    fn fail(&self, error: Error) {
        self.scalars.borrow_mut().fail(error);
    }

    fn watch(&self, limits: Limits) {
        self.scalars.borrow_mut().watch(limits);
    }

    fn poll(&self, norms: &mut Vec<f64>) -> Result<Option<Stop>> {
        self.scalars.borrow_mut().poll(norms)
    }

    fn is_known_stopped(&self) -> bool {
        self.scalars.borrow().stop().is_some()
    }
}

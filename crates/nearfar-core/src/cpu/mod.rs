//! The backend for host memory.

mod sweep;
#[cfg(test)]
mod tests;
mod vector;

use std::cell::RefCell;
use std::ops::Range;

use sweep::{Sweep, address_of};
pub use vector::HostVector;

use crate::backend::{
    Backend, Breakdown, Formula, Limits, Monitor, Number, Op, Registers, Requirement, Stop,
};
use crate::memory::Aligned;
use crate::threads::{Schedule, ranges};
use crate::{Complex64, Error, Isa, Result, Scalar, Threads, random};

/// A vector is cut into at most this many tasks, which bounds the serial sum of their dot products.
const MAX_TASKS: usize = 256;
/// The fewest entries that repay a task.
const MIN_TASK_LEN: usize = 1024;

/// Vectors in host memory, worked on by SIMD kernels on a team of threads.
pub struct Cpu<T> {
    dimension: usize,
    threads: Threads,
    isa: Isa,
    state: RefCell<State>,
    sweep: RefCell<Sweep<T>>,
}

struct State {
    registers: Vec<Complex64>,
    monitor: Monitor,
    unpolled_norms: Vec<f64>,
    failure: Option<Error>,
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
        let state = State {
            registers: vec![Complex64::ONE],
            monitor: Monitor::new(Limits::NONE),
            unpolled_norms: Vec::new(),
            failure: None,
        };
        let threads = threads.with_schedule(Schedule::Static);
        Self { dimension, threads, isa, state: RefCell::new(state), sweep: RefCell::default() }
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
        self.with_sweep(&[after], |sweep| {
            let y = address_of(y, self.dimension);
            let x = x.read();
            assert!(!sweep.writes(&x) && !y.is(&x), "a product cannot overwrite its input");
            let x = &*x;
            let rows = |panel: usize| cuts[panel]..cuts[panel + 1];
            // SAFETY: the panels are disjoint and within y, which nothing borrows.
            let prepare = |panel| product.multiply_panel(panel, x, unsafe { y.part(rows(panel)) });
            // SAFETY: the panels are disjoint and within every vector.
            unsafe { sweep.run(product.threads(), self.isa, cuts.len() - 1, &rows, &prepare) };
        });
    }

    /// Lets `fill(start, part)` overwrite each part of `y`, and runs the pass `after` on it.
    pub fn fill_then(
        &self,
        y: &HostVector<T>,
        fill: &(dyn Fn(usize, &mut [T]) + Sync),
        after: &[Op<'_, HostVector<T>>],
    ) {
        self.with_sweep(&[after], |sweep| {
            let (y, (tasks, rows)) = (address_of(y, self.dimension), self.tasks());
            // SAFETY: the tasks' rows are disjoint and within y, which nothing borrows.
            let prepare = |task| fill(rows(task).start, unsafe { y.part(rows(task)) });
            // SAFETY: the tasks' rows are disjoint and within every vector.
            unsafe { sweep.run(self.threads, self.isa, tasks, &rows, &prepare) };
        });
    }

    /// Unless the flag is up: compiles the operations, lets `run` sweep, and stores the results.
    fn with_sweep(&self, groups: &[&[Op<'_, HostVector<T>>]], run: impl FnOnce(&mut Sweep<T>)) {
        if self.is_known_stopped() {
            return;
        }
        let ops = || groups.iter().copied().flatten();
        let (mut state, mut sweep) = (self.state.borrow_mut(), self.sweep.borrow_mut());
        sweep.compile(ops(), &state.registers, self.dimension);
        run(&mut sweep);
        sweep.store_dots(&mut state.registers);
        for op in ops() {
            if let Op::EndStep(squared_norm) = op {
                let norm = squared_norm.value(&state.registers).re.sqrt();
                state.unpolled_norms.push(norm);
                state.monitor.end_step(norm);
            }
        }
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
        self.state.borrow_mut().failure.take().map_or(Ok(()), Err)
    }
}

impl<T: Scalar> Backend for Cpu<T> {
    type Scalar = T;
    type Vector = HostVector<T>;

    fn dimension(&self) -> usize {
        self.dimension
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
        Ok(f64::from_bits(largest.into_iter().fold(0, u64::max)))
    }

    fn fused_pass(&self, groups: &[&[Op<'_, HostVector<T>>]]) {
        let (tasks, rows) = self.tasks();
        self.with_sweep(groups, |sweep| {
            let tasks = if sweep.is_empty() { 0 } else { tasks };
            // SAFETY: the tasks' rows are disjoint and within every vector.
            unsafe { sweep.run(self.threads, self.isa, tasks, &rows, &|_| ()) };
        });
    }

    fn registers(&self, count: usize) -> Registers {
        let registers = &mut self.state.borrow_mut().registers;
        let first = registers.len();
        registers.resize(first + count, Complex64::ZERO);
        Registers::new(first, count)
    }

    fn assign(&self, register: Number, value: &Formula) {
        assert!(register.register != 0 && register.factor == 1.0, "not a writable register");
        let mut state = self.state.borrow_mut();
        if state.monitor.stop().is_none() {
            state.registers[register.register as usize] = value.evaluate(&state.registers);
        }
    }

    fn read(&self, number: Number) -> Result<Complex64> {
        self.take_failure()?;
        Ok(number.value(&self.state.borrow().registers))
    }

    fn require(&self, value: &Formula, requirement: Requirement, otherwise: Breakdown) {
        let mut state = self.state.borrow_mut();
        let value = value.evaluate(&state.registers);
        state.monitor.require(value, requirement, otherwise);
    }

    fn fail(&self, error: Error) {
        let mut state = self.state.borrow_mut();
        state.failure.get_or_insert(error);
        state.monitor.raise(Stop::Failed);
    }

    fn watch(&self, limits: Limits) {
        let mut state = self.state.borrow_mut();
        state.monitor = Monitor::new(limits);
        state.unpolled_norms.clear();
    }

    fn poll(&self, norms: &mut Vec<f64>) -> Result<Option<Stop>> {
        self.take_failure()?;
        let mut state = self.state.borrow_mut();
        norms.append(&mut state.unpolled_norms);
        Ok(state.monitor.stop())
    }

    fn is_known_stopped(&self) -> bool {
        self.state.borrow().monitor.stop().is_some()
    }
}

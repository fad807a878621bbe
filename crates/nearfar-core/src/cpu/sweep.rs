//! A pass, compiled to a few kinds of SIMD loop.
//!
//! The loops take turns on blocks that fit the first-level cache. Any pass therefore moves each of
//! its vectors through memory once, with no kernel written for that pass.

use std::ops::Range;

use super::HostVector;
use crate::backend::{Number, Op, Term};
use crate::simd::{LANES, Pack, Simd, prefetch_far};
use crate::threads::{Disjoint, ranges};
use crate::{Complex64, Isa, Scalar, Threads, with_simd};

/// Bytes of each vector in a block.
const BLOCK_BYTES: usize = 2048;
/// The most terms in one loop.
const MAX_TERMS: usize = 4;
/// Dot products in a cache line. Tasks keep theirs apart.
const DOTS_PER_LINE: usize = 64 / size_of::<Complex64>();

/// The start of a vector that nothing borrows for the length of a pass.
#[derive(Clone, Copy)]
pub(super) struct Address<T>(*mut T);

// SAFETY: an address is only followed by unsafe functions, whose callers keep threads apart.
unsafe impl<T: Send> Send for Address<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Send> Sync for Address<T> {}

/// Every method needs its entries to be within the vector, and in use by no other thread.
impl<T: Scalar> Address<T> {
    pub(super) fn is(self, values: &[T]) -> bool {
        std::ptr::eq(self.0, values.as_ptr())
    }

    pub(super) unsafe fn part<'a>(self, rows: Range<usize>) -> &'a mut [T] {
        // SAFETY: see above.
        unsafe { std::slice::from_raw_parts_mut(self.0.add(rows.start), rows.len()) }
    }

    #[inline(always)]
    unsafe fn load<S: Simd>(self, simd: S, row: usize) -> T::Pack<S> {
        // The loops take turns, which hides their streams from the processor's own prefetcher.
        prefetch_far(self.0.wrapping_add(row).wrapping_byte_add(BLOCK_BYTES));
        // SAFETY: see above.
        Pack::load(simd, unsafe { &*self.0.add(row).cast() })
    }

    #[inline(always)]
    unsafe fn store<S: Simd>(self, row: usize, values: T::Pack<S>) {
        // SAFETY: see above.
        unsafe { *self.0.add(row).cast() = values.unpack() }
    }
}

#[derive(Clone, Copy)]
enum Loop<T> {
    Combine { out: Address<T>, terms: [(T, Address<T>); MAX_TERMS], count: usize },
    Multiply { out: Address<T>, x: Address<T>, y: Address<T> },
    Dot { x: Address<T>, y: Address<T> },
}

/// The current pass. Its arrays are reused, so that a step allocates nothing.
pub(super) struct Sweep<T> {
    loops: Vec<Loop<T>>,
    /// The register of each dot product.
    dots: Vec<u32>,
    /// Each task's share of each dot product.
    partial_dots: Vec<Complex64>,
}

impl<T> Default for Sweep<T> {
    fn default() -> Self {
        Self { loops: Vec::new(), dots: Vec::new(), partial_dots: Vec::new() }
    }
}

impl<T: Scalar> Sweep<T> {
    pub(super) fn is_empty(&self) -> bool {
        self.loops.is_empty()
    }

    /// Replaces the loops by those of `ops`, on vectors of length `len`.
    pub(super) fn compile<'a>(
        &mut self,
        ops: impl Iterator<Item = &'a Op<'a, HostVector<T>>>,
        registers: &[Complex64],
        len: usize,
    ) {
        self.loops.clear();
        self.dots.clear();
        let (address, source) = (|vector| address_of(vector, len), |vector| source_of(vector, len));
        let resolve = |term: &Term<'a, HostVector<T>>| {
            (T::from_complex(term.coefficient.value(registers)), source(term.vector))
        };
        for op in ops {
            match *op {
                Op::Set { out, terms } => {
                    assert!(terms.len() <= MAX_TERMS);
                    self.push_sum(address(out), false, terms.iter().map(resolve));
                }
                Op::Add { out, terms } => {
                    assert!(terms.len() < MAX_TERMS);
                    self.push_sum(address(out), true, terms.iter().map(resolve));
                }
                Op::AddBasis { out, factor, coefficients, basis } => {
                    let terms = basis.iter().enumerate().map(|(index, vector)| {
                        resolve(&(Number { factor, ..coefficients.at(index) } * vector))
                    });
                    self.push_sum(address(out), true, terms);
                }
                Op::Multiply { out, x, y } => {
                    self.loops.push(Loop::Multiply {
                        out: address(out),
                        x: source(x),
                        y: source(y),
                    });
                }
                Op::Dot { out, x, y } => self.push_dot(out, source(x), source(y)),
                Op::DotBasis { out, basis, y } => {
                    for (index, x) in basis.iter().enumerate() {
                        self.push_dot(out.at(index), source(x), source(y));
                    }
                }
                Op::OnlyIf(condition) if condition.value(registers) == Complex64::ZERO => break,
                Op::OnlyIf(_) | Op::EndStep(_) => {}
            }
        }
    }

    /// out = Σ terms, or out += Σ terms, in as few loops as will do.
    fn push_sum(
        &mut self,
        out: Address<T>,
        keep: bool,
        all: impl Iterator<Item = (T, Address<T>)>,
    ) {
        let mut terms = [(T::one(), out); MAX_TERMS];
        let mut count = usize::from(keep);
        for term in all.filter(|(coefficient, _)| !coefficient.is_zero()) {
            if count == MAX_TERMS {
                self.loops.push(Loop::Combine { out, terms, count });
                (terms[0], count) = ((T::one(), out), 1);
            }
            terms[count] = term;
            count += 1;
        }
        let changes_nothing = count == 1 && terms[0].0.is_one() && terms[0].1.0 == out.0;
        if !changes_nothing {
            self.loops.push(Loop::Combine { out, terms, count });
        }
    }

    fn push_dot(&mut self, out: Number, x: Address<T>, y: Address<T>) {
        assert!(out.register != 0 && out.factor == 1.0, "not a writable register");
        self.dots.push(out.register);
        self.loops.push(Loop::Dot { x, y });
    }

    fn dots_per_task(&self) -> usize {
        self.dots.len().next_multiple_of(DOTS_PER_LINE)
    }

    /// For each task, calls `prepare`, and runs the loops on its `rows` if that returns true.
    ///
    /// # Safety
    /// The tasks' rows must be disjoint and within the vectors, which must still be alive.
    pub(super) unsafe fn run(
        &mut self,
        threads: Threads,
        isa: Isa,
        tasks: usize,
        rows: &(dyn Fn(usize) -> Range<usize> + Sync),
        prepare: &(dyn Fn(usize) -> bool + Sync),
    ) {
        let stride = self.dots_per_task();
        self.partial_dots.resize(tasks * stride, Complex64::ZERO);
        let (loops, partial_dots) = (&self.loops[..], Disjoint::new(&mut self.partial_dots));
        threads.sweep(tasks, |task| {
            if !prepare(task) {
                return;
            }
            let rows = rows(task);
            // SAFETY: each task has dot products and rows of its own.
            unsafe {
                let dots = partial_dots.part(task * stride..(task + 1) * stride);
                with_simd!(isa, simd => run_loops(simd, loops, rows, dots));
            }
        });
    }

    /// Each dot product with its register, summed over the tasks in a fixed order.
    pub(super) fn dots(&self) -> impl Iterator<Item = (u32, Complex64)> {
        self.dots.iter().enumerate().map(|(index, &register)| {
            (register, self.partial_dots.iter().skip(index).step_by(self.dots_per_task()).sum())
        })
    }
}

/// Checks that `vector` has this length and is not borrowed.
pub(super) fn address_of<T>(vector: &HostVector<T>, len: usize) -> Address<T> {
    let mut values = vector.0.borrow_mut();
    assert_eq!(values.len(), len, "a vector of another backend");
    Address(values.as_mut_ptr())
}

/// The same for a vector that is only read, which others may be reading too.
fn source_of<T>(vector: &HostVector<T>, len: usize) -> Address<T> {
    let values = vector.0.borrow();
    assert_eq!(values.len(), len, "a vector of another backend");
    Address(values.as_ptr().cast_mut())
}

/// This and the loops below need `rows` to be within the vectors, and in use by no other thread.
#[inline(always)]
unsafe fn run_loops<S: Simd, T: Scalar>(
    simd: S,
    loops: &[Loop<T>],
    rows: Range<usize>,
    dots: &mut [Complex64],
) {
    dots.fill(Complex64::ZERO);
    for block in ranges(rows.len(), BLOCK_BYTES / size_of::<T>()) {
        let mut next_dot = 0;
        for one in loops {
            let block = rows.start + block.start..rows.start + block.end;
            // SAFETY: the block is within `rows`.
            unsafe {
                match *one {
                    Loop::Combine { out, ref terms, count } => match count {
                        0 => out.part(block).fill(T::zero()),
                        1 => combine::<S, T, 1>(simd, out, terms, block),
                        2 => combine::<S, T, 2>(simd, out, terms, block),
                        3 => combine::<S, T, 3>(simd, out, terms, block),
                        _ => combine::<S, T, 4>(simd, out, terms, block),
                    },
                    Loop::Multiply { out, x, y } => multiply(simd, out, x, y, block),
                    Loop::Dot { x, y } => {
                        dots[next_dot] += dot(simd, x, y, block).to_complex();
                        next_dot += 1;
                    }
                }
            }
        }
    }
}

#[inline(always)]
unsafe fn combine<S: Simd, T: Scalar, const N: usize>(
    simd: S,
    out: Address<T>,
    terms: &[(T, Address<T>); MAX_TERMS],
    Range { mut start, end }: Range<usize>,
) {
    let terms = *terms;
    // SAFETY: every access is to `start..end`.
    unsafe {
        while start + LANES <= end {
            let mut sum = terms[0].1.load(simd, start).times(Pack::splat(simd, terms[0].0));
            for &(coefficient, x) in &terms[1..N] {
                sum = sum.plus_product(Pack::splat(simd, coefficient), x.load(simd, start));
            }
            out.store(start, sum);
            start += LANES;
        }
        for row in start..end {
            *out.0.add(row) = terms[..N].iter().map(|&(c, x)| c * *x.0.add(row)).sum();
        }
    }
}

#[inline(always)]
unsafe fn multiply<S: Simd, T: Scalar>(
    simd: S,
    out: Address<T>,
    x: Address<T>,
    y: Address<T>,
    Range { mut start, end }: Range<usize>,
) {
    // SAFETY: every access is to `start..end`.
    unsafe {
        while start + LANES <= end {
            out.store(start, x.load(simd, start).times(y.load(simd, start)));
            start += LANES;
        }
        for row in start..end {
            *out.0.add(row) = *x.0.add(row) * *y.0.add(row);
        }
    }
}

#[inline(always)]
unsafe fn dot<S: Simd, T: Scalar>(
    simd: S,
    x: Address<T>,
    y: Address<T>,
    Range { mut start, end }: Range<usize>,
) -> T {
    // Two sums hide the latency of the additions.
    let mut sums = [T::Pack::<S>::splat(simd, T::zero()); 2];
    // SAFETY: every access is to `start..end`.
    unsafe {
        while start + 2 * LANES <= end {
            for sum in &mut sums {
                *sum = sum.plus_product(x.load(simd, start).conjugate(), y.load(simd, start));
                start += LANES;
            }
        }
        let tail: T = (start..end).map(|row| (*x.0.add(row)).conjugate() * *y.0.add(row)).sum();
        sums[0].plus(sums[1]).total() + tail
    }
}

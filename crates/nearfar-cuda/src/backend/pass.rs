//! From a product and a pass to the operations of one sweep, or of several if they do not fit.

use std::sync::Arc;

use nearfar_core::Scalar;
use nearfar_core::backend::{Number, ONE, Op, Term};

use super::GpuVector;
use super::program::{Layers, Operand, tile_rows};
use super::queue::Queue;
use crate::abi::{BLOCK, header, op, scalar};
use crate::device::{Buffer, Kernel};

/// A longer sum is stored and taken up again after this many terms, so that each part fits a sweep.
const TERMS_IN_A_PART: usize = 32;

type Ops<'a, 'b, T> = &'a [&'a [Op<'b, GpuVector<T>>]];

/// y = α A x + β b, where b may be y.
pub(crate) struct Product<'a, T> {
    pub layers: &'a Arc<Layers>,
    pub alpha: Number,
    pub x: &'a GpuVector<T>,
    pub addend: Option<Term<'a, GpuVector<T>>>,
    pub y: &'a GpuVector<T>,
}

pub(super) struct PassWriter<'a, 'b, T> {
    queue: &'a mut Queue,
    kernel: &'static Kernel,
    rows: usize,
    groups: Ops<'a, 'b, T>,
    /// Registers that the pass both reads and writes, and the copies that it reads instead.
    copies: Vec<(u32, u32)>,
    condition: u32,
    /// Whether the sweep that is held back is this pass's, under the present condition.
    is_open: bool,
    /// The place of the vector that equals the accumulator, which saves reading it back.
    accumulated: Option<u64>,
    /// The input of the product. Other blocks still need it while one runs the pass.
    x: Option<&'a Buffer>,
}

impl<'a, 'b, T: Scalar> PassWriter<'a, 'b, T> {
    pub fn new(
        queue: &'a mut Queue,
        kernel: &'static Kernel,
        rows: usize,
        groups: Ops<'a, 'b, T>,
    ) -> Self {
        let copies = Vec::new();
        Self {
            queue,
            kernel,
            rows,
            groups,
            copies,
            condition: 0,
            is_open: false,
            accumulated: None,
            x: None,
        }
    }

    pub fn write(mut self, product: Option<Product<'a, T>>) {
        let mut conditions = self.prepare_registers();
        if let Some(product) = product {
            self.multiply(product);
        }
        for op in self.ops() {
            match *op {
                Op::Set { out, terms } => self.sum(out, pairs(terms)),
                Op::Add { out, terms } => {
                    self.sum(out, [(ONE, out)].into_iter().chain(pairs(terms)))
                }
                Op::AddBasis { out, factor, coefficients, basis } => {
                    for (part, vectors) in basis.chunks(TERMS_IN_A_PART).enumerate() {
                        let terms = vectors.iter().zip(part * TERMS_IN_A_PART..);
                        let terms =
                            terms.map(|(v, index)| (coefficients.at(index).times(factor), v));
                        self.sum(out, [(ONE, out)].into_iter().chain(terms));
                    }
                }
                Op::Multiply { out, x, y } => {
                    self.make_room(1);
                    let operands = [self.operand(ONE, x), self.operand(ONE, y)];
                    self.push_storing(op::MULTIPLY, out, operands);
                }
                Op::Dot { out, x, y } => self.dot(out, x, y),
                Op::DotBasis { out, basis, y } => {
                    basis.iter().enumerate().for_each(|(index, x)| self.dot(out.at(index), x, y));
                }
                Op::OnlyIf(_) => {
                    self.condition = self.queue.spare_register(conditions);
                    (conditions, self.is_open) = (conditions + 1, false);
                }
                Op::EndStep(_) => {}
            }
        }
        for op in self.ops() {
            if let (Op::EndStep(squared_norm), true) = (op, self.queue.comm.is_solo()) {
                self.queue.expect_step();
                let register = self.queue.evaluate(&(*squared_norm).into(), None);
                self.queue.push_scalar(scalar::END_STEP, 0, register, 0);
            }
        }
    }

    fn ops(&self) -> impl Iterator<Item = &'a Op<'b, GpuVector<T>>> + use<'a, 'b, T> {
        self.groups.iter().copied().flatten()
    }

    /// A pass reads registers before it writes any, even if it takes several launches. So this
    /// copies the coefficients that it overwrites to spare registers, and then its conditions, each
    /// joined with those before. Returns the index of the first condition among the spares.
    fn prepare_registers(&mut self) -> usize {
        for op in self.ops() {
            match *op {
                Op::Set { terms, .. } | Op::Add { terms, .. } => {
                    terms.iter().for_each(|term| self.protect(term.coefficient.register));
                }
                Op::AddBasis { coefficients, basis, .. } => {
                    (0..basis.len())
                        .for_each(|index| self.protect(coefficients.at(index).register));
                }
                _ => {}
            }
        }
        let mut earlier = None;
        let conditions = self.ops().filter_map(|op| match *op {
            Op::OnlyIf(condition) => Some(condition),
            _ => None,
        });
        for (condition, index) in conditions.zip(self.copies.len()..) {
            let copy = self.queue.spare_register(index);
            self.queue.evaluate(&condition.into(), Some(copy));
            if let Some(earlier) = earlier.replace(copy) {
                self.queue.push_scalar(scalar::IF_NONZERO, copy, copy, earlier.into());
            }
        }
        self.copies.len()
    }

    fn protect(&mut self, register: u32) {
        let is_written = self.ops().any(|op| match *op {
            Op::Dot { out, .. } => out.register == register,
            Op::DotBasis { out, basis, .. } => {
                (0..basis.len()).any(|i| out.at(i).register == register)
            }
            _ => false,
        });
        if is_written {
            let copy = self.queue.spare_register(self.copies.len());
            self.queue.evaluate(&Number { register, factor: 1.0 }.into(), Some(copy));
            self.copies.push((register, copy));
        }
    }

    fn multiply(&mut self, Product { layers, alpha, x, addend, y }: Product<'a, T>) {
        self.queue.flush();
        let sweep = &mut self.queue.sweep;
        sweep.kernel = layers.kernel;
        sweep.program[..header::LEN].copy_from_slice(&layers.header);
        sweep.product = Some((Arc::clone(layers), Arc::clone(&x.buffer)));
        (self.is_open, self.x) = (true, Some(x.buffer()));
        self.queue.register_of(alpha);
        let addend =
            addend.map_or(Operand::UNUSED, |term| self.operand(term.coefficient, term.vector));
        self.push_storing(op::SET, y, [Operand { vector: None, coefficient: alpha }, addend]);
    }

    /// Makes sure that the next `ops` operations go into one sweep of this pass.
    fn make_room(&mut self, ops: usize) {
        if self.is_open && self.queue.sweep.has_room_for_ops(ops) {
            return;
        }
        self.queue.flush();
        let tile_rows = tile_rows(self.rows, BLOCK as usize, self.queue.device().properties());
        let sweep = &mut self.queue.sweep;
        sweep.kernel = self.kernel;
        sweep.program[header::ROWS] = self.rows as u64;
        sweep.program[header::TILE_ROWS] = tile_rows as u64;
        sweep.program[header::CONDITION] = self.condition.into();
        (self.is_open, self.accumulated) = (true, None);
    }

    /// out = Σ terms, two at a time.
    fn sum<'v>(
        &mut self,
        out: &GpuVector<T>,
        terms: impl Iterator<Item = (Number, &'v GpuVector<T>)>,
    ) {
        let mut terms = terms.peekable();
        self.make_room(terms.size_hint().0.div_ceil(2).max(1));
        let mut code = op::SET;
        loop {
            let operands = [terms.next(), terms.next()].map(|term| {
                term.map_or(Operand::UNUSED, |(coefficient, v)| self.operand(coefficient, v))
            });
            if terms.peek().is_none() {
                return self.push_storing(code, out, operands);
            }
            self.queue.sweep.push_op(code, 0, operands);
            (code, self.accumulated) = (op::ADD, None);
        }
    }

    fn dot(&mut self, out: Number, x: &GpuVector<T>, y: &GpuVector<T>) {
        self.make_room(1);
        let operands = [self.operand(ONE, x), self.operand(ONE, y)];
        let out = self.queue.writable_register_of(out);
        self.queue.sweep.push_op(op::DOT, out.into(), operands);
    }

    fn push_storing(&mut self, kind: u32, out: &GpuVector<T>, operands: [Operand; 2]) {
        assert!(
            self.x.is_none_or(|x| !x.overlaps(&out.buffer)),
            "a product cannot overwrite its input"
        );
        let place = self.place_of(out);
        self.queue.sweep.push_op(kind | op::STORES, place, operands);
        self.accumulated = Some(place);
    }

    fn operand(&mut self, coefficient: Number, vector: &GpuVector<T>) -> Operand {
        let register = self.queue.register_of(coefficient);
        let copy = self.copies.iter().find(|(original, _)| *original == register);
        let register = copy.map_or(register, |&(_, copy)| copy);
        let vector = Some(self.place_of(vector)).filter(|&place| Some(place) != self.accumulated);
        Operand { vector, coefficient: Number { register, ..coefficient } }
    }

    /// A vector's distance from the origin in entries, wrapped around if it lies below.
    fn place_of(&mut self, vector: &GpuVector<T>) -> u64 {
        vector.check(self.queue.device(), self.rows);
        self.queue.sweep.vectors.push(Arc::clone(&vector.buffer));
        let distance = vector.buffer.address().wrapping_sub(self.queue.origin()) as i64;
        (distance / size_of::<T>() as i64) as u64
    }
}

fn pairs<'v, V>(terms: &[Term<'v, V>]) -> impl Iterator<Item = (Number, &'v V)> {
    terms.iter().map(|term| (term.coefficient, term.vector))
}

//! From postfix formulas to the device's three-address instructions.
//!
//! Registers are real here: a GPU's vectors are, and so are all the scalars that come of them.

use nearfar_core::backend::{Formula, Instruction, Number};

use super::queue::Queue;
use crate::abi::scalar;

impl Queue {
    /// Appends an instruction to the sweep that is held back, or else to one of no rows.
    pub fn push_scalar(&mut self, code: u32, out: u32, a: u32, second_word: u64) {
        if !self.sweep.has_room_for_scalar() {
            self.flush();
        }
        self.sweep.push_scalar(code, out, a, second_word);
    }

    /// Queues a formula, and returns the register of its value. That is `target` if there is one,
    /// and is otherwise good until the next formula.
    pub fn evaluate(&mut self, formula: &Formula, target: Option<u32>) -> u32 {
        let instructions = formula.instructions();
        let mut stack = Stack::default();
        for (index, &instruction) in instructions.iter().enumerate() {
            let (code, a, second_word) = match instruction {
                Instruction::Conjugate => continue,
                Instruction::Load(number @ Number { factor: 1.0, .. }) => {
                    stack.push(self.register_of(number));
                    continue;
                }
                Instruction::Load(number) => {
                    (scalar::SCALE, self.register_of(number), number.factor.to_bits())
                }
                Instruction::Constant(value) => (scalar::SCALE, 0, value.re.to_bits()),
                Instruction::Sqrt => (scalar::SQRT, stack.pop(), 0),
                Instruction::Add => stack.binary(scalar::ADD),
                Instruction::Subtract => stack.binary(scalar::SUBTRACT),
                Instruction::Multiply => stack.binary(scalar::MULTIPLY),
                Instruction::Divide => stack.binary(scalar::DIVIDE),
                Instruction::Hypot => stack.binary(scalar::HYPOT),
                Instruction::IfAbove => stack.binary(scalar::IF_ABOVE),
                Instruction::Larger => stack.binary(scalar::LARGER),
            };
            // Each place on the stack has a temporary register of its own.
            let temporary = 1 + stack.depth as u32;
            let out = target.filter(|_| index + 1 == instructions.len()).unwrap_or(temporary);
            self.push_scalar(code, out, a, second_word);
            stack.push(out);
        }
        let result = stack.pop();
        if let Some(target) = target.filter(|&target| target != result) {
            self.push_scalar(scalar::SCALE, target, result, 1f64.to_bits());
        }
        target.unwrap_or(result)
    }
}

/// The deepest that a formula's stack can be.
pub(super) const TEMPORARIES: usize = 8;

/// The registers that hold a formula's pending values.
#[derive(Default)]
struct Stack {
    registers: [u32; TEMPORARIES],
    depth: usize,
}

impl Stack {
    fn push(&mut self, register: u32) {
        self.registers[self.depth] = register;
        self.depth += 1;
    }

    fn pop(&mut self) -> u32 {
        self.depth -= 1;
        self.registers[self.depth]
    }

    fn binary(&mut self, code: u32) -> (u32, u32, u64) {
        let b = self.pop();
        (code, self.pop(), b.into())
    }
}

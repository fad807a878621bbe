//! Scalars that stay on the backend, and arithmetic on them.

use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::Complex64;
use crate::scalar::divide;

/// A handle to a scalar: a register of the backend, times a factor that the host knows.
///
/// Registers hold complex `f64` whatever the vectors hold, and register 0 always holds 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// The register's position.
    pub register: u32,
    /// The factor. It is 1 in a handle that can be written.
    pub factor: f64,
}

/// The constant 1.
pub const ONE: Number = Number::constant(1.0);

/// The constant 0.
pub const ZERO: Number = Number::constant(0.0);

impl Number {
    /// A value that the host knows.
    pub const fn constant(value: f64) -> Self {
        Self { register: 0, factor: value }
    }

    /// This number times a value that the host knows.
    pub const fn times(self, factor: f64) -> Self {
        Self { factor: self.factor * factor, ..self }
    }

    /// The value, given the contents of the registers.
    #[inline]
    pub fn value(self, registers: &[Complex64]) -> Complex64 {
        registers[self.register as usize].scale(self.factor)
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self { factor: -self.factor, ..self }
    }
}

/// Consecutive registers.
#[derive(Clone, Copy, Debug)]
pub struct Registers {
    first: usize,
    count: usize,
}

impl Registers {
    /// The `count` registers from position `first` on. Backends call this.
    pub fn new(first: usize, count: usize) -> Self {
        Self { first, count }
    }

    /// The register at `index`.
    pub fn at(self, index: usize) -> Number {
        assert!(index < self.count);
        let register = u32::try_from(self.first + index).expect("fewer than 2^32 registers");
        Number { register, factor: 1.0 }
    }

    /// The first `N`, to be bound to names.
    pub fn named<const N: usize>(self) -> [Number; N] {
        std::array::from_fn(|index| self.at(index))
    }
}

/// One step of a [`Formula`] on a stack of values.
#[derive(Clone, Copy, Debug)]
pub enum Instruction {
    /// Pushes a value.
    Load(Number),
    /// Pushes a complex value that the host knows.
    Constant(Complex64),
    /// a + b.
    Add,
    /// a − b.
    Subtract,
    /// a · b.
    Multiply,
    /// a / b, or 0 where b is 0. An exact answer makes recurrences divide 0 by 0, and then the
    /// right update is none.
    Divide,
    /// √(|a|² + |b|²).
    Hypot,
    /// a if |a| > |b|, else 0.
    IfAbove,
    /// The larger of |a| and |b|.
    Larger,
    /// The conjugate of a.
    Conjugate,
    /// √|a|.
    Sqrt,
}

/// Arithmetic on [`Number`]s, as a short postfix program that any backend can interpret.
#[derive(Clone, Copy, Debug)]
pub struct Formula {
    instructions: [Instruction; Self::CAPACITY],
    len: usize,
}

impl From<Number> for Formula {
    #[inline]
    fn from(number: Number) -> Self {
        Self { instructions: [Instruction::Load(number); Self::CAPACITY], len: 1 }
    }
}

impl From<Complex64> for Formula {
    fn from(value: Complex64) -> Self {
        Self { instructions: [Instruction::Constant(value); Self::CAPACITY], len: 1 }
    }
}

impl Formula {
    const CAPACITY: usize = 8;

    /// The program.
    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions[..self.len]
    }

    #[inline]
    fn then(mut self, instruction: Instruction) -> Self {
        self.instructions[self.len] = instruction;
        self.len += 1;
        self
    }

    #[inline]
    fn join(self, other: Self, instruction: Instruction) -> Self {
        other.instructions().iter().copied().fold(self, Self::then).then(instruction)
    }

    /// The value, given the contents of the registers.
    pub fn evaluate(&self, registers: &[Complex64]) -> Complex64 {
        // Most values are real, and `hypot` is a large part of a small step.
        let size = |z: Complex64| if z.im == 0.0 { z.re.abs() } else { z.norm() };
        let mut stack = [Complex64::ZERO; Self::CAPACITY];
        let mut depth = 0;
        for instruction in self.instructions() {
            let (a, b) = (stack[depth.max(2) - 2], stack[depth.max(1) - 1]);
            let (operands, result) = match instruction {
                Instruction::Load(number) => (0, number.value(registers)),
                Instruction::Constant(value) => (0, *value),
                Instruction::Conjugate => (1, b.conj()),
                Instruction::Sqrt => (1, size(b).sqrt().into()),
                Instruction::Add => (2, a + b),
                Instruction::Subtract => (2, a - b),
                Instruction::Multiply => (2, a * b),
                Instruction::Divide if b == Complex64::ZERO => (2, b),
                Instruction::Divide => (2, divide(a, b)),
                Instruction::Hypot => (2, size(a).hypot(size(b)).into()),
                Instruction::IfAbove if size(a) > size(b) => (2, a),
                Instruction::IfAbove => (2, Complex64::ZERO),
                Instruction::Larger => (2, size(a).max(size(b)).into()),
            };
            depth = depth + 1 - operands;
            stack[depth - 1] = result;
        }
        stack[0]
    }
}

/// Gives `Number` and `Formula` the same operations.
macro_rules! operations {
    ($type:ty) => {
        impl $type {
            /// The complex conjugate.
            #[inline]
            pub fn conj(self) -> Formula {
                Formula::from(self).then(Instruction::Conjugate)
            }

            /// The square root of the absolute value.
            #[inline]
            pub fn sqrt(self) -> Formula {
                Formula::from(self).then(Instruction::Sqrt)
            }
        }
        operations!(@method $type, hypot, Hypot, "√(|self|² + |other|²).");
        operations!(@method $type, if_above, IfAbove, "self if |self| > |other|, else 0.");
        operations!(@method $type, larger, Larger, "The larger of |self| and |other|.");
        operations!(@operator $type, Add, add, Add: Number, Formula);
        operations!(@operator $type, Sub, sub, Subtract: Number, Formula);
        operations!(@operator $type, Mul, mul, Multiply: Number, Formula);
        operations!(@operator $type, Div, div, Divide: Number, Formula);
    };
    (@method $type:ty, $name:ident, $instruction:ident, $doc:literal) => {
        impl $type {
            #[doc = $doc]
            #[inline]
            pub fn $name(self, other: impl Into<Formula>) -> Formula {
                Formula::from(self).join(other.into(), Instruction::$instruction)
            }
        }
    };
    (@operator $type:ty, $trait:ident, $name:ident, $instruction:ident: $($other:ty),+) => {$(
        impl $trait<$other> for $type {
            type Output = Formula;

            #[inline]
            fn $name(self, other: $other) -> Formula {
                Formula::from(self).join(other.into(), Instruction::$instruction)
            }
        }
    )+};
}

operations!(Number);
operations!(Formula);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_agree_with_complex_arithmetic() {
        let (p, q) = (Complex64::new(3.0, -4.0), Complex64::new(0.0, 12.0));
        let registers = [Complex64::ONE, p, q, Complex64::ZERO];
        let [a, b, zero] = Registers::new(1, 3).named();
        let cases = [
            (a.conj() * b - a / -b, p.conj() * q + p / q),
            (a + b * Number::constant(0.5), p + q * 0.5),
            (a.hypot(b).sqrt(), 13f64.sqrt().into()),
            (a.larger(b), 12.0.into()),
            (a.if_above(b) + b.if_above(a), q),
            (a / zero, Complex64::ZERO),
        ];
        for (formula, expected) in cases {
            assert!((formula.evaluate(&registers) - expected).norm() < 1e-14, "{formula:?}");
        }
    }
}

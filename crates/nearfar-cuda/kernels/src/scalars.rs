//! The interpreter of scalar instructions. One thread runs it, after a sweep.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use crate::abi::{flag, header, op, scalar, status};
use crate::common::{code_of, magnitude_bits, register_of};

const INFINITY_BITS: u64 = f64::INFINITY.to_bits();

/// Runs the program's scalar instructions until one raises the stop flag.
#[cube]
pub fn run_scalars(registers: &mut [f64], state: &mut [f64], program: &[u64]) {
    let mut at = header::LEN + program[header::OPS] as usize * op::LEN;
    let end = at + program[header::SCALARS] as usize * scalar::LEN;
    let mut stop = 0u32;
    while at < end && stop == 0 {
        let word = program[at];
        let second = program[at + 1];
        let code = code_of(word);
        let a = registers[register_of(word, 1usize)];
        if code < scalar::SCALE {
            let b = registers[second as usize];
            registers[register_of(word, 0usize)] = evaluate(code, a, b);
        } else if code == scalar::SCALE {
            registers[register_of(word, 0usize)] = a * f64::reinterpret(second);
        } else if code == scalar::END_STEP {
            stop = end_step(a.sqrt(), state);
        } else if magnitude_bits(a) >= INFINITY_BITS {
            stop = flag::DIVERGED;
        } else if select(code == scalar::REQUIRE_NONZERO, a == 0.0, a < 0.0) {
            stop = second as u32;
        }
        at += scalar::LEN;
    }
    state[status::STOP] = f64::cast_from(stop);
}

#[cube]
fn evaluate(code: u32, a: f64, b: f64) -> f64 {
    let mut result = 0.0f64;
    if code == scalar::ADD {
        result = a + b;
    } else if code == scalar::SUBTRACT {
        result = a - b;
    } else if code == scalar::MULTIPLY {
        result = a * b;
    } else if code == scalar::DIVIDE {
        if b != 0.0 {
            result = a / b;
        }
    } else if code == scalar::HYPOT {
        result = a.hypot(b);
    } else if code == scalar::IF_ABOVE {
        if a.abs() > b.abs() {
            result = a;
        }
    } else if code == scalar::LARGER {
        result = max(a.abs(), b.abs());
    } else if code == scalar::SQRT {
        result = a.abs().sqrt();
    } else if b != 0.0 {
        result = a;
    }
    result
}

/// The device's `Monitor::end_step`. Returns the flag.
#[cube]
fn end_step(norm: f64, state: &mut [f64]) -> u32 {
    let steps = state[status::STEPS];
    state[status::NORMS + usize::cast_from(steps) % status::RING] = norm;
    state[status::STEPS] = steps + 1.0;
    let mut stop = 0u32;
    if norm <= state[status::TARGET] {
        stop = flag::CONVERGED;
    } else if norm > state[status::CEILING] || magnitude_bits(norm) > INFINITY_BITS {
        stop = flag::DIVERGED;
    } else if steps + 1.0 >= state[status::MAX_STEPS] {
        stop = flag::OUT_OF_STEPS;
    }
    stop
}

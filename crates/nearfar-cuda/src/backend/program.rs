//! One launch of the sweep kernel, while it is being put together.

use std::sync::Arc;

use nearfar_core::backend::{Number, ZERO};

use crate::abi::{
    BLOCK, MAX_OPS, PROGRAM_WORDS, REGISTER_BITS, REGISTER_SHIFT, ROWS_PER_THREAD, header, op,
    scalar,
};
use crate::device::{Buffer, Kernel, Program, Properties};

/// The buffers of a matrix, in the order of the kernel's arguments.
#[derive(Clone, Copy)]
pub(crate) enum Array {
    DiagonalTable,
    DiagonalValues,
    /// The offsets of compressed rows, or the records of slices.
    Index,
    Values,
    RowColumns,
    SliceColumns,
    SliceOrder,
    LongRowStarts,
    LongRows,
}

pub(super) const ARRAYS: usize = Array::LongRows as usize + 1;

/// A matrix as the sweep kernel takes it.
pub(crate) struct Layers {
    pub kernel: &'static Kernel,
    /// The words of the header that describe the matrix.
    pub header: [u64; header::LEN],
    pub arrays: [Option<Buffer>; ARRAYS],
}

impl Layers {
    pub fn rows(&self) -> usize {
        self.header[header::ROWS] as usize
    }

    pub fn cols(&self) -> usize {
        self.header[header::COLS] as usize
    }

    pub fn bytes(&self) -> usize {
        self.arrays.iter().flatten().map(Buffer::bytes).sum()
    }
}

/// The rows of a tile: a multiple of `step`, and fewer than the most if that gives each
/// multiprocessor more blocks to hide latency with.
pub(crate) fn tile_rows(rows: usize, step: usize, device: &Properties) -> usize {
    const BLOCKS_TO_HIDE_LATENCY: usize = 4;
    let wanted = rows / (BLOCKS_TO_HIDE_LATENCY * device.multiprocessors);
    (wanted.min((BLOCK * ROWS_PER_THREAD) as usize) / step).max(1) * step
}

/// A vector's place in a program, and its coefficient.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    /// `None` is the accumulator.
    pub vector: Option<u64>,
    pub coefficient: Number,
}

impl Operand {
    pub const UNUSED: Self = Self { vector: None, coefficient: ZERO };
}

/// A program, and the memory that must live until it is launched.
pub(super) struct Sweep {
    pub kernel: &'static Kernel,
    pub program: Program,
    len: usize,
    /// The matrix, and the x that it multiplies.
    pub product: Option<(Arc<Layers>, Arc<Buffer>)>,
    pub vectors: Vec<Arc<Buffer>>,
}

impl Sweep {
    pub fn new(kernel: &'static Kernel) -> Self {
        let program = [0; PROGRAM_WORDS];
        Self { kernel, program, len: header::LEN, product: None, vectors: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.len == header::LEN
    }

    pub fn clear(&mut self, kernel: &'static Kernel) {
        self.program[..header::LEN].fill(0);
        (self.kernel, self.len, self.product) = (kernel, header::LEN, None);
        self.vectors.clear();
    }

    pub fn tiles(&self) -> usize {
        let rows = self.program[header::ROWS];
        rows.div_ceil(self.program[header::TILE_ROWS].max(1)) as usize
    }

    pub fn has_room_for_ops(&self, count: usize) -> bool {
        const { assert!(header::LEN + MAX_OPS as usize * op::LEN <= PROGRAM_WORDS) };
        self.program[header::OPS] as usize + count <= MAX_OPS as usize
    }

    /// Appends a vector operation. They all come before the first scalar instruction.
    pub fn push_op(&mut self, mut code: u32, out: u64, operands: [Operand; 2]) {
        assert!(self.has_room_for_ops(1) && self.program[header::SCALARS] == 0);
        self.program[header::OPS] += 1;
        self.program[header::DOTS] += u64::from(code & op::KIND == op::DOT);
        let words = &mut self.program[self.len..][..op::LEN];
        for (which, Operand { vector, coefficient }) in operands.into_iter().enumerate() {
            code |= if vector.is_none() { op::FROM_ACCUMULATOR << which } else { 0 };
            words[op::VECTORS + which] = vector.unwrap_or(0);
            words[op::FACTORS + which] = coefficient.factor.to_bits();
        }
        words[0] = first_word(code, operands.map(|operand| operand.coefficient.register));
        words[op::OUT] = out;
        self.len += op::LEN;
    }

    pub fn has_room_for_scalar(&self) -> bool {
        self.len + scalar::LEN <= PROGRAM_WORDS
    }

    pub fn push_scalar(&mut self, code: u32, out: u32, a: u32, second_word: u64) {
        let words = [first_word(code, [out, a]), second_word];
        self.program[self.len..][..scalar::LEN].copy_from_slice(&words);
        self.program[header::SCALARS] += 1;
        self.len += scalar::LEN;
    }
}

fn first_word(code: u32, [first, second]: [u32; 2]) -> u64 {
    u64::from(code) | (u64::from(first) | u64::from(second) << REGISTER_BITS) << REGISTER_SHIFT
}

//! What the host and the kernels agree on. The crate in `kernels/` compiles this same file.
//!
//! Every kernel takes some device addresses and then a *program*: [`PROGRAM_WORDS`] 64-bit words,
//! passed by value, so that no launch needs a transfer. The program of a sweep is a [`header`], its
//! vector [`op`]s, and its [`scalar`] instructions.

/// The threads of a warp.
pub const WARP: u32 = 32;
/// The threads of a block.
pub const BLOCK: u32 = 256;
/// The warps of a block.
pub const WARPS: u32 = BLOCK / WARP;
/// The most rows of a tile for each thread. Their loads are in flight together.
pub const ROWS_PER_THREAD: u32 = 4;
/// The most rows that a block takes at a time.
pub const TILE: u32 = BLOCK * ROWS_PER_THREAD;
/// The length of a program. With the addresses, it stays under CUDA's 4 KiB of parameters.
pub const PROGRAM_WORDS: usize = 384;
/// The most vector operations in one launch.
pub const MAX_OPS: u32 = 48;

/// The first word of an instruction is an 8-bit code and two registers of this many bits.
pub const REGISTER_BITS: u64 = 28;
/// Where the first of those registers starts.
pub const REGISTER_SHIFT: u64 = 8;

/// The first words of a sweep's program.
pub mod header {
    /// The rows to sweep.
    pub const ROWS: usize = 0;
    /// The rows of a tile.
    pub const TILE_ROWS: usize = 1;
    /// The rows are skipped if this register holds 0. The scalar instructions still run.
    pub const CONDITION: usize = 2;
    /// The number of vector operations.
    pub const OPS: usize = 3;
    /// How many of them are dot products.
    pub const DOTS: usize = 4;
    /// The number of scalar instructions.
    pub const SCALARS: usize = 5;
    /// The length of x.
    pub const COLS: usize = 6;
    /// The number of whole diagonals.
    pub const DIAGONALS: usize = 7;
    /// For CSR, the base-2 logarithm of the threads that share a row.
    pub const LANE_BITS: usize = 8;
    /// For SELL, 1 if the rows of each tile are stored in another order.
    pub const IS_SORTED: usize = 9;
    /// 1 if some rows were summed in pieces by an earlier launch.
    pub const HAS_LONG_ROWS: usize = 10;
    /// The length of the header.
    pub const LEN: usize = 11;
}

/// A vector operation on two operands, a and b, and on an accumulator that starts as A x.
///
/// Its first word holds the code and the registers of the two coefficients. Vectors are given by
/// their distance, in entries, from the kernel's first address.
pub mod op {
    /// The vector that is written, or the register of a dot product.
    pub const OUT: usize = 1;
    /// The vectors a and b, in this word and the next.
    pub const VECTORS: usize = 2;
    /// The factors of their coefficients, in this word and the next.
    pub const FACTORS: usize = 4;
    /// The length of an operation.
    pub const LEN: usize = 6;

    /// The bits of the code that hold one of the four kinds.
    pub const KIND: u32 = 3;
    /// accumulator = α a + β b.
    pub const SET: u32 = 0;
    /// accumulator += α a + β b.
    pub const ADD: u32 = 1;
    /// accumulator = a b.
    pub const MULTIPLY: u32 = 2;
    /// out = Σ a b.
    pub const DOT: u32 = 3;
    /// The accumulator is then written to `OUT`.
    pub const STORES: u32 = 4;
    /// a is the accumulator. The next bit says the same of b.
    pub const FROM_ACCUMULATOR: u32 = 8;
}

/// A scalar instruction, out = a ∘ b. Its first word holds the code and the registers out and a.
/// Its second holds the register b, unless the code says otherwise.
pub mod scalar {
    /// The length of an instruction.
    pub const LEN: usize = 2;

    /// a + b.
    pub const ADD: u32 = 0;
    /// a − b.
    pub const SUBTRACT: u32 = 1;
    /// a · b.
    pub const MULTIPLY: u32 = 2;
    /// a / b, or 0 where b is 0.
    pub const DIVIDE: u32 = 3;
    /// √(a² + b²).
    pub const HYPOT: u32 = 4;
    /// a if |a| > |b|, else 0.
    pub const IF_ABOVE: u32 = 5;
    /// The larger of |a| and |b|.
    pub const LARGER: u32 = 6;
    /// √|a|.
    pub const SQRT: u32 = 7;
    /// a if b is not 0, else 0.
    pub const IF_NONZERO: u32 = 8;
    /// a times the `f64` in the second word. From here on, that word is not a register.
    pub const SCALE: u32 = 9;
    /// Raises the flag in the second word if a is 0. From here on, there is no result.
    pub const REQUIRE_NONZERO: u32 = 10;
    /// Raises the flag in the second word if a is negative.
    pub const REQUIRE_NOT_NEGATIVE: u32 = 11;
    /// Counts a step whose squared residual norm is a.
    pub const END_STEP: u32 = 12;
}

/// The array of `f64` that holds the stop flag and the limits that raise it.
pub mod status {
    /// 0, or one of the [`flag`](super::flag)s.
    pub const STOP: usize = 0;
    /// The steps ended so far.
    pub const STEPS: usize = 1;
    /// The norm that has converged.
    pub const TARGET: usize = 2;
    /// The norm above which a run has diverged.
    pub const CEILING: usize = 3;
    /// The most steps.
    pub const MAX_STEPS: usize = 4;
    /// The residual norms of the latest steps, in a ring.
    pub const NORMS: usize = 5;
    /// The length of that ring.
    pub const RING: usize = 64;
}

/// Values of the stop flag.
pub mod flag {
    /// The norm reached the target.
    pub const CONVERGED: u32 = 1;
    /// The norm passed the ceiling, or a scalar is not finite.
    pub const DIVERGED: u32 = 2;
    /// All the steps are taken.
    pub const OUT_OF_STEPS: u32 = 3;
    /// This and higher values stand for breakdowns, in the host's numbering.
    pub const BREAKDOWN: u32 = 4;
}

/// The record of a SELL slice, in 32-bit words. A step is one block for each of its 32 rows.
pub mod slice {
    /// The steps before it in the values.
    pub const VALUES: usize = 0;
    /// The groups of 32 before it in the 16-bit columns.
    pub const COLUMNS: usize = 1;
    /// Its number of steps.
    pub const STEPS: usize = 2;
    /// What its 16-bit columns count from, or [`WIDE`].
    pub const BASE: usize = 3;
    /// The length of a record.
    pub const LEN: usize = 4;
    /// Each step has two groups of columns: their low halves, and their high halves.
    pub const WIDE: u32 = u32::MAX;
}

//! What the host and the FMM's kernels agree on. The crate in `kernels/` compiles this same file.
//!
//! A launch serves a batch of tasks, with a warp for each *item*: a [`tile`] of targets, or a
//! [`row`] of coefficients. All data lie in one buffer. A task's [`lists`] name a piece of data by
//! its *slot*, so they stay valid wherever it is put, and the [`table`] of a batch turns slots into
//! addresses. Addresses count bytes from the start of the buffer, and offsets count numbers.

/// The words of a program.
pub mod program {
    /// The tasks in the batch.
    pub const TASKS: usize = 0;
    /// The items of all of them.
    pub const ITEMS: usize = 1;
    /// One of the [`mode`](super::mode)s.
    pub const MODE: usize = 2;
    /// The `f64` k of Yukawa and Helmholtz.
    pub const K: usize = 3;
    /// The `f64` length in which dipoles are stored.
    pub const DIPOLE_UNIT: usize = 4;
}

/// What a sum over pairs is between. A surface is given in the coordinates of its frame.
pub mod mode {
    /// From sources to the `f64` sums of targets.
    pub const NEAR: u32 = 0;
    /// From sources to the field on a surface.
    pub const COLLECT: u32 = 1;
    /// From charges on surfaces to the `f64` sums of targets.
    pub const EMIT: u32 = 2;
}

/// The 64-bit record of each task in a batch. The addresses of the slots follow the last record.
pub mod table {
    /// The tiles of this task and of those before it.
    pub const TILES_END: usize = 0;
    /// The same for rows.
    pub const ROWS_END: usize = 1;
    /// Where in the table its slots start.
    pub const SLOTS: usize = 2;
    /// The address of its lists.
    pub const LISTS: usize = 3;
    /// The length of a record.
    pub const LEN: usize = 4;
}

/// The first of the 32-bit words of a task's lists. They say where each kind of record starts.
pub mod lists {
    /// The [`tile`](super::tile)s.
    pub const TILES: usize = 0;
    /// The [`run`](super::run)s.
    pub const RUNS: usize = 1;
    /// The [`row`](super::row)s.
    pub const ROWS: usize = 2;
    /// The [`step`](super::step)s.
    pub const STEPS: usize = 3;
    /// The slot of the operators.
    pub const OPERATORS: usize = 4;
    /// The length of the header, which is even. The [`frame`](super::frame)s follow it.
    pub const LEN: usize = 6;
}

/// Points and their values, with which both a tile and a run start. Each has a plane for each axis
/// or component.
pub mod points {
    /// The slot of the `f64` coordinates, and in the next word their offset.
    pub const COORDINATES: usize = 0;
    /// The slot of the sums or charges, and in the next word their offset.
    pub const VALUES: usize = 2;
    /// From one plane to the next.
    pub const STRIDE: usize = 4;
    /// How many there are.
    pub const COUNT: usize = 5;
    /// The length of the record.
    pub const LEN: usize = 6;
}

/// Up to a warp of targets. No two tiles of a launch share one.
pub mod tile {
    /// Its first run, and in the next word the end of its runs.
    pub const RUNS: usize = super::points::LEN;
    /// The length of a record.
    pub const LEN: usize = RUNS + 2;
    /// The most targets.
    pub const TARGETS: usize = 32;
}

/// Consecutive sources.
pub mod run {
    /// The number of the frame in which they meet a tile.
    pub const FRAME: usize = super::points::LEN;
    /// The length of a record.
    pub const LEN: usize = FRAME + 1;
}

/// Coordinates, as `f64`s. The first three are the origin.
pub mod frame {
    /// The inverse of the unit of length.
    pub const SCALE: usize = 3;
    /// What turns a potential in these units into a true one.
    pub const GAIN: usize = 4;
    /// Pairs with a smaller squared distance take their differences in `f64`, and are left out if
    /// those are zero.
    pub const CLOSE_SQUARED: usize = 5;
    /// The length of a record.
    pub const LEN: usize = 6;
}

/// A row of numbers that some steps add to. No two rows of a launch overlap.
pub mod row {
    /// Its slot, and in the next word its offset.
    pub const NUMBERS: usize = 0;
    /// Its first step, and in the next word the end of its steps.
    pub const STEPS: usize = 2;
    /// The length of a record.
    pub const LEN: usize = 4;
}

/// A route, and then the moves that take it together. From its lowest bit, a move holds a
/// reflection, the number of a row, and that row's slot.
pub mod step {
    /// The number of the route.
    pub const ROUTE: usize = 0;
    /// The moves of a step.
    pub const MOVES: usize = 4;
    /// The length of a record.
    pub const LEN: usize = 1 + MOVES;
    /// Where a move's row starts.
    pub const ROW_SHIFT: u32 = 3;
    /// Where its slot starts.
    pub const SLOT_SHIFT: u32 = 12;
    /// Stands in the place of a move.
    pub const ABSENT: u32 = u32::MAX;
}

/// The 64-bit record of one or two matrices that rows go through. The operators start with these.
pub mod route {
    /// The offset of the first matrix. The next words are its rows, columns and stride.
    pub const FIRST: usize = 0;
    /// The same for the second, which has no columns if there is none.
    pub const SECOND: usize = 4;
    /// The distance between the rows that come in.
    pub const INPUT_STRIDE: usize = 8;
    /// The offset of the eight signs of each input, and in the next word that of each output.
    pub const SIGNS: usize = 9;
    /// An `f64` that multiplies the result.
    pub const GAIN: usize = 11;
    /// The length of a record.
    pub const LEN: usize = 12;
}

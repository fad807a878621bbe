//! What a solver may ask of the hardware.
//!
//! A method never sees a number. Its vectors and scalars are handles into the backend, and it only
//! queues work on them: fused [passes](Op) over vectors, and [formulas](Formula) over scalars.
//! Convergence and breakdown raise a stop flag inside the backend, which turns all later work into
//! no-ops. A device can therefore run many steps ahead of the host and still end on the iterate
//! at which it stopped.

mod formula;
mod monitor;
mod pass;
mod scalars;

pub use formula::{Formula, Instruction, Number, ONE, Registers, ZERO};
pub use monitor::{Breakdown, Limits, Monitor, Requirement, Stop};
pub use pass::{Op, Term, add, dot, end_step, multiply, set};
pub use scalars::Scalars;

use crate::{Comm, Complex64, Error, Result, Scalar};

/// Memory and arithmetic for vectors of one length, on the host or on a device.
///
/// Across ranks, each holds a piece of every vector. Dot products and `largest_part` are then over
/// the whole vector, and all ranks must queue the same work.
///
/// Only [`read`](Self::read), [`poll`](Self::poll), [`download`](Self::download) and
/// [`largest_part`](Self::largest_part) wait for queued work. A failure of that work raises the
/// stop flag and is returned by the next of them.
pub trait Backend: Send + 'static {
    /// The type of the vectors' entries.
    type Scalar: Scalar;
    /// A handle to a vector. Work writes through shared references, as it does on a device.
    type Vector: Send;

    /// The length of every vector, or of this rank's piece.
    fn dimension(&self) -> usize;

    /// The ranks that share the vectors.
    fn comm(&self) -> &Comm {
        static SOLO: Comm = Comm::solo();
        &SOLO
    }

    /// A new vector of zeros.
    fn vector(&self) -> Result<Self::Vector>;

    /// Copies host values into a vector.
    fn upload(&self, values: &[Self::Scalar], into: &Self::Vector);

    /// Copies a vector to the host.
    fn download(&self, vector: &Self::Vector, into: &mut [Self::Scalar]) -> Result<()>;

    /// Fills a vector with the stream `seed` of [`random::uniform`](crate::random::uniform).
    fn fill_random(&self, vector: &Self::Vector, seed: u64);

    /// The largest real or imaginary part of any entry, in absolute value; NaN if one is NaN.
    fn largest_part(&self, vector: &Self::Vector) -> Result<f64>;

    /// Runs the operations of all `groups` in order, in a single sweep over memory.
    fn fused_pass(&self, groups: &[&[Op<'_, Self::Vector>]]);

    /// Runs the operations in order, in a single sweep over memory.
    fn pass(&self, ops: &[Op<'_, Self::Vector>]) {
        self.fused_pass(&[ops]);
    }

    /// Reserves `count` scalars, each 0, for the life of the backend.
    fn registers(&self, count: usize) -> Registers;

    /// Evaluates a formula into a register.
    fn assign(&self, register: Number, value: &Formula);

    /// [`assign`](Self::assign), for a formula or a plain number.
    fn store(&self, register: Number, value: impl Into<Formula>) {
        self.assign(register, &value.into());
    }

    /// Reads a scalar back.
    fn read(&self, number: Number) -> Result<Complex64>;

    /// Raises the stop flag with `otherwise` unless `value` meets the requirement.
    fn require(&self, value: &Formula, requirement: Requirement, otherwise: Breakdown);

    /// Raises the stop flag because an operator failed.
    fn fail(&self, error: Error);

    /// Lowers the stop flag, and judges the steps that follow by `limits`.
    fn watch(&self, limits: Limits);

    /// Appends the residual norms of the steps ended since the last call, and returns the flag.
    fn poll(&self, norms: &mut Vec<f64>) -> Result<Option<Stop>>;

    /// Whether the host already knows, without waiting, that the stop flag is up.
    fn is_known_stopped(&self) -> bool;

    /// How many steps are worth queuing between calls of [`poll`](Self::poll).
    fn steps_per_poll(&self) -> usize {
        1
    }
}

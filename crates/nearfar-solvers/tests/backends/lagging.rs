//! A backend that, like a GPU, tells the host of a stop only when it is polled.

use std::cell::Cell;

use nearfar_core::backend::{Breakdown, Formula, Limits, Number, Op, Registers, Requirement, Stop};
use nearfar_core::{Backend, Complex64, Cpu, Error, HostVector, Operator, Result};

type Vector = HostVector<f64>;

pub struct Lagging {
    pub cpu: Cpu<f64>,
    pub steps_per_poll: usize,
    /// How often the host has waited for the backend.
    pub waits: Cell<usize>,
}

impl Lagging {
    fn wait(&self) -> &Cpu<f64> {
        self.waits.set(self.waits.get() + 1);
        &self.cpu
    }
}

/// Passes calls on to the CPU backend that the expression before `=>` gives.
macro_rules! forward {
    ($this:ident, $cpu:expr => $($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {$(
        fn $name(&$this, $($argument: $type),*) $(-> $result)? {
            $cpu.$name($($argument),*)
        }
    )+};
}

impl Backend for Lagging {
    type Scalar = f64;
    type Vector = Vector;

    forward! { self, self.cpu =>
        dimension() -> usize;
        vector() -> Result<Vector>;
        upload(values: &[f64], into: &Vector);
        fill_random(vector: &Vector, seed: u64);
        fused_pass(groups: &[&[Op<'_, Vector>]]);
        registers(count: usize) -> Registers;
        assign(register: Number, value: &Formula);
        require(value: &Formula, requirement: Requirement, otherwise: Breakdown);
        fail(error: Error);
        watch(limits: Limits);
    }

    forward! { self, self.wait() =>
        download(vector: &Vector, into: &mut [f64]) -> Result<()>;
        largest_part(vector: &Vector) -> Result<f64>;
        read(number: Number) -> Result<Complex64>;
        poll(norms: &mut Vec<f64>) -> Result<Option<Stop>>;
    }

    fn is_known_stopped(&self) -> bool {
        false
    }

    fn steps_per_poll(&self) -> usize {
        self.steps_per_poll
    }
}

/// An operator of the CPU, on the lagging backend.
pub struct OnLagging<A>(pub A);

impl<A: Operator<Cpu<f64>>> Operator<Lagging> for OnLagging<A> {
    fn dimension(&self) -> usize {
        self.0.dimension()
    }

    fn apply(&self, backend: &Lagging, x: &Vector, y: &Vector) {
        self.apply_then(backend, x, y, &[]);
    }

    fn apply_then(&self, backend: &Lagging, x: &Vector, y: &Vector, after: &[Op<'_, Vector>]) {
        self.0.apply_then(&backend.cpu, x, y, after);
    }
}

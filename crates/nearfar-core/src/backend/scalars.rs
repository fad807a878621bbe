//! Registers and a stop flag in host memory.
//!
//! The CPU always keeps its scalars here. So does a GPU that is one of several ranks, because ranks
//! must stop at the same step, and so must all do the same arithmetic on the same sums.

use super::{Breakdown, Formula, Limits, Monitor, Number, Op, Registers, Requirement, Stop};
use crate::comm::Comm;
use crate::{Complex64, Error, Result};

/// The scalar half of a [`Backend`](super::Backend), whose methods of the same names it has.
///
/// All the dot products of a pass are summed over the ranks in one message. That sum goes on beside
/// later passes until one of them, or a formula, needs it.
pub struct Scalars {
    comm: Comm,
    registers: Vec<Complex64>,
    /// The registers that hold only this rank's share.
    unsummed: Vec<u32>,
    monitor: Monitor,
    unpolled_norms: Vec<f64>,
    failure: Option<Error>,
}

#[expect(missing_docs, reason = "`Backend` documents them")]
impl Scalars {
    /// Only the register that holds 1.
    pub fn new(comm: Comm) -> Self {
        Self {
            comm,
            registers: vec![Complex64::ONE],
            unsummed: Vec::new(),
            monitor: Monitor::new(Limits::NONE),
            unpolled_norms: Vec::new(),
            failure: None,
        }
    }

    /// The flag.
    pub fn stop(&self) -> Option<Stop> {
        self.monitor.stop()
    }

    /// The registers for a pass to read, unless the flag is up.
    pub fn begin_pass<V>(&mut self, groups: &[&[Op<'_, V>]]) -> Option<&[Complex64]> {
        if !self.unsummed.is_empty() {
            let needs_sums = |op: &Op<'_, V>| {
                op.outputs().next().is_some()
                    || op.inputs().any(|input| self.unsummed.contains(&input.register))
            };
            if groups.iter().copied().flatten().any(needs_sums) {
                self.finish_sums();
            }
        }
        self.stop().is_none().then_some(&self.registers)
    }

    /// Takes this rank's share of each dot product of a pass, by register, and ends its steps.
    pub fn end_pass<V>(
        &mut self,
        groups: &[&[Op<'_, V>]],
        dots: impl Iterator<Item = (u32, Complex64)>,
    ) {
        let already = self.unsummed.len();
        for (register, share) in dots {
            self.registers[register as usize] = share;
            if !self.comm.is_solo() {
                self.unsummed.push(register);
            }
        }
        if self.unsummed.len() > already {
            let shares = self.unsummed.iter().map(|&register| self.registers[register as usize]);
            let started = self.comm.start_sum(shares.flat_map(|share| [share.re, share.im]));
            started.unwrap_or_else(|error| self.fail(error));
        }
        for op in groups.iter().copied().flatten() {
            if let Op::EndStep(squared_norm) = op
                && let Some(registers) = self.summed()
            {
                let norm = squared_norm.value(registers).re.sqrt();
                self.unpolled_norms.push(norm);
                self.monitor.end_step(norm);
            }
        }
    }

    /// The registers with all their sums, unless the flag is up.
    fn summed(&mut self) -> Option<&[Complex64]> {
        self.finish_sums();
        self.stop().is_none().then_some(&self.registers)
    }

    #[inline]
    fn finish_sums(&mut self) {
        if self.unsummed.is_empty() {
            return;
        }
        match self.comm.finish_sum() {
            Ok(sums) => self.unsummed.drain(..).zip(sums.chunks(2)).for_each(|(register, sum)| {
                self.registers[register as usize] = Complex64::new(sum[0], sum[1]);
            }),
            Err(error) => self.fail(error),
        }
    }

    /// Makes room for at least this many registers.
    pub fn grow_to(&mut self, count: usize) {
        self.registers.resize(count.max(self.registers.len()), Complex64::ZERO);
    }

    pub fn registers(&mut self, count: usize) -> Registers {
        let first = self.registers.len();
        self.grow_to(first + count);
        Registers::new(first, count)
    }

    pub fn assign(&mut self, register: Number, value: &Formula) {
        assert!(register.register != 0 && register.factor == 1.0, "not a writable register");
        if let Some(registers) = self.summed() {
            self.registers[register.register as usize] = value.evaluate(registers);
        }
    }

    pub fn read(&mut self, number: Number) -> Result<Complex64> {
        self.finish_sums();
        self.take_failure()?;
        Ok(number.value(&self.registers))
    }

    pub fn require(&mut self, value: &Formula, requirement: Requirement, otherwise: Breakdown) {
        if let Some(value) = self.summed().map(|registers| value.evaluate(registers)) {
            self.monitor.require(value, requirement, otherwise);
        }
    }

    pub fn fail(&mut self, error: Error) {
        self.comm.abandon(&error);
        self.unsummed.clear();
        self.failure.get_or_insert(error);
        self.monitor.raise(Stop::Failed);
    }

    /// The failure since the last call, if there was one.
    pub fn take_failure(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn watch(&mut self, limits: Limits) {
        self.monitor = Monitor::new(limits);
        self.unpolled_norms.clear();
        self.finish_sums();
    }

    pub fn poll(&mut self, norms: &mut Vec<f64>) -> Result<Option<Stop>> {
        self.finish_sums();
        self.take_failure()?;
        norms.append(&mut self.unpolled_norms);
        Ok(self.stop())
    }
}

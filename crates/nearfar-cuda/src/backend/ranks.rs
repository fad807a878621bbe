//! A GPU as one of several ranks, whose scalars are then on the host.
//!
//! The device's registers only carry a pass's coefficients in and its dot products out, and its stop
//! flag stays down.

use nearfar_core::Complex64;
use nearfar_core::backend::{Op, Scalars};

use super::queue::Queue;

impl Queue {
    /// Runs `work` on the host's scalars, or returns `None` if they are on the device.
    pub fn on_host<R>(&mut self, work: impl FnOnce(&mut Scalars, &mut Self) -> R) -> Option<R> {
        let mut scalars = self.host_scalars.take()?;
        scalars.grow_to(self.reserve(0));
        let result = work(&mut scalars, self);
        self.note(scalars.take_failure());
        if let Some(stop) = scalars.stop() {
            self.raise(stop);
        }
        self.host_scalars = Some(scalars);
        Some(result)
    }

    /// Lets `write` queue the pass of `groups`, with whatever its scalars need before and after.
    pub fn with_scalars<V>(&mut self, groups: &[&[Op<'_, V>]], write: &mut dyn FnMut(&mut Self)) {
        let ops = || groups.iter().copied().flatten();
        let on_host = self.on_host(|scalars, queue| {
            let Some(registers) = scalars.begin_pass(groups) else { return };
            for input in ops().flat_map(Op::inputs).filter(|input| input.register != 0) {
                queue.evaluate(&registers[input.register as usize].into(), Some(input.register));
            }
            let is_reached = |op: &&Op<'_, V>| {
                !matches!(op, Op::OnlyIf(condition) if condition.value(registers) == Complex64::ZERO)
            };
            let dots = ops().take_while(is_reached).flat_map(Op::outputs);
            let dots = Vec::from_iter(dots.map(|dot| dot.register));
            write(queue);
            match queue.read_registers(&dots) {
                Ok(shares) => {
                    scalars.end_pass(groups, dots.into_iter().zip(shares.into_iter().map(Into::into)));
                }
                Err(error) => scalars.fail(error),
            }
        });
        if on_host.is_none() {
            write(self);
        }
    }
}

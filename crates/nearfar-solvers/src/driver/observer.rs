//! The host's part in each step: the callback, and giving up on a slow method.

use std::ops::ControlFlow;

use super::Reason;

/// Hears of every step of one method, and may interrupt it.
pub struct Observer<'a> {
    callback: &'a mut dyn FnMut(usize, f64) -> ControlFlow<()>,
    patience: usize,
    /// The residual at the last halving, and the steps since.
    milestone: f64,
    waited: usize,
}

impl<'a> Observer<'a> {
    /// `callback(iteration, residual)` can cancel the solve. With a `patience`, so many steps that
    /// do not halve the residual count as stagnation.
    pub fn new(
        callback: &'a mut dyn FnMut(usize, f64) -> ControlFlow<()>,
        patience: Option<usize>,
    ) -> Self {
        let patience = patience.unwrap_or(usize::MAX);
        Self { callback, patience, milestone: f64::INFINITY, waited: 0 }
    }

    /// Forgets the method's own residuals, after the true one has turned out to be larger.
    pub(super) fn start_over(&mut self) {
        (self.milestone, self.waited) = (f64::INFINITY, 0);
    }

    /// The reason to interrupt after this step, if there is one.
    pub(super) fn observe(&mut self, iteration: usize, residual: f64) -> Option<Reason> {
        self.waited += 1;
        if residual < self.milestone / 2.0 {
            (self.milestone, self.waited) = (residual, 0);
        }
        if (self.callback)(iteration, residual).is_break() {
            return Some(Reason::Cancelled);
        }
        (self.waited >= self.patience).then_some(Reason::Stagnation)
    }
}

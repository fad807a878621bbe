//! A solver's walk down its chain of attempts, and the account that it gives of it.

use std::ops::ControlFlow;

use nearfar_core::{Error, Result, Scalar};
use nearfar_solvers::{Observer, Progress, Reason};

use crate::auto::{Attempt, Chain};
use crate::engine::{self, Engine, SetUp};

/// An engine, and its place in the chain. An attempt that has taken over stays for later solves.
pub(crate) struct Pursuit<T: Scalar> {
    pub(crate) engine: Box<dyn Engine<T>>,
    chain: Chain,
    current: usize,
    pub(crate) explanation: String,
}

impl<T: Scalar> Pursuit<T> {
    pub(crate) fn new(set_up: &SetUp<'_, T>) -> Result<Self> {
        let SetUp { settings, problem, .. } = set_up;
        let has_custom = problem.custom_preconditioner.is_some();
        let chain = Chain::choose(settings, problem.survey(), has_custom);
        let (engine, explanation) = (engine::new(set_up)?, chain.grounds.clone());
        let mut pursuit = Self { engine, chain, current: 0, explanation };
        pursuit.set_up_from(0, set_up)?;
        Ok(pursuit)
    }

    /// The attempt that was last set up.
    pub(crate) fn attempt(&self) -> Attempt {
        self.chain.attempts[self.current]
    }

    /// Sets up the first attempt from `index` on that suits the problem.
    fn set_up_from(&mut self, mut index: usize, set_up: &SetUp<'_, T>) -> Result<()> {
        loop {
            let attempt = self.chain.attempts[index];
            if index > 0 {
                self.explanation += &format!(" Moved on to {attempt}.");
            }
            match self.engine.set_up(attempt, set_up) {
                Ok(remark) => {
                    self.explanation.extend(remark.iter().flat_map(|remark| [" ", remark]));
                    self.current = index;
                    return Ok(());
                }
                Err(error) => {
                    self.explanation += &format!(" That could not be set up: {error}.");
                    index += 1;
                    if !is_unsuitable(&error) || index == self.chain.attempts.len() {
                        return Err(error);
                    }
                }
            }
        }
    }

    /// Iterates, moving down the chain while attempts stall.
    pub(crate) fn iterate(
        &mut self,
        set_up: &SetUp<'_, T>,
        progress: &mut Progress,
        callback: &mut dyn FnMut(usize, f64) -> ControlFlow<()>,
    ) -> Result<Option<Reason>> {
        loop {
            let patience = self.chain.patience(self.current, set_up.problem.dimension());
            let failure = self.engine.iterate(progress, Observer::new(callback, patience))?;
            let Some(reason) = failure.filter(|&reason| is_stall(reason) && patience.is_some())
            else {
                return Ok(failure);
            };
            self.explanation +=
                &format!(" At step {} it ended in {reason}.", progress.iterations());
            match self.set_up_from(self.current + 1, set_up) {
                Err(error) if is_unsuitable(&error) => return Ok(failure),
                other => other?,
            }
        }
    }
}

/// Whether another attempt might be set up where this one could not.
fn is_unsuitable(error: &Error) -> bool {
    matches!(
        error,
        Error::ZeroDiagonal { .. }
            | Error::ZeroPivot { .. }
            | Error::NotSymmetric(_)
            | Error::TooLarge(_)
    )
}

/// Whether the method is at fault, and not a limit of the user's.
fn is_stall(reason: Reason) -> bool {
    !matches!(reason, Reason::MaxIterations | Reason::Cancelled)
}

//! A solver's walk down its chain of attempts, and the account that it gives of it.

use std::ops::ControlFlow;

use nearfar_core::backend::Breakdown;
use nearfar_core::{Error, Result, Scalar, memory};
use nearfar_direct::{Analysis, Factorisation};
use nearfar_solvers::{Observer, Progress, Reason};

use crate::attempt::Attempt;
use crate::auto::{self, Chain};
use crate::engine::{self, Engine, SetUp};
use crate::request::IterateCallback;

/// After this many updates a solver starts afresh, which also frees its backend's old scalars.
const MAX_UPDATES: usize = 500;
/// One that has moved down its chain does so after this many, since the first attempt may work again.
const MAX_UPDATES_AFTER_MOVING: usize = 8;
/// Aggregates from older values are made anew when a solve is this many times slower than it was.
const STALE_SLOWDOWN: f64 = 4.0;
const MIN_STALE_PATIENCE: usize = 6;

/// An engine, and its place in the chain. An attempt that has taken over stays for later solves.
pub(crate) struct Pursuit<T: Scalar> {
    pub(crate) engine: Box<dyn Engine<T>>,
    chain: Chain,
    current: usize,
    /// Whether the last solve gave up on an attempt.
    pub(crate) has_moved_on: bool,
    /// The explanation up to the current attempt, and what its set-up had to say.
    story: String,
    remark: Option<String>,
    /// They depend only on the pattern, so they outlive updates.
    analyses: Vec<Analysis>,
    updates: usize,
    /// Whether the preconditioner was shaped by older values.
    is_stale: bool,
    /// The steps that it took to halve the residual when it was fresh.
    fresh_pace: f64,
    /// The factorisations that have failed on these values. If LU has, the matrix is singular.
    failed: Vec<Factorisation>,
}

impl<T: Scalar> Pursuit<T> {
    pub(crate) fn new(from: &SetUp<'_, T>) -> Result<Self> {
        let (engine, chain) = (engine::new(from)?, chain_for(from));
        let mut pursuit = Self {
            engine,
            story: chain.grounds.clone(),
            chain,
            current: 0,
            has_moved_on: false,
            remark: None,
            analyses: Vec::new(),
            updates: 0,
            is_stale: false,
            fresh_pace: 0.0,
            failed: Vec::new(),
        };
        pursuit.set_up_from(0, from)?;
        Ok(pursuit)
    }

    /// Takes the problem's new values, and reuses what it can. `None` asks for a new pursuit.
    pub(crate) fn updated(mut self, from: &SetUp<'_, T>) -> Option<Self> {
        let max_updates = if self.current == 0 { MAX_UPDATES } else { MAX_UPDATES_AFTER_MOVING };
        if self.updates >= max_updates || chain_for(from).attempts != self.chain.attempts {
            return None;
        }
        if self.current > 0 {
            self.story = format!("Kept {}, which took over for earlier values.", self.attempt());
        }
        self.failed.clear();
        from.settings.comm.together(|| self.engine.take_new_values(from)).ok()?;
        self.set_up(self.attempt(), from).ok()?;
        (self.updates, self.is_stale) =
            (self.updates + 1, self.attempt().preconditioner.is_multigrid());
        Some(self)
    }

    /// The attempt that was last set up.
    pub(crate) fn attempt(&self) -> Attempt {
        self.chain.attempts[self.current]
    }

    /// What was chosen and why, in sentences.
    pub(crate) fn explanation(&self) -> String {
        self.remark
            .as_ref()
            .map_or_else(|| self.story.clone(), |remark| format!("{} {remark}", self.story))
    }

    fn tell(&mut self, sentence: &str) {
        (self.story, self.remark) = (format!("{} {sentence}", self.explanation()), None);
    }

    /// An attempt that one rank cannot set up is passed over by all.
    fn set_up(&mut self, attempt: Attempt, from: &SetUp<'_, T>) -> Result<()> {
        let (comm, kind) = (&from.settings.comm, attempt.preconditioner.factorisation());
        let analyse = |kind| comm.together(|| self.affordable(kind, attempt.max_operations, from));
        let analysis = kind.map(analyse).transpose()?;
        let from = SetUp { analysis: analysis.as_ref(), ..*from };
        let outcome = comm.together(|| self.engine.set_up(attempt, &from));
        // Some ranks may have got as far as a preconditioner, and others not.
        if outcome.is_err() && !comm.is_solo() {
            self.engine.forget_preconditioner();
        }
        self.remark = outcome?;
        Ok(())
    }

    /// The analysis of a factorisation, unless that costs too much. Asking first leaves the engine
    /// with the preconditioner that it has.
    fn affordable(
        &mut self,
        kind: Factorisation,
        max_operations: f64,
        from: &SetUp<'_, T>,
    ) -> Result<Analysis> {
        let comm = &from.settings.comm;
        if from.settings.is_resident() {
            return Err(engine::host_only("the method direct", from));
        }
        let check = |analysis: &Analysis| match analysis.operations {
            // `auto` leaves half of the free memory to others.
            count if count <= max_operations => {
                let margin = if max_operations.is_finite() { 2.0 } else { 1.0 };
                memory::check_available("a direct factorisation", margin * analysis.bytes::<T>())
            }
            count => Err(Error::TooLarge(format!("it would take {count:.0e} operations or more"))),
        };
        // LU costs more than Cholesky, so where that was refused it needs no analysis.
        for analysis in &self.analyses {
            comm.together(|| check(analysis))?;
            if analysis.kind() == kind {
                return Ok(analysis.clone());
            }
        }
        let analysis = engine::with_whole(from, |a| Analysis::new(a, kind))?;
        self.analyses.push(analysis.clone());
        check(&analysis).map(|()| analysis)
    }

    /// Sets up the first attempt from `index` on that suits the problem.
    fn set_up_from(&mut self, mut index: usize, from: &SetUp<'_, T>) -> Result<()> {
        loop {
            let attempt = self.chain.attempts[index];
            let factorisation = attempt.preconditioner.factorisation();
            if factorisation.is_some_and(|kind| self.failed.contains(&kind))
                && index + 1 < self.chain.attempts.len()
            {
                index += 1;
                continue;
            }
            if index > 0 {
                self.tell(&format!("Moved on to {attempt}."));
            }
            let Err(error) = self.set_up(attempt, from) else {
                self.current = index;
                return Ok(());
            };
            self.failed.extend(factorisation.filter(|_| matches!(error, Error::Singular(_))));
            self.tell(&format!("That was passed over: {error}."));
            index += 1;
            if !is_unsuitable(&error) || index == self.chain.attempts.len() {
                return Err(error);
            }
        }
    }

    /// Iterates, moving down the chain while attempts stall.
    pub(crate) fn iterate(
        &mut self,
        from: &SetUp<'_, T>,
        progress: &mut Progress,
        callback: &mut dyn FnMut(usize, f64) -> ControlFlow<()>,
        mut show: Option<&mut IterateCallback<'_, T>>,
    ) -> Result<Option<Reason>> {
        loop {
            let stale_patience =
                MIN_STALE_PATIENCE.max((STALE_SLOWDOWN * self.fresh_pace) as usize);
            // On a singular matrix, even the last attempt must end.
            let is_singular = self.failed.contains(&Factorisation::Lu);
            let patience = match self.attempt().patience {
                _ if self.is_stale => Some(stale_patience),
                None if is_singular => Some(auto::patience(from.problem.survey())),
                own => own,
            };
            let (steps, residual) = (progress.iterations(), progress.residual);
            let failure = self.engine.iterate(
                progress,
                Observer::new(callback, patience),
                show.as_deref_mut(),
            )?;
            if failure.is_none() && !self.is_stale && progress.residual < residual {
                self.fresh_pace = (progress.iterations() - steps) as f64
                    / (residual / progress.residual).log2().max(1.0);
            }
            let Some(reason) =
                failure.filter(|&reason| !reason.is_a_limit() && reason != Reason::Rounding)
            else {
                return Ok(failure);
            };
            let step = progress.iterations();
            if std::mem::take(&mut self.is_stale) {
                self.engine.forget_preconditioner();
                self.set_up(self.attempt(), from)?;
                let renewed = format!(
                    "At step {step} the old aggregates proved slow, so new ones were made."
                );
                self.remark = Some(format!("{renewed} {}", self.remark.take().unwrap_or_default()));
                continue;
            }
            if self.current + 1 == self.chain.attempts.len() {
                return Ok(Some(if is_singular {
                    Reason::Breakdown(Breakdown::Singular)
                } else {
                    reason
                }));
            }
            self.failed.extend(self.attempt().preconditioner.factorisation());
            self.tell(&match reason {
                Reason::Stagnation => format!("At step {step} it had become too slow."),
                _ => format!("At step {step} it ended in {reason}."),
            });
            self.has_moved_on = true;
            match self.set_up_from(self.current + 1, from) {
                Err(error) if is_unsuitable(&error) => return Ok(failure),
                other => other?,
            }
        }
    }
}

fn chain_for<T: Scalar>(SetUp { settings, problem, .. }: &SetUp<'_, T>) -> Chain {
    Chain::choose(settings, problem.survey(), problem.custom_preconditioner.is_some())
}

/// Whether another attempt might be set up where this one could not.
fn is_unsuitable(error: &Error) -> bool {
    matches!(
        error,
        Error::ZeroDiagonal { .. }
            | Error::ZeroPivot { .. }
            | Error::Singular(_)
            | Error::NotSymmetric(_)
            | Error::TooLarge(_)
    )
}

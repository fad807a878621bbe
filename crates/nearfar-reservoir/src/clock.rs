//! The lengths of the steps.
//!
//! After each change of a well they start short, and double whenever the time since the change has
//! doubled and the error allows. So they are even in log time, and one matrix serves several.

use std::f64::consts::LOG10_2;

use crate::case::TimeSpec;

/// The first step after a change is made of this many, since the very first is not accurate.
const OPENING_STEPS: usize = 4;
/// A step with this many times the allowed error is taken again, and one with the second shortens
/// the next.
const REJECTED: f64 = 2.0;
const STRAINED: f64 = 1.25;
/// The error can shorten a step to this share of its period, or else to the period's first.
const LEAST_SHARE: f64 = 1e-4;
/// The moment when a well meets its limit is found to this share of a step.
const LOCATED: f64 = 1.0 / 16.0;

pub struct Clock<'a> {
    spec: &'a TimeSpec,
    max_step: f64,
    /// The steps of one length.
    per_doubling: f64,
    /// The time is the sum of these two, of which the second is small after a change.
    changed_at: f64,
    elapsed: f64,
    step: f64,
    least_step: f64,
    opening_left: usize,
    /// The length at which a step that crosses a limit is short enough.
    locating: Option<f64>,
}

/// A step to try.
#[derive(Clone, Copy)]
pub struct Step {
    pub start: f64,
    pub length: f64,
    /// Where it ends, if that is a stop.
    pub stop: Option<f64>,
}

impl<'a> Clock<'a> {
    /// Steps are no longer than `max_step`, unless the case says otherwise.
    pub fn new(spec: &'a TimeSpec, max_step: f64) -> Self {
        Self {
            spec,
            max_step: spec.max_step.unwrap_or(max_step),
            per_doubling: (spec.steps_per_decade as f64 * LOG10_2).round(),
            changed_at: 0.0,
            elapsed: 0.0,
            step: 0.0,
            least_step: 0.0,
            opening_left: 0,
            locating: None,
        }
    }

    /// Starts a period of length `span` at the time `now`, with a step of at most `first`.
    pub fn restart(&mut self, now: f64, span: f64, first: f64) {
        (self.changed_at, self.elapsed, self.locating) = (now, 0.0, None);
        if let Some(step) = self.spec.fixed_step {
            return (self.step, self.least_step) = (step, step);
        }
        // With whole doublings, the steps end on the period's end.
        let longest = first.min(self.max_step) / OPENING_STEPS as f64;
        let doublings = (span / (self.per_doubling * longest)).log2().ceil().max(0.0);
        self.step = span / (self.per_doubling * doublings.exp2());
        self.least_step = self.step.min(LEAST_SHARE * span);
        self.opening_left = OPENING_STEPS;
    }

    /// The next step on the way to `stop`.
    pub fn propose(&self, stop: f64) -> Step {
        let (start, left) = (self.changed_at + self.elapsed, stop - self.changed_at - self.elapsed);
        match left / self.step {
            ..=1.000_001 => Step { start, length: left, stop: Some(stop) },
            ..2.0 => Step { start, length: left / 2.0, stop: None },
            _ => Step { start, length: self.step, stop: None },
        }
    }

    /// The share of a step's change that may be curvature. That is the share for the longest step
    /// that a drawdown in log time would take, and a little more.
    pub fn tolerance(&self) -> f64 {
        0.4 / self.per_doubling
    }

    /// Whether to try a shorter step in place of this one, which had `error` times the allowed.
    pub fn rejects(&mut self, step: Step, error: f64, crosses_limit: bool) -> bool {
        let is_too_long = error > REJECTED
            || crosses_limit && step.length > *self.locating.get_or_insert(LOCATED * step.length);
        let rejects = is_too_long && self.may_shorten(step);
        if rejects {
            self.step = step.length / 2.0;
        } else if crosses_limit {
            self.locating = None;
        }
        rejects
    }

    fn may_shorten(&self, step: Step) -> bool {
        self.opening_left == 0 && step.length >= 2.0 * self.least_step
    }

    /// Moves on, and returns the time unless the step was only a part of the first.
    pub fn accept(&mut self, step: Step, error: f64) -> Option<f64> {
        self.elapsed = step.stop.map_or(self.elapsed + step.length, |stop| stop - self.changed_at);
        let error = error * self.step / step.length;
        let has_room = 2.0 * self.step * self.per_doubling <= self.elapsed * 1.000_001;
        if error > STRAINED && self.may_shorten(step) {
            self.step /= 2.0;
        } else if error <= 0.5
            && has_room
            && self.opening_left == 0
            && self.spec.fixed_step.is_none()
        {
            self.step = (2.0 * self.step).min(self.max_step);
        }
        self.opening_left = self.opening_left.saturating_sub(1);
        step.stop.or((self.opening_left == 0).then_some(self.changed_at + self.elapsed))
    }
}

//! The loop around every method, which keeps the promise that success means a small true residual.
//!
//! x stays in the user's units and is always the best iterate so far. A *run* of the method solves
//! for a correction to it, from the true residual scaled by a power of two. After each run the
//! driver recomputes the residual, keeps the correction if it helps, and decides whether to go on.

mod observer;
mod progress;

use std::ops::ControlFlow;

use nearfar_core::backend::{Limits, Number, ONE, Stop, set};
use nearfar_core::{Backend, Error, Operator, Result, Scalar};
pub use observer::Observer;
pub use progress::{Goal, Progress, Reason};

use crate::System;
use crate::methods::{Method, Run};
use crate::scaling::{Norm, power_of_two, shifted};
use crate::system::vectors;

/// A run has diverged when its residual has grown by this factor.
const CEILING: f64 = 1e12;
/// How many restarts in a row may gain nothing.
const MAX_FRUITLESS_RESTARTS: usize = 3;
/// A run that ends early is fruitful if it leaves at most this share of the residual.
const FRUITFUL_RUN: f64 = 0.9;
/// The same for a full cycle of a restarted method, where slow progress is normal.
const FRUITFUL_CYCLE: f64 = 0.9999;
/// Room for this many steps is reserved in the history, so that steps do not allocate.
const RESERVED_STEPS: usize = 1 << 17;

/// The vectors and the state of a solve, reused from one right-hand side to the next.
pub struct Driver<B: Backend> {
    b: B::Vector,
    x: B::Vector,
    /// The correction during a run, and then the candidate for x.
    trial: B::Vector,
    /// Between runs, (b − A x) / 2^`r_norm.exponent`.
    r: B::Vector,
    b_norm: Norm,
    r_norm: Norm,
    /// The relative residual that counts as success.
    tolerance: f64,
    max_iterations: usize,
    register: Number,
    polled: Vec<f64>,
}

/// Is shown iterates, in the user's units. An error from it ends the solve.
pub type Viewer<'a, B> = dyn FnMut(&<B as Backend>::Vector) -> Result<()> + 'a;

/// A viewer, and a vector in which to form what it sees.
struct Showing<'a, 'b, B: Backend> {
    viewer: &'a mut Viewer<'b, B>,
    spare: B::Vector,
}

/// How a run ended.
struct Ending {
    stop: Option<Stop>,
    interruption: Option<Reason>,
}

impl<B: Backend> Driver<B> {
    /// Allocates the vectors.
    pub fn new(backend: &B) -> Result<Self> {
        let [b, x, trial, r] = vectors(backend)?;
        Ok(Self {
            b,
            x,
            trial,
            r,
            b_norm: Norm::default(),
            r_norm: Norm::default(),
            tolerance: 0.0,
            max_iterations: 0,
            register: backend.registers(1).at(0),
            polled: Vec::with_capacity(backend.steps_per_poll()),
        })
    }

    /// The best iterate.
    pub fn solution(&self) -> &B::Vector {
        &self.x
    }

    /// Begins the solve of A x = b from `x0`, or from 0.
    pub fn begin(
        &mut self,
        backend: &B,
        a: &dyn Operator<B>,
        b: &[B::Scalar],
        x0: Option<&[B::Scalar]>,
        goal: Goal,
    ) -> Result<Progress> {
        Error::check_length("b", backend.dimension(), b.len())?;
        x0.map_or(Ok(()), |x0| Error::check_length("x0", backend.dimension(), x0.len()))?;
        self.begin_from(backend, a, b, x0, goal, |values, into| backend.upload(values, into))
    }

    /// [`begin`](Self::begin), for a b and an `x0` that `load` copies into vectors of the backend.
    pub fn begin_from<S>(
        &mut self,
        backend: &B,
        a: &dyn Operator<B>,
        b: S,
        x0: Option<S>,
        goal: Goal,
        load: impl Fn(S, &B::Vector),
    ) -> Result<Progress> {
        backend.watch(Limits::NONE);
        load(b, &self.b);
        backend.pass(&[set(&self.x, &[])]);
        self.b_norm = Norm::normalise(backend, &self.b, &self.r, self.register)?;
        self.r_norm = self.b_norm;
        let Norm { scaled, exponent } = self.b_norm;
        if !scaled.is_finite() {
            return Err(Error::NotFinite { entry: "‖b‖".into(), value: scaled.to_string() });
        }
        self.tolerance = goal.rtol.max(shifted(goal.atol, -exponent) / scaled);
        self.max_iterations = goal.max_iterations;

        let mut residual = if scaled == 0.0 { 0.0 } else { 1.0 };
        if let Some(x0) = x0.filter(|_| scaled > 0.0) {
            load(x0, &self.trial);
            // A guess whose residual overflows is of no use, and the solve starts from 0.
            let mut guessed = f64::INFINITY;
            self.judge_trial(backend, a, &mut guessed)?;
            residual = if guessed.is_finite() { guessed } else { residual };
        }
        let mut history = Vec::with_capacity(goal.max_iterations.min(RESERVED_STEPS) + 1);
        history.push(residual);
        Ok(Progress { residual, history })
    }

    /// z = M r, on the vectors of the driver. Call it only between solves.
    pub fn precondition(
        &self,
        backend: &B,
        m: &dyn Operator<B>,
        r: &[B::Scalar],
        z: &mut [B::Scalar],
    ) -> Result<()> {
        backend.watch(Limits::NONE);
        backend.upload(r, &self.b);
        // M may work in single precision, whose range the user's r need not fit.
        let Norm { exponent, .. } = Norm::normalise(backend, &self.b, &self.r, self.register)?;
        let trial = &self.trial;
        m.apply_then(backend, &self.r, trial, &[set(trial, &[power_of_two(exponent) * trial])]);
        backend.download(trial, z)
    }

    /// Improves x until it meets the goal, or returns the reason why this method cannot. Another
    /// method may then carry on with the same `progress`.
    pub fn iterate(
        &mut self,
        system: &System<'_, B>,
        method: &mut dyn Method<B>,
        progress: &mut Progress,
        observer: Observer<'_>,
    ) -> Result<Option<Reason>> {
        self.iterate_showing(system, method, progress, observer, None)
    }

    /// [`iterate`](Self::iterate), with a `viewer` for the iterate after each step. For a method
    /// that forms none on the way, that is after each run.
    pub fn iterate_showing(
        &mut self,
        system: &System<'_, B>,
        method: &mut dyn Method<B>,
        progress: &mut Progress,
        mut observer: Observer<'_>,
        viewer: Option<&mut Viewer<'_, B>>,
    ) -> Result<Option<Reason>> {
        let with_spare = |viewer| system.backend.vector().map(|spare| Showing { viewer, spare });
        let mut showing = viewer.map(with_spare).transpose()?;
        method.reset(system.backend);
        let (mut aim, mut fruitless, mut verdict) = (self.tolerance, 0, None);
        while progress.residual > self.tolerance {
            let steps_left = self.max_iterations.saturating_sub(progress.iterations());
            if steps_left == 0 && verdict != Some(Reason::Cancelled) {
                return Ok(Some(Reason::MaxIterations));
            }
            if verdict.is_some() {
                return Ok(verdict);
            }
            let before = progress.residual;
            let limits = Limits {
                target: self.r_norm.scaled * (aim / before).max(method.least_residual()),
                ceiling: self.r_norm.scaled * CEILING,
                steps: steps_left.min(method.longest_run()),
            };
            let ending =
                self.improve(system, method, limits, progress, &mut observer, showing.as_mut())?;

            let (reason, fruitful, next_run_differs) = match ending.stop {
                Some(Stop::Converged) => {
                    // If the solve goes on, the true residual lags behind the method's own.
                    observer.start_over();
                    aim = (aim / 2.0).max(self.tolerance / 64.0);
                    // A large gap points to an unstable preconditioner instead.
                    let is_rounding = method.least_residual() <= B::Scalar::EPSILON
                        && progress.residual < B::Scalar::EPSILON.cbrt();
                    (
                        if is_rounding { Reason::Rounding } else { Reason::Stagnation },
                        FRUITFUL_RUN,
                        true,
                    )
                }
                Some(Stop::Breakdown(cause)) => {
                    (Reason::Breakdown(cause), FRUITFUL_RUN, method.recover())
                }
                Some(Stop::Diverged) => (Reason::Divergence, FRUITFUL_RUN, method.recover()),
                _ => (Reason::Stagnation, FRUITFUL_CYCLE, false),
            };
            fruitless = if progress.residual <= fruitful * before { 0 } else { fruitless + 1 };
            let would_repeat = progress.residual == before && !next_run_differs;
            let hopeless = would_repeat || fruitless > MAX_FRUITLESS_RESTARTS;
            verdict = ending.interruption.or(hopeless.then_some(reason));
        }
        Ok(None)
    }

    /// Takes one run, and moves x to its best iterate if that is an improvement.
    fn improve(
        &mut self,
        system: &System<'_, B>,
        method: &mut dyn Method<B>,
        limits: Limits,
        progress: &mut Progress,
        observer: &mut Observer<'_>,
        showing: Option<&mut Showing<'_, '_, B>>,
    ) -> Result<Ending> {
        let Progress { residual, history } = progress;
        let (first, to_relative) = (history.len(), *residual / self.r_norm.scaled);
        let mut interruption = None;
        let (steps, stop) = self.run(system, method, limits, showing, &mut |norm| {
            let relative = if norm.is_nan() { f64::INFINITY } else { norm * to_relative };
            history.push(relative);
            interruption = interruption.or_else(|| observer.observe(history.len() - 1, relative));
            if interruption.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let ending = Ending { stop, interruption };

        // Copying each good iterate would slow every solve. A run repeats bit for bit, so the rare
        // one that ends past its best step is replayed to there instead.
        let own = &mut history[first..];
        let best = (0..steps).rev().min_by(|&i, &j| own[i].total_cmp(&own[j]));
        let worth_replay = |&best: &usize| best + 1 < steps && own[best] < *residual;
        let mut last = steps.checked_sub(1);
        if let Some(best) = best.filter(worth_replay)
            && interruption != Some(Reason::Cancelled)
        {
            self.r_norm = self.true_residual(system.backend, system.a, &self.x)?;
            let limits = Limits { steps: best + 1, ..limits };
            self.run(system, method, limits, None, &mut |_| ControlFlow::Continue(()))?;
            last = Some(best);
        }
        let reached = self.judge_trial(system.backend, system.a, residual)?;
        if let Some(last) = last {
            own[last] = reached;
        }
        Ok(ending)
    }

    /// Runs the method from r until the flag goes up or `each_step` breaks, and leaves the iterate
    /// in `trial`. Returns the number of steps and the flag.
    fn run(
        &mut self,
        system: &System<'_, B>,
        method: &mut dyn Method<B>,
        limits: Limits,
        mut showing: Option<&mut Showing<'_, '_, B>>,
        each_step: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> Result<(usize, Option<Stop>)> {
        let (backend, trial) = (system.backend, &self.trial);
        let run = Run { system, x: trial, r: &self.r };
        backend.watch(limits);
        backend.pass(&[set(trial, &[])]);
        method.start(&run);
        // Back to the user's units, in two halves because the whole factor may be out of range.
        let exponent = self.r_norm.exponent + system.scaling.a;
        let [half, rest] = [exponent / 2, exponent - exponent / 2].map(power_of_two);
        let add_to_x = |correction: &B::Vector| {
            let (halved, whole) = ([half * correction], [ONE * &self.x, rest * correction]);
            backend.pass(&[set(correction, &halved), set(correction, &whole)]);
        };
        let steps_per_poll = if showing.is_some() { 1 } else { backend.steps_per_poll() };
        let (mut steps, mut shown, mut stop, mut interrupted) = (0, 0, None, false);
        while stop.is_none() && !interrupted {
            for index in steps..limits.steps.min(steps + steps_per_poll) {
                method.step(&run, index)?;
            }
            self.polled.clear();
            stop = backend.poll(&mut self.polled)?;
            steps += self.polled.len();
            self.polled.iter().for_each(|&norm| interrupted |= each_step(norm).is_break());
            if let (Some(Showing { viewer, spare }), None) = (&mut showing, stop)
                && method.peek(&run, spare)
            {
                add_to_x(spare);
                viewer(spare)?;
                shown = steps;
            }
        }
        backend.watch(Limits::NONE);
        method.finish(&run, steps);
        add_to_x(trial);
        if let Some(Showing { viewer, .. }) = showing.filter(|_| shown < steps) {
            viewer(trial)?;
        }
        Ok((steps, stop))
    }

    /// Makes `trial` the new x if its residual is below `best`, and returns that residual. Either
    /// way, r is then the residual of x.
    fn judge_trial(&mut self, backend: &B, a: &dyn Operator<B>, best: &mut f64) -> Result<f64> {
        self.r_norm = self.true_residual(backend, a, &self.trial)?;
        // An empty column of A hides its entry of x from the residual.
        let finite = backend.largest_part(&self.trial)?.is_finite();
        let reached = if finite { self.r_norm.relative_to(self.b_norm) } else { f64::INFINITY };
        if reached < *best {
            *best = reached;
            std::mem::swap(&mut self.x, &mut self.trial);
        } else {
            self.r_norm = self.true_residual(backend, a, &self.x)?;
        }
        Ok(reached)
    }

    /// Leaves b − A x in r, scaled, and returns its norm.
    fn true_residual(&self, backend: &B, a: &dyn Operator<B>, x: &B::Vector) -> Result<Norm> {
        let r = &self.r;
        if !backend.is_known_stopped() {
            a.apply_then(backend, x, r, &[set(r, &[ONE * &self.b, -ONE * r])]);
        }
        Norm::normalise(backend, r, r, self.register)
    }
}

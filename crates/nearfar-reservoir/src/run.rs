//! A run from start to end.
//!
//! A step is Alexander's two-stage method: second order, L-stable, and two implicit solves with one
//! matrix. It needs nothing from earlier steps, so a change of a well restarts it cleanly.

use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::ControlFlow;
use std::time::Instant;

use nearfar::dist::check_alike;
use nearfar::io::{self, Cause, ReadOptions};
use nearfar_core::memory;

use crate::case::{Case, Control};
use crate::clock::{Clock, Step};
use crate::equations::{Equations, Linear, Problem, Solved, State, check_export_path};
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::output::Recorder;
use crate::parallel::tabulate;
use crate::rock::Rock;
use crate::wells::control::Target;
use crate::{Balance, Options, Progress, Results};

const GAMMA: f64 = 1.0 - FRAC_1_SQRT_2;
/// Curvature below this share of the change since the last restart is no error.
const NEGLIGIBLE: f64 = 1e-5;
/// Times that differ by less than this share are one, and no step is shorter.
const RESOLUTION: f64 = 1e-12;
/// A schedule with more changes than this is a production history and no well test, so the first
/// moments after its changes are not followed.
const MOST_TESTED_CHANGES: usize = 12;
/// The vectors of pressures that a step makes, outside the solver.
const STEP_VECTORS: f64 = 8.0;

/// Runs a case.
pub fn simulate(case: &Case, options: &Options) -> Result<Results> {
    // Other ranks hear only the text of an error that is this rank's own.
    let mut own = None;
    let agreed = options.comm.together(|| match simulate_on_rank(case, options) {
        Err(Error::Input(error)) => Err(error),
        Err(error @ (Error::File(_) | Error::Cancelled)) => {
            Err(nearfar::Error::Invalid(own.insert(error).to_string()))
        }
        same_on_all => Ok(same_on_all),
    });
    agreed.map_err(|error| own.unwrap_or(error.into()))?
}

fn simulate_on_rank(case: &Case, options: &Options) -> Result<Results> {
    let (started, threads) = (Instant::now(), options.threads());
    check_alike(&options.comm, &[("the case", case.digest)])?;
    options.device.check_offload(options.offload)?;
    options.device.open_all()?;
    let report = |time, steps| {
        let progress = Progress { time, end: case.time.end, steps };
        options.progress.map_or(ControlFlow::Continue(()), |report| report(progress))
    };
    let reading = ReadOptions { threads, progress: Some(&|_, _| report(0.0, 0)) };
    let grid = Grid::new(case, &reading).map_err(|error| match error {
        Error::File(io::FileError { cause: Cause::Cancelled, .. }) => Error::Cancelled,
        other => other,
    })?;
    check_alike(&options.comm, &[("the mesh", grid.cells.len()), ("the mesh", grid.points.len())])?;
    let rock = Rock::new(case, &grid, threads)?;
    let (equations, state) = Equations::new(case, &grid, &rock, options)?;
    let recorder = Recorder::new(case, grid, rock, options)?;
    if let Some(path) = options.export_system.as_ref().filter(|_| options.comm.rank() == 0) {
        check_export_path(path)?;
    }

    let varies = case.boundaries.iter().any(|boundary| boundary.value.uses("t"));
    let clock = Clock::new(&case.time, if varies { case.time.end / 100.0 } else { f64::INFINITY });
    let (initial, restarted) = (state.clone(), state.pressures.clone());
    let mut run = Run {
        case,
        options,
        equations,
        linear: Linear::new(&case.solver, options),
        recorder,
        clock,
        initial,
        restarted,
        state,
        controls: Vec::new(),
        targets: Vec::new(),
        volumes: Volumes::default(),
        report: &report,
    };
    let outcome = run.all_periods();
    // A run that fails still draws what it has.
    let finished = run.recorder.finish(&run.equations, &run.state);
    let mut results = outcome.and(finished)?;
    options.export_system.as_deref().map(|path| run.equations.export(path)).transpose()?;
    results.statistics = run.equations.statistics(&run.linear)?;
    results.statistics.seconds = started.elapsed().as_secs_f64();
    Ok(results)
}

struct Run<'a> {
    case: &'a Case,
    options: &'a Options<'a>,
    equations: Equations<'a>,
    linear: Linear<'a>,
    recorder: Recorder<'a>,
    clock: Clock<'a>,
    initial: State,
    /// The pressures at the last restart.
    restarted: Vec<f64>,
    state: State,
    controls: Vec<Control>,
    targets: Vec<Target>,
    volumes: Volumes,
    report: &'a dyn Fn(f64, usize) -> ControlFlow<()>,
}

/// Totals since time 0, in the reservoir.
#[derive(Default)]
struct Volumes {
    produced: f64,
    inflow: f64,
    /// All that wells and boundaries moved, without signs.
    gross: f64,
}

/// A step that has been taken, and may yet be rejected.
struct Trial {
    stages: [Solved; 2],
    /// Over the allowed error.
    error: f64,
}

impl Run<'_> {
    fn all_periods(&mut self) -> Result<()> {
        let Case { wells, time: spec, .. } = self.case;
        let controls_after =
            |time| Vec::from_iter(wells.iter().map(|well| well.control_after(time)));
        let ends = wells.iter().flat_map(|well| &well.schedule).map(|&(end, _)| end);
        let all = ends.chain(spec.report_times.iter().copied()).chain([spec.end]);
        let mut stops = Vec::from_iter(all.filter(|&stop| 0.0 < stop && stop <= spec.end));
        stops.sort_by(|a, b| b.total_cmp(a));
        stops.dedup_by(|earlier, later| *later - *earlier <= RESOLUTION * *later);
        stops.reverse();
        let starts = Vec::from_iter([0.0].into_iter().chain(stops.iter().copied()));
        let is_change = |pair: &&[f64]| controls_after(pair[0]) != controls_after(pair[1]);
        let changes = Vec::from_iter(starts.windows(2).filter(is_change).map(|pair| pair[1]));

        for (&start, &stop) in starts.iter().zip(&stops) {
            let controls = controls_after(start);
            if start == 0.0 || controls != self.controls {
                let next = changes.get(changes.partition_point(|&change| change <= start));
                let span = next.unwrap_or(&spec.end) - start;
                let is_tested = start == 0.0 || changes.len() <= MOST_TESTED_CHANGES;
                let first = spec.first_step.unwrap_or(match is_tested {
                    true => self.time_scale(&controls).min(span / 1000.0),
                    false => span / 32.0,
                });
                let first = first.max(10.0 * RESOLUTION * start).max(0.01 * RESOLUTION * span);
                self.clock.restart(start, span, first.min(stop - start));
                self.restarted.clone_from(&self.state.pressures);
                self.change_controls(controls);
            }
            while !self.step_towards(stop)? {}
        }
        Ok(())
    }

    /// The shortest time scale of the wells that these controls change.
    fn time_scale(&self, controls: &[Control]) -> f64 {
        let is_changed =
            |index: usize| *self.controls.get(index).unwrap_or(&Control::SHUT) != controls[index];
        let changed = (0..controls.len()).filter(|&index| is_changed(index));
        let scales = changed.map(|index| self.equations.wells[index].time_scale);
        scales.filter(|&scale| scale > 0.0).fold(f64::INFINITY, f64::min)
    }

    fn change_controls(&mut self, controls: Vec<Control>) {
        let target = |(index, &control): (usize, &Control)| match self.controls.get(index) {
            Some(&old) if old == control => self.targets[index],
            _ => control.target(),
        };
        self.targets = controls.iter().enumerate().map(target).collect();
        self.controls = controls;
    }

    /// Takes one step, and returns whether it ended on `stop`.
    fn step_towards(&mut self, stop: f64) -> Result<bool> {
        // Wells that push each other back and forth across their limits are left as they are.
        let mut switches_left = 4 * self.targets.len();
        let (step, trial) = loop {
            let step = self.clock.propose(stop);
            let trial = self.try_step(step);
            // The first solve checks the solver's options, and a refusal must not cost earlier results.
            if !self.recorder.has_started() && !matches!(trial, Err(Error::Input(_))) {
                self.recorder.start(&self.equations, &self.initial)?;
            }
            let trial = trial?;
            let revise = |(index, (control, &target)): (usize, (&Control, &Target))| {
                let [pressure, rate] = self.well_values(&trial.stages[1], index);
                control.revised(target, pressure, rate)
            };
            let revised =
                Vec::from_iter(self.controls.iter().zip(&self.targets).enumerate().map(revise));
            let crosses_limit = revised != self.targets && switches_left > 0;
            if self.clock.rejects(step, trial.error, crosses_limit) {
                continue;
            } else if !crosses_limit {
                break (step, trial);
            }
            (self.targets, switches_left) = (revised, switches_left - 1);
        };

        let [first, second] = trial.stages;
        let volume =
            |first: f64, second: f64| step.length * ((1.0 - GAMMA) * first + GAMMA * second);
        self.volumes.inflow += volume(first.inflow[0], second.inflow[0]);
        self.volumes.gross += volume(first.inflow[1], second.inflow[1]);
        for produced in first.produced.iter().zip(&second.produced).map(|(&a, &b)| volume(a, b)) {
            self.volumes.produced += produced;
            self.volumes.gross += produced.abs();
        }
        let wells =
            Vec::from_iter((0..self.targets.len()).map(|index| self.well_values(&second, index)));
        self.state = second.state;
        if let Some(time) = self.clock.accept(step, trial.error) {
            let balance = self.balance()?;
            self.recorder.record(time, &wells, balance, &self.equations, &self.state)?;
        }
        Ok(step.stop.is_some())
    }

    /// A well's pressure and rate, in the case's units.
    fn well_values(&self, solved: &Solved, index: usize) -> [f64; 2] {
        let Equations { layout, reference, rate_unit, .. } = &self.equations;
        match self.targets[index] {
            Target::Rate(rate) => {
                [reference + solved.state.pressures[layout.well_unknown(index)], rate]
            }
            Target::Pressure(pressure) => [pressure, solved.sandface[index] / rate_unit],
        }
    }

    fn balance(&self) -> Result<Balance> {
        let Volumes { produced, inflow, gross } = self.volumes;
        let [stored, gross_stored] = self.equations.stored(&self.initial, &self.state)?;
        let error = (stored + produced - inflow) / gross.max(gross_stored).max(f64::MIN_POSITIVE);
        let [produced, inflow, stored] =
            [produced, inflow, stored].map(|v| v / self.case.surface_volume());
        Ok(Balance { produced, inflow, stored, error })
    }

    fn try_step(&mut self, step: Step) -> Result<Trial> {
        let (report, steps, threads) = (self.report, self.recorder.steps(), self.options.threads());
        let check = || report(step.start, steps);
        if self.options.comm.any(check().is_break())? {
            return Err(Error::Cancelled);
        }
        let bytes = STEP_VECTORS * size_of_val(&self.state.pressures[..]) as f64;
        memory::check_available("a step", bytes)?;
        let (old, targets, length) = (&self.state, &self.targets[..], GAMMA * step.length);
        let problem = Problem {
            time: step.start + length,
            step: length,
            history: old,
            targets,
            check: &check,
        };
        let first = self.equations.solve(&mut self.linear, &problem, &old.pressures)?;

        let (before, middle) = (&old.pressures, &first.state.pressures);
        let ahead = |old: f64, new: f64| old + (1.0 - GAMMA) / GAMMA * (new - old);
        let rungs = old.rungs.iter().zip(&first.state.rungs);
        let history = State {
            pressures: tabulate(before.len(), threads, |at| ahead(before[at], middle[at])),
            rungs: rungs.map(|(old, new)| [0, 1].map(|i| ahead(old[i], new[i]))).collect(),
        };
        let time = step.stop.unwrap_or(step.start + step.length);
        let second = self.equations.solve(
            &mut self.linear,
            &Problem { time, history: &history, ..problem },
            middle,
        )?;

        // How far the step ends from the line through its first stage, beside how far it went.
        let (mut curvature, mut change, mut noise) = (0f64, 0f64, f64::MIN_POSITIVE);
        for (at, &after) in second.state.pressures.iter().enumerate() {
            curvature =
                curvature.max((after - before[at] - (middle[at] - before[at]) / GAMMA).abs());
            change = change.max((after - before[at]).abs());
            noise = noise
                .max(NEGLIGIBLE * (after - self.restarted[at]).abs() + RESOLUTION * after.abs());
        }
        let error = curvature / (self.clock.tolerance() * change + noise);
        Ok(Trial { stages: [first, second], error })
    }
}

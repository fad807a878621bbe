//! Timing the candidates for a matrix, where the planner only predicts.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use nearfar_core::memory::Aligned;
use nearfar_core::simd::{LANES, Pack, Simd};
use nearfar_core::threads::{Pinning, Schedule, ranges};
use nearfar_core::{Error, Isa, Result, Scalar, Threads, random, with_simd};

use crate::{CsrRef, Format, Matrix, Plan, PlanOptions, Symmetry};

/// The array whose reading measures bandwidth: well beyond the caches that a thread can use.
const BANDWIDTH_BYTES_PER_THREAD: usize = 256 << 20;
const MAX_BANDWIDTH_BYTES: usize = 2 << 30;

/// What [`tune`] may use.
#[derive(Clone, Copy, Debug)]
pub struct TuneOptions {
    /// The most threads.
    pub threads: Threads,
    /// About how long each candidate runs.
    pub time_each: Duration,
}

impl Default for TuneOptions {
    fn default() -> Self {
        Self { threads: Threads::default(), time_each: Duration::from_millis(100) }
    }
}

/// One candidate, timed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// Its layout, threads, schedule and instruction set.
    pub plan: Plan,
    /// Where its threads ran.
    pub pinning: Pinning,
    /// The time to plan and lay out the matrix.
    pub plan_seconds: f64,
    /// The time of one product, in the fastest batch.
    pub seconds: f64,
    /// 10⁹ operations a second, at 2 for each real entry and 8 for each complex one.
    pub gflops: f64,
    /// [`Plan::bytes_per_product`] a second, over the measured bandwidth. A matrix that stays in
    /// cache can exceed 1.
    pub bandwidth_share: f64,
}

impl Trial {
    /// The options that give this trial's layout. [`Pinning::apply`] gives its pinning.
    pub fn options(&self) -> PlanOptions {
        PlanOptions {
            format: self.plan.format,
            threads: self.plan.threads,
            schedule: Some(self.plan.threads.schedule()),
            isa: self.plan.isa,
            half_storage: Some(self.plan.symmetry != Symmetry::General),
            reorder: Some(self.plan.is_reordered),
            ..PlanOptions::default()
        }
    }
}

/// The outcome of [`tune`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Bytes a second that all threads together read from memory.
    pub bandwidth: f64,
    /// The planner's own choice, then each other layout, then the fastest layout with one setting
    /// changed at a time.
    pub trials: Vec<Trial>,
    /// The formats that this matrix cannot take, and why.
    pub refused: Vec<(Format, String)>,
}

impl Report {
    /// The fastest trial.
    pub fn fastest(&self) -> &Trial {
        let trials = self.trials.iter();
        trials.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("the planner's choice ran")
    }
}

/// Times every format on `a`, and then the fastest with other thread counts, schedules, pinnings
/// and instruction sets. `progress` sees each trial, and can end the run early.
pub fn tune<T: Scalar>(
    a: CsrRef<'_, T>,
    options: &TuneOptions,
    mut progress: impl FnMut(&Trial) -> ControlFlow<()>,
) -> Result<Report> {
    let bandwidth = measure_bandwidth(options.threads)?;
    let mut bench = Bench {
        x: (0..a.cols()).map(|index| T::from_real(random::uniform(0, index))).collect(),
        y: vec![T::zero(); a.rows()],
        time_each: options.time_each,
        report: Report { bandwidth, trials: Vec::new(), refused: Vec::new() },
    };
    let mut fastest: Option<(Matrix<T>, Trial)> = None;
    for candidate in layouts(a, options.threads) {
        let start = Instant::now();
        let matrix = match Matrix::with_options(a, &candidate) {
            Ok(matrix) => matrix,
            Err(error) if candidate.format == Format::Auto => return Err(error),
            Err(error) => {
                bench.report.refused.push((candidate.format, error.to_string()));
                bench.report.refused.dedup();
                continue;
            }
        };
        let plan_seconds = start.elapsed().as_secs_f64();
        let trial = bench.time(&matrix, Pinning::Free, plan_seconds)?;
        if progress(&trial).is_break() {
            return Ok(bench.report);
        }
        if fastest.as_ref().is_none_or(|(_, best)| trial.seconds < best.seconds) {
            fastest = Some((matrix, trial));
        }
    }
    let Some((mut matrix, best)) = fastest else { return Ok(bench.report) };
    for (threads, isa, pinning) in settings(&best.plan) {
        matrix.run_on(threads, isa);
        if progress(&bench.time(&matrix, pinning, best.plan_seconds)?).is_break() {
            break;
        }
    }
    Ok(bench.report)
}

/// The planner's choice, every format, and the variants that this matrix allows.
fn layouts<T: Scalar>(a: CsrRef<'_, T>, threads: Threads) -> Vec<PlanOptions> {
    let auto = PlanOptions { threads, ..PlanOptions::default() };
    let whole = |&format| PlanOptions { format, half_storage: Some(false), ..auto };
    let mut layouts: Vec<_> = Format::ALL.iter().map(whole).collect();
    layouts[0] = auto;
    let half_storage =
        Some(matches!(a.symmetry(threads), Symmetry::Symmetric | Symmetry::Hermitian));
    if half_storage == Some(true) {
        let formats = [Format::Sell, Format::BlockSell, Format::Dia];
        layouts.extend(formats.map(|format| PlanOptions { format, half_storage, ..auto }));
    }
    if a.rows() == a.cols() {
        layouts.push(PlanOptions { format: Format::Sell, reorder: Some(true), ..auto });
    }
    layouts
}

/// The plan's settings with one changed at a time.
fn settings(plan: &Plan) -> Vec<(Threads, Isa, Pinning)> {
    let (threads, isa, free) = (plan.threads, plan.isa, Pinning::Free);
    let counts = (0..).map(|power| 1 << power).take_while(|&count| count < threads.count());
    let mut settings: Vec<_> = counts.map(|count| (threads.at_most(count), isa, free)).collect();
    if threads.count() > 1 {
        let others = Schedule::ALL.iter().filter(|&&schedule| schedule != threads.schedule());
        settings.extend(others.map(|&schedule| (threads.with_schedule(schedule), isa, free)));
        if Pinning::IS_SUPPORTED {
            settings.extend([Pinning::Compact, Pinning::Scattered].map(|pin| (threads, isa, pin)));
        }
    }
    settings.extend(Isa::available().filter(|&other| other != isa).map(|isa| (threads, isa, free)));
    settings
}

struct Bench<T> {
    x: Vec<T>,
    y: Vec<T>,
    time_each: Duration,
    report: Report,
}

impl<T: Scalar> Bench<T> {
    fn time(&mut self, matrix: &Matrix<T>, pinning: Pinning, plan_seconds: f64) -> Result<Trial> {
        let plan = matrix.plan().clone();
        let _pinned = pinning.apply(plan.threads);
        let seconds = seconds_per_call(self.time_each, || matrix.multiply(&self.x, &mut self.y))?;
        let operations = matrix.nnz() * if T::IS_COMPLEX { 8 } else { 2 };
        let gflops = operations as f64 / seconds / 1e9;
        let bandwidth_share = plan.bytes_per_product as f64 / seconds / self.report.bandwidth;
        let trial = Trial { plan, pinning, plan_seconds, seconds, gflops, bandwidth_share };
        self.report.trials.push(trial.clone());
        Ok(trial)
    }
}

/// The mean time of a call in the fastest of at least five batches, which together take `budget`.
pub fn seconds_per_call(budget: Duration, mut call: impl FnMut() -> Result<()>) -> Result<f64> {
    seconds_per_call_in_batches(budget, |calls| (0..calls).try_for_each(|_| call()))
}

/// The same for queued work, where `batch` makes a number of calls and then waits for them.
pub fn seconds_per_call_in_batches(
    budget: Duration,
    mut batch: impl FnMut(u32) -> Result<()>,
) -> Result<f64> {
    let (start, mut calls, mut fastest, mut batches) = (Instant::now(), 2, f64::INFINITY, 0);
    while batches < 5 || start.elapsed() < budget {
        let batch_start = Instant::now();
        batch(calls)?;
        let elapsed = batch_start.elapsed();
        if elapsed < (budget / 50).max(Duration::from_micros(50)) {
            calls *= 2;
            continue;
        }
        (fastest, batches) = (fastest.min(elapsed.as_secs_f64() / f64::from(calls)), batches + 1);
    }
    Ok(fastest)
}

/// Bytes a second that `threads` read from memory.
pub fn measure_bandwidth(threads: Threads) -> Result<f64, Error> {
    const TASK: usize = 1 << 16;
    let bytes = (threads.count() * BANDWIDTH_BYTES_PER_THREAD).min(MAX_BANDWIDTH_BYTES);
    nearfar_core::memory::check_available("measuring bandwidth", bytes as f64)?;
    let mut values = Aligned::<f64>::zeroed(bytes / size_of::<f64>())?;
    threads.for_chunks(&mut values, TASK, |_, chunk| chunk.fill(1.0));
    let (tasks, isa) = (Vec::from_iter(ranges(values.len(), TASK)), Isa::best());
    let read = || {
        threads.run(tasks.len(), |task| {
            black_box(with_simd!(isa, simd => sum(simd, &values[tasks[task].clone()])));
        });
        Ok(())
    };
    Ok(bytes as f64 / seconds_per_call(Duration::from_millis(50), read)?)
}

/// Reads four streams at once, which keeps more requests in flight than one does.
#[inline(always)]
fn sum<S: Simd>(simd: S, values: &[f64]) -> f64 {
    let packs = values.as_chunks::<LANES>().0;
    let quarter = packs.len() / 4;
    let mut sums = [<f64 as Scalar>::Pack::<S>::splat(simd, 0.0); 4];
    for index in 0..quarter {
        for (stream, sum) in sums.iter_mut().enumerate() {
            *sum = sum.plus(Pack::load(simd, &packs[stream * quarter + index]));
        }
    }
    sums[0].plus(sums[1]).plus(sums[2].plus(sums[3])).total()
}

//! `nearfar solve`.

mod describe;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;
use describe::{describe_work, means, verdict};
use nearfar::io::Dense;
use nearfar::{
    Csr, Method, Partition, PreconditionerKind, Reason, Scalar, Solution, SolveError, SolveOptions,
    Solver, SolverBuilder, Step,
};
use serde_json::json;

use crate::arguments::{Compute, OneOf, Storage, VectorPlacement};
use crate::input::{MatrixArgument, MatrixInput, VectorsInput, filled};
use crate::output;
use crate::plots::{self, Titles};
use crate::progress::Bar;
use crate::ranks::{self, Partitioning};
use crate::report::Report;
use crate::scalar::Job;
use crate::units::{count, preview};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    #[command(flatten)]
    matrix: MatrixArgument,

    /// One or more right-hand sides, as columns [default: those in A's file, else A·1]
    #[arg(value_name = "b")]
    b: Option<PathBuf>,

    /// Write x; the extension gives the type
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Draw the residual at each step
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,

    /// The method; one that is named is never swapped for another
    #[arg(long, default_value = "auto", value_parser = OneOf(Method::ALL))]
    method: Method,

    /// The preconditioner
    #[arg(long, value_name = "KIND", default_value = "auto")]
    #[arg(value_parser = OneOf(PreconditionerKind::ALL))]
    preconditioner: PreconditionerKind,

    /// Jacobi's steps, or a polynomial preconditioner's degree [default: 1 for Jacobi, else 3]
    #[arg(long, value_name = "K")]
    degree: Option<usize>,

    /// The steps in a cycle of GMRES [default: 30]
    #[arg(long, value_name = "M")]
    restart: Option<usize>,

    /// The unknowns in a node, for amg and block-jacobi [default: found from the pattern]
    #[arg(long, value_name = "K")]
    block_size: Option<usize>,

    /// Vectors that A nearly annihilates, as columns, for amg; such as rigid-body modes
    #[arg(long, value_name = "FILE")]
    near_nullspace: Option<PathBuf>,

    /// The size below which ilut drops an entry [default: 0.001]
    #[arg(long, value_name = "TOL", allow_hyphen_values = true)]
    drop_tolerance: Option<f64>,

    /// Success means ‖b − Ax‖ ≤ max(rtol·‖b‖, atol) [default: 1e-8, or 1e-5 in f32]
    #[arg(long, allow_hyphen_values = true)]
    rtol: Option<f64>,

    /// The absolute tolerance
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    atol: f64,

    /// The most steps for each right-hand side [default: 10 n, held between 1000 and 100000]
    #[arg(long, value_name = "N")]
    max_iterations: Option<usize>,

    /// The first guess, shaped like b [default: zeros]
    #[arg(long, value_name = "FILE")]
    x0: Option<PathBuf>,

    #[command(flatten)]
    storage: Storage,

    #[command(flatten)]
    placement: VectorPlacement,

    #[command(flatten)]
    partitioning: Partitioning,

    #[command(flatten)]
    compute: Compute,
}

impl Solve {
    pub fn run(&self) -> Result<Report> {
        output::check_vectors_path(self.output.as_deref(), &self.matrix)?;
        output::check_plot_path(self.plot.as_deref())?;
        self.placement.open()?;
        let (threads, started) = (self.compute.threads(), Instant::now());
        // The small files come first, so that a slip in their names shows at once.
        let b = VectorsInput::read_optional(self.b.as_ref(), threads)?;
        let x0 = VectorsInput::read_optional(self.x0.as_ref(), threads)?;
        let modes = VectorsInput::read_optional(self.near_nullspace.as_ref(), threads)?;
        let mut matrix = self.matrix.read(threads)?;
        let b = b.or(matrix.rhs.take());
        self.compute.precision.run(System { options: self, matrix, b, x0, modes, started })
    }

    fn builder<T: Scalar>(&self) -> SolverBuilder<T> {
        let mut builder = Solver::builder()
            .method(self.method)
            .preconditioner(self.preconditioner)
            .format(self.storage.format)
            .device(self.placement.device())
            .comm(ranks::comm())
            .offload(self.placement.offload)
            .threads(self.compute.threads());
        if let Some(degree) = self.degree {
            builder = builder.degree(degree);
        }
        if let Some(restart) = self.restart {
            builder = builder.restart(restart);
        }
        if let Some(size) = self.block_size {
            builder = builder.block_size(size);
        }
        if let Some(tolerance) = self.drop_tolerance {
            builder = builder.drop_tolerance(tolerance);
        }
        builder
    }

    fn rtol<T: Scalar>(&self) -> f64 {
        self.rtol.unwrap_or(SolveOptions::<T>::DEFAULT_RTOL)
    }

    /// The relative residual at which every right-hand side has succeeded. It is only for show:
    /// the solver makes its own test.
    fn target<T: Scalar>(&self, b: &Dense<T>) -> Result<f64> {
        let mut largest = 0.0;
        for column in 0..if self.atol == 0.0 { 0 } else { b.cols } {
            let own = b.column(column).iter().map(|v| v.modulus()).fold(0.0, f64::hypot);
            largest = ranks::comm().all_gather(own)?.into_iter().fold(0.0, f64::hypot).max(largest);
        }
        Ok(self.rtol::<T>().max(self.atol / largest))
    }

    /// The solution or the best iterate, and then why it is only that.
    fn solve<T: Scalar>(
        &self,
        a: &Csr<T>,
        partition: Partition,
        b: &Dense<T>,
        target: f64,
        x0: Option<&Dense<T>>,
        modes: Option<Dense<T>>,
    ) -> Result<(Solution<T>, Option<Failure>)> {
        let bar = Bar::new("solving");
        let mut options = SolveOptions::default()
            .rtol(self.rtol)
            .atol(self.atol)
            .max_iterations(self.max_iterations)
            .columns(b.cols);
        if let Some(x0) = x0 {
            ensure!(x0.cols == b.cols, "x0 has {} columns, but b has {}", x0.cols, b.cols);
            options = options.x0(&x0.values);
        }
        if !bar.is_hidden() {
            bar.show_detail("setting up".into());
            options = options.callback(follow(&bar, target, b.cols));
        }
        let builder = match modes {
            Some(modes) => self.builder().near_nullspace(modes.values, modes.cols),
            None => self.builder(),
        };
        match builder.partition(partition).solve(a, &b.values, options) {
            Ok(solution) => Ok((solution, None)),
            Err(SolveError::Input(error)) => Err(error.into()),
            Err(SolveError::NotConverged(failure)) => {
                let message = failure.to_string();
                Ok((failure.solution, Some(Failure { reason: failure.reason, message })))
            }
        }
    }
}

struct Failure {
    reason: Reason,
    message: String,
}

/// Fills the bar by the digits gained so far, since the number of steps is not known.
fn follow(bar: &Bar, target: f64, columns: usize) -> impl FnMut(Step) -> ControlFlow<()> {
    // A step of a small system takes less time than formatting its message.
    let mut due = Instant::now();
    move |Step { iteration, residual, column, .. }| {
        if Instant::now() >= due {
            due = Instant::now() + Duration::from_millis(50);
            let gained = (residual.ln() / target.clamp(f64::EPSILON, 0.5).ln()).clamp(0.0, 1.0);
            let which = if columns > 1 { format!("b {column}, ") } else { String::new() };
            let detail = format!("{which}step {}, residual {residual:.1e}", count(iteration));
            bar.show_fraction((column as f64 + gained) / columns as f64, detail);
        }
        ControlFlow::Continue(())
    }
}

struct System<'a> {
    options: &'a Solve,
    matrix: MatrixInput,
    b: Option<VectorsInput>,
    x0: Option<VectorsInput>,
    modes: Option<VectorsInput>,
    started: Instant,
}

impl Job for System<'_> {
    fn is_complex(&self) -> bool {
        self.matrix.is_complex() || self.b.iter().chain(&self.x0).any(VectorsInput::is_complex)
    }

    fn run<T: Scalar>(self) -> Result<Report> {
        let options = self.options;
        let (a, mut report) = self.matrix.into_scalar::<T>()?;
        let (rows, cols) = (ranks::comm().total(a.shape().0)?, a.shape().1);
        ensure!(rows == cols, "a solve needs a square matrix, but A is {rows} × {cols}");
        let (device, threads) = (options.placement.device(), options.compute.threads());
        let (a, partition) = options.partitioning.spread(a, options.block_size, device, threads)?;
        let rows = a.shape().0;
        let b = right_hand_sides(&mut report, &a, self.b, options.b.is_some())?;
        let x0 = self.x0.map(|x0| x0.with_length("x0", rows)).transpose()?;
        let modes =
            self.modes.map(|modes| modes.with_length("the near-null space", rows)).transpose()?;
        let target = options.target(&b)?;
        let read_seconds = self.started.elapsed().as_secs_f64();

        let (mut solution, failure) =
            options.solve(&a, partition, &b, target, x0.as_ref(), modes)?;
        drop(a);
        let x = Dense { values: std::mem::take(&mut solution.x), ..b };
        let x = ranks::gather(x, options.output.is_some())?;
        let reason = failure.as_ref().map(|failure| failure.reason);
        report.failure = failure.map(|failure| failure.message);
        let verdict = verdict(&solution, reason);
        report.line("method", means(&solution));
        report.prose("", &solution.explanation);
        report.line("result", &verdict);
        report.line(if reason.is_none() { "x" } else { "best x" }, preview(&x));
        report.keys(json!({
            "converged": reason.is_none(),
            "reason": reason.map(Reason::name),
            "rtol": options.rtol::<T>(),
            "atol": options.atol,
            "rows_per_rank": solution.rows_per_rank,
        }));
        report.ranks(&solution.rows_per_rank, "rows");
        options.placement.describe(&mut report)?;
        describe_work(&mut report, &solution, read_seconds);

        if let Some(path) = &options.output {
            report.write_vectors(path, &x)?;
            if let Some(message) = &mut report.failure {
                *message += &format!("; {} holds the best iterate, not a solution", path.display());
            }
        }
        if let Some(path) = &options.plot {
            let main = format!("{}: {}", options.matrix.short_name(), means(&solution));
            let titles = Titles { main, detail: verdict };
            report.write_plot(path, &plots::history(&solution.columns, target, titles)?)?;
        }
        Ok(report)
    }
}

/// The given vectors or else A·1, with a note of which it is.
fn right_hand_sides<T: Scalar>(
    report: &mut Report,
    a: &Csr<T>,
    given: Option<VectorsInput>,
    was_named: bool,
) -> Result<Dense<T>> {
    let size = a.shape().0;
    let (source, text, b) = match given {
        Some(b) if was_named => ("argument", b.name.clone(), b.with_length("b", size)?),
        Some(b) => ("matrix-file", "from the matrix's file".into(), b.with_length("b", size)?),
        None => {
            let mut b = filled(T::zero(), size, 1)?.values;
            b.iter_mut()
                .enumerate()
                .for_each(|(row, b)| *b = a.view().row(row).1.iter().copied().sum());
            let is_zero = !ranks::comm().any(b.iter().any(|b| !b.is_zero()))?;
            let outcome = if is_zero { "it is zero, so x = 0" } else { "x = 1 is a solution" };
            ("row-sums", format!("A·1, since none was given; {outcome}"), b.into())
        }
    };
    report.line("b", text);
    report.keys(json!({ "rhs": source }));
    Ok(b)
}

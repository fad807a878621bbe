//! The stop flag, and the rules that raise it.

use std::fmt;

use crate::Complex64;

/// When a run of steps must stop.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// A residual norm at or below this has converged.
    pub target: f64,
    /// A residual norm above this, or NaN, has diverged.
    pub ceiling: f64,
    /// The most steps.
    pub steps: usize,
}

impl Limits {
    /// Limits for work outside a run of steps.
    pub const NONE: Self = Self { target: 0.0, ceiling: f64::INFINITY, steps: usize::MAX };
}

/// Why the stop flag went up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The method's own residual reached the target.
    Converged,
    /// The method's own residual passed the ceiling.
    Diverged,
    /// The run has taken all its steps.
    OutOfSteps,
    /// The recurrence cannot go on.
    Breakdown(Breakdown),
    /// An operator or the device failed.
    Failed,
}

/// Why a recurrence cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breakdown {
    /// CG found curvature of both signs, or none.
    Indefinite,
    /// The shadow residual became orthogonal to the vectors that it tests.
    Shadow,
    /// BiCGSTAB's minimising step made no progress.
    Stabiliser,
    /// The Krylov space stopped growing before it held a solution.
    Singular,
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Indefinite => "the matrix or the preconditioner is not definite",
            Self::Shadow => "the residual is orthogonal to every shadow residual tried",
            Self::Stabiliser => "the stabilising step is zero, as for a skew-symmetric matrix",
            Self::Singular => "the matrix is singular to working precision, with b out of range",
        })
    }
}

/// What a recurrence needs of a scalar. NaN and infinity meet no requirement.
#[derive(Clone, Copy, Debug)]
pub enum Requirement {
    /// Not 0.
    Nonzero,
    /// A real part that is 0 or more.
    NotNegative,
}

/// The stop flag of a backend whose scalars are on the host, and the reference for other backends.
#[derive(Debug)]
pub struct Monitor {
    limits: Limits,
    steps: usize,
    stop: Option<Stop>,
}

impl Monitor {
    /// A lowered flag, and no steps yet.
    pub fn new(limits: Limits) -> Self {
        Self { limits, steps: 0, stop: None }
    }

    /// The flag.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Raises the flag, unless it is up already.
    pub fn raise(&mut self, stop: Stop) {
        self.stop.get_or_insert(stop);
    }

    /// Counts a step that left a residual of this norm, and raises the flag if a limit is reached.
    pub fn end_step(&mut self, norm: f64) {
        self.steps += 1;
        if norm <= self.limits.target {
            self.raise(Stop::Converged);
        } else if norm > self.limits.ceiling || norm.is_nan() {
            self.raise(Stop::Diverged);
        } else if self.steps >= self.limits.steps {
            self.raise(Stop::OutOfSteps);
        }
    }

    /// Raises the flag unless `value` meets the requirement.
    pub fn require(&mut self, value: Complex64, requirement: Requirement, otherwise: Breakdown) {
        let met = match requirement {
            Requirement::Nonzero => value != Complex64::ZERO,
            Requirement::NotNegative => value.re >= 0.0,
        };
        if !value.is_finite() {
            self.raise(Stop::Diverged);
        } else if !met {
            self.raise(Stop::Breakdown(otherwise));
        }
    }
}

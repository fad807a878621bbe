//! What a solve aims for, how far it has come, and why it may fall short.

use std::fmt;

use nearfar_core::backend::Breakdown;

/// When a solve is done. Success means ‖b − A x‖₂ ≤ max(`rtol` · ‖b‖₂, `atol`).
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// The tolerance relative to ‖b‖₂.
    pub rtol: f64,
    /// The absolute tolerance.
    pub atol: f64,
    /// The most steps, over all runs and all methods.
    pub max_iterations: usize,
}

/// The state of the solve for one right-hand side. Residuals are 2-norms relative to ‖b‖₂.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The true residual of the best iterate.
    pub residual: f64,
    /// The residual at the start and after each step: the true one where the driver has
    /// recomputed it, and otherwise the method's own.
    pub history: Vec<f64>,
}

impl Progress {
    /// The number of steps taken.
    pub fn iterations(&self) -> usize {
        self.history.len() - 1
    }
}

/// Why a solve ended short of its tolerance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It took all the steps that it was allowed.
    MaxIterations,
    /// The true residual stopped falling.
    Stagnation,
    /// Rounding hides any smaller residual, so no other method would do better.
    Rounding,
    /// The residual grew without bound.
    Divergence,
    /// The recurrence could not go on, and restarts gained nothing.
    Breakdown(Breakdown),
    /// The callback asked to stop.
    Cancelled,
}

impl Reason {
    /// Whether it is a limit that the user set.
    pub const fn is_a_limit(self) -> bool {
        matches!(self, Self::MaxIterations | Self::Cancelled)
    }

    /// The name that this reason has in every interface.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MaxIterations => "max-iterations",
            Self::Stagnation => "stagnation",
            Self::Rounding => "rounding",
            Self::Divergence => "divergence",
            Self::Breakdown(_) => "breakdown",
            Self::Cancelled => "cancelled",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MaxIterations => f.write_str("max_iterations was reached"),
            Self::Stagnation => f.write_str("stagnation (the residual stopped falling)"),
            Self::Rounding => f.write_str("rounding hides any smaller residual in this precision, so the tolerance must be looser"),
            Self::Divergence => f.write_str("divergence (the residual grew without bound)"),
            Self::Breakdown(cause) => write!(f, "breakdown ({cause})"),
            Self::Cancelled => f.write_str("the callback cancelled the solve"),
        }
    }
}

//! One way of solving: a method with a preconditioner, and when to give it up.

use std::fmt;

use nearfar_direct::Factorisation;

use crate::{Method, PreconditionerKind as Kind};

/// What an attempt preconditions with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preconditioning {
    /// Never `Auto`. Multigrid's levels are in the precision of A.
    BuiltIn(Kind),
    /// Multigrid with its levels in single precision.
    RoundedAmg,
    /// Jacobi, with the whole method in single precision.
    RoundedJacobi,
    /// Jacobi on the absolute values of the diagonal, which is definite, as MINRES needs.
    AbsoluteJacobi,
    /// A complete factorisation, for the method `direct`.
    Factors(Factorisation),
    /// The user's own.
    Custom,
}

impl Preconditioning {
    /// The name that a solution reports.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::BuiltIn(kind) => kind.name(),
            Self::RoundedAmg => Kind::Amg.name(),
            Self::AbsoluteJacobi | Self::RoundedJacobi => Kind::Jacobi.name(),
            Self::Factors(_) => Kind::None.name(),
            Self::Custom => "custom",
        }
    }

    pub(crate) fn factorisation(self) -> Option<Factorisation> {
        if let Self::Factors(kind) = self { Some(kind) } else { None }
    }

    pub(crate) fn is_multigrid(self) -> bool {
        matches!(self, Self::BuiltIn(Kind::Amg) | Self::RoundedAmg)
    }

    /// Whether it works only on vectors in the host's memory.
    pub(crate) fn needs_host(self) -> bool {
        match self {
            Self::BuiltIn(kind) => kind.needs_host(),
            Self::RoundedAmg | Self::AbsoluteJacobi => false,
            Self::RoundedJacobi | Self::Factors(_) | Self::Custom => true,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Attempt {
    /// Never `Auto`.
    pub(crate) method: Method,
    pub(crate) preconditioner: Preconditioning,
    /// Whether it is a guess that A and M are symmetric, to be probed first.
    pub(crate) guesses_symmetry: bool,
    /// How many steps it may take without halving the residual.
    pub(crate) patience: Option<usize>,
    /// The most arithmetic that a complete factorisation may take.
    pub(crate) max_operations: f64,
}

impl Attempt {
    pub(crate) fn new(method: Method, preconditioner: Preconditioning, patience: usize) -> Self {
        let (patience, max_operations) = (Some(patience), f64::INFINITY);
        Self { method, preconditioner, guesses_symmetry: false, patience, max_operations }
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preconditioner = match self.preconditioner {
            Preconditioning::Factors(Factorisation::Cholesky) => "a Cholesky factorisation",
            Preconditioning::Factors(Factorisation::Lu) => "an LU factorisation",
            Preconditioning::Custom => "your preconditioner",
            Preconditioning::BuiltIn(Kind::None) => "no preconditioner",
            other => other.name(),
        };
        write!(f, "{} with {preconditioner}", self.method)
    }
}

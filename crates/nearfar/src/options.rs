//! The options of a solver's set-up, under the names that they have in every interface.

use nearfar_core::{Error, Result, Scalar, named_options};
use nearfar_solvers::Survey;
use nearfar_sparse::{CsrRef, PlanOptions};

use crate::Device;

named_options! {
    /// An iterative method.
    pub enum Method as "method" {
        /// Chosen from the matrix, and changed if it stalls.
        Auto = "auto",
        /// Conjugate gradients, for symmetric (Hermitian) definite matrices.
        Cg = "cg",
        /// Conjugate gradients squared.
        Cgs = "cgs",
        /// Stabilised biconjugate gradients.
        Bicgstab = "bicgstab",
        /// Restarted GMRES.
        Gmres = "gmres",
        /// Transpose-free QMR.
        Tfqmr = "tfqmr",
        /// Richardson's iteration, for a spectrum in one half plane.
        Richardson = "richardson",
        /// The Chebyshev iteration, for a spectrum in one half plane.
        Chebyshev = "chebyshev",
    }
}

named_options! {
    /// A built-in preconditioner.
    pub enum PreconditionerKind as "preconditioner" {
        /// Chosen from the matrix, and changed if it stalls.
        Auto = "auto",
        /// The identity.
        None = "none",
        /// The inverse diagonal, or `degree` damped Jacobi steps.
        Jacobi = "jacobi",
        /// A Neumann polynomial in D⁻¹A.
        Neumann = "neumann",
        /// A least-squares polynomial in D⁻¹A.
        LeastSquares = "least-squares",
        /// The incomplete factorisation ILU(0).
        Ilu = "ilu",
    }
}

impl PreconditionerKind {
    /// Whether it works only on vectors in the host's memory.
    pub fn needs_host(self) -> bool {
        self == Self::Ilu
    }
}

const DEFAULT_POLYNOMIAL_DEGREE: usize = 3;
const MAX_DEGREE: usize = 1000;

/// What a [`SolverBuilder`](crate::SolverBuilder) was told.
#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) method: Method,
    pub(crate) preconditioner: PreconditionerKind,
    pub(crate) degree: Option<usize>,
    pub(crate) restart: usize,
    pub(crate) device: Device,
    pub(crate) offload: bool,
    pub(crate) plan: PlanOptions,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            method: Method::Auto,
            preconditioner: PreconditionerKind::Auto,
            degree: None,
            restart: 30,
            device: Device::Cpu,
            offload: false,
            plan: PlanOptions::default(),
        }
    }
}

impl Settings {
    pub(crate) fn check(&self) -> Result<()> {
        let fault = match self.degree {
            _ if self.restart == 0 => "restart must be at least 1".to_owned(),
            Some(degree) if !(1..=MAX_DEGREE).contains(&degree) => {
                format!("degree must be from 1 to {MAX_DEGREE}, not {degree}")
            }
            _ => return self.device.check_offload(self.offload),
        };
        Err(Error::Invalid(fault))
    }

    /// Whether the vectors stay on a GPU.
    pub(crate) fn is_resident(&self) -> bool {
        self.device != Device::Cpu && !self.offload
    }

    /// Surveys a matrix, and refuses it if what the user named cannot work on it.
    pub(crate) fn survey<T: Scalar>(&self, a: CsrRef<'_, T>) -> Result<Survey<T>> {
        use PreconditionerKind::{Jacobi, LeastSquares, Neumann};
        let survey = Survey::new(a, self.plan.threads)?;
        if self.method == Method::Cg {
            survey.require_hermitian(a, self.method.name())?;
        }
        match (survey.zero_diagonal, self.preconditioner) {
            (Some(row), Jacobi | Neumann | LeastSquares) => Err(Error::ZeroDiagonal { row }),
            _ => Ok(survey),
        }
    }

    /// The products with A in one application of a preconditioner of this kind.
    pub(crate) fn products_in(&self, kind: PreconditionerKind) -> usize {
        match kind {
            // The first of Jacobi's steps starts from 0.
            PreconditionerKind::Jacobi => self.degree.unwrap_or(1) - 1,
            PreconditionerKind::Neumann | PreconditionerKind::LeastSquares => {
                self.degree.unwrap_or(DEFAULT_POLYNOMIAL_DEGREE)
            }
            _ => 0,
        }
    }
}

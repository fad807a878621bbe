//! The options of a solver's set-up, under the names that they have in every interface.

use nearfar_core::{Comm, Error, Result, Scalar, named_options};
use nearfar_dist::Partition;
use nearfar_solvers::Survey;
use nearfar_solvers::amg::MAX_MODES;
use nearfar_sparse::{CsrRef, PlanOptions};

use crate::{Device, Sharing};

named_options! {
    /// A method of solution.
    pub enum Method as "method" {
        /// Chosen from the matrix, and changed if it stalls.
        Auto = "auto",
        /// Conjugate gradients, for symmetric (Hermitian) definite matrices.
        Cg = "cg",
        /// The same with one sum a step, which overlaps other work. It is for many ranks.
        PipelinedCg = "pipelined-cg",
        /// Conjugate gradients squared.
        Cgs = "cgs",
        /// Stabilised biconjugate gradients.
        Bicgstab = "bicgstab",
        /// Restarted GMRES.
        Gmres = "gmres",
        /// Flexible GMRES, whose preconditioner may change from step to step.
        Fgmres = "fgmres",
        /// Transpose-free QMR.
        Tfqmr = "tfqmr",
        /// The minimal residual method, for symmetric (Hermitian) matrices, definite or not.
        Minres = "minres",
        /// Richardson's iteration, for a spectrum in one half plane.
        Richardson = "richardson",
        /// The Chebyshev iteration, for a spectrum in one half plane.
        Chebyshev = "chebyshev",
        /// A sparse Cholesky or LU factorisation, with refinement. It takes no preconditioner.
        Direct = "direct",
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
        /// A Chebyshev polynomial in D⁻¹A.
        Chebyshev = "chebyshev",
        /// The inverse of small blocks on the diagonal.
        BlockJacobi = "block-jacobi",
        /// The incomplete factorisation ILU(0).
        Ilu = "ilu",
        /// The incomplete Cholesky factorisation IC(0), for symmetric (Hermitian) matrices.
        Ic = "ic",
        /// An incomplete factorisation that keeps the entries above `drop_tolerance`.
        Ilut = "ilut",
        /// Algebraic multigrid.
        Amg = "amg",
    }
}

impl Method {
    /// Whether it works only on symmetric (Hermitian) matrices.
    pub fn needs_symmetry(self) -> bool {
        matches!(self, Self::Cg | Self::PipelinedCg | Self::Minres)
    }
}

impl PreconditionerKind {
    /// Whether it works only on vectors in the host's memory.
    pub fn needs_host(self) -> bool {
        matches!(self, Self::Ilu | Self::Ic | Self::Ilut)
    }
}

const DEFAULT_POLYNOMIAL_DEGREE: usize = 3;
const MAX_DEGREE: usize = 1000;
const TOO_LARGE_BLOCK: usize = MAX_MODES + 1;

/// What a [`SolverBuilder`](crate::SolverBuilder) was told.
#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) method: Method,
    pub(crate) preconditioner: PreconditionerKind,
    pub(crate) degree: Option<usize>,
    pub(crate) restart: usize,
    pub(crate) block_size: Option<usize>,
    pub(crate) drop_tolerance: f64,
    /// Whether updates may follow, for which set-up keeps its symbolic work.
    pub(crate) is_reusable: bool,
    pub(crate) device: Device,
    pub(crate) offload: bool,
    pub(crate) plan: PlanOptions,
    pub(crate) comm: Comm,
    pub(crate) partition: Partition,
    /// Whether any rank has a GPU, and whether any keeps its vectors there. Ranks must all make the
    /// same attempts.
    pub(crate) has_any_gpu: bool,
    pub(crate) is_any_resident: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            method: Method::Auto,
            preconditioner: PreconditionerKind::Auto,
            degree: None,
            restart: 30,
            block_size: None,
            drop_tolerance: 1e-3,
            is_reusable: true,
            device: Device::Cpu,
            offload: false,
            plan: PlanOptions::default(),
            comm: Comm::solo(),
            partition: Partition::Given,
            has_any_gpu: false,
            is_any_resident: false,
        }
    }
}

impl Settings {
    pub(crate) fn check(&self) -> Result<()> {
        let fault = match self.degree {
            _ if self.restart == 0 => "restart must be at least 1".to_owned(),
            _ if !(0.0..=1.0).contains(&self.drop_tolerance) => {
                format!("drop_tolerance must be from 0 to 1, not {}", self.drop_tolerance)
            }
            _ if let Some(size @ (0 | TOO_LARGE_BLOCK..)) = self.block_size => {
                format!("block_size must be from 1 to {MAX_MODES}, not {size}")
            }
            Some(degree) if !(1..=MAX_DEGREE).contains(&degree) => {
                format!("degree must be from 1 to {MAX_DEGREE}, not {degree}")
            }
            _ => return self.device.check_offload(self.offload),
        };
        Err(Error::Invalid(fault))
    }

    pub(crate) fn sharing(&self) -> Sharing {
        let Self { device, offload, partition, plan, .. } = *self;
        Sharing { comm: self.comm.clone(), device, offload, partition, plan }
    }

    /// Whether this rank's vectors stay on a GPU.
    pub(crate) fn is_resident(&self) -> bool {
        self.device != Device::Cpu && !self.offload
    }

    /// Surveys a matrix, and refuses it if what the user named cannot work on it.
    pub(crate) fn survey<T: Scalar>(&self, a: CsrRef<'_, T>) -> Result<Survey<T>> {
        use PreconditionerKind::{Amg, BlockJacobi, Chebyshev, Ic, Jacobi, LeastSquares, Neumann};
        let survey = Survey::new(&self.comm, a, self.plan.threads)?;
        if self.method == Method::Direct {
            return Ok(survey);
        }
        if self.method.needs_symmetry() {
            survey.require_hermitian(
                &self.comm,
                a,
                self.method.name(),
                "the method auto, bicgstab or gmres",
            )?;
        }
        if self.preconditioner == Ic {
            survey.require_hermitian(&self.comm, a, Ic.name(), "the preconditioner ilu")?;
        }
        if let Some(size) = self.block_size.filter(|&size| !a.rows().is_multiple_of(size))
            && self.preconditioner != BlockJacobi
        {
            let mut message =
                format!("block_size is {size}, which does not divide the {} unknowns", a.rows());
            if !self.comm.is_solo() {
                message += &format!(" of rank {}", self.comm.rank());
            }
            return Err(Error::Invalid(message));
        }
        let zero_diagonal = if self.preconditioner == Amg {
            survey.zero_coupled_diagonal
        } else {
            survey.zero_diagonal
        };
        match (zero_diagonal, self.preconditioner) {
            (Some(row), Jacobi | Neumann | LeastSquares | Chebyshev | Amg) => {
                Err(Error::ZeroDiagonal { row })
            }
            _ => Ok(survey),
        }
    }

    /// The products with A in one application of a preconditioner of this kind.
    pub(crate) fn products_in(&self, kind: PreconditionerKind) -> usize {
        match kind {
            // The first of Jacobi's steps starts from 0.
            PreconditionerKind::Jacobi => self.degree.unwrap_or(1) - 1,
            PreconditionerKind::Neumann
            | PreconditionerKind::LeastSquares
            | PreconditionerKind::Chebyshev => self.degree.unwrap_or(DEFAULT_POLYNOMIAL_DEGREE),
            _ => 0,
        }
    }
}

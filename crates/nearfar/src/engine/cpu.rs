//! The host as a site, and the preconditioners that only the host has.

use std::sync::Arc;

use nearfar_core::{Backend, Cpu, Result, Scalar};
use nearfar_cuda::Offload;
use nearfar_direct::Direct;
use nearfar_solvers::methods::{self, Bicgstab, Cg, Rounded, RoundedSystem};
use nearfar_solvers::preconditioners::{Diagonal, Fill, Ilu};
use nearfar_solvers::{Joined, Stored, Survey};
use nearfar_sparse::{Matrix, Reordered};

use super::SetUp;
use super::gathered::Gathered;
use super::portable::{multigrid, single_level};
use super::site::{Built, SharedOperator, Site};
use crate::attempt::Preconditioning::{self, BuiltIn, Custom, Factors, RoundedAmg, RoundedJacobi};
use crate::problem::Source;
use crate::{Method, PreconditionerKind as Kind};

impl<T: Scalar> Site for Cpu<T> {
    fn operator(&self, from: &SetUp<'_, T>) -> Result<SharedOperator<Self>> {
        let problem = from.problem;
        let local: SharedOperator<Self> = match (&problem.on_gpu, &problem.source) {
            (Some(a), _) => Arc::new(Offload::new(a.clone(), problem.threads)?),
            (_, Source::Stored { matrix, .. }) if problem.ordering().is_some() => {
                Arc::new(Reordered(Arc::clone(matrix)))
            }
            (_, Source::Stored { matrix, .. }) => Arc::<_>::clone(matrix) as _,
            (_, Source::MatrixFree(operator)) => Arc::new(operator.clone()),
        };
        let Some(border) = &problem.border else { return Ok(local) };
        let crossing = border.crossing(problem.ordering(), &|value| value)?;
        Ok(Arc::new(Joined { local, crossing: crossing.on_host(&from.settings.plan)? }))
    }

    fn preconditioner(
        &self,
        a: &SharedOperator<Self>,
        choice: Preconditioning,
        from: &SetUp<'_, T>,
        previous: Built<Self>,
    ) -> Result<Built<Self>> {
        let problem = from.problem;
        match choice {
            Custom => Ok(problem.custom_preconditioner.clone().map_or(Built::IDENTITY, Built::new)),
            // The method has the diagonal, in its own precision.
            RoundedJacobi => Ok(Built::IDENTITY.with_remark(format!(
                "Its steps are in {}, refined in {}.",
                T::Single::NAME,
                T::NAME
            ))),
            Factors(_) => {
                let analysis = from.analysis.expect("a factorisation is analysed first");
                match self.comm().is_solo() {
                    true => problem
                        .with_entries(from.entries, |a| Direct::new(a, analysis))
                        .map(Built::new),
                    false => Gathered::new(self, analysis, from).map(Built::new),
                }
            }
            RoundedAmg => multigrid::<_, Cpu<T::Single>>(self, from, previous, |factor| {
                // Under offload, the host's copy was not planned for products.
                let planned = problem.matrix().filter(|_| problem.on_gpu.is_none());
                planned.map(|matrix| rounded(matrix, factor, from)).transpose()
            }),
            BuiltIn(Kind::Amg) => {
                multigrid::<_, Self>(self, from, previous, |_| Ok(Some(Box::new(Arc::clone(a)))))
            }
            BuiltIn(Kind::Ilu | Kind::Ic) => incomplete(Fill::None, from),
            BuiltIn(Kind::Ilut) => incomplete(Fill::Above(from.settings.drop_tolerance), from),
            _ => single_level(self, a, choice, from),
        }
    }

    fn rounded_method(
        &self,
        method: Method,
        from: &SetUp<'_, T>,
    ) -> Result<Box<dyn methods::Method<Self>>> {
        let (matrix, survey) =
            from.problem.matrix().zip(from.problem.survey()).expect("a stored matrix");
        let backend = Cpu::among(self.comm(), self.dimension(), self.threads(), self.isa());
        let factor = survey.centring_factor();
        let a = rounded(matrix, factor, from)?;
        let diagonal = || {
            let inverse = from.problem.reordered(&survey.inverse_diagonal)?;
            Diagonal::rounded(&backend, &inverse, factor, self.threads())
        };
        let m = (!survey.uniform_diagonal).then(diagonal).transpose()?;
        let method: Box<dyn methods::Method<Cpu<T::Single>>> = match method {
            Method::Cg => Box::new(Cg::new(&backend)?),
            _ => Box::new(Bicgstab::new(&backend)?),
        };
        Ok(Box::new(Rounded::new(RoundedSystem { backend, a, m, factor }, method)?))
    }
}

/// `factor` times A in single precision, from the `matrix` that is planned for this rank.
fn rounded<T: Scalar>(
    matrix: &Matrix<T>,
    factor: f64,
    from: &SetUp<'_, T>,
) -> Result<Stored<Cpu<T::Single>>> {
    let local = Reordered(Arc::new(matrix.to_single(factor)?));
    let Some(border) = &from.problem.border else { return Ok(Box::new(local)) };
    let crossing = border.crossing(matrix.ordering(), &|value| value.scaled(factor).convert())?;
    Ok(Box::new(Joined { local, crossing: crossing.on_host(&from.settings.plan)? }))
}

/// Among ranks, each factorises the part in its own columns.
fn incomplete<T: Scalar>(fill: Fill, from: &SetUp<'_, T>) -> Result<Built<Cpu<T>>> {
    let keep_definite = from.problem.survey().is_some_and(Survey::may_be_definite);
    let factorise = |a: nearfar_sparse::CsrRef<'_, T>| {
        Ilu::new(a, fill, keep_definite, from.settings.plan.threads)
    };
    let ilu = from.problem.with_entries(from.entries, factorise)?;
    let percent = 100.0 * ilu.shift();
    let remark =
        format!("The factorisation enlarged the diagonal by {percent:.1}% to stay definite.");
    Ok(Built::new(ilu).with_remark((percent > 0.0).then_some(remark)))
}

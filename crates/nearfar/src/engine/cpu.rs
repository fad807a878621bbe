//! The engine on the host, and the preconditioners that only the host has.

use std::sync::Arc;

use nearfar_core::{Cpu, Result, Scalar};
use nearfar_solvers::Survey;
use nearfar_solvers::preconditioners::Ilu;
use nearfar_sparse::Reordered;

use super::on_backend::{Built, OnBackend, SharedOperator, portable_preconditioner};
use super::{Engine, SetUp};
use crate::PreconditionerKind;
use crate::problem::Source;

pub(super) fn engine<T: Scalar>(from: &SetUp<'_, T>) -> Result<Box<dyn Engine<T>>> {
    let problem = from.problem;
    let a: SharedOperator<Cpu<T>> = match &problem.source {
        Source::Stored { matrix, .. } if problem.ordering().is_some() => {
            Arc::new(Reordered(Arc::clone(matrix)))
        }
        Source::Stored { matrix, .. } => Arc::<_>::clone(matrix) as _,
        Source::MatrixFree(operator) => Arc::new(operator.clone()),
    };
    engine_for(a, from)
}

/// The engine whose vectors are on the host, wherever `a` multiplies them.
pub(super) fn engine_for<T: Scalar>(
    a: SharedOperator<Cpu<T>>,
    from: &SetUp<'_, T>,
) -> Result<Box<dyn Engine<T>>> {
    let problem = from.problem;
    let isa = problem.matrix().map_or(from.settings.plan.isa, |matrix| matrix.plan().isa);
    let cpu = Cpu::new(problem.dimension(), problem.threads, isa);
    Ok(Box::new(OnBackend::new(cpu, a, preconditioner)?))
}

fn preconditioner<T: Scalar>(
    cpu: &Cpu<T>,
    a: &SharedOperator<Cpu<T>>,
    kind: Option<PreconditionerKind>,
    from: &SetUp<'_, T>,
) -> Result<Built<Cpu<T>>> {
    let problem = from.problem;
    match kind {
        None => Ok(problem.custom_preconditioner.clone().map_or(Built::IDENTITY, Built::new)),
        Some(PreconditionerKind::Ilu) => {
            let keep_definite = problem.survey().is_some_and(Survey::may_be_definite);
            let ilu = problem.with_entries(from.entries, |a| Ilu::new(a, keep_definite))?;
            let remark = (ilu.shift() > 0.0).then(|| {
                format!(
                    "ILU(0) enlarged the diagonal by {:.1}% to stay definite.",
                    100.0 * ilu.shift()
                )
            });
            Ok(Built { remark, ..Built::new(ilu) })
        }
        Some(kind) => portable_preconditioner(cpu, a, kind, from),
    }
}

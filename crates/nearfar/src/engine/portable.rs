//! The preconditioners that need only products and passes, and so run on every backend.

use std::sync::Arc;

use nearfar_core::{Backend, Error, Result, Scalar};
use nearfar_solvers::amg::{Amg, Input, LevelBackend};
use nearfar_solvers::preconditioners::{BlockJacobi, Diagonal, Family, Polynomial};
use nearfar_solvers::{MatrixBackend, Stored};

use super::site::{Built, SharedOperator};
use super::{SetUp, host_only};
use crate::PreconditionerKind as Kind;
use crate::attempt::Preconditioning::{self, AbsoluteJacobi, BuiltIn, Custom};

/// Block Jacobi's size where the matrix has no blocks of its own.
const DEFAULT_BLOCK: usize = 4;

/// Any of them but multigrid.
pub(super) fn single_level<B: MatrixBackend>(
    backend: &B,
    a: &SharedOperator<B>,
    choice: Preconditioning,
    from: &SetUp<'_, B::Scalar>,
) -> Result<Built<B>> {
    let (kind, family) = match choice {
        BuiltIn(Kind::None) => return Ok(Built::IDENTITY),
        BuiltIn(Kind::BlockJacobi) => return block_jacobi(backend, from),
        BuiltIn(Kind::Jacobi) | AbsoluteJacobi => (Kind::Jacobi, Family::Jacobi),
        BuiltIn(kind @ Kind::Neumann) => (kind, Family::Neumann),
        BuiltIn(kind @ Kind::LeastSquares) => (kind, Family::LeastSquares),
        BuiltIn(kind @ Kind::Chebyshev) => (kind, Family::Chebyshev),
        Custom => return Err(host_only("your own preconditioner", from)),
        _ => return Err(host_only(choice.name(), from)),
    };
    let degree = from.settings.products_in(kind);
    let polynomial = |diagonal, gershgorin| {
        Polynomial::new(backend, Arc::clone(a), diagonal, gershgorin, family, degree)
            .map(Built::new)
    };
    let Some(survey) = from.problem.survey() else {
        let built = if degree == 0 { Built::IDENTITY } else { polynomial(None, f64::INFINITY)? };
        let remark = "The operator's diagonal is not known, so the identity stands for it.";
        return Ok(built.with_remark(remark.to_owned()));
    };
    if let Some(row) = survey.zero_diagonal {
        return Err(Error::ZeroDiagonal { row });
    }
    // A multiple of the identity changes no method's iterates, so its memory traffic is saved.
    if degree == 0 && survey.uniform_diagonal {
        return Ok(Built::IDENTITY);
    }
    let mut inverse = from.problem.reordered(&survey.inverse_diagonal)?;
    if choice == AbsoluteJacobi {
        inverse.to_mut().iter_mut().for_each(|value| *value = Scalar::from_real(value.modulus()));
    }
    let diagonal = Diagonal::new(backend, &inverse)?;
    if degree == 0 {
        Ok(Built::new(diagonal))
    } else {
        polynomial(Some(diagonal), survey.gershgorin)
    }
}

fn block_jacobi<B: MatrixBackend>(backend: &B, from: &SetUp<'_, B::Scalar>) -> Result<Built<B>> {
    from.problem.with_user_entries(from.entries, |a| {
        let found = || Some(a.block_size()).filter(|&block| block > 1).unwrap_or(DEFAULT_BLOCK);
        let block = from.settings.block_size.unwrap_or_else(found);
        let m = BlockJacobi::new(
            backend,
            a,
            block,
            from.problem.ordering(),
            from.settings.plan.threads,
        )
        .map_err(|error| match (error, from.problem.first_row()) {
            (Error::Singular(fault), first @ 1..) => {
                Error::Singular(format!("among the rows from {first} on, {fault}"))
            }
            (other, _) => other,
        })?;
        Ok(Built::new(m).with_remark(format!("The blocks have {block} unknowns.")))
    })
}

/// Multigrid with its levels on `L`. `finest(factor)` is that multiple of A, if it is cheaper to
/// get than from the entries. The factor is 1 unless `L` is less precise than `B`.
pub(super) fn multigrid<B: Backend, L: LevelBackend<B>>(
    backend: &B,
    from: &SetUp<'_, B::Scalar>,
    previous: Built<B>,
    finest: impl FnOnce(f64) -> Result<Option<Stored<L>>>,
) -> Result<Built<B>> {
    let (problem, previous) = (from.problem, previous.into_inner::<Amg<B, L>>());
    let reuse = if previous.is_some() { ", on the aggregates of earlier values" } else { "" };
    let is_renumbered = backend.comm().any(problem.ordering().is_some())?;
    let amg = problem.with_rows(backend.comm(), from.entries, |a| {
        let survey = problem.survey().expect("a stored matrix has a survey");
        let is_rounded = L::Scalar::EPSILON > B::Scalar::EPSILON;
        let input = Input {
            a,
            is_hermitian: survey.hermitian,
            // A new numbering may have torn the user's nodes apart.
            block_size: from.settings.block_size.filter(|_| !is_renumbered),
            near_nullspace: problem.near_nullspace.as_ref(),
            ordering: problem.ordering(),
            factor: if is_rounded { survey.centring_factor() } else { 1.0 },
            is_reusable: from.settings.is_reusable,
            threads: from.settings.plan.threads,
        };
        Amg::<B, L>::new(backend, &input, finest(input.factor)?, previous)
    })?;
    let sizes: Vec<String> = amg.level_sizes().map(|size| size.to_string()).collect();
    let nodes = match amg.block_size() {
        1 => String::new(),
        block => format!(", {block} to a node"),
    };
    let remark = format!(
        "Its levels have {} unknowns{nodes}, in {}{reuse}.",
        sizes.join(", "),
        L::Scalar::NAME
    );
    Ok(Built::new(amg).with_remark(remark))
}

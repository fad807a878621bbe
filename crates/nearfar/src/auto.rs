//! The automatic choice: a chain of attempts, cheapest first, each of which carries on from the best
//! iterate of the one before.

use nearfar_core::Scalar;
use nearfar_direct::Factorisation;
use nearfar_solvers::Survey;

use crate::attempt::Preconditioning::{
    AbsoluteJacobi, BuiltIn, Custom, Factors, RoundedAmg, RoundedJacobi,
};
use crate::attempt::{Attempt, Preconditioning};
use crate::options::Settings;
use crate::{Method, PreconditionerKind as Kind};

/// Up to this many unknowns, a factorisation is about as fast as anything, and surer.
const SMALL: usize = 1000;
/// The same holds for a band this narrow.
const NARROW_BAND: usize = 16;
/// Below this mean ratio of couplings to diagonal, Jacobi is done before multigrid is set up. It is
/// no round number, since a grid of side 20 has 0.95 and its choice must not hang on rounding.
const DOMINANT: f64 = 0.949;

/// Single precision repays its copy from this many entries on: for multigrid's levels, and for a
/// whole method, which must also restart.
const ENTRIES_FOR_ROUNDED_LEVELS: usize = 20_000;
const ENTRIES_FOR_ROUNDED_STEPS: usize = 1_000_000;
/// It has the range for diagonal entries this far apart.
const SPREAD_FOR_ROUNDING: f64 = 1e20;

/// Steps that may pass without halving the residual.
const JACOBI_PATIENCE: usize = 6;
const DIRECT_PATIENCE: usize = 8;
/// The second is for CG, whose residual can stay level for long while its error falls.
const MULTIGRID_PATIENCE: [usize; 2] = [30, 200];
/// The same before a factorisation is looked into, for a matrix of up to a million entries and above.
const HASTE: [usize; 2] = [6, 15];

/// A factorisation is cheap below so many operations, plus so many for each entry. That is the time
/// of a few hundred steps.
const CHEAP_OPERATIONS: f64 = 1e10;
const CHEAP_OPERATIONS_PER_ENTRY: f64 = 2e4;
/// The most that `auto` spends on one: a few minutes, which cannot be cancelled.
const MAX_OPERATIONS: f64 = 4e12;

/// The attempts in order, and why the first is first.
pub(crate) struct Chain {
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) grounds: String,
}

impl Chain {
    /// The chain for a surveyed matrix, or else a matrix-free operator. What the user named stands
    /// in every attempt.
    pub(crate) fn choose<T: Scalar>(
        settings: &Settings,
        survey: Option<&Survey<T>>,
        has_custom_preconditioner: bool,
    ) -> Self {
        let named = match (settings.preconditioner, survey) {
            _ if has_custom_preconditioner => Some(Custom),
            (Kind::Auto, Some(_)) => None,
            (Kind::Auto, None) => Some(BuiltIn(Kind::None)),
            (kind, _) => Some(BuiltIn(kind)),
        };
        let mut attempts = match (named, survey) {
            _ if settings.method == Method::Direct => factorisations(survey, f64::INFINITY),
            (None, Some(survey)) => narrowed(for_matrix(survey, settings), settings, survey),
            _ => for_preconditioner(named.unwrap_or(Custom), settings.method, survey),
        };
        for attempt in attempts.iter_mut().filter(|attempt| attempt.method == Method::Minres) {
            let is_mixed = survey.is_some_and(|survey| !survey.one_signed_diagonal);
            if is_mixed && attempt.preconditioner == BuiltIn(Kind::Jacobi) {
                attempt.preconditioner = AbsoluteJacobi;
            }
        }
        // It never applies M to the residual again, so rounding in M would pile up.
        attempts.retain(|it| (it.method, it.preconditioner) != (Method::PipelinedCg, RoundedAmg));
        if let Some(last) = attempts.last_mut().filter(|last| last.method != Method::Direct) {
            last.patience = None;
        }
        let is_all_named = settings.method == Method::Direct
            || settings.method != Method::Auto
                && (has_custom_preconditioner || settings.preconditioner != Kind::Auto);
        let grounds = match is_all_named {
            true => format!("Used {}, as asked.", attempts[0]),
            false => format!("Chose {}, because {}.", attempts[0], describe(survey, attempts[0])),
        };
        Self { attempts, grounds }
    }

    /// A rough count of the products with A in a solve, by which the planner budgets its effort.
    pub(crate) fn expected_products<T: Scalar>(
        &self,
        settings: &Settings,
        survey: &Survey<T>,
        max_steps: usize,
    ) -> usize {
        let by_size = 10.0 * (survey.dimension() as f64).cbrt();
        // Where the diagonal dominates, a Krylov method gains about this factor in each product.
        let contraction =
            survey.mean_coupling / (1.0 + (1.0 - survey.mean_coupling.powi(2)).sqrt());
        let per_step = if survey.hermitian { 1 } else { 2 };
        let plain = (by_size * per_step as f64).min(1e-8f64.log(contraction)) as usize;
        let (applications, products_in_each) = match self.attempts[0].preconditioner {
            Factors(_) => (1, 0),
            multigrid if multigrid.is_multigrid() => (25, 4),
            BuiltIn(kind) => (plain, settings.products_in(kind)),
            _ => (plain, 0),
        };
        // One more product checks the residual.
        applications.min(max_steps.saturating_mul(per_step)) * (1 + products_in_each) + 1
    }
}

/// Everything that may work on a matrix.
fn for_matrix<T: Scalar>(survey: &Survey<T>, settings: &Settings) -> Vec<Attempt> {
    let is_definite = survey.may_be_definite();
    let (quick, steady) =
        if is_definite { (Method::Cg, Method::Cg) } else { (Method::Bicgstab, Method::Gmres) };
    let cheap = CHEAP_OPERATIONS + CHEAP_OPERATIONS_PER_ENTRY * survey.nnz as f64;
    let patience = patience(Some(survey));
    let multigrid_patience = MULTIGRID_PATIENCE[usize::from(is_definite)];
    let has_diagonal = survey.zero_diagonal.is_none();
    let multigrids = match survey.one_signed_where_coupled {
        true => multigrids(Some(survey)),
        false => Vec::new(),
    };

    let mut attempts = Vec::new();
    if is_dominant(survey) && survey.dimension() > SMALL {
        let is_free = settings.method == Method::Auto && !settings.has_any_gpu;
        let is_rounded = is_free && may_round(survey, ENTRIES_FOR_ROUNDED_STEPS);
        let jacobi = if is_rounded { RoundedJacobi } else { BuiltIn(Kind::Jacobi) };
        attempts.push(Attempt::new(quick, jacobi, JACOBI_PATIENCE));
    }
    if survey.dimension() > SMALL && survey.bandwidth > NARROW_BAND {
        let haste = HASTE[usize::from(survey.nnz > 1_000_000)];
        attempts.extend(multigrids.first().map(|&multigrid| Attempt::new(quick, multigrid, haste)));
    }
    attempts.extend(factorisations(Some(survey), cheap));
    if has_diagonal && survey.dimension() <= SMALL {
        attempts.push(Attempt::new(quick, BuiltIn(Kind::Jacobi), patience));
    }
    attempts.extend(
        multigrids.iter().map(|&multigrid| Attempt::new(steady, multigrid, multigrid_patience)),
    );
    attempts.push(Attempt::new(quick, BuiltIn(Kind::Ilut), patience));
    attempts.push(Attempt::new(steady, BuiltIn(Kind::Ilut), patience));
    attempts.push(last_resort(survey));
    attempts.extend(factorisations(Some(survey), MAX_OPERATIONS));
    attempts.push(last_resort(survey));
    attempts
}

/// It needs no set-up, and its residual never rises.
fn last_resort<T: Scalar>(survey: &Survey<T>) -> Attempt {
    let method = if survey.hermitian { Method::Minres } else { Method::Gmres };
    let is_scaled =
        survey.zero_diagonal.is_none() && (survey.hermitian || survey.one_signed_diagonal);
    Attempt::new(
        method,
        BuiltIn(if is_scaled { Kind::Jacobi } else { Kind::None }),
        patience(Some(survey)),
    )
}

/// What is left of `attempts` for the method and the device that were named.
fn narrowed<T: Scalar>(
    mut attempts: Vec<Attempt>,
    settings: &Settings,
    survey: &Survey<T>,
) -> Vec<Attempt> {
    attempts.retain(|attempt| !(settings.is_any_resident && attempt.preconditioner.needs_host()));
    if settings.method != Method::Auto {
        attempts.retain(|attempt| attempt.method != Method::Direct);
        if settings.method.needs_symmetry() && !survey.may_be_definite() {
            attempts = vec![last_resort(survey)];
        }
        attempts.iter_mut().for_each(|attempt| attempt.method = settings.method);
    }
    attempts.dedup_by(|later, earlier| {
        let is_same =
            (later.method, later.preconditioner) == (earlier.method, earlier.preconditioner);
        if is_same {
            *earlier = *later;
        }
        is_same
    });
    attempts
}

/// The methods to try with a preconditioner that the user named.
fn for_preconditioner<T: Scalar>(
    named: Preconditioning,
    method: Method,
    survey: Option<&Survey<T>>,
) -> Vec<Attempt> {
    let is_surely_definite = matches!(named, BuiltIn(Kind::None | Kind::Jacobi));
    let methods = match survey {
        _ if method != Method::Auto => vec![method],
        Some(survey) if survey.hermitian && is_surely_definite && !survey.one_signed_diagonal => {
            vec![Method::Minres, Method::Gmres]
        }
        Some(survey) if !survey.may_be_definite() => vec![Method::Bicgstab, Method::Gmres],
        _ => vec![Method::Cg, Method::Bicgstab, Method::Gmres],
    };
    let (variants, patience) = match named.is_multigrid() {
        true => (multigrids(survey), MULTIGRID_PATIENCE[1]),
        false => (vec![named], patience(survey)),
    };
    let is_opaque = method == Method::Auto && (survey.is_none() || named == Custom);
    let attempt = |method: Method, variant| {
        // No method does better than these with the same preconditioner, unless they break down.
        let is_optimal = method.needs_symmetry() && variant == named;
        Attempt {
            guesses_symmetry: is_opaque && method == Method::Cg,
            patience: (!is_optimal).then_some(patience),
            ..Attempt::new(method, variant, patience)
        }
    };
    methods
        .into_iter()
        .flat_map(|method| variants.iter().map(move |&variant| attempt(method, variant)))
        .collect()
}

fn factorisations<T: Scalar>(survey: Option<&Survey<T>>, max_operations: f64) -> Vec<Attempt> {
    let kinds = match survey.is_some_and(|survey| survey.hermitian) {
        true => &[Factorisation::Cholesky, Factorisation::Lu][..],
        false => &[Factorisation::Lu],
    };
    let attempt = |&kind| Attempt {
        max_operations,
        ..Attempt::new(Method::Direct, Factors(kind), DIRECT_PATIENCE)
    };
    kinds.iter().map(attempt).collect()
}

/// Multigrid in single precision where that is likely to do, and then in the precision of A.
fn multigrids<T: Scalar>(survey: Option<&Survey<T>>) -> Vec<Preconditioning> {
    let is_rounded = survey.is_some_and(|survey| may_round(survey, ENTRIES_FOR_ROUNDED_LEVELS));
    is_rounded.then_some(RoundedAmg).into_iter().chain([BuiltIn(Kind::Amg)]).collect()
}

fn may_round<T: Scalar>(survey: &Survey<T>, least_entries: usize) -> bool {
    T::EPSILON < T::Single::EPSILON
        && survey.nnz >= least_entries
        && survey.largest_entry / survey.smallest_diagonal <= SPREAD_FOR_ROUNDING
}

/// For a preconditioner of one level, a plateau lasts about as long as it takes to cross the mesh.
pub(crate) fn patience<T: Scalar>(survey: Option<&Survey<T>>) -> usize {
    survey.map_or(1000, |survey| (5 * survey.dimension().isqrt()).max(100))
}

fn is_dominant<T: Scalar>(survey: &Survey<T>) -> bool {
    survey.zero_diagonal.is_none() && survey.mean_coupling < DOMINANT
}

fn describe<T: Scalar>(survey: Option<&Survey<T>>, first: Attempt) -> String {
    let Some(survey) = survey else { return "the operator is matrix-free".into() };
    let symmetric = if T::IS_COMPLEX { "Hermitian" } else { "symmetric" };
    let is_direct = first.method == Method::Direct;
    let feature = match () {
        () if is_direct && survey.dimension() <= SMALL => "it is small",
        () if is_direct && survey.bandwidth <= NARROW_BAND => "its band is narrow",
        () if first.preconditioner.is_multigrid() => "its diagonal has one sign",
        () if survey.zero_diagonal.is_some() => "its diagonal has a zero",
        () if is_dominant(survey) && first.preconditioner.name() == Kind::Jacobi.name() => {
            "its diagonal dominates"
        }
        () if survey.one_signed_diagonal => "its diagonal has one sign",
        () => "its diagonal has both signs",
    };
    format!("the matrix is {}{symmetric} and {feature}", if survey.hermitian { "" } else { "not " })
}

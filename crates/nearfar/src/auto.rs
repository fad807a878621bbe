//! The automatic choice: a chain of attempts, cheapest first, each of which carries on from the best
//! iterate of the one before.

use std::fmt;

use nearfar_core::Scalar;
use nearfar_solvers::Survey;

use crate::options::Settings;
use crate::{Method, PreconditionerKind as Kind};

/// A method and a preconditioner, neither of them `auto`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) method: Method,
    /// `None` stands for the user's own.
    pub(crate) preconditioner: Option<Kind>,
    /// Whether it is a guess that A and M are symmetric, to be probed first.
    pub(crate) guesses_symmetry: bool,
}

impl Attempt {
    pub(crate) fn preconditioner_name(self) -> &'static str {
        self.preconditioner.map_or("custom", Kind::name)
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preconditioner = match self.preconditioner {
            None => "your preconditioner",
            Some(Kind::None) => "no preconditioner",
            Some(kind) => kind.name(),
        };
        write!(f, "{} with {preconditioner}", self.method)
    }
}

/// The attempts in order, and why the first is first.
pub(crate) struct Chain {
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) grounds: String,
}

const FOR_DEFINITE: &[(Method, Kind)] = &[(Method::Cg, Kind::Jacobi), (Method::Cg, Kind::Ilu)];
const FOR_ANY: &[(Method, Kind)] =
    &[(Method::Bicgstab, Kind::Ilu), (Method::Gmres, Kind::Ilu), (Method::Gmres, Kind::None)];

impl Chain {
    /// The chain for a surveyed matrix, or else a matrix-free operator. What the user named takes
    /// the place of the automatic choice in every attempt.
    pub(crate) fn choose<T: Scalar>(
        settings: &Settings,
        survey: Option<&Survey<T>>,
        has_custom_preconditioner: bool,
    ) -> Self {
        let maybe_definite = survey.is_none_or(Survey::may_be_definite);
        let candidates = match (settings.method, maybe_definite) {
            (Method::Cg, true) => FOR_DEFINITE.to_vec(),
            (Method::Cg, false) => vec![(Method::Cg, Kind::None)],
            (_, true) => [FOR_DEFINITE, FOR_ANY].concat(),
            (_, false) => FOR_ANY.to_vec(),
        };
        let named_method = Some(settings.method).filter(|&method| method != Method::Auto);
        let opaque = survey.is_none() || has_custom_preconditioner;
        let mut attempts = Vec::new();
        for (method, kind) in candidates {
            let preconditioner = match settings.preconditioner {
                _ if has_custom_preconditioner => None,
                Kind::Auto if survey.is_none() => Some(Kind::None),
                Kind::Auto if kind.needs_host() && settings.is_resident() => Some(Kind::Jacobi),
                Kind::Auto => Some(kind),
                named => Some(named),
            };
            let attempt = Attempt {
                method: named_method.unwrap_or(method),
                preconditioner,
                guesses_symmetry: opaque && named_method.is_none() && method == Method::Cg,
            };
            if !attempts.contains(&attempt) {
                attempts.push(attempt);
            }
        }

        let named_preconditioner =
            has_custom_preconditioner || settings.preconditioner != Kind::Auto;
        let grounds = match named_method.is_some() && named_preconditioner {
            true => format!("Used {}, as asked.", attempts[0]),
            false => format!("Chose {}, because {}.", attempts[0], describe(survey)),
        };
        Self { attempts, grounds }
    }

    /// How many steps attempt `index` may take without halving the residual. The last has no limit,
    /// as nothing would follow it.
    pub(crate) fn patience(&self, index: usize, dimension: usize) -> Option<usize> {
        // A plateau lasts about as long as a step needs to cross the mesh.
        (index + 1 < self.attempts.len()).then(|| (5 * dimension.isqrt()).max(100))
    }
}

fn describe<T: Scalar>(survey: Option<&Survey<T>>) -> String {
    let Some(survey) = survey else { return "the operator is matrix-free".into() };
    let symmetric = if T::IS_COMPLEX { "Hermitian" } else { "symmetric" };
    match (survey.hermitian, survey.one_signed_diagonal) {
        (true, true) => format!("the matrix is {symmetric} and its diagonal has one sign"),
        (true, false) => format!("the matrix is {symmetric} but not definite"),
        (false, _) => format!("the matrix is not {symmetric}"),
    }
}

/// A rough count of the steps that a solve will take, by which the planner budgets its effort.
pub(crate) fn expected_steps<T: Scalar>(survey: &Survey<T>) -> usize {
    let by_size = 10.0 * (survey.inverse_diagonal.len() as f64).cbrt();
    // Where the diagonal dominates, even Jacobi's iteration gains this factor in each step.
    let contraction = survey.gershgorin - 1.0;
    let by_dominance = if contraction < 1.0 { 1e-8f64.log(contraction) } else { f64::INFINITY };
    by_size.min(by_dominance).ceil() as usize
}

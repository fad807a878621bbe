//! The engine for any backend: it turns the names of options into methods and preconditioners.

use std::sync::Arc;

use nearfar_core::{Backend, Error, Operator, Preconditioner, Result};
use nearfar_solvers::methods::{self, Bicgstab, Cg, Cgs, Chebyshev, Gmres, Richardson, Tfqmr};
use nearfar_solvers::preconditioners::{Diagonal, Family, Polynomial};
use nearfar_solvers::{Driver, Goal, Observer, Progress, Reason, Scaling, System};

use super::{Engine, SetUp};
use crate::auto::Attempt;
use crate::{Method, PreconditionerKind as Kind};

pub(super) type SharedOperator<B> = Arc<dyn Operator<B> + Send + Sync>;

/// Builds a preconditioner for one backend. The kind `None` is the user's own.
type Factory<B> = fn(
    &B,
    &SharedOperator<B>,
    Option<Kind>,
    &SetUp<'_, <B as Backend>::Scalar>,
) -> Result<Built<B>>;

/// A preconditioner, and anything that the explanation should say of it.
pub(super) struct Built<B: Backend> {
    pub(super) m: Option<Box<dyn Preconditioner<B> + Send>>,
    pub(super) remark: Option<String>,
}

impl<B: Backend> Built<B> {
    pub(super) const IDENTITY: Self = Self { m: None, remark: None };

    pub(super) fn new(m: impl Preconditioner<B> + Send + 'static) -> Self {
        Self { m: Some(Box::new(m)), remark: None }
    }

    fn get(&self) -> Option<&dyn Preconditioner<B>> {
        self.m.as_deref().map(|m| m as _)
    }
}

pub(super) struct OnBackend<B: Backend> {
    pub(super) backend: B,
    pub(super) a: SharedOperator<B>,
    factory: Factory<B>,
    pub(super) driver: Driver<B>,
    /// The kind that `preconditioner` and `scaling` were made for.
    built_for: Option<Option<Kind>>,
    preconditioner: Built<B>,
    scaling: Scaling,
    method: Option<Box<dyn methods::Method<B>>>,
}

impl<B: Backend> OnBackend<B> {
    pub(super) fn new(backend: B, a: SharedOperator<B>, factory: Factory<B>) -> Result<Self> {
        Ok(Self {
            driver: Driver::new(&backend)?,
            backend,
            a,
            factory,
            built_for: None,
            preconditioner: Built::IDENTITY,
            scaling: Scaling::default(),
            method: None,
        })
    }
}

impl<B: Backend> Engine<B::Scalar> for OnBackend<B> {
    fn set_up(&mut self, attempt: Attempt, from: &SetUp<'_, B::Scalar>) -> Result<Option<String>> {
        let (backend, a) = (&self.backend, &*self.a);
        // The old memory goes before the new is taken.
        self.method = None;
        if self.built_for != Some(attempt.preconditioner) {
            (self.built_for, self.preconditioner) = (None, Built::IDENTITY);
            self.preconditioner = (self.factory)(backend, &self.a, attempt.preconditioner, from)?;
            let largest_entry = from.problem.survey().map(|survey| survey.largest_entry);
            self.scaling = Scaling::measure(backend, a, largest_entry, self.preconditioner.get())?;
            self.built_for = Some(attempt.preconditioner);
        }
        let system = &System { backend, a, m: self.preconditioner.get(), scaling: self.scaling };
        if attempt.guesses_symmetry && !system.seems_hermitian()? {
            let message = "a probe shows that the operator or the preconditioner is not symmetric";
            return Err(Error::NotSymmetric(message.into()));
        }
        self.method = Some(match attempt.method {
            Method::Cg => Box::new(Cg::new(backend)?),
            Method::Cgs => Box::new(Cgs::new(backend)?),
            Method::Bicgstab => Box::new(Bicgstab::new(backend)?),
            Method::Gmres => Box::new(Gmres::new(backend, from.settings.restart)?),
            Method::Tfqmr => Box::new(Tfqmr::new(backend)?),
            Method::Richardson => Box::new(Richardson::new(system)?),
            Method::Chebyshev => Box::new(Chebyshev::new(system)?),
            Method::Auto => unreachable!("an attempt names its method"),
        });
        Ok(self.preconditioner.remark.take())
    }

    fn begin(&mut self, b: &[B::Scalar], x0: Option<&[B::Scalar]>, goal: Goal) -> Result<Progress> {
        self.driver.begin(&self.backend, &*self.a, b, x0, goal)
    }

    fn iterate(
        &mut self,
        progress: &mut Progress,
        observer: Observer<'_>,
    ) -> Result<Option<Reason>> {
        let (backend, m) = (&self.backend, self.preconditioner.get());
        let system = System { backend, a: &*self.a, m, scaling: self.scaling };
        let method = self.method.as_deref_mut().expect("an attempt is set up");
        self.driver.iterate(&system, method, progress, observer)
    }

    fn download(&self, x: &mut [B::Scalar]) -> Result<()> {
        self.backend.download(self.driver.solution(), x)
    }
}

/// The preconditioners that need only products and passes, and so run on every backend.
pub(super) fn portable_preconditioner<B: Backend>(
    backend: &B,
    a: &SharedOperator<B>,
    kind: Kind,
    from: &SetUp<'_, B::Scalar>,
) -> Result<Built<B>> {
    let family = match kind {
        Kind::None => return Ok(Built::IDENTITY),
        Kind::Jacobi => Family::Jacobi,
        Kind::Neumann => Family::Neumann,
        Kind::LeastSquares => Family::LeastSquares,
        _ => {
            return Err(Error::Invalid(format!("{kind} does not run on {}", from.settings.device)));
        }
    };
    let degree = from.settings.products_in(kind);
    let polynomial = |diagonal, gershgorin| {
        Polynomial::new(backend, Arc::clone(a), diagonal, gershgorin, family, degree)
            .map(Built::new)
    };
    let Some(survey) = from.problem.survey() else {
        let built = if degree == 0 { Built::IDENTITY } else { polynomial(None, f64::INFINITY)? };
        let remark = "The operator's diagonal is not known, so the identity stands for it.";
        return Ok(Built { remark: Some(remark.into()), ..built });
    };
    if let Some(row) = survey.zero_diagonal {
        return Err(Error::ZeroDiagonal { row });
    }
    // A multiple of the identity changes no method's iterates, so its memory traffic is saved.
    if degree == 0 && survey.uniform_diagonal {
        return Ok(Built::IDENTITY);
    }
    let diagonal = Diagonal::new(backend, &from.problem.reordered(&survey.inverse_diagonal)?)?;
    if degree == 0 {
        Ok(Built::new(diagonal))
    } else {
        polynomial(Some(diagonal), survey.gershgorin)
    }
}

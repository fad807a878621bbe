//! The engine for any backend: it turns the names of options into methods and preconditioners.

use nearfar_core::backend::Limits;
use nearfar_core::{Error, Result, memory};
use nearfar_solvers::methods::{
    self, Bicgstab, Cg, Cgs, Chebyshev, Gmres, Minres, PipelinedCg, Richardson, Tfqmr,
};
use nearfar_solvers::{Driver, Goal, Observer, Progress, Reason, Scaling, System};

use super::site::{Built, SharedOperator, Site};
use super::{Engine, SetUp};
use crate::Method;
use crate::attempt::{Attempt, Preconditioning};
use crate::request::IterateCallback;

/// The steps in a cycle that refines the answer of a factorisation.
const REFINEMENT_STEPS: usize = 20;

pub(super) struct OnBackend<B: Site> {
    pub(super) backend: B,
    pub(super) a: SharedOperator<B>,
    pub(super) driver: Driver<B>,
    /// What `preconditioner` and `scaling` were made for, unless they are for older values.
    built_for: Option<Preconditioning>,
    preconditioner: Built<B>,
    scaling: Scaling,
    method: Option<Box<dyn methods::Method<B>>>,
}

impl<B: Site> OnBackend<B> {
    pub(super) fn new(backend: B, from: &SetUp<'_, B::Scalar>) -> Result<Self> {
        Ok(Self {
            driver: Driver::new(&backend)?,
            a: backend.operator(from)?,
            backend,
            built_for: None,
            preconditioner: Built::IDENTITY,
            scaling: Scaling::default(),
            method: None,
        })
    }
}

impl<B: Site> Engine<B::Scalar> for OnBackend<B> {
    fn set_up(&mut self, attempt: Attempt, from: &SetUp<'_, B::Scalar>) -> Result<Option<String>> {
        // The old memory goes before the new is taken.
        self.method = None;
        if self.built_for.is_some_and(|choice| choice != attempt.preconditioner) {
            self.forget_preconditioner();
        }
        let (backend, a) = (&self.backend, &*self.a);
        if !backend.comm().is_solo() {
            // Another rank's failure in an earlier set-up may have raised the flag.
            backend.watch(Limits::NONE);
            _ = backend.poll(&mut Vec::new());
        }
        if self.built_for.is_none() {
            let previous = std::mem::replace(&mut self.preconditioner, Built::IDENTITY);
            let built = backend.preconditioner(&self.a, attempt.preconditioner, from, previous)?;
            let largest_entry = from.problem.survey().map(|survey| survey.largest_entry);
            self.scaling = Scaling::measure(backend, a, largest_entry, built.get())?;
            (self.preconditioner, self.built_for) = (built, Some(attempt.preconditioner));
        }
        let system = &System { backend, a, m: self.preconditioner.get(), scaling: self.scaling };
        if attempt.guesses_symmetry && !system.seems_hermitian()? {
            let message = "a probe shows that the operator or the preconditioner is not symmetric";
            return Err(Error::NotSymmetric(message.into()));
        }
        self.method = Some(match attempt.method {
            method if attempt.preconditioner == Preconditioning::RoundedJacobi => {
                backend.rounded_method(method, from)?
            }
            Method::Cg => Box::new(Cg::new(backend)?),
            Method::PipelinedCg => Box::new(PipelinedCg::new(backend)?),
            Method::Cgs => Box::new(Cgs::new(backend)?),
            Method::Bicgstab => Box::new(Bicgstab::new(backend)?),
            Method::Gmres => Box::new(Gmres::new(backend, from.settings.restart)?),
            Method::Fgmres => Box::new(Gmres::flexible(backend, from.settings.restart)?),
            Method::Direct => Box::new(Gmres::flexible(backend, REFINEMENT_STEPS)?),
            Method::Minres => Box::new(Minres::new(backend)?),
            Method::Tfqmr => Box::new(Tfqmr::new(backend)?),
            Method::Richardson => Box::new(Richardson::new(system)?),
            Method::Chebyshev => Box::new(Chebyshev::new(system)?),
            Method::Auto => unreachable!("an attempt names its method"),
        });
        Ok(self.preconditioner.remark.take())
    }

    fn take_new_values(&mut self, from: &SetUp<'_, B::Scalar>) -> Result<()> {
        if !self.built_for.take().is_some_and(Preconditioning::is_multigrid) {
            self.forget_preconditioner();
        }
        self.a = self.backend.operator(from)?;
        Ok(())
    }

    fn forget_preconditioner(&mut self) {
        (self.built_for, self.preconditioner) = (None, Built::IDENTITY);
    }

    fn begin(&mut self, b: &[B::Scalar], x0: Option<&[B::Scalar]>, goal: Goal) -> Result<Progress> {
        self.driver.begin(&self.backend, &*self.a, b, x0, goal)
    }

    fn iterate(
        &mut self,
        progress: &mut Progress,
        observer: Observer<'_>,
        show: Option<&mut IterateCallback<'_, B::Scalar>>,
    ) -> Result<Option<Reason>> {
        let (backend, m) = (&self.backend, self.preconditioner.get());
        let system = System { backend, a: &*self.a, m, scaling: self.scaling };
        let method = self.method.as_deref_mut().expect("an attempt is set up");
        let Some(show) = show else {
            return self.driver.iterate(&system, method, progress, observer);
        };
        let mut x = memory::zeroed(backend.dimension())?;
        let mut viewer =
            |iterate: &B::Vector| backend.download(iterate, &mut x).and_then(|()| show(&x));
        self.driver.iterate_showing(&system, method, progress, observer, Some(&mut viewer))
    }

    fn precondition(&self, r: &[B::Scalar], z: &mut [B::Scalar]) -> Result<bool> {
        let Some(m) = self.preconditioner.get() else { return Ok(false) };
        self.driver.precondition(&self.backend, m, r, z).map(|()| true)
    }

    fn download(&self, x: &mut [B::Scalar]) -> Result<()> {
        self.backend.download(self.driver.solution(), x)
    }
}

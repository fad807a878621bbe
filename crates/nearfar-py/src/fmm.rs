//! The fast multipole method.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use nearfar::fmm::{Form, KernelName, Request};
use numpy::{IntoPyArray, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Dtype, Number, elements, with_number};
use crate::errors::Result;
use crate::interpreter::{Interruption, detached};
use crate::options::{Options, fields};

type Array<'py> = Bound<'py, PyAny>;

#[pyclass(frozen, module = "nearfar._native")]
pub struct Fmm(RwLock<nearfar::Fmm>);

/// The rows of an array of shape (n, 3) in C order.
fn triples<'a, T: Number>(array: &'a Array<'_>) -> PyResult<&'a [[T; 3]]> {
    Ok(elements(array)?.as_chunks().0)
}

#[pymethods]
impl Fmm {
    #[new]
    fn new(sources: Array<'_>, targets: Option<Array<'_>>, options: Options<'_>) -> Result<Self> {
        let name = options.named("kernel")?.unwrap_or(KernelName::Laplace);
        let mut builder = nearfar::Fmm::builder()
            .kernel(name.with(options.real("k")?)?)
            .device(options.device()?.unwrap_or_default())
            .comm(options.comm()?)
            .threads(options.threads()?);
        if let Some(policy) = options.named("policy")? {
            builder = builder.policy(policy);
        }
        if let Some(tol) = options.real("tol")? {
            builder = builder.tol(tol);
        }
        if let Some(count) = options.count("expected_evaluations")? {
            builder = builder.expected_evaluations(count);
        }
        let (points, others) =
            (triples::<f64>(&sources)?, targets.as_ref().map(triples).transpose()?);
        detached(sources.py(), || Ok(Self(builder.build(points, others)?.into())))
    }

    fn update(&self, sources: Array<'_>, targets: Option<Array<'_>>) -> Result<()> {
        let (points, others) =
            (triples::<f64>(&sources)?, targets.as_ref().map(triples).transpose()?);
        detached(sources.py(), || {
            Ok(self.0.write().unwrap_or_else(PoisonError::into_inner).update(points, others)?)
        })
    }

    fn describe<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        let (shape, form) = py.detach(|| {
            let fmm = self.read();
            (fmm.shape(), fmm.form())
        });
        Ok(
            fields!(py, points: shape, is_complex: form == Form::Complex, is_tensor: form == Form::Tensor),
        )
    }

    /// The flat potential and gradient, and the sampled error.
    fn evaluate<'py>(
        &self,
        charges: Bound<'py, PyUntypedArray>,
        dipoles: Option<Array<'py>>,
        gradient: bool,
    ) -> Result<(Array<'py>, Array<'py>, f64)> {
        let py = charges.py();
        with_number!(Dtype::of(&charges)?, T => {
            let charges = elements::<T>(&charges)?;
            let dipoles = dipoles.as_ref().map(triples::<T>).transpose()?;
            let field = detached(py, || {
                Ok(Interruption::watch(|interruption| {
                    let progress = |_| interruption.check_signals();
                    let request = Request { dipoles, gradient, progress: Some(&progress), trace: None };
                    self.read().evaluate(charges, request)
                })??)
            })?;
            let potential = field.potential.into_pyarray(py).into_any();
            let gradient = field.gradient.into_flattened().into_pyarray(py).into_any();
            Ok((potential, gradient, field.sampled_error))
        })
    }
}

impl Fmm {
    /// Call it without the GIL: whoever holds the lock may be waiting for that.
    fn read(&self) -> RwLockReadGuard<'_, nearfar::Fmm> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }
}

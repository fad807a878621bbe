//! A GPU as a site, and the way in and out for vectors that are there already.

use std::any::Any;
use std::sync::Arc;

use nearfar_core::backend::{ONE, set};
use nearfar_core::{Backend, Error, Result, Scalar};
use nearfar_cuda::{Gpu, GpuVector, JoinedOnGpu};
use nearfar_solvers::{Goal, Progress};

use super::on_backend::OnBackend;
use super::portable::{multigrid, single_level};
use super::site::{Built, SharedOperator, Site};
use super::{Engine, SetUp};
use crate::PreconditionerKind as Kind;
use crate::attempt::Preconditioning::{self, BuiltIn, RoundedAmg};
use crate::problem::Problem;
use crate::request::check_finite;
use crate::vectors::Vectors;

impl<T: Scalar> Site for Gpu<T> {
    fn operator(&self, from: &SetUp<'_, T>) -> Result<SharedOperator<Self>> {
        let local = from.problem.on_gpu.clone().ok_or_else(not_resident)?;
        let Some(border) = &from.problem.border else { return Ok(Arc::new(local)) };
        let crossing = border.crossing(None, &|value| value)?;
        Ok(Arc::new(JoinedOnGpu::new(self, local, &crossing, from.problem.threads)?))
    }

    fn preconditioner(
        &self,
        a: &SharedOperator<Self>,
        choice: Preconditioning,
        from: &SetUp<'_, T>,
        previous: Built<Self>,
    ) -> Result<Built<Self>> {
        match choice {
            RoundedAmg => multigrid::<_, Gpu<T::Single>>(self, from, previous, |_| Ok(None)),
            BuiltIn(Kind::Amg) => {
                multigrid::<_, Self>(self, from, previous, |_| Ok(Some(Box::new(Arc::clone(a)))))
            }
            _ => single_level(self, a, choice, from),
        }
    }
}

/// The columns of a solve, in the memory of the solver's GPU.
pub(crate) struct OnGpu<'a, T> {
    pub(crate) b: &'a [GpuVector<T>],
    pub(crate) x0: Option<&'a [GpuVector<T>]>,
    pub(crate) x: &'a [GpuVector<T>],
}

impl<T: Scalar> OnGpu<'_, T> {
    /// Checks the vectors' number, places and lengths.
    pub(crate) fn check(&self, problem: &Problem<T>) -> Result<()> {
        let device = problem.on_gpu.as_ref().ok_or_else(not_resident)?.device();
        for (name, columns) in self.inputs().chain([("x", self.x)]) {
            if columns.len() != self.b.len() {
                let (found, expected) = (columns.len(), self.b.len());
                return Err(Error::Invalid(format!(
                    "{name} has {found} columns, but b has {expected}"
                )));
            }
            for column in columns {
                Error::check_length(name, problem.dimension(), column.dimension())?;
                if column.buffer().device() != device {
                    let place = &device.properties().name;
                    return Err(Error::Invalid(format!("{name} is not in the memory of {place}")));
                }
            }
        }
        Ok(())
    }

    fn inputs(&self) -> impl Iterator<Item = (&'static str, &[GpuVector<T>])> {
        [("b", self.b)].into_iter().chain(self.x0.map(|x0| ("x0", x0)))
    }

    /// Only input that is at fault comes to the host, to have its entry named.
    fn check_finite(&self, gpu: &Gpu<T>, problem: &Problem<T>) -> Result<()> {
        for (name, columns) in self.inputs() {
            let parts = columns.iter().map(|column| gpu.largest_part(column));
            if parts.collect::<Result<Vec<_>>>()?.iter().all(|part| part.is_finite()) {
                continue;
            }
            let mut values = nearfar_core::memory::zeroed(columns.len() * gpu.dimension())?;
            for (column, values) in columns.iter().zip(values.chunks_mut(gpu.dimension().max(1))) {
                gpu.download(column, values)?;
            }
            check_finite(name, &values, problem.first_row(), columns.len(), problem.threads)?;
        }
        Ok(())
    }
}

impl<T: Scalar> Vectors<T> for OnGpu<'_, T> {
    fn begin(
        &self,
        column: usize,
        problem: &Problem<T>,
        engine: &mut dyn Engine<T>,
        goal: Goal,
    ) -> Result<Progress> {
        let OnBackend { backend, a, driver, .. } = resident(engine)?;
        if column == 0 {
            self.check_finite(backend, problem)?;
        }
        let (b, x0) = (&self.b[column], self.x0.map(|x0| &x0[column]));
        driver.begin_from(backend, a, b, x0, goal, |from, into| copy(backend, from, into))
    }

    fn finish(&mut self, column: usize, _: &Problem<T>, engine: &mut dyn Engine<T>) -> Result<()> {
        let OnBackend { backend, driver, .. } = resident(engine)?;
        copy(backend, driver.solution(), &self.x[column]);
        backend.synchronize()
    }

    fn into_solutions(self) -> Vec<T> {
        Vec::new()
    }
}

fn copy<T: Scalar>(gpu: &Gpu<T>, from: &GpuVector<T>, into: &GpuVector<T>) {
    gpu.pass(&[set(into, &[ONE * from])]);
}

fn resident<T: Scalar>(engine: &mut dyn Engine<T>) -> Result<&mut OnBackend<Gpu<T>>> {
    (engine as &mut dyn Any).downcast_mut().ok_or_else(not_resident)
}

fn not_resident() -> Error {
    let message = "the vectors are on a GPU, but this solver keeps its vectors on the host; name \
        that GPU as the device and leave out offload, or copy them to the host";
    Error::Invalid(message.into())
}

//! The options of an [`Fmm`], and its set-up.

use std::borrow::Cow;

use nearfar_core::{Error, Isa, Result, Scalar, Threads, memory};

use crate::Fmm;
use crate::accuracy::leaf_size;
use crate::kernel::{AnyKernel, Laplace};
use crate::layout::{Layout, Numbers};
use crate::plan::Plan;
use crate::tree::{Bounds, Tree};

/// The most wavelengths of an oscillating kernel across the longest side of the points' box.
pub const MAX_WAVELENGTHS: f64 = 5.0;

/// The options of an [`Fmm`].
#[derive(Clone, Debug)]
pub struct FmmBuilder {
    pub(crate) kernel: AnyKernel,
    pub(crate) tol: f64,
    pub(crate) threads: Threads,
    pub(crate) isa: Isa,
}

impl Default for FmmBuilder {
    fn default() -> Self {
        Self { kernel: Laplace.into(), tol: 1e-6, threads: Threads::default(), isa: Isa::best() }
    }
}

impl FmmBuilder {
    /// A built-in kernel, or your own in [`AnyKernel::new`]. The default is [`Laplace`].
    pub fn kernel(self, kernel: impl Into<AnyKernel>) -> Self {
        Self { kernel: kernel.into(), ..self }
    }

    /// The potential's relative 2-norm error over the targets: from 1e-13 to 0.1, by default 1e-6.
    pub fn tol(self, tol: f64) -> Self {
        Self { tol, ..self }
    }

    /// The threads. The result does not depend on them.
    pub fn threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// The instruction set, by default the fastest.
    pub fn isa(self, isa: Isa) -> Self {
        Self { isa, ..self }
    }

    /// Builds the tree, on `f32` or `f64` points. Without `targets`, they are the sources.
    pub fn build<P: Scalar>(self, sources: &[[P; 3]], targets: Option<&[[P; 3]]>) -> Result<Fmm> {
        let (layout, plan) =
            self.arrange(&widened(sources)?, targets.map(widened).transpose()?.as_deref())?;
        Ok(Fmm::from_parts(self, layout, plan))
    }

    pub(crate) fn arrange(
        &self,
        sources: &[[f64; 3]],
        targets: Option<&[[f64; 3]]>,
    ) -> Result<(Layout, Plan)> {
        let Self { kernel, tol, threads, .. } = self;
        kernel.check()?;
        if !(1e-13..=0.1).contains(tol) {
            return Err(Error::Invalid(format!("tol must be from 1e-13 to 0.1, not {tol:e}")));
        }
        let clouds = Vec::from_iter([sources].into_iter().chain(targets));
        let (n, m) = (sources.len(), targets.unwrap_or(sources).len());
        if u32::try_from(n.max(m)).is_err() {
            return Err(Error::TooLarge(format!(
                "{} points are more than the limit of 2³² − 1",
                n.max(m)
            )));
        }
        memory::check_available("the tree", 40.0 * (n + m) as f64)?;
        let bounds = Bounds::new(&clouds, *threads)?;
        let wavelengths = kernel.wavenumber * bounds.extent() / std::f64::consts::TAU;
        if wavelengths > MAX_WAVELENGTHS || wavelengths.is_nan() {
            return Err(Error::Invalid(format!(
                "the points span {wavelengths:.2} wavelengths, but this method is for low frequencies: at most {MAX_WAVELENGTHS}"
            )));
        }

        let leaf_size = leaf_size(*tol, kernel.form);
        let (plan, orders) = if n as f64 * m as f64 <= 18.0 * leaf_size * (n + m) as f64 {
            let unsorted = clouds.iter().map(|points| (0..points.len() as u32).collect());
            (Plan::direct(n, m, bounds.extent()), unsorted.collect())
        } else {
            // A larger root has larger boxes, which must stay within the range of wavelengths too.
            let may_enlarge = wavelengths <= MAX_WAVELENGTHS / 2.0;
            let (tree, orders) =
                Tree::new(&clouds, &bounds, leaf_size / 8f64.sqrt(), may_enlarge, *threads)?;
            (Plan::new(tree, leaf_size, *threads), orders)
        };
        Ok((Layout::new(&clouds, orders, bounds.extent(), *threads)?, plan))
    }
}

pub(crate) fn widened<P: Scalar>(points: &[[P; 3]]) -> Result<Cow<'_, [[f64; 3]]>> {
    if P::IS_COMPLEX {
        return Err(Error::Invalid("coordinates must be real".into()));
    }
    Ok(match Numbers::new(points.as_flattened()) {
        Numbers::Double(values) => Cow::Borrowed(values.as_chunks().0),
        Numbers::Single(values) => {
            values.as_chunks::<3>().0.iter().map(|point| point.map(f64::from)).collect()
        }
    })
}

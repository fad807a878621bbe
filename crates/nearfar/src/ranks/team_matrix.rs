//! A matrix on several devices of one process, with the copy on the host that updates and solves read.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use nearfar_core::{Comm, Result, Scalar, memory};
use nearfar_sparse::planning::Scaling;
use nearfar_sparse::{CsrRef, Format, Layout, Matrix, PlanOptions};

use super::{DistributedMatrix, Sharing};
use crate::Device;
use crate::device_matrix::host_copy;

/// A sparse matrix whose rows a team of devices shares, such as `cuda:0,1`, for vectors on the host.
pub struct TeamMatrix<T> {
    sharing: Sharing,
    host: Arc<Matrix<T>>,
    /// Calls from several threads take turns.
    products: Mutex<DistributedMatrix<T>>,
    transposed: OnceLock<Box<Self>>,
}

impl<T: Scalar> TeamMatrix<T> {
    /// Shares out the rows of `a`, and plans them on each device.
    pub fn new(a: CsrRef<'_, T>, device: Device, plan: &PlanOptions) -> Result<Self> {
        let offload = device != Device::Cpu;
        let sharing = Sharing { device, offload, plan: *plan, ..Sharing::among(&Comm::solo()) };
        Self::around(host_copy(a, plan)?, a, sharing)
    }

    fn around(host: Matrix<T>, a: CsrRef<'_, T>, sharing: Sharing) -> Result<Self> {
        let products = Mutex::new(DistributedMatrix::new(a, &sharing)?);
        Ok(Self { sharing, host: Arc::new(host), products, transposed: OnceLock::new() })
    }

    /// The same matrix on the host, as compressed rows.
    pub fn host(&self) -> &Arc<Matrix<T>> {
        &self.host
    }

    /// The plan of the first device, in one line.
    pub fn summary(&self) -> String {
        self.products().summary().to_owned()
    }

    /// A matrix with these options and the values of `a`, which must have the same pattern.
    pub fn with_values(&self, a: CsrRef<'_, T>) -> Result<Self> {
        Self::around(self.host.with_values(a)?, a, self.sharing.clone())
    }

    /// Aᵀ, which is planned at the first call and then kept.
    pub fn transpose(&self) -> Result<&Self> {
        if let Some(planned) = self.transposed.get() {
            return Ok(planned);
        }
        let plan = PlanOptions { format: Format::Auto, ..self.sharing.plan };
        let entries = self.host.to_csr()?.view().transpose(plan.threads)?;
        let planned = Self::new(entries.view(), self.sharing.device, &plan)?;
        Ok(self.transposed.get_or_init(|| planned.into()))
    }

    /// Y = αAX + βY for `count` vectors, one at a time. If β is 0, Y is not read.
    pub fn multiply_add_many(
        &self,
        alpha: T,
        x: &[T],
        beta: T,
        y: &mut [T],
        count: usize,
        layout: Layout,
    ) -> Result<()> {
        let (mut products, mut product) = (self.products(), memory::zeroed(self.host.shape().0)?);
        layout.one_at_a_time(self.host.shape(), x, y, count, |x, y| {
            products.multiply(x, &mut product)?;
            product.iter().zip(y).for_each(|(&product, y)| Scaling(alpha, beta).apply(product, y));
            Ok(())
        })
    }

    fn products(&self) -> MutexGuard<'_, DistributedMatrix<T>> {
        self.products.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

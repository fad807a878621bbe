//! A matrix on a GPU, with the copy on the host that updates and set-ups read.

use std::sync::{Arc, OnceLock};

use nearfar_core::{Error, Result, Scalar};
use nearfar_cuda::{GpuMatrix, Offload};
use nearfar_sparse::{CsrRef, Format, Matrix, PlanOptions};

use crate::Device;

/// A sparse matrix, planned for a GPU. A solver that is given one runs on that GPU and shares it.
///
/// ```no_run
/// # use nearfar::{Device, DeviceMatrix, PlanOptions, models::Model};
/// let a = Model::Poisson2d.generate::<f64>(100, Default::default())?;
/// let matrix = DeviceMatrix::new(&a, Device::Cuda(0), &PlanOptions::default())?;
/// let (x, mut y) = (vec![1.0; 10_000], vec![0.0; 10_000]);
/// matrix.products().multiply(&x, &mut y)?;
/// let solution = nearfar::solve(&matrix, &y)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct DeviceMatrix<T> {
    device: Device,
    options: PlanOptions,
    host: Arc<Matrix<T>>,
    products: Offload<T>,
    transposed: OnceLock<Offload<T>>,
}

impl<T: Scalar> DeviceMatrix<T> {
    /// Plans `a` and copies it to a GPU. Of the options, it heeds the format, the threads and half
    /// storage.
    pub fn new<'a>(
        a: impl Into<CsrRef<'a, T>>,
        device: Device,
        options: &PlanOptions,
    ) -> Result<Self> {
        let Some(gpu) = device.open()? else {
            return Err(Error::Invalid("a DeviceMatrix needs a GPU; use Matrix on the cpu".into()));
        };
        let a = a.into();
        let products = upload(&gpu, a, options)?;
        let host = Arc::new(host_copy(a, options)?);
        Ok(Self { device, options: *options, host, products, transposed: OnceLock::new() })
    }

    /// Where it is.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The same matrix on the host, as compressed rows.
    pub fn host(&self) -> &Arc<Matrix<T>> {
        &self.host
    }

    /// Its products, with vectors on the host or on the GPU, and its plan.
    pub fn products(&self) -> &Offload<T> {
        &self.products
    }

    /// The products with Aᵀ, which is planned at the first call and then kept.
    pub fn transposed_products(&self) -> Result<&Offload<T>> {
        if let Some(planned) = self.transposed.get() {
            return Ok(planned);
        }
        let entries = self.host.to_csr()?.view().transpose(self.options.threads)?;
        // A format that suits the rows, such as ELL, may not suit the columns.
        let options = PlanOptions { format: Format::Auto, ..self.options };
        let planned = upload(self.products.matrix().device(), entries.view(), &options)?;
        Ok(self.transposed.get_or_init(|| planned))
    }

    /// A matrix with these options and the values of `a`, which must have the same pattern.
    pub fn with_values(&self, a: CsrRef<'_, T>) -> Result<Self> {
        let host = Arc::new(self.host.with_values(a)?);
        let products = upload(self.products.matrix().device(), a, &self.options)?;
        Ok(Self { host, products, transposed: OnceLock::new(), ..*self })
    }
}

fn upload<T: Scalar>(
    gpu: &nearfar_cuda::Device,
    a: CsrRef<'_, T>,
    options: &PlanOptions,
) -> Result<Offload<T>> {
    Offload::new(GpuMatrix::new(gpu, a, options)?, options.threads)
}

/// The host multiplies nothing by it, so it takes the layout that is quickest to make.
pub(crate) fn host_copy<T: Scalar>(a: CsrRef<'_, T>, options: &PlanOptions) -> Result<Matrix<T>> {
    Matrix::with_options(a, &PlanOptions { format: Format::Csr, reorder: Some(false), ..*options })
}

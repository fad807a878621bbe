//! A rank's rows as an operator on a GPU. Only the halo's entries pass through the host.

use std::sync::Mutex;

use nearfar_core::backend::{ONE, Op};
use nearfar_core::{Backend, Operator, Result, Scalar, Threads, memory};
use nearfar_dist::{Crossing, FewRows, Routes};
use nearfar_sparse::PlanOptions;

use crate::device::lock;
use crate::{Gpu, GpuMatrix, GpuVector};

/// The sum of a local operator and a crossing, whose messages travel during the local product.
pub struct JoinedOnGpu<T, A> {
    local: A,
    routes: Routes,
    pack: GpuMatrix<T>,
    unpack: GpuMatrix<T>,
    /// What is sent and what is received, on the device and on the host.
    on_device: [GpuVector<T>; 2],
    on_host: Mutex<[Vec<T>; 2]>,
}

impl<T: Scalar, A: Operator<Gpu<T>>> JoinedOnGpu<T, A> {
    /// Copies the crossing to the device of `gpu`.
    pub fn new(gpu: &Gpu<T>, local: A, crossing: &Crossing<T>, threads: Threads) -> Result<Self> {
        let options = PlanOptions { threads, half_storage: Some(false), ..Default::default() };
        let load = |a: &FewRows<T>| GpuMatrix::new(gpu.device(), &a.expanded()?, &options);
        let (sent, received) = (crossing.routes.sent(), crossing.routes.received());
        Ok(Self {
            local,
            routes: crossing.routes.clone(),
            pack: load(&crossing.pack)?,
            unpack: load(&crossing.unpack)?,
            on_device: [gpu.sibling(sent)?.vector()?, gpu.sibling(received)?.vector()?],
            on_host: Mutex::new([memory::zeroed(sent)?, memory::zeroed(received)?]),
        })
    }

    /// The local product, and the other ranks' entries of x on the device.
    fn exchange(&self, gpu: &Gpu<T>, x: &GpuVector<T>, y: &GpuVector<T>) -> Result<()> {
        let ([packed, arrived], [outgoing, incoming]) =
            (&self.on_device, &mut *lock(&self.on_host));
        self.pack.multiply(&gpu.sibling(outgoing.len())?, x, packed);
        gpu.download(packed, outgoing)?;
        self.local.apply(gpu, x, y);
        gpu.launch_queued();
        self.routes.start(outgoing, 1)?;
        self.routes.finish(incoming, 1)?;
        gpu.upload(incoming, arrived);
        Ok(())
    }
}

impl<T: Scalar, A: Operator<Gpu<T>>> Operator<Gpu<T>> for JoinedOnGpu<T, A> {
    fn dimension(&self) -> usize {
        self.local.dimension()
    }

    fn apply(&self, gpu: &Gpu<T>, x: &GpuVector<T>, y: &GpuVector<T>) {
        self.apply_then(gpu, x, y, &[]);
    }

    fn apply_then(
        &self,
        gpu: &Gpu<T>,
        x: &GpuVector<T>,
        y: &GpuVector<T>,
        after: &[Op<'_, GpuVector<T>>],
    ) {
        if gpu.is_known_stopped() {
            return;
        }
        match self.exchange(gpu, x, y) {
            Ok(()) => {
                self.unpack.product_then(gpu, ONE * &self.on_device[1], Some(ONE * y), y, after)
            }
            Err(error) => gpu.fail(error),
        }
    }
}

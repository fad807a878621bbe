//! Where evaluations run.

use std::fmt;

use nearfar_core::Result;
use nearfar_cuda::Device;

/// Names some processors, as `nearfar::Device` does.
pub trait Placement: fmt::Debug + Send + Sync + 'static {
    /// Opens them. It is an error if one is absent.
    fn processors(&self) -> Result<Processors>;
}

/// The processors that share an evaluation. The default is the CPU alone.
#[derive(Clone, Default)]
pub struct Processors {
    /// The GPUs, which are open.
    pub gpus: Vec<Device>,
    /// Whether the CPU takes a share beside the GPUs. It checks their result in any case.
    pub has_cpu: bool,
}

impl Placement for Processors {
    fn processors(&self) -> Result<Processors> {
        Ok(self.clone())
    }
}

impl fmt::Debug for Processors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gpus = self.gpus.iter().map(|gpu| gpu.properties().name.as_str());
        let cpu = (self.has_cpu || self.gpus.is_empty()).then_some("cpu");
        f.debug_list().entries(cpu).entries(gpus).finish()
    }
}

//! Lets the FMM's builder take a [`Device`].

use nearfar_core::Result;
use nearfar_fmm::{Placement, Processors};

use crate::Device;

impl Placement for Device {
    fn processors(&self) -> Result<Processors> {
        Ok(Processors { gpus: self.open_all()?, has_cpu: self.has_cpu() })
    }
}

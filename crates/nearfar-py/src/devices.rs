//! Arrays in a GPU's memory, which other libraries own.

use std::path::PathBuf;

use nearfar::gpu::{self, GpuVector};
use pyo3::prelude::*;

use crate::arrays::Number;
use crate::errors::Result;

/// A `DeviceArray` of the Python half, which keeps the array alive during the call.
#[derive(FromPyObject)]
pub struct DeviceArray {
    /// The start of each column.
    addresses: Vec<u64>,
    length: usize,
    /// The stream that may still be working on it, or `None` if any may.
    stream: Option<u64>,
}

impl DeviceArray {
    /// Its columns, once its owner's work on them is done.
    pub fn columns<T: Number>(&self, device: &gpu::Device) -> Result<Vec<GpuVector<T>>> {
        // SAFETY: the array outlives the call, which waits for its own work before it returns.
        let borrow = |&address| unsafe { GpuVector::borrowed(device, address, self.length) };
        let columns = self.addresses.iter().map(borrow).collect::<nearfar::Result<_>>()?;
        match self.stream {
            // SAFETY: the interface makes an array's owner keep its stream alive.
            Some(stream) => unsafe { device.synchronize_foreign(stream) },
            None => device.synchronize(),
        }?;
        Ok(columns)
    }
}

#[pyfunction]
pub fn add_nvrtc_folders(folders: Vec<PathBuf>) {
    gpu::device::nvrtc::add_folders(folders);
}

/// Memory on an emulated GPU, from which the tests make arrays like those of CuPy and PyTorch.
#[cfg(feature = "emulator")]
#[pyclass(module = "nearfar._native")]
pub struct EmulatedMemory {
    stream: gpu::device::Stream,
    buffer: gpu::device::Buffer,
}

#[cfg(feature = "emulator")]
#[pymethods]
impl EmulatedMemory {
    /// Queues the copy of `contents` on a new stream, and does not wait for it.
    #[new]
    fn new(ordinal: usize, contents: &[u8]) -> Result<Self> {
        let device = gpu::Device::emulated(ordinal)?;
        let mut stream = gpu::device::Stream::new(&device, nearfar::Threads::ONE)?;
        Ok(Self { buffer: stream.buffer_of(contents)?, stream })
    }

    #[getter]
    fn address(&self) -> u64 {
        self.buffer.address()
    }

    #[getter]
    fn stream(&self) -> u64 {
        self.stream.handle()
    }

    /// The bytes copied between the host and this device so far.
    #[getter]
    fn transferred(&self) -> u64 {
        let counts = self.buffer.device().counts();
        counts.bytes_in + counts.bytes_out
    }

    fn read(&mut self) -> Result<Vec<u8>> {
        let mut contents = vec![0; self.buffer.bytes()];
        self.stream.download(&self.buffer, 0, &mut contents)?;
        Ok(contents)
    }
}

//! Vectors in device memory.

use std::marker::PhantomData;
use std::sync::Arc;

use nearfar_core::{Error, Result, Scalar};

use crate::device::{Buffer, Device};

/// A vector of the [`Gpu`](super::Gpu) backend.
pub struct GpuVector<T> {
    pub(super) buffer: Arc<Buffer>,
    len: usize,
    entries: PhantomData<T>,
}

impl<T: Scalar> GpuVector<T> {
    /// The first `len` entries of a buffer.
    pub(super) fn new(buffer: Arc<Buffer>, len: usize) -> Self {
        assert!(len <= buffer.bytes() / size_of::<T>());
        Self { buffer, len, entries: PhantomData }
    }

    /// Another library's array, without a copy. It is an error if it is not on this device.
    ///
    /// # Safety
    /// The array must stay allocated until the vector is dropped and the work on it is done.
    pub unsafe fn borrowed(device: &Device, address: u64, len: usize) -> Result<Self> {
        if len > 0 && !address.is_multiple_of(size_of::<T>() as u64) {
            return Err(Error::Invalid(format!("the array is not aligned for {}", T::NAME)));
        }
        // SAFETY: as above.
        let buffer =
            unsafe { Buffer::borrowed(device, address, len.saturating_mul(size_of::<T>())) };
        Ok(Self::new(Arc::new(buffer?), len))
    }

    /// The number of entries.
    pub fn dimension(&self) -> usize {
        self.len
    }

    /// Its memory.
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// Kernels check no bounds, so every vector passes through this on its way to one.
    pub(super) fn check(&self, device: &Device, len: usize) {
        assert!(self.buffer.device() == device, "the vector is on another device");
        assert_eq!(self.len, len, "the vector has another length");
    }
}

//! Memory on a device, and page-locked memory on the host.

use nearfar_core::{Error, Result};

use super::driver::Resource;
use super::{Device, lock};

/// A device keeps dropped pinned memory for about this many transfers. Locking pages takes longer
/// than the upload of a small matrix, and multigrid uploads dozens.
const KEPT_TRANSFERS: usize = 8;

/// Device memory. Dropping it waits for the device, so queued work never outlives it.
pub struct Buffer {
    device: Device,
    address: u64,
    bytes: usize,
    is_owned: bool,
}

impl Buffer {
    /// New memory, with any contents.
    pub fn new(device: &Device, bytes: usize) -> Result<Self> {
        // CUDA refuses to allocate nothing.
        let address = if bytes == 0 { 0 } else { device.driver().allocate(bytes)? };
        Ok(Self { device: device.clone(), address, bytes, is_owned: bytes > 0 })
    }

    /// Memory that another library owns. It is an error if it is not on this device.
    ///
    /// # Safety
    /// The memory must stay allocated while the buffer exists and until the work on it is done.
    pub unsafe fn borrowed(device: &Device, address: u64, bytes: usize) -> Result<Self> {
        let fits = address.checked_add(bytes as u64).is_some();
        if bytes > 0 && !(fits && device.driver().holds(address, bytes)) {
            let name = &device.properties().name;
            return Err(Error::Invalid(format!("the array is not in the memory of {name}")));
        }
        let address = if bytes == 0 { 0 } else { address };
        Ok(Self { device: device.clone(), address, bytes, is_owned: false })
    }

    /// Where it is.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Its address on the device, or 0 if it is empty.
    pub fn address(&self) -> u64 {
        self.address
    }

    /// Its size.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Whether the two have a byte in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        let end = |buffer: &Self| buffer.address + buffer.bytes as u64;
        self.address < end(other) && other.address < end(self)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if self.is_owned {
            wait_until_idle(&self.device);
            // SAFETY: its owner is being dropped, and no work is queued.
            unsafe { self.device.driver().release(Resource::Memory(self.address)) };
        }
    }
}

/// Page-locked host memory, which a device reads and writes while the host does other things.
pub struct Pinned {
    device: Device,
    address: u64,
    bytes: usize,
}

impl Pinned {
    /// New memory of at least one byte, filled with zeros.
    pub fn new(device: &Device, bytes: usize) -> Result<Self> {
        let bytes = bytes.max(1);
        let kept = lock(&device.0.kept_pinned).extract_if(.., |kept| kept.1 == bytes).next();
        let address = match kept {
            Some((address, _)) => address,
            None => device.driver().allocate_pinned(bytes)?,
        };
        // SAFETY: nothing else uses the memory, and it has this size.
        unsafe { std::ptr::write_bytes(address as *mut u8, 0, bytes) };
        Ok(Self { device: device.clone(), address, bytes })
    }

    /// Its address, for a [`Command`](super::Command).
    pub fn address(&self) -> u64 {
        self.address
    }

    /// The contents.
    pub fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the memory is ours, and whoever submits a copy keeps away until it is done.
        unsafe { std::slice::from_raw_parts_mut(self.address as *mut u8, self.bytes) }
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        wait_until_idle(&self.device);
        let most = KEPT_TRANSFERS * self.device.properties().transfer_bytes;
        let mut kept = lock(&self.device.0.kept_pinned);
        kept.push((self.address, self.bytes));
        while kept.iter().map(|kept| kept.1).sum::<usize>() > most {
            // SAFETY: its owner has been dropped, and no work on it is queued.
            unsafe { self.device.driver().release(Resource::Pinned(kept.remove(0).0)) };
        }
    }
}

fn wait_until_idle(device: &Device) {
    // A device that has failed runs nothing more, and repeats its error at the next call.
    let _ = device.synchronize();
}

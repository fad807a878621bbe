//! Whole-length buffers that a matrix keeps between products, so that these allocate nothing.

use std::sync::Mutex;

use nearfar_core::memory::Aligned;
use nearfar_core::{Result, Scalar};

/// Idle buffers. Products that run at the same time each take their own.
pub(super) struct Workspace<T>(Mutex<Vec<Aligned<T>>>);

impl<T> Default for Workspace<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Scalar> Workspace<T> {
    /// Lends `len` values that hold whatever was left in them, and then keeps them if `keep`.
    pub fn with<R>(
        &self,
        len: usize,
        keep: bool,
        work: impl FnOnce(&mut [T]) -> Result<R>,
    ) -> Result<R> {
        if len == 0 {
            return work(&mut []);
        }
        let idle = self.0.lock().ok().and_then(|mut idle| {
            let position = idle.iter().position(|buffer| buffer.len() == len)?;
            Some(idle.swap_remove(position))
        });
        let mut buffer = idle.map_or_else(|| Aligned::zeroed(len), Ok)?;
        let result = work(&mut buffer);
        if keep && let Ok(mut idle) = self.0.lock() {
            idle.push(buffer);
        }
        result
    }
}

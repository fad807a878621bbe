//! Vectors in host memory.

use std::cell::{Ref, RefCell, RefMut};

use crate::memory::Aligned;

/// A vector of the [`Cpu`](super::Cpu) backend.
///
/// Like a `RefCell`, it panics if it is written while something else reads or writes it.
#[derive(Debug)]
pub struct HostVector<T>(pub(super) RefCell<Aligned<T>>);

impl<T> HostVector<T> {
    /// The entries.
    pub fn read(&self) -> Ref<'_, [T]> {
        Ref::map(self.0.borrow(), |values| &**values)
    }

    /// The entries, to be changed.
    pub fn write(&self) -> RefMut<'_, [T]> {
        RefMut::map(self.0.borrow_mut(), |values| &mut **values)
    }
}

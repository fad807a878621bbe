//! An array that the tasks of a graph read and write.

use std::marker::PhantomData;
use std::ops::Range;

/// An array whose parts are guarded by a graph's dependencies, and not by locks.
pub struct Shared<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: the accessors give an element to one writer or to several readers, as `RwLock` does.
unsafe impl<T: Send + Sync> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    /// Shares `values`.
    pub fn new(values: &'a mut [T]) -> Self {
        Self { start: values.as_mut_ptr(), len: values.len(), borrow: PhantomData }
    }

    /// The elements in `range`.
    ///
    /// # Safety
    /// Nothing may write them while the result is in use. A task that declared them is safe from
    /// other tasks.
    #[inline]
    pub unsafe fn read(&self, range: Range<usize>) -> &'a [T] {
        // SAFETY: `first` checks the bounds, and the caller vouches that there is no writer.
        unsafe { std::slice::from_raw_parts(self.first(&range), range.len()) }
    }

    /// The elements in `range`, to be changed.
    ///
    /// # Safety
    /// Nothing else may use them while the result is in use. A task that declared them as written
    /// is safe from other tasks.
    #[inline]
    pub unsafe fn write(&self, range: Range<usize>) -> &'a mut [T] {
        // SAFETY: `first` checks the bounds, and the caller vouches that there is no other user.
        unsafe { std::slice::from_raw_parts_mut(self.first(&range), range.len()) }
    }

    #[inline]
    fn first(&self, range: &Range<usize>) -> *mut T {
        assert!(range.start <= range.end && range.end <= self.len);
        self.start.wrapping_add(range.start)
    }
}

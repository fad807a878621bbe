//! C's pointers and sizes as Rust's values. Null, misaligned and impossible ones are refused by name.
//!
//! The caller of each `unsafe` function here promises the rest: that the memory is there and is of
//! that type, and that nothing else writes it while it is borrowed.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{self, NonNull};

use crate::status::{Result, Status, guard, invalid};

pub fn size(name: &str, value: i64) -> Result<usize> {
    value.try_into().map_err(|_| invalid(format!("{name} must be 0 or more, not {value}")))
}

/// An empty array may be null.
fn checked<T>(name: &str, start: *const c_void, len: usize) -> Result<*mut [T]> {
    let fault = match start.cast::<T>() {
        _ if len == 0 => return Ok(ptr::slice_from_raw_parts_mut(NonNull::dangling().as_ptr(), 0)),
        start if start.is_null() => "is a null pointer".into(),
        start if !start.is_aligned() => format!("is not aligned to {} bytes", align_of::<T>()),
        _ if len > isize::MAX as usize / size_of::<T>() => format!("cannot have {len} entries"),
        start => return Ok(ptr::slice_from_raw_parts_mut(start.cast_mut(), len)),
    };
    Err(invalid(format!("{name} {fault}")))
}

pub unsafe fn input<'a, T>(name: &str, start: *const c_void, len: usize) -> Result<&'a [T]> {
    // SAFETY: as the module says.
    Ok(unsafe { &*checked(name, start, len)? })
}

/// An input that may be left out.
pub unsafe fn optional<'a, T>(
    name: &str,
    start: *const c_void,
    len: usize,
) -> Result<Option<&'a [T]>> {
    // SAFETY: as the module says.
    (!start.is_null()).then(|| unsafe { input(name, start, len) }).transpose()
}

pub unsafe fn reference<'a, T>(name: &str, pointer: *const T) -> Result<&'a T> {
    // SAFETY: as the module says.
    Ok(&unsafe { input(name, pointer.cast(), 1) }?[0])
}

/// An array for a result. It is checked before the work, and borrowed only after it, so it may be
/// one of the inputs.
pub struct Output<T>(*mut [T]);

impl<T> Output<T> {
    pub fn new(name: &str, start: *mut c_void, len: usize) -> Result<Self> {
        checked(name, start, len).map(Self)
    }

    /// One value that the caller may not want.
    pub fn optional(name: &str, pointer: *mut T) -> Result<Self> {
        Self::new(name, pointer.cast(), usize::from(!pointer.is_null()))
    }

    pub fn overlaps(&self, input: &[T]) -> bool {
        let (start, input) = (self.0.cast::<T>().cast_const(), input.as_ptr_range());
        start < input.end && input.start < start.wrapping_add(self.0.len())
    }

    pub unsafe fn borrow<'a>(self) -> &'a mut [T] {
        // SAFETY: as the module says.
        unsafe { &mut *self.0 }
    }
}

pub unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    checked::<c_char>(name, pointer.cast(), 1)?;
    // SAFETY: as the module says.
    let text = unsafe { CStr::from_ptr(pointer) };
    text.to_str().map_err(|_| invalid(format!("{name} is not UTF-8: {text:?}")))
}

/// Leaves a new handle in `place`, or null after a failure.
pub unsafe fn create<T>(place: *mut *mut T, make: impl FnOnce() -> Result<T>) -> Status {
    guard(|| {
        // SAFETY: as the module says.
        let place = unsafe { Output::new("the place for the handle", place.cast(), 1)?.borrow() };
        place[0] = ptr::null_mut();
        place[0] = Box::into_raw(Box::new(make()?));
        Ok(())
    })
}

/// Frees a handle from [`create`], unless it is null.
pub unsafe fn free<T>(handle: *mut T) {
    guard(|| {
        // SAFETY: `create` made it, and the caller gives it up.
        drop((!handle.is_null()).then(|| unsafe { Box::from_raw(handle) }));
        Ok(())
    });
}

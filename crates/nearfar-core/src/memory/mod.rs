//! Large arrays: zeroed lazily, so that each page belongs to the thread that first writes it, and
//! on huge pages where the system has them.

mod allocator;
mod room;

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicUsize, Ordering};

pub use allocator::ExitOnRefusal;
use bytemuck::Pod;
use room::Cap;

use crate::{Error, Result};

const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;
/// Smaller arrays are not checked against a cap.
const LEAST_CAPPED: f64 = 256e3;
/// Rust aborts if an ordinary allocation is refused. Those lie between the checked ones and are of like
/// sizes, so under a cap an array must leave room for this many more, or this share of the cap.
const SPARE_ARRAYS: f64 = 16.0;
const SPARE_SHARE: f64 = 0.125;

/// A vector of zeros, or an error if the system will not give the memory.
pub fn zeroed<T: Pod>(len: usize) -> Result<Vec<T>> {
    let bytes = len as f64 * size_of::<T>() as f64;
    if let Some(Cap { limit, left }) = cap_for(bytes)
        && bytes + (SPARE_ARRAYS * bytes).min(SPARE_SHARE * limit) > left
    {
        let [bytes, left, limit] = [bytes, left, limit].map(Size);
        return Err(Error::TooLarge(format!(
            "out of memory: the process has {left} left of its limit of {limit}, which is too \
             little to go on with an array of {bytes}"
        )));
    }
    let mut values = bytemuck::try_zeroed_vec(len).map_err(|()| {
        Error::TooLarge(format!("out of memory: an array of {} was refused", Size(bytes)))
    })?;
    advise_huge_pages(&mut values);
    Ok(values)
}

/// A copy. Unlike `to_vec`, it does not end the process when memory runs out.
pub fn copied<T: Pod>(values: &[T]) -> Result<Vec<T>> {
    let mut copy = zeroed(values.len())?;
    copy.copy_from_slice(values);
    Ok(copy)
}

/// Refuses `what` if it needs more bytes than the process can have.
///
/// Linux grants allocations that it cannot back and kills the process later, so a job that knows
/// its size asks first.
pub fn check_available(what: &str, bytes: f64) -> Result<()> {
    const ALWAYS_FREE: f64 = 256e6;
    let refuse = |lack: String| {
        Err(Error::TooLarge(format!("{what} needs {} of memory, but only {lack}", Size(bytes))))
    };
    if let Some(Cap { limit, left }) = cap_for(bytes).filter(|cap| bytes > cap.left) {
        return refuse(format!("{} is left of the process's limit of {}", Size(left), Size(limit)));
    }
    match (bytes > ALWAYS_FREE).then(room::free).flatten() {
        Some(free) if bytes > free => refuse(format!("{} is free", Size(free))),
        _ => Ok(()),
    }
}

fn cap_for(bytes: f64) -> Option<Cap> {
    (bytes >= LEAST_CAPPED).then(room::cap).flatten()
}

/// A number of bytes, for a message.
struct Size(f64);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1e6 => write!(f, "{:.0} kB", (self.0 / 1e3).ceil()),
            ..1e9 => write!(f, "{:.0} MB", self.0 / 1e6),
            _ => write!(f, "{:.1} GB", self.0 / 1e9),
        }
    }
}

/// Huge pages make first touch several times cheaper and spare the TLB in irregular products.
fn advise_huge_pages<T>(values: &mut [T]) {
    let span = values.as_mut_ptr_range();
    let start = span.start.addr().next_multiple_of(HUGE_PAGE);
    let end = span.end.addr() / HUGE_PAGE * HUGE_PAGE;
    if start < end {
        #[cfg(target_os = "linux")]
        // SAFETY: the range lies inside `values`, and this advice changes no contents.
        unsafe {
            libc::madvise(span.start.with_addr(start).cast(), end - start, libc::MADV_HUGEPAGE);
        }
    }
}

/// A zeroed array that starts on a cache line.
#[derive(Debug)]
pub struct Aligned<T> {
    storage: Vec<T>,
    start: usize,
    len: usize,
}

impl<T: Pod> Aligned<T> {
    /// `len` zeros.
    pub fn zeroed(len: usize) -> Result<Self> {
        // Large arrays would all start at the same place in a page, and streaming several at once
        // would then fill one cache set. Each gets another offset.
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let large = len.saturating_mul(size_of::<T>()) >= 1 << 16;
        let lines = if large { COUNT.fetch_add(5, Ordering::Relaxed) % 64 } else { 0 };
        let spare = ((lines + 1) * CACHE_LINE).div_ceil(size_of::<T>());
        let storage = zeroed::<T>(len.saturating_add(spare))?;
        let to_line = storage.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        let start = (to_line + lines * CACHE_LINE) / size_of::<T>();
        Ok(Self { storage, start, len })
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.storage[self.start..][..self.len]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.storage[self.start..][..self.len]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrays_are_zero_and_aligned() {
        for len in [0, 1, 1000, 1 << 20] {
            let array = Aligned::<f64>::zeroed(len).unwrap();
            assert_eq!((array.len(), array.as_ptr().addr() % CACHE_LINE), (len, 0));
            assert!(array.iter().all(|&value| value == 0.0));
        }
    }

    #[test]
    fn impossible_sizes_are_errors() {
        assert!(matches!(Aligned::<f64>::zeroed(usize::MAX / 4), Err(Error::TooLarge(_))));
        assert_eq!(check_available("this", 1e18).is_err(), cfg!(target_os = "linux"));
    }
}

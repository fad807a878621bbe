//! Large arrays: zeroed lazily, so that each page belongs to the thread that first writes it, and
//! on huge pages where the system has them.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicUsize, Ordering};

use bytemuck::Pod;

use crate::{Error, Result};

const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;

/// A vector of zeros, or an error if the system will not give the memory.
pub fn zeroed<T: Pod>(len: usize) -> Result<Vec<T>> {
    let mut values = bytemuck::try_zeroed_vec(len).map_err(|()| {
        let gigabytes = len as f64 * size_of::<T>() as f64 / 1e9;
        Error::TooLarge(format!("out of memory: an array of {gigabytes:.1} GB was refused"))
    })?;
    advise_huge_pages(&mut values);
    Ok(values)
}

/// Refuses `what` if it needs more bytes than the system has free.
///
/// Linux grants allocations that it cannot back and kills the process later, so a job that knows
/// its size asks first.
pub fn check_available(what: &str, bytes: f64) -> Result<()> {
    const ALWAYS_FINE: f64 = 256e6;
    match (bytes > ALWAYS_FINE).then(available_bytes).flatten() {
        Some(free) if bytes > free => Err(Error::TooLarge(format!(
            "{what} needs {:.1} GB of memory, but only {:.1} GB is free",
            bytes / 1e9,
            free / 1e9
        ))),
        _ => Ok(()),
    }
}

fn available_bytes() -> Option<f64> {
    let report = std::fs::read_to_string("/proc/meminfo").ok()?;
    let kibibytes = |key: &str| {
        let value = report.lines().find_map(|line| line.strip_prefix(key))?;
        value.split_whitespace().next()?.parse::<f64>().ok()
    };
    Some(1024.0 * (kibibytes("MemAvailable:")? + kibibytes("SwapFree:").unwrap_or(0.0)))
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

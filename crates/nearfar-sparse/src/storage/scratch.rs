//! Each thread's working space for one panel, kept between products so that they allocate nothing.

use std::cell::RefCell;

use nearfar_core::Scalar;
use nearfar_core::memory::Aligned;

thread_local! {
    static IDLE: RefCell<Vec<Aligned<u8>>> = const { RefCell::new(Vec::new()) };
}

/// Lends `len` values, at most a few megabytes, that hold whatever was left in them.
pub(crate) fn with<T: Scalar, R>(len: usize, work: impl FnOnce(&mut [T]) -> R) -> R {
    let bytes = len * size_of::<T>();
    let idle = IDLE.with_borrow_mut(Vec::pop).filter(|buffer| buffer.len() >= bytes);
    let mut buffer = idle.unwrap_or_else(|| {
        Aligned::zeroed(bytes.next_power_of_two()).expect("memory for one panel")
    });
    let result = work(bytemuck::cast_slice_mut(&mut buffer[..bytes]));
    IDLE.with_borrow_mut(|idle| idle.push(buffer));
    result
}

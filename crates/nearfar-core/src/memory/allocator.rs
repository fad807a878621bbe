//! A program's last resort when memory runs out.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

use super::Size;

/// The system's allocator, but a refusal ends the program with a message and this exit status, where
/// Rust would abort. A library must leave that choice to its host.
pub struct ExitOnRefusal(pub u8);

impl ExitOnRefusal {
    #[inline]
    fn checked(&self, block: *mut u8, bytes: usize) -> *mut u8 {
        if block.is_null() { self.exit(bytes) } else { block }
    }

    /// It allocates nothing. The lock keeps other threads from repeating the message.
    #[cold]
    fn exit(&self, bytes: usize) -> ! {
        let (mut stderr, size) = (io::stderr().lock(), Size(bytes as f64));
        _ = writeln!(stderr, "error: out of memory: the system refused {size} more");
        #[cfg(unix)]
        // SAFETY: it ends the process at once, so no exit handler runs beside the other threads.
        unsafe {
            libc::_exit(self.0.into())
        }
        #[cfg(not(unix))]
        std::process::exit(self.0.into())
    }
}

// SAFETY: every call goes to `System` unchanged, and none unwinds.
unsafe impl GlobalAlloc for ExitOnRefusal {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        self.checked(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        self.checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: as above.
        self.checked(unsafe { System.realloc(block, layout, bytes) }, bytes)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

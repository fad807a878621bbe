//! Stopping early at another thread's request.

use std::sync::atomic::{AtomicBool, Ordering};

use nearfar::Result;
use nearfar::fmm::Cancelled;

/// Parallel loops skip their work once it is asked, so a [`check`](Self::check) must follow each.
#[derive(Clone, Copy)]
pub struct Cancel<'a>(pub Option<&'a AtomicBool>);

impl Cancel<'_> {
    pub fn is_asked(self) -> bool {
        self.0.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub fn check(self) -> Result<()> {
        if self.is_asked() { Err(Cancelled.into()) } else { Ok(()) }
    }
}

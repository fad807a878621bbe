//! Error codes and messages, and the barrier that no panic crosses.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use nearfar::Error;
use nearfar::io::{Cause, FileError};

/// How a call ended. After any but `NEARFAR_OK`, `nearfar_last_error` names the cause.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(clippy::enum_variant_names, reason = "the variants become C's global names")]
pub enum Status {
    /// The call did its job.
    NearfarOk = 0,
    /// A solve missed its tolerance. x holds the best finite iterate.
    NearfarNotConverged = 1,
    /// An argument breaks its rules.
    NearfarInvalid = 2,
    /// The method or the preconditioner does not suit the matrix, or the matrix is singular.
    NearfarUnsuitable = 3,
    /// The job is past a stated limit, or past the memory that is free.
    NearfarTooLarge = 4,
    /// A GPU is absent, cannot be used, or failed.
    NearfarDevice = 5,
    /// A file could not be read.
    NearfarFile = 6,
    /// One of your own products returned other than 0.
    NearfarCallback = 7,
    /// A bug in nearfar. Free the handle that the call was given.
    NearfarBug = 8,
}

pub struct Failure(pub Status, pub String);

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub fn invalid(message: String) -> Failure {
    Failure(Status::NearfarInvalid, message)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::ZeroDiagonal { .. }
            | Error::ZeroPivot { .. }
            | Error::Singular(_)
            | Error::NotSymmetric(_) => Status::NearfarUnsuitable,
            Error::TooLarge(_) => Status::NearfarTooLarge,
            Error::Device(_) => Status::NearfarDevice,
            Error::Operator(_) => Status::NearfarCallback,
            _ => Status::NearfarInvalid,
        };
        Self(status, error.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        let is_large = matches!(error.cause, Cause::TooLarge(_));
        Self(
            if is_large { Status::NearfarTooLarge } else { Status::NearfarFile },
            error.to_string(),
        )
    }
}

thread_local!(static LAST_ERROR: RefCell<CString> = RefCell::default());

/// Runs the body of a C function, and keeps the message of its failure or panic.
pub fn guard(body: impl FnOnce() -> Result) -> Status {
    let Failure(status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return Status::NearfarOk,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or_else(|| panic.downcast_ref().copied()).unwrap_or("a panic");
            Failure(Status::NearfarBug, format!("a bug in nearfar; please report it: {text}"))
        }
    };
    // A thread that is ending has no place left for the message.
    _ = LAST_ERROR.try_with(|last| last.replace(c_string(&message)));
    status
}

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// The message of this thread's last failure, in UTF-8, or "". It lasts until the next one.
#[unsafe(no_mangle)]
pub extern "C" fn nearfar_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn nearfar_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

//! Why a file could not be read or written.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Why a file could not be read or written, and where. It prints as `path, line 3: cause`.
#[derive(Debug)]
pub struct FileError {
    /// The path as the caller gave it.
    pub path: PathBuf,
    /// The line of a text file, counting from 1.
    pub line: Option<u64>,
    /// What went wrong.
    pub cause: Cause,
}

/// What went wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The operating system refused: no such file, no permission, a full disk.
    #[error("{0}")]
    Os(io::Error),
    /// The content, or the name of an output file, is not what it should be.
    #[error("{0}")]
    Content(String),
    /// The content is past a stated limit, or past the memory that is free.
    #[error("{0}")]
    TooLarge(String),
    /// The progress callback asked to stop.
    #[error("reading was cancelled")]
    Cancelled,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {}", self.path.display(), self.cause),
            None => write!(f, "{}: {}", self.path.display(), self.cause),
        }
    }
}

impl std::error::Error for FileError {}

impl FileError {
    pub(crate) fn os(path: &Path, error: io::Error) -> Self {
        Self { path: path.to_owned(), line: None, cause: Cause::Os(error) }
    }
}

pub(crate) type Result<T, E = Fault> = std::result::Result<T, E>;

/// A [`FileError`] that has not been given its path yet.
#[derive(Debug)]
pub(crate) struct Fault {
    line: Option<u64>,
    cause: Cause,
}

impl Fault {
    /// Places the fault on a line, unless it has one already.
    pub fn on_line(self, line: u64) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// Starts the message with the part of the file that it is about.
    pub fn within(mut self, part: &str) -> Self {
        if let Cause::Content(message) | Cause::TooLarge(message) = &mut self.cause {
            *message = format!("{part}: {message}");
        }
        self
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), line: self.line, cause: self.cause }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// For reading only. Decoders report bad data as `io::Error` too, but without a system's code.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::from(match error.kind() {
            _ if error.raw_os_error().is_some() => Cause::Os(error),
            ErrorKind::FileTooLarge | ErrorKind::OutOfMemory => Cause::TooLarge(error.to_string()),
            _ => Cause::Content(format!("the compressed data is damaged or cut off ({error})")),
        })
    }
}

impl From<nearfar_core::Error> for Fault {
    fn from(error: nearfar_core::Error) -> Self {
        Self::from(match error {
            nearfar_core::Error::TooLarge(message) => Cause::TooLarge(message),
            other => Cause::Content(other.to_string()),
        })
    }
}

/// A [`Fault`] in the content, with a formatted message.
macro_rules! invalid {
    ($($message:tt)+) => {
        $crate::error::Fault::from($crate::Cause::Content(format!($($message)+)))
    };
}
pub(crate) use invalid;

/// A piece of a file, made short and printable for a message.
pub(crate) fn quoted(text: &[u8]) -> String {
    const SHOWN: usize = 60;
    let shown = String::from_utf8_lossy(&text[..text.len().min(SHOWN)]);
    format!("{shown:?}{}", if text.len() > SHOWN { "…" } else { "" })
}

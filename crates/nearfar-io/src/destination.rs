//! Where output goes: a file that appears whole or not at all, or a stream.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::FileError;
use crate::draft::{Draft, folder_of};

/// Writes a file that appears whole or not at all.
///
/// The bytes go to a temporary file in the same folder, which takes the name once `write` has
/// succeeded. A file that was there keeps its permissions, and a symbolic link keeps pointing to
/// it. Pipes and devices, such as `/dev/stdout`, are written directly.
pub fn write_atomically(
    path: impl AsRef<Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let path = path.as_ref();
    let buffered = |writer: &mut dyn Write| {
        let mut writer = BufWriter::with_capacity(64 << 10, writer);
        write(&mut writer).and_then(|()| writer.flush())
    };
    let outcome = Destination::of(path).and_then(|destination| match destination {
        Destination::StandardOutput => buffered(&mut io::stdout().lock()),
        Destination::Stream => buffered(&mut OpenOptions::new().append(true).open(path)?),
        Destination::File(target) => {
            let mut draft = Draft::for_target(&target)?;
            buffered(&mut draft)?;
            draft.finish(&target)
        }
    });
    outcome.map_err(|error| FileError::os(path, error))
}

/// Checks that [`write_atomically`] could write to `path` now, and leaves nothing behind.
pub fn check_output_path(path: impl AsRef<Path>) -> Result<(), FileError> {
    let path = path.as_ref();
    let outcome = Destination::of(path).and_then(|destination| match destination {
        Destination::File(target) => Draft::for_target(&target).map(drop),
        _ => Ok(()),
    });
    outcome.map_err(|error| FileError::os(path, error))
}

/// Whether what is written to `path` goes to the process's standard output.
pub fn is_standard_output(path: impl AsRef<Path>) -> bool {
    matches!(Destination::of(path.as_ref()), Ok(Destination::StandardOutput))
}

pub(crate) enum Destination {
    /// Written through the process's own handle, so that it stays in order with what is printed.
    StandardOutput,
    Stream,
    /// An ordinary file, which may not exist yet, with links followed.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        // This also refuses a loop of links.
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            other => Some(other?),
        };
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if ends_as_folder || existing.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(io::Error::new(ErrorKind::IsADirectory, "this names a folder, not a file"));
        }
        let mut target = path.to_owned();
        loop {
            if ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&&*target) {
                return Ok(Self::StandardOutput);
            }
            // A descriptor may lead to an ordinary file, but its owner would miss a replacement.
            let is_descriptor =
                target.starts_with("/dev/fd") || target.starts_with("/proc/self/fd");
            match fs::read_link(&target) {
                _ if is_descriptor => return Ok(Self::Stream),
                Ok(link) => target = folder_of(&target).join(link),
                Err(_) if existing.is_some_and(|found| !found.is_file()) => {
                    return Ok(Self::Stream);
                }
                Err(_) => return Ok(Self::File(target)),
            }
        }
    }
}

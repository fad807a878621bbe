//! A file that is being written, and takes its name only when it is whole.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::NamedTempFile;

pub(crate) enum Draft {
    /// The system removes it however the process ends, Ctrl-C included.
    #[cfg(target_os = "linux")]
    Nameless(File),
    /// It is removed when dropped.
    Hidden(NamedTempFile),
}

impl Draft {
    /// A file beside `target`, with the permissions that `target` has or would be given.
    pub fn for_target(target: &Path) -> io::Result<Self> {
        let folder = folder_of(target);
        if !folder.is_dir() {
            let message = format!("the folder {} does not exist", folder.display());
            return Err(io::Error::new(ErrorKind::NotFound, message));
        }
        let draft = Self::create_in(folder)?;
        // Renaming would replace even a file that its owner has protected from writing.
        match OpenOptions::new().write(true).open(target) {
            Ok(existing) => draft.file().set_permissions(existing.metadata()?.permissions())?,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        Ok(draft)
    }

    fn create_in(folder: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = nameless::create_in(folder) {
            return Ok(Self::Nameless(file));
        }
        with_hidden_name(folder, |path| File::create_new(path)).map(Self::Hidden)
    }

    pub fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => file,
            Self::Hidden(file) => file.as_file(),
        }
    }

    pub fn finish(self, target: &Path) -> io::Result<()> {
        self.file().sync_data()?;
        let hidden = match self {
            // A link cannot replace a file, so the renaming is still needed.
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => {
                with_hidden_name(folder_of(target), |path| nameless::link(&file, path))?
                    .into_temp_path()
            }
            Self::Hidden(file) => file.into_temp_path(),
        };
        Ok(hidden.persist(target)?)
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn with_hidden_name<F>(
    folder: &Path,
    create: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    tempfile::Builder::new().prefix(".nearfar-").make_in(folder, create)
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// `None` where the file system has no such files, as on NFS, or `/proc` is not mounted.
    pub fn create_in(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?);
        handle(&file).exists().then_some(file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

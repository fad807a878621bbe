//! A file that is being written, and takes its name only when it is whole.
//!
//! Waiting for the disk would double the time of most writes. It is done only where it buys something:
//! where an error could otherwise go unseen, or where a power cut could take the old file too.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

pub(crate) enum Draft {
    /// The system removes it however the process ends, Ctrl-C included.
    #[cfg(target_os = "linux")]
    Nameless(nameless::Nameless),
    /// It is removed when dropped.
    Hidden(NamedTempFile),
}

impl Draft {
    /// A file beside `target`, with the permissions that `target` has or would be given.
    pub fn for_target(target: &Path) -> io::Result<Self> {
        // Renaming would replace even a file that its owner has protected from writing.
        let old = match OpenOptions::new().write(true).open(target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            other => Some(other?),
        };
        let metadata = old.as_ref().map(File::metadata).transpose()?;
        let draft = Self::create_in(folder_of(target), old)?;
        if let Some(metadata) = metadata {
            draft.file().set_permissions(metadata.permissions())?;
        }
        Ok(draft)
    }

    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    fn create_in(folder: &Path, old: Option<File>) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(draft) = nameless::Nameless::create_in(folder, old) {
            return Ok(Self::Nameless(draft));
        }
        if !folder.is_dir() {
            let message = format!("the folder {} does not exist", folder.display());
            return Err(io::Error::new(ErrorKind::NotFound, message));
        }
        with_hidden_name(folder, |path| File::create_new(path)).map(Self::Hidden)
    }

    fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless(draft) => &draft.file,
            Self::Hidden(file) => file.as_file(),
        }
    }

    pub fn finish(self, target: &Path) -> io::Result<()> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless(draft) => draft.finish(target),
            Self::Hidden(file) => {
                file.as_file().sync_data()?;
                Ok(file.into_temp_path().persist(target)?)
            }
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        #[cfg(target_os = "linux")]
        if let Self::Nameless(draft) = self {
            draft.make_room(bytes.len() as u64)?;
        }
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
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
    use std::io::{self, Seek};
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use rustix::fs::{AtFlags, CWD, FallocateFlags, Mode, OFlags};

    use super::{folder_of, with_hidden_name};

    #[derive(PartialEq)]
    enum FileSystem {
        /// As `Local`, and it sends a file to the disk before it lets a renaming replace another.
        Ext4,
        /// `write` itself reports a full disk.
        Local,
        /// It may report one only when the data leaves the cache, as network file systems do.
        Other,
    }

    impl FileSystem {
        fn of(file: &File) -> Self {
            const EXT4: u32 = 0xef53;
            const XFS: u32 = 0x5846_5342;
            const BTRFS: u32 = 0x9123_683e;
            const TMPFS: u32 = 0x0102_1994;
            const OVERLAY: u32 = 0x794c_7630;
            match rustix::fs::fstatfs(file).map(|found| found.f_type as u32) {
                Ok(EXT4) => Self::Ext4,
                Ok(XFS | BTRFS | TMPFS | OVERLAY) => Self::Local,
                _ => Self::Other,
            }
        }
    }

    pub struct Nameless {
        pub file: File,
        system: FileSystem,
        /// The file that it will replace.
        old: Option<File>,
    }

    impl Nameless {
        /// `None` where the file system has no such files, as on NFS, or `/proc` is not mounted.
        pub fn create_in(folder: &Path, old: Option<File>) -> Option<Self> {
            let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
            let file = File::from(rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?);
            let system = FileSystem::of(&file);
            handle(&file).exists().then_some(Self { file, system, old })
        }

        /// ext4 fills blocks that it has set aside a fifth faster. But it would not send those to
        /// the disk before a renaming, so only a new file gets them.
        pub fn make_room(&mut self, bytes: u64) -> io::Result<()> {
            if bytes >= 1 << 20 && self.system == FileSystem::Ext4 && self.old.is_none() {
                let start = self.file.stream_position()?;
                // If the cause of a refusal matters, the write meets it too.
                _ = rustix::fs::fallocate(&self.file, FallocateFlags::KEEP_SIZE, start, bytes);
            }
            Ok(())
        }

        pub fn finish(self, target: &Path) -> io::Result<()> {
            let Self { file, system, old } = self;
            if system == FileSystem::Other || system == FileSystem::Local && old.is_some() {
                file.sync_data()?;
            }
            let link = |path: &Path| {
                Ok(rustix::fs::linkat(CWD, handle(&file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
            };
            if old.is_none() && link(target).is_ok() {
                return Ok(());
            }
            let old = old.filter(|_| system != FileSystem::Other);
            // A link cannot replace a file.
            with_hidden_name(folder_of(target), link)?.into_temp_path().persist(target)?;
            old.into_iter().for_each(release);
            Ok(())
        }
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    /// Closing a replaced file frees its pages and blocks, which can take longer than writing them
    /// did. Another thread does that, for one file at a time so that they cannot pile up.
    fn release(old: File) {
        static IS_BUSY: AtomicBool = AtomicBool::new(false);
        if !IS_BUSY.swap(true, Relaxed) {
            // Without a thread, the file is closed here.
            _ = std::thread::Builder::new().spawn(move || {
                drop(old);
                IS_BUSY.store(false, Relaxed);
            });
        }
    }
}

//! NVIDIA's run-time compiler. It needs neither a GPU nor a driver.
//!
//! It is loaded here because cudarc takes the first library of that name, whatever its version, and
//! a driver cannot run what a newer major version compiles.

use std::ffi::{CString, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, ptr};

use libloading::Library;
use nearfar_core::{Error, Result};

use super::{Kernel, lock};

/// The oldest major version of CUDA that is supported.
pub(super) const OLDEST_CUDA: i32 = 12;
/// The newest that is known.
const NEWEST_CUDA: i32 = 13;

static ADDED_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Adds places to look for NVRTC, such as those where Python's packages put it.
pub fn add_folders(folders: impl IntoIterator<Item = PathBuf>) {
    lock(&ADDED_FOLDERS).extend(folders);
}

type Program = *mut c_void;

/// Calls a function of `nvrtc.h`, given the types of its parameters.
macro_rules! call {
    ($library:expr, $name:expr, $($argument:expr => $type:ty),+) => {
        match $library.get::<unsafe extern "C" fn($($type),+) -> c_int>($name).map(|f| f($($argument),+)) {
            Ok(0) => Ok(()),
            Ok(code) => Err(Error::Device(format!("{} failed with code {code}", $name))),
            Err(_) => Err(Error::Device(format!("NVRTC has no function {}", $name))),
        }
    };
}

/// NVRTC, loaded for the rest of the process.
pub struct Compiler {
    library: &'static Library,
    /// Its major version.
    major: i32,
    /// Those that it compiles for, such as 90 for sm_90.
    architectures: Vec<c_int>,
}

impl Compiler {
    /// The newest NVRTC that serves a driver for this major version of CUDA and a GPU of this
    /// architecture. It looks in the folder `NEARFAR_NVRTC` if that is set, and otherwise in the
    /// [added folders](add_folders), on the loader's path, and in the CUDA toolkit.
    pub fn load(driver_major: i32, architecture: i32) -> Result<Self> {
        let (folders, mut newest) = (folders(), driver_major.min(NEWEST_CUDA));
        let mut fault = String::from("was not found");
        for major in (OLDEST_CUDA..=NEWEST_CUDA).rev() {
            let Some(library) = folders.iter().find_map(|folder| open(folder, major)) else {
                continue;
            };
            let compiler = Self::new(library, major)?;
            if major > driver_major {
                fault = format!(
                    "is version {major}, but the driver only runs code from {driver_major}"
                );
            } else if compiler.target_for(architecture).is_none() {
                fault =
                    format!("is version {major}, which no longer compiles for sm_{architecture}");
                newest = OLDEST_CUDA;
            } else {
                return Ok(compiler);
            }
        }
        let package =
            if newest == OLDEST_CUDA { "nvidia-cuda-nvrtc-cu12" } else { "nvidia-cuda-nvrtc" };
        Err(Error::Device(format!(
            "NVRTC, which compiles the GPU kernels, {fault}; install the CUDA {newest} toolkit or \
             the Python package {package}, and if need be set NEARFAR_NVRTC to the folder that \
             holds {}",
            file_name(newest)
        )))
    }

    fn new(library: &'static Library, major: i32) -> Result<Self> {
        let mut count = 0;
        // SAFETY: the types are those of the header, and the array has the length asked for.
        unsafe {
            call!(library, "nvrtcGetNumSupportedArchs", &mut count => *mut c_int)?;
            let mut architectures = vec![0; count as usize];
            call!(library, "nvrtcGetSupportedArchs", architectures.as_mut_ptr() => *mut c_int)?;
            Ok(Self { library, major, architectures })
        }
    }

    /// What a driver can load on a GPU of this architecture: machine code, or PTX if the GPU is
    /// newer than the compiler.
    pub fn compile(&self, kernel: &Kernel, architecture: i32) -> Result<Vec<u8>> {
        let target = self.target_for(architecture).unwrap_or(architecture);
        let (kind, output) =
            if target == architecture { ("sm", "CUBIN") } else { ("compute", "PTX") };
        let (arch, ftz) = (format!("-arch={kind}_{target}"), format!("-ftz={}", kernel.flushes()));
        let [text, arch, ftz] =
            [kernel.text, &arch, &ftz].map(|text| CString::new(text).expect("it holds no NUL"));
        let options = [arch.as_ptr(), ftz.as_ptr()];
        let (library, mut program) = (self.library, ptr::null_mut());
        // SAFETY: the types are those of the header, and the program exists until the last call.
        unsafe {
            call!(
                library, "nvrtcCreateProgram", &mut program => *mut Program,
                text.as_ptr() => *const c_char, ptr::null() => *const c_char, 0 => c_int,
                ptr::null() => *const *const c_char, ptr::null() => *const *const c_char
            )?;
            let compiled = call!(
                library, "nvrtcCompileProgram",
                program => Program, 2 => c_int, options.as_ptr() => *const *const c_char
            );
            let image = compiled.and_then(|()| self.fetch(program, output)).map_err(|error| {
                let log = self.fetch(program, "ProgramLog").unwrap_or_default();
                let (name, major, log) = (kernel.name, self.major, String::from_utf8_lossy(&log));
                let log = log.trim_end_matches(['\0', '\n']);
                Error::Device(format!("NVRTC {major} cannot compile {name}: {error}: {log}"))
            });
            call!(library, "nvrtcDestroyProgram", &mut program => *mut Program).and(image)
        }
    }

    /// One of a program's outputs. Those that are text end in NUL.
    ///
    /// # Safety
    /// The program must exist, and `output` be `CUBIN`, `PTX` or `ProgramLog`.
    unsafe fn fetch(&self, program: Program, output: &str) -> Result<Vec<u8>> {
        let (get, get_size, mut size) =
            (format!("nvrtcGet{output}"), format!("nvrtcGet{output}Size"), 0);
        // SAFETY: the types are those of the header, and the array has the size asked for.
        unsafe {
            call!(self.library, get_size.as_str(), program => Program, &mut size => *mut usize)?;
            let mut bytes = vec![0; size];
            call!(self.library, get.as_str(), program => Program, bytes.as_mut_ptr() => *mut u8)?;
            Ok(bytes)
        }
    }

    /// The newest architecture that the compiler knows and that is no newer than the GPU.
    fn target_for(&self, architecture: i32) -> Option<i32> {
        self.architectures.iter().copied().filter(|&known| known <= architecture).max()
    }
}

/// The empty path stands for the loader's own search.
fn folders() -> Vec<PathBuf> {
    if let Some(folder) = env::var_os("NEARFAR_NVRTC").filter(|folder| !folder.is_empty()) {
        return vec![folder.into()];
    }
    let named = ["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let toolkits = named.chain(["/usr/local/cuda".into()]);
    let toolkits =
        toolkits.map(|toolkit| toolkit.join(if cfg!(windows) { "bin" } else { "lib64" }));
    lock(&ADDED_FOLDERS).iter().cloned().chain([PathBuf::new()]).chain(toolkits).collect()
}

fn file_name(major: i32) -> String {
    if cfg!(windows) { format!("nvrtc64_{major}0_0.dll") } else { format!("libnvrtc.so.{major}") }
}

fn open(folder: &Path, major: i32) -> Option<&'static Library> {
    // SAFETY: NVRTC's initialisers are harmless, and it is never unloaded.
    let open = |path: PathBuf| Some(&*Box::leak(Box::new(unsafe { Library::new(path) }.ok()?)));
    let library = open(folder.join(file_name(major)))?;
    // NVRTC opens these by name, and not every build of it looks in its own folder.
    let builtins = format!("libnvrtc-builtins.so.{major}");
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(&builtins) {
            open(file.path());
        }
    }
    Some(library)
}

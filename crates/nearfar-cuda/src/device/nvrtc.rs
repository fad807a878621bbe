//! NVIDIA's run-time compiler. It needs neither a GPU nor a driver.

use std::env;
use std::ffi::{CString, c_char};
use std::path::{Path, PathBuf};

use cudarc::nvrtc::result::{self, NvrtcError};
use cudarc::nvrtc::sys;
use nearfar_core::{Error, Result};

use super::Kernel;

/// The oldest major version of CUDA that is supported.
pub(super) const OLDEST_CUDA: i32 = 12;
/// The files that hold NVRTC, newest first.
const LIBRARIES: [(i32, &str); 2] = match cfg!(windows) {
    true => [(13, "nvrtc64_130_0.dll"), (12, "nvrtc64_120_0.dll")],
    false => [(13, "libnvrtc.so.13"), (12, "libnvrtc.so.12")],
};

/// Proof that NVRTC is loaded. Without it, cudarc's calls panic.
pub struct Compiler {
    /// Its major and minor version.
    pub version: (i32, i32),
}

impl Compiler {
    /// Finds NVRTC in the folder `NEARFAR_NVRTC`, on the loader's path, or in a CUDA toolkit. Those
    /// folders are searched only for major versions up to `newest`.
    pub fn load(newest: i32) -> Result<Self> {
        let preload_from = |folder: PathBuf| preload(&folder, newest);
        // SAFETY: this only tries to open the library, whose initialisers are harmless.
        let is_present = || unsafe { sys::is_culib_present() };
        env::var_os("NEARFAR_NVRTC").map(PathBuf::from).map(preload_from);
        if !(is_present() || toolkit_folders().any(preload_from) && is_present()) {
            return Err(Error::Device(format!(
                "NVRTC, which compiles the GPU kernels, was not found; install the CUDA toolkit or \
                 the Python package {}, and if need be set NEARFAR_NVRTC to the folder that \
                 holds libnvrtc",
                package_for(newest)
            )));
        }
        let mut version = (0, 0);
        // SAFETY: the library is present, and both pointers are to integers.
        unsafe { sys::nvrtcVersion(&mut version.0, &mut version.1) }.result().map_err(failed)?;
        if version.0 < OLDEST_CUDA {
            return Err(Error::Device(format!(
                "NVRTC {}.{} is too old; install the Python package {} or a newer CUDA toolkit",
                version.0,
                version.1,
                package_for(newest)
            )));
        }
        Ok(Self { version })
    }

    /// What a driver can load on a GPU of this architecture, such as 90 for sm_90: machine code,
    /// or PTX if the GPU is newer than the compiler.
    pub fn compile(&self, kernel: &Kernel, architecture: i32) -> Result<Vec<u8>> {
        let target = self.target_for(architecture)?;
        let is_exact = target == architecture;
        let option = format!("-arch={}_{target}", if is_exact { "sm" } else { "compute" });
        let text = CString::new(kernel.text).expect("CUDA text holds no NUL");
        let program = result::create_program(&text, None).map_err(failed)?;
        // SAFETY: the program exists until the last line, and `text` outlives it.
        unsafe {
            let image = match result::compile_program(program, &[option.as_str()]) {
                Ok(()) if is_exact => machine_code(program).map_err(failed),
                Ok(()) => result::get_ptx(program).map(bytes_of).map_err(failed),
                Err(error) => {
                    let log = bytes_of(result::get_program_log(program).unwrap_or_default());
                    let log = String::from_utf8_lossy(&log);
                    let (name, log) = (kernel.name, log.trim_end_matches(['\0', '\n']));
                    let code = error.0;
                    Err(Error::Device(format!("NVRTC gave {code:?} for {name} {option}: {log}")))
                }
            };
            result::destroy_program(program).map_err(failed)?;
            image
        }
    }

    /// The newest architecture that the compiler knows and that is no newer than the GPU.
    pub(super) fn target_for(&self, architecture: i32) -> Result<i32> {
        let mut count = 0;
        // SAFETY: the pointer is to an integer.
        unsafe { sys::nvrtcGetNumSupportedArchs(&mut count) }.result().map_err(failed)?;
        let mut known = vec![0; count as usize];
        // SAFETY: the array has the length that NVRTC asked for.
        unsafe { sys::nvrtcGetSupportedArchs(known.as_mut_ptr()) }.result().map_err(failed)?;
        known.into_iter().filter(|&known| known <= architecture).max().ok_or_else(|| {
            Error::Device(format!(
                "NVRTC {} no longer compiles for sm_{architecture}; install the Python package {} \
                 and set NEARFAR_NVRTC to its folder",
                self.version.0,
                package_for(OLDEST_CUDA)
            ))
        })
    }
}

/// NVRTC's name on PyPI, for a major version of CUDA.
pub(super) fn package_for(major: i32) -> &'static str {
    if major == OLDEST_CUDA { "nvidia-cuda-nvrtc-cu12" } else { "nvidia-cuda-nvrtc" }
}

fn toolkit_folders() -> impl Iterator<Item = PathBuf> {
    let named = ["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let toolkits = named.chain(["/usr/local/cuda".into()]);
    toolkits.map(|toolkit| toolkit.join(if cfg!(windows) { "bin" } else { "lib64" }))
}

/// Loads NVRTC for good by its full path, after which cudarc finds it by name.
fn preload(folder: &Path, newest: i32) -> bool {
    LIBRARIES.iter().filter(|(major, _)| *major <= newest).any(|(_, file)| {
        // SAFETY: NVRTC's initialisers are harmless, and it is never unloaded.
        unsafe { libloading::Library::new(folder.join(file)) }.map(std::mem::forget).is_ok()
    })
}

/// # Safety
/// The program must have been compiled for a real architecture.
unsafe fn machine_code(program: sys::nvrtcProgram) -> Result<Vec<u8>, NvrtcError> {
    let mut bytes = 0;
    // SAFETY: the program exists, and the image has the size that NVRTC asked for.
    unsafe {
        sys::nvrtcGetCUBINSize(program, &mut bytes).result()?;
        let mut image = vec![0u8; bytes];
        sys::nvrtcGetCUBIN(program, image.as_mut_ptr().cast()).result()?;
        Ok(image)
    }
}

fn bytes_of(text: Vec<c_char>) -> Vec<u8> {
    bytemuck::cast_slice(&text).to_vec()
}

fn failed(error: NvrtcError) -> Error {
    Error::Device(format!("NVRTC failed with {:?}", error.0))
}

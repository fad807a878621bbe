//! The driver for real GPUs.
//!
//! It uses cudarc's thin `result` and `sys` layers. The safe layer tracks buffers with events of its
//! own, and leaves its context current on the calling thread, which would change the device that
//! PyTorch or CuPy works on.

use std::collections::HashMap;
use std::ffi::{CString, c_void};
use std::sync::Mutex;

use cudarc::driver::result::{self, DriverError};
use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUresult};
use nearfar_core::{Error, Result};

use super::driver::{Driver, Resource, Wait, device_full, with_arguments};
use super::nvrtc::{Compiler, OLDEST_CUDA};
use super::{Command, Device, Kernel, Properties, lock};
use crate::abi::BLOCK;

/// Programs are `__grid_constant__` parameters, which need sm_70.
const OLDEST_ARCHITECTURE: i32 = 70;
/// Long enough to hide the cost of a call, and short enough to stay in the host's cache.
const TRANSFER_BYTES: usize = 4 << 20;

struct Cuda {
    name: String,
    /// The device's primary context, which other libraries share. It is never released.
    context: sys::CUcontext,
    multiprocessors: usize,
    architecture: i32,
    compiler: Compiler,
    loaded: Mutex<HashMap<&'static str, Loaded>>,
}

// SAFETY: the driver's handles may be used from any thread on which their context is current.
unsafe impl Send for Cuda {}
// SAFETY: as for `Send`; the driver's calls are thread-safe.
unsafe impl Sync for Cuda {}

#[derive(Clone, Copy)]
struct Loaded {
    function: sys::CUfunction,
    resident_blocks: usize,
}

pub(super) fn count() -> usize {
    start_driver().ok().and_then(|_| result::device::get_count().ok()).unwrap_or(0) as usize
}

pub(super) fn open(ordinal: usize) -> Result<Device> {
    let driver_major = start_driver()?;
    let failed = |error| describe(&format!("cuda:{ordinal}"), error);
    let count = result::device::get_count().map_err(failed)? as usize;
    if ordinal >= count {
        return Err(Error::Device(format!(
            "there is no cuda:{ordinal}: GPUs count from 0, and the driver shows {count}"
        )));
    }
    let device = result::device::get(ordinal as i32).map_err(failed)?;
    let name = format!("cuda:{ordinal} ({})", result::device::get_name(device).map_err(failed)?);
    // SAFETY: the device came from the driver.
    let attribute = |which| unsafe { result::device::get_attribute(device, which) }.map_err(failed);
    let architecture = 10 * attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
        + attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
    if architecture < OLDEST_ARCHITECTURE {
        return Err(Error::Device(format!(
            "{name} is sm_{architecture}, but sm_{OLDEST_ARCHITECTURE} (Volta) or newer is needed; \
             use the device cpu"
        )));
    }
    let compiler = Compiler::load(driver_major, architecture)?;

    let multiprocessors = attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)? as usize;
    // SAFETY: the device came from the driver.
    let bytes = unsafe { result::device::total_mem(device) }.map_err(failed)?;
    // SAFETY: the device came from the driver.
    let context = unsafe { result::primary_ctx::retain(device) }.map_err(failed)?;
    let properties =
        Properties { name: name.clone(), multiprocessors, bytes, transfer_bytes: TRANSFER_BYTES };
    let loaded = Mutex::default();
    let cuda = Cuda { name, context, multiprocessors, architecture, compiler, loaded };
    Ok(Device::new(cuda, properties))
}

/// Initialises the driver, and returns the major version of CUDA that it supports.
fn start_driver() -> Result<i32> {
    // SAFETY: this only tries to open the library. Every other call panics if it is absent.
    if !unsafe { sys::is_culib_present() } {
        let message = "no NVIDIA driver was found (libcuda); install one, give the container \
            access to the GPU if this is one, or use the device cpu";
        return Err(Error::Device(message.into()));
    }
    let mut version = 0;
    // SAFETY: the pointer is to an integer. This call is allowed before `cuInit`.
    let started = unsafe { sys::cuDriverGetVersion(&mut version) }.result();
    let (major, minor) = (version / 1000, version % 1000 / 10);
    if started.is_ok() && major < OLDEST_CUDA {
        return Err(Error::Device(format!(
            "the NVIDIA driver is too old: it supports CUDA {major}.{minor}, and {OLDEST_CUDA}.0 \
             is needed; update it to version 525 or newer"
        )));
    }
    started.and_then(|()| result::init()).map_err(|error| describe("the NVIDIA driver", error))?;
    Ok(major)
}

fn describe(source: &str, DriverError(code): DriverError) -> Error {
    let advice = match code {
        CUresult::CUDA_ERROR_NO_DEVICE => {
            "it sees no GPU; check nvidia-smi and CUDA_VISIBLE_DEVICES, or use the device cpu"
        }
        CUresult::CUDA_ERROR_STUB_LIBRARY => {
            "the libcuda that was found is the toolkit's stub; take it off LD_LIBRARY_PATH"
        }
        CUresult::CUDA_ERROR_SYSTEM_DRIVER_MISMATCH => {
            "its library and its kernel module differ in version; restart the machine"
        }
        CUresult::CUDA_ERROR_UNSUPPORTED_PTX_VERSION | CUresult::CUDA_ERROR_NO_BINARY_FOR_GPU => {
            "the driver is too old for this NVRTC; update it"
        }
        CUresult::CUDA_ERROR_NOT_INITIALIZED => {
            "CUDA does not survive a fork; start worker processes by spawning them"
        }
        CUresult::CUDA_ERROR_OUT_OF_MEMORY => {
            let advice = "stop other programs that use it, or use the device cpu";
            return Error::TooLarge(format!("{source} is out of memory; {advice}"));
        }
        _ => "run `nearfar selftest --device cuda` in a new process to check the device",
    };
    Error::Device(format!("{source} failed with {code:?}: {advice}"))
}

impl Cuda {
    /// Makes a call with this device's context current, and then restores the thread's own.
    fn call<R>(&self, call: impl FnOnce() -> Result<R, DriverError>) -> Result<R> {
        let in_context = || {
            // SAFETY: the context is retained for good.
            unsafe { sys::cuCtxPushCurrent_v2(self.context) }.result()?;
            let outcome = call();
            let mut popped = std::ptr::null_mut();
            // SAFETY: this undoes the push above.
            let restored = unsafe { sys::cuCtxPopCurrent_v2(&mut popped) }.result();
            outcome.and_then(|value| restored.map(|()| value))
        };
        in_context().map_err(|error| describe(&self.name, error))
    }

    /// Compiles and loads a kernel at its first use. Its module is never unloaded.
    fn load(&self, kernel: &'static Kernel) -> Result<Loaded> {
        let mut all = lock(&self.loaded);
        if let Some(&loaded) = all.get(kernel.name) {
            return Ok(loaded);
        }
        let image = self.compiler.compile(kernel, self.architecture)?;
        let name = CString::new(kernel.name).expect("a name holds no NUL");
        // SAFETY: the image is machine code or PTX that ends in NUL, and the driver copies it.
        let loaded = self.call(|| unsafe {
            let module = result::module::load_data(image.as_ptr().cast())?;
            let function = result::module::get_function(module, name)?;
            let each =
                result::occupancy::max_active_block_per_multiprocessor(function, BLOCK as i32, 0)?;
            Ok(Loaded { function, resident_blocks: each.max(1) as usize * self.multiprocessors })
        })?;
        all.insert(kernel.name, loaded);
        Ok(loaded)
    }

    fn holds_byte(&self, address: u64) -> bool {
        let which = sys::CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL;
        let (mut owner, mut own) = (-1i32, 0);
        // SAFETY: both results are integers, and an unknown address only gives an error.
        let asked = self.call(|| unsafe {
            sys::cuCtxGetDevice(&mut own).result()?;
            sys::cuPointerGetAttribute((&raw mut owner).cast(), which, address).result()?;
            result::device::get(owner)
        });
        asked.is_ok_and(|device| device == own)
    }
}

impl Driver for Cuda {
    fn allocate(&self, bytes: usize) -> Result<u64> {
        // SAFETY: the memory is only ever handled by its address.
        self.call(|| unsafe { result::malloc_sync(bytes) }).map_err(|error| {
            match (&error, self.call(result::mem_get_info)) {
                (Error::TooLarge(_), Ok((free, all))) => device_full(&self.name, bytes, free, all),
                _ => error,
            }
        })
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<u64> {
        // SAFETY: the memory is only ever handled by its address.
        let allocate = || unsafe { result::malloc_host(bytes, sys::CU_MEMHOSTALLOC_PORTABLE) };
        Ok(self.call(allocate)? as u64)
    }

    fn holds(&self, address: u64, bytes: usize) -> bool {
        self.holds_byte(address) && self.holds_byte(address + bytes as u64 - 1)
    }

    fn stream(&self) -> Result<u64> {
        Ok(self.call(|| result::stream::create(result::stream::StreamKind::NonBlocking))? as u64)
    }

    fn record(&self, stream: u64, is_timed: bool) -> Result<u64> {
        use sys::CUevent_flags::{CU_EVENT_DEFAULT, CU_EVENT_DISABLE_TIMING};
        let flags = if is_timed { CU_EVENT_DEFAULT } else { CU_EVENT_DISABLE_TIMING };
        // SAFETY: the stream exists, and the event is destroyed only if it is not returned.
        self.call(|| unsafe {
            let event = result::event::create(flags)?;
            let recorded = result::event::record(event, stream as sys::CUstream);
            recorded.inspect_err(|_| _ = result::event::destroy(event)).map(|()| event as u64)
        })
    }

    fn has_happened(&self, event: u64) -> Result<bool> {
        // SAFETY: the event exists.
        self.call(|| match unsafe { result::event::query(event as sys::CUevent) } {
            Err(DriverError(CUresult::CUDA_ERROR_NOT_READY)) => Ok(false),
            outcome => outcome.map(|()| true),
        })
    }

    fn seconds_between(&self, events: [u64; 2]) -> Result<f64> {
        type Elapsed = unsafe extern "C" fn(*mut f32, sys::CUevent, sys::CUevent) -> CUresult;
        let ([start, end], mut milliseconds) = (events.map(|event| event as sys::CUevent), 0.0);
        // cudarc binds only the second version of this call, which drivers before 570 lack.
        // SAFETY: the type is that of the header, and the events exist.
        self.call(|| unsafe {
            let elapsed = sys::culib().get::<Elapsed>("cuEventElapsedTime");
            let elapsed = elapsed.map_err(|_| DriverError(CUresult::CUDA_ERROR_NOT_FOUND))?;
            elapsed(&mut milliseconds, start, end).result()
        })?;
        Ok(f64::from(milliseconds) / 1e3)
    }

    unsafe fn submit(&self, stream: u64, command: Command<'_>) -> Result<()> {
        let stream = stream as sys::CUstream;
        // SAFETY: the caller vouches for the addresses. A launch copies its arguments at once, and
        // takes their sizes from the kernel, whose shared memory is all static.
        unsafe {
            match command {
                Command::ToDevice { from, to, bytes } => self.call(|| {
                    sys::cuMemcpyHtoDAsync_v2(to, from as *const c_void, bytes, stream).result()
                }),
                Command::ToHost { from, to, bytes } => self.call(|| {
                    sys::cuMemcpyDtoHAsync_v2(to as *mut c_void, from, bytes, stream).result()
                }),
                Command::Copy { from, to, bytes } => {
                    self.call(|| result::memcpy_dtod_async(to, from, bytes, stream))
                }
                Command::Zero { to, bytes } => {
                    self.call(|| result::memset_d8_async(to, 0, bytes, stream))
                }
                Command::After(event) => self.call(|| {
                    let flags = sys::CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT;
                    result::stream::wait_event(stream, event.handle as sys::CUevent, flags)
                }),
                Command::Launch { kernel, blocks, addresses, program } => {
                    let function = self.load(kernel)?.function;
                    let (grid, block) = ((blocks, 1, 1), (BLOCK, 1, 1));
                    with_arguments(addresses, program, |arguments| {
                        self.call(|| {
                            result::launch_kernel(function, grid, block, 0, stream, arguments)
                        })
                    })
                }
            }
        }
    }

    fn wait(&self, what: Wait) -> Result<()> {
        // SAFETY: the handles exist. 1 and 2 are CU_STREAM_LEGACY and CU_STREAM_PER_THREAD.
        self.call(|| unsafe {
            match what {
                Wait::Event(event) => result::event::synchronize(event as sys::CUevent),
                Wait::Stream(stream) => result::stream::synchronize(stream as sys::CUstream),
                Wait::Device => result::ctx::synchronize(),
            }
        })
    }

    fn resident_blocks(&self, kernel: &'static Kernel) -> Result<usize> {
        Ok(self.load(kernel)?.resident_blocks)
    }

    unsafe fn release(&self, resource: Resource) {
        // SAFETY: the caller is done with it. The driver keeps a queued event until it has happened.
        // An error means that the context is lost, and everything in it as well.
        let _ = self.call(|| unsafe {
            match resource {
                Resource::Memory(address) => result::free_sync(address),
                Resource::Pinned(address) => result::free_host(address as *mut c_void),
                Resource::Stream(stream) => result::stream::destroy(stream as sys::CUstream),
                Resource::Event(event) => result::event::destroy(event as sys::CUevent),
            }
        });
    }
}

//! Point-to-point messages over MPI.
//!
//! It uses the crate's raw calls, because a request here outlives the call that starts it, which
//! the safe ones forbid. MPI's default handler ends all ranks at an error, so codes are not checked.

use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mpi::environment::{self, Threading, Universe};
use mpi::ffi;
use nearfar_core::comm::{Place, Transport, Words};
use nearfar_core::{Comm, Error, Result};

/// Threads take turns in MPI, which is all that `MPI_THREAD_SERIALIZED` allows.
static TURN: Mutex<()> = Mutex::new(());

/// A message that MPI is still reading or writing.
struct Transfer {
    peer: usize,
    tag: u32,
    request: ffi::MPI_Request,
    words: Words,
}

#[derive(Default)]
struct Transfers {
    sends: Vec<Transfer>,
    receives: Vec<Transfer>,
}

struct Mpi {
    comm: ffi::MPI_Comm,
    transfers: Mutex<Transfers>,
    allows_threads: bool,
}

// SAFETY: MPI's handles belong to the process, and every use of them holds `TURN`.
unsafe impl Send for Mpi {}
// SAFETY: as for `Send`.
unsafe impl Sync for Mpi {}

pub(crate) fn initialise() -> Result<(Comm, Universe)> {
    let Some((universe, _)) = mpi::initialize_with_threading(Threading::Serialized) else {
        return Err(Error::Invalid("MPI is initialised already; use from_fortran_handle".into()));
    };
    // SAFETY: MPI is running, so the world is a live communicator.
    Ok((unsafe { duplicate(ffi::RSMPI_COMM_WORLD) }, universe))
}

/// # Safety
/// The handle must be that of a live communicator.
pub(crate) unsafe fn adopt(handle: i32) -> Result<Comm> {
    if !environment::is_initialized() || environment::is_finalized() {
        let message = "MPI is not running; if the caller has started it, nearfar was built with \
            another MPI library";
        return Err(Error::Invalid(message.into()));
    }
    // SAFETY: as above.
    unsafe {
        let comm = ffi::RSMPI_Comm_f2c(handle);
        if comm == ffi::RSMPI_COMM_NULL || output(|is| ffi::MPI_Comm_test_inter(comm, is)) != 0 {
            return Err(Error::Invalid("comm must be an intracommunicator, and not null".into()));
        }
        Ok(duplicate(comm))
    }
}

/// What `call` writes to its one output.
unsafe fn output<T>(call: impl FnOnce(*mut T) -> c_int) -> T {
    let mut value = MaybeUninit::zeroed();
    call(value.as_mut_ptr());
    // SAFETY: the callers' types are handles, integers and statuses, for which zeros are valid.
    unsafe { value.assume_init() }
}

/// # Safety
/// `original` must be a live intracommunicator.
unsafe fn duplicate(original: ffi::MPI_Comm) -> Comm {
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    // SAFETY: as above, and the pointers are to outputs of the right types.
    let (comm, place) = unsafe {
        let comm = output(|new| ffi::MPI_Comm_dup(original, new));
        ffi::MPI_Comm_set_errhandler(comm, ffi::RSMPI_ERRORS_ARE_FATAL);
        let (shared, info) = (ffi::RSMPI_COMM_TYPE_SHARED, ffi::RSMPI_INFO_NULL);
        let mut node = output(|new| ffi::MPI_Comm_split_type(comm, shared, 0, info, new));
        let [rank, node_rank] =
            [comm, node].map(|c| output(|it| ffi::MPI_Comm_rank(c, it)) as usize);
        let [size, node_size] =
            [comm, node].map(|c| output(|it| ffi::MPI_Comm_size(c, it)) as usize);
        ffi::MPI_Comm_free(&mut node);
        (comm, Place { rank, size, node_rank, node_size })
    };
    let allows_threads = environment::threading_support() >= Threading::Serialized;
    drop(turn);
    Comm::new(Arc::new(Mpi { comm, transfers: Mutex::default(), allows_threads }), place)
}

impl Transfer {
    /// The length in words, once it is done.
    fn test(&mut self) -> Option<usize> {
        let mut is_done = 0;
        // SAFETY: the request is live, and its words are still here.
        let status = unsafe { output(|it| ffi::MPI_Test(&mut self.request, &mut is_done, it)) };
        (is_done != 0).then(|| length(&status))
    }
}

fn length(status: &ffi::MPI_Status) -> usize {
    // SAFETY: the status came from MPI.
    unsafe { output(|count| ffi::MPI_Get_count(status, ffi::RSMPI_UINT64_T, count)) as usize }
}

fn count(words: &[u64]) -> c_int {
    words.len().try_into().expect("a message is below 16 GiB")
}

impl Mpi {
    fn turn(&self) -> (MutexGuard<'static, ()>, MutexGuard<'_, Transfers>) {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        (turn, self.transfers.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Transport for Mpi {
    fn send(&self, to: usize, tag: u32, words: Words) {
        let (_turn, mut transfers) = self.turn();
        transfers.sends.retain_mut(|send| send.test().is_none());
        let (start, len) = (words.as_ptr().cast(), count(&words));
        // SAFETY: the words stay in `sends` until the request is done.
        let request = unsafe {
            let word = ffi::RSMPI_UINT64_T;
            output(|it| ffi::MPI_Isend(start, len, word, to as c_int, tag as c_int, self.comm, it))
        };
        transfers.sends.push(Transfer { peer: to, tag, request, words });
    }

    fn is_sending(&self, to: usize, tag: u32) -> bool {
        let (_turn, mut transfers) = self.turn();
        let is_meant = |send: &Transfer| (send.peer, send.tag) == (to, tag);
        transfers.sends.retain_mut(|send| !is_meant(send) || send.test().is_none());
        transfers.sends.iter().any(is_meant)
    }

    fn expect(&self, from: usize, tag: u32, words: usize) {
        let ((_turn, mut transfers), mut words) = (self.turn(), vec![0; words]);
        let (start, len) = (words.as_mut_ptr().cast(), count(&words));
        // SAFETY: the words stay in `receives` until the request is done.
        let request = unsafe {
            let word = ffi::RSMPI_UINT64_T;
            output(|it| {
                ffi::MPI_Irecv(start, len, word, from as c_int, tag as c_int, self.comm, it)
            })
        };
        transfers.receives.push(Transfer { peer: from, tag, request, words });
    }

    fn try_receive(&self, from: Option<usize>, tag: u32) -> Option<Words> {
        let (_turn, mut transfers) = self.turn();
        let is_meant = |receive: &Transfer| (Some(receive.peer), receive.tag) == (from, tag);
        if let Some(at) = transfers.receives.iter().position(is_meant) {
            let len = transfers.receives[at].test()?;
            let mut words = transfers.receives.remove(at).words;
            words.truncate(len);
            return Some(words);
        }
        // SAFETY: nothing else receives between the probe and the receive, and the words fit.
        unsafe {
            let (source, mut has_come) = (from.map_or(ffi::RSMPI_ANY_SOURCE, |r| r as c_int), 0);
            let found =
                output(|it| ffi::MPI_Iprobe(source, tag as c_int, self.comm, &mut has_come, it));
            let mut words = (has_come != 0).then(|| vec![0; length(&found)])?;
            let (start, len, word) =
                (words.as_mut_ptr().cast(), count(&words), ffi::RSMPI_UINT64_T);
            output(|it| {
                ffi::MPI_Recv(start, len, word, found.MPI_SOURCE, tag as c_int, self.comm, it)
            });
            Some(words)
        }
    }

    fn allows_threads(&self) -> bool {
        self.allows_threads
    }
}

impl Drop for Mpi {
    fn drop(&mut self) {
        let mut comm = self.comm;
        let (_turn, mut transfers) = self.turn();
        if environment::is_finalized() {
            return;
        }
        transfers.sends.retain_mut(|send| send.test().is_none());
        // Waiting could hang, and MPI may still touch the words of what is left, so they leak.
        std::mem::forget(std::mem::take(&mut *transfers));
        // SAFETY: the duplicate is ours, and MPI frees it once its requests are done.
        unsafe { ffi::MPI_Comm_free(&mut comm) };
    }
}

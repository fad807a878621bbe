//! MPI as a transport for nearfar's ranks.
//!
//! No numerical crate depends on this one, so the feature `mpi` changes none of their code.
//!
//! ```
//! let world = nearfar_mpi::World::start()?;
//! assert_eq!(world.comm().total(1)?, world.comm().size());
//! # Ok::<(), nearfar_core::Error>(())
//! ```

#[cfg(feature = "mpi")]
mod transport;

use nearfar_core::{Comm, Error, Result};

/// What mpirun has told a process that it started.
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    /// The process's rank.
    pub rank: usize,
    /// The number of processes, if the launcher says.
    pub size: Option<usize>,
}

impl Launch {
    /// Reads the variables that Open MPI, MPICH, Intel MPI and Slurm's `srun --mpi` set.
    pub fn from_environment() -> Option<Self> {
        let first_of = |names: &[&str]| {
            names.iter().find_map(|name| std::env::var(name).ok()?.parse::<usize>().ok())
        };
        let rank = first_of(&["OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK"])?;
        let size = first_of(&["OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"]);
        Some(Self { rank, size })
    }
}

/// All the ranks that mpirun started, or this process alone. Dropping it finalises MPI.
pub struct World {
    comm: Comm,
    #[cfg(feature = "mpi")]
    _universe: Option<mpi::environment::Universe>,
}

impl World {
    /// Initialises MPI if a launcher started this process. It is an error if several were started
    /// and cannot reach each other, since each would then do the whole job.
    pub fn start() -> Result<Self> {
        Self::start_under(Launch::from_environment())
    }

    fn start_under(launch: Option<Launch>) -> Result<Self> {
        #[cfg(feature = "mpi")]
        let (world, fault) = {
            let started = launch.map(|_| transport::initialise()).transpose()?;
            let (comm, _universe) = started.unzip();
            let fault =
                "they cannot reach each other; use the mpirun of the MPI that it was built with";
            (Self { comm: comm.unwrap_or_default(), _universe }, fault)
        };
        #[cfg(not(feature = "mpi"))]
        let (world, fault) =
            (Self { comm: Comm::solo() }, "this build has no MPI; build it with --features mpi");
        match launch.and_then(|launch| launch.size) {
            Some(size) if size > 1 && world.comm.is_solo() => {
                Err(Error::Invalid(format!("mpirun started {size} copies of nearfar, but {fault}")))
            }
            _ => Ok(world),
        }
    }

    /// The ranks.
    pub fn comm(&self) -> &Comm {
        &self.comm
    }
}

/// The ranks of a communicator in a program that has initialised MPI itself, from its Fortran
/// handle: mpi4py's `comm.py2f()`, or `MPI_Comm_c2f`. nearfar works on a duplicate of it.
///
/// # Safety
/// The handle must be that of a live communicator, in the MPI library that this crate was built with.
pub unsafe fn from_fortran_handle(handle: i32) -> Result<Comm> {
    #[cfg(feature = "mpi")]
    // SAFETY: as above.
    return unsafe { transport::adopt(handle) };
    #[cfg(not(feature = "mpi"))]
    {
        _ = handle;
        Err(Error::Invalid(
            "this build of nearfar has no MPI; build it from source with the feature mpi".into(),
        ))
    }
}

#[cfg(all(test, not(feature = "mpi")))]
mod tests {
    use super::*;

    #[test]
    fn a_build_without_mpi_refuses_to_run_as_copies() {
        let start = |size| World::start_under(Some(Launch { rank: 0, size: Some(size) }));
        assert!(start(1).unwrap().comm().is_solo());
        let message = start(4).err().unwrap().to_string();
        assert!(message.contains("4 copies") && message.contains("no MPI"), "{message}");
    }
}

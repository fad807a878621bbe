//! Arguments that all ranks must share.

use nearfar_core::{Comm, Error, Result};

/// Refuses arguments that differ between ranks, since the ranks would then wait for each other.
pub fn check_alike(comm: &Comm, arguments: &[(&str, usize)]) -> Result<()> {
    if comm.is_solo() {
        return Ok(());
    }
    let all =
        comm.all_gather_lists(&Vec::from_iter(arguments.iter().map(|argument| argument.1)))?;
    for (rank, values) in all.iter().enumerate() {
        if let Some(at) = (0..arguments.len()).find(|&at| values.get(at) != all[0].get(at)) {
            let name = arguments[at].0;
            return Err(Error::Invalid(format!("{name} differs between ranks 0 and {rank}")));
        }
    }
    Ok(())
}

//! The ranks that run the command, and the way of rows and vectors between them.
//!
//! The first rank reads the vectors, writes the files and prints the report.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::{LazyLock, PoisonError, RwLock};

use anyhow::Result;
use clap::{ArgMatches, Args, Command};
use nearfar::dist::{Cuts, Migration, check_alike};
use nearfar::io::Dense;
use nearfar::{Comm, Csr, Device, Partition, Scalar, Threads};

use crate::arguments::OneOf;

static COMM: LazyLock<RwLock<Comm>> = LazyLock::new(RwLock::default);

/// The ranks that share the current job.
pub fn comm() -> Comm {
    COMM.read().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn share_among(comm: Comm) {
    *COMM.write().unwrap_or_else(PoisonError::into_inner) = comm;
}

pub fn is_first() -> bool {
    comm().rank() == 0
}

/// Refuses command lines that differ between ranks, other than in how each does its own share.
pub fn check_command_lines(definition: &Command, matches: &ArgMatches) -> Result<()> {
    const MAY_DIFFER: [&str; 6] = ["device", "offload", "format", "threads", "policy", "json"];
    let Some((name, given)) = matches.subcommand() else { return Ok(()) };
    let mut digests = vec![("the subcommand".to_owned(), digest(name))];
    let arguments = definition.find_subcommand(name).into_iter().flat_map(Command::get_arguments);
    for argument in arguments.filter(|it| !MAY_DIFFER.contains(&it.get_id().as_str())) {
        let id = argument.get_id().as_str();
        let values = given.try_get_raw(id).ok().flatten().map(Vec::from_iter);
        let label = match argument.get_long() {
            Some(long) => format!("--{long}"),
            None => format!("the argument {id}"),
        };
        digests.push((label, digest(values)));
    }
    let digests = Vec::from_iter(digests.iter().map(|(label, digest)| (label.as_str(), *digest)));
    Ok(check_alike(&comm(), &digests)?)
}

/// The same in every process.
fn digest(value: impl Hash) -> usize {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value) as usize
}

/// Whether the rows are shared out: among processes, or among the devices of this one.
pub fn are_several(device: Device) -> bool {
    !comm().is_solo() || device.members().len() > 1
}

/// How to share the rows.
#[derive(Args)]
pub struct Partitioning {
    /// How ranks or devices share the rows
    #[arg(long, default_value = "nonzeros", value_parser = OneOf(&Partition::ALL[1..]))]
    pub partition: Partition,
}

impl Partitioning {
    /// Moves the rows as they were read to where they even out. Returns them, with the partition
    /// that is then left to the library. Nodes of `block` rows stay whole.
    pub fn spread<T: Scalar>(
        &self,
        rows: Csr<T>,
        block: Option<usize>,
        device: Device,
        threads: Threads,
    ) -> Result<(Csr<T>, Partition)> {
        let comm = comm();
        let first =
            if self.partition == Partition::Rows { Partition::Rows } else { Partition::Nonzeros };
        let rows =
            match first.migration(&comm, rows.view(), &vec![1.0; comm.size()], block, threads)? {
                Some(migration) => migration.rows(rows.view(), threads)?,
                None => rows,
            };
        let has_teams = comm.any(device.members().len() > 1)?;
        let is_done = self.partition == first && !(has_teams && first == Partition::Rows);
        Ok((rows, if is_done { Partition::Given } else { self.partition }))
    }
}

/// Gives each rank its `len` entries of each of the first rank's vectors.
pub fn scatter<T: Scalar>(whole: Dense<T>, len: usize) -> Result<Dense<T>> {
    let comm = comm();
    if comm.is_solo() {
        return Ok(whole);
    }
    let cuts = Cuts::of(&comm, len)?;
    let owners = Vec::from_iter((0..whole.rows).map(|row| cuts.owner(row) as u32));
    let (migration, mut values) = (Migration::new(&comm, &owners)?, Vec::new());
    for column in 0..whole.cols {
        values.extend(migration.forward(whole.column(column), 1)?);
    }
    Ok(Dense { rows: len, cols: whole.cols, values })
}

/// Gives the first rank all of the vectors, or if it need not have them `whole`, enough to preview.
pub fn gather<T: Scalar>(piece: Dense<T>, whole: bool) -> Result<Dense<T>> {
    const PREVIEWED: usize = 8;
    let comm = comm();
    if comm.is_solo() {
        return Ok(piece);
    }
    let len = if whole { piece.rows } else { piece.rows.min(PREVIEWED) };
    let mut values = comm.gather(&piece.column(0)[..len])?;
    for column in 1..piece.cols {
        values.extend(comm.gather(&piece.column(column)[..len])?);
    }
    Ok(Dense { rows: values.len() / piece.cols, cols: piece.cols, values })
}

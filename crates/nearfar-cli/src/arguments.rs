//! The arguments that several subcommands share.

use std::error::Error;
use std::ffi::OsStr;
use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command};
use nearfar::{Device, Format, PlanOptions, Threads, gpu};
use serde_json::json;

use crate::ranks;
use crate::report::Report;
use crate::scalar::Precision;
use crate::units::counted;

/// How many threads to use.
#[derive(Args)]
pub struct ThreadLimit {
    /// The most threads [default: one for each processor, shared among ranks]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<Threads>,
}

impl ThreadLimit {
    pub fn get(&self) -> Threads {
        self.threads.unwrap_or_else(|| ranks::comm().threads())
    }
}

/// How to compute.
#[derive(Args)]
pub struct Compute {
    #[command(flatten)]
    threads: ThreadLimit,

    /// The precision of the values, real or complex
    #[arg(long, default_value = "f64", ignore_case = true)]
    pub precision: Precision,
}

impl Compute {
    pub fn threads(&self) -> Threads {
        self.threads.get()
    }
}

fn parse_threads(text: &str) -> anyhow::Result<Threads> {
    Ok(Threads::new(text.parse()?)?)
}

/// Where to compute.
#[derive(Args)]
pub struct Placement {
    #[arg(long, default_value = "cpu", value_parser = |name: &str| Device::named_for(name, &ranks::comm()))]
    #[arg(help = format!("Where to run: {}", Device::NAMES.join(", ")))]
    pub device: Device,
}

/// Where to compute, and where to keep the vectors.
#[derive(Args)]
pub struct VectorPlacement {
    #[command(flatten)]
    placement: Placement,

    /// Keep the vectors on the host, and only the matrix on the GPU
    #[arg(long)]
    pub offload: bool,
}

impl VectorPlacement {
    pub fn device(&self) -> Device {
        self.placement.device
    }

    /// Opens the GPUs. Call it first, so that the absence of one shows before a long read.
    pub fn open(&self) -> nearfar::Result<Vec<gpu::Device>> {
        self.device().check_offload(self.offload)?;
        self.device().open_all()
    }

    /// Says where the work ran, once it is done.
    pub fn describe(&self, report: &mut Report) -> nearfar::Result<()> {
        let launches = ranks::comm().total(gpu::device::kernel_launches() as usize)?;
        let gpus = self.open()?;
        if !gpus.is_empty() {
            let cpu = self.device().has_cpu().then_some("cpu");
            let names = cpu.into_iter().chain(gpus.iter().map(|gpu| &*gpu.properties().name));
            let vectors = if self.offload { "the host" } else { "the device" };
            let launches = counted(launches, "kernel launch", "kernel launches");
            let names = Vec::from_iter(names).join(", ");
            report.line("device", format!("{names}; vectors on {vectors}; {launches}"));
        }
        report.keys(json!({
            "device": self.device().to_string(),
            "offload": self.offload,
            "kernel_launches": launches,
        }));
        Ok(())
    }
}

/// How to store the matrix.
#[derive(Args)]
pub struct Storage {
    /// How to store the matrix in memory
    #[arg(long, default_value = "auto", value_parser = OneOf(Format::ALL))]
    pub format: Format,
}

impl Storage {
    pub fn plan_options(&self, threads: Threads) -> PlanOptions {
        PlanOptions { format: self.format, threads, ..PlanOptions::default() }
    }
}

/// Parses one of the library's named options as every other interface does, and lists its values
/// in the help.
#[derive(Clone)]
pub struct OneOf<E: 'static>(pub &'static [E]);

impl<E> TypedValueParser for OneOf<E>
where
    E: FromStr<Err: Error + Send + Sync> + Display + Clone + Send + Sync,
{
    type Value = E;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<E, clap::Error> {
        (|text: &str| text.parse()).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|value| PossibleValue::new(value.to_string()))))
    }
}

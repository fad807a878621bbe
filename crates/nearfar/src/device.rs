//! The devices, under the names that they have in every interface.

use std::fmt;
use std::str::FromStr;

use nearfar_core::{Comm, Error, Result};

/// Where work runs. GPUs count from 0, and `cuda` is `cuda:0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The host's processors.
    #[default]
    Cpu,
    /// An NVIDIA GPU.
    Cuda(usize),
    /// An emulated GPU, for tests.
    #[cfg(feature = "emulator")]
    Emulator(usize),
    /// Several devices that share the work. Parse a name such as `cuda:0,1` or `cpu+cuda` to get one.
    Team(Team),
}

/// Two or more devices: GPUs of one kind, with or without the CPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Team {
    has_cpu: bool,
    is_emulated: bool,
    /// A bit for each GPU.
    gpus: u64,
}

impl Team {
    fn ordinals(self) -> impl Iterator<Item = usize> {
        (0..u64::BITS as usize).filter(move |ordinal| self.gpus >> ordinal & 1 == 1)
    }

    fn gpu(self, ordinal: usize) -> Device {
        match self.is_emulated {
            #[cfg(feature = "emulator")]
            true => Device::Emulator(ordinal),
            _ => Device::Cuda(ordinal),
        }
    }
}

impl Device {
    /// The forms of the names that this build knows.
    pub const NAMES: &[&str] = {
        const ALL: &[&str] = &[
            "cpu",
            "cuda",
            "cuda:N",
            "cuda:N,M",
            "cpu+cuda",
            "emulator",
            "emulator:N",
            "emulator:N,M",
            "cpu+emulator",
        ];
        if cfg!(feature = "emulator") { ALL } else { ALL.split_at(5).0 }
    };

    /// Parses a name as one of several ranks means it: a GPU without a number is the one at the
    /// rank's place on its machine. It asks no other rank.
    pub fn named_for(name: &str, comm: &Comm) -> Result<Self> {
        let (device, place) = (name.parse::<Self>()?, comm.place().node_rank);
        let (kind, count) = match device.members().pop() {
            _ if place == 0 || name.contains(':') => return Ok(device),
            Some(Self::Cuda(_)) => ("cuda", nearfar_cuda::Device::cuda_count()),
            #[cfg(feature = "emulator")]
            Some(Self::Emulator(_)) => ("emulator", nearfar_cuda::Device::EMULATED_COUNT),
            _ => return Ok(device),
        };
        let cpu = if device.has_cpu() { "cpu+" } else { "" };
        format!("{cpu}{kind}:{}", place % count.max(1)).parse()
    }

    /// The single devices that this one consists of, with the CPU first.
    pub fn members(self) -> Vec<Self> {
        let Self::Team(team) = self else { return vec![self] };
        let gpus = team.ordinals().map(|ordinal| team.gpu(ordinal));
        team.has_cpu.then_some(Self::Cpu).into_iter().chain(gpus).collect()
    }

    /// Whether the CPU takes a share of the work.
    pub fn has_cpu(self) -> bool {
        matches!(self, Self::Cpu | Self::Team(Team { has_cpu: true, .. }))
    }

    /// Opens the GPU, unless this is the CPU. The error for an absent one says what to do.
    pub fn open(self) -> Result<Option<nearfar_cuda::Device>> {
        match self {
            Self::Cpu => Ok(None),
            Self::Cuda(ordinal) => nearfar_cuda::Device::cuda(ordinal).map(Some),
            #[cfg(feature = "emulator")]
            Self::Emulator(ordinal) => nearfar_cuda::Device::emulated(ordinal).map(Some),
            Self::Team(_) => Err(Error::Invalid(format!("this runs on one device, not on {self}"))),
        }
    }

    /// Opens every GPU among the members.
    pub fn open_all(self) -> Result<Vec<nearfar_cuda::Device>> {
        self.members().into_iter().filter_map(|member| member.open().transpose()).collect()
    }

    /// Refuses offload on the CPU, since whoever asks for it expects a GPU to do the products.
    pub fn check_offload(self, offload: bool) -> Result<()> {
        if offload && self == Self::Cpu {
            return Err(Error::Invalid("offload needs a GPU, such as the device cuda".into()));
        }
        Ok(())
    }

    fn parse(name: &str) -> Option<Self> {
        if name == "cpu" {
            return Some(Self::Cpu);
        }
        let with_cpu = name.strip_prefix("cpu+").or_else(|| name.strip_suffix("+cpu"));
        let gpus = with_cpu.unwrap_or(name);
        let (kind, list) = gpus.split_once(':').unwrap_or((gpus, "0"));
        let is_emulated = cfg!(feature = "emulator") && kind == "emulator";
        if kind != "cuda" && !is_emulated {
            return None;
        }
        let mut team = Team { has_cpu: with_cpu.is_some(), is_emulated, gpus: 0 };
        if let (false, Ok(ordinal)) = (team.has_cpu, list.parse()) {
            return Some(team.gpu(ordinal));
        }
        for ordinal in list.split(',') {
            let bit = 1u64.checked_shl(ordinal.trim().parse().ok()?)?;
            team.gpus |= (team.gpus & bit == 0).then_some(bit)?;
        }
        Some(Self::Team(team))
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.write_str("cpu"),
            Self::Cuda(ordinal) => write!(f, "cuda:{ordinal}"),
            #[cfg(feature = "emulator")]
            Self::Emulator(ordinal) => write!(f, "emulator:{ordinal}"),
            Self::Team(team) => {
                let ordinals = Vec::from_iter(team.ordinals().map(|ordinal| ordinal.to_string()));
                let cpu = if team.has_cpu { "cpu+" } else { "" };
                let kind = if team.is_emulated { "emulator" } else { "cuda" };
                write!(f, "{cpu}{kind}:{}", ordinals.join(","))
            }
        }
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::parse(&name.to_ascii_lowercase()).ok_or_else(|| Error::UnknownName {
            option: "device",
            name: name.to_owned(),
            known: Self::NAMES.to_vec(),
        })
    }
}

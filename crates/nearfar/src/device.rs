//! The devices, under the names that they have in every interface.

use std::fmt;
use std::str::FromStr;

use nearfar_core::{Error, Result};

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
}

impl Device {
    /// The forms of the names that this build knows.
    pub const NAMES: &[&str] = match cfg!(feature = "emulator") {
        true => &["cpu", "cuda", "cuda:N", "emulator", "emulator:N"],
        false => &["cpu", "cuda", "cuda:N"],
    };

    /// Opens the GPU, unless this is the CPU. The error for an absent one says what to do.
    pub fn open(self) -> Result<Option<nearfar_cuda::Device>> {
        match self {
            Self::Cpu => Ok(None),
            Self::Cuda(ordinal) => nearfar_cuda::Device::cuda(ordinal).map(Some),
            #[cfg(feature = "emulator")]
            Self::Emulator(ordinal) => nearfar_cuda::Device::emulated(ordinal).map(Some),
        }
    }

    /// Refuses offload on the CPU, since whoever asks for it expects a GPU to do the products.
    pub fn check_offload(self, offload: bool) -> Result<()> {
        if offload && self == Self::Cpu {
            return Err(Error::Invalid("offload needs a GPU, such as the device cuda".into()));
        }
        Ok(())
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.write_str("cpu"),
            Self::Cuda(ordinal) => write!(f, "cuda:{ordinal}"),
            #[cfg(feature = "emulator")]
            Self::Emulator(ordinal) => write!(f, "emulator:{ordinal}"),
        }
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let spelling = name.to_ascii_lowercase();
        let (kind, ordinal) = spelling.split_once(':').unwrap_or((&spelling, "0"));
        match (kind, ordinal.parse()) {
            _ if spelling == "cpu" => Ok(Self::Cpu),
            ("cuda", Ok(ordinal)) => Ok(Self::Cuda(ordinal)),
            #[cfg(feature = "emulator")]
            ("emulator", Ok(ordinal)) => Ok(Self::Emulator(ordinal)),
            _ => Err(Error::UnknownName {
                option: "device",
                name: name.to_owned(),
                known: Self::NAMES.to_vec(),
            }),
        }
    }
}

//! The kernels' CUDA text.

use nearfar_core::{Error, Result, Scalar};

use crate::fmm::FmmKernels;

/// A kernel. It runs in blocks of 256 threads, and takes device addresses and then a program.
#[derive(Debug)]
pub struct Kernel {
    /// Its name in the text.
    pub name: &'static str,
    /// CUDA C++ that needs no header.
    pub text: &'static str,
}

macro_rules! kernel {
    ($($part:literal),+) => {
        Kernel {
            name: concat!($($part),+),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/generated/", $($part,)+ ".cu")),
        }
    };
}

pub(crate) use kernel;

/// The kernels on vectors of one precision.
pub(crate) struct Kernels {
    pub pass: Kernel,
    pub diagonals: Kernel,
    pub rows: Kernel,
    /// For blocks of side 1, 2 and 3.
    pub slices: [Kernel; 3],
    pub fill_random: Kernel,
    pub largest: Kernel,
    /// To the other precision.
    pub convert: Kernel,
}

macro_rules! kernels {
    ($precision:literal) => {
        Kernels {
            pass: kernel!("pass_", $precision),
            diagonals: kernel!("diagonals_", $precision),
            rows: kernel!("rows_", $precision),
            slices: [
                kernel!("slices1_", $precision),
                kernel!("slices2_", $precision),
                kernel!("slices3_", $precision),
            ],
            fill_random: kernel!("fill_random_", $precision),
            largest: kernel!("largest_", $precision),
            convert: kernel!("convert_", $precision),
        }
    };
}

pub(crate) static STORE_WORDS: Kernel = kernel!("store_words");
static SINGLE: Kernels = kernels!("f32");
static DOUBLE: Kernels = kernels!("f64");

impl Kernels {
    pub fn of<T: Scalar>() -> Result<&'static Self> {
        if T::IS_COMPLEX {
            let message = "a GPU takes f32 and f64, but not complex numbers; use the device cpu";
            return Err(Error::Invalid(message.into()));
        }
        Ok(if size_of::<T>() == size_of::<f32>() { &SINGLE } else { &DOUBLE })
    }
}

impl Kernel {
    /// Whether subnormal `f32`s count as zero, which makes 1/√x one instruction instead of four. The
    /// FMM can afford it, since it scales its numbers and checks its result.
    pub(crate) fn flushes(&self) -> bool {
        self.name.starts_with("fmm_")
    }

    /// Every kernel.
    pub fn all() -> Vec<&'static Self> {
        let mut all = vec![&STORE_WORDS];
        for kernels in [&SINGLE, &DOUBLE] {
            let Kernels { pass, diagonals, rows, slices, fill_random, largest, convert } = kernels;
            all.extend([pass, diagonals, rows, fill_random, largest, convert]);
            all.extend(slices);
        }
        all.extend([true, false].into_iter().flat_map(|single| FmmKernels::new(single).all()));
        all
    }
}

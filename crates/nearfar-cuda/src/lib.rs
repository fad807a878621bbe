//! nearfar on NVIDIA GPUs.
//!
//! [`Gpu`] is a [`Backend`](nearfar_core::Backend) whose vectors, scalars and stop flag stay on the
//! device, and [`GpuMatrix`] is its operator. [`Offload`] keeps only the matrix there. They stand
//! on the thin layer in [`device`], which has CUDA or an emulator under it.
//!
//! The kernels are generic Rust in `kernels/`, and their CUDA text is checked in under
//! `generated/`. The driver and NVRTC are loaded when a device is opened, so a program that links
//! this crate starts on any machine.

mod abi;
mod backend;
pub mod checks;
pub mod device;
pub mod fmm;
mod joined;
mod kernels;
mod levels;
mod matrix;
mod offload;
pub mod tune;

pub use backend::{Gpu, GpuVector};
pub use device::Device;
pub use joined::JoinedOnGpu;
pub use matrix::{GpuMatrix, GpuPlan};
pub use offload::Offload;

//! Every kernel against the CPU.

use nearfar_core::backend::dot;
use nearfar_core::{Backend, Scalar, random};
use nearfar_cuda::Gpu;
use nearfar_cuda::checks::KernelCheck;
use nearfar_cuda::device::{Emulator, Kernel};

use crate::{THREADS, uploaded};

fn check_all<T: Scalar>() {
    let machine = Emulator::new(size_of::<T>() as u64);
    let device = machine.device(1 << 30, 1);
    for check in KernelCheck::all::<T>() {
        check.run(&device).unwrap_or_else(|error| panic!("{}: {error}", check.name));
    }
    let other_precision = if T::NAME == "f32" { "f64" } else { "f32" };
    // `nearfar-fmm` tests the FMM's.
    let is_ours = |name: &str| !name.ends_with(other_precision) && !name.starts_with("fmm_");
    for kernel in Kernel::all().iter().filter(|kernel| is_ours(kernel.name)) {
        assert!(machine.kernels_run().contains(kernel.name), "{} never ran", kernel.name);
    }
}

#[test]
fn every_f32_kernel_agrees_with_the_cpu() {
    check_all::<f32>();
}

#[test]
fn every_f64_kernel_agrees_with_the_cpu() {
    check_all::<f64>();
}

#[test]
fn a_dot_product_has_the_same_bits_in_any_order_of_blocks() {
    // More blocks than a warp has threads, so that each thread adds several of their sums.
    let values: Vec<f64> = (0..40_000).map(|index| random::uniform(5, index)).collect();
    let sums = [1, 2, 3].map(|seed| {
        let gpu =
            Gpu::new(&Emulator::new(seed).device(1 << 30, 30), values.len(), THREADS).unwrap();
        let (x, xx) = (uploaded(&gpu, &values), gpu.registers(1).at(0));
        gpu.pass(&[dot(xx, &x, &x)]);
        gpu.read(xx).unwrap().re
    });
    assert_eq!(sums, [sums[0]; 3]);
    let expected: f64 = values.iter().map(|value| value * value).sum();
    assert!((sums[0] / expected - 1.0).abs() < 1e-13);
}

/// The overrun ends its process, so the test runs itself again to commit it.
#[cfg(sanitized)]
#[test]
fn the_sanitizer_sees_a_kernel_write_past_a_buffer() {
    use nearfar_cuda::device::{Command, Program, Stream};

    if std::env::var_os("OVERRUN").is_none() {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output = again.arg("the_sanitizer_sees").env("OVERRUN", "1").output().unwrap();
        return assert!(String::from_utf8_lossy(&output.stderr).contains("heap-buffer-overflow"));
    }
    let stream = Stream::new(&crate::device(), THREADS).unwrap();
    let (two_words, mut program): (_, Program) = (stream.zeros(16).unwrap(), [0; _]);
    program[0] = 3;
    let kernel = Kernel::all().into_iter().find(|kernel| kernel.name == "store_words").unwrap();
    let addresses = &[two_words.address()];
    let launch = Command::Launch { kernel, blocks: 1, addresses, program: &program };
    // SAFETY: the sanitizer ends the process before the third word is written.
    unsafe { stream.submit(launch).unwrap() };
    stream.synchronize().unwrap();
}

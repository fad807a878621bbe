//! The GPU backend on emulated devices.

mod devices;
mod kernels;
mod levels;
mod plans;
mod solves;

use nearfar_core::{Backend, Scalar, Threads};
use nearfar_cuda::device::Emulator;
use nearfar_cuda::{Device, Gpu};
use nearfar_sparse::Csr;

const THREADS: Threads = Threads::ONE;

/// A device on a machine of its own, so that its counts are this test's alone.
fn device() -> Device {
    Emulator::new(1).device(1 << 30, 1)
}

fn uploaded<T: Scalar>(gpu: &Gpu<T>, values: &[T]) -> <Gpu<T> as Backend>::Vector {
    let vector = gpu.vector().unwrap();
    gpu.upload(values, &vector);
    vector
}

fn downloaded<T: Scalar>(gpu: &Gpu<T>, vector: &<Gpu<T> as Backend>::Vector) -> Vec<T> {
    let mut values = vec![T::from_real(f64::NAN); gpu.dimension()];
    gpu.download(vector, &mut values).unwrap();
    values
}

/// A matrix of ones, or larger whole numbers where a column repeats.
fn pattern<T: Scalar>(
    shape: (usize, usize),
    columns: impl Fn(usize) -> Vec<usize> + Sync,
) -> Csr<T> {
    let fill = |row, indices: &mut [u32], values: &mut [T]| {
        indices.iter_mut().zip(columns(row)).for_each(|(index, column)| *index = column as u32);
        values.fill(T::from_real(1.0));
    };
    Csr::from_rows(shape, THREADS, |row| columns(row).len(), fill).unwrap()
}

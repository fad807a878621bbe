//! Checks of every kernel against the CPU, on awkward sizes. The tests run them on the emulator, and
//! `nearfar selftest` runs the same ones on a real GPU.

mod matrices;
mod passes;
mod products;

use nearfar_core::{Backend, Error, Result, Scalar, random};
pub use passes::compare_passes;
pub use products::{compare_product, for_awkward_matrices};

use crate::Device;
use crate::abi::TILE;

type Run = Box<dyn Fn(&Device) -> Result<()>>;

/// One family of kernels, compared with the CPU.
pub struct KernelCheck {
    /// What it covers, such as `f32 ell products`.
    pub name: String,
    run: Run,
}

impl KernelCheck {
    /// The checks for one precision. Those of `f32` and `f64` together launch every kernel.
    pub fn all<T: Scalar>() -> Vec<Self> {
        let named = |name: &str, run| Self { name: format!("{} {name}", T::NAME), run };
        let mut all = vec![
            named("vector passes", Box::new(passes::check_passes::<T>)),
            named("scalar formulas", Box::new(passes::check_formulas::<T>)),
            named("stop flag", Box::new(passes::check_stop_flag::<T>)),
            named("conversions", Box::new(passes::check_conversions::<T>)),
        ];
        all.extend(crate::tune::FORMATS.map(|format| {
            let run = move |device: &Device| products::check::<T>(device, format);
            named(&format!("{format} kernels"), Box::new(run))
        }));
        all
    }

    /// The error names the first difference.
    pub fn run(&self, device: &Device) -> Result<()> {
        (self.run)(device)
    }
}

/// A length that gives every block that can run at once more than one whole tile.
fn filling_len(device: &Device) -> usize {
    8 * device.properties().multiprocessors * TILE as usize + 33
}

fn random_values<T: Scalar>(len: usize, seed: u64) -> Vec<T> {
    (0..len).map(|index| T::from_real(random::uniform(seed, index))).collect()
}

fn vector_of<B: Backend>(backend: &B, values: &[B::Scalar]) -> Result<B::Vector> {
    let vector = backend.vector()?;
    backend.upload(values, &vector);
    Ok(vector)
}

fn values_of<B: Backend>(backend: &B, vector: &B::Vector) -> Result<Vec<f64>> {
    let mut values = vec![B::Scalar::from_real(0.0); backend.dimension()];
    backend.download(vector, &mut values)?;
    Ok(values.into_iter().map(Scalar::real).collect())
}

/// Each value must be within its `tolerance` of the expected one, or both must be NaN.
fn compare(
    what: &str,
    found: &[f64],
    expected: &[f64],
    tolerance: impl Fn(usize) -> f64,
) -> Result<()> {
    Error::check_length("a result", expected.len(), found.len())?;
    for (index, (&found, &expected)) in found.iter().zip(expected).enumerate() {
        let is_same = found == expected || found.is_nan() && expected.is_nan();
        if !(is_same || (found - expected).abs() <= tolerance(index)) {
            let message = format!("{what}: entry {index} is {found:e}, not {expected:e}");
            return Err(Error::Device(message));
        }
    }
    Ok(())
}

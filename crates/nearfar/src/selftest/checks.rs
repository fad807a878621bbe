//! Every kernel and method of a device, against plain code on the CPU.

use nearfar_core::{Cpu, Error, Isa, Result, Scalar, Threads, random};
use nearfar_cuda::checks::{self as kernels, KernelCheck};
use nearfar_fmm::KernelName;
use nearfar_sparse::models::Model;
use nearfar_sparse::{Csr, Format, Matrix, PlanOptions};

use crate::{Device, Method, PreconditionerKind as Kind, SolveOptions, Solver};

/// Long enough that several threads share a product or a pass.
const LARGE_ON_CPU: usize = 70_001;

/// One family of kernels, one method with every preconditioner, or one kernel of the FMM.
pub struct Check {
    /// What it covers, such as `f32 ell kernels` or `f64 gmres`.
    pub name: String,
    run: Box<dyn Fn() -> Result<()>>,
}

impl Check {
    fn new(name: String, run: impl Fn() -> Result<()> + 'static) -> Self {
        Self { name, run: Box::new(run) }
    }

    /// The error names the first difference.
    pub fn run(&self) -> Result<()> {
        (self.run)()
    }
}

/// The checks of a device in one precision. Those of a team are each member's, and the FMM on all.
pub fn checks<T: Scalar>(device: Device, threads: Threads) -> Result<Vec<Check>> {
    let (members, mut all) = (device.members(), Vec::new());
    for &member in &members {
        all.extend(solver_checks::<T>(member, threads)?.into_iter().map(
            |check| match members.len() {
                1 => check,
                _ => Check { name: format!("{} on {member}", check.name), ..check },
            },
        ));
    }
    let is_single = T::EPSILON > f64::EPSILON;
    all.extend(KernelName::ALL.iter().map(|&kernel| {
        let run = move || super::fmm::check(kernel, is_single, device, threads);
        Check::new(format!("{} fmm {kernel}", T::NAME), run)
    }));
    Ok(all)
}

fn solver_checks<T: Scalar>(device: Device, threads: Threads) -> Result<Vec<Check>> {
    let named = |name: String| format!("{} {name}", T::NAME);
    let (mut all, mut side) = (Vec::new(), 24);
    if let Some(gpu) = device.open()? {
        // About as many rows as one wave of threads, which keeps the emulator quick.
        side = (64.0 * gpu.properties().multiprocessors as f64).cbrt() as usize + 1;
        for check in KernelCheck::all::<T>() {
            let gpu = gpu.clone();
            all.push(Check::new(check.name.clone(), move || check.run(&gpu)));
        }
    } else {
        all.push(Check::new(named("vector passes".into()), move || cpu_passes::<T>(threads)));
        all.extend(Format::ALL.iter().map(|&format| {
            Check::new(named(format!("{format} kernels")), move || {
                cpu_products::<T>(format, threads)
            })
        }));
    }
    all.extend(Method::ALL.iter().map(|&method| {
        Check::new(named(method.to_string()), move || solves::<T>(method, side, device, threads))
    }));
    Ok(all)
}

fn cpu_passes<T: Scalar>(threads: Threads) -> Result<()> {
    Isa::available().try_for_each(|isa| {
        kernels::compare_passes(LARGE_ON_CPU, |len| Ok(Cpu::<T>::new(len, threads, isa)))
    })
}

fn cpu_products<T: Scalar>(format: Format, threads: Threads) -> Result<()> {
    let options = PlanOptions { format, threads, ..PlanOptions::default() };
    let plan = |a: &Csr<T>| Matrix::with_options(a, &options);
    kernels::for_awkward_matrices(LARGE_ON_CPU, format, plan, |name, a, mut matrix| {
        let (x, mut y) = (random_values::<T>(a.cols()), vec![T::zero(); a.rows()]);
        Isa::available().try_for_each(|isa| {
            matrix.run_on(threads, isa);
            y.fill(T::from_real(f64::NAN));
            matrix.multiply(&x, &mut y)?;
            let found = Vec::from_iter(y.iter().map(|y| y.real()));
            kernels::compare_product(&format!("A x by {isa} for {name}"), &found, a, &x, |_, y| y)
                .map(drop)
        })
    })
}

pub(super) fn random_values<T: Scalar>(len: usize) -> Vec<T> {
    (0..len).map(|index| T::from_real(random::uniform(1, index))).collect()
}

/// Solves with each preconditioner, with the vectors on the device and on the host.
fn solves<T: Scalar>(method: Method, side: usize, device: Device, threads: Threads) -> Result<()> {
    let takes_any = [Method::Cgs, Method::Bicgstab, Method::Gmres, Method::Tfqmr].contains(&method);
    let a = dominant::<T>(if takes_any { Model::Convection3d } else { Model::Poisson3d }, side)?;
    let known = random_values::<T>(a.shape().0);
    let b = a.view().multiply(&known)?;
    let (is_gpu, rtol) = (device != Device::Cpu, SolveOptions::<T>::DEFAULT_RTOL);
    let is_checked = |kind| match kind {
        _ if method == Method::Direct => kind == Kind::Auto,
        Kind::Ic => !takes_any,
        _ => kind != Kind::Auto,
    };
    for &kind in Kind::ALL.iter().filter(|&&kind| is_checked(kind)) {
        let fault = |what: String| Error::Device(format!("with the preconditioner {kind}, {what}"));
        let builder = |method| Solver::builder().method(method).preconditioner(kind);
        let solution = builder(method)
            .device(device)
            .offload(is_gpu && (kind.needs_host() || method == Method::Direct))
            .threads(threads)
            .solve(&a, &b, SolveOptions::default())
            .map_err(|error| fault(error.to_string()))?;
        let gaps = solution.x.iter().zip(&known).map(|(&x, &known)| (x - known).modulus());
        let error = gaps.fold(0.0, f64::hypot) / (known.len() as f64).sqrt();
        if error.is_nan() || error > 30.0 * rtol {
            return Err(fault(format!("x is off by {error:.1e}")));
        }
        // The driver's restarts would hide a wrong kernel, but not its cost.
        let plain = builder(solution.method).format(Format::Csr).threads(Threads::ONE);
        let plain = plain.solve(&a, &b, SolveOptions::default());
        let (steps, plain) =
            (solution.iterations, plain.map_err(|error| fault(error.to_string()))?.iterations);
        if steps > plain + plain / 8 + 1 {
            return Err(fault(format!("it takes {steps} steps, and plain CSR takes {plain}")));
        }
    }
    Ok(())
}

/// A model problem with an enlarged and uneven diagonal, on which every method is quick.
fn dominant<T: Scalar>(model: Model, side: usize) -> Result<Csr<T>> {
    let a = model.generate::<T>(side, Threads::ONE)?;
    let a = a.view();
    let fill = |row, columns: &mut [u32], values: &mut [T]| {
        for (index, (column, value)) in a.entries(row).enumerate() {
            let factor = if column == row { 1.5 + (row % 3) as f64 / 4.0 } else { 1.0 };
            (columns[index], values[index]) = (column as u32, value * T::from_real(factor));
        }
    };
    Csr::from_rows(a.shape(), Threads::ONE, |row| a.row(row).0.len(), fill)
}

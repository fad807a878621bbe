//! The options `device` and `offload`, and matrices and vectors that live on a GPU.

use nearfar::gpu::{Gpu, GpuVector};
use nearfar::{
    Backend, Complex64, Csr, Device, DeviceMatrix, Error, FnOperator, Format, Layout, Matrix,
    Method, PlanOptions, PreconditionerKind as Kind, Scalar, SolveOptions, Solver, Threads,
};

use crate::meshes::{checked, diffusion, noise};
use crate::support::*;
use crate::{GPU, on_gpu, resident_pairs};

const N: usize = 33;

/// A band with an uneven diagonal, a known solution and its right-hand side. It is symmetric and
/// definite unless there is a `wind`.
fn system<T: Scalar>(wind: f64) -> (Csr<T>, Vec<T>, Vec<T>) {
    let a = from_fn(N, |i, j| {
        T::from_real(match j as isize - i as isize {
            0 => 5.0 + wind + (i % 3) as f64,
            -1 => -1.0 - wind,
            1 | -5 | 5 => -1.0,
            _ => 0.0,
        })
    });
    let x: Vec<_> = (0..N).map(|i| T::from_real((i as f64).cos() + 0.5)).collect();
    let b = a.view().multiply(&x).unwrap();
    (a, x, b)
}

fn check_all_pairs<T: Scalar>() {
    for (method, kind) in resident_pairs() {
        let is_for_symmetric = method.needs_symmetry();
        let (a, x, b) = system::<T>(if is_for_symmetric { 0.0 } else { 1.0 });
        let solution = on_gpu(method, kind).solve(&a, &b, SolveOptions::default());
        let solution = solution.unwrap_or_else(|error| panic!("{method}, {kind}: {error}"));
        assert!(distance(&solution.x, &x) < 30.0 * SolveOptions::<T>::DEFAULT_RTOL);

        // The driver's restarts would hide a wrong kernel, but not its cost.
        let same = using(solution.method, solution.preconditioner.parse().unwrap());
        let steps = same.solve(&a, &b, SolveOptions::default()).unwrap().iterations;
        assert!(solution.iterations.abs_diff(steps) <= 1, "{method}, {kind}: {solution:?}");
    }
}

#[test]
fn all_pairs_in_f64_take_the_steps_of_the_cpu() {
    check_all_pairs::<f64>();
}

#[test]
fn all_pairs_in_f32_take_the_steps_of_the_cpu() {
    check_all_pairs::<f32>();
}

#[test]
fn multigrid_runs_on_the_device_in_both_precisions_as_on_the_cpu() {
    for (side, precision) in [(16, "in f64"), (66, "in f32")] {
        let a = diffusion(side, 1.0, |cell, _| 2.0 + noise(cell));
        let [there, here] =
            [on_gpu, using].map(|builder| checked(builder(Method::Cg, Kind::Amg), &a));
        assert!(there.explanation.contains(precision) && there.explanation == here.explanation);
        assert!(distance(&there.history[..8], &here.history[..8]) < 1e-4);
    }
}

#[test]
fn what_needs_the_host_is_refused_unless_it_is_offloaded() {
    let (a, x, b) = system::<f64>(1.0);
    let identity = || FnOperator::new(N, |r: &[f64], z: &mut [f64]| z.copy_from_slice(r));
    let builders = || {
        let custom = on_gpu(Method::Auto, Kind::Auto).custom_preconditioner(identity());
        [on_gpu(Method::Auto, Kind::Ilu), on_gpu(Method::Direct, Kind::Auto), custom]
    };
    for (resident, offloaded) in builders().into_iter().zip(builders()) {
        let message = refusal(resident.solve(&a, &b, tight())).to_string();
        assert!(message.contains("not on emulator:0; use offload"), "{message}");
        assert_solves(offloaded.offload(true).solve(&a, &b, tight()), &x);
    }

    let refused = |outcome| refusal::<f64>(outcome).to_string();
    let matrix_free = on_gpu(Method::Auto, Kind::Auto).solve(identity(), &b, tight());
    assert!(refused(matrix_free).contains("matrix-free operator runs on the host"));
    assert!(
        refused(Solver::builder().offload(true).solve(&a, &b, tight())).contains("needs a GPU")
    );
    let by_columns = Solver::builder().device(GPU).format(Format::Csc).solve(&a, &b, tight());
    assert!(refused(by_columns).contains("csc does not run on a GPU"));
    let complex = Solver::builder().device(GPU).build(&system::<Complex64>(0.0).0);
    assert!(complex.err().unwrap().to_string().contains("not complex numbers"));
}

#[test]
fn an_absent_device_is_an_error() {
    let (a, _, b) = system::<f64>(0.0);
    for device in [Device::Emulator(99), Device::Cuda(99)] {
        let outcome = Solver::builder().device(device).solve(&a, &b, tight());
        assert!(matches!(refusal(outcome), Error::Device(_)));
    }
}

#[test]
fn names_go_both_ways() {
    for (name, device) in
        [("cpu", Device::Cpu), ("CUDA", Device::Cuda(0)), ("emulator:2", Device::Emulator(2))]
    {
        assert_eq!(name.parse::<Device>().unwrap(), device);
        assert_eq!(device.to_string().parse::<Device>().unwrap(), device);
    }
    for name in ["", "gpu", "cuda:", "cuda:-1", "cpu:0"] {
        assert!(name.parse::<Device>().unwrap_err().to_string().contains("from cpu, cuda, cuda:N"));
    }
}

#[test]
fn a_matrix_that_the_host_renumbered_is_solved_in_the_users_numbering() {
    let (a, x, b) = system::<f64>(1.0);
    let options = PlanOptions { reorder: Some(true), ..PlanOptions::default() };
    let matrix = Matrix::with_options(&a, &options).unwrap();
    assert!(matrix.ordering().is_some());
    for offload in [false, true] {
        let builder = Solver::builder().device(GPU).offload(offload);
        assert_solves(builder.solve(&matrix, &b, tight()), &x);
    }
}

#[test]
fn a_device_matrix_multiplies_both_ways_and_takes_new_values() {
    let a = Csr::from_triplets((2, 3), &[0, 0, 1], &[0, 2, 1], &[1.0, 2.0, 3.0]).unwrap();
    let matrix = DeviceMatrix::new(&a, GPU, &PlanOptions::default()).unwrap();
    for (layout, x, expected) in [
        (Layout::ColumnMajor, [1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [13.0, 11.0, 31.0, 29.0]),
        (Layout::RowMajor, [1.0, 4.0, 2.0, 5.0, 3.0, 6.0], [13.0, 31.0, 11.0, 29.0]),
    ] {
        let mut y = [1.0; 4];
        matrix.products().multiply_add_many(2.0, &x, -1.0, &mut y, 2, layout).unwrap();
        assert_eq!(y, expected);
    }
    let mut y = [0.0; 3];
    let negated = matrix.with_values(a.view().map(|value: f64| -value).view()).unwrap();
    for (matrix, sign) in [(&matrix, 1.0), (&negated, -1.0)] {
        matrix.transposed_products().unwrap().multiply(&[1.0, 10.0], &mut y).unwrap();
        assert_eq!(y, [sign, sign * 30.0, sign * 2.0]);
    }
}

#[test]
fn vectors_and_a_matrix_on_the_device_are_solved_with_no_transfer() {
    // No other test uses this device, so its counts are this test's alone.
    const N: usize = 1200;
    let (device, a) = (Device::Emulator(3), tridiagonal(N, [-1.0, 8.0, -1.0]));
    let opened = device.open().unwrap().unwrap();
    let gpu = Gpu::<f64>::new(&opened, N, Threads::ONE).unwrap();
    let uploaded = |values: &Vec<f64>| {
        let vector = gpu.vector().unwrap();
        gpu.upload(values, &vector);
        gpu.synchronize().unwrap();
        vector
    };
    let known = [vec![1.0; N], (0..N).map(|i| (i % 5) as f64).collect()];
    let b = known.each_ref().map(|x| uploaded(&a.view().multiply(x).unwrap()));
    let x = [(); 2].map(|()| uploaded(&vec![f64::NAN; N]));
    let matrix = DeviceMatrix::new(&a, device, &PlanOptions::default()).unwrap();

    let before = opened.counts();
    let mut solver = Solver::builder().preconditioner(Kind::None).build(&matrix).unwrap();
    assert!(solver.solve_on_device(&b, None, &x, tight()).unwrap().iterations > 5);
    assert_eq!(solver.solve_on_device(&b, Some(&x), &x, tight()).unwrap().iterations, 0);
    assert_eq!(opened.counts().bytes_in, before.bytes_in);
    assert!(opened.counts().bytes_out - before.bytes_out < 8 * N as u64);
    for (x, known) in x.iter().zip(&known) {
        let mut found = vec![0.0; N];
        gpu.download(x, &mut found).unwrap();
        assert!(distance(&found, known) < 1e-9);
    }

    let refused = |solver: &mut Solver<f64>, b: &[GpuVector<f64>]| {
        refusal(solver.solve_on_device(b, None, &x, tight())).to_string()
    };
    let spoilt = [0.0, f64::NAN].map(|last| uploaded(&[vec![1.0; N - 1], vec![last]].concat()));
    assert!(refused(&mut solver, &spoilt).starts_with("b[1199, 1] is NaN"));
    assert_eq!(refused(&mut solver, &b[..1]), "x has 2 columns, but b has 1");
    let builder = Solver::builder;
    for (builder, complaint) in [
        (builder().device(GPU), "b is not in the memory of emulator:0"),
        (builder().device(Device::Cpu), "keeps its vectors on the host"),
        (builder().offload(true), "keeps its vectors on the host"),
    ] {
        assert!(refused(&mut builder.build(&matrix).unwrap(), &b).contains(complaint));
    }
}

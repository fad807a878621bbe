//! The FMM on emulated GPUs, alone and beside the CPU.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use nearfar_core::{Complex64, Error, Scalar, Threads};
use nearfar_cuda::device::{Emulator, Kernel as GpuKernel};
use nearfar_fmm::{
    AnyKernel, Distance, Fmm, FmmBuilder, Helmholtz, Kernel, Laplace, Policy, Processors, Real,
    Request, Stokes, Trace, Value, Yukawa,
};

use crate::clouds::{charges, cloud};
use crate::reference::{Point, error, far, laplace};

const ROOMY: usize = 1 << 30;

fn on(machine: &Emulator, sizes: &[usize], has_cpu: bool) -> FmmBuilder {
    let gpus = sizes.iter().map(|&bytes| machine.device(bytes, 1)).collect();
    let threads = Threads::new(sizes.len() + 1).unwrap();
    far().device(Processors { gpus, has_cpu }).threads(threads)
}

fn on_one() -> FmmBuilder {
    on(&Emulator::new(1), &[ROOMY], false)
}

/// Checks an evaluation against the formula. The device's first try must have been good enough.
#[track_caller]
fn traced(fmm: &Fmm, sources: &[Point], targets: &[Point], tol: f64) -> Trace {
    let (q, mut trace) = (charges(sources.len(), 1), Trace::default());
    let field =
        fmm.evaluate(&q, Request { trace: Some(&mut trace), ..Request::default() }).unwrap();
    let error = error(&field.potential, sources, targets, |d, j| [q[j] * laplace(d)]);
    assert!(error <= tol, "{error:e} > {tol:e}");
    assert!(field.accuracy >= Some(tol / 4.0) || fmm.tree_size().0 == 0, "{:?}", field.accuracy);
    trace
}

fn names(trace: &Trace, device: Option<usize>) -> BTreeSet<&'static str> {
    let totals = trace.summary().into_iter().filter(|total| total.device == device);
    totals.map(|total| total.name).collect()
}

fn moved(trace: &Trace, way: &str) -> usize {
    trace.transfers.iter().filter(|copy| copy.name == way).map(|copy| copy.bytes).sum()
}

#[test]
fn one_gpu_runs_every_phase_and_then_needs_only_charges() {
    let (points, tol) = (cloud("plummer", 12_000, 1), 1e-3);
    let fmm = on_one().tol(tol).build(&points, None).unwrap();
    let first = traced(&fmm, &points, &points, tol);
    let phases = ["U", "V", "W", "X", "download", "downward", "evaluate", "upload", "upward"];
    assert_eq!((names(&first, Some(0)), names(&first, None)), (phases.into(), ["check"].into()));
    assert!(moved(&first, "upload") > 28 * points.len());

    let again = traced(&fmm, &points, &points, tol);
    for (way, bytes) in [("upload", 4), ("download", 8)] {
        assert_eq!(moved(&again, way) / points.len(), bytes, "{way}");
    }
    assert!(again.events.iter().any(|event| event.tasks > 4));
}

#[test]
fn teams_share_uniform_and_clustered_points_under_every_policy() {
    for (&policy, seed) in Policy::ALL.iter().zip(0..) {
        for (name, sizes, has_cpu) in [
            ("cube", &[ROOMY; 2][..], false),
            ("clusters", &[ROOMY; 2], seed == 0),
            ("cube", &[ROOMY], true),
            ("clusters", &[ROOMY], seed > 0),
        ] {
            let (points, builder) =
                (cloud(name, 6000, seed), on(&Emulator::new(seed), sizes, has_cpu));
            let fmm = builder.tol(1e-3).policy(policy).build(&points, None).unwrap();
            let trace = traced(&fmm, &points, &points, 1e-3);
            assert!((0..sizes.len()).all(|device| names(&trace, Some(device)).contains("U")));
            traced(&fmm, &points, &points, 1e-3);
        }
    }
}

#[test]
fn a_device_too_small_for_the_problem_evicts() {
    let (points, tol) = (cloud("clusters", 30_000, 2), 1e-2);
    let needed = Fmm::builder().tol(tol).task_graph(&points).unwrap().1;
    let bytes = needed.iter().map(|part| part.bytes).sum::<usize>() / 4;
    for (sizes, has_cpu) in [(&[bytes][..], false), (&[bytes; 2], false), (&[bytes / 4], true)] {
        let fmm = on(&Emulator::new(3), sizes, has_cpu).tol(tol).build(&points, None).unwrap();
        assert!(moved(&traced(&fmm, &points, &points, tol), "download") > 0);
    }
    let fmm = on(&Emulator::new(3), &[20_000], false).tol(tol).build(&points, None).unwrap();
    let refusal = fmm.potential(&charges(points.len(), 1)).unwrap_err();
    assert!(matches!(&refusal, Error::TooLarge(text) if text.contains("too small")), "{refusal}");
}

#[test]
fn a_failed_launch_is_an_error_and_a_cancelled_run_leaves_the_next_whole() {
    let (points, q) = (cloud("cube", 2500, 1), charges(2500, 1));
    for (launches, gpus, has_cpu) in [(0, 1, false), (5, 1, false), (3, 2, false), (1, 1, true)] {
        let machine = Emulator::new(launches as u64);
        let fmm = on(&machine, &vec![ROOMY; gpus], has_cpu).tol(1e-2).build(&points, None).unwrap();
        machine.fail_after(launches);
        for _ in 0..2 {
            assert!(matches!(fmm.potential(&q), Err(Error::Device(_))), "after {launches}");
        }
    }
    let fmm = on_one().tol(1e-2).build(&points, None).unwrap();
    let expected = fmm.potential(&q).unwrap();
    let stop = |_| ControlFlow::Break(());
    assert!(fmm.evaluate(&q, Request { progress: Some(&stop), ..Request::default() }).is_err());
    assert_eq!(fmm.potential(&q).unwrap(), expected);
}

/// Compares each kind of request with the CPU's direct sums at the first hundred points.
fn compare<T: Scalar>(builder: FmmBuilder, kernel: AnyKernel, count: usize, tol: f64, q: &[T]) {
    let (points, vectors) = (cloud("plummer", count, 4), cloud("cube", count, 5));
    let points = Vec::from_iter(points.iter().map(|point| point.map(|x| x / 50.0)));
    let dipoles = Vec::from_iter(vectors.iter().map(|p| p.map(|x| T::from_real(x / 500.0))));
    let fmm = builder.kernel(kernel.clone()).tol(tol).build(&points, None).unwrap();
    let exact =
        Fmm::builder().kernel(kernel).tol(1e-13).build(&points, Some(&points[..100])).unwrap();
    let q = &q[..count * fmm.values_per_point()];
    let takes_dipoles = fmm.form() == nearfar_fmm::Form::Real;
    // With a far field, the first and the last kind use all the variants of the kernel.
    let last = if takes_dipoles { 3 } else { 1 };
    for kind in (0..=last).step_by(if count > 300 { last } else { 1 }) {
        let (dipoles, gradient) = ((kind > 1).then_some(&dipoles[..]), kind % 2 == 1);
        let [found, exact] = [&fmm, &exact].map(|fmm| {
            fmm.evaluate(q, Request { dipoles, gradient, progress: None, trace: None }).unwrap()
        });
        assert_eq!(found.accuracy >= Some(tol / 16.0), count > 300, "{:?}", found.accuracy);
        for (found, exact, allowed) in [
            (&found.potential[..], &exact.potential[..], 2.0 * tol),
            (found.gradient.as_flattened(), exact.gradient.as_flattened(), 10.0 * tol),
        ] {
            let gaps = found.iter().zip(exact).map(|(&found, &exact)| (found - exact).modulus());
            let size = exact.iter().map(|value| value.modulus()).fold(0.0, f64::hypot);
            assert!(gaps.fold(0.0, f64::hypot) <= allowed * size, "kind {kind} at {tol:e}");
        }
    }
}

#[test]
fn every_kernel_with_gradients_and_dipoles_in_both_precisions() {
    let (machine, q) = (Emulator::new(5), charges(15_000, 3));
    let complex = Vec::from_iter(q.chunks(2).map(|q| Complex64::new(q[0], q[1])));
    let gpu = || on(&machine, &[ROOMY], false);
    for (count, tol) in [(300, 1e-12), (2700, 1e-2)] {
        for kernel in [Laplace.into(), Yukawa { k: 9.0 }.into(), Stokes.into()] {
            compare(gpu(), kernel, count, tol, &q);
        }
        compare(gpu(), Helmholtz { k: 6.0 }.into(), count, tol, &complex);
    }
    compare(gpu(), Laplace.into(), 4400, 9e-7, &q);
    for kernel in GpuKernel::all().iter().filter(|kernel| kernel.name.starts_with("fmm_")) {
        assert!(machine.kernels_run().contains(kernel.name), "{} never ran", kernel.name);
    }
}

#[test]
fn hard_inputs_and_separate_targets_through_updates() {
    let changes: [fn(usize, Point) -> Point; 7] = [
        |index, point| if index % 10 == 0 { [0.0, 0.1, 0.2] } else { point },
        |_, point| point.map(f64::signum),
        |_, [x, y, _]| [x, y, 0.0],
        |_, [x, ..]| [x, 0.0, 0.0],
        |_, point| point.map(|x| x + 1e6),
        |_, point| point.map(|x| x * 1e-10),
        |index, point| point.map(|x| (index % 4) as f64 + 1e-9 * x),
    ];
    let (cube, tol) = (cloud("cube", 4000, 1), 1e-5);
    let mut fmm = on(&Emulator::new(7), &[ROOMY; 2], false).tol(tol).build(&cube, None).unwrap();
    for change in changes {
        let points = Vec::from_iter(cube.iter().enumerate().map(|(at, &point)| change(at, point)));
        fmm.update(&points, None).unwrap();
        traced(&fmm, &points, &points, tol);
    }
    let (sphere, distant) = (cloud("sphere", 3500, 2), cube.iter().map(|p| p.map(|x| x + 1e4)));
    for targets in [&sphere[..], &Vec::from_iter(distant), &sphere[..1], &[]] {
        for sources in [&cube[..], &cube[..2], &cube[..1], &[]] {
            fmm.update(sources, Some(targets)).unwrap();
            traced(&fmm, sources, targets, tol);
        }
    }
}

#[test]
fn a_sum_that_the_far_field_cannot_reach_is_done_directly() {
    let (sources, q) = (cloud("cube", 2000, 1), charges(2000, 1));
    let targets = Vec::from_iter(sources.iter().map(|&[x, y, z]| [x + 10.0, y, z]));
    let [gpu, cpu] = [on_one(), Fmm::builder()].map(|builder| {
        builder.kernel(Yukawa { k: 30.0 }).tol(1e-2).build(&sources, Some(&targets)).unwrap()
    });
    let expected = cpu.potential(&q).unwrap();
    for _ in 0..2 {
        let mut pairs = gpu.potential(&q).unwrap().into_iter().zip(&expected);
        assert!(pairs.all(|(found, expected)| (found / expected - 1.0).abs() < 1e-9));
    }
}

#[test]
fn a_kernel_of_your_own_is_refused() {
    #[derive(PartialEq)]
    struct Own;
    impl Kernel for Own {
        fn formula<R: Real>(&self, r: Distance<R>) -> Value<R> {
            Value::real(r.length)
        }
    }
    let builder = on(&Emulator::new(1), &[ROOMY], true).kernel(AnyKernel::new(Own));
    let refusal = builder.build(&[[0.0; 3]], None).err().unwrap().to_string();
    assert!(refusal.contains("use the device cpu for your own"), "{refusal}");
}

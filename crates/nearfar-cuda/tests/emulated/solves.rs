//! What the host does during resident and offloaded work.

use std::ops::ControlFlow;

use nearfar_core::{Backend, Error, Result};
use nearfar_cuda::device::{Counts, Emulator};
use nearfar_cuda::{Device, Gpu, GpuMatrix, Offload};
use nearfar_solvers::methods::Cg;
use nearfar_solvers::preconditioners::Diagonal;
use nearfar_solvers::{Driver, Goal, Observer, Scaling, System};
use nearfar_sparse::models::Model;
use nearfar_sparse::{Csr, PlanOptions};

use crate::{THREADS, device, downloaded, uploaded};

const SIDE: usize = 36;
const UNKNOWNS: usize = SIDE * SIDE;

fn poisson(device: &Device) -> Result<(Csr<f64>, GpuMatrix<f64>)> {
    let a = Model::Poisson2d.generate(SIDE, THREADS)?;
    let on_device = GpuMatrix::new(device, &a, &PlanOptions::default())?;
    Ok((a, on_device))
}

/// Solves for a vector of ones by CG with Jacobi. Returns the counts as each step was reported.
fn resident_cg(device: &Device) -> Result<Vec<Counts>> {
    let (gpu, (host, a)) = (Gpu::new(device, UNKNOWNS, THREADS)?, poisson(device)?);
    let jacobi = Diagonal::new(&gpu, &[0.25; UNKNOWNS])?;
    let system = System { backend: &gpu, a: &a, m: Some(&jacobi), scaling: Scaling::default() };
    let (mut driver, mut cg, mut counts) = (Driver::new(&gpu)?, Cg::new(&gpu)?, Vec::new());
    let goal = Goal { rtol: 1e-10, atol: 0.0, max_iterations: 500 };
    let mut progress =
        driver.begin(&gpu, &a, &host.view().multiply(&[1.0; UNKNOWNS])?, None, goal)?;
    let mut note = |_, _| {
        counts.push(device.counts());
        ControlFlow::Continue(())
    };
    assert_eq!(
        driver.iterate(&system, &mut cg, &mut progress, Observer::new(&mut note, None))?,
        None
    );
    let mut x = [0.0; UNKNOWNS];
    gpu.download(driver.solution(), &mut x)?;
    assert!(x.iter().all(|x| (x - 1.0).abs() < 1e-8));
    Ok(counts)
}

#[test]
fn resident_cg_copies_no_vector_and_waits_once_in_eight_steps() {
    let counts = resident_cg(&device()).unwrap();
    let (first, last) = (counts[0], counts[counts.len() - 1]);
    let polls = (counts.len().div_ceil(8) - 1) as u64;
    assert!(polls >= 8, "the solve is long enough to tell");
    assert_eq!(last.bytes_in, first.bytes_in);
    assert!(last.bytes_out - first.bytes_out < 8 * UNKNOWNS as u64, "all polls are under a vector");
    assert_eq!(last.waits - first.waits, polls);
    assert_eq!(last.launches - first.launches, 3 * 8 * polls, "three launches a step");
}

#[test]
fn a_failed_launch_anywhere_in_a_solve_is_an_error() {
    for launches in (0..12).chain([30, 100]) {
        let machine = Emulator::new(launches as u64);
        machine.fail_after(launches);
        let outcome = resident_cg(&machine.device(1 << 30, 1));
        assert!(matches!(outcome, Err(Error::Device(_))), "after {launches}: {outcome:?}");
    }
}

#[test]
fn a_device_too_small_for_any_stage_of_a_solve_is_an_error() {
    let outcomes = (0..40).map(|step| resident_cg(&Emulator::new(0).device(5000 * step, 1)));
    let refusals = outcomes.map_while(Result::err).inspect(|error| {
        assert!(matches!(error, Error::TooLarge(_)), "{error}");
    });
    // The solve needs at least seven vectors of 10 kB, and fits in the largest device.
    assert!((14..40).contains(&refusals.count()));
}

#[test]
fn offload_moves_x_in_and_y_out_and_nothing_else() {
    let device = device();
    let (host, a) = poisson(&device).unwrap();
    let offload = Offload::new(a, THREADS).unwrap();
    let x: Vec<f64> = (0..UNKNOWNS).map(|index| (index % 7) as f64).collect();
    let (product, mut y) = (host.view().multiply(&x).unwrap(), vec![f64::NAN; UNKNOWNS]);

    let before = device.counts();
    offload.multiply(&x, &mut y).unwrap();
    let (after, vector) = (device.counts(), 8 * UNKNOWNS as u64);
    assert_eq!(y, product);
    assert_eq!([after.bytes_in - before.bytes_in, after.bytes_out - before.bytes_out], [vector; 2]);

    offload.multiply_add(3.0, &x, -2.0, &mut y).unwrap();
    assert_eq!(y, product);
    assert!(matches!(offload.multiply(&x[1..], &mut y), Err(Error::Length { what: "x", .. })));

    let gpu = Gpu::new(&device, UNKNOWNS, THREADS).unwrap();
    let (x, y) = (uploaded(&gpu, &x), gpu.vector().unwrap());
    gpu.synchronize().unwrap();
    offload.multiply_add_on_device(1.0, &x, 0.0, &y).unwrap();
    assert_eq!(downloaded(&gpu, &y), product);
    assert!(matches!(offload.multiply_add_on_device(1.0, &x, 0.0, &x), Err(Error::Invalid(_))));
}

//! What a multigrid cycle needs: backends of several lengths and precisions on one stream.

use nearfar_core::Backend;
use nearfar_core::backend::{Limits, Number, ONE, Stop, end_step, set};
use nearfar_cuda::{Gpu, GpuMatrix};
use nearfar_sparse::PlanOptions;

use crate::{THREADS, device, downloaded, pattern, uploaded};

#[test]
fn a_cycle_in_f32_runs_under_f64_without_a_wait_and_obeys_its_stop_flag() {
    let device = device();
    let outer = Gpu::<f64>::new(&device, 4, THREADS).unwrap();
    let (fine, coarse) = (outer.sibling::<f32>(4).unwrap(), outer.sibling::<f32>(2).unwrap());
    let on_device = |a| GpuMatrix::<f32>::new(&device, &a, &PlanOptions::default()).unwrap();
    let restrict = on_device(pattern((2, 4), |row| vec![2 * row, 2 * row + 1]));
    let prolong = on_device(pattern((4, 2), |row| vec![row / 2]));

    // Far outside the range of f32, so the scaling must happen in f64.
    let huge = 2f64.powi(400);
    let r = uploaded(&outer, &[1.0, 2.0, 3.0, 4.0].map(|value| value * huge));
    let (r_fine, r_coarse) = (fine.vector().unwrap(), coarse.vector().unwrap());
    let b_coarse = uploaded(&coarse, &[10.0, 20.0]);
    let scale = coarse.registers(1).at(0);
    outer.store(scale, Number::constant(huge));
    let cycle = || {
        outer.convert(Number::constant(1.0 / huge), &r, &r_fine);
        restrict.residual(&coarse, &b_coarse, &r_fine, &r_coarse);
        prolong.multiply_add(&fine, &r_coarse, &r_fine);
        fine.convert(scale, &r_fine, &r);
        outer.pass(&[end_step(ONE)]);
        coarse.pass(&[set(&b_coarse, &[])]);
    };

    outer.watch(Limits { steps: 1, ..Limits::NONE });
    let before = device.counts();
    cycle();
    cycle();
    assert_eq!((device.counts().waits, device.counts().bytes_in), (before.waits, before.bytes_in));
    assert_eq!(coarse.poll(&mut Vec::new()).unwrap(), Some(Stop::OutOfSteps));
    assert!(fine.is_known_stopped());
    assert_eq!(downloaded(&outer, &r), [8.0, 9.0, 16.0, 17.0].map(|value| value * huge));
    assert_eq!(downloaded(&coarse, &b_coarse), [10.0, 20.0]);
}

#[test]
#[should_panic(expected = "another length")]
fn a_vector_of_another_level_never_reaches_a_kernel() {
    let fine = Gpu::<f64>::new(&device(), 4, THREADS).unwrap();
    fine.pass(&[set(&fine.sibling::<f64>(2).unwrap().vector().unwrap(), &[])]);
}

//! Ranks, against one process and the plain product. MPI's own tests are the command's.

use std::ops::ControlFlow;

use nearfar::models::Model;
use nearfar::{
    Comm, Complex64, Csr, DistributedMatrix, Error, FnOperator, Format, Method, Partition,
    PreconditionerKind as Kind, Reason, Scalar, Sharing, SolveOptions, Solver, Threads,
};
use proptest::prelude::*;

use crate::meshes::*;
use crate::sharing::*;
use crate::support::*;

fn model(model: Model, size: usize) -> Csr<f64> {
    model.generate(size, Threads::ONE).unwrap()
}

/// The same matrix in a numbering with no locality.
fn shuffled(a: &Csr<f64>) -> Csr<f64> {
    let mut new = Vec::from_iter(0..a.shape().0);
    new.sort_by_key(|&index| nearfar_core::random::mix(index as u64));
    let mut b = Assembly::default();
    for (row, &new_row) in new.iter().enumerate() {
        a.view().entries(row).for_each(|(column, value)| b.add(new_row, new[column], value));
    }
    b.finish(new.len())
}

#[test]
fn sums_and_gathers_agree_on_any_number_of_ranks() {
    for size in [1, 2, 3, 5, 8, 11, 21] {
        let sums = Comm::run_on_threads(size, |comm| {
            let rank = comm.rank();
            let lists = comm.all_gather_lists(&vec![rank as u8; rank]).unwrap();
            assert!(lists.iter().enumerate().all(|(from, list)| *list == vec![from as u8; from]));
            let swapped = comm.exchange((0..size).map(|to| vec![rank; to % 3]).collect()).unwrap();
            assert!(swapped.iter().enumerate().all(|(from, list)| *list == vec![from; rank % 3]));
            assert_eq!(
                comm.gather(&[rank]).unwrap(),
                Vec::from_iter(0..if rank == 0 { size } else { 0 })
            );
            let mut sum = [noise(rank)];
            comm.sum(&mut sum).map(|()| sum[0]).unwrap()
        });
        assert!(sums.iter().all(|&sum| sum == sums[0]));
        assert!((sums[0] - (0..size).map(noise).sum::<f64>()).abs() < 1e-14);
    }
}

#[test]
fn a_failure_anywhere_is_the_same_error_everywhere_and_the_ranks_go_on() {
    Comm::run_on_threads(5, |comm| {
        for (culprit, moment) in (0..5).flat_map(|rank| (0..4).map(move |moment| (rank, moment))) {
            let step = |now| match (comm.rank(), now) == (culprit, moment) {
                true => Err(Error::ZeroPivot { row: culprit }),
                false => comm.exchange(vec![vec![now]; 5]).map(drop),
            };
            let mut inner = None;
            let outer = comm.together(|| {
                step(0)?;
                inner = comm.together(|| step(1).and_then(|()| step(2))).err();
                step(3)
            });
            let is_inner = moment == 1 || moment == 2;
            let error = if is_inner { outer.map(|()| inner).unwrap() } else { outer.err() };
            assert!(matches!(error, Some(Error::ZeroPivot { row }) if row == culprit));
            assert_eq!(comm.total(1).unwrap(), 5);
        }
    });
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn products_match_the_plain_one(
        (rows, cols) in prop_oneof![(0..90usize).prop_map(|n| (n, n)), (1..40usize, 1..40usize)],
        weights in prop::collection::vec(0..3usize, 1..5),
        format in prop::sample::select(Format::ALL),
        partition in prop::sample::select(Partition::ALL),
    ) {
        prop_assume!(weights.iter().any(|&weight| weight > 0));
        prop_assume!(format != Format::BlockSell);
        prop_assume!(rows == cols || partition != Partition::Metis);
        let places = (0..rows * cols).filter(|&k| noise(k) > 0.7);
        let (is, js): (Vec<_>, Vec<_>) = places.clone().map(|k| (k / cols, k % cols)).unzip();
        let values = Vec::from_iter(places.map(|k| Complex64::new(noise(k + 1), noise(k + 2))));
        let a = Csr::from_triplets((rows, cols), &is, &js, &values).unwrap();
        let x = Vec::from_iter((0..cols).map(|k| Complex64::new(noise(k), 1.0)));
        let pieces = on_ranks(rows, &weights, |comm, own| {
            let mut sharing = Sharing { partition, ..Sharing::among(&comm) };
            sharing.plan.format = format;
            let mut matrix = DistributedMatrix::new(&rows_of(&a, own.clone()), &sharing).unwrap();
            let mut y = vec![Complex64::ZERO; own.len()];
            matrix.multiply(&x[matrix.columns()], &mut y).map(|()| y).unwrap()
        });
        let (found, expected) = (pieces.concat(), a.view().multiply(&x).unwrap());
        prop_assert!(found.iter().zip(&expected).all(|(y, exact)| (y - exact).modulus() < 1e-12));
    }
}

#[test]
fn every_pair_solves_as_on_one_rank() {
    let laplacian = diffusion(12, 1.0, |cell, _| 2.0 + noise(cell));
    let strengthened = |wind| {
        changed(&laplacian, move |i, j, v| {
            v * if i > j {
                wind
            } else if i == j {
                1.6
            } else {
                1.0
            }
        })
    };
    for (index, pair @ (method, kind)) in all_pairs().enumerate() {
        let a = strengthened(if needs_symmetry(pair) { 1.0 } else { 1.3 });
        let weights: &[usize] = [&[1, 1][..], &[0, 2, 1], &[1, 0, 3, 1]][index % 3];
        let shared = checked_on_ranks(&a, weights, |_, _| using(method, kind)).iterations;
        let alone = checked(using(method, kind), &a).iterations;
        // Factorisations stop at the ranks' borders, and one rank inverts so small a matrix.
        let is_alike = !kind.needs_host() && !matches!(kind, Kind::Amg | Kind::Auto);
        assert!(
            shared <= if is_alike { alone + alone / 4 + 1 } else { alone.max(40) },
            "{pair:?}: {shared}, {alone}"
        );
    }
}

#[test]
fn pipelined_cg_takes_the_steps_of_cg_with_half_the_sums() {
    let (a, b) = (model(Model::Poisson2d, 30), [1.0; 900]);
    let [plain, pipelined] = [Method::Cg, Method::PipelinedCg].map(|method| {
        on_ranks(900, &[1, 1], |comm, own| {
            let builder = using(method, Kind::Jacobi).comm(comm.clone());
            let mut solver = builder.build(&rows_of(&a, own.clone())).unwrap();
            let before = comm.traffic().reductions;
            let solution = solver.solve(&b[own]).unwrap();
            (solution.history, comm.traffic().reductions - before)
        })
        .swap_remove(0)
    });
    assert!(distance(&plain.0[..40], &pipelined.0[..40]) < 1e-9);
    let steps = plain.0.len() as u64;
    assert!(
        plain.1 < 2 * steps + 15 && pipelined.1 < steps + 15,
        "{} and {}",
        plain.1,
        pipelined.1
    );
}

#[test]
fn multigrid_takes_about_the_steps_of_one_rank() {
    let patch = |cell: usize| 1e4f64.powf(noise(cell / 1000 * 100 + cell % 100 / 10));
    let problems = [
        model(Model::Poisson3d, 30),
        model(Model::Convection3d, 24),
        shuffled(&model(Model::Stencil27, 18)),
        diffusion(100, 1.0, |cell, _| patch(cell)),
        diffusion(100, 1.0, |_, axis| if axis == 0 { 1e-4 } else { 1.0 }),
        diffusion(80, 0.0, |cell, _| 2.0 + noise(cell)),
        diffusion(80, 1e30, |_, _| 1.0),
    ];
    for (index, a) in problems.iter().enumerate() {
        let alone = checked(using(Method::Auto, Kind::Amg), a).iterations;
        for weights in [&[0, 1, 2][..], &[1; 16]] {
            let shared = checked_on_ranks(a, weights, |_, _| using(Method::Auto, Kind::Amg));
            assert!(
                10 * shared.iterations <= 13 * alone,
                "{index}: {alone}, {}, {}",
                shared.iterations,
                shared.explanation
            );
        }
    }
}

#[test]
fn nodes_and_their_modes_work_across_ranks_in_every_partition() {
    let ((a, modes), amg) = (truss(200, 9), || using(Method::Cg, Kind::Amg));
    let alone = [amg(), amg().near_nullspace(&*modes, 3)].map(|it| checked(it, &a).iterations);
    for &partition in Partition::ALL {
        let plain = checked_on_ranks(&a, &[1, 3, 0, 2], |_, _| amg().partition(partition));
        let with_modes = checked_on_ranks(&a, &[1, 3, 0, 2], |_, own| {
            let own = modes.chunks(3600).flat_map(|mode| &mode[own.clone()]).copied();
            amg().partition(partition).near_nullspace(Vec::from_iter(own), 3)
        });
        for (shared, alone) in [plain, with_modes].iter().zip(alone) {
            assert!(shared.explanation.contains("2 to a node"), "{}", shared.explanation);
            assert!(
                10 * shared.iterations <= 13 * alone,
                "{partition}: {}, {alone}",
                shared.iterations
            );
        }
    }
}

#[test]
fn metis_finds_a_short_cut_through_a_graph_that_it_gets_only_coarsened() {
    let a = shuffled(&model(Model::Poisson2d, 270));
    let profiles = on_ranks(a.shape().0, &[1; 4], |comm, own| {
        let sharing = Sharing { partition: Partition::Metis, ..Sharing::among(&comm) };
        let mut matrix = DistributedMatrix::new(&rows_of(&a, own.clone()), &sharing).unwrap();
        matrix.profile(&vec![1.0; own.len()], 1).unwrap()
    });
    // Two straight cuts would send 4 × 270 entries.
    assert!(
        profiles[0].halo_entries < 2 * 4 * 270 && profiles[0].imbalance < 1.06,
        "{:?}",
        profiles[0]
    );
}

#[test]
fn auto_falls_back_to_a_factorisation_on_all_ranks() {
    let saddle = from_fn(60, |i, j| {
        if (i + 31) % 60 == j || i + 2 == j { 1.0 + f64::from(i + 2 != j) } else { 0.0 }
    });
    let solution = checked_on_ranks(&saddle, &[1, 1, 1], |_, _| Solver::builder());
    assert_eq!(solution.method, Method::Direct);
}

#[test]
fn an_update_takes_new_values_and_a_refused_one_changes_nothing() {
    let a = model(Model::Poisson3d, 16);
    let stiffer = changed(&a, |i, j, value| if i == j { value + 0.01 } else { value });
    let broken = changed(&a, |i, j, value| if (i, j) == (4000, 4000) { f64::NAN } else { value });
    let b = consistent(&stiffer);
    for partition in [Partition::Given, Partition::Metis] {
        let pieces = on_ranks(4096, &[2, 1, 1], |comm, own| {
            let builder = Solver::builder().comm(comm).partition(partition);
            let mut solver = builder.build(&rows_of(&a, own.clone())).unwrap();
            solver.update(&rows_of(&stiffer, own.clone())).unwrap();
            let error = solver.update(&rows_of(&broken, own.clone())).unwrap_err();
            assert!(error.to_string().starts_with("A[4000, 4000] is NaN"), "{error}");
            solver.solve(&b[own]).unwrap().x
        });
        assert!(residual(&stiffer, &pieces.concat(), &b) < 1.01e-8);
    }
}

#[test]
fn one_ranks_fault_or_cancellation_ends_the_solve_on_all() {
    let a = model(Model::Poisson2d, 20);
    let holed = changed(&a, |i, j, value| if (i, j) == (333, 333) { 0.0 } else { value });
    on_ranks(400, &[1, 1, 1], |comm, own| {
        let (rows, is_odd_one) = (rows_of(&a, own.clone()), comm.rank() == 1);
        let (cg, b) = (|| using(Method::Cg, Kind::Jacobi).comm(comm.clone()), vec![1.0; own.len()]);
        let says = |outcome, words| assert!(refusal::<f64>(outcome).to_string().contains(words));

        says(cg().solve(&rows_of(&holed, own.clone()), &b, tight()), "row 333");
        says(cg().solve(&rows, &b[usize::from(is_odd_one)..], tight()), "b has 133 entries");
        says(cg().solve(&rows, &b, tight().rtol(is_odd_one.then_some(0.1))), "rtol differs");
        let calls = std::cell::Cell::new(0);
        let tiring = FnOperator::new(own.len(), move |r: &[f64], z: &mut [f64]| {
            z.copy_from_slice(r);
            if is_odd_one && calls.replace(calls.get() + 1) == 5 { Err("worn out") } else { Ok(()) }
        });
        let mut solver = cg().custom_preconditioner(tiring).build(&rows).unwrap();
        says(solver.solve(&b), "worn out");
        assert!(solver.solve(&b).is_ok());

        let stop = |step: nearfar::Step| match is_odd_one && step.iteration == 3 {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let cancelled = failure(solver.solve_with(&b, SolveOptions::default().callback(stop)));
        assert_eq!((cancelled.reason, cancelled.solution.iterations), (Reason::Cancelled, 4));
    });
}

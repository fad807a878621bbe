//! Ranks that are threads, against direct sums.

use nearfar_core::{Comm, Complex64, Threads};
use nearfar_fmm::{Field, Fmm, FmmBuilder, Helmholtz, Request, Yukawa};

use crate::clouds::*;
use crate::reference::*;

/// One rank's part of a list. Rank 1 gets none.
fn part<'a, T>(comm: &Comm, all: &'a [T]) -> &'a [T] {
    let cut = |rank: usize| all.len() * (rank - usize::from(rank > 1)) / (comm.size() - 1);
    &all[cut(comm.rank())..cut(comm.rank() + 1)]
}

/// The whole potential, and the sources that each rank came to own.
fn on_ranks<T: nearfar_core::Scalar + Default>(
    ranks: usize,
    builder: &(dyn Fn(usize) -> FmmBuilder + Sync),
    (sources, targets): (&[Point], Option<&[Point]>),
    q: &[T],
) -> (Vec<T>, Vec<usize>) {
    let mut pieces = Comm::run_on_threads(ranks, |comm| {
        let builder = builder(comm.rank()).comm(comm.clone()).threads(Threads::ONE);
        let fmm = builder.build(part(&comm, sources), targets.map(|all| part(&comm, all))).unwrap();
        let Field { potential, accuracy, .. } =
            fmm.evaluate(part(&comm, q), Request::default()).unwrap();
        // A part that is missing from the tree would be made up for by a direct sum.
        assert!(accuracy.is_some() || fmm.tree_size().1 == 0);
        (potential, fmm.sources_per_rank())
    });
    (pieces.iter().flat_map(|piece| piece.0.clone()).collect(), pieces.swap_remove(0).1)
}

#[track_caller]
fn assert_laplace_on(ranks: usize, sources: &[Point], targets: Option<&[Point]>) -> Vec<usize> {
    let q = charges(sources.len(), 3);
    let (u, shares) = on_ranks(ranks, &|_| far(), (sources, targets), &q);
    let error = error(&u, sources, targets.unwrap_or(sources), |d, j| [q[j] * laplace(d)]);
    assert!(error <= 1e-6, "{error:e} on {ranks} ranks");
    shares
}

#[test]
fn every_cloud_is_summed_and_shared_evenly() {
    for (name, ranks) in NAMES.into_iter().zip([2, 3, 4, 7, 5]) {
        let shares = assert_laplace_on(ranks, &cloud(name, 30_000, 1), None);
        assert!(
            shares.iter().all(|share| (share * ranks).abs_diff(30_000) < 9_000),
            "{name}: {shares:?}"
        );
    }
}

#[test]
fn targets_may_lie_elsewhere() {
    let sources = cloud("plummer", 12_000, 1);
    let beside =
        Vec::from_iter(cloud("cube", 9_000, 2).into_iter().map(|[x, y, z]| [x + 40.0, y, z]));
    assert_laplace_on(4, &sources, Some(&cloud("sphere", 9_000, 2)));
    assert_laplace_on(5, &sources, Some(&beside));
}

#[test]
fn a_direct_sum_splits_the_larger_cloud() {
    let (many, few) = (cloud("plummer", 6_000, 1), cloud("cube", 7, 2));
    assert_eq!(assert_laplace_on(4, &many, Some(&few)), [1_500; 4]);
    assert_laplace_on(4, &many, Some(&many[..1]));
    assert_laplace_on(3, &few, Some(&many));
}

#[test]
fn kernels_that_differ_between_ranks_are_refused() {
    let points = cloud("cube", 10, 1);
    let says = |second: FmmBuilder, words: &str| {
        let builders = [Fmm::builder().kernel(Yukawa { k: 1.0 }), second];
        Comm::run_on_threads(2, |comm| {
            let builder = builders[comm.rank()].clone().comm(comm);
            let error = builder.build(&points, None).err().unwrap();
            assert!(error.to_string().starts_with(words), "{error}");
        })
    };
    says(Fmm::builder(), "kernel differs");
    says(Fmm::builder().kernel(Yukawa { k: 2.0 }), "k differs");
}

#[test]
fn tiny_and_piled_inputs_give_the_direct_sum() {
    for count in [0, 1, 2, 500] {
        assert_laplace_on(4, &cloud("cube", count, 1), None);
    }
    assert_laplace_on(3, &cloud("cube", 9, 1), Some(&[]));
    let mut points = cloud("cube", 10_000, 1);
    points[..4_000].fill([0.0; 3]);
    assert_laplace_on(4, &points, None);
    assert_laplace_on(3, &points[..4_000].repeat(3), None);
}

#[test]
fn other_kernels_gradients_and_dipoles_match_one_rank() {
    let (points, q) = (cloud("clusters", 9_000, 1), charges(9_000, 3));
    let waves = Vec::from_iter(q.iter().map(|&q| Complex64::new(q, 1.0)));
    let helmholtz = |_| far().kernel(Helmholtz { k: 2.0 }).tol(1e-3);
    let (u, _) = on_ranks(3, &helmholtz, (&points, None), &waves);
    assert!(
        error(&u, &points, &points, |d, j| [waves[j] * screened(2.0 * Complex64::I, d).0]) < 1e-3
    );

    let dipoles = cloud("cube", 9_000, 5);
    let gradient = |comm: &Comm, own: fn(&Comm, usize) -> std::ops::Range<usize>| {
        let (own, builder) = (own(comm, 9_000), far().kernel(Yukawa { k: 1.0 }).tol(1e-4));
        let mut fmm = builder.comm(comm.clone()).build(&dipoles[own.clone()], None).unwrap();
        fmm.update(&points[own.clone()], None).unwrap();
        let request =
            Request { dipoles: Some(&dipoles[own.clone()]), gradient: true, ..Request::default() };
        fmm.evaluate(&q[own], request).unwrap().gradient
    };
    let third =
        |comm: &Comm, all| all / comm.size() * comm.rank()..all / comm.size() * (comm.rank() + 1);
    let (shared, alone) = (
        Comm::run_on_threads(3, |comm| gradient(&comm, third)).concat(),
        gradient(&Comm::solo(), third),
    );
    let norm = |values: &mut dyn Iterator<Item = f64>| values.fold(0.0, f64::hypot);
    let gaps = &mut shared.as_flattened().iter().zip(alone.as_flattened()).map(|(a, b)| a - b);
    assert!(norm(gaps) < 1e-3 * norm(&mut alone.as_flattened().iter().copied()));
}

#[test]
fn charges_that_cancel_fall_back_to_a_direct_sum() {
    let near = cloud("cube", 3_000, 1);
    let sources = Vec::from_iter(near.iter().flat_map(|&[x, y, z]| [[x, y, z], [x + 1e-13, y, z]]));
    let q = Vec::from_iter((0..6_000).map(|index| if index % 2 == 0 { 1.0 } else { -1.0 }));
    let targets =
        Vec::from_iter(cloud("cube", 6_000, 2).into_iter().map(|[x, y, z]| [x + 9.0, y, z]));
    let fields = Comm::run_on_threads(3, |comm| {
        let fmm = Fmm::builder()
            .comm(comm.clone())
            .build(part(&comm, &sources), Some(part(&comm, &targets)));
        fmm.unwrap().evaluate(part(&comm, &q), Request::default()).unwrap()
    });
    assert!(
        fields.iter().all(|field| field.accuracy.is_none()
            && field.potential.iter().all(|u: &f64| u.abs() < 1e-12))
    );
    assert_eq!(fields[2].potential.len(), 3_000);
}

#[test]
fn ranks_do_without_dear_operators_together() {
    let (points, q) = (cloud("plummer", 9_000, 1), charges(9_000, 3));
    let pieces = Comm::run_on_threads(3, |comm| {
        let fmm = Fmm::builder().tol(1e-9).comm(comm.clone()).build(part(&comm, &points), None);
        let fmm = fmm.unwrap();
        let field = fmm.evaluate(part(&comm, &q), Request::default()).unwrap();
        assert!(fmm.tree_size().0 > 0 && field.accuracy.is_none());
        field.potential
    });
    assert!(error(&pieces.concat(), &points, &points, |d, j| [q[j] * laplace(d)]) < 1e-13);
}

#[test]
fn one_ranks_bad_input_is_named_on_all() {
    let (mut points, mut q) = (cloud("cube", 9_000, 1), charges(9_000, 3));
    let says = |points: &[Point], q: &[f64], words: &str| {
        Comm::run_on_threads(3, |comm| {
            let fmm = Fmm::builder().comm(comm.clone()).build(part(&comm, points), None);
            let error = fmm.and_then(|fmm| fmm.potential(part(&comm, q))).unwrap_err();
            assert!(error.to_string().contains(words), "{error}");
        })
    };
    q[8_000] = f64::NAN;
    says(&points, &q, "charge of source 8000");
    points[7_000][1] = f64::INFINITY;
    says(&points, &q, "source 7000");
}

#[cfg(feature = "emulator")]
#[test]
fn gpus_mix_with_cpu_ranks() {
    let (points, q) = (cloud("plummer", 6_000, 1), charges(6_000, 3));
    let builder = |rank: usize| {
        let gpus =
            (0..rank).map(|ordinal| nearfar_cuda::Device::emulated(ordinal).unwrap()).collect();
        Fmm::builder().tol(1e-3).device(nearfar_fmm::Processors { gpus, has_cpu: rank == 2 })
    };
    let (u, _) = on_ranks(3, &builder, (&points, None), &q);
    assert!(error(&u, &points, &points, |d, j| [q[j] * laplace(d)]) < 1e-3);
}

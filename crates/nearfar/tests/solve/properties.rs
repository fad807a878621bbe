//! The promise, on random systems.

use nearfar::{Csr, Method, PreconditionerKind as Kind, SolveError, solve};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

/// A sparse matrix with small whole entries, so that singular cases and breakdowns are common, and
/// a vector for it.
fn systems() -> impl Strategy<Value = (Csr<f64>, Vec<f64>)> {
    let entry = || prop_oneof![Just(0), -3..=3].prop_map(f64::from);
    (1..9usize, any::<bool>()).prop_flat_map(move |(n, symmetric)| {
        let matrix = prop::collection::vec(entry(), n * n).prop_map(move |entries| {
            from_fn(n, |i, j| entries[if symmetric && j < i { j * n + i } else { i * n + j }])
        });
        (matrix, prop::collection::vec(entry(), n))
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn success_is_true_and_failure_is_finite(
        (a, b) in systems(),
        method in select(Method::ALL),
        kind in select(Kind::ALL),
    ) {
        prop_assume!(b.iter().any(|&b| b != 0.0));
        match using(method, kind).solve(&a, &b, tight()) {
            Ok(solution) => prop_assert!(residual(&a, &solution.x, &b) < 1.1e-10, "{solution:?}"),
            Err(SolveError::Input(_)) => {}
            failed => prop_assert!(failure(failed).solution.residual <= 1.0),
        }
    }

    #[test]
    fn auto_solves_whatever_is_not_singular((a, x) in systems()) {
        // No whole matrix has the eigenvalue −1/2.
        let entry = |i, j| a.view().get(i, j).unwrap_or(0.0) + if i == j { 0.5 } else { 0.0 };
        let a = from_fn(x.len(), entry);
        let b = a.view().multiply(&x).unwrap();
        prop_assume!(b.iter().any(|&b| b != 0.0));
        prop_assert!(residual(&a, &solve(&a, &b).unwrap().x, &b) < 1.1e-8);
    }
}

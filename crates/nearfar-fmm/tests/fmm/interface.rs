use std::ops::ControlFlow;

use nearfar_core::{Error, Threads};
use nearfar_fmm::{Cancelled, Fmm, Request, Trace};

use crate::clouds::{charges, cloud};
use crate::reference::{error, laplace};

#[test]
fn bits_depend_neither_on_threads_nor_on_history() {
    let (points, q) = (cloud("plummer", 20_000, 1), charges(20_000, 1));
    let builder = |threads| Fmm::builder().tol(1e-4).threads(Threads::new(threads).unwrap());
    let mut trace = Trace::default();
    let request = Request { trace: Some(&mut trace), ..Request::default() };
    let expected =
        builder(1).build(&points, None).unwrap().evaluate(&q, request).unwrap().potential;
    assert!(
        trace
            .totals()
            .into_keys()
            .eq(["U", "V", "W", "X", "check", "downward", "evaluate", "upward"])
    );

    let mut fmm = builder(5).build(&cloud("cube", 3000, 2), None).unwrap();
    fmm.potential(&q[..3000]).unwrap();
    fmm.update(&points, None).unwrap();
    fmm.evaluate(&charges(20_000, 2), Request { gradient: true, ..Request::default() }).unwrap();
    assert!((0..3).all(|_| fmm.potential(&q).unwrap() == expected));
}

#[test]
fn dear_operators_are_made_only_if_they_will_be_repaid() {
    let (points, q) = (cloud("plummer", 14_000, 1), charges(14_000, 1));
    let uses_far_field = |fmm: &Fmm| {
        let field = fmm.evaluate(&q, Request::default()).unwrap();
        assert!(error(&field.potential, &points, &points, |d, j| [q[j] * laplace(d)]) <= 1e-7);
        field.accuracy.is_some()
    };
    // Neither earlier calls nor the operators that the process has may change the choice.
    for (evaluations, expected) in [(10, true), (1, false)] {
        let builder = Fmm::builder().tol(1e-7).expected_evaluations(evaluations);
        let fmm = builder.build(&points, None).unwrap();
        assert!((0..5).all(|_| uses_far_field(&fmm) == expected));
    }
}

#[test]
fn a_cancelled_evaluation_leaves_the_next_one_whole() {
    let (points, q) = (cloud("cube", 8000, 1), charges(8000, 1));
    let fmm = Fmm::builder().tol(1e-2).threads(Threads::ONE).build(&points, None).unwrap();
    let expected = fmm.potential(&q).unwrap();
    let halfway =
        |done| if done > 0.5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let outcome = fmm.evaluate(&q, Request { progress: Some(&halfway), ..Request::default() });
    assert!(matches!(outcome, Err(Error::Operator(cause)) if cause.is::<Cancelled>()));
    assert_eq!(fmm.potential(&q).unwrap(), expected);
}

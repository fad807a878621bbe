use nearfar_fmm::{Fmm, Helmholtz, Request, Yukawa};

use crate::clouds::{charges, cloud};
use crate::reference::{Point, assert_laplace, error, screened};

fn assert_far_field_serves(count: usize, change: impl Fn(usize, Point) -> Point) {
    let points = Vec::from_iter(
        cloud("cube", count, 1).into_iter().enumerate().map(|(index, point)| change(index, point)),
    );
    for tol in [1e-2, 1e-6, 1e-9] {
        assert!(assert_laplace(&points, None, &charges(count, 1), tol).accuracy.is_some());
    }
}

#[test]
fn coincident_points() {
    assert_far_field_serves(
        10_000,
        |index, point| if index % 10 == 0 { [0.0, 0.1, 0.2] } else { point },
    );
    assert_far_field_serves(10_000, |_, point| point.map(f64::signum));
    let pile = Fmm::new(&vec![[1.0; 3]; 100_000]).unwrap();
    assert!(pile.tree_size().1 < 10);
    assert!(pile.potential(&charges(100_000, 1)).unwrap().iter().all(|&u| u == 0.0));
}

#[test]
fn tiny_inputs() {
    for count in 0..3 {
        let (points, q) = (cloud("cube", count, 1), charges(count, 1));
        for targets in [None, Some(&[][..]), Some(&[[5.0; 3]][..])] {
            assert_laplace(&points, targets, &q, 1e-13);
        }
    }
}

#[test]
fn flat_sets() {
    assert_far_field_serves(8000, |_, [x, y, _]| [x, y, 0.0]);
    assert_far_field_serves(8000, |_, [x, ..]| [x, 0.0, 0.0]);
    assert_far_field_serves(8000, |_, [x, ..]| [x; 3]);
}

#[test]
fn far_from_the_origin_or_tiny() {
    assert_far_field_serves(8000, |_, point| point.map(|x| x + 1e6));
    assert_far_field_serves(8000, |_, point| point.map(|x| x * 1e-10));
}

#[test]
fn scales_far_apart() {
    let centres = cloud("cube", 4, 2);
    assert_far_field_serves(8000, |index, point| {
        [0, 1, 2].map(|axis| centres[index % 4][axis] + 1e-9 * point[axis])
    });
}

#[test]
fn a_crystal_whose_charges_cancel() {
    let cells = Vec::from_iter((0..17 * 17 * 17).map(|at| [at % 17, at / 17 % 17, at / 289]));
    let points = Vec::from_iter(cells.iter().map(|cell| cell.map(f64::from)));
    let q = Vec::from_iter(
        cells.iter().map(|cell| f64::from(cell.iter().sum::<i32>() % 2) * 2e200 - 1e200),
    );
    assert_laplace(&points, None, &q, 1e-6);
    let outside =
        Vec::from_iter(cloud("sphere", 4000, 1).iter().map(|point| point.map(|x| 8.0 + 30.0 * x)));
    assert_laplace(&points, Some(&outside), &q, 1e-4);
}

#[test]
fn a_field_that_is_screened_away_before_the_targets() {
    let (sources, q) = (cloud("cube", 2000, 1), charges(2000, 1));
    let targets = Vec::from_iter(sources.iter().map(|&[x, y, z]| [x + 10.0, y, z]));
    let fmm = Fmm::builder()
        .kernel(Yukawa { k: 30.0 })
        .tol(1e-2)
        .build(&sources, Some(&targets))
        .unwrap();
    let u = fmm.potential(&q).unwrap();
    assert!(
        error(&u, &sources, &targets, |d, j| [q[j] * screened((-30.0).into(), d).0.re]) <= 1e-2
    );
}

#[test]
fn impossible_requests() {
    let points = [[0.0; 3], [1.0; 3]];
    let says = |error: nearfar_core::Error, part: &str| {
        assert!(error.to_string().contains(part), "{error}")
    };
    for tol in [0.0, 1e-30, -1.0, 1.0, f64::NAN] {
        says(Fmm::builder().tol(tol).build(&points, None).err().unwrap(), "tol must be");
    }
    says(Fmm::new(&[[0.0; 3], [0.0, f64::NAN, 0.0]]).err().unwrap(), "source 1");
    says(
        Fmm::builder().kernel(Helmholtz { k: 40.0 }).build(&points, None).err().unwrap(),
        "6.37 wavelengths",
    );
    let fmm = Fmm::new(&points).unwrap();
    says(fmm.potential(&[1.0, f64::INFINITY]).unwrap_err(), "charge of source 1");
    says(fmm.potential(&[1.0]).unwrap_err(), "has 1 entries, but 2");
    says(
        fmm.evaluate(&[1.0; 2], Request { dipoles: Some(&[]), ..Request::default() }).unwrap_err(),
        "dipoles",
    );
}

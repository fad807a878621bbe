//! What the methods promise to a backend: no wait and no allocation in a step, and the same result
//! however far the host runs ahead. The `nearfar` crate tests their answers.

mod allocations;
mod lagging;

use std::ops::ControlFlow;

use lagging::{Lagging, OnLagging};
use nearfar_core::{Backend, Cpu, Isa, Operator, Preconditioner, Threads, random};
use nearfar_solvers::methods::{Bicgstab, Cg, Cgs, Chebyshev, Gmres, Method, Richardson, Tfqmr};
use nearfar_solvers::preconditioners::{Diagonal, Family, Polynomial};
use nearfar_solvers::{Driver, Goal, Observer, Progress, Reason, Scaling, Survey, System};
use nearfar_sparse::models::Model;
use nearfar_sparse::{Csr, Matrix};

const METHODS: usize = 7;
const RESTART: usize = 25;

fn cpu(a: &Csr<f64>) -> Cpu<f64> {
    Cpu::new(a.shape().0, Threads::default(), Isa::best())
}

fn poisson(size: usize) -> Csr<f64> {
    Model::Poisson2d.generate(size, Threads::default()).unwrap()
}

/// Each method with no preconditioner, a diagonal one and a polynomial.
fn cases() -> impl Iterator<Item = (usize, usize)> {
    (0..METHODS).flat_map(|method| (0..3).map(move |preconditioner| (method, preconditioner)))
}

/// Solves twice, so that the second solve finds its workspace, and returns that one.
fn solve<B: Backend<Scalar = f64>>(
    (backend, a): (&B, &dyn Operator<B>),
    entries: &Csr<f64>,
    (method, preconditioner): (usize, usize),
    max_iterations: usize,
    each_step: &mut dyn FnMut(usize),
) -> (Vec<f64>, Progress, Option<Reason>) {
    let survey = Survey::new(&Default::default(), entries.view(), Threads::ONE).unwrap();
    let diagonal = || Diagonal::new(backend, &survey.inverse_diagonal).unwrap();
    let polynomial = Polynomial::new(backend, a, Some(diagonal()), 2.0, Family::LeastSquares, 2);
    let (diagonal, polynomial) = (diagonal(), polynomial.unwrap());
    let m = [None, Some(&diagonal as &dyn Preconditioner<B>), Some(&polynomial)][preconditioner];
    let system = &System { backend, a, m, scaling: Scaling::default() };
    let mut method: Box<dyn Method<B>> = match method {
        0 => Box::new(Cg::new(backend).unwrap()),
        1 => Box::new(Cgs::new(backend).unwrap()),
        2 => Box::new(Bicgstab::new(backend).unwrap()),
        3 => Box::new(Gmres::new(backend, RESTART).unwrap()),
        4 => Box::new(Tfqmr::new(backend).unwrap()),
        5 => Box::new(Richardson::new(system).unwrap()),
        _ => Box::new(Chebyshev::new(system).unwrap()),
    };

    let b: Vec<_> = (0..backend.dimension()).map(|row| random::uniform(9, row)).collect();
    let goal = Goal { rtol: 1e-10, atol: 0.0, max_iterations };
    let mut driver = Driver::new(backend).unwrap();
    let [_, second] = [(); 2].map(|()| {
        let mut progress = driver.begin(backend, a, &b, None, goal).unwrap();
        let mut callback = |iteration, _| {
            each_step(iteration);
            ControlFlow::Continue(())
        };
        let observer = Observer::new(&mut callback, None);
        let failure = driver.iterate(system, &mut *method, &mut progress, observer).unwrap();
        let mut x = b.clone();
        backend.download(driver.solution(), &mut x).unwrap();
        (x, progress, failure)
    });
    second
}

#[test]
fn a_host_that_runs_ahead_gets_the_same_bits() {
    let shifted =
        |shift| poisson(8).view().map(|value| if value > 0.0 { value + shift } else { value });
    // These end in convergence, at the cap, and in breakdown or divergence.
    for (entries, cap) in [(shifted(0.0), 1000), (shifted(0.0), 9), (shifted(-1.3), 200)] {
        let matrix = Matrix::new(&entries).unwrap();
        for case in cases() {
            let expected = solve((&cpu(&entries), &matrix), &entries, case, cap, &mut |_| ());
            assert!(cap < 1000 || expected.2.is_none());
            for steps_per_poll in [3, 16] {
                let backend = Lagging { cpu: cpu(&entries), steps_per_poll, waits: 0.into() };
                let found =
                    solve((&backend, &OnLagging(&matrix)), &entries, case, cap, &mut |_| ());
                assert_eq!(found, expected, "{case:?}");
            }
        }
    }
}

#[test]
fn a_step_neither_allocates_nor_waits() {
    let entries = poisson(150);
    let matrix = OnLagging(Matrix::new(&entries).unwrap());
    for case in cases() {
        let backend = Lagging { cpu: cpu(&entries), steps_per_poll: 5, waits: 0.into() };
        let mut counts = [(0, 0); RESTART + 1];
        let mut record = |step: usize| counts[step] = (allocations::count(), backend.waits.get());
        solve((&backend, &matrix), &entries, case, RESTART, &mut record);
        let (allocated, waited) = counts[1];
        assert_eq!(counts[RESTART], (allocated, waited + RESTART / 5 - 1), "{case:?}");
    }
}

//! Solves −u″ + 100 u = 1 on (0, 1) with no stored matrix, and reports progress on the way.

use std::ops::ControlFlow;

use nearfar::{FnOperator, Method, PreconditionerKind, SolveOptions, Solver};

const POINTS: usize = 999;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let stiffness = ((POINTS + 1) as f64).powi(2);
    let operator = FnOperator::new(POINTS, move |u: &[f64], y: &mut [f64]| {
        let at = |index: usize| u.get(index).copied().unwrap_or(0.0);
        for (i, y) in y.iter_mut().enumerate() {
            *y = stiffness * (2.0 * u[i] - at(i.wrapping_sub(1)) - at(i + 1)) + 100.0 * u[i];
        }
    });
    let options = SolveOptions::default().rtol(1e-9).callback(|step| {
        if step.iteration % 20 == 0 {
            println!("step {:3}: residual {:.1e}", step.iteration, step.residual);
        }
        ControlFlow::Continue(())
    });

    let solution = Solver::builder()
        .method(Method::Cg)
        .preconditioner(PreconditionerKind::LeastSquares)
        .degree(5)
        .solve(operator, &[1.0; POINTS], options)?;
    let exact = (1.0 - 1.0 / 5f64.cosh()) / 100.0;
    println!("u(1/2) = {:.7}, against the exact {exact:.7}", solution.x[POINTS / 2]);
    Ok(())
}

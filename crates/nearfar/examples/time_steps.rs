//! Takes implicit steps of the heat equation with one solver, whose matrix changes with the step.

use nearfar::models::Model;
use nearfar::{SolveOptions, Solver, Threads};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let laplacian = Model::Poisson2d.generate::<f64>(200, Threads::default())?;
    // I + dt·L, in which the diagonal entries are the positive ones.
    let matrix = |dt: f64| laplacian.view().map(|value| f64::from(value > 0.0) + dt * value);

    let mut temperature = vec![1.0; laplacian.shape().0];
    let mut solver = Solver::builder().build(&matrix(1.0))?;
    for dt in [1.0, 10.0, 100.0, 1000.0] {
        solver.update(&matrix(dt))?;
        let solution = solver.solve_with(&temperature, SolveOptions::default().x0(&temperature))?;
        temperature = solution.x;
        let mean = temperature.iter().sum::<f64>() / temperature.len() as f64;
        println!("dt {dt:4}: {:3} steps, mean temperature {mean:.4}", solution.iterations);
    }
    Ok(())
}

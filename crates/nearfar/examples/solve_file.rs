//! Solves a system from files: `cargo run --release --example solve_file -- A.mtx [b.mtx]`.

use nearfar::io::{read_matrix, read_vectors};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args().skip(1);
    let a = read_matrix::<f64>(paths.next().ok_or("usage: solve_file A.mtx [b.mtx]")?)?;
    let b = match paths.next() {
        Some(path) => read_vectors(path)?.values,
        None => a.view().multiply(&vec![1.0; a.shape().1])?,
    };

    let solution = nearfar::solve(&a, &b)?;
    println!("{}", solution.explanation);
    println!(
        "residual {:.1e} after {} steps; set-up {:.3} s, solve {:.3} s",
        solution.residual, solution.iterations, solution.setup_seconds, solution.solve_seconds
    );
    Ok(())
}

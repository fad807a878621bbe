//! Times the Laplace FMM phase by phase: `fmm_phases plummer:1000000:1e-6 cube:100000:1e-3`.

#[path = "../tests/fmm/clouds.rs"]
mod clouds;

use std::time::Instant;

use nearfar_fmm::{Fmm, Request, Trace};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for case in std::env::args().skip(1) {
        let (name, count, tol) = match case.split(':').collect::<Vec<_>>()[..] {
            [name, count, tol] if clouds::NAMES.contains(&name) => {
                (name, count.parse()?, tol.parse()?)
            }
            _ => {
                return Err(format!(
                    "a case is NAME:POINTS:TOL, with a name from {:?}",
                    clouds::NAMES
                )
                .into());
            }
        };
        let (points, charges) = (clouds::cloud(name, count, 1), clouds::charges(count, 1));
        let mut clock = Instant::now();
        let mut lap = || std::mem::replace(&mut clock, Instant::now()).elapsed();
        let fmm = Fmm::builder().tol(tol).expected_evaluations(usize::MAX).build(&points, None)?;
        let tree = lap();
        fmm.potential(&charges)?;
        let (first, mut trace) = (lap(), Trace::default());
        let field =
            fmm.evaluate(&charges, Request { trace: Some(&mut trace), ..Request::default() })?;
        let again = lap();
        let gradient = fmm.evaluate(&charges, Request { gradient: true, ..Request::default() })?;
        let (with_gradient, error) = (lap(), field.sampled_error / tol);
        let busy = 100.0 * trace.busy_share(nearfar_core::threads::cores()).unwrap_or(0.0);
        println!(
            "{case}: tree {tree:.1?}, first {first:.1?}, again {again:.1?}, with gradient {with_gradient:.1?}"
        );
        let orders = [field.accuracy, gradient.accuracy];
        println!(
            "  error {error:.2} tol, accuracies {orders:?}, {busy:.1}% busy, {:.0?}",
            trace.totals()
        );
    }
    Ok(())
}

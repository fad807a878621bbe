//! The capacitance of a conductor, by boundary elements of the first kind.
//!
//! The surface is cut into panels, each with an even spread of charge. One point of each is held at
//! potential 1. The FMM treats every panel as a point charge, a sparse matrix corrects that for near
//! panels, and GMRES runs on the sum of the two.
//!
//! ```no_run
//! let mesh = nearfar::io::read_mesh("part.stl", &Default::default())?;
//! let found = nearfar_capacitance::capacitance(&mesh, &Default::default())?;
//! println!("{} times 4πε₀", found.capacitance);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod cancel;
mod geometry;
mod neighbours;
mod panels;
mod polygon;
mod surface;

use std::f64::consts::PI;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use nearfar::io::Mesh;
use nearfar::threads::ranges;
use nearfar::{
    Csr, Device, Fmm, FnOperator, Format, Matrix, Method, PlanOptions, Result, SolveError,
    SolveOptions, Solver, Step, Threads,
};

use crate::cancel::Cancel;
use crate::geometry::distance;
use crate::neighbours::Neighbours;
use crate::surface::Surface;

/// The least number of panels that is used by default. It gives a cube to about 0.05%.
pub const DEFAULT_PANELS: usize = 20_000;

/// GMRES's tolerance. The capacitance is a mean over the surface, and has a much smaller error.
const RTOL: f64 = 1e-4;
const FMM_TOL: f64 = 1e-5;
const RESTART: usize = 100;
const MAX_STEPS: usize = 500;

/// How finely and where to solve.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// A coarse mesh is cut into at least about this many panels. 0 leaves large triangles whole.
    pub panels: usize,
    /// Where the FMM runs.
    pub device: Device,
    /// The most threads.
    pub threads: Threads,
    /// Called after each step of GMRES. `ControlFlow::Break` cancels the solve.
    pub callback: Option<&'a dyn Fn(Step) -> ControlFlow<()>>,
    /// Another thread can set this to stop the set-up or the solve, with
    /// [`Cancelled`](nearfar::fmm::Cancelled) as the error's cause.
    pub cancel: Option<&'a AtomicBool>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            panels: DEFAULT_PANELS,
            device: Device::Cpu,
            threads: Threads::default(),
            callback: None,
            cancel: None,
        }
    }
}

/// A capacitance, and how it was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Capacitance {
    /// Divided by 4πε₀, in the mesh's unit of length. A sphere gives its radius.
    pub capacitance: f64,
    /// The distinct triangles of the surface that have an area.
    pub triangles: usize,
    /// The number of unknowns.
    pub panels: usize,
    /// The entries of the sparse correction.
    pub near_entries: usize,
    /// The steps of GMRES.
    pub iterations: usize,
    /// The root mean square of the potential's departure from 1, over the panels' points.
    pub residual: f64,
    /// The time for the panels, the correction and the FMM's tree.
    pub setup_seconds: f64,
    /// The time in GMRES.
    pub solve_seconds: f64,
}

/// The capacitance of one conductor: the mesh's triangles, and the boundary of its tetrahedra.
///
/// Separate parts are held at the same potential, and an open surface is a thin sheet.
pub fn capacitance(mesh: &Mesh, options: &Options<'_>) -> Result<Capacitance, SolveError<f64>> {
    let (started, threads, cancel) = (Instant::now(), options.threads, Cancel(options.cancel));
    let Surface { triangles, unit } = Surface::of(mesh)?;
    let triangle_count = triangles.len();
    let panels = panels::cut(triangles, options.panels, threads, cancel)?;
    let neighbours = Neighbours::new(panels, threads, cancel)?;
    let points = Vec::from_iter(neighbours.panels().iter().map(|panel| panel.point));
    let n = points.len();

    let far =
        Fmm::builder().tol(FMM_TOL).device(options.device).threads(threads).build(&points, None)?;
    let (near, diagonal) = correction(neighbours, threads, cancel)?;
    let near_entries = near.nnz();

    let potential = FnOperator::new(n, move |charges: &[f64], u: &mut [f64]| {
        u.copy_from_slice(&far.potential(charges)?);
        near.multiply_add(1.0, charges, 1.0, u)
    });
    let jacobi = FnOperator::new(n, move |u: &[f64], charges: &mut [f64]| {
        charges.iter_mut().zip(u).zip(&diagonal).for_each(|((q, u), own)| *q = u / own);
    });
    let setup_seconds = started.elapsed().as_secs_f64();

    let gmres = Solver::builder().method(Method::Gmres).restart(RESTART).threads(threads);
    let callback = |step| match options.callback {
        _ if cancel.is_asked() => ControlFlow::Break(()),
        Some(callback) => callback(step),
        None => ControlFlow::Continue(()),
    };
    let request = SolveOptions::default().rtol(RTOL).max_iterations(MAX_STEPS).callback(&callback);
    let solved = gmres.custom_preconditioner(jacobi).solve(potential, &vec![1.0; n], request);
    cancel.check()?;
    let charges = solved?;
    Ok(Capacitance {
        capacitance: charges.x.iter().sum::<f64>() / (4.0 * PI) * unit,
        triangles: triangle_count,
        panels: n,
        near_entries,
        iterations: charges.iterations,
        residual: charges.residual,
        setup_seconds,
        solve_seconds: started.elapsed().as_secs_f64() - setup_seconds,
    })
}

/// For each near pair, the panel's true potential less that of the point charge which the FMM sums.
/// It comes with its diagonal.
fn correction(
    neighbours: Neighbours,
    threads: Threads,
    cancel: Cancel,
) -> Result<(Matrix<f64>, Vec<f64>)> {
    let (panels, n) = (neighbours.panels(), neighbours.panels().len());
    let entries = Csr::from_tasks(n, ranges(n, 512).collect(), threads, |rows, matrix| {
        for target in &panels[rows] {
            if !cancel.is_asked() {
                neighbours.for_each_near(target.point, &mut |column, source| {
                    let r = distance(target.point, source.point);
                    let as_point = if r > 0.0 { 1.0 / r } else { 0.0 };
                    matrix.push(column, (source.potential(target.point) - as_point) / (4.0 * PI));
                });
            }
            matrix.end_row();
        }
    })?;
    cancel.check()?;
    drop(neighbours);
    // Neighbours are close in number already, and so few products would not repay a plan.
    let plan =
        PlanOptions { format: Format::Csr, reorder: Some(false), threads, ..Default::default() };
    Ok((Matrix::with_options(&entries, &plan)?, entries.view().diagonal(threads)?))
}

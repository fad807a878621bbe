//! `nearfar capacitance`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use nearfar::{SolveError, Step, gpu, io};
use nearfar_capacitance::{DEFAULT_PANELS, Options, capacitance};
use serde_json::json;

use crate::arguments::{Placement, ThreadLimit};
use crate::input::read_file;
use crate::progress::Bar;
use crate::report::Report;
use crate::units::{count, counted, seconds};

/// 4πε₀, in picofarads per metre.
const PICOFARADS_PER_METRE: f64 = 111.265_005_6;

#[derive(Args)]
pub struct Capacitance {
    /// The conductor: an STL, OBJ or Gmsh file of triangles or tetrahedra
    surface: PathBuf,

    /// Cut a coarse mesh into at least about this many panels
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PANELS)]
    panels: usize,

    #[command(flatten)]
    placement: Placement,

    #[command(flatten)]
    threads: ThreadLimit,
}

impl Capacitance {
    pub fn run(&self) -> Result<Report> {
        let (device, threads) = (self.placement.device, self.threads.get());
        // The absence of a GPU should show before a long read.
        device.open_all()?;
        let mesh =
            read_file(&self.surface, threads, |options| io::read_mesh(&self.surface, options))?;
        let bar = Bar::new("solving");
        let callback = |Step { iteration, residual, .. }| {
            bar.show_detail(format!("step {iteration}, residual {residual:.1e}"));
            ControlFlow::Continue(())
        };
        let options = Options {
            panels: self.panels,
            device,
            threads,
            callback: Some(&callback),
            cancel: None,
        };
        let (mut report, name) = (Report::default(), self.surface.display());
        let found = match capacitance(&mesh, &options) {
            Err(SolveError::NotConverged(missed)) => {
                report.keys(json!({ "converged": false, "capacitance": null }));
                report.failure = Some(format!("{name}: {missed}"));
                return Ok(report);
            }
            other => other.with_context(|| name.to_string())?,
        };

        let (value, picofarads) = (found.capacitance, found.capacitance * PICOFARADS_PER_METRE);
        let (triangles, panels) = (found.triangles, found.panels);
        report.line(
            "surface",
            format!(
                "{}, as {}",
                counted(triangles, "triangle", "triangles"),
                counted(panels, "panel", "panels")
            ),
        );
        report.line(
            "capacitance",
            format!(
                "{} × 4πε₀, or {} pF if lengths are in metres",
                digits(value),
                digits(picofarads)
            ),
        );
        report.line(
            "method",
            format!(
                "GMRES on the FMM plus {} near entries; {}",
                count(found.near_entries),
                counted(found.iterations, "step", "steps")
            ),
        );
        report.line(
            "time",
            format!(
                "{} to set up, {} to solve",
                seconds(found.setup_seconds),
                seconds(found.solve_seconds)
            ),
        );
        report.keys(json!({
            "converged": true,
            "capacitance": value,
            "triangles": triangles,
            "panels": panels,
            "near_entries": found.near_entries,
            "iterations": found.iterations,
            "residual": found.residual,
            "setup_seconds": found.setup_seconds,
            "solve_seconds": found.solve_seconds,
            "device": device.to_string(),
            "kernel_launches": gpu::device::kernel_launches(),
        }));
        Ok(report)
    }
}

/// Five significant digits.
fn digits(value: f64) -> String {
    match value.log10().floor() {
        exponent @ -3.0..=4.0 => format!("{value:.*}", (4.0 - exponent) as usize),
        _ => format!("{value:.4e}"),
    }
}

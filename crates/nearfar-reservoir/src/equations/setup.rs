//! The equations of a case, and its state at time 0.

use super::boundary::Boundaries;
use super::flows::levels;
use super::{Equations, Layout, State, assembly};
use crate::Options;
use crate::case::{Case, Control, WellSpec};
use crate::error::{Result, invalid};
use crate::grid::Grid;
use crate::parallel::tabulate;
use crate::rock::Rock;
use crate::sampling::{Sites, Values};
use crate::wells::{Site, Well, Wells};

/// An exchange that is this many times what brings the continua level is no rock's.
const DOUBTFUL_EXCHANGE: f64 = 1e3;

impl<'a> Equations<'a> {
    /// Also returns the state at time 0.
    pub fn new(
        case: &'a Case,
        grid: &Grid,
        rock: &Rock,
        options: &Options,
    ) -> Result<(Self, State)> {
        let (threads, comm) = (options.threads(), &options.comm);
        let layout = Layout::new(grid, case.wells.len(), comm, threads)?;
        let boundaries = Boundaries::new(case, grid, rock, &layout)?;
        let sites = Sites { grid, are_nodes: true, threads };
        let [fractures, matrix] =
            case.initial_pressures.each_ref().map(|given| sites.sample(given, None));
        let initial = [fractures?, matrix?];
        let wells = Wells::new(case, &Site { grid, rock, comm, threads })?;
        let reference = initial[0].at(0);
        let state = initial_state(&initial, reference, &wells.all, &layout, options);

        let storage = assembly::storage(grid, rock, &wells, &layout, threads);
        let mut is_fixed = vec![false; layout.unknowns];
        boundaries.fixed().for_each(|unknown| is_fixed[unknown] = true);
        let has_level = is_fixed.contains(&true)
            || case.wells.iter().any(|well| always_has_pressure(well, case.time.end));
        if !has_level && !comm.any(storage.iter().any(|&each| each > 0.0))? {
            return Err(invalid!(
                "nothing can store fluid, and no boundary or well always has a pressure; give a \
                 porosity and a compressibility above 0"
            ));
        }
        // Continua that start apart must come together at their true rate, however fast.
        let starts_level = (0..grid.points.len()).all(|at| initial[0].at(at) == initial[1].at(at));
        let ceiling = starts_level.then_some((&storage[..], case.time.end));
        let (flow, excess) = assembly::flow_matrix(grid, rock, &wells, &layout, ceiling, threads)?;
        // Where a continuum neither stores nor conducts, it keeps its pressure.
        for (row, unknown) in layout.own.clone().enumerate() {
            let conducts = flow.view().get(row, unknown) != Some(0.0);
            is_fixed[unknown] |= storage[row] == 0.0 && !conducts && layout.node(unknown).is_some();
        }

        let mut warnings = Vec::new();
        if layout.pieces > 1 {
            warnings.push(format!(
                "The mesh is in {} pieces that share no node, so nothing flows between them. If they \
                 should touch, join them in Gmsh with BooleanFragments or Coherence.",
                layout.pieces
            ));
        }
        if comm.largest(excess)? > DOUBTFUL_EXCHANGE {
            warnings.push(
                "The exchange is so large that the fractures and the matrix act as one. It is a shape \
                 factor times a permeability in square lengths, where 1 mD is about 1e-15 m²."
                    .into(),
            );
        }
        let diagonal = flow.view().values().iter().copied().fold(0.0, f64::max);
        let equations = Self {
            idle_diagonal: if diagonal > 0.0 { diagonal } else { 1.0 },
            values: vec![0.0; flow.nnz()],
            rate_unit: case.surface_volume() / case.units.rate_time,
            wells: wells.all,
            step: f64::NAN,
            b: Vec::new(),
            layout,
            reference,
            warnings,
            flow,
            storage,
            boundaries,
            threads,
            is_fixed,
        };
        Ok((equations, state))
    }
}

fn always_has_pressure(well: &WellSpec, end: f64) -> bool {
    let ends = well.schedule.iter().map(|&(until, _)| until).filter(|&until| until < end);
    ends.chain([0.0]).all(|start| matches!(well.control_after(start), Control::Pressure(_)))
}

fn initial_state(
    given: &[Values; 2],
    reference: f64,
    wells: &[Well],
    layout: &Layout,
    options: &Options,
) -> State {
    let mut pressures = tabulate(layout.unknowns, options.threads(), |unknown| {
        layout.node(unknown).map_or(0.0, |node| given[unknown % 2].at(node as usize) - reference)
    });
    // A well starts at the pressure at which nothing flows out of it.
    for (index, well) in wells.iter().enumerate() {
        let (mut sum, mut total) = (0.0, 0.0);
        for connection in &well.connections {
            let levels = levels(connection, layout, &pressures);
            for (level, mobility) in levels.into_iter().zip(connection.mobility) {
                let weight = connection.length * mobility;
                (sum, total) = (sum + weight * level, total + weight);
            }
        }
        pressures[layout.well_unknown(index)] = sum / total;
    }
    let connections = wells.iter().flat_map(|well| &well.connections);
    let rungs = vec![[0.0; 2]; connections.map(|connection| connection.rungs.len()).sum()];
    State { pressures, rungs }
}

//! The equations in space, and one implicit solve of them.
//!
//! They have the form M p′ = F(t, p), with M diagonal. A solve finds the p for which
//! M (p − p̂)/τ = F(t, p), as a change to a p that is near it. So the tolerance is relative to that
//! change, however small it is beside the pressures. A given pressure keeps its row but loses its
//! couplings, which leaves the matrix symmetric and its pattern fixed.

mod assembly;
mod boundary;
mod flows;
mod guess;
mod layout;
mod linear;

use std::ops::ControlFlow;
use std::path::Path;

use assembly::connection_entries;
use boundary::Boundaries;
use flows::levels;
pub use layout::{Layout, from_first_rank};
pub use linear::{Linear, check_export_path};
use nearfar::threads::split;
use nearfar::{Csr, Threads};

use crate::case::Case;
use crate::error::{Result, invalid};
use crate::grid::{Grid, TASK};
use crate::rock::{Rock, Sites};
use crate::wells::control::Target;
use crate::wells::{Pair, Site, Well, Wells};
use crate::{Options, Statistics};

/// Lengths of step that differ by less than this share use one matrix.
const SAME_STEP: f64 = 1e-9;

#[derive(Clone)]
pub struct State {
    /// Of every unknown, above the reference pressure.
    pub pressures: Vec<f64>,
    /// Of the rungs of all connections, in order.
    pub rungs: Vec<Pair>,
}

/// A solve's result. Flows are in cubic lengths for each unit of time.
pub struct Solved {
    pub state: State,
    /// From the rock into each well.
    pub sandface: Vec<f64>,
    /// Out of the top of each well.
    pub produced: Vec<f64>,
    /// In through all boundaries, and the same without signs.
    pub inflow: [f64; 2],
}

/// One implicit solve: from the `history` p̂, over the `step` τ, to the `time`.
pub struct Problem<'a> {
    pub time: f64,
    pub step: f64,
    pub history: &'a State,
    /// In the case's units.
    pub targets: &'a [Target],
    /// Asked now and then whether to go on.
    pub check: &'a dyn Fn() -> ControlFlow<()>,
}

pub struct Equations<'a> {
    pub layout: Layout,
    pub wells: Vec<Well>,
    /// Pressures are kept as differences from this, to keep the digits of small changes.
    pub reference: f64,
    /// A rate of 1 in the case's units.
    pub rate_unit: f64,
    flow: Csr<f64>,
    storage: Vec<f64>,
    boundaries: Boundaries<'a>,

    threads: Threads,
    /// The step that `values` are for, on the pattern of `flow`, and the last right-hand side.
    step: f64,
    is_fixed: Vec<bool>,
    /// For a fixed row that has no diagonal entry of its own.
    idle_diagonal: f64,
    values: Vec<f64>,
    b: Vec<f64>,
}

/// `[at(0), at(1), …]`, in parallel.
pub fn tabulate(len: usize, threads: Threads, at: impl Fn(usize) -> f64 + Sync) -> Vec<f64> {
    let mut values = vec![0.0; len];
    threads.for_chunks(&mut values, 4 * TASK, |start, chunk| {
        chunk.iter_mut().zip(start..).for_each(|(slot, index)| *slot = at(index));
    });
    values
}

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
        let (initial, wells) =
            ([fractures?, matrix?], Wells::new(case, &Site { grid, rock, comm, threads })?);
        let reference = initial[0].at(0);
        let mut pressures = tabulate(layout.unknowns, threads, |unknown| {
            layout
                .node(unknown)
                .map_or(0.0, |node| initial[unknown % 2].at(node as usize) - reference)
        });
        // A well starts at the pressure at which nothing flows out of it.
        for (index, well) in wells.all.iter().enumerate() {
            let (mut sum, mut total) = (0.0, 0.0);
            for connection in &well.connections {
                for (continuum, level) in
                    levels(connection, &layout, &pressures).into_iter().enumerate()
                {
                    let weight = connection.length * connection.mobility[continuum];
                    (sum, total) = (sum + weight * level, total + weight);
                }
            }
            pressures[layout.well_unknown(index)] = sum / total;
        }
        let connections = wells.all.iter().flat_map(|well| &well.connections);
        let rungs = vec![[0.0; 2]; connections.map(|connection| connection.rungs.len()).sum()];

        let storage = assembly::storage(grid, rock, &wells, &layout, threads);
        let mut is_fixed = vec![false; layout.unknowns];
        boundaries.fixed().for_each(|unknown| is_fixed[unknown] = true);
        if !is_fixed.contains(&true) && !comm.any(storage.iter().any(|&each| each > 0.0))? {
            return Err(invalid!(
                "nothing can store fluid, and no boundary has a pressure; give a porosity and a \
                 compressibility above 0"
            ));
        }
        let flow = assembly::flow_matrix(grid, rock, &wells, &layout, threads)?;
        // Where a continuum neither stores nor conducts, it keeps its pressure.
        let diagonal = flow.view().values().iter().copied().fold(0.0, f64::max);
        let is_idle = |&(row, unknown): &(usize, usize)| {
            let conducts = flow.view().get(row, unknown) != Some(0.0);
            storage[row] == 0.0 && !conducts && layout.node(unknown).is_some()
        };
        let idle = Vec::from_iter(layout.own.clone().enumerate().filter(is_idle).map(|at| at.1));
        idle.into_iter().for_each(|unknown| is_fixed[unknown] = true);
        let equations = Self {
            idle_diagonal: if diagonal > 0.0 { diagonal } else { 1.0 },
            values: vec![0.0; flow.nnz()],

            rate_unit: case.surface_volume() / case.units.rate_time,
            wells: wells.all,
            step: f64::NAN,
            b: Vec::new(),
            layout,
            reference,
            flow,
            storage,
            boundaries,
            threads,
            is_fixed,
        };
        Ok((equations, State { pressures, rungs }))
    }

    pub fn statistics(&self, linear: &Linear) -> Result<Statistics> {
        let (unknowns, nonzeros) = (self.layout.unknowns, self.layout.comm.total(self.flow.nnz())?);
        let rows_per_rank = self.layout.comm.all_gather(self.layout.own.len())?;
        Ok(Statistics { unknowns, nonzeros, rows_per_rank, ..linear.statistics.clone() })
    }

    /// The volume that went into storage between two states, and the same without signs.
    pub fn stored(&self, from: &State, to: &State) -> Result<[f64; 2]> {
        let rises = self.layout.own.clone().map(|row| to.pressures[row] - from.pressures[row]);
        self.layout.sum(totals(rises.zip(&self.storage).map(|(rise, storage)| rise * storage)))
    }

    /// Writes the last linear system.
    pub fn export(&self, path: &Path) -> Result<()> {
        let a = self.flow.view().with_values(&self.values);
        linear::export(path, a, &self.b, &self.layout.comm, self.threads)
    }

    /// Solves a problem as a change to the pressures `start`.
    pub fn solve(
        &mut self,
        linear: &mut Linear,
        problem: &Problem,
        start: &[f64],
    ) -> Result<Solved> {
        self.prepare(linear, problem)?;
        let mut pressures = start.to_vec();
        self.boundaries.impose(problem.time, self.reference, &mut pressures)?;
        let mut given = self.boundaries.inflows(problem.time)?;
        let through_fluxes = totals(given.iter().map(|&(_, inflow)| inflow));
        for (index, &target) in problem.targets.iter().enumerate() {
            let unknown = self.layout.well_unknown(index);
            match target {
                Target::Rate(rate) => given.push((unknown, -rate * self.rate_unit)),
                Target::Pressure(pressure) => pressures[unknown] = pressure - self.reference,
            }
        }

        let history = problem.history;
        // A jump of a well's pressure fills b with the stiff flow through its wall, which would hide
        // the errors elsewhere. A second solve removes those.
        let wells = self.layout.well_unknown(0)..;
        for _ in 0..=usize::from(pressures[wells.clone()] != start[wells]) {
            let sources = self.sources(&given, &self.well_flows(&pressures, history));
            self.b = tabulate(sources.len(), self.threads, |row| {
                match self.is_fixed[self.layout.own.start + row] {
                    true => 0.0,
                    false => sources[row] + self.surplus(row, &pressures, history),
                }
            });
            let system = (self.flow.view().with_values(&self.values), &self.b[..]);
            let held = Vec::from_iter(self.fixed().map(|unknown| (unknown, pressures[unknown])));
            linear.add_solution(
                system,
                &self.layout,
                problem.time,
                problem.check,
                &mut pressures,
            )?;
            held.into_iter().for_each(|(unknown, pressure)| pressures[unknown] = pressure);
        }

        let flows = self.well_flows(&pressures, history);
        let (mut sandface, mut rungs) = (vec![0.0; self.wells.len()], Vec::new());
        for ((well, connection, before), &flows) in self.connections(history).zip(&flows) {
            sandface[well] += flows[0] + flows[1];
            rungs.extend(connection.advance(self.step, before, flows));
        }
        let produced = problem.targets.iter().enumerate().map(|(well, &target)| {
            let unknown = self.layout.well_unknown(well);
            let rise = (pressures[unknown] - history.pressures[unknown]) / self.step;
            match target {
                Target::Rate(rate) => rate * self.rate_unit,
                Target::Pressure(_) => sandface[well] - self.wells[well].storage * rise,
            }
        });
        let produced = produced.collect();
        // A boundary with a pressure takes away whatever gathers at its nodes.
        let sources = self.sources(&given, &flows);
        let rows = self.boundaries.fixed().filter_map(|unknown| self.layout.own_row(unknown));
        let inflows = rows.map(|row| -sources[row] - self.surplus(row, &pressures, history));
        let held = self.layout.sum(totals(inflows))?;
        let inflow = [0, 1].map(|index| through_fluxes[index] + held[index]);
        Ok(Solved { state: State { pressures, rungs }, sandface, produced, inflow })
    }

    fn fixed(&self) -> impl Iterator<Item = usize> {
        let wells = self.layout.well_unknown(0)..self.layout.unknowns;
        self.boundaries.fixed().chain(wells.filter(|&unknown| self.is_fixed[unknown]))
    }

    /// Makes the matrix that of this problem, unless it is already.
    fn prepare(&mut self, linear: &mut Linear, problem: &Problem) -> Result<()> {
        let mut reshape = false;
        for (index, target) in problem.targets.iter().enumerate() {
            let is_fixed = matches!(target, Target::Pressure(_));
            reshape |=
                std::mem::replace(&mut self.is_fixed[self.layout.well_unknown(index)], is_fixed)
                    != is_fixed;
        }
        if !reshape && (problem.step / self.step - 1.0).abs() <= SAME_STEP {
            return Ok(());
        }
        self.step = problem.step;
        let Self { layout, storage, is_fixed, values, step, .. } = self;
        let (flow, first) = (self.flow.view(), layout.own.start);
        let is_cut =
            |row: usize, column: usize| row != column && (is_fixed[row] || is_fixed[column]);
        let tasks = flow.tasks();
        let lengths =
            tasks.iter().map(|rows| flow.offsets()[rows.end] - flow.offsets()[rows.start]);
        self.threads.map(tasks.iter().zip(split(values, lengths)), |(rows, values)| {
            let entries =
                rows.clone().flat_map(|row| flow.entries(row).map(move |entry| (row, entry)));
            for (slot, (row, (column, value))) in values.iter_mut().zip(entries) {
                *slot = match column == first + row {
                    true if is_fixed[column] && value == 0.0 => self.idle_diagonal,
                    true => value + storage[row] / *step,
                    false if is_cut(first + row, column) => 0.0,
                    false => value,
                };
            }
        });
        for (index, well) in self.wells.iter().enumerate() {
            for connection in &well.connections {
                let conductance = connection.conductance(*step);
                connection_entries(
                    layout,
                    connection,
                    layout.well_unknown(index),
                    |row, column, [a, b], weight| {
                        if !is_cut(row, column) {
                            let at = flow
                                .row(row - first)
                                .0
                                .partition_point(|&other| (other as usize) < column);
                            values[flow.offsets()[row - first] + at] +=
                                weight * conductance.at(a, b);
                        }
                    },
                );
            }
        }
        linear.set_matrix(flow.with_values(values), reshape)
    }
}

/// The sum, and the sum without signs.
fn totals(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([0.0; 2], |[net, gross], value| [net + value, gross + value.abs()])
}

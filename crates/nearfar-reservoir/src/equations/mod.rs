//! The equations in space, and one implicit solve of them.
//!
//! They have the form M p′ = F(t, p), with M diagonal. A solve finds the p for which
//! M (p − p̂)/τ = F(t, p), as a change to a p that is near it. So the tolerance is relative to that
//! change, however small it is beside the pressures. A given pressure keeps its row but loses its
//! couplings, which leaves the matrix symmetric and its pattern fixed.

mod assembly;
mod boundary;
mod export;
mod flows;
mod guess;
mod layout;
mod linear;
mod setup;

use std::ops::ControlFlow;

use assembly::connection_entries;
use boundary::Boundaries;
pub use export::check_export_path;
use layout::Layout;
pub use linear::Linear;
use nearfar::threads::split;
use nearfar::{Csr, Threads};

use crate::Statistics;
use crate::error::Result;
use crate::parallel::tabulate;
use crate::wells::control::Target;
use crate::wells::{Pair, Well};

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
    /// What is allowed but may be a mistake, in sentences.
    pub warnings: Vec<String>,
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

impl Equations<'_> {
    pub fn statistics(&self, linear: &Linear) -> Result<Statistics> {
        let (unknowns, nonzeros) = (self.layout.unknowns, self.layout.comm.total(self.flow.nnz())?);
        Ok(Statistics { unknowns, nonzeros, ..linear.statistics.clone() })
    }

    /// The volume that went into storage between two states, and the same without signs.
    pub fn stored(&self, from: &State, to: &State) -> Result<[f64; 2]> {
        let rises = self.layout.own.clone().map(|row| to.pressures[row] - from.pressures[row]);
        self.layout.sum(totals(rises.zip(&self.storage).map(|(rise, storage)| rise * storage)))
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

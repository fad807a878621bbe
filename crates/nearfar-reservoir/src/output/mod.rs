//! The results of a run: kept in memory, and written to a folder as each step ends.

mod folder;
mod plots;

use folder::{Folder, Table};
use nearfar::Threads;

use crate::case::{Bore, Case};
use crate::equations::{Equations, State};
use crate::error::{Result, invalid};
use crate::geometry::{Point, distance_to_path};
use crate::grid::Grid;
use crate::rock::Rock;
use crate::{Balance, Observation, Options, Results, WellHistory};

/// The nodes and weights that interpolate at a point.
type Probe = ([u32; 4], [f64; 4]);

pub struct Recorder<'a> {
    case: &'a Case,
    results: Results,
    probes: Vec<Probe>,
    folder: Option<Folder>,
    /// The times from which fields are still due, latest first.
    due: Vec<f64>,
    has_started: bool,
}

/// A point in a hole that the mesh made for a well gets the pressures at its wall.
fn probe(case: &Case, grid: &Grid, point: Point, threads: Threads) -> Option<Probe> {
    grid.locate(point, threads).or_else(|| {
        case.wells.iter().zip(&grid.cavities).find_map(|(well, wall)| {
            let (Bore::Path(path), Some(wall)) = (&well.bore, wall) else { return None };
            // The corners of the wall lie a little outside its circle.
            let is_inside = distance_to_path(point, path) <= 1.1 * well.effective_radius();
            let [x, y, _] = grid.points[wall[0][0] as usize];
            is_inside.then(|| grid.locate([x, y, point[2]], threads))?
        })
    })
}

impl<'a> Recorder<'a> {
    /// Makes the folder, but leaves any earlier results in it until [`start`](Self::start).
    pub fn new(case: &'a Case, grid: Grid, rock: Rock, options: &Options) -> Result<Self> {
        let locate = |(name, point): &(String, _)| {
            probe(case, &grid, *point, options.threads()).ok_or_else(|| {
                invalid!("observation {name:?}: {point:?} is in no cell; {}", grid.extent())
            })
        };
        let probes = case.observations.iter().map(locate).collect::<Result<_>>()?;
        let evenly = (1..=case.snapshots)
            .map(|count| case.time.end * (count as f64 / case.snapshots as f64));
        let mut due = Vec::from_iter(evenly.chain(case.time.report_times.iter().copied()));
        due.sort_by(|a, b| b.total_cmp(a));
        let path = options.output.clone().filter(|_| options.comm.rank() == 0);
        let with_fields = (!due.is_empty()).then_some((&grid, &rock));
        let folder =
            path.map(|path| Folder::new(path, with_fields, options.threads())).transpose()?;
        let results = Results { points: grid.points, tetrahedra: grid.cells, ..Results::default() };
        Ok(Self { case, results, probes, folder, due, has_started: false })
    }

    pub fn start(&mut self, equations: &Equations, state: &State) -> Result<()> {
        let Equations { layout, reference, .. } = equations;
        self.results.wells.extend(self.case.wells.iter().enumerate().map(|(index, well)| {
            WellHistory {
                name: well.name.clone(),
                initial_pressure: reference + state.pressures[layout.well_unknown(index)],
                ..WellHistory::default()
            }
        }));
        let named =
            |(name, _): &(String, _)| Observation { name: name.clone(), ..Observation::default() };
        self.results.observations.extend(self.case.observations.iter().map(named));
        self.results.warnings.clone_from(&equations.warnings);
        self.folder.as_mut().map(Folder::start).transpose()?;
        self.has_started = true;
        self.due.retain(|&time| time > 0.0);
        self.write_fields(0.0, equations, state)?;
        self.write_summaries()
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    pub fn steps(&self) -> usize {
        self.results.times.len()
    }

    /// `wells` has the pressure and the rate of each.
    pub fn record(
        &mut self,
        time: f64,
        wells: &[[f64; 2]],
        balance: Balance,
        equations: &Equations,
        state: &State,
    ) -> Result<()> {
        let Self { results, folder, .. } = self;
        let mut push = |table: Table, name: Option<&str>, values: &[f64]| {
            folder.iter_mut().for_each(|folder| folder.table(table).push(time, name, values));
        };
        results.times.push(time);
        for (history, values) in results.wells.iter_mut().zip(wells) {
            history.pressure.push(values[0]);
            history.rate.push(values[1]);
            push(Table::Wells, Some(&history.name), values);
        }
        for (history, (nodes, weights)) in results.observations.iter_mut().zip(&self.probes) {
            let values = [0, 1].map(|continuum| {
                let term = |i: usize| {
                    weights[i] * state.pressures[equations.layout.unknown(nodes[i], continuum)]
                };
                equations.reference + (0..4).map(term).sum::<f64>()
            });
            history.fracture_pressure.push(values[0]);
            history.matrix_pressure.push(values[1]);
            push(Table::Observations, Some(&history.name), &values);
        }
        results.balance.push(balance);
        push(
            Table::Balance,
            None,
            &[balance.produced, balance.inflow, balance.stored, balance.error],
        );
        folder.as_mut().map(Folder::flush_tables).transpose()?;

        let later = self.due.partition_point(|&due| due > time * (1.0 + 1e-9));
        if later < self.due.len() {
            self.due.truncate(later);
            self.write_fields(time, equations, state)?;
        }
        if self.folder.as_ref().is_some_and(Folder::wants_summaries) {
            self.write_summaries()?;
        }
        Ok(())
    }

    pub fn finish(&mut self, equations: &Equations, state: &State) -> Result<Results> {
        self.write_summaries()?;
        [self.results.fracture_pressure, self.results.matrix_pressure] =
            fields(self.results.points.len(), equations, state);
        self.results.add_warnings();
        Ok(std::mem::take(&mut self.results))
    }

    fn write_fields(&mut self, time: f64, equations: &Equations, state: &State) -> Result<()> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        folder.write_fields(time, &fields(self.results.points.len(), equations, state))
    }

    fn write_summaries(&mut self) -> Result<()> {
        let Some(folder) = self.folder.as_mut().filter(|_| self.has_started) else { return Ok(()) };
        folder.write_summaries(&self.results, self.case.units())
    }
}

/// Each continuum's pressures at the nodes.
fn fields(nodes: usize, equations: &Equations, state: &State) -> [Vec<f64>; 2] {
    [0, 1].map(|continuum| {
        let at =
            |node| equations.reference + state.pressures[equations.layout.unknown(node, continuum)];
        (0..nodes as u32).map(at).collect()
    })
}

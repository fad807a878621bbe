//! The results of a run: kept in memory, and written to a folder as each step ends.

mod plots;

use std::path::PathBuf;

use nearfar::io::{self, GrowingTable, VtkGrid};

use crate::case::Case;
use crate::equations::{Equations, State};
use crate::error::{Result, invalid};
use crate::grid::Grid;
use crate::rock::Rock;
use crate::{Balance, Observation, Options, Results, WellHistory};

const PLOTS: [&str; 2] = ["wells.svg", "derivative.svg"];

pub struct Recorder<'a> {
    case: &'a Case,
    results: Results,
    /// The nodes and weights of each observation point.
    probes: Vec<([u32; 4], [f64; 4])>,
    folder: Option<Folder>,
    /// The times from which fields are still due, latest first.
    due: Vec<f64>,
}

struct Folder {
    path: PathBuf,
    /// Of the wells, the observations and the balance; empty until the run starts.
    tables: Vec<GrowingTable>,
    /// `None` if no fields are wanted.
    grid: Option<VtkGrid>,
    fields: Vec<(f64, String)>,
}

impl Folder {
    /// What an earlier run wrote, and this one might not replace, would pass for part of this one.
    fn remove_earlier_results(&self) {
        let remove = |name: &str| std::fs::remove_file(self.path.join(name)).is_ok();
        PLOTS.into_iter().for_each(|name| _ = remove(name));
        let mut index = 0;
        while remove(&field_name(index)) {
            index += 1;
        }
    }
}

fn field_name(index: usize) -> String {
    format!("fields_{index:04}.vtu")
}

impl<'a> Recorder<'a> {
    /// Makes the folder, but leaves any earlier results in it until [`start`](Self::start).
    pub fn new(case: &'a Case, grid: Grid, rock: Rock, options: &Options) -> Result<Self> {
        let locate = |(name, point): &(String, _)| {
            grid.locate(*point, options.threads()).ok_or_else(|| {
                invalid!("observation {name:?}: {point:?} is outside the mesh; {}", grid.extent())
            })
        };
        let probes = case.observations.iter().map(locate).collect::<Result<_>>()?;
        let evenly = (1..=case.snapshots)
            .map(|count| case.time.end * (count as f64 / case.snapshots as f64));
        let mut due = Vec::from_iter(evenly.chain(case.time.report_times.iter().copied()));
        due.sort_by(|a, b| b.total_cmp(a));
        let path = options.output.clone().filter(|_| options.comm.rank() == 0);
        path.as_ref().map(io::create_folder).transpose()?;
        let folder = path.map(|path| {
            let grid = (!due.is_empty()).then(|| {
                let mut packed = VtkGrid::new(&grid.points, &grid.cells, options.threads());
                for (index, name) in
                    ["fracture_permeability", "matrix_permeability"].iter().enumerate()
                {
                    let along_x = (0..grid.cells.len())
                        .map(|cell| rock.permeability(index, cell).0[0] as f32);
                    packed.add_cell_values(name, &Vec::from_iter(along_x));
                }
                packed
            });
            Folder { path, tables: Vec::new(), grid, fields: Vec::new() }
        });
        let results = Results { points: grid.points, tetrahedra: grid.cells, ..Results::default() };
        Ok(Self { case, results, probes, folder, due })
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
        if layout.pieces > 1 {
            self.results.warnings.push(format!(
                "The mesh is in {} pieces that share no node, so nothing flows between them. If they \
                 should touch, join them in Gmsh with BooleanFragments or Coherence.",
                layout.pieces
            ));
        }
        if let Some(folder) = &mut self.folder {
            for (name, header) in [
                ("wells.csv", "time,well,pressure,rate"),
                ("observations.csv", "time,point,fracture_pressure,matrix_pressure"),
                ("balance.csv", "time,produced,inflow,stored,error"),
            ] {
                folder.tables.push(GrowingTable::create(folder.path.join(name), header)?);
            }
            io::write_vtk_series(folder.path.join("fields.pvd"), &[])?;
            folder.remove_earlier_results();
        }
        self.due.retain(|&time| time > 0.0);
        self.write_fields(0.0, equations, state)?;
        self.write_plots()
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
        let (results, mut tables) =
            (&mut self.results, self.folder.as_mut().map(|folder| &mut folder.tables));
        let mut push = |table: usize, name: Option<&str>, values: &[f64]| {
            tables.iter_mut().for_each(|tables| tables[table].push(time, name, values));
        };
        results.times.push(time);
        for (history, values) in results.wells.iter_mut().zip(wells) {
            history.pressure.push(values[0]);
            history.rate.push(values[1]);
            push(0, Some(&history.name), values);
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
            push(1, Some(&history.name), &values);
        }
        results.balance.push(balance);
        push(2, None, &[balance.produced, balance.inflow, balance.stored, balance.error]);
        tables.into_iter().flatten().try_for_each(GrowingTable::flush)?;

        let later = self.due.partition_point(|&due| due > time * (1.0 + 1e-9));
        if later < self.due.len() {
            self.due.truncate(later);
            self.write_fields(time, equations, state)?;
            self.write_plots()?;
        }
        Ok(())
    }

    pub fn finish(&mut self, equations: &Equations, state: &State) -> Result<Results> {
        self.write_plots()?;
        [self.results.fracture_pressure, self.results.matrix_pressure] =
            self.fields(equations, state);
        self.results.add_warnings();
        Ok(std::mem::take(&mut self.results))
    }

    fn fields(&self, equations: &Equations, state: &State) -> [Vec<f64>; 2] {
        [0, 1].map(|continuum| {
            let at = |node| {
                equations.reference + state.pressures[equations.layout.unknown(node, continuum)]
            };
            (0..self.results.points.len() as u32).map(at).collect()
        })
    }

    fn write_fields(&mut self, time: f64, equations: &Equations, state: &State) -> Result<()> {
        if self.folder.is_none() {
            return Ok(());
        }
        let [fractures, matrix] = self.fields(equations, state);
        let Some(Folder { path, grid: Some(grid), fields, .. }) = &mut self.folder else {
            return Ok(());
        };
        let name = field_name(fields.len());
        grid.write(
            path.join(&name),
            &[("fracture_pressure", &fractures), ("matrix_pressure", &matrix)],
        )?;
        fields.push((time, name));
        Ok(io::write_vtk_series(path.join("fields.pvd"), fields)?)
    }

    fn write_plots(&self) -> Result<()> {
        let Some(folder) = self.folder.as_ref().filter(|_| !self.results.wells.is_empty()) else {
            return Ok(());
        };
        let (results, units) = (&self.results, self.case.units());
        let drawn = [plots::histories(results, units), plots::derivatives(results, units)];
        for (name, svg) in PLOTS.into_iter().zip(drawn) {
            io::write_atomically(folder.path.join(name), |file| file.write_all(svg?.as_bytes()))?;
        }
        Ok(())
    }
}

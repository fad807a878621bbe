//! The files of a run.

use std::path::PathBuf;
use std::time::Instant;

use nearfar::Threads;
use nearfar::io::{self, GrowingTable, VtkGrid};

use super::plots;
use crate::error::Result;
use crate::grid::Grid;
use crate::rock::Rock;
use crate::{Results, Units};

const SERIES: &str = "fields.pvd";
const PLOTS: [&str; 2] = ["wells.svg", "derivative.svg"];
/// The name and the header of each [`Table`].
const TABLES: [(&str, &str); 3] = [
    ("wells.csv", "time,well,pressure,rate"),
    ("observations.csv", "time,point,fracture_pressure,matrix_pressure"),
    ("balance.csv", "time,produced,inflow,stored,error"),
];
/// The plots and the list of fields grow with the run, and are written whole. So they wait this many
/// times as long as they last took.
const PATIENCE: u32 = 10;

#[derive(Clone, Copy)]
pub enum Table {
    Wells,
    Observations,
    Balance,
}

pub struct Folder {
    path: PathBuf,
    /// Empty until the run starts.
    tables: Vec<GrowingTable>,
    /// `None` if no fields are wanted.
    grid: Option<VtkGrid>,
    fields: Vec<(f64, String)>,
    /// The fields that the summaries know of, and when they may be written again.
    summarised: usize,
    not_before: Instant,
}

fn field_name(index: usize) -> String {
    format!("fields_{index:04}.vtu")
}

impl Folder {
    /// Makes the folder, and changes nothing in it. Fields are written only with a mesh.
    pub fn new(path: PathBuf, mesh: Option<(&Grid, &Rock)>, threads: Threads) -> Result<Self> {
        io::create_folder(&path)?;
        let grid = mesh.map(|(grid, rock)| {
            let mut packed = VtkGrid::new(&grid.points, &grid.cells, threads);
            for (continuum, name) in [(0, "fracture_permeability"), (1, "matrix_permeability")] {
                let along_x = |cell| rock.permeability(continuum, cell).0[0] as f32;
                packed.add_cell_values(name, &Vec::from_iter((0..grid.cells.len()).map(along_x)));
            }
            packed
        });
        let (tables, fields) = (Vec::new(), Vec::new());
        Ok(Self { path, tables, grid, fields, summarised: 0, not_before: Instant::now() })
    }

    /// Starts the tables anew. It also removes what an earlier run wrote and this one might not
    /// replace, which would pass for part of this one.
    pub fn start(&mut self) -> Result<()> {
        for (name, header) in TABLES {
            self.tables.push(GrowingTable::create(self.path.join(name), header)?);
        }
        io::write_vtk_series(self.path.join(SERIES), &[])?;
        let remove = |name: &str| std::fs::remove_file(self.path.join(name)).is_ok();
        PLOTS.into_iter().for_each(|name| _ = remove(name));
        let mut index = 0;
        while remove(&field_name(index)) {
            index += 1;
        }
        Ok(())
    }

    pub fn table(&mut self, table: Table) -> &mut GrowingTable {
        &mut self.tables[table as usize]
    }

    pub fn flush_tables(&mut self) -> Result<()> {
        Ok(self.tables.iter_mut().try_for_each(GrowingTable::flush)?)
    }

    pub fn write_fields(&mut self, time: f64, [fractures, matrix]: &[Vec<f64>; 2]) -> Result<()> {
        let Some(grid) = &self.grid else { return Ok(()) };
        let name = field_name(self.fields.len());
        let values = [("fracture_pressure", &fractures[..]), ("matrix_pressure", &matrix[..])];
        grid.write(self.path.join(&name), &values)?;
        self.fields.push((time, name));
        Ok(())
    }

    pub fn wants_summaries(&self) -> bool {
        self.summarised < self.fields.len() && Instant::now() >= self.not_before
    }

    /// The list of fields, and the plots.
    pub fn write_summaries(&mut self, results: &Results, units: &Units) -> Result<()> {
        let started = Instant::now();
        io::write_vtk_series(self.path.join(SERIES), &self.fields)?;
        if !results.wells.is_empty() {
            let drawn = [plots::histories(results, units), plots::derivatives(results, units)];
            for (name, svg) in PLOTS.into_iter().zip(drawn) {
                io::write_atomically(self.path.join(name), |file| file.write_all(svg?.as_bytes()))?;
            }
        }
        self.summarised = self.fields.len();
        self.not_before = Instant::now() + PATIENCE * started.elapsed();
        Ok(())
    }
}

//! Wells as the equations see them: one pressure each, tied to the mesh by connections.
//!
//! `wall` connects a cavity, and `path` a well that the mesh does not show. `calibration` measures
//! what the mesh misses of the exact potential of a `line`, and `connection` stands in for that.

mod calibration;
mod connection;
pub mod control;
mod line;
mod path;
mod wall;

use std::collections::BTreeMap;

pub use connection::{Connection, Pair};
use nearfar::{Comm, Threads};

use crate::case::{Bore, Case, WellSpec};
use crate::error::{Result, invalid};
use crate::grid::Grid;
use crate::rock::Rock;
use wall::Wall;

/// What a well is connected to.
pub struct Site<'a> {
    pub grid: &'a Grid,
    pub rock: &'a Rock,
    pub comm: &'a Comm,
    pub threads: Threads,
}

pub struct Well {
    pub connections: Vec<Connection>,
    /// Cubic lengths for each unit of pressure.
    pub storage: f64,
    /// The time that pressure takes to spread over one radius: that of tD = 1.
    pub time_scale: f64,
}

pub struct Wells {
    pub all: Vec<Well>,
    pub hollow: Hollow,
}

/// The cells inside wide wells, with the share of each that is inside, and stores nothing.
#[derive(Default)]
pub struct Hollow(BTreeMap<usize, f64>);

impl Hollow {
    #[inline]
    pub fn solid_share(&self, cell: usize) -> f64 {
        self.0.get(&cell).map_or(1.0, |share| 1.0 - share)
    }
}

impl Wells {
    pub fn new(case: &Case, site: &Site) -> Result<Self> {
        let grid = site.grid;
        let (mut all, mut hollow) = (Vec::new(), Hollow::default());
        for (spec, cavity) in case.wells.iter().zip(&grid.cavities) {
            let radius = spec.effective_radius();
            let mut along =
                |points: &[_]| site.connect_path(points, radius, spec.skin.max(0.0), &mut hollow);
            let connections = match (cavity, &spec.bore) {
                (Some(triangles), _) => grid
                    .faces(triangles)
                    .and_then(|faces| Wall::new(grid, faces, radius).connect(site, spec)),
                (None, Bore::Path(points)) => along(points),
                (None, Bore::Surface(name)) => grid.surface(name).and_then(|faces| {
                    let wall = Wall::new(grid, faces, spec.radius);
                    if spec.skin >= 0.0 { wall.connect(site, spec) } else { along(wall.axis()?) }
                }),
            };
            let well = connections.and_then(|connections| Well::new(case, spec, connections));
            all.push(well.map_err(|error| error.within(&format!("well {:?}", spec.name)))?);
        }
        Ok(Self { all, hollow })
    }
}

impl Well {
    fn new(case: &Case, spec: &WellSpec, connections: Vec<Connection>) -> Result<Self> {
        let total = |of: fn(&Connection) -> Pair| -> f64 {
            connections.iter().map(|each| each.length * (of(each)[0] + of(each)[1])).sum()
        };
        let (mobility, storage) = (total(|each| each.mobility), total(|each| each.storage));
        if mobility <= 0.0 {
            return Err(invalid!("the rock along it has no permeability"));
        }
        let time_scale = storage / mobility * spec.radius.powi(2);
        Ok(Self { connections, storage: spec.storage * case.units.volume, time_scale })
    }
}

//! How much of a well's drawdown the mesh misses.
//!
//! A line with a uniform flux has a known potential. The same problem is solved on a patch of cells
//! around the well, with the known values at its rim and the known flux through the reservoir's
//! boundary. What the solution lacks at the wall is the resistance that connections must add. All
//! lengths here are those in which the rock is isotropic.

use std::collections::{HashMap, HashSet};
use std::f64::consts::TAU;

use nearfar::{Csr, SolveError, SolveOptions, Solver};

use super::line::Line;
use super::{Connection, Hollow, Site};
use crate::error::{Result, invalid};
use crate::geometry::{FACES, Point, Shape, dot, signed_volume};
use crate::parallel::from_first_rank;

/// The layers of nodes around a path within which its own cells' errors die out.
const NEAR_LAYERS: usize = 6;
/// Linear elements are too stiff for as long as they grow with the distance from the well. So the
/// wide patch goes on while each layer is this much farther out than the last,
const GRADED: f64 = 1.1;
/// and its permeability is within this factor of the well's.
const SIMILAR: f64 = 2.0;
const MOST_LAYERS: usize = 200;
/// In all a patch adds at most this many nodes to its near layers, or as many as they have.
const MOST_FAR_NODES: usize = 100_000;
/// The mesh's response is sampled where it begins to fall behind the rock's: at this multiple of the
/// rate at which the well's own nodes first draw down. On a square grid that is at u² = 10 (r/h)².
const SAMPLED_DECAY: f64 = 10.0;
/// Where the mesh resolves a path's wall, this skin keeps its connections finite.
const LEAST_SKIN: f64 = 0.002;

/// A connection's place on the line.
pub struct Probe {
    /// Its segment.
    pub segment: usize,
    /// The image of the point of the line whose wall it stands for.
    pub axis: Point,
}

pub struct Calibration<'a> {
    pub site: &'a Site<'a>,
    pub line: &'a Line,
    pub probes: &'a [Probe],
    /// Whether the connections are the nodes of a cavity's wall.
    pub is_cavity: bool,
    pub hollow: &'a Hollow,
}

/// Nodes at one number of edges from the well.
struct Layer {
    nodes: Vec<u32>,
    /// Geometric means: of the distance from the line, and of the permeability.
    distance: f64,
    permeability: f64,
}

/// The equations of some layers, with the next as their rim.
struct Patch {
    rows: HashMap<u32, usize>,
    stiffness: Csr<f64>,
    volumes: Vec<f64>,
    /// The line's flux, and what the rim and the boundary add to it.
    loads: Vec<f64>,
    surroundings: Vec<f64>,
}

impl Calibration<'_> {
    /// Gives each connection the rungs that make up for the mesh.
    pub fn apply(&self, connections: &mut [Connection]) -> Result<()> {
        let (grid, layers) = (self.site.grid, self.layers(connections));
        let (wide, length) =
            (layers.len() - 1, connections.iter().map(|each| each.length).sum::<f64>());
        let near = if self.is_cavity { 0 } else { NEAR_LAYERS.min(wide) };
        let mean = |values: &[f64], connections: &[Connection]| {
            values.iter().zip(connections).map(|(value, each)| value * each.length).sum::<f64>()
                / length
        };
        let mut near_lack = 0.0;
        if near > 0 {
            let mut patch = self.patch(&layers[..near], connections)?;
            let lacks = self.lacks(&patch, connections)?;
            near_lack = mean(&lacks, connections);
            let volume =
                |node| grid.cells_around(node).map(|cell| signed_volume(&grid.corners(cell)) / 4.0);
            let nodes = layers[0].nodes.iter().zip(&patch.loads);
            let rises = Vec::from_iter(nodes.map(|(&node, load)| load / volume(node).sum::<f64>()));
            let rise = |each| patch.level(each, &rises, |_| 0.0).max(f64::MIN_POSITIVE).ln();
            let decay = SAMPLED_DECAY
                * mean(&Vec::from_iter(connections.iter().map(rise)), connections).exp();
            patch.add_storage(decay);
            let response = self.solve(&patch, &patch.loads)?;
            for ((connection, probe), lack) in connections.iter_mut().zip(self.probes).zip(lacks) {
                let segment = &self.line.segments[probe.segment];
                let sample = [
                    decay * segment.radius.powi(2),
                    TAU * patch.level(connection, &response, |_| 0.0),
                ];
                let reach = layers[near].distance / segment.radius;
                connection.add_short_modes(lack.max(LEAST_SKIN), reach, sample, segment.area());
            }
        }
        if wide > near {
            let lacks = self.lacks(&self.patch(&layers[..wide], connections)?, connections)?;
            let lack = mean(&lacks, connections) - near_lack;
            for (connection, probe) in connections.iter_mut().zip(self.probes) {
                let segment = &self.line.segments[probe.segment];
                let nearest = if near > 0 { layers[near].distance } else { 0.0 };
                let reach =
                    [nearest, layers[wide].distance].map(|distance| distance / segment.radius);
                connection.add_spread_modes(lack, reach, segment.area());
            }
        }
        Ok(())
    }

    fn position(&self, node: u32) -> Point {
        self.line.isotropy.apply(self.site.grid.points[node as usize])
    }

    fn layer(&self, nodes: Vec<u32>) -> Layer {
        const SAMPLES: usize = 500;
        let sample = || nodes.iter().step_by(nodes.len().div_ceil(SAMPLES));
        let mean = |of: &dyn Fn(u32) -> f64| {
            (sample().map(|&node| of(node).ln()).sum::<f64>() / sample().count() as f64).exp()
        };
        let Site { grid, rock, .. } = self.site;
        let around = |node| grid.cells_around(node).map(|cell| rock.total_mobility(cell).trace());
        let distance = mean(&|node| self.line.distance(self.position(node)));
        Layer { distance, permeability: mean(&|node| around(node).fold(0.0, f64::max)), nodes }
    }

    /// The well's own nodes and those around them. There are at least two layers.
    fn layers(&self, connections: &[Connection]) -> Vec<Layer> {
        let mut seen = HashSet::new();
        let own = connections.iter().flat_map(|each| &each.nodes).map(|&(node, _)| node);
        let mut layers = vec![self.layer(own.filter(|&node| seen.insert(node)).collect())];
        let mut most_nodes = usize::MAX;
        while layers.len() <= MOST_LAYERS && seen.len() < most_nodes {
            let last = &layers[layers.len() - 1];
            let neighbours = last.nodes.iter().flat_map(|&node| self.site.grid.neighbours(node));
            let nodes = Vec::from_iter(neighbours.filter(|&node| seen.insert(node)));
            let Some(next) = (!nodes.is_empty()).then(|| self.layer(nodes)) else { break };
            let is_similar =
                (next.permeability / layers[0].permeability).ln().abs() <= SIMILAR.ln();
            // A cavity's first layers may be thin.
            let is_graded =
                next.distance >= GRADED * last.distance || next.distance < 3.0 * layers[0].distance;
            let is_needed = layers.len() <= if self.is_cavity { 1 } else { NEAR_LAYERS };
            if !(is_needed || is_graded && is_similar) {
                break;
            } else if layers.len() == NEAR_LAYERS {
                most_nodes = seen.len() + seen.len().max(MOST_FAR_NODES);
            }
            layers.push(next);
        }
        if let [Layer { nodes, .. }] = &mut layers[..] {
            // The well touches every node, and the farthest must hold the level.
            let away = |node: &u32| self.line.distance(self.position(*node));
            nodes.sort_by(|a, b| away(a).total_cmp(&away(b)));
            let rim = nodes.split_off(nodes.len() - 1);
            layers.push(self.layer(rim));
        }
        layers
    }

    fn patch(&self, layers: &[Layer], connections: &[Connection]) -> Result<Patch> {
        let Site { grid, threads, .. } = *self.site;
        let nodes = Vec::from_iter(layers.iter().flat_map(|layer| &layer.nodes).copied());
        let (rows, count): (HashMap<u32, usize>, _) =
            (nodes.iter().copied().zip(0..).collect(), nodes.len());
        let is_on_wall = |node: &u32| {
            self.is_cavity && rows.get(node).is_some_and(|&row| row < layers[0].nodes.len())
        };
        // For each node: its neighbours with their stiffness, its volume, and the boundary's flux.
        let equations = threads.map(&nodes, |&node| {
            let (mut entries, mut volume, mut faces) =
                (Vec::<(u32, f64)>::new(), 0.0, Vec::<[u32; 3]>::new());
            for (index, cell) in grid.cells_around(node).map(|index| (index, grid.cells[index])) {
                let shape = Shape::of(&cell.map(|corner| self.position(corner)));
                let own =
                    shape.gradients[cell.iter().position(|&corner| corner == node).unwrap_or(0)];
                volume += self.hollow.solid_share(index) * shape.volume / 4.0;
                for (other, gradient) in cell.into_iter().zip(shape.gradients) {
                    let value = shape.volume * dot(own, gradient);
                    match entries.iter_mut().find(|entry| entry.0 == other) {
                        Some(entry) => entry.1 += value,
                        None => entries.push((other, value)),
                    }
                }
                // A face that two cells share cancels. Those that are left face outwards.
                for face in FACES
                    .map(|[a, b, c]| [cell[a], cell[c], cell[b]])
                    .into_iter()
                    .filter(|face| face.contains(&node))
                {
                    match faces
                        .iter()
                        .position(|known| face.iter().all(|corner| known.contains(corner)))
                    {
                        Some(at) => _ = faces.swap_remove(at),
                        None => faces.push(face),
                    }
                }
            }
            let mut given = 0.0;
            for face in faces.into_iter().filter(|face| !face.iter().all(is_on_wall)) {
                let fluxes = self.line.flux_through(&face.map(|corner| self.position(corner)));
                given += fluxes[face.iter().position(|&corner| corner == node).unwrap_or(0)];
            }
            for (other, value) in entries.extract_if(.., |(other, _)| !rows.contains_key(other)) {
                given -= value * self.line.potential(self.position(other));
            }
            (entries, volume, given)
        });
        let fill = |row: usize, columns: &mut [u32], values: &mut [f64]| {
            for (at, (other, value)) in equations[row].0.iter().enumerate() {
                (columns[at], values[at]) = (rows[other] as u32, *value);
            }
        };
        let stiffness =
            Csr::from_rows((count, count), threads, |row| equations[row].0.len(), fill)?;
        let mut loads = vec![0.0; count];
        for (connection, probe) in connections.iter().zip(self.probes) {
            let flux = connection.length * self.line.segments[probe.segment].stretch;
            for (node, weight) in &connection.nodes {
                rows.get(node).into_iter().for_each(|&row| loads[row] += weight * flux);
            }
        }
        let (volumes, surroundings) =
            equations.into_iter().map(|(_, volume, given)| (volume, given)).unzip();
        Ok(Patch { rows, stiffness, volumes, loads, surroundings })
    }

    fn solve(&self, patch: &Patch, b: &[f64]) -> Result<Vec<f64>> {
        let solver = Solver::builder().threads(self.site.threads).block_size(1);
        from_first_rank(self.site.comm, || {
            match solver.solve(&patch.stiffness, b, SolveOptions::default().rtol(1e-6)) {
                Ok(solution) => Ok(solution.x),
                Err(SolveError::Input(error)) => Err(error.into()),
                Err(failure) => Err(invalid!("the cells around it are too distorted: {failure}")),
            }
        })
    }

    /// The steady resistance that each connection lacks, as a skin.
    fn lacks(&self, patch: &Patch, connections: &[Connection]) -> Result<Vec<f64>> {
        let b = Vec::from_iter(patch.loads.iter().zip(&patch.surroundings).map(|(a, b)| a + b));
        let solution = self.solve(patch, &b)?;
        let lack = |(connection, probe): (&Connection, &Probe)| {
            let level =
                patch.level(connection, &solution, |node| self.line.potential(self.position(node)));
            TAU * (self.line.potential(probe.axis) - level)
        };
        Ok(connections.iter().zip(self.probes).map(lack).collect())
    }
}

impl Patch {
    /// A field at a connection, from its values in the patch and on the rim.
    fn level(&self, connection: &Connection, values: &[f64], on_rim: impl Fn(u32) -> f64) -> f64 {
        let value = |node| self.rows.get(&node).map_or_else(|| on_rim(node), |&row| values[row]);
        connection.nodes.iter().map(|&(node, weight)| weight * value(node)).sum()
    }

    /// Makes the equations those of a field that decays at this rate.
    fn add_storage(&mut self, decay: f64) {
        for (row, volume) in self.volumes.iter().enumerate() {
            let a = self.stiffness.view();
            let at =
                a.offsets()[row] + a.row(row).0.partition_point(|&column| (column as usize) < row);
            self.stiffness.values_mut()[at] += decay * volume;
        }
    }
}

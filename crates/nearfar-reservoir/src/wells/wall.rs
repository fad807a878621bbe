//! A well that is a surface of the mesh.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use super::calibration::{Calibration, Probe};
use super::line::{Line, Segment, anisotropy};
use super::{Connection, Hollow, Pair, Site};
use crate::case::WellSpec;
use crate::error::{Result, invalid};
use crate::geometry::{Point, Tensor, centroid, cross, distance, dot, minus, moved};
use crate::geometry::{norm, path_length, scaled, span, unit};
use crate::grid::{Face, Grid};

/// The least skin, for a well of the true radius. It leaves the wall's pressures as unknowns, and
/// keeps a tight matrix from giving up a whole cell's fluid at once.
const LEAST_SKIN: Pair = [5e-4, 4e-3];
/// A surface is a tube of the well's radius if its area is within this factor of one's.
const TUBE_FACTOR: f64 = 1.3;
const MOST_AXIS_POINTS: f64 = 64.0;

pub struct Wall<'a> {
    grid: &'a Grid,
    faces: Vec<Face>,
    radius: f64,
    area: f64,
    /// Its centre line, if it is a tube of that radius.
    axis: Option<Vec<Point>>,
}

impl<'a> Wall<'a> {
    pub fn new(grid: &'a Grid, faces: Vec<Face>, radius: f64) -> Self {
        let area = faces.iter().map(|face| norm(face.normal)).sum();
        let mut wall = Self { grid, faces, radius, area, axis: None };
        let is_tube = |axis: &Vec<Point>| {
            (area / (TAU * radius * path_length(axis))).ln().abs() <= TUBE_FACTOR.ln()
        };
        wall.axis = wall.find_axis().filter(is_tube);
        wall
    }

    pub fn axis(&self) -> Result<&[Point]> {
        self.axis.as_deref().ok_or_else(|| {
            invalid!(
                "a negative skin needs a surface that is a tube of radius {}; correct the radius, or \
                 give the well a path",
                self.radius
            )
        })
    }

    pub fn connect(&self, site: &Site, well: &WellSpec) -> Result<Vec<Connection>> {
        let resistance = LEAST_SKIN.map(|least| well.skin.max(least * well.radius / self.radius));
        let cells = self.faces.iter().map(|face| (face.cell, norm(face.normal)));
        let line = self
            .axis
            .as_ref()
            .map(|axis| Line::new(axis, self.radius, anisotropy(site.rock, cells)));
        // A polygon has less area than its circle, which would make the skin too large.
        let length = line.as_ref().map_or(self.area / (TAU * self.radius), Line::length);
        let mut connections = BTreeMap::<u32, Connection>::new();
        for face in &self.faces {
            let centre = centroid(&self.grid.positions(face.nodes));
            let tangent = line.as_ref().map(|line| line.segments[line.nearest(centre)].tangent);
            let share = length * norm(face.normal) / (3.0 * self.area);
            for node in face.nodes {
                let new =
                    || Connection { nodes: vec![(node, 1.0)], resistance, ..Connection::default() };
                let connection = connections.entry(node).or_insert_with(new);
                connection.extend(share, tangent, unit(face.normal), &site.rock.medium(face.cell));
            }
        }
        let mut connections = Vec::from_iter(connections.into_values());
        if let Some((axis, mut line)) = self.axis.as_ref().zip(line) {
            line.mirror(site.ends_on_boundary(axis, self.radius));
            let probe = |connection: &Connection| {
                let point = self.grid.points[connection.nodes[0].0 as usize];
                let segment = line.nearest(point);
                let Segment { start, tangent, before, .. } = line.segments[segment];
                Probe { segment, axis: line.image_at(before + dot(minus(point, start), tangent)) }
            };
            let probes = Vec::from_iter(connections.iter().map(probe));
            let hollow = &Hollow::default();
            Calibration { site, line: &line, probes: &probes, is_cavity: true, hollow }
                .apply(&mut connections)?;
        }
        Ok(connections)
    }

    /// The direction that the normals avoid most.
    fn direction(&self) -> Option<Point> {
        let add = |sum: Tensor, face: &Face| {
            sum.plus(norm(face.normal) / self.area, Tensor::outer(unit(face.normal)))
        };
        // The adjugate's largest eigenvalue belongs to the least of the tensor.
        let rows = self.faces.iter().fold(Tensor::default(), add).adjugate().rows();
        let start = rows.into_iter().max_by(|a, b| norm(*a).total_cmp(&norm(*b)))?;
        let iterate = |vector, _| unit(rows.map(|row| dot(row, vector)));
        (norm(start) > 1e-6).then(|| (0..50).fold(start, iterate))
    }

    /// How far along `direction` the centres of a straight tube's rims are, on each side of `middle`.
    fn rims(&self, direction: Point, middle: f64) -> Option<[f64; 2]> {
        let mut open_edges = BTreeSet::new();
        let is_side = |face: &&Face| dot(unit(face.normal), direction).abs() < 0.5;
        for [a, b, c] in self.faces.iter().filter(is_side).map(|face| face.nodes) {
            for edge in [(a, b), (b, c), (c, a)].map(|(a, b)| [a.min(b), a.max(b)]) {
                _ = open_edges.remove(&edge) || open_edges.insert(edge);
            }
        }
        let mut sums = [(0.0, 0.0); 2];
        for ends in open_edges.into_iter().map(|edge| self.grid.positions(edge)) {
            let (level, length) = (dot(centroid(&ends), direction), distance(ends[0], ends[1]));
            let sum = &mut sums[usize::from(level > middle)];
            *sum = (sum.0 + length * level, sum.1 + length);
        }
        sums.iter().all(|sum| sum.1 > 0.0).then(|| sums.map(|(moment, length)| moment / length))
    }

    fn find_axis(&self) -> Option<Vec<Point>> {
        let direction = self.direction()?;
        let reach = |face: &Face| span(self.grid.positions(face.nodes).map(|p| dot(p, direction)));
        let [low, high] = span(self.faces.iter().flat_map(reach));
        // Each face points at a spot on the axis, and counts by its area.
        let spots = Vec::from_iter(self.faces.iter().map(|face| {
            let centre = centroid(&self.grid.positions(face.nodes));
            (moved(centre, self.radius, unit(face.normal)), norm(face.normal))
        }));
        let means = |count: usize| {
            let mut sums = vec![([0.0; 3], 0.0); count];
            for &(spot, area) in &spots {
                let place = (dot(spot, direction) - low) / (high - low) * count as f64;
                let sum = &mut sums[(place as usize).min(count - 1)];
                *sum = (moved(sum.0, area, spot), sum.1 + area);
            }
            let filled = sums.into_iter().filter(|sum| sum.1 > 0.0);
            Vec::from_iter(filled.map(|(sum, area)| scaled(area.recip(), sum)))
        };
        let carried_to = |level: f64, from: Point, along: Point| {
            moved(from, (level - dot(from, direction)) / dot(along, direction), along)
        };
        let middle = *means(1).first()?;
        let stray =
            |&(spot, area): &(Point, f64)| area * norm(cross(minus(spot, middle), direction));
        if spots.iter().map(stray).sum::<f64>() <= 0.5 * self.radius * self.area {
            let ends = self.rims(direction, low.midpoint(high)).unwrap_or([low, high]);
            return Some(ends.map(|level| carried_to(level, middle, direction)).to_vec());
        }
        let longest =
            self.faces.iter().map(reach).map(|[low, high]| high - low).fold(0.0, f64::max);
        let mut axis =
            means(((high - low) / (4.0 * longest)).clamp(2.0, MOST_AXIS_POINTS) as usize);
        let (&[first, second], &[before, last]) = (axis.first_chunk()?, axis.last_chunk()?);
        axis.insert(0, carried_to(low, first, minus(second, first)));
        axis.push(carried_to(high, last, minus(last, before)));
        Some(axis)
    }
}

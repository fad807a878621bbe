//! A well along a path, on a mesh that does not show it.
//!
//! Its wall is a ring of strands beside the path. Each cell that they cross gets one connection. So
//! a mesh finer than the well sees the true wall, and a well on a boundary has only its inner part.

use std::f64::consts::TAU;

use super::calibration::{Calibration, Probe};
use super::line::{Line, Segment, anisotropy, square_to};
use super::{Connection, Hollow, Site};
use crate::error::{Result, invalid};
use crate::geometry::{Point, Shape, Tensor, across, blend, distance, distance_to_path};
use crate::geometry::{distance_to_segment, dot, minus, moved, norm, scaled, span, unit};
use crate::grid::Grid;

const STRANDS: usize = 48;
/// In spacings, it turns the strands away from the planes that faces are likely to lie in.
const TURN: f64 = 0.487;
/// In radii, how far strands may go on past an end on a boundary.
const OVERSHOOT: f64 = 4.0;
/// The share of a path that must be in the mesh.
const LEAST_INSIDE: f64 = 0.99;

/// The strands of one segment.
struct Ring<'a> {
    segment: &'a Segment,
    /// From the path to each strand.
    offsets: [Point; STRANDS],
    /// The longest offset.
    reach: f64,
}

/// The part of a ring in one cell.
struct Crossing {
    cell: usize,
    /// The mean over the strands.
    length: f64,
    /// The cell's shape functions at the centre.
    weights: [f64; 4],
    /// How far along the segment the centre is.
    along: f64,
}

impl<'a> Ring<'a> {
    fn new(line: &Line, segment: &'a Segment) -> Self {
        let sides = across(unit(line.isotropy.apply(segment.tangent)));
        let sides = sides.map(|side| square_to(segment.tangent, line.isotropy.undo(side)));
        let offsets = std::array::from_fn(|strand| {
            let (sine, cosine) = (TAU * (strand as f64 + TURN) / STRANDS as f64).sin_cos();
            blend(&sides, [segment.radius * cosine, segment.radius * sine])
        });
        Self { segment, offsets, reach: offsets.into_iter().map(norm).fold(0.0, f64::max) }
    }

    /// Where the strands cross these cells between two distances along the segment, and each
    /// strand's length in them.
    fn cross(
        &self,
        grid: &Grid,
        cells: &[usize],
        [from, to]: [f64; 2],
    ) -> (Vec<Crossing>, [f64; STRANDS]) {
        let Segment { start, tangent, length, .. } = *self.segment;
        let (ends, mut inside) =
            ([from, to].map(|along| self.segment.point(along)), [0.0; STRANDS]);
        let crossing = |&cell: &usize| {
            let corners = grid.corners(cell);
            let size =
                corners.iter().map(|&corner| distance(corner, corners[0])).fold(0.0, f64::max);
            if distance_to_segment(corners[0], ends[0], ends[1]) > size + self.reach {
                return None;
            }
            let shape = Shape::of(&corners);
            let slopes = shape.gradients.map(|gradient| dot(gradient, tangent));
            let (mut total, mut moment) = (0.0, [0.0; 3]);
            for (&offset, inside) in self.offsets.iter().zip(&mut inside) {
                let weights = shape.weights(&corners, moved(start, 1.0, offset));
                let (mut low, mut high) = (from, to);
                for (weight, slope) in weights.into_iter().zip(slopes) {
                    match -weight / slope {
                        _ if slope == 0.0 && weight >= 0.0 => {}
                        _ if slope == 0.0 => high = from,
                        zero if slope > 0.0 => low = low.max(zero),
                        zero => high = high.min(zero),
                    }
                }
                if high > low {
                    (total, *inside) = (total + high - low, *inside + high - low);
                    moment = moved(moment, high - low, moved(offset, low.midpoint(high), tangent));
                }
            }
            (total > 1e-9 * size.min(length)).then(|| {
                let centre = scaled(total.recip(), moment);
                let weights = shape.weights(&corners, moved(start, 1.0, centre));
                Crossing {
                    cell,
                    length: total / STRANDS as f64,
                    weights,
                    along: dot(centre, tangent),
                }
            })
        };
        (cells.iter().filter_map(crossing).collect(), inside)
    }
}

impl Site<'_> {
    pub fn connect_path(
        &self,
        path: &[Point],
        radius: f64,
        skin: f64,
        hollow: &mut Hollow,
    ) -> Result<Vec<Connection>> {
        let on_boundary = self.ends_on_boundary(path, radius);
        let plain =
            self.crossings(&Line::new(path, radius, Tensor::IDENTITY), path, radius, [false; 2])?;
        let cells = plain.iter().flatten().map(|crossing| (crossing.cell, crossing.length));
        let mut line = Line::new(path, radius, anisotropy(self.rock, cells));
        let (crossings, length) =
            (self.crossings(&line, path, radius, on_boundary)?, line.length());

        line.mirror(on_boundary);

        let (mut connections, mut probes) = (Vec::new(), Vec::new());
        for (index, (segment, crossings)) in line.segments.iter().zip(crossings).enumerate() {
            for Crossing { cell, length: share, weights, along } in crossings {
                let nodes = self.grid.cells[cell].into_iter().zip(weights).collect();
                let mut connection =
                    Connection { nodes, resistance: [skin; 2], ..Connection::default() };
                connection.extend(share, Some(segment.tangent), [0.0; 3], &self.rock.medium(cell));
                connections.push(connection);
                // At a free end the wall's potential drops within a distance that no cell resolves.
                let [low, high] = span(self.grid.corners(cell).map(|at| dot(at, segment.tangent)));
                let margin =
                    on_boundary.map(|is_on| f64::from(!is_on) * (high - low).min(length) / 4.0);
                let along = (segment.before + along).clamp(margin[0], length - margin[1]);
                probes.push(Probe { segment: index, axis: line.image_at(along) });
            }
        }
        hollow.0.extend(self.cells_inside(path, radius));
        Calibration { site: self, line: &line, probes: &probes, is_cavity: false, hollow }
            .apply(&mut connections)?;
        Ok(connections)
    }

    /// Those of each segment.
    fn crossings(
        &self,
        line: &Line,
        path: &[Point],
        radius: f64,
        on_boundary: [bool; 2],
    ) -> Result<Vec<Vec<Crossing>>> {
        let rings = Vec::from_iter(line.segments.iter().map(|segment| Ring::new(line, segment)));
        let reach = rings.iter().map(|ring| ring.reach).fold(0.0, f64::max);
        // Where a well leaves at a slant, half of its strands go on past the end of its path.
        let [before, after] = on_boundary.map(|is_on| f64::from(is_on) * OVERSHOOT * reach);
        let cells = self.grid.cells_near(path, (1.0 + OVERSHOOT) * reach, self.threads);
        let crossed = self.threads.map(rings.iter().enumerate(), |(index, ring)| {
            let (is_first, is_last) = (f64::from(index == 0), f64::from(index + 1 == rings.len()));
            ring.cross(
                self.grid,
                &cells,
                [-is_first * before, ring.segment.length + is_last * after],
            )
        });
        let of_strand =
            |strand: usize| crossed.iter().map(|(_, inside)| inside[strand]).sum::<f64>();
        let (inside, length) = ((0..STRANDS).map(of_strand).fold(0.0, f64::max), line.length());
        if inside < (LEAST_INSIDE * length - 2.0 * radius).max(length / 2.0) {
            return Err(invalid!(
                "{:.0}% of it is outside the mesh, at its effective radius of {radius:.3}; {}",
                100.0 * (1.0 - inside / length),
                self.grid.extent()
            ));
        }
        Ok(crossed.into_iter().map(|(crossings, _)| crossings).collect())
    }

    /// Whether there is less rock just past each end of a path than just before it.
    pub fn ends_on_boundary(&self, path: &[Point], radius: f64) -> [bool; 2] {
        tips(path).map(|[before, end]| {
            let past = moved(end, radius, unit(minus(end, before)));
            let line = Line::new(&[end, past], 1.5 * radius, Tensor::IDENTITY);
            let (ring, cells) = (
                Ring::new(&line, &line.segments[0]),
                self.grid.cells_near(&[end], 3.0 * radius, self.threads),
            );
            let rock_in = |span| ring.cross(self.grid, &cells, span).1.iter().sum::<f64>();
            rock_in([0.0, radius]) < 0.9 * rock_in([-radius, 0.0])
        })
    }

    /// The cells that are small enough to lie inside the wall, each with the share that does.
    fn cells_inside(&self, path: &[Point], radius: f64) -> Vec<(usize, f64)> {
        let is_inside = |point: Point| {
            let is_past = |[before, end]: [Point; 2]| {
                distance(point, end) < radius && dot(minus(point, end), minus(end, before)) > 0.0
            };
            distance_to_path(point, path) < radius && !tips(path).into_iter().any(is_past)
        };
        let share = |cell: usize| {
            let corners = self.grid.corners(cell);
            if corners.iter().any(|&corner| distance_to_path(corner, path) > 2.0 * radius) {
                return None;
            }
            // The four points of Gauss's rule.
            let spot = |near| {
                blend(&corners, [0, 1, 2, 3].map(|i| if i == near { 0.5854 } else { 0.1382 }))
            };
            Some((cell, (0..4).filter(|&near| is_inside(spot(near))).count() as f64 / 4.0))
        };
        self.grid.cells_near(path, radius, self.threads).into_iter().filter_map(share).collect()
    }
}

/// Each end of a path, after the point next to it.
fn tips(path: &[Point]) -> [[Point; 2]; 2] {
    [[path[1], path[0]], [path[path.len() - 2], path[path.len() - 1]]]
}

//! A built-in mesh seen from above: rings of points around each vertical well, a lattice of
//! triangles elsewhere, and Delaunay's triangulation of them all.

use std::f64::consts::{PI, TAU};

use spade::{DelaunayTriangulation, HierarchyHintGenerator, Point2, Triangulation};

use super::Triangle;
use crate::case::Outline;
use crate::error::{Result, invalid};
use crate::geometry::{Point, distance_to_path};

/// The height of an equilateral triangle of side 1.
const HEIGHT: f64 = 0.866_025_403_784_438_6;
/// A point is left out if another is nearer than this share of the local size.
const CROWDED: f64 = 0.7;
/// The first ring is this thin, relative to the others around a well of the true radius, to follow
/// the first moments of flow.
const THINNEST: f64 = 0.2;
const THICKENING: f64 = 1.18;
/// In radii from a well's axis, the room that its thin rings need.
const CLEARANCE: f64 = 2.5;

type Spot = [f64; 2];

#[derive(Default)]
pub struct Plan {
    pub points: Vec<Spot>,
    pub triangles: Vec<Triangle>,
    /// The parts of the outline by name, each a line of points.
    pub edges: Vec<(&'static str, Vec<u32>)>,
    /// The closed line around each cavity.
    pub walls: Vec<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub struct Cavity {
    pub centre: Spot,
    pub radius: f64,
    /// The factor by which a negative skin has widened it.
    pub widening: f64,
}

/// A well's path in the plane z = 0, and the size of the cells along it.
pub struct Trace(Vec<Point>, f64);

impl Trace {
    pub fn new(path: &[Point], size: f64) -> Self {
        Self(path.iter().map(|&[x, y, _]| [x, y, 0.0]).collect(), size)
    }
}

/// How large the triangles should be.
pub struct Sizes {
    outline: Outline,
    sectors: usize,
    /// The size over the distance from a well.
    pub growth: f64,
    largest: f64,
    pub cavities: Vec<Cavity>,
    pub traces: Vec<Trace>,
}

fn gap(a: Spot, b: Spot) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

impl Sizes {
    pub fn new(outline: Outline, sectors: usize) -> Self {
        let growth = TAU / sectors as f64;
        let largest = growth * outline.circle().1 / 2.5;
        Self { outline, sectors, growth, largest, cavities: Vec::new(), traces: Vec::new() }
    }

    pub fn has_room_for(&self, new: &Cavity) -> bool {
        let is_apart =
            |old: &Cavity| gap(old.centre, new.centre) >= CLEARANCE * (old.radius + new.radius);
        self.outline.depth(new.centre) >= CLEARANCE * new.radius
            && self.cavities.iter().all(is_apart)
    }

    fn at(&self, spot: Spot) -> f64 {
        let by_cavity = |cavity: &Cavity| self.growth * gap(spot, cavity.centre).max(cavity.radius);
        let by_trace = |Trace(path, size): &Trace| {
            size.max(self.growth * distance_to_path([spot[0], spot[1], 0.0], path))
        };
        let sizes = self.cavities.iter().map(by_cavity).chain(self.traces.iter().map(by_trace));
        // The floor keeps points apart in floating point.
        sizes.fold(self.largest, f64::min).max(1e-11 * self.largest)
    }
}

impl Outline {
    /// The centre and radius of the least circle around it.
    fn circle(self) -> (Spot, f64) {
        match self {
            Self::Circle { radius } => ([0.0; 2], radius),
            Self::Rectangle { x, y } => {
                let centre = [x, y].map(|[low, high]| low.midpoint(high));
                (centre, gap(centre, [x[0], y[0]]))
            }
        }
    }

    /// How far inside a spot is.
    fn depth(self, spot: Spot) -> f64 {
        match self {
            Self::Circle { radius } => radius - gap(spot, [0.0; 2]),
            Self::Rectangle { x, y } => {
                (spot[0] - x[0]).min(x[1] - spot[0]).min(spot[1] - y[0]).min(y[1] - spot[1])
            }
        }
    }

    fn edges(self, sizes: &Sizes) -> Vec<(&'static str, Vec<Spot>)> {
        match self {
            Self::Circle { radius } => {
                let on = |radius: f64, angle: f64| [radius * angle.cos(), radius * angle.sin()];
                let mut angles =
                    subdivide([0.0, TAU], &|angle| sizes.at(on(radius, angle)) / radius);
                // The polygon has the circle's area, so that the reservoir depletes at the right rate.
                let area: f64 = angles.windows(2).map(|pair| (pair[1] - pair[0]).sin() / 2.0).sum();
                *angles.last_mut().expect("there are two ends") = 0.0;
                let radius = radius * (PI / area).sqrt();
                vec![("side", angles.into_iter().map(|angle| on(radius, angle)).collect())]
            }
            Self::Rectangle { x, y } => {
                let line = |span, on: &dyn Fn(f64) -> Spot| {
                    subdivide(span, &|along| sizes.at(on(along))).into_iter().map(on).collect()
                };
                vec![
                    ("xmin", line(y, &|along| [x[0], along])),
                    ("xmax", line(y, &|along| [x[1], along])),
                    ("ymin", line(x, &|along| [along, y[0]])),
                    ("ymax", line(x, &|along| [along, y[1]])),
                ]
            }
        }
    }
}

/// Points from one end to the other, no further apart than `size` says.
pub fn subdivide([start, end]: [f64; 2], size: &dyn Fn(f64) -> f64) -> Vec<f64> {
    const MARKS_PER_CELL: f64 = 8.0;
    let (mut marks, mut at) = (vec![start], start);
    let last_share = loop {
        let next = (at + size(at) / MARKS_PER_CELL).max(at.next_up());
        marks.push(next);
        if next >= end {
            break (end - at) / (next - at);
        }
        at = next;
    };
    let length = (marks.len() - 2) as f64 + last_share;
    let cells = (length / MARKS_PER_CELL - 1e-6).ceil().max(1.0);
    let point = |cell: usize| {
        let place = length * cell as f64 / cells;
        let (low, high) = (marks[place as usize], marks[place as usize + 1]);
        low + place.fract() * (high - low)
    };
    (0..cells as usize).map(point).chain([end]).collect()
}

impl Plan {
    pub fn lattice(x: &[f64], y: &[f64]) -> Self {
        let (columns, rows) = (x.len() as u32, y.len() as u32);
        let corners = (0..rows - 1).flat_map(|j| (0..columns - 1).map(move |i| j * columns + i));
        let halves = |at: u32| [at + 1, at + columns].map(|side| [at, side, at + columns + 1]);
        let line = |first, step, count| (0..count).map(|index| first + step * index).collect();
        Self {
            points: y.iter().flat_map(|&y| x.iter().map(move |&x| [x, y])).collect(),
            triangles: corners.flat_map(halves).collect(),
            edges: vec![
                ("xmin", line(0, columns, rows)),
                ("xmax", line(columns - 1, columns, rows)),
                ("ymin", line(0, 1, columns)),
                ("ymax", line((rows - 1) * columns, 1, columns)),
            ],
            walls: Vec::new(),
        }
    }

    pub fn graded(sizes: &Sizes) -> Result<Self> {
        let (mut plan, mut points) =
            (Self::default(), Points { sizes, mesh: Triangulation::new() });
        let mut outer_rings = Vec::new();
        for cavity in &sizes.cavities {
            for (index, (radius, is_thin, ring)) in rings(cavity, sizes).enumerate() {
                match is_thin {
                    true if index == 0 => {
                        plan.walls.push(points.add_all(&[&ring[..], &ring[..1]].concat())?)
                    }
                    true => drop(points.add_all(&ring)?),
                    false => outer_rings.push((radius, ring)),
                }
            }
        }
        for (name, line) in sizes.outline.edges(sizes) {
            plan.edges.push((name, points.add_all(&line)?));
        }
        outer_rings.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (radius, ring) in outer_rings {
            // A ring ends where something else asks for smaller cells.
            let governs = |spot: &Spot| sizes.growth * radius <= 1.05 * sizes.at(*spot);
            ring.into_iter().filter(governs).try_for_each(|spot| points.offer(spot))?;
        }
        points.fill()?;

        let mut wall_of_point = vec![None; points.mesh.num_vertices()];
        for (index, wall) in plan.walls.iter().enumerate() {
            wall.iter().for_each(|&point| wall_of_point[point as usize] = Some(index));
        }
        let is_rock = |triangle: &Triangle| {
            let [a, b, c] = triangle.map(|point| wall_of_point[point as usize]);
            a.is_none() || a != b || a != c
        };
        let faces = points.mesh.inner_faces().map(|face| face.vertices().map(|v| v.index() as u32));
        plan.triangles = faces.filter(is_rock).collect();
        plan.points = points.mesh.vertices().map(|vertex| vertex.position().into()).collect();
        Ok(plan)
    }
}

/// The rings around a cavity from its wall outwards: the radius, whether it is one of the thin
/// ones, and the points. Beyond the thin ones they alternate, which makes equilateral triangles.
fn rings(cavity: &Cavity, sizes: &Sizes) -> impl Iterator<Item = (f64, bool, Vec<Spot>)> {
    let (&Cavity { centre, radius, widening }, growth) = (cavity, sizes.growth);
    // The wall's polygon has the area of its circle.
    let wall = (radius * (growth / growth.sin()).sqrt(), THINNEST / widening, 0.0, true);
    let next = move |&(radius, spacing, turn, _): &(f64, f64, f64, bool)| {
        let turn = if spacing > 0.5 { 0.5 - turn } else { turn };
        let radius = radius * (spacing * growth).exp();
        let is_thin = spacing < CROWDED && radius < 0.85 * CLEARANCE * cavity.radius;
        (is_thin || growth * radius <= sizes.largest).then_some((
            radius,
            (THICKENING * spacing).min(HEIGHT),
            turn,
            is_thin,
        ))
    };
    std::iter::successors(Some(wall), next).map(move |(radius, _, turn, is_thin)| {
        let angles = (0..sizes.sectors).map(|sector| growth * (sector as f64 + turn));
        let spots = angles.map(|a| [centre[0] + radius * a.cos(), centre[1] + radius * a.sin()]);
        (radius, is_thin, spots.collect())
    })
}

struct Points<'a> {
    sizes: &'a Sizes,
    mesh: DelaunayTriangulation<Point2<f64>, (), (), (), HierarchyHintGenerator<f64>>,
}

impl Points<'_> {
    fn add_all(&mut self, spots: &[Spot]) -> Result<Vec<u32>> {
        let mut add =
            |spot: &Spot| match self.mesh.insert(spade::mitigate_underflow((*spot).into())) {
                Ok(vertex) => Ok(vertex.index() as u32),
                Err(_) => Err(invalid!("mesh: the point {spot:?} is out of range")),
            };
        spots.iter().map(&mut add).collect()
    }

    /// Adds a point if it is inside, and there is room for it.
    fn offer(&mut self, spot: Spot) -> Result<()> {
        let room = CROWDED * self.sizes.at(spot);
        let is_in_well = |cavity: &Cavity| gap(spot, cavity.centre) < 1.2 * cavity.radius;
        if self.sizes.outline.depth(spot) < CROWDED * room
            || self.sizes.cavities.iter().any(is_in_well)
        {
            return Ok(());
        }
        let nearest = self.mesh.nearest_neighbor(spot.into());
        match nearest.is_some_and(|vertex| gap(vertex.position().into(), spot) < room) {
            true => Ok(()),
            false => self.add_all(&[spot]).map(drop),
        }
    }

    /// Offers the points of nested lattices, each half as wide as the one before, finest first.
    fn fill(&mut self) -> Result<()> {
        let (sizes, (centre, radius)) = (self.sizes, self.sizes.outline.circle());
        let side = sizes.largest * (4.0 * radius / sizes.largest).log2().ceil().exp2();
        let step = |[x, y]: Spot, side: f64, [i, j]: Spot| {
            [x + side * (i + j / 2.0), y + side * HEIGHT * j]
        };
        // Rhombi, by their first corner and their side.
        let (mut open, mut leaves) = (vec![(step(centre, side, [-0.5; 2]), side)], Vec::new());
        while let Some((corner, side)) = open.pop() {
            let middle = step(corner, side, [0.5; 2]);
            if side <= 1.2 * sizes.at(middle) {
                leaves.push((side, corner));
            } else if sizes.outline.depth(middle) > -side {
                let quarters = [[0.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.5, 0.5]];
                open.extend(quarters.map(|quarter| (step(corner, side, quarter), side / 2.0)));
            }
        }
        leaves.sort_by(|a, b| a.0.total_cmp(&b.0));
        leaves.into_iter().try_for_each(|(_, corner)| self.offer(corner))
    }
}

//! The tetrahedra of a run: built in or from a file, checked, and with the cells around each node.

mod layers;
mod plan;

use nearfar::Threads;
use nearfar::io::{self, ReadOptions};
use nearfar::threads::ranges;

use crate::case::{Case, MeshSpec};
use crate::error::{Result, invalid};
use crate::geometry::{FACES, Point, Shape, area_normal, bounds, centroid, distance};
use crate::geometry::{dot, minus, norm, scaled, signed_volume};
use crate::parallel::TASK;

/// A cell is degenerate if a height is below this share of its longest edge.
const FLAT: f64 = 1e-10;
/// A point may lie this far outside a cell, in heights of that cell, since curved walls are polygons.
const LEEWAY: f64 = 0.25;

pub type Triangle = [u32; 3];

#[derive(Default)]
pub struct Grid {
    pub points: Vec<Point>,
    /// Each has a positive volume.
    pub cells: Vec<[u32; 4]>,
    /// The wall of each well that a built-in mesh has a hole for.
    pub cavities: Vec<Option<Vec<Triangle>>>,
    /// The cells of a uniform box, along z, y and x.
    pub lattice: Option<[usize; 3]>,
    surfaces: Vec<Group<Triangle>>,
    volumes: Vec<Group<u32>>,
    /// The cells around node n are `around[starts[n]..starts[n + 1]]`, in rising order.
    starts: Vec<usize>,
    around: Vec<u32>,
}

struct Group<T> {
    /// Its name, its number, or both.
    names: Vec<String>,
    members: Vec<T>,
}

/// A triangle of a surface, with the cell behind it.
pub struct Face {
    pub nodes: Triangle,
    pub cell: usize,
    /// It points out of the cell, and its length is the area.
    pub normal: Point,
}

impl Grid {
    pub fn new(case: &Case, options: &ReadOptions) -> Result<Self> {
        let (mut grid, numbers) = match &case.mesh {
            MeshSpec::File { path, scale } => {
                let mesh = io::read_mesh(path, options)?;
                if mesh.tetrahedra.is_empty() {
                    return Err(invalid!(
                        "{} has no tetrahedra; mesh it in 3D, and give it a Physical Volume if it \
                         has physical groups",
                        path.display()
                    ));
                }
                layers::check_room(mesh.tetrahedra.len() as f64)?;
                Self::from_file(mesh, *scale)
            }
            &MeshSpec::Uniform { origin, size, cells } => {
                (layers::uniform(origin, size, cells)?, Vec::new())
            }
            &MeshSpec::Graded { outline, bottom, top, refinement, layers } => {
                let span = [bottom, top];
                (layers::graded(case, outline, span, refinement, layers, options)?, Vec::new())
            }
        };
        grid.cavities.resize(case.wells.len(), None);
        grid.orient(&numbers, options.threads)?;
        grid.link();
        Ok(grid)
    }

    /// Keeps only the corners of tetrahedra. Also returns the file's number for each cell.
    fn from_file(mesh: io::Mesh, scale: f64) -> (Self, Vec<u64>) {
        let mut new_index = vec![u32::MAX; mesh.points.len()];
        mesh.tetrahedra.as_flattened().iter().for_each(|&node| new_index[node as usize] = 0);
        let mut grid = Self { cells: mesh.tetrahedra, ..Self::default() };
        for (index, &point) in new_index.iter_mut().zip(&mesh.points).filter(|(new, _)| **new == 0)
        {
            *index = grid.points.len() as u32;
            grid.points.push(scaled(scale, point));
        }
        let renumber = |node: u32| new_index[node as usize];
        grid.cells.iter_mut().for_each(|cell| *cell = cell.map(renumber));
        for io::PhysicalGroup { dimension, tag, name, members } in mesh.groups {
            let names = name.into_iter().chain([tag.to_string()]).collect();
            let triangle = |&index: &u32| mesh.triangles[index as usize].map(renumber);
            match dimension {
                2 => grid
                    .surfaces
                    .push(Group { names, members: members.iter().map(triangle).collect() }),
                _ => grid.volumes.push(Group { names, members }),
            }
        }
        (grid, mesh.tetrahedron_numbers)
    }

    /// Turns every cell to a positive volume, and refuses a flat one.
    fn orient(&mut self, numbers: &[u64], threads: Threads) -> Result<()> {
        let points = &self.points;
        let is_flat = |cell: &mut [u32; 4]| {
            let corners = cell.map(|node| points[node as usize]);
            let volume = signed_volume(&corners);
            if volume < 0.0 {
                cell.swap(2, 3);
            }
            let areas = FACES.map(|face| norm(area_normal(face.map(|corner| corners[corner]))));
            let reach =
                corners.iter().map(|&corner| distance(corner, corners[0])).fold(0.0, f64::max);
            let least_height = FLAT * reach + 4.0 * f64::EPSILON * norm(corners[0]);
            let is_solid = areas.iter().all(|area| 3.0 * volume.abs() > least_height * area);
            !is_solid
        };
        let tasks = self.cells.chunks_mut(TASK).zip((0..).step_by(TASK));
        let flat =
            threads.map(tasks, |(cells, start)| Some(start + cells.iter_mut().position(is_flat)?));
        let Some(cell) = flat.into_iter().flatten().next() else { return Ok(()) };
        let place = self.centre(cell);
        Err(match numbers.get(cell) {
            Some(number) => invalid!(
                "element {number} of the mesh, a tetrahedron at {place:?}, is degenerate: it has \
                 no volume"
            ),
            None => invalid!("mesh: its sizes are too far apart, so the cell at {place:?} is flat"),
        })
    }

    fn link(&mut self) {
        let mut starts = vec![0; self.points.len() + 1];
        self.cells.as_flattened().iter().for_each(|&node| starts[node as usize] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        self.around = vec![0; 4 * self.cells.len()];
        for (index, &node) in self.cells.as_flattened().iter().enumerate().rev() {
            starts[node as usize] -= 1;
            self.around[starts[node as usize]] = (index / 4) as u32;
        }
        self.starts = starts;
    }

    #[inline]
    pub fn cells_around(&self, node: u32) -> impl Iterator<Item = usize> {
        let span = self.starts[node as usize]..self.starts[node as usize + 1];
        self.around[span].iter().map(|&cell| cell as usize)
    }

    /// The nodes of the cells around a node, with repeats.
    pub fn neighbours(&self, node: u32) -> impl Iterator<Item = u32> {
        self.cells_around(node).flat_map(|cell| self.cells[cell])
    }

    #[inline]
    pub fn positions<const N: usize>(&self, nodes: [u32; N]) -> [Point; N] {
        std::array::from_fn(|corner| self.points[nodes[corner] as usize])
    }

    #[inline]
    pub fn corners(&self, cell: usize) -> [Point; 4] {
        self.positions(self.cells[cell])
    }

    pub fn centre(&self, cell: usize) -> Point {
        centroid(&self.corners(cell))
    }

    /// The cells whose bounding boxes meet that of `points`, widened by `margin`.
    pub fn cells_near(&self, points: &[Point], margin: f64, threads: Threads) -> Vec<usize> {
        let spans = bounds(points).map(|[low, high]| [low - margin, high + margin]);
        // A bit for each side of the box that a node is beyond.
        let sides = self.points.iter().map(|point| {
            let beyond = |axis: usize| {
                u8::from(point[axis] < spans[axis][0]) | u8::from(point[axis] > spans[axis][1]) << 1
            };
            beyond(0) | beyond(1) << 2 | beyond(2) << 4
        });
        let sides = Vec::from_iter(sides);
        let meets = |&cell: &usize| {
            self.cells[cell].iter().fold(u8::MAX, |all, &node| all & sides[node as usize]) == 0
        };
        let tasks = ranges(self.cells.len(), 16 * TASK);
        threads.map(tasks, |cells| Vec::from_iter(cells.filter(meets))).concat()
    }

    /// The nodes and weights that interpolate at a point, unless it is outside.
    pub fn locate(&self, point: Point, threads: Threads) -> Option<([u32; 4], [f64; 4])> {
        let size = bounds(&self.points).iter().map(|[low, high]| high - low).fold(0.0, f64::max);
        let depth = |weights: &[f64; 4]| weights.iter().copied().fold(1.0, f64::min);
        let weighted = self.cells_near(&[point], 2e-3 * size, threads).into_iter().map(|cell| {
            let corners = self.corners(cell);
            (self.cells[cell], Shape::of(&corners).weights(&corners, point))
        });
        let best = weighted.max_by(|a, b| depth(&a.1).total_cmp(&depth(&b.1)));
        best.filter(|(_, weights)| depth(weights) >= -LEEWAY)
    }

    /// Words for where the mesh is, for messages.
    pub fn extent(&self) -> String {
        let [x, y, z] = bounds(&self.points).map(|span| span.map(|end| end as f32));
        format!("the mesh spans x {x:?}, y {y:?} and z {z:?}")
    }

    pub fn volume(&self, name: &str) -> Result<&[u32]> {
        find_group(&self.volumes, "volume", name)
    }

    pub fn surface(&self, name: &str) -> Result<Vec<Face>> {
        self.faces(find_group(&self.surfaces, "surface", name)?)
            .map_err(|error| error.within(&format!("the surface {name:?}")))
    }

    pub fn faces(&self, triangles: &[Triangle]) -> Result<Vec<Face>> {
        let face = |&nodes: &Triangle| {
            let has_all = |&cell: &usize| nodes.iter().all(|node| self.cells[cell].contains(node));
            let cell =
                (!nodes.contains(&u32::MAX)).then(|| self.cells_around(nodes[0]).find(has_all));
            let cell = cell.flatten().ok_or_else(|| {
                invalid!("a triangle is no face of a tetrahedron; embed the surface in the volume")
            })?;
            let corners = self.positions(nodes);
            let normal = area_normal(corners);
            let outward = dot(normal, minus(corners[0], self.centre(cell))).signum();
            Ok(Face { nodes, cell, normal: scaled(outward, normal) })
        };
        let is_triangle = |&&[a, b, c]: &&Triangle| a == u32::MAX || a != b && b != c && a != c;
        triangles.iter().filter(is_triangle).map(face).collect()
    }
}

fn find_group<'a, T>(groups: &'a [Group<T>], kind: &str, name: &str) -> Result<&'a [T]> {
    let by_place =
        |place: usize| groups.iter().find(|g| g.names.get(place).is_some_and(|n| n == name));
    by_place(0).or_else(|| by_place(1)).map(|group| &group.members[..]).ok_or_else(|| {
        let known = Vec::from_iter(groups.iter().map(|group| format!("{:?}", group.names[0])));
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        invalid!("the mesh has no {kind} {name:?}; it has {known}")
    })
}

//! Meshes of triangles and tetrahedra: Gmsh, STL and OBJ files in, and VTK files out.

mod gmsh;
mod obj;
mod stl;
mod vtk;

use std::collections::HashMap;
use std::path::Path;

use nearfar_sparse::MAX_DIMENSION;
pub use vtk::{VtkGrid, write_vtk_series};

use crate::error::{Result, invalid};
use crate::input::Job;
use crate::text::lines::{Lines, lines_of};
use crate::text::words::Words;
use crate::{FileError, ReadOptions, limits};

/// Triangles and tetrahedra, by their corners. Indices count from 0, in the file's order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// Every node of the file, whether or not it is a corner. The coordinates are finite.
    pub points: Vec<[f64; 3]>,
    /// The points of each triangle.
    pub triangles: Vec<[u32; 3]>,
    /// The points of each tetrahedron.
    pub tetrahedra: Vec<[u32; 4]>,
    /// The file's own number for each tetrahedron, for messages.
    pub tetrahedron_numbers: Vec<u64>,
    /// The physical surfaces and volumes of a Gmsh file that have members, by dimension and tag.
    pub groups: Vec<PhysicalGroup>,
}

/// A set of triangles or of tetrahedra. An element may be in several.
#[derive(Clone, Debug, PartialEq)]
pub struct PhysicalGroup {
    /// 2 for triangles, and 3 for tetrahedra.
    pub dimension: u8,
    /// Its number in the file.
    pub tag: u32,
    /// Its name, if it has one.
    pub name: Option<String>,
    /// Indices into the mesh's triangles or tetrahedra, in rising order.
    pub members: Vec<u32>,
}

impl Mesh {
    /// Makes one point of all that have the same coordinates.
    pub fn merge_equal_points(&mut self) {
        let (mut seen, mut kept) = (HashMap::new(), Vec::new());
        let new_index = |point: &[f64; 3]| {
            // Adding 0 turns −0 into 0.
            *seen.entry(point.map(|x| (x + 0.0).to_bits())).or_insert_with(|| {
                kept.push(*point);
                kept.len() as u32 - 1
            })
        };
        let new_indices = Vec::from_iter(self.points.iter().map(new_index));
        let corners = self.triangles.as_flattened_mut().iter_mut();
        for corner in corners.chain(self.tetrahedra.as_flattened_mut()) {
            *corner = new_indices[*corner as usize];
        }
        self.points = kept;
    }

    /// Adds a point from a file, and returns its index.
    fn add_point(&mut self, point: [f64; 3]) -> Result<u32> {
        if !point.iter().all(|x| x.is_finite()) {
            return Err(invalid!("a point has the coordinates {point:?}"));
        }
        self.points.push(point);
        index_of_last("points", self.points.len())
    }
}

fn index_of_last(what: &str, len: usize) -> Result<u32> {
    match len <= MAX_DIMENSION {
        true => Ok(len as u32 - 1),
        false => limits::too_large(format!("the limit is {MAX_DIMENSION} {what}")),
    }
}

/// Reads a Gmsh file (2.2 or 4.1), an STL file or an OBJ file; text or binary, gzipped or not.
///
/// Elements of higher order count by their corners. Points and lines are left out, and other shapes
/// are refused by name. The equal points of an STL file are merged.
pub fn read_mesh(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Mesh, FileError> {
    read(path.as_ref(), options).map_err(|fault| fault.in_file(path.as_ref()))
}

fn read(path: &Path, options: &ReadOptions) -> Result<Mesh> {
    let (job, input) = Job::open(path, options)?;
    let mut lines = Lines::new(input);
    let head = lines.head()?;
    let has_line = |start: &str| {
        let begins = |line: &[u8]| {
            let line = line.trim_ascii_start().get(..start.len());
            line.is_some_and(|line| line.eq_ignore_ascii_case(start.as_bytes()))
        };
        lines_of(head).any(begins)
    };
    let mesh = if head.is_empty() {
        return Err(invalid!("the file is empty"));
    } else if ["$MeshFormat", "$Comments", "$NOD"].into_iter().any(has_line) {
        gmsh::read(Words::new(lines, &job))?
    } else if head.contains(&0) {
        // Many binary files start with "solid" too, so that word cannot tell them from text.
        stl::read_binary(lines.into_input(), &job)?
    } else if has_line("solid") || has_line("facet") {
        stl::read_text(Words::new(lines, &job))?
    } else {
        obj::read(lines, &job)?
    };
    if mesh.triangles.is_empty() && mesh.tetrahedra.is_empty() {
        return Err(invalid!("the file has no triangles and no tetrahedra"));
    }
    job.report_end()?;
    Ok(mesh)
}

//! The triangles of a mesh's surface, checked and brought to a standard size.

use nearfar::io::Mesh;
use nearfar::{Error, Result};

use crate::geometry::{Bounds, minus};
use crate::polygon::Polygon;

pub struct Surface {
    /// Each has an area and occurs once. Together they are centred, and of extent 1.
    pub triangles: Vec<Polygon>,
    /// Their unit of length, in the mesh's.
    pub unit: f64,
}

impl Surface {
    pub fn of(mesh: &Mesh) -> Result<Self> {
        let faces = faces(mesh);
        for &corner in faces.as_flattened() {
            let fault = match mesh.points.get(corner as usize) {
                None => format!("the mesh has only {} points", mesh.points.len()),
                Some(point) if point.iter().all(|x| x.is_finite()) => continue,
                Some(point) => format!("it has the coordinates {point:?}"),
            };
            let message = format!("point {corner} (counting from 0) is a corner, but {fault}");
            return Err(Error::Invalid(message));
        }
        let point = |&corner: &u32| mesh.points[corner as usize];
        let bounds = Bounds::around(faces.as_flattened().iter().map(point));
        let (centre, unit) = (bounds.centre(), bounds.extent());
        let standard = |corner| minus(point(corner), centre).map(|x| x / unit);
        let triangles = faces.iter().map(|face| Polygon::new(face.iter().map(standard).collect()));
        let triangles = Vec::from_iter(triangles.flatten());
        if triangles.is_empty() {
            return Err(Error::Invalid("the mesh has no triangle with an area".into()));
        }
        Ok(Self { triangles, unit })
    }
}

/// The mesh's triangles, and the faces that belong to only one tetrahedron. Orientation does not
/// matter, so the corners are sorted.
fn faces(mesh: &Mesh) -> Vec<[u32; 3]> {
    let sides = |&[a, b, c, d]: &[u32; 4]| [[a, b, c], [a, b, d], [a, c, d], [b, c, d]];
    let sides = sorted(distinct(&mesh.tetrahedra).iter().flat_map(sides));
    let outer = sides.chunk_by(PartialEq::eq).filter(|same| same.len() == 1).map(|same| same[0]);
    distinct(&Vec::from_iter(outer.chain(mesh.triangles.iter().copied())))
}

fn distinct<const N: usize>(elements: &[[u32; N]]) -> Vec<[u32; N]> {
    let mut elements = sorted(elements.iter().copied());
    elements.dedup();
    elements
}

fn sorted<const N: usize>(elements: impl Iterator<Item = [u32; N]>) -> Vec<[u32; N]> {
    let mut elements = Vec::from_iter(elements);
    elements.iter_mut().for_each(|corners| corners.sort_unstable());
    elements.sort_unstable();
    elements
}

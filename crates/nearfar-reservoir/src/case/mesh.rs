//! The `[mesh]` of a case.

use std::path::{Path, PathBuf};

use super::keys::{Bound, Entry};
use crate::error::{Result, invalid};
use crate::geometry::{Point, minus};

/// Along one axis. The whole mesh is checked against the free memory.
const MOST_CELLS: usize = 100_000;

#[derive(Clone, Debug)]
pub enum MeshSpec {
    File {
        path: PathBuf,
        scale: f64,
    },
    /// Equal cells, each cut into six tetrahedra.
    Uniform {
        origin: Point,
        size: Point,
        cells: [usize; 3],
    },
    /// Graded towards the wells.
    Graded {
        outline: Outline,
        bottom: f64,
        top: f64,
        refinement: f64,
        layers: Option<usize>,
    },
}

/// The edge of a built-in mesh, seen from above.
#[derive(Clone, Copy, Debug)]
pub enum Outline {
    Circle { radius: f64 },
    Rectangle { x: [f64; 2], y: [f64; 2] },
}

impl MeshSpec {
    pub fn read(entry: &Entry, folder: &Path) -> Result<Self> {
        let keys = entry.table("cylinder box file scale refinement layers")?;
        let (kind, shape) = keys.one_of(&["cylinder", "box", "file"])?;
        let refuse = |names: &[&str], reason: &str| match names.iter().find_map(|n| keys.find(n)) {
            Some(entry) => Err(invalid!("{} does not apply to {reason}", entry.key)),
            None => Ok(()),
        };
        let positive = |entry: &Entry| entry.number(Bound::Positive);
        if kind == "file" {
            refuse(&["refinement", "layers"], "a mesh from a file")?;
            let scale = keys.optional("scale", positive)?.unwrap_or(1.0);
            return Ok(Self::File { path: folder.join(shape.text()?), scale });
        }
        refuse(&["scale"], "a built-in mesh")?;
        let (outline, bottom, thickness) = if kind == "cylinder" {
            let cylinder = shape.table("radius thickness")?;
            let radius = positive(&cylinder.get("radius")?)?;
            (Outline::Circle { radius }, 0.0, positive(&cylinder.get("thickness")?)?)
        } else {
            let (origin, size, cells) = read_box(&shape)?;
            if let Some(cells) = cells {
                refuse(&["refinement", "layers"], "a box with cells")?;
                return Ok(Self::Uniform { origin, size, cells });
            }
            let [x, y] = [0, 1].map(|axis| [origin[axis], origin[axis] + size[axis]]);
            (Outline::Rectangle { x, y }, origin[2], size[2])
        };
        let refinement = keys.optional("refinement", |entry| match positive(entry)? {
            factor @ 0.25..=16.0 => Ok(factor),
            _ => Err(entry.wrong("from 0.25 to 16")),
        })?;
        let layers = keys.optional("layers", |entry| entry.count(1, MOST_CELLS))?;
        let (top, refinement) = (bottom + thickness, refinement.unwrap_or(1.0));
        Ok(Self::Graded { outline, bottom, top, refinement, layers })
    }
}

/// The origin, the size and any numbers of cells.
fn read_box(entry: &Entry) -> Result<(Point, Point, Option<[usize; 3]>)> {
    let size = |entry: &Entry| entry.three(|side| side.number(Bound::Positive));
    if entry.value.is_array() {
        return Ok(([0.0; 3], size(entry)?, None));
    }
    let keys = entry.table("size origin min max cells")?;
    let cells = keys.optional("cells", |cells| cells.three(|count| count.count(1, MOST_CELLS)))?;
    if let ("size", given) = keys.one_of(&["size", "max"])? {
        let origin = entry.table("size origin cells")?.optional("origin", Entry::point)?;
        return Ok((origin.unwrap_or_default(), size(&given)?, cells));
    }
    let keys = entry.table("min max cells")?;
    let (min, max) = (keys.get("min")?.point()?, keys.get("max")?.point()?);
    match minus(max, min) {
        size if size.iter().all(|&side| side > 0.0) => Ok((min, size, cells)),
        _ => Err(invalid!("{}.max must be above min in x, y and z", keys.key)),
    }
}

//! Built-in meshes: a plan of triangles, stacked in layers of prisms that are cut in three.

use nearfar::io::ReadOptions;
use nearfar_core::memory;

use super::plan::{Cavity, Plan, Sizes, Trace, subdivide};
use super::{Grid, Group, Triangle};
use crate::case::{Bore, Case, Outline, WellSpec};
use crate::error::Result;
use crate::geometry::{Point, bounds, path_length};

/// The nodes around a well. Cells grow by 2π over this for each step away from it.
const SECTORS: f64 = 32.0;
/// The layers of a reservoir whose pressure varies with z, away from wells.
const LAYERS: f64 = 8.0;
/// A path that misses a vertical line through the reservoir by less than its radius, and less than
/// this share of the thickness, is that line.
const NEARLY_THROUGH: f64 = 0.005;
/// The least memory of a run for each cell. A mesh that is not a lattice takes about twice as much.
const BYTES_PER_CELL: f64 = 200.0;

pub fn uniform(origin: Point, size: Point, cells: [usize; 3]) -> Result<Grid> {
    check_room(6.0 * cells.iter().map(|&count| count as f64).product::<f64>())?;
    let [x, y, z] = [0, 1, 2].map(|axis| even(origin[axis], size[axis], cells[axis]));
    let grid = stack(&Plan::lattice(&x, &y), &z)?;
    Ok(Grid { lattice: Some([cells[2], cells[1], cells[0]]), ..grid })
}

fn even(start: f64, length: f64, cells: usize) -> Vec<f64> {
    (0..=cells).map(|index| start + length * (index as f64 / cells as f64)).collect()
}

/// A vertical well through the whole thickness becomes a hole. Other paths get small cells.
pub fn graded(
    case: &Case,
    outline: Outline,
    [bottom, top]: [f64; 2],
    refinement: f64,
    layers: Option<usize>,
    options: &ReadOptions,
) -> Result<Grid> {
    let (thickness, sectors) = (top - bottom, (SECTORS * refinement).round() as usize);
    let mut sizes = Sizes::new(outline, sectors);
    let (mut cavity_of_well, mut depths) = (Vec::new(), Vec::new());
    for well in &case.wells {
        let cavity = cavity_for(well, [bottom, top]).filter(|cavity| sizes.has_room_for(cavity));
        cavity_of_well.push(cavity.map(|_| sizes.cavities.len()));
        sizes.cavities.extend(cavity);
        if let (None, Bore::Path(path)) = (cavity, &well.bore) {
            let length = path_length(path);
            let size = (length / 24.0).min(thickness / 2.0).max(length / 150.0) / refinement;
            sizes.traces.push(Trace::new(path, size.max(sizes.growth * well.effective_radius())));
            depths.push((bounds(path)[2], size));
        }
    }
    let levels = match layers {
        Some(layers) => even(bottom, thickness, layers),
        None if depths.is_empty() && !case.may_vary_with_z() => vec![bottom, top],
        None => {
            let size = |z: f64| {
                let near = |&([low, high], size): &([f64; 2], f64)| {
                    size + sizes.growth * (low - z).max(z - high).max(0.0)
                };
                depths.iter().map(near).fold(thickness / (LAYERS * refinement), f64::min)
            };
            let beds = case.beds([bottom, top], options);
            let above = |bed: &[f64]| subdivide([bed[0], bed[1]], &size).into_iter().skip(1);
            [bottom].into_iter().chain(beds.windows(2).flat_map(above)).collect()
        }
    };
    let plan = Plan::graded(&sizes)?;
    let wall = |cavity: usize| sides(&plan.walls[cavity], levels.len());
    let cavities = cavity_of_well.into_iter().map(|cavity| cavity.map(wall)).collect();
    Ok(Grid { cavities, ..stack(&plan, &levels)? })
}

fn cavity_for(well: &WellSpec, [bottom, top]: [f64; 2]) -> Option<Cavity> {
    let Bore::Path(path) = &well.bore else { return None };
    let ([x, y, z], slack) = (bounds(path), well.radius.min(NEARLY_THROUGH * (top - bottom)));
    let gaps =
        [x[1] - x[0], y[1] - y[0], z[0] - bottom, z[1] - top, path_length(path) - z[1] + z[0]];
    let radius = well.effective_radius();
    let cavity = Cavity { centre: [x[0], y[0]], radius, widening: radius / well.radius };
    gaps.iter().all(|gap| gap.abs() <= slack).then_some(cavity)
}

pub fn check_room(cells: f64) -> Result<()> {
    let what = format!("a mesh of {cells:.0} tetrahedra");
    if cells > nearfar::MAX_DIMENSION as f64 {
        return Err(nearfar::Error::TooLarge(format!("{what} is past the limit of 2³¹")).into());
    }
    Ok(memory::check_available(&what, cells * BYTES_PER_CELL)?)
}

/// Each side of a prism is cut from the bottom of its lower-numbered edge to the top of the other,
/// so neighbours agree. The nodes above one point are consecutive.
fn stack(plan: &Plan, levels: &[f64]) -> Result<Grid> {
    check_room(3.0 * plan.triangles.len() as f64 * (levels.len() - 1) as f64)?;
    let count = levels.len() as u32;
    let points = plan.points.iter().flat_map(|&[x, y]| levels.iter().map(move |&z| [x, y, z]));
    let prisms = |mut triangle: Triangle| {
        triangle.sort_unstable();
        (0..count - 1).flat_map(move |level| {
            let [a, b, c] = triangle.map(|point| point * count + level);
            [[a, b, c, c + 1], [a, b, b + 1, c + 1], [a, a + 1, b + 1, c + 1]]
        })
    };
    let lid = |level| plan.triangles.iter().map(|t| t.map(|point| point * count + level)).collect();
    let mut surfaces = vec![("bottom", lid(0)), ("top", lid(count - 1))];
    surfaces.push(("side", plan.edges.iter().flat_map(|e| sides(&e.1, levels.len())).collect()));
    if plan.edges.len() > 1 {
        surfaces.extend(plan.edges.iter().map(|(name, line)| (*name, sides(line, levels.len()))));
    }
    let group = |(name, members): (&str, _)| Group { names: vec![name.to_owned()], members };
    Ok(Grid {
        points: points.collect(),
        cells: plan.triangles.iter().copied().flat_map(prisms).collect(),
        surfaces: surfaces.into_iter().map(group).collect(),
        ..Grid::default()
    })
}

/// The triangles above a line of the plan's points.
fn sides(line: &[u32], levels: usize) -> Vec<Triangle> {
    let count = levels as u32;
    let above = |ends: &[u32]| {
        let ends = [ends[0].min(ends[1]), ends[0].max(ends[1])];
        (0..count - 1).flat_map(move |level| {
            let [a, b] = ends.map(|point| point * count + level);
            [[a, b, b + 1], [a, a + 1, b + 1]]
        })
    };
    line.windows(2).flat_map(above).collect()
}

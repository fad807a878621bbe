//! Cutting a surface into compact panels, whatever the sizes and shapes of its triangles.
//!
//! A well-shaped triangle is a panel, or is cut into several if it is large. A sliver would be near
//! to thousands of others, so slivers are cut together, and pieces that lie side by side share a panel.

use nearfar::{Error, Result, Threads};
use nearfar_core::memory;

use crate::cancel::Cancel;
use crate::geometry::{Bounds, Point, distance, largest_axis, moved};
use crate::polygon::Polygon;

/// A sliver's extent is more than this many times its height.
const SLIVER: f64 = 4.0;
/// A panel keeps a sample of this many pieces. From outside, such a grating acts as the whole sheet.
const MAX_PIECES: usize = 32;
/// A point is on a panel if it is within this share of the panel's width.
const COINCIDENT: f64 = 0.02;
/// No triangle is cut into more lengths than this, however little area there is, as on a wire.
const MAX_CUTS: f64 = 4096.0;
/// The breadth of a surface is the root of its area, but at most this. Folds and fins add area, while
/// the charge stays on the outside, which needs its share of panels.
const MAX_BREADTH: f64 = 4.5;
/// Cutting costs as much as the triangles are long. Where they add up to more than this many times
/// the breadth of the surface, panels grow in proportion.
const MAX_LENGTHS: f64 = 2e5;
/// A panel with its row of the correction and its share of GMRES's vectors, roughly.
const BYTES_PER_PANEL: f64 = 1500.0;

/// A part of the surface, with a unit of charge spread over it.
pub struct Panel {
    /// Each with its density of charge.
    pieces: Vec<(Polygon, f64)>,
    /// On the surface, near the panel's centroid.
    pub point: Point,
    /// From that point to the farthest corner.
    pub radius: f64,
    pub area: f64,
}

impl Panel {
    fn new(polygons: Vec<Polygon>) -> Self {
        let area = area(&polygons);
        let centroid =
            polygons.iter().fold([0.0; 3], |sum, one| moved(sum, one.area / area, one.centroid()));
        let pieces = sample(polygons, area);
        let centroids = pieces.iter().map(|(piece, _)| piece.centroid());
        let nearest =
            centroids.min_by(|&a, &b| distance(a, centroid).total_cmp(&distance(b, centroid)));
        let point = nearest.expect("a panel has a piece");
        let corners = pieces.iter().flat_map(|(piece, _)| &piece.corners);
        let radius = corners.map(|&corner| distance(corner, point)).fold(0.0, f64::max);
        Self { pieces, point, radius, area }
    }

    /// Whether `x` lies on the panel, or as good as on it.
    pub fn covers(&self, x: Point) -> bool {
        let gap = COINCIDENT * self.area / self.radius;
        // The gaps between a sample of the pieces must not hide that two points coincide.
        distance(x, self.point) < gap || self.pieces.iter().any(|(piece, _)| piece.covers(x, gap))
    }

    /// The mean of 1/|x − y| over the panel.
    pub fn potential(&self, x: Point) -> f64 {
        self.pieces.iter().map(|(piece, density)| density * piece.integral(x)).sum()
    }
}

/// The polygons with their densities; of many, those at even steps through the running sum of areas.
fn sample(polygons: Vec<Polygon>, area: f64) -> Vec<(Polygon, f64)> {
    if polygons.len() <= MAX_PIECES {
        let mut pieces = Vec::with_capacity(polygons.len());
        pieces.extend(polygons.into_iter().map(|polygon| (polygon, 1.0 / area)));
        return pieces;
    }
    let (steps, mut passed) = (MAX_PIECES as f64, 0.0f64);
    let pick = |polygon: Polygon| {
        let before = passed.round();
        passed += steps * polygon.area / area;
        let density = (passed.round() - before) / steps / polygon.area;
        (density > 0.0).then_some((polygon, density))
    };
    let mut pieces = Vec::from_iter(polygons.into_iter().filter_map(pick));
    pieces.shrink_to_fit();
    pieces
}

/// At least about `least` panels.
pub fn cut(
    triangles: Vec<Polygon>,
    least: usize,
    threads: Threads,
    cancel: Cancel,
) -> Result<Vec<Panel>> {
    let size = panel_size(&triangles, least);
    let expected = triangles.len() as f64 + 3.0 * area(&triangles) / size.powi(2);
    memory::check_available(
        &format!("a solve with about {expected:.0} panels"),
        BYTES_PER_PANEL * expected,
    )?;

    // Slivers are grouped by the way they face, so that few panels bend round a sharp edge.
    let mut groups = vec![Vec::new(), Vec::new(), Vec::new()];
    for triangle in triangles {
        // Without the weights, rounding would scatter a face at 45° over two groups.
        let [x, y, z] = triangle.normal.map(f64::abs);
        match triangle.bounds.extent().powi(2) > SLIVER * 2.0 * triangle.area {
            true => groups[largest_axis([x, 1.0137 * y, 1.0291 * z])].push(triangle),
            false => groups.push(vec![triangle]),
        }
    }
    groups.retain(|group| !group.is_empty());

    // The first cuts only make enough groups for the threads to share.
    for _ in 0..6 {
        cancel.check()?;
        let (large, small): (Vec<_>, _) = groups.into_iter().partition(|group| group.len() > 1000);
        groups = small;
        let halved =
            threads.map(large, |group| halves(group, size).unwrap_or_else(|all| vec![all]));
        groups.extend(halved.into_iter().flatten());
    }
    let batch_len = groups.len() / 4096 + 1;
    let panels = threads.map(groups.chunks_mut(batch_len), |batch| {
        let (mut waiting, mut panels) =
            (Vec::from_iter(batch.iter_mut().map(std::mem::take)), Vec::new());
        while let Some(group) = waiting.pop().filter(|_| !cancel.is_asked()) {
            match halves(group, size) {
                Ok(halves) => waiting.extend(halves),
                Err(whole) => panels.push(Panel::new(whole)),
            }
        }
        panels
    });
    cancel.check()?;
    let panels = Vec::from_iter(panels.into_iter().flatten());
    match panels.is_empty() {
        true => Err(Error::Invalid("the mesh's triangles are too thin to tell from lines".into())),
        false => Ok(panels),
    }
}

/// The largest extent of a panel.
fn panel_size(triangles: &[Polygon], least: usize) -> f64 {
    let extents = triangles.iter().map(|triangle| triangle.bounds.extent());
    let (longest, lengths) = (extents.clone().fold(0.0, f64::max), extents.sum::<f64>());
    let breadth = area(triangles).sqrt().min(MAX_BREADTH).max(lengths / MAX_LENGTHS);
    (breadth / (least as f64).sqrt()).max(longest / MAX_CUTS)
}

/// Cuts a group across the middle of its box. It stays whole if it is no larger than `size`, nor
/// much larger than its pieces.
fn halves(group: Vec<Polygon>, size: f64) -> Result<Vec<Vec<Polygon>>, Vec<Polygon>> {
    let bounds =
        Bounds::around(group.iter().flat_map(|piece| [piece.bounds.low, piece.bounds.high]));
    let typical =
        group.iter().map(|piece| piece.area * piece.bounds.extent()).sum::<f64>() / area(&group);
    if bounds.extent() <= size.min(2.0 * typical) {
        return Err(group);
    }
    let (axis, mut halves) =
        (bounds.longest_axis(), Vec::from([0; 2].map(|_| Vec::with_capacity(group.len()))));
    let level = bounds.centre()[axis];
    for piece in group {
        halves.iter_mut().zip(piece.split(axis, level)).for_each(|(half, part)| half.extend(part));
    }
    halves.retain(|half| !half.is_empty());
    Ok(halves)
}

fn area(polygons: &[Polygon]) -> f64 {
    polygons.iter().map(|polygon| polygon.area).sum()
}

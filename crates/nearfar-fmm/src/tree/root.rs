//! Where the root box lies, and how large it is.

use nearfar_core::{Comm, Error, Result, Threads};
use nearfar_dist::Cuts;

use crate::pairs::CHUNK;

/// Squared distances must stay finite.
const MAX_COORDINATE: f64 = 1e150;

/// The centre and the half-width of a tree's first box.
pub(super) type Root = ([f64; 3], f64);

/// The smallest box around some points.
#[derive(Clone, Copy)]
pub struct Bounds {
    low: [f64; 3],
    high: [f64; 3],
}

impl Bounds {
    const EMPTY: Self = Self { low: [f64::INFINITY; 3], high: [f64::NEG_INFINITY; 3] };

    /// Over all ranks. It also checks every coordinate. `clouds` are the sources, then any other
    /// targets.
    pub fn new(comm: &Comm, clouds: &[&[[f64; 3]]], threads: Threads) -> Result<Self> {
        let mut bounds = Self::EMPTY;
        for (points, name) in clouds.iter().zip(["source", "target"]) {
            let first = Cuts::of(comm, points.len())?.range(comm.rank()).start;
            let parts = threads.map(points.chunks(CHUNK).enumerate(), |(chunk, points)| {
                points.iter().zip(first + chunk * CHUNK..).try_fold(Self::EMPTY, |bounds, (&point, index)| {
                    if point.iter().all(|x| x.abs() <= MAX_COORDINATE) {
                        return Ok(bounds.with(Self { low: point, high: point }));
                    }
                    Err(Error::Invalid(format!(
                        "{name} {index} (counting from 0) is at {point:?}; coordinates must be finite and within {MAX_COORDINATE:e}"
                    )))
                })
            });
            for part in parts {
                bounds = bounds.with(part?);
            }
        }
        let all = comm.all_gather([bounds.low, bounds.high])?;
        Ok(all.into_iter().fold(bounds, |bounds, [low, high]| bounds.with(Self { low, high })))
    }

    fn with(mut self, other: Self) -> Self {
        for axis in 0..3 {
            self.low[axis] = self.low[axis].min(other.low[axis]);
            self.high[axis] = self.high[axis].max(other.high[axis]);
        }
        self
    }

    /// The longest side, or 0 if there are no points.
    pub fn extent(&self) -> f64 {
        (0..3).map(|axis| self.high[axis] - self.low[axis]).fold(0.0, f64::max)
    }

    /// Grows a tree in the smallest root, and again in a larger one if that suits its clusters.
    pub(super) fn grow_in_best_root<T>(
        &self,
        least_leaf: f64,
        may_enlarge: bool,
        mut grow: impl FnMut(Root) -> Result<T>,
        clusters: fn(&T) -> Vec<Cluster>,
    ) -> Result<T> {
        let tree = grow(self.root(1.0))?;
        let enlargement = best_enlargement(&clusters(&tree), least_leaf);
        if may_enlarge && enlargement > 1.0 { grow(self.root(enlargement)) } else { Ok(tree) }
    }

    /// Its centre and half-width have few bits, so that the centres of all boxes are exact, and so
    /// that points which have moved a little get boxes of the same sizes.
    fn root(&self, enlargement: f64) -> Root {
        let extent = if self.extent() > 0.0 { self.extent() } else { 1.0 };
        let grain = (extent.log2().floor() - 10.0).exp2();
        let width = ((extent * enlargement + grain) / (32.0 * grain)).ceil() * 32.0 * grain;
        let centre = [0, 1, 2].map(|axis| {
            // A third of the way in, a flat set lies on no level's faces.
            let is_flat = self.high[axis] - self.low[axis] < width / 8.0;
            let low = self.low[axis] - if is_flat { width / 3.0 } else { 0.0 };
            (low / grain).floor() * grain + width / 2.0
        });
        (centre, width / 2.0)
    }
}

/// Points whose boxes have some `size`, which falls by the same factor with each level.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    pub points: f64,
    pub size: f64,
    pub log_growth: f64,
}

impl Cluster {
    /// Its work, when the root is enlarged by this share of a level.
    pub fn cost(self, least_leaf: f64, shift: f64) -> f64 {
        if self.log_growth.is_nan() || self.log_growth <= 0.1 {
            return self.points;
        }
        // The near field's cost grows with a leaf's size as the far field's falls.
        let place = ((self.size / least_leaf).ln() / self.log_growth + shift).rem_euclid(1.0);
        self.points * ((place - 0.5) * self.log_growth).cosh()
    }
}

/// The factor from 1 to 2 on the root's width that brings the leaves closest to their best size.
///
/// Splitting can only divide a leaf's points by about eight, but the root's width is continuous.
fn best_enlargement(clusters: &[Cluster], least_leaf: f64) -> f64 {
    const STEPS: usize = 8;
    const WORTHWHILE: f64 = 0.96;
    let mut costs = [0.0; STEPS];
    for cluster in clusters {
        for (step, cost) in costs.iter_mut().enumerate() {
            *cost += cluster.cost(least_leaf, step as f64 / STEPS as f64);
        }
    }
    let best = (0..STEPS).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
    if costs[best] < WORTHWHILE * costs[0] { (best as f64 / STEPS as f64).exp2() } else { 1.0 }
}

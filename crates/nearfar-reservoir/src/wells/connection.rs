//! The flow between a well and one place in the mesh, with a model of the rock that the mesh does
//! not resolve there.
//!
//! In the Laplace domain, the drawdown of a cylinder of radius r under a unit rate is
//! K₀(u)/(u K₁(u)) = ∫ w(v) v²/(v² + u²) d ln v (van Everdingen and Hurst): a sum over modes of
//! wavenumber v/r. A mesh holds the long modes. Each band of the shorter ones becomes a *rung*: a
//! small cell of fractures and matrix, in series with the others. Rungs only resist the flow, and
//! hold no fluid. In steady flow they add up to Peaceman's ln(r₀/r).

use std::f64::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use crate::geometry::Point;
use crate::rock::Medium;

/// A value for the fractures and one for the matrix.
pub type Pair = [f64; 2];

/// The table of modes steps down from this v. Shorter ones follow the flow at once.
const SHORTEST: f64 = 40.0;
const TABLE_STEP: f64 = 0.05;
const TABLE_LEN: usize = 480;
const ENTRIES_PER_RUNG: usize = 14;
/// As a skin. A square grid bunches about 1.
const MOST_BUNCHED: f64 = 1.5;
/// In m²/(Pa s) or any other of the units, it keeps a sealed continuum's resistance finite.
const LEAST_MOBILITY: f64 = 1e-60;

#[derive(Clone, Default)]
pub struct Connection {
    /// The mesh's pressure here is the weighted sum over these nodes.
    pub nodes: Vec<(u32, f64)>,
    /// The length of well that it stands for.
    pub length: f64,
    /// Across the well.
    pub mobility: Pair,
    pub storage: Pair,
    pub exchange: f64,
    /// The part that acts at once, as a skin.
    pub resistance: Pair,
    pub rungs: Vec<Rung>,
}

#[derive(Clone, Copy)]
pub struct Rung {
    /// As a skin.
    resistance: f64,
    /// (r/v)²
    area: f64,
}

/// A symmetric 2×2 matrix over the continua.
#[derive(Clone, Copy)]
pub struct Coupling {
    diagonal: Pair,
    mixed: f64,
}

impl Coupling {
    pub fn at(self, row: usize, column: usize) -> f64 {
        if row == column { self.diagonal[row] } else { self.mixed }
    }

    pub fn times(self, [first, second]: Pair) -> Pair {
        [0, 1].map(|row| self.at(row, 0) * first + self.at(row, 1) * second)
    }
}

/// A band of modes: its v, its resistance, and that of all shorter ones.
struct Band {
    v: f64,
    resistance: f64,
    shorter: f64,
}

/// From the shortest mode to the longest.
static BANDS: LazyLock<Vec<Band>> = LazyLock::new(|| {
    // Within 1% of w(v) = 4/(π² v² (J₁(v)² + Y₁(v)²)), with its limits at both ends.
    let density = |v: f64| (1.0 + (FRAC_PI_2 * v).powf(1.64)).powf(-1.0 / 1.64);
    let mut total = density(SHORTEST);
    let band = |index: usize| {
        let v = SHORTEST * (-TABLE_STEP * (index as f64 + 0.5)).exp();
        let (resistance, shorter) = (TABLE_STEP * density(v), total);
        total += resistance;
        Band { v, resistance, shorter }
    };
    (0..TABLE_LEN).map(band).collect()
});

/// The first band whose modes reach farther than so many radii.
fn band_at(distance: f64) -> usize {
    BANDS.partition_point(|band| band.v * distance > 1.0)
}

impl Rung {
    /// Rungs for `share` of some bands' resistance. `area` is r².
    fn for_bands(bands: &[Band], share: f64, area: f64) -> impl Iterator<Item = Self> {
        bands.rchunks(ENTRIES_PER_RUNG).map(move |bands| Self {
            resistance: share * bands.iter().map(|band| band.resistance).sum::<f64>(),
            area: area / (bands[0].v * bands[bands.len() - 1].v),
        })
    }
}

impl Connection {
    /// Adds a length of well along `axis` in a medium. The properties become means over the length.
    pub fn extend(&mut self, length: f64, axis: Option<Point>, normal: Point, medium: &Medium) {
        self.length += length;
        let mean = |old: &mut f64, new: f64| *old += length / self.length * (new - *old);
        for (index, mobility) in medium.mobility.into_iter().enumerate() {
            let across =
                axis.map_or(mobility.between(normal, normal), |axis| mobility.mean_across(axis));
            mean(&mut self.mobility[index], across);
            mean(&mut self.storage[index], medium.storage[index]);
        }
        mean(&mut self.exchange, medium.exchange);
    }

    /// Adds the modes that are shorter than the cells, whose steady resistance is `missing` within
    /// `reach` radii. The mesh's own drawdown in the Laplace domain is `response` at u² = `decay`.
    /// `area` is r².
    ///
    /// The mesh is taken to lack all modes above a cut. What that leaves over or short is put where
    /// meshes have it, and the cut is the one that gives the right response.
    pub fn add_short_modes(
        &mut self,
        missing: f64,
        reach: f64,
        [decay, response]: [f64; 2],
        area: f64,
    ) {
        let (bands, last) = (&BANDS[..], band_at(reach).min(TABLE_LEN - 1));
        self.resistance = self.resistance.map(|skin| skin + missing.min(bands[0].shorter));
        if missing <= bands[0].shorter {
            return;
        }
        let felt = |band: &Band| band.v.powi(2) / (band.v.powi(2) + decay);
        // For each cut, the exact response of the modes below it.
        let mut below = vec![0.0; TABLE_LEN + 1];
        for (index, band) in bands.iter().enumerate().rev() {
            below[index] = below[index + 1] + band.resistance * felt(band);
        }
        let modelled = |cut: usize| match bands[cut].shorter - missing {
            ..0.0 if cut >= last => f64::INFINITY,
            short @ ..0.0 => {
                below[cut]
                    + short * (below[cut] - below[last])
                        / (bands[last].shorter - bands[cut].shorter)
            }
            over => below[cut] + over * felt(&bands[cut]),
        };
        let is_cut =
            |&cut: &usize| modelled(cut) <= response || bands[cut].shorter - missing > MOST_BUNCHED;
        let cut = (0..TABLE_LEN).find(is_cut).unwrap_or(TABLE_LEN - 1);
        self.rungs.extend(Rung::for_bands(&bands[..cut], 1.0, area));
        match missing - bands[cut].shorter {
            // Cells are a little too stiff for longer modes as well.
            rest @ 0.0.. => self.spread(rest, &bands[cut..last.max(cut)], area),
            // A mesh bunches its shortest modes together. This rung is slower than all the others,
            // which outweigh it, so the sum never gives energy back.
            resistance => self.rungs.push(Rung { resistance, area: area / bands[cut].v.powi(2) }),
        }
    }

    /// Adds a resistance that is missing evenly between two distances from the axis, in radii.
    pub fn add_spread_modes(&mut self, missing: f64, reach: [f64; 2], area: f64) {
        let [first, last] = reach.map(band_at);
        if missing > 0.0 {
            self.spread(missing, &BANDS[first.min(last)..last], area);
        }
    }

    fn spread(&mut self, resistance: f64, bands: &[Band], area: f64) {
        let whole: f64 = bands.iter().map(|band| band.resistance).sum();
        self.rungs.extend(Rung::for_bands(bands, resistance / whole, area));
    }

    /// What a rung's pressures are for each unit of what drives them, over an implicit step.
    fn response(&self, rung: Rung, step: f64) -> Coupling {
        let own = |index: usize| {
            self.mobility[index].max(LEAST_MOBILITY) + rung.area * self.storage[index] / step
        };
        let (first, second, exchange) = (own(0), own(1), rung.area * self.exchange);
        let scale = (first * second + exchange * (first + second)).recip();
        let diagonal = [scale * (second + exchange), scale * (first + exchange)];
        Coupling { diagonal, mixed: scale * exchange }
    }

    /// The flows into the well are this times the drops of pressure, less their `memory`.
    pub fn conductance(&self, step: f64) -> Coupling {
        let mut diagonal =
            [0, 1].map(|i| self.resistance[i] / self.mobility[i].max(LEAST_MOBILITY));
        let mut mixed = 0.0;
        for &rung in &self.rungs {
            let response = self.response(rung, step);
            (0..2).for_each(|index| diagonal[index] += rung.resistance * response.diagonal[index]);
            mixed += rung.resistance * response.mixed;
        }
        let scale = TAU * self.length / (diagonal[0] * diagonal[1] - mixed * mixed);
        Coupling { diagonal: [scale * diagonal[1], scale * diagonal[0]], mixed: -scale * mixed }
    }

    /// The rungs' pressures after an implicit step from `before`, under these flows.
    pub fn advance(&self, step: f64, before: &[Pair], flows: Pair) -> impl Iterator<Item = Pair> {
        self.rungs.iter().zip(before).map(move |(&rung, before)| {
            let drive = |index: usize| {
                flows[index] / (TAU * self.length)
                    + rung.area * self.storage[index] * before[index] / step
            };
            self.response(rung, step).times([drive(0), drive(1)])
        })
    }

    /// The drops of pressure that would be left after that step with no flow.
    pub fn memory(&self, step: f64, before: &[Pair]) -> Pair {
        let add = |sum: Pair, (left, rung): (Pair, &Rung)| {
            [0, 1].map(|i| sum[i] + rung.resistance * left[i])
        };
        self.advance(step, before, [0.0; 2]).zip(&self.rungs).fold([0.0; 2], add)
    }
}

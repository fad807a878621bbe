//! How a case varies with z, which decides the layers of a graded mesh.

use nearfar::io::{self, ReadOptions};

use super::{Case, Extent, Formula, Quantity, Source};

/// A formula is searched for jumps between so many heights.
const SAMPLES: usize = 2048;
/// As a share of the thickness, a bed that is thinner gets no layer.
const THINNEST: f64 = 1e-4;
/// A field with more beds is taken as smooth.
const MOST_BEDS: usize = 200;

impl Case {
    fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        let continua = self.rocks.iter().flat_map(|rock| &rock.continua);
        let of_continua = continua.flat_map(|spec| {
            spec.permeability.iter().flatten().chain(&spec.porosity).chain(&spec.compressibility)
        });
        let exchanges = self.rocks.iter().flat_map(|rock| &rock.exchange);
        of_continua.chain(exchanges).chain(&self.initial_pressures)
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let fields = self.quantities().filter_map(|quantity| match &quantity.source {
            Source::Formula(formula) => Some(formula),
            Source::File { .. } => None,
        });
        let regions = self.rocks.iter().filter_map(|rock| match &rock.extent {
            Extent::Where(formula) => Some(formula),
            _ => None,
        });
        fields.chain(regions).chain(self.boundaries.iter().map(|spec| &spec.value))
    }

    /// Whether anything but a well can make the pressure vary with z.
    pub(crate) fn may_vary_with_z(&self) -> bool {
        let continua = self.rocks.iter().flat_map(|rock| &rock.continua);
        let mut tilts = continua.flat_map(|spec| spec.permeability.iter().flatten().skip(4));
        tilts.any(|part| part.constant() != Some(0.0))
            || self.formulas().any(|formula| formula.uses("z"))
            || self.quantities().any(|quantity| matches!(quantity.source, Source::File { .. }))
            || self.boundaries.iter().any(|spec| ["top", "bottom"].contains(&&*spec.surface))
    }

    /// The bottom, each height at which a formula or a grid of values jumps, and the top.
    pub(crate) fn beds(&self, [bottom, top]: [f64; 2], options: &ReadOptions) -> Vec<f64> {
        let mut files = Vec::from_iter(self.quantities().filter_map(|each| match &each.source {
            Source::File { path, shape, .. } => Some((path, *shape)),
            Source::Formula(_) => None,
        }));
        files.dedup();
        // Sampling reports a file that cannot be read.
        let grids = files.into_iter().filter_map(|(path, shape)| {
            shape.or_else(|| io::read_array(path, options).ok()?.shape[..].try_into().ok())
        });
        let of_grid = |[count, _, _]: [usize; 3]| {
            Vec::from_iter((1..count).map(|at| bottom + (top - bottom) * at as f64 / count as f64))
        };
        let of_formulas = self.formulas().map(|formula| formula.jumps([bottom, top]));
        let all = grids.map(of_grid).chain(of_formulas).filter(|jumps| jumps.len() < MOST_BEDS);
        let least = THINNEST * (top - bottom);
        let mut heights = Vec::from_iter(all.flatten().filter(|&z| top - z >= least));
        heights.extend([bottom, top]);
        heights.sort_by(f64::total_cmp);
        heights.dedup_by(|upper, lower| *upper - *lower < least);
        heights
    }
}

impl Formula {
    /// The heights at which a part that depends on z alone has a step.
    fn jumps(&self, span @ [bottom, top]: [f64; 2]) -> Vec<f64> {
        if !self.uses("z") {
            return Vec::new();
        } else if ["x", "y", "t"].iter().any(|other| self.uses(other)) {
            return self.operands().iter().flat_map(|part| part.jumps(span)).collect();
        }
        let height = |index: usize| bottom + (top - bottom) * (index as f64 / SAMPLES as f64);
        (0..SAMPLES).filter_map(|index| self.jump(height(index), height(index + 1))).collect()
    }

    /// Follows the steeper half. A smooth rise shrinks on the way, and a step does not.
    fn jump(&self, mut low: f64, mut high: f64) -> Option<f64> {
        let value = |z: f64| self.at([0.0, 0.0, z], 0.0);
        let rise = |low: f64, high: f64| (value(high) - value(low)).abs();
        let least = (0.1 * rise(low, high)).max(1e-9 * value(low).abs());
        for _ in 0..32 {
            let middle = low.midpoint(high);
            let [below, above] = [rise(low, middle), rise(middle, high)];
            *(if below < above { &mut low } else { &mut high }) = middle;
            (below.max(above) > least).then_some(())?;
        }
        Some(high)
    }
}

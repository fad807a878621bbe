//! Given pressures and fluxes on surfaces. Any other boundary is sealed.

use std::collections::BTreeMap;

use super::Layout;
use crate::case::{BoundarySpec, Case};
use crate::error::{Result, invalid};
use crate::geometry::{Point, centroid, norm};
use crate::grid::Grid;
use crate::rock::Rock;

pub struct Boundaries<'a> {
    /// By unknown. Where surfaces meet, the later one holds.
    pressures: BTreeMap<usize, (Point, &'a BoundarySpec)>,
    fluxes: Vec<Patch<'a>>,
}

/// A triangle with a flux.
struct Patch<'a> {
    spec: &'a BoundarySpec,
    corners: [Point; 3],
    /// For each continuum, the unknowns of the corners, and the flow for each unit of flux.
    continua: [([usize; 3], f64); 2],
}

impl BoundarySpec {
    fn at(&self, point: Point, time: f64) -> Result<f64> {
        match self.value.at(point, time) {
            value if value.is_finite() => Ok(value),
            value => {
                Err(invalid!("{} has the value {value} at {point:?} and time {time}", self.key))
            }
        }
    }
}

impl<'a> Boundaries<'a> {
    pub fn new(case: &'a Case, grid: &Grid, rock: &Rock, layout: &Layout) -> Result<Self> {
        let (mut pressures, mut fluxes) = (BTreeMap::new(), Vec::new());
        for spec in &case.boundaries {
            for face in grid.surface(&spec.surface).map_err(|error| error.within(&spec.key))? {
                let corners = grid.positions(face.nodes);
                let unknowns = |continuum| face.nodes.map(|node| layout.unknown(node, continuum));
                if !spec.is_flux {
                    for continuum in (0..2).filter(|&continuum| spec.continua[continuum]) {
                        pressures.extend(
                            unknowns(continuum).into_iter().zip(corners.map(|at| (at, spec))),
                        );
                    }
                    continue;
                }
                // The continua share a flux as they would share the flow under one gradient.
                let mobility = rock.medium(face.cell).mobility;
                let shares =
                    match (spec.continua, mobility.map(|k| k.between(face.normal, face.normal))) {
                        ([false, _], _) => [0.0, 1.0],
                        ([_, false], _) | (_, [0.0, 0.0]) => [1.0, 0.0],
                        (_, both) => both.map(|each| each / (both[0] + both[1])),
                    };
                let flow = norm(face.normal) / case.units.rate_time;
                let continua =
                    [0, 1].map(|continuum| (unknowns(continuum), shares[continuum] * flow));
                fluxes.push(Patch { spec, corners, continua });
            }
        }
        Ok(Self { pressures, fluxes })
    }

    /// The unknowns whose pressures are given.
    pub fn fixed(&self) -> impl Iterator<Item = usize> {
        self.pressures.keys().copied()
    }

    pub fn impose(&self, time: f64, reference: f64, pressures: &mut [f64]) -> Result<()> {
        for (&unknown, &(point, spec)) in &self.pressures {
            pressures[unknown] = spec.at(point, time)? - reference;
        }
        Ok(())
    }

    /// The flows that the fluxes bring to unknowns, by the rule of the edges' midpoints.
    pub fn inflows(&self, time: f64) -> Result<Vec<(usize, f64)>> {
        let mut inflows = Vec::with_capacity(12 * self.fluxes.len());
        for Patch { spec, corners, continua } in &self.fluxes {
            for ends in [[0, 1], [1, 2], [2, 0]] {
                let outward = spec.at(centroid(&ends.map(|end| corners[end])), time)?;
                for (unknowns, flow) in continua {
                    inflows.extend(ends.map(|end| (unknowns[end], -outward * flow / 6.0)));
                }
            }
        }
        Ok(inflows)
    }
}

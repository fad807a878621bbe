//! The properties of each cell.

use std::array::from_fn;
use std::sync::Arc;

use nearfar::Threads;

use crate::case::{CONTINUA, Case, Extent, Quantity};
use crate::error::{Result, invalid};
use crate::geometry::Tensor;
use crate::grid::Grid;
use crate::sampling::{Sites, Values};

/// The coefficients of the equations in one cell, for the fractures and the matrix.
#[derive(Clone, Copy)]
pub struct Medium {
    /// k/μ
    pub mobility: [Tensor; 2],
    /// β
    pub storage: [f64; 2],
    /// α/μ
    pub exchange: f64,
}

pub struct Rock {
    permeability: [[Values; 6]; 2],
    porosity: [Values; 2],
    compressibility: [Values; 2],
    exchange: Values,
    /// 1 where `exchange` is a shape factor.
    is_shape_factor: Values,
    fluid_compressibility: f64,
    permeability_unit: f64,
    fluidity: f64,
}

impl Rock {
    pub fn new(case: &Case, grid: &Grid, threads: Threads) -> Result<Self> {
        let (zero, sites) = (|_| Values::Uniform(0.0), Sites { grid, are_nodes: false, threads });
        let mut rock = Self {
            permeability: from_fn(|_| from_fn(zero)),
            porosity: from_fn(zero),
            compressibility: from_fn(zero),
            exchange: zero(0),
            is_shape_factor: zero(0),
            fluid_compressibility: case.fluid_compressibility,
            permeability_unit: case.units.permeability,
            fluidity: (case.viscosity * case.units.viscosity).recip(),
        };
        for spec in &case.rocks {
            let members = members(&spec.extent, grid).map_err(|error| error.within(&spec.key))?;
            let overlay = |old: &mut Values, new: &Values| match (&members, &*old, new) {
                (_, Values::Uniform(old), Values::Uniform(new)) if old == new => {}
                (None, ..) => *old = new.clone(),
                (Some(members), ..) => {
                    if let Values::Uniform(value) = *old {
                        *old = Values::Each(vec![value; grid.cells.len()].into());
                    }
                    let Values::Each(all) = old else { return };
                    let all = Arc::make_mut(all);
                    members.iter().for_each(|&cell| all[cell as usize] = new.at(cell as usize));
                }
            };
            // The three equal parts of an isotropic tensor are sampled and stored once.
            let mut last: Option<(&Quantity, Values)> = None;
            let mut set = |old: &mut Values, quantity| -> Result<()> {
                let Some::<&Quantity>(quantity) = quantity else { return Ok(()) };
                let is_same = |(known, _): &(&Quantity, _)| {
                    (&known.key, known.bound) == (&quantity.key, quantity.bound)
                };
                let new = match last.take().filter(is_same) {
                    Some((_, values)) => values,
                    None => sites.sample(quantity, members.as_deref())?,
                };
                overlay(old, &new);
                last = Some((quantity, new));
                Ok(())
            };
            for (index, continuum) in spec.continua.iter().enumerate() {
                let parts = continuum.permeability.iter().flatten().map(Some);
                rock.permeability[index]
                    .iter_mut()
                    .zip(parts)
                    .try_for_each(|(old, new)| set(old, new))?;
                set(&mut rock.porosity[index], continuum.porosity.as_ref())?;
                set(&mut rock.compressibility[index], continuum.compressibility.as_ref())?;
            }
            set(&mut rock.exchange, spec.exchange.as_ref())?;
            if spec.exchange.is_some() {
                overlay(&mut rock.is_shape_factor, &Values::Uniform(spec.is_shape_factor.into()));
            }
        }
        rock.check(grid).map(|()| rock)
    }

    fn check(&self, grid: &Grid) -> Result<()> {
        let find = |parts: &[Values], is_wrong: &dyn Fn(usize) -> bool| {
            let varies = parts.iter().any(|part| matches!(part, Values::Each(_)));
            let cell =
                (0..if varies { grid.cells.len() } else { 1 }).find(|&cell| is_wrong(cell))?;
            Some(if varies { format!(" at {:?}", grid.centre(cell)) } else { String::new() })
        };
        for (index, name) in CONTINUA.iter().enumerate() {
            let is_indefinite = |cell| !self.permeability(index, cell).is_semidefinite();
            if let Some(place) = find(&self.permeability[index], &is_indefinite) {
                return Err(invalid!("{name}.permeability has a negative eigenvalue{place}"));
            }
        }
        let is_overfull =
            |cell| self.porosity[0].at(cell) + self.porosity[1].at(cell) > 1.0 + 1e-12;
        match find(&self.porosity, &is_overfull) {
            Some(place) => {
                Err(invalid!("fractures.porosity plus matrix.porosity is over 1{place}"))
            }
            None => Ok(()),
        }
    }

    /// In the case's units.
    #[inline]
    pub fn permeability(&self, continuum: usize, cell: usize) -> Tensor {
        Tensor(from_fn(|part| self.permeability[continuum][part].at(cell)))
    }

    /// Of both continua together.
    pub fn total_mobility(&self, cell: usize) -> Tensor {
        let [fractures, matrix] = self.medium(cell).mobility;
        fractures.plus(1.0, matrix)
    }

    #[inline]
    pub fn medium(&self, cell: usize) -> Medium {
        let factor = self.permeability_unit * self.fluidity;
        let mobility =
            from_fn(|index| Tensor::default().plus(factor, self.permeability(index, cell)));
        let storage = |index: usize| {
            self.compressibility[index].at(cell)
                + self.porosity[index].at(cell) * self.fluid_compressibility
        };
        let is_shape_factor = self.is_shape_factor.at(cell) != 0.0;
        let per_exchange = if is_shape_factor { mobility[1].trace() / 3.0 } else { self.fluidity };
        Medium {
            mobility,
            storage: from_fn(storage),
            exchange: self.exchange.at(cell) * per_exchange,
        }
    }
}

/// The cells of a region, or `None` for all.
fn members(extent: &Extent, grid: &Grid) -> Result<Option<Vec<u32>>> {
    let cells = match extent {
        Extent::Everywhere => return Ok(None),
        Extent::Group(name) => grid.volume(name)?.to_vec(),
        Extent::Where(formula) => {
            let holds = |&cell: &u32| formula.at(grid.centre(cell as usize), 0.0).abs() > 0.0;
            (0..grid.cells.len() as u32).filter(holds).collect()
        }
    };
    match cells.is_empty() {
        true => Err(invalid!("no cell has its centre in this region; {}", grid.extent())),
        false => Ok(Some(cells)),
    }
}

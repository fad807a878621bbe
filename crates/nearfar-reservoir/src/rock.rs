//! The properties of each cell, and any quantity's values on the mesh.

use std::array::from_fn;
use std::sync::Arc;

use nearfar::Threads;
use nearfar::io::{self, ReadOptions};

use crate::case::{CONTINUA, Case, Extent, Quantity, Source};
use crate::error::{Result, invalid};
use crate::geometry::{Point, Tensor, bounds};
use crate::grid::{Grid, TASK};

/// A value for each cell or node.
#[derive(Clone)]
pub enum Values {
    Uniform(f64),
    Each(Arc<Vec<f64>>),
}

impl Values {
    #[inline]
    pub fn at(&self, index: usize) -> f64 {
        match self {
            Self::Uniform(value) => *value,
            Self::Each(values) => values[index],
        }
    }
}

/// Where values are wanted: at the cells' centres or at the nodes.
pub struct Sites<'a> {
    pub grid: &'a Grid,
    pub are_nodes: bool,
    pub threads: Threads,
}

impl Sites<'_> {
    fn count(&self) -> usize {
        if self.are_nodes { self.grid.points.len() } else { self.grid.cells.len() }
    }

    fn position(&self, index: usize) -> Point {
        if self.are_nodes { self.grid.points[index] } else { self.grid.centre(index) }
    }

    fn tabulate(&self, value: &(dyn Fn(usize) -> f64 + Sync)) -> Values {
        let mut values = vec![0.0; self.count()];
        self.threads.for_chunks(&mut values, TASK, |start, chunk| {
            chunk.iter_mut().zip(start..).for_each(|(slot, index)| *slot = value(index));
        });
        Values::Each(values.into())
    }

    /// A quantity's values, checked at the `members` or else everywhere.
    pub fn sample(&self, quantity: &Quantity, members: Option<&[u32]>) -> Result<Values> {
        let values = match (&quantity.source, quantity.constant()) {
            (_, Some(value)) => Values::Uniform(value),
            (Source::Formula(formula), _) => {
                self.tabulate(&|at| formula.at(self.position(at), 0.0))
            }
            (Source::File { path, scale, shape }, _) => {
                let options = ReadOptions { threads: self.threads, progress: None };
                self.spread(&io::read_array(path, &options)?, *scale, *shape).map_err(|error| {
                    error.within(&format!("{}: {}", quantity.key, path.display()))
                })?
            }
        };
        let check = |index: usize| match quantity.bound.complaint(values.at(index)) {
            None => Ok(()),
            Some(wanted) => {
                let (key, value, place) = (&quantity.key, values.at(index), self.position(index));
                Err(invalid!("{key} is {value:?} at {place:?}, but must be {wanted}"))
            }
        };
        match (&values, members) {
            (Values::Uniform(_), _) => check(0)?,
            (_, Some(members)) => members.iter().try_for_each(|&index| check(index as usize))?,
            (_, None) => (0..self.count()).try_for_each(check)?,
        }
        Ok(values)
    }

    /// An array has a value for each site, or is a grid along z, y and x over the mesh's bounds.
    fn spread(
        &self,
        array: &io::RealArray,
        scale: f64,
        shape: Option<[usize; 3]>,
    ) -> Result<Values> {
        let (values, len) = (&array.values, array.values.len());
        let fits = |shape: &[usize; 3]| len > 0 && shape.iter().product::<usize>() == len;
        let own_shape = array.shape[..].try_into().ok();
        let lattice = self.grid.lattice.filter(fits);
        let Some(shape) = shape.or(own_shape).or(lattice.filter(|_| len != self.count())) else {
            let sites = if self.are_nodes { "nodes" } else { "tetrahedra" };
            return match len == self.count() {
                true => Ok(self.tabulate(&|index| scale * values[index])),
                false => Err(invalid!(
                    "it has {len} values for {} {sites}; a grid needs shape = [nz, ny, nx]",
                    self.count()
                )),
            };
        };
        if !fits(&shape) {
            return Err(invalid!("its {len} values do not fill the shape {shape:?}"));
        } else if let Some(cells) = lattice.filter(|&cells| cells != shape) {
            return Err(invalid!(
                "its shape is {shape:?}, but the box's [nz, ny, nx] is {cells:?}"
            ));
        }
        let spans = bounds(&self.grid.points);
        Ok(self.tabulate(&|index| {
            let point = self.position(index);
            let descend = |at: usize, axis: usize| {
                let ([low, high], len) = (spans[axis], shape[2 - axis]);
                at * len + (((point[axis] - low) / (high - low) * len as f64) as usize).min(len - 1)
            };
            scale * values[[2, 1, 0].into_iter().fold(0, descend)]
        }))
    }
}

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
            if let Some(place) = find(&self.permeability[index][3..], &is_indefinite)
                .or_else(|| find(&self.permeability[index][..3], &is_indefinite))
            {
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

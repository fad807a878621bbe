//! A quantity's values on the mesh.

use std::sync::Arc;

use nearfar::Threads;
use nearfar::io::{self, ReadOptions};

use crate::case::{Quantity, Source};
use crate::error::{Result, invalid};
use crate::geometry::{Point, bounds};
use crate::grid::Grid;
use crate::parallel::tabulate;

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
        Values::Each(tabulate(self.count(), self.threads, value).into())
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

//! Model problems: finite differences on a square or cubic grid, with u = 0 on the boundary.

use std::ops::Range;

use nearfar_core::{Error, Result, Scalar, Threads, named_options};

use crate::{Csr, MAX_DIMENSION};

named_options! {
    /// A kind of model problem. Its size is the number of grid points along one side.
    pub enum Model as "model problem" {
        /// −u″ on a line: the tridiagonal matrix (−1, 2, −1).
        Poisson1d = "poisson1d",
        /// −Δu on a square, by 5 points.
        Poisson2d = "poisson2d",
        /// −Δu on a cube, by 7 points.
        Poisson3d = "poisson3d",
        /// A cube with 26 on the diagonal and −1 for each of the 26 neighbours.
        Stencil27 = "stencil27",
        /// −Δu + v·∇u on a cube, upwind, with cell Péclet numbers 1, ½ and ¼. Not symmetric.
        Convection3d = "convection3d",
    }
}

/// A step to a neighbour along z, y and x, and that neighbour's weight.
type Leg = ([isize; 3], f64);

impl Model {
    /// The number of space dimensions: a size of N gives N to this power unknowns.
    pub fn dimensions(self) -> u32 {
        match self {
            Self::Poisson1d => 1,
            Self::Poisson2d => 2,
            Self::Poisson3d | Self::Stencil27 | Self::Convection3d => 3,
        }
    }

    /// The matrix for `size` points along each side.
    pub fn generate<T: Scalar>(self, size: usize, threads: Threads) -> Result<Csr<T>> {
        self.generate_rows(size, 0..self.unknowns(size)?, threads)
    }

    /// The number of rows for `size` points along each side.
    pub fn unknowns(self, size: usize) -> Result<usize> {
        if size == 0 {
            return Err(Error::Invalid(format!("the size of {self} must be at least 1")));
        }
        let rows = size.checked_pow(self.dimensions()).filter(|&rows| rows <= MAX_DIMENSION);
        rows.ok_or_else(|| {
            Error::TooLarge(format!(
                "{self} of size {size} has {size}^{} unknowns, but the limit is {MAX_DIMENSION}",
                self.dimensions()
            ))
        })
    }

    /// Some rows of that matrix, as one rank holds them.
    pub fn generate_rows<T: Scalar>(
        self,
        size: usize,
        rows: Range<usize>,
        threads: Threads,
    ) -> Result<Csr<T>> {
        let (cols, stencil) = (self.unknowns(size)?, self.stencil());
        if rows.end > cols {
            return Err(Error::Invalid(format!(
                "{self} of size {size} has no row {}",
                rows.end - 1
            )));
        }
        let bytes = rows.len() as f64 * (8 + stencil.len() * (4 + size_of::<T>())) as f64;
        nearfar_core::memory::check_available(&format!("{self} of size {size}"), bytes)?;

        let entries = |row: usize| {
            let row = rows.start + row;
            let point = [row / size / size, row / size % size, row % size];
            stencil.iter().filter_map(move |&(step, weight)| {
                let column = (0..3).try_fold(0, |column, axis| {
                    let moved = point[axis].checked_add_signed(step[axis])?;
                    (moved < size).then_some(column * size + moved)
                });
                Some((column? as u32, T::from_real(weight)))
            })
        };
        let fill = |row, columns: &mut [u32], values: &mut [T]| {
            for (index, entry) in entries(row).enumerate() {
                (columns[index], values[index]) = entry;
            }
        };
        Csr::from_rows((rows.len(), cols), threads, |row| entries(row).count(), fill)
    }

    /// The legs in order of column. The weights sum to 0.
    fn stencil(self) -> Vec<Leg> {
        const PECLET: [f64; 3] = [0.25, 0.5, 1.0];
        let unused_axes = 3 - self.dimensions() as usize;
        let weight = |step: [isize; 3]| {
            let mut axes = (0..3).filter(|&axis| step[axis] != 0);
            match (self, axes.next()?, axes.next()) {
                (Self::Stencil27, ..) => Some(-1.0),
                (Self::Convection3d, axis, None) if step[axis] < 0 => Some(-1.0 - PECLET[axis]),
                (_, axis, None) if axis >= unused_axes => Some(-1.0),
                _ => None,
            }
        };
        let steps = (0..27).map(|code| [code / 9 - 1, code / 3 % 3 - 1, code % 3 - 1]);
        let mut legs: Vec<Leg> = steps.filter_map(|step| Some((step, weight(step)?))).collect();
        let centre = -legs.iter().map(|leg| leg.1).sum::<f64>();
        legs.insert(legs.len() / 2, ([0; 3], centre));
        legs
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;
    use crate::Symmetry;

    #[test]
    fn the_lowest_sine_is_an_eigenvector_of_each_laplacian() {
        let size = 6;
        let sine = |index: usize| (PI * (index % size + 1) as f64 / (size + 1) as f64).sin();
        for model in [Model::Poisson1d, Model::Poisson2d, Model::Poisson3d] {
            let a = model.generate::<f64>(size, Threads::default()).unwrap();
            let mode = |row| (0..model.dimensions()).map(move |axis| sine(row / size.pow(axis)));
            let x: Vec<f64> = (0..a.shape().0).map(|row| mode(row).product()).collect();
            let value = f64::from(model.dimensions()) * (2.0 - 2.0 * (PI / 7.0).cos());
            let y = a.view().multiply(&x).unwrap();
            assert!(x.iter().zip(y).all(|(x, y)| (y - value * x).abs() < 1e-13), "{model}");
        }
    }

    #[test]
    fn sizes_and_symmetry_are_as_documented() {
        let threads = Threads::default();
        let full = Model::Stencil27.generate::<f64>(4, threads).unwrap();
        assert_eq!((full.nnz(), full.view().symmetry(threads)), (1000, Symmetry::Symmetric));
        let flow = Model::Convection3d.generate::<f64>(3, threads).unwrap();
        assert_eq!(flow.view().row(13).1, [-1.25, -1.5, -2.0, 7.75, -1.0, -1.0, -1.0]);
        assert!(Model::Poisson3d.generate::<f64>(0, threads).is_err());
        assert!(Model::Poisson3d.generate::<f64>(1 << 30, threads).is_err());
    }
}

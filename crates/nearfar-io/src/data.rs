//! What the readers return, and the writers take.

use std::any::Any;

use nearfar_core::{Complex64, Error, Result, Scalar, named_options};
use nearfar_sparse::{Csr, Layout, Symmetry};

named_options! {
    /// The kinds of file.
    pub enum FileFormat as "file format" {
        /// Matrix Market, in coordinate or array form.
        MatrixMarket = "matrix-market",
        /// Harwell-Boeing.
        HarwellBoeing = "harwell-boeing",
        /// Rutherford-Boeing.
        RutherfordBoeing = "rutherford-boeing",
        /// A sparse matrix saved by SciPy.
        Npz = "npz",
        /// A dense array saved by NumPy.
        Npy = "npy",
        /// PETSc's binary format.
        Petsc = "petsc",
        /// Columns of numbers.
        Text = "text",
    }
}

named_options! {
    /// The kind of values that a file declares.
    pub enum Field as "field" {
        /// Real numbers.
        Real = "real",
        /// Complex numbers.
        Complex = "complex",
        /// Integers, which are read as real numbers.
        Integer = "integer",
        /// Positions only; each entry is read as 1.
        Pattern = "pattern",
    }
}

impl Field {
    /// How many real numbers make one value in memory.
    pub(crate) fn parts(self) -> usize {
        if self == Self::Complex { 2 } else { 1 }
    }

    pub(crate) fn of<T: Scalar>() -> Self {
        if T::IS_COMPLEX { Self::Complex } else { Self::Real }
    }
}

/// Everything that a matrix file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct SystemFile {
    /// The kind of file.
    pub format: FileFormat,
    /// The kind of values that the file declares.
    pub field: Field,
    /// The symmetry that the file declares.
    pub symmetry: Symmetry,
    /// The whole matrix: a stored triangle has been mirrored.
    pub matrix: AnyCsr,
    /// The right-hand sides, which Harwell-Boeing and PETSc files can carry.
    pub rhs: Option<AnyDense>,
}

/// `cols` vectors of `rows` values each.
#[derive(Clone, Debug, PartialEq)]
pub struct Dense<T> {
    /// The length of each vector.
    pub rows: usize,
    /// The number of vectors.
    pub cols: usize,
    /// The vectors, one after another.
    pub values: Vec<T>,
}

impl<T> Dense<T> {
    /// One of the vectors.
    pub fn column(&self, column: usize) -> &[T] {
        &self.values[column * self.rows..][..self.rows]
    }
}

/// A single vector.
impl<T> From<Vec<T>> for Dense<T> {
    fn from(values: Vec<T>) -> Self {
        Self { rows: values.len(), cols: 1, values }
    }
}

/// Borrowed vectors, which may lie in memory row after row.
#[derive(Clone, Copy, Debug)]
pub struct DenseRef<'a, T> {
    /// The length of each vector.
    pub rows: usize,
    /// The number of vectors.
    pub cols: usize,
    /// The order of the values.
    pub layout: Layout,
    /// The values of all the vectors.
    pub values: &'a [T],
}

impl<T: Copy> DenseRef<'_, T> {
    pub(crate) fn get(&self, row: usize, column: usize) -> T {
        match self.layout {
            Layout::ColumnMajor => self.values[column * self.rows + row],
            Layout::RowMajor => self.values[row * self.cols + column],
        }
    }
}

impl<'a, T> From<&'a Dense<T>> for DenseRef<'a, T> {
    fn from(&Dense { rows, cols, ref values }: &'a Dense<T>) -> Self {
        Self { rows, cols, layout: Layout::ColumnMajor, values }
    }
}

/// A sparse matrix that is real or complex, as its file was.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyCsr {
    /// From a real, integer or pattern file.
    Real(Csr<f64>),
    /// From a complex file.
    Complex(Csr<Complex64>),
}

/// Vectors that are real or complex, as their file was.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyDense {
    /// From a real, integer or pattern file.
    Real(Dense<f64>),
    /// From a complex file.
    Complex(Dense<Complex64>),
}

/// Vectors in the order that their file had, which may be row after row.
#[derive(Clone, Debug)]
pub struct StoredVectors {
    /// Its values are in the order of `layout`.
    pub(crate) vectors: AnyDense,
    pub(crate) layout: Layout,
}

impl AnyCsr {
    /// Whether the values are complex.
    pub fn is_complex(&self) -> bool {
        matches!(self, Self::Complex(_))
    }

    /// The numbers of rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        match self {
            Self::Real(matrix) => matrix.shape(),
            Self::Complex(matrix) => matrix.shape(),
        }
    }

    /// The matrix with values of type `T`, not copied if it has them already.
    ///
    /// It is an error if `T` is real and the matrix complex, or if a finite value overflows `T`.
    pub fn into_scalar<T: Scalar>(self) -> Result<Csr<T>> {
        fn convert<S: Scalar, T: Scalar>(matrix: Csr<S>) -> Result<Csr<T>> {
            same_type(matrix).or_else(|matrix: Csr<S>| {
                let matrix = matrix.view();
                check_conversion::<S, T>(matrix.values(), |entry| {
                    let row = matrix.offsets().partition_point(|&start| start <= entry) - 1;
                    (row, matrix.columns()[entry] as usize)
                })?;
                Ok(matrix.map(cast))
            })
        }
        match self {
            Self::Real(matrix) => convert(matrix),
            Self::Complex(matrix) => convert(matrix),
        }
    }
}

impl AnyDense {
    /// Whether the values are complex.
    pub fn is_complex(&self) -> bool {
        matches!(self, Self::Complex(_))
    }

    /// The length and the number of the vectors.
    pub fn shape(&self) -> (usize, usize) {
        match self {
            Self::Real(Dense { rows, cols, .. }) | Self::Complex(Dense { rows, cols, .. }) => {
                (*rows, *cols)
            }
        }
    }

    /// The vectors with values of type `T`, by the rules of [`AnyCsr::into_scalar`].
    pub fn into_scalar<T: Scalar>(self) -> Result<Dense<T>> {
        let (rows, cols) = self.shape();
        Ok(Dense { rows, cols, values: StoredVectors::from(self).into_values()? })
    }
}

impl From<AnyDense> for StoredVectors {
    fn from(vectors: AnyDense) -> Self {
        Self { vectors, layout: Layout::ColumnMajor }
    }
}

impl StoredVectors {
    /// Whether the values are complex.
    pub fn is_complex(&self) -> bool {
        self.vectors.is_complex()
    }

    /// The length and the number of the vectors.
    pub fn shape(&self) -> (usize, usize) {
        self.vectors.shape()
    }

    /// The order of the values.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The values with the type `T`, by the rules of [`AnyCsr::into_scalar`].
    pub fn into_values<T: Scalar>(self) -> Result<Vec<T>> {
        fn convert<S: Scalar, T: Scalar>(vectors: Dense<S>, layout: Layout) -> Result<Vec<T>> {
            let Dense { rows, cols, values } = vectors;
            same_type(values).or_else(|values: Vec<S>| {
                check_conversion::<S, T>(&values, |entry| match layout {
                    Layout::ColumnMajor => (entry % rows, entry / rows),
                    Layout::RowMajor => (entry / cols, entry % cols),
                })?;
                Ok(values.into_iter().map(cast).collect())
            })
        }
        match self.vectors {
            AnyDense::Real(vectors) => convert(vectors, self.layout),
            AnyDense::Complex(vectors) => convert(vectors, self.layout),
        }
    }
}

/// Gives `value` as a `B` if the two types are one, and otherwise gives it back.
fn same_type<A: Any, B: Any>(value: A) -> Result<B, A> {
    let mut slot = Some(value);
    let taken = (&mut slot as &mut dyn Any).downcast_mut().and_then(Option::take);
    taken.ok_or_else(|| slot.expect("it was not taken"))
}

fn cast<S: Scalar, T: Scalar>(value: S) -> T {
    T::from_complex(value.to_complex())
}

fn check_conversion<S: Scalar, T: Scalar>(
    values: &[S],
    position: impl Fn(usize) -> (usize, usize),
) -> Result<()> {
    if S::IS_COMPLEX && !T::IS_COMPLEX {
        return Err(Error::Invalid(format!(
            "the values are complex, and {} would lose their imaginary parts; use a complex type",
            T::NAME
        )));
    }
    let overflows = |&value: &S| value.is_finite() && !cast::<S, T>(value).is_finite();
    let Some(entry) = values.iter().position(overflows) else { return Ok(()) };
    let (row, column) = position(entry);
    Err(Error::Invalid(format!(
        "the value {:e} in row {row}, column {column} (counting from 0) is too large for {}; use \
         double precision",
        values[entry],
        T::NAME
    )))
}

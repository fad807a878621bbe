//! The symbolic half of a factorisation: its ordering, and what it will cost.

use std::sync::Arc;

use faer::Side;
use faer::dyn_stack::{MemBuffer, MemStack, StackReq};
use faer::sparse::linalg::cholesky::{self, SymbolicCholesky, SymbolicCholeskyRaw};
use faer::sparse::linalg::lu::{self, SymbolicLu};
use faer::sparse::linalg::qr;
use faer::sparse::{FaerError, SymbolicSparseColMat, SymbolicSparseColMatRef};
use nearfar_core::{Error, Result, Scalar, memory};
use nearfar_sparse::CsrRef;

use crate::band::Band;

/// A kind of factorisation. A small or narrow matrix keeps its own order in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factorisation {
    /// L D Lᴴ of a Hermitian matrix, ordered by minimum degree. It does not pivot, but replaces a
    /// tiny pivot, so for an indefinite matrix it is only close to exact.
    Cholesky,
    /// L U with partial pivoting, ordered by column minimum degree.
    Lu,
}

/// The ordering and structure of a factorisation, which hold for any values on one pattern.
#[derive(Clone)]
pub struct Analysis {
    pub(crate) structure: Arc<Structure>,
    /// The entries of the factors; for LU, an upper bound.
    pub entries: f64,
    /// The multiplications and additions; for a sparse LU, an upper bound.
    pub operations: f64,
}

pub(crate) struct Structure {
    /// The rows of A, which faer reads as the columns of Aᵀ.
    pub pattern: SymbolicSparseColMat<u32>,
    pub symbolic: Symbolic,
}

pub(crate) enum Symbolic {
    Cholesky(SymbolicCholesky<u32>),
    Lu(SymbolicLu<u32>),
    Band(Band),
}

impl Analysis {
    /// Orders a square matrix.
    pub fn new<T: Scalar>(a: CsrRef<'_, T>, kind: Factorisation) -> Result<Self> {
        Error::check_length("a row of the matrix", a.rows(), a.cols())?;
        // The pattern is copied, and the ordering works on two more copies.
        let bytes = 12.0 * a.nnz() as f64 + 64.0 * a.rows() as f64;
        memory::check_available("ordering a direct factorisation", bytes)?;
        Self::of_pattern(a.offsets(), a.columns(), kind).map_err(too_large)
    }

    fn of_pattern(
        offsets: &[usize],
        columns: &[u32],
        kind: Factorisation,
    ) -> Result<Self, FaerError> {
        i32::try_from(columns.len()).map_err(|_| FaerError::IndexOverflow)?;
        let band = Band::if_quicker(offsets, columns, kind);
        let (n, offsets) = (offsets.len() - 1, offsets.iter().map(|&at| at as u32).collect());
        let pattern = SymbolicSparseColMat::new_checked(n, n, offsets, None, columns.to_vec());
        if let Some(band) = band {
            let structure = Arc::new(Structure { pattern, symbolic: Symbolic::Band(band) });
            return Ok(Self { structure, entries: band.places(), operations: band.operations() });
        }
        let (symbolic, counts, triangles) = match kind {
            Factorisation::Cholesky => {
                let (ordering, parameters) = Default::default();
                let symbolic = cholesky::factorize_symbolic_cholesky(
                    pattern.as_ref(),
                    Side::Lower,
                    ordering,
                    parameters,
                )?;
                let counts = cholesky_counts(&symbolic);
                (Symbolic::Cholesky(symbolic), counts, 1.0)
            }
            Factorisation::Lu => {
                let symbolic = lu::factorize_symbolic_lu(pattern.as_ref(), Default::default())?;
                let counts = lu_counts(pattern.as_ref(), &symbolic)?;
                (Symbolic::Lu(symbolic), counts, 2.0)
            }
        };
        let total =
            |power| triangles * counts.iter().map(|&len| f64::from(len).powi(power)).sum::<f64>();
        let structure = Arc::new(Structure { pattern, symbolic });
        Ok(Self { structure, entries: total(1), operations: total(2) })
    }

    /// The kind that it is for.
    pub fn kind(&self) -> Factorisation {
        match self.structure.symbolic {
            Symbolic::Cholesky(_) => Factorisation::Cholesky,
            Symbolic::Lu(_) => Factorisation::Lu,
            Symbolic::Band(band) => band.kind,
        }
    }

    /// About how much memory the factorisation of a matrix of `T` takes at its peak.
    pub fn bytes<T: Scalar>(&self) -> f64 {
        let value = if T::IS_COMPLEX { 16.0 } else { 8.0 };
        1.25 * value * (self.entries + 3.0 * self.structure.pattern.row_idx().len() as f64)
    }
}

/// The length of each column of L.
fn cholesky_counts(symbolic: &SymbolicCholesky<u32>) -> Vec<u32> {
    let lengths =
        |offsets: &[u32]| offsets.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>();
    match symbolic.raw() {
        SymbolicCholeskyRaw::Simplicial(factor) => lengths(factor.col_ptr()),
        SymbolicCholeskyRaw::Supernodal(factor) => {
            let widths = factor.supernode_begin().iter().zip(factor.supernode_end());
            let supernodes = widths.zip(lengths(factor.col_ptr_for_row_idx()));
            supernodes.flat_map(|((begin, end), below)| below + 1..=below + end - begin).collect()
        }
    }
}

/// The column counts of the Cholesky factor of BᵀB, which bound those of the L and U of B whatever
/// the pivots are (George and Ng).
fn lu_counts(
    b: SymbolicSparseColMatRef<'_, u32>,
    symbolic: &SymbolicLu<u32>,
) -> Result<Vec<u32>, FaerError> {
    let (n, order) = (b.ncols(), Some(symbolic.col_perm()));
    let needs = [
        qr::col_etree_scratch::<u32>(n, n),
        qr::postorder_scratch::<u32>(n),
        qr::column_counts_aat_scratch::<u32>(n, n),
    ];
    let mut buffer = scratch(StackReq::any_of(&needs))?;
    let stack = MemStack::new(&mut buffer);
    let [mut parents, mut postorder, mut counts, mut first_columns] = [(); 4].map(|()| vec![0; n]);
    let tree = qr::col_etree(b, order, &mut parents, stack);
    qr::postorder(&mut postorder, tree, stack);
    let transposed = b.transpose().to_col_major()?;
    qr::column_counts_ata(
        &mut counts,
        &mut first_columns,
        transposed.as_ref(),
        order,
        tree,
        &postorder,
        stack,
    );
    Ok(counts)
}

pub(crate) fn scratch(need: StackReq) -> Result<MemBuffer, FaerError> {
    MemBuffer::try_new(need).map_err(|_| FaerError::OutOfMemory)
}

pub(crate) fn too_large(error: FaerError) -> Error {
    Error::TooLarge(match error {
        FaerError::IndexOverflow => "a direct factorisation would have over 2³¹ entries".into(),
        _ => "out of memory in a direct factorisation".into(),
    })
}

//! The numeric half of a factorisation. Nothing public here is generic, so faer's kernels are
//! compiled once, in this crate.

use std::sync::Arc;

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::cholesky::ldlt::factor::LdltRegularization;
use faer::sparse::SparseColMatRef;
use faer::sparse::linalg::LuError;
use faer::sparse::linalg::cholesky::LdltRef;
use faer::sparse::linalg::lu::{LuRef, NumericLu};
use faer::traits::ComplexField;
use faer::{Conj, MatMut, Par, Side};
use nearfar_core::{Complex64, Error, Result, Scalar, memory};

use crate::analysis::{Structure, Symbolic, scratch, too_large};

/// In the equilibrated matrix, Cholesky replaces a pivot below the first of these by the second.
/// That one balances the error that it makes against the growth that it causes.
pub(crate) const TINY_PIVOT: f64 = 1e-14;
pub(crate) const REPLACEMENT_PIVOT: f64 = 1e-8;

pub(crate) fn singular() -> Error {
    Error::Singular("the matrix is singular to working precision".into())
}

/// Overwrites a right-hand side with its solution. A complex number is two entries.
pub(crate) type Solve = Box<dyn FnMut(&mut [f64]) + Send>;

/// Factorises the matrix with these values on the structure's pattern.
pub(crate) fn factorise(
    structure: Arc<Structure>,
    values: &[f64],
    is_complex: bool,
) -> Result<Solve> {
    match is_complex {
        true => factorise_as::<Complex64>(structure, bytemuck::cast_slice(values)),
        false => factorise_as::<f64>(structure, values),
    }
}

fn factorise_as<T: ComplexField<Real = f64> + Scalar>(
    structure: Arc<Structure>,
    values: &[T],
) -> Result<Solve> {
    let transposed = SparseColMatRef::new(structure.pattern.as_ref(), values);
    let (mut cholesky, mut lu) = (Vec::new(), NumericLu::new());
    let need_to_solve = match &structure.symbolic {
        Symbolic::Band(band) => return band.factorise(structure.pattern.as_ref(), values),
        Symbolic::Cholesky(symbolic) => {
            cholesky = memory::zeroed(symbolic.len_val())?;
            let need = symbolic.factorize_numeric_ldlt_scratch::<T>(Par::Seq, Default::default());
            let regularisation = LdltRegularization {
                dynamic_regularization_signs: None,
                dynamic_regularization_epsilon: TINY_PIVOT,
                dynamic_regularization_delta: REPLACEMENT_PIVOT,
            };
            let mut buffer = scratch(need).map_err(too_large)?;
            let stack = MemStack::new(&mut buffer);
            symbolic
                .factorize_numeric_ldlt(
                    &mut cholesky,
                    transposed,
                    Side::Lower,
                    regularisation,
                    Par::Seq,
                    stack,
                    Default::default(),
                )
                .map_err(|_| Error::Singular("the Cholesky factorisation overflowed".into()))?;
            symbolic.solve_in_place_scratch::<T>(1, Par::Seq)
        }
        Symbolic::Lu(symbolic) => {
            let need = symbolic.factorize_numeric_lu_scratch::<T>(Par::Seq, Default::default());
            let mut buffer = scratch(need).map_err(too_large)?;
            let stack = MemStack::new(&mut buffer);
            symbolic
                .factorize_numeric_lu(&mut lu, transposed, Par::Seq, stack, Default::default())
                .map_err(|error| match error {
                    LuError::Generic(error) => too_large(error),
                    LuError::SymbolicSingular { .. } => Error::Singular(
                        "the matrix is singular for any values on its pattern".into(),
                    ),
                })?;
            symbolic.solve_transpose_in_place_scratch::<T>(1, Par::Seq)
        }
    };
    let mut buffer: MemBuffer = scratch(need_to_solve).map_err(too_large)?;
    Ok(Box::new(move |x| {
        let x: &mut [T] = bytemuck::cast_slice_mut(x);
        let (len, stack) = (x.len(), MemStack::new(&mut buffer));
        let x = MatMut::from_column_major_slice_mut(x, len, 1);
        // The factors are those of Aᵀ, which for a Hermitian A is its conjugate.
        match &structure.symbolic {
            Symbolic::Cholesky(symbolic) => LdltRef::new(symbolic, &cholesky)
                .solve_in_place_with_conj(Conj::Yes, x, Par::Seq, stack),
            Symbolic::Lu(symbolic) => LuRef::new_unchecked(symbolic, &lu)
                .solve_transpose_in_place_with_conj(Conj::No, x, Par::Seq, stack),
            Symbolic::Band(_) => unreachable!("a band has its own solve"),
        }
    }))
}

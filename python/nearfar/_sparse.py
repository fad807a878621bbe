"""Matrices on their way to and from the native module.

SciPy takes long to import, so it is imported only to make a result.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Array, Dtype, as_numbers, contiguous

if TYPE_CHECKING:
    from scipy.sparse import csr_array, sparray, spmatrix

    from ._matrix import Matrix

MatrixLike: TypeAlias = "sparray[Any, Any] | spmatrix[Any] | Matrix | ArrayLike"
NativeCsr: TypeAlias = tuple[tuple[int, int], Array, Array, Array]


@dataclass(slots=True)
class Entries:
    """The contiguous arrays of a matrix in CSR, CSC or COO. The native module checks them."""

    format: str
    shape: tuple[int, int]
    major: Array
    """The offsets, or the rows of COO, as intp."""
    minor: Array
    """The other indices, as int32 or int64."""
    values: Array

    @property
    def dtype(self) -> Dtype:
        return self.values.dtype

    def astype(self, dtype: Dtype) -> Entries:
        return self if dtype == self.dtype else replace(self, values=contiguous(self.values, dtype))

    def transpose(self) -> Entries:
        shape = self.shape[1], self.shape[0]
        if self.format == "coo":
            return _entries("coo", shape, self.minor, self.major, self.values)
        return replace(self, format="csc" if self.format == "csr" else "csr", shape=shape)


def is_sparse(value: object) -> bool:
    """Whether it is a SciPy sparse array or matrix. Nothing is, until SciPy has been imported."""
    module = sys.modules.get("scipy.sparse")
    return module is not None and bool(module.issparse(value))


def as_entries(a: Any) -> Entries:
    """Borrows a matrix's arrays where it can, and never changes them."""
    if isinstance(a, _native.Product):
        return cast("Matrix", a)._entries()
    if not is_sparse(a):
        a = as_numbers("a", a)
    if a.ndim != 2:
        raise ValueError(f"a must have two dimensions, not shape {a.shape}")
    if isinstance(a, np.ndarray):
        rows, columns = a.nonzero()
        return _entries("coo", a.shape, rows, columns, a[rows, columns])
    if a.format == "coo":
        return _entries("coo", a.shape, a.row, a.col, as_numbers("a", a.data))
    if a.format not in ("csr", "csc"):
        a = a.tocsr()
    # SciPy allows spare room after the last entry.
    used = slice(a.nnz)
    return _entries(a.format, a.shape, a.indptr, a.indices[used], as_numbers("a", a.data[used]))


def _entries(format: str, shape: Any, major: Array, minor: Array, values: Array) -> Entries:
    if not {major.dtype.kind, minor.dtype.kind} <= {"i", "u"}:
        raise TypeError(f"indices must be integers, not {major.dtype} and {minor.dtype}")
    minor = contiguous(minor, np.int32 if minor.dtype == np.int32 else np.int64)
    major, values = contiguous(major, np.intp), contiguous(values, values.dtype)
    return Entries(format, (shape[0], shape[1]), major, minor, values)


def to_csr_array(csr: NativeCsr) -> csr_array[Any, tuple[int, int]]:
    """Wraps the native module's arrays. Only the offsets are copied, to narrow them."""
    from scipy.sparse import csr_array

    shape, offsets, columns, values = csr
    if values.size <= np.iinfo(np.int32).max:
        offsets = offsets.astype(np.int32)
    matrix = csr_array((values, columns, offsets), shape=shape)
    matrix.has_canonical_format = True
    return matrix

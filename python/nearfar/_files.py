"""Matrix and vector files. Readers tell the format from the content, and writers from the name."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from numpy.typing import ArrayLike, DTypeLike

from . import _native
from ._arrays import Array, as_vectors, contiguous
from ._sparse import MatrixLike, as_entries, to_csr_array

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Path: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]


def read_matrix(
    path: Path, *, dtype: DTypeLike | None = None, threads: int | None = None
) -> csr_array[Any, tuple[int, int]]:
    """Reads Matrix Market, Harwell-Boeing, Rutherford-Boeing, .npz, .npy or PETSc binary.

    The file may be gzipped. A stored triangle is mirrored, and repeated entries are summed. The
    values are float64 or complex128, unless ``dtype`` says otherwise.
    """
    matrix, _ = _native.read_system(_name(path), False, {"dtype": dtype, "threads": threads})
    return to_csr_array(matrix)


def read_system(
    path: Path, *, dtype: DTypeLike | None = None, threads: int | None = None
) -> tuple[csr_array[Any, tuple[int, int]], Array | None]:
    """Reads a matrix as ``read_matrix`` does, with the file's right-hand sides or ``None``."""
    matrix, rhs = _native.read_system(_name(path), True, {"dtype": dtype, "threads": threads})
    return to_csr_array(matrix), None if rhs is None else _shaped(*rhs)


def read_vectors(
    path: Path, *, dtype: DTypeLike | None = None, threads: int | None = None
) -> Array:
    """Reads the columns of a table of text, or of any matrix file. One column has shape (n,).

    Several lie in memory as they did in the file: in C order from a table of text, for example.
    """
    return _shaped(*_native.read_vectors(_name(path), {"dtype": dtype, "threads": threads}))


def write_matrix(path: Path, a: MatrixLike) -> None:
    """Writes .mtx, .mtx.gz, .npz or .petsc. The file appears whole or not at all."""
    _native.write_matrix(_name(path), as_entries(a))


def write_vectors(path: Path, x: ArrayLike) -> None:
    """Writes an (n,) or (n, k) array as .mtx, .npy, .txt, .csv, .tsv or .petsc, gzipped or not."""
    x = as_vectors("x", x)
    _native.write_vectors(_name(path), contiguous(x, x.dtype, "F" if x.flags.f_contiguous else "C"))


def _name(path: Path) -> str:
    name = os.fsdecode(path)
    if "\0" in name:
        raise ValueError(f"the path {name!r} holds a null byte")
    return name


def _shaped(shape: tuple[int, int], order: Literal["C", "F"], values: Array) -> Array:
    return values if shape[1] == 1 else values.reshape(shape, order=order)

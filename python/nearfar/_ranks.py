"""Work that MPI ranks share, through an mpi4py communicator."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Array, Dtype, as_vectors, check_fits, contiguous
from ._sparse import MatrixLike, as_entries

Communicator: TypeAlias = Any
"""An ``mpi4py.MPI.Intracomm``."""

_Result = TypeVar("_Result")


@functools.cache
def _key() -> Any:
    return importlib.import_module("mpi4py.MPI").Comm.Create_keyval()


class Ranks:
    """The ranks of a communicator, or this process alone."""

    def __init__(self, comm: Communicator | None) -> None:
        self.native: _native.Comm | None = None
        if comm is None:
            return
        if not hasattr(comm, "py2f"):
            raise TypeError(f"comm must be an mpi4py communicator, not {type(comm).__name__}")
        # The duplicate lives as long as the communicator, and so is made only once.
        self.native = comm.Get_attr(_key())
        if self.native is None:
            self.native = _native.Comm(comm.py2f())
            comm.Set_attr(_key(), self.native)

    def together(self, work: Callable[[], _Result]) -> _Result:
        """If `work` raises on one rank, it raises on all, so that none is left waiting."""
        return work() if self.native is None else self.native.together(work)


class DistributedMatrix:
    """A sparse matrix of which each MPI rank supplies a block of consecutive rows.

    ``rows`` has the whole matrix's columns. ``format``, ``device`` and ``threads`` are as for
    ``Matrix``, and ``partition`` as for ``Solver``. Every rank must make each call.
    """

    def __init__(
        self,
        rows: MatrixLike,
        comm: Communicator,
        *,
        partition: str = "given",
        format: str = "auto",
        device: str = "cpu",
        threads: int | None = None,
    ) -> None:
        self._ranks = Ranks(comm)
        options = {
            "comm": self._ranks.native, "partition": partition,
            "format": format, "device": device, "threads": threads,
        }  # fmt: skip

        def plan() -> tuple[_native.SharedRows, Dtype]:
            entries = as_entries(rows)
            return _native.SharedRows(entries, options), entries.dtype

        self._planned, self.dtype = self._ranks.together(plan)
        self.shape, own_rows, own_columns = self._planned.extent
        self.rows = range(*own_rows)
        """The entries of y that this rank gets."""
        self.columns = range(*own_columns)
        """The entries of x that it supplies. In a square matrix they are those of its rows."""

    def __matmul__(self, x: ArrayLike) -> Array:
        """This rank's entries of A x, from its entries of x, of shape (n,) or (n, k)."""

        def multiply() -> Array:
            vectors = as_vectors("x", x, len(self.columns))
            check_fits("x", vectors.dtype, self.dtype)
            if vectors.ndim == 1:
                return self._planned.multiply(contiguous(vectors, self.dtype))
            y = np.empty((len(self.rows), vectors.shape[1]), self.dtype, "F")
            for into, vector in zip(y.T, vectors.T, strict=True):
                into[:] = self._planned.multiply(contiguous(vector, self.dtype))
            return y

        return self._ranks.together(multiply)

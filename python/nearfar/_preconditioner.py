"""A built-in preconditioner as an operator of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Array, Dtype, as_vectors, contiguous
from ._solver import Solver

if TYPE_CHECKING:
    from ._sparse import MatrixLike


class Preconditioner:
    """An approximation of the inverse of ``a``, set up once: ``M`` for SciPy's solvers or ours.

    ``kind`` is a name such as ``"amg"``, ``"ilu"`` or ``"jacobi"``, and the options are those of
    ``Solver``. Our solvers apply it without going through Python.
    """

    def __init__(
        self,
        a: MatrixLike,
        kind: str = "amg",
        *,
        degree: int | None = None,
        near_nullspace: ArrayLike | None = None,
        block_size: int | None = None,
        drop_tolerance: float | None = None,
        threads: int | None = None,
    ) -> None:
        if not isinstance(kind, str):
            raise TypeError(f"kind must be a name, not {type(kind).__name__}")
        # The method never runs. This one suits any matrix, and takes the least memory.
        solver = Solver(
            a, method="gmres", restart=1, preconditioner=kind, degree=degree, device="cpu",
            near_nullspace=near_nullspace, block_size=block_size, drop_tolerance=drop_tolerance,
            threads=threads,
        )  # fmt: skip
        self._kind, self._solver = kind, solver
        self._native = solver._solvers[solver.dtype].preconditioner()

    @property
    def shape(self) -> tuple[int, int]:
        return self._solver.shape

    @property
    def dtype(self) -> Dtype:
        return self._solver.dtype

    def matvec(self, x: ArrayLike) -> Array:
        """M x, for ``x`` of shape (n,) or (n, k). It works in the precision of the matrix."""
        x = as_vectors("x", x, self.shape[1])
        if x.dtype.kind == "c" and self.dtype.kind != "c":
            y = np.empty(x.shape, np.promote_types(self.dtype, x.dtype))
            y.real, y.imag = self.matvec(x.real), self.matvec(x.imag)
            return y
        y = self._native.apply(contiguous(x, self.dtype)).reshape(x.shape, order="F")
        return y.astype(np.promote_types(self.dtype, x.dtype), copy=False)

    __matmul__ = matmat = matvec

    def __repr__(self) -> str:
        return f"<nearfar.Preconditioner {self._kind} for {self.shape[0]} unknowns of {self.dtype}>"

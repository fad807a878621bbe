"""N-body sums by the fast multipole method."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Array, Dtype, as_numbers, as_vectors, contiguous, made_complex
from ._ranks import Communicator, Ranks


def _as_points(name: str, values: ArrayLike) -> Array:
    points = as_numbers(name, values)
    if points.dtype.kind == "c":
        raise TypeError(f"{name} must be real, not {points.dtype}")
    if points.shape != (0,) and (points.ndim != 2 or points.shape[1] != 3):
        raise ValueError(f"{name} must have shape (n, 3), not {points.shape}")
    return contiguous(points, np.float64, "C")


def _with_shape(name: str, values: ArrayLike, shape: tuple[int, ...]) -> Array:
    array = as_numbers(name, values)
    if array.shape != shape:
        raise ValueError(f"{name} must have shape {shape}, not {array.shape}")
    return array


class Fmm:
    """The sums u[i] = Σ G(targets[i] − sources[j]) q[j], for any number of charge vectors.

    Points have shape (n, 3), and without `targets` the sources serve. Pairs at distance zero are
    left out. `kernel` is "laplace", "stokes", or with `k` "yukawa" or "helmholtz". `tol` is the
    potential's relative 2-norm error. Results have the precision of the charges.

    Where the far field is dear to set up, pairs are summed directly unless `expected_evaluations`
    calls, by default 10, repay it.

    `device` may also be "cuda", several GPUs as in "cuda:0,1", or "cpu+cuda". `policy` says how
    their workers share the tasks: "eager", "work-stealing" or "earliest-finish".

    With an mpi4py `comm`, each rank gives any of the points and then their charges, and gets the
    results at the targets that it gave.
    """

    def __init__(
        self,
        sources: ArrayLike,
        targets: ArrayLike | None = None,
        kernel: str = "laplace",
        tol: float = 1e-6,
        *,
        k: float | None = None,
        expected_evaluations: int | None = None,
        device: str = "cpu",
        policy: str | None = None,
        threads: int | None = None,
        comm: Communicator | None = None,
    ) -> None:
        self._ranks = Ranks(comm)
        self._options: dict[str, Any] = {"kernel": kernel, "tol": tol, "k": k, "comm": comm}
        self._options |= {"device": device, "policy": policy, "threads": threads}
        self._options["expected_evaluations"] = expected_evaluations
        options = self._options | {"comm": self._ranks.native}

        def build() -> tuple[_native.Fmm, Array | None]:
            others = None if targets is None else _as_points("targets", targets).copy()
            return _native.Fmm(_as_points("sources", sources), others, options), others

        self._native, self._targets = self._ranks.together(build)
        self._prepare_swapped(sources)
        facts = self._native.describe()
        self._points: tuple[int, int] = facts["points"]
        self._is_complex: bool = facts["is_complex"]
        self._value_shape: tuple[int, ...] = (3,) if facts["is_tensor"] else ()
        self.sampled_error = 0.0
        """The last potential's relative error at a sample of the targets; 0 for a direct sum."""

    def update(self, sources: ArrayLike, targets: ArrayLike | None = None) -> None:
        """Moves the points, keeping the operators and buffers. Targets stay if not given."""

        def move() -> Array | None:
            others = self._targets if targets is None else _as_points("targets", targets).copy()
            self._native.update(_as_points("sources", sources), others)
            return others

        self._targets = self._ranks.together(move)
        self._points = self._native.describe()["points"]
        self._prepare_swapped(sources)

    def potential(self, charges: ArrayLike, dipoles: ArrayLike | None = None) -> Array:
        """The potential at the targets, of shape (m,), or (m, 3) for Stokes' (n, 3) forces.

        `dipoles` of shape (n, 3) add d·∇G, with the gradient taken at the source.
        """
        return self._ranks.together(lambda: self._evaluate(charges, dipoles, False))[0]

    def potential_and_gradient(
        self, charges: ArrayLike, dipoles: ArrayLike | None = None
    ) -> tuple[Array, Array]:
        """The potential, and its derivatives by x, y and z along a last axis."""
        potential, gradient = self._ranks.together(lambda: self._evaluate(charges, dipoles, True))
        return potential, gradient.reshape((*potential.shape, 3))

    @property
    def shape(self) -> tuple[int, int]:
        """The shape of the map from charges to potentials, as solvers see it."""
        each = 3 if self._value_shape else 1
        return each * self._points[0], each * self._points[1]

    @property
    def dtype(self) -> Dtype:
        """The dtype of that map."""
        return np.dtype(np.complex128 if self._is_complex else np.float64)

    def matvec(self, x: ArrayLike) -> Array:
        """`potential` on a flat vector, or on each of several columns."""
        charges = as_vectors("x", x, self.shape[1])
        if charges.ndim == 2:
            columns = np.array([self.matvec(column) for column in charges.T])
            return columns.T.reshape((self.shape[0], charges.shape[1]))
        return self.potential(charges.reshape((self._points[1], *self._value_shape))).ravel()

    def rmatvec(self, x: ArrayLike) -> Array:
        """The product with the conjugate transpose. Separate targets need a second tree."""
        # Every kernel is symmetric, so the transpose only swaps the sources and the targets.
        swapped = self if self._swapped is None else self._swapped()
        return swapped.matvec(as_numbers("x", x).conj()).conj()

    __matmul__ = matmat = matvec
    rmatmat = rmatvec

    def __repr__(self) -> str:
        return f"<nearfar.Fmm from {self._points[1]} sources to {self._points[0]} targets>"

    def _prepare_swapped(self, sources: ArrayLike) -> None:
        self._swapped: Callable[[], Fmm] | None = None
        if self._targets is not None:
            self._swapped = cache(partial(Fmm, self._targets, np.array(sources), **self._options))

    def _evaluate(
        self, charges: ArrayLike, dipoles: ArrayLike | None, gradient: bool
    ) -> tuple[Array, Array]:
        targets, sources = self._points
        q = _with_shape("charges", charges, (sources, *self._value_shape))
        d = None if dipoles is None else _with_shape("dipoles", dipoles, (sources, 3))
        dtype = q.dtype if d is None else np.promote_types(q.dtype, d.dtype)
        if self._is_complex:
            dtype = made_complex(dtype)
        elif dtype.kind == "c":
            real, imaginary = (
                self._evaluate(part(q), None if d is None else part(d), gradient)
                for part in (np.real, np.imag)
            )
            return real[0] + 1j * imaginary[0], real[1] + 1j * imaginary[1]
        potential, slopes, self.sampled_error = self._native.evaluate(
            contiguous(q, dtype, "C"), None if d is None else contiguous(d, dtype, "C"), gradient
        )
        return potential.reshape((targets, *self._value_shape)), slopes

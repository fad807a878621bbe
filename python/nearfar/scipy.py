"""SciPy's iterative solvers, with their signatures, callbacks and ``(x, info)``.

Change ``from scipy.sparse.linalg import cg`` to ``from nearfar.scipy import cg``. ``info`` is 0
only if ‖b − A x‖₂ ≤ max(rtol·‖b‖₂, atol), recomputed from A and the returned x. It is ``maxiter``
if the tolerance was missed, and negative after a breakdown. ``M`` may also be a name such as
``"amg"``, or a ``nearfar.Preconditioner``. docs/scipy.md lists the differences.
"""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Array, Dtype, working_dtype
from ._errors import ConvergenceError, NotSymmetricError
from ._matrix import Matrix
from ._preconditioner import Preconditioner
from ._solution import Step
from ._solver import solve
from ._sparse import is_sparse

__all__ = ["bicgstab", "cg", "cgs", "gmres", "minres", "tfqmr"]

_Callback: TypeAlias = Callable[[Any], object] | None
_Answer: TypeAlias = tuple[Array, int]


def cg(
    A: Any, b: ArrayLike, x0: ArrayLike | None = None, *, rtol: float = 1e-5, atol: float = 0.0,
    maxiter: int | None = None, M: Any = None, callback: _Callback = None,
) -> _Answer:  # fmt: skip
    """Conjugate gradients, for Hermitian definite A and M. It calls ``callback(xk)`` each step."""
    system = _System(A, b, x0, M, rtol, atol)
    steps = _limit(maxiter, 10 * system.size)
    end = system.run("cg", steps, iterate_callback=callback)
    if end.reason == "breakdown":
        # SciPy's CG goes on with an indefinite matrix, and often arrives. MINRES does so safely.
        system.x0 = end.x
        end = system.run("minres", steps - end.steps, iterate_callback=callback)
    return end.answer(steps)


def cgs(
    A: Any, b: ArrayLike, x0: ArrayLike | None = None, *, rtol: float = 1e-5, atol: float = 0.0,
    maxiter: int | None = None, M: Any = None, callback: _Callback = None,
) -> _Answer:  # fmt: skip
    """Conjugate gradients squared. It calls ``callback(xk)`` each step."""
    system = _System(A, b, x0, M, rtol, atol)
    steps = _limit(maxiter, 10 * system.size)
    return system.run("cgs", steps, iterate_callback=callback).answer(steps, breakdown=-10)


def bicgstab(
    A: Any, b: ArrayLike, x0: ArrayLike | None = None, *, rtol: float = 1e-5, atol: float = 0.0,
    maxiter: int | None = None, M: Any = None, callback: _Callback = None,
) -> _Answer:  # fmt: skip
    """Stabilised biconjugate gradients. It calls ``callback(xk)`` each step."""
    system = _System(A, b, x0, M, rtol, atol)
    steps = _limit(maxiter, 10 * system.size)
    return system.run("bicgstab", steps, iterate_callback=callback).answer(steps, breakdown=-10)


def gmres(
    A: Any, b: ArrayLike, x0: ArrayLike | None = None, *, rtol: float = 1e-5, atol: float = 0.0,
    restart: int | None = None, maxiter: int | None = None, M: Any = None,
    callback: _Callback = None, callback_type: str | None = None,
) -> _Answer:  # fmt: skip
    """GMRES in at most ``maxiter`` cycles of ``restart`` steps, by default 20.

    For ``callback_type="x"`` the callback gets x after each cycle, and for ``"pr_norm"`` the
    relative residual after each step. ``"legacy"`` is the latter, with ``maxiter`` counting steps.
    """
    if callback_type not in (None, "x", "pr_norm", "legacy"):
        raise ValueError(f"unknown callback_type {callback_type!r}; choose from x, pr_norm, legacy")
    if callback is not None and callback_type is None:
        message = 'gmres was called without specifying `callback_type`, so "legacy" is used'
        warnings.warn(message, DeprecationWarning, stacklevel=2)
    system = _System(A, b, x0, M, rtol, atol)
    limit = _limit(maxiter, 10 * system.size)
    restart = min(_limit(restart, 20), max(system.size, 1))
    if callback is None or callback_type == "x":
        end = system.run("gmres", limit * restart, restart=restart, iterate_callback=callback)
    else:

        def each_step(step: Step) -> None:
            callback(np.float64(step.residual))

        steps = limit * restart if callback_type == "pr_norm" else limit
        end = system.run("gmres", steps, restart=restart, callback=each_step)
    return end.answer(limit)


def tfqmr(
    A: Any, b: ArrayLike, x0: ArrayLike | None = None, *, rtol: float = 1e-5, atol: float = 0.0,
    maxiter: int | None = None, M: Any = None, callback: _Callback = None, show: bool = False,
) -> _Answer:  # fmt: skip
    """Transpose-free QMR. ``maxiter`` counts half steps, and ``callback(xk)`` whole ones."""
    system = _System(A, b, x0, M, rtol, atol)
    halves = _limit(maxiter, min(10_000, 10 * system.size))
    end = system.run("tfqmr", (halves + 1) // 2, iterate_callback=callback)
    if show:
        print(f"TFQMR: {end}")
    return end.answer(halves, breakdown=-1)


def minres(
    A: Any, b: ArrayLike, x0: ArrayLike | None = None, *, rtol: float = 1e-5, shift: float = 0.0,
    maxiter: int | None = None, M: Any = None, callback: _Callback = None, show: bool = False,
    check: bool = False,
) -> _Answer:  # fmt: skip
    """MINRES on (A − shift·I) x = b, for Hermitian A and definite M, with ``callback(xk)``.

    With ``check``, an A or M that is not Hermitian raises ``ValueError``.
    """
    system = _System(A, b, x0, M, rtol, 0.0)
    if check:
        system.check_hermitian()
    if shift:
        system.shift(shift)
    steps = _limit(maxiter, 5 * system.size)
    end = system.run("minres", steps, iterate_callback=callback)
    if show:
        print(f"MINRES: {end}")
    return end.answer(steps)


def _limit(given: int | None, default: int) -> int:
    return default if given is None else int(given)


class _Ending(NamedTuple):
    x: Array
    steps: int
    residual: float
    reason: str | None

    def answer(self, maxiter: int, breakdown: int | None = None) -> _Answer:
        if self.reason is None:
            return self.x, 0
        return self.x, breakdown if breakdown and self.reason == "breakdown" else max(maxiter, 1)

    def __str__(self) -> str:
        verdict = "converged" if self.reason is None else f"not converged ({self.reason})"
        return f"{verdict} at step {self.steps}, with a relative residual of {self.residual:.2e}"


class _Rule(NamedTuple):
    """An operator that takes vectors of the solve's dtype, whatever its own is."""

    shape: tuple[int, ...]
    dtype: Dtype
    matvec: Callable[[Array], Any]


class _System:
    """SciPy's arguments, as ``solve`` takes them."""

    def __init__(self, a: Any, b: Any, x0: Any, m: Any, rtol: float, atol: Any) -> None:
        if atol is None or isinstance(atol, str) or not atol >= 0:
            raise ValueError(f"atol must be a number, 0 or more, not {atol!r}")
        self.rtol, self.atol = (min(float(tol), sys.float_info.max) for tol in (rtol, atol))
        psolve, a = getattr(a, "psolve", None), _unwrapped("A", a)
        self.size = a.shape[0]
        b = self._vector("b", b)
        # An operator without a dtype follows b.
        own = b.dtype if getattr(a, "dtype", None) is None else a.dtype
        self.dtype = np.promote_types(
            working_dtype("A", np.dtype(own)), working_dtype("b", b.dtype)
        )
        self.a, self.b = self._operator(a), b.astype(self.dtype, copy=False)

        if m is None or isinstance(m, str):
            self.m = _Rule(a.shape, self.dtype, psolve) if psolve and m is None else m
        else:
            self.m = self._operator(_unwrapped("M", m))
            if self.m.shape != self.a.shape:
                raise ValueError(f"M must have the shape of A, {a.shape}, not {self.m.shape}")

        if not isinstance(x0, str):
            self.x0 = None if x0 is None else self._vector("x0", x0)
        elif x0 == "Mb":
            self.x0 = self.b if self.m is None else self._product(self.m)(self.b.copy())
        else:
            raise ValueError(f'x0 must be a vector or "Mb", not {x0!r}')

    def run(self, method: str, steps: int, **options: Any) -> _Ending:
        options |= {"method": method, "preconditioner": self.m, "x0": self.x0}
        options |= {"rtol": self.rtol, "atol": self.atol}
        options["max_iterations"] = min(max(steps, 0), sys.maxsize)
        try:
            solution, reason = None, None
            with suppress(NotSymmetricError):
                solution = solve(self.a, self.b, **options)
            if solution is None:
                # SciPy does not ask for symmetry, and gets by without it, such as where the rows
                # of a boundary were replaced. An operator is not asked either.
                if isinstance(self.m, str):
                    options["preconditioner"] = Preconditioner(self.a, self.m)
                matrix = self.a if isinstance(self.a, Matrix) else Matrix(self.a)
                hidden = _Rule(matrix.shape, self.dtype, matrix.matvec)
                solution = solve(hidden, self.b, **options)
        except ConvergenceError as error:
            solution, reason = error.solution, error.reason
        if reason == "cancelled":
            # To SciPy, this is an exception of the callback like any other.
            raise StopIteration
        return _Ending(solution.x, solution.iterations, solution.residual, reason)

    def shift(self, shift: float) -> None:
        if is_sparse(self.a) or isinstance(self.a, Matrix):
            from scipy.sparse import eye_array

            self.a = self.a.tocsr() - shift * eye_array(self.size, dtype=self.dtype, format="csr")
        else:
            product = self.a.matvec
            self.a = _Rule(self.a.shape, self.dtype, lambda x: np.ravel(product(x)) - shift * x)

    def check_hermitian(self) -> None:
        u, v = np.random.default_rng(0).standard_normal((2, self.size)).astype(self.dtype)
        for name, operator in (("A", self.a), ("M", self.m)):
            if operator is not None:
                au, av = map(self._product(operator), (u, v))
                gap = abs(np.vdot(v, au) - np.vdot(av, u))
                if gap > np.finfo(self.dtype).eps ** (1 / 3) * np.linalg.norm(au):
                    raise ValueError(f"{name} is not symmetric (Hermitian), as minres needs")

    def _vector(self, name: str, values: Any) -> Array:
        vector = np.asarray(values)
        if vector.shape not in ((self.size,), (self.size, 1)):
            n = self.size
            raise ValueError(f"{name} must have shape ({n},) or ({n}, 1), not {vector.shape}")
        return vector.ravel()

    def _operator(self, a: Any) -> Any:
        if is_sparse(a) or isinstance(a, Matrix | Preconditioner):
            return a
        if isinstance(a, np.ndarray):
            # BLAS multiplies by a full matrix sooner than it could be planned as a sparse one.
            a = a.astype(np.promote_types(a.dtype, self.dtype), copy=False)
            return _Rule(a.shape, a.dtype, a.dot)
        # SciPy's own `matvec` only adds checks, which `solve` makes too.
        is_wrapper = getattr(a.matvec, "__qualname__", "") == "LinearOperator.matvec"
        is_scipys = is_wrapper and a.matvec.__module__.startswith("scipy.")
        return _Rule(tuple(a.shape), self.dtype, a._matvec if is_scipys else a.matvec)

    def _product(self, a: Any) -> Callable[[Array], Any]:
        a = Preconditioner(self.a, a) if isinstance(a, str) else a
        return a.dot if is_sparse(a) else a.matvec  # type: ignore[no-any-return]


def _unwrapped(name: str, a: Any) -> Any:
    """A square matrix or operator. For ``aslinearoperator(matrix)``, it is the matrix."""
    if type(a).__name__ == "MatrixLinearOperator" and type(a).__module__.startswith("scipy."):
        a = a.A
    if not (is_sparse(a) or hasattr(a, "matvec")):
        dense = np.atleast_2d(np.asarray(a))
        if dense.dtype.kind not in "biufc":
            raise TypeError(f"{name} must be a matrix or a LinearOperator, not {type(a).__name__}")
        a = dense
    if len(a.shape) != 2 or a.shape[0] != a.shape[1]:
        raise ValueError(f"{name} must be square, not of shape {a.shape}")
    return a

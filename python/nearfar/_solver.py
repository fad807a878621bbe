"""Solving A x = b, once or many times."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Array, Dtype, as_vectors, check_fits, contiguous, made_complex
from ._devices import DeviceArray, OnDevice, is_on_device
from ._errors import ConvergenceError
from ._matrix import Matrix
from ._operators import (
    Function,
    Operand,
    OperatorLike,
    PreconditionerLike,
    as_operand,
    as_preconditioner,
    to_native,
)
from ._ranks import Communicator, Ranks
from ._solution import Column, Solution, Step
from ._sparse import Entries, is_sparse

Callback: TypeAlias = Callable[[Step], object]


def solve(
    a: OperatorLike,
    b: ArrayLike | OnDevice,
    *,
    method: str = "auto",
    preconditioner: PreconditionerLike = "auto",
    degree: int | None = None,
    restart: int | None = None,
    near_nullspace: ArrayLike | None = None,
    block_size: int | None = None,
    drop_tolerance: float | None = None,
    format: str = "auto",
    device: str | None = None,
    offload: bool = False,
    threads: int | None = None,
    comm: Communicator | None = None,
    partition: str = "given",
    x0: ArrayLike | OnDevice | None = None,
    rtol: float | None = None,
    atol: float = 0.0,
    max_iterations: int | None = None,
    callback: Callback | None = None,
    iterate_callback: Callable[[Array], object] | None = None,
) -> Solution:
    """Solves A x = b, for ``b`` of shape (n,) or (n, k).

    It returns only if ‖b − A x‖₂ ≤ max(rtol·‖b‖₂, atol), recomputed from A and the returned x,
    and raises ``ConvergenceError`` otherwise. ``Solver`` and ``Solver.solve`` describe the options.
    """
    ranks = Ranks(comm)

    def run() -> Solution:
        operand = as_operand(a)
        size = operand.shape[0]
        set_up = _SetUp(
            size, preconditioner, near_nullspace,
            method=method, degree=degree, restart=restart, format=format, threads=threads,
            block_size=block_size, drop_tolerance=drop_tolerance,
            comm=ranks.native, partition=partition, **_placement(a, device, offload),
        )  # fmt: skip
        request = _request(
            size, set_up.dtype_for(operand.dtype), b, x0, callback,
            rtol=rtol, atol=atol, max_iterations=max_iterations,
            iterate_callback=iterate_callback,
        )  # fmt: skip
        return request.solve_once(to_native(operand, request.dtype), set_up.options(request.dtype))

    return ranks.together(run)


class Solver:
    """A matrix or operator with its preconditioner, set up once for many right-hand sides.

    Parameters
    ----------
    a
        A SciPy sparse array or matrix, a dense array, a ``Matrix`` or a ``LinearOperator``.
    method
        ``"auto"``, or a name such as ``"cg"``, ``"bicgstab"``, ``"gmres"`` or ``"direct"``.
    preconditioner
        ``"auto"``, a name such as ``"amg"``, ``"ilu"`` or ``"none"`` (also ``None``), or your
        own approximation of the inverse of A: a ``LinearOperator``, a matrix or a function.
    degree
        Jacobi's number of steps, or a polynomial preconditioner's degree.
    restart
        The steps in a cycle of GMRES.
    near_nullspace
        Up to 16 vectors that A nearly annihilates, as columns: for elasticity, the rigid-body
        modes. It is a hint, which only multigrid can use.
    block_size
        The consecutive unknowns in a node, for ``"amg"`` and ``"block-jacobi"``. By default it is
        found from the pattern.
    drop_tolerance
        The size below which ``"ilut"`` drops an entry of the equilibrated matrix; 0.001 by default.
    format, threads
        As for ``Matrix``. A ``Matrix`` keeps its own.
    device
        ``"cpu"``, ``"cuda"``, ``"cuda:N"``, or devices that share the rows, such as ``"cuda:0,1"``
        or ``"cpu+cuda"``; by default where a ``Matrix`` is, or else the CPU.
    offload
        Keeps the vectors and the preconditioner on the host, and only the matrix on the GPU.
    comm
        An mpi4py communicator. Each rank gives a block of consecutive rows, with all the columns,
        and those rows' entries of ``b``. It gets the same entries of x.
    partition
        Where the ranks' rows go for the solve: ``"given"``, ``"rows"``, ``"nonzeros"``, ``"metis"``
        or ``"speed"``.
    """

    def __init__(
        self,
        a: OperatorLike,
        *,
        method: str = "auto",
        preconditioner: PreconditionerLike = "auto",
        degree: int | None = None,
        restart: int | None = None,
        near_nullspace: ArrayLike | None = None,
        block_size: int | None = None,
        drop_tolerance: float | None = None,
        format: str = "auto",
        device: str | None = None,
        offload: bool = False,
        threads: int | None = None,
        comm: Communicator | None = None,
        partition: str = "given",
    ) -> None:
        self._ranks = Ranks(comm)
        self._ranks.together(
            lambda: self._start(
                as_operand(a), preconditioner, near_nullspace,
                method=method, degree=degree, restart=restart, format=format, threads=threads,
                block_size=block_size, drop_tolerance=drop_tolerance,
                comm=self._ranks.native, partition=partition, **_placement(a, device, offload),
            )
        )  # fmt: skip
        # Reentrant, so that a callback that uses its own solver gets an error and no deadlock.
        self._lock = threading.RLock()

    def _start(
        self,
        operand: Operand,
        preconditioner: PreconditionerLike,
        near_nullspace: ArrayLike | None,
        **options: object,
    ) -> None:
        self._shape = operand.shape
        self._set_up = _SetUp(operand.shape[0], preconditioner, near_nullspace, **options)
        self._dtype = self._set_up.dtype_for(operand.dtype)
        self._function = operand if isinstance(operand, Function) else None
        self._solvers = {self._dtype: self._build(operand, self._dtype)}

    @property
    def shape(self) -> tuple[int, int]:
        return self._shape

    @property
    def dtype(self) -> Dtype:
        return self._dtype

    def solve(
        self,
        b: ArrayLike | OnDevice,
        *,
        x0: ArrayLike | OnDevice | None = None,
        rtol: float | None = None,
        atol: float = 0.0,
        max_iterations: int | None = None,
        callback: Callback | None = None,
        iterate_callback: Callable[[Array], object] | None = None,
    ) -> Solution:
        """Solves A x = b, or raises ``ConvergenceError``. Calls from several threads take turns.

        Parameters
        ----------
        b
            Of shape (n,) or (n, k). For a CuPy or PyTorch array on the solver's GPU, x is one too.
        x0
            The first guess, of the shape of ``b``; 0 by default.
        rtol, atol
            Success means ‖b − A x‖₂ ≤ max(rtol·‖b‖₂, atol). By default ``rtol`` is 1e-8, or 1e-5
            in single precision.
        max_iterations
            The most steps for each right-hand side.
        callback
            Called with a ``Step`` after each step. Raising ``StopIteration`` cancels the solve.
        iterate_callback
            Called with a copy of x after each step, or after each cycle of GMRES.
        """

        def run() -> Solution:
            request = _request(
                self._shape[0], self._dtype, b, x0, callback,
                rtol=rtol, atol=atol, max_iterations=max_iterations,
                iterate_callback=iterate_callback,
            )  # fmt: skip
            return request.solve(self._widened(request.dtype))

        with self._lock:
            return self._ranks.together(run)

    def update(self, a: OperatorLike) -> None:
        """Takes new values on the same pattern, or a new operator, and sets up again."""
        with self._lock:
            self._ranks.together(lambda: self._update(as_operand(a)))

    def _update(self, operand: Operand) -> None:
        check_fits("the new matrix", operand.dtype, self._dtype)
        if self._function and isinstance(operand, Function):
            if operand.shape != self._shape:
                raise ValueError(f"a must have shape {self._shape}, not {operand.shape}")
            self._solvers = {self._dtype: self._build(operand, self._dtype)}
            self._function = operand
        else:
            self._solvers = {self._dtype: self._solvers[self._dtype]}
            self._solvers[self._dtype].update(to_native(operand, self._dtype))

    def _build(self, operand: Operand, dtype: Dtype) -> _native.Solver:
        return _native.Solver(to_native(operand, dtype), dtype, self._set_up.options(dtype))

    def _widened(self, dtype: Dtype) -> _native.Solver:
        """The solver for `dtype`. A wider b than A gets a second set-up, which is kept."""
        if dtype not in self._solvers:
            matrix = self._solvers[self._dtype].matrix()
            operand = self._function if matrix is None else Entries("csr", *matrix)
            if operand is None or self._ranks.native:
                raise TypeError(f"b needs {dtype}, but the matrix was shared out as {self._dtype}")
            self._solvers[dtype] = self._build(operand, dtype)
        return self._solvers[dtype]


def _placement(a: object, device: str | None, offload: bool) -> dict[str, object]:
    """Unless a device is named, a solve runs where its matrix is, and in the same way."""
    if device is None and isinstance(a, Matrix):
        return {"device": a.device, "offload": offload or a._stored.options["offload"]}
    return {"device": device, "offload": offload}


class _SetUp:
    """The options of a set-up, as the native module takes them."""

    def __init__(
        self,
        size: int,
        preconditioner: PreconditionerLike,
        near_nullspace: ArrayLike | None,
        **options: object,
    ) -> None:
        self._options, self._custom, self._modes = options, None, None
        if preconditioner is None or isinstance(preconditioner, str):
            options["preconditioner"] = "none" if preconditioner is None else preconditioner
        else:
            self._custom = as_preconditioner(preconditioner, size)
        if near_nullspace is not None:
            self._modes = as_vectors("near_nullspace", near_nullspace, size)

    def options(self, dtype: Dtype) -> dict[str, object]:
        """The options of a solve in `dtype`."""
        options = self._options
        if self._custom:
            options = options | {"custom_preconditioner": self._custom.native_for(dtype)}
        if self._modes is None:
            return options
        if self._modes.dtype.kind == "c" and dtype.kind != "c":
            raise TypeError("near_nullspace is complex, but the system is real")
        return options | {"near_nullspace": contiguous(self._modes, dtype)}

    def dtype_for(self, dtype: Dtype) -> Dtype:
        """A preconditioner can make a solve complex, but does not decide its precision."""
        return made_complex(dtype) if self._custom and self._custom.dtype.kind == "c" else dtype


def _request(
    size: int, dtype: Dtype, b: Any, x0: Any, callback: Callback | None, **options: object
) -> _HostRequest | _DeviceRequest:
    if callback is not None:
        if not callable(callback):
            raise TypeError(f"callback must be callable, not {type(callback).__name__}")
        options["callback"] = lambda *step: callback(Step(*step))
    kind = _DeviceRequest if is_on_device(b) or is_on_device(x0) else _HostRequest
    return kind(size, dtype, b, x0, options)


class _HostRequest:
    """The vectors and options of one solve, in the dtype that holds both A and b."""

    def __init__(
        self, size: int, dtype: Dtype, b: Any, x0: Any, options: dict[str, object]
    ) -> None:
        b = as_vectors("b", b.toarray() if is_sparse(b) else b, size)
        dtype = np.promote_types(dtype, b.dtype)
        if x0 is not None:
            x0 = as_vectors("x0", x0, size)
            if x0.size != b.size:
                raise ValueError(f"x0 must have the shape of b, {b.shape}, not {x0.shape}")
            # A guess is rounded to the precision of the solve.
            dtype = made_complex(dtype) if x0.dtype.kind == "c" else dtype
            options["x0"] = contiguous(x0, dtype)
        self.b: Array = contiguous(b, dtype)
        self.dtype, self.options = dtype, options

    def solve(self, solver: _native.Solver) -> Solution:
        return self._shaped(solver.solve(self.b, self.options))

    def solve_once(self, a: _native.Source, set_up: dict[str, object]) -> Solution:
        return self._shaped(_native.solve(a, self.b, set_up | self.options))

    def _shaped(self, fields: dict[str, Any]) -> Solution:
        return solution_or_error(fields, fields["x"].reshape(self.b.shape, order="F"))


class _DeviceRequest:
    """The same for vectors on a GPU. They are never converted, so b decides the dtype."""

    def __init__(
        self, size: int, dtype: Dtype, b: Any, x0: Any, options: dict[str, object]
    ) -> None:
        self.b = DeviceArray("b", b, size)
        self.b.check_holds(dtype)
        self.x0 = None if x0 is None else self.b.like("x0", x0, size)
        self.dtype, self.options = self.b.dtype, options

    def solve(self, solver: _native.Solver) -> Solution:
        x = self.b.result("x", None, self.b.length)
        return solution_or_error(solver.solve_on_device(self.b, self.x0, x, self.options), x.owner)

    def solve_once(self, a: _native.Source, set_up: dict[str, object]) -> Solution:
        return self.solve(_native.Solver(a, self.dtype, set_up))


def solution_or_error(fields: dict[str, Any], x: Any) -> Solution:
    failure = fields.pop("failure")
    fields["x"], fields["columns"] = x, tuple(Column(*column) for column in fields["columns"])
    solution = Solution(**fields)
    if failure is not None:
        reason, message = failure
        raise ConvergenceError(message, reason, solution)
    return solution

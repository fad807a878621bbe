"""The forms that A and the preconditioner can take, and how each reaches the native module."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Array, Dtype, as_numbers, contiguous, working_dtype
from ._matrix import Matrix
from ._sparse import Entries, MatrixLike, as_entries, is_sparse


class Operator(Protocol):
    """Anything with a shape and a product, such as SciPy's ``LinearOperator``."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def matvec(self, x: Any, /) -> Any: ...


OperatorLike: TypeAlias = "MatrixLike | Operator"
PreconditionerLike: TypeAlias = "str | OperatorLike | Callable[[Array], ArrayLike] | None"


class Function:
    """A user's rule for y = A x, whose results are checked and converted."""

    def __init__(
        self, name: str, product: Callable[[Array], object], size: int, dtype: Any
    ) -> None:
        self.name, self.product, self.shape = name, product, (size, size)
        self.is_real = dtype is not None and np.dtype(dtype).kind != "c"
        # float32 widens nothing, so an operator with no dtype follows the vectors.
        self.dtype = working_dtype(name, np.dtype(np.float32 if dtype is None else dtype))

    @classmethod
    def of(cls, name: str, operator: Operator) -> Function:
        shape = tuple(operator.shape)
        if len(shape) != 2 or shape[0] != shape[1] or shape[0] < 0:
            raise ValueError(f"{name} must be square, not of shape {shape}")
        return cls(name, operator.matvec, int(shape[0]), getattr(operator, "dtype", None))

    def __call__(self, x: Array) -> Array:
        if self.is_real and x.dtype.kind == "c":
            # A real operator may drop the imaginary part of its argument.
            y = np.empty_like(x)
            y.real, y.imag = self(x.real.copy()), self(x.imag.copy())
            return y
        size, dtype = x.size, x.dtype
        y = cast("Array", self.product(x))
        # The usual result needs none of what follows, which is most of a small step's time.
        if type(y) is np.ndarray and y.dtype is dtype and y.shape == (size,) and y.flags.carray:
            return y
        y = as_numbers(f"the result of {self.name}", y)
        if y.shape not in ((size,), (size, 1)):
            raise ValueError(f"{self.name} returned shape {y.shape}, not ({size},)")
        if y.dtype.kind == "c" and dtype.kind != "c":
            raise TypeError(f"{self.name} returned complex values, so its dtype must be complex")
        return contiguous(y, dtype)

    def native(self) -> tuple[int, Callable[[Array], Array]]:
        """The caller must keep `self` alive.

        The garbage collector cannot see references held in Rust, so a strong one would leak every
        object that owns a solver for one of its own methods.
        """
        return self.shape[0], weakref.proxy(self)

    def native_for(self, dtype: Dtype) -> object:
        """As a preconditioner. One of nearfar's own needs no Python in a solve of its dtype."""
        owner: Any = getattr(self.product, "__self__", None)
        if self.product != getattr(owner, "matvec", None):
            return self.native()
        is_plain = type(owner) is Matrix and not owner._transposed and owner.device == "cpu"
        if is_plain and np.can_cast(owner.dtype, dtype):
            return owner._stored.widened(dtype).storage
        native = getattr(owner, "_native", None)
        if isinstance(native, _native.Preconditioner) and owner.dtype == dtype:
            return native
        return self.native()


Operand: TypeAlias = Entries | Matrix | Function


def as_operand(a: Any) -> Operand:
    if isinstance(a, Matrix):
        return a._entries() if a._transposed else a
    return Function.of("a", a) if hasattr(a, "matvec") else as_entries(a)


def to_native(a: Operand, dtype: Dtype) -> _native.Source:
    if isinstance(a, Matrix):
        return a._stored.widened(dtype).storage
    return a.native() if isinstance(a, Function) else a.astype(dtype)


def as_preconditioner(m: Any, size: int) -> Function:
    """An approximate inverse of A, given as an operator, a function or a matrix."""
    name = "the preconditioner"
    if hasattr(m, "matvec"):
        return Function.of(name, m)
    if callable(m):
        return Function(name, m, size, None)
    if not (is_sparse(m) or isinstance(m, np.ndarray | list)):
        raise TypeError(
            f"{name} must be a name, a matrix, an operator or a function, not {type(m).__name__}"
        )
    return Function.of(name, Matrix(m))

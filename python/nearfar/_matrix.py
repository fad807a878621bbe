"""The planned matrix."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import (
    Array,
    Dtype,
    as_numbers,
    as_vectors,
    check_fits,
    contiguous,
    made_complex,
    working_dtype,
)
from ._devices import DeviceArray, OnDevice, is_on_device
from ._sparse import Entries, MatrixLike, as_entries, to_csr_array

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_OnDevice = TypeVar("_OnDevice", bound=OnDevice)


@dataclass(frozen=True)
class Plan:
    """What the planner chose, and why. ``print`` gives it as text."""

    device: str
    """``"cpu"``, or a GPU's name. A plan for a GPU has no threads, schedule or isa."""
    format: str
    layout: str
    """The format with its variants, such as ``"block-sell 3×3, half, reordered"``."""
    threads: int | None
    schedule: str | None
    isa: str | None
    """The instruction set."""
    bytes: int
    """The memory that the matrix holds."""
    bytes_per_product: int
    """The bytes that one product must move if nothing stays in cache between products."""
    summary: str = field(repr=False)
    reasons: tuple[str, ...]

    def __str__(self) -> str:
        return "\n- ".join((self.summary, *self.reasons))


class _Stored:
    """What a matrix shares with its transpose: the storage, and copies in wider dtypes."""

    def __init__(self, entries: Entries, options: dict[str, Any]) -> None:
        self.storage = _native.Storage(entries, options)
        self.shape, self.dtype, self.options = entries.shape, entries.dtype, options
        self._wider: dict[Dtype, _Stored] = {}

    def entries(self) -> Entries:
        return Entries("csr", *self.storage.to_csr())

    def widened(self, dtype: Dtype) -> _Stored:
        if dtype == self.dtype:
            return self
        # An update in another thread replaces the dictionary, so a stale copy is not kept.
        wider = self._wider
        if dtype not in wider:
            wider[dtype] = _Stored(self.entries().astype(dtype), self.options)
        return wider[dtype]

    def update(self, entries: Entries) -> None:
        check_fits("the new matrix", entries.dtype, self.dtype)
        self.storage.update(entries.astype(self.dtype))
        self._wider = {}


class Matrix(_native.Product):
    """A sparse matrix, planned for fast products. It keeps no reference to ``a``.

    ``a`` is a SciPy sparse array or matrix, a dense array, or a ``Matrix`` to convert.
    ``format`` is ``"auto"`` or a storage format such as ``"csr"`` or ``"sell"``, and ``threads``
    is the most threads; by default one for each processor.

    ``device`` is ``"cpu"``, ``"cuda"``, ``"cuda:N"``, or devices that share the rows, such as
    ``"cuda:0,1"`` or ``"cpu+cuda"``. On a GPU, a product with NumPy arrays
    sends x in and y out, and one with CuPy or PyTorch arrays copies nothing. Solves with the
    matrix run on its device, and with ``offload`` they keep their vectors on the host.
    """

    _stored: _Stored
    _transposed: bool
    # Makes NumPy leave ``x @ matrix`` to this class.
    __array_ufunc__ = None

    def __new__(
        cls,
        a: MatrixLike,
        format: str = "auto",
        device: str = "cpu",
        threads: int | None = None,
        offload: bool = False,
    ) -> Self:
        options = {"format": format, "device": device, "threads": threads, "offload": offload}
        return cls._view(_Stored(as_entries(a), options), transposed=False)

    @classmethod
    def _view(cls, stored: _Stored, transposed: bool) -> Self:
        matrix = super().__new__(cls, stored.storage, transposed)
        matrix._stored, matrix._transposed = stored, transposed
        return matrix

    @property
    def shape(self) -> tuple[int, int]:
        rows, columns = self._stored.shape
        return (columns, rows) if self._transposed else (rows, columns)

    @property
    def ndim(self) -> int:
        return 2

    @property
    def dtype(self) -> Dtype:
        return self._stored.dtype

    @property
    def device(self) -> str:
        """Where it is, such as ``"cpu"`` or ``"cuda:0"``."""
        return self._stored.storage.device

    @property
    def nnz(self) -> int:
        """The number of entries, without padding."""
        return self._stored.storage.nnz

    @property
    def plan(self) -> Plan:
        """What the planner chose, and why."""
        return Plan(**self._stored.storage.plan(self._transposed))

    @property
    def T(self) -> Self:
        """The transpose, not conjugated. It is a view: an update of either changes both.

        Its first product plans it, which doubles the memory unless A is stored as symmetric.
        """
        return self._view(self._stored, not self._transposed)

    @overload
    def __matmul__(self, x: _OnDevice) -> _OnDevice: ...
    @overload
    def __matmul__(self, x: ArrayLike) -> Array: ...
    def __matmul__(self, x: Any) -> Any:
        return self.matvec(x)

    def __rmatmul__(self, x: ArrayLike) -> Array:
        x = as_numbers("x", x)
        if x.shape[-1:] != self.shape[:1] or x.ndim > 2:
            n = self.shape[0]
            raise ValueError(f"x must have shape ({n},) or (k, {n}), not {x.shape}")
        return self.T.matvec(x.T).T

    def rmatvec(self, x: ArrayLike) -> Array:
        """The product with the conjugate transpose, as in SciPy. ``x`` is (m,) or (m, k)."""
        if self.dtype.kind == "f":
            return self.T.matvec(x)
        y = self.T.matvec(as_numbers("x", x).conj())
        np.conjugate(y, out=y)
        return y

    rmatmat = rmatvec

    def update(self, a: MatrixLike) -> None:
        """Takes new values on the same pattern, without planning again."""
        entries = as_entries(a)
        self._stored.update(entries.transpose() if self._transposed else entries)

    def asformat(self, format: str) -> Self:
        """A copy in another format."""
        options = self._stored.options
        return type(self)(self, format, self.device, options["threads"], options["offload"])

    def tocsr(self) -> csr_array[Any, tuple[int, int]]:
        """A copy as a SciPy array, entry for entry."""
        csr = to_csr_array(self._stored.storage.to_csr())
        return csr.T.tocsr() if self._transposed else csr

    def __reduce__(self) -> tuple[object, ...]:
        options = self._stored.options
        # A format that suits the rows, such as ELL, may not suit the columns.
        format = "auto" if self._transposed else options["format"]
        return type(self), (
            self.tocsr(),
            format,
            self.device,
            options["threads"],
            options["offload"],
        )

    def __repr__(self) -> str:
        rows, columns = self.shape
        return f"<nearfar.Matrix {rows} × {columns}, {self.nnz} entries of {self.dtype}>"

    def _entries(self) -> Entries:
        entries = self._stored.entries()
        return entries.transpose() if self._transposed else entries

    def _matvec_with_copies(
        self, x: ArrayLike, out: object, alpha: complex, beta: complex
    ) -> object:
        """What the native `matvec` calls for arrays that it cannot use as they are."""
        if is_on_device(x) or is_on_device(out):
            return self._matvec_on_device(DeviceArray("x", x, self.shape[1]), out, alpha, beta)
        x = as_vectors("x", x, self.shape[1])
        shape, dtype = (self.shape[0], *x.shape[1:]), np.promote_types(self.dtype, x.dtype)
        if alpha.imag or beta.imag:
            dtype = made_complex(dtype)
        if out is not None:
            out = _checked_output(out, shape, dtype)
            dtype = working_dtype("out", out.dtype)
        x = contiguous(x, dtype, "F" if x.flags.f_contiguous else "C")
        y = np.empty(shape, dtype, "C" if x.flags.c_contiguous else "F")
        if out is not None and beta:
            y[...] = out
        wide = self._view(self._stored.widened(dtype), self._transposed)
        wide.matvec(x, y, alpha=alpha, beta=beta)
        if out is None:
            return y
        out[...] = y
        return out

    def _matvec_on_device(
        self, x: DeviceArray, out: object, alpha: complex, beta: complex
    ) -> object:
        x.check_holds(self.dtype)
        if alpha.imag or beta.imag:
            raise ValueError("alpha and beta must be real on a GPU")
        y, storage = x.result("out", out, self.shape[0]), self._stored.widened(x.dtype).storage
        storage.multiply_on_device(self._transposed, alpha.real, x, beta.real, y)
        return y.owner


def _checked_output(out: object, shape: tuple[int, ...], dtype: Dtype) -> Array:
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if out.shape != shape:
        raise ValueError(f"out must have shape {shape}, not {out.shape}")
    if not out.flags.writeable:
        raise ValueError("out is read-only")
    check_fits("the product", dtype, out.dtype)
    return out

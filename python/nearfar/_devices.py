"""Arrays in a GPU's memory, borrowed through ``__cuda_array_interface__``."""

from __future__ import annotations

import itertools
import os
import sys
from typing import Any, Protocol

import numpy as np

from . import _native
from ._arrays import Dtype, check_shape

# NVIDIA's packages put NVRTC here, for CUDA 13 and for CUDA 12.
_native.add_nvrtc_folders(
    [
        os.path.join(root, "nvidia", name, "lib")
        for root in sys.path
        if root
        for name in ("cu13", "cuda_nvrtc")
    ]
)


class OnDevice(Protocol):
    """A CuPy array, a PyTorch tensor on a GPU, or anything else with their interface."""

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]: ...


def is_on_device(values: object) -> bool:
    return hasattr(values, "__cuda_array_interface__")


class DeviceArray:
    """One vector, or several as contiguous columns, as the native module takes them."""

    def __init__(self, name: str, owner: Any, length: int) -> None:
        if not is_on_device(owner):
            raise TypeError(f"{name} must be on the GPU too, but it is a {type(owner).__name__}")
        interface = owner.__cuda_array_interface__
        self.name, self.owner, self.length = name, owner, length
        self.shape: tuple[int, ...] = tuple(interface["shape"])
        self.dtype: Dtype = np.dtype(interface["typestr"])
        check_shape(name, self.shape, length)
        if self.dtype not in (np.float32, np.float64) or interface.get("mask") is not None:
            raise TypeError(f"{name} must hold unmasked float32 or float64, not {self.dtype}")

        size, count = self.dtype.itemsize, (*self.shape, 1)[1]
        # No strides mean C order.
        down, across = (*(interface.get("strides") or (count * size, size)), 0)[:2]
        if down != size and length > 1 and count > 0:
            raise ValueError(
                f"each column of {name} must be contiguous, as arrays on a GPU are not copied; "
                "use cupy.asfortranarray(x), or x.t().contiguous().t() in PyTorch"
            )
        start, self.is_read_only = interface["data"]
        self.addresses = [start + column * across for column in range(count)]
        # PyTorch names no stream, and then the whole device is waited for.
        self.stream: int | None = interface.get("stream") or None

    def like(self, name: str, owner: object, length: int) -> DeviceArray:
        """Another array, which must have this one's dtype and number of columns."""
        other, shape = DeviceArray(name, owner, length), (length, *self.shape[1:])
        if other.shape != shape:
            raise ValueError(f"{name} must have shape {shape}, not {other.shape}")
        if other.dtype != self.dtype:
            raise TypeError(f"{name} must have dtype {self.dtype}, not {other.dtype}")
        return other

    def result(self, name: str, out: object, length: int) -> DeviceArray:
        """Where to write: `out`, or else a new array from this one's library."""
        result = self.like(name, self._empty(length) if out is None else out, length)
        if result.is_read_only:
            raise ValueError(f"{name} is read-only")
        # One column's result must not overwrite the input or the result of another.
        written = result._spans()
        pairs = (*itertools.combinations(written, 2), *itertools.product(written, self._spans()))
        if any(max(one.start, other.start) < min(one.stop, other.stop) for one, other in pairs):
            raise ValueError(f"{name} must not share memory with {self.name} or with itself")
        return result

    def check_holds(self, dtype: Dtype) -> None:
        """Refuses an array that is narrower than the matrix, as widening it would be a copy."""
        if not np.can_cast(dtype, self.dtype):
            raise TypeError(f"{self.name} has dtype {self.dtype}, but the matrix needs {dtype}")

    def _spans(self) -> list[range]:
        return [range(at, at + self.length * self.dtype.itemsize) for at in self.addresses]

    def _empty(self, length: int) -> object:
        shape, owner, cupy = (length, *self.shape[1:]), self.owner, sys.modules.get("cupy")
        if cupy is not None and isinstance(owner, cupy.ndarray):
            with owner.device:
                return cupy.empty(shape, self.dtype, order="F")
        if hasattr(owner, "new_empty"):
            return owner.new_empty(shape[::-1]).t()
        raise TypeError(
            f"nearfar can make results for CuPy and PyTorch, but {self.name} is a "
            f"{type(owner).__name__}; wrap it with cupy.asarray, which does not copy"
        )

"""Dense inputs, and the rules for the dtype that a computation runs in."""

from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Dtype: TypeAlias = np.dtype[Any]
_NUMBERS = frozenset(map(np.dtype, (np.float32, np.float64, np.complex64, np.complex128)))


def working_dtype(name: str, dtype: Dtype) -> Dtype:
    """The one of nearfar's four dtypes that holds such values. Integers go to float64."""
    if dtype.kind in "biu":
        return np.dtype(np.float64)
    if dtype.kind not in "fc":
        raise TypeError(f"{name} must hold numbers, not {dtype}")
    widest = np.dtype(np.float64 if dtype.kind == "f" else np.complex128)
    if dtype.itemsize > widest.itemsize:
        raise TypeError(f"{name} has dtype {dtype}, which would lose digits; cast it to {widest}")
    return widest if dtype.itemsize == widest.itemsize else np.promote_types(dtype, np.float32)


def made_complex(dtype: Dtype) -> Dtype:
    """The complex dtype of the same precision."""
    return np.promote_types(dtype, np.complex64)


def check_fits(name: str, dtype: Dtype, target: Dtype) -> None:
    """Refuses values that would lose digits or an imaginary part in `target`."""
    if not np.can_cast(dtype, target):
        raise TypeError(f"{name} has dtype {dtype}, which does not fit in {target}")


def as_numbers(name: str, values: object) -> Array:
    """An array of one of nearfar's dtypes. One that is such already is not copied."""
    array = np.asarray(values)
    if array.dtype in _NUMBERS:
        return array
    if array.dtype.kind == "O" and array.ndim == 0:
        raise TypeError(f"{name} must be an array, not {type(values).__name__}")
    return array.astype(working_dtype(name, array.dtype), copy=False)


def as_vectors(name: str, values: ArrayLike, length: int | None = None) -> Array:
    """One vector, or several as columns."""
    array = as_numbers(name, values)
    check_shape(name, array.shape, length)
    return array


def check_shape(name: str, shape: tuple[int, ...], length: int | None) -> None:
    """Refuses anything but one vector, or several as columns."""
    if len(shape) not in (1, 2) or length not in (None, shape[0]):
        n = "n" if length is None else length
        raise ValueError(f"{name} must have shape ({n},) or ({n}, k), not {shape}")


def contiguous(array: Array, dtype: Dtype | type, order: Literal["C", "F"] = "F") -> Array:
    """The array as the native module can borrow it, copied only if it must be."""
    array = np.asarray(array, dtype, order)
    return array if array.flags.aligned else array.copy(order)

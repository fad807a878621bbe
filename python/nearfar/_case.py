"""A reservoir's case, from a dictionary to the text of a case file."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack

import numpy as np

_FIELDS = {
    "initial_pressure", "exchange", "shape_factor", "permeability", "porosity", "compressibility",
}  # fmt: skip
_TENSOR_SHAPES = {(), (3,), (6,), (3, 3)}


def as_toml(table: Mapping[str, object], files: ExitStack, separator: str = "\n") -> str:
    """A key whose value is None is left out. Arrays over the mesh last as long as `files`."""
    return separator.join(
        f"{_value(key, files)} = {_value(value, files, key in _FIELDS)}"
        for key, value in table.items()
        if value is not None
    )


def _value(value: object, files: ExitStack, is_field: bool = False) -> str:
    if is_field and isinstance(value, np.ndarray) and value.shape not in _TENSOR_SHAPES:
        file = files.enter_context(tempfile.NamedTemporaryFile(suffix=".npy"))  # noqa: SIM115
        np.save(file, value.astype(np.float64, order="C", casting="same_kind", copy=False))
        file.flush()
        value = {"file": file.name}
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, os.PathLike):
        value = os.fsdecode(value)
    if isinstance(value, Mapping):
        return "{" + as_toml(value, files, ", ") + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(_value(item, files, is_field) for item in value) + "]"
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, int | float):
        return repr(value)
    raise TypeError(f"a case holds numbers, text, lists and dictionaries, not {value!r}")

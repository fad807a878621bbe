"""Boundary elements."""

import os

from . import _native
from ._solver import solution_or_error


def capacitance(
    path: str | os.PathLike[str],
    *,
    panels: int | None = None,
    device: str = "cpu",
    threads: int | None = None,
) -> float:
    """The capacitance of the conductor in an STL, OBJ or Gmsh file, divided by 4πε₀.

    A sphere gives its radius. A coarse mesh is cut into at least about ``panels`` panels, by
    default 20,000. A solve that misses its tolerance raises ``ConvergenceError``.
    """
    options = {"panels": panels, "device": device, "threads": threads}
    fields = _native.capacitance(os.fspath(path), options)
    if "failure" in fields:
        solution_or_error(fields, fields["x"])
    return float(fields["capacitance"])

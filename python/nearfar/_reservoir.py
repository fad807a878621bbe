"""The dual-porosity reservoir simulator."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._case import as_toml
from ._files import Path
from ._ranks import Communicator, Ranks
from ._solver import solution_or_error

Values: TypeAlias = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Well:
    """A well at each time."""

    pressure: Values
    rate: Values
    """At the surface, and positive when it produces."""


@dataclass(frozen=True, eq=False)
class Observation:
    """A point at each time."""

    fracture_pressure: Values
    matrix_pressure: Values


@dataclass(frozen=True, eq=False)
class Simulation:
    """The histories of a run and its last fields, in the case's units."""

    times: Values = field(repr=False)
    """The end of each step."""
    wells: dict[str, Well] = field(repr=False)
    observations: dict[str, Observation] = field(repr=False)
    produced: Values = field(repr=False)
    """The net volume out of all wells up to each time, at the surface."""
    inflow: Values = field(repr=False)
    """The same, in through the boundaries."""
    stored: Values = field(repr=False)
    """The same, gained by the rock and the wellbores."""
    balance_error: float
    """The largest ``stored + produced - inflow``, over all the volume that had moved."""
    points: Values = field(repr=False)
    tetrahedra: NDArray[np.uint32] = field(repr=False)
    fracture_pressure: Values = field(repr=False)
    """At each point at the end."""
    matrix_pressure: Values = field(repr=False)
    unknowns: int
    iterations: int
    setup_seconds: float = field(repr=False)
    solve_seconds: float = field(repr=False)


def reservoir(
    case: Path | Mapping[str, object],
    output: Path | None = None,
    *,
    export_system: Path | None = None,
    device: str = "cpu",
    offload: bool = False,
    threads: int | None = None,
    comm: Communicator | None = None,
    callback: Callable[[float, float], object] | None = None,
) -> Simulation:
    """Simulates flow to wells in fractured rock.

    Parameters
    ----------
    case
        A case file, or a dictionary with the same keys. The paths in a dictionary are relative to
        the current folder, and a field in it may be a NumPy array.
    output
        A folder for ``wells.csv``, the other tables, the fields and the plots.
    export_system
        A file for the matrix of the last solve. The right-hand side goes beside it.
    comm
        An mpi4py communicator. Each rank gives the same case and gets the same results.
    callback
        Gets the time and the run's end between steps. An exception from it ends the run.
    """
    ranks = Ranks(comm)
    options = {"device": device, "offload": offload, "threads": threads, "callback": callback}

    def run() -> dict[str, Any] | None:
        folder, system = (None if at is None else os.fsdecode(at) for at in (output, export_system))
        with ExitStack() as files:
            if isinstance(case, Mapping):
                path, text = "", as_toml(case, files)
            else:
                path, text = os.fsdecode(case), None
            return _native.simulate(path, text, folder, system, options | {"comm": ranks.native})

    fields = ranks.together(run)
    if fields is None:
        raise StopIteration
    if "failure" in fields:
        solution_or_error(fields, fields["x"])
    for warning in fields.pop("warnings"):
        warnings.warn(warning, stacklevel=2)
    fields["wells"] = {name: Well(*values) for name, *values in fields["wells"]}
    fields["observations"] = {name: Observation(*rest) for name, *rest in fields["observations"]}
    fields["points"] = fields["points"].reshape(-1, 3)
    fields["tetrahedra"] = fields["tetrahedra"].reshape(-1, 4)
    return Simulation(**fields)

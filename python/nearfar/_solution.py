"""What a solve reports."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._arrays import Array


class Step(NamedTuple):
    """What the callback hears after each step."""

    iteration: int
    """The steps taken for this right-hand side, from 1."""
    residual: float
    """The method's own figure for ‖b − A x‖₂ / ‖b‖₂."""
    column: int
    """The right-hand side, from 0."""


@dataclass(frozen=True, eq=False)
class Column:
    """How the solve went for one right-hand side."""

    iterations: int
    residual: float
    history: NDArray[np.float64] = field(repr=False)
    reason: str | None
    """Why it missed the tolerance, if it did."""


@dataclass(frozen=True, eq=False)
class Solution:
    """The answer to a solve, and how it was found.

    With several right-hand sides, ``columns`` describes each, and the other fields the hardest.
    """

    x: Array = field(repr=False)
    """It has the shape of b. If b is a CuPy or PyTorch array on a GPU, so is it."""
    iterations: int
    residual: float
    """‖b − A x‖₂ / ‖b‖₂, recomputed from A and ``x``; the largest over the right-hand sides."""
    history: NDArray[np.float64] = field(repr=False)
    """The relative residual at the start and after each step."""
    explanation: str = field(repr=False)
    """What was chosen and why."""
    method: str
    preconditioner: str
    """Its name, or ``"custom"`` for your own."""
    setup_seconds: float = field(repr=False)
    solve_seconds: float = field(repr=False)
    columns: tuple[Column, ...] = field(repr=False)
    rows_per_rank: tuple[int, ...] = field(repr=False)
    """The rows that each rank worked on, where each device counts as one."""

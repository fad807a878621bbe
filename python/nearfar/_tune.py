"""Timing the candidates for a matrix, where the planner only predicts."""

from __future__ import annotations

from dataclasses import dataclass

from . import _native
from ._matrix import Plan
from ._sparse import MatrixLike, as_entries


@dataclass(frozen=True)
class Trial:
    """One candidate, timed."""

    plan: Plan
    pinning: str
    plan_seconds: float
    seconds: float
    """The time of one product."""
    gflops: float
    bandwidth_share: float
    """Of the measured bandwidth. A matrix that stays in cache can exceed 1."""


@dataclass(frozen=True)
class Tuning:
    """The outcome of ``tune``. ``print`` gives it as a table."""

    bandwidth: float
    """Bytes a second that all threads together read from memory."""
    trials: tuple[Trial, ...]
    """The first is the planner's own choice."""
    refused: dict[str, str]
    """The formats that this matrix cannot take, and why."""

    @property
    def fastest(self) -> Trial:
        return min(self.trials, key=lambda trial: trial.seconds)

    def __str__(self) -> str:
        lines = [f"GFLOP/s  of {self.bandwidth / 1e9:5.1f} GB/s  pinning  plan"]
        lines += [
            f"{t.gflops:7.2f}  {t.bandwidth_share:13.0%}  {t.pinning:7}  {t.plan.summary}"
            for t in self.trials
        ]
        return "\n".join(lines + [f"not {format}: {why}" for format, why in self.refused.items()])


def tune(a: MatrixLike, *, threads: int | None = None, seconds_each: float = 0.1) -> Tuning:
    """Times products in every format, then the fastest with other threads and instructions."""
    report = _native.tune(as_entries(a), {"threads": threads, "seconds_each": seconds_each})
    trials = (Trial(**trial | {"plan": Plan(**trial["plan"])}) for trial in report["trials"])
    return Tuning(report["bandwidth"], tuple(trials), dict(report["refused"]))


def measure_bandwidth(threads: int | None = None) -> float:
    """Bytes a second that so many threads read from memory: the bound on large products."""
    return _native.measure_bandwidth({"threads": threads})

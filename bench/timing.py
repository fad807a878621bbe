"""The clocks that every contender uses."""

import signal
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
# Under MPI: waits for all ranks, and gives the largest of their values.
Slowest = Callable[[float], float]


def time_once(call: Callable[[], T], limit: float = 0, slowest: Slowest = float) -> tuple[float, T]:
    """The seconds of one call, and its result. A `limit` in seconds ends the process."""
    slowest(0.0)
    signal.setitimer(signal.ITIMER_REAL, limit)
    start = time.perf_counter()
    result = call()
    seconds = time.perf_counter() - start
    signal.setitimer(signal.ITIMER_REAL, 0)
    return slowest(seconds), result


def time_calls(call: Callable[[], object], slowest: Slowest = float, budget: float = 0.3) -> float:
    """The seconds of one call in the fastest batch. A batch lasts at least 5 ms."""

    def batch(count: int) -> float:
        def calls() -> None:
            for _ in range(count):
                call()

        return time_once(calls, slowest=slowest)[0]

    batch(3)
    count = 2
    while (seconds := batch(count)) < 0.005:
        count *= 2
    return min(batch(count) for _ in range(max(7, int(budget / seconds)))) / count

"""How the CPU's jobs scale with threads. Each cell is the speed over that of one thread."""

import argparse
import os
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

import nearfar
import problems
from fmm import CLOUDS
from generators import Problem
from timing import time_calls, time_once

ROUNDS = 2
Job = tuple[str, Callable[[int], float]]


def fastest(call: Callable[[], object]) -> float:
    return min(time_once(call)[0] for _ in range(ROUNDS))


def product(problem: Problem, threads: int) -> float:
    m, x = nearfar.Matrix(problem.matrix, threads=threads), problem.vector()
    return time_calls(partial(m.matvec, x, np.empty_like(x)), budget=0.1)


def solve(problem: Problem, threads: int) -> float:
    options = {"threads": threads, "near_nullspace": problem.rigid_body_modes()}
    return fastest(partial(nearfar.solve, problem.matrix, problem.vector(), **options))


def tree(points: np.ndarray, threads: int) -> float:
    return fastest(partial(nearfar.Fmm, points, threads=threads))


def evaluation(points: np.ndarray, threads: int) -> float:
    charges = np.random.default_rng(0).uniform(-0.5, 0.5, len(points))
    return fastest(partial(nearfar.Fmm(points, threads=threads).potential, charges))


def jobs(cases: list[str]) -> Iterator[Job]:
    for case in cases:
        name, _, count = case.partition(":")
        if name in CLOUDS:
            points = CLOUDS[name](np.random.default_rng(0), int(float(count)))
            yield f"FMM's tree, {case}", partial(tree, points)
            yield f"FMM at 1e-6, {case}", partial(evaluation, points)
        else:
            problem = problems.load(case)
            yield f"y = Ax, {case}", partial(product, problem)
            yield f"`solve`, {case}", partial(solve, problem)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    standard = ["stencil7:large", "circuit:large", "tet:medium", "cube:1e6", "plummer:1e6"]
    parser.add_argument("cases", nargs="*", default=standard)
    counts = [1 << power for power in range(len(os.sched_getaffinity(0)).bit_length())]
    heads = ["Job", "1 thread", *map(str, counts[1:])]
    print("|", " | ".join(heads), "|\n|" + " --- |" * len(heads))
    for name, seconds in jobs(parser.parse_args().cases):
        alone, *others = map(seconds, counts)
        cells = [name, f"{alone * 1e3:,.1f} ms", *(f"{alone / other:.1f}" for other in others)]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()

"""Times the Laplace FMM and measures its errors: `python bench/fmm.py plummer:100000:1e-6`."""

import argparse
import resource
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

import nearfar
from timing import time_once

Floats = NDArray[np.float64]
SAMPLES = 200


def sphere(rng: np.random.Generator, n: int) -> Floats:
    directions = rng.standard_normal((n, 3))
    return directions / np.linalg.norm(directions, axis=1, keepdims=True)


def plummer(rng: np.random.Generator, n: int) -> Floats:
    """A star cluster, cut off at 100 scale radii."""
    enclosed_mass = 0.99985 * (1 - rng.random((n, 1)))
    return sphere(rng, n) / np.sqrt(enclosed_mass ** (-2 / 3) - 1)


CLOUDS: dict[str, Callable[[np.random.Generator, int], Floats]] = {
    "cube": lambda rng, n: rng.random((n, 3)),
    "sphere": sphere,
    "plummer": plummer,
}


def sampled_error(points: Floats, charges: Floats, potential: Floats) -> float:
    """The relative error at the first points, which lie at random places."""
    exact = []
    for target in points[:SAMPLES]:
        r = np.linalg.norm(points - target, axis=1)
        exact.append(np.sum(charges[r > 0] / r[r > 0]) / (4 * np.pi))
    return float(np.linalg.norm(potential[:SAMPLES] - exact) / np.linalg.norm(exact))


def measure(case: str, device: str) -> str:
    name, count, tol = case.split(":")
    rng = np.random.default_rng(0)
    points, charges = CLOUDS[name](rng, int(count)), rng.uniform(-0.5, 0.5, int(count))
    tree, fmm = time_once(partial(nearfar.Fmm, points, tol=float(tol), device=device))
    first, _ = time_once(partial(fmm.potential, charges))
    again, potential = time_once(partial(fmm.potential, charges))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    gradient, _ = time_once(partial(fmm.potential_and_gradient, charges))
    return (
        f"{case}: tree {tree:.3f} s, first {first:.3f} s, again {again:.3f} s, with gradient "
        f"{gradient:.3f} s, peak {megabytes:.0f} MB, "
        f"error {sampled_error(points, charges, potential):.1e}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="+", help=f"NAME:POINTS:TOL; names: {', '.join(CLOUDS)}")
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
    for each in options.cases:
        print(measure(each, options.device), flush=True)

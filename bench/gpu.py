"""The verdict on a GPU: the self-test, the FMM, and nearfar beside cuSPARSE and CuPy's solvers.

It needs the `nearfar` command, the nearfar wheel, SciPy and CuPy, and neither Rust nor a network.
"""

import argparse
import inspect
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import nearfar
import problems
from fmm import CLOUDS, sampled_error
from generators import Problem
from timing import time_once

# The matrices that are quickest to make come first, in case time runs out.
GENERATORS = ["stencil7", "convection", "stencil27", "circuit", "web", "elasticity", "tet"]
PRODUCTS = 50
STEPS = 100
RTOL = 1e-8
ROUNDS = 3
FMM_TOL = 1e-6
# For ten million points on an H100.
FMM_SECONDS = 0.1
TARGETS = {
    "share of copy bandwidth": 0.85,
    "products over cuSPARSE's": 1.5,
    "cg over CuPy's": 2.0,
}


class Cupy:
    """The peers."""

    def __init__(self, ordinal: int) -> None:
        import cupy
        import cupyx.cusparse
        import cupyx.scipy.sparse.linalg

        self.cupy, self.cusparse, self.sparse = cupy, cupyx.cusparse, cupyx.scipy.sparse
        cupy.cuda.Device(ordinal).use()
        self.ballast = cupy.ones(1 << 26)

    def lend_nvrtc(self) -> None:
        """Lets the command find the NVRTC that CuPy found."""
        if found := re.search(r"(/.*)/libnvrtc\.so", Path("/proc/self/maps").read_text()):
            os.environ.setdefault("NEARFAR_NVRTC", found[1])

    def product_seconds(self, problem: Problem) -> float:
        cupy, a = self.cupy, self.sparse.csr_matrix(problem.matrix)
        x, y = cupy.asarray(problem.vector()), cupy.zeros(a.shape[0])
        times = []
        for _ in range(ROUNDS + 1):
            start, end = cupy.cuda.Event(), cupy.cuda.Event()
            # The calls queue up behind this work, so the events leave out Python's share.
            for _ in range(200):
                cupy.negative(self.ballast, out=self.ballast)
            start.record()
            for _ in range(PRODUCTS):
                self.cusparse.spmv(a, x, y)
            end.record()
            end.synchronize()
            times.append(cupy.cuda.get_elapsed_time(start, end) / 1e3 / PRODUCTS)
        return min(times)

    def step_seconds(self, problem: Problem, method: str, b: Any) -> float:
        a, solve = self.sparse.csr_matrix(problem.matrix), getattr(self.sparse.linalg, method)
        tolerance = "rtol" if "rtol" in inspect.signature(solve).parameters else "tol"
        options, steps = {tolerance: RTOL, "atol": 0.0, "maxiter": STEPS}, []
        solve(a, b, callback=lambda _: steps.append(None), **options)

        def run() -> None:
            solve(a, b, **options)
            self.cupy.cuda.Device().synchronize()

        return fastest(run) / len(steps)


def product(command: str, device: str, case: str, problem: Problem) -> dict[str, Any]:
    """The command's report on the planned product, whose result SciPy checks."""
    with tempfile.TemporaryDirectory() as folder:
        x, y = Path(folder, "x.npy"), Path(folder, "y.npy")
        np.save(x, problem.vector())
        files = [problems.prepare(case), x, "-o", y, "--repeat", str(ROUNDS * PRODUCTS)]
        report = run_json([command, "spmv", *files, "--device", device])
        expected = problem.matrix @ problem.vector()
        if not np.linalg.norm(np.load(y).ravel() - expected) <= 1e-12 * np.linalg.norm(expected):
            sys.exit(f"{case}: nearfar's product is wrong")
    return report


def step_seconds(device: str, problem: Problem, method: str, peers: Cupy | None) -> list[float]:
    """The time of a step without a preconditioner: nearfar's, and then CuPy's."""
    host_b = problem.vector()
    b = peers.cupy.asarray(host_b) if peers else host_b
    solver = nearfar.Solver(problem.matrix, method=method, preconditioner="none", device=device)

    def ours() -> nearfar.Solution:
        try:
            return solver.solve(b, rtol=RTOL, max_iterations=STEPS)
        except nearfar.ConvergenceError as error:
            return error.solution

    # The first call compiles the kernels.
    solution = ours()
    x = solution.x.get() if peers else solution.x
    residual = np.linalg.norm(host_b - problem.matrix @ x) / np.linalg.norm(host_b)
    if not abs(residual - solution.residual) <= 1e-9:
        sys.exit(f"nearfar reports the residual {solution.residual}, but it is {residual}")
    times = [fastest(ours) / solution.iterations]
    return [*times, peers.step_seconds(problem, method, b)] if peers else times


def fastest(call: Callable[[], object]) -> float:
    return min(time_once(call)[0] for _ in range(ROUNDS))


def run_json(arguments: list[Any]) -> dict[str, Any]:
    done = subprocess.run([*arguments, "--json"], stdout=subprocess.PIPE, text=True, check=False)
    if not done.stdout:
        sys.exit(done.returncode)
    return json.loads(done.stdout)


def selftest(command: str, device: str) -> float:
    """Prints the outcome, and returns the copy bandwidth."""
    report = run_json([command, "selftest", "--device", device])
    if not report["passed"]:
        failures = (f"{c['name']}: {c['error']}" for c in report["checks"] if c["error"])
        sys.exit("\n".join(failures))
    print(f"{report['device']}, copying {report['bandwidth'] / 1e9:.0f} GB/s.")
    print(
        f"All {len(report['checks'])} checks passed. A ratio is the peer's time over nearfar's.\n"
    )
    return report["bandwidth"]


def fmm_table(device: str, count: int) -> None:
    """Times the FMM on the CPU, on the GPU and on both, and checks that they agree."""
    heads = ["FMM at 1e-6", "cpu", device, f"cpu+{device}", "Both over the better", "Target"]
    print("|", " | ".join(heads), "|\n|" + " --- |" * len(heads))
    for name in ("cube", "plummer"):
        rng, times, results = np.random.default_rng(0), [], []
        points, charges = CLOUDS[name](rng, count), rng.uniform(-0.5, 0.5, count)
        for where in heads[1:4]:
            evaluate = partial(nearfar.Fmm(points, tol=FMM_TOL, device=where).potential, charges)
            # The first call compiles, uploads, and teaches the scheduler.
            results.append(evaluate())
            times.append(fastest(evaluate))
        errors = [np.linalg.norm(u - results[0]) / np.linalg.norm(u) for u in results]
        if not max(*errors, sampled_error(points, charges, results[1])) <= 2 * FMM_TOL:
            sys.exit(f"the FMM on {device} is wrong for {name}")
        verdict = f"{FMM_SECONDS} s, {'met' if times[1] < FMM_SECONDS else 'missed'}"
        cells = [f"{name}:{count}", *(f"{seconds:.3f} s" for seconds in times)]
        cells += [f"{times[2] / min(times[:2]):.2f}", verdict if count == 10**7 else "–"]
        print("|", " | ".join(cells), "|", flush=True)
    print()


def contest(times: list[float], ratios: list[float]) -> list[str]:
    """The cells for nearfar's time, the peer's and their ratio, which is also added to `ratios`."""
    cells = [f"{seconds * 1e6:.0f} µs" for seconds in times]
    if len(times) == 1:
        return [*cells, "–", "–"]
    ratios.append(times[1] / times[0])
    return [*cells, f"{ratios[-1]:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=[f"{name}:large" for name in GENERATORS])
    parser.add_argument("--command", default="nearfar", help="the path of the nearfar command")
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--limit", type=float, default=420, help="seconds; no case starts later")
    parser.add_argument("--points", type=int, help="for the FMM; by default 10 million on a GPU")
    options, started, peers = parser.parse_args(), time.monotonic(), None
    kind, _, ordinal = options.device.partition(":")
    if kind == "cuda":
        try:
            peers = Cupy(int(ordinal or 0))
            peers.lend_nvrtc()
        except ImportError as error:
            print(f"The peers are skipped: {error}", file=sys.stderr)

    bandwidth = selftest(options.command, options.device)
    fmm_table(options.device, options.points or (10**7 if kind == "cuda" else 1000))
    shares, products, cg = figures = [[], [], []]
    heads = ["Matrix", "Format", "Of bandwidth", "Product", "cuSPARSE", "Ratio"]
    heads += ["Method", "Step", "CuPy", "Ratio"]
    print("|", " | ".join(heads), "|\n|" + " --- |" * len(heads))
    for case in options.cases:
        if time.monotonic() - started > options.limit:
            print(f"{case} is skipped: the time is up", file=sys.stderr)
            continue
        problem = problems.load(case)
        report = product(options.command, options.device, case, problem)
        shares.append(report["plan"]["bytes_per_product"] / report["seconds"] / bandwidth)
        times = [report["seconds"], *([peers.product_seconds(problem)] if peers else [])]
        cells = [Path(case).name, report["plan"]["format"], f"{shares[-1]:.0%}"]
        cells += contest(times, products)
        method = "cg" if problem.symmetric else "cgs"
        times = step_seconds(options.device, problem, method, peers)
        cells += [method, *contest(times, cg if problem.symmetric else [])]
        print("|", " | ".join(cells), "|", flush=True)

    print("\n| Geometric mean | Found | Target | |\n| --- | --- | --- | --- |")
    for (name, target), values in zip(TARGETS.items(), figures, strict=True):
        if values:
            mean = statistics.geometric_mean(values)
            print(f"| {name} | {mean:.2f} | {target} | {'met' if mean >= target else 'missed'} |")
        else:
            print(f"| {name} | – | {target} | not measured |")


if __name__ == "__main__":
    main()

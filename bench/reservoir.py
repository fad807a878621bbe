"""The reservoir simulator: its accuracy, and its linear system beside PETSc.

python reservoir.py accuracy
python reservoir.py system A.npz A_b.npy      # from `nearfar reservoir --export-system A.npz`
mpiexec -n 2 python reservoir.py petsc A.npz A_b.npy
"""

import argparse
import itertools
import math
import time
from functools import partial

import numpy as np
import scipy.sparse as sp
from scipy.special import kve

import solve
from generators import Problem
from petsc_rows import Distributed
from run import print_row
from solvers import ASKED, TOLERANCE
from timing import time_once

# In this case tD is 100 t, and pD is the drawdown over this.
UNIT_DRAWDOWN = 1e-3 * 1e-3 / (2 * math.pi * 1e-13 * 10)


def well_test(omega: float, lam: float, skin: float, storage: float) -> dict:
    well = {"name": "P", "radius": 0.1, "path": [[0, 0, 0], [0, 0, 10]], "skin": skin}
    well |= {"storage": storage * 2e-11 * math.pi, "schedule": [{"until": 1e7, "rate": 1e-3}]}
    return {
        "units": "si",
        "initial_pressure": 2e7,
        "exchange": lam * 1e-11,
        "mesh": {"cylinder": {"radius": 2e4, "thickness": 10}},
        "fluid": {"viscosity": 1e-3, "compressibility": 1e-9},
        "fractures": {"permeability": 1e-13, "porosity": 0.1 * omega},
        "matrix": {"permeability": 0, "porosity": 0.1 * (1 - omega)},
        "wells": [well],
    }


def warren_root(t: np.ndarray, omega: float, lam: float, skin: float, storage: float) -> np.ndarray:
    """pD at the times tD, by Stehfest's inversion with 12 terms."""
    total = np.zeros_like(t)
    for i in range(1, 13):
        ks = range((i + 1) // 2, min(i, 6) + 1)
        parts = (k**7 * math.comb(6, k) * math.comb(2 * k, k) * math.comb(k, i - k) for k in ks)
        s = i * math.log(2) / t
        f = (omega * (1 - omega) * s + lam) / ((1 - omega) * s + lam)
        u = np.sqrt(s * f) * math.exp(max(-skin, 0))
        g = kve(0, u) / (u * kve(1, u)) + max(skin, 0)
        total += (-1) ** i * sum(parts) / math.factorial(6) * g / (s * (1 + storage * s * g))
    return total * math.log(2) / t


def accuracy() -> None:
    import nearfar

    print_row(["ω", "λ", "S", "CD", "Steps", "Largest error", "Balance", "Seconds"])
    print_row(["---"] * 8)
    rocks, wells = (
        [(0.001, 1e-8), (0.03, 1e-3), (0.5, 1e-5)],
        [(0, 0), (10, 1e4), (-5, 0), (-2, 100)],
    )
    for figures in (rock + well for rock, well in itertools.product(rocks, wells)):
        start = time.perf_counter()
        run = nearfar.reservoir(well_test(*figures))
        seconds = time.perf_counter() - start
        drawdown = (2e7 - run.wells["P"].pressure) / UNIT_DRAWDOWN
        error = np.abs(drawdown / warren_root(100 * run.times, *figures) - 1).max()
        results = [f"{error:.2%}", f"{run.balance_error:.0e}", f"{seconds:.1f}"]
        print_row([*(f"{figure:g}" for figure in figures), str(run.times.size), *results])


def system(a: sp.csr_array, b: np.ndarray) -> None:
    """The default, and the published methods under both polynomials."""
    import nearfar

    published = itertools.product(
        ["bicgstab", "cgs", "gmres", "tfqmr"], ["neumann", "least-squares"]
    )
    print_row(["Method", "Preconditioner", "Steps", "Seconds"])
    print_row(["---"] * 4)
    for method, preconditioner in [("auto", "auto"), ("cg", "amg"), *published]:
        try:
            found = nearfar.solve(a, b, method=method, preconditioner=preconditioner)
            figures = [str(found.iterations), f"{found.setup_seconds + found.solve_seconds:.2f}"]
        except nearfar.ConvergenceError as error:
            figures = [error.reason, "–"]
        print_row([method, preconditioner, *figures])


def petsc(a: sp.csr_array, b: np.ndarray) -> None:
    """CG from x = 0 under each preconditioner, with the set-up timed apart."""
    from petsc4py import PETSc

    part = Distributed(Problem(a, symmetric=True), "aij")
    part.matrix.setOption(PETSc.Mat.Option.SPD, True)
    settings = {f"boomer-agg{n}": solve.boomer(agg_nl=n) for n in (1, 2, 0)}
    settings["boomer-agg1-0.5"] = solve.boomer(agg_nl=1, strong_threshold=0.5)
    settings |= {"gamg": "-pc_type gamg", "icc": "-pc_type bjacobi -sub_pc_type icc"}
    for name, options in settings.items():
        PETSc.Options().clear()
        PETSc.Options().insertString(f"-ksp_type cg -ksp_norm_type unpreconditioned {options}")
        ksp, x, own_b = PETSc.KSP().create(), part.matrix.createVecRight(), part.scatter(b)
        ksp.setOperators(part.matrix)
        ksp.setTolerances(rtol=ASKED, divtol=1e12, max_it=300)
        ksp.setFromOptions()
        calls = [ksp.setUp, partial(ksp.solve, own_b, x)]
        seconds = [f"{time_once(call, slowest=part.slowest)[0]:.2f}" for call in calls]
        is_right = np.linalg.norm(b - a @ part.gather(x)) <= TOLERANCE * np.linalg.norm(b)
        if PETSc.COMM_WORLD.rank == 0:
            print_row([name, str(ksp.getIterationNumber()) if is_right else "missed", *seconds])
        ksp.destroy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["accuracy", "system", "petsc"])
    parser.add_argument("files", nargs="*", help="the matrix as .npz, and b as .npy")
    options = parser.parse_args()
    if options.job == "accuracy":
        accuracy()
    elif len(options.files) != 2:
        parser.error(f"{options.job} needs the matrix and b")
    else:
        matrix, b = options.files
        job = system if options.job == "system" else petsc
        job(sp.csr_array(sp.load_npz(matrix)), np.load(b))


if __name__ == "__main__":
    main()

"""Times nearfar on one MPI rank a core, beside its own threads and PETSc on as many ranks."""

import argparse
import json
import shlex
import subprocess
import tempfile
from pathlib import Path

import numpy as np

import krylov
import problems
import products
import solve
import solvers
from race import CORES, race
from run import print_row

CASES = ["stencil7:1e6", "pressure:1e6", "tet:1e6", "convection:1e6"]
MPIRUN = f"mpirun --allow-run-as-root --bind-to core -n {CORES}"


def peer_seconds(job: str, case: str) -> float:
    """PETSc's best: its fastest format, the same method with Jacobi, or BoomerAMG."""
    found = {"products": products, "krylov": krylov, "solve": solve}[job].contenders(case)
    petsc = [c for c in found if c.needs == "petsc4py"]
    if job == "solve":
        petsc = [c for c in petsc if c.name.endswith(("-boomer-agg", "-boomer-agg2"))]
    return race(job, case, petsc, rounds=1, limit=120).peer["seconds"]


def our_seconds(command: list[str], job: str, case: str, b: Path) -> float:
    method = solvers.krylov_method(problems.load(case))
    arguments = {
        "products": ["spmv", "--repeat", "50"],
        "krylov": ["solve", "--method", method, "--preconditioner", "jacobi"],
        "solve": ["solve"],
    }[job]
    arguments += ["--json", str(problems.prepare(case)), str(b)]
    report = json.loads(subprocess.check_output(command + arguments, stdin=subprocess.DEVNULL))
    if job == "products":
        return report["seconds"]
    return report["setup_seconds"] + report["solve_seconds"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["products", "krylov", "solve"])
    parser.add_argument("cases", nargs="*", default=CASES)
    parser.add_argument("--command", default="target/release/nearfar", help="a build with MPI")
    parser.add_argument("--mpirun", default=MPIRUN)
    parser.add_argument("--rounds", type=int, default=3, help="turns each; the best counts")
    options = parser.parse_args()
    sides = [[*shlex.split(options.mpirun), options.command], [options.command]]
    print_row(["Matrix", "Seconds on ranks", "Over our threads", "PETSc over ours"])
    print_row(["---"] * 4)
    for case in options.cases:
        with tempfile.TemporaryDirectory() as folder:
            b = Path(folder, "b.npy")
            np.save(b, problems.load(case).vector())
            turns = [
                [our_seconds(side, options.job, case, b) for side in sides]
                + [peer_seconds(options.job, case)]
                for _ in range(options.rounds)
            ]
        ranks, threads, peer = np.min(turns, axis=0)
        print_row([case, f"{ranks:.3g}", f"{ranks / threads:.2f}", f"{peer / ranks:.2f}"])


if __name__ == "__main__":
    main()

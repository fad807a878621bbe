"""Each library's way to solve A x = b from x = 0.

The clock covers set-up and solve. For peers it leaves out the copy into their own matrix type; for
nearfar it includes planning. Only a residual of 1e-8 or less, recomputed by SciPy, counts.
"""

import json
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse as sp
import scipy.sparse.linalg

import problems
from generators import Problem
from petsc_rows import Distributed
from race import Contender, Record
from timing import time_once

TOLERANCE = 1e-8
# Peers trust their recurrence's residual, which drifts, so they are asked for a little more.
ASKED = 0.9 * TOLERANCE
MAX_ITERATIONS = 10_000

Solved = tuple[Record, np.ndarray]


def krylov_method(p: Problem) -> str:
    """Symmetric is taken to mean definite."""
    return "cg" if p.symmetric else "bicgstab"


def with_nearfar(**options: object) -> Contender:
    return _contender("nearfar", partial(_nearfar, options), "nearfar", "own")


def with_petsc(method: str, name: str, options: str, kind: str = "aij") -> Contender:
    ksp = "cg" if method == "cg" else f"{method.replace('bicgstab', 'bcgs')} -ksp_pc_side right"
    solve = partial(_petsc, f"-ksp_type {ksp} -ksp_norm_type unpreconditioned {options}", kind)
    return _contender(f"petsc-{method}-{name}", solve, "petsc4py", "mpi")


def with_petsc_jacobi(method: str) -> list[Contender]:
    return [with_petsc(method, f"jacobi-{k}", "-pc_type jacobi", k) for k in ("aij", "sell")]


def with_amgcl(method: str, coarsening: str, smoother: str) -> Contender:
    settings = {"krylov_type": method, "coarsening_type": coarsening, "smoother_type": smoother}
    name = f"amgcl-{method}-{coarsening}-{smoother}"
    return _contender(name, partial(_amgcl, settings), "KratosMultiphysics", "openmp")


def with_scipy(method: str) -> Contender:
    solve = partial(_scipy, method, lambda p: sp.diags_array(1 / p.matrix.diagonal()))
    return _contender(f"scipy-{method}-jacobi", solve, "scipy", "openmp")


def with_pyamg(method: str) -> Contender:
    return _contender(f"pyamg-{method}", partial(_pyamg, method), "pyamg", "openmp")


def _contender(name: str, solve: Callable[[Problem, float], Solved], *how: str) -> Contender:
    def run(case: str, limit: float) -> Iterator[Record]:
        p = problems.load(case)
        (record, x), b = solve(p, limit), p.vector()
        is_right = np.linalg.norm(b - p.matrix @ x) <= TOLERANCE * np.linalg.norm(b)
        yield record | {"name": name, "rows": b.size, "is_right": bool(is_right)}

    return Contender(name, run, *how)


def _nearfar(options: dict, p: Problem, limit: float) -> Solved:
    import nearfar

    options = options or {"near_nullspace": p.rigid_body_modes()}
    seconds, s = time_once(partial(nearfar.solve, p.matrix, p.vector(), **options), limit)
    choice = f"{s.method}, {s.preconditioner}"
    return {"seconds": seconds, "steps": s.iterations, "choice": choice}, s.x


def _petsc(options: str, kind: str, p: Problem, limit: float) -> Solved:
    from petsc4py import PETSc

    part = Distributed(p, kind)
    if p.symmetric:
        part.matrix.setOption(PETSc.Mat.Option.SPD, True)
    if p.coordinates is not None and "gamg" in options:
        points = part.scatter(p.coordinates.ravel())
        part.matrix.setNearNullSpace(PETSc.NullSpace().createRigidBody(points))
    PETSc.Options().insertString(options)
    b, x, ksp = part.scatter(p.vector()), part.matrix.createVecRight(), PETSc.KSP().create()
    ksp.setOperators(part.matrix)
    ksp.setTolerances(rtol=ASKED, divtol=1e12, max_it=MAX_ITERATIONS)
    ksp.setFromOptions()
    seconds, _ = time_once(partial(ksp.solve, b, x), limit, part.slowest)
    return {"seconds": seconds, "steps": ksp.getIterationNumber()}, part.gather(x)


def _amgcl(settings: dict, p: Problem, limit: float) -> Solved:
    """AMGCL as Kratos ships it, which takes matrices only from files and does not count steps."""
    import KratosMultiphysics as kratos

    matrix, b = kratos.CompressedMatrix(), p.vector()
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "a.mtx"))
        scipy.io.mmwrite(path, p.matrix, symmetry="general")
        kratos.ReadMatrixMarketMatrix(path, matrix)
    settings |= {"tolerance": ASKED, "max_iteration": MAX_ITERATIONS}
    settings |= {"block_size": p.block, "verbosity": 0}
    solver, x = kratos.AMGCLSolver(kratos.Parameters(json.dumps(settings))), kratos.Vector(0 * b)
    seconds, _ = time_once(partial(solver.Solve, matrix, x, kratos.Vector(b)), limit)
    return {"seconds": seconds, "steps": ""}, np.array(x)


def _scipy(method: str, set_up: Callable[[Problem], object], p: Problem, limit: float) -> Solved:
    steps, b = [], p.vector()
    options = {"rtol": ASKED, "maxiter": MAX_ITERATIONS, "callback": steps.append}
    solve = partial(getattr(scipy.sparse.linalg, method), p.matrix, b, **options)
    seconds, (x, _) = time_once(lambda: solve(M=set_up(p)), limit)
    return {"seconds": seconds, "steps": len(steps)}, x


def _pyamg(method: str, p: Problem, limit: float) -> Solved:
    import pyamg

    a = p.matrix.tobsr((p.block, p.block)) if p.block > 1 else p.matrix
    symmetry = "symmetric" if p.symmetric else "nonsymmetric"
    levels = partial(pyamg.smoothed_aggregation_solver, a, p.rigid_body_modes(), symmetry=symmetry)
    return _scipy(method, lambda _: levels().aspreconditioner(), p, limit)

"""`nearfar.solve` with no options, beside whichever setting of a peer proves best.

On elasticity, every side that can use the rigid-body modes is given them.
"""

from functools import partial

import problems
import solvers
from generators import GENERATORS
from race import Contender

TITLE = "Solves with no options, set-up included"
CASES = [f"{generator}:1e6" for generator in GENERATORS if generator != "tet_shuffled"]
OUR_COLUMNS = {
    "Rows": "{rows:,}",
    "Choice": "{choice}",
    "Steps": "{steps}",
    "Seconds": "{seconds:.3g}",
}
PEER_COLUMNS = {"Best peer": "{name}", "Its steps": "{steps}", "Its seconds": "{seconds:.3g}"}

# GAMG's default, Chebyshev smoothing, diverges on nonsymmetric matrices.
NONSYMMETRIC_GAMG = "-mg_levels_ksp_type richardson -mg_levels_pc_type sor -pc_gamg_agg_nsmooths 0"


def boomer(**settings: object) -> str:
    """hypre's BoomerAMG as set for 3D: HMIS, short ext+i interpolation and l1 smoothing."""
    base = {"coarsen_type": "HMIS", "interp_type": "ext+i", "P_max": 4, "no_CF": 1}
    base |= {"relax_type_down": "l1-Gauss-Seidel", "relax_type_up": "backward-l1-Gauss-Seidel"}
    pairs = (base | {"strong_threshold": 0.25} | settings).items()
    return "-pc_type hypre" + "".join(f" -pc_hypre_boomeramg_{key} {v}" for key, v in pairs)


def contenders(case: str) -> list[Contender]:
    """The likely winners come first, so that the others can be stopped early."""
    p = problems.load(case)
    method, factor = solvers.krylov_method(p), "icc" if p.symmetric else "ilu"
    petsc, incomplete = partial(solvers.with_petsc, method), "-pc_type bjacobi -sub_pc_type "
    found = [
        solvers.with_nearfar(),
        petsc("boomer-agg", boomer(agg_nl=1)),
        petsc(factor, incomplete + factor),
        petsc("boomer-agg2", boomer(agg_nl=2)),
        petsc("boomer-agg-0.5", boomer(agg_nl=1, strong_threshold=0.5)),
        petsc("boomer", boomer()),
        petsc("gamg", "-pc_type gamg " + ("" if p.symmetric else NONSYMMETRIC_GAMG)),
        *solvers.with_petsc_jacobi(method),
    ]
    if p.symmetric:
        found.append(petsc("gamg-filtered", "-pc_type gamg -pc_gamg_threshold 0.02"))
    else:
        found.append(solvers.with_petsc("gmres", "ilu", incomplete + "ilu"))
        found.append(solvers.with_petsc("gmres", "boomer-agg", boomer(agg_nl=1)))
    if p.block > 1:
        found.append(petsc("block-ilu", incomplete + "ilu", "baij"))
    return [
        *found,
        solvers.with_amgcl(method, "aggregation", "ilu0"),
        solvers.with_amgcl(method, "smoothed_aggregation", "spai0"),
        solvers.with_pyamg(method),
        solvers.with_scipy(method),
    ]

"""CG, or BiCGSTAB if A is not symmetric, with Jacobi on both sides: the speed of the steps."""

import problems
import solvers
from race import Contender

TITLE = "Krylov methods with Jacobi"
CASES = ["stencil7:1e6", "stencil27:medium", "tet:medium", "elasticity:small", "convection:1e6"]
OUR_COLUMNS = {"Rows": "{rows:,}", "Steps": "{steps}", "Seconds": "{seconds:.3g}"}
PEER_COLUMNS = {"Peer": "{name}", "Its steps": "{steps}", "Its seconds": "{seconds:.3g}"}


def contenders(case: str) -> list[Contender]:
    method = solvers.krylov_method(problems.load(case))
    options = {"preconditioner": "jacobi", "max_iterations": solvers.MAX_ITERATIONS}
    return [solvers.with_nearfar(method=method, **options), *solvers.with_petsc_jacobi(method)]

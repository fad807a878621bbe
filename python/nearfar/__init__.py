"""Fast solvers for sparse linear systems, whose answers are checked.

>>> import nearfar
>>> solution = nearfar.solve([[2, -1], [-1, 2]], [0, 3])
>>> solution.x.round(6)
array([1., 2.])
"""

from ._capacitance import capacitance
from ._errors import ConvergenceError, DeviceError, NotSymmetricError, TooLargeError
from ._files import read_matrix, read_system, read_vectors, write_matrix, write_vectors
from ._fmm import Fmm
from ._matrix import Matrix, Plan
from ._native import VERSION as _VERSION
from ._preconditioner import Preconditioner
from ._ranks import DistributedMatrix
from ._reservoir import Observation, Simulation, Well, reservoir
from ._solution import Column, Solution, Step
from ._solver import Solver, solve
from ._tune import Trial, Tuning, measure_bandwidth, tune

__version__ = _VERSION
__all__ = [
    "Column",
    "ConvergenceError",
    "DeviceError",
    "DistributedMatrix",
    "Fmm",
    "Matrix",
    "NotSymmetricError",
    "Observation",
    "Plan",
    "Preconditioner",
    "Simulation",
    "Solution",
    "Solver",
    "Step",
    "TooLargeError",
    "Trial",
    "Tuning",
    "Well",
    "capacitance",
    "measure_bandwidth",
    "read_matrix",
    "read_system",
    "read_vectors",
    "reservoir",
    "solve",
    "tune",
    "write_matrix",
    "write_vectors",
]

# Tracebacks and pickles then use the public names.
for _name in __all__:
    globals()[_name].__module__ = __name__

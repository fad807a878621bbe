"""The installed SciPy's own tests of its iterative solvers, run on `nearfar.scipy`."""

import importlib.util
from fnmatch import fnmatchcase
from pathlib import Path
from unittest import mock

import pytest
from scipy.sparse.linalg import _isolve

import nearfar.scipy

OURS = {name: getattr(nearfar.scipy, name) for name in nearfar.scipy.__all__}

# The tests that assert what we do otherwise on purpose. docs/scipy.md explains each.
DIFFERENCES = {
    "test_convergence sym-nonpd-bicgstab": "we restart after the breakdown, and converge",
    "test_convergence sym-nonpd-cgs": "we restart after the breakdown, and converge",
    "test_convergence sym-nonpd-tfqmr": "we restart after the breakdown, and converge",
    "test_precond_inverse *": "we take two more products, for the scale and the true residual",
    "test_show *": "the line that `show` prints has other words",
    "test_callback": "GMRES reports the residual itself, not the preconditioned one",
    "test_defective_precond_breakdown": "it asks for exactly 0, where we have 7e-16",
}


def load(name):
    """A fresh copy of a test module, which imports our solvers in place of SciPy's."""
    path = Path(_isolve.__file__).parent / "tests" / f"{name}.py"
    if not path.exists():
        pytest.skip("this SciPy was installed without its tests", allow_module_level=True)
    spec = importlib.util.spec_from_file_location(f"scipy_{name}", path)
    module = importlib.util.module_from_spec(spec)
    with mock.patch.multiple(_isolve, **OURS):
        spec.loader.exec_module(module)
    return module


iterative = load("test_iterative")
iterative._SOLVERS[:] = OURS.values()
for module in (iterative, load("test_minres")):
    tests = vars(module).items()
    globals().update((k, v) for k, v in tests if k.startswith("test_") or k == "TestGMRES")


@pytest.fixture(params=OURS)
def solver(request):
    return OURS[request.param]


@pytest.fixture(params=iterative.IterativeParams().generate_tests(), ids=lambda case: case.name)
def case(request):
    return request.param


@pytest.fixture(autouse=True)
def _expect_differences(request):
    name = request.node.name.replace("[", " ").rstrip("]")
    for pattern, reason in DIFFERENCES.items():
        if fnmatchcase(name, pattern):
            request.applymarker(pytest.mark.xfail(reason=reason, raises=AssertionError))

"""Small inputs of the kinds that have broken other solvers."""

from functools import partial

import numpy as np
import pytest
import scipy.sparse as sp

import nearfar
from support import RHS, SOLUTION, T, assert_close

solve = partial(nearfar.solve, rtol=1e-10)
NEUMANN = T - sp.diags_array([1.0, 0, 0, 1])
ROTATION = [[0, 2], [-2, 0]]
SADDLE = [[2, 0, 1], [0, 2, 1], [1, 1, 0]]


def failure(*arguments, **options):
    with pytest.raises(nearfar.ConvergenceError) as caught:
        solve(*arguments, **options)
    assert np.isfinite(caught.value.solution.x).all()
    return caught.value


def test_the_true_residual_decides_and_not_the_preconditioned_one():
    a = [[1, 0, 0], [0, 2e12, -1e12], [0, -1e12, 2e12]]
    x = solve(a, [1, 1, 0], method="gmres", preconditioner="jacobi").x
    np.testing.assert_allclose(x, [1, 2e-12 / 3, 1e-12 / 3], rtol=1e-8)


@pytest.mark.parametrize(
    ("a", "b", "options", "x"),
    [
        ([[2, -1], [-1, 2]], [1, 1], {"x0": [1e17, 1e17], "method": "cg"}, [1, 1]),
        (4 * np.eye(3), [4, 8, 12], {"method": "bicgstab"}, [1, 2, 3]),
        (ROTATION, [2, 4], {}, [-2, 1]),
        ([[1, 3], [0, 1]], [7, 2], {}, [1, 2]),
        (SADDLE, [5, 7, 3], {}, [1, 2, 3]),
    ],
    ids=["drift", "exact-half-step", "breakdown", "nonsymmetric", "zero-diagonal"],
)
def test_known_answers(a, b, options, x):
    assert_close(solve(a, b, **options).x, x, 1e-9)


def test_stagnation_is_no_success():
    shift, options = np.roll(np.eye(5), 1, axis=0), {"restart": 2, "preconditioner": None}
    error = failure(shift, np.eye(5)[0], method="gmres", max_iterations=3, **options)
    assert error.solution.iterations <= 3


@pytest.mark.parametrize("method", ["bicgstab", "cgs", "tfqmr"])
def test_a_breakdown_is_overcome_or_named(method):
    try:
        assert_close(solve(ROTATION, [2, 4], method=method, preconditioner=None).x, [-2, 1], 1e-9)
    except nearfar.ConvergenceError:
        assert failure(ROTATION, [2, 4], method=method, preconditioner=None).reason == "breakdown"


@pytest.mark.parametrize("x0", [None, [7, 7, 7, 7]])
def test_a_zero_right_hand_side(x0):
    solution = solve(T, np.zeros(4), x0=x0)
    assert (solution.x.tolist(), solution.iterations) == ([0, 0, 0, 0], 0)


@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_a_value_that_is_not_finite_is_named(value):
    vector = [1, value, 0, 0]
    for name, bad, entry in [
        ("x0", vector, r"x0\[1\]"),
        ("b", vector, r"b\[1\]"),
        ("a", np.diag(vector), r"A\[1, 1\]"),
    ]:
        with pytest.raises(ValueError, match=entry):
            solve(**{"a": T, "b": RHS, name: bad})


def test_what_cannot_work_says_why():
    with pytest.raises(ValueError, match="symmetric"):
        solve([[1, 3], [0, 1]], [7, 2], method="cg")
    with pytest.raises(ValueError, match="triangle"):
        solve([[2, 0], [-1, 2]], [2, 5], method="cg")
    with pytest.raises(ValueError, match="row 2"):
        solve(SADDLE, [5, 7, 3], preconditioner="jacobi")


@pytest.mark.parametrize("scale", [2.0**-600, 2.0**600])
def test_a_tiny_or_huge_right_hand_side(scale):
    solution = solve(T, scale * RHS)
    assert_close(solution.x / scale, SOLUTION, 1e-9)
    assert solution.iterations == solve(T, RHS).iterations


def test_singular_systems():
    x = solve(NEUMANN, [1, 0, 0, -1], method="cg").x
    assert_close(x - x.mean(), [1.5, 0.5, -0.5, -1.5], 1e-9)
    assert 0.499 <= failure(NEUMANN, [1, 0, 0, 0], method="gmres").solution.residual <= 1


def test_an_update_leaves_no_stale_values():
    solver = nearfar.Solver(T, preconditioner="ilu")
    solver.update(T + sp.eye_array(4))
    assert_close(solver.solve([1, 2, 3, 9], rtol=1e-10).x, SOLUTION, 1e-9)
    with pytest.raises(ValueError, match="another pattern"):
        solver.update(sp.eye_array(4))


def test_an_empty_system():
    assert solve(sp.csr_array((0, 0)), []).x.shape == (0,)

"""Solves, with their residuals recomputed by SciPy."""

import gc
import pickle
import weakref

import numpy as np
import pytest
import scipy.sparse as sp
import scipy.sparse.linalg as spla

import nearfar
from support import (
    DTYPES,
    RHS,
    SOLUTION,
    T,
    assert_close,
    assert_solves,
    dominant,
    poisson,
    random_dense,
)

METHODS = ["auto", "cg", "cgs", "bicgstab", "gmres", "tfqmr", "richardson", "chebyshev"]
METHODS += ["fgmres", "minres"]
PRECONDITIONERS = ["auto", "none", None, "jacobi", "neumann", "least-squares", "ilu"]
PRECONDITIONERS += ["chebyshev", "block-jacobi", "ic", "ilut", "amg"]


def operator(product, dtype=float):
    return spla.LinearOperator((4, 4), product, dtype=dtype)


@pytest.mark.parametrize("preconditioner", PRECONDITIONERS)
@pytest.mark.parametrize("method", METHODS)
def test_every_method_with_every_preconditioner(method, preconditioner):
    a, b = poisson(8), random_dense(64)
    solution = nearfar.solve(a, b, method=method, preconditioner=preconditioner)
    assert_solves(a, solution, b)
    assert method in ("auto", solution.method)
    assert (preconditioner or "none") in ("auto", solution.preconditioner)
    assert len(solution.history) == solution.iterations + 1


@pytest.mark.parametrize("seed", range(48))
def test_random_systems_in_mixed_dtypes(seed):
    size, tail = 1 + 7 * seed % 50, [(), (1,), (3,)][seed % 3]
    a = dominant(size, DTYPES[seed % 4], seed)
    b = random_dense((size, *tail), DTYPES[seed // 4 % 4], seed)
    dtype = np.result_type(a.dtype, b.dtype)
    for given in [a, nearfar.Matrix(a), nearfar.Matrix(a.T).T, spla.aslinearoperator(a)]:
        for solution in [nearfar.solve(given, b), nearfar.Solver(given).solve(b)]:
            assert solution.x.dtype == dtype
            assert_solves(a, solution, b, 1e-8 if np.finfo(dtype).bits == 64 else 1e-5)


def test_options_reach_the_solver():
    a, b = poisson(40), np.ones(1600)

    def steps(**options):
        return nearfar.solve(a, b, **options).iterations

    assert steps(rtol=1e-2) < steps() < steps(rtol=1e-12)
    assert steps(atol=100) == steps(x0=spla.spsolve(a, b)) == 0
    assert steps(preconditioner="neumann", degree=9) < steps(preconditioner="neumann", degree=1)
    gmres = {"method": "gmres", "preconditioner": None}
    assert steps(**gmres, restart=np.int64(50)) < steps(**gmres, restart=3)
    assert steps(method="direct") == 1
    ilut, blocks = {"preconditioner": "ilut"}, {"preconditioner": "block-jacobi"}
    assert steps(**ilut, drop_tolerance=1e-4) < steps(**ilut, drop_tolerance=0.2)
    assert steps(**blocks, block_size=10) < steps(**blocks, block_size=1)


@pytest.mark.parametrize("dtype", DTYPES)
def test_a_near_nullspace_in_any_layout_reaches_multigrid(dtype):
    signs = np.sign(random_dense(1600)).astype(int)
    a = (sp.diags_array(1.0 * signs) @ poisson(40) @ sp.diags_array(1.0 * signs)).astype(dtype)
    b = random_dense(1600, dtype)
    without = nearfar.solve(a, b, preconditioner="amg", rtol=1e-4).iterations
    for modes in [signs, np.column_stack([signs, signs * np.arange(1600)])]:
        solver = nearfar.Solver(a, preconditioner="amg", near_nullspace=modes)
        assert solver.solve(b, rtol=1e-4).iterations < 0.7 * without


def test_several_right_hand_sides():
    b = np.column_stack([RHS, np.zeros(4), 2 * RHS])
    expected = np.outer(SOLUTION, [1, 0, 2])
    for given in [b, np.asfortranarray(b), b.tolist(), sp.csr_array(b)]:
        solution = nearfar.solve(T, given)
        assert_close(solution.x, expected, 1e-7)
        assert [column.iterations > 0 for column in solution.columns] == [True, False, True]
    assert nearfar.solve(T, b, x0=expected).iterations == 0


def test_a_complex_guess_keeps_its_imaginary_part():
    x0 = np.full(4, 1j)
    assert_close(nearfar.solve(T, RHS, x0=x0, atol=100).x, x0)


def test_a_real_operator_gets_only_real_vectors():
    a = operator(lambda x: T @ x.real)
    assert_close(nearfar.solve(a, (1 + 2j) * RHS).x, (1 + 2j) * SOLUTION, 1e-7)


def test_every_form_of_preconditioner():
    inverse = np.linalg.inv(T.toarray())
    forms = [inverse, sp.csr_array(inverse), nearfar.Matrix(inverse), operator(inverse.dot)]
    forms += [spla.splu(T.tocsc()).solve, lambda x: list(inverse @ x), inverse.astype(complex)]
    for preconditioner in forms:
        solution = nearfar.Solver(T, preconditioner=preconditioner).solve(RHS)
        assert (solution.iterations, solution.preconditioner) == (1, "custom")
        assert_close(solution.x, SOLUTION, 1e-7)


def test_a_function_may_keep_and_change_its_argument():
    kept = []

    def halve(x):
        kept.append(x)
        x /= 2
        return x

    assert_solves(T, nearfar.solve(T, RHS, preconditioner=halve), RHS)
    assert not np.shares_memory(kept[0], kept[1])


def test_the_callback_hears_every_step():
    steps = []
    solution = nearfar.solve(poisson(10), np.ones((100, 2)), callback=steps.append)
    expected = [(i + 1, column) for column in (0, 1) for i in range(solution.iterations)]
    assert [(step.iteration, step.column) for step in steps] == expected


def test_stop_iteration_cancels():
    def stop(step):
        if step.iteration == 3:
            raise StopIteration

    with pytest.raises(nearfar.ConvergenceError) as caught:
        nearfar.solve(poisson(40), np.ones(1600), callback=stop)
    assert (caught.value.reason, caught.value.solution.iterations) == ("cancelled", 3)


@pytest.mark.parametrize("where", ["a", "preconditioner", "callback"])
@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt()])
def test_a_users_exception_comes_back_as_itself(where, error):
    def fail(_):
        raise error

    with pytest.raises(type(error)) as caught:
        nearfar.solve(**{"a": T, "b": RHS, where: operator(fail) if where == "a" else fail})
    assert caught.value is error


def test_a_solver_outlives_an_exception():
    failures = []

    def product(x):
        if failures:
            raise failures.pop()
        return T @ x

    solver = nearfar.Solver(operator(product))
    failures.append(KeyError())
    with pytest.raises(KeyError):
        solver.solve(RHS)
    with pytest.raises(RuntimeError):
        solver.solve(RHS, callback=lambda _: solver.solve(RHS))
    assert_solves(T, solver.solve(RHS), RHS)


def test_a_convergence_error_survives_pickling():
    with pytest.raises(nearfar.ConvergenceError, match="max_iterations") as caught:
        nearfar.solve(poisson(40), np.ones(1600), max_iterations=2)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.reason) == (str(caught.value), "max-iterations")
    assert error.solution.columns[0].reason == "max-iterations"
    np.testing.assert_array_equal(error.solution.x, caught.value.solution.x)


@pytest.mark.parametrize("form", [sp.csr_array, nearfar.Matrix, spla.aslinearoperator])
def test_update_reaches_wider_copies(form):
    solver = nearfar.Solver(form(T))
    assert_solves(T, solver.solve(1j * RHS), 1j * RHS)
    solver.update(form(2 * T))
    for b in [RHS, 1j * RHS]:
        assert_solves(2 * T, solver.solve(b), b)
    with pytest.raises(TypeError, match="does not fit"):
        solver.update(form(1j * T))
    with pytest.raises(ValueError, match=r"pattern|shape"):
        solver.update(form(poisson(3)))
    assert_solves(2 * T, solver.solve(RHS), RHS)


def test_a_solver_keeps_the_values_that_it_was_given():
    a = T.copy()
    m = nearfar.Matrix(a)
    solvers = [nearfar.Solver(a), nearfar.Solver(m)]
    a.data *= 2
    m.update(a)
    for solver in solvers:
        assert_solves(T, solver.solve(RHS), RHS)
        assert_solves(T, solver.solve(1j * RHS), 1j * RHS)


def test_a_solver_in_a_cycle_is_collected():
    class Model:
        def __init__(self):
            self.solver = nearfar.Solver(operator(self.product), preconditioner=self.product)

        def product(self, x):
            return T @ x

    model = weakref.ref(Model())
    gc.collect()
    assert model() is None


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"a": T[:3], "b": RHS[:3]}, ValueError, "square"),
        ({"a": spla.aslinearoperator(T[:3])}, ValueError, "square"),
        ({"a": operator(T.dot), "preconditioner": "ilu"}, ValueError, "entries of a matrix"),
        ({"a": operator(lambda x: 1j * x)}, TypeError, "complex"),
        ({"b": np.ones(8)}, ValueError, "b must have shape"),
        ({"b": np.ones((4, 0))}, ValueError, "column"),
        ({"x0": np.ones((4, 2))}, ValueError, "x0"),
        ({"near_nullspace": np.full(4, 1j)}, TypeError, "near_nullspace is complex"),
        ({"near_nullspace": np.ones((3, 2))}, ValueError, "near_nullspace"),
        ({"method": "sor"}, ValueError, "bicgstab"),
        ({"method": 3}, TypeError, "method"),
        ({"preconditioner": "sor"}, ValueError, "jacobi"),
        ({"preconditioner": 3}, TypeError, "preconditioner"),
        ({"preconditioner": np.eye(3)}, ValueError, "preconditioner"),
        ({"preconditioner": lambda x: x[1:]}, ValueError, "returned shape"),
        ({"preconditioner": lambda x: None}, TypeError, "preconditioner"),
        ({"rtol": -1}, ValueError, "rtol"),
        ({"rtol": "small"}, TypeError, "rtol"),
        ({"max_iterations": -1}, ValueError, "max_iterations"),
        ({"max_iterations": 2.5}, TypeError, "max_iterations"),
        ({"restart": 0}, ValueError, "restart"),
        ({"callback": 3}, TypeError, "callback"),
    ],
)
def test_bad_solves_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        nearfar.solve(**{"a": T, "b": RHS} | arguments)

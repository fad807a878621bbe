"""`nearfar.scipy` beside SciPy, and our operators inside SciPy."""

import inspect

import numpy as np
import pytest
import scipy.sparse as sp
import scipy.sparse.linalg as theirs

import nearfar
import nearfar.scipy as ours
from support import DTYPES, assert_close, dominant, poisson, random_dense

A, B = poisson(12), random_dense(144)


def residual(a, x, b):
    return np.linalg.norm(b - a @ x) / np.linalg.norm(b)


def iterates(solver, a=A, b=B, **options):
    seen = []
    x, _ = solver(a, b, callback=lambda xk: seen.append(xk.copy()), **options)
    return np.array(seen), x


@pytest.mark.parametrize("name", ours.__all__)
def test_signatures_are_scipys(name):
    def parameters(module):
        listed = inspect.signature(getattr(module, name)).parameters.values()
        return [(each.name, each.kind, each.default) for each in listed]

    assert parameters(ours) == parameters(theirs)


@pytest.mark.parametrize("name", ["cg", "cgs", "bicgstab", "minres"])
@pytest.mark.parametrize("m", [None, "jacobi"])
def test_callbacks_see_scipys_iterates(name, m):
    a = sp.csr_array(A + sp.diags_array(np.linspace(0, 3, 144)))
    options = {"x0": 1e3 * B[::-1], "maxiter": 6, "rtol": 1e-14}
    inverse = m and sp.diags_array(1 / a.diagonal())
    expected, _ = iterates(getattr(theirs, name), a, M=inverse, **options)
    for given in (m, inverse):
        assert_close(iterates(getattr(ours, name), a, M=given, **options)[0], expected, 1e-9)


def test_gmres_shows_each_cycle_and_tfqmr_each_whole_step():
    options = {"restart": 5, "maxiter": 4, "callback_type": "x"}
    assert_close(iterates(ours.gmres, **options)[0], iterates(theirs.gmres, **options)[0], 1e-9)
    halves, _ = iterates(theirs.tfqmr, maxiter=8)
    assert_close(iterates(ours.tfqmr, maxiter=8)[0], halves[1::2], 1e-9)


@pytest.mark.parametrize("device", ["cpu", "emulator"])
def test_iterates_come_in_the_users_numbering(device):
    order = np.random.default_rng(0).permutation(300**2 if device == "cpu" else 36)
    a = poisson(int(order.size**0.5))[order][:, order]
    try:
        matrix = nearfar.Matrix(a, device=device)
    except ValueError:
        pytest.skip("this build has no emulator")
    b = random_dense(order.size)
    expected, _ = iterates(theirs.cg, a, b, maxiter=3)
    assert_close(iterates(ours.cg, matrix, b, maxiter=3)[0], expected, 1e-9)


@pytest.mark.parametrize("error", [KeyError, StopIteration])
def test_a_callbacks_exception_comes_back(error):
    def fail(_):
        raise error

    with pytest.raises(error):
        ours.cg(A, B, callback=fail)
    with pytest.raises(error):
        ours.gmres(A, B, callback=fail, callback_type="pr_norm")


def test_cg_takes_what_scipys_gets_by_with():
    replaced = sp.lil_array(A)
    replaced[0] = np.eye(144)[0]
    b = np.r_[0, B[1:]]
    for a in (replaced.tocsr(), A - 0.5 * sp.eye_array(144)):
        x, info = ours.cg(a, b)
        assert (info, theirs.cg(a, b)[1]) == (0, 0)
        assert residual(a, x, b) <= 1e-5


@pytest.mark.parametrize(
    "form", [sp.csr_array, nearfar.Matrix, theirs.aslinearoperator, sp.csr_array.toarray]
)
def test_minres_shifts_any_form(form):
    x, info = ours.minres(form(A), B[:, None], shift=0.5, rtol=1e-10, check=True)
    assert info == 0
    assert_close(x, np.linalg.solve(A.toarray() - 0.5 * np.eye(144), B), 1e-7)


@pytest.mark.parametrize("dtype", DTYPES)
def test_jacobi_is_the_inverse_diagonal(dtype):
    x = random_dense((30, 2), dtype)
    for a in (dominant(30, dtype), 4 * sp.eye_array(30, dtype=dtype)):
        assert_close(nearfar.Preconditioner(a, "jacobi") @ x, x / a.diagonal()[:, None])


def test_ilu_of_a_tridiagonal_matrix_is_its_inverse():
    a = sp.diags_array([-1.0, 3.0, -0.5], offsets=[-1, 0, 1], shape=(40, 40))
    x = random_dense(40, np.complex128)
    assert_close(nearfar.Preconditioner(a, "ilu") @ (a @ x), x, 1e-12)


def test_multigrid_serves_scipys_cg_and_ours(monkeypatch):
    a, b = poisson(80), random_dense(6400)
    m = nearfar.Preconditioner(a, "amg")
    assert_close(2.0**400 * (m @ (2.0**-400 * b)), m @ b)
    seen, x = iterates(theirs.cg, nearfar.Matrix(a), b, M=m)
    assert len(seen) < 20
    assert residual(a, x, b) <= 1e-5
    monkeypatch.setattr(nearfar._operators.Function, "__call__", None)
    assert_close(iterates(ours.cg, a, b, M=m)[0], seen, 1e-4)


@pytest.mark.parametrize("targets", [None, random_dense((5, 3), seed=1)])
@pytest.mark.parametrize("kernel", [{"kernel": "helmholtz", "k": 1.0}, {"kernel": "stokes"}])
def test_an_fmm_is_a_linear_operator(kernel, targets):
    fmm = nearfar.Fmm(random_dense((7, 3)), targets, **kernel)
    operator = theirs.aslinearoperator(fmm)
    dense = operator @ np.eye(fmm.shape[1])
    assert_close(fmm @ np.eye(fmm.shape[1]), dense)
    y = random_dense(fmm.shape[0], np.complex128)
    assert_close(operator.H @ y, dense.conj().T @ y, 1e-6)

"""`device` and `offload`, and arrays on a GPU. All but the first need a build with the emulator."""

import contextlib
import pickle
import sys
import types

import numpy as np
import pytest

import nearfar
from nearfar import _native
from support import RHS, SOLUTION, T, assert_close, dominant, random_dense, random_sparse

emulated = pytest.mark.skipif(
    not hasattr(_native, "EmulatedMemory"), reason="needs --features emulator"
)
REALS = [np.float32, np.float64]


class Foreign:
    """An array on an emulated GPU, whose contents are still on their way when it is made."""

    def __init__(self, values, ordinal=0, order="F", **overrides):
        values = np.asarray(values, order=order)
        self.memory = _native.EmulatedMemory(ordinal, values.tobytes(order))
        self.shape, self.dtype, self.order = values.shape, values.dtype, order
        self.__cuda_array_interface__ = {
            "shape": values.shape,
            "typestr": values.dtype.str,
            "strides": None if values.flags.c_contiguous else values.strides,
            "data": (self.memory.address, False),
            "version": 2,
        } | overrides

    def get(self):
        return np.frombuffer(self.memory.read(), self.dtype).reshape(self.shape, order=self.order)


class CupyLike(Foreign):
    """It names its stream."""

    device = contextlib.nullcontext()

    def __init__(self, values, **options):
        super().__init__(values, **options)
        self.__cuda_array_interface__ |= {"version": 3, "stream": self.memory.stream}


class TorchLike(Foreign):
    """It names no stream, and its new arrays are in C order."""

    def new_empty(self, shape):
        return TorchLike(np.full(shape, np.nan, self.dtype), order="C")

    def t(self):
        return TorchLike(self.get().T)


@pytest.fixture(autouse=True)
def _cupy(monkeypatch):
    def empty(shape, dtype, order):
        return CupyLike(np.full(shape, np.nan, dtype), order=order)

    monkeypatch.setitem(sys.modules, "cupy", types.SimpleNamespace(ndarray=CupyLike, empty=empty))


def test_an_absent_gpu_is_an_error():
    for build in (nearfar.Matrix, nearfar.Solver):
        with pytest.raises(nearfar.DeviceError, match=r"NVIDIA driver|no cuda:99"):
            build(T, device="cuda:99")
        with pytest.raises(ValueError, match="offload needs a GPU"):
            build(T, offload=True)


@emulated
@pytest.mark.parametrize("dtype", REALS)
def test_products_with_host_arrays(dtype):
    a = random_sparse((33, 20), dtype)
    m = nearfar.Matrix(a, device="emulator")
    assert (m.device, m.plan.device, m.plan.isa) == ("emulator:0", "emulator:0", None)
    for x in (random_dense(20), random_dense((20, 3), dtype), random_dense((3, 20), dtype).T):
        assert_close(m @ x, a @ x)
        assert_close(m.T @ (a @ x), a.T @ (a @ x))
    m.update(2 * a)
    for copy in (m, pickle.loads(pickle.dumps(m)), m.asformat("ell")):
        assert copy.device == "emulator:0"
        assert_close(copy.T @ np.ones(33, dtype), 2 * a.sum(axis=0))
    with pytest.raises(ValueError, match="not complex numbers"):
        m @ np.ones(20, complex)


@emulated
def test_solves_run_where_they_are_told_or_where_the_matrix_is():
    assert_close(nearfar.solve(T, RHS, device="emulator").x, SOLUTION, 1e-7)
    resident = nearfar.Matrix(T, device="emulator")
    for a in (resident, resident.T):
        with pytest.raises(ValueError, match="not on emulator:0; use offload"):
            nearfar.solve(a, RHS, preconditioner="ilu")
    for a, options in [
        (resident, {"offload": True}),
        (resident, {"device": "cpu"}),
        (nearfar.Matrix(T, device="emulator", offload=True), {}),
        (nearfar.Matrix(T, device="emulator", offload=True), {"device": "cpu"}),
    ]:
        assert_close(nearfar.solve(a, RHS, preconditioner="ilu", **options).x, SOLUTION, 1e-7)


@emulated
@pytest.mark.parametrize("dtype", REALS)
@pytest.mark.parametrize("library", [CupyLike, TorchLike])
def test_products_wait_for_device_arrays_and_copy_none(library, dtype):
    a = random_sparse((33, 20), dtype)
    m = nearfar.Matrix(a, device="emulator")
    # The emulator's streams take turns at random, so a missing wait shows within a few rounds.
    for seed, tail in enumerate(4 * [(), (1,), (3,)]):
        x, y = random_dense((20, *tail), dtype, seed), random_dense((33, *tail), dtype, seed)
        there, out = library(x), library(y)
        before = out.memory.transferred
        assert m.matvec(there, out, alpha=2, beta=-1) is out
        assert out.memory.transferred == before
        assert_close(out.get(), 2 * (a @ x) - y)
        product = m.T @ library(y)
        assert type(product) is library
        assert_close(product.get(), a.T @ y)


@emulated
def test_only_the_named_stream_is_waited_for():
    m = nearfar.Matrix(T, device="emulator")
    misnamed = (m.matvec(Foreign(SOLUTION, stream=1), CupyLike(RHS)) for _ in range(200))
    assert any(np.isnan(product.get()).any() for product in misnamed)


@emulated
@pytest.mark.parametrize("library", [CupyLike, TorchLike])
def test_solves_take_and_give_device_arrays(library):
    a, x = dominant(33), random_dense((33, 2))
    solver = nearfar.Solver(a.astype(np.float32), device="emulator")
    b = a.astype(np.float32) @ x
    solution = solver.solve(library(b))
    assert type(solution.x) is library
    assert_close(solution.x.get(), x, 1e-6)
    assert solver.solve(library(b), x0=solution.x).iterations == 0

    m = nearfar.Matrix(a, device="emulator")
    assert_close(nearfar.solve(m, library(a @ x[:, 0])).x.get(), x[:, 0], 1e-6)
    with pytest.raises(nearfar.ConvergenceError) as caught:
        nearfar.solve(m, library(b), max_iterations=1)
    assert np.isfinite(caught.value.solution.x.get()).all()


@emulated
def test_bad_device_arrays_are_refused():
    m, x = nearfar.Matrix(T, device="emulator"), CupyLike(RHS)
    read_only = CupyLike(RHS, data=(x.memory.address, True))
    for error, complaint, call in [
        (ValueError, "on the host", lambda: nearfar.Matrix(T) @ x),
        (ValueError, "on the host", lambda: nearfar.solve(T, x)),
        (ValueError, "on the host", lambda: nearfar.solve(m, x, offload=True)),
        (ValueError, "not in the memory of emulator:0", lambda: m @ CupyLike(RHS, ordinal=1)),
        (ValueError, "not in the memory of", lambda: m @ CupyLike(RHS[:3], shape=(4,))),
        (ValueError, r"shape \(4,\)", lambda: m @ CupyLike(RHS[:3])),
        (ValueError, "must be contiguous", lambda: m @ CupyLike(np.ones((4, 2)), order="C")),
        (ValueError, "share memory", lambda: m.matvec(x, x)),
        (ValueError, "read-only", lambda: m.matvec(x, read_only)),
        (ValueError, "must be real", lambda: m.matvec(x, alpha=1j)),
        (ValueError, r"b\[3\] is inf", lambda: nearfar.solve(m, CupyLike([1, 2, 3, np.inf]))),
        (TypeError, "the matrix needs float64", lambda: m @ CupyLike(np.float32(RHS))),
        (TypeError, "not int64", lambda: m @ CupyLike(np.int64(RHS))),
        (TypeError, "out must be on the GPU", lambda: m.matvec(x, np.empty(4))),
        (TypeError, "x must be on the GPU", lambda: m.matvec(RHS, x)),
        (TypeError, "x0 must be on the GPU", lambda: nearfar.solve(m, x, x0=RHS)),
        (TypeError, "b must be on the GPU", lambda: nearfar.solve(m, RHS, x0=x)),
        (TypeError, "wrap it with cupy.asarray", lambda: m @ Foreign(RHS)),
    ]:
        with pytest.raises(error, match=complaint):
            call()

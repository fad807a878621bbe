"""Products, against dense NumPy."""

import copy
import pickle
import tracemalloc

import numpy as np
import pytest
import scipy.sparse as sp
import scipy.sparse.linalg as spla

import nearfar
from support import DTYPES, SOLUTION, T, assert_close, poisson, random_dense, random_sparse

FORMATS = ["auto", "csr", "csc", "msr", "msc", "ell", "sell"]


@pytest.mark.parametrize("seed", range(60))
def test_random_products_match_dense_ones(seed):
    rng = np.random.default_rng(seed)
    (rows, columns), dtype = rng.integers(0, 40, 2), DTYPES[seed % 4]
    a = random_sparse((rows, columns), dtype, seed, density=rng.random())
    m, dense = nearfar.Matrix(a, format=FORMATS[seed % 7]), a.toarray()
    assert (m.shape, m.dtype, m.nnz) == (a.shape, a.dtype, a.nnz)
    np.testing.assert_array_equal(m.tocsr().toarray(), dense)
    np.testing.assert_array_equal(m.T.tocsr().toarray(), dense.T)
    for tail in [(), (0,), (1,), (11,)]:
        x, y = random_dense((columns, *tail), dtype), random_dense((rows, *tail), dtype)
        assert_close(m.T @ y, dense.T @ y)
        assert_close(y.T @ m, y.T @ dense)
        assert_close(m.rmatvec(y), dense.conj().T @ y)
        for x_order, y_order in ["CC", "CF", "FC", "FF"]:
            assert_close(m @ x.copy(x_order), dense @ x)
            out = y.copy(y_order)
            assert m.matvec(x.copy(x_order), out=out, alpha=2, beta=-0.5) is out
            assert_close(out, 2 * dense @ x - 0.5 * y)


@pytest.mark.parametrize("a_dtype", [*DTYPES, np.int32, bool])
@pytest.mark.parametrize("x_dtype", [*DTYPES, np.int64, np.uint8, bool, np.float16])
def test_mixed_dtypes_lose_nothing(a_dtype, x_dtype):
    def values(shape, dtype):
        is_inexact = np.dtype(dtype).kind in "fc"
        return (random_dense(shape, dtype) if is_inexact else abs(random_dense(shape))).astype(
            dtype
        )

    a, x = values((9, 7), a_dtype), values(7, x_dtype)
    y = nearfar.Matrix(sp.csr_array(a)) @ x
    assert y.dtype == np.result_type(*(v if v.dtype.kind in "fc" else float for v in (a, x)))
    assert_close(y, a.astype(complex) @ x.astype(complex))


def test_awkward_vectors():
    m, x = nearfar.Matrix(T), SOLUTION
    unaligned = np.frombuffer(b"." + x.tobytes(), offset=1)
    swapped = x.astype(x.dtype.newbyteorder())
    read_only = np.frombuffer(x.tobytes())
    for given in [
        list(x),
        np.repeat(x, 2)[::2],
        x[::-1].copy()[::-1],
        unaligned,
        swapped,
        read_only,
    ]:
        assert_close(m @ given, T @ x)
    assert_close(m @ np.broadcast_to(1.0, 4), T @ np.ones(4))
    writeable_unaligned = np.frombuffer(bytearray(33), offset=1)
    for out in [np.empty(8)[::2], swapped, writeable_unaligned, np.empty(4, complex)]:
        assert m.matvec(x, out) is out
        assert_close(out, T @ x)


def test_out_may_overlap_x():
    a = poisson(30)
    m, memory = nearfar.Matrix(a), random_dense(1000)
    for start in [0, 1, 100]:
        x, out = memory[:900], memory[start : start + 900]
        expected = a @ x + 3 * out
        assert_close(m.matvec(x, out, beta=3), expected)


def test_scaling():
    m = nearfar.Matrix(T)
    assert_close(m.matvec(SOLUTION, np.full(4, np.nan)), T @ SOLUTION)
    assert_close(m.matvec(SOLUTION, alpha=np.complex64(2j)), 2j * (T @ SOLUTION))
    assert_close(m.matvec(SOLUTION, np.ones(4, complex), beta=1j), T @ SOLUTION + 1j)


def test_a_product_into_out_makes_no_array():
    m, x, y = nearfar.Matrix(poisson(100)), np.ones(10_000), np.empty(10_000)
    tracemalloc.start()
    m.matvec(x, out=y)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1000


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"x": np.ones(3)}, ValueError, r"shape \(4,\) or \(4, k\)"),
        ({"x": np.ones((2, 2))}, ValueError, "shape"),
        ({"x": np.ones((4, 1, 1))}, ValueError, "shape"),
        ({"x": np.array(1.0)}, ValueError, "shape"),
        ({"x": list("abcd")}, TypeError, "numbers"),
        ({"x": None}, TypeError, "array"),
        ({"out": np.ones((4, 1))}, ValueError, "out must have shape"),
        ({"out": [0.0] * 4}, TypeError, "NumPy array"),
        ({"out": np.frombuffer(bytes(32))}, ValueError, "read-only"),
        ({"out": np.ones(4, np.float32)}, TypeError, "does not fit"),
        ({"out": np.ones(4, int)}, TypeError, "does not fit"),
        ({"out": np.ones(4), "alpha": 1j}, TypeError, "does not fit"),
        ({"out": np.ones(4), "x": 1j * SOLUTION}, TypeError, "does not fit"),
        ({"beta": 1}, ValueError, "beta"),
    ],
)
def test_bad_products_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        nearfar.Matrix(T).matvec(**{"x": SOLUTION} | arguments)


def test_update_reaches_the_transpose_and_wider_copies():
    a, x = random_sparse((6, 8)), random_dense(6, complex)
    m = nearfar.Matrix(a)
    transposed = m.T
    assert_close(transposed @ x, a.T @ x)
    m.update(2 * a)
    assert_close(transposed @ x, 2 * a.T @ x)
    assert_close(transposed @ x.real, 2 * a.T @ x.real)
    for format in ["csr", "csc", "coo"]:
        transposed.update((3 * a.T).asformat(format))
        assert_close(m.tocsr().toarray(), 3 * a.toarray())
    with pytest.raises(ValueError, match="another pattern"):
        m.update(random_sparse((6, 8), seed=9))
    with pytest.raises(TypeError, match="does not fit"):
        m.update(1j * a)


def test_conversions_and_copies():
    a = random_sparse((12, 12))
    m = nearfar.Matrix(a)
    for format in FORMATS[1:]:
        m = m.asformat(format)
        assert m.plan.format == format
    for same in [m, copy.deepcopy(m), pickle.loads(pickle.dumps(m.T)).T, nearfar.Matrix(m.T).T]:
        assert (same.tocsr() != a).nnz == 0


def test_the_plan_explains_itself():
    m = nearfar.Matrix(poisson(50), threads=1)
    assert m.plan.threads == 1
    assert 0 < m.plan.bytes < m.plan.bytes_per_product
    assert m.plan.format in str(m.plan)
    assert m.plan.reasons[0] in str(m.plan)
    assert "2500 × 2500" in repr(m)


def test_scipy_takes_it_as_an_operator():
    a = random_sparse((9, 7), complex)
    operator = spla.aslinearoperator(nearfar.Matrix(a))
    assert_close(operator @ np.eye(7), a.toarray())
    assert_close(operator.H @ np.eye(9), a.toarray().conj().T)
    x, info = spla.cg(nearfar.Matrix(T), T @ SOLUTION)
    assert info == 0
    assert_close(x, SOLUTION, 1e-5)


def test_tune_tries_the_formats():
    tuning = nearfar.tune(poisson(20), threads=1, seconds_each=0)
    assert {"csr", "sell"} <= {trial.plan.format for trial in tuning.trials}
    assert tuning.fastest.plan.summary in str(tuning)
    with pytest.raises(ValueError, match="seconds_each"):
        nearfar.tune(T, seconds_each=-1)

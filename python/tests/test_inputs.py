"""The forms that a matrix can come in, and arrays that lie."""

import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
import scipy.sparse as sp

import nearfar
from support import RHS, SOLUTION, T, assert_close, poisson, random_sparse


def dense_of(a):
    return nearfar.Matrix(a).tocsr().toarray()


@pytest.mark.parametrize("kind", ["array", "matrix"])
@pytest.mark.parametrize("format", ["csr", "csc", "coo", "bsr", "dia", "lil", "dok"])
def test_every_scipy_format(format, kind):
    convert, a = getattr(sp, f"{format}_{kind}"), random_sparse((6, 8))
    assert_close(dense_of(convert(a)), a.toarray())
    assert_close(nearfar.solve(convert(T), RHS).x, SOLUTION, 1e-7)


@pytest.mark.parametrize("dtype", [np.int64, np.int16, np.uint32, ">i4"])
@pytest.mark.parametrize("format", ["csr", "csc"])
def test_every_index_type(format, dtype):
    a = random_sparse((6, 8)).asformat(format)
    expected = a.toarray()
    a.indices, a.indptr = a.indices.astype(dtype), a.indptr.astype(dtype)
    a.data = np.repeat(a.data, 2)[::2]
    assert_close(dense_of(a), expected)


def test_dense_arrays_and_lists():
    for a in [T.toarray(), T.toarray().astype(">f8", order="F"), T.toarray().astype(int).tolist()]:
        assert_close(dense_of(a), T.toarray())


@pytest.mark.parametrize("format", ["csr", "csc", "coo"])
def test_unsorted_and_repeated_entries_are_left_as_they_were(format, tmp_path):
    values, minor = np.array([1.0, 3, 1, 3, 2]), np.array([1, 0, 0, 1, 0], np.int32)
    if format == "coo":
        a = sp.coo_array((values, (np.array([0, 0, 0, 1, 1], np.int32), minor)))
    else:
        a = getattr(sp, f"{format}_array")((values, minor, np.array([0, 3, 5], np.int32)))
    expected = a.toarray()
    assert_close(dense_of(a), expected)
    assert_close(nearfar.solve(a, expected @ [1, 2], preconditioner="ilu").x, [1, 2], 1e-9)
    nearfar.write_matrix(tmp_path / "a.mtx", a)
    assert a.data.tolist() == [1, 3, 1, 3, 2]
    assert (a.col if format == "coo" else a.indices).tolist() == [1, 0, 0, 1, 0]


def test_sorted_csr_is_not_copied_by_numpy():
    a = poisson(100)
    b = np.ones(a.shape[0])
    tracemalloc.start()
    nearfar.solve(a, b, rtol=0.5)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * a.indptr.nbytes + a.indices.nbytes / 2


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
@pytest.mark.parametrize(
    ("name", "position", "value", "message"),
    [
        ("indices", 3, 4, "column 4"),
        ("indices", 3, -1, "column -1"),
        ("indptr", 2, -1, "negative"),
        ("indptr", 2, 9, "must not fall"),
        ("indptr", 0, 1, "from 0"),
        ("indptr", 4, 11, "number of entries"),
    ],
)
def test_damaged_arrays_are_refused(name, position, value, message, dtype):
    a = T.copy()
    a.indices, a.indptr = a.indices.astype(dtype), a.indptr.astype(dtype)
    getattr(a, name)[position] = value
    with pytest.raises(ValueError, match=message):
        nearfar.Matrix(a)


def test_a_column_past_32_bits_is_not_wrapped():
    with pytest.raises(ValueError, match="limit"):
        nearfar.Matrix(sp.coo_array(([1.0], ([0], [2**32 + 1])), shape=(1, 2**32 + 2)))


def test_running_out_of_memory_is_a_memory_error():
    assert issubclass(nearfar.TooLargeError, MemoryError)
    with pytest.raises(MemoryError):
        nearfar.Matrix(sp.csr_array((4, 0))) @ np.empty((0, 2**50))


@pytest.mark.parametrize(
    ("a", "error"),
    [
        ("a.mtx", TypeError),
        (None, TypeError),
        (np.ones(3), ValueError),
        ([[1], [1, 2]], ValueError),
    ],
)
def test_what_is_no_matrix_is_refused(a, error):
    with pytest.raises(error):
        nearfar.Matrix(a)


@pytest.mark.skipif(np.dtype(np.longdouble).itemsize == 8, reason="longdouble is float64 here")
def test_extended_precision_is_not_rounded():
    with pytest.raises(TypeError, match="lose digits"):
        nearfar.solve(T, RHS.astype(np.longdouble))


@pytest.mark.parametrize(
    ("options", "message"),
    [({"format": "coo"}, "sell"), ({"device": "abacus"}, "cpu"), ({"threads": 0}, "threads")],
)
def test_unknown_options_list_the_known_ones(options, message):
    with pytest.raises(ValueError, match=message):
        nearfar.Matrix(T, **options)
    with pytest.raises(ValueError, match=message):
        nearfar.solve(T, RHS, **options)


def test_importing_leaves_scipy_alone():
    code = "import sys, nearfar; assert 'scipy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)

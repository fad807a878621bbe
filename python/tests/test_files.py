"""Files, against SciPy's readers and writers."""

import os
from pathlib import Path

import numpy as np
import pytest
import scipy.io
import scipy.sparse as sp

import nearfar
from support import DTYPES, T, assert_solves, random_dense, random_sparse

# Matrices that other people published. They are not part of the project.
PUBLIC = Path(os.environ.get("NEARFAR_SHARED_DATA", Path(__file__).parents[3] / "shared/data"))


def matrix_market(folder, text):
    path = folder / "a.mtx"
    path.write_text("%%MatrixMarket matrix coordinate " + text)
    return path


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", ["a.mtx", "a.mtx.gz", "a.npz", "a.petsc"])
def test_matrices_read_back_exactly(name, dtype, tmp_path):
    a = random_sparse((7, 9), dtype)
    nearfar.write_matrix(tmp_path / name, a.tocoo())
    read = nearfar.read_matrix(tmp_path / name, dtype=dtype)
    assert isinstance(read, sp.csr_array)
    assert (read.dtype, read.indices.dtype, read.indptr.dtype) == (dtype, np.int32, np.int32)
    assert (read != a).nnz == 0


@pytest.mark.parametrize("dtype", [float, complex])
def test_scipy_agrees_both_ways(dtype, tmp_path):
    a, text, packed = random_sparse((7, 9), dtype), tmp_path / "a.mtx", tmp_path / "a.npz"
    scipy.io.mmwrite(text, a)
    sp.save_npz(packed, a)
    for path, scipy_read in [(text, scipy.io.mmread), (packed, sp.load_npz)]:
        assert (nearfar.read_matrix(bytes(path)) != a).nnz == 0
        nearfar.write_matrix(str(path), nearfar.Matrix(a))
        assert (scipy_read(path) != a).nnz == 0


def test_a_read_matrix_is_an_ordinary_one(tmp_path):
    nearfar.write_matrix(tmp_path / "a.mtx", T)
    a, rhs = nearfar.read_system(tmp_path / "a.mtx")
    a.data[0] = 0
    a.eliminate_zeros()
    assert (a.nnz, rhs) == (T.nnz - 1, None)


@pytest.mark.parametrize("shape", [(5,), (5, 3)])
@pytest.mark.parametrize("dtype", [float, complex])
@pytest.mark.parametrize("name", ["x.mtx", "x.npy", "x.csv"])
def test_vectors_read_back_exactly(name, dtype, shape, tmp_path):
    x = random_dense(shape, dtype)
    nearfar.write_vectors(tmp_path / name, x)
    np.testing.assert_array_equal(nearfar.read_vectors(tmp_path / name), x, strict=True)


@pytest.mark.parametrize(
    "layout", [np.ascontiguousarray, np.asfortranarray, lambda x: x[::2, ::-1]]
)
def test_numpy_agrees_both_ways_in_any_order(layout, tmp_path):
    x, path = layout(random_dense((6, 3), float)), tmp_path / "x.npy"
    np.save(path, x)
    np.testing.assert_array_equal(nearfar.read_vectors(path), x)
    nearfar.write_vectors(path, x)
    np.testing.assert_array_equal(np.load(path), x)
    nearfar.write_vectors(tmp_path / "x.csv", x)
    np.testing.assert_array_equal(np.loadtxt(tmp_path / "x.csv", delimiter=","), x)


def test_only_a_declared_triangle_is_mirrored(tmp_path):
    for symmetry, corner in [("symmetric", 1), ("general", 0)]:
        path = matrix_market(tmp_path, f"real {symmetry}\n2 2 3\n1 1 4\n2 1 1\n2 2 3\n")
        assert nearfar.read_matrix(path).toarray().tolist() == [[4, corner], [1, 3]]


@pytest.mark.parametrize(
    ("text", "dtype", "message"),
    [
        ("real general\n2 2 3\n1 1 4\n2 1 1\n", None, r"a\.mtx, line \d"),
        ("real general\n2 2 1000000000000\n1 1 4\n", None, "1000000000000"),
        ("real general\n1 4294967298 1\n1 4294967298 4\n", None, "limit"),
        ("complex general\n1 1 1\n1 1 4 1\n", float, "imaginary"),
        ("real general\n1 1 1\n1 1 1e300\n", np.float32, "too large"),
    ],
)
def test_bad_content_is_a_value_error(text, dtype, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        nearfar.read_matrix(matrix_market(tmp_path, text), dtype=dtype)


def test_bad_paths(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        nearfar.read_matrix(tmp_path / "absent.mtx")
    assert caught.value.filename == str(tmp_path / "absent.mtx")
    with pytest.raises(FileNotFoundError):
        nearfar.write_matrix(tmp_path / "absent" / "a.mtx", T)
    with pytest.raises(IsADirectoryError):
        nearfar.read_vectors(tmp_path)
    with pytest.raises(ValueError, match=r"\.mtx"):
        nearfar.write_matrix(tmp_path / "a.doc", T)
    with pytest.raises(ValueError, match="null byte"):
        nearfar.read_matrix("a\0.mtx")
    with pytest.raises(TypeError):
        nearfar.read_matrix(3)


needs_public_data = pytest.mark.skipif(not PUBLIC.is_dir(), reason=f"{PUBLIC} is absent")


@needs_public_data
@pytest.mark.parametrize("name", ["wang4", "memplus", "epb1", "sherman3", "bcsstk16", "G2_circuit"])
def test_public_matrices_solve_with_no_options(name):
    path = PUBLIC / "matrices" / f"{name}.mtx.gz"
    reference = scipy.io.mmread(path)
    b = reference @ np.ones(reference.shape[1])
    assert_solves(reference, nearfar.solve(nearfar.read_matrix(path), b), b)


@needs_public_data
def test_a_public_file_with_its_own_right_hand_side():
    a, b = nearfar.read_system(PUBLIC / "matrices" / "sherman4.rua.gz")
    assert_solves(a, nearfar.solve(a, b), b)

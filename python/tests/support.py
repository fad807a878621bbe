"""Matrices and checks that the tests share."""

import numpy as np
import scipy.sparse as sp

DTYPES = [np.float32, np.float64, np.complex64, np.complex128]

# T @ SOLUTION == RHS
T = sp.csr_array(2 * np.eye(4) - np.eye(4, k=1) - np.eye(4, k=-1))
RHS = np.array([0.0, 0, 0, 5])
SOLUTION = np.array([1.0, 2, 3, 4])


def poisson(side):
    """The five-point Laplacian on a square grid."""
    line = sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(side, side))
    return sp.csr_array(sp.kronsum(line, line))


def random_dense(shape, dtype=np.float64, seed=0):
    rng = np.random.default_rng(seed)
    values = rng.standard_normal(shape)
    if np.dtype(dtype).kind == "c":
        values = values + 1j * rng.standard_normal(shape)
    return values.astype(dtype)


def random_sparse(shape, dtype=np.float64, seed=0, density=0.2):
    kept = np.random.default_rng(seed + 1).random(shape) < density
    return sp.csr_array(random_dense(shape, dtype, seed + 2) * kept)


def dominant(size, dtype=np.float64, seed=0):
    """A nonsymmetric, diagonally dominant matrix, which every method but CG solves."""
    a = random_sparse((size, size), dtype, seed)
    return sp.csr_array(a + sp.diags_array(1 + 2 * abs(a).sum(axis=1)), dtype=dtype)


def assert_close(found, expected, tolerance=None):
    """Equal in shape, and by default to the rounding of `found`'s dtype."""
    expected = np.asarray(expected)
    assert found.shape == expected.shape
    tolerance = tolerance or 100 * np.finfo(found.dtype).eps
    assert np.abs(found - expected).max(initial=0) <= tolerance * np.abs(expected).max(initial=0)


def assert_solves(a, solution, b, rtol=1e-8):
    """Checks each column with SciPy's product."""
    assert solution.x.shape == np.shape(b)
    residual = np.linalg.norm(b - a @ solution.x.astype(np.complex128), axis=0)
    assert np.all(residual <= 1.05 * rtol * np.linalg.norm(b, axis=0))

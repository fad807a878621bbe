"""A real GPU, with the arrays of CuPy and PyTorch. They are skipped where CuPy is not installed."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import nearfar
from support import assert_close, assert_solves, poisson, random_dense, random_sparse

cupy = pytest.importorskip("cupy")


@pytest.fixture(params=["cupy", "torch"])
def library(request):
    """The ways to the GPU and back."""
    if request.param == "cupy":
        return cupy.asarray, cupy.asnumpy
    torch = pytest.importorskip("torch")
    return lambda values: torch.from_numpy(values).cuda(), lambda array: array.cpu().numpy()


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("tail", [(), (3,)])
def test_products_give_the_kind_of_array_that_they_take(library, dtype, tail):
    there, back = library
    a, x = random_sparse((333, 200), dtype), np.asfortranarray(random_dense((200, *tail), dtype))
    m = nearfar.Matrix(a, device="cuda")
    y = m @ there(x)
    assert type(y) is type(there(x))
    assert_close(back(y), a @ x)
    assert_close(back(m.T @ y), a.T @ (a @ x))


def test_a_product_waits_for_work_on_the_arrays_stream():
    a = poisson(1000)
    m = nearfar.Matrix(a, device="cuda")
    m @ cupy.zeros(a.shape[0])
    with cupy.cuda.Stream(non_blocking=True):
        x, ballast = cupy.zeros(a.shape[0]), cupy.ones(1 << 26)
        for _ in range(100):
            ballast *= 1.0001
        x += 1
        assert_close((m @ x).get(), a.sum(axis=1))


def test_solves_stay_on_the_gpu_and_repeat_bit_for_bit(library):
    there, back = library
    a = poisson(300)
    b = random_dense(a.shape[0])
    first, second = (back(nearfar.solve(a, there(b), device="cuda").x) for _ in range(2))
    assert np.linalg.norm(b - a @ first) <= 1e-8 * np.linalg.norm(b)
    assert np.array_equal(first, second)


@pytest.mark.parametrize("device", ["cuda", "cpu+cuda"])
def test_threads_share_the_gpu(device):
    def solve(side):
        a, b = poisson(side), random_dense(side * side)
        assert_solves(a, nearfar.solve(a, b, device=device), b)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(solve, range(100, 260, 20)))


def test_a_full_gpu_is_an_error_and_then_usable():
    a = poisson(2000)
    nearfar.solve(poisson(50), np.ones(2500), device="cuda")
    ballast = cupy.cuda.Memory(cupy.cuda.Device().mem_info[0] - (32 << 20))
    with pytest.raises(MemoryError, match="is full"):
        nearfar.solve(a, np.ones(a.shape[0]), device="cuda")
    del ballast
    assert nearfar.solve(a, np.ones(a.shape[0]), device="cuda").residual <= 1e-8


@pytest.mark.parametrize("device", ["cuda", "cpu+cuda"])
@pytest.mark.parametrize("tol", [1e-3, 1e-6, 1e-9])
def test_the_fmm_meets_its_tolerance_on_clustered_points(device, tol):
    points, charges = random_dense((200_000, 3)) ** 3, random_dense(200_000, seed=1)
    found = nearfar.Fmm(points, tol=tol, device=device).potential(charges)[:200]
    distances = (np.linalg.norm(points - target, axis=1) for target in points[:200])
    exact = [np.sum(charges[r > 0] / r[r > 0]) / (4 * np.pi) for r in distances]
    assert np.linalg.norm(found - exact) <= tol * np.linalg.norm(exact)

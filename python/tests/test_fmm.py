"""`Fmm` against dense matrices."""

import numpy as np
import pytest
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

import nearfar
from nearfar import _native

POINTS = np.random.default_rng(0).random((3000, 3))
CHARGES = np.random.default_rng(1).standard_normal(3000)


def dense(targets: NDArray, sources: NDArray, exponent: complex = 0) -> NDArray:
    r = cdist(targets, sources)
    return np.exp(exponent * r) / (4 * np.pi * np.where(r > 0, r, np.inf))


def error(found: NDArray, exact: NDArray) -> float:
    return float(np.linalg.norm(found - exact) / np.linalg.norm(exact))


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.complex128])
def test_results_have_the_dtype_of_the_charges(dtype: type) -> None:
    fmm = nearfar.Fmm(POINTS, tol=1e-3)
    q = CHARGES.astype(dtype) * (1j if dtype is np.complex128 else 1)
    u, g = fmm.potential_and_gradient(q)
    assert (u.dtype, g.dtype, g.shape) == (dtype, dtype, (3000, 3))
    assert error(u[:200], dense(POINTS[:200], POINTS) @ q) <= 1e-3


@pytest.mark.parametrize(("kernel", "exponent"), [("yukawa", -2), ("helmholtz", 2j)])
def test_an_update_keeps_the_kernel_and_the_targets(kernel: str, exponent: complex) -> None:
    targets = POINTS[:20] + 1
    fmm = nearfar.Fmm(POINTS[:5], targets, kernel, k=2)
    fmm.update(POINTS)
    assert error(fmm.potential(CHARGES), dense(targets, POINTS, exponent) @ CHARGES) <= 1e-12


def test_forces_and_dipoles() -> None:
    fmm = nearfar.Fmm([[0, 0, 0]], [[2, 0, 0]], kernel="stokes")
    np.testing.assert_allclose(8 * np.pi * fmm.potential([[1, 1, 0]]), [[1, 0.5, 0]])
    u = nearfar.Fmm([[0, 0, 0]], [[2, 0, 0]]).potential([0], dipoles=[[1, 0, 0]])
    np.testing.assert_allclose(4 * np.pi * u, [0.25])


def test_it_is_an_operator_for_the_solvers() -> None:
    points, b = POINTS[:20], CHARGES[:20]
    assert error(dense(points, points) @ nearfar.solve(nearfar.Fmm(points), b).x, b) <= 1e-8


@pytest.mark.skipif(not hasattr(_native, "EmulatedMemory"), reason="needs --features emulator")
@pytest.mark.parametrize(
    ("device", "policy"),
    [("emulator", None), ("emulator:0,1", "work-stealing"), ("cpu+emulator", None)],
)
def test_devices(device: str, policy: str | None) -> None:
    fmm = nearfar.Fmm(POINTS[:7], tol=1e-3, device=device, policy=policy)
    fmm.update(POINTS)
    assert error(fmm.potential(CHARGES)[:200], dense(POINTS[:200], POINTS) @ CHARGES) <= 1e-3


def test_bad_input() -> None:
    with pytest.raises(nearfar.DeviceError, match=r"NVIDIA driver|no cuda:63"):
        nearfar.Fmm(POINTS, device="cpu+cuda:63")
    with pytest.raises(ValueError, match=r"shape \(n, 3\)"):
        nearfar.Fmm(POINTS.T)
    with pytest.raises(ValueError, match="choose from laplace"):
        nearfar.Fmm(POINTS, kernel="coulomb")
    with pytest.raises(ValueError, match="needs k"):
        nearfar.Fmm(POINTS, kernel="yukawa")
    with pytest.raises(ValueError, match=r"charges must have shape \(3000,\)"):
        nearfar.Fmm(POINTS).potential(CHARGES[1:])


def test_dear_operators_are_made_only_for_many_evaluations() -> None:
    points = np.random.default_rng(2).random((6000, 3))
    for evaluations in (1, 1000):
        fmm = nearfar.Fmm(points, tol=1e-7, expected_evaluations=evaluations)
        u = fmm.potential(points[:, 0])
        assert error(u[:100], dense(points[:100], points) @ points[:, 0]) <= 1e-7
        assert (fmm.sampled_error > 0) == (evaluations > 1)

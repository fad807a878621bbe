"""Times each feature beside its obvious alternative: SciPy, PyAMG or fmm3dpy.

Each cell is the alternative's time over nearfar's. Set-up counts, except in repeated products.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse as sp
import scipy.sparse.linalg as sla

import nearfar
import problems
from run import print_row
from timing import time_once

SIZES = ["tiny", "medium", "large"]
RTOL = 1e-8
RNG = np.random.default_rng(10)
Call = Callable[[], object]
# A feature, its alternative's name, and the two calls.
Pairs = Iterator[tuple[str, str, Call, Call]]


def matrix(name: str, rows: int) -> sp.csr_array:
    return problems.load(f"{name}:{rows}:3").matrix


def products(size: int) -> Pairs:
    real = matrix("tet", [60, 20_000, 400_000][size])
    general = sp.csr_array(real.multiply(RNG.uniform(0.5, 1.5, real.shape[0])))
    for dtype in (np.float32, np.float64, np.complex64, np.complex128):
        a, x = general.astype(dtype), RNG.standard_normal(real.shape[0]).astype(dtype)
        m = nearfar.Matrix(a)
        yield f"A x, {a.dtype}", "SciPy", partial(m.__matmul__, x), partial(a.__matmul__, x)
    m, x = nearfar.Matrix(general), RNG.standard_normal(real.shape[0])
    yield "Aᵀ x", "SciPy", partial(m.T.__matmul__, x), partial(general.T.__matmul__, x)
    for order in "CF":
        block = np.asarray(RNG.standard_normal((len(x), 8)), order=order)
        ours, theirs = partial(m.__matmul__, block), partial(general.__matmul__, block)
        yield f"A X, 8 vectors in order {order}", "SciPy", ours, theirs


def preconditioners(size: int) -> Pairs:
    import pyamg

    a = matrix("pressure", [60, 10_000, 100_000][size])
    b = RNG.standard_normal(a.shape[0])

    def ours(name: str) -> Call:
        return partial(nearfar.solve, a, b, method="cg", preconditioner=name)

    def jacobi() -> object:
        return sla.cg(a, b, rtol=RTOL, M=sp.diags_array(1 / a.diagonal()))

    def multigrid() -> object:
        return pyamg.ruge_stuben_solver(sp.csr_matrix(a)).solve(b, tol=RTOL, accel="cg")

    polynomials = ("neumann", "least-squares", "chebyshev")
    for name in ("jacobi", "block-jacobi", *polynomials, "ic", "ilu", "ilut"):
        yield f"CG, {name}", "SciPy's cg, Jacobi", ours(name), jacobi
    yield "CG, amg", "PyAMG", ours("amg"), multigrid
    yield "`solve` with no options", "PyAMG", partial(nearfar.solve, a, b), multigrid
    a = matrix("convection", [60, 3000, 14_000][size])
    b = RNG.standard_normal(a.shape[0])
    direct = partial(nearfar.solve, a, b, method="direct")
    yield "`direct`", "SciPy's spsolve", direct, partial(sla.spsolve, a, b)


def kernels(size: int) -> Pairs:
    import fmm3dpy

    points = RNG.standard_normal(([100, 5000, 30_000][size], 3))
    forces, k = RNG.standard_normal(points.shape), 1.0
    real, phased = forces[:, 0].copy(), forces[:, 0] + 1j * forces[:, 1]
    common = {"eps": 1e-6, "sources": points.T}

    def ours(charges: np.ndarray, **kernel: object) -> Call:
        return lambda: nearfar.Fmm(points, tol=1e-6, **kernel).potential(charges)

    laplace = partial(fmm3dpy.lfmm3d, **common, charges=real, pg=1)
    waves = partial(fmm3dpy.hfmm3d, **common, charges=phased, pg=1)
    stokes = partial(fmm3dpy.stfmm3d, **common, stoklet=forces.T, ifppreg=1)
    yield "Laplace", "fmm3dpy", ours(real), laplace
    yield "Yukawa", "fmm3dpy", ours(real, kernel="yukawa", k=k), partial(waves, zk=1j * k)
    yield "Helmholtz", "fmm3dpy", ours(phased, kernel="helmholtz", k=k), partial(waves, zk=k + 0j)
    yield "Stokes", "fmm3dpy", ours(forces, kernel="stokes"), stokes


def files(size: int) -> Pairs:
    a = matrix("tet", [60, 20_000, 400_000][size])
    x = RNG.standard_normal((a.shape[0], 2))
    save_npz, commas = partial(sp.save_npz, compressed=False), {"delimiter": ","}
    with tempfile.TemporaryDirectory() as folder:
        for name, data, write, read in [
            ("a.mtx", a, partial(scipy.io.mmwrite, symmetry="general"), scipy.io.mmread),
            ("a.npz", a, save_npz, sp.load_npz),
            ("x.npy", x, np.save, np.load),
            ("x.csv", x, partial(np.savetxt, **commas), partial(np.loadtxt, **commas)),
        ]:
            path, is_matrix = Path(folder, name), data is a
            peer = "SciPy" if is_matrix else "NumPy"
            our_write = nearfar.write_matrix if is_matrix else nearfar.write_vectors
            our_read = nearfar.read_matrix if is_matrix else nearfar.read_vectors
            writes = partial(our_write, path, data), partial(write, path, data)
            yield f"write {path.suffix}", peer, *writes
            yield f"read {path.suffix}", peer, partial(our_read, path), partial(read, path)
        # SciPy takes minutes to write the large one.
        if size < 2:
            path = Path(folder, "a.rua")
            scipy.io.hb_write(path, a.tocsc())
            reads = partial(nearfar.read_matrix, path), partial(scipy.io.hb_read, path)
            yield "read Harwell-Boeing", "SciPy", *reads


def start_up(size: int) -> Pairs:
    def python(code: str) -> Call:
        return partial(subprocess.run, [sys.executable, "-c", code], check=True)

    if size == 0:
        yield "import", "SciPy", python("import nearfar"), python("import scipy.sparse.linalg")


def ratio(ours: Call, theirs: Call, budget: float = 0.4) -> float:
    """The sides take turns until the budget in seconds is spent, and each one's best counts."""
    turns: list[list[float]] = []
    spent = 0.0
    while spent < budget or (len(turns) < 2 and spent < 5 * budget):
        turns.append([time_once(call)[0] for call in (ours, theirs)])
        spent += sum(turns[-1])
    best = np.min(turns, axis=0)
    return float(best[1] / best[0])


def main() -> None:
    groups = {f.__name__: f for f in (products, preconditioners, kernels, files, start_up)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(groups), help=", ".join(groups))
    print_row(["Feature", "Beside", *(size.capitalize() for size in SIZES)])
    print_row(["---"] * (2 + len(SIZES)))
    for group in parser.parse_args().groups:
        rows: dict[tuple[str, str], list[str]] = {}
        for size in range(len(SIZES)):
            for feature, peer, ours, theirs in groups[group](size):
                rows.setdefault((feature, peer), []).append(f"{ratio(ours, theirs):.1f}")
        for names, cells in rows.items():
            print_row([*names, *cells, *["–"] * (len(SIZES) - len(cells))])


if __name__ == "__main__":
    main()

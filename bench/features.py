"""Times each feature beside its obvious alternative: SciPy, NumPy, PyAMG or fmm3dpy.

A cell has the alternative's time over nearfar's on a tiny, a medium and a large input. Set-up
counts, except in repeated products. README.md says how to build what it runs.
"""

import argparse
import itertools
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse as sp
import scipy.sparse.linalg as sla

import nearfar
import problems
from run import print_row
from timing import time_once

ROOT = Path(__file__).resolve().parent.parent
INTERFACES = ["Python", "Rust", "C", "Command"]
SIZES = 3
RTOL = 1e-8
SERIAL = itertools.count()
RNG = np.random.default_rng(10)
Call = Callable[[], object]
Words = list[str | Path]


@dataclass
class Feature:
    name: str
    peer: str
    theirs: Call
    ours: Call
    job: Words = field(default_factory=list)
    """The arguments of the programs `time_job`, in Rust and in C."""
    has_c: bool = True
    command: Words = field(default_factory=list)
    rest_of_script: Call = lambda: None
    """What else a script would do in place of the command, such as reading its input."""


def matrix(name: str, rows: int) -> sp.csr_array:
    return problems.load(f"{name}:{rows}:3").matrix


def save(folder: Path, a: sp.csr_array | None = None, **arrays: np.ndarray) -> None:
    """Leaves the input as NumPy's files, and as bare arrays for C."""
    for name, array in arrays.items():
        np.save(folder / name, array)
    if a is not None:
        sp.save_npz(folder / "a.npz", a, compressed=False)
        indices = {"offsets": a.indptr.astype(np.int32), "columns": a.indices.astype(np.int32)}
        arrays |= indices | {"values": a.data}
    for name, array in arrays.items():
        array.T.tofile(folder / f"{name}.bin")


def products(size: int, folder: Path) -> Iterator[Feature]:
    real = matrix("tet", [60, 20_000, 400_000][size])
    general = sp.csr_array(real.multiply(RNG.uniform(0.5, 1.5, real.shape[0])))

    def feature(name: str, dtype: type, order: str = "F", *count: int) -> Feature:
        a, x = general.astype(dtype), RNG.standard_normal((real.shape[0], *count))
        x = x.astype(dtype, order="C" if order == "C" else "F")
        save(folder, a, x=x)
        sides = [it.T if order == "T" else it for it in (a, nearfar.Matrix(a))]
        command: Words = ["spmv", folder / "a.npz", folder / "x.npy", "--repeat", "1"]
        command += ["--precision", "f32"] * (np.finfo(dtype).bits == 32)
        command += ["--transpose"] * (order == "T")
        theirs, ours = (partial(side.__matmul__, x) for side in sides)
        job: Words = ["product", folder, a.dtype.name, order]
        load = partial(sp.load_npz, folder / "a.npz")
        return Feature(name, "SciPy", theirs, ours, job, order != "C", command, load)

    for dtype in (np.float32, np.float64, np.complex64, np.complex128):
        yield feature(f"A x, {dtype.__name__}", dtype)
    yield feature("Aᵀ x", np.float64, "T")
    for order in "CF":
        yield feature(f"A X, 8 vectors in order {order}", np.float64, order, 8)


def solves(size: int, folder: Path) -> Iterator[Feature]:
    import pyamg

    def system(name: str, rows: list[int]) -> tuple[sp.csr_array, np.ndarray]:
        a = matrix(name, rows[size])
        b = RNG.standard_normal(a.shape[0])
        save(folder, a, x=b)
        return a, b

    def feature(name: str, peer: str, theirs: Call, method: str, preconditioner: str) -> Feature:
        ours = partial(nearfar.solve, a, b, method=method, preconditioner=preconditioner)
        command: Words = ["solve", folder / "a.npz", folder / "x.npy"]
        command += ["--method", method, "--preconditioner", preconditioner]
        job: Words = ["solve", folder, method, preconditioner]
        load = partial(sp.load_npz, folder / "a.npz")
        return Feature(name, peer, theirs, ours, job, True, command, load)

    def jacobi() -> object:
        return sla.cg(a, b, rtol=RTOL, M=sp.diags_array(1 / a.diagonal()))

    def incomplete() -> object:
        factors = sla.spilu(a.tocsc(), drop_tol=1e-3, fill_factor=6)
        return sla.bicgstab(a, b, rtol=RTOL, M=sla.LinearOperator(a.shape, factors.solve))

    def multigrid() -> object:
        return pyamg.ruge_stuben_solver(sp.csr_matrix(a)).solve(b, tol=RTOL, accel="cg")

    a, b = system("pressure", [60, 10_000, 100_000])
    polynomials = ("neumann", "least-squares", "chebyshev")
    for name in ("jacobi", "block-jacobi", *polynomials, "ic", "ilu", "ilut"):
        yield feature(f"CG, `{name}`", "SciPy's `cg`, Jacobi", jacobi, "cg", name)
    yield feature("BiCGSTAB, `ilut`", "SciPy's, with `spilu`", incomplete, "bicgstab", "ilut")
    yield feature("CG, `amg`", "PyAMG", multigrid, "cg", "amg")
    yield feature("`solve` with no options", "PyAMG", multigrid, "auto", "auto")
    a, b = system("convection", [60, 3000, 14_000])
    yield feature("`direct`", "SciPy's `spsolve`", partial(sla.spsolve, a, b), "direct", "auto")


def kernels(size: int, folder: Path) -> Iterator[Feature]:
    import fmm3dpy

    points = RNG.standard_normal(([100, 5000, 30_000][size], 3))
    forces = RNG.standard_normal(points.shape)
    real, phased = forces[:, 0].copy(), forces[:, 0] + 1j * forces[:, 1]

    def feature(kernel: str, charges: np.ndarray, theirs: Call, k: float | None = None) -> Feature:
        def ours() -> object:
            return nearfar.Fmm(points, tol=1e-6, kernel=kernel, k=k).potential(charges)

        table = np.column_stack([points, charges.real])
        save(folder, points=points.ravel(), x=charges.ravel(), table=table)
        command: Words = ["fmm", folder / "table.npy", "--kernel", kernel]
        command += ["--k", str(k)] if k else []
        job: Words = ["fmm", folder, kernel]
        return Feature(kernel.capitalize(), "fmm3dpy", theirs, ours, job, True, command)

    common = {"eps": 1e-6, "sources": points.T}
    waves = partial(fmm3dpy.hfmm3d, **common, charges=phased, pg=1)
    yield feature("laplace", real, partial(fmm3dpy.lfmm3d, **common, charges=real, pg=1))
    yield feature("yukawa", real, partial(waves, zk=1j), k=1.0)
    yield feature("helmholtz", phased, partial(waves, zk=1 + 0j), k=1.0)
    yield feature("stokes", forces, partial(fmm3dpy.stfmm3d, **common, stoklet=forces.T, ifppreg=1))


def to_new_file(write: Callable[[str, object], object], like: Path, data: object) -> None:
    write(f"{like.parent}/python-{next(SERIAL)}{like.suffix}", data)


def files(size: int, folder: Path) -> Iterator[Feature]:
    a = matrix("tet", [60, 20_000, 400_000][size])
    x = RNG.standard_normal((a.shape[0], 2))
    save_npz, commas = partial(sp.save_npz, compressed=False), {"delimiter": ","}
    for name, data, write, read in [
        ("a.mtx", a, partial(scipy.io.mmwrite, symmetry="general"), scipy.io.mmread),
        ("a.npz", a, save_npz, sp.load_npz),
        ("x.npy", x, np.save, np.load),
        ("x.csv", x, partial(np.savetxt, **commas), partial(np.loadtxt, **commas)),
    ]:
        path, is_matrix = folder / name, data is a
        peer = "SciPy" if is_matrix else "NumPy"
        our_write = nearfar.write_matrix if is_matrix else nearfar.write_vectors
        our_read = nearfar.read_matrix if is_matrix else nearfar.read_vectors
        # The command reads and writes, so it has one cell for both.
        command: Words = ["convert", path, path.with_stem("copy"), *["--vectors"] * (not is_matrix)]
        write(path, data)
        writes = (partial(to_new_file, it, path, data) for it in (write, our_write))
        reads = partial(read, path), partial(our_read, path)
        yield Feature(
            f"write {path.suffix}", peer, *writes, ["write", path], False, command, reads[0]
        )
        yield Feature(f"read {path.suffix}", peer, *reads, ["read", path], False)
    # SciPy takes minutes to write the large one.
    if size < 2:
        path = folder / "a.rua"
        scipy.io.hb_write(path, a.tocsc())
        reads = partial(scipy.io.hb_read, path), partial(nearfar.read_matrix, path)
        yield Feature("read Harwell-Boeing", "SciPy", *reads, ["read", path], False)


def run(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def start_up(size: int, _: Path) -> Iterator[Feature]:
    if size == 0:
        python = partial(partial, run, sys.executable, "-c")
        theirs, ours = python("import scipy.sparse.linalg"), python("import nearfar")
        yield Feature("start and import", "SciPy", theirs, ours)


@cache
def python_start() -> float:
    """The least that a script pays before it does anything."""
    return min(time_once(partial(run, sys.executable, "-c", "import numpy"))[0] for _ in range(3))


def take_turns(*calls: Call, budget: float = 0.3) -> list[float]:
    """The best seconds of each call, in turns that last until the budget is spent."""
    turns: list[list[float]] = []
    spent = 0.0
    while spent < budget or (len(turns) < 2 and spent < 5 * budget):
        turns.append([time_once(call)[0] for call in calls])
        spent += sum(turns[-1])
    return np.min(turns, axis=0).tolist()


def remove_copies(folder: Path) -> None:
    """Gives each side's writes the same free memory to start from."""
    for copy in folder.glob("*-*"):
        copy.unlink()


def ratios(feature: Feature, build: Path, c_program: Path) -> dict[str, float]:
    remove_copies(c_program.parent)
    theirs, ours = take_turns(feature.theirs, feature.ours)
    remove_copies(c_program.parent)
    found = {"Python": theirs / ours}
    if feature.job:
        found["Rust"] = theirs / float(run(build / "examples/time_job", *feature.job))
    if feature.job and feature.has_c:
        found["C"] = theirs / float(run(c_program, *feature.job))
    if feature.command:
        command = partial(run, build / "nearfar", *feature.command)
        rest, whole = take_turns(feature.rest_of_script, command, budget=0.1)
        found["Command"] = (python_start() + rest + theirs) / whole
    return found


def cell(found: list[float]) -> str:
    return ", ".join(f"{ratio:.{int(ratio < 9.95)}f}" for ratio in found) or "–"


def main() -> None:
    groups = {f.__name__: f for f in (products, solves, kernels, files, start_up)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(groups), help=", ".join(groups))
    parser.add_argument(
        "--build", type=Path, default=ROOT / "target/release", help="cargo's output"
    )
    options = parser.parse_args()
    build = options.build.resolve()
    print_row(["Feature", "Beside", *INTERFACES])
    print_row(["---"] * (2 + len(INTERFACES)))
    with tempfile.TemporaryDirectory() as name:
        folder, c_program = Path(name), Path(name, "time_job")
        library = f"-I{ROOT}/crates/nearfar-c/include", f"-L{build}", f"-Wl,-rpath,{build}"
        run("cc", "-O2", ROOT / "bench/time_job.c", *library, "-lnearfar", "-o", c_program)
        for group in options.groups:
            rows: dict[tuple[str, str], list[dict[str, float]]] = {}
            for size in range(SIZES):
                for feature in groups[group](size, folder):
                    found = ratios(feature, build, c_program)
                    rows.setdefault((feature.name, feature.peer), []).append(found)
            for names, sizes in rows.items():
                cells = (cell([it[name] for it in sizes if name in it]) for name in INTERFACES)
                print_row([*names, *cells])


if __name__ == "__main__":
    main()

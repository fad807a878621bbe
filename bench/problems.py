"""The matrices, by name or from files, cached so that every side loads the same."""

import hashlib
import os
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse as sp

from generators import GENERATORS, Problem, canonical

CACHE = Path(os.environ.get("NEARFAR_BENCH_CACHE", "~/.cache/nearfar-bench")).expanduser()
REVISION = 1  # Raise it when a generator changes.
ENTRIES = {"small": 100_000, "medium": 2_000_000, "large": 24_000_000}


def prepare(case: str) -> Path:
    """The cache file of `generator[:size[:seed]]`, or of a .mtx, .mtx.gz or .npz file."""
    source = Path(case).resolve()
    if source.is_file():
        key = hashlib.sha256(f"{source}:{source.stat().st_mtime_ns}".encode()).hexdigest()[:16]
    else:
        parts = case.split(":")
        name, size, seed = parts + ["", "medium", "0"][len(parts) :]
        if name not in GENERATORS:
            raise ValueError(f"it is no file, and no generator ({', '.join(GENERATORS)})")
        generate, per_row = GENERATORS[name]
        rows = ENTRIES[size] // per_row if size in ENTRIES else int(float(size))
        key = f"{name}-{rows}-{seed}"
    path = CACHE / f"{key}-r{REVISION}.npz"
    if not path.exists():
        is_file = source.is_file()
        _save(_read(source) if is_file else generate(rows, np.random.default_rng(int(seed))), path)
    return path


def load(case: str) -> Problem:
    with np.load(prepare(case)) as file:
        a = sp.csr_array((file["data"], file["indices"], file["indptr"]), tuple(file["shape"]))
        return Problem(a, bool(file["symmetric"]), int(file["block"]), file.get("coordinates"))


def matrix_market(case: str) -> Path:
    """The case as a Matrix Market file: the user's own, or one that SciPy writes."""
    if case.endswith((".mtx", ".mtx.gz")):
        return Path(case)
    path = prepare(case).with_suffix(".mtx")
    if not path.exists():
        unfinished = path.with_suffix(".part.mtx")
        scipy.io.mmwrite(unfinished, load(case).matrix, symmetry="general")
        unfinished.replace(path)
    return path


def _read(path: Path) -> Problem:
    """Finds the symmetry and the blocks that the matrix's owner would tell a peer about."""
    a = sp.load_npz(path) if path.suffix == ".npz" else scipy.io.mmread(path)
    rows, columns = a.shape
    if np.iscomplexobj(a) or rows != columns:
        raise ValueError("the peers are set up only for real, square matrices")
    a = canonical(a)
    sides = (side for side in (6, 5, 4, 3, 2) if rows % side == 0)
    block = next((side for side in sides if a.tobsr((side, side)).nnz <= 1.1 * a.nnz), 1)
    return Problem(a, (a != a.T).nnz == 0, block)


def _save(problem: Problem, path: Path) -> None:
    a = problem.matrix
    arrays = {"data": a.data, "indices": a.indices, "indptr": a.indptr, "shape": a.shape}
    arrays |= {"format": b"csr", "symmetric": problem.symmetric, "block": problem.block}
    if problem.coordinates is not None:
        arrays["coordinates"] = problem.coordinates
    CACHE.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, **arrays)
    unfinished.replace(path)

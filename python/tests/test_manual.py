"""Runs the Python examples of the README and the manual, page by page."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
import scipy.sparse.linalg

import nearfar
from nearfar import _native
from support import poisson

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Examples that need a real GPU, mpirun or a public data set. Other tests cover the same calls.
OUT_OF_REACH = ["cupy", "mpi4py", "spe_perm"] + ["cuda"] * (not hasattr(_native, "EmulatedMemory"))


def examples(page):
    blocks = re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [block for block in blocks if not any(word in block for word in OUT_OF_REACH)]


@pytest.fixture
def given(tmp_path, monkeypatch):
    """The files and variables that the examples take for granted."""
    monkeypatch.chdir(tmp_path)
    a, (points, dipoles) = poisson(40), np.random.default_rng(0).random((2, 500, 3))
    for name in ("A.mtx", "wang4.mtx.gz"):
        nearfar.write_matrix(name, a)
    for name in ("case.toml", "well-test.toml"):
        shutil.copy(ROOT / "examples/reservoir/well-test.toml", name)
    corners = "vertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0"
    facet = f"facet normal 0 0 1\nouter loop\n{corners}\nendloop\nendfacet"
    Path("part.stl").write_text(f"solid\n{facet}\nendsolid\n")
    system = {"a": a, "b": np.ones(1600), "each_step": len}
    cloud = {"points": points, "sources": points, "moved_sources": 1.1 * points, "d": dipoles}
    return {"nearfar": nearfar, "scipy": scipy, "charges": dipoles[:, 0]} | system | cloud


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, given):
    for block in examples(page):
        exec(compile(block.replace("cuda", "emulator"), page.name, "exec"), given)
    for x in [given[name] for name in ("x", "s") if name in given]:
        residual = given["b"] - given["a"] @ getattr(x, "x", x)
        assert np.linalg.norm(residual) < 1e-3 * np.linalg.norm(given["b"])

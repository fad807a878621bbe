"""Threads, forks, a memory cap and Ctrl-C."""

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import nearfar
from support import assert_close, assert_solves, poisson, random_dense

# Large enough for the library's own threads.
A = poisson(150)
B = random_dense(A.shape[0])
needs_unix = pytest.mark.skipif(os.name != "posix", reason="it needs fork and named pipes")


def test_threads_share_a_matrix_and_a_solver():
    m, solver = nearfar.Matrix(A), nearfar.Solver(A)

    def work(seed):
        x = random_dense(B.size, seed=seed)
        m.update(A)
        assert_close(m @ x, A @ x)
        assert_close(x @ m, x @ A)
        assert_solves(A, solver.solve(x, rtol=1e-3), x, 1e-3)
        assert_solves(A, nearfar.solve(m, x, rtol=1e-3, callback=lambda _: None), x, 1e-3)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(12)))


@needs_unix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_uses_its_parents_solver():
    solver = nearfar.Solver(A)
    expected = solver.solve(B).x
    child = multiprocessing.get_context("fork").Process(
        target=lambda: np.testing.assert_array_equal(solver.solve(B).x, expected), daemon=True
    )
    child.start()
    child.join(120)
    assert child.exitcode == 0


CAPPED = """
import resource, numpy, nearfar, support
a = support.poisson(700)
b = numpy.ones(a.shape[0])
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
hard = resource.getrlimit(resource.RLIMIT_AS)[1]
resource.setrlimit(resource.RLIMIT_AS, (used + 6_000_000, hard))
try:
    nearfar.solve(a, b, threads=1)
except MemoryError:
    print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells what is left of a cap")
def test_a_solve_past_a_memory_cap_raises():
    paths = os.pathsep.join(sys.path)
    environment = os.environ | {"PYTHONPATH": paths}
    run = subprocess.run([sys.executable, "-c", CAPPED], env=environment, capture_output=True)
    assert (run.returncode, run.stdout) == (0, b"refused\n"), run.stderr


@pytest.mark.usefixtures("ctrl_c_raises")
def test_ctrl_c_stops_a_solve():
    # The timer's thread runs only if the solve has released the GIL. Unstopped, it takes minutes.
    options = {"method": "gmres", "restart": 2, "preconditioner": None}
    solver, b = nearfar.Solver(poisson(700), **options), np.ones(700**2)
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        solver.solve(b, max_iterations=10**9)
    assert caught.value.__context__ is None
    assert solver.solve(b, rtol=1).iterations == 0


@needs_unix
@pytest.mark.usefixtures("ctrl_c_raises")
def test_ctrl_c_stops_a_read(tmp_path):
    path, entries = tmp_path / "pipe.mtx", 10**8
    os.mkfifo(path)

    def feed():
        """Returns whether the reader left before the end."""
        with contextlib.suppress(BrokenPipeError), open(path, "wb") as pipe:
            pipe.write(b"%%%%MatrixMarket matrix coordinate real general\n9 9 %d\n" % entries)
            signal.raise_signal(signal.SIGINT)
            for _ in range(1000):
                pipe.write(b"1 1 1\n" * (entries // 1000))
            return False
        return True

    with ThreadPoolExecutor(1) as pool:
        left_early = pool.submit(feed)
        with pytest.raises(KeyboardInterrupt):
            nearfar.read_matrix(path)
    assert left_early.result()

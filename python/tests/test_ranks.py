"""Work on real MPI ranks. The test starts this same file under mpirun."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
import scipy.sparse as sp
from scipy.sparse.linalg import spsolve

import nearfar
from test_reservoir import tank

MPIRUN = (
    "mpirun --allow-run-as-root --oversubscribe --bind-to none --timeout 120 "
    "--mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo -n 3"
)


@pytest.mark.skipif(
    not (os.environ.get("NEARFAR_TEST_MPI") and shutil.which("mpirun")),
    reason="it needs a build with the feature mpi, mpi4py, and NEARFAR_TEST_MPI=1",
)
def test_three_ranks_agree_with_scipy():
    run = subprocess.run(
        [*MPIRUN.split(), sys.executable, __file__], capture_output=True, text=True
    )
    assert run.stdout.count("passed") == 3, run.stdout + run.stderr


def test_comm_must_be_a_communicator():
    with pytest.raises(TypeError, match="mpi4py communicator"):
        nearfar.solve([[1.0]], [1.0], comm=3)


def on_each_rank(comm):
    line = sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(40, 40))
    a = sp.csr_array(sp.kronsum(line, line))
    b = np.random.default_rng(8).standard_normal(1600)
    own = slice(*[0, 1000, 1000, 1600][comm.rank : comm.rank + 2])
    exact = spsolve(a.tocsc(), b)

    for partition in ["given", "metis"]:
        solution = nearfar.solve(a[own], b[own], comm=comm, partition=partition, rtol=1e-12)
        np.testing.assert_allclose(solution.x, exact[own], atol=1e-8)
        assert (0 in solution.rows_per_rank) == (partition == "given")
    matrix = nearfar.DistributedMatrix(a[own], comm)
    np.testing.assert_allclose(matrix @ exact[matrix.columns], b[own], atol=1e-10)

    solver = nearfar.Solver(a[own], comm=comm, method="pipelined-cg")
    with pytest.raises(ValueError, match="b must have shape"):
        solver.solve(b if comm.rank == 2 else b[own])
    with pytest.raises(nearfar.ConvergenceError):
        solver.solve(b[own], max_iterations=1)
    solver.update(2 * a[own])
    np.testing.assert_allclose(solver.solve(b[own], rtol=1e-12).x, exact[own] / 2, atol=1e-8)

    points = np.random.default_rng(9).random((8000, 3))
    charges, mine = np.cos(np.arange(8000)), slice(comm.rank, None, 3)
    u = nearfar.Fmm(points[mine], comm=comm).potential(charges[mine])
    alone = nearfar.Fmm(points, tol=1e-9).potential(charges)[mine]
    assert np.linalg.norm(u - alone) < 2e-6 * np.linalg.norm(alone)


def simulate_on_each_rank(comm):
    case, is_last = tank(time={"step": 2.5e4}), comm.rank == 2

    def raising(exception):
        def callback(time, end):
            if is_last:
                raise exception

        return callback

    with pytest.raises(ValueError, match="unknown key"):
        nearfar.reservoir(tank(typo=1) if is_last else case, comm=comm)
    with pytest.raises(KeyError if is_last else ValueError):
        nearfar.reservoir(case, comm=comm, callback=raising(KeyError))
    with pytest.raises(StopIteration):
        nearfar.reservoir(case, comm=comm, callback=raising(StopIteration))
    shared, alone = nearfar.reservoir(case, comm=comm), nearfar.reservoir(case)
    np.testing.assert_allclose(shared.matrix_pressure, alone.matrix_pressure, rtol=1e-7)


if __name__ == "__main__":
    from mpi4py import MPI

    on_each_rank(MPI.COMM_WORLD)
    simulate_on_each_rank(MPI.COMM_WORLD)
    print("passed")

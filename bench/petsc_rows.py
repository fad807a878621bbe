"""A problem spread over MPI ranks for PETSc."""

import numpy as np

from generators import Problem


class Distributed:
    """This rank's rows: whole blocks, with an equal share of the entries."""

    def __init__(self, problem: Problem, kind: str) -> None:
        from mpi4py import MPI
        from petsc4py import PETSc

        a, block, self._world = problem.matrix, problem.block, MPI.COMM_WORLD
        shares = np.linspace(0, a.nnz, self._world.size + 1)[:-1]
        cuts = [*(block * np.searchsorted(a.indptr[::block], shares)).tolist(), a.shape[0]]
        self._rows = slice(*cuts[self._world.rank :][:2])
        local = a[self._rows]
        arrays = local.indptr, local.indices, local.data
        self.matrix = PETSc.Mat().createAIJ((local.shape, local.shape), bsize=block, csr=arrays)
        if problem.symmetric:
            self.matrix.setOption(PETSc.Mat.Option.SYMMETRIC, True)
        if kind != "aij":
            self.matrix = self.matrix.convert(kind)

    def scatter(self, whole: np.ndarray):
        vector = self.matrix.createVecRight()
        vector.array[:] = whole[self._rows]
        return vector

    def gather(self, vector) -> np.ndarray:
        return np.concatenate(self._world.allgather(vector.array_r))

    def slowest(self, seconds: float) -> float:
        return max(self._world.allgather(seconds))

"""Times `nearfar.scipy` beside SciPy's solvers, with the same arguments, set-up included.

It prints SciPy's time over ours, each the best of alternating calls.
"""

import time

import numpy as np
import scipy.sparse as sp
import scipy.sparse.linalg as theirs

import nearfar.scipy as ours


def grid(side):
    """A five-point Laplacian plus a small, uneven diagonal."""
    line = sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(side, side))
    return sp.csr_array(sp.kronsum(line, line) + sp.diags_array(np.linspace(0.05, 0.2, side**2)))


def operator(a):
    return theirs.LinearOperator(a.shape, a.dot, dtype=a.dtype)


def ratio(name, a, b, seconds=0.15):
    best, end = {theirs: np.inf, ours: np.inf}, time.perf_counter() + seconds
    while time.perf_counter() < end:
        for module in best:
            start = time.perf_counter()
            _, info = getattr(module, name)(a, b)
            best[module] = min(best[module], time.perf_counter() - start)
            assert info == 0
    return best[theirs] / best[ours]


def main():
    cases = [(f"sparse, {side**2}", grid(side)) for side in (2, 4, 10, 100, 400)]
    cases += [(f"LinearOperator, {side**2}", operator(grid(side))) for side in (4, 100)]
    cases += [(f"dense, {side**2}", grid(side).toarray()) for side in (4, 30)]
    print(f"{'':24}" + "".join(f"{name:>10}" for name in ours.__all__))
    for label, a in cases:
        b = np.random.default_rng(0).standard_normal(a.shape[0])
        print(f"{label:24}" + "".join(f"{ratio(name, a, b):10.1f}" for name in ours.__all__))


if __name__ == "__main__":
    main()

"""Times `nearfar.scipy` beside SciPy's solvers, with the same arguments, set-up included.

It prints SciPy's time over ours, each the best of alternating calls. SciPy's `minres` stops on a
looser test than ours, so the last column asks ours only for the residual that SciPy's reached.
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


def ratio(name, a, b, seconds=0.15, **our_options):
    best, end = {theirs: np.inf, ours: np.inf}, time.perf_counter() + seconds
    while time.perf_counter() < end:
        for module in best:
            start = time.perf_counter()
            _, info = getattr(module, name)(a, b, **(our_options if module is ours else {}))
            best[module] = min(best[module], time.perf_counter() - start)
            assert info == 0
    return best[theirs] / best[ours]


def main():
    cases = [(f"sparse, {side**2}", grid(side)) for side in (2, 4, 10, 100, 400)]
    cases += [(f"LinearOperator, {side**2}", operator(grid(side))) for side in (4, 100)]
    cases += [(f"dense, {side**2}", grid(side).toarray()) for side in (4, 30)]
    print(f"{'':24}" + "".join(f"{name:>10}" for name in [*ours.__all__, "alike"]))
    for label, a in cases:
        b = np.random.default_rng(0).standard_normal(a.shape[0])
        reached = np.linalg.norm(b - a @ theirs.minres(a, b)[0]) / np.linalg.norm(b)
        ratios = [ratio(name, a, b) for name in ours.__all__]
        ratios.append(ratio("minres", a, b, rtol=max(reached, 1e-12)))
        print(f"{label:24}" + "".join(f"{each:10.1f}" for each in ratios))


if __name__ == "__main__":
    main()

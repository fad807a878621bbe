"""y = A x in double precision.

Peers are told about symmetry and blocks, and tune themselves before the clock starts.
"""

import ctypes as c
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import scipy.sparse as sp

import problems
from generators import GENERATORS, Problem
from petsc_rows import Distributed
from race import Contender, Record, library_path
from timing import time_calls, time_once

TITLE = "Products"
CASES = [f"{generator}:{size}" for generator in GENERATORS for size in problems.ENTRIES]
OUR_COLUMNS = {
    "Entries": "{nnz:,}",
    "Plan": "{layout}",
    "GFLOP/s": "{gflops:.2f}",
    "Of bandwidth": "{share:.0%}",
    "Planning, in CSR products": "{planning:.0f}",
    "Memory over CSR": "{memory:.2f}",
}
PEER_COLUMNS = {"Best peer": "{name}", "Its GFLOP/s": "{gflops:.2f}"}

# For each variant of a library: a record, and the y that it computed.
Variants = Iterator[tuple[Record, np.ndarray]]


def _timed(name: str, call: Callable[[], object], **options) -> Record:
    return {"name": name, "seconds": time_calls(call, **options)}


def _nearfar(p: Problem, x: np.ndarray) -> Variants:
    import nearfar

    a, y = p.matrix, np.full(x.size, np.nan)
    plan_seconds, matrix = time_once(partial(nearfar.Matrix, a))
    record, plan = _timed("nearfar", partial(matrix.matvec, x, out=y)), matrix.plan
    csr_seconds = time_calls(partial(nearfar.Matrix(a, format="csr").matvec, x, out=y.copy()))
    record |= {
        "layout": plan.layout,
        "share": plan.bytes_per_product / record["seconds"] / nearfar.measure_bandwidth(),
        "planning": plan_seconds / csr_seconds,
        "memory": plan.bytes / (a.data.nbytes + a.indices.nbytes + a.indptr.nbytes),
    }
    yield record, y


def _scipy(p: Problem, x: np.ndarray) -> Variants:
    for a in [p.matrix, p.matrix.tobsr((p.block, p.block))] if p.block > 1 else [p.matrix]:
        yield _timed(f"scipy-{a.format}", partial(a.dot, x)), a @ x


def _address(array: np.ndarray) -> c.c_void_p:
    return c.c_void_p(array.ctypes.data)


def _check(status: int) -> None:
    if status:
        raise RuntimeError(f"the library returned status {status}")


class _MklDescription(c.Structure):
    _fields_ = (("type", c.c_int), ("mode", c.c_int), ("diagonal", c.c_int))


def _mkl(p: Problem, x: np.ndarray) -> Variants:
    mkl = c.CDLL(library_path("libmkl_rt.so"), c.RTLD_GLOBAL)
    untransposed, general, symmetric, upper, non_unit, row_major = 10, 20, 21, 41, 50, 101
    variants = {"csr-unhinted": p.matrix, "csr": p.matrix}
    if p.symmetric:
        variants["csr-sym"] = sp.triu(p.matrix, format="csr")
    if p.block > 1:
        variants["bsr"] = p.matrix.tobsr((p.block, p.block))
    for name, a in variants.items():
        a.sort_indices()
        handle, y, side = c.c_void_p(), np.zeros(x.size), a.indptr.size - 1
        arrays = [_address(array) for array in (a.indptr, a.indptr[1:], a.indices, a.data)]
        if name == "bsr":
            layout = (0, row_major, side, side, p.block)
            _check(mkl.mkl_sparse_d_create_bsr(c.byref(handle), *layout, *arrays))
        else:
            _check(mkl.mkl_sparse_d_create_csr(c.byref(handle), 0, side, side, *arrays))
        kind = _MklDescription(symmetric if name == "csr-sym" else general, upper, non_unit)
        if name != "csr-unhinted":
            _check(mkl.mkl_sparse_set_mv_hint(handle, untransposed, kind, 1_000_000))
            _check(mkl.mkl_sparse_optimize(handle))
        operands = (c.c_double(1), handle, kind, _address(x), c.c_double(0), _address(y))
        yield _timed(f"mkl-{name}", partial(mkl.mkl_sparse_d_mv, untransposed, *operands)), y
        mkl.mkl_sparse_destroy(handle)


def _librsb(p: Problem, x: np.ndarray) -> Variants:
    rsb = c.CDLL(library_path("librsb.so.0"))
    rsb.rsb_mtx_alloc_from_csr_const.restype = c.c_void_p
    _check(rsb.rsb_lib_init(None))
    recursive, lower_symmetric, untransposed, by_column = 0x6102, 0x400010, ord("N"), 0x4000000
    one, zero = c.byref(c.c_double(1)), c.byref(c.c_double(0))
    variants = {"librsb": (p.matrix, recursive)}
    if p.symmetric:
        variants["librsb-sym"] = (sp.tril(p.matrix, format="csr"), recursive | lower_symmetric)
    for name, (a, flags) in variants.items():
        y, status = np.zeros(x.size), c.c_int()
        arrays = [_address(array) for array in (a.data, a.indptr, a.indices)]
        layout = (a.nnz, ord("D"), *a.shape, 1, 1, flags)
        handle = c.c_void_p(rsb.rsb_mtx_alloc_from_csr_const(*arrays, *layout, c.byref(status)))
        _check(status.value)
        two_rounds = (None, None, 2, c.c_double(0.02))
        vectors = (1, by_column, _address(x), x.size, zero, _address(y), y.size)
        _check(rsb.rsb_tune_spmm(c.byref(handle), *two_rounds, untransposed, one, None, *vectors))
        operands = (one, handle, _address(x), 1, zero, _address(y), 1)
        yield _timed(name, partial(rsb.rsb_spmv, untransposed, *operands)), y
        rsb.rsb_mtx_free(handle)


def _petsc(p: Problem, x: np.ndarray) -> Variants:
    for kind in ["aij", "sell"] + ["baij"] * (p.block > 1) + ["sbaij"] * p.symmetric:
        part = Distributed(p, kind)
        source, target = part.scatter(x), part.scatter(0 * x)
        call = partial(part.matrix.mult, source, target)
        yield _timed(f"petsc-{kind}", call, slowest=part.slowest), part.gather(target)
        part.matrix.destroy()


def _checked(library: Callable[[Problem, np.ndarray], Variants], case: str, _: float) -> Iterator:
    p = problems.load(case)
    x = p.vector()
    expected, bound = p.matrix @ x, 1e-12 * (abs(p.matrix) @ abs(x))
    for record, y in library(p, x):
        record |= {"nnz": p.matrix.nnz, "gflops": 2e-9 * p.matrix.nnz / record["seconds"]}
        yield record | {"is_right": bool(np.all(abs(y - expected) <= bound))}


def contenders(case: str) -> list[Contender]:
    return [
        Contender("nearfar", partial(_checked, _nearfar), "nearfar"),
        Contender("scipy", partial(_checked, _scipy), "scipy", "openmp"),
        Contender("mkl", partial(_checked, _mkl), "libmkl_rt.so", "openmp"),
        Contender("librsb", partial(_checked, _librsb), "librsb.so.0", "openmp"),
        Contender("petsc", partial(_checked, _petsc), "petsc4py", "mpi"),
    ]

"""Reading a Matrix Market file that is in the page cache.

nearfar returns sorted CSR. `scipy.io.mmread` returns COO, and is not charged for converting it.
"""

import importlib
from collections.abc import Iterator
from functools import partial

import problems
from generators import canonical
from race import Contender, Record
from timing import time_once

TITLE = "Reading Matrix Market"
CASES = ["stencil27:560000"]
OUR_COLUMNS = {"MB": "{megabytes:.0f}", "Seconds": "{seconds:.3g}"}
PEER_COLUMNS = {"Peer": "{name}", "Its seconds": "{seconds:.3g}"}


def _read(module: str, function: str, case: str, _: float) -> Iterator[Record]:
    path, read = problems.matrix_market(case), getattr(importlib.import_module(module), function)
    megabytes = len(path.read_bytes()) / 1e6
    seconds, a = time_once(partial(read, path))
    is_right = (canonical(a) != problems.load(case).matrix).nnz == 0
    name = f"{module}.{function}"
    yield {"name": name, "seconds": seconds, "megabytes": megabytes, "is_right": is_right}


def contenders(case: str) -> list[Contender]:
    problems.matrix_market(case)
    return [
        Contender("nearfar", partial(_read, "nearfar", "read_matrix"), "nearfar"),
        Contender("scipy", partial(_read, "scipy.io", "mmread"), "scipy"),
    ]

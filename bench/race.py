"""Running contenders in turns, each in a process of its own.

One side's spinning threads then cannot slow the other, and drift in the machine's speed hits both.
"""

import json
import math
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

CORES = len(os.sched_getaffinity(0))
# The default suits MPICH, and keeps its ranks on this machine.
MPIEXEC = os.environ.get(
    "NEARFAR_BENCH_MPIEXEC",
    shlex.quote(str(Path(sys.prefix, "bin/mpiexec")))
    + " -launcher fork -hosts 127.0.0.1 -iface lo -bind-to core",
)
# A peer this many times slower than the best is not run again, or is stopped if it is a solver.
HOPELESS = 3.0
# Below this, a cold start can make a good peer look hopeless.
SHORTEST_LIMIT = 1.0

# It has at least "name", "seconds" and "is_right".
Record = dict[str, Any]


@dataclass(frozen=True)
class Contender:
    name: str
    run: Callable[[str, float], Iterator[Record]]
    """Takes the case and a time limit, and yields a record for each variant."""
    needs: str
    """The module or the shared library without which it is skipped."""
    parallelism: Literal["own", "openmp", "mpi"] = "own"

    @property
    def is_ours(self) -> bool:
        return self.needs == "nearfar"


@dataclass(frozen=True)
class Result:
    """Each side's fastest right answer, if it gave one."""

    ours: Record | None
    peer: Record | None

    @property
    def ratio(self) -> float | None:
        """The peer's time over ours. Without a right answer we score 0."""
        if self.ours is None:
            return 0.0
        return self.peer and self.peer["seconds"] / self.ours["seconds"]


def race(job: str, case: str, contenders: list[Contender], rounds: int, limit: float) -> Result:
    contenders = [c for c in contenders if _is_installed(c.needs)]
    records: dict[Contender, list[Record]] = {contender: [] for contender in contenders}

    def best(is_ours: bool) -> Record | None:
        side = (record for c in records if c.is_ours == is_ours for record in records[c])
        return min(side, key=lambda record: record["seconds"], default=None)

    def cutoff() -> float:
        return HOPELESS * peer["seconds"] if (peer := best(is_ours=False)) else math.inf

    for _ in range(rounds):
        for c in contenders:
            allowed = limit if c.is_ours else min(limit, max(cutoff(), SHORTEST_LIMIT))
            for record in _run(job, case, c, allowed):
                if record["is_right"]:
                    records[c].append(record)
                    continue
                notice(f"{case}: {record['name']} gave no right answer")
                if c.is_ours:
                    return Result(None, best(is_ours=False))
        contenders = [
            c for c in contenders if any(c.is_ours or r["seconds"] < cutoff() for r in records[c])
        ]
    return Result(best(is_ours=True), best(is_ours=False))


def notice(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def library_path(name: str) -> str:
    """The Python environment's copy of a shared library, or else a name for the system to find."""
    return str(max(Path(sys.prefix, "lib").glob(f"{name}*"), default=name))


@cache
def _is_installed(name: str) -> bool:
    if ".so" in name:
        load = f"import ctypes; ctypes.CDLL({library_path(name)!r})"
        found = subprocess.run([sys.executable, "-c", load], capture_output=True).returncode == 0
    else:
        found = find_spec(name) is not None
    if not found:
        notice(f"{name} is not installed, so it is skipped")
    return found


def _run(job: str, case: str, contender: Contender, limit: float) -> list[Record]:
    worker = Path(__file__).with_name("worker.py")
    command = [sys.executable, str(worker), job, contender.name, case, str(limit)]
    settings = {} if contender.parallelism == "own" else _peer_settings(contender.parallelism)
    if contender.parallelism == "mpi":
        command = [*shlex.split(MPIEXEC), "-n", str(CORES), *command]
    done = subprocess.run(
        command, env=os.environ | settings, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    records = [json.loads(line) for line in done.stdout.splitlines() if line.startswith('{"')]
    # MPI launchers report a signal by its positive number.
    if abs(done.returncode) == signal.SIGALRM:
        notice(f"{case}: {contender.name} was stopped after {limit:.2g} s")
    elif done.returncode:
        notice(f"{case}: {contender.name} failed: {(done.stderr or done.stdout).strip()[-300:]}")
    return records


def _peer_settings(parallelism: str) -> dict[str, str]:
    """What lets a peer run at its best. nearfar gets no settings."""
    return {
        "OMP_NUM_THREADS": "1" if parallelism == "mpi" else str(CORES),
        "OMP_PROC_BIND": "true",
        "MKL_DYNAMIC": "false",
        "BLIS_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "MPIR_CVAR_CH4_NETMOD": "ucx",
        "UCX_TLS": "self,sm",
        # Huge pages, which NumPy's arrays and nearfar's get anyway.
        "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
    }

"""Times nearfar beside its peers, and prints Markdown tables. README.md has the details."""

import argparse
import importlib
import re
import statistics
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import problems
from race import CORES, Record, notice, race

# Each is a module with TITLE, CASES, OUR_COLUMNS, PEER_COLUMNS and contenders(case).
JOBS = ["products", "krylov", "solve", "reading"]
VERSIONS = ["nearfar", "scipy", "mkl", "petsc4py", "pyamg", "KratosMultiphysics"]


def describe_machine() -> None:
    import nearfar

    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else "An unnamed processor"
    installed = {package.name: package.version for package in metadata.distributions()}
    versions = ", ".join(f"{name} {installed[name]}" for name in VERSIONS if name in installed)
    print(f"{processor}, {CORES} cores, reading {nearfar.measure_bandwidth() / 1e9:.1f} GB/s.")
    print(f"{versions}.\nA ratio is the peer's time over nearfar's.")
    if "AMD" in processor and "mkl" in installed:
        print("MKL runs its generic kernels on AMD processors.")


def print_row(cells: Iterable[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def cells(columns: dict[str, str], record: Record | None) -> list[str]:
    return [template.format(**record) if record else "–" for template in columns.values()]


def print_table(name: str, cases: list[str], rounds: int, limit: float) -> bool:
    """Returns whether nearfar answered every case rightly."""
    job, ratios = importlib.import_module(name), []
    heads = ["Matrix", *job.OUR_COLUMNS, *job.PEER_COLUMNS, "Ratio"]
    print(f"\n### {job.TITLE}\n")
    print_row(heads)
    print_row("---" for _ in heads)
    for case in cases or job.CASES:
        try:
            problems.prepare(case)
        except ValueError as error:
            notice(f"{case} is skipped: {error}")
            continue
        result = race(name, case, job.contenders(case), rounds, limit)
        sides = cells(job.OUR_COLUMNS, result.ours) + cells(job.PEER_COLUMNS, result.peer)
        print_row([Path(case).name, *sides, "–" if result.ratio is None else f"{result.ratio:.2f}"])
        if result.ratio is not None:
            ratios.append(result.ratio)
    if ratios:
        mean = statistics.geometric_mean(ratios) if all(ratios) else 0
        print(f"\nGeometric mean {mean:.2f}, worst {min(ratios):.2f}; cases: {len(ratios)}.")
    return all(ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=[*JOBS, "all"])
    parser.add_argument("cases", nargs="*", help="generator[:size[:seed]], .mtx, .mtx.gz or .npz")
    parser.add_argument(
        "--rounds", type=int, default=3, help="turns for each side; the best counts"
    )
    parser.add_argument("--limit", type=float, default=120, help="the most seconds for one solve")
    options = parser.parse_args()
    describe_machine()
    jobs = JOBS if options.job == "all" else [options.job]
    are_right = [print_table(job, options.cases, options.rounds, options.limit) for job in jobs]
    sys.exit(0 if all(are_right) else 1)


if __name__ == "__main__":
    main()

"""The reservoir simulator."""

import numpy as np
import pytest

import nearfar

RATE, VOLUME = 1e-3, 100 * 100 * 10


def tank(**changes):
    """A small sealed box with one well."""
    schedule = [{"until": 1e5, "rate": RATE}]
    path = np.array([[50, 50, 0], [50, 50, 10]])
    return {
        "units": "si",
        "initial_pressure": 2e7,
        "exchange": 1e-13,
        "mesh": {"box": {"size": [100, 100, 10], "cells": [5, 5, 1]}},
        "fluid": {"viscosity": 1e-3, "compressibility": 1e-9},
        "fractures": {"permeability": np.float32(1e-13), "porosity": 0.01},
        "matrix": {"permeability": 0, "porosity": 0.09},
        "wells": [{"name": 'P "1"', "radius": 0.1, "path": path, "schedule": schedule}],
        "observations": [{"name": "corner", "point": (0, 0, 0)}],
    } | changes


def test_a_tank_depletes_at_the_rate_of_its_storage(tmp_path):
    seen = []
    run = nearfar.reservoir(tank(), tmp_path, callback=lambda time, end: seen.append(time))
    slopes = np.diff(run.wells['P "1"'].pressure) / np.diff(run.times)
    assert slopes[-1] == pytest.approx(-RATE / (VOLUME * 0.1 * 1e-9), rel=1e-6)
    assert run.produced == pytest.approx(RATE * run.times)
    assert run.balance_error < 1e-6
    assert run.observations["corner"].matrix_pressure[-1] == pytest.approx(run.matrix_pressure[0])
    assert (run.points.shape, run.tetrahedra.shape) == ((72, 3), (150, 4))
    assert seen == run.times[:-1].tolist()
    assert len((tmp_path / "wells.csv").read_text().splitlines()) == 1 + run.times.size


def test_a_field_may_be_an_array():
    def pressures(permeability):
        run = nearfar.reservoir(tank(fractures={"permeability": permeability, "porosity": 0.01}))
        return run.fracture_pressure

    grid = np.broadcast_to(1e-13 * np.arange(1, 6), (1, 5, 5))
    expected = pressures(["1e-13 * (1 + floor(x / 20))", 1e-13, 1e-13])
    for array in (grid, grid.ravel()):
        assert pressures([array, 1e-13, 1e-13]) == pytest.approx(expected, rel=1e-9)
    with pytest.raises(ValueError, match=r"fractures\.permeability.* 7 values"):
        pressures(np.ones(7))


@pytest.mark.parametrize("exception", [KeyError, StopIteration])
def test_a_stopped_run_leaves_its_steps(tmp_path, exception):
    def stop(time, end):
        if time > 1:
            raise exception

    with pytest.raises(exception):
        nearfar.reservoir(tank(), tmp_path, callback=stop)
    times = np.loadtxt(tmp_path / "balance.csv", delimiter=",", skiprows=1)[:, 0]
    assert times[-2] <= 1 < times[-1]


def test_failures_are_the_usual_exceptions(tmp_path):
    with pytest.raises(ValueError, match="unknown key exchnage"):
        nearfar.reservoir(tank(exchnage=1))
    with pytest.raises(FileNotFoundError):
        nearfar.reservoir(tmp_path / "absent.toml")
    with pytest.raises(nearfar.ConvergenceError, match="at time") as caught:
        nearfar.reservoir(tank(solver={"preconditioner": "none", "max_iterations": 1}))
    assert caught.value.reason == "max-iterations"

"""`nearfar.capacitance`."""

import _thread
import threading

import pytest

import nearfar


@pytest.fixture
def tetrahedron(tmp_path):
    path = tmp_path / "tetrahedron.obj"
    path.write_text(
        "v 1 1 1\nv 1 -1 -1\nv -1 1 -1\nv -1 -1 1\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n"
    )
    return path


def test_a_tetrahedron(tetrahedron, tmp_path):
    assert nearfar.capacitance(tetrahedron, panels=500) == pytest.approx(0.35651 * 8**0.5, rel=0.01)
    with pytest.raises(FileNotFoundError):
        nearfar.capacitance(tmp_path / "absent.stl")


@pytest.mark.usefixtures("ctrl_c_raises")
def test_ctrl_c_stops_the_set_up(tetrahedron):
    threading.Timer(0.05, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        nearfar.capacitance(tetrahedron, panels=200_000)

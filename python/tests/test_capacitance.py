"""`nearfar.capacitance`."""

import pytest

import nearfar


def test_a_tetrahedron(tmp_path):
    path = tmp_path / "tetrahedron.obj"
    path.write_text(
        "v 1 1 1\nv 1 -1 -1\nv -1 1 -1\nv -1 -1 1\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n"
    )
    assert nearfar.capacitance(path, panels=500) == pytest.approx(0.35651 * 8**0.5, rel=0.01)
    with pytest.raises(FileNotFoundError):
        nearfar.capacitance(tmp_path / "absent.stl")

"""Fixtures that the tests share."""

import signal

import pytest


@pytest.fixture
def ctrl_c_raises():
    """A shell makes its background jobs ignore the signal."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)

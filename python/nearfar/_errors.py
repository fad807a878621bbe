"""The exceptions that nearfar adds to Python's own."""

from ._solution import Solution


class ConvergenceError(RuntimeError):
    """A solve missed its tolerance.

    ``reason`` is ``"max-iterations"``, ``"stagnation"``, ``"rounding"``, ``"divergence"``,
    ``"breakdown"`` or ``"cancelled"``, and ``solution`` holds the best finite iterate.
    """

    def __init__(self, message: str, reason: str, solution: Solution) -> None:
        super().__init__(message)
        self.reason = reason
        self.solution = solution

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason, self.solution), vars(self)


class NotSymmetricError(ValueError):
    """A method for symmetric (Hermitian) matrices was given another kind."""


class TooLargeError(ValueError, MemoryError):
    """An input is past a stated limit, or needs more memory than is free."""


class DeviceError(ValueError, RuntimeError):
    """A GPU is absent, cannot be used, or failed. The message says what to do."""

"""Rounding that gives the same page under every Python."""

# From 3.12, `sum` gives floats other last bits, and each system has its own sines. Lengths often
# fall on an exact half, where those bits would decide.
_NUDGE = 1e-7


def rounded(number: float, digits: int) -> float:
    return round(number + _NUDGE, digits) + 0.0  # The addition turns -0.0 into 0.0.

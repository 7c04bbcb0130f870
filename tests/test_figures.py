from fractions import Fraction

import pytest

from duelsheet.figures import percent


@pytest.mark.parametrize(
    ("chance", "printed"),
    [
        ("0", "0"),
        ("1/1000", "<1"),
        ("1/8", "13"),
        ("35/36", "97"),
        ("215/216", ">99"),
        ("1", "100"),
    ],
)
def test_only_certainty_prints_as_certain(chance, printed):
    assert percent(Fraction(chance)) == printed

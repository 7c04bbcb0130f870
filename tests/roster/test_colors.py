import pytest

from duelsheet.roster.colors import NAMED
from tests.support.rosters import plan_of, roster_of


def colors(*keys):
    text = "".join(f"- {{name: V{i}, hc: 3, {own}}}\n" for i, own in enumerate(keys))
    return [unit.color for unit in roster_of(text).units]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("color: Light-Blue", NAMED["light blue"]),
        ("colour: RED", NAMED["red"]),
        ("color: '#1F5FA8'", "#1f5fa8"),
        ("color: '#f80'", "#ff8800"),
        ("color: 001100", "#001100"),
    ],
)
def test_a_colour_as_it_is_typed(typed, code):
    assert colors(typed) == [code]


def test_chosen_colours_differ_from_each_other_and_from_given_ones():
    chosen = colors("", "color: '#2060a0'", "color: orange", "copies: 7")
    assert len(set(chosen)) == 10
    assert NAMED["blue"] not in chosen


@pytest.mark.parametrize(
    ("typed", "fix"), [("gren", 'did you mean "green"?'), ('"/><script>', "use one of: blue, ")]
)
def test_anything_else_is_refused(typed, fix):
    (problem,) = plan_of(f"- {{name: A, hc: 3, color: '{typed}'}}").problems
    assert (problem.severity, problem.line) == ("error", 1)
    assert problem.message.endswith('is neither a known colour nor a code like "#1f5fa8"')
    assert problem.fix.startswith(fix)


def test_a_code_that_yaml_takes_for_a_comment_is_noted():
    (problem,) = plan_of("- name: A\n  hc: 3\n  color: #ff0000\n").problems
    assert problem.severity == "note"
    assert "put a code in quotes" in problem.fix

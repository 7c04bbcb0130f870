import pytest

from tests.support import paper


def cards(press, *options):
    press.build("--only", "cards", *options)
    return paper.read("output/cards.pdf")


def cell(page, need, total):
    corner = next(word for word in page.find("need") if word.bold)
    column = next(
        word for word in page.line(corner) if word.text == str(total) and word.left > corner.right
    )
    row = next(w for w in page.find(need) if abs(w.middle - corner.middle) < 1 and w.size > 8.9)
    in_cell = (word for word in page.line(row, 1.9) if abs(word.middle - column.middle) < 1)
    return [word.text for word in sorted(in_cell, key=lambda word: word.baseline)]


def test_the_kontes_grid_needs_no_subtraction(press):
    first, _ = cards(press)
    assert first.text.startswith("Control and crash")
    assert [cell(first, "7", total) for total in (7, 6, 3, 2)] == [
        ["OK"],
        ["Minor", "Minor"],
        ["Spin", "Minor+"],
        ["Flip", "Minor+"],
    ]
    assert cell(first, "≤2", 2) == ["Trivial", "Minor"]
    assert [w.text for w in first.line(first.find("295–300")[0], 0.1)][:3] == [
        "295–300",
        "−10",
        "+9",
    ]


def test_the_unclevl_grid_has_its_penalties(press):
    first, _ = cards(press, "--rules", "unclevl")
    assert [cell(first, "−2", total) for total in (2, 3, 11, 12)] == [
        ["Burn", "Major+"],
        ["Vault", "Both+"],
        ["Moder.", "Minor+"],
        ["OK"],
    ]


def test_the_classic_card_has_the_control_table(press):
    first, second = cards(press, "--rules", "classic")
    row = [word.text for word in first.line(first.find("85–90")[0], 0.1)]
    assert row[1:16] == [*["safe"] * 8, "2", "3", "5", "5", "6", "XX", "+2"]
    assert "status falls to −6" in second.text


@pytest.mark.parametrize(
    "house",
    [
        "extends: kontes\ncontrol: {dice: 2d20, tie_fails: yes}",
        "extends: unclevl\ncontrol: {dice: 4d6, always_fails: 4, always_keeps: 24, table: {5+: {-6 or less: 9, 7: 5}}}",
        "extends: kontes\ncrash: {picked_by: crash_roll}",
    ],
)
def test_unusual_house_rules_still_set_well(press, house):
    press.write("a.yaml", "- {name: A, hc: 1, top_speed: 120}")
    press.build("a.yaml", "--rules", press.write("odd.yaml", house), "--blank")
    paper.assert_well_set(paper.read("output/pack.pdf"), "odd (house rule on")

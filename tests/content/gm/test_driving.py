import pytest

from duelsheet.content.game import Game
from duelsheet.content.gm.counters import counter_list
from duelsheet.content.gm.driving import Ladder, speed_bands
from duelsheet.content.gm.reminders import about_side_effects, modifiers_with_range, side_effects
from duelsheet.content.gm.strips import strip_of
from tests.support.loading import CAR_WARS, EXAMPLES
from tests.support.rosters import roster_of

TWO_SKILLS = "- {name: A, hc: 3, skill: 0}\n- {name: B, hc: 3, skill: 2}"


def ladder_of(text, rules="kontes", surface=None):
    return Ladder(Game(roster_of(text, rules, surface)))


def needs(table, speed):
    (row,) = (row for row in table.rows if row.speed == speed)
    return {name: cell.need for name, cell in zip(table.headings, row.cells, strict=True)}


def crash_at(ladder, speed):
    index = ladder.speeds.index(speed)
    return {heading: column[index] for heading, column in ladder.crash_columns.items()}


def test_those_who_need_the_same_numbers_share_a_table():
    ladder = ladder_of("""
        - {name: A, hc: 4, top_speed: 80}
        - {name: B, hc: 3, count: 2}
        - {name: C, hc: 2, skill: 1}
    """)
    found = [
        (t.letter, caption, needs(own, 80)["D6"])
        for t in ladder.tables
        for caption, own in t.tables
    ]
    # 2 + D6 + 2 for speed, less HC and skill.
    assert found == [("A", "for 2–4", "7"), ("B", "for 1", "6")]
    assert [move.speed for move in ladder.moves] == list(range(100, -1, -5))


@pytest.mark.parametrize("rules", [*CAR_WARS, (EXAMPLES / "harsh-3d6.yaml").read_text("utf-8")])
@pytest.mark.parametrize("surface", [None, "off-road", "ice"])
def test_every_strip_leads_to_the_calculators_numbers(rules, surface):
    roster = """
        - {name: Winged, hc: 3, skill: 1, top_speed: 130, accessories: [spoiler, airdam]}
        - {name: Lame, hc: 3, tires: HD, damage: {front left tire: 6}, skill: 3}
        - {name: Hurt, hc: 2, body: heavy cycle, skill: 1, damage: {driver: 1}}
        - {name: Green, hc: 4, body: light trike, skill: none}
    """
    game = Game(roster_of(roster, rules, surface))
    ladder, calculator = Ladder(game), game.calculator
    by_letter = {table.letter: table.tables for table in ladder.tables}
    for unit, driver in game.roster.seats:
        tables, handling = (
            by_letter[strip_of(unit, game, ladder).letter],
            game.handling(unit, driver),
        )
        for cause, (_, table) in (("maneuver", tables[0]), ("hazard", tables[-1])):
            for row in table.rows:
                for heading, cell in zip(table.headings, row.cells, strict=True):
                    number = int(heading.lstrip("D≥").replace("−", "-"))
                    if game.rules.has_track:
                        need = calculator.need_at(row.speed, number)
                    else:
                        need = calculator.need(handling, row.speed, number, cause)
                    if cell.risk != "easy":
                        assert cell.need == str(need.target or "XX")
                    else:
                        assert need.safe or need.target <= game.mechanic.easy_target


def test_off_road_a_hazard_is_one_easier_than_a_maneuver():
    (shared,) = ladder_of("- {name: A, hc: 3}", surface="off-road").tables
    # HC 3 − 3; at 60 mph, 2 + D3 + 1, and 1 more for a maneuver.
    assert [(name, needs(own, 60)["D3"]) for name, own in shared.tables] == [
        ("maneuvers", "7"),
        ("hazards", "6"),
    ]


@pytest.mark.parametrize(
    ("rules", "surface", "columns"),
    [
        # At 70 mph: +2 for speed, −3, less skill.
        ("kontes", None, {"0": "−1", "2": "−3"}),
        ("kontes", "heavy rain", {"0": "+1", "2": "−1"}),
        ("kontes", "off-road", {"0": "−4", "2": "−6"}),
        # Here the D has the rain in it already.
        ("classic", "heavy rain", {"0": "−1", "2": "−3"}),
        ("classic", "off-road", {"0": "−4", "2": "−6"}),
        ("unclevl", "off-road", {}),
    ],
)
def test_the_crash_column_counts_the_surface(rules, surface, columns):
    assert crash_at(ladder_of(TWO_SKILLS, rules, surface), 70) == columns


def test_a_crash_roll_for_both_causes_gives_both_numbers():
    house = "extends: kontes\nname: Two rolls\ncrash: {picked_by: crash_roll}\n"
    ladder = ladder_of("- {name: A, hc: 3}", house, "off-road")
    assert crash_at(ladder, 70) == {"all": "−3/−4"}
    assert "a maneuver’s, then a hazard’s" in ladder.notes


def test_gear_that_changes_a_crash_roll_gets_its_own_column():
    house = "extends: kontes\nname: Shocks\nequipment: {soft springs: {hazard_d: -1}}\n"
    ladder = ladder_of("- {name: A, hc: 3}\n- {name: B, hc: 3, accessories: [soft springs]}", house)
    assert crash_at(ladder, 70) == {"0": "−1", "0b": "−2"}
    plain, sprung = (strip_of(u, ladder.game, ladder).facts[0] for u in ladder.game.roster.units)
    assert "crash" not in plain
    assert sprung.endswith("crash column 0b")


def test_speeds_that_need_the_same_share_a_band():
    bands = speed_bands(ladder_of("- {name: A, hc: 0, top_speed: 90}").tables)
    assert [(band[0], band[-1]) for band in bands][:4] == [(85, 90), (65, 80), (45, 60), (35, 40)]


def test_a_standing_surface_is_never_offered_twice():
    formula, track = (Game(roster_of(TWO_SKILLS, rules, "oil")) for rules in ("kontes", "classic"))
    assert "oil" not in " ".join(line.name for line in side_effects(formula))
    assert "bad surface" not in " ".join(modifiers_with_range(formula).rows["you"])
    assert "oil" not in about_side_effects(formula)
    assert about_side_effects(track).startswith("For oil, add 2 to any D")


def test_range_joins_the_grid_of_modifiers():
    grid = modifiers_with_range(Game(roster_of(TWO_SKILLS)))
    by_amount = {
        caption: dict(zip(grid.amounts, row, strict=True)) for caption, row in grid.rows.items()
    }
    assert by_amount["range"]["−4"] == "under\u00a01″"
    assert by_amount["range"]["+2"] == "8″+"
    assert by_amount["its speed"]["+2"] == "40+"


def test_counters_are_listed_in_runs():
    assert counter_list([9, 1, 2, 4, 5, 6, 2]) == "1, 2, 4–6, 9"

"""Files written for format 1 open whole. Beside each roster is what its release understood."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from duelsheet.odds.control import Calculator
from duelsheet.odds.handling import handling_of
from duelsheet.rules.ruleset import RuleTables
from tests.released.readings import lost
from tests.support.loading import ruleset
from tests.support.rosters import roster_of, rules_of

FOLDER = Path(__file__).parent / "version1"
UNDERSTOOD = sorted(FOLDER.glob("*.json"))


def printed(name):
    return (FOLDER / f"rules-{name}.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("understood", UNDERSTOOD, ids=lambda path: path.stem)
def test_a_roster_says_what_it_said(desk, understood):
    then = json.loads(understood.read_text(encoding="utf-8"))
    now = json.loads(desk.run("check", "--json", understood.with_suffix("")).stdout)
    # An extra magazine adds a DP.
    assert set(lost(then, now)) <= {"/vehicles/weapons/dp: 3 -> 4", "/vehicles/weapons/dp: 5 -> 9"}
    again = json.loads(desk.run("check", "--json", understood).stdout)
    assert lost(then, again) == []


def test_every_key_prints(desk):
    desk.run("build", FOLDER / "every-key.yaml", "--format", "html")
    pack = " ".join(Path("output/pack.html").read_text(encoding="utf-8").split()).lower()
    for words in (
        "special",
        "lucky coin",
        "fuzzy dice",
        "flux capacitor",
        "horsebox",
        "painted green",
    ):
        assert words in pack


@pytest.mark.parametrize(
    "name", ["kontes", "classic", "unclevl", "equipment", "notation", "tables"]
)
def test_an_unedited_print_of_the_rules_gives_todays_rules(name):
    rules = rules_of(printed(name))
    today = ruleset(name if name in ("classic", "unclevl") else "kontes")
    # The shared tables have Classic's names for the results.
    skipped = {"name", "source", *["results"] * (name == "tables")}
    differing = [k for k in RuleTables.model_fields if getattr(rules, k) != getattr(today, k)]
    assert set(differing) <= skipped
    assert [line for line in rules.changes if not line.startswith("The crash result")] == []


def test_the_card_games_print_and_the_example_house_rule(desk):
    desk.run("build", "--rules", FOLDER / "rules-wsccg.yaml", "--format", "html")
    odds = desk.odds(f"--rules {FOLDER / 'harsh-3d6.yaml'} --hc 3 --speed 80 --difficulty 3")
    assert (odds["target"], odds["keep"]) == (9, pytest.approx(160 / 216))


@pytest.mark.parametrize(
    ("name", "old", "new", "read", "value"),
    [
        ("tables", "rain: −2,", "rain: −4,", lambda r: r.surfaces["light rain"].to_hit, -4),
        ("tables", "to_hit: -2}", "to_hit: -5}", lambda r: r.surfaces["light rain"].to_hit, -5),
        ("tables", "bad surface: −1", "bad surface: −2", lambda r: r.surfaces["ice"].to_hit, -2),
        ("tables", 'night": −3', 'night": −5', lambda r: (r.surfaces["heavy rain"].to_hit, r.shooting.cases["fog or night"]), (-5, -5)),
        ("tables", "under 1″: +4", "under 1″: +2", lambda r: r.shooting.range.point_blank, 2),
        ("tables", "80+ mph: −6", "80+ mph: −9", lambda r: r.shooting.target_speed[200], -9),
        ("tables", "turret: −2", "turret: −3\n      aerial: −8", lambda r: (r.shooting.cases["turret"], r.shooting.cases["aerial"]), (-3, -8)),
        ("tables", "later: +2", "later: +3", lambda r: r.shooting.cases["3rd shot in a row"], 3),
        ("tables", "this phase: −D", "this phase: −2D", lambda r: r.reminders, {"Firer, maneuvered this phase": "−2D"}),
        ("tables", "Slide ¼″\n    fire: −3", "Slide ¼″\n    fire: can’t", lambda r: r.results["trivial_skid"].shooting, "no"),
        ("tables", "Slide ¼″\n    fire: −3", "Slide ¼″\n    fire: half", lambda r: r.reminders, {"trivial skid, fire": "half"}),
        ("tables", "pedestrian: {d: 3", "pedestrian: {d: 4", lambda r: r.hazards.others["Obstacle"].d, 4),
        ("tables", "1d−3 to each tire", "2d to each tire", lambda r: (r.hazards.others["Debris"].note, r.hazards.others["Debris"].tires), ("2d to each tire", None)),
        ("tables", "the rammer’s speed", "half of it", lambda r: r.collisions.kinds["T-bone"].reminder, "half of it"),
        ("tables", "off-road: {d: 1, to_hit: -1}", "off-road: 2", lambda r: (r.surfaces["off-road"].d, r.surfaces["off-road"].hc["car"]), (2, -3)),
        ("classic", "unskilled_hc: -2", "unskilled_hc: -1", lambda r: r.handling.unskilled_hc_for["cycle"], -1),
        ("equipment", "damage: 1d, dp: 3, shots: 6", "damage: 1d, dp: 4, shots: 6", lambda r: (r.weapons["MFR"].dp, r.weapons["MFR"].shots), (4, 1)),
        ("equipment", "to_hit: 6, damage: 2 hits", "to_hit: 6, damage: stuns", lambda r: (r.weapons["VS"].damage, r.weapons["VS"].reminder), (None, "damage: stuns")),
        ("equipment", "yes, counter: [1, 0.5]", "yes, counter: [2, 1]", lambda r: r.bodies["bus"].feet, None),
    ],
)  # fmt: skip
def test_an_edit_to_such_a_print_is_kept(name, old, new, read, value):
    assert printed(name).count(old) == 1
    assert read(rules_of(printed(name).replace(old, new))) == value


@pytest.mark.parametrize(
    ("change", "gear", "hc"),
    [
        ("handling: {spoiler_from: 40, spoiler_bonus: 2}", "airdam", [3, 5, 5, 5]),
        ("spoilers: [spoiler, tail fin]", "tail fin", [3, 3, 3, 4]),
        ("spoilers: [spoiler, tail fin]", "airdam", [3, 3, 3, 3]),
        ("spoilers: [tail fin]\nhandling: {spoiler_from: 40}", "tail fin", [3, 4, 4, 4]),
        ("handling: {spoiler_counts: no}", "spoiler", [3, 3, 3, 3]),
    ],
)
def test_spoilers_as_format_1_set_them(change, gear, hc):
    roster = roster_of(f"- {{name: A, hc: 3, accessories: {gear}}}", f"extends: kontes\n{change}")
    handling = handling_of(*roster.seats[0], roster.rules, "")
    assert [Calculator(roster.rules).hc(handling, v) for v in (35, 40, 60, 65)] == hc


def test_an_old_value_written_on_purpose_is_kept():
    assert rules_of("extends: kontes\nweapons: {MFR: {shots: 6}}").weapons["MFR"].shots == 6
    kept = rules_of(printed("equipment").replace("extends:", "format: 1\nextends:"))
    assert (kept.weapons["MFR"].shots, kept.ram.pedestrian) == (1, Fraction(1, 5))

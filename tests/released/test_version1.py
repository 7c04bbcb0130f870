"""Files written for format 1 open whole. Beside each roster is what its release understood."""

import json
from pathlib import Path

import pytest

from duelsheet.odds.control import Calculator
from duelsheet.odds.handling import handling_of
from tests.released.readings import lost
from tests.support.loading import ruleset
from tests.support.rosters import plan_of, roster_of, rules_of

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
def test_an_unedited_print_of_the_rules_still_builds(desk, name):
    rules = FOLDER / f"rules-{name}.yaml"
    desk.run("build", FOLDER / "duel.yaml", "--rules", rules, "--format", "html")
    assert "Our rules" in Path("output/pack.html").read_text(encoding="utf-8")


def test_a_print_keeps_the_values_that_were_since_corrected_and_the_card_says_so():
    rules = rules_of(printed("tables"))
    assert rules.maneuvers.others["T-stop"].not_for == ("cycle", "oversized")
    assert ("Spoiler", "HC speed is 60+ (was 61+)") in rules.changes


def test_what_a_print_says_in_words_is_not_said_twice():
    rules = rules_of(printed("tables"))
    bootlegger, skid = rules.maneuvers.others["Bootlegger"], rules.maneuvers.additions
    assert (bootlegger.note, str(bootlegger.speeds), str(bootlegger.tires)) == ("", "20–35", "1")
    assert [event.note for name, event in skid.items() if "skid" in name] == [""] * 4
    assert [kind.reminder for kind in rules.collisions.kinds.values()][:3] == [""] * 3
    assert rules.reminders == {}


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
        ("tables", "this phase: −D", "this phase: −2D", lambda r: r.shooting.cases["each D this phase"], -2),
        ("tables", "Slide ¼″\n    fire: −3", "Slide ¼″\n    fire: can’t", lambda r: r.results["trivial_skid"].shooting, "no"),
        ("tables", "Slide ¼″\n    fire: −3", "Slide ¼″\n    fire: half", lambda r: r.reminders, {"trivial skid, fire": "half"}),
        ("tables", "pedestrian: {d: 3", "pedestrian: {d: 4", lambda r: r.hazards.others["Obstacle"].d, 4),
        ("tables", "1d−3 to each tire", "2d to each tire", lambda r: (r.hazards.others["Debris"].note, str(r.hazards.others["Debris"].tires)), ("", "2d")),
        ("tables", "fire −3; −5 mph", "fire −4; loud; −15 mph", lambda r: [getattr(r.maneuvers.additions["Controlled skid ½″"], key) for key in ("shooting", "note", "slows")], [-4, "loud", 15]),
        ("tables", "−2 HC from", "−1 HC from", lambda r: r.damage.lost_tire_hc, -1),
        ("tables", "the rammer’s speed", "half of it", lambda r: r.collisions.kinds["T-bone"].reminder, "half of it"),
        ("tables", "off-road: {d: 1, to_hit: -1}", "off-road: 2", lambda r: (r.surfaces["off-road"].d, r.surfaces["off-road"].hc["car"]), (2, -3)),
        ("equipment", "damage: 1d, dp: 3, shots: 6", "damage: 1d, dp: 4, shots: 6", lambda r: (r.weapons["MFR"].dp, r.weapons["MFR"].shots), (4, 6)),
        ("equipment", "to_hit: 6, damage: 2 hits", "to_hit: 6, damage: stuns", lambda r: (r.weapons["VS"].damage, r.weapons["VS"].reminder), (None, "damage: stuns")),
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


def cases(rules):
    return [rules.shooting.cases.get(f"{case} this phase") for case in ("each D", "maneuvered")]


def pod(rules):
    return rules.weapons["MFR"].shots, rules.weapons["MFR"].volley


@pytest.mark.parametrize(
    ("change", "read", "value", "note"),
    [
        ("weapons: {MFR: {to_hit: 9, damage: 1d, dp: 3, shots: 6, volley: 1}}", pod, (6, 1), ""),
        ("weapons: {MFR: {shots: 12}}", pod, (12, 1), "MFR has 12 rockets"),
        ("weapons: {MFR: {shots: 2}}", pod, (2, 6), "MFR has 2 × 6 rockets"),
        ("weapons: {MFR: {shots: 12}}\nformat: 2", pod, (12, 6), ""),
        ("weapons: {MG: {damage: 1d+l}}", lambda r: r.weapons["MG"].reminder, "damage: 1d+l", '"1d+l" is not a roll'),
        ("ram: {dice: {5: a bump}}", lambda r: r.reminders, {"ram, dice, 5": "a bump"}, "changes no number"),
        ("maneuvers: {braking_tire_damage: {35: smoke}}", lambda r: str(r.maneuvers.braking_tire_damage[35]), "0", '"smoke" is not a roll'),
        ("maneuvers: {others: {T-stop: {not_for: [cycle, oversized]}}}", lambda r: r.maneuvers.others["T-stop"].not_for, ("cycle", "oversized"), ""),
        ("maneuvers: {others: {T-stop: {note: 2 to each tire}}}", lambda r: r.maneuvers.others["T-stop"].note, "", ""),
        ("maneuvers: {others: {Bootlegger: {note: shout}}}", lambda r: r.changes, (("Maneuvers", "Bootlegger note is shout (was none)"),), ""),
        ("handling: {unskilled_hc: -1}", lambda r: [r.handling.unskilled_in(shape) for shape in ("car", "cycle")], [-1, -3], "of their own: cycle, trike"),
        ("classes: {oversized: {counter: [2, 1]}}", lambda r: r.classes["oversized"].counter, (2, 1), "bodies.bus.feet"),
        ("shooting: {modifiers: {Firer: {maneuvered this phase: −1}}}", cases, [0, -1], ""),
        ("shooting: {modifiers: {Firer: {maneuvered this phase: 0}}}", cases, [0, 0], ""),
        ("shooting: {modifiers: {Firer: {maneuvered this phase: half D}}}", cases, [0, 0], '"half D" is not a number'),
        ("shooting: {modifiers: {Range: {each full 4″: none}}}", lambda r: r.shooting.range.each_step, 0, ""),
        ("shooting: {modifiers: {Sight: {rain: -4}}}\nsurfaces: {light rain: {to_hit: -5}}", lambda r: r.surfaces["light rain"].to_hit, -5, '"-4" is not used, since line 3'),
    ],
)  # fmt: skip
def test_every_value_holds_or_has_a_note_at_its_line(change, read, value, note):
    plan = plan_of("- {name: A, hc: 3}", f"extends: classic\n{change}")
    assert read(plan.understood.rules) == value
    told = [(p.file, p.line, p.severity, note in p.text) for p in plan.problems]
    assert told == [("house.yaml", 2, "note", True)] * bool(note)


def test_a_file_may_put_back_what_the_file_beneath_it_changed(desk):
    text = """
        extends: {}
        handling: {{spoiler_bonus: {}, spoiler_from: {}}}
        hazards: {{others: {{"Obstacle, curb or pedestrian": {{d: {}}}}}}}
    """
    desk.write("season.yaml", text.format("kontes", 3, 30, 6))
    rules = ruleset(Path(desk.write("cup.yaml", text.format("season.yaml", 1, 60, 3))).absolute())
    assert (rules.usual_spoiler.by, str(rules.usual_spoiler.speed)) == (1, "60+")
    assert rules.hazards.others["Obstacle"].d == 3

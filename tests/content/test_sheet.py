"""What a record sheet says, from its record and its HTML."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from duelsheet import State
from duelsheet.odds.gunnery import range_modifier, speed_modifier
from tests.support.loading import CAR_WARS, EXAMPLES, ROOT
from tests.support.rosters import plan_of, words_of

TIRES = "hc: 3, tires: standard, weapons: MG front"


def built(vehicle, rules="kontes", surface=None, others="", state=None):
    plan = plan_of(f"- {{name: A, {vehicle}}}\n{others}", rules, surface=surface)
    result = plan.build("sheets/a", state=state)
    assert [problem for problem in result.problems if problem.severity == "error"] == []
    return result.documents[0]


def sheet_of(*arguments, **options):
    return built(*arguments, **options).document.page


def said(*arguments, **options):
    return words_of(built(*arguments, **options).body)


def band_at(sheet, speed):
    return next(b for b in sheet.driving.bands if speed in [move.speed for move in b.moves])


def cells_at(sheet, speed):
    return dict(zip(sheet.driving.columns, band_at(sheet, speed).cells, strict=True))


def rows_of(document, table):
    rows = BeautifulSoup(document.body, "html.parser").select(f"table.{table} tr")
    return [[words_of(str(cell)) for cell in row.select("td, th")] for row in rows]


def test_off_road_a_car_of_hc_3_has_one_chance_in_two_on_a_d3_at_60():
    sheet = sheet_of("hc: 3", "classic", "off-road")
    drops = {entry.what: entry.d for entry in sheet.driving.key if entry.kind != "swerve"}
    assert (sheet.driving.hc[0].value, drops[45], drops["Obstacle"]) == (0, 4, 3)
    cell = cells_at(sheet, 60)[-4]
    assert (cell.need, cell.keep, band_at(sheet, 60).crash_roll) == (4, 0.5, -5)


@pytest.mark.parametrize(
    ("rules", "surface", "gear", "expected"),
    [
        ("kontes", None, "spoiler", []),
        ("kontes", None, "[spoiler, airdam]", ["From 60 mph, read a hazard 1 column to the right of its D."]),
        ("kontes", "off-road", "[]", ["At any speed, read a hazard 1 column to the left of its D."]),
        ("classic", None, "[spoiler, airdam]", ["From 60 mph, each maneuver lowers your status by 1 less."]),
    ],
)  # fmt: skip
def test_what_the_columns_cannot_count_is_said_where_it_starts(rules, surface, gear, expected):
    rows = rows_of(built(f"hc: 2, accessories: {gear}", rules, surface), "driving")
    assert [row[0] for row in rows if len(row) == 1] == expected


def test_the_easy_region_ends_where_the_miss_starts_to_matter():
    cells = cells_at(sheet_of("hc: 3"), 50)
    assert [(cells[d].need, cells[d].is_easy) for d in (2, 3)] == [(2, True), (3, False)]


def test_the_last_column_keeps_its_number_to_count_on_from():
    cell = cells_at(sheet_of("hc: 6"), 5)[7]
    assert (cell.need, cell.is_easy) == (0, False)


def test_a_shade_warns_of_any_wreck_under_one_roll():
    cells = cells_at(sheet_of("hc: 1"), 50).values()
    assert [(c.need, c.risks_wreck) for c in cells if c.need in (6, 7)] == [(6, False), (7, True)]


def test_a_shade_warns_of_one_wreck_in_four_under_a_crash_roll():
    """From status 3 at 60 mph: 1/3 of 15/36 after a D6, and 1/2 of 21/36 after a D7."""
    cells = cells_at(sheet_of("hc: 3", "classic"), 60)
    assert [cells[status].risks_wreck for status in (-3, -4)] == [False, True]


def test_a_changed_roll_reads_as_twelve_with_so_much_off():
    document = built("hc: 3, top_speed: 120", "unclevl")
    assert next(row for row in rows_of(document, "driving") if row[0] == "115")[-1] == "12 −2"
    assert "comes off your roll, but not off double 1." in words_of(document.body)


@pytest.mark.parametrize(
    ("driver", "regained"),
    [("skill: 0", 2), ("skill: 2", 4), ("skill: none", 1), ("driver: {skill: 0, reflex: 2}", 2)],
)
def test_status_regained_counts_skill_and_not_reflexes(driver, regained):
    assert f"raise your status by {regained}, but" in said(f"hc: 2, {driver}", "classic")


@pytest.mark.parametrize(
    ("gear", "expected"), [("", "On 4 your best"), (" with impact armor", "On 5 your best")]
)
def test_the_reflex_roll_has_skill_and_heavy_armor_counted(gear, expected):
    assert expected in said(f"hc: 2, skill: 1, crew: driver{gear}", "classic")


@pytest.mark.parametrize(
    ("top", "inches"), [(92.5, ["2", "2", "2", "1¼", "2"]), (97.5, ["2", "2", "2", "1¾", "2"])]
)
def test_a_top_speed_between_rows_has_a_row(top, inches):
    assert rows_of(built(f"hc: 2, top_speed: {top}"), "driving")[-1][:6] == [str(top), *inches]


@pytest.mark.parametrize(("rules", "first"), [("kontes", 0), ("classic", 2)])
def test_anti_lock_brakes_move_the_braking_row(rules, first):
    sheet = sheet_of("hc: 3, accessories: ABS", rules, "heavy rain")
    assert next(entry.d for entry in sheet.driving.key if entry.what == 15 and entry.kind == "brake") == first  # fmt: skip


def test_every_number_of_the_grid_is_the_whole_sum_but_for_the_target():
    vehicle = "hc: 3, gunner: 1, weapons: RR front, crew: [driver, {role: gunner, gunner: 2, computer: targeting computer}]"
    document = built(vehicle, surface="heavy rain")
    shooting = plan_of("- {name: A, hc: 3}").understood.rules.shooting
    *_, heads, still = rows_of(document, "shots")[:3]
    moving = rows_of(document, "shots")[3:]
    assert heads[1:] == ["0–1", "1–4", "4–8", "8–12"] * 2
    assert [row[:2] for row in moving][:2] == [["up to 25", "up to 55"], ["30–35", "60–75"]]

    def numbers(speed):
        moved = speed_modifier(shooting, speed, is_still=not speed)
        ranges = [range_modifier(shooting, inches) for inches in (0.5, 1, 4, 11.75)]
        return [str(7 + 3 - skill - moved - by) for skill in (1, 3) for by in ranges]

    assert still[1:] == numbers(0)
    for side, end, *printed in moving:
        for speed in map(int, re.findall(r"\d+", side)):
            assert printed == numbers(speed)
        for speed in map(int, re.findall(r"\d+", end)):
            assert printed == numbers(speed / 2)


def test_the_gap_in_speed_counts_only_going_the_same_way():
    assert "Going the same way, in line or side by side?" in said(TIRES)


def test_a_house_rule_that_counts_speed_otherwise_is_not_given_our_halves():
    rule = "extends: kontes\nshooting: {effective_speed: {front: {front: T}}, effective_speed_in_words: Use its whole speed.}"
    document = built(TIRES, rule)
    assert rows_of(document, "shots")[3][:2] == ["up to 25", "3"]
    assert "Use its whole speed." in words_of(document.body)


def test_the_targets_are_those_of_this_game():
    others = """- {name: B, hc: 3, body: subcompact, top_speed: 50, weapons: MG front}
- {name: C, hc: 2, body: heavy cycle, sidecar: heavy, top_speed: 50, weapons: MG front, count: 3}
- {name: D, hc: 2, body: trike, top_speed: 50, weapons: MG front}"""
    document = built(f"{TIRES}, body: van, top_speed: 45", others=others)
    assert rows_of(document, "targets")[1:] == [
        ["2 subcompact", "+1", "+2"],
        ["3–5 cycle or sidecar", "+2", "+3"],
        ["6 trike", "___", "___"],
    ]
    assert rows_of(document, "shots")[-1][:2] == ["50–55", ""]
    assert not re.search("smoke|paint|turret", words_of(document.body))


def test_with_no_opponents_it_has_the_general_case():
    assert ["compact or subcompact", "+1", "+2"] in rows_of(built(TIRES), "targets")
    assert "Same weapon and target as last turn −1" in said(TIRES)


def test_a_third_number_borrows_a_grid():
    document = built("hc: 1, weapons: '2 MGs front, RL back, laser left'")
    assert [grid.need for grid in document.document.page.shots.grids] == [7]
    text = words_of(document.body)
    assert re.search(
        r"Rocket launcher, back 2 dice Add 1 to the number.*Take 1 off the number", text
    )


def test_each_firer_has_a_grid_though_the_weapons_differ():
    vehicle = "hc: 1, crew: [driver, {role: gunner, gunner: 3}], weapons: '2 MGs front, RL back'"
    shots = sheet_of(vehicle).shots
    assert [(grid.need, list(grid.shots)) for grid in shots.grids] == [(7, ["driver"]), (4, ["gunner"])]  # fmt: skip
    assert shots.borrowed[2] == {"driver": (0, 1), "gunner": (1, 1)}


@pytest.mark.parametrize(("served", "needs"), [("", [7, 8]), (", computer_weapon: 2", [7, 6])])
def test_a_single_weapon_computer_serves_one_weapon(served, needs):
    vehicle = (
        f"hc: 1, weapons: 'RR front, RL back', crew: {{role: driver, computer: HRSWC{served}}}"
    )
    assert [grid.need for grid in sheet_of(vehicle).shots.grids] == needs
    assert ("choose one weapon: ____. Take 2 off" in said(vehicle)) == (not served)


def test_a_weapon_has_no_number_past_its_reach_or_once_destroyed():
    document = built("hc: 1, weapons: 'FT back, MG front', damage: {weapon 2: 3}")
    assert rows_of(document, "shots")[3][2:] == ["2", "6", "7", "8", ""]
    assert "Machine gun, front destroyed" in words_of(document.body)


@pytest.mark.parametrize(
    ("weapons", "expected"),
    [
        ("MD back", "1 die to each tire within 1″ and 2 dice to the underbody. It has a burst."),
        ("FT back", "adds 4 to the victim’s fire total, this turn and the next 3."),
        ("FT back", "Each shot leaves one smoke counter."),
        ("spike gun front", "lays spikes where you aim. To shoot at a target instead, add 4. That harms only tires and pedestrians."),
        ("GL front", "The grenade lands a turn later, and scatters."),
        ("2 linked MGs front", "1 and 2 are linked. Roll for each. THEN"),
        ("[{type: MG, mount: front, link: a}, {type: MG, mount: back, link: a}]", "Aim only 1, or only 2."),
    ],
)  # fmt: skip
def test_what_a_weapon_does(weapons, expected):
    assert expected.lower() in said(f"hc: 1, weapons: {weapons}").lower()


def test_a_hand_weapon_borrows_the_grid():
    text = said("hc: 1, weapons: MG front, crew: driver with SMG and knife")
    assert "Take 1 off the number, and add 3 while the vehicle moves." in text
    assert "It is for hand to hand only." in text


def test_a_hit_passes_this_vehicles_own_parts():
    text = said(
        "hc: 1, crew: [driver, gunner], weapons: '4 MGs front, RL left, OJ back, RR in turret', "
        "armor: {front: [4, 9]}, wheelguards: 5, inner_order: [crew, plant, cargo]"
    )
    for words in (
        "From the front it hits 1 (1), 2 (2), 3 (3) or 4 (4), rolling again on anything higher, then the crew, then the power plant, then 6.",
        "From the left it hits 5, then the crew (1–2), the power plant (3–4) or the cargo (5–6).",
        "With no cargo or spare space, roll again on 5–6.",
        "From below it hits what a side hit would, then 7.",
        "In the crew it hits the driver (1–3) or the gunner (4–6).",
        "A wheelguard takes its tire’s hit on 1–4.",
        "each damage die that shows 6, or 5–6 from a weapon with a burst. If it loses any, drop an obstacle.",
    ):
        assert words in text
    assert not re.search("wheelguard|Metal", said(TIRES))


def test_a_gas_tank_is_the_cargo():
    text = said("hc: 1, weapons: MG front, power_plant: 200 cid, gas_tank: racing")
    assert "the power plant (1–2), the driver (3–4) or the gas tank (5–6). From" in text


def test_cycles_trikes_and_sidecars_have_their_rolls():
    cycle = said("hc: 2, body: heavy cycle, weapons: MG front, sidecar: heavy")
    assert "the driver (2–5), the power plant (6–7), 1 (8–10) or a tire (11–12), and" in cycle
    assert re.search("its side hits it on 5–6.* leaves over hits it on 1–3.", cycle)
    trike = said("hc: 2, body: reversed light trike, weapons: MG left, wheelguards: {points: 5, count: 1}")  # fmt: skip
    for words in ("On 11–12 it hits the back wheel", "tire’s hit on 1–5.", "front arc too"):
        assert words in trike


def test_gear_says_what_it_does_here_and_unknown_gear_keeps_its_name():
    text = said(
        "hc: 2, weight: 3000, power_plant: 250 cid, trailer: boat, "
        "accessories: [ramplate, spoiler, HD shocks, fire extinguisher]"
    )
    for words in (
        "deal double the damage and take half",
        "puts a fire out on 1–2",
        "shocks",
        "boat",
    ):
        assert words in text
    assert "The tables already count your spoiler." in text
    assert "the referee rules on it" in text


def test_carried_damage_is_counted_once_and_said():
    tire = f"{TIRES}, damage: {{front left tire: 4}}"
    assert [sheet_of(keys).driving.hc[0].value for keys in (tire, f"{tire}, hc_loss: 3")] == [1, 0]
    assert "You have lost 2 handling. The numbers on this sheet count it." in said(tire)


def test_a_wound_is_counted_in_the_grid():
    assert sheet_of(f"{TIRES}, damage: {{driver: 1}}").shots.grids[0].need == 9


def test_a_house_rules_words_are_on_the_sheet():
    rule = "extends: kontes\nreminders: {Pit lane: No shooting there.}\nshooting: {modifiers: {Sight: {sun in your eyes: -2}}}"
    assert re.search(r"Sun in your eyes \+2.*Pit lane. No shooting there.", said(TIRES, rule))


@pytest.mark.parametrize(("hc", "skill", "rating"), [(3, 1, 4), (0, 0, 0), (5, 3, 7)])
def test_a_blank_sheet_headed_for_a_rating_equals_the_vehicles_own(hc, skill, rating):
    plan = plan_of(f"- {{name: A, hc: {hc}, skill: {skill}, top_speed: 120}}", surface="gravel", blank=True)  # fmt: skip
    own, blanks = (d.document.page for d in plan.build("sheets/a", "sheets/blank_sheets").documents)
    blank = blanks[0][0]
    first = blank.to_count.ratings.index(rating)
    for speed in range(5, 121, 5):
        slid, cells = (
            band_at(blank.sheet, speed).cells[first : first + 7],
            band_at(own, speed).cells,
        )
        assert [max(2, cell.need) for cell in slid] == [max(2, cell.need) for cell in cells]


def test_with_no_weapon_given_the_grid_has_the_surface_in_its_sums():
    assert rows_of(built("hc: 2", surface="heavy rain"), "shots")[3][2:5] == ["−1", "+3", "+4"]


def test_a_state_is_worked_out_as_carried_damage_is():
    state = State({"front left tire": 4, "driver": 1, "weapon 1 ammo": 5})
    carried = f"{TIRES}, damage: {{FL tire: 4, driver: 1}}, ammo_spent: {{MG: 5}}"
    assert built(TIRES, state=state).body == built(carried).body != built(TIRES).body


def test_a_speed_and_a_status_give_that_rows_odds(desk):
    now = built(TIRES, "classic", state=State(speed=62.5, status=-1)).record["now"]
    told = desk.odds("--rules classic --hc 3 --speed 60 --difficulty 3 --status -1")
    assert (now["maneuvers"][3]["need"], now["maneuvers"][3]["keep"]) == (told["target"], "1/2")
    assert now["move"]["inches"] == ["2", "1", "5/4", "1", "1"]


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (State({"frnt left tire": 1}), "there is no part"),
        (State({"driver": 4}), "driver has 3 boxes"),
        (State(speed=61), "61 is no speed"),
        (State(status=0), "Kontes has no handling status"),
    ],
)
def test_a_wrong_state_is_refused_and_leaves_the_plan_sound(state, message):
    plan = plan_of(f"- {{name: A, {TIRES}}}")
    (problem,) = plan.build("sheets/a", state=state).problems
    assert problem.message.startswith(message)
    assert plan.build("sheets/a").documents


@pytest.mark.parametrize("rules", CAR_WARS)
@pytest.mark.parametrize("roster", [EXAMPLES / "convoy.yaml", ROOT / "tests/support/extremes.yaml"])
def test_records_go_to_json_and_sentences_are_whole(roster, rules):
    plan = plan_of(roster.read_text(encoding="utf-8"), rules, parts="sheets", surface="off-road")
    for document in plan.build().documents:
        ids = [part["id"] for part in json.loads(json.dumps(document.record))["parts"]]
        assert len(ids) == len(set(ids))
        for paragraph in BeautifulSoup(document.body, "html.parser").select("section p:not(.facts, .note)"):  # fmt: skip
            text = words_of(str(paragraph))
            assert text.endswith(".") and not re.search(r"\w\.[A-Za-z]| [.,]|None", text), text


@pytest.mark.parametrize(("skill", "columns"), [(0, 2), (1, 2), (2, 1), (5, 1)])
def test_a_wound_moves_the_driver_to_the_right(skill, columns):
    words = said(f"hc: 2, driver: {{skill: {skill}}}")
    assert f"For a wound, read {columns} more." in words

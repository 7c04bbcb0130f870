"""What a record sheet says, without the paper."""

import pytest

from duelsheet.content.beginner import in_bands
from duelsheet.content.blank import RATINGS, blank_sheets
from duelsheet.content.game import Game
from duelsheet.content.sheet import record_sheet
from tests.support.rosters import roster_of


def sheet_of(vehicle, rules="kontes", surface=None):
    game = Game(roster_of(f"- {{name: A, {vehicle}}}", rules, surface))
    return record_sheet(game, *game.roster.seats[0])


def row_at(sheet, speed, hazards=False):
    drive = sheet.driving.drive(sheet.driving.speeds)
    table = drive.hazards if hazards else drive.table
    row = next(row for row in table.rows if row.speed == speed)
    return dict(zip(table.headings, row.cells, strict=True)) | {"crash": row.crash}


def told(lines):
    return {heading: text.replace("\u00a0", " ") for heading, text in lines}


def notes(sheet):
    return told(line for lines in sheet.driving.notes(sheet.driving.key.usual) for line in lines)


def needs(sheet, at="1″"):
    armament = sheet.shoot.armament
    index = armament.ranges.index(at)
    return [[own[index] for own in row.needs if own] for row in armament.rows]


def test_off_road_a_car_of_hc_3_has_one_chance_in_two_on_a_d3_at_60():
    sheet = sheet_of("hc: 3", "classic", "off-road")
    assert sheet.header.tiles[0].value == "0"
    drops = {
        entry.text: entry.d for entry in sheet.driving.key.entries if entry.caption != "swerve"
    }
    assert (drops["45°"], drops["obstacle"]) == (4, 3)
    cell = row_at(sheet, 60)["−4"]
    assert (cell.need, cell.keep, row_at(sheet, 60)["crash"]) == ("4", "50%", "−5")


def test_hazards_get_their_own_numbers_only_where_they_differ():
    plain = sheet_of("hc: 2, accessories: spoiler")
    assert plain.driving.drive(plain.driving.speeds).hazards is None
    both = sheet_of("hc: 2, accessories: [spoiler, airdam]")
    for speed, expected in ((55, ("7", "7")), (60, ("6", "7")), (65, ("6", "7"))):
        assert (row_at(both, speed)["D6"].need, row_at(both, speed, True)["D6"].need) == expected


def test_the_easy_region_ends_where_the_miss_starts_to_matter():
    row = row_at(sheet_of("hc: 3"), 50)
    assert [(row[d].need, row[d].risk) for d in ("D2", "D3")] == [("2", "easy"), ("3", "")]
    assert row_at(sheet_of("hc: 6"), 5)["D7"].reach == "to\u00a0D9"


def test_a_changed_roll_reads_as_twelve_at_so_much():
    cell = row_at(sheet_of("hc: 3, top_speed: 120", "unclevl"), 120)["−6"]
    assert (cell.need, cell.at, cell.keep) == ("12", "at\u00a0−2", "3%")


@pytest.mark.parametrize(
    ("skill", "regained"), [(0, "(now 2)"), (2, "(now 4)"), ("none", "(now 1)")]
)
def test_status_regained_counts_skill(skill, regained):
    status = sheet_of(f"hc: 2, skill: {skill}", "classic").driving.status
    assert regained in status.instruction


def test_a_lost_tire_takes_all_status_under_a_track_alone():
    assert "fall to status −6 and roll" in notes(sheet_of("hc: 3", "classic"))["Tire gone"]
    assert notes(sheet_of("hc: 3"))["Tire gone"].startswith("a D6 hazard; then HC −2 (−3")
    assert "Table 1" in notes(sheet_of("hc: 3, body: light cycle"))["Tire gone"]


def test_anti_lock_brakes_move_the_braking_row_and_spare_the_tires():
    def braking(vehicle):
        sheet = sheet_of(vehicle, surface="heavy rain")
        row = [e.d for e in sheet.driving.key.entries if e.caption == "brake by"]
        return row[:3], notes(sheet).get("Brake by 35")

    assert braking("hc: 3") == ([1, 2, 3], "2 to each tire.")
    assert braking("hc: 3, accessories: ABS") == ([0, 1, 2], None)


@pytest.mark.parametrize(("surface", "expected"), [(None, ["6", "4"]), ("heavy rain", ["9", "7"])])
def test_to_hit_counts_skill_computer_and_surface(surface, expected):
    sheet = sheet_of(
        "hc: 3, gunner: 1, weapons: 'RR front, OJ back', "
        "crew: [driver, {role: gunner, gunner: 2, computer: targeting computer}]",
        surface=surface,
    )
    assert needs(sheet) == [expected, []]
    assert needs(sheet, "<1″")[0][0] == str(int(expected[0]) - 4)
    assert needs(sheet, "8″")[0][0] == str(int(expected[0]) + 2)
    listed = " ".join(case for row in sheet.shoot.modifiers.rows.values() for case in row)
    assert ("heavy rain" in listed) == (not surface)


@pytest.mark.parametrize(
    ("served", "expected"), [("", [["7"], ["8"]]), (", computer_weapon: 2", [["7"], ["6"]])]
)
def test_a_single_weapon_computer_serves_one_weapon(served, expected):
    sheet = sheet_of(
        f"hc: 1, weapons: 'RR front, RL back', crew: {{role: driver, computer: HRSWC{served}}}"
    )
    assert needs(sheet) == expected
    assert ("not yet counted" in " ".join(sheet.shoot.armament.notes)) == (not served)


def test_a_weapon_has_no_number_past_its_reach_or_once_destroyed():
    sheet = sheet_of("hc: 1, weapons: 'FT back, MG front', damage: {weapon 2: 3}")
    flamethrower, gun = sheet.shoot.armament.rows
    assert flamethrower.needs == [("2", "6", "7", "8", "–", "–")]
    assert "fire\u00a04 (this turn and\u00a03)" in flamethrower.details
    assert (gun.needs, gun.effect) == ([], "Destroyed")


def test_a_mines_two_rolls_are_explained():
    (row,) = sheet_of("hc: 1, weapons: MD back").shoot.armament.rows
    assert row.effect.endswith("1d to each tire within 1″, 2d to the underbody")


def test_a_house_rules_rain_changes_the_sheets_grid():
    rows = sheet_of(
        "hc: 1", "extends: kontes\nsurfaces: {light rain: {to_hit: -5}}"
    ).shoot.modifiers
    assert rows.rows["sight"][rows.amounts.index("+5")] == "light rain"


def test_a_hit_passes_this_vehicles_own_parts():
    paths = told(
        sheet_of(
            "hc: 1, crew: [driver, gunner], weapons: 'MG front, RL left, OJ back, RR in turret', "
            "armor: {front: [4, 9]}, wheelguards: 5, inner_order: [crew, plant, cargo]"
        ).when_hit
    )
    assert paths["front"].startswith("armor › 1 MG › driver or gunner › plant › 3 OJ › back armor")
    assert paths["left"].startswith("armor › 2 RL › crew, plant or spare space › right armor")
    assert "4 RR › top armor" in paths["under"]
    assert "1–4" in paths["tire"] and "5–6" in paths["metal"]
    assert (
        not {"tire", "metal", "turret"} & told(sheet_of("hc: 1, weapons: MG front").when_hit).keys()
    )


def test_cycles_trikes_and_sidecars_have_their_rolls():
    cycle = told(sheet_of("hc: 2, body: heavy cycle, weapons: MG front, sidecar: heavy").when_hit)
    assert "2–5 driver, 6–7 plant, 8–10 1 MG, 11–12 a tire" in cycle["a side"]
    assert "5–6; through the cycle: 1–3" in cycle["sidecar"]
    assert "11–12" in told(sheet_of("hc: 2, body: reversed light trike").when_hit)["back wheel"]


def test_gear_says_what_it_does_here_and_unknown_gear_keeps_its_name():
    sheet = sheet_of(
        "hc: 2, weight: 6000, accessories: [ramplate, spoiler, HD shocks, fire extinguisher], power_plant: 250 cid"
    )
    gear = told(sheet.gear)
    assert sheet.header.tiles[3][::2] == ("1", "front 2")
    assert gear["Spoiler"] == "+1 HC above 60 mph (counted)"
    assert "1–2" in gear["Fire extinguisher"]
    assert "shocks" in gear[""]


def test_carried_damage_is_counted_once_and_said():
    tire = "hc: 3, tires: standard, damage: {front left tire: 4}"
    assert sheet_of(tire).header.tiles[0].value == "1"
    assert sheet_of(f"{tire}, hc_loss: 3").header.tiles[0].value == "0"
    assert "Tire gone: −2 HC (counted)" in told(sheet_of(tire).gear)["Damage so far"]


def test_a_house_rules_reminder_is_on_the_sheet():
    sheet = sheet_of("hc: 1", "extends: kontes\nreminders: {Pit lane: No shooting there.}")
    assert told(sheet.gear)["Pit lane"] == "No shooting there."


@pytest.mark.parametrize("rules", ["kontes", "classic"])
def test_the_large_layouts_bands_hold_every_speeds_numbers(rules):
    driving = sheet_of("hc: 2, top_speed: 140, accessories: [spoiler, airdam]", rules).driving
    drive = driving.drive(driving.speeds)
    labels, banded = in_bands(drive)
    by_speed = {}
    for label, row in zip(labels, banded.table.rows, strict=True):
        low, *_, high = map(int, label.split("–") * 2)
        by_speed |= dict.fromkeys(range(low, high + 1, 5), (row.cells, row.crash))
    assert by_speed == {row.speed: (row.cells, row.crash) for row in drive.table.rows}
    assert len(labels) < len(by_speed) * 0.6


@pytest.mark.parametrize(("hc", "skill", "rating"), [(3, 1, 4), (0, 0, 0), (5, 3, 7)])
def test_a_blank_sheet_headed_for_a_rating_equals_the_vehicles_own(hc, skill, rating):
    own = sheet_of(f"hc: {hc}, skill: {skill}, top_speed: 120", surface="gravel")
    blank = blank_sheets(own.driving.game)[0].driving
    first = RATINGS.index(rating)
    rows = zip(*(d.drive(d.speeds).table.rows for d in (blank, own.driving)), strict=True)
    for slid, row in rows:
        assert [c.need for c in slid.cells[first : first + 7]] == [c.need for c in row.cells]


def test_a_lost_tire_under_a_track_counts_the_road_as_the_key_does():
    assert "(D10 if it crashes)" in notes(sheet_of("hc: 3", "classic", "ice"))["Tire gone"]
    active = sheet_of("hc: 3, accessories: active suspension", "classic", "heavy rain")
    assert notes(active)["Tire gone"] == "a D8 hazard; then HC −2."


@pytest.mark.parametrize(("rules", "is_counted"), [("kontes", True), ("classic", False)])
def test_gear_is_called_counted_only_where_it_is(rules, is_counted):
    sheet = sheet_of("hc: 3, accessories: [spoiler, airdam]", rules)
    airdam = told(sheet.gear)["Airdam"]
    assert airdam.startswith("adds no HC to the spoiler’s; −1 D on maneuvers from 60 mph")
    assert (
        airdam.endswith("(counted)") == is_counted == ("Add to each maneuver" not in notes(sheet))
    )


@pytest.mark.parametrize(
    ("more", "offered"), [("", ""), (", crew: [driver, gunner]", "newly wounded")]
)
def test_a_counted_wound_is_not_offered_again(more, offered):
    sheet = sheet_of(f"hc: 3, weapons: MG front, damage: {{driver: 1}}{more}")
    assert needs(sheet)[0][0] == "9"
    assert (
        "".join(
            case
            for cell in sheet.shoot.modifiers.rows["you"]
            for case in cell.split("; ")
            if "wound" in case
        )
        == offered
    )


def test_a_trike_of_no_stated_size_gets_every_sizes_modifier():
    shoot = sheet_of("hc: 2, body: trike, weapons: MG left").shoot
    assert all(
        words in shoot.modifiers.sizes for words in ("light trike", "extra-heavy", "top, +2")
    )
    assert "front arc" in " ".join(shoot.armament.notes)


def test_a_row_to_fill_in_has_the_surface_in_its_sum():
    notes = " ".join(sheet_of("hc: 2", surface="heavy rain").shoot.armament.notes)
    assert "<1″\u00a0−1, 1″\u00a0+3, 4″\u00a0+4" in notes


@pytest.mark.parametrize(
    ("weight", "deals"), [(", weight: 3000", "deals ×1⅓ in all"), ("", "deals 2 times as much")]
)
def test_a_ramplate_says_what_it_deals_with_or_without_a_weight(weight, deals):
    assert deals in told(sheet_of(f"hc: 2, accessories: ramplate{weight}").gear)["Ramplate"]

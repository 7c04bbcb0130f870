"""The lookup cards' numbers, against the book's and counts of their own."""

import math
from fractions import Fraction

import pytest
from icepool import d6

from duelsheet.content.cards.collisions import collision_card
from duelsheet.content.cards.control import control_card, crash_card
from duelsheet.content.cards.damage import damage_card, fire_card
from duelsheet.content.cards.driving import hazard_card, maneuver_card, turn_card
from duelsheet.content.cards.house_rules import house_card
from duelsheet.content.cards.shooting import drop_card, shooting_card
from duelsheet.content.game import Game
from tests.support.loading import EXAMPLES
from tests.support.rosters import roster_of

HARSH = (EXAMPLES / "harsh-3d6.yaml").read_text(encoding="utf-8")
KONTES_1 = ["Trivial", "Minor", "Moder.", "Severe", "Spin", "Flip", "Burn", "End/end"]
KONTES_2 = ["Minor", "Major", "Minor+", "Major+"]


def game(rules="kontes", surface=None):
    return Game(roster_of("- {name: A, hc: 3}", rules, surface))


def plain(text):
    return text.replace("\u00a0", " ")


def number(text):
    return int(text.strip("≤+").replace("−", "-"))


def shown(chance):
    whole = math.floor(100 * chance + Fraction(1, 2))
    return f"{'<1' if chance and not whole else '>99' if chance < 1 and whole == 100 else whole}%"


def columns(strip):
    """Each column's cells, by its heading."""
    return {head: tuple(cells) for head, *cells in zip(*strip.values(), strict=True)}


@pytest.mark.parametrize(
    ("rules", "dice", "fails", "keeps", "ends"),
    [("kontes", 2, 2, 99, ("≤2", "19+")), (HARSH, 3, 4, 18, ("≤3", "25+"))],
)
def test_every_cell_of_a_formulas_grid(rules, dice, fails, keeps, ends):
    card = control_card(game(rules))
    assert (card.results[0].need, card.results[-1].need) == ends

    def outcome(need, total):
        if total > fails and total >= min(need, keeps):
            return None
        miss = max(0, need - total)
        return KONTES_1[min(miss, 7)], KONTES_2[min(miss // 2, 3)], miss >= 5

    for row in card.results:
        beyond = {"≤": -5, "+": 5}
        first = number(row.need)
        for need in (first, first + sum(by for sign, by in beyond.items() if sign in row.need)):
            assert list(row.outcomes) == [outcome(need, total) for total in card.totals]
        kept = (dice @ d6).map(lambda total, need=first: outcome(need, total) is None)
        assert row.keep == shown(kept.probability(True))


def test_the_grid_stops_where_a_house_rule_clamps_the_number():
    card = control_card(game("extends: kontes\ncontrol: {lowest_target: 4, highest_target: 12}"))
    assert [row.need for row in card.results] == [str(need) for need in range(4, 13)]


def test_unclevls_penalties_read_as_12_at_a_minus():
    card = control_card(game("unclevl"))
    row = next(row for row in card.results if plain(row.need) == "12 at −2")
    by_total = dict(zip(card.totals, row.outcomes, strict=True))
    # A natural 2 takes no modifier, so it is milder than a 3.
    assert [by_total[total] and by_total[total][:2] for total in (2, 3, 11, 12)] == [
        ("Burn", "Major+"),
        ("Vault", "Both+"),
        ("Moder.", "Minor+"),
        None,
    ]
    worst = card.speeds.rows["115–120"][-1]
    assert (worst.need, plain(worst.at), "crash" in card.speeds.headings) == ("12", "at −2", False)


def test_classics_control_table_and_its_chances():
    card = control_card(game("classic"))
    row = [cell.need for cell in card.speeds.rows["85–90"]]
    assert row == [*["safe"] * 8, "2", "3", "5", "5", "6", "XX", "−1"]
    assert columns(card.chances) == {str(n): (shown(Fraction(7 - n, 6)),) for n in range(2, 7)}
    assert not card.results


@pytest.mark.parametrize(("surface", "road"), [(None, 0), ("off-road", -3)])
def test_the_crash_column_means_what_a_record_sheets_does(surface, road):
    own = game("classic", surface)
    rows = control_card(own).speeds.rows
    book = {"5–10": -3, "45–50": 1, "95–100": 3}
    assert {mph: number(rows[mph][-1].need) for mph in book} == {
        mph: by - 3 + road for mph, by in book.items()
    }
    sheet = own.mechanic.table(own.handling(*own.roster.seats[0]), range(50, 55, 5))
    assert sheet.rows[0].crash == rows["45–50"][-1].need
    assert "2d6 + D + crash column − skill" in crash_card(own).title.instruction


def test_the_chance_that_a_crash_roll_wrecks():
    found = columns(crash_card(game("classic")).wreck_chances)
    assert len(found) == 14
    for added, cells in found.items():
        total = 2 @ d6 + number(added)
        wreck, goes_on = (total >= 11).probability(True), (total >= 9).probability(True)
        assert cells == (shown(wreck), shown(goes_on * wreck))
    assert crash_card(game("unclevl")).wreck_chances == {}


def test_only_a_handling_track_recovers():
    ends = {rules: dict(turn_card(game(rules)).end) for rules in ("classic", "kontes")}
    assert "HC + driver skill (at least 1)" in ends["classic"]["Status"]
    assert "Status" not in ends["kontes"]
    assert [step for step, _ in turn_card(game()).phase] == ["Speed", "Move", "Shoot", "Damage"]


def test_difficulties():
    card = maneuver_card(game())
    assert columns(card.bends)["45°"] == ("D3", "D4")
    assert [columns(card.braking)[mph] for mph in ("less", "30", "45")] == [
        ("no roll", "·"),
        ("D5", "·"),
        ("D11", "1d+3"),
    ]
    hazards = hazard_card(game("classic"))
    assert "fall to status −6" in hazards.hazards[-1].note
    assert hazards.surfaces[0][:2] == ("Off-road", "+D1")
    assert "maneuvers only" in hazards.surfaces[0].note


def test_the_chance_to_hit_and_the_range():
    card = shooting_card(game())
    for need, (chance,) in columns(card.chances).items():
        assert chance == shown((2 @ d6 >= max(3, number(need))).probability(True))
    adds = {reach: cells[0] for reach, cells in columns(card.ranges).items()}
    assert [adds[reach] for reach in ("<1″", "1″", "4″", "12″")] == ["−4", "0", "+1", "+3"]


def test_a_standing_surface_is_never_added_twice():
    assert "heavy rain" in str(shooting_card(game()).modifiers.rows)
    card = shooting_card(game(surface="heavy rain"))
    assert "rain" not in str(card.modifiers.rows)
    assert "heavy rain +3" in plain(card.notes[-1])


@pytest.mark.parametrize(
    ("rules", "dice"), [("kontes", 2), ("extends: kontes\nfire: {dice: 3d6}", 3)]
)
def test_the_chance_of_catching_fire(rules, dice):
    card = fire_card(game(rules).rules)
    assert {number(total): cells for total, cells in columns(card.chances).items()} == {
        total: (shown((dice @ d6 <= total).probability(True)),)
        for total in range(dice, 6 * dice + 1)
    }
    steps = {step: plain(text) for step, text in card.steps}
    assert "1–2 (33%)" in steps["Catch"]
    assert "1–4 (67%)" in steps["Catch"]
    assert "improved 1–4 (gas 1–3)" in steps["Put out"]


def test_damage_follows_a_house_rule():
    card = damage_card(
        game(
            "extends: classic\ndamage: {inner_order: [cargo, crew, plant], debris_from: 8, burst: 2d}"
        )
    )
    lines = {heading: plain(text) for heading, text in card.paths + card.effects}
    assert "cargo › crew › plant" in lines["Front"]
    assert lines["Debris"].startswith("falls at 8 damage")
    assert lines["Burst"].startswith("also 2d")
    assert "fall to status −6" in lines["Tire"]


def test_dropped_weapons():
    house = "extends: kontes\nweapons: {SD: {damage: 2d}}\nsurfaces: {oil: {d: 3}}"
    usual, changed = (
        {line.name: plain(line.effect) for line in drop_card(game(rules).rules).lines}
        for rules in ("kontes", house)
    )
    assert "1–4 if crossed, 1–2 within ¼″: 1d to each tire" in usual["Spikes"]
    assert "1d to each tire within 1″, 2d to the underbody" in usual["Mines"]
    assert "1d−2 to tires and underbody" in usual["Flaming oil"]
    assert (usual["Oil"][:4], changed["Oil"][:4]) == ("+2 D", "+3 D")
    assert "2d to each tire" in changed["Spikes"]


def test_the_speed_kept_in_a_collision():
    card = collision_card(game().rules)
    shares = columns(card.shares)
    # Rows of the book's table, against ×1/3, 2/3, 1, 2, 3, 4 and 5.
    assert shares["2,000"][:1] + shares["2,000"][2:] == (
        *("1/3", "1/2", "1/4", "1/4", "1/4", "none", "none", "none"),
    )
    assert shares["16,000"][:1] + shares["16,000"][2:] == (
        *("3", "all", "3/4", "3/4", "1/2", "1/2", "1/2", "1/4"),
    )
    for mph, (dice, *kept, hazard) in columns(card.by_speed).items():
        speed = int(mph)
        slow = {5: "1d−4", 10: "1d−2", 15: "1d−1"}
        assert dice == slow.get(speed, f"{max(1, speed // 5 - 5)}d")
        assert kept == [str(5 * math.ceil(speed * quarters / 20)) for quarters in (3, 2, 1)]
        assert hazard == f"D{math.ceil(speed / 10)}"


def test_a_house_rules_card():
    assert not house_card(game().rules).lines
    house = (
        "extends: classic\ncrash_roll: {difficulty_offset: -4}\nreminders: {Pits: Stop to reload.}"
    )
    assert house_card(game(house).rules).lines == [
        ("Pits", "Stop to reload."),
        ("Added to every crash roll", "−4 (was −3)"),
    ]

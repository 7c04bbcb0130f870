from fractions import Fraction
from itertools import product

import pytest

from duelsheet.content.game import Game
from duelsheet.content.gm.collisions import collisions
from duelsheet.odds.collisions import collide
from tests.support.rosters import roster_of

ROSTER = """
    - {name: Scooter, hc: 2, weight: 900, count: 3, top_speed: 100}
    - {name: Sedan, hc: 3, weight: 5000, top_speed: 80}
    - {name: Plough, hc: 2, weight: 7000, armor: F20, accessories: [ramplate], top_speed: 70}
    - {name: Rig, hc: 1, body: cabover, weight: 12000, trailer: {weight: 19000}, top_speed: 60}
    - {name: Walker, body: pedestrian}
"""


def tables_of(text, rules="kontes"):
    return collisions(Game(roster_of(text, rules)))


def pair(tables, rammer, rammed):
    (row,) = (row for party, row in tables.pairs if party.detail == rammer)
    return row[[party.detail for party in tables.parties].index(rammed)]


def test_there_is_a_party_for_each_weight_and_each_ramplate():
    tables = tables_of(ROSTER)
    assert [(party.who, party.detail) for party in tables.parties] == [
        ("7", "on foot"),
        ("1–3", "ram ×⅓"),
        ("4, 5", "ram ×1"),
        ("5", "×1, ramplate"),
        ("6", "ram ×7"),
    ]
    assert [party.who for party, _ in tables.pairs] == ["1–3", "4, 5", "5", "6"]
    assert "Hitting a pedestrian is D3." in tables.notes


@pytest.mark.parametrize(
    ("rammer", "rammed", "results"),
    [
        # The shares are the rulebook's, page 21. One against seven is its odd cell.
        ("ram ×⅓", "ram ×1", (("×1", "¼"), ("×⅓", "¾"))),
        ("ram ×⅓", "ram ×7", (("×7", "none"), ("×⅓", "all"))),
        ("ram ×1", "ram ×7", (("×7", "¼"), ("×1", "¾"))),
        ("×1, ramplate", "ram ×7", (("×3½", "¼"), ("×2", "¾"))),
        ("×1, ramplate", "×1, ramplate", (("×1", "½"), ("×1", "½"))),
        ("ram ×7", "on foot", (("×1/5", "all"), ("×7", "none"))),
    ],
)
def test_what_each_takes_and_keeps(rammer, rammed, results):
    assert pair(tables_of(ROSTER), rammer, rammed) == results


def test_following_the_tables_gives_the_calculators_collision():
    game = Game(roster_of(ROSTER))
    tables, kinds = collisions(game), game.rules.collisions.kinds

    def read(row, speed):
        return tables.by_speed.rows[row][tables.by_speed.speeds.index(speed)]

    def kept(result, speed):
        whole = {"all": speed, "none": 0}
        return (
            whole[result.keeps]
            if result.keeps in whole
            else int(read(f"keeps {result.keeps}", speed))
        )

    for (rammer, row), (fast, slow) in product(tables.pairs, [(100, 95), (65, 20), (35, 5)]):
        for rammed, results in zip(tables.parties, row, strict=True):
            own, other = kept(results[0], fast), kept(results[1], slow)
            by_hand = {
                "head-on": (fast + slow, (max(0, own - other), max(0, other - own))),
                "rear-end": (fast - slow, (own + other, own + other)),
                "T-bone": (fast, (own, slow)),
            }
            weights = rammer.multiplier, rammed.multiplier
            for name, (speed, after) in by_hand.items():
                true = collide(game.rules, kinds[name], (fast, slow), weights)
                changes = (abs(new - old) for new, old in zip(after, (fast, slow), strict=True))
                hazards = [read("change’s D", change) if change else "D1" for change in changes]
                assert read("ram dice", speed).replace("−", "-") == str(true.dice)
                if name == "T-bone" and results[0].keeps not in ("all", "none"):
                    assert read(f"{results[0].keeps}: T-bone D", fast) == hazards[0]
                assert (after, hazards) == (true.new_speeds, [f"D{d}" for d in true.hazards])


def test_a_sideswipe_has_its_quarter_worked_out():
    by_speed = tables_of(ROSTER).by_speed
    found = {
        speed: [by_speed.rows[row][speed // 5 - 1] for row in ("sideswipe", "sideswipe D")]
        for speed in (20, 45, 200)
    }
    assert found == {20: ["1d−4", "D1"], 45: ["1d−1", "D2"], 200: ["5d", "D5"]}
    assert by_speed.speeds[-1] == 200


def test_a_ramplate_is_gone_with_the_front_armor():
    tables = tables_of(ROSTER.replace("armor: F20", "armor: F20, damage: {front: 20}"))
    assert "ramplate" not in " ".join([*(party.detail for party in tables.parties), tables.notes])


def test_bumper_spikes_add_their_die():
    tables = tables_of("- {name: A, hc: 3, weight: 3000, accessories: [bumper spikes]}")
    assert pair(tables, "×⅔, bumper spikes", "ram ×⅔") == (("×⅔", "½"), ("+1d ×⅔", "½"))


def test_the_usual_weights_stand_in_for_one_not_given():
    tables = tables_of("- {name: A, hc: 3}\n- {name: B, hc: 3, weight: 3000}")
    assert [party.who for party in tables.parties] == ["to 2,000 lb", "2", "to 8,000 lb"]
    assert "No weight was given for 1:" in tables.notes


def test_a_house_rule_changes_the_table():
    house = (
        "extends: kontes\nname: Soft plates\nequipment: {ramplate: {ram_dealt: 3, ram_taken: 1}}\n"
    )
    assert pair(tables_of(ROSTER, house), "×1, ramplate", "ram ×1") == (("×1", "½"), ("×3", "½"))


def test_past_sixteen_parties_the_rarest_go_by_the_rule_in_words():
    heavy = "".join(f"- {{name: T{n}, hc: 1, weight: {4000 * n}}}\n" for n in range(2, 22))
    tables = tables_of(heavy + "- {name: Gang, hc: 2, weight: 900, count: 5}")
    assert len(tables.parties) == 16
    assert tables.parties[0].multiplier == Fraction(1, 3)
    assert "For a pair that is not here" in tables.notes

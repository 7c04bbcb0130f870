"""A player's link, and the one that comes back."""

import base64
import json
import random
import zlib

import pytest

import duelsheet
from duelsheet import sharing
from duelsheet.playing import Moment, Player
from duelsheet.reading import limits, links
from duelsheet.reading.problems import InputError
from tests.support.loading import EXAMPLES, ROOT

HOUSE = (EXAMPLES / "harsh-3d6.yaml").read_text(encoding="utf-8")
OWN = "- {name: Rat, hc: 3, armor: {front: 9}, weapons: [MG front], copies: 2, driver: [Al, Bo], skill: 1}\n"


def planned(text, **options):
    return duelsheet.plan({"a.yaml": text}, **options)


def packed(data, kind="play", version=1):
    code = base64.b32encode(zlib.compress(data)).decode().rstrip("=")
    return f"#{kind}={version}.{code}"


def refusal(text):
    (problem,) = sharing.open_link(text).problems
    return problem.message


def test_a_link_says_nothing_of_an_opponent_but_its_name_and_size():
    plain = OWN + "- {name: Foe, body: sedan, hc: 1}"
    secret = OWN + (
        "- {name: Foe, body: luxury, hc: 4, top_speed: 200, color: gold, team: Reds, notes: Hush,"
        " armor: {front: [5, 20]}, weapons: [laser turret, OJ back], damage: {front metal: 2},"
        " driver: {name: Zed, skill: 3}}"
    )
    assert sharing.play_link(planned(plain), 1) == sharing.play_link(planned(secret), 1)
    assert sharing.share(planned(secret), 1)["opponents"] == [
        {"name": "Rat", "first": 2, "last": 2, "sizes": ["car"]},
        {"name": "Foe", "first": 3, "last": 3, "sizes": ["car"]},
    ]
    assert "Bo" not in json.dumps(sharing.share(planned(secret), 1))


@pytest.mark.parametrize(
    ("path", "options"),
    [
        (EXAMPLES / "duel.yaml", {"rules": "h.yaml", "fetch": {"h.yaml": HOUSE}.get}),
        (EXAMPLES / "convoy.yaml", {"rules": "classic", "surface": "gravel"}),
        (ROOT / "tests/support/extremes.yaml", {}),
    ],
)
def test_a_link_alone_gives_the_same_numbers(path, options):
    plan, rng = planned(path.read_text(encoding="utf-8"), **options), random.Random(2)
    for unit in (unit for unit in plan.understood.units if not unit.is_pedestrian):
        number, seat = rng.choice(unit.numbers), len(unit.drivers) - 1
        alone = sharing.open_link(f"Yours: https://x.test/{sharing.play_link(plan, number, seat)}!")
        moment = Moment(speed=5)
        here, there = (
            one.view(moment).record for one in (Player(plan, number, seat), Player(alone))
        )
        for record in (here, there):
            # A pack leaves out what its other designs cannot bring, and a link cannot know.
            for key in ("speeds", "cases", "targets"):
                del record["sheet"]["shots"][key]
            for one in (*record["sheet"]["weapons"], *record["shoot"]["targets"]):
                one.pop("bursts", None), one.get("target", {}).pop("hull", None)
            del record["shoot"]["cases"]
            record["shoot"]["targets"] = sorted(set(map(json.dumps, record["shoot"]["targets"])))
        assert here == there
    (sheet,) = alone.build().documents
    assert sheet.record["header"]["numbers"] == [number]


def test_a_link_has_its_own_counter_s_damage():
    plan = planned("- {name: Rat, hc: 3, armor: {front: 9}, count: 3, damage: [{}, front 4]}")
    units = [Player(sharing.open_link(sharing.play_link(plan, n))).unit for n in (1, 2, 3)]
    assert [unit.parts[0].crossed for unit in units] == [0, 4, 0]
    assert [(o["first"], o["last"]) for o in sharing.share(plan, 2)["opponents"]] == [
        (1, 1),
        (3, 3),
    ]


def test_any_cut_or_slip_is_caught():
    link, rng = sharing.play_link(planned(OWN), 1), random.Random(1)
    assert not sharing.open_link(link.lower()).problems
    for at in rng.sample(range(1, len(link) - 1), 40):
        slipped = link[:at] + ("B" if link[at] == "A" else "A") + link[at + 1 :]
        for text in (link[:at], slipped):
            assert refusal(text) == "this link is damaged or cut short"


def changed(**keys):
    return links.fragment("play", sharing.share(planned(OWN), 1) | keys)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: packed(b"{}", version=2), "made by a newer Duelsheet"),
        (lambda: packed(b" " * 20 * limits.FILE_BYTES), "too big"),
        (lambda: "#play=1." + "A" * (limits.LINK + 8), "too big"),
        (lambda: packed(b"[" * 100_000), "damaged"),
        (lambda: packed(b"\xff"), "damaged"),
        (lambda: changed(number=0), "damaged"),
        (lambda: changed(vehicle={"name": "A", "hc": 1, "count": 2}), "damaged"),
        (lambda: changed(vehicle={"name": "A", "body": "pedestrian"}), "damaged"),
        (
            lambda: changed(opponents=[{"name": "", "first": 3, "last": 2, "sizes": ["car"]}]),
            "damaged",
        ),
        (lambda: changed(vehicle={"name": "A", "hc": 1, "wings": 2}), 'unknown key "wings"'),
        (lambda: changed(rules="house.yaml"), "cannot be used here"),
    ],
)
def test_a_link_that_cannot_be_used_says_why(make, words):
    assert words in refusal(make())


def test_names_stay_text():
    name = '<img src=x> "{{ 7*7 }}"'
    vehicles = [{"name": name, "hc": 1, "notes": name, "driver": {"name": name, "skill": 1}}] * 2
    vehicles[0]["weapons"] = [{"type": name, "to_hit": 7, "dp": 1, "loads": {name: 2}}]
    one = Player(sharing.open_link(sharing.play_link(planned(json.dumps(vehicles)), 1)))
    for tab in ("drive", "shoot", "damage"):
        html = one.view(Moment(tab=tab)).html
        assert "<img" not in html and "&lt;img src=x&gt; &#34;{{ 7*7 }}&#34;" in html


def sent_by(number):
    one = Player(sharing.open_link(sharing.play_link(planned(OWN), number)))
    return sharing.returned(one.damage_link(Moment({"front": 3})))


@pytest.mark.parametrize(
    ("roster", "number"),
    [
        (OWN, 2),
        ("- {name: New, hc: 1}\n" + OWN, 3),
        (OWN.replace("Al, Bo", "Bo, Al"), 1),
        (OWN.replace("Rat", "Bat"), None),
        ("- {name: New, hc: 1, count: 2}\n" + OWN.replace("Bo", "Cy"), None),
    ],
)
def test_damage_finds_its_vehicle_or_none(roster, number):
    assert sharing.owner(planned(roster), sent_by(2)) == number


def test_a_damage_link_with_too_little_is_refused():
    with pytest.raises(InputError, match="damaged"):
        sharing.returned(packed(b'{"name": "Rat"}', "damage"))


def test_links_of_version_1_open():
    folder = ROOT / "tests" / "released" / "links1"
    one = Player(sharing.open_link((folder / "play.txt").read_text(encoding="utf-8")))
    play = one.view(Moment(speed=60)).play
    assert (play.sheet.header.name, play.sheet.header.driver) == ("Mule", "Inés")
    assert (one.game.rules.name, one.game.surface, one.unit.numbers[0]) == ("Stiff", "gravel", 2)
    assert {p.id: p.crossed for p in one.unit.parts if p.crossed} == {
        "back": 11,
        "weapon 1 ammo": 4,
    }
    assert [(t.numbers, t.name, t.target.side) for t in play.shoot.targets] == [([1], "Wasp", -2)]
    # 3 + D2 + gravel's 1 − HC 2 − a skill bonus of 1 + 1 for 60 mph
    assert play.drive.rows[1].cell.need == 4
    sent = sharing.returned((folder / "damage.txt").read_text(encoding="utf-8"))
    assert dict(sent) == {
        "name": "Mule",
        "driver": "Inés",
        "number": 2,
        "crossed": {"back": 11, "driver": 1, "weapon 1 ammo": 4},
    }

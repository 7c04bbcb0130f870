"""The GM's screens for damage."""

import html
import json
import re

import duelsheet
from duelsheet.repairing import Workshop
from duelsheet.sharing import Returned

CAR = (
    "name: Rat, body: sedan, hc: 3, plant: large, tires: standard, weapons: [MG front],"
    " armor: {front: 20, back: 20, left: 1, right: 1, top: 1, under: 1}, copies: 2"
)


def planned(keys):
    return duelsheet.plan({"a.yaml": f"- {{{CAR}, {keys}}}"})


def words(page):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]*>", " ", page, flags=re.S).split())


def buttons(page):
    found = re.findall(r'data-set="([^"]*)"[^>]*>([^<]*)', page)
    return [(label, json.loads(html.unescape(values))["crossed"]) for values, label in found]


def test_the_bill_is_the_audit_s_and_each_line_can_be_repaired():
    plan = planned("damage: [{}, {front: 2, driver: 1, FL tire: 1}], ammo_spent: [{}, {MG: 3}]")
    page = Workshop(plan, 2).html()
    assert f"Repairs ${plan.audits[0]['repairs']:,.0f} " in words(page)
    assert buttons(page) == [
        ("Repair", {"front": 0}),
        ("Replace", {"front left tire": 0}),
        ("Reload", {"weapon 1 ammo": 0}),
        (
            "Repair and heal all",
            dict.fromkeys(("front", "front left tire", "driver", "weapon 1 ammo"), 0),
        ),
    ]
    assert "There is nothing to pay for." in words(Workshop(plan, 1).html())


def test_a_new_tire_brings_its_wheel_s_handling_back():
    page = Workshop(planned("damage: {FL tire: 4}, hc_loss: 3"), 1).html()
    assert [crossed for _, crossed in buttons(page)] == [{"front left tire": 0, "handling": 0}] * 2


def test_new_armor_mends_every_side():
    page = Workshop(planned("damage: {front: 20, back: 19}"), 1).html()
    assert buttons(page)[0] == ("Replace", {"front": 0, "back": 0})


def test_a_part_with_no_price_makes_the_total_a_least():
    plan = duelsheet.plan(
        {"a.yaml": "- {name: A, hc: 1, plant: {type: steam, dp: 5}, damage: plant 1}"}
    )
    assert "no price" in (told := words(Workshop(plan, 1).html())) and "at least" in told


def test_a_pedestrian_has_boxes_too():
    plan = duelsheet.plan({"a.yaml": "- {name: A, body: pedestrian, damage: {pedestrian: 1}}"})
    assert "Pedestrian 2 of 3 left" in words(html.unescape(Workshop(plan, 1).html()))


def test_what_a_link_changes():
    workshop = Workshop(planned("damage: {back: 4}, ammo_spent: {MG: 2}"), 1)
    sent = {"front": 30, "back": 4, "<b>wing": 1, "handling": 1}
    arrived = workshop.arrived(Returned(name="Rat", driver="", number=1, crossed=sent))
    assert arrived.crossed == {"front": 20, "weapon 1 ammo": 0, "handling": 1}
    assert "Front of 20 0 20 1 Machine gun, shots of 20 2 0 More handling lost 0 1" in words(
        arrived.html
    )
    assert "more than it has for: front and &lt;b&gt;wing." in words(arrived.html)

"""No work is lost, whatever the user or the browser does."""

import json
import random
from copy import deepcopy
from itertools import count
from pathlib import Path

import duelsheet
from tests.app.visitor import Visitor
from tests.support.samples import MARTEN, OTTER, STOAT

EARLIER = Path(__file__).parent.parent / "released" / "browser1" / "kept.json"
# After this, more typing is another step to undo.
PAUSE_MS = 1000


def kept_packs(gm):
    gm.press("Open")
    names = gm.page.locator(".earlier b").all_text_contents()
    gm.press("Close")
    return names


def test_a_duplicated_tab_never_overwrites_the_first(profile, site):
    first = Visitor(profile).visit(site)
    first.paste(MARTEN)
    second = Visitor(profile)
    session = first.page.evaluate("JSON.stringify(sessionStorage)")
    second.page.add_init_script(
        f"sessionStorage.length || Object.assign(sessionStorage, {session})"
    )
    second.page.goto(site)
    second.page.reload()
    second.paste(OTTER)
    first.paste(STOAT)
    assert "a copy of its own" in first.notice
    second.field("Driver of Marten").fill("Wren")
    for gm in (first, second):
        gm.page.reload()
    assert first.settle().drivers == [("Marten", [""]), ("Stoat", [""])]
    assert second.settle().drivers == [("Marten", ["Wren"]), ("Otter", [""])]
    assert sorted(kept_packs(first)) == ["Marten, Otter", "Marten, Stoat"]


def test_packs_are_kept_until_deleted_and_that_can_be_undone(gm):
    names = [f"Round {number}" for number in range(1, 23)]
    for name in names:
        if gm.vehicles:
            gm.press("New")
        gm.paste(OTTER)
        gm.field("Name of this pack").fill(name)
    assert kept_packs(gm)[:22] == names[::-1]
    gm.press("Open")
    assert "On screen now" in gm.button("Round 22").inner_text()
    gm.press("Delete Round 22")
    assert gm.vehicles == []
    gm.press("Undo deleting Round 22")
    gm.press("Delete Round 21")
    gm.press("Close")
    gm.page.reload()
    assert (gm.settle().vehicles, kept_packs(gm)[:2]) == (["Otter"], ["Round 22", "Round 20"])


def test_with_storage_full_new_offers_save_first(profile, site):
    profile.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    gm = Visitor(profile).visit(site)
    gm.paste(MARTEN)
    assert "will not keep your work" in gm.page.get_by_role("alert").inner_text()
    gm.press("New")
    assert gm.vehicles == ["Marten"]
    assert MARTEN in gm.download("Save, then go on")
    gm.page.locator(".vehicles > li").wait_for(state="detached")
    assert "kept" not in gm.notice


def test_work_from_the_last_release_is_on_screen_and_on_the_shelf(profile, site):
    record = json.loads(EARLIER.read_bytes())
    older = {
        "when": 1,
        "work": {"sources": [{"name": "Pasted", "text": OTTER}], "options": {}, "tracks": []},
    }
    records = {
        f"duelsheet-work-1:{n}": json.dumps(one) for n, one in enumerate((older, record, record))
    }
    profile.add_init_script(
        f"localStorage.length || Object.assign(localStorage, {json.dumps(records)})"
    )
    gm = Visitor(profile).visit(site)
    drivers = [
        ("Marten", ["", "Wren"]),
        ("Stoat", ["Kit", "Cedar"]),
        ("Ferret", ["Ash"]),
        ("Vole", ["Birch"]),
    ]
    assert gm.drivers == drivers
    gm.page.reload()
    assert (gm.settle().drivers, kept_packs(gm)) == (drivers, ["Round 2", "Otter"])
    gm.check_nothing_went_astray()


class Evening:
    """Does one thing on the page, and the same to `cars`: each a name and its drivers' names."""

    def __init__(self, gm, seed):
        self.gm, self.dice, self.numbers = gm, random.Random(seed), count(1)
        self.cars, self.past = [], []

    def act(self, name):
        before = deepcopy(self.cars)
        index = self.dice.randrange(len(self.cars)) if self.cars else 0
        if self.cars and name not in ("undo", "reload", "save", "paste"):
            self.gm.unfold(self.cars[index][0])
        if getattr(self, name if self.cars else "paste")(index) is not False:
            self.past.append(before)

    def design(self, name):
        return f"{name}:{self.dice.choice((MARTEN, STOAT, OTTER)).partition(':')[2]}"

    def paste(self, _):
        name = f"Car {next(self.numbers)}x"
        self.gm.paste(self.dice.choice((self.design(name), f"Name\tHC\n{name}\t2")))
        self.cars.append((name, [""]))

    def rewrite(self, index):
        name = f"Car {next(self.numbers)}x"
        self.gm.edit(self.design(name), "Control+a")
        self.cars[index] = (name, self.cars[index][1])

    def spoil(self, index):
        self.gm.edit(f"name: {self.cars[index][0]}\nhc: lots {next(self.numbers)}", "Control+a")

    def whose(self, index):
        name, drivers = self.cars[index]
        seat = self.dice.randrange(len(drivers))
        return drivers, seat, name + f", player {seat + 1}" * (len(drivers) > 1)

    def name_driver(self, index):
        drivers, seat, whose = self.whose(index)
        drivers[seat] = f"Driver {next(self.numbers)}"
        self.gm.field(f"Driver of {whose}").fill(drivers[seat])
        self.gm.page.wait_for_timeout(PAUSE_MS)

    def add_copy(self, index):
        name, drivers = self.cars[index]
        drivers.append("")
        self.gm.choose(f"Copies of {name}", str(len(drivers)))

    def remove(self, index):
        drivers, seat, whose = self.whose(index)
        self.gm.press(f"Remove {whose}")
        drivers.pop(seat) if len(drivers) > 1 else self.cars.pop(index)

    def move(self, index):
        drivers, seat, whose = self.whose(index)
        listed, at, what = (
            (drivers, seat, whose) if seat else (self.cars, index, self.cars[index][0])
        )
        if not at:
            return False
        self.gm.page.get_by_role("button", name=f"Move up {what}", exact=True).click()
        listed.insert(at - 1, listed.pop(at))

    def undo(self, _):
        if self.past:
            self.cars = self.past.pop()
            self.gm.press("Undo")
        return False

    def reload(self, _):
        self.gm.page.reload()
        self.past.clear()
        return False

    def save(self, _):
        saved = self.gm.download()
        if not (plan := duelsheet.plan({"a.yaml": saved})).report.errors:
            sheets = [(unit.vehicle.name, driver.name) for unit, driver in plan.understood.seats]
            assert sheets == [(name, one) for name, drivers in self.cars for one in drivers]
        self.gm.open_file("a.yaml", saved)


def test_a_random_evening_holds_each_driver_to_its_car(gm):
    evening = Evening(gm, seed=21)
    often = {"paste": 5, "rewrite": 7, "spoil": 2, "name_driver": 10, "add_copy": 5, "move": 9}
    acts = [
        act
        for act, n in (often | {"remove": 4, "undo": 8, "save": 4, "reload": 2}).items()
        for _ in range(n)
    ]
    evening.dice.shuffle(acts)
    for number, act in enumerate(["paste", "paste", *acts]):
        evening.act(act)
        assert gm.settle().drivers == evening.cars, (number, act)
    assert sum(bool(driver) for _, drivers in evening.cars for driver in drivers) > 1

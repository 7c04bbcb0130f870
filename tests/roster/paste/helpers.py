from duelsheet.inputs import read_inputs
from duelsheet.reading.problems import Report
from duelsheet.roster.export import as_data
from duelsheet.roster.loading import load_roster
from tests.support.loading import ruleset

SHORT = {kind.name: key for key, kind in ruleset("kontes").weapons.items()}


def read(text, name="a.txt"):
    """As it was read, before anything is worked out from its parts."""
    report = Report()
    inputs = read_inputs({name: text}, None, report, None)
    roster = load_roster(inputs.files, inputs.catalog(), None, report)
    report.raise_errors()
    return as_data(roster)["vehicles"], list(dict.fromkeys(report.notes))


def one(text):
    (vehicle,), _ = read(text)
    return vehicle


def around(items, body="Sedan"):
    return f"Test -- {body}, {items}, HC 3, 5000 lbs."


def with_items(items, body="Sedan"):
    return one(around(items, body))


def understood(items, body="Sedan"):
    (vehicle,), notes = read(around(items, body))
    assert notes == []
    return vehicle


def arms(hull):
    return ", ".join(f"{SHORT[w['type']]} {w.get('mount', '-')}" for w in hull["weapons"])


def links(hull):
    """Each link, as the numbers of its weapons."""
    members = {}
    for number, weapon in enumerate(hull["weapons"], 1):
        names = weapon.get("link", [])
        for name in [names] if isinstance(names, str) else names:
            members.setdefault(name, []).append(number)
    return sorted(members.values())

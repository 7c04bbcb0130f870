"""Reading one phrase, with whichever reader understands all of it."""

from collections.abc import Callable

from duelsheet.roster.formats.paste.clauses import HULLS
from duelsheet.roster.formats.paste.facts import Attachment, Facts, Figure, OnHull, opens_hull
from duelsheet.roster.formats.paste.readers import (
    accessories,
    armor,
    crew,
    figures,
    properties,
    running_gear,
    weapons,
)
from duelsheet.roster.formats.paste.readers.extras import take_catalog_figures
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.models import ATTACHMENTS
from duelsheet.roster.tokens import DASH

Reader = Callable[[Scan], Facts | None]

LONGEST_PHRASE = 120  # terms
_LONGEST_NAME = 4  # words
_SUBJECTS = ("it", "also", "carries", "has", "mounts", "equipped", "armed", "includes")
_TELLING = ("is", "are", "consists", "include", "includes", "comprises")

# In the order tried, each with the kinds of word of which its phrases have at least one.
_READERS: tuple[tuple[Reader, set[str]], ...] = (
    (armor.read_armor, {"armor", "side", "armor_type", "points"}),
    (figures.read_figures, {"number"}),
    (figures.read_allowance, {"allowance", "aside", "pounds", "miles", "condition", "role"}),
    (running_gear.read_attachment, {"sidecar", "trailer", "carrier", "cargo_body", "accessory"}),
    (running_gear.read_body, {"body"}),
    (running_gear.read_craft, {"craft"}),
    (running_gear.read_chassis, {"chassis", "suspension", "grade"}),
    (armor.read_guards, {"wheelguards", "wheelhubs"}),
    (properties.read_smart_link, {"option"}),
    (accessories.read_accessories, {"accessory", "body_option", "spare"}),
    (running_gear.read_gas_tank, {"gas_tank", "gallon"}),
    (running_gear.read_power_plant, {"power_plant", "gas_engine", "displacement", "grade"}),
    (running_gear.read_tires, {"tires", "tire", "wheels"}),
    (crew.read_skills, {"skill_name", "skill"}),
    (crew.read_crew, {"role", "player"}),
    (crew.read_head_count, {"crew"}),
    (weapons.read_weapons, {"weapon"}),
    (weapons.read_by_load, {"dropped_load"}),
    (properties.read_shell_list, {"component_armor"}),
    (properties.read_link, {"link", "linked", "option"}),
    (
        properties.read_property,
        {"component_armor", "computer", "gear", "option", "load", "ammo", "shots", "magazine"},
    ),
    (accessories.read_without_effect, {"housing", "fake"}),
    (accessories.read_nothing, {"heading", "none", "condition", "tires", "power_plant"}),
)


def read_phrase(scan: Scan) -> Facts | None:
    if len(scan) > LONGEST_PHRASE:
        return None
    if scan.is_read or _is_empty_field(scan):
        return ()
    if scan.text(0) in _SUBJECTS and (value := without_heading(scan)):
        return read_phrase(value)
    if scan.find("pounds", "figure") and scan.has("(", "for") and (facts := _read_on_hull(scan)):
        return facts  # In `400 lbs. (sidecar)` the hull is no mere condition.
    for read in (_read_whole, _read_field, _read_called, _read_priced, _read_on_hull):
        if (facts := read(scan)) is not None:
            return facts
    return None


def _read_field(scan: Scan) -> Facts | None:
    if value := without_heading(scan):
        return _read_name(value) if scan.sense(0, "heading") == "name" else read_phrase(value)
    value = scan.part(2)
    if scan.sense(0, "computer") and scan.text(1) == ":" and value.find("computer"):
        return read_phrase(value)
    is_strange = len(value) <= _LONGEST_NAME and value.unknown
    return _read_name(value) if scan.text(0) + scan.text(1) == "car:" and is_strange else None


def _read_priced(scan: Scan) -> Facts | None:
    """An item with its own price: `spoiler ($400, 80 lbs.)`."""
    start = max(scan.where("("), default=0)
    bracket = scan.part(start)
    is_priced = start and take_catalog_figures(bracket) and bracket.is_read
    return read_phrase(scan.part(0, start)) if is_priced else None


def _read_name(scan: Scan) -> Facts:
    """A field's value, as in `Viper (sedan)`."""
    bracket = scan.first("(")
    facts = bracket and scan.text(len(scan) - 1) == ")" and read_phrase(scan.part(bracket + 1, -1))
    name = scan.part(0, bracket if facts else None).written
    return Figure("name", name), *(facts or ())


def _read_called(scan: Scan) -> Facts | None:
    """`It is called Viper`, or `a van that I call the Viper`."""
    verb = scan.first("called", "named", "call")
    name = scan.part(scan.skip(verb + 1, ("it", "her", "him", "the"))).written.strip('"“”')
    if not (name.istitle() and len(name.split()) <= _LONGEST_NAME):
        return None
    facts = read_phrase(scan.part(0, verb))
    return (*facts, Figure("name", name)) if facts == () or (facts and opens_hull(facts)) else None


def _is_empty_field(scan: Scan) -> bool:
    """`Left weapons: none`, or `Ramplate: no`."""
    colon = scan.first(":")
    label, value = scan.part(0, colon), scan.part(colon + 1)
    is_known = 0 < colon < len(scan) and not label.unknown
    is_empty = len(value) == 1 and (value.sense(0, "none") or value.text(0) in ("no", DASH))
    is_blank = not value and label.find("weapons", "housing", "side")
    is_part = [index for index in label.find("weapon") if not label.sense(index, "side")]
    return bool(is_known and (is_empty or is_blank) and not is_part)


def without_heading(scan: Scan) -> Scan | None:
    """What follows `Crew:`, `Weapon 2:` or `It carries`."""
    if scan.text(0) in _SUBJECTS:
        start = next((i for i in range(1, len(scan)) if not scan.sense(i, "filler")), 0)
        return scan.part(start) if start else None
    start = scan.skip(0, ("the", "its"))
    colon = scan.skip(start + 1, ("#",))
    colon += scan.text(colon).isdecimal()
    is_told = scan.text(colon) in _TELLING and scan.sense(start, "heading") != "name"
    is_headed = scan.sense(start, "heading") and (is_told or scan.text(colon) in (":", "=", DASH))
    colon += scan.text(colon + 1) == "of"
    return scan.part(colon + 1) if is_headed and len(scan) > colon + 1 else None


def _read_whole(scan: Scan) -> Facts | None:
    kinds = {kind for term in scan.terms for kind in term.senses}
    for reader, needed in _READERS:
        if not kinds.isdisjoint(needed) and (facts := reader(scan.part())) is not None:
            return facts
    return None


def _read_on_hull(scan: Scan) -> Facts | None:
    """`Cab armor: F50`, `Sidecar: gunner` or `MG in sidecar`."""
    index = min(scan.find(*HULLS), default=-1)
    hull = scan.sense(index, *HULLS)
    if not hull:
        return None
    hull = hull if hull in ATTACHMENTS else ""
    before = scan.skip(index - 1, ("the",), -1)
    if before < 0:
        return _read_under_hull(scan.part(index + 1), hull)
    is_placed = before > 0 and scan.text(before) in ("in", "on", "(", "for")
    if not (is_placed or scan.sense(scan.skip(before, (":",), -1), "armor")):
        return None
    stop = index + 1 + (scan.text(index + 1) == ")")
    facts = _read_whole(scan.without(range(before if is_placed else index, stop)))
    return None if facts is None or opens_hull(facts) else (OnHull(hull), *facts)


def _read_under_hull(rest: Scan, hull: str) -> Facts | None:
    """What follows a hull's name, which may head the phrases after it too."""
    is_heading = rest.text(0) in (":", DASH, "has", "carries", "mounts")
    value = rest.part(1) if is_heading else without_heading(rest)  # `Sidecar weapons:`
    if value is None:
        facts = None if rest.text(0) == "with" else _read_whole(rest)
        return None if facts is None or opens_hull(facts) else (OnHull(hull), *facts)
    facts = () if value.is_read else _read_whole(value)
    mark = Attachment(hull, is_heading=True) if hull else OnHull("", is_heading=True)
    return None if facts is None else (mark, *facts)

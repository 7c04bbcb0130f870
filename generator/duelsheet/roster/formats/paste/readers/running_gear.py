"""The body, chassis, suspension, power plant, tank and tires."""

from typing import Literal

from duelsheet.roster.formats.paste.facts import (
    CONDITIONAL,
    LABELLED,
    Accessory,
    AsWritten,
    Attachment,
    Component,
    Craft,
    Fact,
    Facts,
    Figure,
    Property,
    Reference,
    Tires,
)
from duelsheet.roster.formats.paste.readers.extras import take_catalog_figures, take_shell
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.models import ATTACHMENTS

_MOST_TIRES = 22


def read_body(scan: Scan) -> Facts | None:
    facts: list[Fact] = [Accessory(option) for option in scan.take("body_option")]
    feet = scan.take_amount("feet")
    for index in scan.find("division"):  # `a Division 5 van`
        if scan.take_at(index + 1, "number") and scan.take_at(index, "division"):
            facts.append(Accessory(scan.part(index, index + 2).written))
    at = min(scan.find("body"), default=0)
    count = scan.take_count_at(at - 1) or 1
    bodies = _take_bodies(scan)
    # `Luxury sedan` and `cabover tractor` are one body each.
    classes = {scan.words.rules.bodies[body].body_class for body in bodies}
    # A car has no sizes, so the `heavy` of `compact, heavy` is something else's.
    is_sized = classes == {"car"} and max(scan.find("grade"), default=0) > at
    name = " ".join([*[f"{feet}'"] * bool(feet), *scan.take("grade"), *bodies])
    facts += [AsWritten()] * take_catalog_figures(scan)
    if len(classes) != 1 or is_sized or not scan.is_read:
        return None
    if count > 1:
        return (Figure("body", name), Figure("count", str(count))) if name == "pedestrian" else None
    # `My car` yields to a body that says which kind.
    return Figure("body", name, CONDITIONAL if name == "car" else LABELLED), *facts


def _take_bodies(scan: Scan) -> list[str]:
    """A grade may stand inside the body's name, as in `reversed light trike`."""
    is_reversed = scan.has("reversed", "reverse", "rev")
    scan.take_words("reversed", "reverse", "rev", "body", "frame", "sized", "size")
    bodies = scan.take("body")
    scan.take("cab")
    named = (scan.words.bodies.get(f"reversed {body}") if is_reversed else body for body in bodies)
    return list(filter(None, named))


def read_craft(scan: Scan) -> Facts | None:
    scan.take("craft", "craft_size", "grade", "body_option", "feet", "number")
    scan.take_words("body")
    return (Craft(),) if scan.is_read else None


def read_attachment(scan: Scan) -> Facts | None:
    """`Heavy sidecar`, `Trailer: 40' van`, `15-ft. van carrier`, or only `40' Van`."""
    is_heading = scan.has(":")
    facts = [Accessory(option) for option in scan.take("body_option")]
    feet = scan.take_amount("feet")
    is_turreted = any(term.text.startswith(("cts", "turret", "cycleturret")) for term in scan.terms)
    kinds = [kind for kind in ATTACHMENTS if scan.take(kind)]
    shapes = scan.take("cargo_body")
    if kinds == ["sidecar"] and is_turreted:
        spaces = scan.take_amount("spaces")
        shapes.append(f"{spaces}-space turret" if spaces else "turret")
    for index in scan.find("accessory"):  # `van carrier` is one term.
        if scan.sense(index, "accessory") == "carrier":
            scan.use(index)
            kinds.append("carrier")
            shapes.append(scan.text(index).removesuffix("carrier"))
    grades = scan.take("grade")
    scan.take_words("body", "towing", "tows", "pulling", "pulls", "one", "1", "yes")
    if not scan.is_read or len(set(kinds)) > 1 or len(shapes) > 1:
        return None
    if not kinds and not (feet and shapes and shapes != ["bus"]):
        return None
    name = " ".join([*([f"{feet}'"] if feet else []), *grades, *shapes])
    return (Attachment(kinds[0] if kinds else "", name, is_heading=is_heading), *facts)


def read_chassis(scan: Scan) -> Facts | None:
    """`Hvy. chassis`, `heavy chassis and suspension`, or `heavy active suspension`."""
    keys = [key for key in ("chassis", "suspension") if scan.take(key)]
    is_chassis = any(term.text.endswith("chassis") for term in scan.terms)  # `6-wheel chassis`
    if not keys and (is_chassis or scan.part().take("grade") == ["extra-heavy"]):
        keys = ["chassis"]  # Nothing else of a car is extra-heavy.
    grades = scan.take("grade")
    extras = scan.take("body_option")
    if "active" in grades or (not keys and scan.take("accessory") == ["active suspension"]):
        grades = [grade for grade in grades if grade != "active"]
        keys, extras = keys or ["suspension"], [*extras, "active suspension"]
    take_catalog_figures(scan)
    is_several = len(grades) > 1 and (len(keys) > 1 or scan.has(",", "/", ";", "|"))
    if not (keys and grades and scan.is_read) or is_several:
        return None
    return *(Figure(key, " ".join(grades)) for key in keys), *map(Accessory, extras)


def read_power_plant(scan: Scan) -> Facts | None:
    size = scan.take_amount("displacement")
    is_gas = bool(scan.take("gas_engine"))
    is_named = bool(scan.take("power_plant"))
    dp, facts = _take_extras(scan, "power_plant")
    for index in scan.find("number")[:1] if not size else ():
        is_listed = scan.text(index) in map(str, scan.words.rules.gas_engines)
        if is_gas or (is_listed and scan.has("engine")):  # `200 engine`
            size = scan.take_at(index, "number")
    grades = [] if size else scan.take("grade")
    kinds = [kind for kind in ("cycle", "truck") if scan.take(kind)]
    scan.take_words("car", "trike")
    if not (scan.is_read and (size or len(grades) == 1)):
        return None
    name = f"{size} cid" if size else " ".join([*grades, *kinds, *["gas"] * is_gas])
    is_plain = is_named or is_gas or size or grades == ["thundercat"]
    return (Component("power_plant", {"type": name, "dp": dp}), *facts) if is_plain else None


def read_gas_tank(scan: Scan) -> Facts | None:
    is_named = bool(scan.take("gas_tank"))
    scan.take("gas_engine")
    scan.take_words("fuel")
    gallons = scan.take_amount("gallon")
    dp, facts = _take_extras(scan, "gas_tank")
    grades = scan.take("grade")
    if not scan.is_read or len(grades) > 1 or sum(map(bool, (is_named, gallons, grades))) < 2:
        return None
    return (Component("gas_tank", {"type": "".join(grades), "dp": dp, "gallons": gallons}), *facts)


def _take_extras(scan: Scan, key: Literal["power_plant", "gas_tank"]) -> tuple[str | None, Facts]:
    """Its DP, and what else comes with it."""
    facts: list[Fact] = []
    if shell := take_shell(scan):
        facts.append(Property((Reference(key, written=key.replace("_", " ")),), shell))
    facts += map(Accessory, scan.take("accessory"))
    take_catalog_figures(scan)
    return scan.take_labelled("dp"), tuple(facts)


def read_tires(scan: Scan) -> Facts | None:
    """`4 PR radials`, or `2 solid tires back`."""
    is_named = bool(scan.take("tires", "wheels"))
    is_plural = any(scan.is_plural(index, "tire") for index in scan.find("tire"))
    kinds = " ".join(scan.take("tire"))
    dp = scan.take_labelled("dp")
    take_catalog_figures(scan)
    count = scan.take_count()
    sides = scan.take("side")
    ends = [end for end in sides if end != "all_sides"]
    bases = set(scan.words.tires.split(kinds)[0]) & set(scan.words.rules.tires)
    is_plain = (is_named and (kinds or count)) or is_plural or (bases and (count or sides))
    if not (is_plain and scan.is_read) or len(bases) > 1 or not set(ends) <= {"front", "back"}:
        return None
    if (kinds in ("motorcycle", "truck") and not is_named) or (count or 0) > _MOST_TIRES:
        return None
    return (Tires(kinds, count, ends[0] if len(ends) == 1 else "", dp),)

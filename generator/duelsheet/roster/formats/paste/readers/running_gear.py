"""The body, chassis, suspension, power plant, tank and tires."""

from typing import Literal

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.facts import (
    CONDITIONAL,
    Accessory,
    AsWritten,
    Attachment,
    Component,
    Craft,
    Doubt,
    Fact,
    Facts,
    Figure,
    Property,
    Reference,
    Tires,
)
from duelsheet.roster.formats.paste.readers.extras import take_catalog_figures, take_shell
from duelsheet.roster.formats.paste.scan import Scan

_ATTACHMENTS = ("sidecar", "trailer", "carrier")
_SUSPENSIONS = ("light", "improved", "heavy", "off-road")
_ONLY_OF_PLANTS = ("large", "super", "sport")
_MOST_TIRES = 22
_LONGEST_TYPE = 4  # terms


def read_body(scan: Scan) -> Facts | None:
    rules = scan.words.rules
    facts: list[Fact] = [Accessory(option) for option in scan.take("body_option")]
    feet = scan.take_amount("feet")
    # A grade may stand inside the body's name, as in `reversed light trike`.
    is_reversed = scan.has("reversed", "reverse", "rev")
    scan.take_words("reversed", "reverse", "rev", "body", "frame", "sized", "size")
    if scan.text(len(scan) - 1) == "body":
        scan.take_words("racing")
    named = scan.find("body")
    count = scan.take_count_at(named[0] - 1) if named and not scan.find("division") else None
    bodies = scan.take("body")
    is_wheeled = scan.sense(0, "number") == "10" and scan.take_amount("wheels")
    bodies = ["ten-wheeler", *bodies] if is_wheeled else bodies
    if is_reversed:
        bodies = [scan.words.bodies.get(f"reversed {body}") or "" for body in bodies]
    is_followed = bool(named) and any(index > named[0] for index in scan.find("grade"))
    grades = scan.take("grade")
    scan.take("cab")
    for index in scan.find("division"):
        if scan.take_at(index + 1, "number"):
            facts.append(Accessory(scan.part(index, index + 2).written))
            scan.use(index)
    # `Luxury sedan` and `cabover tractor` are one body each.
    if not all(bodies) or len({rules.bodies[body].body_class for body in bodies}) != 1:
        return None
    if count not in (None, 1) and bodies != ["pedestrian"]:
        return None
    if is_followed and rules.bodies[bodies[0]].body_class == "car":
        return None  # A car has no sizes, so the `heavy` of `compact, heavy` is something else's.
    facts += [Figure("count", str(count))] if count not in (None, 1) else []
    facts += [AsWritten()] * take_catalog_figures(scan)
    name = " ".join([*([f"{feet}'"] if feet else []), *grades, *bodies])
    return (Figure("body", name), *facts) if scan.is_read else None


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
    kinds = [kind for kind in _ATTACHMENTS if scan.take(kind)]
    shapes = scan.take("cargo_body")
    if kinds == ["sidecar"]:
        shapes += [f"{spaces}-space" for spaces in filter(None, [scan.take_amount("spaces")])]
        shapes = [" ".join([*shapes, *["turret"] * is_turreted])] * bool(shapes or is_turreted)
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


def read_strange_attachment(scan: Scan) -> Facts | None:
    """`Acme horse trailer`: if it were not taken for a hull, its parts would be the vehicle's."""
    last = len(scan) - 1
    kind = scan.sense(last, "sidecar", "trailer")
    is_title = all(
        scan.is_unknown(i) or scan.sense(i, "grade", "number", "feet", "cargo_body", "armor_type")
        for i in range(last)
    )
    if not (
        kind and is_title and last <= _LONGEST_TYPE and scan.phrase[0] == scan.phrase[0].upper()
    ):
        return None
    doubt = Doubt(f"is taken for a {kind}; if there is none, delete it")
    return (Attachment(kind, scan.part(0, last).written[: limits.NAME]), doubt)


def read_chassis(scan: Scan) -> Facts | None:
    """`Hvy. chassis`, or `heavy chassis and suspension`."""
    keys = [key for key in ("chassis", "suspension") if scan.take(key)]
    if (
        scan.text(len(scan) - 2) in ("/", ",", "|")
        and scan.sense(len(scan) - 1, "grade") in _SUSPENSIONS
    ):
        first = keys != ["chassis", "suspension"] and read_chassis(scan.part(0, -2))
        if first and [f.key for f in first if isinstance(f, Figure)] == ["chassis"]:  # `X-hvy/hvy`
            return *first, Figure("suspension", scan.sense(len(scan) - 1, "grade"))
    if len(scan) == 1 and scan.sense(0, "grade") == "extra-heavy":
        keys = ["chassis"]  # Nothing else of a car is.
    keys = keys or ["chassis" for term in scan.terms if term.text.endswith("chassis")][:1]
    grades = scan.take("grade")
    facts: list[Fact] = [Accessory(option) for option in scan.take("body_option")]
    if keys == ["suspension"] and "active" in grades:
        grades.remove("active")
        facts.append(Accessory("active suspension"))
    elif not keys and scan.take("accessory") == ["active suspension"]:
        keys, facts = ["suspension"], [Accessory("active suspension")]
    take_catalog_figures(scan)
    for index in scan.find("figure"):  # `heavy suspension (HC 3)`
        if scan.sense(index, "figure") == "hc" and (hc := scan.take_at(index + 1, "number")):
            facts.append(Figure(scan.take_at(index, "figure"), hc, CONDITIONAL))
    is_several = len(grades) > 1 and (len(keys) > 1 or scan.has(",", "/", ";", "|"))
    if not (keys and grades and scan.is_read) or is_several:
        return None
    return (*(Figure(key, " ".join(grades)) for key in keys), *facts)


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
    is_plain = is_named or is_gas or size or grades == ["thundercat"]
    is_plain = is_plain or (scan.text(0) in _ONLY_OF_PLANTS and _stands_alone(scan))
    if not (is_plain and scan.is_read and (size or len(grades) == 1)):
        return None
    name = f"{size} cid" if size else " ".join([*grades, *kinds, *["gas"] * is_gas])
    return (Component("power_plant", name, dp), *facts)


def _stands_alone(scan: Scan) -> bool:
    return len(scan) == 1 and not scan.terms[0].in_brackets


def read_gas_tank(scan: Scan) -> Facts | None:
    is_named = bool(scan.take("gas_tank"))
    scan.take("gas_engine")
    scan.take_words("fuel")
    gallons = scan.take_amount("gallon")
    dp, facts = _take_extras(scan, "gas_tank")
    grades = scan.take("grade")
    if not scan.is_read or len(grades) > 1 or sum(map(bool, (is_named, gallons, grades))) < 2:
        return None
    return (Component("gas_tank", "".join(grades), dp, gallons), *facts)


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
    remarks = []
    for index in scan.find("spare")[:1]:  # `4 PR tires and a spare`
        scan.take_at(index - 1, "number")
        remarks.append(Accessory(f"{scan.take_at(index, 'spare')} tire"))
    count = scan.take_count()
    sides = scan.take("side")
    ends = [end for end in sides if end != "all_sides"]
    bases = set(scan.words.tires.split(kinds)[0]) & set(scan.words.rules.tires)
    is_plain = (is_named and (kinds or count)) or is_plural or (bases and (count or sides))
    if not (is_plain and scan.is_read) or len(bases) > 1 or not set(ends) <= {"front", "back"}:
        return None
    if (kinds in ("motorcycle", "truck") and not is_named) or (count or 0) > _MOST_TIRES:
        return None
    return (Tires(kinds, count, ends[0] if len(ends) == 1 else "", dp), *remarks)

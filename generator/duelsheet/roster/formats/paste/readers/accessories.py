"""Equipment that is printed by name."""

from duelsheet.roster.formats.paste.facts import Accessory, AsWritten, Facts
from duelsheet.roster.formats.paste.scan import Scan

_DETAILS = (
    *("number", "side", "armor_type", "grade", "feet", "pounds", "points", "spaces", "mph"),
    *("turns", "dp", "shots", "miles"),
)


def read_accessories(scan: Scan) -> Facts | None:
    """`Spoiler and airdam` by name; with a count or a place, as written."""
    is_weapon = any(scan.sense(index, "weapon") for index in scan.find("accessory"))
    if scan.text(0) in ("both", "all", "each") and scan.find("option"):
        return None  # `both on bumper triggers`
    if scan.find("number") and any(scan.sense(index, "tire") for index in scan.find("accessory")):
        return None  # `4 HDs` are no shocks.
    names = [*_take_graded(scan), *scan.take("accessory", "body_option")]
    scan.take_words("system", "systems")
    if scan.is_read:
        return tuple(map(Accessory, names)) or None
    spare = scan.find("spare")
    is_spare = spare and not scan.part(0, spare[0]).find("tires", "tire")
    if (is_spare and scan.take("spare") and scan.take("tires", "tire")) or "spare tire" in names:
        names += ["spare tire", *scan.take("tire", "tires")]
    if "rocket booster" in names or "jump jets" in names:
        scan.take("figure", "condition")
    has_armor = scan.find("points") and not scan.find("side") and scan.take("armor")
    details = scan.take(*_DETAILS)
    if not names or not scan.is_read or is_weapon:  # `OD left` is a discharger.
        return None
    if len(names) > 1 and "spare tire" not in names and (details or has_armor):
        return None
    return (AsWritten(),)


def _take_graded(scan: Scan) -> list[str]:
    """`Extinguisher (improved)` is one item, and `HD anti-lock brakes` are two."""
    names = []
    for index in scan.find("grade"):
        plain = scan.sense(index - 2, "accessory") * (scan.text(index - 1) == "(")
        if plain and (name := scan.words.accessories.get(f"{scan.sense(index, 'grade')} {plain}")):
            scan.use(index - 2, index)
            names.append(name)
            continue
        noun = scan.sense(index + 1, "accessory").rpartition(" ")[2]
        if noun and (name := scan.words.accessories.get(f"{scan.sense(index, 'grade')} {noun}")):
            scan.use(index)
            names.append(name)
    return names


def read_empty_housing(scan: Scan) -> Facts | None:
    """`Two-space universal turret`, whose weapons are listed by themselves."""
    scan.take("housing", "option", "armor", *_DETAILS)
    scan.take_words("empty")
    return (AsWritten(),) if scan.is_read else None


def read_fake(scan: Scan) -> Facts | None:
    """`Fake MG front` is no weapon, and `2 fake wheelguards` have no points."""
    scan.take("fake")
    named = scan.take(
        "weapon", "accessory", "housing", "wheelguards", "wheelhubs", "weapons", "role"
    )
    scan.take(*_DETAILS)
    return (AsWritten(),) if named and scan.is_read and not scan.has("and", ",") else None


def read_nothing(scan: Scan) -> Facts | None:
    """A heading by itself, `no gunner`, or a field that says `none`."""
    if scan.text(0) == "no" and len(scan) > 1 and not scan.find("ammo"):
        scan.use(0)
        scan.take("role", "heading", "housing", "computer", "sidecar", "trailer", "component_armor")
    elif scan.take("none"):
        scan.take("heading", "armor", "sidecar", "trailer", "component_armor", "computer", "link")
        scan.take("wheelguards", "wheelhubs", "role", "housing", "gas_tank", "side")
    elif len(scan.left_over()) == 1:
        scan.take("heading", *("tires", "power_plant") * scan.has(":"))
    return () if scan.is_read else None

"""Equipment that is printed by name."""

from duelsheet.roster.formats.paste.facts import Accessory, AsWritten, Facts
from duelsheet.roster.formats.paste.scan import Scan

_DETAILS = (
    *("number", "side", "armor_type", "grade", "feet", "pounds", "points", "spaces", "mph"),
    *("turns", "dp", "shots", "miles"),
)
_FAKES = ("weapon", "weapons", "accessory", "wheelguards", "wheelhubs", "role")


def read_accessories(scan: Scan) -> Facts | None:
    """`Spoiler and airdam` by name; with a count or a place, as written."""
    named = scan.find("accessory")
    is_weapon = any(scan.sense(index, "weapon") for index in named)  # `OD left`
    is_tires = scan.find("number") and any(scan.sense(index, "tire") for index in named)  # `4 HDs`
    if is_tires or (scan.text(0) in ("both", "all", "each") and scan.find("option")):
        return None
    names = scan.take("accessory", "body_option")
    scan.take_words("system", "systems")
    if scan.is_read:
        return tuple(map(Accessory, names)) or None
    if better := scan.words.accessories.get(" ".join([*scan.part().take("grade"), *names])):
        scan.take("grade")  # `Extinguisher (improved)`
        if scan.is_read:
            return (Accessory(better),)
    is_spare = "spare tire" in names or bool(scan.find("tires", "tire") and _take_spare(scan))
    _take_details(scan, names, is_spare)
    is_one = len({*names} - {"spare tire"}) + is_spare == 1
    return (AsWritten(),) if is_one and scan.is_read and not is_weapon else None


def _take_spare(scan: Scan) -> bool:
    spare = min(scan.find("spare"), default=0)
    return not scan.part(0, spare).find("tires", "tire") and bool(scan.take("spare"))


def _take_details(scan: Scan, names: list[str], is_spare: bool) -> None:
    if is_spare:
        scan.take("tire", "tires")
    if {"rocket booster", "jump jets"} & {*names}:
        scan.take("figure", "condition")
    if "nitrous oxide" in names:
        scan.take("gas_tank")
    if scan.find("points") and not scan.find("side"):
        scan.take("armor")
    scan.take(*_DETAILS)


def read_without_effect(scan: Scan) -> Facts | None:
    """An empty turret, or a fake: `fake MG front` is no weapon."""
    is_fake = scan.take("fake") and not scan.has("and", ",")
    named = scan.take("housing", *_FAKES if is_fake else ())
    scan.take("option", "armor", *_DETAILS)
    scan.take_words("empty")
    return (AsWritten(),) if named and scan.is_read else None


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

"""Words that name parts which are listed elsewhere: `both MGs`, `driver and gunner`."""

import re
from dataclasses import replace

from duelsheet.roster.formats.paste.facts import Reference
from duelsheet.roster.formats.paste.readers.mounts import sides_at
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.tokens import DASH

_BETWEEN = ("and", ",", ";", "to", "with", "+", "/", DASH, "for", "per", "(")
_BY_NUMBER = re.compile(
    r"[(: ]*(?:weapons? #?|#)[1-9](?:(?:,? and |, | ?[&+] ?)(?:weapon )?#?[1-9])*\)?", re.IGNORECASE
)
_NAMES = ("weapon", "role", "power_plant", "gas_tank", "cargo", "crew", "weapons", "discharger")
# Words for a family of weapons, which its members have in their names.
_FAMILIES = ("rocket", "missile", "mine", "spike", "grenade")


def read_references(scan: Scan) -> tuple[Reference, ...] | None:
    """None unless every term is part of one."""
    if _BY_NUMBER.fullmatch(scan.written):
        numbers = map(int, re.findall(r"\d", scan.written))
        return tuple(
            Reference("weapon", written=f"#{n}", is_plural=True, number=n) for n in numbers
        )
    references: list[Reference] = []
    idle = {"linked", "1"} if scan.has("each", "per") else {"linked"}
    for part in scan.split(filter(None, scan.where(*_BETWEEN))):
        if {part.sense(index, "linked", "number") for index in part.left_over()} <= idle:
            continue  # `linked to the RR`, `one for each gunner`
        if not (reference := _read_reference(part)):
            return None
        if reference.name or reference.kind != "weapon" or reference.is_plural:
            references.append(reference)
        elif references and references[-1].kind == "weapon" and "turret" not in reference.mounts:
            last = references.pop()  # `MGs left and right`
            references.append(replace(last, mounts=last.mounts + reference.mounts))
        elif reference.mounts == ("turret",) or reference.having:
            references.append(replace(reference, is_plural=True))
        else:
            return None
    return tuple(references)


def _read_reference(scan: Scan) -> Reference | None:
    content = scan.left_over()
    written = scan.part(content[0], content[-1] + 1).written
    count = scan.take_count()
    scan.take_words("per")
    is_plural = scan.has("all", "both", "each", "per") or (count or 0) > 1
    # `L` and `FT` are sides too, and `cycle` a plant's size.
    names = sorted(scan.find(*_NAMES), key=lambda index: bool(scan.sense(index, "side")))
    at = names[0] if names else -1
    kind = next((kind for kind in _NAMES if scan.sense(at, kind)), "")
    name = scan.take_at(at, kind)
    is_plural = is_plural or bool(name and scan.is_plural(at, kind))
    reference = Reference("weapon", name, written, count=count, is_plural=is_plural)
    if kind in ("role", "crew"):
        reference = replace(reference, kind="person", name=name if kind == "role" else "")
    elif kind in ("power_plant", "gas_tank", "cargo"):
        reference = replace(reference, kind=kind)
    else:
        reference = _narrowed(scan, reference, kind)
    is_named = kind or reference.name or reference.mounts or reference.having
    return reference if scan.is_read and (is_named or scan.has("all", "both", "the")) else None


def _narrowed(scan: Scan, reference: Reference, kind: str) -> Reference:
    """To the mounts and housings that it gives."""
    turrets, name = scan.words.rules.notation.turrets, reference.name
    family = min(scan.find("ammo"), default=-1)
    if kind == "weapons":
        name = "".join(scan.take("dropped"))
    elif not kind and scan.text(family).removesuffix("s") in _FAMILIES:
        name = scan.text(family).removesuffix("s")
        scan.use(family)
    sides = tuple(side for index in scan.find("side") for side in sides_at(scan, index))
    scan.take("side", "linked", "load")
    housings = scan.take("housing")
    having = [housing for housing in housings if housing not in turrets]
    return replace(
        reference,
        name=name,
        mounts=("turret",) if len(having) < len(housings) else sides,
        having=(*having, *(scan.take("option") if name else ())),
        is_plural=reference.is_plural or (kind != "weapon" and bool(kind or name)),
    )

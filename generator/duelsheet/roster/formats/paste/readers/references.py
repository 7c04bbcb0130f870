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
        numbers = re.findall(r"\d", scan.written)
        return tuple(
            Reference("weapon", written=f"#{n}", is_plural=True, number=int(n)) for n in numbers
        )
    references: list[Reference] = []
    waiting: tuple[str, ...] = ()
    for part in scan.split(index for index in range(1, len(scan)) if _opens_another(scan, index)):
        idle = {"linked", "1"} if scan.has("each", "per") else {"linked"}
        if {part.sense(index, "linked", "number") for index in part.left_over()} <= idle:
            continue  # `linked to the RR`, `one for each gunner`
        if not (reference := _read_reference(part)):
            return None
        last = references[-1] if references else None
        if reference.name or reference.kind != "weapon" or reference.is_plural:
            references.append(replace(reference, mounts=waiting + reference.mounts))
            waiting = ()
        elif (
            last and last.kind == "weapon" and (part.text(0) == "(" or _adds_side(last, reference))
        ):
            references[-1] = replace(last, mounts=last.mounts + reference.mounts)
        elif reference.mounts == ("turret",) or reference.having:
            references.append(replace(reference, is_plural=True))
        else:
            waiting += reference.mounts  # `front and back MGs`
    return None if waiting else tuple(references)


def _opens_another(scan: Scan, index: int) -> bool:
    """After a joining word, or the hyphen of `OJ-SS` and `driver-MG`."""
    is_hyphened = scan.terms[index].gap == "-" and all(
        scan.sense(at, "weapon", "role") for at in (index - 1, index)
    )
    return is_hyphened or scan.text(index) in _BETWEEN


def _adds_side(last: Reference, reference: Reference) -> bool:
    """`MGs left and right`."""
    return bool(last.mounts) and "turret" not in reference.mounts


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
        scan.take("crew")
        reference = replace(reference, kind="person", name=name if kind == "role" else "")
    elif kind in ("power_plant", "gas_tank", "cargo"):
        if (count or 1) > 1:
            return None
        scan.take("gas_engine")
        reference = replace(reference, kind=kind)  # type: ignore[arg-type]
    else:
        reference = _narrowed(scan, reference, kind)
    is_named = kind or reference.name or reference.mounts or reference.having
    return reference if scan.is_read and (is_named or scan.has("all", "both", "the")) else None


def _narrowed(scan: Scan, reference: Reference, kind: str) -> Reference:
    notation = scan.words.rules.notation
    name, is_plural = reference.name, reference.is_plural
    if kind == "weapons":
        name, is_plural = "".join(scan.take("dropped")), True
    elif kind == "discharger":
        is_plural = True
    elif not kind:
        for index in scan.find("ammo")[:1]:
            if (family := scan.text(index).removesuffix("s")) in _FAMILIES:
                name, is_plural = family, True
                scan.use(index)
    mounts = [side for index in scan.find("side") for side in sides_at(scan, index)]
    scan.take("side", "linked", "load")
    scan.take_words("corner", "corners")
    housings = scan.take("housing")
    if set(housings) & set(notation.turrets):
        mounts = ["turret"]
    having = [housing for housing in housings if housing not in notation.turrets]
    having += scan.take("option") if name else []
    return replace(
        reference, name=name, mounts=tuple(mounts), having=tuple(having), is_plural=is_plural
    )

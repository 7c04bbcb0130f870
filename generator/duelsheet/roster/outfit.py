"""A hull's body, chassis, suspension, turrets and accessories, from text to typed values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from duelsheet.reading import limits
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import FittedHull, FittedWeapon
from duelsheet.roster.models import Attached, Vehicle
from duelsheet.roster.vocabulary import Lexicon

_TEXTS_KEPT = 2048
_BRACKETS = re.compile(r"\([^()]*\)")


class Accessory(NamedTuple):
    # The rules' name for it, or if they have none, the roster's own words.
    key: str
    number: int = 1
    # Of armor, if it says that it has some.
    points: int = 0


@dataclass(frozen=True)
class Housing:
    """A turret, pod or platform."""

    kind: str
    # In spaces, if the design says.
    size: int | None = None
    is_universal: bool = False
    side: str = ""
    weapons: tuple[FittedWeapon, ...] = ()


@dataclass(frozen=True)
class Outfit:
    # Such as `sedan`, `light cycle` or `heavy sidecar`. A reversed trike's is a trike's.
    body: str
    # A grade, the roster's own words if they are none, or "".
    chassis: str
    suspension: str
    housings: tuple[Housing, ...]
    accessories: tuple[Accessory, ...]
    # By the weapon's number: its options, other than its housing.
    options: dict[int, tuple[str, ...]]


def outfit_of(hull: FittedHull, catalog: Catalog) -> Outfit:
    given = hull.given
    assert isinstance(given, Vehicle | Attached)
    body = given.body if isinstance(given, Vehicle) else given.type
    suspension, is_active = _grade(given.suspension, "suspension", catalog)
    loose = [text for text in given.accessories if not _housing(text, catalog)]
    found = [one for text in loose for one in accessories_in(text, catalog)]
    if is_active and Accessory("active suspension") not in found:
        found.append(Accessory("active suspension"))
    return Outfit(
        body=_body(body, hull.name, catalog),
        chassis=_grade(given.chassis, "chassis", catalog)[0],
        suspension=suspension,
        housings=tuple(_housings(hull, catalog)),
        accessories=(*found, *map(Accessory, given.unread)),
        options={weapon.number: tuple(_options(weapon, catalog)) for weapon in hull.weapons},
    )


@lru_cache(maxsize=_TEXTS_KEPT)
def _body(text: str, hull: str, catalog: Catalog) -> str:
    named, rest = catalog.words.bodies.split(text)
    grades, _ = catalog.words.grades.split(rest)
    nouns = [hull] if hull else [name.removeprefix("reversed ") for name in named[:1]]
    return " ".join((*grades[:1], *nouns))


@lru_cache(maxsize=_TEXTS_KEPT)
def _grade(text: str, noun: str, catalog: Catalog) -> tuple[str, bool]:
    """The grade, and whether it is active."""
    grades, rest = catalog.words.grades.split(text)
    plain = [grade for grade in grades if grade != "active"]
    is_clear = len(plain) == 1 and not catalog.words.nouns[noun].split(rest)[1].strip("(), ")
    return plain[0] if is_clear else text, "active" in grades


@lru_cache(maxsize=8)
def _lexicon(catalog: Catalog) -> Lexicon:
    """All that an accessory may be."""
    rules = catalog.rules
    priced = dict.fromkeys((*rules.building.equipment, *rules.building.personal_gear), ())
    known = (catalog.lexicon.listed, catalog.words.computers.listed, rules.notation.body_options)
    return Lexicon(priced | {key: names for table in known for key, names in table.items()})


@lru_cache(maxsize=_TEXTS_KEPT)
def accessories_in(text: str, catalog: Catalog) -> tuple[Accessory, ...]:
    """`2 laser batteries`, or `bumper spikes front and back`. A remark on cargo holds none."""
    words, lexicon, short = catalog.words, _lexicon(catalog), text[: limits.PHRASE]
    if key := lexicon.get(short):
        return (Accessory(key),)
    keys, rest = lexicon.split(_BRACKETS.sub(" ", short))
    sides = set(words.sides.split(lexicon.split(short)[1])[0])
    has_points, rest = words.nouns["points"].split(words.sides.split(rest)[1])
    numbers, others = _numbers(rest, catalog)
    points = numbers.pop() if has_points and numbers else 0
    if keys and not others and len(numbers) < 2:
        count = numbers[0] if numbers else len(sides) or 1
        return tuple(Accessory(key, count, points) for key in keys)
    return () if _is_remark(short, catalog) else (Accessory(text),)


def _numbers(text: str, catalog: Catalog) -> tuple[list[int], list[str]]:
    """Its numbers in order, and the other words that say anything."""
    numbers, others = [], []
    for word in text.split():
        number = catalog.words.numbers.get(word) or word
        if number.isdecimal() and len(number) < 4:
            numbers.append(int(number))
        elif word not in catalog.words.fillers:
            others.append(word)
    return numbers, others


def _is_remark(text: str, catalog: Catalog) -> bool:
    """`Cargo: [2 spaces]`, `3 spaces cargo`, `Top speed 90 +20 w/overdrive` or `Notes: fast`."""
    kinds = catalog.words.kinds
    label, *said = re.split(r":|(?<=\bby)\b", text)
    if said and kinds["aside"].get(label):
        return not kinds["belongings"].get(label)
    before, *after = re.split(r"[\d.,]*\d", text)
    allowances, rest = kinds["allowance"].split(before.strip(" :[(=$") or " ".join(after))
    figures, rest = kinds["figure"].split(rest)
    others = _numbers(kinds["pounds"].split(rest)[1], catalog)[1]
    return bool(after and (allowances or figures) and not others)


@lru_cache(maxsize=_TEXTS_KEPT)
def _housing(text: str, catalog: Catalog) -> Housing | None:
    """`turret`, or `universal 2-space pop-up turret`."""
    words = catalog.words
    kinds, rest = words.kinds["housing"].split(text[: limits.PHRASE])
    options, rest = words.weapon_options.split(words.nouns["spaces"].split(rest)[1])
    sides, rest = words.sides.split(rest)
    sizes, others = _numbers(rest, catalog)
    if not kinds or others or len(sizes) > 1 or set(options) - {"universal"}:
        return None
    kind = next((kind for kind in kinds if kind not in ("turret", "universal turret")), "turret")
    is_universal = bool(options) or "universal turret" in kinds or "universal" in text.lower()
    side = "".join(sides[:1]).replace("top", "")
    return Housing(kind, sizes[0] if sizes else None, is_universal, side)


def _housings(hull: FittedHull, catalog: Catalog) -> Iterator[Housing]:
    """Weapons on one side share a housing of one kind, which an accessory may describe."""
    found: dict[tuple[str, str], Housing] = {}
    for weapon in hull.weapons:
        mount, options = weapon.given.mount, weapon.given.options
        named = [housing for text in options if (housing := _housing(text, catalog))]
        for housing in named[:1] or [Housing("turret")] * (mount == "turret"):
            side = housing.side or ("" if mount in ("turret", "top") else mount)
            is_universal = "universal" in map(catalog.words.weapon_options.get, options)
            own = replace(housing, side=side, weapons=(weapon,))
            _join(found, replace(own, is_universal=True) if is_universal else own)
    for text in hull.given.accessories:
        if housing := _housing(text, catalog):
            if ("turret", housing.side) in found and housing.kind in catalog.rules.notation.turrets:
                housing = _joined(housing, found.pop(("turret", housing.side)))
            _join(found, housing)
    yield from found.values()


def _join(found: dict[tuple[str, str], Housing], housing: Housing) -> None:
    key = housing.kind, housing.side
    found[key] = _joined(found[key], housing) if key in found else housing


def _joined(first: Housing, second: Housing) -> Housing:
    return replace(
        first,
        size=second.size if first.size is None else first.size,
        is_universal=first.is_universal or second.is_universal,
        weapons=(*first.weapons, *second.weapons),
    )


def _options(weapon: FittedWeapon, catalog: Catalog) -> Iterator[str]:
    for text in weapon.given.options:
        key = catalog.words.weapon_options.get(text) or text
        if key != "universal" and not _housing(text, catalog):
            yield key

"""The prices of weapons, their ammunition, their links and what they are housed in."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from duelsheet.building.frame import Frame
from duelsheet.building.lines import Line, entry, least, priced, several, total
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import FittedWeapon
from duelsheet.roster.outfit import Housing
from duelsheet.rules.building import Price
from duelsheet.rules.weapons import STANDARD

SMART_LINK = "smart link"


def weapon_spaces(frame: Frame, weapon: FittedWeapon) -> float | None:
    price = entry(frame.prices.weapons, weapon.short_name)
    return price.spaces if price else None


def with_magazines(frame: Frame, weapon: FittedWeapon) -> float | None:
    """The spaces of them all."""
    return total((weapon_spaces(frame, weapon), *(m.spaces for m in _magazines(frame, weapon))))


def bare_cost(frame: Frame, weapon: FittedWeapon) -> float | None:
    """With the options that are part of it, and no ammunition."""
    prices = frame.prices
    price = entry(prices.weapons, weapon.short_name)
    options = (entry(prices.weapon_options, key) for key in frame.outfit.options[weapon.number])
    return price.cost * math.prod(1 + one.of_weapon for one in options if one) if price else None


def rounds_in_a_shot(weapon: FittedWeapon) -> int:
    return weapon.stock.volley if weapon.stock else weapon.given.volley or 1


@lru_cache(maxsize=1024)
def round_price(weapon: str, load: str, catalog: Catalog) -> Price | None:
    """`Smoke` in a minedropper is `Smoke Mines`."""
    if not (price := entry(catalog.rules.building.weapons, weapon)):
        return None

    def kind(name: str) -> str:
        return catalog.words.nouns["ammo"].split(name)[1].replace(" ", "")

    if kind(load) in ("", STANDARD):
        return price.shot
    return next((own for name, own in price.loads.items() if kind(name) == kind(load)), None)


def weapon_lines(frame: Frame) -> Iterator[Line]:
    housed = {weapon.number for housing in frame.outfit.housings for weapon in housing.weapons}
    for weapon in frame.hull.weapons:
        yield _loaded(frame, weapon, weapon.number in housed)
        yield from _magazines(frame, weapon)
    yield from _option_lines(frame)


def _loaded(frame: Frame, weapon: FittedWeapon, is_housed: bool) -> Line:
    given = weapon.given
    loads = given.loads or ({given.load: given.shots} if given.shots else {})
    name = " ".join(filter(None, (given.type, given.mount.replace("_", " "))))
    if special := ", ".join(load for load in loads if load not in ("", STANDARD)):
        name += f" ({special})"
    if not (price := entry(frame.prices.weapons, weapon.short_name)):
        return Line(name)
    ammo = [
        priced(
            "", round_price(weapon.short_name, load, frame.catalog), rounds_in_a_shot(weapon) * n
        )
        for load, n in loads.items()
    ]
    return Line(
        name + (f", {given.shots} shots" if (given.shots or 0) > 1 else ""),
        total((bare_cost(frame, weapon), *(line.cost for line in ammo))),
        total((price.weight, *(line.weight for line in ammo))),
        0 if is_housed else price.spaces,
        side="" if is_housed else given.mount,
    )


def _magazines(frame: Frame, weapon: FittedWeapon) -> Iterator[Line]:
    """More shots than the weapon holds are in magazines, whether or not the design says so."""
    rules, given = frame.catalog.rules, weapon.given
    stock = rules.weapons.get(weapon.short_name)
    holds = stock.shots * stock.volley if stock and stock.shots else 0
    spare = (given.shots or 0) * rounds_in_a_shot(weapon) - holds
    needed = math.ceil(spare / holds / (rules.loads_per_magazine or 1)) if holds else 0
    if (count := max(given.magazines, needed)) > 0:
        name = several(count, f"extra magazine for the {weapon.short_name}")
        # No source prices the magazine of a one-shot rocket.
        yield priced(name, None if stock and stock.shots == 1 else frame.prices.magazine, count)


def _option_lines(frame: Frame) -> Iterator[Line]:
    prices, counts = frame.prices, Counter[str]()
    listed = {accessory.key for accessory in frame.outfit.accessories}
    sides: set[tuple[str, str]] = set()
    for weapon in frame.hull.weapons:
        for key in frame.outfit.options[weapon.number]:
            option = entry(prices.weapon_options, key)
            if option and option.per == "shot":
                counts[key] += (weapon.given.shots or 0) * rounds_in_a_shot(weapon)
            elif option and option.per == "side":
                sides.add((key, weapon.given.mount))
            elif key != SMART_LINK:
                counts[key] += 1
    counts.update(key for key, _ in sides)
    for key, count in counts.items():
        price = entry(prices.weapon_options, key) or entry(prices.equipment, key)
        line = priced(several(count, key), price, count)
        # An accessory that is also an option has been counted.
        if key not in listed and line[1:4] != (0, 0, 0):
            yield line


def link_lines(frame: Frame) -> Iterator[Line]:
    weapons, prices = frame.hull.weapons, frame.prices
    links = {link for weapon in weapons for link in weapon.links}
    smart = {
        w.links[-1] for w in weapons if w.links and SMART_LINK in frame.outfit.options[w.number]
    }
    listed = sum(one.number for one in frame.outfit.accessories if one.key == SMART_LINK)
    if (unlisted := len(smart) - listed) > 0:
        yield priced(several(unlisted, SMART_LINK), prices.equipment.get(SMART_LINK), unlisted)
    if plain := len(links - smart):
        yield Line(several(plain, "link"), plain * prices.link, 0, 0)


def filling(frame: Frame, housing: Housing) -> float:
    """The spaces of the weapons in it."""
    return least(weapon_spaces(frame, weapon) for weapon in housing.weapons)


def size_of(frame: Frame, housing: Housing, larger_by: int) -> int:
    """As stated, or else counting up from the smallest that holds its weapons."""
    if housing.size is not None:
        return housing.size
    sizes, needed = sorted(frame.prices.housings.get(housing.kind, [0])), filling(frame, housing)
    enough = [size for size in sizes if size >= (needed if housing.weapons else 1)] or sizes[-1:]
    return enough[min(larger_by, len(enough) - 1)]


def housing_lines(frame: Frame, larger_by: int) -> Iterator[Line]:
    for housing in frame.outfit.housings:
        size = size_of(frame, housing, larger_by)
        name = f"{size}-space {housing.kind} {housing.side}".strip()
        yield priced(name, frame.prices.housings.get(housing.kind, {}).get(size))
        if housing.is_universal:
            yield Line(f"universal mount for the {housing.kind}", frame.prices.universal, 0, 0)

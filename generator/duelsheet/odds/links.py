"""Which weapons of a link are aimed together."""

from dataclasses import dataclass

from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import FittedHull, FittedWeapon, Unit
from duelsheet.roster.vocabulary import vocabulary_of
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Link:
    """Weapons by their numbers. The firer aims one group, and the others count as automatic."""

    weapons: tuple[int, ...]
    # Weapons that take no aim, such as dropped ones, are in no group.
    groups: tuple[tuple[int, ...], ...]
    is_smart: bool = False
    # The vehicle has too few smart links to go round, and the roster does not say which this is.
    may_be_smart: bool = False


def links_of(unit: Unit, rules: Ruleset) -> list[Link]:
    return [link for hull in unit.hulls for link in _links(hull, rules)]


def _links(hull: FittedHull, rules: Ruleset) -> list[Link]:
    by_number = {weapon.number: weapon for weapon in hull.weapons}
    groups = {
        link: _alike([by_number[number] for number in link])
        for weapon in hull.weapons
        for link in weapon.links
    }
    unlike = [link for link, own in groups.items() if len(own) > 1]
    named = [link for link in unlike if all(_is_smart(by_number[n], rules) for n in link)]
    spare = _smart_links(hull, rules) - len(named) if unlike else 0
    smart = unlike if spare >= len(unlike) - len(named) else named
    return [
        Link(link, (tuple(sorted(n for group in own for n in group)),), is_smart=True)
        if link in smart
        else Link(link, own, may_be_smart=spare > 0 and link in unlike)
        for link, own in groups.items()
    ]


def _alike(weapons: list[FittedWeapon]) -> tuple[tuple[int, ...], ...]:
    """Identical weapons on one side, or in one turret."""
    groups: dict[tuple[str, str], list[int]] = {}
    for weapon in weapons:
        given = weapon.given
        if given.kind == "aimed":
            groups.setdefault((given.type, given.mount.partition("_")[0]), []).append(weapon.number)
    return tuple(map(tuple, groups.values()))


def _is_smart(weapon: FittedWeapon, rules: Ruleset) -> bool:
    split = vocabulary_of(rules).weapon_options.split
    names = (name for option in weapon.given.options for name in split(option)[0])
    return any(name in rules.equipment and rules.equipment[name].aims_link for name in names)


def _smart_links(hull: FittedHull, rules: Ruleset) -> int:
    """Among its accessories."""
    catalog = Catalog(vocabulary_of(rules))
    listed = (named for text in hull.given.accessories for named in catalog.named(text))
    return sum(n for key, n in listed if key in rules.equipment and rules.equipment[key].aims_link)

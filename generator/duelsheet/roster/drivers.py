"""Putting drivers in their seats."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

from duelsheet.reading.fields import is_blank
from duelsheet.reading.forms import validate
from duelsheet.reading.names import closest, fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted
from duelsheet.reading.tree import Items, Table, Text, as_list, place_of
from duelsheet.roster.models import Driver

# By Driver's field names. A sheet's layout travels with them.
Skills = dict[str, Any]


def _key(name: str) -> str:
    return fold(name) or name


def skills_of(driver: Driver) -> Skills:
    """Those that were given."""
    given = driver.model_fields_set - {"name"}
    return {key: value for key, value in driver if key in given}


def take_skills(entry: Table, report: Report) -> Skills:
    """Remove and return the driver's skills from among a vehicle's own keys."""
    typed = [
        key for key in entry if Driver.key_for(key) not in (None, "name") and fold(key) != "driver"
    ]
    skills = Table({key: entry.pop(key) for key in typed}, entry.place)
    return skills_of(validate(Driver, skills, report) or Driver()) if skills else {}


def _has_skill(keys: Skills) -> bool:
    return bool(keys.keys() - {"layout"})


class AtHand(Items):
    """The roster's drivers, standing in for a vehicle that names none."""

    # Who drives if they do not suit it.
    instead: tuple[Driver, ...] = ()


class _Mention(NamedTuple):
    driver: Driver
    place: Place
    # Under `drivers`, not just beside a vehicle.
    is_listed: bool


class Drivers:
    """All that the rosters say of each driver. The order of the files decides nothing."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.mentions: dict[str, list[_Mention]] = defaultdict(list)
        self.listed: list[_Mention] = []

    def enlist(self, entry: Any) -> None:
        """One of a roster's `drivers`."""
        place = place_of(entry)
        if not (driver := validate(Driver, entry, self.report)):
            return
        if not driver.name:
            self.report.error(place, "this driver's name is missing; add it")
        elif self._listed(driver.name, place.file):
            self.report.error(place, f"two drivers are called {quoted(driver.name)}; rename one")
        else:
            self.listed.append(_Mention(driver, place, True))
            self.mentions[_key(driver.name)].append(self.listed[-1])

    def introduce(self, names: Any, skills: Skills) -> None:
        """Spreadsheets and designs have no list of drivers: their mentions stand for it."""
        for name in as_list(names or []):
            if not is_blank(name) and (driver := validate(Driver, name, self.report)):
                mention = _Mention(driver.changed(**skills), place_of(name), False)
                self.mentions[_key(driver.name)].append(mention)

    def note_slips(self) -> None:
        """A mistyped name would be a new driver, without the skills of the right one."""
        given = {
            mentions[0].driver.name: {key for one in mentions for key in skills_of(one.driver)}
            for mentions in self.mentions.values()
        }
        for first, *_ in self.mentions.values():
            name = first.driver.name
            if first.is_listed or "skill" in given[name]:
                continue
            # Player 1 and Player 2 are two people.
            others = (one for one in given if given[one] - given[name])
            if near := closest(name, (one for one in others if _letters(one) != _letters(name))):
                problem = f"{quoted(name)} is taken for another driver, of skill 0"
                self.report.note(first.place, f"{problem}; did you mean {quoted(near)}?", name)

    def seat(self, named: Any, skills: Skills, defaults: Skills, place: Place) -> Items:
        """Who gets a sheet for a vehicle. `skills` override their own, and `defaults` do not."""
        if isinstance(named, str) and _key(named) not in self.mentions and "," in named:
            named = [Text(name.strip(), place_of(named)) for name in named.split(",")]
        seats = Items if named or _has_skill(skills | defaults) else AtHand
        if not named:
            named = self._everyone(place) if seats is AtHand else [Driver()]
        found = (self._one(one, skills, defaults, place) for one in as_list(named))
        drivers = filter(None, found)
        seated = seats((d.changed(**defaults | skills_of(d) | skills) for d in drivers), place)
        if isinstance(seated, AtHand) and (skills or defaults):
            seated.instead = (Driver().changed(**defaults | skills),)
            seated += [] if seated else seated.instead
        return seated

    def _everyone(self, place: Place) -> list[str]:
        """The drivers that this file lists, or else those that any does."""
        own = [one for one in self.listed if one.place.file == place.file]
        names = {_key(one.driver.name): Text(one.driver.name, place) for one in own or self.listed}
        return list(names.values())

    def _one(self, typed: Any, skills: Skills, defaults: Skills, place: Place) -> Driver | None:
        if isinstance(typed, str) and _key(typed) in self.mentions:
            return self._listed(typed, place.file) or self._gather(typed, skills, place)
        if not isinstance(typed, str) or _has_skill(skills | defaults):
            return validate(Driver, typed, self.report)
        if not is_blank(typed):
            names = [mentions[0].driver.name for mentions in self.mentions.values()]
            fix = suggestion(typed, names, "list them under `drivers:`, or give `skill` beside it")
            self.report.error(place_of(typed), f"unknown driver {quoted(typed)}; {fix}", typed)
        return None

    def _listed(self, name: str, file: str) -> Driver | None:
        mentions = self.mentions.get(_key(name), ())
        return next((m.driver for m in mentions if m.is_listed and m.place.file == file), None)

    def _gather(self, name: str, overridden: Skills, place: Place) -> Driver:
        """Each skill from a list of drivers, else from this file, else from any."""

        def rank(mention: _Mention) -> int:
            return 0 if mention.is_listed else 1 if mention.place.file == place.file else 2

        mentions = sorted(self.mentions[_key(name)], key=rank)
        chosen: dict[str, _Mention] = {}
        for mention in mentions:
            for key, value in skills_of(mention.driver).items():
                first = chosen.setdefault(key, mention)
                differs = getattr(first.driver, key) != value
                if differs and rank(first) == rank(mention) and key not in overridden:
                    self._refuse_clash(name, key, (first, mention), place)
                    return first.driver
        skills = {key: getattr(mention.driver, key) for key, mention in chosen.items()}
        return mentions[0].driver.changed(**skills)

    def _refuse_clash(self, name: str, key: str, pair: tuple[_Mention, ...], place: Place) -> None:
        values = ((getattr(m.driver, key), m.place) for m in sorted(pair, key=lambda m: m.place))
        both = " and ".join(f"{'none' if n is None else n} at {where}" for n, where in values)
        fix = f"make them agree, rename one, or give `{key}` here"
        self.report.error(place_of(name, place), f"{quoted(name)} has {key} {both}; {fix}", name)


def _letters(name: str) -> str:
    return re.sub(r"\d", "", fold(name))

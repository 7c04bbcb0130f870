"""Filling in each weapon's numbers from the rules."""

from duelsheet.reading import limits
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.gear import computer_name
from duelsheet.roster.models import Weapon
from duelsheet.roster.vocabulary import Vocabulary
from duelsheet.rules.rolls import read_damage
from duelsheet.rules.weapons import STANDARD

OWN_NUMBERS = {"to_hit", "damage", "dp", "shots", "kind"}


def armed(entries: tuple[Weapon, ...], words: Vocabulary, report: Report) -> list[Weapon]:
    """One weapon for each that a hull's entries count."""
    weapons = []
    links: dict[str, str] = {}
    for number, entry in enumerate(entries, 1):
        own = (f"weapons entry {number}",) * (entry.linked and entry.count > 1)
        named = (links.setdefault(fold(name) or name, name) for name in entry.link or own)
        link = tuple(dict.fromkeys(named))
        one = _completed(entry, words, report)
        weapons += [one.changed(link=link, linked=entry.linked or bool(link))] * entry.count
    return weapons


def _completed(entry: Weapon, words: Vocabulary, report: Report) -> Weapon:
    place = place_of(entry.type)
    if entry.load.isdecimal() and entry.shots is None:
        entry = entry.changed(load="", shots=int(entry.load))  # `ammo: 20`
    if entry.damage:
        try:
            read_damage(entry.damage)
        except ValueError as error:
            report.note(place_of(entry.damage), f"damage is printed as written: {error}")
    entry = _with_every_shot_loaded(entry, report)
    if key := words.weapons.get(entry.type):
        entry = _stock(entry, key, words, report)
    elif not entry.model_fields_set & OWN_NUMBERS:
        names = [name for key, kind in words.rules.weapons.items() for name in (kind.name, key)]
        fix = suggestion(entry.type, names, "give a home-made one its to_hit, damage, dp and shots")
        report.error(place, f"unknown weapon {quoted(entry.type)}; {fix}")
    one = entry.changed(
        count=1,
        kind=entry.kind or "aimed",
        computer=computer_name(entry.computer, words, report),
        shots=sum(entry.loads.values()) if entry.loads else entry.shots,
    )
    if (one.shots or 0) > limits.POINTS:
        report.error(place, f"over the limit of {limits.POINTS} shots; carry fewer")
    return one


def _with_every_shot_loaded(entry: Weapon, report: Report) -> Weapon:
    """Shots that `loads` does not name are of the weapon's `load`, or else the usual one."""
    spare = (entry.shots or 0) - sum(entry.loads.values())
    if not entry.loads or entry.shots is None or not spare:
        return entry
    if spare < 0:
        problem = f"its loads come to {sum(entry.loads.values())} shots, not {entry.shots}"
        report.note(place_of(entry.type), f"{problem}; the loads are printed, so mend `shots`")
        return entry
    rest = entry.load or STANDARD
    return entry.changed(load="", loads=entry.loads | {rest: entry.loads.get(rest, 0) + spare})


def _stock(entry: Weapon, key: str, words: Vocabulary, report: Report) -> Weapon:
    """What the entry gives overrides the rules."""
    rules, stock = words.rules, words.rules.weapons[key]
    damages = {STANDARD: stock.damage} | stock.loads

    def load_name(typed: str) -> str:
        name = words.loads_of(key).get(typed) or words.loads.get(typed) or typed
        if name not in damages and stock.damage and not entry.damage:
            fix = suggestion(name, stock.loads, "give `damage` to print it")
            problem = f"damage is left blank for a {stock.name} with {quoted(typed)}"
            report.note(place_of(typed), f"{problem}; {fix}", typed)
        return name

    load = load_name(entry.load) if entry.load else STANDARD
    loads: dict[str, int] = {}
    for typed, count in entry.loads.items():
        name = load_name(typed)
        loads[name] = loads.get(name, 0) + count
    damage = damages.get(load) if loads.keys() <= damages.keys() else None
    numbers = {
        "to_hit": stock.to_hit,
        "damage": damage and str(damage),
        "dp": stock.dp and stock.dp + entry.magazines * rules.dp_per_magazine,
        "shots": stock.shots and stock.shots * (1 + entry.magazines * rules.loads_per_magazine),
    }
    usual = int(numbers["shots"] or 0)
    entry = _in_volleys(entry.changed(loads=loads), stock.volley, usual, report)
    return entry.changed(
        type=stock.name,
        kind=entry.kind or stock.kind,
        load="" if load == STANDARD else load,
        **{name: value for name, value in numbers.items() if getattr(entry, name) is None},
    )


def _in_volleys(entry: Weapon, volley: int, usual: int, report: Report) -> Weapon:
    """More shots than a pod holds, and enough for a volley, are its rockets."""
    rockets = sum(entry.loads.values()) or entry.shots or 0
    if entry.volley or not rockets >= volley > 1 or rockets <= usual:
        return entry
    is_whole = not any(count % volley for count in (rockets, *entry.loads.values()))
    if not is_whole or rockets != usual * volley:
        fired = f"in volleys of {volley}" if is_whole else "one at a time"
        problem = f"{quoted(entry.type)} has {rockets} rockets, fired {fired}"
        fix = f"if you meant {rockets} volleys, add `volley: {volley}`"
        report.note(place_of(entry.type), f"{problem}; {fix}")
    if not is_whole:
        return entry.changed(volley=1)
    return entry.changed(
        shots=rockets // volley,
        loads={name: count // volley for name, count in entry.loads.items()},
        volley=volley if rockets >= volley * volley else None,  # Or it would be read as rockets.
    )

"""Filling in each weapon's numbers from the rules."""

from duelsheet.reading import limits
from duelsheet.reading.names import suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.gear import computer_name
from duelsheet.roster.models import Weapon
from duelsheet.roster.vocabulary import Vocabulary

_OWN_NUMBERS = {"to_hit", "damage", "dp", "shots", "kind"}


def armed(entry: Weapon, number: int, words: Vocabulary, report: Report) -> list[Weapon]:
    """One weapon for each of the `count` in the roster's entry of this number."""
    place = place_of(entry.type)
    if entry.load.isdecimal() and entry.shots is None:
        entry = entry.changed(load="", shots=int(entry.load))  # `ammo: 20`
    if key := words.weapons.get(entry.type):
        entry = _stock(entry, key, words, report)
    elif not entry.model_fields_set & _OWN_NUMBERS:
        names = [name for key, kind in words.rules.weapons.items() for name in (kind.name, key)]
        fix = suggestion(entry.type, names, "give a home-made one its to_hit, damage, dp and shots")
        report.error(place, f"unknown weapon {quoted(entry.type)}; {fix}")
    link = entry.link or (f"weapons entry {number}",) * (entry.linked and entry.count > 1)
    one = entry.changed(
        count=1,
        link=link,
        linked=entry.linked or bool(link),
        kind=entry.kind or "aimed",
        computer=computer_name(entry.computer, words, report),
        shots=sum(entry.loads.values()) if entry.loads else entry.shots,
    )
    if (one.shots or 0) > limits.POINTS:
        report.error(place, f"over the limit of {limits.POINTS} shots; carry fewer")
    return [one] * entry.count


def _stock(entry: Weapon, key: str, words: Vocabulary, report: Report) -> Weapon:
    """What the entry gives overrides the rules."""
    stock = words.rules.weapons[key]

    def load_name(typed: str) -> str:
        name = words.loads_of(key).get(typed) or words.loads.get(typed) or typed
        if name not in (*stock.loads, "standard") and stock.damage and not entry.damage:
            fix = suggestion(name, stock.loads, "give `damage` to print it")
            problem = f"damage is left blank for a {stock.name} with {quoted(typed)}"
            report.note(place_of(typed), f"{problem}; {fix}")
        return name

    load = load_name(entry.load) if entry.load else "standard"
    full_loads = 1 + entry.magazines * words.rules.loads_per_magazine
    numbers = {
        "to_hit": stock.to_hit,
        "damage": stock.damage if load == "standard" else stock.loads.get(load),
        "dp": stock.dp,
        "shots": stock.shots and stock.shots * full_loads,
    }
    return entry.changed(
        type=stock.name,
        kind=entry.kind or stock.kind,
        load="" if load == "standard" else load,
        loads={load_name(typed): count for typed, count in entry.loads.items()},
        **{name: value for name, value in numbers.items() if getattr(entry, name) is None},
    )

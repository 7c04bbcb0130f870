"""How many shots of each load a weapon carries."""

from collections import Counter
from dataclasses import replace
from typing import Any

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.facts import Ammunition, Doubt, Shots
from duelsheet.roster.vocabulary import Vocabulary

_STANDARD = "standard"
_FAMILIES = ("grenade", "mine", "spike")
_ONE_MORE = Doubt("is taken to have one more shot in each magazine; if not, give the shots")
_NO_ROOM = Doubt("leaves no room for one of its loads; give the shots of each")


def loads_of(
    weapon: str, given: list[Ammunition], words: Vocabulary
) -> tuple[dict[str, Any], Doubt | None]:
    """The roster's `magazines`, `shots` and `load` or `loads`, and what is odd about them."""
    full = words.rules.weapons[weapon].shots or 0
    magazines = sum(ammunition.magazines for ammunition in given)
    spare = full * magazines * words.rules.loads_per_magazine
    shots = [replace(s, load=_named(s.load, weapon, words)) for its in given for s in its.shots]
    shots = _with_own_load(shots, magazines, full, spare)
    values: dict[str, Any] = {"magazines": magazines} if magazines else {}
    if all(one.count is None for one in shots):
        load = " and ".join(dict.fromkeys(one.load for one in shots))[: limits.NAME]
        doubt = _ONE_MORE if full == 1 and magazines else None
        return values | ({} if load in ("", _STANDARD) else {"load": load}), doubt
    return _counted(shots, values, full, spare)


def _counted(
    shots: list[Shots], values: dict[str, Any], full: int, spare: int
) -> tuple[dict[str, Any], Doubt | None]:
    """A load that has no count takes the room that the others leave."""
    counted = [one for one in shots if one.count is not None]
    room = full + spare - sum(one.count or 0 for one in counted)
    uncounted = {one.load for one in shots if one.count is None}
    if len(uncounted) == 1 and room > 0:
        counted = [replace(one, count=one.count or room) for one in shots]
    elif uncounted - {one.load for one in counted}:
        return values | _as_keys(counted), _NO_ROOM
    return values | _as_keys(counted), _oddity(sum(one.count or 0 for one in counted), full, spare)


def _named(load: str, weapon: str, words: Vocabulary) -> str:
    """`smoke` is smoke grenades only in a grenade launcher."""
    stock = words.rules.weapons[weapon].name.lower()
    kinds = (words.loads.get(f"{load} {family}") for family in _FAMILIES if family in stock)
    name = words.loads_of(weapon).get(load) or next(kinds, None) or words.loads.get(load)
    return load and (name or load)


def _with_own_load(shots: list[Shots], magazines: int, full: int, spare: int) -> list[Shots]:
    """What is said of the magazines leaves out the load in the weapon itself."""
    own = [one for one in shots if not one.in_magazine]
    stored = [one for one in shots if one.in_magazine]
    usual = own[0].load if len(own) == 1 and own[0].count is None else ""
    if stored and full:
        stored = _in_shots(stored, magazines, full, spare)
        # A single-shot weapon's magazine holds as many rockets as the design says.
        if full == 1 or sum(one.count or 0 for one in stored) <= spare:
            own = [replace(one, count=one.count or full) for one in own or [Shots("", None)]]
        elif usual:
            own = []
    return [replace(one, load=one.load or usual or _STANDARD) for one in (*own, *stored)]


def _in_shots(stored: list[Shots], magazines: int, full: int, spare: int) -> list[Shots]:
    """The numbers of `2 magazines (1 HD, 1 AP)` count magazines."""
    listed = sum(one.count or 0 for one in stored)
    if not listed:
        return [replace(one, count=spare // len(stored)) for one in stored]
    if full == 1 or listed > magazines + 1:
        return stored
    rest = [Shots("", (magazines - listed) * full)] * (listed < magazines)
    return [replace(one, count=(one.count or 0) * full) for one in stored] + rest


def _as_keys(shots: list[Shots]) -> dict[str, Any]:
    loads = Counter[str]()
    for one in shots:
        loads[one.load] += one.count or 0
    if len(loads) != 1:
        return {"loads": dict(loads)} if loads else {}
    ((load, count),) = loads.items()
    return {"shots": count} | ({} if load == _STANDARD else {"load": load})


def _oddity(shots: int, full: int, spare: int) -> Doubt | None:
    if full <= 1 or not shots:
        return None
    if spare and shots < full + spare:
        problem = f"has {shots} shots, though with its magazines it holds {full + spare}"
    elif shots > full + spare:
        problem = f"has {shots} shots, though it holds only {full + spare}"
    else:
        return None
    return Doubt(f"{problem}; check the number")

"""Reading weapons, with their counts, mounts, links and loads."""

from typing import Any

from duelsheet.files import limits
from duelsheet.roster.notation.draft import Draft, take_component_armor
from duelsheet.roster.notation.phrase import Phrase, Term

_BEFORE_MOUNT = ("in", "on", "the", "to", "a", "each", "mounted", "facing", "firing", "x")

Mounts = list[tuple[str, str | None]]


def read_weapons(phrase: Phrase, draft: Draft) -> bool:
    words = phrase.words
    options = phrase.take_meanings(words.weapon_options) + _take_link_target(phrase)
    name = next(phrase.find(words.weapons), None)
    if not name or name.start > phrase.first_extra():
        return False
    phrase.use(name)
    armor = take_component_armor(phrase)
    shared = armor and _take_sharing(phrase)
    weapon: dict[str, Any] = {"type": name.meaning, "component_armor": None if shared else armor}
    count = phrase.take_number(0, name.start) or _take_times(phrase)
    linked = bool(phrase.take_noun("linked") or phrase.take_noun("link"))
    if computer := phrase.take(words.computers):
        weapon["computer"] = computer.meaning
    _take_ammunition(phrase, name, weapon)
    mounts = _take_mounts(phrase, options)
    strange = phrase.left_over()
    # "Fake MG" and "laser decoy" are not weapons.
    if strange and (strange[0] < name.start or strange[0] == name.stop):
        return False
    groups = _share_out(phrase, count, mounts, name.plural)
    total = sum(number for _, number in groups)
    if not groups or (computer and total > 1 and not phrase.has("each")):
        return False
    if strange and any(phrase.part(0).find(words.nouns["ammo"])) and "load" not in weapon:
        weapon["load"] = phrase.part(strange[0], strange[-1] + 1).written[: limits.NAME]
    link = f"link {len(draft.get('weapons', [])) + 1}" if linked and total > 1 else None
    weapon |= {"link": link, "linked": "yes" if linked else None, "options": options}
    draft.add("weapons", *(weapon | {"mount": mount, "count": n} for mount, n in groups))
    if shared:
        covered = " ".join((f"{total} {name.meaning}", *(mount for mount, _ in groups[:1])))
        draft.setdefault("component_armor", {})[covered.replace("_", " ").strip()] = armor
    return draft.finish(phrase)


def _take_link_target(phrase: Phrase) -> list[str]:
    """`linked to RLs` names no new weapon."""
    for term in phrase.find(phrase.words.nouns["linked"]):
        if phrase.text_at(term.stop) in ("to", "with") and term.start:
            rest = phrase.part(term.stop + 1)
            ends = (
                i for i, token in enumerate(rest.tokens) if token.text in ("with", "(", ")", ",")
            )
            stop = term.stop + 1 + next(ends, len(rest))
            phrase.taken.update(range(term.start, stop))
            return [phrase.part(term.start, stop).written[: limits.PHRASE]]
    return []


def _take_sharing(phrase: Phrase) -> bool:
    """Whether one shell of component armor covers them all."""
    for index, token in enumerate(phrase.tokens):
        after_preposition = phrase.text_at(index - 1) in ("the", "on", "around")
        if token.text in ("pair", "set", "group", "both", "all", "them") and after_preposition:
            phrase.taken.add(index)
            return True
    return False


def _take_times(phrase: Phrase) -> str | None:
    """The 2 of `MG x2` or `MGs (2)`."""
    for index in range(len(phrase)):
        around = phrase.text_at(index - 1), phrase.text_at(index + 1)
        if around[0] == "x" or around == ("(", ")"):
            number = phrase.number_at(index)
            # A larger number in brackets is more likely shots.
            if number and (around[0] == "x" or number.meaning in ("2", "3", "4")):
                return phrase.use(number).meaning
    return None


def _take_ammunition(phrase: Phrase, name: Term, weapon: dict[str, Any]) -> None:
    words = phrase.words
    if magazine := phrase.take_noun("magazine"):
        weapon["magazines"] = phrase.take_number_before(magazine.start) or 1
    terms = phrase.take_all(words.loads_of(name.meaning)) + phrase.take_all(words.loads)
    units = phrase.take_all(words.nouns["shots"]) + phrase.take_all(words.nouns["ammo"])
    loads: dict[str, str | None] = {}
    for term in sorted(terms, key=lambda term: term.start):
        after_name = term.start > name.start
        shots = phrase.take_number_before(term.start, ("of", "/", ".")) if after_name else None
        loads[term.meaning] = shots
    for unit in units:
        if shots := phrase.take_number_before(unit.start):
            uncounted = [load for load, count in loads.items() if count is None]
            loads[uncounted[0] if uncounted else "standard"] = shots
    if len(loads) == 1:
        ((load, weapon["shots"]),) = loads.items()
        if load != "standard":
            weapon["load"] = load
    elif loads and all(loads.values()):
        weapon["loads"] = loads
    elif loads:
        weapon["load"] = " and ".join(loads)[: limits.NAME]


def _take_mounts(phrase: Phrase, options: list[str]) -> Mounts:
    """Each mount, with the number that the phrase puts there."""
    words = phrase.words
    spaces = phrase.take_amount("spaces")
    housings = phrase.take_all(words.housings)
    turrets = [term for term in housings if term.meaning in words.rules.notation.turrets]
    options += [
        f"{spaces}-space {term.meaning}" if spaces else term.meaning
        for term in housings
        if spaces or term.meaning != "turret"
    ]
    places = [term._replace(meaning="turret") for term in turrets]
    for side in phrase.take_all(words.sides):
        beside = any(
            side.stop == turret.start
            or phrase.text_at(turret.stop) in ("on", "(")
            or side.start == turret.stop
            for turret in turrets
        )
        if beside:
            options.append(f"{side.meaning.replace('_', ' ')} turret")
        else:
            places.append(side)
    mounts: Mounts = []
    counts = {term: phrase.number_at(term.start - 1) for term in places}
    for term in sorted(places, key=lambda term: term.start):
        number = counts[term]
        count = phrase.use(number).meaning if number else _take_count_before(phrase, term)
        names = ("left", "right") if term.meaning == "both_sides" else (term.meaning,)
        mounts += [(name, count) for name in names]
    return mounts


def _take_count_before(phrase: Phrase, mount: Term) -> str | None:
    index = mount.start - 1
    while phrase.text_at(index) in _BEFORE_MOUNT:
        index -= 1
    return phrase.take_number(index, index + 1) if index >= 0 else None


def _share_out(
    phrase: Phrase, count: str | None, mounts: Mounts, plural: bool
) -> list[tuple[str, int]]:
    """How many stand at each mount; nothing if the phrase does not settle it."""
    numbers = [number for number in (count, *(n for _, n in mounts)) if number]
    if not all(number.isdecimal() and 0 < len(number.lstrip("0")) < 4 for number in numbers):
        return []
    if mounts and all(number for _, number in mounts):
        groups = [(mount, int(number or 1)) for mount, number in mounts]
        return groups if not count or int(count) == sum(n for _, n in groups) else []
    if any(number for _, number in mounts) or (plural and not count and len(mounts) < 2):
        return []
    places = [mount for mount, _ in mounts] or [""]
    texts = [token.text for token in phrase.tokens]
    each_there = any(
        text == "each" and following in ("", "side", ",")
        for text, following in zip(texts, [*texts[1:], ""], strict=True)
    ) or phrase.has("per")
    if not count or each_there or int(count) == 1:
        return [(place, int(count or 1)) for place in places]
    each, odd = divmod(int(count), len(places))
    return [] if odd else [(place, each) for place in places]


def read_link(phrase: Phrase, draft: Draft) -> bool:
    """`Link (all Front weapons)` is printed as written, and marked on the weapons it names."""
    words = phrase.words
    link = phrase.take_noun("link")
    if not link or link.start > 1 or any(phrase.part(0, link.start).find(words.weapons)):
        return False
    draft.keep_as_written(phrase)
    types, mounts = phrase.take_meanings(words.weapons), phrase.take_meanings(words.sides)
    if {phrase.text_at(index) for index in phrase.left_over()} <= {"weapons", "between"}:
        named = [
            weapon
            for weapon in draft.get("weapons", [])
            if (not types or weapon["type"] in types) and (not mounts or weapon["mount"] in mounts)
        ]
        if (types or mounts) and phrase.has("all", "both") and not any(w["link"] for w in named):
            for weapon in named:
                weapon["link"] = phrase.written[: limits.NAME]
    return True

"""Reading weapons, with their counts, mounts, links and loads."""

from typing import Any

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.draft import Draft, take_component_armor
from duelsheet.roster.formats.paste.links import link_together, named_weapons, take_link_target
from duelsheet.roster.formats.paste.mounts import share_out, take_mounts
from duelsheet.roster.formats.paste.phrase import Phrase, Term


def read_weapons(phrase: Phrase, draft: Draft) -> bool:
    words = phrase.words
    options = phrase.take_meanings(words.weapon_options)
    linked_to = take_link_target(phrase)
    name = next(phrase.find(words.weapons), None)
    if not name:
        return False
    if _only_refers_to(name, phrase):
        if to := next((i for i in range(name.start) if phrase.text_at(i) == "to"), None):
            draft.mentioned.append(([], phrase.part(to + 1)))
        return _refit(phrase, name, options, draft)
    housing = next(phrase.part(0, name.start).find(words.housings), None)
    if name.start > phrase.first_extra() and not housing:
        return False
    phrase.use(name)
    armor = take_component_armor(phrase)
    shared = armor and _take_sharing(phrase)
    weapon: dict[str, Any] = {"type": name.meaning, "component_armor": None if shared else armor}
    spaces = phrase.take_amount("spaces")
    count = _take_count(phrase, name, housing)
    linked = bool(phrase.take_noun("linked") or phrase.take_noun("link"))
    if computer := phrase.take(words.computers):
        weapon["computer"] = computer.meaning
    housings = phrase.take_all(words.housings)
    _take_ammunition(phrase, name, weapon)
    mounts = take_mounts(phrase, housings, spaces, options)
    strange = [index for index in phrase.left_over() if not phrase.number_at(index)]
    # "Fake MG" and "laser decoy" are not weapons.
    if any(i <= name.stop and not phrase.tokens[i].in_brackets for i in strange):
        return False
    groups = share_out(phrase, count, mounts, name.plural)
    if not groups and count and count.isdecimal() and 0 < int(count[:4]) <= limits.WEAPONS:
        # How many is plain, though not where.
        groups = [("", int(count))]
        phrase.taken.discard(name.start)
    total = sum(number for _, number in groups)
    if not groups or (computer and total > 1 and not phrase.has("each")):
        return False
    if strange and any(phrase.part(strange[0]).find(words.nouns["ammo"])):
        # An unknown load: the damage must not be taken for the standard one's.
        weapon.pop("loads", None)
        weapon["load"] = phrase.part(strange[0], strange[-1] + 1).written[: limits.NAME]
    link = f"link {len(draft.get('weapons', [])) + 1}" if linked and total > 1 else None
    weapon |= {"link": link, "linked": "yes" if linked else None, "options": options}
    added = [weapon | {"mount": mount, "count": number} for mount, number in groups]
    before = draft.unmounted if phrase.follows_and and len(added) == 1 else []
    draft.add("weapons", *added)
    for other in before:  # `MD and OJ back`, `MG and RL linked front`
        other["mount"] = added[0]["mount"]
    if before and linked and total == 1:
        link_together(before + added, f"link {len(draft['weapons'])}", draft)
    draft.unmounted = [] if mounts else before + added
    if linked_to:
        draft.mentioned.append((added, linked_to))
    if shared:
        covered = f"{total} {name.meaning} {groups[0][0]}".replace("_", " ").strip()
        draft.setdefault("component_armor", {})[covered] = armor
    return draft.finish(phrase)


def _only_refers_to(name: Term, phrase: Phrase) -> bool:
    """`extra magazine for the ATG` and `extra ATG magazine` bring no weapon."""
    nouns = phrase.words.nouns
    follows = any(phrase.term_at(name.stop, nouns[noun]) for noun in ("magazine", "ammo"))
    lead = phrase.part(0, name.start)
    if lead.has("for", "around", "to", "of", "on") and not lead.has("pair"):
        return not any(lead.find(phrase.words.housings)) and not any(lead.find(phrase.words.sides))
    return follows and not any(phrase.find(phrase.words.sides))


def _refit(phrase: Phrase, name: Term, options: list[str], draft: Draft) -> bool:
    named = named_weapons(phrase, draft)
    extras: dict[str, Any] = {}
    _take_ammunition(phrase, name, extras)
    several = sum(weapon["count"] for weapon in named) > 1
    strange = {phrase.text_at(index) for index in phrase.left_over()} - {"extra"}
    if strange or not named or (several and "magazines" in extras and not phrase.has("each")):
        return False
    for weapon in named:
        weapon.update(extras, options=[*weapon["options"], *options])
    return bool(extras or options)


def _take_count(phrase: Phrase, name: Term, housing: Term | None) -> str | None:
    """In `2 turrets with one RR each`, the count comes in two parts."""
    housings = phrase.take_number(0, housing.start) if housing and housing.plural else None
    count = phrase.take_number(0, name.start) or _take_times(phrase)
    if housings and phrase.has("each") and f"{housings}{count or ''}".isdecimal():
        return str(int(housings[:4]) * int((count or "1")[:4]))
    return count or housings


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
    passing = ("of", "/", ".", *(phrase.text_at(unit.start) for unit in units))
    loads: dict[str, str | None] = {}
    for term in sorted(terms, key=lambda term: term.start):
        after_name = term.start > name.start
        shots = phrase.take_number_before(term.start, passing) if after_name else None
        loads[term.meaning] = shots
    for unit in units:
        if shots := phrase.take_number_before(unit.start):
            uncounted = [load for load, count in loads.items() if count is None]
            loads[uncounted[0] if uncounted else "standard"] = shots
    for index in range(name.stop, len(phrase)) if not loads else ():
        if (phrase.text_at(index - 1), phrase.text_at(index + 1)) == ("(", ")"):
            loads["standard"] = phrase.take_number(index, index + 1)
    if len(loads) == 1:
        ((load, weapon["shots"]),) = loads.items()
        if load != "standard":
            weapon["load"] = load
    elif loads and all(loads.values()):
        weapon["loads"] = loads
    elif loads:
        weapon["load"] = " and ".join(loads)[: limits.NAME]


def read_mentioned_weapons(draft: Draft) -> None:
    """Once all is read, join each `linked to …` to the weapons that it means.

    The OJ of `FT rear linked to OJ rear` is new, if it has a place or count and no item of its own.
    """
    for owners, phrase in list(draft.mentioned):
        words = phrase.words
        name = next(phrase.find(words.weapons), None)
        is_listed = name and any(w["type"] == name.meaning for w in draft.get("weapons", []))
        is_counted = phrase.number_at(0) or phrase.text_at(0) in ("a", "an")
        if name and not is_listed and (is_counted or any(phrase.find(words.sides))):
            read_weapons(phrase.part(0), draft)
        named = named_weapons(phrase.part(0), draft) if name else []
        if owners and named:
            link_together(owners + named, f"to {phrase.written}", draft)
        else:
            for weapon in owners:
                weapon["options"] = [
                    *weapon["options"],
                    f"linked to {phrase.written}"[: limits.PHRASE],
                ]

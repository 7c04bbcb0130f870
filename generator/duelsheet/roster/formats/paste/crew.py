"""Reading the crew and their gear."""

from typing import Any

from duelsheet.roster.formats.paste.draft import Draft, take_component_armor
from duelsheet.roster.formats.paste.phrase import Phrase


def read_crew(phrase: Phrase, draft: Draft) -> bool:
    """`Driver w/BA`, `2 gunners`, or gear for someone: `hi-res computer for gunner`."""
    words = phrase.words
    gear = phrase.take_meanings(words.personal_gear)
    accessories = phrase.take_meanings(words.accessories)
    kit: dict[str, Any] = {}
    if points := take_component_armor(phrase):
        kit["component_armor"] = points
    if phrase.take_noun("body_armor"):
        kit["body_armor"] = "yes"
    if computer := phrase.take(words.computers):
        kit["computer"] = computer.meaning
    roles = phrase.take_all(words.roles)
    # A driver's skill would be for driving, which the roster's `drivers` give.
    if [role.meaning for role in roles] == ["gunner"] and (skill := phrase.take_noun("skill")):
        kit["gunner"] = phrase.take_number(skill.stop, skill.stop + 2)
    if not roles:
        return False
    count = phrase.take_number(0, roles[0].start)
    introduces = min(phrase.taken) == roles[0].start or bool(count)
    if computer and (served := _take_served_weapon(phrase, draft)):
        kit["computer_weapon"] = served
    if not phrase.head_is_read() or (introduces and roles[0].plural and not count):
        return False
    crew = draft.setdefault("crew", [])
    for role in dict.fromkeys(term.meaning for term in roles):
        known = [member for member in crew if member["role"] == role]
        repeated = role == "driver" or not introduces
        if not (known and repeated):
            known = [{"role": role, "count": count}]
            crew += known
        if phrase.has("both", "all") and not count:
            known = crew
        for member in known:
            if member.keys() & kit.keys():
                return False
            member.update(kit, gear=[*member.get("gear", []), *gear])
    draft.add("accessories", *accessories)
    return draft.finish(phrase)


def _take_served_weapon(phrase: Phrase, draft: Draft) -> int | None:
    """The number of the one weapon that `SWC for the MG` can mean."""
    term = next(phrase.find(phrase.words.weapons), None)
    weapons = draft.get("weapons", [])
    types = [weapon["type"] for weapon in weapons for _ in range(weapon["count"])]
    if not term or types.count(term.meaning) != 1:
        return None
    phrase.use(term)
    phrase.take_all(phrase.words.sides)
    phrase.take_all(phrase.words.housings)
    return types.index(term.meaning) + 1


def read_loose_gear(phrase: Phrase, draft: Draft) -> bool:
    """A computer or body armor that names nobody. Fitting out hands it to the driver."""
    gear = phrase.take_meanings(phrase.words.personal_gear)
    if phrase.take_noun("body_armor"):
        gear.append("body armor")
    computer = phrase.take(phrase.words.computers)
    count = phrase.take_number(0, computer.start) if computer else None
    served = _take_served_weapon(phrase, draft) if computer else None
    if not phrase.taken or phrase.left_over():
        return False
    if computer and served:
        each = [weapon for weapon in draft["weapons"] for _ in range(weapon["count"])]
        each[served - 1]["computer"] = computer.meaning
    elif computer and count not in (None, "1"):
        # Two computers for a crew of two leave no doubt.
        firers = [member for member in draft.get("crew", []) if member["role"] != "passenger"]
        heads = sum(float(member["count"] or 1) for member in firers)
        if float(count or 0) != heads or any("computer" in member for member in firers):
            return False
        for member in firers:
            member["computer"] = computer.meaning
    elif computer:
        gear.append(computer.meaning)
    draft.add("accessories", *gear)
    return True

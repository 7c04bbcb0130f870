"""Reading which weapons fire together."""

from typing import Any

from duelsheet.reading import limits
from duelsheet.roster.formats.paste.draft import Draft
from duelsheet.roster.formats.paste.phrase import Phrase

Weapons = list[dict[str, Any]]


def named_weapons(phrase: Phrase, draft: Draft) -> Weapons:
    """The draft's weapons of the types and mounts that the phrase names. Takes those words."""
    words = phrase.words
    types = phrase.take_meanings(words.weapons)
    mounts = phrase.take_meanings(words.sides) + phrase.take_meanings(words.housings)
    return [
        weapon
        for weapon in draft.get("weapons", [])
        if (types or mounts)
        and (not types or weapon["type"] in types)
        and (not mounts or weapon["mount"] in mounts)
    ]


def link_together(weapons: Weapons, name: str, draft: Draft) -> None:
    """Links that any of them already has are joined too."""
    joined = {weapon["link"] for weapon in weapons} - {None}
    for weapon in draft["weapons"]:
        if weapon["link"] in joined or any(weapon is one for one in weapons):
            weapon["link"] = name[: limits.NAME]


def take_link_target(phrase: Phrase) -> Phrase | None:
    """The `RLs` of `linked to RLs`."""
    nouns = phrase.words.nouns
    for term in (*phrase.find(nouns["linked"]), *phrase.find(nouns["link"])):
        if phrase.text_at(term.stop) in ("to", "with") and term.start:
            start = term.stop + 1
            ends = (
                i for i in range(start, len(phrase)) if phrase.text_at(i) in ("with", "(", ")", ",")
            )
            stop = next(ends, len(phrase))
            if start < stop:
                phrase.taken.update(range(term.start, stop))
                return phrase.part(start, stop)
    return None


def read_link(phrase: Phrase, draft: Draft) -> bool:
    """`Link (all Front weapons)` is printed as written, and marked on the weapons it names."""
    link = phrase.take_noun("link")
    if not link or link.start > 1 or any(phrase.part(0, link.start).find(phrase.words.weapons)):
        return False
    draft.keep_as_written(phrase)
    named = named_weapons(phrase, draft)
    is_plain = {phrase.text_at(index) for index in phrase.left_over()} <= {"weapons", "between"}
    if named and is_plain and phrase.has("all", "both") and not any(w["link"] for w in named):
        link_together(named, phrase.written, draft)
    return True

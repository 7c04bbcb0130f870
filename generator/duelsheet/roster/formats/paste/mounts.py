"""Where the weapons of one item sit, and how many are at each place."""

from duelsheet.roster.formats.paste.phrase import Phrase, Term
from duelsheet.roster.vocabulary import PAIRED_SIDES

_BEFORE_MOUNT = ("in", "on", "the", "to", "a", "each", "mounted", "facing", "firing", "x", "linked")

Mounts = list[tuple[str, str | None]]


def take_mounts(
    phrase: Phrase, housings: list[Term], spaces: str | None, options: list[str]
) -> Mounts:
    """Each mount, with the number that the phrase puts there."""
    words = phrase.words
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
    each = None  # `two each front, back and left`
    for term in sorted(places, key=lambda term: term.start):
        count = phrase.take_number_before(term.start, _BEFORE_MOUNT)
        if count:
            each = count if phrase.text_at(term.start - 1) == "each" else None
        mounts += [(name, count or each) for name in PAIRED_SIDES.get(term.meaning, [term.meaning])]
    return mounts


def share_out(
    phrase: Phrase, count: str | None, mounts: Mounts, plural: bool
) -> list[tuple[str, int]]:
    """How many stand at each mount; nothing if the phrase does not settle it."""
    numbers = [number for number in (count, *(n for _, n in mounts)) if number]
    if not all(number.isdecimal() and 0 < len(number.lstrip("0")) < 4 for number in numbers):
        return []
    if any(number for _, number in mounts):
        groups = [(mount, int(number or 1)) for mount, number in mounts]
        adds_up = int(count) == sum(n for _, n in groups) if count else all(n for _, n in mounts)
        return groups if adds_up else []
    if plural and not count and len(mounts) < 2:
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

"""What still counts of a phrase that is not understood whole: a figure, or a part."""

from collections.abc import Iterator

from duelsheet.reading import limits
from duelsheet.reading.problems import quoted
from duelsheet.roster.formats.paste.facts import (
    Ammunition,
    Component,
    Doubt,
    Facts,
    Guards,
    People,
    Plate,
    Property,
    Shots,
    Tires,
    Weapons,
    opens_hull,
)
from duelsheet.roster.formats.paste.phrases import LONGEST_PHRASE, read_phrase
from duelsheet.roster.formats.paste.readers.figures import read_doubtful_figure
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.talk import is_talk

_BEFORE_OPTION = ("with", "and", "(", "+", "in")
_MOST_OPTIONS = 8
_MOST_UNKNOWN = 2  # words, among those of the part itself
_DENYING = {"not", "never", "removed", "broken", "destroyed", "old", "former", "maybe", "instead"}


def rescue(scan: Scan) -> Facts | None:
    if len(scan) > LONGEST_PHRASE:
        return None
    return read_doubtful_figure(scan.part()) or _without_strange_option(scan)


def _without_strange_option(scan: Scan) -> Facts | None:
    """The part stays, and the note names what is not counted."""
    for strange in _suspects(scan):
        option = scan.only(strange)
        facts = None if option.is_read else read_phrase(scan.without(strange))
        if not (facts and _is_whole_part(facts)):
            continue
        if not opens_hull(facts) and is_talk(scan) and scan.text(strange[0]) not in _BEFORE_OPTION:
            continue
        words = option.part(option.skip(0, _BEFORE_OPTION)).written.rstrip(")")
        problem = f"is counted without {quoted(words)}, which is not understood"
        doubt = Doubt(f"{problem}; it is printed as written", is_unread=True)
        return *facts, *_unknown_kind(scan, strange, facts), doubt
    return None


def _suspects(scan: Scan) -> Iterator[list[int]]:
    """Each option alone, each with all that follows it, and then the unknown words alone."""
    starts = [i for i in scan.where(*_BEFORE_OPTION) if i and not scan.sense(i + 1, "side")]
    starts = starts[:_MOST_OPTIONS]
    for start, following in zip(starts, [*starts[1:], len(scan)], strict=False):
        yield list(range(start, min(following, start + scan.part(start).first(")") + 1)))
    unknown = scan.unknown
    if 0 < len(unknown) <= _MOST_UNKNOWN and not scan.has(*_DENYING):
        yield unknown
    yield from (list(range(start, len(scan))) for start in reversed(starts))


def _is_whole_part(facts: Facts) -> bool:
    """A weapon that has lost its mount, or a mere mention, was probably misread."""
    if weapons := [fact for fact in facts if isinstance(fact, Weapons)]:
        return all(all(one.mounts) for one in weapons)
    parts = (People, Component, Tires, Plate, Guards)
    return opens_hull(facts) or any(isinstance(fact, parts) for fact in facts)


def _unknown_kind(scan: Scan, strange: list[int], facts: Facts) -> Facts:
    """A `plasma laser` may do any damage, so it is left blank, as for an unknown load."""
    weapons = tuple(fact for fact in facts if isinstance(fact, Weapons))
    if len(weapons) != 1 or not scan.sense(strange[-1] + 1, "weapon"):
        return ()
    shots = Shots(scan.only(strange[-1:]).written[: limits.NAME], None)
    return (Property(weapons, Ammunition((shots,), 0, is_each=True)),)

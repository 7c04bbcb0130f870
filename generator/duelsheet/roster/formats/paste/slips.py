"""A phrase with a slip of the finger or the scanner in it."""

import re
from itertools import islice, product
from string import ascii_lowercase

from duelsheet.reading.problems import quoted
from duelsheet.roster.formats.paste.facts import Doubt, Facts
from duelsheet.roster.formats.paste.phrases import read_phrase
from duelsheet.roster.formats.paste.scan import Scan

_MOST_SLIPS = 2
_MOST_TRIED = 12
# A shorter word is one slip from too many others, and so is a short one that stands alone.
_LONG_WORD = re.compile(r"\b([a-z]{4,20})\b", re.IGNORECASE)
_SHORTEST_ALONE = 6  # letters
_SCANNED_DIGITS = re.compile(r"(?<=\d)O+\b|(?<=\d)O+(?=\d)|(?<![a-zA-Z]{2})[lI](?=[\dO]\b)")
_AS_DIGITS = str.maketrans("OlI", "011")


def read_with_slips(scan: Scan) -> Facts | None:
    """Only if the mended phrase is understood whole, and always with a note."""
    is_short = len(scan) == 1 and len(scan.phrase) < _SHORTEST_ALONE
    if is_short or len(scan.unknown) > _MOST_SLIPS:
        return None
    scanned = _SCANNED_DIGITS.sub(lambda found: found[0].translate(_AS_DIGITS), scan.written)
    choices = (_respellings(word, scan.words.single_words) for word in _LONG_WORD.split(scanned))
    for mended in islice(map("".join, product(*choices)), _MOST_TRIED):
        if facts := mended != scan.written and read_phrase(Scan.of(mended, scan.words)):
            return (*facts, Doubt(f"is read as {quoted(mended)}; if that is not meant, reword it"))
    return None


def _respellings(typed: str, known: set[str]) -> list[str]:
    """The known words that are a letter away and start alike, the longest first."""
    word = typed.lower()
    stem = word.removesuffix("s")
    if not _LONG_WORD.fullmatch(stem) or word in known or stem in known:
        return [typed]
    near = _one_slip_from(word) & known or {f"{one}s" for one in _one_slip_from(stem) & known}
    return sorted(near, key=lambda one: (-len(one), one)) or [typed]


def _one_slip_from(word: str) -> set[str]:
    halves = [(word[:cut], word[cut:]) for cut in range(1, len(word) + 1)]
    swapped = {head + tail[1::-1] + tail[2:] for head, tail in halves}
    return swapped | {
        head + letter + tail[dropped:]
        for head, tail in halves
        for letter in ("", *ascii_lowercase)
        for dropped in (0, 1)
    }

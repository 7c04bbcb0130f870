"""A phrase with a slip of the finger or the scanner in it."""

import re
from string import ascii_lowercase

from duelsheet.reading.problems import quoted
from duelsheet.roster.formats.paste.facts import Doubt, Facts
from duelsheet.roster.formats.paste.phrases import read_phrase
from duelsheet.roster.formats.paste.scan import Scan

_MOST_SLIPS = 2
# Letters. A shorter word is one slip from too many others.
_LONG_WORD = re.compile(r"\b[a-z]{6,20}\b", re.IGNORECASE)
_SCANNED_DIGITS = re.compile(r"(?<=\d)O+\b|(?<=\d)O+(?=\d)|(?<![a-zA-Z]{2})[lI](?=[\dO]\b)")
_AS_DIGITS = str.maketrans("OlI", "011")


def read_with_slips(scan: Scan) -> Facts | None:
    """Only if the mended phrase is understood whole, and always with a note."""
    if sum(map(scan.is_unknown, range(len(scan)))) > _MOST_SLIPS:
        return None
    mended = _SCANNED_DIGITS.sub(lambda found: found[0].translate(_AS_DIGITS), scan.written)
    mended = _LONG_WORD.sub(lambda found: _respelt(found[0], scan.words.single_words), mended)
    facts = mended != scan.written and read_phrase(Scan.of(mended, scan.words))
    if not facts:
        return None
    return (*facts, Doubt(f"is read as {quoted(mended)}; if that is not meant, reword it"))


def _respelt(typed: str, known: set[str]) -> str:
    """The one known word that is a letter away, and starts alike."""
    word = typed.lower()
    if word in known or word.removesuffix("s") in known:
        return typed
    for stem, plural in ((word, ""), (word.removesuffix("s"), "s")):
        near = _one_slip_from(stem) & known
        longest = max(near, key=len, default="")
        if near and all(longest.startswith(other) for other in near):  # `chassis` and `chass`
            return longest + plural
    return typed


def _one_slip_from(word: str) -> set[str]:
    halves = [(word[:cut], word[cut:]) for cut in range(1, len(word) + 1)]
    swapped = {head + tail[1::-1] + tail[2:] for head, tail in halves}
    return swapped | {
        head + letter + tail[dropped:]
        for head, tail in halves
        for letter in ("", *ascii_lowercase)
        for dropped in (0, 1)
    }

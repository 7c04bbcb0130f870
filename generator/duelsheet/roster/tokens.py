"""Words, numbers and signs, with their place in the text."""

import re
import unicodedata
from typing import NamedTuple

DASH = "—"

_TOKEN = re.compile(
    r"""(?P<with>\bw/(?!o\b))
    |(?P<address>\b[\w.+-]{1,40}@[a-z][\w-]{0,40}(?:\.\w+)+|https?://\S+)
    |(?P<half>\d*[27]\ ?(?:½|1/2(?!\d)))
    |(?P<thousands>(?<=\$)\d{1,3}(?:\.\d)?k\b)
    |(?P<spaced>(?<=\$)\d\d?,?\s\d{3}(?=\ *(?:[.;)\n]|,(?!\d)|$))
        |(?<=[,;]\s)\d\d?,?\s\d{3}(?=\s?lb))
    |(?P<number>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+,5(?=\s*(?:[,;]|mph|$))|\d+(?:\.\d+)?)
    |(?<=\d)x(?=(?-i:[A-Z]))
    |(?P<word>(?-i:[A-Z]{2,5}s?(?=x\d))|[^\W\d_]+(?:['’][^\W\d_]+)*)
    |(?P<hyphen>(?<=[\w.'’′])[-‐‑](?!-)|~(?=[$\d])|[*_\u00ad\u200b])
    |(?P<minus>[-−–](?=\d)(?<!\w.))
    |(?P<dash>[-–—•]+)
    |\S""",
    re.VERBOSE | re.IGNORECASE,
)
_LENGTH = re.compile(r"(?:\d-|\d\d ?)ft", re.IGNORECASE)
_POINTS = re.compile(r"[ :(=-]{0,2}\d")
# Before points. Elsewhere FR is the front right, RR a weapon, and Lt light.
_SIDES = {"Fr": "front", "Rr": "rear", "Lt": "left"}
_SPELLINGS = {"&": "and", "×": "x", "[": "(", "]": ")", "{": "(", "}": ")"}


class Token(NamedTuple):
    text: str
    start: int
    end: int
    in_brackets: bool = False

    @property
    def is_number(self) -> bool:
        return self.text[0].isdecimal()

    @property
    def is_word(self) -> bool:
        return self.text[0].isalpha()


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        typed = match[0].lower()
        if match.lastgroup == "number":
            typed = typed.replace(",", "." if re.fullmatch(r"\d+,5", typed) else "")
        elif match.lastgroup == "half":
            typed = re.sub(" ?(?:½|1/2)$", ".5", typed)
        elif match.lastgroup == "thousands":
            typed = f"{float(typed[:-1]) * 1000:.0f}"
        elif match.lastgroup == "spaced":  # A line broke at its comma.
            typed = re.sub(r"\D", "", typed)
        elif match.lastgroup == "word":
            typed = _word(match, follows_number=bool(tokens) and tokens[-1].is_number)
        if match.lastgroup != "hyphen":
            named = {"with": "with", "minus": "-", "dash": DASH}.get(match.lastgroup or "")
            tokens.append(Token(named or _SPELLINGS.get(typed, typed), *match.span()))
    return _mark_brackets(tokens)


def _word(match: re.Match[str], follows_number: bool) -> str:
    """Spelt out, where only its case or its neighbours tell which word it is."""
    text, (start, end) = match.string, match.span()
    word = unicodedata.normalize("NFKC", re.sub("['’]", "", match[0].lower()))  # A PDF's ligatures
    if word == "lb" and follows_number and not _POINTS.match(text, end):
        return "lbs"  # Pounds, where LB30 is the left back.
    if word == "ft" and _LENGTH.search(text[max(0, start - 3) : end + 1]):
        return "feet"  # Where 2 FT is two flamethrowers.
    return _SIDES[match[0]] if match[0] in _SIDES and _POINTS.match(text, end) else word


def _mark_brackets(tokens: list[Token]) -> list[Token]:
    """Only closed brackets count, so that a stray one cannot swallow the design."""
    depth_change = [0] * (len(tokens) + 1)
    opened = []
    for index, token in enumerate(tokens):
        if token.text == "(":
            opened.append(index)
        elif token.text == ")" and opened:
            depth_change[opened.pop()] += 1
            depth_change[index + 1] -= 1
    depth = 0
    for index, token in enumerate(tokens):
        depth += depth_change[index]
        if depth:
            tokens[index] = token._replace(in_brackets=True)
    return tokens

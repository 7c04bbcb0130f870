"""Telling the talk of a post or letter from a design's own words."""

import re

from duelsheet.roster.formats.paste.scan import Scan

_FEWEST_IN_PROSE = 4  # unknown words
_LONGEST_REMARK = 3  # terms

SIGN_OFF = re.compile(
    r"(?:thanks|thank you|thx|cheers|(?:\w+ )?regards|best(?= wishes|,)|yours|sincerely|see you"
    r"|sent from)\b|(?:--+|—) *(?:[\w.]+ ?){0,3}$",
    re.IGNORECASE,
)
HEADING = re.compile(
    r"(?:hi|hello|hey|dear|yo|greetings|good (?:morning|afternoon|evening))\b"
    r"|(?:re|fwd?|from|to|cc|subject|date|sent|thread|posted|joined|posts):",
    re.IGNORECASE,
)
_SPOKEN = re.compile(
    r"\b(?:[Ii]['’][a-z]+|[Ii]\s[a-z]+|[Ww]e|[Yy]ou|me|[Pp]lease|[Hh]ope|[Ss]orry|wrote)\b"
    r"|\w@\w+\.\w|https?://|\b\d{3}[-.]\d{4}\b|\+\d[\d ]{9}|(?i:\b(?:tel|phone|mobile)\W+\d)"
)
_TELLING = ("is", "are", "was", "were", "my", "this", "here", "heres", "will", "?")

_PROPER = r"[A-Z][\w'’-]*(?:\s[A-Z\d][\w'’-]*){0,4}"
_CALLED = re.compile(
    r"(?<!driver )(?<!driver is )(?<!gunner )(?<!gunner is )"
    r"\b(?:(?:[Cc]all(?:s|ed|ing)?|[Nn]amed) (?:it|her|him)|called|named|I call"
    rf"|(?:[Hh]ere(?:['’]s| is)|[Tt]his is|[Mm]eet)(?=\sthe))\s(?:the\s)?[\"“]?({_PROPER})"
    rf"|(?:^|[.!?]\s)The\s({_PROPER})\s(?:is|was|has)\s"
    r"|\s[\"“]([^\"“”]+)[\"”]:?$"
)


def is_spoken(text: str) -> bool:
    """It greets, signs off, speaks of the writer or reader, or says how to reach them."""
    return bool(HEADING.match(text) or SIGN_OFF.match(text) or _SPOKEN.search(text))


def is_talk(scan: Scan) -> bool:
    """For words that are not understood: whether they are a sentence, and no strange item."""
    if is_spoken(scan.phrase):
        return True
    unknown = len(scan.unknown)
    if len(scan) <= _LONGEST_REMARK or not unknown or scan.has(":", "("):
        return False
    return scan.has(*_TELLING) or (unknown >= _FEWEST_IN_PROSE and not scan.phrase.istitle())


def name_in_talk(text: str) -> str:
    """`I call it the Viper`."""
    found = _CALLED.search(text)
    return found[found.lastindex or 0] if found else ""

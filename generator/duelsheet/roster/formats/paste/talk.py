"""Telling the talk of a post or letter from a name, and finding the name in it."""

import re

from duelsheet.roster.vocabulary import Vocabulary

MAIL_HEADER = re.compile(
    r"(?:R[Ee]|Fwd?|From|To|Cc|Subject|Date|Sent|Posted(?: by)?|Joined|Posts|Q):"
)
QUOTED = re.compile('["“][^"“”]*["”]')

_SMALL_WORD = re.compile(r"(?<!\S)(?:the|for|my|as|is|of|from|with)(?= )")
_MOST_SMALL_WORDS = 3
_SPOKEN = re.compile(r"\b(?:I['’]\w+|I [a-z]+|[Mm]y [a-z]+|[Hh]ere|this|is|Try|[Pp]osted|wrote)\b")
_ADDRESSING = re.compile(
    rf"{MAIL_HEADER.pattern}|(?:Hi|Hello|Hey|Dear) .*,|\w+,$|\S+ \S+ .*(?:\?| an?)$"
    r"|.*\S (?:>|::|»|\|) \S.* (?:>|::|»|\|) "
    r"|(?:(?:Mine|It|Here)['’]s|Meet|Behold|Presenting) the |[-—]+ ?\w+$"
)
_PROPER = r"[A-Z][\w'’-]*(?:\s[A-Z\d][\w'’-]*){0,4}"
_ENDS_IN_NAME = re.compile(rf'["“]([^"“”]+)["”]\W*$|(?:\b(?:the|my|is|it)|[,:.!]) ({_PROPER})$')
_CALLED = re.compile(
    r"(?<!driver )(?<!driver is )(?<!gunner )(?<!gunner is )"
    r"\b(?:(?:[Cc]all(?:s|ed|ing)?|[Nn]amed) (?:it|her|him|this one)|called|named|dubbed|christened"
    r"|[Mm]eet|I call|(?:[Cc]ar|[Ee]ntry|(?:[Ii]ts|[Cc]ar['’]s) name) is"
    r"|(?:[Hh]ere(?:['’]s| is)|[Tt]his is|bringing|entering"
    r"|my (?:\w+ )?(?:design|car|entry),)(?=\sthe)"
    rf"|(?:^|(?<=[.!?]\s))(?=The\s{_PROPER}\s(?:is|was|has)\s)The)\s(?:the\s)?"
    rf"[\"“]?({_PROPER})"
)
_CALLED_SMALL = re.compile(
    r"\b(?:(?:call(?:ed)?|named) it|it['’]?s (?:called|named)) (?:the )?"
    r"((?:\w+ ){0,2}\w+)(?:[.,!:]|$)",
    re.MULTILINE,
)


def is_talk(line: str, name: str, words: Vocabulary) -> bool:
    """`name` is the line without its remarks."""
    small = [word for word in name.split() if word.islower() and word not in words.fillers]
    is_spoken = _SPOKEN.search(name) and len(name.split()) > _MOST_SMALL_WORDS
    return bool(
        len(small) > _MOST_SMALL_WORDS
        or (is_spoken and not name.istitle())
        or (small and name_in_talk(name))
        or _ADDRESSING.match(line)
    )


def opens_talk(text: str) -> bool:
    return bool(_SPOKEN.match(text))


def name_in_talk(text: str) -> str:
    """`I call it the Viper`."""
    found = (_CALLED_SMALL if text.islower() else _CALLED).search(text)
    return found[1] if found else ""


def name_at_end(text: str) -> str:
    """Of the talk just before a design."""
    found = _ENDS_IN_NAME.search(text)
    return found[1] or found[2] if found else ""


def name_in_quotes(line: str) -> str:
    """`Stats for the "Viper" as promised`."""
    found = None if "," in line else QUOTED.search(line)
    return found[0] if found and len(_SMALL_WORD.findall(line.replace(found[0], ""))) > 1 else ""


def introduces_name(text: str) -> bool:
    """It names the design below it."""
    return bool(name_in_talk(text) or (QUOTED.search(text) and text.endswith(('":', "”:"))))

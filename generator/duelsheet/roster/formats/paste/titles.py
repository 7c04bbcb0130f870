"""Telling a design's name from the chatter, credits and prices that stand with it."""

import re

from duelsheet.reading import limits
from duelsheet.reading.problems import Place
from duelsheet.roster.formats.paste.facts import (
    BARE,
    NOT_UNDERSTOOD,
    AsWritten,
    Fact,
    Figure,
    People,
    Property,
    Statement,
    on_one_line,
)
from duelsheet.roster.formats.paste.statements import read_text
from duelsheet.roster.formats.paste.talk import (
    QUOTED,
    is_talk,
    name_at_end,
    name_in_quotes,
    opens_talk,
)
from duelsheet.roster.vocabulary import Vocabulary

LINES_IN_TITLE = 4
DECORATION = " \n*_#•=:—–-`~"
NUMBERING = re.compile(r"^(?:\d{1,2}[.)]|#\d{1,3}[.:]?)\s+")
# In brackets, or after a dash.
REMARK = re.compile(r"(?:[(\[]| (?:--?|[—–|]) |,? (?=\$|Div))([^()\[\]]+)(?:[)\]]|$)")

_NUMBER_SIGN = re.compile(r"#\d{1,3}\b")
_CREDIT = re.compile(r"(?:[Dd]esigned |[Bb]uilt |[Ss]ubmitted )?[Bb]y ")
_DESCRIPTION = re.compile(rf"{_CREDIT.pattern}|\S+ \S+ (?:\S+ )*[a-z]+$")
_BRACKETED_TALK = re.compile(r"[(\[](?!with|no )[a-z]+ [a-z]")
_DRIVEN = re.compile(r"(?:,| -+)? (?:(?:designed|built) and )?((?:driven|ridden|piloted) by .*)")
_SEVERAL = re.compile(r" ?\((?:[x×] ?(\d{1,3})|(\d{1,3}) ?[x×])\)$")
_KIND = "Model|Version|Variant|Option|Edition|Special"  # It tells the design from its kin.
_PERSON = r"[A-Z][\w.]+(?: [A-Z\"“][\w.'’\"”-]*)+"
# Each is printed as written: `Entry #4:`, `by Ann Other`, and the bracket of `"Viper" (Ann)`.
_BESIDE_NAME = (
    re.compile(
        r"^(.{0,30}?\b(?:(?:div(?:ision|\.)?|entry|design|car|vehicle|no\.) ?#?\d+|place|winner"
        r"|(?:entry|design|car|vehicle) [A-H]))"
        r" ?(?:[:—–]|-+) +(?!div|\$)",
        re.IGNORECASE,
    ),
    re.compile(rf"(?<=[^\s(-]),? ({_CREDIT.pattern}{_PERSON}(?: \([^()]+\))?)$"),
    re.compile(r"(?<=\S), ((?:by|from) [A-Z][\w .'’&-]+),?$"),
    re.compile(r'^([^"“]+?) ?(?:[:—–]|-+) +(?=["“][^"“”]+["”]$)'),
    re.compile(r'(?<=["”]) \(([^()]+)\)$'),
    re.compile(rf" \(([A-Z][a-z]+ (?!{_KIND})(?:[A-Z]\.|[A-Z][\w'’-]*[a-z]))\)$"),
)
# How likely a line of a title is to be the name, from the likeliest.
_LABELLED, _REMARKED, _PLAIN, _UNLIKELY = range(4)


def read_title(title: str, is_named: bool, words: Vocabulary) -> tuple[str, list[Statement]]:
    """The likeliest name among its lines, and what else they say.

    If the design `is_named` elsewhere, an unlikely line does not count.
    """
    lines = [line for line in title.split("\n") if line.strip(DECORATION)]
    names = {line: _rank(line, words) for line in lines if is_name(line, words)}
    names = {line: rank for line, rank in names.items() if not (is_named and rank == _UNLIKELY)}
    heading = min(names, key=names.__getitem__, default="")
    name, statements = split_remark(heading, words)
    if not (name or is_named):
        name = clean(name_at_end(" ".join(lines)))[: limits.NAME]
    for line in lines:
        if line is not heading:
            fact = AsWritten() if _CREDIT.match(line) else NOT_UNDERSTOOD
            statements += _read_remark(line, words) or [_said(line, fact)]
    return name, statements


def _rank(line: str, words: Vocabulary) -> int:
    name, remarks = split_remark(line, words)
    bare = line.strip(" *_=")
    if _unlabelled(bare, words) != bare or bare.startswith(('"', "“")) or _NUMBER_SIGN.match(bare):
        return _LABELLED
    is_addressed = any(opens_talk(remark.phrase) for remark in remarks)  # `Ann - I'm late`
    is_heading = ":" in name or words.occasions.split(name)[0]
    if is_addressed or is_heading or name.lower() in words.fillers:
        return _UNLIKELY
    is_of_event = any(words.occasions.split(remark.phrase)[0] for remark in remarks)
    return _PLAIN if is_of_event or not remarks else _REMARKED


def _unlabelled(line: str, words: Vocabulary) -> str:
    """The name of `Vehicle record: Viper`."""
    label, colon, name = line.partition(":")
    label = label.strip(DECORATION)
    is_label = words.kinds["heading"].get(label) == "name" or words.bodies.get(label)
    return name.strip() if colon and is_label else line


def is_name(line: str, words: Vocabulary) -> bool:
    """It is neither a sentence of chatter, nor only a division or a price."""
    name = split_remark(line[: limits.PHRASE], words)[0]
    is_credit = _CREDIT.match(line.removeprefix("By "))  # `By Jove` may be a name.
    is_other = is_credit or is_talk(line, name, words)
    return 0 < len(name) <= limits.NAME and not (is_other or _read_remark(line, words))


def split_remark(name: str, words: Vocabulary) -> tuple[str, list[Statement]]:
    """The bracket of `Viper (Div. 20)` or `Viper ($9,000)` is no part of the name."""
    name = _unlabelled(name, words)
    remarks: list[Statement] = []
    if (driven := _DRIVEN.search(name)) and (remarks := _read_remark(driven[1], words)):
        name = name[: driven.start()]
    if told := name_in_quotes(name):
        return clean(told), [*remarks, _said(name, NOT_UNDERSTOOD)]
    if several := _SEVERAL.search(name):
        name = name[: several.start()]
        remarks.append(_said(several[0], Figure("count", several[1] or several[2])))
    occasion, colon, after = name.partition(": ")
    is_heading = colon and " " in occasion and "." not in occasion and after[:1].isupper()
    if is_heading and words.occasions.split(occasion)[0]:
        name, remarks = after, [*remarks, _said(occasion, AsWritten())]
    for pattern in _BESIDE_NAME:
        if beside := pattern.search(name):
            name = name.replace(beside[0], "")
            remarks.append(_said(beside[1], AsWritten()))
    for remark in REMARK.finditer(name):
        found = _read_remark(remark[1], words)
        if found or _DESCRIPTION.match(remark[1]) or _BRACKETED_TALK.match(remark[0]):
            name = name.replace(remark[0], "")
            remarks += found or [_said(remark[1], AsWritten())]
    return clean(name), remarks


def clean(name: str) -> str:
    name = NUMBERING.sub("", NUMBERING.sub("", name).strip(DECORATION)).strip(DECORATION)
    return on_one_line(name[1:-1].strip(DECORATION) if QUOTED.fullmatch(name) else name)


def _read_remark(text: str, words: Vocabulary) -> list[Statement]:
    """Beside a name, only a price, a weight, a division or a driver is read."""
    found = read_text(text, words)
    ranks = [figure.rank for statement in found for figure in statement.all(Figure)]
    is_remark = all(
        s.says(AsWritten) or s.gives("weight", "cost") or (s.says(People) and s.says(Property))
        for s in found
    )
    return found if is_remark and BARE not in ranks else []


def _said(text: str, fact: Fact) -> Statement:
    return Statement(text, Place("", 0), (fact,))

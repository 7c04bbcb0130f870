"""A text of several designs, with titles, variants and chatter between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from duelsheet.reading import limits
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.tree import Table, Text, located
from duelsheet.roster.formats.paste.design import read_design
from duelsheet.roster.formats.paste.figures import figure_of
from duelsheet.roster.formats.paste.naming import give_name, opens_with_body, split_name
from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.formats.paste.splitting import split_phrases
from duelsheet.roster.formats.paste.variants import opens_variant
from duelsheet.roster.vocabulary import Vocabulary

# What a paragraph is: "more" continues the design before it.
Kind = Literal["design", "more", "title", "variant", "remark"]

_LINES_IN_DESIGN = 100
_RULE = re.compile(r"[\W_]*")  # An empty line, or one of dashes.
_STAR = re.compile(r"^\* ")  # A bullet.
_QUOTE_MARKS = re.compile(r"^(?:\s*>)+")
_HC = re.compile(r"\b(?:H\.?C\.?|handling(?:\s+class)?)\W{0,4}\d", re.IGNORECASE)


@dataclass
class _Block:
    """The paragraphs of one design."""

    text: Text
    title: Text | None = None
    remarks: list[str] = field(default_factory=list)
    closed: bool = False


def read_garage(text: str, start: Place, words: Vocabulary, report: Report) -> list[Table]:
    """A table of roster keys for each design. `start` is the place of the text's first line."""
    blocks: list[_Block] = []
    title: Text | None = None
    for paragraph in _paragraphs(text, start, words):
        last = blocks[-1] if blocks else None
        kind = _kind(paragraph, last, words)
        if title and kind != "design":
            _set_aside(title, last, report)
            title = None
        if kind == "design":
            blocks.append(_Block(paragraph, title))
            title = None
        elif kind == "title":
            title = paragraph
        elif kind == "variant":
            _note_variant(paragraph, paragraph.place, report)
            if last:
                last.closed = True
        elif kind == "more" and last:
            joint = "\n" if last.text.endswith((",", ".", ":")) else ".\n"
            last.text = Text(last.text + joint + paragraph, last.text.place)
            _check_length(last.text)
        else:
            _set_aside(paragraph, last, report)
    if title:
        _set_aside(title, blocks[-1] if blocks else None, report)
    return [_table(block, words, report) for block in blocks]


def _check_length(text: Text) -> None:
    if len(text) > limits.DESIGN:
        raise refusal(
            text.place,
            f"this design is over the limit of {limits.DESIGN:,} characters; part designs with "
            "blank lines",
        )


def _paragraphs(text: str, start: Place, words: Vocabulary) -> list[Text]:
    lines = [_STAR.sub("- ", _QUOTE_MARKS.sub("", line).strip()) for line in text.split("\n")]
    if len(_HC.findall(text)) > limits.VEHICLES or sum(map(bool, lines)) > limits.TEXT_LINES:
        raise refusal(
            start,
            f"is over the limit of {limits.VEHICLES} designs or {limits.TEXT_LINES:,} lines; "
            "split the roster",
        )
    paragraphs = [
        Text("\n".join(lines[first:stop]), Place(start.file, start.line + first))
        for first, stop in _paragraph_lines(lines, words)
    ]
    for paragraph in paragraphs:
        _check_length(paragraph)
    return paragraphs


def _paragraph_lines(lines: list[str], words: Vocabulary) -> Iterator[tuple[int, int]]:
    """Blank lines part paragraphs, and so does a line that plainly starts another design."""
    first, has_hc = None, False
    for index, line in enumerate([*lines, ""]):
        blank = bool(_RULE.fullmatch(line)) and line != "--"
        if first is not None and (blank or (has_hc and _starts_design(lines, first, index, words))):
            yield first, index
            first, has_hc = None, False
        if not blank:
            first = index if first is None else first
            has_hc = has_hc or bool(_HC.search(" ".join(lines[max(first, index - 1) : index + 1])))


def _starts_design(lines: list[str], first: int, index: int, words: Vocabulary) -> bool:
    if lines[index - 1].endswith((",", ":")) or index - first > _LINES_IN_DESIGN:
        return False
    name, rest = split_name("\n".join(lines[index : index + 2])[:240], words)
    is_figures = re.search(r"\blbs?\b|\$|,", name) or _HC.search(name)
    if is_figures or not opens_with_body(rest, words):
        return False
    return _names_body("\n".join(lines[first:index])[: limits.DESIGN], words)


def _kind(paragraph: Text, last: _Block | None, words: Vocabulary) -> Kind:
    phrases = split_phrases(paragraph, words)
    if not phrases:
        return "remark"
    name, rest = split_name(paragraph, words)
    has_body = opens_with_body(rest, words)
    draft = read_design(paragraph, words).draft
    understood = len({key for key, value in draft.items() if value} - {"unread", "name"})
    is_parts = understood > len(draft.get("unread", ())) / 2
    if last:
        if opens_variant(phrases[0], after_design=not has_body):
            return "variant"
        lacks_hc = not _HC.search(last.text)
        completes = not name and (not has_body or not _names_body(last.text, words))
        if completes and ((lacks_hc and is_parts) or _is_more(phrases[0], "hc" in draft)):
            return "variant" if last.closed else "more"
    is_short = paragraph.count("\n") < 2 and len(paragraph) <= limits.NAME
    if is_short and "hc" not in draft and (len(phrases) == 1 or not (has_body or understood > 1)):
        return "title"
    return "design" if "hc" in draft or (is_parts and (has_body or name or not last)) else "remark"


def _is_more(first: Phrase, gives_hc: bool) -> bool:
    """Whether a paragraph that opens like this adds to a design which already has its HC."""
    words = first.words
    opening = first.part(0, 3)
    if any(any(opening.find(words.nouns[noun])) for noun in ("sidecar", "trailer")):
        return first.text_at(0) != "the"
    label = first.term_at(0, words.labels)
    is_field = bool(label and label.meaning != "name" and first.text_at(label.stop) == ":")
    is_armor = any(first.find(words.nouns["armor"])) and first.has(":")
    return not gives_hc and (is_field or is_armor or bool(figure_of(first)))


def _names_body(text: str, words: Vocabulary) -> bool:
    return any(Phrase.of(text, words).find(words.bodies))


def _set_aside(text: Text, block: _Block | None, report: Report) -> None:
    if block and not block.closed:
        block.remarks.append(" ".join(text.split()))
    else:
        report.note(text.place, f"{quoted(text)} belongs to no design, and is left out")


def _note_variant(text: str, place: Place, report: Report) -> None:
    report.note(place, f"the variant {quoted(text)} is left out; paste it whole to print it")


def _table(block: _Block, words: Vocabulary, report: Report) -> Table:
    design = read_design(block.text, words)
    draft, place = design.draft, block.text.place
    if block.title and "name" in draft:
        _set_aside(block.title, None, report)
    elif block.title:
        name, *subtitle = block.title.split("\n")
        give_name(name, draft, words)
        draft.add("unread", *subtitle)
    draft.setdefault("name", f"Unnamed {draft.get('body', 'vehicle')}"[: limits.NAME])
    draft.add("unread", *block.remarks)
    if design.variant:
        _note_variant(design.variant, place, report)
    if design.second_hc:
        report.error(place, "this design gives HC twice; part two designs with a blank line")
    table: Table = located(draft, place)
    return table

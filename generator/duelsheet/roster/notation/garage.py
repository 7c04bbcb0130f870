"""A text of several designs, with titles, variants and chatter between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from duelsheet.files import limits
from duelsheet.files.problems import Place, Report, quoted, refusal
from duelsheet.files.tree import Table, Text, located
from duelsheet.roster.notation.design import opens_variant, opens_with_body, read_design, split_name
from duelsheet.roster.notation.figures import figure_of
from duelsheet.roster.notation.splitting import split_phrases
from duelsheet.roster.notation.vocabulary import Vocabulary

_RULE = re.compile(r"[\W_]*")  # An empty line, or one of dashes.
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
    lines = [_QUOTE_MARKS.sub("", line).strip() for line in text.split("\n")]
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
        if first is not None and (blank or (has_hc and _starts_design(lines, index, words))):
            yield first, index
            first, has_hc = None, False
        if not blank:
            first = index if first is None else first
            has_hc = has_hc or bool(_HC.search(" ".join(lines[max(first, index - 1) : index + 1])))


def _starts_design(lines: list[str], index: int, words: Vocabulary) -> bool:
    if lines[index - 1].endswith((",", ":")) or re.match(
        r"[\d$][\d,.]*\s*(lb|,|\.|$)", lines[index]
    ):
        return False
    name, rest = split_name("\n".join(lines[index : index + 2])[:240], words)
    return "," not in name and not re.search(r"\blbs?\b|\$", name) and opens_with_body(rest, words)


def _kind(paragraph: Text, last: _Block | None, words: Vocabulary) -> str:
    phrases = split_phrases(paragraph, words)
    if not phrases:
        return "remark"
    name, rest = split_name(paragraph, words)
    has_body = opens_with_body(rest, words)
    if last and opens_variant(phrases[0], after_design=not has_body):
        return "variant"
    first = phrases[0]
    label = first.term_at(0, words.labels) or first.term_at(0, words.headings)
    labelled = bool(label and first.text_at(label.stop) == ":") and not (name or has_body)
    heading = first.term_at(0, words.headings)
    labelled = labelled and not (heading and heading.meaning == "name")
    attached = any(any(first.find(words.nouns[noun])) for noun in ("sidecar", "trailer", "armor"))
    draft = read_design(paragraph, words).draft
    continues = (
        labelled
        or bool(figure_of(first))
        or (attached and not has_body and first.tokens[0].text != "the")
    )
    unfinished = bool(last and not _HC.search(last.text))
    if last and not last.closed and continues and (unfinished or "hc" not in draft or attached):
        return "more"
    if "\n" not in paragraph and len(paragraph) <= limits.NAME and "hc" not in draft:
        if len(phrases) == 1 or not (
            has_body or len(draft.keys() - {"trailer", "unread", "name"}) > 1
        ):
            return "title"
    is_parts = (
        len(draft.keys() - {"trailer", "unread", "name", "accessories"})
        > len(draft.get("unread", ())) / 2
    )
    if last and unfinished and not (last.closed or has_body or name) and is_parts:
        return "more"
    if last and continues and last.closed:
        return "variant"
    return "design" if "hc" in draft or (is_parts and (has_body or name or not last)) else "remark"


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
        draft["name"] = block.title.strip("*_#=:—–- ")
    draft.setdefault("name", f"Unnamed {draft.get('body', 'vehicle')}"[: limits.NAME])
    draft.add("unread", *block.remarks)
    if design.variant:
        _note_variant(design.variant, place, report)
    if design.second_hc:
        report.error(place, "this design gives HC twice; part two designs with a blank line")
    table: Table = located(draft, place)
    return table

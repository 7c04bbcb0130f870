"""Cutting YAML apart and putting it together, so that it stays as it was typed."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from textwrap import dedent
from typing import Any

import yaml

from duelsheet.reading import limits
from duelsheet.reading.problems import Report
from duelsheet.reading.tree import Table, place_of
from duelsheet.reading.yaml_events import events, tidied
from duelsheet.reading.yaml_reader import read_yaml

# In `name: Car #7` it is none.
_COMMENT = re.compile(r"(?:^\s*(?=#)|\s(?=#(?!\d)))(#.*)")


@lru_cache(maxsize=2 * limits.VEHICLES)
def table_of(text: str) -> Table | None:
    """None unless it is a mapping with no mistake. It is shared, so it must not be changed."""
    report, tree = Report(), None
    with report.collecting():
        tree = read_yaml(text, "", report)
    return tree if isinstance(tree, Table) and not report.errors else None


def is_remark(line: str) -> bool:
    """A comment or a blank."""
    return line.lstrip()[:1] in ("", "#")


class Lines:
    """Valid YAML, by lines that count from 1."""

    def __init__(self, text: str) -> None:
        text = tidied(text)
        self.lines = ["", *text.split("\n")]
        self.comments = _comments(text) if "#" in text else {}

    def spans(self, starts: list[int], stop: int = 0) -> list[range]:
        """From each start to the next. The comments above one go with it."""
        firsts: list[int] = []
        for start in [*starts, stop or len(self.lines)]:
            is_last = len(firsts) == len(starts)
            while start > 1 and self._goes_below(start - 1, is_last):
                start -= 1
            firsts.append(start)
        return list(map(range, firsts, firsts[1:]))

    def _goes_below(self, number: int, is_last: bool) -> bool:
        line = self.lines[number]
        if line.strip() in ("", "-"):
            return True
        is_alone = number in self.comments and is_remark(line)
        # At the very end, an indented comment belongs to what it stands in.
        return is_alone and (line[0] == "#" or not is_last)

    def text(self, span: Iterable[int]) -> str:
        return "\n".join(self.lines[number] for number in span).strip("\n")

    def comments_in(self, span: Iterable[int]) -> list[str]:
        return [self.comments[number] for number in span if number in self.comments]

    def mapping(self, span: range, table: Table) -> str:
        """The text of a mapping on these lines, to stand alone."""
        lines = [self.lines[number] for number in span]
        first = next((n for n, line in enumerate(lines) if not is_remark(line)), len(lines))
        body = re.sub(r"^( *)-(?=\s)", r"\1 ", "\n".join(lines[first:]))
        above = [line.strip() for line in lines[:first] if line.strip()]
        text = "\n".join([*above, dedent(body).strip("\n")])
        return text if table_of(text) == table else written(table, self.comments_in(span))


def _comments(text: str) -> dict[int, str]:
    lines = text.split("\n")
    # For each line, the column at which its last value ends.
    ends = [0] * (len(lines) + 1)
    for event in events(text):
        if isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
            start, end = event.start_mark, event.end_mark
            for number in range(start.line + (event.style in ("|", ">")), end.line):
                ends[number] = len(lines[number])
            ends[end.line] = end.column
    found = ((n + 1, _COMMENT.search(line, ends[n])) for n, line in enumerate(lines))
    return {number: comment[1] for number, comment in found if comment}


def without(text: str, table: Table, keys: Collection[str]) -> str:
    """A mapping's text without these keys, but with their comments."""
    lines, rest = Lines(text), {key: value for key, value in table.items() if key not in keys}
    kept = lines.lines[:]
    for key, span in zip(table, lines.spans([place_of(key).line for key in table]), strict=True):
        for number in span if key in keys else ():
            kept[number] = lines.comments.get(number, "\0")
    cut = "\n".join(line for line in kept if line != "\0").strip("\n")
    return cut if table_of(cut) == rest else written(rest, lines.comments.values())


def written(value: Any, comments: Iterable[str] = ()) -> str:
    node = _node(value)
    node.flow_style = False
    text = str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=1000))
    return "\n".join([*comments, text.removesuffix("...\n").rstrip("\n")])


def as_typed(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(as_typed, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)


def _is_short(value: Any) -> bool:
    text = "\n" if isinstance(value, dict | list | tuple) else as_typed(value)
    return len(text) < limits.NAME and "\n" not in text


class _Dumper(yaml.SafeDumper):
    # Rosters are read as text throughout, so `3` and `yes` need no quotes.
    yaml_implicit_resolvers = {}


def _node(value: Any, depth: int = 0, key: str = "") -> Any:
    """What is flat and short goes on one line."""
    if isinstance(value, dict | list | tuple):
        items = list(value.values() if isinstance(value, dict) else value)
        is_flat = depth > 0 and all(map(_is_short, items))
        if isinstance(value, dict):
            pairs = [(_node(own), _node(item, depth + 1, own)) for own, item in value.items()]
            return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=is_flat)
        nodes = [_node(item, depth + 1) for item in items]
        return yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, nodes, flow_style=is_flat)
    # With a space at a line's end, PyYAML would write it all as one quoted line.
    text = re.sub(r"[ \t]+$", "", as_typed(value), flags=re.MULTILINE)
    style = "|" if "\n" in text or key == "design" else None
    return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, text, style=style)

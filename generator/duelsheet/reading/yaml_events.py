"""YAML's events, the same with or without libyaml."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

_PASTED_INDENT = re.compile(r"^[ \u00a0]+|(?<=[:-])\u00a0", re.MULTILINE)
_TAB_INDENT = re.compile(r"^\t+", re.MULTILINE)
_JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
# libyaml is ten times as quick, but has its own views on tabs, tags, directives and complex keys.
_DISPUTED = re.compile(r"\t|^%|(?:^|[-:,\[{]) *[!?]|[|>][-+\d]*#", re.MULTILINE)


def is_json(text: str) -> bool:
    text = _JSON_COMMENT.sub("", text)
    try:
        return text.lstrip().startswith(("{", "[")) and json.loads(text) is not None
    except (ValueError, RecursionError):
        return False


def tidied(text: str) -> str:
    """Without the spacing that an editor or a forum leaves, and YAML minds."""
    text = "\n".join(line.rstrip(" \t") for line in text.split("\n"))
    if is_json(text):
        return _JSON_COMMENT.sub("", text).replace("\t", " ")
    # Where tabs and spaces both indent, only the writer's editor knows how wide a tab is.
    if "\n\t" in text and "\n " not in text:
        text = _TAB_INDENT.sub(lambda match: "  " * len(match[0]), text)
    return _PASTED_INDENT.sub(lambda match: " " * len(match[0]), text)


def events(text: str) -> Iterator[Any]:
    """PyYAML's own parser has the last word on whatever libyaml refuses."""
    given = 0
    if yaml.__with_libyaml__ and not _DISPUTED.search(text):
        try:
            for event in yaml.parse(text, Loader=yaml.CBaseLoader):
                yield event
                given += 1
            return
        except yaml.YAMLError:
            pass
    loader = _Lenient if "\t" in text or "?" in text else yaml.BaseLoader
    yield from islice(yaml.parse(text, Loader=loader), given, None)


class _Lenient(yaml.BaseLoader):
    """Takes `{name: Why?}`, and a tab wherever it is no indent, as YAML says that it should."""

    in_plain_text = False

    def peek(self, index: int = 0) -> str:
        char: str = self.buffer[self.pointer + index]
        if not self.in_plain_text:
            return char
        if char == "\t" and (index or self.flow_level or self.column > self.indent):
            return " "
        return "x" if char == "?" else char  # What is kept is cut from the buffer itself.

    def scan_plain(self) -> Any:
        self.in_plain_text = True
        token = super().scan_plain()
        self.in_plain_text = False
        return token

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (
            self.flow_level or not self.allow_simple_key or self.before_comment()
        ):
            self.forward()
            super().scan_to_next_token()

    def before_comment(self) -> bool:
        return str(self.prefix(200)).lstrip(" \t").startswith("#")

"""As much of a stylesheet as decides how tall a thing is. Lengths are in mm."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from duelsheet.drawing.fonts import MM_PER_POINT, Face
from duelsheet.paging.markup import Element

_IGNORED = re.compile(r"/\*.*?\*/|@[^{};]+(?:;|\{(?:[^{}]|\{[^{}]*\})*\})", re.DOTALL)
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_PLAIN_SELECTOR = re.compile(r"[\w\s.>-]+")
_ATTRIBUTE = re.compile(r"""\s(class|style|width|height|colspan|rowspan)=["']?([^"'>]*)""")
_LENGTH = re.compile(r"(-?[\d.]+)([a-z%]*)")
_UNITS = {"mm": 1, "cm": 10, "in": 25.4, "pt": MM_PER_POINT, "px": 25.4 / 96, "": 25.4 / 96}
_SIDES = ("top", "right", "bottom", "left")
_INHERITED = ("font-weight", "white-space", "text-transform")
_BROWSERS_OWN = """
    address, article, aside, blockquote, caption, dd, div, dl, dt, figcaption, figure, footer, h1,
    h2, h3, h4, header, hr, li, ol, p, section, ul, td, th { display: block }
    table { display: table } style, col, colgroup { display: none }
    b, strong, th, h1, h2, h3, h4 { font-weight: bold }
"""


class _Step(NamedTuple):
    tag: str
    classes: frozenset[str]
    # Whether the step before it must be its parent.
    is_child: bool


class _Rule(NamedTuple):
    rank: tuple[int, int, int]
    steps: list[_Step]
    declared: dict[str, str]


def _declarations(css: str) -> dict[str, str]:
    declared: dict[str, str] = {}
    for declaration in css.replace("!important", "").split(";"):
        name, _, value = (word.strip() for word in declaration.partition(":"))
        if not (words := value.split()):
            continue
        if name in ("margin", "padding"):
            four = [*words, words[1]] if len(words) == 3 else words * 4
            declared |= {f"{name}-{side}": one for side, one in zip(_SIDES, four, strict=False)}
        elif name == "border":
            declared |= {f"border-{side}": words[0] for side in _SIDES}
        else:
            declared[name] = words[0]
    return declared


def _steps(selector: str) -> Iterator[_Step]:
    for combinator, compound in re.findall(r"(>?)\s*([\w.-]+)", selector):
        tag, *classes = compound.split(".")
        yield _Step(tag, frozenset(classes), bool(combinator))


def _rules(css: str) -> dict[str, list[_Rule]]:
    """By a class of their last step, or else its tag."""
    rules = defaultdict(list)
    for order, (selectors, body) in enumerate(_RULE.findall(_IGNORED.sub("", css))):
        declared = _declarations(body)
        for selector in filter(_PLAIN_SELECTOR.fullmatch, selectors.split(",")):
            if steps := list(_steps(selector)):
                rank = sum(len(s.classes) for s in steps), sum(bool(s.tag) for s in steps), order
                key = min(steps[-1].classes, default=steps[-1].tag)
                rules[key].append(_Rule(rank, steps, declared))
    return dict(rules)


class Style:
    """An element's own, under its ancestors'. Every box is sized by its border."""

    def __init__(self, start: str, parent: "Style | None", rules: dict[str, list[_Rule]]) -> None:
        self.parent, self._rules = parent, rules
        self._children: dict[str, Style] = {}
        given = dict(_ATTRIBUTE.findall(start))
        self.tag = re.split(r"[\s>]", start[1:], maxsplit=1)[0].lower()
        self.classes = frozenset(given.get("class", "").split())
        self.columns, self.rows = (_count(given.get(name, "")) for name in ("colspan", "rowspan"))
        self.declared: dict[str, str] = given | self._cascade(given.get("style", ""))
        get = self.declared.get

        inherited = parent.em if parent else 12 * MM_PER_POINT
        self.em: float = _length(get("font-size", ""), inherited, inherited) or inherited
        self.face = Face(self.em / MM_PER_POINT, get("font-weight") in ("bold", "700"))
        self.wraps = get("white-space") not in ("nowrap", "pre")
        self.is_upper = get("text-transform") == "uppercase"
        self.display = get("display", "inline")
        self.floats = get("float", "none") != "none"
        self.line: float = self._line(get("line-height", ""))
        self.height = max(self.length("height"), self.length("min-height"))
        # Outside the border, and from there in to the content.
        self.margin_y, self.margin_x, self.inset_y, self.inset_x = (
            sum(self.length(f"{name}-{side}") for name in names for side in sides)
            for names in (("margin",), ("padding", "border"))
            for sides in (_SIDES[::2], _SIDES[1::2])
        )

    def length(self, name: str, whole: float = 0) -> float:
        """0 if it is not given."""
        return _length(self.declared[name], self.em, whole) if name in self.declared else 0

    def of(self, child: Element) -> "Style":
        if not (style := self._children.get(child.start)):
            style = self._children[child.start] = Style(child.start, self, self._rules)
        return style

    def _line(self, value: str) -> float:
        if re.fullmatch(r"\d*\.?\d+", value):
            return float(value) * self.em
        return _length(value, self.em, self.em) or (self.parent.line if self.parent else self.em)

    def _cascade(self, own: str) -> dict[str, str]:
        above = self.parent.declared if self.parent else {}
        declared = {name: above[name] for name in _INHERITED if name in above}
        rules = (rule for key in {self.tag, *self.classes} for rule in self._rules.get(key, ()))
        for rule in sorted(rules, key=lambda rule: rule.rank):
            if self._matches(rule.steps):
                declared |= rule.declared
        return declared | _declarations(own)

    def _matches(self, steps: list[_Step]) -> bool:
        *before, last = steps
        if last.tag not in ("", self.tag) or not last.classes <= self.classes:
            return False
        above = self.parent
        while before and above and not above._matches(before):
            above = None if last.is_child else above.parent
        return not before or above is not None


def _count(value: str) -> int:
    return int(value) if value.isdecimal() else 1


def _length(value: str, em: float, whole: float) -> float:
    if not (match := _LENGTH.fullmatch(value)) or match[1].count(".") > 1 or match[1] == ".":
        return 0
    units = _UNITS | {"em": em, "%": whole / 100}
    return float(match[1]) * units.get(match[2], 0)


@lru_cache(maxsize=4)
def body_style(css: str) -> Style:
    return Style("<html>", None, _rules(_BROWSERS_OWN + css)).of(Element("body", "<body>"))

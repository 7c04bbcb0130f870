"""HTML as a tree that gives back exactly the text that it was made from."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

# A picture, a stylesheet or a comment is one token, since nothing inside it takes any room.
_TOKEN = re.compile(
    r"<(?P<whole>svg|style)\b[^>]*>.*?</(?P=whole)>|<!--.*?-->"
    r"|<(?P<closes>/?)(?P<tag>[a-zA-Z][\w-]*)[^>]*>|[^<]+|<",
    re.DOTALL,
)
_VOID = frozenset(("br", "col", "hr", "img", "input", "link", "meta", "wbr"))


@dataclass(slots=True)
class Element:
    tag: str
    start: str
    children: list["Element | str"] = field(default_factory=list)
    end: str = ""
    # All of it, if it is as it was parsed.
    source: str = ""

    def __str__(self) -> str:
        return self.source or self.start + "".join(map(str, self.children)) + self.end

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def holding(self, children: list["Element | str"]) -> "Element":
        return replace(self, children=children, source="")


def parse(html: str) -> Element:
    """The children of a root that has no tag."""
    opened, starts, position = [Element("", "")], [0], 0
    while token := _TOKEN.match(html, position):
        text, (whole, closes, tag) = token[0], token.groups()
        if tag == "table" and position and not closes and (table := _table_at(html, position)):
            opened[-1].children += _parsed_table(table)
            position += len(table)
            continue
        if whole:
            start, _, rest = text.partition(">")
            opened[-1].children.append(Element(whole, f"{start}>", end=rest))
        elif not tag:
            opened[-1].children += [] if text.startswith("<!--") else [text]
        elif not closes:
            opened[-1].children.append(element := Element(tag.lower(), text))
            if element.tag not in _VOID:
                opened.append(element)
                starts.append(position)
        elif any(element.tag == tag.lower() for element in reversed(opened)):
            while (element := opened.pop()).tag != tag.lower():
                starts.pop()
            element.end, element.source = text, html[starts.pop() : token.end()]
        position = token.end()
    return opened[0]


def _table_at(html: str, start: int) -> str:
    """Empty if it has no end, or holds another."""
    table = html[start : html.find("</table>", start) + len("</table>")]
    return table if table.endswith("</table>") and table.count("<table") == 1 else ""


@lru_cache(maxsize=64)
def _parsed_table(html: str) -> list[Element | str]:
    """Tables are most of a page, and most are as they were on the last."""
    return parse(html).children

"""What goes on the back of each page, in a pack that is printed on both sides."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from duelsheet.render.documents import Document

Content = TypeVar("Content")


class Placed(NamedTuple, Generic[Content]):
    document: Document
    content: Content
    # Its pages that a blank one follows, from 0.
    blank_after: tuple[int, ...] = ()


def on_paper(
    parts: Iterable[tuple[Document, Content]],
    back: tuple[Document, Content] | None,
    pages: Callable[[Content], int],
) -> list[Placed[Content]]:
    """Each document starts on fresh paper. With no `back`, the pack is single-sided."""
    placed = []
    for document, content in parts:
        count = pages(content)
        if not back:
            placed.append(Placed(document, content))
        elif document.part == "sheets" and count == 1:
            placed += [Placed(document, content), Placed(*back, _evened(pages(back[1]), 1))]
        elif document.part in ("sheets", "gm"):
            placed.append(Placed(document, content, _evened(count)))
        else:  # Its pages are handed round, or cut up.
            placed.append(Placed(document, content, tuple(range(count))))
    return placed


def _evened(count: int, before: int = 0) -> tuple[int, ...]:
    return (count - 1,) if (before + count) % 2 else ()

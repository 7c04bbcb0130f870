"""Rendering only the pages of a long PDF that have changed, such as one page of the GM's strips."""

import hashlib
import io
import re
from dataclasses import dataclass, replace

from duelsheet.render.pdf import Rendered

# A shorter document is as quickly rendered whole.
_FEWEST_PAGES = 6
_PAGE = re.compile(r'(?=<article class="page)')


def page_digests(html: str, shared: str) -> tuple[str, ...]:
    """`shared` stands for all else that goes into a page."""
    head, *pages = _PAGE.split(html)
    digests = (hashlib.sha256(f"{shared}{head}{page}".encode()).hexdigest() for page in pages)
    return tuple(digests) if len(pages) >= _FEWEST_PAGES else ()


@dataclass(frozen=True)
class Patch:
    old: Rendered
    changed: list[int]
    # Of those pages alone.
    html: str

    def applied(self, new: Rendered) -> Rendered | None:
        """None if a page ran over, so that the pages no longer match."""
        from pypdf import PdfReader, PdfWriter  # Slow to import, and often not needed.

        if new.pages != len(self.changed):
            return None
        writer, pdf = PdfWriter(io.BytesIO(self.old.content)), io.BytesIO()
        for index, page in zip(self.changed, PdfReader(io.BytesIO(new.content)).pages, strict=True):
            writer.remove_page(index, clean=True)
            writer.insert_page(page, index)
        writer.compress_identical_objects()
        writer.write(pdf)
        return replace(new, content=pdf.getvalue(), pages=self.old.pages)


def patch_for(
    old: Rendered, before: tuple[str, ...], now: tuple[str, ...], html: str
) -> Patch | None:
    """If few of its pages have changed."""
    if old.warnings or not len(before) == len(now) == old.pages:
        return None
    head, *pages = _PAGE.split(html)
    changed = [index for index, digest in enumerate(now) if digest != before[index]]
    is_few = 0 < len(changed) <= len(pages) / 2
    return Patch(old, changed, head + "".join(pages[i] for i in changed)) if is_few else None

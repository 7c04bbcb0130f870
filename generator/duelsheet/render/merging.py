"""Joining PDFs into one, bookmarked."""

import io

from duelsheet.render.pdf import Rendered
from duelsheet.render.sides import Placed


def merge_pdfs(parts: list[Placed[Rendered]], title: str, two_sided: bool) -> Rendered:
    """A part that comes again is read and stored once, and has no second bookmark."""
    from pypdf import PdfReader, PdfWriter  # Slow to import, and often not needed.
    from pypdf.generic import NameObject

    writer = PdfWriter()
    readers: dict[str, PdfReader] = {}
    for document, file, blank_after in parts:
        first, is_new = len(writer.pages), document.path not in readers
        if is_new:
            readers[document.path] = PdfReader(io.BytesIO(file.content))
        for index, page in enumerate(readers[document.path].pages):
            writer.add_page(page)
            if index in blank_after:
                writer.add_blank_page()
        if is_new:
            writer.add_outline_item(title=document.title, page_number=first)
    writer.add_metadata({"/Title": title, "/Creator": "Duelsheet"})
    # Counters and cards must print at their true size.
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if two_sided:
        preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge")
    pack = io.BytesIO()
    writer.write(pack)
    return Rendered(pack.getvalue(), len(writer.pages))

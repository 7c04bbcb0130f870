"""Joining PDFs into one, bookmarked."""

import io

from duelsheet.render.pdf import Rendered


def merge_pdfs(parts: list[tuple[str, bytes]], title: str) -> Rendered:
    from pypdf import PdfReader, PdfWriter  # Slow to import, and often not needed.
    from pypdf.generic import NameObject

    writer = PdfWriter()
    for bookmark, content in parts:
        first = len(writer.pages)
        for page in PdfReader(io.BytesIO(content)).pages:
            writer.add_page(page)
        writer.add_outline_item(title=bookmark, page_number=first)
    writer.add_metadata({"/Title": title, "/Creator": "Duelsheet"})
    # Counters and cards must print at their true size.
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    pack = io.BytesIO()
    writer.write(pack)
    return Rendered(pack.getvalue(), len(writer.pages))

"""The sizes, faces and inks that drawings and the stylesheet share. Templates get it as `theme`."""

from duelsheet.drawing.canvas import PAGE_HEIGHT, PAGE_WIDTH

THEME = {"page_width": PAGE_WIDTH, "page_height": PAGE_HEIGHT}

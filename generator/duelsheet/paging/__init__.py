"""Dealing HTML onto explicit pages, so that WeasyPrint and every browser break it alike.

The web page has no layout engine to ask, so heights are worked out from the stylesheet and the
font. `docs/templates.md` lists the CSS that counts.
"""

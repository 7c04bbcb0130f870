"""HTML to PDF. The only module that imports WeasyPrint, which is slow to load and needs Pango."""

import atexit
import contextlib
import gc
import io
import logging
import os
import re
import sys
from dataclasses import dataclass
from functools import lru_cache
from logging.handlers import BufferingHandler
from typing import Any
from urllib.parse import unquote

from duelsheet.render.assets import Assets, media_type

# Stands for the template folders; nothing is read from it.
_BASE_URL = "file:///duelsheet-templates/"
# Subsetting fonts is slower without libharfbuzz-subset, and just as right.
_HARMLESS = ("Using fontTools instead of HarfBuzz-Subset",)
_INLINE = "a|b|i|em|strong|span|small|svg|img"
_END_SPACE = re.compile(rf"(?<=[^> \n])[ \n]+(?=<(?P<inline>/?(?:{_INLINE})\b)?)")
_BETWEEN_BLOCKS = re.compile(
    r"(?<=>)[ \n]+(?=</?(?:t[dhr]|table|thead|tbody|col|colgroup|div|section|p|h\d)\b)"
)
_PANGO_FIXES = {
    "darwin": "brew install weasyprint",
    "win32": "install MSYS2 from msys2.org, and in its UCRT64 shell: pacman -S "
    "mingw-w64-ucrt-x86_64-pango (if MSYS2 is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES "
    "to its ucrt64\\bin folder)",
}
_LINUX_FIX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 "
    "(on Fedora: sudo dnf install pango)"
)
# Apple Silicon's Homebrew, which only its own Python knows of; then the loader's usual folders.
_MAC_LIBRARIES = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"


class PangoMissingError(Exception):
    """Holds the loader's own words, which tell a missing Pango from one that will not load."""

    def __str__(self) -> str:
        fix = _PANGO_FIXES.get(sys.platform, _LINUX_FIX)
        return f"PDFs need the Pango library. To get it: {fix}. The loader said: {self.args[0]}"


@dataclass(frozen=True)
class Rendered:
    content: bytes
    pages: int = 0
    warnings: tuple[str, ...] = ()


def load_weasyprint() -> Any:
    # Fonts are stamped with the time otherwise.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    if sys.platform == "darwin":
        # Python's own search for a library reads this each time, so it is not too late.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _MAC_LIBRARIES)
    try:
        # Without Pango it prints advice on standard output.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise PangoMissingError(str(error)) from error
    return weasyprint


def render_pdf(html: str, stylesheet: str, assets: Assets) -> Rendered:
    weasyprint = load_weasyprint()
    log = BufferingHandler(sys.maxsize)
    log.setLevel(logging.WARNING)
    weasyprint.LOGGER.addHandler(log)
    gc.disable()  # Layout makes a great many objects, and frees none until it is done.
    try:
        document = laid_out(html, stylesheet, assets)
        content = document.write_pdf(finisher=_ask_for_true_size)
    finally:
        gc.enable()
        weasyprint.LOGGER.removeHandler(log)
    messages = dict.fromkeys(record.getMessage().replace(_BASE_URL, "") for record in log.buffer)
    return Rendered(
        content, len(document.pages), tuple(m for m in messages if not m.startswith(_HARMLESS))
    )


def laid_out(html: str, stylesheet: str, assets: Assets) -> Any:
    """WeasyPrint's document."""
    weasyprint = load_weasyprint()
    css, fonts, fetcher = _prepare(stylesheet, assets)
    source = weasyprint.HTML(string=_tidied(html), base_url=_BASE_URL, url_fetcher=fetcher)
    return source.render(font_config=fonts, stylesheets=[css])


def _tidied(html: str) -> str:
    """Spaces between blocks cost WeasyPrint a box each.

    Version 70 also breaks a line after its first word if all fits but a text's closing space.
    """
    html = _BETWEEN_BLOCKS.sub("", html)
    return _END_SPACE.sub(lambda space: " \u200b" if space["inline"] else "", html)


def _ask_for_true_size(document: Any, pdf: Any) -> None:
    pdf.catalog["ViewerPreferences"] = "<</PrintScaling /None>>"


@atexit.register
def _release_fonts() -> None:
    """While WeasyPrint can still delete its copies of them."""
    if _prepare.cache_info().currsize:
        _prepare.cache_clear()
        gc.collect()


@lru_cache(maxsize=1)
def _prepare(stylesheet: str, assets: Assets) -> tuple[Any, Any, Any]:
    """Parsed once for all documents."""
    from weasyprint import CSS
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class TemplateFetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url)
            name = unquote(url.removeprefix(_BASE_URL))
            content = assets.media(name) if url.startswith(_BASE_URL) else None
            if content is None:
                raise ValueError(
                    "only stylesheets, fonts and pictures in a template folder are read"
                )
            return URLFetcherResponse(url, content, {"Content-Type": media_type(name)})

    fonts, fetcher = FontConfiguration(), TemplateFetcher(allowed_protocols=["data"])
    return (
        CSS(string=stylesheet, base_url=_BASE_URL, font_config=fonts, url_fetcher=fetcher),
        fonts,
        fetcher,
    )

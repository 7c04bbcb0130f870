"""Page data to HTML, through Jinja."""

import base64
import re
import traceback
from collections.abc import Mapping
from functools import cached_property, lru_cache
from html import unescape
from typing import Any

from jinja2 import (
    ChoiceLoader,
    Environment,
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Font, Fonts, read_font
from duelsheet.paging.heights import Ruler
from duelsheet.paging.markup import Element
from duelsheet.paging.pages import Pager
from duelsheet.paging.styles import body_style
from duelsheet.reading.problems import InputError, Place, refusal
from duelsheet.render.assets import Assets, media_type
from duelsheet.render.compiling import COMPILED_AHEAD, BesideOurBytecode
from duelsheet.render.documents import Document
from duelsheet.render.filters import FILTERS, between
from duelsheet.render.sides import on_paper

_CSS_LINK = re.compile(
    r"""(?P<before>url\(|@import\s+(?=["']))\s*["']?(?P<name>[^"')]+)["']?\s*\)?"""
)
_HTML_LINK = re.compile(r"""(?P<before>\b(?:src|href)=)["'](?P<name>[^"']+)["']""")
# Our stylesheet is a template, so it is included where it is imported.
_OURS_IMPORTED = re.compile(r"""@import\s+(url\()?\s*["']?(builtin/style\.css)["']?\s*\)?\s*;""")
_IMPORT_DEPTH = 4
# Marks the user's templates in a traceback.
_OWN = "own:"


@lru_cache(maxsize=4)
def _font(content: bytes, name: str) -> Font:
    return read_font(content, Place(name, option="templates"))


class Templates:
    def __init__(self, assets: Assets, paper: str, theme: Mapping[str, Any]) -> None:
        self.assets = assets
        self.paper = paper
        self.theme = theme
        ahead = () if assets.own else COMPILED_AHEAD
        self.environment = (SandboxedEnvironment if assets.own else Environment)(
            loader=ChoiceLoader([*ahead, FunctionLoader(self._load)]),
            bytecode_cache=None if assets.own else BesideOurBytecode(),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.environment.globals |= {"theme": theme, "between": between}
        self.environment.filters |= FILTERS

    def _load(self, name: str) -> tuple[str, str, None] | None:
        text = self.assets.text(name)
        if text is None:
            return None
        text = _OURS_IMPORTED.sub(r'{% include "\2" %}', text)
        return text, _OWN * self.assets.is_own(name) + name, None

    @cached_property
    def fonts(self) -> Fonts:
        names = ("fonts/regular.ttf", "fonts/bold.ttf")
        return Fonts(*(_font(self.assets.content(name) or b"", name) for name in names))

    @cached_property
    def _ruler(self) -> Ruler:
        return Ruler(self.fonts)

    @cached_property
    def stylesheet(self) -> str:
        return "\n".join(self.render(name) for name in ("style.css", "custom.css"))

    def body(self, document: Document) -> Markup:
        """Its pages, with the theme's `page_break` between them."""
        pager, page_break = self.pager(document), self.theme["page_break"]
        context = {"page": document.page, "document": document, "pager": pager, **document.extras}
        html = self.render(document.template, **context)
        if document.footer:
            parts = html.split(page_break)
            html = page_break.join(page for part in parts for page in pager.pages(part))
        return Markup(html)

    def text(self, name: str, document: Document) -> str:
        """A template's words for the terminal."""
        return unescape(self.render(name, page=document.page)).replace("\u00a0", " ").rstrip()

    def svg(self, drawing: Drawing) -> str:
        """As a file of its own."""
        draw = vars(self.environment.get_template("drawing.html.j2").module)["draw"]
        return str(draw(drawing)).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)

    def pages_in(self, body: Markup) -> int:
        return body.count(self.theme["page_break"]) + 1

    def pager(self, document: Document) -> Pager:
        room = document.footer.room if document.footer else self.theme["page_height"]
        page = Element("article", f'<article class="page {document.look}">')
        later_room = room - self.theme["continued"] * bool(document.number)
        style = body_style(self.stylesheet).of(page)
        return Pager(self._ruler, style, self.theme["page_width"], room, later_room)

    def html(
        self,
        bodies: list[tuple[Document, Markup]],
        title: str,
        standalone: bool = False,
        back: tuple[Document, Markup] | None = None,
    ) -> str:
        """Standalone, it carries its own stylesheet, fonts and pictures. `back` is a pack's."""
        placed = on_paper(bodies, back, self.pages_in)
        bodies = [(one.document, one.content) for one in placed]
        if standalone:
            bodies = [
                (document, Markup(_HTML_LINK.sub(self._inline_link, body)))
                for document, body in bodies
            ]
        stylesheet = Markup(self._inlined_stylesheet if standalone else "")
        return self.render(
            "document.html.j2",
            bodies=bodies,
            blanks=[one.blank_after for one in placed],
            title=title,
            paper=self.paper,
            stylesheet=stylesheet,
        )

    def check_frame(self, document: Document) -> None:
        """Meet any mistake in the user's stylesheet or frame before `html` would."""
        if self.assets.own:
            self.html([(document, Markup())], document.title, standalone=True)

    @cached_property
    def _inlined_stylesheet(self) -> str:
        return self._inline_css(self.stylesheet, 0)

    def _inline_css(self, css: str, depth: int) -> str:
        def inline(link: re.Match[str]) -> str:
            uri = self._data_uri(link["name"], depth)
            return f'{link["before"].removesuffix("url(")}url("{uri}")' if uri else link[0]

        return _CSS_LINK.sub(inline, css)

    def _inline_link(self, link: re.Match[str]) -> str:
        uri = self._data_uri(link["name"], 0)
        return f'{link["before"]}"{uri}"' if uri else link[0]

    def _data_uri(self, name: str, depth: int) -> str | None:
        """What is not ours to read is left as it is; the page's security policy blocks it."""
        content = self.assets.media(name) if len(name) < 200 and depth < _IMPORT_DEPTH else None
        if content is None:
            return None
        if media_type(name) == "text/css":
            content = self._inline_css(self.assets.text(name) or "", depth + 1).encode()
        return f"data:{media_type(name)};base64,{base64.b64encode(content).decode()}"

    def render(self, name: str, **context: object) -> str:
        try:
            return self.environment.get_template(name).render(context)
        except InputError:
            raise
        except Exception as error:
            if not self.assets.own:
                raise
            raise _template_error(error) from error


def _template_error(error: Exception) -> InputError:
    frames = traceback.extract_tb(error.__traceback__)
    own = [(f.filename, f.lineno or 1) for f in frames if f.filename.startswith(_OWN)]
    file, line = own[-1] if own else ("", 0)
    place = Place(file.removeprefix(_OWN), line, "templates")
    if isinstance(error, RecursionError):
        return refusal(place, 'a template includes itself; name ours as "builtin/NAME"')
    if isinstance(error, TemplateNotFound):
        return refusal(place, f"there is no template {error.name}; put it among your own")
    problem = error.message if isinstance(error, TemplateSyntaxError) else error
    return refusal(place, f"template error ({problem}); compare it with the built-in one")

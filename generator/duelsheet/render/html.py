"""Page data to HTML, through Jinja."""

import base64
import re
import traceback
from functools import cached_property
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from duelsheet.drawing.fonts import Fonts, read_font
from duelsheet.reading.problems import InputError, Place, refusal
from duelsheet.reading.text import read_text
from duelsheet.render.assets import MEDIA_TYPES, Assets
from duelsheet.render.documents import Document

_CSS_LINK = re.compile(
    r"""(?P<before>url\(|@import\s+(?=["']))\s*["']?(?P<name>[^"')]+)["']?\s*\)?"""
)
_HTML_LINK = re.compile(r"""(?P<before>\b(?:src|href)=)["'](?P<name>[^"']+)["']""")
_IMPORT_DEPTH = 4


def _css_string(text: str) -> Markup:
    return Markup('"{}"').format(
        Markup(re.sub(r"""[\\"'<>&\n]""", lambda m: f"\\{ord(m[0]):06x} ", text))
    )


class Templates:
    def __init__(self, assets: Assets, paper: str, theme: object) -> None:
        self.assets = assets
        self.paper = paper
        self.environment = SandboxedEnvironment(
            loader=FunctionLoader(self._load),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.environment.filters["css_string"] = _css_string
        self.environment.globals["theme"] = theme

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self.assets.find(name)
        return (read_text(path), str(path), None) if path else None

    @cached_property
    def fonts(self) -> Fonts:
        paths = (self.assets.find(f"fonts/{name}.ttf") for name in ("regular", "bold"))
        return Fonts(*(read_font(path) for path in paths if path))

    @cached_property
    def stylesheet(self) -> str:
        return "\n".join(self._render(name) for name in ("style.css", "custom.css"))

    def body(self, document: Document) -> Markup:
        return Markup(self._render(document.template, page=document.page, document=document))

    def html(
        self, bodies: list[tuple[Document, Markup]], title: str, standalone: bool = False
    ) -> str:
        """Standalone, it carries its own stylesheet, fonts and pictures."""
        if standalone:
            bodies = [
                (document, Markup(_HTML_LINK.sub(self._inline_link, body)))
                for document, body in bodies
            ]
        stylesheet = Markup(self._inlined_stylesheet if standalone else "")
        return self._render(
            "document.html.j2", bodies=bodies, title=title, paper=self.paper, stylesheet=stylesheet
        )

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
        path = len(name) < 200 and depth < _IMPORT_DEPTH and self.assets.find_media(name)
        if not path:
            return None
        media_type = MEDIA_TYPES[path.suffix.lower()]
        is_css = media_type == "text/css"
        content = (
            self._inline_css(read_text(path), depth + 1).encode() if is_css else path.read_bytes()
        )
        return f"data:{media_type};base64,{base64.b64encode(content).decode()}"

    def _render(self, name: str, **context: object) -> str:
        try:
            return self.environment.get_template(name).render(context)
        except InputError:
            raise
        except Exception as error:
            if not self.assets.overrides:
                raise
            raise self._template_error(error, self.assets.overrides) from error

    def _template_error(self, error: Exception, folder: Path) -> InputError:
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames if Path(f.filename).is_relative_to(self.assets.folders[0])]
        place = Place(own[-1].filename, own[-1].lineno or 1) if own else Place(str(folder))
        if isinstance(error, RecursionError):
            return refusal(place, 'a template includes itself; name ours as "builtin/NAME"')
        if isinstance(error, TemplateNotFound):
            return refusal(place, f"there is no template {error.name}; put it in {folder}")
        problem = error.message if isinstance(error, TemplateSyntaxError) else error
        return refusal(place, f"template error ({problem}); compare it with the built-in one")

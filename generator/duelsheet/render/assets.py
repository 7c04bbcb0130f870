"""The files that rendering may read: the user's templates and ours, and no others."""

import hashlib
import posixpath
from collections.abc import Mapping
from functools import cache, cached_property

from duelsheet.reading.bundled import TEMPLATES
from duelsheet.reading.problems import Report
from duelsheet.reading.text import Source, read_verbatim

# Names the built-in file even where the user has overridden it.
BUILT_IN = "builtin/"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".otf": "font/otf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def media_type(name: str) -> str | None:
    return _MEDIA_TYPES.get(posixpath.splitext(name)[1].lower())


@cache
def built_in_files() -> dict[str, bytes]:
    files = (path for path in sorted(TEMPLATES.rglob("*")) if path.is_file())
    return {path.relative_to(TEMPLATES).as_posix(): path.read_bytes() for path in files}


class Assets:
    def __init__(self, own: Mapping[str, Source] | None = None) -> None:
        self.own = {} if own is None else own

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Assets) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def is_own(self, name: str) -> bool:
        return not name.startswith(BUILT_IN) and posixpath.normpath(name) in self.own

    def content(self, name: str) -> bytes | None:
        files = self.own if self.is_own(name) else built_in_files()
        source = files.get(posixpath.normpath(name.removeprefix(BUILT_IN)))
        return source.encode() if isinstance(source, str) else source

    def text(self, name: str) -> str | None:
        content = self.content(name)
        if content is None:
            return None
        return read_verbatim(content if self.is_own(name) else content.decode(), name, Report())

    def media(self, name: str) -> bytes | None:
        """A stylesheet, font or picture."""
        return self.content(name) if media_type(name) else None

    @cached_property
    def digest(self) -> str:
        """Of everything that a page could link to."""
        digest = hashlib.sha256()
        for name in sorted((*self.own, *(BUILT_IN + name for name in built_in_files()))):
            if (content := self.media(name)) is not None:
                digest.update(f"{name}\0".encode(errors="replace"))
                digest.update(hashlib.sha256(content).digest())
        return digest.hexdigest()

"""The files that rendering may read: those in the template folders, and no others."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from duelsheet.reading.bundled import TEMPLATES

# Names the built-in file even where the user has overridden it.
BUILT_IN = "builtin/"
MEDIA_TYPES = {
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


@dataclass(frozen=True)
class Assets:
    overrides: Path | None = None

    @property
    def folders(self) -> list[Path]:
        return [folder.resolve() for folder in (self.overrides, TEMPLATES) if folder]

    def find(self, name: str) -> Path | None:
        for folder in self.folders[-1:] if name.startswith(BUILT_IN) else self.folders:
            path = (folder / name.removeprefix(BUILT_IN)).resolve()
            if path.is_relative_to(folder) and path.is_file():
                return path
        return None

    def find_media(self, name: str) -> Path | None:
        """A stylesheet, font or picture."""
        path = self.find(name)
        return path if path and path.suffix.lower() in MEDIA_TYPES else None

    @cached_property
    def digest(self) -> str:
        """Of everything that a page could link to."""
        digest = hashlib.sha256()
        for folder in self.folders:
            for path in sorted(folder.rglob("*")):
                if path.suffix.lower() in MEDIA_TYPES and path.is_file():
                    digest.update(f"{path.relative_to(folder).as_posix()}\0".encode())
                    digest.update(hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest()

"""The licence of everything that the page carries."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from app.builder.tools import APP, MODULES, ROOT, BuildError

_LICENCE = re.compile(r"licen[cs]e", re.IGNORECASE)
_NODE_PACKAGE = re.compile(r"node_modules/((?:@[^/]+/)?[^/]+)")


def licences(bundled: Iterable[str], packages: Path) -> str:
    """`bundled` are the paths of the files in the page's scripts."""
    return "\n\n".join(
        f"{'=' * 72}\n{name}\n{'=' * 72}\n\n{text}" for name, text in _each(bundled, packages)
    )


def _each(bundled: Iterable[str], packages: Path) -> Iterator[tuple[str, str]]:
    yield "Roboto Condensed", _texts(ROOT / "templates" / "fonts")
    # Pyodide's package has no licence file, for itself or for what is compiled into it.
    for path in sorted((APP / "licences").glob("*.txt")):
        yield path.stem, path.read_text(encoding="utf-8")
    for folder in sorted(packages.glob("*.dist-info")):
        yield folder.stem.replace("-", " "), _texts(folder)
    names = {found[1] for path in bundled if (found := _NODE_PACKAGE.match(path))}
    for name in sorted(names - {"pyodide"}):
        version = json.loads((MODULES / name / "package.json").read_bytes())["version"]
        yield f"{name} {version}", _texts(MODULES / name)


def _texts(folder: Path) -> str:
    paths = sorted(p for p in folder.rglob("*") if _LICENCE.match(p.name) and p.is_file())
    if not paths:
        raise BuildError(f"{folder} has no licence file; put its text in app/licences.")
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)

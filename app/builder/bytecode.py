"""Packs Python as bytecode, which starts much sooner than source.

Bytecode belongs to one version of Python, so in_pyodide.mjs runs this inside Pyodide.
"""

import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

Files = Iterator[tuple[str, bytes]]

_CHECKOUT, _PACKAGES, _OUT = Path("/checkout"), Path("/packages"), Path("/out")
# A compiled module cannot be imported from an archive, so its package is unpacked with ours.
_COMPILED = "pydantic_core"
# Big, and never imported.
_UNUSED = (
    *("_pyrepl/", "bin/", "multiprocessing/", "pydantic/v1/", "sqlite3/", "unittest/", "xmlrpc/"),
    *("doctest.", "imaplib.", "mailbox.", "pdb.", "pickletools.", "wsgiref/", "duelsheet/cli/"),
)
_WITHOUT_DOCSTRINGS = 2


def _files(folder: Path, pattern: str, prefix: str = "") -> Files:
    for path in sorted(folder.rglob(pattern)):
        if path.is_file():
            yield prefix + path.relative_to(folder).as_posix(), path.read_bytes()


def _compiled(files: Files, optimize: int = 0) -> Files:
    for name, source in files:
        if name.endswith(".py") and not name.startswith(_UNUSED):
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            yield f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def libraries() -> Files:
    """The standard library and our dependencies, which are imported straight from the archive."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        sources = [(name, standard.read(name)) for name in standard.namelist()]
    sources += (file for file in _files(_PACKAGES, "*.py") if not file[0].startswith(_COMPILED))
    # Pyodide's own modules read their docstrings.
    yield from _compiled(file for file in sources if "pyodide/" in file[0])
    yield from _compiled((f for f in sources if "pyodide/" not in f[0]), _WITHOUT_DOCSTRINGS)


def program() -> Files:
    """Duelsheet as its wheel lays it out, with the bridge to the page."""
    yield from _compiled(_files(_CHECKOUT / "generator", "*.py"))
    yield "app/bridge/ahead.pickle", (_OUT / "ahead.pickle").read_bytes()
    yield from _compiled(_files(_CHECKOUT / "app" / "bridge", "*.py", "app/bridge/"))
    yield from _compiled(_files(_OUT / "templates", "*.py", "app/bridge/templates/"))
    yield from _compiled(_files(_PACKAGES / _COMPILED, "*.py", f"{_COMPILED}/"))
    yield from _files(_PACKAGES / _COMPILED, "*.so", f"{_COMPILED}/")
    for folder in ("rules_data", "templates"):
        yield from _files(_CHECKOUT / folder, "*", f"duelsheet/{folder}/")
    yield from _files(_CHECKOUT / "examples", "*.yaml", "duelsheet/examples/")


if __name__ == "__main__":
    wanted = sys.argv[1]
    with ZipFile(_OUT / f"{wanted}.zip", "w") as archive:
        for member, content in {"libraries": libraries, "program": program}[wanted]():
            archive.writestr(ZipInfo(member), content)

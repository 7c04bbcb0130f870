"""Node, and the pinned packages that the page is made from."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

APP = Path(__file__).resolve().parent.parent
ROOT = APP.parent
MODULES = APP / "node_modules"
CACHE = APP / ".cache"

_OLDEST_NODE = 20
# Pyodide's own wheel where there is one. Of the others, only the Python files are used.
_WHEELS_FOR = (
    *("--platform", "pyemscripten_2026_0_wasm32", "--platform", "manylinux2014_x86_64"),
    *("--python-version", "3.14", "--only-binary", ":all:"),
)


class BuildError(Exception):
    """Worded `problem; fix`."""


def find_node() -> tuple[str, str]:
    """Node and npm."""
    node, npm = shutil.which("node"), shutil.which("npm")
    fix = f"install Node.js {_OLDEST_NODE} or newer from https://nodejs.org, and run this again"
    if not node or not npm:
        raise BuildError(f"Building the web page needs Node.js and its npm; {fix}.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old to build the web page; {fix}.")
    return node, npm


def run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=APP, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        raise BuildError("Building the web page failed; mend what the message above names.")


def run_script(name: str, *arguments: str | Path) -> None:
    run(find_node()[0], APP / "builder" / name, *arguments)


def kept(folder: Path, inputs: list[Path], make: Callable[[], None]) -> Path:
    """The folder, made again unless its receipt shows that it came from these very inputs."""
    receipt = folder / ".receipt"
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if not receipt.is_file() or receipt.read_text(encoding="ascii") != digest:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make()
        receipt.write_text(digest, encoding="ascii")
    return folder


def node_packages() -> Path:
    npm = find_node()[1]
    install = (npm, "ci", "--no-audit", "--no-fund", "--loglevel=error")
    return kept(MODULES, [APP / "package-lock.json"], lambda: run(*install))


def python_packages() -> Path:
    folder, pins = CACHE / "packages", APP / "requirements.txt"
    pip = (sys.executable, "-m", "pip", "install", "-q", "--disable-pip-version-check")
    install = (*pip, "--no-deps", "--no-compile", *_WHEELS_FOR, "--target", folder, "-r", pins)
    return kept(folder, [pins, Path(__file__)], lambda: run(*install))

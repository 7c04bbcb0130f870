"""The three parts that the worker starts from, each compressed."""

import gzip
import pickle
import zlib
from pathlib import Path

from jinja2 import ModuleLoader

from app.builder.tools import APP, CACHE, MODULES, ROOT, kept, run_script
from duelsheet.drawing.fonts import Font, read_font
from duelsheet.reading.bundled import RULES_DATA, TEMPLATES, rule_data_files
from duelsheet.reading.problems import Place, Report
from duelsheet.reading.rule_finder import RuleFile
from duelsheet.reading.tree import Table
from duelsheet.reading.yaml_reader import read_yaml
from duelsheet.render.assets import built_in_files
from duelsheet.results import open_templates

# Where the worker unpacks them.
_RULES_DATA = "/home/pyodide/duelsheet/rules_data"


def engine_parts(packages: Path, scratch: Path) -> dict[str, bytes]:
    def archive(name: str) -> bytes:
        run_script("in_pyodide.mjs", name, ROOT, packages, scratch)
        return _compressed(scratch / f"{name}.zip")

    def make_lasting_parts() -> None:
        (lasting / "python").write_bytes(_compressed(MODULES / "pyodide" / "pyodide.asm.wasm"))
        (lasting / "libraries").write_bytes(archive("libraries"))

    lasting = CACHE / "engine"
    inputs = [APP / "package-lock.json", packages / ".receipt", APP / "builder" / "bytecode.py"]
    kept(lasting, inputs, make_lasting_parts)
    parts = {name: (lasting / name).read_bytes() for name in ("python", "libraries")}
    (scratch / "ahead.pickle").write_bytes(pickle.dumps((_parsed_rules(), _measured_fonts())))
    _compile_templates(scratch / "templates")
    return parts | {"program": archive("program")}


def _parsed_rules() -> dict[RuleFile, Table]:
    files = (
        RuleFile(
            f"{_RULES_DATA}/{path.relative_to(RULES_DATA).as_posix()}",
            path.read_text(encoding="utf-8"),
            is_built_in=True,
        )
        for path in sorted(rule_data_files())
    )
    return {file: read_yaml(file.text, file.name, Report()) for file in files}


def _compile_templates(folder: Path) -> None:
    """To Python, which bytecode.py takes on from there."""
    folder.mkdir(exist_ok=True)
    environment = open_templates().environment
    for name, content in built_in_files().items():
        if name.endswith((".j2", ".css")):
            source = environment.compile(content.decode(), name, name, raw=True, defer_init=True)
            (folder / ModuleLoader.get_module_filename(name)).write_text(source, encoding="utf-8")


def _measured_fonts() -> dict[int, Font]:
    fonts = (path.read_bytes() for path in sorted(TEMPLATES.glob("fonts/*.ttf")))
    return {zlib.crc32(content): read_font(content, Place()) for content in fonts}


def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=7, mtime=0)

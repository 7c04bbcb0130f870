"""The static site, and the same page as one file."""

import base64
import hashlib
import json
import tempfile
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.builder.engine import engine_parts
from app.builder.licences import licences
from app.builder.start import start
from app.builder.tools import APP, node_packages, python_packages, run_script

SITE, SINGLE_FILE = "app", "duelsheet.html"


def build(out: Path) -> None:
    """Write SITE and SINGLE_FILE in `out`."""
    node_packages()
    packages = python_packages()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run_script("bundle.mjs", scratch)
        script, style, fonts, worker, bundled = (
            (scratch / name).read_text(encoding="utf-8")
            for name in ("page.js", "page.css", "fonts.css", "worker.js", "inputs.json")
        )
        parts = engine_parts(packages, scratch)

    environment = Environment(
        loader=FileSystemLoader(APP / "src"), autoescape=True, undefined=StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"default": vars}
    page = environment.get_template("index.html.j2")
    shared = {
        "script": script,
        "script_hash": _base64(hashlib.sha256(script.encode()).digest()),
        "style": style,
        "fonts": fonts,
        "start": start(),
        "licences": licences(json.loads(bundled), packages),
    }
    embedded = {name: _base64(part) for name, part in (parts | {"worker": worker.encode()}).items()}
    single = page.render(shared, embedded=embedded, files=None).encode()

    # Named by content, so that a browser never mixes a new page with an old engine.
    engine = {f"engine/{_named(name, part)}.bin": part for name, part in parts.items()}
    worker_file = f"engine/{_named('worker', worker.encode())}.js"
    files = {
        "parts": {
            name: {"file": path, "bytes": len(engine[path])}
            for name, path in zip(parts, engine, strict=True)
        },
        "worker": worker_file,
        "singleFile": SINGLE_FILE,
    }
    index = page.render(shared, embedded={}, files=files).encode()
    site = engine | {worker_file: worker.encode(), "index.html": index, SINGLE_FILE: single}
    _write(out / SITE, site)
    (out / SINGLE_FILE).write_bytes(single)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _named(name: str, content: bytes) -> str:
    return f"{name}-{hashlib.sha256(content).hexdigest()[:12]}"


def _write(folder: Path, files: dict[str, bytes]) -> None:
    (folder / "engine").mkdir(parents=True, exist_ok=True)
    for earlier in folder.glob(f"engine/*-{'[0-9a-f]' * 12}.*"):
        earlier.unlink()
    for name, content in files.items():
        (folder / name).write_bytes(content)

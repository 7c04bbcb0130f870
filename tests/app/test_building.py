"""What the page is built from. None of this needs Node."""

import ast
import json
import re

import pytest

import duelsheet
from app.builder import typescript
from app.builder.__main__ import main
from app.builder.tools import APP
from duelsheet import garage, playing, repairing


def test_a_missing_node_is_said_plainly(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"needs Node\.js.*; install Node\.js 20 or newer"):
        main(["--out", str(tmp_path)])
    assert list(tmp_path.iterdir()) == []


def test_every_package_is_pinned_and_tied_to_no_registry():
    _, *locked = json.loads((APP / "package-lock.json").read_bytes())["packages"].values()
    assert [one for one in locked if "resolved" in one or "integrity" not in one] == []
    lines = (APP / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if not re.fullmatch(r"#.*|[\w-]+==[\d.]+", line)] == []


def test_the_pages_types_are_those_of_the_bridge():
    remake = "run python -m app.builder.typescript"
    assert typescript.FILE.read_text(encoding="utf-8") == typescript.declarations(), remake


def test_the_bridge_uses_only_the_librarys_public_names():
    public = {one.__name__: one.__all__ for one in (duelsheet, garage, playing, repairing)}
    # starting.py fills the library's caches, and asks nothing of it.
    for path in set((APP / "bridge").glob("*.py")) - {APP / "bridge" / "starting.py"}:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("duelsheet"):
                names = {alias.name for alias in node.names} - {"garage", "sharing"}
                assert names <= set(public.get(node.module, ())), path.name

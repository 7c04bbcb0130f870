"""What the page is built from. None of this needs Node."""

import json
import re

import pytest

from app.builder.__main__ import main
from app.builder.tools import APP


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

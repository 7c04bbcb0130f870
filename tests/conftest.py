import json
import os
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from duelsheet.cli.commands import app
from duelsheet.render.pdf import PangoMissingError, load_weasyprint

pytest.register_assert_rewrite("tests.app.visitor", "tests.support.paper")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def pango():
    """Tests of PDFs skip on a machine that cannot make them, except in CI."""
    try:
        load_weasyprint()
    except PangoMissingError as missing:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(missing))


class Desk:
    """An empty folder to run commands in."""

    def write(self, name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        )
        return name

    def run(self, *arguments, code=0, stdin=None):
        result = CliRunner().invoke(
            app, list(map(str, arguments)), input=stdin, catch_exceptions=False
        )
        assert result.exit_code == code, result.output
        return result

    def problems(self, *arguments):
        return [
            line
            for line in self.run(*arguments, code=2).stderr.splitlines()
            if ": note: " not in line
        ]

    def vehicles(self, name, text, *options):
        return json.loads(self.run("check", "--json", self.write(name, text), *options).stdout)[
            "vehicles"
        ]

    def odds(self, *options):
        return json.loads(self.run("odds", "--json", *" ".join(options).split()).stdout)

    def build(self, *arguments):
        """Any warning from WeasyPrint fails the test."""
        result = self.run("build", *arguments)
        assert ".pdf: note:" not in result.stderr
        return result


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk()


@pytest.fixture
def printer(desk, pango):
    """A desk that can make PDFs."""
    return desk

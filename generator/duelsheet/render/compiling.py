"""Keeping our own templates compiled, which would otherwise take a second of every run."""

import sys
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

# Loaders of templates that were compiled ahead. The web page gives one.
COMPILED_AHEAD: list[jinja2.BaseLoader] = []


class BesideOurBytecode(jinja2.FileSystemBytecodeCache):
    """Like Python's own, it does without where it may not write."""

    def __init__(self) -> None:
        name = f"%s.{sys.implementation.cache_tag}.jinja-{jinja2.__version__}"
        super().__init__(str(Path(__file__).with_name("__pycache__")), name)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)

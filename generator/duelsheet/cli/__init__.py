"""The command line: commands, the console, watching, the output folder and workers."""

from duelsheet.cli.commands import main

__all__ = ["main"]

"""The command line: commands, the console, watching, the output folder and workers."""

import gc


def main() -> None:
    gc.set_threshold(100_000)  # Nearly all that a command makes lives until it ends.
    # Each worker imports this package, and has no use for the commands.
    from duelsheet.cli.commands import run

    run()

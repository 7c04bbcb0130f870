"""What every card has."""

from typing import NamedTuple

# A table that runs across: each row's caption, and its cells. The first row heads the others.
CrossTable = dict[str, list[str]]


class CardTitle(NamedTuple):
    name: str
    instruction: str = ""
    # Where the rules themselves are.
    source: str = ""

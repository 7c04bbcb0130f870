"""What the top of a roster can say in any game."""

from typing import Annotated

from duelsheet.reading.fields import Name, Phrase, choice
from duelsheet.reading.forms import Record

PAPERS = ("letter", "a4")


class Heading(Record):
    verbatim = ("title",)
    synonyms = {"ruleset": "rules", "name": "title"}

    title: Name = ""
    rules: Phrase = ""
    paper: Annotated[str, choice(*PAPERS, us_letter="letter")] = ""

"""One pasted design, under the roster's keys."""

from dataclasses import dataclass

from duelsheet.roster.formats.paste.attachments import split_sidecar, split_trailer
from duelsheet.roster.formats.paste.draft import Draft
from duelsheet.roster.formats.paste.figures import figure_of
from duelsheet.roster.formats.paste.items import read_items
from duelsheet.roster.formats.paste.naming import give_name, split_name, take_name_field
from duelsheet.roster.formats.paste.phrase import Phrase
from duelsheet.roster.formats.paste.splitting import split_phrases
from duelsheet.roster.formats.paste.variants import split_variant
from duelsheet.roster.vocabulary import Vocabulary


@dataclass(frozen=True)
class Design:
    draft: Draft
    # A variant at its end, which is left out.
    variant: str
    # HC is given again, so this is probably two designs.
    second_hc: bool


def read_design(text: str, words: Vocabulary) -> Design:
    draft = Draft()
    name, text = split_name(text.strip(), words)
    phrases, variant = split_variant(split_phrases(text, words))
    phrases, draft["trailer"] = split_trailer(phrases)
    draft["trailer"] = draft["trailer"][:80]
    phrases, in_sidecar = split_sidecar(phrases, draft)
    name = name or take_name_field(phrases)
    read_items(phrases, draft)
    if in_sidecar:
        read_items(in_sidecar, draft["sidecar"])
    give_name(name, draft, words)
    return Design(draft, variant, sum(map(_is_plain_hc, phrases)) > 1)


def _is_plain_hc(phrase: Phrase) -> bool:
    figure = figure_of(phrase)
    return figure is not None and figure.key == "hc" and figure.tail == len(phrase)

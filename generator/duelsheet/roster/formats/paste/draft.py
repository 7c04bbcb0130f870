"""A vehicle in the making, under the roster's keys."""

from typing import Any

from duelsheet.roster.formats.paste.phrase import Phrase


class Draft(dict[str, Any]):
    def __init__(self) -> None:
        super().__init__()
        # How the last item named sides, if it was armor: "words" or "letters".
        self.armor_style = ""
        # Weapons, and the words for what they are linked to.
        self.mentioned: list[tuple[list[dict[str, Any]], Phrase]] = []
        # The last item's weapons, if it gave them no mount.
        self.unmounted: list[dict[str, Any]] = []
        self.plastic_first = False
        self.tires_by_end: list[int] = []

    def add(self, key: str, *items: Any) -> None:
        if items:
            self.setdefault(key, []).extend(items)

    def keep_as_written(self, phrase: Phrase) -> None:
        self.add("accessories", phrase.written)

    def finish(self, phrase: Phrase) -> bool:
        """Close an item whose head is read; extras that are not get printed and named."""
        self.add("accessories", *phrase.take_meanings(phrase.words.accessories))
        if phrase.left_over():
            self.add("unread", phrase.written)
        return True


def take_component_armor(phrase: Phrase) -> str | None:
    """The 10 of `10-pt CA` or `CA (10 points)`."""
    term = next(phrase.find(phrase.words.nouns["component_armor"]), None)
    points = term and (
        phrase.take_amount("points")
        or phrase.take_number_before(term.start)
        or phrase.take_number(term.stop, term.stop + 2)
    )
    if term and points:
        phrase.use(term)
        phrase.take_all(phrase.words.armor_types)
    return points

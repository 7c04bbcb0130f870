"""The card of what a house rule changes, and its own reminders."""

from dataclasses import dataclass

from duelsheet.content.cards.card import CardTitle
from duelsheet.content.phrases import Reminder
from duelsheet.content.wording import house_reminders
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class HouseCard:
    title: CardTitle
    # Empty under a plain ruleset.
    lines: list[Reminder]


def changes_of(rules: Ruleset) -> list[Reminder]:
    return [Reminder(*change) for change in rules.changes]


def house_card(rules: Ruleset) -> HouseCard:
    counted = "Every page has counted these changes." if rules.changes else ""
    return HouseCard(
        CardTitle("House rules", counted, rules.title), house_reminders(rules) + changes_of(rules)
    )

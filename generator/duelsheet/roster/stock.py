"""The stock garage: our own designs, which a roster calls for by name."""

from functools import cache
from typing import Annotated

from duelsheet.reading import limits
from duelsheet.reading.bundled import RULES_DATA
from duelsheet.reading.fields import Flag, Name, Phrase, is_blank, text, whole
from duelsheet.reading.forms import Form
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Report, quoted, refusal
from duelsheet.reading.rule_finder import built_in_data
from duelsheet.reading.tree import Table, located, place_of
from duelsheet.roster.models import Vehicle


class StockDesign(Form):
    name: Name
    division: Annotated[int, whole(1, limits.DIVISION)]
    # It suits a first game.
    simple: Flag = False
    design: Annotated[str, text(limits.DESIGN)]
    tactics: Phrase

    @property
    def as_pasted(self) -> str:
        return f"{self.name} -- {self.design}"


@cache
def stock_designs() -> tuple[StockDesign, ...]:
    listed = built_in_data(RULES_DATA / "garage" / "stock.yaml", "stock")
    return tuple(
        StockDesign.model_validate({"name": name, **entry}, context=Report())
        for name, entry in listed.items()
    )


def with_stock_design(entry: Table) -> Table:
    """The entry, with its `stock` as the `design` that that stands for."""
    key = next((key for key in entry if fold(key) == "stock"), None)
    if key is None:
        return entry
    typed, place = entry[key], place_of(key, entry.place)
    rest = Table({other: entry[other] for other in entry if other != key}, entry.place)
    if is_blank(typed):
        return rest
    if any(fold(other) == "design" for other in rest):
        raise refusal(place, "this vehicle has both `stock` and `design`; keep one")
    if not isinstance(typed, str):
        raise refusal(place, "stock takes one name; give each vehicle a line of its own")
    for design in stock_designs():
        if fold(design.name) == fold(typed):
            own = {"design": design.as_pasted}
            if all(Vehicle.key_for(other) != "notes" for other in rest):
                own["notes"] = design.tactics
            return Table(rest | located(own, place), entry.place)
    names = (design.name for design in stock_designs())
    fix = suggestion(typed, names, "`duelsheet stock` lists them")
    raise refusal(place, f"the stock garage has no {quoted(typed)}; {fix}")

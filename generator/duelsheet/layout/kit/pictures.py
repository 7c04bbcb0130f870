"""The kit's pieces, in rows across the page. Their words come from the template."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from duelsheet.content.kit import Kit, Marker, Token
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.kit.counters import draw_counters
from duelsheet.layout.kit.markers import draw_marker
from duelsheet.layout.kit.packing import shelves
from duelsheet.layout.kit.ruler import draw_ruler
from duelsheet.layout.kit.tokens import draw_token
from duelsheet.layout.kit.turning import (
    draw_bend,
    draw_drift,
    draw_gauges,
    draw_keys,
    has_wedges,
    key_turns,
)
from duelsheet.roster.fitted import Unit


@dataclass(frozen=True)
class KitPictures:
    units: list[Unit]
    fonts: Fonts

    def counters(self, kit: Kit) -> list[Drawing]:
        units = {unit.numbers[0]: unit for unit in self.units}
        return shelves(
            piece
            for counter in kit.counters
            for piece in draw_counters(counter, units[counter.numbers[0]], kit, self.fonts)
        )

    def tokens(self, kit: Kit, labels: Mapping[Token, str]) -> list[Drawing]:
        return shelves(
            piece
            for token, count in kit.tokens.items()
            for piece in [draw_token(token, labels[token], self.fonts)] * count
        )

    def markers(self, kit: Kit, label: Callable[[Marker, int], str]) -> list[Drawing]:
        """`label` is also told how many parts make one marker."""
        return shelves(
            piece
            for marker, count in kit.markers
            for piece in draw_marker(marker, label, kit.scale, self.fonts) * count
        )

    def keys(self, kit: Kit, words: list[str], spare: str) -> list[Drawing]:
        return shelves(draw_keys(kit, words, spare, self.fonts) * kit.turning.sets, gap=1.5)

    def has_key(self, kit: Kit) -> bool:
        return any(key_turns(kit.turning.bends))

    def has_wedges(self, kit: Kit) -> bool:
        return has_wedges(kit)

    def gauges(self, kit: Kit, words: list[str]) -> list[Drawing]:
        return shelves(draw_gauges(kit, words, self.fonts) * kit.turning.sets, gap=2)

    def bend(self, kit: Kit, is_cycle: bool) -> Drawing:
        return draw_bend(kit.turning, is_cycle, self.fonts)

    def drift(self, kit: Kit) -> Drawing:
        return draw_drift(kit.turning, self.fonts)

    def ruler(self, kit: Kit, caption: str, tab: Callable[[int], str]) -> list[Drawing]:
        return list(draw_ruler(kit, caption, tab, self.fonts))

"""A text of several designs, with titles, trailers, variants and talk between them."""

from dataclasses import dataclass, field
from itertools import chain, pairwise

from duelsheet.reading import limits
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Excerpt, Place, Report, quoted, refusal
from duelsheet.roster.formats.paste.assembly.vehicle import shape_of
from duelsheet.roster.formats.paste.design import NOT_COVERED, Design, Entry, read_design
from duelsheet.roster.formats.paste.facts import (
    TALK,
    AsWritten,
    Craft,
    People,
    Property,
    Statement,
    Weapons,
)
from duelsheet.roster.formats.paste.paragraphs import TOO_MANY, Line, find_lines
from duelsheet.roster.formats.paste.passages import Passage, is_design
from duelsheet.roster.formats.paste.pieces import Piece, check_length, find_pieces
from duelsheet.roster.formats.paste.talk import name_in_talk
from duelsheet.roster.vocabulary import Vocabulary

_NO_DESIGN = "is no part of a design, and is left out; if it belongs to one, list it with its parts"
_VARIANT = "is a variant, and is left out; paste it whole to print it"
_UNHITCHED = "has nothing to pull or carry it, and is left out; paste it below its vehicle"


@dataclass
class _Block:
    """The pieces of what may be one design."""

    main: Piece
    name: str
    pieces: list[Piece] = field(default_factory=list)
    attached: Piece | None = None
    # A variant has followed it, and what comes after that is the variant's.
    is_closed: bool = False

    @property
    def passages(self) -> list[Passage]:
        return [self.main.passage, *(p.passage for p in self.pieces if p is not self.main)]

    def gives(self, key: str) -> bool:
        return any(passage.gives(key) for passage in self.passages)


def read_garage(text: str, start: Place, words: Vocabulary, report: Report) -> list[Design]:
    """`start` is the place of the text's first line."""
    garage = _Garage(find_lines(text, start, words), start.file, words)
    designs = [garage.read(block, report) for block in garage.designs()]
    for excerpt, reason in garage.omissions():
        report.left_out.append(excerpt)
        place = Place(excerpt.file, excerpt.first)
        report.note(place, f"{quoted(excerpt.text)} {reason}", excerpt.text)
    return [design for design in designs if design is not None]


class _Garage:
    def __init__(self, lines: list[Line], file: str, words: Vocabulary) -> None:
        self.lines = lines
        self.file = file
        self.words = words
        self.blocks: list[_Block] = []
        # What has stood since the last block, and may head the next.
        self.waiting: list[Piece] = []
        self.pieces: list[Piece] = []
        # Why each piece is left out, until a design takes it.
        self.reasons: dict[Piece, str] = {}
        for piece, following in pairwise(chain(find_pieces(lines, file, words), [None])):
            assert piece
            self.pieces.append(piece)
            self.reasons[piece] = _NO_DESIGN
            self.add(piece, following)

    def add(self, piece: Piece, following: Piece | None) -> None:
        passage, last = piece.passage, self.blocks[-1] if self.blocks else None
        if following and _heads(piece, following):
            if passage.is_lone:
                piece.passage = Passage(passage.text, name=passage.text)
            self.waiting.append(piece)
        elif last and _is_variant(passage, last):
            self.reasons[piece], last.is_closed = _VARIANT, True
        elif passage.opens_attachment:
            self.attach(piece, last)
        elif last and self.continues(passage, last):
            last.pieces.append(piece)
        elif passage.is_design or (passage.is_list and (passage.has_body or passage.gives("hc"))):
            self.open(piece)
        else:
            self.waiting.append(piece)

    def attach(self, piece: Piece, last: _Block | None) -> None:
        if last and not last.attached and not self.is_on_foot(last):
            last.attached = piece
            last.pieces.append(piece)
        else:
            self.reasons[piece] = _UNHITCHED

    def continues(self, passage: Passage, last: _Block) -> bool:
        """It lists more of the design above, and nothing that only another could have."""
        is_repeat = any(passage.gives(key) and last.gives(key) for key in ("hc", "body"))
        if last.is_closed or is_repeat or passage.name or passage.gives("name"):
            return False
        if not last.gives("hc") and not self.is_on_foot(last):
            return (
                passage.is_list or passage.is_field or (passage.has_item and not passage.has_talk)
            )
        if not (passage.is_list or passage.is_field) or any(p.passage.name for p in self.waiting):
            return False
        # `RL` by itself is somebody's initials.
        return not any("" in weapons.mounts for weapons in passage.statements[0].all(Weapons))

    def open(self, piece: Piece) -> None:
        title = self.title_for(piece)
        name = piece.passage.name or (title and _name_of(title.passage)) or ""
        start = self.waiting.index(title) if title else len(self.waiting) * bool(self.blocks)
        heading = [
            above
            for index, above in enumerate(self.waiting)
            if above is title
            or (
                _introduces(above.passage)
                and (index >= start or above.paragraph == piece.paragraph)
            )
        ]
        talk = (s.phrase for s in piece.passage.statements if not s.is_counted)
        name = name or name_in_talk(". ".join(talk))
        self.blocks.append(_Block(piece, name[: limits.NAME], [*heading, piece]))
        self.waiting.clear()
        if len(self.blocks) > limits.VEHICLES:
            raise refusal(Place(self.file, piece.lines[0].number), TOO_MANY)

    def title_for(self, piece: Piece) -> Piece | None:
        """The likeliest name above it, or if it has its own, the title that repeats that."""
        own = fold(piece.passage.name)
        titles = [
            above
            for above in self.waiting
            if (name := _name_of(above.passage)) and own in ("", fold(name))
        ]

        def doubtfulness(title: Piece) -> tuple[bool, bool, bool, int]:
            passage = title.passage
            is_occasion = bool(self.words.occasions.split(_name_of(passage))[0])
            is_plain = _name_of(passage).rpartition(" ")[2].islower()
            has_strange = is_plain or not all(one.is_counted for one in passage.statements)
            return is_occasion, has_strange, not passage.is_marked, -title.paragraph

        best = min(titles, key=doubtfulness, default=None)
        return None if piece.passage.gives("name") else best

    def is_on_foot(self, block: _Block) -> bool:
        return shape_of(list(block.main.passage.statements), self.words) == "pedestrian"

    def designs(self) -> list[_Block]:
        """If none passes the test, whatever lists parts or an HC with no talk is meant as one."""
        found = [b for b in self.blocks if is_design(b.passages, bool(b.name), self.is_on_foot(b))]
        left = [p for p in self.pieces if self.reasons[p] == _NO_DESIGN and not p.passage.has_talk]
        meant = [p for p in left if p.passage.gives("hc")] or [
            p for p in left if p.passage.is_list
        ][:1]
        return found or [_Block(piece, piece.passage.name, [piece]) for piece in meant]

    def read(self, block: _Block, report: Report) -> Design | None:
        """None for an aircraft or boat."""
        main = block.main
        if main.passage.says(Craft) and not block.gives("body"):
            self.reasons |= dict.fromkeys(block.pieces, NOT_COVERED)
            return None
        first = next(p for p in block.pieces if p.paragraph == main.paragraph).lines[0].number
        start = Place(self.file, first)
        check_length(sum(len(passage.text) for passage in block.passages), start)
        entries = tuple(
            Entry(p.passage, p.lines[0].number - first, p is block.attached) for p in block.pieces
        )
        for piece in block.pieces:
            del self.reasons[piece]
        excerpt = self.excerpt(block.pieces[0].lines[0], _last_line(block.pieces[-1]))
        return read_design(entries, block.name, start, excerpt, self.words, report)

    def excerpt(self, first: Line, last: Line) -> Excerpt:
        text = "\n".join(line.typed for line in self.lines[first.order : last.order + 1])
        return Excerpt(self.file, first.number, last.number, text.strip())

    def omissions(self) -> list[tuple[Excerpt, str]]:
        """All that no design took, in order. Neighbours in a paragraph count as one."""
        found: list[tuple[Excerpt, str]] = []
        run: list[Piece] = []
        for piece in self.pieces:
            reason = self.reasons.get(piece)
            if not reason:
                found += self.talk_within(piece)
                run = []
                continue
            if run and (run[0].paragraph, found[-1][1]) == (piece.paragraph, reason):
                found.pop()
            else:
                run = [piece]
            found.append((self.excerpt(run[0].lines[0], piece.lines[-1]), reason))
        return found

    def talk_within(self, piece: Piece) -> list[tuple[Excerpt, str]]:
        passage = piece.passage
        said = [(s, _NO_DESIGN) for s in (*passage.remarks, *passage.statements) if TALK in s.facts]
        said += [(passage.variant, _VARIANT)] if passage.variant else []
        top = piece.lines[0].number
        return [
            (Excerpt(self.file, top + s.place.line, top + _end_of(s), s.phrase), reason)
            for s, reason in said
        ]


def _heads(piece: Piece, following: Piece) -> bool:
    """It reads as an item, but stands where the name or driver of the next design would."""
    below = following.passage
    if not below.has_body_first or piece.passage.is_design:
        return False
    if piece.passage.is_lone:
        return True
    return piece.paragraph == following.paragraph and _introduces(piece.passage)


def _introduces(passage: Passage) -> bool:
    """It tells only of the crew, or gives a credit or a division."""
    said = (*passage.remarks, *passage.statements)
    return not (passage.name or passage.says(Weapons)) and all(
        statement.says(People, Property, AsWritten) for statement in said
    )


def _is_variant(passage: Passage, last: _Block) -> bool:
    """It is worded as one, or is named after the design above and has no body of its own."""
    own, base = passage.name.lower().split(), last.name.lower().split()
    is_named_after = base and len(own) > len(base) and set(base) < set(own)
    is_change = bool(is_named_after and passage.statements) and not passage.has_body
    return passage.may_be_variant or is_change


def _name_of(passage: Passage) -> str:
    """As a title."""
    return passage.name or name_in_talk(passage.text)


def _end_of(statement: Statement) -> int:
    return statement.place.line + statement.phrase.count("\n")


def _last_line(piece: Piece) -> Line:
    """Of those that are not all talk or a variant."""
    kept = (_end_of(s) for s in piece.passage.statements if TALK not in s.facts)
    return piece.lines[max(kept, default=0)]

"""A paragraph cut where one design ends, and a title, talk or another design begins."""

from collections.abc import Iterator
from dataclasses import dataclass

from duelsheet.reading import limits
from duelsheet.reading.problems import Place, refusal
from duelsheet.roster.formats.paste.paragraphs import HC, Line, find_paragraphs
from duelsheet.roster.formats.paste.passages import Passage, only_talk, read_passage
from duelsheet.roster.formats.paste.scan import Scan
from duelsheet.roster.formats.paste.talk import HEADING, SIGN_OFF
from duelsheet.roster.vocabulary import Vocabulary

_FULL_LINE = 50  # characters, of a line that may run on into the next line


@dataclass(eq=False)
class Piece:
    """A passage, where it stands."""

    passage: Passage
    lines: list[Line]
    paragraph: int


def find_pieces(lines: list[Line], file: str, words: Vocabulary) -> Iterator[Piece]:
    for number, paragraph in enumerate(find_paragraphs(lines, words)):
        cutter = _Cutter(paragraph, words)
        for own, is_talk in cutter.cut():
            text = "\n".join(line.text for line in own).rstrip()
            check_length(len(text), Place(file, own[0].number))
            yield Piece(only_talk(text) if is_talk else read_passage(text, words), own, number)


def check_length(characters: int, place: Place) -> None:
    if characters > limits.DESIGN:
        problem = f"this design is over the limit of {limits.DESIGN:,} characters"
        raise refusal(place, f"{problem}; part designs with blank lines")


class _Cutter:
    def __init__(self, lines: list[Line], words: Vocabulary) -> None:
        self.lines = lines
        self.words = words
        self.filled = [index for index, line in enumerate(lines) if line.text]

    def cut(self) -> Iterator[tuple[list[Line], bool]]:
        """Runs of lines, and whether each is talk whatever its words may mean."""
        at = 0
        while at < len(self.filled):
            is_talk = self.is_signed_off(at) or self.is_talk(at)
            stop = self.end_of_talk(at) if is_talk else self.end_of_items(at)
            yield self.lines[self.filled[at] : self.filled[stop - 1] + 1], is_talk
            at = stop

    def text(self, at: int) -> str:
        return self.lines[self.filled[at]].text if at < len(self.filled) else ""

    def read(self, at: int, lines: int = 1) -> Passage:
        text = "\n".join(map(self.text, range(at, at + lines)))
        return read_passage(text[: limits.PHRASE].strip(), self.words)

    def is_signed_off(self, at: int) -> bool:
        return bool(SIGN_OFF.match(self.text(at))) and not self.opens_design(at)

    def is_talk(self, at: int) -> bool:
        line = self.read(at)
        if HEADING.match(line.text):
            return not line.is_design
        return line.has_talk and not (line.name or line.has_item)

    def end_of_talk(self, start: int) -> int:
        """A signature runs to the next design, and a sentence to its end."""
        stop, is_signature = start + 1, self.is_signed_off(start)
        while stop < len(self.filled) and not self.opens_design(stop):
            above = self.text(stop - 1)
            runs_on = len(above) >= _FULL_LINE and above[-1].isalpha() and not HEADING.match(above)
            line = self.read(stop)
            if line.is_marked or not (is_signature or (runs_on and not line.is_list)):
                break
            stop += 1
        return stop

    def end_of_items(self, start: int) -> int:
        if not self.read(start, 2).statements or self.is_title(start):
            return start + 1
        # It has had its HC, or needs none.
        is_whole, length = self.read(start).opens_attachment, 0
        for at in range(start + 1, len(self.filled)):
            above = self.text(at - 1)
            is_whole, length = is_whole or bool(HC.search(above)), length + len(above)
            if length <= limits.DESIGN and above[-1] not in ",-—" and self.breaks(at, is_whole):
                return at
        return len(self.filled)

    def is_title(self, at: int) -> bool:
        """It lists nothing, or is a single word or two right above a body."""
        line = self.read(at)
        if (line.is_lone or not line.statements) and self.opens_design(at + 1):
            return True
        is_wrapped = line.name and len(line.text) >= _FULL_LINE and not self.opens_design(at + 1)
        return not (line.has_item or is_wrapped or self.read(at, 2).has_body_first)

    def breaks(self, at: int, is_whole: bool) -> bool:
        """Whether this line is the first that is not of the design above it."""
        if self.text(at)[0].islower() and not self.text(at - 1).islower():
            return False
        if not is_whole:
            return self.opens_design(at) and bool(self.read(at).name)
        if self.opens_design(at) or self.is_signed_off(at):
            return True
        if self.is_marked_name(at):
            return True
        return self.opens_design(at + 1) and not self.read(at).statements

    def is_marked_name(self, at: int) -> bool:
        """`Name: Viper`, or `Viper II -- …`."""
        scan = Scan.of(self.text(at)[: limits.NAME], self.words)
        may_be = scan.has("—") or scan.sense(0, "heading") == "name"
        return may_be and self.read(at).is_marked and self.read(at).name[:1].isupper()

    def opens_design(self, at: int) -> bool:
        """A name and a body, or a body that is not an attachment's."""
        if not Scan.of(self.text(at)[: limits.PHRASE], self.words).find("body", "craft"):
            return False
        line = self.read(at)
        if not line.has_body_first or line.may_be_variant:
            return False
        return bool(line.name) or not line.opens_attachment

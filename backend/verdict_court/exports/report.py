"""The one report model. Each format only decides how these blocks look."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator

from verdict_court.account.ruling import Account
from verdict_court.record.base import Frozen
from verdict_court.record.result import Result

_LINE_BREAK = re.compile(r"\s*[\n\r\x0b\x0c\x85\u2028\u2029]\s*")
_BLANK = re.compile(r"[ \x00-\x09\x0e-\x1f\x7f-\x9f]+")
# XML has no place for the first two kinds, and a direction override could show a figure backwards.
_UNSHOWABLE = re.compile(r"[\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


def _showable(text: str) -> str:
    lines = _LINE_BREAK.sub("\n", _BLANK.sub(" ", _UNSHOWABLE.sub("", text)))
    return unicodedata.normalize("NFC", lines).strip()


Text = Annotated[str, BeforeValidator(_showable)]
"""Plain text, never markup. It may hold line breaks, and no other control character."""


class Heading(Frozen):
    text: Text
    level: Literal[1, 2] = 1


class Paragraph(Frozen):
    text: Text
    tone: Literal["body", "note", "warning"] = "body"


class Banner(Frozen):
    """The ruling, or that there is none."""

    headline: Text
    subject: Text
    standing: Text


class Bullets(Frozen):
    items: list[Text]


class Entry(Frozen):
    """Something that other text refers to by its label, such as a claim or a passage."""

    label: Text
    text: Text
    notes: list[Text] = []
    quoted: bool = False


class Table(Frozen):
    header: list[Text]
    rows: list[list[Text]]
    widths: list[float]
    """Relative."""
    warnings: list[int] = []
    """Rows to set apart, counted from 0. Their text says as much, for a format that cannot."""


class PageBreak(Frozen):
    pass


Block = Heading | Paragraph | Banner | Bullets | Entry | Table | PageBreak


class Report(Frozen):
    title: Text
    subtitle: Text
    footer: Text
    colour: str
    """`#RRGGBB`."""
    blocks: list[Block]
    result: Result
    account: Account

    def texts(self) -> Iterator[str]:
        """Everything that a reader is shown."""
        yield from (self.title, self.subtitle, self.footer)
        for block in self.blocks:
            match block:
                case Heading() | Paragraph():
                    yield block.text
                case Banner():
                    yield from (block.headline, block.subject, block.standing)
                case Bullets():
                    yield from block.items
                case Entry():
                    yield from (block.label, block.text, *block.notes)
                case Table():
                    yield from (cell for row in (block.header, *block.rows) for cell in row)

"""Documents as read, and as entered into a trial."""

import hashlib
import json
import re
from typing import Literal

from verdict_court.record.base import Frozen
from verdict_court.record.tables import Query, Table

Origin = Literal["context", "file", "web", "tool", "precedent", "query"]
BESIDE_THE_RECORD: tuple[Origin, ...] = ("precedent", "query")
"""Not part of what the court reads. Earlier trials are for the precedent witness, and results for whoever cites them."""


PASSAGE_ID = re.compile(r"\bE\d+\.\d+\b")


def number_of(passage_id: str) -> int:
    return int(passage_id.partition(".")[2])


def exhibit_of(passage_id: str) -> str:
    return passage_id.partition(".")[0]


class Box(Frozen):
    """A part of a page as it is shown, in fractions of its width and height from the top left."""

    page: int
    """Counted from 1."""
    left: float
    top: float
    right: float
    bottom: float


class Excerpt(Frozen):
    """A sentence or two, or a table row with its header, and where it stands."""

    locator: str
    text: str
    boxes: list[Box] = []
    """Where it is in a PDF or a picture."""


class Document(Frozen):
    name: str
    passages: list[Excerpt]
    origin: Origin = "file"
    url: str | None = None
    warnings: list[str] = []
    """What could not be read, such as pages that are only pictures."""
    unread: list[str] = []
    """Those of the warnings which mean that some of its text is missing from the passages."""
    tables: list[Table] = []
    query: Query | None = None
    """Of a result, which is its one passage."""

    @property
    def characters(self) -> int:
        return sum(len(passage.text) for passage in self.passages)

    @property
    def fingerprint(self) -> str:
        """The same for the same evidence, under whatever name."""
        digest = hashlib.sha256(json.dumps([self.origin, *(part.text for part in self.passages)]).encode())
        for table in self.tables:
            digest.update(table.data.encode() if table.large else b"")
        return digest.hexdigest()

    def numbered(self, exhibit_id: str) -> list["Passage"]:
        return [
            Passage(
                id=f"{exhibit_id}.{number}",
                exhibit=self.name,
                locator=part.locator,
                text=part.text,
                query=self.query,
            )
            for number, part in enumerate(self.passages, 1)
        ]

    @property
    def sha256(self) -> str:
        content: list[object] = [self.name, self.url, [[p.locator, p.text] for p in self.passages]]
        content += [table.model_dump() for table in self.tables]
        content += [self.query.sql] if self.query else []
        return hashlib.sha256(json.dumps(content, separators=(",", ":")).encode()).hexdigest()


class Citation(Frozen):
    """Made by code from a passage. A model only ever points at an id."""

    passage_id: str
    exhibit: str
    locator: str
    quote: str
    query: Query | None = None
    """Set if the quotation is the result of a query."""


class Passage(Frozen):
    id: str
    """`E2.14` is passage 14 of exhibit 2."""
    exhibit: str
    locator: str
    text: str
    query: Query | None = None

    @property
    def exhibit_id(self) -> str:
        return exhibit_of(self.id)

    def cite(self) -> Citation:
        return Citation(
            passage_id=self.id, exhibit=self.exhibit, locator=self.locator, quote=self.text, query=self.query
        )


class ExhibitSummary(Frozen):
    id: str
    """`E2` is the trial's second exhibit."""
    name: str
    origin: Origin
    url: str | None
    passage_count: int
    sha256: str
    withheld: list[str] = []
    """Ids of passages that address the court. No model reads them."""
    admitted: list[str] = []
    """Ids of passages that would be withheld, and that the owner let in."""
    warnings: list[str] = []


class Exhibit(Frozen):
    """A document under its number in one trial."""

    summary: ExhibitSummary
    document: Document

    def passages(self) -> list[Passage]:
        return self.document.numbered(self.summary.id)

    def readable(self) -> list[Passage]:
        """Less those that are withheld."""
        withheld = set(self.summary.withheld)
        return [passage for passage in self.passages() if passage.id not in withheld]

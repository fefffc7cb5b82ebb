"""How much of the record was read, and what was found in it."""

from collections.abc import Sequence
from typing import Literal

from verdict_court.record.base import Frozen
from verdict_court.record.checks import Checkable
from verdict_court.record.exhibits import Citation

ReadingMode = Literal["auto", "full"]
PointStatus = Literal["answered", "conflicting", "not_found", "not_read"]


class Point(Checkable):
    """A question of fact that the decision turns on, with what the record says about it."""

    question: str
    status: PointStatus
    """`not_found` only if all of the record was read for it. Otherwise `not_read`."""
    finding: str
    citations: list[Citation]

    @property
    def is_doubted(self) -> bool:
        """The check found that its passages do not bear it out, so no later role reads its words."""
        return self.check in ("contradicted", "not_shown")


def data_points(points: Sequence[Point]) -> list[str]:
    """The findings as plain lines, with their passages' ids."""
    return [
        f"{point.finding.rstrip('.。')} [{', '.join(citation.passage_id for citation in point.citations)}]."
        for point in points
        if point.citations and point.finding and not point.is_doubted
    ]


class Coverage(Frozen):
    passages_read: int
    passages_total: int
    unread: list[str] = []
    """Where the rest is, such as `contract.pdf, pages 9 to 23`."""

    @property
    def whole(self) -> bool:
        return self.passages_read == self.passages_total and not self.unread


class Section(Frozen):
    """The passages that one call reads."""

    number: int
    place: str
    """Such as `contract.pdf, pages 7 to 14 of 23`."""
    passage_ids: list[str]


class Sections(Frozen):
    """A long record, cut up. The likeliest sections come first."""

    sections: list[Section]
    model: str
    tokens_per_minute: int | None
    """The reader's quota, as it was known then."""


class Pointers(Frozen):
    """What a reader found in one section."""

    found: list[list[str]]
    """Passage ids for each question, the weightiest first. The last list is whatever else the asker must know."""
    read: list[str]
    """Ids of the passages that it was shown."""


class ReadingProgress(Frozen):
    place: str
    """Of the section that has just been read."""
    passages_read: int
    passages_total: int
    found: list[list[Citation]]
    """In that section, for each point at issue and then for anything else. At most three each."""


class Reading(Pointers):
    """All sections together. Both lists are empty for a record that fitted one prompt."""

    coverage: Coverage

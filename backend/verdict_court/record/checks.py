"""What was checked of a claim or a finding, and by what."""

import re
from collections.abc import Sequence
from typing import Literal

from verdict_court.record.base import Frozen
from verdict_court.record.exhibits import Citation

CheckStatus = Literal["supported", "contradicted", "not_shown", "unchecked"]
Checker = Literal["code", "model"]

PLAIN_ANSWERS = ("true", "false", "not stated")
"""A small model is offered these for a check's or a witness's three findings, whose own names it mixes up."""


def finding_meant(answer: object, findings: Sequence[str]) -> str:
    label = str(answer).strip().lower()
    return dict(zip(PLAIN_ANSWERS, findings, strict=False)).get(label, label)


class Calculated(Frozen):
    """Text whose figures may come from arithmetic."""

    calculation: str | None = None
    """Arithmetic on the cited figures, as the model wrote it. A semicolon separates its steps."""
    computed: list[str] = []
    """Each step with the result that code found, such as `80*12 = 960`."""


class Checkable(Calculated):
    """A fact that is read beside its passages. Code has matched its figures before that."""

    check: CheckStatus = "unchecked"
    checked_by: Checker | None = None
    """`code` if it is its passages word for word. Null if it is unchecked."""
    check_reason: str = ""


class FactCheck(Frozen):
    subject: str
    """A claim's id, or `F2` for the second finding."""
    status: CheckStatus
    by: Checker | None
    reason: str = ""
    absence: bool = False
    """The fact says that the record lacks something, so it cannot go on as an assumption."""
    figures: list[str] = []
    """Those in the fact, which have no source if its passages do not show it."""
    strikes: bool = True
    """False for a model that is often wrong. A claim that it finds against then goes to a witness."""

    @property
    def is_against(self) -> bool:
        return self.status == "contradicted" or (self.status == "not_shown" and self.absence)


class FactChecks(Frozen):
    """Of one call."""

    checks: list[FactCheck]


class AbsenceCheck(Frozen):
    """Whether the record really lacks what a claim says that it lacks."""

    claim_id: str
    status: Literal["found", "not_found", "not_read"]
    """The claim stands only on `not_found`."""
    finding: str
    citations: list[Citation]


def is_word_for_word(text: str, citations: Sequence[Citation]) -> bool:
    """Only whole passages count, since a part may leave out an exception."""

    def plain(words: str) -> str:
        return " ".join(re.sub(r"\.(?!\S)", "", words).casefold().split())

    quotes = [plain(citation.quote) for citation in citations]
    return bool(quotes) and plain(text) == " ".join(quotes)


def finding_id(index: int) -> str:
    return f"F{index + 1}"

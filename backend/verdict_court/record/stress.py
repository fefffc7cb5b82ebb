"""A ruling voted on again under changes."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from verdict_court.record.acts import Ruling, Vote
from verdict_court.record.base import Frozen, Score, now

Change = Literal["unchanged", "opposite", "without_claim", "without_exhibit"]


class Probe(Frozen):
    change: Change
    target: str | None
    """The id of the claim or the exhibit."""
    label: str
    ruling: Ruling | None = None
    """On the trial's own proposition. Null if the votes could not be taken."""
    probability: Score | None = None
    flipped: bool | None = None
    """It went from for, against or undecided to another of the three."""
    votes: list[Vote] = []
    failure: str | None = None


class Stress(Frozen):
    session_id: str
    ruling: Ruling
    probability: Score
    summary: str
    probes: list[Probe]
    complete: bool
    """If false, asking again takes only the votes that are missing."""
    timestamp: datetime = Field(default_factory=now)

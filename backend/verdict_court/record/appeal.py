"""A second trial of a question, and how it differs from the first."""

from typing import Literal

from verdict_court.record.acts import Argument, Claim, Finding, Framing, Ruling, Testimony
from verdict_court.record.base import Frozen, Score, Side
from verdict_court.record.exhibits import Citation
from verdict_court.record.reading import Reading

Fate = Literal["upheld", "amended", "overturned"]
"""What the last appeal made of a ruling. `amended` is between `proceed` and `conditional`."""
Change = Literal["new", "dropped", "kept", "returned"]
Strike = Literal["reviewer", "check"]


class Appeal(Frozen):
    """Holds what it needs of the first trial, so that it can be checked alone and outlives a deletion."""

    session_id: str
    record_hash: str
    grounds: str
    exhibit_count: int
    """So many exhibits come from the first trial, under the same numbers. The rest are new."""
    framing: Framing
    proposition: str
    ruling: Ruling
    probability: Score
    cited: list[str]
    """Ids of the passages behind the first ruling."""
    arguments: list[Argument]
    testimony: list[Testimony]
    reading: Reading | None = None
    """The first trial's, which need not be done again."""
    ranked_first: list[str] = []
    """In a comparison, the name of the winner, or of each option in a tie."""
    struck_earlier: dict[Side, list[Claim]] = {}
    """If the first trial was itself an appeal, what reviewers struck in the trials before it."""


class ClaimChange(Frozen):
    change: Change
    """`returned` had been struck. Claims are matched by their passages and words, which is a heuristic."""
    agent: Side
    statement: str
    id_before: str | None
    id_after: str | None
    finding_before: Finding | None
    finding_after: Finding | None
    statement_before: str | None = None
    """If it was worded otherwise."""
    struck_before: Strike | Literal["earlier_reviewer"] | None = None
    struck_after: Strike | None = None


class Changes(Frozen):
    summary: str
    proposition_before: str
    ruling_before: Ruling
    ruling_after: Ruling
    probability_before: Score
    probability_after: Score
    ranked_first_before: list[str] = []
    ranked_first_after: list[str] = []
    """In a comparison, the name of the winner, or of each option in a tie."""
    ruling_changed: bool
    """In a comparison, whether the winner did."""
    claims: list[ClaimChange]
    decisive: list[Citation]
    """Passages that this ruling cites and the first did not: those of the new exhibits, if it cites any."""


class AppealReport(Frozen):
    session_id: str
    """The first trial's."""
    grounds: str | None
    """Null on a shared page."""
    changes: Changes | None
    """Null until there is a ruling."""

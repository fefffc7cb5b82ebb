"""What code reads off a hearing. Every score here is a heuristic, and no probability."""

from typing import Literal

from verdict_court.record.base import Frozen, Score, Side
from verdict_court.record.exhibits import Citation

Grade = Literal["A", "B", "C", "D", "F"]


class Dimension(Frozen):
    name: str
    score: Score | None
    """Null when there was nothing to score, which is not zero."""
    basis: str
    """What was counted."""


class Quality(Frozen):
    dimensions: list[Dimension]
    score: Score
    """The mean of the scored dimensions but `reading`, at most the first of them, times `reading`."""
    grade: Grade


class ClaimNode(Frozen):
    claim_id: str
    passage_ids: list[str]
    builds_on: list[str]
    """Earlier claims of its side that it names, or with which it shares a passage."""
    carries: list[str]
    """The claims that fall with it."""


class ArgumentGraph(Frozen):
    nodes: list[ClaimNode]
    foundations: list[str]
    """Claims that build on no other."""
    critical_path: list[str]
    """The longest chain, from its foundation up."""
    concentration: Score
    """The largest share of the side's claims that falls with one claim."""


class CommonGround(Frozen):
    """A passage on which both sides stand."""

    passage_id: str
    claim_ids: list[str]


class Stability(Frozen):
    evidence_score: Score
    """The proposition's share of the claims' weight. 0.5 is even. The votes play no part in it."""
    low: Score
    high: Score
    """The score stayed between `low` and `high` in nine of ten perturbed runs, however what is unknown turns out."""
    holds: Score
    """The share of those runs in which the leading side still led, with all that is unknown against it."""
    label: Literal["stable", "sensitive", "fragile"]
    agrees_with_ruling: bool | None
    """Null for an undecided ruling, or an even score."""
    pivotal_witnesses: list[str]
    """Claims without whose witness the lead would change."""
    seed: int
    runs: int


class OpenPoint(Frozen):
    claim_id: str
    statement: str
    citations: list[Citation]


class WhatWouldChange(Frozen):
    unexamined_claims: list[OpenPoint]
    """No witness settled them. Those that the ruling relies on come first."""
    single_source_facts: list[OpenPoint]
    """The ruling relies on them, and one exhibit alone stands behind each."""
    next_check: str
    """The cheapest check that bears on the ruling."""


class Calibrated(Frozen):
    probability: Score
    method: Literal["platt", "isotonic"]
    outcomes: int


class Analysis(Frozen):
    research_quality: Quality
    argument_quality: dict[Side, Quality]
    argument_graphs: dict[Side, ArgumentGraph]
    common_ground: list[CommonGround]
    verdict_stability: Stability
    what_would_change: WhatWouldChange
    contingencies: list[str]
    """What the plan must be ready for."""
    calibrated: Calibrated | None
    """The ruling's probability as corrected by its owner's recorded outcomes, once that has proved to help."""


class PlanCoverage(Frozen):
    """How far the plan takes up the surviving objections."""

    answered: list[str]
    followed_up: list[str]
    """Answered, and an action or a tripwire shares its words too."""
    unanswered: list[str]
    score: Score | None
    """An answer counts half, and a follow-up the other half. Null with no objection."""

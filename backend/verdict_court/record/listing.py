"""What is known about trials without reading their events."""

from datetime import date, datetime

from verdict_court.record.acts import Ruling
from verdict_court.record.appeal import Fate
from verdict_court.record.base import Format, Frozen, Status


class TrialSummary(Frozen):
    session_id: str
    question: str
    proposition: str | None
    """What the ruling is about. In a comparison, the leading option."""
    status: Status
    created_at: datetime
    output_format: Format
    domain: str
    ruling: Ruling | None
    confidence: float | None
    option_count: int
    """Above 0 for a comparison."""
    winner: str | None
    """In a comparison, the name of the option that ranks first. Null for a tie."""
    appeal_of: str | None
    on_appeal: Fate | None
    """What the decision's last appeal made of this ruling. Null if no later one has ruled."""
    check_on: date | None
    """The date of the plan's first tripwire. Null once an appeal has replaced the plan."""
    proposition_held: bool | None
    """The outcome, once its owner has recorded it on this trial or on another of its decision."""


class History(Frozen):
    sessions: list[TrialSummary]
    total: int
    limit: int
    offset: int


class TrialOverview(Frozen):
    """A trial as the operator sees it."""

    session_id: str
    owner: str
    status: Status
    created_at: datetime
    event_count: int
    question: str | None
    """Null unless the trial is the operator's own."""


class Analytics(Frozen):
    total_sessions: int
    completed_sessions: int
    completion_rate: float
    ruling_distribution: dict[str, int]
    """Of each decision's last ruling."""
    domain_breakdown: dict[str, int]
    format_usage: dict[str, int]
    avg_verdict_confidence: float | None
    """Over the rulings that decided something. Null while there are none."""

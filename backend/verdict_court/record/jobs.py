"""Work that is asked for after a ruling."""

from datetime import datetime
from typing import Literal

from verdict_court.record.base import Frozen
from verdict_court.record.errors import Failure

JobKind = Literal["followup", "stress"]


class Job(Frozen):
    id: str
    kind: JobKind
    question: str | None
    """A follow-up's."""
    status: Literal["running", "done", "failed"]
    failure: Failure | None
    created_at: datetime

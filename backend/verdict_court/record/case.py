"""A case as it was filed, with the settings that its trial keeps."""

from datetime import datetime

from pydantic import Field

from verdict_court import __version__
from verdict_court.record.appeal import Appeal
from verdict_court.record.base import Format, Frozen, ReviewMode, Role
from verdict_court.record.exhibits import ExhibitSummary
from verdict_court.record.outcomes import Correction
from verdict_court.record.reading import ReadingMode


class Decision(Frozen):
    id: str
    question: str
    context: str | None
    created_at: datetime


class Limits(Frozen):
    calls: int
    tokens: int
    cost_usd: float
    seconds: float


class TrialSettings(Frozen):
    models: dict[Role, str]
    panel: list[str]
    """The models that vote. With no panel set, the judge's model alone."""
    budget: Limits
    evidence_tokens: int | None
    """In place of the profile's room for passages."""
    small_steps: bool
    """Use the small profile whatever the model."""

    @property
    def all_models(self) -> list[str]:
        return list(dict.fromkeys([*self.models.values(), *self.panel]))


class Case(Frozen):
    decision: Decision
    output_format: Format
    domain: str
    """Provisional, from the question's words. The framing settles it."""
    web_search: bool
    review: ReviewMode
    exhibits: list[ExhibitSummary]
    settings: TrialSettings
    version: str = Field(default_factory=lambda: __version__)
    """Of the Verdict that opened the trial."""
    rules: int = 1
    """The rules under which it was opened."""
    reading: ReadingMode = "auto"
    stop_at_ruling: bool = False
    options: list[str] = []
    """What a comparison ranks, beside doing nothing."""
    appeal: Appeal | None = None
    retrial_of: str | None = None
    """The trial that this one holds afresh."""
    corrections: dict[str, Correction] = {}
    """By judges, from the owner's outcomes when the case was filed."""
    depth: int = 0
    """How many remote witnesses stand between a person and this trial."""

    @property
    def matters(self) -> list[int | None]:
        """What is argued apart: each option of a comparison, or else the one proposition."""
        return [*range(1, len(self.options) + 1)] or [None]

    @property
    def asked(self) -> str:
        """The question with its options. A figure in it needs no other source."""
        return "\n".join([self.decision.question, *self.options])

"""A case as it was filed, with the settings that its trial keeps."""

from datetime import datetime

from verdict_court.record.base import Format, Frozen, ReviewMode, Role
from verdict_court.record.exhibits import ExhibitSummary


class Decision(Frozen):
    id: str
    question: str
    context: str | None
    created_at: datetime


class Budget(Frozen):
    calls: int
    tokens: int
    cost_usd: float
    seconds: float


class TrialSettings(Frozen):
    models: dict[Role, str]
    panel: list[str]
    """The models that vote. With no panel set, the judge's model alone."""
    budget: Budget
    evidence_tokens: int
    """How much of the record one prompt holds."""
    small_steps: bool
    """Work in small steps whatever the model. The embedded models decide this for themselves."""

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
    stop_at_ruling: bool = False

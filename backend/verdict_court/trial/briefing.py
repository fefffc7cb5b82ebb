"""The brief, read back from the record."""

from verdict_court.record.events import ComparisonComplete, GuidanceTaken, PropositionFramed
from verdict_court.record.guidance import Brief
from verdict_court.runtime.context import TrialContext


def opening_brief(trial: TrialContext) -> Brief:
    return Brief(
        framing=trial.log.all(PropositionFramed)[0].data,
        guidance=trial.log.all(GuidanceTaken)[0].data,
        output_format=trial.case.output_format,
    )


def brief_of(trial: TrialContext) -> Brief:
    """Once a comparison is ranked, it is about the leading option and its rival."""
    brief = opening_brief(trial)
    for event in trial.log.all(ComparisonComplete):
        return brief.about(event.data.leading, event.data.proposition, event.data.opposite)
    return brief

"""The brief, read back from the record."""

from verdict_court.harness.court import Court
from verdict_court.record.events import ComparisonComplete, GuidanceTaken, PropositionFramed
from verdict_court.record.guidance import Brief


def opening_brief(court: Court) -> Brief:
    return Brief(
        framing=court.ledger.all(PropositionFramed)[0].data,
        guidance=court.ledger.all(GuidanceTaken)[0].data,
        output_format=court.case.output_format,
    )


def brief_of(court: Court) -> Brief:
    """Once a comparison is ranked, it is about the leading option and its rival."""
    brief = opening_brief(court)
    for event in court.ledger.all(ComparisonComplete):
        return brief.about(event.data.leading, event.data.proposition, event.data.opposite)
    return brief

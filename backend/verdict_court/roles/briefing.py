"""The brief, read back from the record."""

from verdict_court.harness.court import Court
from verdict_court.record.events import GuidanceTaken, PropositionFramed
from verdict_court.record.guidance import Brief


def brief_of(court: Court) -> Brief:
    return Brief(
        framing=court.ledger.all(PropositionFramed)[0].data,
        guidance=court.ledger.all(GuidanceTaken)[0].data,
        output_format=court.case.output_format,
    )

"""The columns of a trial's row that repeat what its events say."""

from collections.abc import Sequence
from typing import Any

from verdict_court.record import events as ev
from verdict_court.record.base import Status
from verdict_court.record.result import status_after
from verdict_court.store.searching import searchable


def summary(batch: Sequence[ev.Event], status: Status) -> dict[str, Any]:
    columns: dict[str, Any] = {"event_count": batch[-1].seq, "head_hash": batch[-1].hash}
    for event in batch:
        status = status_after(event, status)
        match event:
            case ev.TrialOpened(data=case):
                columns |= {
                    "search_text": searchable(case.decision.question, *case.options),
                    "option_count": len(case.options),
                    "appeal_of": case.appeal and case.appeal.session_id,
                }
            case ev.PropositionFramed():
                columns |= {"domain": event.data.domain, "proposition": event.data.proposition}
            case ev.ComparisonComplete():
                winner, *tied = event.data.ranked_first
                columns |= {"proposition": event.data.proposition, "winner": None if tied else winner}
            case ev.VerdictComplete(data=verdict):
                columns |= verdict.model_dump(include={"ruling", "confidence", "probability"})
                columns["judges"] = verdict.judges
            case ev.SynthesisComplete(data=plan):
                columns["check_on"] = min((wire.check_on for wire in plan.tripwires), default=None)
    if "proposition" in columns:
        columns["search_proposition"] = searchable(columns["proposition"] or "")
    return columns | {"status": status}

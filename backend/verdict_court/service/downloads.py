"""What can be downloaded of a trial that has ended: its reports, its whole record, and the proof of that record."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from verdict_court.analysis.changes import retold
from verdict_court.exports.compose.followups import FollowUpWork
from verdict_court.exports.compose.whole import compose
from verdict_court.exports.export import Export, installed
from verdict_court.record import events as ev
from verdict_court.record.errors import BadInput, NotFound
from verdict_court.record.exhibits import Exhibit
from verdict_court.record.result import Result, case_of, fold
from verdict_court.service.accounts import beside
from verdict_court.service.erased_text import Screen, screen_for
from verdict_court.service.followups import follow_ups, require_ended
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow
from verdict_court.verifier.proof import Proof
from verdict_court.verifier.record import write_record
from verdict_court.verifier.verify import prove

RECORD_SUFFIX = ".record.json"
_LEFT_OUT = "[Left out: it draws on another trial.]"


def export_named(name: str) -> Export:
    exports = installed()
    if name not in exports:
        raise NotFound(f"There is no such export format. Choose from {', '.join(exports)}.")
    return exports[name]


def export_for(path: Path) -> Export:
    """The format that the suffix names."""
    suffixes = {suffix: export for export in installed().values() for suffix in export.suffixes}
    if path.suffix.lower() not in suffixes:
        endings = ", ".join([*suffixes, RECORD_SUFFIX])
        raise BadInput(f"{path.name} names no export format. End it with one of {endings}.")
    return suffixes[path.suffix.lower()]


def _without_other_trials(
    result: Result, events: Sequence[ev.Event], exhibits: Sequence[Exhibit]
) -> tuple[Result, list[Exhibit]]:
    """Earlier trials that a witness read, and the correction that was fitted to their outcomes."""
    earlier = [p for exhibit in exhibits if exhibit.summary.origin == "precedent" for p in exhibit.passages()]
    screen = Screen(earlier, events, exhibits, _LEFT_OUT)
    analysis = result.analysis and result.analysis.model_copy(update={"calibrated": None})
    kept = [screen(e) if e.summary.origin == "precedent" else e for e in exhibits]
    return screen(result.model_copy(update={"analysis": analysis})), kept


async def report(services: Services, row: TrialRow, export: Export, include_private: bool = False) -> bytes:
    """Only `include_private` adds follow-ups, the note on the outcome, and other trials."""
    require_ended(row)
    events = await services.events(row.id)
    screen, filed = await screen_for(services, row), await services.exhibits(events)
    outcome = await services.stores.outcomes.get(row.id)
    later = FollowUpWork(
        **dict(await beside(services, row, events, "report")),
        follow_ups=await follow_ups(services, row) if include_private else [],
        outcome=outcome if include_private or not outcome else outcome.model_copy(update={"note": None}),
    )

    def write() -> bytes:
        result = screen(fold(events) if export.name == "json" else retold(events))
        exhibits = [screen(e) if e.summary.origin == "precedent" else e for e in filed]
        # `json` is the Result as its own route gives it, and no report.
        if not include_private and export.name != "json":
            result, exhibits = _without_other_trials(result, events, exhibits)
        return export.write(compose(result, exhibits, later))

    return await asyncio.to_thread(write)


async def record(services: Services, row: TrialRow) -> bytes:
    require_ended(row)
    frames = (await services.stores.trials.frames(row.id))[: row.event_count]
    events = await services.events_at(row)
    case = case_of(events)
    filed = (await services.exhibits(events))[: len(case.exhibits)]
    return await asyncio.to_thread(
        lambda: write_record(case.rules, frames, [exhibit.document for exhibit in filed], fold(events))
    )


async def proof(services: Services, row: TrialRow) -> Proof:
    """Not anchored: a hash from the same server would add nothing."""
    return await asyncio.to_thread(prove, await record(services, row))

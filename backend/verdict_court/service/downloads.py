"""What can be downloaded of a trial that has ended: its reports, its whole record, and the proof of that record."""

import asyncio
from pathlib import Path

from verdict_court.exports.compose.followups import FollowUpWork
from verdict_court.exports.compose.whole import compose
from verdict_court.exports.export import Export, installed
from verdict_court.record.errors import BadInput, NotFound
from verdict_court.record.result import case_of, fold
from verdict_court.service.erased_text import screen_for
from verdict_court.service.followups import follow_ups, latest_stress, require_ended
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow
from verdict_court.verifier.proof import Proof
from verdict_court.verifier.record import write_record
from verdict_court.verifier.verify import prove

RECORD_SUFFIX = ".record.json"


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


async def report(services: Services, row: TrialRow, export: Export) -> bytes:
    require_ended(row)
    events = await services.events(row.id)
    screen = await screen_for(services, row)
    exhibits = [screen(e) if e.summary.origin == "precedent" else e for e in await services.exhibits(events)]
    followups = FollowUpWork(
        follow_ups=await follow_ups(services, row),
        stress=await latest_stress(services, row),
        outcome=await services.stores.outcomes.get(row.id),
    )
    return await asyncio.to_thread(lambda: export.write(compose(screen(fold(events)), exhibits, followups)))


async def record(services: Services, row: TrialRow) -> bytes:
    require_ended(row)
    # A resume may be adding to the record meanwhile.
    frames = (await services.stores.trials.frames(row.id))[: row.event_count]
    events = (await services.events(row.id))[: row.event_count]
    case = case_of(events)
    filed = (await services.exhibits(events))[: len(case.exhibits)]
    return await asyncio.to_thread(
        lambda: write_record(case.rules, frames, [exhibit.document for exhibit in filed], fold(events))
    )


async def proof(services: Services, row: TrialRow) -> Proof:
    """Not anchored: a hash from the same server would add nothing."""
    return await asyncio.to_thread(prove, await record(services, row))

"""The papers of a trial that has ended: its reports, its whole record, and the proof of that record."""

import asyncio
from pathlib import Path

from verdict_court.exports.compose.afterwards import Annexes
from verdict_court.exports.compose.whole import compose
from verdict_court.exports.export import Export, installed
from verdict_court.record.acts import FollowUp
from verdict_court.record.errors import BadInput, NotFound
from verdict_court.record.result import fold
from verdict_court.store.trials import Head
from verdict_court.trials.afterwards import require_ended
from verdict_court.trials.courthouse import Courthouse


def export_named(name: str) -> Export:
    exports = installed()
    if name not in exports:
        raise NotFound(f"There is no such export format. Choose from {', '.join(exports)}.")
    return exports[name]


def export_for(path: Path) -> Export:
    """The format that the suffix names."""
    suffixes = {suffix: export for export in installed().values() for suffix in export.suffixes}
    if path.suffix.lower() not in suffixes:
        raise BadInput(f"{path.name} names no report format. End it with one of {', '.join(suffixes)}.")
    return suffixes[path.suffix.lower()]


async def report(house: Courthouse, head: Head, export: Export) -> bytes:
    require_ended(head)
    events = await house.events(head.id)
    exhibits = await house.exhibits(events)
    annexes = Annexes(follow_ups=await house.stores.annexes.all(head.id, FollowUp))
    return await asyncio.to_thread(lambda: export.write(compose(fold(events), exhibits, annexes)))

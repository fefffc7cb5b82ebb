"""Replays a trial's events and follows it live. Watching never affects the trial."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.events import Heartbeat, Pulse
from verdict_court.service.erased_text import screen_for
from verdict_court.service.services import Services, no_such_trial

_POLL_SECONDS = 1.5
HEARTBEAT_SECONDS = 5


def _adjourned(frame: str) -> str:
    """Clients stop at `pipeline_complete`, so one that a resume has overtaken goes by another name."""
    if '"event_type":"pipeline_complete"' not in frame:
        return frame
    return json.dumps(json.loads(frame) | {"event_type": "adjourned"})


async def watch(services: Services, trial_id: str, after: int = 0) -> AsyncGenerator[str]:
    """Each event after `after` once and in order, as JSON, with heartbeats. Ends when the trial does."""
    row = await services.find(trial_id)
    if row is None:
        raise no_such_trial()
    screen = await screen_for(services, row)
    async with aclosing(_frames(services, trial_id, after)) as frames:
        async for frame in frames:
            if screen.active and not screen.has_read(frame):
                screen = await screen_for(services, row)
            yield await asyncio.to_thread(screen.frame, frame) if screen.active else frame


async def _frames(services: Services, trial_id: str, after: int) -> AsyncGenerator[str]:
    trials, last_sent = services.stores.trials, time.monotonic()
    with services.pubsub.listen(trial_id) as listener:
        tail = await trials.tail(trial_id, after)
        while tail:
            row, frames = tail
            for frame in frames:
                after += 1
                yield frame if after >= row.event_count else _adjourned(frame)
                last_sent = time.monotonic()
            if row.status in FINAL_STATUSES and after >= row.event_count:
                return
            if time.monotonic() - last_sent >= HEARTBEAT_SECONDS:
                pulse = Pulse(status=row.status, queue_position=await trials.place_in_queue(row))
                yield Heartbeat(data=pulse).model_dump_json()
                last_sent = time.monotonic()
            if note := await listener.wait(_POLL_SECONDS):
                yield note
            stored = listener.take_stored()
            # Only SQL knows whether a trial that has ended was resumed at once.
            goes_on = stored and stored.after == after and stored.row.status not in FINAL_STATUSES
            tail = stored if goes_on else await trials.tail(trial_id, after)
    raise no_such_trial()

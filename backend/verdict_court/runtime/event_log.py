"""A trial's record while it is being written."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from verdict_court.record.chain import GENESIS, extend
from verdict_court.record.events import BaseEvent, Event
from verdict_court.record.result import about

Kind = TypeVar("Kind", bound=BaseEvent)


async def _keep_nothing(events: Sequence[Event]) -> None:
    pass


class EventLog:
    """Chains events at once and writes them behind, in batches. `flush` waits until they are stored."""

    option: int | None = None
    count: Callable[[Event], None]
    """Enters an event in the operator's figures. Each one that is appended is."""

    def __init__(
        self,
        events: Sequence[Event],
        write: Callable[[Sequence[Event]], Awaitable[None]] = _keep_nothing,
        announce: Callable[[Event], None] = lambda event: None,
        after_end: bool = False,
    ) -> None:
        """With `after_end`, it carries on from a finished record without changing it, on a budget of its own."""
        self._events = list(events)
        self._first_own = len(self.events) if after_end else 0
        self.announce = announce
        """Shows watchers a frame that is not stored."""
        self.count = lambda event: None
        self._write = write
        self._stored = len(self.events)
        self._keys = {event.key: event for event in self.events if event.key}
        self._writer: asyncio.Task[None] | None = None

    @property
    def events(self) -> Sequence[Event]:
        return self._events

    @property
    def own_events(self) -> Sequence[Event]:
        return self.events[self._first_own :]

    def find(self, key: str, kind: type[Kind]) -> Kind | None:
        event = self._keys.get(key)
        return event if isinstance(event, kind) else None

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind)]

    def append(self, event: Event) -> None:
        """An event whose key is already in the record is dropped."""
        if event.key in self._keys:
            return
        [sealed] = extend([event], len(self.events), self.events[-1].hash or GENESIS)
        self._events.append(sealed)
        self.count(sealed)
        if sealed.key:
            self._keys[sealed.key] = sealed
        # A writer that failed stays, so that every later flush raises its error.
        if self._writer is None or (self._writer.done() and not self._writer.exception()):
            self._writer = asyncio.create_task(self._write_pending())

    async def flush(self) -> None:
        if self._writer:
            await asyncio.shield(self._writer)

    async def _write_pending(self) -> None:
        while batch := self.events[self._stored :]:
            await self._write(batch)
            self._stored += len(batch)


class ScopedLog(EventLog):
    """Writes to another log under keys of its own, so that the same acts can run once for each scope."""

    def __init__(self, whole: EventLog, prefix: str, option: int | None) -> None:
        self._whole = whole
        self._prefix = prefix
        self.option = option
        self.count = whole.count

    @property
    def events(self) -> Sequence[Event]:
        return about(self._whole.events, self.option)

    def find(self, key: str, kind: type[Kind]) -> Kind | None:
        return self._whole.find(self._prefix + key, kind)

    def append(self, event: Event) -> None:
        key = event.key and self._prefix + event.key
        self._whole.append(event.model_copy(update={"key": key, "option": self.option}))

    async def flush(self) -> None:
        await self._whole.flush()

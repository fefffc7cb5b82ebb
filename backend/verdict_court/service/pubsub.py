"""Wake-up calls, across processes when there is a Redis. One may be lost: listeners also poll SQL."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from redis import RedisError
from redis.asyncio import Redis

from verdict_court.store.trials import Tail

LEASES = "leases"
"""Asks every worker to check that it still holds its trials."""

_CHANNEL = "verdict:signals"
_BACKLOG = 1_000


class Listener:
    def __init__(self) -> None:
        self._woken = asyncio.Event()
        self._note: str | None = None
        self._stored: Tail | None = None

    def wake(self, note: str, stored: Tail | None) -> None:
        self._note = note or self._note
        if stored and self._stored and self._stored.row.event_count == stored.after:
            stored = Tail(stored.row, self._stored.frames + stored.frames)
        self._stored = stored
        self._woken.set()

    def take_stored(self) -> Tail | None:
        """What this process has stored since the last taking, unless another wake-up has come after it."""
        stored, self._stored = self._stored, None
        return stored

    async def wait(self, seconds: float) -> str | None:
        """Returns at a wake-up or after `seconds`, with the latest note that came meanwhile."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        self._woken.clear()
        note, self._note = self._note, None
        return note


class PubSub:
    def __init__(self, redis: Redis | None) -> None:
        self._redis = redis
        self._process = secrets.token_hex(4)
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        self._outbox: asyncio.Queue[str] = asyncio.Queue(_BACKLOG)

    @contextmanager
    def listen(self, topic: str) -> Iterator[Listener]:
        listener = Listener()
        self._listeners[topic].add(listener)
        try:
            yield listener
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def wake(self, topic: str, note: str = "", stored: Tail | None = None) -> None:
        self._deliver(topic, note, stored)
        if self._redis and not self._outbox.full():
            self._outbox.put_nowait(f"{self._process} {topic} {note}")

    async def relay(self) -> None:
        if self._redis:
            await asyncio.gather(self._publish(self._redis), self._subscribe(self._redis))

    def _deliver(self, topic: str, note: str, stored: Tail | None = None) -> None:
        for listener in self._listeners.get(topic, ()):
            listener.wake(note, stored)

    async def _publish(self, redis: Redis) -> None:
        while True:
            message = await self._outbox.get()
            with suppress(RedisError):
                await redis.publish(_CHANNEL, message)

    async def _subscribe(self, redis: Redis) -> None:
        while True:
            with suppress(RedisError):
                async with redis.pubsub(ignore_subscribe_messages=True) as channel:
                    await channel.subscribe(_CHANNEL)
                    while True:
                        if message := await channel.get_message(timeout=1):
                            process, topic, note = message["data"].decode().split(" ", 2)
                            if process != self._process:
                                self._deliver(topic, note)
            await asyncio.sleep(1)

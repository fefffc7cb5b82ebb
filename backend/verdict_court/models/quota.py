"""Keeps a model's calls within the tokens a minute that its provider allows."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

import httpx

from verdict_court.models.meter import Meter
from verdict_court.models.request import Oversized

_POLL_SECONDS = 1.0


class Quota:
    """The limit is learnt from the provider's headers, so a paid tier is never held to the free one."""

    def __init__(self, model: str, meter: Meter) -> None:
        self._model = model
        self._meter = meter
        self._per_minute: int | None = None
        self._unmetered: deque[tuple[float, int]] = deque(maxlen=50)
        self._line = asyncio.Lock()
        self._opens_at = 0.0

    async def observe(self, response: httpx.Response) -> None:
        header = response.headers.get("x-ratelimit-limit-tokens", "")
        if header.isdecimal() and int(header):
            self._per_minute = int(header)
            while self._unmetered:
                sent_at, tokens = self._unmetered.popleft()
                if time.monotonic() - sent_at < 60:
                    await self._meter.take(self._model, tokens, self._per_minute)

    async def admit(self, tokens: int, on_wait: Callable[[float], None]) -> None:
        if self._per_minute is None:
            self._unmetered.append((time.monotonic(), tokens))
            return
        if tokens > self._per_minute:
            raise Oversized(f"{self._model} admits {self._per_minute:,} tokens a minute, not {tokens:,}.")
        told = self._opens_at > time.monotonic()
        if told:
            on_wait(self._opens_at - time.monotonic())
        # First come, first served: small requests must not starve a large one.
        async with self._line:
            while wait := await self._meter.take(self._model, tokens, self._per_minute):
                self._opens_at = time.monotonic() + wait
                if not told:
                    on_wait(wait)
                    told = True
                await asyncio.sleep(min(wait, _POLL_SECONDS))
            self._opens_at = 0

"""The calls in flight to one server, and when to give up on one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from itertools import takewhile

_HOSTED_SECONDS = 240
# A server with one slot is somebody's own machine, and often a slow one.
_ONE_SLOT_SECONDS = 1_200
# Calls that are sent together may arrive in any order.
_TOGETHER_SECONDS = 1


class Line:
    def __init__(self, one_slot: bool, timeout_seconds: float | None) -> None:
        self.seconds = timeout_seconds or (_ONE_SLOT_SECONDS if one_slot else _HOSTED_SECONDS)
        self.slot: AbstractAsyncContextManager[object] = asyncio.Lock() if one_slot else nullcontext()
        """Held for a whole call, so that a server with one slot is sent one call at a time."""
        self._sent_at: dict[asyncio.Timeout, float] = {}

    @asynccontextmanager
    async def patience(self) -> AsyncIterator[None]:
        """Raises `TimeoutError`. The server may queue calls, so its answer to an earlier one restarts the clock."""
        now = asyncio.get_running_loop().time
        async with asyncio.timeout(self.seconds) as timeout:
            sent_at = self._sent_at[timeout] = now()
            try:
                yield
            finally:
                del self._sent_at[timeout]
        # Under load there are thousands, and a clock that has barely run can be left alone.
        lately = now() - self.seconds / 20
        for other, other_sent_at in takewhile(lambda sent: sent[1] < lately, self._sent_at.items()):
            has_run = (other.when() or 0) - self.seconds < lately
            if has_run and other_sent_at > sent_at - _TOGETHER_SECONDS and not other.expired():
                other.reschedule(now() + self.seconds)

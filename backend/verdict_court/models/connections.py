"""The HTTP client that models are called through."""

import asyncio
import time
from collections import deque
from functools import partial
from typing import Any

import httpx

# Many servers hang up after five idle seconds, and a request must not cross with that.
_KEEP_ALIVE_SECONDS = 4
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Connections(httpx.AsyncClient):
    """Lends each call a client with one connection, since httpx looks through a whole pool at every request.

    It does not stream, and it waits for a reply without end: a `Line` knows when to give up.
    """

    def __init__(self, url: str) -> None:
        # A proxy named in the environment must not see what stays on this machine.
        elsewhere = httpx.URL(url).host not in _THIS_MACHINE
        certificates = httpx.create_ssl_context(trust_env=elsewhere)
        super().__init__(timeout=httpx.Timeout(None, connect=10), verify=certificates, trust_env=False)
        self._new = partial(
            httpx.AsyncClient,
            verify=certificates,
            limits=httpx.Limits(keepalive_expiry=_KEEP_ALIVE_SECONDS),
            trust_env=elsewhere,
        )
        self._idle: deque[tuple[float, httpx.AsyncClient]] = deque()
        self._closing_idle: asyncio.Task[None] | None = None

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        client = self._idle.pop()[1] if self._idle else self._new()
        try:
            response = await client.send(request, **options)
        except BaseException:
            await client.aclose()
            raise
        self._idle.append((time.monotonic() + _KEEP_ALIVE_SECONDS, client))
        if not self._closing_idle or self._closing_idle.done():
            self._closing_idle = asyncio.create_task(self._close_idle())
        for hook in self.event_hooks["response"]:
            await hook(response)
        return response

    async def _close_idle(self) -> None:
        while self._idle:
            if (left := self._idle[0][0] - time.monotonic()) > 0:
                await asyncio.sleep(left)
            else:
                await self._idle.popleft()[1].aclose()

    async def aclose(self) -> None:
        if self._closing_idle:
            self._closing_idle.cancel()
        while self._idle:
            await self._idle.pop()[1].aclose()
        await super().aclose()

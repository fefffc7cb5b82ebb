"""Talks to the embedded engine, and starts it again if it has died."""

import asyncio

import httpx

from verdict_court.models.compatible import CompatibleClient
from verdict_court.models.embedded.engine import Engine, start
from verdict_court.models.request import Request
from verdict_court.record.calls import Reply
from verdict_court.record.profile import Feature


class EmbeddedClient:
    """The call that a death cuts off fails as transient. Its retry finds the engine gone, and starts another."""

    def __init__(self, engine: Engine, http: httpx.AsyncClient) -> None:
        self._engine = engine
        self._http = http
        self._starting = asyncio.Lock()

    async def send(self, request: Request, refused: frozenset[Feature]) -> Reply:
        async with self._starting:
            if not self._engine.running:
                await self._engine.stop()
                self._engine = await start(
                    self._engine.name, lambda download: None, self._engine.context_tokens
                )
            engine = self._engine
        client = CompatibleClient(f"local:{engine.name}", engine.base_url, engine.api_key, self._http)
        return await client.send(request, refused)

    async def close(self) -> None:
        await self._engine.stop()
        await self._http.aclose()

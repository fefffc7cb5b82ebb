"""Talks to the embedded engine, and starts it again if it has died."""

import asyncio
import json
from typing import Any

import httpx

from verdict_court.models.chat_format import body_of
from verdict_court.models.compatible import CompatibleClient
from verdict_court.models.embedded.engine import Engine, start
from verdict_court.models.embedded.messages import GUIDED
from verdict_court.models.request import Request
from verdict_court.models.server import Server
from verdict_court.record.calls import Reply
from verdict_court.record.profile import Feature

_ON_ONE_LINE = {"x-guidance": {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}}


class _GuidedClient(CompatibleClient):
    """Left free to, a small model indents its JSON, and on a CPU that is a third of the time that it writes."""

    @staticmethod
    def _body_of(request: Request, refused: frozenset[Feature]) -> tuple[dict[str, Any], list[Feature]]:
        body, used = body_of(request, refused)
        if request.json_schema and "json_schema" in used:
            del body["response_format"]
            body["grammar"] = (
                f"{GUIDED} {{}}\nstart: %json {json.dumps({**request.json_schema, **_ON_ONE_LINE})}"
            )
        return body, used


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
        kind = _GuidedClient if engine.guided else CompatibleClient
        client = kind(f"local:{engine.name}", Server(engine.base_url, engine.api_key), self._http)
        return await client.send(request, refused)

    async def close(self) -> None:
        await self._engine.stop()
        await self._http.aclose()

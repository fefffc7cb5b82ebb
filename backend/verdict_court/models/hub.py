"""Opens each model once for the process, and closes them all."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack

import httpx
from httpx_aiohttp import HttpxAiohttpClient

from verdict_court.models.compatible import CompatibleClient
from verdict_court.models.embedded import engine
from verdict_court.models.embedded.client import EmbeddedClient
from verdict_court.models.meter import Meter
from verdict_court.models.model import Model
from verdict_court.models.prices import price_list
from verdict_court.models.quota import Quota
from verdict_court.models.request import Client
from verdict_court.record.errors import Mistrial
from verdict_court.record.events import Download, ModelChoice
from verdict_court.settings import Settings

_HOSTED_SECONDS = 240
# The engine has one slot, so a call may wait behind several others on a slow CPU.
_EMBEDDED_SECONDS = 1_200
# Many servers hang up after five idle seconds, and a request must not cross with that.
_KEEP_ALIVE_SECONDS = 4


def _http(quota: Quota, url: str, seconds: float) -> httpx.AsyncClient:
    local = httpx.URL(url).host in ("localhost", "127.0.0.1", "::1")
    # httpx's own pool takes time that grows with the square of its connections.
    return HttpxAiohttpClient(
        timeout=httpx.Timeout(seconds, connect=10),
        limits=httpx.Limits(max_connections=None, keepalive_expiry=_KEEP_ALIVE_SECONDS),
        event_hooks={"response": [quota.observe]},
        # A proxy named in the environment must not see what stays on this machine.
        trust_env=not local,
    )


class ModelHub:
    def __init__(self, settings: Settings, meter: Meter) -> None:
        self._settings = settings
        self._meter = meter
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._exits = AsyncExitStack()
        self.opened: dict[str, Model] = {}

    async def open(self, name: str, on_progress: Callable[[Download], None] = lambda download: None) -> Model:
        async with self._opening[name]:
            if name not in self.opened:
                if name.startswith("local:"):
                    model = await self._start_embedded(name, on_progress)
                else:
                    model = await asyncio.to_thread(self._connect, name)
                self._exits.push_async_callback(model.close)
                self.opened[name] = self.opened[model.name] = model
        return self.opened[name]

    async def close(self) -> None:
        await self._exits.aclose()

    def _connect(self, name: str) -> Model:
        settings, quota = self._settings, Quota(name, self._meter)
        client: Client
        if name.startswith("groq:"):
            if not settings.groq_api_key:
                raise Mistrial("auth", f"{name} needs a key.", "Set GROQ_API_KEY, then resume.", name)
            from verdict_court.models.groq import GroqClient

            url = settings.groq_api_base
            client = GroqClient(name, url, settings.groq_api_key, _http(quota, url, _HOSTED_SECONDS))
        else:
            url = settings.openai_base_url
            key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else None
            client = CompatibleClient(name, url, key, _http(quota, url, _HOSTED_SECONDS))
        choice = ModelChoice(requested=name, model=name, small=False, small_steps=False)
        return Model(choice, client, quota, price_list(name, url))

    async def _start_embedded(self, requested: str, on_progress: Callable[[Download], None]) -> Model:
        running = await engine.start(requested.removeprefix("local:"), on_progress)
        name = f"local:{running.name}"
        quota = Quota(name, self._meter)
        http = _http(quota, running.base_url, _EMBEDDED_SECONDS)
        choice = ModelChoice(
            requested=requested, model=name, small=running.small, small_steps=running.small_steps
        )
        return Model(choice, EmbeddedClient(running, http), quota, lambda tokens_in, tokens_out: 0.0)

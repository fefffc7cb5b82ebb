"""Opens each model once for the process, and closes them all."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack

import httpx
from httpx_aiohttp import HttpxAiohttpClient

from verdict_court.models.compatible import CompatibleClient
from verdict_court.models.embedded import engine
from verdict_court.models.embedded.catalog import CAVEAT_BELOW_PARAMETERS
from verdict_court.models.embedded.client import EmbeddedClient
from verdict_court.models.meter import Meter
from verdict_court.models.model import Model
from verdict_court.models.prices import price_list
from verdict_court.models.profiles import EMBEDDED_WINDOW, embedded_profile, hosted_profile
from verdict_court.models.quota import Limit, Quota
from verdict_court.models.request import Client
from verdict_court.record.errors import Mistrial
from verdict_court.record.events import Download
from verdict_court.record.profile import ModelProfile
from verdict_court.settings import Settings

_HOSTED_SECONDS = 240
# The engine has one slot, so a call may wait behind several others on a slow CPU.
_EMBEDDED_SECONDS = 1_200
# Many servers hang up after five idle seconds, and a request must not cross with that.
_KEEP_ALIVE_SECONDS = 4


def _http(url: str, seconds: float) -> httpx.AsyncClient:
    local = httpx.URL(url).host in ("localhost", "127.0.0.1", "::1")
    # httpx's own pool takes time that grows with the square of its connections.
    return HttpxAiohttpClient(
        timeout=httpx.Timeout(seconds, connect=10),
        limits=httpx.Limits(max_connections=None, keepalive_expiry=_KEEP_ALIVE_SECONDS),
        # A proxy named in the environment must not see what stays on this machine.
        trust_env=not local,
    )


class ModelHub:
    def __init__(self, settings: Settings, meter: Meter) -> None:
        self._settings = settings
        self._meter = meter
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._exits = AsyncExitStack()
        self._groq_account = Limit()
        self.opened: dict[str, Model] = {}

    async def open(self, name: str, on_progress: Callable[[Download], None] = lambda download: None) -> Model:
        async with self._opening[name]:
            if name not in self.opened:
                if name.startswith("local:"):
                    model = await self._start_embedded(name, on_progress)
                else:
                    model = await self._connect(name)
                self._exits.push_async_callback(model.close)
                self.opened[name] = self.opened[model.name] = model
        return self.opened[name]

    async def close(self) -> None:
        await self._exits.aclose()

    async def profile(self, name: str) -> ModelProfile:
        """Starts no embedded model, and so downloads none."""
        if name.startswith("local:") and name not in self.opened:
            plan = engine.describe(name.removeprefix("local:"))
            return embedded_profile(plan.name, plan.parameters, self._embedded_window)
        return (await self.open(name)).profile

    @property
    def _embedded_window(self) -> int:
        return self._settings.verdict_context_tokens or EMBEDDED_WINDOW

    async def _connect(self, name: str) -> Model:
        settings, on_groq = self._settings, name.startswith("groq:")
        url = settings.groq_api_base if on_groq else settings.openai_base_url
        secret = settings.groq_api_key if on_groq else settings.openai_api_key
        if on_groq and not secret:
            raise Mistrial("auth", f"{name} needs a key.", "Set GROQ_API_KEY, then resume.", name)
        key, http = secret.get_secret_value() if secret else None, _http(url, _HOSTED_SECONDS)

        def connect() -> tuple[Client, Callable[[int, int], float | None]]:
            if on_groq and secret:
                from verdict_court.models.groq import GroqClient

                return GroqClient(name, url, secret, http), price_list(name, url)
            return CompatibleClient(name, url, key, http), price_list(name, url)

        client, price = await asyncio.to_thread(connect)
        api = f"{url}/openai/v1" if on_groq else url
        profile = await hosted_profile(name, api, key, http, settings.verdict_context_tokens)
        quota = Quota(name, self._meter, profile, self._groq_account if on_groq else None)
        http.event_hooks["response"].append(quota.observe)
        return Model(name, profile, client, quota, price)

    async def _start_embedded(self, requested: str, on_progress: Callable[[Download], None]) -> Model:
        running = await engine.start(requested.removeprefix("local:"), on_progress, self._embedded_window)
        name = f"local:{running.name}"
        profile = embedded_profile(name, running.parameters, running.context_tokens)
        client = EmbeddedClient(running, _http(running.base_url, _EMBEDDED_SECONDS))
        small = running.parameters < CAVEAT_BELOW_PARAMETERS
        return Model(
            name, profile, client, Quota(name, self._meter, profile), lambda tokens_in, tokens_out: 0.0, small
        )

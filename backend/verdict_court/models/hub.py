"""Opens each model once for the process, again if its server has changed, and closes them all."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack

import httpx

from verdict_court.models.compatible import CompatibleClient
from verdict_court.models.connections import Connections
from verdict_court.models.embedded import engine
from verdict_court.models.embedded.catalog import CAVEAT_BELOW_PARAMETERS
from verdict_court.models.embedded.client import EmbeddedClient
from verdict_court.models.line import Line
from verdict_court.models.meter import Meter
from verdict_court.models.model import Model
from verdict_court.models.prices import FREE, price_of
from verdict_court.models.profiles import (
    EMBEDDED_WINDOW,
    embedded_profile,
    hosted_profile,
    known_profile,
    ollama_profile,
)
from verdict_court.models.quota import Limit, Quota
from verdict_court.models.request import Client
from verdict_court.models.server import Server, is_up, ollama_windows, stated_window
from verdict_court.record.errors import OR_ANOTHER_MODEL, Mistrial
from verdict_court.record.events import Download
from verdict_court.record.profile import ModelProfile


def _client(name: str, server: Server, http: httpx.AsyncClient) -> Client:
    if not server.groq:
        return CompatibleClient(name, server, http)
    from verdict_court.models.groq import GroqClient

    return GroqClient(name, server, http)


class ModelHub:
    def __init__(self, server_of: Callable[[str], Server], meter: Meter) -> None:
        """`server_of` is asked at each call, so that a corrected key or address needs no restart."""
        self._server_of = server_of
        self._meter = meter
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._exits = AsyncExitStack()
        self._servers: dict[str, Server] = {}
        self._down: dict[str, httpx.AsyncClient] = {}
        """Models whose server did not run when it was asked about them."""
        self._lines: dict[tuple[Server, bool], Line] = {}
        self._groq_accounts: defaultdict[Server, Limit] = defaultdict(Limit)
        self.opened: dict[str, Model] = {}

    async def open(self, name: str, on_progress: Callable[[Download], None] = lambda download: None) -> Model:
        async with self._opening[name]:
            server, embedded = self._server_of(name), name.startswith("local:")
            if name in self._down and await is_up(server, self._down[name]):
                self.forget(name)
            if name not in self.opened or not (embedded or self._servers.get(name) == server):
                model = await (
                    self._start_embedded(name, server, on_progress)
                    if embedded
                    else self._connect(name, server)
                )
                self._exits.push_async_callback(model.close)
                self.opened[name] = self.opened[model.name] = model
                self._servers[name] = server
        return self.opened[name]

    def forget(self, name: str) -> None:
        """What was learnt of a hosted model's limits is learnt afresh."""
        self._down.pop(name, None)
        if server := self._servers.pop(name, None):
            self._groq_accounts.pop(server, None)

    async def close(self) -> None:
        await self._exits.aclose()

    async def profile(self, name: str) -> ModelProfile:
        """Starts no embedded model, and so downloads none."""
        if name.startswith("local:") and name not in self.opened:
            plan = engine.describe(name.removeprefix("local:"))
            return embedded_profile(
                plan.name, plan.parameters, self._server_of(name).window or EMBEDDED_WINDOW
            )
        return (await self.open(name)).profile

    async def _connect(self, name: str, server: Server) -> Model:
        if server.groq and not server.key:
            remedy = f"Give Verdict a key, then resume. {OR_ANOTHER_MODEL}"
            raise Mistrial("auth", f"{name} needs a key.", remedy, name)
        http, served = Connections(server.url), name.partition(":")[2]
        # Both are slow to import.
        client, price = await asyncio.to_thread(
            lambda: (_client(name, server, http), price_of(name, server.url))
        )

        async def ollamas_window() -> int | None:
            window = (await ollama_windows(server, http) or {}).get(served.removesuffix(":latest"))
            return window and min(window, server.window or window)

        stated = None if known_profile(name) else await stated_window(server, http, served)
        described = stated or server.groq or known_profile(name)
        ollama = not described and await ollama_windows(server, http) is not None
        self._down.pop(name, None)
        if not (described or ollama or await is_up(server, http)):
            self._down[name] = http
        profile = ollama_profile(server.window) if ollama else hosted_profile(name, server.window or stated)
        quota = Quota(name, self._meter, profile, self._groq_accounts[server] if server.groq else None)
        http.event_hooks["response"].append(quota.observe)
        line = self._lines.setdefault((server, ollama), Line(ollama, server.timeout_seconds))
        model = Model(
            name, profile, client, quota, price, line, ask_for_window=ollamas_window if ollama else None
        )
        await model.check_window()
        return model

    async def _start_embedded(
        self, requested: str, server: Server, on_progress: Callable[[Download], None]
    ) -> Model:
        window = server.window or EMBEDDED_WINDOW
        running = await engine.start(requested.removeprefix("local:"), on_progress, window)
        name = f"local:{running.name}"
        profile = embedded_profile(name, running.parameters, running.context_tokens)
        client = EmbeddedClient(running, Connections(running.base_url))
        line, small = Line(True, server.timeout_seconds), running.parameters < CAVEAT_BELOW_PARAMETERS
        return Model(name, profile, client, Quota(name, self._meter, profile), FREE, line, small)

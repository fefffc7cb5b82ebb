"""Whether the parts that a trial needs are working. `/health` asks cheaply, and `verdict doctor` for real."""

import asyncio
from collections.abc import Awaitable

from redis import RedisError

from verdict_court.models.embedded import engine
from verdict_court.models.request import Oversized, Request, Throttled, Transient, Unsupported
from verdict_court.record.base import Frozen
from verdict_court.record.calls import Message
from verdict_court.record.errors import Mistrial, Unavailable
from verdict_court.record.profile import Feature
from verdict_court.search.provider import SearchFailed
from verdict_court.service.services import Services
from verdict_court.tools.sources import OutsideFailed

_PING_SECONDS = 2
_GREETING = Request(messages=[Message(role="user", content="Say OK.")], max_tokens=32, temperature=0)


class Check(Frozen):
    ok: bool
    detail: str


async def _reachable(ping: Awaitable[object], name: str, setting: str) -> Check:
    try:
        await asyncio.wait_for(ping, _PING_SECONDS)
    except (TimeoutError, RedisError, Unavailable):
        return Check(ok=False, detail=f"{name} does not answer. Start it, or check {setting}.")
    return Check(ok=True, detail=f"{name} answers.")


async def check_health(services: Services) -> dict[str, Check]:
    """Spends no tokens, and names nothing that a stranger should not see."""
    database = services.stores.database
    counting = asyncio.ensure_future(services.queue.workers())
    checks = {
        "database": await _reachable(
            database.ping(), "SQLite" if database.sqlite else "PostgreSQL", "VERDICT_DATABASE_URL"
        ),
        "queue": await _reachable(
            counting, "Redis" if services.settings.redis_url else "The queue", "REDIS_URL"
        ),
    }
    if checks["queue"].ok:
        workers = counting.result()
        checks["workers"] = Check(
            ok=workers > 0, detail=f"{workers} at work." if workers else "None. Run verdict worker."
        )
    failing = any(model.failing for model in services.hub.opened.values())
    checks["models"] = Check(
        ok=not failing,
        detail="A model keeps failing. Run verdict doctor." if failing else "None is known to fail.",
    )
    problems = len(services.library.problems)
    checks["domains"] = Check(
        ok=not problems, detail="A file is broken. Run verdict doctor." if problems else "Loaded."
    )
    return checks


async def _probe_model(services: Services, name: str) -> Check:
    try:
        if name.startswith("local:") and not (plan := engine.describe(name.removeprefix("local:"))).on_disk:
            return Check(ok=True, detail=f"{plan.name} is not on disk yet, and will download at first use.")
        model = await services.hub.open(name)
        suspected: set[Feature] = set()
        while True:
            try:
                await model.send(_GREETING, suspected)
            except Unsupported as error:
                suspected.add(error.feature)
                continue
            return Check(ok=True, detail=f"{model.name} answers.")
    except Throttled:
        return Check(ok=True, detail=f"{name} accepts the key, and is at its rate limit just now.")
    except Mistrial as error:
        return Check(ok=False, detail=services.mask(str(error)).replace(", then resume", ""))
    except (Transient, Oversized) as error:
        return Check(ok=False, detail=services.mask(f"{error} Check that the server runs, and its address."))


async def _probe_search(services: Services) -> Check:
    web = services.web
    if not services.settings.tavily_api_key:
        return Check(ok=True, detail=f"Off until a trial asks for it, and then {web.name}. Not tried.")
    try:
        await web.search("what is a verdict")
    except SearchFailed as error:
        return Check(ok=False, detail=services.mask(f"{error} Check TAVILY_API_KEY."))
    return Check(ok=True, detail=f"{web.name} answers.")


async def _probe_tools(services: Services, name: str) -> Check:
    try:
        tools = await services.sources.tools(name)
    except OutsideFailed as error:
        return Check(ok=False, detail=services.mask(f"{error} Check tools.yaml."))
    return Check(ok=True, detail=f"Tools on offer: {len(tools)}.")


async def examine(services: Services) -> dict[str, Check]:
    settings = services.trial_settings
    models = {name: await _probe_model(services, name) for name in settings.all_models}
    checks = {f"{role} model": models[name] for role, name in settings.models.items()}
    checks |= {f"panel {name}": models[name] for name in settings.panel if name != settings.models["judge"]}
    checks["search"] = await _probe_search(services)
    checks |= {f"tools {name}": await _probe_tools(services, name) for name in services.sources.namespaces}
    checks |= {
        name: check for name, check in (await check_health(services)).items() if name in ("database", "queue")
    }
    problems = services.library.problems
    checks["domains and skills"] = Check(ok=not problems, detail=" ".join(problems) or "Loaded.")
    return checks

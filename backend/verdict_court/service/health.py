"""Whether the parts that a trial needs are working. `/health` asks cheaply, and `verdict doctor` for real."""

import asyncio
import time
from collections.abc import Awaitable

from redis import RedisError

from verdict_court.models.embedded import engine, machine
from verdict_court.record import events as ev
from verdict_court.record.base import Frozen
from verdict_court.record.chain import extend
from verdict_court.record.errors import Mistrial, Unavailable, without_resume
from verdict_court.runtime.event_log import EventLog
from verdict_court.search.provider import SearchFailed
from verdict_court.service import filing
from verdict_court.service.requests import Filing
from verdict_court.service.services import OPERATOR, Services
from verdict_court.tools.sources import OutsideFailed
from verdict_court.trial.frame import frame

_PING_SECONDS = 2
_PROBE_SECONDS, _PROBE_SECONDS_ON_ONE_SLOT = 90, 600
_SAMPLE = Filing(
    question="Should we renew the lease on our workshop?",
    context="We are the tenant. The rent is $2,400 a month, and the landlord asks for $2,700 from March.",
    web_search=False,
)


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
    in_use = services.trial_settings.all_models
    failing = any(model.failing for name, model in services.hub.opened.items() if name in in_use)
    checks["models"] = Check(
        ok=not failing,
        detail="A model keeps failing. Run verdict doctor." if failing else "None is known to fail.",
    )
    problems = len(services.library.problems)
    checks["domains"] = Check(
        ok=not problems, detail="A file is broken. Run verdict doctor." if problems else "Loaded."
    )
    return checks


async def _frame_sample(services: Services, name: str) -> str:
    case, stored = await filing.prepare_case(services, OPERATOR, _SAMPLE)
    exhibits = filing.entered(services, stored)
    settings = case.settings.model_copy(update={"models": dict.fromkeys(case.settings.models, name)})
    case = case.model_copy(update={"settings": settings, "exhibits": [item.summary for item in exhibits]})
    trial = await services.open_context(EventLog(extend([ev.TrialOpened(data=case)])), exhibits)
    model, started = await trial.model(name), time.monotonic()
    seconds = _PROBE_SECONDS_ON_ONE_SLOT if model.profile.calls_at_once == 1 else _PROBE_SECONDS
    try:
        await asyncio.wait_for(frame(trial), seconds)
    except TimeoutError:
        why = [event.data.reason for event in trial.log.all(ev.Waiting)][-1:]
        cause = " ".join([f"{name} did not finish one act in {seconds} s.", *why])
        raise Mistrial("unavailable", cause, "Try again, or choose another model.", name) from None
    return (
        f"{model.name} framed a sample question in {time.monotonic() - started:.1f} s, and passed the guards. "
        f"One request may take {model.profile.request_tokens:,} tokens."
    )


async def probe_model(services: Services, name: str, in_use: bool = True) -> Check:
    """Runs a trial's first act, with its schema, guards and repairs. Downloads no model."""
    try:
        if name.startswith("local:") and not (plan := engine.describe(name.removeprefix("local:"))).on_disk:
            if lack := machine.shortcoming():
                raise Mistrial(lack.kind, lack.cause, lack.remedy, name)
            if plan.download_bytes != 0:
                return Check(ok=True, detail=f"{plan.name} will download at first use. Not tried.")
        return Check(ok=True, detail=await _frame_sample(services, name))
    except Mistrial as error:
        failure = services.configuration.with_directions(error.failure) if in_use else error.failure
        remedy = failure.remedy.replace("Resume to ask again. Or choose", "Choose")
        return Check(ok=False, detail=services.mask(f"{failure.cause} {without_resume(remedy)}"))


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
    models = {name: await probe_model(services, name) for name in settings.all_models}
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

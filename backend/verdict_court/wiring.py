"""The one place where settings become live objects."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta
from uuid import uuid4

import yaml
from docket import Docket
from pydantic import PydanticUserError, ValidationError
from redis import RedisError
from redis.asyncio import Redis

from verdict_court.domains.library import Library
from verdict_court.guards.guard import Guard
from verdict_court.models.hub import ModelHub
from verdict_court.models.meter import Meter
from verdict_court.plugins import discover
from verdict_court.record.errors import CannotStart, Mistrial, invalid
from verdict_court.search.provider import SearchConfig
from verdict_court.search.web import WebSearch
from verdict_court.service.configuration import Configuration, Saved
from verdict_court.service.erasing import finish_erasures
from verdict_court.service.jobs import hand_back
from verdict_court.service.pubsub import PubSub
from verdict_court.service.queue import Queue
from verdict_court.service.services import Services
from verdict_court.settings import Settings
from verdict_court.store.choices import ChoiceStore
from verdict_court.store.opening import open_database, postgres_url
from verdict_court.store.stores import Stores
from verdict_court.tools.config import Outside
from verdict_court.tools.sources import Sources
from verdict_court.trial.checkpoints import postgres_checkpoints, sqlite_checkpoints
from verdict_court.trial.graph import TrialGraph
from verdict_court.witnesses.witness import Witness


def _tools_and_witnesses(settings: Settings) -> tuple[Sources, list[Witness]]:
    path = settings.verdict_data_dir / "tools.yaml"
    try:
        sources = Sources(Outside.read(path))
    except ValidationError as error:
        raise CannotStart(f"{path} cannot be used. {invalid(error.errors())}") from None
    except yaml.YAMLError as error:
        # The parser's own message quotes the line, which may hold a key.
        mark = getattr(error, "problem_mark", None)
        raise CannotStart(f"{path} is not valid YAML{f' at line {mark.line + 1}' if mark else ''}.") from None
    except (OSError, PydanticUserError) as error:
        raise CannotStart(f"{path} cannot be used. {str(error).partition('.')[0]}.") from None
    witnesses = discover("verdict_court.witnesses", Witness) + [
        Witness(name, expert.when, method="", outside_tools=(), expert=expert)
        for name, expert in sources.config.witnesses.items()
    ]
    for name, count in Counter(witness.name for witness in witnesses).items():
        if count > 1:
            raise CannotStart(f"Two witnesses are named {name}. Rename the one in {path} or in a plugin.")
    return sources, witnesses


async def saved_choice(settings: Settings) -> Saved:
    """What the settings page has stored. It opens no database in vain, and makes none."""
    stored = settings.verdict_database_url or (settings.verdict_data_dir / "verdict.db").exists()
    if settings.verdict_model or not stored:
        return Saved()
    async with open_database(settings) as database:
        configuration = Configuration(settings, ChoiceStore(database))
        await configuration.refresh()
        return configuration.saved


@asynccontextmanager
async def open_services(settings: Settings, saved: Saved | None = None) -> AsyncIterator[Services]:
    """`saved` stands in for the settings page, for a court on a database of its own."""
    async with AsyncExitStack() as exits:
        stores = Stores(await exits.enter_async_context(open_database(settings)))
        url = postgres_url(settings)
        checkpoints = (
            postgres_checkpoints(url)
            if url
            else sqlite_checkpoints(settings.verdict_data_dir / "checkpoints.db")
        )
        redis_url = settings.redis_url.get_secret_value() if settings.redis_url else None
        redis = await exits.enter_async_context(_open_redis(redis_url)) if redis_url else None
        pubsub, meter = PubSub(redis), Meter(redis_url)
        exits.callback(asyncio.create_task(pubsub.relay()).cancel)
        docket = Docket(name="verdict", url=redis_url or f"memory://{uuid4()}", execution_ttl=timedelta(0))
        configuration = Configuration(settings, None if saved else stores.choices, saved)
        await configuration.refresh()
        hub = ModelHub(configuration.server_of, meter)
        exits.push_async_callback(hub.close)
        sources, witnesses = _tools_and_witnesses(settings)
        search = SearchConfig(
            tavily_api_key=settings.tavily_api_key, tavily_base_url=settings.tavily_base_url
        )
        services = Services(
            configuration=configuration,
            stores=stores,
            pubsub=pubsub,
            queue=Queue(await exits.enter_async_context(docket)),
            meter=meter,
            hub=hub,
            guards=discover("verdict_court.guards", Guard),
            library=Library(settings.verdict_data_dir),
            witnesses=witnesses,
            web=WebSearch(search),
            sources=sources,
            graph=TrialGraph(await exits.enter_async_context(checkpoints)),
        )
        for name in services.trial_settings.all_models:
            # Clients are slow to import. A model that cannot be opened fails its first trial, with the remedy.
            if not name.startswith("local:"):
                with suppress(Mistrial):
                    await hub.open(name)
        await finish_erasures(services)
        exits.push_async_callback(stores.activity.flush)
        exits.push_async_callback(hand_back, services)
        yield services


@asynccontextmanager
async def _open_redis(url: str) -> AsyncIterator[Redis]:
    try:
        redis = Redis.from_url(url, socket_connect_timeout=2, socket_timeout=5)
        await redis.ping()
    except (RedisError, ValueError) as error:
        raise CannotStart(
            f"Redis does not answer ({type(error).__name__}). Start it, or check REDIS_URL."
        ) from None
    async with redis:
        yield redis

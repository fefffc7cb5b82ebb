"""The FastAPI application."""

import time
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.middleware.gzip import GZipMiddleware

from verdict_court import __version__
from verdict_court.api import errors
from verdict_court.api.dependencies import KEYED
from verdict_court.api.middleware import PREFIX, Guarded, Observed
from verdict_court.api.routes import (
    analysis,
    downloads,
    exhibits,
    filing,
    followups,
    graph,
    monitor,
    operations,
    session,
    settings,
    stream,
    trial,
)
from verdict_court.record.errors import VerdictError
from verdict_court.record.events import Event
from verdict_court.service.services import Services

_COURTROOM = Path(__file__).parent / "static"
_DESCRIPTION = f"""\
Puts a decision on trial and returns a ruling that you can check.

A trial is watched on the WebSocket `{PREFIX}/{{session_id}}/stream?after=SEQ`. Each frame is an `Event`."""


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Adds the socket's frames, which no HTTP route mentions."""
        spec = super().openapi()
        event = TypeAdapter(Event).json_schema(
            mode="serialization", ref_template="#/components/schemas/{model}"
        )
        schemas = spec["components"]["schemas"]
        schemas.update(event.pop("$defs") | schemas | {"Event": event})
        return spec


def create_app(services: Services | None = None, keys_always: bool = True) -> FastAPI:
    """Without services the app can only describe itself."""
    app = _App(
        title="Verdict",
        version=__version__,
        description=_DESCRIPTION,
        # The stock documentation pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.services, app.state.keys_always, app.state.started = services, keys_always, time.monotonic()
    app.state.key_of_link = {}
    api = APIRouter(prefix=PREFIX, responses=errors.documented(400, 403, 413, 422, 503))
    api.include_router(session.router)
    api.include_router(followups.public)
    api.include_router(stream.router)
    for part in (filing, exhibits, followups, monitor, settings, analysis, graph, trial, downloads):
        api.include_router(part.router, dependencies=[KEYED], responses=errors.documented(401))
    app.include_router(api)
    app.include_router(operations.router)
    if _COURTROOM.is_dir():
        app.frontend("/", directory=_COURTROOM)
    app.add_exception_handler(VerdictError, errors.handle)
    app.add_exception_handler(RequestValidationError, errors.handle)
    app.add_middleware(GZipMiddleware, minimum_size=2_000, compresslevel=4)
    app.add_middleware(Guarded)
    app.add_middleware(Observed)
    return app

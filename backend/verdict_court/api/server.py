"""Runs the application, and shuts it down without losing work."""

import secrets
import socket
from contextlib import AsyncExitStack

import uvicorn

from verdict_court.api.access import is_loopback
from verdict_court.api.app import create_app
from verdict_court.api.routes.session import LINK_PREFIX
from verdict_court.record.errors import CannotStart
from verdict_court.service import originals
from verdict_court.service.disclosure import disclose
from verdict_court.service.services import OPERATOR
from verdict_court.service.worker import stop_signal, working
from verdict_court.settings import Settings
from verdict_court.wiring import open_services


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2_048
        )
    except OSError as error:
        raise CannotStart(
            f"Cannot listen on {host}:{port} ({error.strerror}). Choose another --port or --host."
        ) from None
    # asyncio sets this only on sockets of its own making. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def serve_until_stopped(
    settings: Settings, host: str, port: int, with_worker: bool, with_link: bool = False
) -> None:
    keys_always = settings.verdict_auth == "keys" or not is_loopback(host)
    async with AsyncExitStack() as exits:
        listener = exits.enter_context(_listen(host, port))
        # Uvicorn raises its signal again when it returns, which would end the process before the worker stops.
        stop = stop_signal()
        services = await exits.enter_async_context(open_services(settings))
        # Nobody is served yet, so nobody waits while even a large file is rewritten.
        await services.stores.database.scrub(however_large=True)
        key_file = settings.verdict_data_dir / "operator.key"
        key = await services.stores.keys.keep_in(key_file, OPERATOR)
        app = create_app(services, keys_always)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            ws_max_size=4_096,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
        )
        await originals.prepare(services)
        if with_worker:
            await exits.enter_async_context(working(services))
        models = ", ".join(hearer.model for hearer in disclose(services).models)
        reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://{f'[{reachable}]' if ':' in host else reachable}:{listener.getsockname()[1]}"
        sign_in = f" The operator's access key is in {key_file}" if keys_always else ""
        print(f"Verdict is at {url}, with {models}.{sign_in}", flush=True)
        if keys_always and with_link:
            # Not the key, since a browser's history keeps the link. No browser sends what follows a #.
            secret = LINK_PREFIX + secrets.token_urlsafe(32)
            app.state.key_of_link[secret] = key
            print(f"Open this link to sign in as the operator:\n\n    {url}/#sign-in={secret}\n", flush=True)
        if not stop.is_set():
            await uvicorn.Server(config).serve([listener])

"""Runs the application, and shuts it down without losing work."""

import os
import socket
from contextlib import AsyncExitStack
from pathlib import Path

import uvicorn

from verdict_court.api.access import is_loopback
from verdict_court.api.app import create_app
from verdict_court.service.disclosure import disclose
from verdict_court.service.services import OPERATOR
from verdict_court.service.worker import stop_signal, working
from verdict_court.settings import Settings
from verdict_court.wiring import CannotStart, open_services


def _write_private(path: Path, key: str) -> None:
    path.unlink(missing_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(f"{key}\n")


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


async def serve_until_stopped(settings: Settings, host: str, port: int, with_worker: bool) -> None:
    keys_always = settings.verdict_auth == "keys" or not is_loopback(host)
    async with AsyncExitStack() as exits:
        listener = exits.enter_context(_listen(host, port))
        # Uvicorn raises its signal again when it returns, which would end the process before the worker stops.
        stop = stop_signal()
        services = await exits.enter_async_context(open_services(settings))
        key_file = settings.verdict_data_dir / "operator.key"
        await services.stores.keys.create_first(OPERATOR, lambda key: _write_private(key_file, key))
        config = uvicorn.Config(
            create_app(services, keys_always),
            log_config=None,
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            ws_max_size=4_096,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
        )
        if with_worker:
            await exits.enter_async_context(working(services))
        models = ", ".join(hearer.model for hearer in disclose(services).models)
        address = f"[{host}]" if ":" in host else host
        print(f"Verdict is at http://{address}:{listener.getsockname()[1]}, with {models}.", flush=True)
        if keys_always:
            print(f"Access keys are required. The operator's first key is in {key_file}.", flush=True)
        if not stop.is_set():
            await uvicorn.Server(config).serve([listener])

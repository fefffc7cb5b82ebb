"""The long-running commands."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from typing import Annotated

import typer

from verdict_court.cli.terminal import load_settings


def _run(main: Coroutine[None, None, None]) -> None:
    from uvicorn.loops.auto import auto_loop_factory

    # Under load the collector's defaults walk the imported modules again and again, and stall every trial.
    gc.freeze()
    gc.set_threshold(30_000, 10, 10)
    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(main)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes any free port.")] = 8000,
    worker: Annotated[bool, typer.Option(help="Run trials in this process too.")] = True,
    link: Annotated[
        bool, typer.Option(help="On a terminal, print a link that signs the operator in.")
    ] = True,
) -> None:
    """Serve the API and the courtroom, with a worker."""
    from verdict_court.api.server import serve_until_stopped

    _run(serve_until_stopped(load_settings(log_level=None), host, port, worker, link and sys.stdout.isatty()))


def worker() -> None:
    """Run a worker alone."""
    from verdict_court.service.worker import stop_signal, working
    from verdict_court.wiring import open_services

    async def run() -> None:
        stop = stop_signal()
        async with open_services(load_settings(log_level=None)) as services, working(services):
            await stop.wait()

    _run(run())

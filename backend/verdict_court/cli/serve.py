"""The long-running commands."""

import asyncio
from typing import Annotated

import typer

from verdict_court.cli.terminal import load_settings


def serve(
    host: Annotated[str, typer.Option(help="Any host but loopback requires access keys.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65_535)] = 8000,
    worker: Annotated[bool, typer.Option(help="Run trials in this process too.")] = True,
) -> None:
    """Serve the API and the courtroom, with a worker."""
    from verdict_court.api.server import serve_until_stopped

    asyncio.run(serve_until_stopped(load_settings(), host, port, worker))


def worker() -> None:
    """Run a worker alone."""
    from verdict_court.trials.worker import stop_signal, working
    from verdict_court.wiring import open_courthouse

    async def run() -> None:
        stop = stop_signal()
        async with open_courthouse(load_settings()) as house, working(house):
            await stop.wait()

    asyncio.run(run())

"""Servers that a test runs on loopback."""

import asyncio
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager

import uvicorn


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=60, what="The condition"):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"{what} did not come about in {seconds} s."
        time.sleep(0.03)
    return outcome


@asynccontextmanager
async def serving(app, port=0):
    config = uvicorn.Config(
        app, log_config=None, lifespan="off", proxy_headers=False, timeout_graceful_shutdown=0.2
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", port), backlog=2048) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await running


@contextmanager
def in_thread(context):
    """Holds an async context open on an event loop of its own, and yields its value."""
    entered, left = Future(), Future()

    async def hold():
        try:
            async with context as value:
                entered.set_result(value)
                await asyncio.wrap_future(left)
        except Exception as error:
            if entered.done():
                raise
            entered.set_exception(error)

    thread = threading.Thread(target=asyncio.run, args=[hold()], daemon=True)
    thread.start()
    try:
        yield entered.result()
    finally:
        left.set_result(None)
        thread.join(60)
